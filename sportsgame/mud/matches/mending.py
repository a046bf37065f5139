"""Mending records from format 2, which took every description for a disguise."""

from django.db import transaction

from sportsgame.engine.match.lobby import unnumbered
from sportsgame.steps import Steps
from sportsgame.store.models import Appearance, Carried

from .. import live
from ..people import finding, names


def tell_descriptions_from_masks() -> Steps[None]:
    """Give back each part that was played in no mask. Until then, it stays hidden."""
    unexamined = Appearance.objects.filter(described=None)
    for number in list(unexamined.values_list("id", flat=True)):
        if part := unexamined.select_related("match").filter(id=number).first():
            _examine(part)
        yield None


@transaction.atomic
def _examine(part: Appearance) -> None:
    character = finding.fetch(part.person)
    was_hidden, part.described = part.disguised, False
    # Format 2 took a description for a real name if the key was one of its words.
    if was_hidden or hasattr(character, "sdesc"):
        part.disguised = not (character and names.was_everyday(part.name, character))
        part.described = part.disguised or not names.is_own(unnumbered(part.name), character)
    part.save(update_fields=["disguised", "described"])
    if part.disguised != was_hidden:
        Carried.objects.all().delete()  # their ratings had this part under another id
    if part.described:
        with live.changing_gathering(part.match) as gathering:
            gathering.incognito = sorted({*gathering.incognito, part.person})
            gathering.aliases[part.name] = part.person
            gathering.masks += [part.name] if part.disguised else []
