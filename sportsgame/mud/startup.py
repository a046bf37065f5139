"""Evennia's start-up hook: take up every match, and follow logins and deletions."""

from typing import Any

from django.db.models.signals import post_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET
from evennia.utils import logger
from twisted.internet import reactor

from sportsgame.checks import check_installation
from sportsgame.store.models import MatchRow

from . import broadcast, feed, grounds, hosting, live, signals

#: Re-armed timers are spread over this many seconds, so that they do not all ring together.
STAGGER = 2.0


def at_server_start() -> None:
    """Re-arm here: after `kill -9` it is the only hook that fires."""
    SIGNAL_OBJECT_POST_PUPPET.connect(_at_login)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_at_logout)
    post_delete.connect(_at_deletion)
    rows = list(MatchRow.objects.filter(settled=False).order_by("id"))
    for index, row in enumerate(rows):
        signals.safely(hosting.resume, row, STAGGER * index / len(rows))
    reactor.callLater(0, _once_sessions_are_back)


def _once_sessions_are_back() -> None:
    for script in list(live.scripts.values()):
        for character in broadcast.audience(script):
            signals.safely(broadcast.remind, script, character)
    grounds.sweep(everywhere=True)
    for problem in check_installation():
        logger.log_warn(str(problem))


def _at_login(sender: Any, **kwargs: Any) -> None:
    script = live.concerning(sender)
    if script and script.pitch != sender.location:  # on the pitch, their `look` has said it
        signals.safely(broadcast.remind, script, sender)
    else:
        signals.safely(feed.push, sender)


def _at_logout(sender: Any, **kwargs: Any) -> None:
    reactor.callLater(0, grounds.sweep)


def _at_deletion(sender: Any, instance: Any, **kwargs: Any) -> None:
    if not isinstance(instance, ObjectDB):
        return
    for script in live.scripts.values():
        referee = script.referee.id if script.referee else None
        if instance.id in (script.gathering.pitch, referee, *script.players, *script.prop_ids):
            reactor.callLater(0, signals.safely, hosting.repair, script)
