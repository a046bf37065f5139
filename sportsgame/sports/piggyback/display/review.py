"""What the commentator and the report pick out of a move: moments, figures and luck."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from sportsgame.engine import (
    OTHER,
    Count,
    Event,
    Line,
    Luck,
    Moment,
    Result,
    Roller,
    Side,
    Voice,
    Words,
)

from .. import events as ev
from ..dice import Check, success
from ..odds import chance_of
from ..planning.agility import Test
from ..rosters import CATCH, DODGE, PASS, ROLES, SURE_HANDS
from ..rules.drives import RECOVERY
from ..state import Part, State, Who, side_of
from .narration import is_character, name_of, say

#: How much each phrase under "report" matters, beside a touchdown.
_WEIGHTS = {
    "touchdown": 1.0, "touchdown riding": 1.0, "interception": 0.6, "sack": 0.5, "spill": 0.4,
    "casualty": 0.35, "unseated": 0.3, "completion": 0.25, "knocked out": 0.2, "crowd": 0.2,
    "sent off": 0.2, "landing": 0.15, "ground held": 1.0,
}  # fmt: skip
_REROLLED_BY = {
    "dodge": DODGE, "pick up": SURE_HANDS, "catch": CATCH, "intercept": CATCH, "pass": PASS,
}  # fmt: skip
_FLOORING = ("stumble", "defender down")


class Review(Part):
    """A match in retrospect. Figures get the credit here; the rules credit their players."""

    def moments(self, events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
        assert self.roller
        yield from _ball_moments(self.roller, events, voice)
        yield from _contact_moments(events, voice)

    def counts(self, events: Sequence[Event], voice: Voice) -> Iterator[Count]:
        for event, hit in _with_hits(events):
            match event:
                case ev.Moved(who, path, ball=True):
                    yield Count(side_of(who), _credited(who, voice), "squares carried", len(path))
                case ev.Fell(who) if hit and hit.victim == who:
                    yield Count(side_of(hit.who), _credited(hit.who, voice), "knock-downs")

    def luck(self, events: Sequence[Event], voice: Voice) -> Iterator[Luck]:
        """Each test, and whether a block's dice left its thrower a face that floors."""
        assert self.roller
        for event in events:
            match event:
                case ev.Rolled(who, test, target, face):
                    yield _luck(side_of(who), success(self.roller, test, target), face >= target)
                case ev.Recovered(who, back=back):
                    yield _luck(side_of(who), success(self.roller, "recover", RECOVERY), back)
                case ev.Blocked(who, _, (attack, defence), faces):
                    each, good = Fraction(len(_FLOORING), 6), [f in _FLOORING for f in faces]
                    if defence > attack:
                        yield _luck(side_of(who), each ** len(faces), all(good))
                    else:
                        yield _luck(side_of(who), 1 - (1 - each) ** len(faces), any(good))

    def explain_result(self, result: Result, state: State, voice: Voice) -> Line:
        """A team with nobody to field loses. Overtime gives a point, so the score shows that."""
        if result.winner and state.short == [OTHER[result.winner]]:
            return voice.phrase("report.short", team=voice.team(state.short[0]))
        return super().explain_result(result, state, voice)


def _luck(side: Side, chance: Fraction, passed: bool) -> Luck:
    return Luck(side, {0: 1 - chance, 1: chance}, int(passed))


def _credited(who: Who, voice: Voice) -> str:
    """A player's own character shares their line of the report."""
    return who[0] if is_character(who, voice) else name_of(who, voice).text


def _feat(voice: Voice, key: str, who: Who, **values: Words | Who | None) -> Moment:
    text = say(voice, f"report.{key}", who=who, **values)
    return Moment(side_of(who), _credited(who, voice), text, _WEIGHTS[key])


def _mishap(voice: Voice, key: str, who: Who) -> Moment:
    return _feat(voice, key, who)._replace(side=OTHER[side_of(who)], who="")


def _chance(roller: Roller[Check], events: Sequence[Event], side: Side) -> Fraction:
    """Of all the tests that a side passed.

    A name hides a figure's role, so it is given every skill: odds are never called too long.
    """
    tests = []
    for roll in events:
        if isinstance(roll, ev.Rolled) and roll.face >= roll.target and side_of(roll.who) == side:
            skill, role = _REROLLED_BY.get(roll.test, ""), ROLES.get(roll.who[0])
            skilled = role is None or skill in role.skills
            tests.append(Test(roll.test, roll.target, skill=skill if skilled else ""))
    return chance_of(roller, tuple(tests), True, False)


def _ball_moments(roller: Roller[Check], events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
    throw = None
    for event in events:
        moment = None
        match event:
            case ev.Thrown():
                throw = event
            case ev.TieBroken(side, square, holder) if holder and side_of(holder) == side:
                yield _feat(voice, "ground held", holder, at=square)._replace(points=1)
            case ev.TieBroken(side, square):
                key = "report.ground" if square else "overtime.toss"
                yield Moment(side, "", voice.phrase(key, team=voice.team(side)), 1, points=1)
            case ev.Touchdown(who, carrier):
                scored = _feat(
                    voice, "touchdown riding" if carrier else "touchdown", who, c=carrier
                )
                chance = _chance(roller, events[: events.index(event)], scored.side)
                yield scored._replace(feat="touchdowns", points=1, chance=chance)
            case ev.Rolled(who, test, target, face) if face >= target:
                if test == "intercept":
                    moment = _feat(voice, "interception", who)
                elif test == "land":
                    moment = _feat(voice, "landing", who)
                elif test == "catch" and throw and throw.receiver == who:
                    length = voice.phrase(f"pass.range.{throw.range}")
                    moment = _feat(voice, "completion", throw.who, receiver=who, throw=length)
        if moment:
            rolls = events[: events.index(event) + 1]
            yield moment._replace(chance=_chance(roller, rolls, moment.side))


def _with_hits(events: Sequence[Event]) -> Iterator[tuple[Event, ev.Blocked | ev.Fouled | None]]:
    """Each event, with the block or the foul that came before it in the move, if any."""
    hit = None
    for event in events:
        if isinstance(event, ev.Blocked | ev.Fouled):
            hit = event
        yield event, hit


def _contact_moments(events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
    for event, hit in _with_hits(events):
        match event:
            case ev.Fell(who, ball=True) if hit and hit.victim == who:
                yield _feat(voice, "sack", hit.who, foe=who)
            case ev.Fell(who, ball=True):
                yield _mishap(voice, "spill", who)
            case ev.ThrownOff(rider) if hit and side_of(rider) != side_of(hit.who):
                yield _feat(voice, "unseated", hit.who, foe=hit.victim, rider=rider)
            case ev.Pushed(who, "") if hit and hit.victim == who:
                yield _feat(voice, "crowd", hit.who, foe=who)
            case ev.Injured(who, _, "knocked out" | "casualty" as hurt) if (
                hit and hit.victim == who
            ):
                yield _feat(voice, hurt, hit.who, foe=who)
            case ev.SentOff(who):
                yield _mishap(voice, "sent off", who)
