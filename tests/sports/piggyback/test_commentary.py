"""Live commentary, and what is picked out for the report."""

from fractions import Fraction

import pytest

from sportsgame.engine import Event, Passage, plain, simulate, spans
from sportsgame.engine.display.commentary import voice_at
from sportsgame.engine.text import phrases
from sportsgame.sports.piggyback import SPORT, Piggyback
from sportsgame.sports.piggyback import events as ev
from tests.sports.piggyback.positions import (
    ATTACKER_DOWN,
    BOTH_DOWN,
    BREAKS,
    CASUALTY,
    DEFENDER_DOWN,
    HOLDS,
    PUSH,
    E,
    position,
)  # fmt: skip


def bare(*figures, **how):
    """With one wording for each phrase."""
    return position(*figures, settings=["commentary=bare"], **how)


def move(game, line, *dice):
    game.do(line, *dice)
    return Passage(game.entries[-1].events, game.match.voice())


def live(game, line, *dice, rolls=True):
    return list(map(plain, game.sport.recount(*move(game, line, *dice), rolls)))


@pytest.mark.parametrize(
    ("rolls", "told"),
    [(True, "Man 1 moves to g6 with the ball (dodge 3+ on a re-roll, go for it 2+)."),
     (False, "Man 1 moves to g6 with the ball.")],
)  # fmt: skip
def test_a_walk_is_one_sentence(rolls, told):
    game = bare("1 j6 ma=2 dodge", "21 k6", ball=1)
    assert live(game, "step 1 i6 h6 g6", 1, 5, 4, rolls=rolls) == [told]


def test_a_screen_reader_hears_no_brackets():
    game = bare("1 j6", "21 k6")
    events, _ = move(game, "step 1 i6", 5)
    (line,) = SPORT.recount(events, game.match.voice(spoken=True), True)
    assert plain(line) == "Man 1 dodges to i6, dodge on 3."


def test_a_fall_is_told_with_its_cause_and_its_cost():
    assert live(bare("1 j6", "21 k6"), "step 1 i6", 2, BREAKS, CASUALTY) == [
        "Man 1 fails to dodge (needed 3+). Man 1 goes down at i6.",
        "Man 1 is a casualty.",
        "Turnover! That ends the turn for Red. Turn 1 of 6 for Blue.",
    ]


@pytest.mark.parametrize(
    ("dice", "told"),
    [((PUSH, DEFENDER_DOWN, HOLDS), "Man 1 knocks Man 21 down at l5 and follows up"),
     ((PUSH, ATTACKER_DOWN), "Man 1 pushes Man 21 to l5 and follows up"),
     ((BOTH_DOWN, BOTH_DOWN), "Man 1 blocks Man 21, and both stay up")],
)  # fmt: skip
def test_a_block_is_one_sentence(dice, told):
    game = bare("1 j6 st=4 block", "21 k6 block", follow="always")
    assert live(game, "block 1 at 21", *dice) == [f"{told} (strength 4 to 3)."]


def test_results_alone_leave_out_the_run_up_to_a_blitz():
    told = live(bare("1 g6", "21 k6", follow="never"), "blitz 1 at 21 from j6", PUSH, rolls=False)
    assert told == ["Man 1 pushes Man 21 to l5."]


def test_dice_that_await_a_decision_are_shown():
    told = live(bare("1 j6", "21 k6", rerolls=1), "block 1 at 21", ATTACKER_DOWN)
    assert told == ["Man 1 blocks Man 21, strength 3 to 3: attacker down."]


