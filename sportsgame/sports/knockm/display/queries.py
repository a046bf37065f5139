"""The verbs that only ask."""

from sportsgame.engine import Line, SeatId, Typed, Voice, spans

from ..notation.verbs import ANSWERS
from ..state import Part, Play


class Queries(Part):
    """Answers to `heal`, `pmove` and `penter` during play."""

    def answer(self, play: Play, seat: SeatId | None, typed: Typed, voice: Voice) -> list[Line]:
        if typed.verb in ANSWERS:
            return [spans(ANSWERS[typed.verb])]
        return super().answer(play, seat, typed, voice)
