"""Telling one person something, on each of their screens and as they prefer."""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from sportsgame.engine import Line, Words, spans

from ..people import preferences
from .markup import OPTIONS, Screen, markup, screen_of

#: Lines, or a function that gives them for a screen.
Message: TypeAlias = list[Line] | Callable[[Screen], list[Line]]


def screens(character: Any) -> Iterator[tuple[Any, Screen]]:
    """Each of a person's sessions, with its screen."""
    for session in character.sessions.all():
        chosen = preferences.of(character)
        yield session, screen_of(session, chosen.prose, chosen.links)


def deliver(character: Any, session: Any, text: str, **extras: Any) -> None:
    """Send finished markup, and any structured messages, as one message."""
    character.msg((text, {"type": "sport"}), session=session, options=OPTIONS, **extras)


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
