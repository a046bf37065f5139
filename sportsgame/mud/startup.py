"""Evennia's start-up hook: take up every match, and follow logins and deletions."""

from typing import Any

from django.db.models.signals import post_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET
from evennia.utils import logger

from sportsgame.checks import check_installation
from sportsgame.store.models import MatchRow

from . import clock, live, signals
from .delivery import broadcast, gmcp
from .matches import closing, pitches, recovery, travel

#: Seconds between re-armed timers, so that they do not all ring together.
STAGGER = 0.01


def at_server_start() -> None:
    """Re-arm here: after `kill -9` it is the only hook that fires."""
    SIGNAL_OBJECT_POST_PUPPET.connect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_at_logout)
    post_delete.connect(_at_deletion)
    for row in MatchRow.objects.filter(settled=False).order_by("id"):
        signals.safely(recovery.resume, row)
    signals.safely(closing.resume)
    _restart_timers()
    clock.current.later(0, _once_sessions_are_back)


def forget_matches() -> None:
    """Undo `at_server_start`, as the Server's end would. The test kit needs this."""
    SIGNAL_OBJECT_POST_PUPPET.disconnect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.disconnect(_at_logout)
    post_delete.disconnect(_at_deletion)
    for hosted in list(live.matches.values()):
        live.remove(hosted)
    for hosted in live.closing.values():
        hosted.stop_timers()
    live.closing.clear()
    pitches.lingering.clear()


def _once_sessions_are_back() -> None:
    for hosted in list(live.matches.values()):
        for character in broadcast.audience(hosted):
            signals.safely(broadcast.remind, hosted, character)
    for number in MatchRow.objects.filter(settled=False).values_list("id", flat=True):
        if number not in live.matches:
            broadcast.alert_staff(broadcast.stranded(number))
    pitches.sweep(everywhere=True)
    for problem in check_installation():
        logger.log_warn(str(problem))
    _restart_timers()


def _restart_timers() -> None:
    """Count from now, so that starting up is charged to nobody."""
    for index, hosted in enumerate(live.matches.values()):
        if hosted.runner:
            hosted.runner.start(STAGGER * index)


def _tell_portal(session: Any) -> None:
    """Evennia tells the Portal who plays whom only at a reload, so a crash would unseat them."""
    if session and session.sessid in session.sessionhandler:
        session.sessionhandler.session_portal_sync(session)


def _at_login(sender: Any, session: Any = None, **kwargs: Any) -> None:
    _tell_portal(session)
    hosted = live.concerning(sender)
    if hosted and hosted.pitch != sender.location:  # on the pitch, their `look` has said it
        signals.safely(broadcast.remind, hosted, sender)
    else:
        signals.safely(gmcp.push, sender)


def _at_logout(sender: Any, account: Any, session: Any = None, **kwargs: Any) -> None:
    signals.safely(gmcp.forget_subscription, account)
    clock.current.later(0, _tell_portal, session)
    clock.current.later(0, signals.safely, _after_logout, sender)


def _after_logout(character: Any) -> None:
    """A visitor wakes on the pitch only while their match is there."""
    room = character.pk and (character.location or character.db.prelogout_location)
    if room and getattr(room, "is_pitch", False):
        hosted = live.on_pitch(room)
        if not (hosted and character.id in hosted.gathering.guests):
            travel.return_absent(room, only=character)
    closing.sweep()


def _at_deletion(sender: Any, instance: Any, **kwargs: Any) -> None:
    if not isinstance(instance, ObjectDB):
        return
    for hosted in live.matches.values():
        referee = hosted.referee.id if hosted.referee else None
        if instance.id in (hosted.gathering.pitch, referee, *hosted.players, *hosted.prop_ids):
            clock.current.later(0, signals.safely, recovery.repair, hosted)
    for hosted in live.closing.values():
        if instance.id == hosted.gathering.pitch:
            clock.current.later(0, signals.safely, closing.end, hosted)
