"""Rosters, the toss, set-ups, kick-offs, touchdowns, halves and time-outs."""

import pytest

from sportsgame.sports.piggyback import SPORT
from sportsgame.sports.piggyback.pitch import SQUARES
from sportsgame.sports.piggyback.rosters import ROSTERS
from sportsgame.sports.piggyback.rules import formations
from tests.sports.piggyback.positions import (
    DEFENDER_DOWN,
    HOLDS,
    NE,
    PUSH,
    E,
    Game,
    N,
    W,
    position,
)


def setting_up(*settings, roster="drovers"):
    """Away kicks, and so sets up first."""
    rosters = (f"home_roster={roster}", f"away_roster={roster}")
    game = Game(SPORT, ["Ana"], ["Bo"], *rosters, *settings, dice=[1], referee=True)
    game.do("receive")
    return game


def kicking(*settings):
    game = setting_up(*settings)
    game.do("done")
    game.do("done")
    return game


def test_coaches_pick_rosters_and_the_toss_winner_picks_who_kicks():
    game = Game(SPORT, ["Ana"], ["Bo"])
    game.do("roster sky", who="Ana")
    assert "Blue win the toss." in game.do("roster quarrymen", 2, who="Bo")
    game.do("kick", who="Bo")
    assert (game.awaited, game.state.phase) == (["Bo"], "setup")
    assert (game.state.figures[1].role, game.state.figures[21].role) == ("Stag", "Golem")
    assert game.state.rerolls == {"home": 3, "away": 2}


def test_quick_is_one_half_of_six_turns_and_starts_at_the_receivers_first():
    game = Game(SPORT, ["Ana"], ["Bo"], "preset=quick", dice=[2, 1, E, E])
    assert (game.awaited, game.ball) == (["Bo"], "p6")
    for _ in range(12):
        told = game.do("endturn")
    assert "Full time:" in told


def test_in_practice_the_person_receives():
    game = Game(SPORT, [], ["Bo"], "preset=quick", dice=[1, E, E], practice=True)
    assert game.awaited == ["Bo"]


@pytest.mark.parametrize("roster", ROSTERS)
@pytest.mark.parametrize(("format", "players", "squad"), [("sevens", 7, 9), ("elevens", 11, 16)])
def test_every_formation_is_legal_and_puts_a_rider_by_a_carrier(roster, format, players, squad):
    game = setting_up(f"format={format}", roster=roster)
    for side in ("away", "home"):
        for name in formations.FORMATIONS:
            game.do(f"setup {name}")
            state = game.state
            assert (len(state.fielded(side)), len(state.team(side))) == (players, squad)
            assert not formations.fault(state, side)
            for figure in state.fielded(side):
                square = figure.at
                state.remove(figure, "reserve")
                assert not formations.misplacing(state, figure, square)
                state.put(figure, square)
        game.do("done")
    game.do("kick", 6, N) if format == "sevens" else game.do("kick a1", 1, N)
    game.do(game.offered[0])
    assert any(command.startswith("climb") for command in game.offered)


def test_an_illegal_set_up_is_refused_with_its_cause():
    game = setting_up()
    line, back = (game.state.occupants[SQUARES[name]].shirt for name in ("n6", "q6"))
    bench = next(figure.shirt for figure in game.state.team("away") if not figure.at)
    assert (
        game.refusal(f"place {back} m6") == "m6 is beyond your line. You set up in columns n to t."
    )
    assert game.refusal(f"place {back} u6") == "u6 is off the pitch. Squares run from a1 to t11."
    assert game.refusal(f"place {back} r1").startswith("That wide zone is full: it takes 1 figure.")
    assert game.refusal(f"place {bench} r6").startswith("You have 7 on the pitch already.")
    assert "is on n6 already" in game.refusal(f"place {back} n6")
    assert game.refusal("place 1 r6").startswith("Ox 1 plays for Red.")
    assert game.refusal("done", who="Ana") == "It is not your move. Waiting for Bo to set up."
    game.do(f"place {line} bench")
    assert game.refusal("done").startswith("You must field 7, and have 6 on the pitch.")
    game.do(f"place {bench} t6")
    assert game.refusal("done").startswith("You need 3 on your line (column n, rows 3 to 9)")
    game.do(f"place {bench} n3")
    game.do(f"place {line} for {back}")
    game.do("done")
    assert (game[line], game[back], game.awaited) == ("q6", "reserve", ["Ana"])


def test_elevens_allows_two_in_a_wide_zone():
    game = setting_up("format=elevens")
    shirt = game.state.occupants[SQUARES["q8"]].shirt
    assert "it takes 2 figures" in game.refusal(f"place {shirt} r4")
    game.do(f"place {shirt} r5")


def test_a_kick_strays_and_bounces_once_and_the_receivers_start():
    game = kicking()
    assert game.refusal("kick n6") == "n6 is in your own ground. Aim beyond column n."
    game.do("kick h6", 3, NE, E)
    assert (game.ball, game.awaited, game.state.turns) == ("l3", ["Ana"], {"home": 1, "away": 0})


def test_a_figure_under_the_kick_must_try_to_catch_it_with_no_team_reroll():
    game = kicking()
    game.do("kick h6", 1, W, 1, E)
    assert (game.ball, game.state.rerolls["home"]) == ("h6", 3)
    game = kicking()
    game.do("kick h6", 1, W, 6)
    assert game[game.ball] == "g6"


