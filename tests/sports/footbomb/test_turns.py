import pytest

from sportsgame.engine import Result
from sportsgame.engine.model.inputs import Signal, Substitute
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.sports.footbomb import SPORT

from .matches import (
    BLUE_CLOSE,
    BLUE_FAR,
    BLUE_NEAR,
    NAMES,
    RED_CLOSE,
    SCRAMBLE,
    band,
    bomb,
    footbomb,
    hits,
    navi,
    player,
    pools,
    refusal,
    rolls,
)

SHEETS = {name: navi().sheet() for name in NAMES}


def kick_off(*settings, dice, **more):
    return Scrimmage(SPORT, NAMES[:2], NAMES[2:], *settings, dice=dice, sheets=SHEETS, **more)


def order(match):
    return [match.match.play.name(seat) for seat in match.state.order]


@pytest.mark.parametrize(
    ("setting", "toss", "expected"),
    [
        ("order=alternate", 1, ["Ana", "Cy", "Bo", "Di"]),
        ("order=alternate", 2, ["Cy", "Ana", "Di", "Bo"]),
        ("order=blocks", 2, ["Cy", "Di", "Ana", "Bo"]),
    ],
)
def test_a_toss_picks_who_goes_first(setting, toss, expected):
    assert order(kick_off(setting, dice=[toss, *SCRAMBLE])) == expected


def test_in_practice_the_person_goes_first_without_a_toss():
    match = Scrimmage(SPORT, [], ["Cy"], dice=[6] + [1] * 19, practice=True)
    assert match.awaited == ["Cy"]


def test_most_hits_in_the_scramble_holds_the_bomb_in_their_own_close():
    match = kick_off(dice=[1, *rolls(1, 0, 1, 2)])
    assert (bomb(match), match.state.bomb, band(match, "Ana")) == ("Di", BLUE_CLOSE, RED_CLOSE)


def test_only_those_tied_for_most_roll_the_scramble_again():
    assert bomb(kick_off(dice=[1, *rolls(2, 1, 2, 0), *rolls(0, 0), *rolls(0, 1)])) == "Cy"


def test_the_scramble_rolls_the_best_skill_unless_an_order_names_one():
    match = footbomb(Ana=navi(coding=4), Bo=navi(coding=4), referee=True)
    match.play("Bo", "order scramble charm")
    told = match.rule("scramble", hits(2, of=6) + rolls(1, 0, 0))
    assert "Ana 2 with Coding, Bo 1 with Charm" in told


@pytest.mark.parametrize(("difficulty", "count"), [("easy", 3), ("normal", 2), ("hard", 1)])
def test_the_difficulty_sets_the_face_that_hits(difficulty, count):
    match = footbomb(f"difficulty={difficulty}")
    assert f"to dash: {count} hit" in match.play("Ana", "dash", [4, 5, 6])


def test_a_roll_is_stat_plus_skill():
    match = footbomb(Ana=navi(body=3, speed=4))
    assert "rolls Speed to dash: 1 hit" in match.play("Ana", "dash", hits(1, of=7))


def test_the_goalie_has_both_navis_hp():
    match = footbomb(Ana=navi(body=3, stamina=2), Cy=navi(powers=["HP+4"]))
    assert pools(match) == (18, 20)


def test_half_hp_rounds_up():
    assert pools(footbomb("preset=quick", Ana=navi(body=3))) == (9, 8)


def test_the_free_move_and_the_action_come_in_either_order_and_end_the_turn():
    match = footbomb()
    match.play("Ana", "move blue close")
    assert match.awaited == ["Ana"]
    match.play("Ana", "dash", hits(1))
    assert (band(match, "Ana"), bomb(match), match.awaited) == (BLUE_NEAR, "Ana", ["Cy"])
    match.play("Cy", "dash back", hits(1))
    match.play("Cy", "move back")
    assert (band(match, "Cy"), match.awaited) == (BLUE_FAR, ["Bo"])


def test_there_is_one_free_move_of_one_band():
    match = footbomb()
    assert refusal(match, "Ana", "move blue near") == (
        "You are in Red Close, and can go one band from there. "
        "Type move red near or move blue close."
    )
    match.play("Ana", "move back")
    assert refusal(match, "Ana", "move back").startswith("You have made this turn's free move.")


def test_a_dash_without_a_hit_spends_the_action_and_goes_nowhere():
    match = footbomb()
    match.play("Ana", "dash", hits(0))
    assert band(match, "Ana") == RED_CLOSE
    assert refusal(match, "Ana", "shoot").startswith("You have spent this turn's action.")


def test_nobody_walks_the_bomb_in():
    match = footbomb(at={"Ana": BLUE_FAR})
    assert refusal(match, "Ana", "move forward") == (
        "The field ends at Blue Far. A goal has to be shot."
    )


def test_only_the_player_whose_turn_it_is_may_move():
    assert refusal(footbomb(), "Cy", "dash") == "It is not your turn. Waiting for Ana to play."


def test_a_turn_ends_on_endturn_or_on_a_time_out():
    match = footbomb()
    match.play("Ana", "endturn")
    match.time_out()
    assert (match.awaited, bomb(match)) == (["Bo"], "Ana")


def test_at_max_rounds_goals_decide():
    match = footbomb("max_rounds=1", turn="Di", hp=(16, 1))
    match.state.score["away"] = 1
    match.play("Di", "endturn")
    assert match.match.result == Result("away", (0, 1))


@pytest.mark.parametrize(("hp", "winner"), [((9, 10), "home"), ((8, 10), None), ((7, 10), "away")])
def test_with_goals_level_the_share_of_hp_left_decides(hp, winner):
    match = footbomb("max_rounds=1", turn="Di", hp=hp, Cy=navi(powers=["HP+4"]))
    assert "the share of HP decides" in match.play("Di", "endturn")
    assert match.match.result.winner == winner


def test_the_round_in_which_time_runs_out_is_played_to_its_end():
    match = footbomb("length=60s", hp=(16, 15))
    match.play("Ana", "endturn")
    assert "The bell sounds" in match.play("Cy", "endturn", elapsed=61)
    match.play("Bo", "endturn")
    assert "Full time: Red 0, Blue 0. Red win." in match.play("Di", "endturn")


def test_a_referee_who_ends_the_match_gets_the_same_ranking():
    match = footbomb(hp=(3, 4), referee=True)
    match.submit(Signal("end", by=REFEREE))
    assert match.match.result.winner == "away"


def test_a_substitute_takes_over_the_navi_as_it_stands():
    match = footbomb(Ana=navi("Mascot"), referee=True)
    match.submit(Substitute("h1", "Eve", 9, navi("Cleaver", body=4).sheet(), by=REFEREE))
    match.play("Eve", "chip Mascot")
    assert (pools(match), player(match, "Eve").used) == ((16, 16), ["Mascot"])
