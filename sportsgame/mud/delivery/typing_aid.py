"""Showing someone who is off the pitch what will really work, where the game has the same words."""

import re
from collections.abc import Iterable
from typing import Any

from sportsgame.engine import Line, Span, listing, plain, spans

from ..live import HostedMatch
from ..people import words

_WORD = re.compile(r"[\w-]+")


def _taken(hosted: HostedMatch, character: Any, used: Iterable[str]) -> set[str]:
    """Those of some words that are the sport's verbs, and yet would not reach it."""
    if hosted.is_on_pitch(character):
        return set()
    verbs = {word for verb in hosted.sport.verbs for word in (verb.name, *verb.aliases)} & {*used}
    lacking = verbs - set(character.ndb.sports_words or ())
    return lacking | words.taken_here(character, verbs - lacking) if verbs else verbs


def _verb_of(span: Span) -> str:
    """The first word of a command to click, or of a pattern to finish."""
    found = (span.command or span.style == "bold") and _WORD.match(span.text)
    return found[0] if found else ""


def with_commands_that_work(lines: list[Line], hosted: HostedMatch, character: Any) -> list[Line]:
    """Lines that offer moves, with `+play` before each that needs it."""
    taken = _taken(hosted, character, (_verb_of(span) for line in lines for span in line))

    def working(span: Span) -> Span:
        if _verb_of(span) not in taken:
            return span
        return Span(f"+play {span.text}", span.style, span.command and f"+play {span.command}")

    return [list(map(working, line)) for line in lines] if taken else lines


def advice(text: str, hosted: HostedMatch, character: Any) -> str:
    """A sentence to follow some prose, if it names any verb that needs `+play`."""
    taken = sorted(_taken(hosted, character, _WORD.findall(text)))
    commands = listing((f"+play {word}" for word in taken), "or")
    return f"This game has its own {listing(taken)}, so type {commands}." if taken else ""


def with_advice(lines: list[Line], hosted: HostedMatch, character: Any) -> list[Line]:
    """Lines of prose, and any `advice` on them."""
    said = advice(" ".join(map(plain, lines)), hosted, character)
    return [*lines, spans(said)] if said else lines


def primer(hosted: HostedMatch, character: Any) -> list[Line]:
    """The sport's primer. With no pitch, `look` shows only the room."""
    look = "look" if hosted.gathering.pitch else "+match"
    lines = [spans(re.sub(r"\blook\b", look, line)) for line in hosted.sport.primer]
    return with_advice(lines, hosted, character)


def talk_command(word: str, hosted: HostedMatch, character: Any) -> str:
    """`ooc` or `huddle`, as someone can type it at a match."""
    ours = word in (character.ndb.sports_words or ()) and not words.taken_here(character, [word])
    return word if ours or hosted.is_on_pitch(character) else f"+match/{word}"
