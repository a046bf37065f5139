"""Taking people to a pitch and back. Whoever we move is a visitor until we have moved them back.

A pitch keeps an Attribute for each visitor: where they were, and what they have dropped.
"""

from collections.abc import Iterable
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.ansi import strip_ansi

from sportsgame.engine import Illegal, listing

from .. import CATEGORY, rollback
from ..delivery import output
from ..people import finding

VISITORS = f"{CATEGORY} visitors"

Visit = dict[str, Any]


def is_temporary(room: Any) -> bool:
    """The room was made for one match."""
    return bool(room and room.tags.has("temporary", CATEGORY))


def _visit(character: Any, pitch: Any) -> Visit | None:
    stored = pitch.attributes.get(str(character.id), category=VISITORS) if pitch else None
    return dict(stored) if stored else None


def _store(character: Any, pitch: Any, visit: Visit) -> None:
    pitch.attributes.add(str(character.id), visit, category=VISITORS)


def forget(character: Any, pitch: Any) -> None:
    """Someone is no longer a visitor to a pitch."""
    if _visit(character, pitch):
        pitch.attributes.remove(str(character.id), category=VISITORS)


def is_visiting(character: Any) -> bool:
    """They are on a pitch that we brought them to, or on one that nobody can walk out of."""
    return bool(_visit(character, character.location)) or is_temporary(character.location)


def _whereabouts(room: Any) -> Visit:
    """The wilderness contrib recycles its rooms, so a place there is its coordinates."""
    if wilderness := getattr(room, "wilderness", None):
        return {"wilderness": wilderness, "coordinates": room.coordinates}
    return {"room": None if is_temporary(room) else room}


@rollback.atomic()
def bring(character: Any, pitch: Any) -> None:
    """Move someone to a pitch, noting where from. The game's own hooks may forbid it."""
    here = character.location
    if here in (pitch, None):  # the logged out have nowhere to be taken back to
        return
    earlier = _visit(character, here)
    origin = {**(earlier or _whereabouts(here)), "dropped": []}
    if not character.move_to(pitch, move_type="teleport"):
        raise Illegal("You cannot leave for the pitch from here.")
    _store(character, pitch, origin)
    _hand_back(character, here, earlier)


@rollback.atomic()
def send_back(character: Any) -> None:
    """Return a visitor to where they were, or home if that is gone. Hooks may forbid this too."""
    pitch = character.location
    visit = _visit(character, pitch) or {}
    if not visit.get("wilderness"):
        character.move_to(_room(character, visit), use_destination=False, move_type="teleport")
    elif character.at_pre_move(None, move_type="teleport"):
        _place(character, visit)
        character.at_post_move(pitch, move_type="teleport")
    if character.location != pitch:
        _hand_back(character, pitch, visit)


def _room(character: Any, visit: Visit) -> Any:
    return visit.get("room") or character.home


def _place(character: Any, visit: Visit) -> None:
    """Put someone where they were, with no hook to stop it."""
    if wilderness := visit.get("wilderness"):
        wilderness.move_obj(character, tuple(visit["coordinates"]))
    else:
        character.location = _room(character, visit)


def note_dropped(thing: Any, owner: Any, pitch: Any) -> None:
    """Something has gone from someone's hands to a pitch, or to a prop on it."""
    if visit := _visit(owner, pitch):
        _store(owner, pitch, {**visit, "dropped": [*visit.get("dropped", ()), thing.id]})


def note_taken(thing: Any, pitch: Any) -> None:
    """Something has left a pitch, so whoever dropped it has no more claim to it."""
    for owner, visit in visitors(pitch):
        if thing.id in visit.get("dropped", ()):
            _store(
                owner, pitch, {**visit, "dropped": [i for i in visit["dropped"] if i != thing.id]}
            )


def at_departure(character: Any, pitch: Any) -> None:
    """Someone is leaving by any means. What they dropped cannot stay on a pitch that will go."""
    visit = _visit(character, pitch)
    forget(character, pitch)
    if is_temporary(pitch):
        _hand_back(character, pitch, visit)


def _hand_back(character: Any, pitch: Any, visit: Visit | None) -> None:
    dropped = filter(None, map(finding.fetch, dict.fromkeys((visit or {}).get("dropped", ()))))
    things = [thing for thing in dropped if _lies_on(thing, pitch)]
    for thing in things:
        if not thing.move_to(character, quiet=True, use_destination=False, move_type="get"):
            thing.location = character  # it was in their hands when they came
    if things:
        names = listing(strip_ansi(thing.get_display_name(character)) for thing in things)
        output.tell(character, f"You take {names} with you.")


def _lies_on(thing: Any, pitch: Any) -> bool:
    holder = thing.location
    return bool(holder and (holder == pitch or holder.tags.has("prop", CATEGORY)))


def visitors(pitch: Any) -> list[tuple[Any, Visit]]:
    """Those whom we have brought to a pitch, even if they have logged out since."""
    records = pitch.attributes.get(category=VISITORS, return_obj=True, return_list=True)
    found = [(finding.fetch(int(each.key)), dict(each.value)) for each in records if each]
    return [(character, visit) for character, visit in found if character]


def visited() -> list[Any]:
    """The pitches that have visitors."""
    return list(ObjectDB.objects.filter(db_attributes__db_category=VISITORS).distinct())


def dismiss(character: Any, pitch: Any) -> None:
    """Return a visitor now; or if they have logged out, see that they wake where they were."""
    if character.db_sessid and character.location == pitch:
        send_back(character)
    elif visit := _visit(character, pitch):
        _evict(character, pitch, visit)


def evacuate(pitch: Any) -> None:
    """Return every visitor from a pitch that is about to be deleted. No hook can stop that."""
    for character, visit in visitors(pitch):
        dismiss(character, pitch)
        _evict(character, pitch, visit)


def _evict(character: Any, pitch: Any, visit: Visit) -> None:
    stowed = character.location is None and character.db.prelogout_location == pitch
    forget(character, pitch)
    if stowed or character.location == pitch:  # or else the game has put them somewhere since
        _hand_back(character, pitch, visit)
        _place(character, visit)
        character.db.prelogout_location = character.location
    if stowed:
        character.location = None


def adopt(pitch: Any, people: Iterable[int]) -> None:
    """Take over the origins that format 1 kept on characters, for a temporary pitch's people."""
    for character in filter(None, map(finding.fetch, people)):
        origin = character.attributes.get("origin", category=CATEGORY)
        there = pitch in (character.location, character.db.prelogout_location)
        if origin and there and not _visit(character, pitch):
            _store(character, pitch, {"room": origin})
