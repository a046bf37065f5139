"""The browser's form for a Navi. It types the switches of `+navi`."""

from collections.abc import Iterable, Sequence
from typing import Any

from sportsgame.engine import Field
from sportsgame.engine.model.forms import Form, stat_fields
from sportsgame.sports.footbomb import SPORT
from sportsgame.sports.footbomb.chips import Chip
from sportsgame.sports.footbomb.navis import NEW_POWERS, ORDERS, PACK_SIZE, POWERS, PROGRAMS

from ... import counterparts
from ...people import stats
from . import locker

_NAVIS = {"1": "First", "2": "Second, for playing both seats"}
#: A game may have thousands of chips. The form lists this many, besides the Navi's own.
MOST_CHIPS = 400


def _in_brief(chips: Iterable[Chip]) -> dict[str, str]:
    facts = {chip.name: filter(None, (chip.category, chip.range, chip.damage)) for chip in chips}
    return {name: f"{name}: {', '.join(words)}" for name, words in facts.items()}


def navi_form(character: Any, values: Sequence[str]) -> Form:
    """One of someone's Navis: the first, unless `values` asks for the second."""
    which = "2" if "2" in values else "1"
    sport, catalogue = counterparts.in_use(SPORT), locker.catalogue()
    navi = locker.navi_of(character, sport, int(which) - 1, catalogue)
    kit, persona = navi.kit, navi.persona
    chips = _in_brief((*kit.folder, *kit.pack, *catalogue.search("")[:MOST_CHIPS]))
    powers = {name: f"{name}: {does}" for name, does in (POWERS | PROGRAMS).items()}

    def words(label: str, switch: str, value: str, if_empty: str = "none") -> Field:
        command = f"+navi/{switch} {which}"
        return Field(label, "text", value, command=command, if_changed=True, if_empty=if_empty)

    def several(label: str, chosen: Iterable[str], choices: dict[str, str], help: str) -> Field:
        return Field(
            label,
            "several",
            ", ".join(chosen),
            choices,
            help=help,
            command=f"+navi/{label.lower()} {which}",
            if_changed=True,
            if_empty="none",
            group=label,
        )

    def order(reaction: str, choices: Sequence[str]) -> Field:
        return Field(
            reaction.capitalize(),
            "choice",
            kit.orders.get(reaction, choices[0]),
            {each: each for each in choices},
            command=f"+navi/order {which} {reaction}",
            if_changed=True,
            group="Standing orders",
        )

    numbers = stat_fields(
        sport.sheet_rules.stats, navi.stats, f"+navi/set {which}", "Stats and skills"
    )
    fields = [
        Field("Navi", "choice", which, _NAVIS, types="", reopens=True),
        words("Name", "name", persona.name),
        words("Looks", "desc", persona.description),
        words("Element", "element", kit.element, if_empty=""),
        *(numbers if which == "2" or stats.own_sheets() else ()),
        several("Powers", kit.powers, powers, f"Choose {NEW_POWERS}"),
        several("Folder", (chip.name for chip in kit.folder), chips, f"It holds {navi.slots}"),
        several("Pack", (chip.name for chip in kit.pack), chips, f"Up to {PACK_SIZE} spares"),
        *(order(reaction, choices) for reaction, choices in ORDERS.items()),
    ]
    return Form("Your Navi", "", fields, about=sport.sheet_rules.advice.partition(" +navi")[0])
