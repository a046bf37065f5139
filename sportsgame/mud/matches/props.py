"""What a match puts on its pitch: the ball, the scoreboard and the bots."""

from itertools import islice
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB
from evennia.utils.create import create_object

from sportsgame.settings import setting
from sportsgame.steps import Steps

from .. import CATEGORY, fitting, rollback
from ..live import HostedMatch

SCOREBOARD = "scoreboard"
_FIXED = "get:false();puppet:false();call:false()"


def tagged(tag: str) -> list[Any]:
    """The objects with one of our tags."""
    return list(
        ObjectDB.objects.filter(db_tags__db_key=tag, db_tags__db_category=CATEGORY).order_by("id")
    )


def label(match_id: int) -> str:
    """The tag on a match's props, and the key of its script."""
    return f"match-{match_id}"


def scripts_of(match_id: int) -> list[Any]:
    """A match's script, and any left over from another class."""
    return list(ScriptDB.objects.filter(db_key=label(match_id), db_desc=CATEGORY))


@rollback.atomic()
def make_prop(hosted: HostedMatch, typeclass: Any, key: str) -> Any:
    """An object on a match's pitch, which nobody can carry off; or None if it has no pitch."""
    if not hosted.pitch:
        return None
    tags = [("prop", CATEGORY), (label(hosted.id), CATEGORY)]
    prop = create_object(typeclass, key, hosted.pitch, tags=tags, locks=_FIXED)
    if prop.cmdset_storage:  # a Character's commands would be most of a bot's memory
        prop.cmdset.remove_default()
    for gear in prop.contents:  # a game may give each new character some
        gear.tags.add("gear", CATEGORY)
    fitting.introduce(prop)
    return prop


@rollback.atomic()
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


def scoreboard_on(pitch: Any, match_id: int) -> Any:
    """A match's scoreboard, if it is on a pitch."""
    boards = (each for each in pitch.contents if each.key == SCOREBOARD) if pitch else ()
    return next((each for each in boards if each.tags.has(label(match_id), CATEGORY)), None)


def stock(hosted: HostedMatch) -> Steps[None]:
    """Make the scoreboard, ball and bots on the pitch agree with the match, in that order.

    The scoreboard is there after the first step, since it is what hears poses.
    """
    match = hosted.underway()
    if match.result or not hosted.pitch:
        return
    equipment, athlete = hosted.script.equipment(), setting("ATHLETE_TYPECLASS")
    wanted = {SCOREBOARD: "sportsgame.mud.typeclasses.Scoreboard"}
    wanted.update(islice(equipment.items(), 1))
    for seat in match.status.seats.values():
        if seat.person is None:
            wanted.setdefault(seat.name, athlete)
    wanted.update(equipment)
    found, spare = of(hosted), []
    hosted.prop_ids = [prop.id for prop in found]
    for prop in found:
        if not wanted.pop(prop.key, None) and getattr(prop, "is_athlete", False):
            spare.append(prop)
        elif prop.location != hosted.pitch:
            prop.location = hosted.pitch
    for key, typeclass in wanted.items():
        if match.result or not hosted.pitch:
            return
        hosted.prop_ids.append(make_prop(hosted, typeclass, key).id)
        yield None
    yield from remove_each(spare)


def remove_each(things: list[Any]) -> Steps[None]:
    """Delete some props, one at a step."""
    for prop in things:
        if prop.pk:
            remove(prop)
            yield None
