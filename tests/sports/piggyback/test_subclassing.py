"""A host's overrides hold for every spelling of a move, and wherever the sport picks one."""

from fractions import Fraction
from random import Random

import pytest

from sportsgame.engine import Illegal, Move, Roll, Wait, spans
from sportsgame.sports.piggyback import SPORT, D6Roller, Piggyback
from tests.sports.piggyback.positions import HOLDS, PUSH, Game, N, position


def without(verb, *args):
    """The sport, less the moves that begin like this."""

    class Without(Piggyback):
        def moves(self, play, seat):
            usual = super().moves(play, seat)
            return [m for m in usual if (m.verb, m.args[: len(args)]) != (verb, args)]

    return Without()


def listed(game):
    play = game.match.play
    return [play.command(move) for move in play.moves(game.match.wait.seats[0])]


def targets(game, pick):
    return [each.command for each in game.sport.targets(game.match.play, "h1", pick)]


def setting_up(sport):
    """Ana is setting up to kick."""
    rosters = ("home_roster=drovers", "away_roster=drovers")
    game = Game(sport, ["Ana"], ["Bo"], *rosters, dice=[1])
    game.do("kick")
    return game


CROWD = ("1 j6", "2 d6 ride", "3 g6 carry", "4 j9 prone", "21 k6", "22 m9", "23 l3 prone")


@pytest.mark.parametrize(
    ("dropped", "lines"),
    [
        (("move",), ["move 2 to a1", "move 2 d5!", "move 2 to b3 via c4", "blitz 3 at 22"]),
        (("move", 2), ["move 2 to a1", "blitz 2 at 21"]),
        (("move", 2, "d5"), ["move 2 to d5", "move 2 to d5 via c5", "move 2 to d3 via d5"]),
        (("step", 2, "d5"), ["step 2 d5", "step 2 d5 d4", "step 2 c5 d5"]),
        (("stand", 4), ["stand 4", "move 4 to j9"]),
        (("block", 1, 21), ["block 1", "block 1 at k6"]),
        (("blitz", 1, 21), ["blitz 1 at 21", "blitz 1 at 21 from j5!"]),
        (("blitz", 3), ["blitz 3", "blitz 3 at 22"]),
        (("foul",), ["foul 1", "foul 1 at 23"]),
        (("pass", 1, 3), ["pass 1 to 3", "pass 1 to g6", "pass 1 to 3 from i6"]),
        (("handoff",), ["handoff 1 to 3"]),
        (("climb", 2), ["climb 2", "climb 2 on 3 from f5"]),
        (("lift",), ["lift 3 2"]),
        (("done",), ["done 1"]),
        (("endturn",), ["endturn", "et"]),
    ],
)
def test_a_dropped_move_is_refused_however_it_is_spelled(dropped, lines):
    game = position(*CROWD, ball=1, risk=100, sport=without(*dropped))
    for line in lines:
        assert game.refusal(line).startswith("A house rule forbids ")
    game.do("step 9 c1")


def test_longer_forms_of_what_is_left_can_still_be_typed():
    game = position(*CROWD, ball=1, sport=without("move", 2, "d5"))
    game.do("move 2 to d9")
    assert game[2] == "d9"
    assert game.refusal("move 3 to t1").startswith("t1 takes 13 steps")


def test_a_dropped_verb_is_not_in_the_prompt_the_odds_the_queries_or_the_picture():
    game = position(*CROWD, ball=1, sport=without("blitz"))
    assert "blitz" not in game.prompt() + game.odds() + game.ask("targets 1")
    assert {command.split()[0] for command in targets(game, "1")} == {
        "move", "block", "foul", "handoff", "pass",
    }  # fmt: skip
    with pytest.raises(Illegal, match="house rule"):
        game.odds("blitz 1 at 21")


@pytest.mark.parametrize(
    ("declared", "ball", "example"),
    [
        ("blitz 1", "s1", "blitz 1 at 22!"),
        ("foul 1", "s1", "foul 1 at 23!"),
        ("handoff 1", 1, "handoff 1 to 2!"),
        ("handoff 1", "i6", "handoff 1 to 2 via i6!"),
        ("pass 1", 1, "pass 1 to i5!"),
        ("pass 1", "i6", "pass 1 to 2 via i6!"),
    ],
)
def test_a_declared_action_stays_listed_while_it_can_be_seen_through(declared, ball, example):
    game = position("1 j6", "2 f6", "22 m9", "23 l3 prone", ball=ball)
    game.do(declared)
    assert example in listed(game)


def test_neither_an_order_nor_a_time_out_gives_a_dropped_answer():
    game = position("1 j6", "21 k6", follow="always", sport=without("follow"))
    game.do("block 1", PUSH)
    assert game[1] == "j6"

    game = position("1 j6", "21 k6", rerolls=1, sport=without("accept"))
    game.do("step 1 i6", 1)
    assert game.refusal("no") == "A house rule forbids accept. You can type reroll."
    assert "Team re-roll" in game.time_out([6])


