"""What a learner is told, the first time that each thing matters."""

from collections.abc import Iterator

from sportsgame.engine import SeatId

from .. import moves
from ..state import Part, Play, placed, stranded


class Hints(Part):
    """The words are under `[hint]` in `phrases.toml`."""

    def hints(self, play: Play, seat: SeatId) -> Iterator[str]:
        state, side = play.state, play.side[seat]
        swings = moves.swings(play, seat)
        if state.opening:
            if len(swings) > 1:
                yield "hint.second_cheat"
            return
        yield "hint.odds"
        if moves.recallable(play, seat):
            yield "hint.recall"
        if len(placed(play, side)) == 1 < len(play.seats[side]):
            yield "hint.last_one"
        if stranded(play, side):
            yield "hint.return"
        if any(state.players[each].injuries for each in moves.opponents(play, seat)):
            yield "hint.injured"
        if any(moves.aim_of(move)[1] for move in swings):
            yield "hint.cheat"
