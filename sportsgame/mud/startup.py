"""Evennia's start-up hook: take up every match, and follow logins and deletions."""

from typing import Any

from django.db.models.signals import post_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET
from evennia.utils import logger

from sportsgame.checks import check_installation
from sportsgame.mud import clock
from sportsgame.store.models import MatchRow

from . import broadcast, feed, grounds, hosting, live, signals

#: Seconds between re-armed timers, so that they do not all ring together.
STAGGER = 0.01


def at_server_start() -> None:
    """Re-arm here: after `kill -9` it is the only hook that fires."""
    SIGNAL_OBJECT_POST_PUPPET.connect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_at_logout)
    post_delete.connect(_at_deletion)
    for row in MatchRow.objects.filter(settled=False).order_by("id"):
        signals.safely(hosting.resume, row)
    _rewind_all()
    clock.current.later(0, _once_sessions_are_back)


def forget_matches() -> None:
    """Undo `at_server_start`, as the Server's end would. The test kit needs this."""
    SIGNAL_OBJECT_POST_PUPPET.disconnect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.disconnect(_at_logout)
    post_delete.disconnect(_at_deletion)
    for script in list(live.scripts.values()):
        script.detach()
    grounds._lingering.clear()


def _once_sessions_are_back() -> None:
    for script in list(live.scripts.values()):
        for character in broadcast.audience(script):
            signals.safely(broadcast.remind, script, character)
    for number in MatchRow.objects.filter(settled=False).values_list("id", flat=True):
        if number not in live.scripts:
            broadcast.alert_staff(broadcast.stranded(number))
    grounds.sweep(everywhere=True)
    for problem in check_installation():
        logger.log_warn(str(problem))
    _rewind_all()


def _rewind_all() -> None:
    for index, script in enumerate(live.scripts.values()):
        script.rewind(STAGGER * index)


def _tell_portal(session: Any) -> None:
    """Evennia tells the Portal who plays whom only at a reload, so a crash would unseat them."""
    if session and session.sessid in session.sessionhandler:
        session.sessionhandler.session_portal_sync(session)


def _at_login(sender: Any, session: Any = None, **kwargs: Any) -> None:
    _tell_portal(session)
    script = live.concerning(sender)
    if script and script.pitch != sender.location:  # on the pitch, their `look` has said it
        signals.safely(broadcast.remind, script, sender)
    else:
        signals.safely(feed.push, sender)


def _at_logout(sender: Any, account: Any, session: Any = None, **kwargs: Any) -> None:
    signals.safely(feed.unsave, account)
    clock.current.later(0, _tell_portal, session)
    clock.current.later(0, grounds.sweep)


def _at_deletion(sender: Any, instance: Any, **kwargs: Any) -> None:
    if not isinstance(instance, ObjectDB):
        return
    for script in live.scripts.values():
        referee = script.referee.id if script.referee else None
        if instance.id in (script.gathering.pitch, referee, *script.players, *script.prop_ids):
            clock.current.later(0, signals.safely, hosting.repair, script)
