from itertools import combinations

import pytest

from sportsgame.sports.knockm import SPORT

from .matches import arrange, knockm, rolls, text


def midway():
    match = arrange(knockm("prize=Cake"), sidelined=["Cy"], eliminated=["Flo"])
    match.play("Ana", "swing Di", rolls(3, 1))
    return match.match


def test_the_pitch_has_columns_d_and_e_and_a_row_a_team():
    match = midway()
    assert text(SPORT.draw(match.play, match.voice(width=40))).splitlines()[:12] == [
        "   D: in play         E: out",
        " +------------------+------------------+",
        "1| Silver           |                  |",
        " |  Ana (captain)   |  Cy (due back)   |",
        " |> Bo              |                  |",
        " +==================+==================+",
        "2| Gold             |                  |",
        " |  Ed              |  Di (captain,    |",
        " |                  |   damage 1,      |",
        " |                  |   -1 to rolls)   |",
        " +------------------+------------------+",
        "Eliminated: Flo.",
    ]


def test_a_screen_reader_gets_it_all_in_prose():
    match = midway()
    assert text(SPORT.describe(match.play, match.voice(spoken=True))).splitlines() == [
        "Silver, captained by Ana. In play: Ana and Bo. Sidelined: Cy (due back).",
        "Gold, captained by Di. In play: Ed. Sidelined: Di (damage 1, minus 1 to rolls). "
        "Eliminated: Flo.",
        "Round 1. Still to swing: Bo and Ed. 12 bludgers are in the air.",
        "The match is for the prize: Cake",
    ]


@pytest.mark.parametrize("width", [40, 78])
def test_long_names_are_cut_to_fit(width):
    match = knockm(home=["A" * 40], away=["B" * 40, "C"]).match
    rows = text(SPORT.draw(match.play, match.voice(width=width))).splitlines()
    assert {len(row) for row in rows if row.endswith(("|", "+"))} == {width}


@pytest.mark.parametrize("out", range(11))
def test_the_scene_keeps_ten_a_side_apart_and_inside(out):
    match = knockm(home=[f"S{n}" for n in range(9)], away=[f"G{n}" for n in range(10)])
    for seat in match.match.play.seats["away"][:out]:
        match.state.players[seat].place = "sidelined"
    scene = SPORT.scene(match.match.play, match.match.voice())
    tokens = [shape for shape in scene.shapes if shape.form == "token"]
    players = [token for token in tokens if token.paint != "ball"]
    assert (len(players), len(tokens)) == (19, 57)
    assert all(0 <= s.x <= scene.width and 0 <= s.y <= scene.height for s in scene.shapes)
    assert all(max(abs(a.x - b.x), abs(a.y - b.y)) > a.w for a, b in combinations(players, 2))


def test_a_big_team_is_offered_each_cheat_once():
    match = knockm(home=["Ana"], away=["Di", "Ed", "Flo", "Gus"]).match
    commands = [offer.command for offer in SPORT.offers(match.play, "h1")]
    assert commands[3:] == ["swing Gus", "swing/line <target>", "swing/head <target>"]
