"""What we do when someone logs in or out, is renamed or deleted, or joins or leaves a match."""

from typing import Any

from django.db.models.signals import post_delete, pre_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import (
    SIGNAL_ACCOUNT_POST_LOGIN,
    SIGNAL_ACCOUNT_POST_LOGOUT,
    SIGNAL_OBJECT_POST_PUPPET,
    SIGNAL_OBJECT_POST_UNPUPPET,
    SIGNAL_TYPED_OBJECT_POST_RENAME,
)

from sportsgame.engine.model.seats import Person
from sportsgame.steps import Steps
from sportsgame.store import clubs

from . import clock, cmdsets, connections, counterparts, live, signals
from .delivery import broadcast, gmcp, subscriptions
from .leagues import membership
from .live import HostedMatch, spread
from .live.hosted import regrouped
from .matches import closing, notices, pitches, recovery
from .news import post
from .people import finding


def connect() -> None:
    """Start listening."""
    for signal, receiver in _receivers():
        signal.connect(receiver)


def disconnect() -> None:
    """Stop listening."""
    for signal, receiver in _receivers():
        signal.disconnect(receiver)


def _receivers() -> list[tuple[Any, Any]]:
    return [
        (SIGNAL_OBJECT_POST_PUPPET, _at_login),
        (SIGNAL_OBJECT_POST_UNPUPPET, _at_logout),
        (SIGNAL_TYPED_OBJECT_POST_RENAME, _at_rename),
        (SIGNAL_ACCOUNT_POST_LOGIN, connections.enforce_bans),
        (SIGNAL_ACCOUNT_POST_LOGOUT, connections.announce_disconnection),
        (pre_delete, _before_deletion),
        (post_delete, _at_deletion),
        (regrouped, _at_regrouping),
    ]


def welcome_everyone() -> Steps[None]:
    """Have each sport welcome those who are online, as it does at a login."""
    for character in finding.online():
        _welcome(character)
        yield None


def _welcome(character: Any) -> None:
    for counterpart in counterparts.offered():
        signals.safely(counterpart.welcome, character)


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


def _before_deletion(sender: Any, instance: Any, **kwargs: Any) -> None:
    """Its tags, which tell a person from a bot, are gone afterwards. Its `key` raises already."""
    if finding.is_person(instance):
        spread.chore("seasons", membership.depose_deleted_captains, instance.db_key.strip())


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
