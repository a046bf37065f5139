"""Pieces that league news and `+league` say alike."""

from sportsgame.engine import Span, link
from sportsgame.store.models import Fixture


def title(fixture: Fixture) -> str:
    """Such as "Winter Cup, Otters v Herons"."""
    return f"{fixture.league.name}, {fixture.home.name} v {fixture.away.name}"


def command(switch: str, fixture: Fixture, rest: str = "") -> Span:
    """A switch of `+league`, for a fixture."""
    return link(f"+league/{switch} {fixture.league.name} {fixture.number} {rest}".strip())


def can_you_come(fixture: Fixture) -> list[str | Span]:
    """The question, and how to answer it."""
    return ["Can you come? Type ", command("rsvp", fixture, "= yes"), ", or no, or maybe."]
