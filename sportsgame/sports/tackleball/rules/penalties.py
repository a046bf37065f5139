"""Calling a check, and calling dissent."""

from sportsgame.engine import OTHER, Illegal, Side

from .. import events as ev
from ..state import Play
from .ball import POINTS, award_penalty


def review(play: Play, cheated: bool) -> None:
    """After a check: a human referee gets time to think, and a bot referee one look."""
    if play.refereed:
        play.invite_call(play.options.call_time)
    elif cheated and play.dice.one(100) <= play.options.referee_eye:
        void_last_check(play)


def void_last_check(play: Play) -> None:
    """Void the check and all that came of it, honest or not. The other side has the ball."""
    state, check = play.state, play.state.last_check
    if check is None:
        raise Illegal("There is no check left to call.", "For dissent, type +ref/dissent <player>.")
    points = 0
    for seat, feat in check.feats:
        side = play.side[seat]
        lost = min(POINTS.get(feat, 0), state.score[side])  # the score may have been corrected
        state.score[side] -= lost
        points += lost
        play.credit(seat, feat, -1)
    state.tacklers, state.last_check, state.latest = check.tacklers, None, {}
    awarded = OTHER[play.side[check.seat]]
    award_penalty(play, ev.Penalty(awarded, check.ball, "check", check.seat, points))


def call_dissent(play: Play, offenders: Side) -> None:
    """Dissent voids nothing, and waits for a pending conversion."""
    if play.state.phase == "convert":
        play.state.dissent = offenders
        play.emit(ev.DissentNoted(offenders))
    else:
        award_penalty(play, ev.Penalty(OTHER[offenders], play.state.ball, "dissent"))
