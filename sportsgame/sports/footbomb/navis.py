"""A Navi's sheet: its stats and skills, and the kit that travels in the sheet's extras."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import msgspec
from msgspec import Struct

from sportsgame.engine import Illegal, Sheet, SheetRules, Stat, choose_word

from .chips import SKILLS, Chip, stock

STATS = ("mind", "body", "soul")
NEW_STATS = (3, 2, 1)
NEW_SKILLS = (3, 2, 2, 1, 1, 0, 0, 0, 0)
NEW_POWERS = 3
PACK_SIZE = 20

POWERS = {
    "Refresh": "Re-arm a used chip, once for each chip. Instant; costs 1 Info.",
    "Reconfig": "Swap unused chips with your pack or your team-mate. Instant; costs 1 Info.",
    "Warp": "Move one band. Instant; costs 1 Speed.",
    "Shift": "Affinity may roll for a dash.",
}
PROGRAMS = {
    "Custom+3": "Three more slots in the folder, on top of the three that everyone gets.",
    "HP+4": "Four more HP.",
    "RocketFist": "Impact chips may shoot, two bands, with their damage as power.",
    "WaveRider": "Wave chips may tackle: close one band, and tackle one target.",
}
#: The powers that are used, and the skill that each use lowers.
COSTS = {"Refresh": "info", "Reconfig": "info", "Warp": "speed"}

#: Each reaction's standing orders. The first is the default.
ORDERS = {
    "intercept": ("best", "info", "speed", "never", "ask"),
    "catch": ("best", "info", "speed", "never", "ask"),
    "resist": ("best", "coding", "stamina", "ask"),
    "parry": ("never", "strength", "chip", "ask"),
    "tackled": ("pay", "yield", "ask"),
    "scramble": ("best", *SKILLS),
}


class Kit(Struct, frozen=True):
    """All of a Navi but its numbers. Chips are whole copies, so no later import changes them.

    Attributes:
        powers: Its powers and its programs.
        orders: The standing orders that it starts a match with.
    """

    element: str
    powers: tuple[str, ...] = ()
    folder: tuple[Chip, ...] = ()
    pack: tuple[Chip, ...] = ()
    orders: dict[str, str] = {}


class Persona(Struct, frozen=True, omit_defaults=True):
    """A Navi's name and looks, in its player's own words. Either may be empty."""

    name: str = ""
    description: str = ""

    @classmethod
    def of(cls, sheet: Sheet) -> "Persona":
        """The persona on a sheet."""
        return msgspec.convert(sheet.extras.get("persona", {}), cls)


class Navi(Struct, frozen=True):
    """A whole sheet."""

    stats: dict[str, int]
    kit: Kit
    persona: Persona = Persona()

    @classmethod
    def of(cls, sheet: Sheet) -> "Navi":
        """The Navi on a sheet. What the sheet leaves out is the first starter's."""
        usual = starter(0)
        kit = msgspec.convert(sheet.extras, Kit) if sheet.extras else usual.kit
        return cls(usual.stats | sheet.stats, kit, Persona.of(sheet))

    def sheet(self) -> Sheet:
        """The Navi as a match keeps it."""
        extras = msgspec.json.decode(msgspec.json.encode(self.kit))
        if persona := msgspec.to_builtins(self.persona):
            extras["persona"] = persona
        return Sheet(dict(self.stats), extras)

    @property
    def hp(self) -> int:
        """What it adds to the goalie's pool."""
        return self.stats["body"] + self.stats["stamina"] + 5 + 4 * self.kit.powers.count("HP+4")

    @property
    def slots(self) -> int:
        """The size of its folder, with the Custom+3 that everyone gets."""
        return self.stats["info"] + 5 + 3 * (1 + self.kit.powers.count("Custom+3"))


_STARTERS = msgspec.toml.decode(files(__package__).joinpath("starters.toml").read_bytes())


def starter(index: int) -> Navi:
    """A ready-made Navi: a striker for a team's first seat, and a sweeper for its second."""
    table = _STARTERS["sweeper" if index % 2 else "striker"]
    folder, pack = (tuple(stock()[name] for name in table[part]) for part in ("folder", "pack"))
    kit = Kit(table["element"], tuple(table["powers"]), folder, pack)
    return Navi(table["stats"] | dict.fromkeys(SKILLS, 0) | table["skills"], kit)


class Sheets(SheetRules):
    """Players may give themselves what a new Navi has."""

    advice = (
        "Your own Navi has stats of 3, 2 and 1, and skills of 3, 2, 2, 1 and 1, placed as you "
        "like. +navi shows its powers and chips."
    )

    def __init__(self) -> None:
        usual = starter(0).stats
        stats = {name: Stat(usual[name], 1, 4) for name in STATS}
        super().__init__(stats | {name: Stat(usual[name], 0, 5) for name in SKILLS})

    def default(self) -> Sheet:
        return starter(0).sheet()

    def check_own(self, stats: Mapping[str, int]) -> None:
        for what, names, most in (("stats", STATS, NEW_STATS), ("skills", SKILLS, NEW_SKILLS)):
            values = sorted((stats[name] for name in names), reverse=True)
            if any(value > limit for value, limit in zip(values, most, strict=True)):
                raise Illegal(
                    f"That makes {what} of {_spread(values)}, and a new Navi has {_spread(most)}.",
                    "Lower another in the same command.",
                )


def _spread(values: Sequence[int]) -> str:
    return ", ".join(str(value) for value in values if value)


def read_order(text: str) -> tuple[str, str]:
    """A reaction and its standing order, from words such as "tackled ask"."""
    first, _, rest = text.replace("=", " ").strip().partition(" ")
    reaction = choose_word(first, ORDERS, "reaction")
    wanted = rest.strip().lower().removesuffix(" me")
    return reaction, choose_word(wanted, ORDERS[reaction], f"order for {reaction}")
