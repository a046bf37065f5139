"""What the commentator and the report make of a move: its moments, figures and luck."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from sportsgame.engine import (
    OTHER,
    SIDES,
    Count,
    Distribution,
    Event,
    Line,
    Luck,
    Moment,
    Result,
    SeatId,
    Voice,
    Words,
    chance,
    leader,
)

from .. import events as ev
from ..dice import Pool
from ..rules import warm_up
from ..rules.rolls import HIT_ON
from ..state import Part, Play, State
from .effects import band_span

#: What a turnover weighs, and each HP that a goalie loses, where a goal is 1.
_TURNOVER, _HP = 0.25, 0.06
#: A tackle for less is soon forgotten.
_BIG_TACKLE = 3


class Review(Part):
    """A shot's roll may be in an earlier move than its fate, if somebody was asked between."""

    luck_unit = "hits"

    def moments(self, events: Sequence[Event], voice: Voice) -> Iterator[Moment]:
        def moment(key: str, seat: SeatId, weight: float, **words: Words) -> Moment:
            who = voice.who(seat)
            text = voice.phrase(f"report.{key}", who=who, **words)
            return Moment(voice.side(seat), who.text, text, weight)

        shot = _shot_in(events)
        for event in events:
            match event:
                case ev.Goal(seat, power, against):
                    odds = self._chance_of_roll(events, voice, "shoot", spare=power - against)
                    chip = next((e.chip for e in events if isinstance(e, ev.ChipPlayed)), "")
                    key = "chip_goal" if chip else "goal"
                    goal = moment(key, seat, 1, chip=chip, power=power, hp=against)
                    yield goal._replace(feat=self.scoring_feat, points=1, chance=odds)
                case ev.Saved(side, power, hp) if shot:
                    yield moment("save", shot.seat, _HP * power, team=voice.team(side), hp=hp)
                case ev.Intercepted(seat, band):
                    taken = moment("interception", seat, _TURNOVER, band=band_span(voice, band))
                    if shot and (roll := _last_roll(events, "intercept")):
                        spare = roll.hits - shot.power
                        taken = taken._replace(
                            chance=self._chance_of_roll(events, voice, "intercept", spare)
                        )
                    yield taken
                case ev.Parried(seat, tackler, damage):
                    yield moment("parry", seat, _HP * damage, foe=voice.who(tackler), damage=damage)
                case ev.Tackled(seat, target, damage) if damage >= _BIG_TACKLE:
                    yield moment("tackle", seat, _HP * damage, foe=voice.who(target), damage=damage)
                case ev.Yielded(seat, str(to), band):
                    where = band_span(voice, band)
                    yield moment("steal", to, _TURNOVER, foe=voice.who(seat), band=where)

    def counts(self, events: Sequence[Event], voice: Voice) -> Iterator[Count]:
        def count(seat: SeatId, what: str, amount: int = 1) -> Count:
            return Count(voice.side(seat), voice.who(seat).text, what, amount)

        for event in events:
            match event:
                case ev.Tackled(seat, _, damage) | ev.Parried(seat, _, damage) if damage:
                    yield count(seat, "damage", damage)
                case ev.Saved(_, power) if shot := _shot_in(events):
                    yield count(shot.seat, "damage", power)
                case ev.Yielded(_, str(to)):
                    yield count(to, "steals")

    def luck(self, events: Sequence[Event], voice: Voice) -> Iterator[Luck]:
        """Every roll but a scramble's, whose dice are not in its event."""
        for event in events:
            if isinstance(event, ev.Rolled) and (odds := self._odds_of(event, voice)):
                yield Luck(voice.side(event.seat), odds, event.hits)

    def explain_result(self, result: Result, state: State, voice: Voice) -> Line:
        """With goals level, the share of HP decides."""
        home, away = (Fraction(state.hp[side], state.full[side]) for side in SIDES)
        if leader(result.score) or home == away:
            return super().explain_result(result, state, voice)
        pools = (
            voice.phrase("end.pool", team=voice.team(s), hp=state.hp[s], full=state.full[s])
            for s in SIDES
        )
        return voice.phrase("report.level", pools=voice.series(pools))

    def closing(self, play: Play) -> bool:
        """Match point against a goalie at half its HP or less, or the last round or minutes."""
        state, needed = play.state, warm_up.goals_to_win(play) - 1
        match_point = any(
            state.score[side] >= needed and 2 * state.hp[OTHER[side]] <= state.full[OTHER[side]]
            for side in SIDES
        )
        near = match_point or state.round >= play.options.max_rounds or super().closing(play)
        return near and not warm_up.is_on(play)

    def _odds_of(self, roll: ev.Rolled, voice: Voice) -> Distribution:
        """The odds that a roll had; none if a host's roller does not show a face for each die."""
        if not (self.roller and roll.faces):
            return {}
        hit_on = roll.hit_on or HIT_ON[voice.setup.options.get("difficulty", "normal")]
        odds = self.roller.known_odds(Pool(len(roll.faces), hit_on))
        return odds if roll.hits in odds else {}

    def _chance_of_roll(
        self, events: Sequence[Event], voice: Voice, to: str, spare: int
    ) -> Fraction:
        """The chance of the hits that a roll needed, given how many it had to `spare`."""
        roll = _last_roll(events, to)
        if not (roll and (odds := self._odds_of(roll, voice))):
            return Fraction(1)
        return chance(odds, lambda hits: hits >= max(roll.hits - spare, 1))


def _shot_in(events: Sequence[Event]) -> ev.Shot | None:
    return next((event for event in events if isinstance(event, ev.Shot)), None)


def _last_roll(events: Sequence[Event], to: str) -> ev.Rolled | None:
    return next((e for e in reversed(events) if isinstance(e, ev.Rolled) and e.to == to), None)
