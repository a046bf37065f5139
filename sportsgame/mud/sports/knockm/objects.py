"""The bludgers of a match, and the trophy that outlasts it."""

from datetime import UTC, datetime
from typing import Any

import msgspec
from django.conf import settings
from evennia.commands.cmdset import CmdSet
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object
from msgspec import Struct

from sportsgame.engine import Line, Span, Team, Voice, link, listing, spans
from sportsgame.engine.model.log import Setup
from sportsgame.engine.model.status import Status
from sportsgame.sports.knockm.state import BLUDGERS_EACH
from sportsgame.store.models import MatchRow

from ... import CATEGORY, cmdsets
from ...commands.base import SportsCommand, may_see
from ...delivery import output
from ...fitting import Fitted, introduce
from ...people import rights
from ...scripts import MatchScript
from ...typeclasses import Mirror

_TROPHY = "golden bludger"
MOST_SHOWN, MOST_LISTED = 100, 10


class Bludger(Mirror, DefaultObject):
    """One of the two a player that fly during a match."""

    default_description = "Black iron, dented, and looking for someone."

    def get_display_name(self, looker: Any = None, **kwargs: Any) -> str:
        """Their keys are numbered so that `look bludger` finds one, but a room counts them all."""
        return str(self.key).rstrip("0123456789 ")

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        flying = BLUDGERS_EACH * len(voice.status.seats)
        return [spans(f"It is one of {flying} in the air.")]


class Engraving(Struct, frozen=True):
    """One match's winners."""

    match: int
    date: str
    team: Team
    names: list[str]
    #: Who may see it, once its match has been pruned: anyone, or else staff.
    public: bool = False


class GoldenBludger(Fitted, DefaultObject):
    """The trophy. Its winners are shown as their names were typed."""

    default_description = "A bludger cast in gold, chained to its plinth just in case."

    def at_object_creation(self) -> None:
        super().at_object_creation()
        self.tags.add(_TROPHY, CATEGORY)
        self.aliases.add("trophy")
        self.locks.add("get:false()")
        self.cmdset.add_default(TrophyCmdSet)

    @property
    def engravings(self) -> list[Engraving]:
        """Its winners, earliest first."""
        stored = self.attributes.get("engravings", "[]", category=CATEGORY)
        return msgspec.json.decode(stored, type=list[Engraving])

    def engrave(self, match_id: int, winners: Engraving | None) -> None:
        """Give a match's line to its winners, or with None polish it out."""
        kept = [each for each in self.engravings if each.match != match_id]
        ordered = sorted([*kept, winners] if winners else kept, key=lambda each: each.match)
        self.attributes.add("engravings", msgspec.json.encode(ordered).decode(), category=CATEGORY)

    def engravings_for(self, looker: Any) -> list[Engraving]:
        """The latest, less any private match's that someone may not see."""
        latest = self.engravings[-MOST_SHOWN:]
        rows = MatchRow.objects.defer("setup", "lobby").in_bulk([each.match for each in latest])
        staff = rights.may(looker, rights.REFEREE)
        return [
            each
            for each in latest
            if (may_see(looker, rows[each.match]) if each.match in rows else each.public or staff)
        ]

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        lines = [
            spans(
                f"{each.date}, match {each.match}: ", Span(each.team.name, each.team.colour),
                f" ({listing(each.names)}).",
            )
            for each in self.engravings_for(looker)
        ]  # fmt: skip
        bare = spans("No names are on it yet. Try ", link("+match/new knockm trophy=on"), ".")
        words = output.as_string(looker, [spans("It is engraved:"), *lines] if lines else [bare])
        return f"{super().get_display_desc(looker, **kwargs)}\n{words}"


class CmdRead(SportsCommand):
    """
    Read the names on the Golden Bludger.

    Usage:
      read trophy
    """

    key = "read"

    def run(self) -> None:
        if thing := self.caller.search(self.text) if self.text else self.obj:
            self.caller.msg(self.caller.at_look(thing))


class TrophyCmdSet(CmdSet):
    """It yields to any `read` of the game's own."""

    key = "sportsgame trophy"
    priority = cmdsets.BETWEEN_MATCHES
    duplicates = False

    def at_cmdset_creation(self) -> None:
        self.add(CmdRead)


def furnish(room: Any) -> Any:
    """Put the Golden Bludger in a room."""
    trophy = create_object(GoldenBludger, "Golden Bludger", room)
    introduce(trophy)
    return trophy


def latest_winners(looker: Any) -> list[tuple[str, str]]:
    """The trophy's last few lines, each as its name with a date, and its winners."""
    trophy = ObjectDB.objects.get_by_tag(_TROPHY, CATEGORY).order_by("id").first()
    return [
        (f"Golden Bludger, {each.date}", f"{each.team.name} ({listing(each.names)})")
        for each in (trophy.engravings_for(looker)[-MOST_LISTED:] if trophy else ())
    ]


def award(match_id: int, setup: Setup, status: Status, at: float, on_a_pitch: bool) -> None:
    """Make the trophy agree with a finished match.

    A game that has none gains one: at its default home, or from a match with no pitch in no room.
    """
    if setup.practice or not setup.options["trophy"]:
        return
    winners = None
    if side := status.result and status.result.winner:
        names = [seat.name for seat in status.seats.values() if seat.side == side]
        date = datetime.fromtimestamp(at, UTC).date().isoformat()
        winners = Engraving(match_id, date, setup.teams[side], names, not setup.options["private"])
    trophies = list(ObjectDB.objects.get_by_tag(_TROPHY, CATEGORY))
    if winners and not trophies:
        trophies = [furnish(ObjectDB.objects.get_id(settings.DEFAULT_HOME) if on_a_pitch else None)]
    for trophy in trophies:
        trophy.engrave(match_id, winners)
