"""What a learner is told, the first time that it matters."""

from collections.abc import Iterator

from sportsgame.engine import SeatId

from .. import forecast
from ..rules import chip_rules, shots
from ..state import GOAL, Part, Play

#: A chance to score that is worth pointing out.
_FAIR_CHANCE = 0.3


class Hints(Part):
    """The words are under `[hint]` in `phrases.toml`."""

    def hints(self, play: Play, seat: SeatId) -> Iterator[str]:
        state = play.state
        if state.recovering:
            yield "hint.recover"
        if state.recovering or state.question:
            return
        verbs = {move.verb for move in self.moves(play, seat)}
        if "shoot" in verbs:
            yield "hint.finish" if _could_score(play, seat) else "hint.shoot"
        if state.loose:
            yield "hint.loose"
        if "tackle" in verbs:
            yield "hint.tackle"
        if any(offer.risk_of == "parried" for offer in self.offers(play, seat)):
            yield "hint.parry"
        chips = chip_rules.playable_chips(play, seat) if "chip" in verbs else []
        if any("Simple" in chip.tags for chip in chips):
            yield "hint.simple"


def _could_score(play: Play, seat: SeatId) -> bool:
    chips = [c for c in chip_rules.playable_chips(play, seat) if chip_rules.shoots(play, seat, c)]
    odds = [forecast.shot(play, seat, GOAL, chip) for chip in chips]
    odds.append(forecast.shot(play, seat, GOAL, shots.shooting_roll(play, seat)))
    return any(each.scores >= _FAIR_CHANCE for each in odds)
