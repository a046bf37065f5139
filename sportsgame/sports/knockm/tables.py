"""The swing and cheat tables. The rules and the odds both read them, so they cannot disagree."""

from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias

from .dice import EMBARRASSING, FAILURE, Version, Victory, victory

Cheat: TypeAlias = Literal["line", "head"]
Place: TypeAlias = Literal["in", "sidelined", "eliminated"]
#: Which column of the swing table is read: "gentle" is a headshot with `solid_headshot=sidelines`.
Shot: TypeAlias = Literal["ordinary", "headshot", "gentle"]
Flight: TypeAlias = Literal["hit", "draw", "block", "miss"]
Verdict: TypeAlias = Literal[
    "fell", "tagged", "exposed", "blind", "distracted", "unseen", "dropped", "late", "stopped",
    "flagrant",
]  # fmt: skip

#: What each cheat adds to the Beater roll.
CHEAT_DICE: Final[dict[Cheat, int]] = {"line": 5, "head": -4}
#: What a drawn headshot adds to its target's next swing or dodge.
RATTLED: Final = -4

_SEVERITY: Final[dict[Place, int]] = {"in": 0, "sidelined": 1, "eliminated": 2}


class Fate(NamedTuple):
    """What a line of a table does to one player. An injury is -1 to all their rolls."""

    place: Place = "in"
    damage: int = 0
    injury: bool = False


UNHARMED: Final = Fate()
SIDELINED: Final = Fate("sidelined")
DISQUALIFIED: Final = Fate("eliminated")
KNOCKED_OFF: Final = Fate("eliminated", damage=4)

_HITS: Final[dict[Shot, dict[Victory, Fate]]] = {
    "ordinary": {
        "Marginal": SIDELINED,
        "Solid": Fate("sidelined", damage=1, injury=True),
        "Crushing": KNOCKED_OFF,
    },
    "headshot": {
        "Marginal": Fate("eliminated", damage=2),
        "Solid": Fate("eliminated", damage=3),
        "Crushing": KNOCKED_OFF,
    },
}
_HITS["gentle"] = {**_HITS["headshot"], "Solid": Fate("sidelined", damage=3, injury=True)}


def worst(*fates: Fate) -> Fate:
    """Where several lines apply to one player, only the worst does."""
    return max(fates, key=lambda fate: (_SEVERITY[fate.place], fate.damage))


class Swing(NamedTuple):
    """How a swing comes out. `victory` is the beater's after a hit, the target's after a block."""

    flight: Flight
    victory: Victory | None
    beater: Fate
    target: Fate
    #: Whose team earns a return.
    returns: Literal["beater", "target"] | None


def _own_failure(result: int, failure: Fate) -> Fate:
    return KNOCKED_OFF if result == EMBARRASSING else failure if result == FAILURE else UNHARMED


@cache
def swing(beater: int, target: int, shot: Shot, version: Version) -> Swing:
    """Read the result of Beater against that of Broomflying."""
    ordinary = shot == "ordinary"
    ours = _own_failure(beater, SIDELINED)
    theirs = _own_failure(target, SIDELINED if ordinary else Fate("eliminated", damage=2))
    if won := victory(beater, target, version):
        return Swing("hit", won, ours, worst(theirs, _HITS[shot][won]), "beater")
    if lost := victory(target, beater, version):
        return Swing("block", lost, ours, theirs, "target")
    if beater > FAILURE:
        return Swing("draw", None, ours, theirs, "target" if ordinary else None)
    return Swing("miss", None, ours, theirs, None)


class Judgement(NamedTuple):
    """What comes of a cheat.

    Attributes:
        swings: The swing is made: with the cheat, unless the verdict is "dropped".
        cheater: What befalls the cheater, after any swing.
    """

    verdict: Verdict
    swings: bool
    cheater: Fate = UNHARMED

    @property
    def unseen(self) -> bool:
        """The cheat works, and the referee knows nothing of it."""
        return self.verdict in ("blind", "distracted", "unseen")


_CAUGHT: Final[dict[Victory, Judgement]] = {
    "Marginal": Judgement("late", swings=True, cheater=SIDELINED),
    "Solid": Judgement("stopped", swings=False, cheater=SIDELINED),
    "Crushing": Judgement("flagrant", swings=True, cheater=DISQUALIFIED),
}


@cache
def cheat(awareness: int, stealth: int, version: Version) -> Judgement:
    """Read the referee's result against the cheater's. The first line that fits applies."""
    caught = victory(awareness, stealth, version)
    if stealth == EMBARRASSING:
        return Judgement("fell", swings=False, cheater=KNOCKED_OFF)
    if stealth == FAILURE and caught == "Crushing":
        return Judgement("exposed", swings=False, cheater=DISQUALIFIED)
    if stealth == FAILURE:
        return Judgement("tagged", swings=False, cheater=SIDELINED)
    if awareness <= FAILURE:
        return Judgement("blind" if awareness == EMBARRASSING else "distracted", swings=True)
    if caught:
        return _CAUGHT[caught]
    return Judgement("unseen" if stealth > awareness else "dropped", swings=True)
