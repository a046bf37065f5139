"""Mending records from format 2, which took every description for a disguise."""

from django.db import transaction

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
    part.disguised = not (character and names.was_everyday(part.name, character))
    part.described = part.disguised or not names.gives_away(part.name, names.own(character))
    part.save(update_fields=["disguised", "described"])
    if not part.disguised:
        Carried.objects.all().delete()  # their ratings had this part under another id
    if part.described:
        with live.changing_gathering(part.match) as gathering:
            gathering.aliases[part.name] = part.person
            gathering.masks += [part.name] if part.disguised else []
