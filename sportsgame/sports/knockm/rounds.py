"""The course of a match: the free swing, initiative, whose turn it is, and the end."""

from itertools import groupby

from msgspec import structs

from sportsgame.engine import OTHER, SIDES, Result, SeatId

from . import bench, fs3
from . import events as ev
from .sheets import hampered, pool_of
from .state import Play, Player, State, in_play, placed, smaller_side, survivors

Ranking = list[tuple[SeatId, list[int]]]


def start(play: Play) -> None:
    """Name the stakes. The smaller team has a free swing; equal ones go straight to round 1."""
    play.state = State({seat: Player() for seat in play.side})
    if stakes := _stakes(play):
        play.emit(ev.Staked(*stakes))
    if side := smaller_side(play):
        play.state.order = list(play.seats[side])
        play.emit(ev.FreeSwing(side))
    else:
        _begin_round(play)


def _stakes(play: Play) -> tuple[str, bool] | None:
    prize, trophy = play.options.prize, for_the_trophy(play)
    return (prize, trophy) if prize or trophy else None


def for_the_trophy(play: Play) -> bool:
    """The winners go on the Golden Bludger, as those of a practice never do."""
    return play.options.trophy and not play.setup.practice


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


def _initiative(play: Play, seats: list[SeatId]) -> Ranking:
    """Most hits first, and those who tie roll off among themselves. Failing does no harm."""
    hits = {}
    for seat in seats:
        pool = pool_of(play, seat, hampered(play, seat, "broomflying", "reaction"))
        hits[seat] = max(0, pool.count(play.dice.roll(pool.dice, fs3.SIDES)))
    order: Ranking = []
    for score, group in groupby(sorted(seats, key=lambda seat: -hits[seat]), hits.__getitem__):
        tied = list(group)
        roll_off = _initiative(play, tied) if len(tied) > 1 else [(tied[0], [])]
        order += [(seat, [score, *later]) for seat, later in roll_off]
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


def close(play: Play, result: Result) -> Result:
    """Award the stakes. A match that the referee ends is scored as one that ran out of time."""
    if stakes := _stakes(play):
        play.emit(ev.Awarded(result.winner, *stakes))
    return structs.replace(result, score=survivors(play)) if result.how == "ended" else result