@pytest.mark.parametrize(
    ("format", "aim", "dice"),
    [
        ("sevens", "c2", (2, N)),
        ("sevens", "l2", (2, E)),
        ("sevens", "l2", (1, E, E)),
        ("sevens", "c2", (1, N, N)),
        ("elevens", "l2", (2, E)),
        ("elevens", "l2", (1, E, E)),
    ],
)
def test_a_kick_that_leaves_or_bounces_back_over_the_line_is_a_touchback(format, aim, dice):
    game = kicking(f"format={format}")
    assert "Touchback for Red." in game.do(f"kick {aim}", *dice)
    game.do("touchback 1", who="Ana")
    assert (game.ball, game.side) == (1, "home")


def test_a_touchback_with_nobody_standing_bounces_from_the_centre_of_the_line():
    game = kicking()
    for figure in game.state.fielded("home"):
        figure.stance = "prone"
    game.arranged()
    game.do("kick c2", 2, N, E)
    assert (game.ball, game.side) == ("h6", "home")


def test_a_touchdown_ends_the_drive_at_once_and_the_scorers_kick_off():
    game = position("1 s6", "21 d6 stunned", ball=1, settings=["setup=auto"])
    game.do("step 1 t6 t7", 1, E, E)
    assert (game.match.score, game.state.kickers, game.side) == ((1, 0), "home", "away")
    assert game.state.turns == {"home": 1, "away": 1}
    assert game.state.figures[21].stance == "standing"
    assert game.match.status.tally == {"Ana": {"touchdowns": 1}}


def test_a_catch_in_the_end_zone_scores():
    game = position("1 q6", "2 t6", ball=1)
    game.do("pass 1 to 2", 3, 3)
    assert game.match.score == (1, 0)


def test_a_fall_into_the_end_zone_does_not_score():
    game = position("1 m6", ball=1)
    game.do("move 1 to t6", 1, HOLDS, W)
    assert (game[1], game.match.score) == ("t6 prone", (0, 0))
    game = position("1 c6", "21 b6", ball=21, follow="never")
    game.do("block 1", DEFENDER_DOWN, HOLDS, E)
    assert game.match.score == (0, 0)


def test_scoring_in_the_other_teams_turn_costs_the_scorers_their_next():
    game = position("1 c6", "21 b6", ball=21, settings=["setup=auto"])
    game.do("block 1", PUSH, 1, E, E)
    assert (game.match.score, game.side) == ((0, 1), "home")
    assert game.state.turns == {"home": 2, "away": 1}


def test_the_knocked_out_return_on_a_four_and_standing():
    out = ("2 knocked_out", "3 knocked_out", "4 casualty", "5 sent_off")
    game = position("1 s6", *out, ball=1)
    game.do("move 1 to goal", 4, 3)
    assert game.state.figures[2].stance == "standing"
    assert (game[3], game[4], game[5]) == ("knocked out", "casualty", "sent off")
    assert game.refusal("place 3 c3") == "Man 3 is knocked out, and cannot play."
    game.do("done")


@pytest.mark.parametrize(("format", "turns"), [("sevens", 6), ("elevens", 8)])
def test_half_time_swaps_roles_refills_rerolls_and_wakes_the_knocked_out(format, turns):
    game = position("2 knocked_out", settings=[f"format={format}"])
    for _ in range(2 * turns - 1):
        game.do("endturn")
    assert "Half-time." in game.do("endturn", 4)
    state = game.state
    assert (state.half, state.kickers, state.rerolls) == (2, "home", {"home": 3, "away": 3})
    assert state.figures[2].stance == "standing"


def test_a_touchdown_in_the_last_turn_ends_the_match():
    game = position("21 b6", ball=21, settings=["halves=1", "turns=1"])
    game.do("endturn")
    assert "Full time: Red 0, Blue 1. Blue win." in game.do("move 21 to goal")


def test_a_team_with_nobody_to_field_forfeits():
    game = position("1 s6", "21 casualty", ball=1, spares=False)
    game.state.score["away"] = 5
    assert "Blue have nobody left to field" in game.do("move 1 to goal")
    assert game.match.result.winner == "home"


def test_a_match_clock_ends_the_match_with_the_turn():
    game = position(settings=["length=10s"])
    game.play("Ana", "move 9 to c1")
    assert "bell" in game.play("Ana", "move 9 to d1", elapsed=11)
    assert "Full time:" in game.do("endturn")


def test_everything_before_a_drive_has_a_timer_and_a_default():
    game = Game(SPORT, ["Ana"], ["Bo"], "setup_time=50s")
    for dice in ([], [1], [], [], [], [6, N], []):
        assert game.match.status.clock.timer == 50
        game.match.status.idle = 0
        game.time_out(dice)
    assert (game.side, game.match.status.clock.timer) == ("home", 240)
    assert game.state.holder


def test_time_running_out_on_an_illegal_set_up_uses_the_usual_one():
    game = setting_up()
    game.do(f"place {game.state.occupants[SQUARES['n6']].shirt} bench")
    game.time_out()
    assert (len(game.state.fielded("away")), game.awaited) == (7, ["Ana"])


def test_one_timer_covers_the_turn_and_pending_rolls_take_their_defaults():
    game = position("1 j6", "21 k6", rerolls=1, push="ask", follow="ask")
    game.play("Ana", "move 9 to c1", elapsed=100)
    game.play("Ana", "blitz 1 at 21", [DEFENDER_DOWN], elapsed=40)
    assert game.match.status.clock.timer == 100
    game.time_out(HOLDS)
    assert (game.state.figures[21].stance, game.side) == ("prone", "away")


def test_the_turns_timer_stops_while_the_other_coach_is_asked():
    game = position("1 j6", "21 k6 st=4", dice="ask")
    game.play("Ana", "block 1", [PUSH, DEFENDER_DOWN], elapsed=40)
    assert game.match.status.clock.timer == 30
    game.time_out()
    assert (game.awaited, game.match.status.clock.timer) == (["Ana"], 200)
    assert game.state.figures[21].stance == "standing"
