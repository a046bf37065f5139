"""What a sport brings to the MUD beyond its rules: a script, commands, and lasting effects."""

import pkgutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from sportsgame.engine import Line, Result
from sportsgame.engine.model.forms import Form
from sportsgame.engine.sport import registry
from sportsgame.engine.sport.sport import AnySport
from sportsgame.files.match_file import MatchLog
from sportsgame.settings import setting


class Counterpart:
    """Subclass this, and give its dotted path as your sport's `counterpart`.

    The `after_` methods are the sport's own work. They run just before the script's hooks, which
    belong to the host, so that no host's subclass can lose that work.

    Attributes:
        script: The sport's subclass of `MatchScript`, or its dotted path.
        commands: Commands for every character.
        pitch_commands: Commands on a pitch with no match. They yield to the game's own.
    """

    script: Any = "sportsgame.mud.scripts.MatchScript"
    commands: Sequence[type] = ()
    pitch_commands: Sequence[type] = ()

    def sheet_lines(self, character: Any, spoken: bool) -> list[Line]:
        """More to show under `+sport/sheet`.

        Args:
            character: Whose sheet it is.
            spoken: It is for a screen reader.
        """
        return []

    def forms(self, character: Any) -> dict[str, Callable[[Sequence[str]], Form]]:
        """More forms for the browser, beside the sheet's, by the words on the button of each.

        Each is made from the values of its fields that `reopens`, and at first from none.

        Args:
            character: Who is to fill them in.
        """
        return {}

    def furnish(self, room: Any) -> None:
        """Put things in the demo arena's lobby, as it is built.

        Args:
            room: The lobby.
        """

    def trophies(self, looker: Any) -> list[tuple[str, str]]:
        """More for `+league/trophies`: each trophy's name, and its winners.

        Args:
            looker: Who is asking. Leave out any private match that they may not see.
        """
        return []

    def welcome(self, character: Any) -> None:
        """Set again any timer that concerns someone, since timers do not outlast the Server.

        Args:
            character: Who has logged in, or is still connected after a restart.
        """

    def check_player(self, script: Any, character: Any) -> None:
        """Raise `Refused` to keep someone out, as they join, at kick-off or as a substitute.

        Args:
            script: The match's `MatchScript`.
            character: Who is to play.
        """

    def after_entry(self, script: Any) -> None:
        """An input has been saved and told.

        Args:
            script: The match's `MatchScript`. The input's entry is `script.match.last`.
        """

    def after_full_time(self, script: Any, result: Result) -> None:
        """The match has ended. What this writes to the database is written exactly once.

        Args:
            script: The match's `MatchScript`.
            result: How it ended.
        """

    def after_correction(self, log: MatchLog, result: Result) -> None:
        """A finished match's result has been corrected.

        Args:
            log: The match's `id`, `setup` and `entries`.
            result: The new result.
        """


@cache
def of(sport: AnySport) -> Counterpart:
    """A sport's counterpart. One that names none has that of the installed sport with its key."""
    installed = registry.installed().get(sport.key)
    path = sport.counterpart or (installed and registry.load(installed).counterpart)
    found: Counterpart = pkgutil.resolve_name(path)() if path else Counterpart()
    return found


def offered() -> list[Counterpart]:
    """The counterparts of the sports on offer. The system checks name any that does not load."""
    found = []
    for sport in registry.all_sports():
        with suppress(Exception):  # one broken sport must not take every command with it
            found.append(of(sport))
    return found


def script_class(sport: AnySport) -> Any:
    """The class of a sport's match scripts: the game's, or else the sport's own."""
    chosen = setting("SCRIPTS").get(sport.key) or of(sport).script
    return pkgutil.resolve_name(chosen) if isinstance(chosen, str) else chosen


def in_use(ours: AnySport) -> AnySport:
    """What this game plays as one of our sports: that sport, or a host's subclass of it."""
    variants = [sport for sport in registry.all_sports() if isinstance(sport, type(ours))]
    return min(variants, key=lambda sport: sport.key != ours.key, default=ours)
