"""Telling one person something, on each of their screens and as they prefer."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeAlias

import evennia
import msgspec
from msgspec import Meta, Struct

from sportsgame.engine import Line, Words, spans

from .markup import OPTIONS, Screen, markup, screen_of

#: The category of the contrib's Attributes and Tags.
CATEGORY = "sportsgame"

#: Lines, or a function that gives them for a screen.
Message: TypeAlias = list[Line] | Callable[[Screen], list[Line]]


class Preferences(Struct, frozen=True):
    """What a person can choose with `+sport/prefs`."""

    prose: Annotated[bool, Meta(description="Sentences in place of drawings and tables")] = False
    links: Annotated[bool, Meta(description="Clickable moves, where the client can")] = True
    timezone: Annotated[str, Meta(description="For fixtures, such as Europe/Paris")] = ""


def preferences(character: Any) -> Preferences:
    """A person's preferences. Every move reads every listener's, so they are kept at hand."""
    known: Preferences | None = getattr(character, "_sports_preferences", None)
    if known is None:
        stored = character.attributes.get("preferences", category=CATEGORY) or {}
        known = character._sports_preferences = msgspec.convert(dict(stored), Preferences)
    return known


def set_preferences(character: Any, chosen: Preferences) -> None:
    """Store a person's preferences."""
    character.attributes.add("preferences", msgspec.to_builtins(chosen), category=CATEGORY)
    character._sports_preferences = chosen


def screens(character: Any) -> Iterator[tuple[Any, Screen]]:
    """Each of a person's sessions, with its screen."""
    for session in character.sessions.all():
        chosen = preferences(character)
        yield session, screen_of(session, chosen.prose, chosen.links)


def deliver(character: Any, session: Any, text: str, **extras: Any) -> None:
    """Send finished markup, and any structured messages, as one message."""
    character.msg((text, {"type": "sport"}), session=session, options=OPTIONS, **extras)


def flush() -> None:
    """Let the Portal start on what has been sent. Twisted would hold it until the command ends."""
    link = getattr(evennia.EVENNIA_SERVER_SERVICE, "amp_protocol", None)
    if getattr(getattr(link, "transport", None), "connected", False) and link:
        link.transport.doWrite()


def send(character: Any, message: Message) -> None:
    """Show someone lines. Their text stays text, whoever wrote it."""
    for session, screen in screens(character):
        if lines := message(screen) if callable(message) else message:
            deliver(character, session, markup(lines, screen))


def tell(character: Any, *words: Words) -> None:
    """Show someone one line."""
    send(character, [spans(*words)])


def tell_room(room: Any, message: Message) -> None:
    """Show lines to everyone in a room."""
    for each in room.contents:
        send(each, message)


def as_string(looker: Any, message: Message) -> str:
    """Markup for what Evennia will send by itself, such as an appearance or a help entry."""
    session, screen = next(screens(looker), (None, Screen()))
    text = markup(message(screen) if callable(message) else message, screen)
    if session and session.protocol_flags.get("SCREENREADER"):  # it will be read twice
        bare = screen._replace(spoken=True, entities=False)
        return markup([spans(line.replace("\\$", "$")) for line in text.split("\n")], bare)
    return text
