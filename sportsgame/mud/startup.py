"""Evennia's start-up hook: take up every match, and follow logins and deletions."""

from contextlib import suppress
from typing import Any

import evennia
from django.db import connection
from django.db.models.signals import post_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import (
    SIGNAL_ACCOUNT_POST_LOGIN,
    SIGNAL_ACCOUNT_POST_LOGOUT,
    SIGNAL_OBJECT_POST_PUPPET,
    SIGNAL_OBJECT_POST_UNPUPPET,
    SIGNAL_TYPED_OBJECT_POST_RENAME,
)
from evennia.utils import logger

from sportsgame.checks import check_database, check_installation
from sportsgame.engine.model.seats import Person
from sportsgame.steps import Steps
from sportsgame.store import clubs, matches, packing
from sportsgame.store.models import MatchRow

from . import clock, cmdsets, connections, counterparts, live, rollback, signals
from .delivery import broadcast, gmcp, subscriptions
from .live import HostedMatch, saving, spread
from .live.hosted import regrouped
from .matches import archive, closing, mending, notices, pitches, recovery, season
from .news import channel, post, reminders
from .people import finding

#: Seconds between re-armed timers, so that they do not all ring together.
STAGGER = 0.01

_started = False


def at_server_init() -> None:
    """Evennia 5 forks with SQLite open, which loses its file locks, and in WAL mode loses writes.

    A new connection takes them again. Other modes keep the old one, for Evennia's pragmas on it.
    """
    if connection.vendor == "sqlite":
        (mode,) = connection.cursor().execute("PRAGMA journal_mode").fetchone()
        if mode == "wal":
            connection.close()


def at_server_cold_start() -> None:
    """If the Server is running, its Portal is new, and will give the old sessions' ids to others.

    Evennia keeps those sessions, and so would send a private match to strangers.
    """
    for session in list(evennia.SESSION_HANDLER.values()) if _started else ():
        evennia.SESSION_HANDLER.portal_disconnect(session)


def at_server_start() -> None:
    """Re-arm here: after `kill -9` it is the only hook that fires.

    It fires again whenever a new Portal connects, and the matches are then running already.
    """
    global _started
    if not _started:
        _started = True
        for signal, receiver in _receivers():
            signal.connect(receiver)
        clock.current.watch_for_steps()
        for row in matches.unsettled().order_by("id"):
            signals.safely(recovery.resume, row)
        signals.safely(closing.resume)
    _restart_timers()
    clock.current.later(0, _once_sessions_are_back)


def at_server_stop() -> None:
    """Note how far each match has run since its latest entry. A crash gives that time back."""
    with suppress(saving.Unsaved), saving.saving(), rollback.atomic():
        for hosted in list(live.matches.values()):
            if runner := hosted.runner:
                runner.listener.sign_off()
                runner.stop()
                matches.note_interruption(hosted.id, runner.match.n, runner.elapsed)


def forget_matches() -> None:
    """Undo `at_server_start`, as the Server's end would. The test kit needs this."""
    global _started
    _started = False
    for signal, receiver in _receivers():
        signal.disconnect(receiver)
    for hosted in list(live.matches.values()):
        live.remove(hosted)
    for hosted in live.closing.values():
        hosted.stop_timers()
    live.closing.clear()
    pitches.lingering.clear()
    reminders.forget()
    post.forget()
    spread.forget()
    saving.forget_failures()


def _receivers() -> list[tuple[Any, Any]]:
    return [
        (SIGNAL_OBJECT_POST_PUPPET, _at_login),
        (SIGNAL_OBJECT_POST_UNPUPPET, _at_logout),
        (SIGNAL_TYPED_OBJECT_POST_RENAME, _at_rename),
        (SIGNAL_ACCOUNT_POST_LOGIN, connections.enforce_bans),
        (SIGNAL_ACCOUNT_POST_LOGOUT, connections.announce_disconnection),
        (post_delete, _at_deletion),
        (regrouped, _at_regrouping),
    ]


def _once_sessions_are_back() -> None:
    signals.safely(recovery.leave_temporary_pitches)
    for hosted in [*live.matches.values(), *live.closing.values()]:
        hosted.regroup()
    for hosted in list(live.matches.values()):
        for character in broadcast.audience(hosted):
            signals.safely(broadcast.remind, hosted, character)
    stranded = matches.unsettled().exclude(phase=MatchRow.OVER)
    for number in stranded.values_list("id", flat=True):
        if number not in live.matches:
            broadcast.alert_staff(broadcast.stranded(number))
    for problem in [*check_installation(), *check_database([connection.alias])]:
        logger.log_warn(str(problem))
    pitches.clear_leftovers()
    archive.pack(*packing.unpacked())
    spread.soon("welcoming", _welcome_everyone())
    post.catch_up_soon(finding.online())
    reminders.check()
    spread.chore("seasons", mending.tell_descriptions_from_masks)
    season.carry_over()
    channel.warn_if_missing()
    _restart_timers()


def _welcome_everyone() -> Steps[None]:
    for character in finding.online():
        _welcome(character)
        yield None


def _welcome(character: Any) -> None:
    for counterpart in counterparts.offered():
        signals.safely(counterpart.welcome, character)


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
    _welcome(sender)
    signals.safely(post.catch_up, [sender], away=True)
    signals.safely(cmdsets.equip_person, sender)
    hosted = live.concerning(sender)
    if hosted and not hosted.is_on_pitch(sender):  # on the pitch, their `look` has said it
        signals.safely(broadcast.remind, hosted, sender)
    else:
        signals.safely(gmcp.push, sender)
    scene = hosted or live.just_finished(sender)
    if scene and scene.is_in_scene(sender) and (not scene.practice or scene.gathering.watchers):
        signals.safely(notices.give, scene, sender)


def _at_logout(sender: Any, account: Any, session: Any = None, **kwargs: Any) -> None:
    signals.safely(subscriptions.forget, account)
    clock.current.later(0, _tell_portal, session)
    clock.current.later(0, signals.safely, _after_logout, sender)


def _after_logout(character: Any) -> None:
    """A visitor wakes on the pitch only while their match is there."""
    room = character.pk and (character.location or character.db.prelogout_location)
    if room and getattr(room, "is_pitch", False):
        pitches.send_visitors_back(room)
    closing.sweep()


def _at_regrouping(hosted: HostedMatch, people: set[int], gone: set[int], **kwargs: Any) -> None:
    """Words change hands at once, for the next prompt. Travel waits until all has been told."""
    for character in filter(None, map(finding.fetch, people)):
        signals.safely(cmdsets.equip_person, character)
    if hosted.gathering.pitch and hosted.id in live.matches:
        clock.current.later(0, signals.safely, pitches.send_visitors_back, hosted.pitch, gone)


def _at_rename(sender: Any, old_key: str, new_key: str, **kwargs: Any) -> None:
    """Someone keeps their places in clubs, even those that were only their old name on a roster."""
    if sender.pk and finding.is_person(sender):
        for name in (old_key, new_key):
            signals.safely(clubs.memberships, Person(sender.id, name))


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
