"""What a learner is told, the first time that it matters. The words are in `phrases.toml`."""

from collections.abc import Iterator

from sportsgame.engine import SeatId

from ..planning import eligibility
from ..rosters import RIDE
from ..rules.rolls import REROLL
from ..state import Part, Play, in_overtime


class Hints(Part):
    """Hints for practice."""

    def hints(self, play: Play, seat: SeatId) -> Iterator[str]:
        state, side = play.state, play.side[seat]
        if state.question and REROLL in state.question.options:
            yield "hint.reroll"
        if state.question or state.phase != "turn" or state.turn.proposed_by(seat):
            return
        if in_overtime(play):
            yield "hint.overtime"
        if play.options.suggest:
            yield "hint.suggestions"
        holder, figures = state.figures.get(state.holder), eligibility.able_for(play, seat)
        if holder and holder.side != side and "blitz" not in state.turn.spent:
            yield "hint.defend"
        if holder and holder.side == side and RIDE in holder.skills:
            yield "hint.ride"
        if any(offer.risk for offer in self.offers(play, seat)):
            yield "hint.risk"
        if any(state.markers(side, figure.at) for figure in figures):
            yield "hint.marked"
