"""The course of a match: its sets, the free swing, initiative, whose turn it is, and the end."""

from itertools import groupby

from msgspec import structs

from sportsgame.engine import AWAY, HOME, OTHER, SIDES, Outcome, Result, Score, SeatId, Side, leader

from .. import events as ev
from ..sheets import skill_pool
from ..state import (
    Part,
    Play,
    Player,
    State,
    in_play,
    in_sets,
    lead,
    placed,
    set_number,
    sets_left,
    smaller_side,
    stakes,
    survivors,
)
from . import bench


class Rounds(Part):
    """How a match starts, how it is scored, and how it ends."""

    def start(self, play: Play) -> None:
        """Name the stakes, and begin the first set, which by default is the only one."""
        play.state = State({seat: Player() for seat in play.side})
        if staked := stakes(play):
            play.emit(ev.Staked(*staked))
        _begin_set(play)

    def score(self, play: Play) -> Score:
        """Sets won; or in a single set, the players in play."""
        return play.state.final or (play.state.won if in_sets(play) else in_play(play))

    def ahead(self, play: Play) -> Side | None:
        return leader(_score_if_stopped(play))

    def closing(self, play: Play) -> bool:
        """Time is short, or one more set would win the match."""
        return super().closing(play) or (in_sets(play) and lead(play) + 1 > sets_left(play) - 1)

    def outcome(self, play: Play) -> Outcome | None:
        return Outcome(leader(self.score(play)) or play.state.winner) if play.state.final else None

    def close(self, play: Play, result: Result) -> Result:
        """Award the stakes. A match that the referee ends is scored as one that ran out of time."""
        if staked := stakes(play):
            play.emit(ev.Awarded(result.winner, *staked))
        ended = result.how == "ended"
        return structs.replace(result, score=_score_if_stopped(play)) if ended else result


def _score_if_stopped(play: Play) -> Score:
    """All who are not eliminated count. Of several sets, an unfinished one only breaks a tie."""
    if not in_sets(play):
        return survivors(play)
    won = play.state.won
    return won if lead(play) else _with_set(won, leader(survivors(play)))


def _with_set(won: Score, winner: Side | None) -> Score:
    return won[0] + (winner == HOME), won[1] + (winner == AWAY)


def _begin_set(play: Play) -> None:
    """The smaller team has a free swing; equal ones go straight to round 1."""
    if in_sets(play):
        play.emit(ev.SetBegan(set_number(play), decider=sets_left(play) == 1 and not lead(play)))
    if 0 in in_play(play):  # a whole team has been sent off
        play_on(play)
    elif side := smaller_side(play):
        play.state.order = placed(play, side)
        play.emit(ev.FreeSwing(side))
    else:
        _begin_round(play)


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
    rolled = order
    if state.round == 1 and play.options.people_first:
        order = sorted(order, key=lambda each: not play.is_person(each[0]))
    state.order = [seat for seat, _ in order]
    play.emit(ev.RoundBegan(state.round, order, first, people_first=order != rolled))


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


def play_on(play: Play) -> None:
    """End the set or the round, if it is over.

    A team with nobody in play loses at once, whatever returns it is due.
    """
    state = play.state
    if state.final:
        return
    if 0 in in_play(play):
        _end_set(play)
    elif not state.order and play.time_up and state.round:
        play.emit(ev.Decided())
        state.final = _score_if_stopped(play)
        if in_sets(play) and not lead(play):
            _count_set(play, leader(state.final), last=True)
    elif not state.order:
        _begin_round(play)
    if state.final:
        state.order, state.returns = [], []


def _end_set(play: Play) -> None:
    state, count = play.state, in_play(play)
    cheater = None if any(count) else _last_hitter(play)
    winner = play.side[cheater] if cheater else leader(count)
    play.emit(ev.Decided(tuple(side for side in SIDES if side != winner), cheater))
    if not in_sets(play):
        state.final, state.winner = count, winner if cheater else None
        return
    home, away = won = _with_set(state.won, winner)
    left = sets_left(play) - 1
    last = not left or abs(home - away) > left or play.time_up
    _count_set(play, winner, last)
    if last:
        state.final = won
    else:
        bench.bring_all_back(play)
        _begin_set(play)


def _last_hitter(play: Play) -> SeatId | None:
    """Who has just made a hit. If they were caught cheating, it landed before the whistle."""
    hits = (e.seat for e in play.events if isinstance(e, ev.Swung) and e.flight == "hit")
    return next(hits, None)


def _count_set(play: Play, winner: Side | None, last: bool) -> None:
    state = play.state
    state.won = _with_set(state.won, winner)
    state.drawn += winner is None
    play.emit(ev.SetEnded(play.options.sets - sets_left(play), winner, state.won, last))
