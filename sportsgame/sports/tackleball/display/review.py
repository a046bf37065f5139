"""What the commentator and the report pick out of Tackleball."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from sportsgame.engine import Count, Distribution, Event, Luck, Moment, SeatId, Voice, chance

from .. import events as ev
from ..dice import Pool
from ..rules.ball import POINTS
from ..rules.open_play import GOALS, RUN
from ..state import Part

_FEATS = {"convert": "conversions", **GOALS}
#: A kick of this many successes is worth remembering.
_LONG_KICK = 3


class Review(Part):
    """Moments are weighed against a try."""

    big_lead = 8

    def voids(self, events: Sequence[Event]) -> int:
        called = (e for e in events if isinstance(e, ev.Penalty) and e.cause == "check")
        return sum(penalty.checks for penalty in called)

    def moments(self, events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
        def moment(seat: SeatId, key: str, weight: float, feat: str = "", spot: int = 0) -> Moment:
            text = voice.phrase(f"report.{key}", who=voice.who(seat), spot=spot)
            who = voice.who(seat).text
            return Moment(voice.side(seat), who, text, weight, feat, POINTS.get(feat, 0))

        for event in events:
            match event:
                case ev.Try(seat):
                    yield moment(seat, "try", 1, "tries")
                case ev.Goal(seat, verb):
                    feat = _FEATS[verb]
                    goal = moment(seat, verb, POINTS[feat] / POINTS["tries"], feat)
                    yield goal._replace(chance=self._chance(events, voice))
                case ev.Intercepted(seat, spot):
                    yield moment(seat, "interception", 0.4, spot=spot)
                case ev.Tackled(seat, _, spot):
                    tackle = moment(seat, "tackle", 0.15, spot=spot)
                    yield tackle._replace(chance=self._chance(events, voice))
                case ev.Kicked(seat, spot, successes, dead=False) if successes >= _LONG_KICK:
                    yield moment(seat, "kick", 0.15, spot=spot)
                case ev.RuckWon(seat, spot):
                    yield moment(seat, "ruck", 0.08, spot=spot)
                case ev.Ran(seat, spot):
                    yield moment(seat, "run", 0.08, spot=spot)

    def counts(self, events: Sequence[Event], voice: Voice) -> Iterator[Count]:
        for event in events:
            match event:
                case ev.Ran(seat):
                    yield Count(voice.side(seat), voice.who(seat).text, "metres run", RUN)
                case ev.RuckWon(seat):
                    yield Count(voice.side(seat), voice.who(seat).text, "rucks won")
                case ev.Caught(seat):
                    yield Count(voice.side(seat), voice.who(seat).text, "catches")

    def luck(self, events: Sequence[Event], voice: Voice) -> Iterator[Luck]:
        for check in (event for event in events if isinstance(event, ev.Checked)):
            yield Luck(voice.side(check.seat), self._odds(check, voice), check.successes)

    def _odds(self, check: ev.Checked, voice: Voice) -> Distribution:
        """The pool comes from the sheet, since a host's roller may show other faces than ours."""
        assert self.roller
        stats = (voice.status.sheets.get(check.seat) or voice.setup.sheets[check.seat]).stats
        size = sum(stats[name] for name in check.attributes)
        return self.roller.known_odds(Pool(size, check.difficulty, voice.setup.options["dice"]))

    def _chance(self, events: Sequence[Event], voice: Voice) -> Fraction:
        """The chance that a move's check would succeed."""
        check = next((event for event in events if isinstance(event, ev.Checked)), None)
        return chance(self._odds(check, voice), lambda total: total > 0) if check else Fraction(1)
