"""The skills, and the four teams."""

from typing import Final, NamedTuple

BLOCK: Final = "Block"
CARRY: Final = "Carry Team-Mate"
CATCH: Final = "Catch"
DODGE: Final = "Dodge"
GUARD: Final = "Guard"
HARD_HEAD: Final = "Hard Head"
HEAVY_HITTER: Final = "Heavy Hitter"
PASS: Final = "Pass"
RIDE: Final = "Ride"
SMALL: Final = "Small"
SURE_HANDS: Final = "Sure Hands"
TACKLE: Final = "Tackle"

SKILLS = {
    BLOCK: "stays up on both down",
    CARRY: "can carry a rider",
    CATCH: "re-rolls a catch or an interception",
    DODGE: "re-rolls one dodge a turn, and treats a stumble as a push",
    GUARD: "assists blocks even when marked",
    HARD_HEAD: "is only stunned on an injury of 8",
    HEAVY_HITTER: "adds 1 to armour or injury after a block",
    PASS: "re-rolls a pass",
    RIDE: "can ride a carrier",
    SMALL: "ignores markers where he dodges to, but passes worse and is hurt more easily",
    SURE_HANDS: "re-rolls a pick-up",
    TACKLE: "cancels Dodge",
}


class Role(NamedTuple):
    """A kind of player: movement, strength, agility, armour and skills."""

    ma: int
    st: int
    ag: int
    av: int
    skills: tuple[str, ...] = ()


# A carrier's and a rider's movement total 11 or less, or a pair could score in one turn.
ROLES = {
    "Ox": Role(5, 4, 2, 9, (CARRY, HARD_HEAD)),
    "Urchin": Role(6, 2, 3, 6, (RIDE, SMALL, DODGE, SURE_HANDS)),
    "Slinger": Role(5, 3, 4, 7, (PASS,)),
    "Wrangler": Role(6, 3, 3, 8, (BLOCK, TACKLE)),
    "Herder": Role(6, 3, 3, 7),
    "Stag": Role(7, 4, 2, 7, (CARRY,)),
    "Finch": Role(4, 1, 4, 5, (RIDE, SMALL, DODGE, CATCH)),
    "Archer": Role(6, 2, 4, 7, (PASS, SURE_HANDS)),
    "Swift": Role(8, 2, 4, 6, (CATCH, DODGE)),
    "Piper": Role(7, 3, 3, 7),
    "Golem": Role(4, 5, 1, 10, (CARRY, HEAVY_HITTER)),
    "Mole": Role(6, 2, 3, 7, (RIDE, SMALL, SURE_HANDS)),
    "Foreman": Role(5, 3, 3, 9, (BLOCK,)),
    "Mason": Role(4, 3, 2, 9, (GUARD, HARD_HEAD)),
    "Digger": Role(5, 3, 2, 8, (TACKLE,)),
    "Bear": Role(5, 4, 2, 8, (CARRY, BLOCK)),
    "Acrobat": Role(6, 2, 4, 6, (RIDE, SMALL, DODGE)),
    "Elephant": Role(2, 6, 1, 10, (CARRY, GUARD)),
    "Juggler": Role(6, 2, 3, 7, (CATCH, PASS, SURE_HANDS)),
    "Clown": Role(5, 3, 3, 7, (DODGE,)),
}


class Roster(NamedTuple):
    """A team. Its `shirts` are its roles in number order; sevens takes the first nine."""

    style: str
    rerolls: int
    shirts: list[str]


def _roster(style: str, rerolls: int, first: str, rest: str) -> Roster:
    shirts = first.split()
    return Roster(style, rerolls, shirts + [rest] * (16 - len(shirts)))


ROSTERS = {
    "drovers": _roster(
        "all-rounders",
        3,
        "Ox Urchin Slinger Wrangler Wrangler Herder Herder Herder Herder Ox Urchin Wrangler",
        "Herder",
    ),
    "skylarks": _roster(
        "fast, frail passers",
        3,
        "Stag Finch Archer Swift Piper Piper Piper Piper Swift Stag Finch Archer",
        "Piper",
    ),
    "quarrymen": _roster(
        "slow, armoured hitters",
        2,
        "Golem Mole Foreman Foreman Mason Digger Digger Digger Mole Golem Mason Foreman",
        "Digger",
    ),
    "tumblers": _roster(
        "a circus of pairs and dodgers",
        2,
        "Bear Acrobat Elephant Acrobat Juggler Clown Clown Clown Clown Bear Acrobat Juggler",
        "Clown",
    ),
}
