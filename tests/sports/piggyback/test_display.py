"""The board, the prose, the queries and the browser's picture."""

from random import Random

import pytest

from sportsgame.sports.piggyback import SPORT
from tests.sports.piggyback.positions import (
    Game,
    position,
)

FIGURES = (
    "1 c2 carry",
    "2 on1 ride",
    "3 d3",
    "4 b3 stunned",
    "21 e2 prone",
    "22 f2 carry",
    "23 on22 ride",
)


def sample(**how):
    game = position(*FIGURES, **{"ball": 2, **how})
    game.do("done 3")
    return game


def test_the_board_shows_pairs_the_ball_and_who_has_acted_without_colour():
    assert sample().ask("board").splitlines()[:4] == [
        "   a  b  c  d  e  f  g  h  i  j  k  l  m  n  o  p  q  r  s  t",
        " 1 #  9  ,  ,  ,  ,  :  ,  ,  ,  ,  ,  ,  :  ,  ,  ,  ,  ,  #",
        " 2 #  ,  1@ , 21_22^ :  ,  ,  ,  ,  ,  ,  :  ,  ,  ,  ,  ,  #",
        " 3 #  4! .  3' .  .  :  .  .  .  .  .  .  :  .  .  .  .  .  #",
    ]


def test_a_narrow_screen_gets_the_board_upright():
    assert sample(ball="d5").ask("board", width=40).splitlines()[:5] == [
        "  1  2  3  4  5  6  7  8  9 10 11",
        "a #  #  #  #  #  #  #  #  #  #  #",
        "b 9  ,  4! .  .  .  .  .  .  ,  ,",
        "c ,  1^ .  .  .  .  .  .  .  ,  ,",
        "d ,  ,  3' .  *  .  .  .  .  ,  ,",
    ]


@pytest.mark.parametrize("width", [40, 60, 78])
def test_the_most_crowded_full_pitch_fits_and_shows_everyone(width):
    shirts = [*range(6, 17), *range(21, 32)]
    squares = [f"{x}{n % 15 + 1}" for n, x in enumerate("azbcdefghijklmnopqrstu")]
    figures = (f"{shirt} {at} prone" for shirt, at in zip(shirts, squares, strict=True))
    game = position(*figures, ball="v1", spares=False, settings=["format=elevens"])
    drawing = game.ask("board", width=width).split("* ball")[0]
    assert max(map(len, drawing.splitlines())) <= width
    assert all(str(shirt) in drawing for shirt in shirts)


def test_a_screen_reader_gets_everything_in_prose():
    assert sample().ask("board", spoken=True).splitlines() == [
        "Rider 2, riding Carrier 1, has the ball at c2, 17 squares from the end zone.",
        "Red (drovers, 1 to 9) attack column t, with 0 re-rolls.",
        "Carrier 1 at c2, carrying Rider 2. Rider 2 riding Carrier 1, with the ball. "
        "Man 3 at d3, has acted. Man 4 at b3, stunned. Man 9 at b1.",
        "Blue (drovers, 21 to 29) attack column a, with 0 re-rolls.",
        "Man 21 at e2, prone. Carrier 22 at f2, carrying Rider 23. Rider 23 riding Carrier 22. "
        "Man 29 at s11.",
        "Still to act for Red: 1, 2 and 9.",
    ]


def test_the_prompt_draws_the_board_at_the_start_of_a_turn_unless_ordered_otherwise():
    game = position("1 j6")
    game.do("endturn")
    game.do("endturn")
    assert " a  b  c" in game.prompt() and " a  b  c" not in game.prompt(spoken=True)
    game.do("move 1 to l6")
    assert game.prompt().startswith("Man 1 has 4 steps left.\nTo act: 9. Unused: blitz, pass,")
    game.do("order board always")
    assert " a  b  c" in game.prompt()


def test_the_prompt_offers_a_run_for_the_line_and_the_best_blocks():
    game = position("1 m2", "2 j6 st=4", "21 k6", ball=1, risk=100)
    assert "move 1 to goal! (83%), block 2 at 21 (2 dice, 56%; turnover 11%)" in game.prompt()


