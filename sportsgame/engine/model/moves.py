"""The vocabulary between a sport and everything that plays it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct, structs

from .seats import Score, SeatId, Side


class Move(Struct, frozen=True, omit_defaults=True):
    """A choice, as the log keeps it. Players among its arguments are seat ids."""

    verb: str
    args: tuple[str | int, ...] = ()


class Verb(Struct, frozen=True):
    """A word of a sport. Each becomes a command on its pitch, or a switch of `+ref`.

    Attributes:
        usage: Its forms, one a line.
        kind: A "move" is play. A "free" move, such as a standing order, is logged but takes no
            time, never queues, and is allowed in a pause. A "query" only asks, and anyone may.
    """

    name: str
    usage: str
    help: str
    aliases: tuple[str, ...] = ()
    kind: Literal["move", "free", "query"] = "move"


class Typed(Struct, frozen=True):
    """A typed line, split as `verb/switch/switch text`."""

    verb: str
    switches: tuple[str, ...] = ()
    text: str = ""

    @classmethod
    def read(cls, line: str) -> "Typed":
        """Split a line, dropping any `+` or `@` before the verb."""
        head, _, text = " ".join(line.split()).partition(" ")
        verb, *switches = head.lower().lstrip("+@").split("/")
        return cls(verb, tuple(filter(None, switches)), text)

    def __str__(self) -> str:
        return f"{'/'.join((self.verb, *self.switches))} {self.text}".strip()


class Wait(Struct, frozen=True):
    """Who play is waiting for.

    Attributes:
        to: What they are to do, as in "Waiting for Ana to ...".
        question_time: For a short question within a turn, its own timer in seconds. The turn's
            timer stands still meanwhile. `aside` is its old name.
    """

    seats: tuple[SeatId, ...]
    to: str
    question_time: float | None = None
    aside: float | None = None

    def __post_init__(self) -> None:
        if self.aside != self.question_time:
            seconds = self.aside if self.question_time is None else self.question_time
            structs.force_setattr(self, "question_time", seconds)
            structs.force_setattr(self, "aside", seconds)


class Offer(Struct, frozen=True, omit_defaults=True):
    """A move as prompts, buttons and `+odds` show it.

    Attributes:
        command: What to type.
        note: The roll, in a few words.
        chance: The exact chance that it succeeds, if anything is rolled.
        detail: A sentence more, for `+odds`.
        complete: False if `command` is a pattern for the player to finish, like `move <square>`.
        risk: The exact chance that it backfires, where that is not simply that it fails.
        risk_of: What then happens, in a word or two, such as "you out".
    """

    command: str
    note: str = ""
    chance: Fraction | None = None
    detail: str = ""
    complete: bool = True
    risk: Fraction | None = None
    risk_of: str = "risk"


class Outcome(Struct, frozen=True):
    """A sport's word that play is over. No winner is a draw."""

    winner: Side | None


class Result(Struct, frozen=True):
    """How a match ended."""

    winner: Side | None
    score: Score
    how: Literal["played", "conceded", "forfeit", "ended", "abandoned", "corrected"] = "played"


def leader(score: Score) -> Side | None:
    """The side with more points."""
    return None if score[0] == score[1] else "home" if score[0] > score[1] else "away"


def walkover_score(winner: Side, walkover: Score, real: Score = (0, 0)) -> Score:
    """Home's score and away's, when a side wins by default. It keeps a better real score.

    Args:
        walkover: The winner's score and the loser's.
    """
    played = real if winner == "home" else (real[1], real[0])
    won, lost = max(walkover, played, key=lambda score: (score[0] - score[1], score[0]))
    return (won, lost) if winner == "home" else (lost, won)
