"""The team that a coach keeps from match to match: a roster, and names for its figures."""

import re
import unicodedata
from collections.abc import Mapping

import msgspec
from msgspec import Struct, structs

from sportsgame.engine import NO_HINT, Illegal, Malformed, Sheet, quoted, tidy, tidy_name

from .rosters import ROLES

MOST_FIGURES = 16
LONGEST_NAME = 20
FILLERS = frozenset(("to", "at", "on", "onto", "for", "with", "and", "then", "up", "the"))
#: Words that mean something else in a command, and so never stand for a figure.
_RESERVED = FILLERS.union(
    ("a", "an", "as", "ball", "goal", "via", "from", "bench", "nobody"),
    ("standing", "prone", "stunned", "reserve", "knocked", "out", "casualty", "sent", "off"),
    map(str.lower, ROLES),
)


class KeptTeam(Struct, frozen=True, omit_defaults=True):
    """A coach's own team.

    Attributes:
        roster: What they field when the match leaves it to them; "" to be asked each time.
        names: By place in the roster, from 1, whichever roster and whichever side they play.
    """

    roster: str = ""
    names: dict[int, str] = {}

    @classmethod
    def of(cls, sheet: Sheet) -> "KeptTeam":
        """The team on a sheet."""
        return msgspec.convert(sheet.extras.get("team", {}), cls, str_keys=True)

    def on(self, sheet: Sheet) -> Sheet:
        """A sheet with this team on it. A team with nothing to it leaves no trace."""
        team = msgspec.to_builtins(self, str_keys=True)
        return structs.replace(sheet, extras={**sheet.extras, "team": team}) if team else sheet

    def renamed(self, changes: Mapping[int, str]) -> "KeptTeam":
        """The team with some new names, or a refusal. An empty name takes one away."""
        names = {**self.names, **{number: _checked(name) for number, name in changes.items()}}
        names = {number: name for number, name in sorted(names.items()) if name}
        wearers: dict[str, int] = {}
        for number, name in names.items():
            if (first := wearers.setdefault(name.lower(), number)) != number:
                raise Illegal(f"{first} and {number} cannot both be called {name}.", NO_HINT)
        return structs.replace(self, names=names)


def split(text: str) -> list[str]:
    """The words of a command or of a name, in lower case."""
    return [word for word in re.split(r"[\s,#]+", text.lower()) if word]


def can_name(word: str) -> bool:
    """A word could stand for a figure's name: it is no number, square or word of the game."""
    return word not in _RESERVED and not re.fullmatch(r"[a-z]?[0-9]+", word)


def _checked(text: str) -> str:
    name = tidy(text, "A figure's name", LONGEST_NAME)
    if not all(unicodedata.category(c)[0] in "LM" or c in " '\u2019-." for c in name):
        cause = f"{quoted(name)} has more than letters, spaces, hyphens, stops and apostrophes."
        raise Malformed(cause, "The shirt number is shown after it anyway.")
    if name and not any(map(str.isalpha, tidy_name(name, "A figure's name"))):
        raise Malformed("A figure's name needs a letter.", NO_HINT)
    if name and not any(map(can_name, split(name))):
        raise Illegal(f"{quoted(name)} means something else in a move.", "Choose another name.")
    return name