def test_a_turn_is_summed_up_without_losing_the_ball_or_a_victim():
    figures = "1 c2", "2 c4", "3 c6 prone", "4 c8 prone", "5 j6", "6 e9", "21 k6"
    game = bare(*figures, ball=6, rerolls=1, follow="never")
    run = [move(game, line) for line in ("move 1 to e2", "stand 3", "move 6 to h9", "stand 4")]
    run += [move(game, "block 5 at 21", ATTACKER_DOWN), move(game, "reroll", DEFENDER_DOWN, HOLDS)]
    run += [move(game, "move 2 to e4"), move(game, "endturn")]
    assert list(map(plain, SPORT.sum_up(run))) == [
        "Man 3 and Man 4 stand up. Red move Man 1 to e2 and Man 2 to e4.",
        "Man 6 moves to h9 with the ball. Man 5 knocks Man 21 down at l5.",
        "Turn 1 of 6 for Blue.",
    ]


def test_whatever_happens_is_told_and_names_whoever_it_happened_to():
    options = SPORT.options("turns=3", "home_roster=tumblers")
    played = simulate(SPORT, options, 0, ("smart", "random"), record=True)
    for entry in played.entries:
        events = [event for event in entry.events if isinstance(event, SPORT.events)]
        voice = voice_at(SPORT, played.setup, entry)
        hit = [event.who for event in events if isinstance(event, ev.Fell | ev.Pushed | ev.Injured)]
        for lines in (SPORT.recount(events, voice, True), SPORT.sum_up([Passage(events, voice)])):
            told = " ".join(map(plain, lines))
            assert bool(told) == bool(events)
            assert all(f"{name} {shirt}" in told for name, shirt in hit)


def test_a_hosts_wording_of_what_would_be_dropped_is_heard(monkeypatch):
    monkeypatch.setitem(phrases.host_wordings, "piggyback.armour.held", ("Clang, goes {who}",))
    told = live(bare("1 j6", "21 k6"), "block 1 at 21", DEFENDER_DOWN, HOLDS)
    assert told[-1].endswith("Clang, goes Man 21.")


class Cheered(Event, frozen=True):
    pass


class Noisy(Piggyback):
    def narrate(self, event, voice):
        if isinstance(event, Cheered | ev.FollowedUp):
            return [spans(f"{event.kind}!")]
        return super().narrate(event, voice)


def test_a_subclass_tells_its_own_events_and_ours():
    game = bare("1 j6", "21 k6", follow="always", sport=Noisy())
    events, voice = move(game, "block 1 at 21", PUSH)
    told = game.sport.sum_up([Passage([*events, Cheered()], voice)])
    assert list(map(plain, told)) == ["Man 1 pushes Man 21 to l5.", "followed_up!", "cheered!"]


def test_a_touchdown_has_the_odds_of_its_rolls():
    game = bare("1 q6 ma=1", ball=1)
    (moment,) = SPORT.moments(*move(game, "move 1 to goal", 2, 2))
    assert (moment.who, plain(moment.text)) == ("Man 1", "Man 1 scores a touchdown.")
    assert (moment.feat, moment.points, moment.chance) == ("touchdowns", 1, Fraction(25, 36))


def test_a_hit_is_credited_to_its_thrower():
    game = bare("1 j6 st=4", "21 k6", ball=21, follow="never")
    hit = move(game, "block 1 at 21", PUSH, DEFENDER_DOWN, BREAKS, CASUALTY, E)
    assert [(m.side, m.who, plain(m.text)) for m in SPORT.moments(*hit)] == [
        ("home", "Man 1", "Man 1 knocks the ball loose from Man 21."),
        ("home", "Man 1", "Man 1 puts Man 21 out of the match."),
    ]
    assert list(SPORT.counts(*hit)) == [("home", "Man 1", "knock-downs", 1)]
    assert list(SPORT.luck(*hit)) == [("home", {0: Fraction(4, 9), 1: Fraction(5, 9)}, 1)]


def test_a_spill_helps_the_other_side():
    fall = move(bare("1 j6", "21 k6", ball=1), "step 1 i6", 1, HOLDS, E)
    assert [(m.side, m.who) for m in SPORT.moments(*fall)] == [("away", "")]
    assert list(SPORT.luck(*fall)) == [("home", {0: Fraction(1, 3), 1: Fraction(2, 3)}, 0)]
