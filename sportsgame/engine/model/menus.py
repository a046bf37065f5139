"""What a player can tap. A tap types a command, so it takes the same path as any other move."""

from typing import Any, Final

from msgspec import Struct, structs

from .moves import Offer
from .scene import Target

#: The pick of the menu of free moves, such as standing orders.
ORDERS: Final = "orders"


class Button(Struct, frozen=True, omit_defaults=True):
    """A labelled choice. It has a `command`, or a `pick`, or else says `why_not`.

    Attributes:
        command: What it types.
        pick: The menu that it opens. That menu's targets are then all that the pitch offers.
        why_not: It cannot be used now, for this reason.
        note: The roll, in a few words. It and the next four are as an `Offer` has them.
        cheat: It is against the rules, and is marked so.
        ends: It ends the turn or the set-up, so it has a place of its own. A menu has one at most.
    """

    label: str
    command: str = ""
    pick: str = ""
    why_not: str = ""
    note: str = ""
    chance: float | None = None
    detail: str = ""
    risk: float = 0.0
    risk_of: str = ""
    cheat: bool = False
    ends: bool = False

    @classmethod
    def of(cls, offer: Offer, label: str = "", **changes: Any) -> "Button":
        """The button for a complete offer. With no `label`, it reads as its command does."""
        words = offer.command.removesuffix("!")
        made = cls(
            label or words[:1].upper() + words[1:],
            offer.command,
            note=offer.note,
            chance=None if offer.chance is None else float(offer.chance),
            detail=offer.detail,
            risk=float(offer.risk or 0),
            risk_of=offer.risk_of if offer.risk else "",
        )
        return structs.replace(made, **changes)

    def at(self, x: float, y: float, w: float, h: float) -> Target:
        """The same move, as a rectangle of the scene."""
        terms = ("note", "detail", "risk", "risk_of", "cheat")
        chance = 1.0 if self.chance is None else self.chance
        return Target(
            x, y, w, h, self.command, self.label, chance, **{t: getattr(self, t) for t in terms}
        )


class Menu(Struct, frozen=True):
    """The choices of one moment.

    Attributes:
        title: What is being chosen, in a sentence that fits two short lines.
        targets: A tap on one shows its path and its chance, and a second makes the move. Where
            several have the same rectangle, the player chooses between their labels. Later ones
            cover earlier ones.
    """

    title: str = ""
    buttons: list[Button] = []
    targets: list[Target] = []
