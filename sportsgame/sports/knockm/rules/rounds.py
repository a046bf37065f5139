"""The course of a match: the free swing, initiative, whose turn it is, and the end."""

from itertools import groupby

from msgspec import structs

from sportsgame.engine import OTHER, SIDES, Outcome, Result, Score, SeatId, Side, leader

from .. import events as ev
from ..sheets import skill_pool
from ..state import Part, Play, Player, State, in_play, placed, smaller_side, stakes, survivors
from . import bench


class Rounds(Part):
    """How a match starts, how it is scored, and how it ends."""

    def start(self, play: Play) -> None:
        """Name the stakes. The smaller team has a free swing; equal ones go straight to round 1."""
        play.state = State({seat: Player() for seat in play.side})
        if staked := stakes(play):
            play.emit(ev.Staked(*staked))
        if side := smaller_side(play):
            play.state.order = list(play.seats[side])
            play.emit(ev.FreeSwing(side))
        else:
            _begin_round(play)

    def score(self, play: Play) -> Score:
        return play.state.final or in_play(play)

    def ahead(self, play: Play) -> Side | None:
        return leader(survivors(play))

    def outcome(self, play: Play) -> Outcome | None:
        return Outcome(leader(self.score(play))) if play.state.final else None

    def close(self, play: Play, result: Result) -> Result:
        """Award the stakes. A match that the referee ends is scored as one that ran out of time."""
        if staked := stakes(play):
            play.emit(ev.Awarded(result.winner, *staked))
        return structs.replace(result, score=survivors(play)) if result.how == "ended" else result


def _begin_round(play: Play) -> None:
    state = play.state
    state.round += 1
    bench.make_returns(play)
    first = smaller_side(play) if state.round == 1 else None
    if first:
        order = _initiative(play, placed(play, first))
        order += _initiative(play, placed(play, OTHER[first]))
    else:
        order = _initiative(play, [seat for side in SIDES for seat in placed(play, side)])
    state.order = [seat for seat, _ in order]
    play.emit(ev.RoundBegan(state.round, order, first))


def _initiative(play: Play, seats: list[SeatId]) -> list[tuple[SeatId, list[int]]]:
    """Most hits first, and those who tie roll off among themselves. Failing does no harm."""
    pools = {seat: skill_pool(play, seat, "broomflying", "reaction") for seat in seats}
    hits = {seat: max(0, play.roll(pool).result) for seat, pool in pools.items()}
    order = []
    for score, group in groupby(sorted(seats, key=lambda seat: -hits[seat]), hits.__getitem__):
        tied = list(group)
        # A host's dice might be bound to tie, and a roll-off would then never end.
        possible = (result for seat in tied for result in play.sport.roller.known_odds(pools[seat]))
        if len(tied) > 1 and any(max(0, result) != score for result in possible):
            order += [(seat, [score, *later]) for seat, later in _initiative(play, tied)]
        else:
            order += [(seat, [score]) for seat in tied]
    return order


def end_turn(play: Play, beater: SeatId) -> None:
    """The beater has had their swing."""
    state = play.state
    state.order = [seat for seat in state.order if seat != beater] if state.round else []
    play_on(play)
    play.restart_timer()


def decide(play: Play) -> None:
    """A team with nobody in play loses at once, whatever returns it is due."""
    if play.state.final is None and 0 in (score := in_play(play)):
        play.state.final = score


def play_on(play: Play) -> None:
    """End the match or the round, if it is over."""
    state = play.state
    decide(play)
    if state.final:
        beaten = (side for side, left in zip(SIDES, state.final, strict=True) if not left)
        play.emit(ev.Decided(tuple(beaten)))
    elif not state.order and play.time_up and state.round:
        state.final = survivors(play)
        play.emit(ev.Decided())
    elif not state.order:
        _begin_round(play)
    if state.final:
        state.order, state.returns = [], []