def test_the_prompt_offers_a_ride_to_a_rider_with_the_ball():
    assert position("1 j6 carry", "2 g6 ride", ball=2).offered[1:3] == ["climb 2 on 1", "lift 1 2"]


def test_a_coach_is_reminded_of_a_friend_with_no_figures():
    assert "Type assign <figures> to Cy." in position(home=("Ana", "Cy")).prompt()


def test_near_tells_what_is_around():
    assert position("1 j6 block", "21 k6 prone", "2 j9", ball="l6").ask("near 1").splitlines() == [
        "Man 1 is at j6. Move 6, strength 3, agility 3, armour 8. Block.",
        "Next to it: Man 21 (at k6, prone).",
        "3 squares away: Man 2 (at j9).",
        "The ball is loose at l6. That is 2 squares away.",
    ]


def test_reach_is_a_map_or_runs_of_squares():
    game = position("1 a6 ma=1")
    assert " 6 1  o ~8 ~6  ." in game.ask("reach 1")
    assert game.ask("reach 1", spoken=True).splitlines()[1:3] == [
        "With no roll: a5, a7, b5 to b7.",
        "At 80% or more: a4, a8, b4, b8, c4 to c8.",
    ]
    assert game.ask("reach 1 c6", who=None).endswith("Rolls: go for it 2+ at c6. In all 83%.")


def test_targets_lists_the_teams_blocks_and_all_that_one_figure_can_do():
    game = position("1 j6 ride ma=4", "2 j9 carry", "21 k6", "22 h6 prone", ball=1)
    assert game.ask("targets").startswith("block 1 at 21 (1 die, 33%; turnover 33%): Strength")
    verbs = [line.split(" (")[0] for line in game.ask("targets 1").splitlines()]
    assert verbs == [
        "block 1 at 21", "blitz 1 at 21", "foul 1 at 22", "climb 1 on 2", "handoff 1 to 2",
        "pass 1 to 2", "pass 1 to 9",
    ]  # fmt: skip


def test_team_and_rosters_give_stats_and_skills():
    game = sample()
    assert "Rider 23    f2 riding  6   3   3   8   Ride" in game.ask("team blue")
    assert "Figure: Man 3. Where: d3. Move: 6." in game.ask("team", spoken=True)
    assert "Ride: can ride a carrier." in game.ask("rosters tum")


def test_the_scene_lets_a_coach_pick_those_who_can_act():
    game = sample()
    shapes = SPORT.scene(game.match.play, game.match.voice()).shapes
    assert {shape.pick for shape in shapes if shape.pick} == {"1", "2", "9"}
    assert {shape.label for shape in shapes if shape.faint and shape.label} == {"3", "4", "21"}


def test_a_target_has_its_path_and_chance_and_a_command_that_does_it():
    game = position("1 j6", "21 k6")
    targets = {(each.x, each.y): each for each in SPORT.targets(game.match.play, "h1", "1")[::-1]}
    run, block = targets[8, 6], targets[11, 6]
    assert (run.command, run.path) == ("move 1 to h6!", ((10.5, 6.5), (9.5, 6.5), (8.5, 6.5)))
    assert (run.chance, block.chance) == pytest.approx((2 / 3, 1 / 3))
    assert (block.command, block.label) == ("block 1 at 21!", "Block: Man 21 (1 die)")
    assert (
        SPORT.targets(game.match.play, "a1", "21")
        == SPORT.targets(game.match.play, "h1", "x")
        == []
    )


def test_set_ups_and_kicks_can_be_picked_too():
    game = Game(SPORT, ["Ana"], ["Bo"], "home_roster=drovers", "away_roster=drovers", dice=[1])
    game.do("kick")
    game.do(Random(0).choice(SPORT.targets(game.match.play, "h1", "2")).command)
    game.do("setup wall")
    game.do("done")
    game.do("done")
    assert len(SPORT.targets(game.match.play, "h1", "kick")) == 13 * 11
