"""A league as its readers see it. The game, the pages and the exports all show this."""

from msgspec import Struct

from sportsgame.engine import Score

from .season import Season


class Place(Struct):
    """A club's line in the table."""

    place: int
    club: str
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    points: int
    rating: float


class Meeting(Struct):
    """A fixture, or with no `number` a bye.

    Attributes:
        when: Unix time.
        result: In words; empty until it has one.
        match: The number of its match, unless that is private.
    """

    number: int | None
    round: str
    home: str
    away: str = ""
    when: float | None = None
    result: str = ""
    score: Score | None = None
    match: int | None = None


class Overview(Struct):
    """A whole league."""

    name: str
    slug: str
    sport: str
    season: Season
    started: bool
    champion: str | None
    table: list[Place]
    fixtures: list[Meeting]
