"""What a coach types: confirmations, orders, friends, and bad input."""

from random import Random

import pytest

from sportsgame.engine import Refused, Typed
from sportsgame.engine.model.inputs import Request, SendOff
from sportsgame.engine.testing import REFEREE
from sportsgame.sports.piggyback import SPORT
from tests.sports.piggyback.positions import (
    PUSH,
    Game,
    position,
)


def test_a_risky_move_shows_its_chance_and_waits_for_yes():
    game = position("1 j6", "21 k6", risk=100)
    assert game.do("move 1 to h6") == ""
    assert game.prompt() == (
        "move 1 to h6: Path: i6 h6. Rolls: dodge 3+ at i6. In all 67%.\n"
        "Go ahead? Type yes, no or another move."
    )
    game.do("yes", 3)
    assert game[1] == "h6"


@pytest.mark.parametrize("instead", ["no", "move 9 to c1"])
def test_a_move_that_is_not_confirmed_spends_nothing(instead):
    game = position("1 j6", "21 k6", "22 d9", risk=100)
    game.do("blitz 1 at 22")
    game.do(instead)
    assert (game.state.turn.spent, 1 in game.state.turn.acted) == ([], False)
    assert game.refusal("yes").startswith("You have not been asked anything.")


def test_an_exclamation_mark_or_a_standing_order_skips_the_question():
    game = position("1 j6", "2 d6", "21 k6", risk=100)
    game.do("move 1 to h6!", 3)
    game.do("order risk 80%")
    game.do("move 2 to k9", 2)
    assert (game[1], game[2]) == ("h6", "k9")


def test_only_a_block_that_the_defender_picks_for_is_confirmed():
    game = position("1 j6", "2 d6", "21 k6", "22 e6 st=4", risk=100)
    game.do("block 1", PUSH)
    game.do("block 2")
    assert "2 dice against" in game.prompt()


@pytest.mark.parametrize(
    "line",
    ["move 1 to K8", "MV 1 k8", "move Man 1 to k8", "move #1, k8", "step 1 j7 k8", "move 1 j7 k8"],
)
def test_ways_to_say_a_move(line):
    game = position("1 j6")
    game.do(line)
    assert game[1] == "k8"


def test_a_target_can_be_named_by_its_square_or_left_to_the_acting_figure():
    game = position("1 h6", "2 d6", "21 k6", "22 e6")
    game.do("block 2 at e6", PUSH)
    game.do("blitz 1")
    game.do("block 21", PUSH)
    assert game.state.action.blocked


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("move 1 to u6", "u6 is off the pitch. Squares run from a1 to t11."),
        ("move 1 to k12", "k12 is off the pitch. Squares run from a1 to t11."),
        ("move 1 to k6", "Man 21 is on k6. Type reach 1 to see where it can go."),
        (
            "move 1 to a6",
            "a6 takes 9 steps, and Man 1 can move 8 at most. Type reach 1 to see where it can go.",
        ),
        (
            "move 3 to c11",
            "Man 3 has no way to c11 in 8 steps. Type reach 3 to see where it can go.",
        ),
        ("move 1 to j6", "Man 1 is on j6 already. Type reach 1 to see where it can go."),
        ("move 1 to goal", "Man 1 cannot reach the end zone this turn."),
        ("move 1 to there", "'there' is not a square. Type a letter and a number, like k7."),
        ("move 1", "Where should Man 1 go? Type move <figure> to <square> [via <square> ...]."),
        (
            "move k7",
            "Which figure? Start with its number. "
            "Type move <figure> to <square> [via <square> ...].",
        ),
        ("move 17 to k7", "Nobody wears 17. Type team for the numbers."),
        ("move 21 to k7", "Man 21 plays for Blue. Your figures wear 1 to 9."),
        ("move 2 to k7", "Man 2 is in the reserves. Still to act: 1, 3 and 9."),
        ("step 1 j8", "j8 is not next to j6. For the safest path, type move 1 to j8."),
        ("block 1", "Whom should Man 1 block? Type block 1 at 21 or block 1 at 22."),
        ("block 1 at 9", "Man 9 is on your own team. Type targets 1."),
        ("block 9 at 21", "Man 21 is not next to Man 9. Try blitz 9 at 21."),
        ("pass 1 to 9", "Man 1 does not have the ball. Man 9 has it."),
        ("climb 1", "You have nobody on the pitch with Carry Team-Mate."),
        ("endturn now", "endturn takes nothing after it. Type just endturn."),
        ("order push never", "There is no push order called 'never'. Choose best or ask."),
        ("order risk 101", "risk must be a whole number from 0 to 100, not '101'."),
        ("move 1 " + "j5 j4 " * 7, "A path has 12 waypoints at most."),
    ],
)
def test_bad_input_gets_one_line_and_spends_nothing(line, refusal):
    walls = ("23 a10", "24 b10", "25 b11")
    game = position("1 j6", "2 reserve", "3 a11", "21 k6", "22 k7", *walls, ball=9)
    assert game.refusal(line) == refusal


