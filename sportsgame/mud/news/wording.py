"""Pieces that league news and `+league` say alike."""

from sportsgame.engine import Span, link
from sportsgame.store.models import Fixture


def title(fixture: Fixture) -> str:
    """Such as "Winter Cup, Otters v Herons"."""
    return f"{fixture.league.name}, {fixture.home.name} v {fixture.away.name}"


def reference(fixture: Fixture) -> str:
    """A fixture as it is typed, such as "Winter Cup 3"."""
    return f"{fixture.league.name} {fixture.number}"


def accept_or_decline(name: str) -> list[str | Span]:
    """How to answer the question with some name."""
    return [" Type ", link(f"+league/accept {name}"), " or ", link(f"+league/decline {name}"), "."]


def command(switch: str, fixture: Fixture, rest: str = "") -> Span:
    """A switch of `+league`, for a fixture."""
    return link(f"+league/{switch} {reference(fixture)} {rest}".strip())


def can_you_come(fixture: Fixture) -> list[str | Span]:
    """The question, and how to answer it."""
    return ["Can you come? Type ", command("rsvp", fixture, "= yes"), ", or no, or maybe."]
