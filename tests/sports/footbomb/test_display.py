import pytest

from sportsgame.engine import Team
from sportsgame.engine.display.scoreboard import prompt, status_line
from sportsgame.engine.match.typed import read_move
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.field import read_band

from .matches import BLUE_CLOSE, ask, footbomb, navi, player, text


@pytest.fixture
def match():
    match = footbomb(
        "gimmicks=away near light Lava", hp=(16, 7), Ana=navi("Mascot", "Howitzer", "Brace")
    )
    match.play("Ana", "chip Mascot")
    return match


def test_the_field_is_drawn_across_a_wide_screen(match):
    assert text(SPORT.draw(match.match.play, match.match.voice())).splitlines()[:7] == [
        "Red goalie [##########] 16 HP                 Blue goalie [#####-----] 7 HP",
        "    Red Far     Red Near   Red Close   Blue Close  Blue Near    Blue Far  ",
        " +-----------------------------------------------------------------------+",
        "#!           .           .  Ana (*)  :    Cy     .   !Lava   .           !#",
        "#!           .           .    Bo     :    Di     .           .           !#",
        "#!           .           .  +Mascot  :           .           .           !#",
        " +-----------------------------------------------------------------------+",
    ]


def test_the_field_is_drawn_down_a_narrow_one(match):
    rows = text(SPORT.draw(match.match.play, match.match.voice(width=40))).splitlines()
    assert rows[3:6] == [" Red Close  : Ana (*)", "            : Bo", "            : +Mascot"]


def test_prose_has_all_that_the_drawing_has(match):
    told = text(SPORT.describe(match.match.play, match.match.voice(spoken=True)))
    for fact in (
        "Ana has the bomb in Red Close.",
        "Blue's goalie has 7 of 16 HP",
        "Di is in Blue Close",
        "Lava in Blue Near is a light hazard.",
        "Ana's Mascot in Red Close is a summon that gives allies in its band 1 more die",
    ):
        assert fact in told


def test_the_score_line_has_the_goalies_hp(match):
    line = status_line(match.match, match.match.voice())
    assert text([line]) == "Red 0, Blue 0 | HP 16 to 7 | Ana to play (2:00)"


def test_the_prompt_says_where_you_are_and_what_is_left(match):
    assert text(prompt(match.match, "h1", match.match.voice())).splitlines() == [
        "You are in Red Close with the bomb, 3 bands from a goalie of 7 HP. You have a move.",
        "Your call: move blue close, move red near or endturn.",
        "Chips: chip Brace (Simple, guard).",
    ]


def test_the_scene_has_each_navi_in_its_band_and_the_bomb_by_its_holder(match):
    scene = SPORT.scene(match.match.play, match.match.voice())
    tokens = {shape.id: shape for shape in scene.shapes if shape.id}
    assert [tokens[seat].x for seat in ("h1", "h2", "a1", "a2")] == [47.5, 47.5, 62.5, 62.5]
    assert abs(tokens["bomb"].y - tokens["h1"].y) < tokens["h1"].w / 2
    assert min(shape.h for shape in scene.shapes if shape.form == "text") >= scene.width / 30


def test_selecting_your_navi_or_the_bomb_offers_where_it_can_go():
    play = footbomb().match.play
    assert [t.command for t in SPORT.targets(play, "h1", "h1")] == [
        "move red near",
        "move blue close",
    ]
    assert (100, "shoot") in [(t.x, t.command) for t in SPORT.targets(play, "h1", "bomb")]
    assert SPORT.targets(play, "a1", "a1") == []


def test_folder_shows_a_navi_as_it_stands_to_anyone(match):
    player(match, "Ana").reductions = ["speed"]
    assert "Speed 0 (of 1)" in ask(match, "Ana", "folder")
    assert "Chip: Mascot. Category: Summon. Range: Close. Notes: USED." in ask(
        match, None, "folder Ana", spoken=True
    )
    assert "Shoots 1 band at power 4." in ask(match, "Cy", "folder howitzer")


@pytest.mark.parametrize(
    "typed",
    ["blue close", "BLUE CLOSE", "bc", "blueclose", "to blue c", "their close", "4", "forward"],
)
def test_a_band_can_be_typed_in_several_ways(typed):
    assert read_move(footbomb().match, ["h1"], f"move {typed}").move.args == (BLUE_CLOSE,)


def test_bands_take_the_teams_colours():
    teams = {"home": Team("Ants", "green"), "away": Team("Bees", "gold")}
    assert [read_band(teams, typed) for typed in ("green near", "gold far", "gof")] == [1, 5, 5]


@pytest.mark.parametrize(
    ("line", "usual"),
    [
        ("shoot at the goal", "shoot"),
        ("shoot/charm", "shoot with charm"),
        ("shoot blue near charm", "shoot blue near with charm"),
        ("pass to b", "pass"),
        ("chip longb at bn", "chip Longbow blue near"),
        ("chip Longbow=Bo", "chip Longbow Bo"),
        ("goalie/element", "goalie element red far"),
    ],
)
def test_a_move_can_be_typed_in_several_ways(line, usual):
    match = footbomb(Ana=navi("Longbow")).match
    assert SPORT.command(match.play, read_move(match, ["h1"], line).move) == usual


def test_a_holder_is_told_which_chips_the_free_move_would_bring_in_range():
    match = footbomb(Ana=navi("Popgun", "Howitzer", "Longbow")).match
    told = text(prompt(match, "h1", match.voice()))
    assert told.endswith("\nOne band on, you could shoot with Popgun.")
