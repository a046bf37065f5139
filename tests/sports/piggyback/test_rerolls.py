"""Team re-rolls."""

from tests.sports.piggyback.positions import (
    ATTACKER_DOWN,
    BOTH_DOWN,
    BREAKS,
    DEFENDER_DOWN,
    HOLDS,
    PUSH,
    STUN,
    E,
    position,
)


def test_a_failure_asks_and_the_move_goes_on_after_a_good_reroll():
    game = position("1 j6", "21 k6", rerolls=2)
    game.do("move 1 to f6", 2)
    assert game.prompt() == (
        "Man 1 needs 3+ to dodge, and has rolled 2. "
        "Your call: reroll (2 re-rolls left, 67%) or accept."
    )
    game.do("reroll", 3)
    assert (game[1], game.state.rerolls["home"]) == ("f6", 1)


def test_accepting_keeps_the_reroll():
    game = position("1 j6", "21 k6", rerolls=2)
    game.do("step 1 i6", 2)
    game.do("no", HOLDS)
    assert (game[1], game.state.rerolls["home"]) == ("i6 prone", 2)


def test_there_is_one_a_turn_and_the_second_result_stands():
    game = position("1 j6", "21 k6", rerolls=3, reroll="always")
    game.do("step 1 j5 j6", 1, 4, 1, HOLDS)
    assert (game[1], game.state.rerolls["home"]) == ("j6 prone", 2)
    game.do("step 21 l6")
    game.do("move 21 to s6", 1, 1, HOLDS)
    assert game[21].endswith("prone")


def test_a_skills_reroll_is_not_rerolled():
    game = position("1 j6 dodge", "21 k6", rerolls=3)
    game.do("step 1 i6", 1, 1, HOLDS)
    assert (game.side, game.state.rerolls["home"]) == ("away", 3)


def test_only_skills_reroll_in_the_other_teams_turn():
    game = position("1 j6", "21 l6 catch", "22 m6", ball="k6", rerolls=3, reroll="never")
    game.do("order reroll always", who="Bo")
    game.do("move 1 to ball", 1, E, 1, 1, E, 1, E)
    assert (game.ball, game.state.rerolls["away"]) == ("n6", 3)


def test_a_block_rerolls_all_its_dice():
    game = position("1 j6 st=4", "21 k6", rerolls=1)
    game.do("block 1", ATTACKER_DOWN, BOTH_DOWN)
    game.do("reroll", PUSH, PUSH)
    assert (game[1], game[21]) == ("j6", "l5")


def test_standing_up_can_be_rerolled():
    game = position("1 j6 prone ma=2", rerolls=1, reroll="always")
    game.do("stand 1", 1, 4)
    assert game[1] == "j6"


def test_armour_injury_and_scatter_are_never_rerolled():
    game = position("1 j6", "21 k6", ball=21, rerolls=1, reroll="always", follow="never")
    game.do("block 1", DEFENDER_DOWN, BREAKS, STUN, E)
    assert (game[21], game.state.question, game.state.rerolls["home"]) == ("l5 stunned", None, 1)
