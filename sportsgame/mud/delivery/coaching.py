"""What a practice teaches: a hint the first time that something matters, and what to try next."""

from contextlib import suppress
from typing import Any

from sportsgame.engine import Line, link, spans
from sportsgame.engine.display.scoreboard import wants_move
from sportsgame.engine.match.match import AnyMatch

from .. import CATEGORY
from ..live.saving import Unsaved, saving
from ..people import preferences
from .markup import Screen


def take_hint(match: AnyMatch, character: Any) -> str | None:
    """The key of a phrase that would help someone at practice now, and that they have not seen."""
    if not (match.setup.practice and preferences.of(character).hints):
        return None
    sport, seen = match.sport, list(character.attributes.get("hints", (), category=CATEGORY))
    seats = (s.id for s in match.status.seats_of(character.id) if wants_move(match, s.id))
    for key in (key for seat in seats for key in sport.hints(match.play, seat)):
        if f"{sport.key}.{key}" not in seen:
            with suppress(Unsaved), saving():  # at worst, they see it twice
                character.attributes.add("hints", [*seen, f"{sport.key}.{key}"], category=CATEGORY)
            return key
    return None


def hint_lines(match: AnyMatch, key: str | None, screen: Screen) -> list[Line]:
    """A hint in words, or its namesake under `taps` on our page. An empty one is silent."""
    voice = match.voice(screen.spoken)
    if screen.pictured and f"taps.{key}" in match.sport.phrases:
        key = f"taps.{key}"
    hint = voice.phrase(key) if key else []
    return [voice.phrase("match.hint", hint=hint)] if hint else []


def forget_hints(character: Any) -> None:
    """Let someone see every hint again."""
    character.attributes.remove("hints", category=CATEGORY)


def what_next(match: AnyMatch) -> list[Line]:
    """What to try after a practice: the sport's own advice, and harder opponents."""
    sport = match.sport
    if match.options.opposition == "smart":
        harder = spans("Ready for people? ", link(f"+match/new {sport.key}"), " opens a match.")
    else:
        command = link(f"+match/practice {sport.key} opposition=smart")
        harder = spans("For a harder bot, type ", command, ".")
    return [*map(spans, sport.next_steps), harder]
