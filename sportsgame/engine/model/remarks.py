"""What the commentator says and remembers. Each entry keeps both, so any entry is told alone."""

from msgspec import Struct

from .seats import Side


class Remark(Struct, frozen=True, omit_defaults=True):
    """A word on the course of the match.

    Attributes:
        key: Its phrase, under `match.remark`.
        nth: How many of its kind came before it, so that each gets another wording.
        side: The side that it is about, and `who` the player.
        n: The points that were made up, the length of a streak, or a chance in percent.
        feat: What the sport's scores are called.
    """

    key: str
    nth: int = 0
    side: Side | None = None
    who: str = ""
    n: int = 0
    feat: str = ""


class Memory(Struct, omit_defaults=True):
    """The match so far. It grows with the number of players, and never with the match's length.

    Attributes:
        led: The side that was last in the lead.
        behind: The most that each side has trailed by since it last led.
        scorers: Each player's scores, by name.
        streak: How many scores in a row `streaking` has made, and `best_streak` the match's most.
        longest_odds: The least chance that has come off.
        passed: The stages of the match that have been reached.
        said: How many remarks of each kind have been made.
    """

    led: Side | None = None
    behind: dict[Side, int] = {}
    scorers: dict[str, int] = {}
    streaking: Side | None = None
    streak: int = 0
    best_streak: int = 0
    longest_odds: float = 1.0
    passed: list[str] = []
    said: dict[str, int] = {}
