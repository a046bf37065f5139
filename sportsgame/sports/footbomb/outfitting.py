"""Between matches: a game's catalogue of chips, and the choices that make a player's Navi."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from sportsgame.engine import (
    Illegal,
    Malformed,
    choose,
    choose_word,
    listing,
    name_key,
    quoted,
    search_key,
    tidy,
    tidy_name,
)

from .chips import Chip, stock
from .navis import NEW_POWERS, PACK_SIZE, POWERS, PROGRAMS, Kit, Navi

MAX_ELEMENT = 20
MAX_DESCRIPTION = 200


class Catalogue:
    """The chips that a game has: those that come with the sport, and over them its own."""

    def __init__(self, imported: Iterable[Chip] = ()) -> None:
        self.chips = {chip.name.casefold(): chip for chip in (*stock().values(), *imported)}

    def named(self, text: str) -> Chip | None:
        """The chip with just this name or alias."""
        wanted = name_key(text)
        also = (c for c in self.chips.values() if wanted in map(name_key, (c.name, *c.aliases)))
        return self.chips.get(wanted) or next(also, None)

    def find(self, text: str) -> Chip:
        """The chip that a name, an alias or the start of one name means."""
        if chip := self.named(text):
            return chip
        start = search_key(text)
        alike = {c.name: c for c in self.chips.values() if search_key(c.name).startswith(start)}
        if not alike:
            raise Malformed(f"There is no chip called {quoted(text)}.", "+chips <words> searches.")
        return choose(text, alike, "chip")

    def find_all(self, text: str) -> tuple[Chip, ...]:
        """The chips in a list, parted by commas or else by spaces."""
        words = text.split(",") if "," in text or self.named(text) else text.split()
        return tuple(self.find(word) for word in words if word.strip())

    def search(self, text: str) -> list[Chip]:
        """The chips that have every word: first by name, category, range or tag, then by text."""
        words = search_key(text).split()
        by_label, by_text = [], []
        for _, chip in sorted(self.chips.items()):
            facts = (chip.name, *chip.aliases, chip.category, chip.range, *chip.tags)
            labels = search_key(" ".join((*facts, chip.effect.kind if chip.effect else "")))
            if all(word in labels for word in words):
                by_label.append(chip)
            elif all(word in labels or word in search_key(chip.text) for word in words):
                by_text.append(chip)
        return by_label + by_text


class Choices(Struct, frozen=True):
    """A kit as a player keeps it. Chips go by name, so that they follow the game's catalogue."""

    element: str
    powers: tuple[str, ...]
    folder: tuple[str, ...]
    pack: tuple[str, ...]
    orders: dict[str, str]

    @classmethod
    def of(cls, kit: Kit) -> "Choices":
        """The choices that make a kit."""
        folder, pack = (tuple(chip.name for chip in chips) for chips in (kit.folder, kit.pack))
        return cls(kit.element, kit.powers, folder, pack, kit.orders)

    def kit(self, catalogue: Catalogue) -> Kit:
        """The kit, with each chip as the catalogue has it now."""
        folder, pack = (
            tuple(filter(None, map(catalogue.named, names))) for names in (self.folder, self.pack)
        )
        return Kit(self.element, self.powers, folder, pack, self.orders)


def _refitted(navi: Navi, **changes: object) -> Navi:
    return structs.replace(navi, kit=structs.replace(navi.kit, **changes))


def with_name(navi: Navi, text: str) -> Navi:
    """A Navi with another name, or with "none"."""
    name = tidy_name(text, "A Navi's name")
    if not name:
        raise Malformed("Give it a name, or type none.", "For example: +navi/name Glyph.EXE")
    return _restyled(navi, name=name)


def with_description(navi: Navi, text: str) -> Navi:
    """A Navi with another description, or with "none"."""
    description = tidy(text, "A Navi's description", MAX_DESCRIPTION)
    if not description:
        hint = "For example: +navi/desc A knight of stained glass."
        raise Malformed("Describe it, or type none.", hint)
    return _restyled(navi, description=description)


def _restyled(navi: Navi, **words: str) -> Navi:
    changes = {part: "" if text.lower() == "none" else text for part, text in words.items()}
    return structs.replace(navi, persona=structs.replace(navi.persona, **changes))


def with_element(navi: Navi, text: str) -> Navi:
    """A Navi with another element, which may be anything."""
    element = tidy(text, "An element", MAX_ELEMENT)
    if not element:
        raise Malformed("Name an element.", "It can be anything, such as Fire or Glass.")
    return _refitted(navi, element=element[0].upper() + element[1:])


def with_powers(navi: Navi, text: str, limited: bool = True) -> Navi:
    """A Navi with just the powers and programs listed; if `limited`, as many as a new one has."""
    words = [] if text.lower() == "none" else text.replace(",", " ").split()
    powers = tuple(choose_word(word, [*POWERS, *PROGRAMS], "power or program") for word in words)
    if twice := _repeated(powers):
        raise Illegal(f"{twice} is there twice.", "A Navi has each only once.")
    if limited and len(powers) > NEW_POWERS:
        cause = f"That is {len(powers)} powers and programs, and a new Navi has {NEW_POWERS}."
        raise Illegal(cause)
    return _refitted(navi, powers=powers)


def with_order(navi: Navi, reaction: str, order: str) -> Navi:
    """A Navi that starts its matches with a standing order."""
    return _refitted(navi, orders={**navi.kit.orders, reaction: order})


def _repeated(names: Sequence[str]) -> str | None:
    return next((name for name in names if names.count(name) > 1), None)


def _without(chips: Iterable[Chip], gone: Sequence[Chip]) -> tuple[Chip, ...]:
    return tuple(chip for chip in chips if chip not in gone)


def _check_room(chips: Sequence[Chip], where: str, room: int, hint: str | None = None) -> None:
    if len(chips) > room:
        raise Illegal(f"That makes {len(chips)} chips, and the {where} holds {room}.", hint)
    if twice := _repeated([chip.name for chip in chips]):
        raise Illegal(f"{twice} would be in the {where} twice, and its chips must all differ.")


def with_folder(navi: Navi, chips: Sequence[Chip]) -> Navi:
    """A Navi with just these chips in its folder. Any that were in its pack leave that."""
    hint = "+navi/remove makes room, and more Info makes it bigger."
    _check_room(chips, "folder", navi.slots, hint)
    return _refitted(navi, folder=tuple(chips), pack=_without(navi.kit.pack, chips))


def with_pack(navi: Navi, chips: Sequence[Chip]) -> Navi:
    """A Navi with just these chips in its pack. Any that were in its folder leave that."""
    _check_room(chips, "pack", PACK_SIZE)
    return _refitted(navi, folder=_without(navi.kit.folder, chips), pack=tuple(chips))


def without_chips(navi: Navi, chips: Sequence[Chip]) -> Navi:
    """A Navi with some chips gone from its folder or its pack."""
    kit = navi.kit
    if absent := [chip.name for chip in _without(chips, kit.folder + kit.pack)]:
        raise Illegal(f"Neither the folder nor the pack has {listing(absent, 'or')}.")
    return _refitted(navi, folder=_without(kit.folder, chips), pack=_without(kit.pack, chips))