def test_a_set_up_and_a_kick_keep_to_what_is_listed():
    game = setting_up(without("place"))
    assert game.refusal("move 1 to b4").startswith("A house rule forbids place 1 b4.")
    assert "place" not in game.prompt() and targets(game, "1") == []

    game = setting_up(without("kick", "n6"))
    game.do("done")
    game.do("done")
    assert "kick n6" not in [*game.offered, *targets(game, "kick")]
    assert "kick for m5" in game.time_out([1, N, N])


def test_a_square_is_never_taken_for_the_seat_of_the_same_name():
    assert SPORT.command(position().match.play, Move("kick", ("h1",))) == "kick h1"


def test_an_overridden_check_holds_in_proposals_offers_pictures_and_bots():
    class NoScoring(Piggyback):
        def check(self, play, seat, move):
            if move.verb in ("move", "step") and move.args[-1].startswith("t"):
                raise Illegal("Not yet.")
            super().check(play, seat, move)

    sport = NoScoring()
    game = position("1 s6", "21 r6", ball=1, risk=100, sport=sport)
    assert game.refusal("move 1 to goal").startswith("Not yet.")
    assert "goal" not in game.prompt()
    assert not [command for command in targets(game, "1") if " to t" in command]
    for bot in sport.bots.values():
        for seed in range(20):
            sport.check(game.match.play, "h1", bot(game.match.play, "h1", Random(seed)))


def test_an_overridden_apply_sees_confirmed_moves_and_those_of_time_outs():
    seen = []

    class Watched(Piggyback):
        def apply(self, play, seat, move):
            seen.append(move)
            super().apply(play, seat, move)

    game = position("1 j6", "21 k6", rerolls=1, risk=100, sport=Watched())
    game.do("step 1 i6")
    game.do("yes", 1)
    game.time_out(HOLDS)
    assert seen[-2:] == [Move("step", (1, "i6")), Move("accept")]


def test_overrides_of_wait_and_draw_hold():
    class Changed(Piggyback):
        def wait(self, play):
            return Wait(("h2",), "move")

        def draw(self, play, voice):
            return [spans("Fog.")]

    game = position("1 j6", home=("Ana", "Cy"), sport=Changed())
    assert game.refusal("step 1 j7", "Ana").startswith("You have no figure to play.")
    assert game.ask("board") == "Fog."


def test_offers_are_spelled_by_an_overridden_command():
    class Terse(Piggyback):
        def command(self, play, move):
            return super().command(play, move).replace("move", "mv").replace("endturn", "et")

    game = position("1 j6", ball="k6", sport=Terse())
    assert {"mv 1 to ball", "et"} <= set(game.offered)
    assert "mv 1 to j7!" in targets(game, "1")


class BestOfTwo(D6Roller):
    def roll(self, dice, check):
        faces = dice.roll(2, 6)
        return Roll(faces, max(faces))

    def odds(self, check):
        return {face: Fraction(2 * face - 1, 36) for face in range(1, 7)}


class Lucky(Piggyback):
    roller = BestOfTwo()


def test_another_roller_gives_the_chances_of_paths_odds_pictures_and_rerolls():
    for sport, chance in ((SPORT, "67%"), (Lucky(), "89%")):  # no cache may mix them up
        game = position("1 j6", "21 k6", ball="h6", rerolls=1, sport=sport)
        assert f"In all {chance}" in game.odds("move 1 to i5")
        assert f"In all {chance}" in game.ask("reach 1 i5")
    assert "Fetching the ball at h6: 79%" in game.ask("reach 1")
    shown = {each.command: each.chance for each in sport.targets(game.match.play, "h1", "1")}
    assert shown["move 1 to i5!"] == pytest.approx(8 / 9)
    assert "rolled 2, needed 3+" in game.do("step 1 i5", 1, 2)
    assert "reroll (1 re-roll left, 89%)" in game.prompt()


def test_the_smart_bot_takes_a_risk_that_another_roller_makes_safe():
    def first_to_act(sport):
        game = position("1 s6", "2 d6 st=4 block", "21 r6", "22 e6", ball=1, sport=sport)
        return sport.smart_move(game.match.play, "h1", Random(0)).args[0]

    assert (first_to_act(SPORT), first_to_act(Lucky())) == (2, 1)


def test_a_move_with_no_chance_is_still_legal_and_explained():
    class Doomed(D6Roller):
        def odds(self, check):
            return {1: Fraction(1)}

    class Hopeless(Piggyback):
        roller = Doomed()

    game = position("1 j6", "21 k6", "22 g6 prone", sport=Hopeless())
    assert "In all 0%. 28% to break armour" in game.odds("foul 1 at 22")
    assert "(0%)" in game.odds("move 1 to b6")


def test_a_host_can_reword_the_commentary():
    class French(Piggyback):
        phrases = {
            **Piggyback.phrases,
            "face.push": "poussée",
            "block.thrown": "{who} charge {foe}",
        }

    game = position("1 j6", "21 k6", sport=French())
    assert game.do("block 1", PUSH).startswith("Man 1 charge Man 21, strength 3 to 3: poussée.")
