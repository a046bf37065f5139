"""Telling one person something, on each of their screens and as they prefer."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import Any, TypeAlias

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from evennia.utils.utils import make_iter

from sportsgame.engine import Line, Words, spans
from sportsgame.steps import REST, Steps

from ..people import preferences
from ..people.cast import Cast
from . import subscriptions
from .markup import OPTIONS, Screen, markup, screen_of

#: About how many characters of a long message are sent at once.
PIECE = 24_000

#: Lines, or a function that gives them for a screen.
Message: TypeAlias = list[Line] | Callable[[Screen], list[Line]]


def screens(character: Any, cast: Cast | None = None) -> Iterator[tuple[Any, Screen]]:
    """Each of a person's sessions, with its screen. On that, they read a `cast` as they know it."""
    for session in character.sessions.all():
        chosen, known = preferences.of(character), cast.known_to(character) if cast else ()
        yield session, screen_of(session, chosen.prose, chosen.links, known)


def deliver(listener: Any, session: Any, text: str, /, **extras: Any) -> None:
    """Send finished markup, and any structured messages, as one message.

    `kind` is its type, for a game's own hooks, and "sport" unless it is given.
    `page` is more about the text, which only our page is sent.
    A game's own `msg` may raise. That is logged, and costs nobody else their news.
    """
    about, more = {"type": extras.pop("kind", "sport")}, extras.pop("page", {})
    if session and subscriptions.is_page(session):
        about |= more
    try:
        listener.msg((text, about), session=session, options=OPTIONS, **extras)
    except Exception:
        logger.log_trace(f"sportsgame: the msg of {listener.dbref} failed.")


def _markup(message: Message, screen: Screen) -> str:
    return markup(message(screen) if callable(message) else message, screen)


def send(character: Any, message: Message, cast: Cast | None = None, **about: Any) -> None:
    """Show someone lines. Their text stays text, whoever wrote it. `about` is for `deliver`."""
    send_to_all([character], message, cast, **about)


def send_long(
    character: Any, message: Callable[[Screen], list[Line]], cast: Cast | None = None
) -> Steps[None]:
    """`send`, a piece at a time. The Portal can drop its link if it is sent too much at once.

    Its lines are left unbroken, since people copy logs into wikis.
    """
    for session, screen in list(screens(character, cast)):
        lines = message(screen)
        yield None
        for number, piece in enumerate(_pieces(lines)):
            if number:
                yield REST
            deliver(character, session, markup(piece, screen._replace(wrap=0)))


def _pieces(lines: list[Line]) -> Iterator[list[Line]]:
    piece, letters = list[Line](), 0
    for line in lines:
        if letters > PIECE:
            yield piece
            piece, letters = [], 0
        piece.append(line)
        letters += 1 + sum(len(span.text) for span in line)
    if piece:
        yield piece


def send_to_all(people: Iterable[Any], message: Message, cast: Cast | None, **about: Any) -> None:
    """`send` to each of some people, rendering it once for each kind of screen."""
    rendered = cache(partial(_markup, message))
    for character in people:
        for session, screen in screens(character, cast):
            if text := rendered(screen):
                deliver(character, session, text, **about)


def tell(character: Any, *words: Words, cast: Cast | None = None) -> None:
    """Show someone one line."""
    send(character, [spans(*words)], cast)


def refuse(character: Any, why: str, cast: Cast | None = None) -> None:
    """Say why a command did nothing. Our page shows that beside whatever was pressed."""
    send(character, [spans(why)], cast, page={"refused": True})


def unless_pictured(character: Any, lines: list[Line], cast: Cast | None = None) -> None:
    """Show someone what to type next, on any screen that has no buttons for it."""
    send(character, lambda screen: [] if screen.pictured else lines, cast)


def tell_objects(room: Any, text: str, but: Any = None, **about: Any) -> None:
    """Let all that is in a room with no connection hear some markup: NPCs, loggers and the like."""
    for each in room.contents if room and text else ():
        if not each.db_sessid and each is not but:
            deliver(each, None, text, **about)


def tell_room(
    room: Any, message: Message, cast: Cast | None = None, but: Any = None, **about: Any
) -> None:
    """Show lines to everyone and everything in a room, `but` one object."""
    send_to_all([each for each in room.contents if each.db_sessid], message, cast, **about)
    tell_objects(room, _markup(message, Screen()), but, **about)


def past_faults(room: Any, send: Any, text: Any, exclude: Any, **kwargs: Any) -> None:
    """Call a room's `msg_contents`. If a listener's `msg` raises, go on with those after it."""
    try:
        send(text, exclude=exclude, **kwargs)
    except Exception as error:
        # Evennia's loop over the listeners calls each its `receiver`.
        frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
        sending = (f for f in frames if f.f_code is DefaultObject.msg_contents.__code__)
        faulty = next((frame.f_locals.get("receiver") for frame in sending), None)
        if faulty not in room.contents or kwargs.get("raise_funcparse_errors"):
            raise
        logger.log_trace(f"sportsgame: {faulty} could not be sent a message.")
        done = [*make_iter(exclude or ()), *room.contents[: room.contents.index(faulty) + 1]]
        past_faults(room, partial(DefaultObject.msg_contents, room), text, done, **kwargs)


def as_string(looker: Any, message: Message, cast: Cast | None = None) -> str:
    """Markup for what Evennia will send by itself, such as an appearance or a help entry."""
    session, screen = next(screens(looker, cast), (None, Screen()))
    if not (session and session.protocol_flags.get("SCREENREADER")):
        return _markup(message, screen)
    once = _markup(message, screen._replace(mxp=False))  # it will be read twice
    lines = [spans(line.replace("\\$", "$")) for line in once.split("\n")]
    return markup(lines, screen._replace(names=()))
