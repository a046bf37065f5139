"""A league as its readers see it. The game, the pages and the exports all show this."""

from math import ceil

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
        note: The `result` without its score.
    """

    number: int | None
    round: str
    home: str
    away: str = ""
    when: float | None = None
    result: str = ""
    score: Score | None = None
    match: int | None = None
    note: str = ""


#: How many fixtures and byes a page shows.
PAGE = 200


class Overview(Struct):
    """A whole league. `notes` go under its table: deductions, withdrawals, disputed ties."""

    name: str
    slug: str
    sport: str
    season: Season
    started: bool
    champion: str | None
    table: list[Place]
    fixtures: list[Meeting]
    notes: list[str] = []

    @property
    def pages(self) -> int:
        """How many pages its fixtures fill."""
        return max(1, ceil(len(self.fixtures) / PAGE))

    @property
    def current_page(self) -> int:
        """The page of its first fixture with no result, or else the last."""
        waiting = (n for n, each in enumerate(self.fixtures) if each.number and not each.score)
        return next((n // PAGE + 1 for n in waiting), self.pages)

    def page(self, number: int) -> list[Meeting]:
        """A page of its fixtures, counted from 1."""
        return self.fixtures[(number - 1) * PAGE : number * PAGE]
