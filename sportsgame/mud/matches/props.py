"""What a match puts on its pitch: the ball, the scoreboard and the bots."""

from typing import Any

from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from sportsgame.settings import setting

from .. import CATEGORY, fitting
from ..live import HostedMatch

SCOREBOARD = "scoreboard"
_FIXED = "get:false();puppet:false();call:false()"


def tagged(tag: str) -> list[Any]:
    """The objects with one of our tags."""
    return list(ObjectDB.objects.get_by_tag(tag, CATEGORY).order_by("id"))


def label(match_id: int) -> str:
    """The tag on a match's props, and the key of its script."""
    return f"match-{match_id}"


def make_prop(hosted: HostedMatch, typeclass: Any, key: str) -> Any:
    """An object on a match's pitch, which nobody can carry off."""
    tags = [("prop", CATEGORY), (label(hosted.id), CATEGORY)]
    prop = create_object(typeclass, key, hosted.pitch, tags=tags, locks=_FIXED)
    if prop.cmdset_storage:  # a Character's commands would be most of a bot's memory
        prop.cmdset.remove_default()
    for gear in prop.contents:  # a game may give each new character some
        gear.tags.add("gear", CATEGORY)
    fitting.introduce(prop)
    return prop


def remove(prop: Any) -> None:
    """Delete a prop and the gear that it was made with. What it has been given stays behind."""
    for thing in prop.contents:
        if thing.tags.has("gear", CATEGORY):
            thing.delete()
        elif prop.location:
            thing.location = prop.location
    prop.delete()


def of(hosted: HostedMatch) -> list[Any]:
    """A match's props, wherever they have got to."""
    return tagged(label(hosted.id))


@transaction.atomic
def stock(hosted: HostedMatch) -> None:
    """Make the ball, scoreboard and bots on the pitch agree with the match."""
    seats = hosted.underway().status.seats.values()
    athlete = setting("ATHLETE_TYPECLASS")
    wanted = {seat.name: athlete for seat in seats if seat.person is None}
    wanted[SCOREBOARD] = "sportsgame.mud.typeclasses.Scoreboard"
    wanted.update(hosted.script.equipment())
    for prop in of(hosted):
        if not wanted.pop(prop.key, None) and getattr(prop, "is_athlete", False):
            remove(prop)
        elif prop.location != hosted.pitch:
            prop.location = hosted.pitch
    for key, typeclass in wanted.items():
        make_prop(hosted, typeclass, key)
    hosted.prop_ids = [prop.id for prop in of(hosted)]
