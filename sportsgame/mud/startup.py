"""Evennia's start-up hook: take up every match at a start, and note its time at a stop."""

from contextlib import suppress

import evennia
from django.db import connection
from evennia.utils import logger

from sportsgame.checks import check_database, check_installation
from sportsgame.store import matches, packing
from sportsgame.store.models import MatchRow

from . import clock, live, receivers, rollback, signals
from .delivery import broadcast
from .leagues import membership
from .live import saving, spread
from .matches import archive, closing, mending, pitches, recovery, season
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
        receivers.connect()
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
    receivers.disconnect()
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
    spread.soon("welcoming", receivers.welcome_everyone())
    post.catch_up_soon(finding.online())
    reminders.check()
    spread.chore("seasons", mending.tell_descriptions_from_masks)
    spread.chore("seasons", membership.depose_deleted_captains)
    spread.chore("seasons", season.advance_all)
    season.carry_over()
    channel.warn_if_missing()
    _restart_timers()


def _restart_timers() -> None:
    """Count from now, so that starting up is charged to nobody."""
    for index, hosted in enumerate(live.matches.values()):
        if hosted.runner:
            hosted.runner.start(STAGGER * index)