def test_out_of_turn_and_during_a_question_the_refusal_says_what_is_awaited():
    game = position("1 j6", "21 k6", rerolls=1)
    assert game.refusal("move 21 to l6", "Bo") == "It is not your move. Waiting for Ana to move."
    game.do("step 1 i6", 1)
    assert game.refusal("endturn") == (
        "First you must decide on a re-roll. You can type reroll or accept."
    )


def test_no_jumble_of_words_raises_anything_but_a_refusal():
    rng = Random(0)
    words = [
        "1",
        "2",
        "3",
        "4",
        "21",
        "22",
        "23",
        "0",
        "99",
        "ball",
        "goal",
        "via",
        "from",
        "to",
        "j6",
        "j7",
        "k6",
        "h5",
        "z99",
        "a0",
        "bench",
        "!",
        "²",
        "Ana",
        "ask",
    ]
    figures = ("1 j6 carry", "2 on1 ride", "3 i6 prone ride", "4 casualty", "21 k6", "22 k7 prone")
    games = [position(*figures, ball=ball, risk=100) for ball in (2, "h5")]
    games.append(Game(SPORT, ["Ana"], ["Bo"]))
    for _ in range(4000):
        game, verb = rng.choice(games), rng.choice(SPORT.verbs + SPORT.rulings)
        play = game.match.play
        typed = Typed(verb.name, (), " ".join(rng.choices(words, k=rng.randrange(5))))
        try:
            if verb in SPORT.rulings:
                SPORT.parse_ruling(play, typed)
            elif verb.kind == "query":
                assert SPORT.answer(play, "h1", typed, game.match.voice())
            else:
                move = SPORT.parse(play, "h1", typed)
                SPORT.check(play, "h1", move)
                assert SPORT.parse(play, "h1", Typed.read(SPORT.command(play, move))) == move
        except Refused as refusal:
            assert "\n" not in str(refusal)


def test_orders_are_a_seats_own_and_can_be_given_out_of_turn():
    game = position()
    game.do("order push ask me", who="Bo")
    assert (game.state.orders["a1"].push, game.state.orders["h1"].push) == ("ask", "best")
    assert "push       ask" in game.ask("orders", who="Bo")


def test_a_coach_hands_figures_to_a_friend_who_plays_and_answers_for_them():
    game = position("1 j6", "2 d6", "21 k6", home=("Ana", "Cy"), rerolls=1)
    assert game.refusal("move 1 to i6", "Cy").startswith("You have no figure to play.")
    assert game.refusal("assign 1 to Cy", "Cy") == "Only your coach, Ana, hands out figures."
    assert game.refusal("assign 1 to Bo") == "Bo is on the other team."
    game.do("assign 1 to cy")
    assert game.awaited == ["Ana", "Cy"]
    assert game.refusal("move 2 to e6", "Cy").startswith("Man 2 is Ana's to play.")
    assert game.refusal("endturn", "Cy").startswith("Only your coach ends the turn.")
    game.do("step 1 i6", 1, who="Cy")
    assert game.awaited == ["Cy"]
    game.do("reroll", 6)
    game.do("done", who="Cy")
    assert game.awaited == ["Ana"]


def test_taking_a_figure_back_drops_the_move_that_its_player_was_weighing():
    game = position("1 j6", "2 d6", "21 k6", home=("Ana", "Cy"), risk=100)
    game.do("assign 1 2 to Cy")
    game.do("step 1 i6", who="Cy")
    game.do("assign 1 to Ana")
    assert game.refusal("yes", "Cy").startswith("You have not been asked anything.")


def test_a_friend_can_take_figures_from_a_coach_who_has_left():
    game = position("1 j6", home=("Ana", "Cy"))
    game.submit(Request(person=1, what="leave"))
    game.do("assign 1 9 to Cy", who="Cy")
    assert "Cy" in game.awaited


def test_the_figures_of_a_friend_who_is_sent_off_go_back_to_the_coach():
    game = position("1 j6", home=("Ana", "Cy"))
    game.do("assign 1 to Cy")
    game.submit(SendOff("h2", by=REFEREE))
    assert game.awaited == ["Ana"]
