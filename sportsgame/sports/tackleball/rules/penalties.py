"""Calling a check, and calling dissent."""

from itertools import takewhile

from sportsgame.engine import OTHER, Illegal, Side

from .. import events as ev
from ..state import LastCheck, Play
from .ball import POINTS, award_penalty


def callable_checks(play: Play) -> list[LastCheck]:
    """The checks that can still be called, the latest last. Replacing its player closes one."""

    def same_players(check: LastCheck) -> bool:
        return all(play.name(seat) == name for seat, name in (check.names or {}).items())

    state = play.state
    kept = [*(state.earlier or ()), state.last_check] if state.last_check else []
    return list(takewhile(same_players, reversed(kept)))[::-1]


def note_check(play: Play, check: LastCheck) -> None:
    """Keep a check for the referee, and with `play_on` those just before it."""
    if play.options.penalties and play.setup.format > 1:
        check.names = {check.seat: play.name(check.seat)}
    if play.options.play_on:
        play.state.earlier = [*callable_checks(play), check][-play.options.play_on : -1]
    play.state.last_check = check


def review(play: Play, cheated: bool) -> None:
    """After a check: a human referee gets time to think, and a bot referee one look."""
    if play.refereed and not play.options.play_on:
        play.invite_call(play.options.call_time)
    elif cheated and not play.refereed and play.dice.one(100) <= play.options.referee_eye:
        void_last_check(play)


def hold_full_time(play: Play) -> None:
    """With `play_on`, only full time waits for the referee."""
    if play.options.penalties and play.options.play_on and play.state.over:
        play.invite_call(play.options.call_time)


def void_last_check(play: Play, back: int = 1) -> None:
    """Void a check and all that came after it, honest or not. The other side has the ball.

    Args:
        back: Which check, where 1 is the latest.
    """
    state, void = play.state, callable_checks(play)[-back:]
    if not 1 <= back <= len(void):
        raise Illegal("There is no check left to call.", "For dissent, type +ref/dissent <player>.")
    points = 0
    for seat, feat in (scored for each in void for scored in each.feats):
        side = play.side[seat]
        lost = min(POINTS.get(feat, 0), state.score[side])  # the score may have been corrected
        state.score[side] -= lost
        points += lost
        play.credit(seat, feat, -1)
    check = void[0]
    state.tacklers, state.last_check, state.latest = check.tacklers, None, {}
    awarded = OTHER[play.side[check.seat]]
    award_penalty(play, ev.Penalty(awarded, check.ball, "check", check.seat, points, back))


def call_dissent(play: Play, offenders: Side) -> None:
    """Dissent voids nothing, and waits for a pending conversion."""
    if play.state.phase == "convert":
        play.state.dissent = offenders
        play.emit(ev.DissentNoted(offenders))
    else:
        award_penalty(play, ev.Penalty(OTHER[offenders], play.state.ball, "dissent"))
