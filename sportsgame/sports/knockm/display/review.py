"""What the commentator and the report pick out of a move: its moments, figures and luck."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

import msgspec

from sportsgame.engine import HOME, OTHER, SIDES, Count, Event, Line, Luck, Moment, Result, Voice

from .. import events as ev
from .. import odds
from ..dice import Pool
from ..sheets import Ability, capped
from ..state import Options, Part, State
from .narration import as_clause

# Weights, where a hit that sidelines its target is 1.
_KNOCK_OFF = 1.5
_OWN_FAULT = 0.7
_SAVING_BLOCK = 0.4
_RETURN = 0.1
#: Added for whatever wins a set, and again if that wins the match.
_WINNER = 1.0

_MODIFIED = re.compile(r"(Beater|Broomflying|Stealth)([+-]\d+)?")


class Review(Part):
    """All of it is read from the events and the sheets, so it serves a stored match."""

    def moments(self, events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
        """Hits, blocks that earn a return, players who put themselves out, and returns."""
        decided = next((e for e in events if isinstance(e, ev.Decided) and e.beaten), None)
        ended = [e for e in events if isinstance(e, ev.SetEnded)]
        for moment in self._deeds(events, voice):
            if decided and moment.side not in decided.beaten:
                yield _as_the_winner(moment, ended[0] if ended else None, voice)
                decided, ended = None, ended[1:]
            else:
                yield moment
        for each in ended:  # the clock or the referee has settled it
            if each.winner:
                text = voice.phrase("report.set", team=voice.team(each.winner), n=each.number)
                yield Moment(each.winner, "", text, _WINNER, points=1)
        if ev.Decided() in events and voice.setup.options.get("sets", 1) == 1:
            yield Moment(HOME, "", voice.phrase("report.count"), 0)
        returned = [event.seat for event in events if isinstance(event, ev.Returned)]
        for side in SIDES:
            if back := [voice.who(seat) for seat in returned if voice.side(seat) == side]:
                text = voice.phrase("report.returns", players=voice.series(back))
                yield Moment(side, "", text, _RETURN)

    def _deeds(self, events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
        say, who = voice.phrase, voice.who
        gone = {event.seat for event in events if isinstance(event, ev.Eliminated)}
        back = next((e.seat for e in events if isinstance(e, ev.ReturnEarned)), None)
        for index, event in enumerate(events):
            match event:
                case ev.Swung(seat, target, "hit"):
                    key, weight = ("knock_off", _KNOCK_OFF) if target in gone else ("hit", 1)
                    text = say(f"report.{key}", who=who(seat), target=who(target))
                    chance = self._chance_of_hit(events[:index], voice)
                    name = who(seat).text
                    yield Moment(voice.side(seat), name, text, weight, "hits", chance=chance)
                case ev.Swung(seat, target, "block") if back:
                    text = say("report.block", who=who(target), beater=who(seat), mate=who(back))
                    yield Moment(voice.side(target), who(target).text, text, _SAVING_BLOCK)
                case ev.Sidelined(seat, cause) | ev.Eliminated(seat, cause) if cause != "hit":
                    weight = _OWN_FAULT * (_KNOCK_OFF if seat in gone else 1)
                    text = say(f"report.out.{cause}", who=who(seat))
                    yield Moment(OTHER[voice.side(seat)], "", text, weight)

    def _chance_of_hit(self, before: Sequence[Event], voice: Voice) -> Fraction | float:
        pools = [pool for event in before[-2:] if (pool := _pool(event, voice))]
        return odds.hit(self.roller, *pools) if self.roller and len(pools) == 2 else 1

    def counts(self, events: Sequence[Event], voice: Voice) -> Iterator[Count]:
        """How often each player was put out. The rules credit their swings, hits and blocks."""
        for event in events:
            if isinstance(event, ev.Sidelined | ev.Eliminated):
                yield Count(voice.side(event.seat), voice.who(event.seat).text, "outs")

    def luck(self, events: Sequence[Event], voice: Voice) -> Iterator[Luck]:
        """The players' rolls to swing, to dodge and to cheat."""
        if not self.roller or any(isinstance(event, ev.ShowRoll) for event in events):
            return
        for event in events:
            if isinstance(event, ev.Rolled) and event.seat and (pool := _pool(event, voice)):
                yield Luck(voice.side(event.seat), self.roller.known_odds(pool), event.result)

    def explain_result(self, result: Result, state: State, voice: Voice) -> Line:
        """A caught cheater's winning hit, or how a match that the referee ended was counted."""
        one_set = voice.setup.options.get("sets", 1) == 1
        if result.how == "played" and state.winner:
            return voice.phrase("report.result.cheater", team=voice.team(state.winner))
        if result.how == "ended" and one_set and state.bench:
            return voice.phrase("report.result.sidelines")
        if result.how == "ended" and not one_set and result.winner and result.score != state.won:
            return voice.phrase("report.result.unfinished", team=voice.team(result.winner))
        return super().explain_result(result, state, voice)


def _as_the_winner(moment: Moment, ended: ev.SetEnded | None, voice: Voice) -> Moment:
    """The moment that left the other team with nobody in play."""
    if ended is None:
        text = voice.phrase("report.wins.match", deed=as_clause(moment.text))
        return moment._replace(text=text, weight=moment.weight + _WINNER)
    text = voice.phrase("report.wins.set", deed=as_clause(moment.text), n=ended.number)
    # Of two sets that were won alike, the later had more riding on it.
    stakes = 1 + ended.last + ended.number / 100
    return moment._replace(text=text, weight=moment.weight + _WINNER * stakes, points=1)


def _pool(event: Event, voice: Voice) -> Pool | None:
    """What the roller was asked for, if this is a player's roll in a swing or a cheat."""
    if not (isinstance(event, ev.Rolled) and event.seat):
        return None
    if not (named := _MODIFIED.fullmatch(event.ability)):
        return None
    sheet = voice.status.sheets.get(event.seat) or voice.setup.sheets[event.seat]
    options = _options(voice.setup.options)
    pool = Ability(named[1].lower(), "", int(named[2] or 0)).pool(capped(sheet, options), options)
    # `without_cheats` takes the modifier off a roll, and then its odds cannot be known.
    known = voice.setup.options.get("reveal_cheats", True) or pool.dice == len(event.faces)
    return pool if known else None


def _options(stored: Mapping[str, Any]) -> Options:
    """Those of a match's options that shape a pool."""
    shaping = (name for name in stored if name in ("dice", "pool_cap") or "_attribute" in name)
    return _converted(tuple((name, stored[name]) for name in shaping))


@lru_cache(maxsize=64)
def _converted(stored: tuple[tuple[str, Any], ...]) -> Options:
    return msgspec.convert(dict(stored), Options)
