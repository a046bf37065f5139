"""Weighing up a block or a foul: assists, dice, and what each face would do."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ..pitch import Square
from ..rosters import BLOCK, DODGE, GUARD, TACKLE
from ..state import Figure, State

#: The block die, from face 1 to face 6.
FACES = ("attacker down", "both down", "push", "push", "stumble", "defender down")


def assists(
    state: State, figure: Figure, foe: Figure, at: Square, foul: bool = False
) -> list[Figure]:
    """The team-mates who help a figure against a foe on the square `at`."""
    return [
        mate
        for mate in state.markers(foe.side, at)
        if mate is not figure
        and (
            (GUARD in mate.skills and not foul)
            or all(marker is foe for marker in state.markers(mate.side, mate.at))
        )
    ]


def foul_bonus(state: State, fouler: Figure, victim: Figure, origin: Square) -> int:
    """What assists add to the armour roll of a foul from `origin`."""
    helping = assists(state, fouler, victim, victim.at, foul=True)
    return len(helping) - len(assists(state, victim, fouler, origin, foul=True))


class Effect(NamedTuple):
    """What a face of the block die does to two particular figures."""

    attacker_falls: bool
    defender_falls: bool
    pushes: bool

    @property
    def worth(self) -> tuple[bool, bool, bool]:
        """How the attacker ranks it: staying up comes first."""
        return not self.attacker_falls, self.defender_falls, self.pushes


@cache
def _effects(attacker: tuple[str, ...], defender: tuple[str, ...]) -> dict[str, Effect]:
    slips_away = DODGE in defender and TACKLE not in attacker
    return {
        "attacker down": Effect(True, False, False),
        "both down": Effect(BLOCK not in attacker, BLOCK not in defender, False),
        "push": Effect(False, False, True),
        "stumble": Effect(False, not slips_away, True),
        "defender down": Effect(False, True, True),
    }


class Contest(NamedTuple):
    """A block, before its dice are rolled. Strengths include assists."""

    attack: int
    defence: int
    attacker_skills: tuple[str, ...]
    defender_skills: tuple[str, ...]

    @property
    def dice(self) -> int:
        """One between equals, three against less than half the strength, and otherwise two."""
        weaker, stronger = sorted((self.attack, self.defence))
        return 1 if weaker == stronger else 3 if stronger > 2 * weaker else 2

    @property
    def uphill(self) -> bool:
        """The defender is stronger, and picks the die."""
        return self.defence > self.attack

    def effect(self, face: str) -> Effect:
        """What a face would do."""
        return _effects(self.attacker_skills, self.defender_skills)[face]

    def best(self, faces: Iterable[str]) -> str:
        """The face that suits the side that picks."""
        ranked = sorted(faces, key=lambda face: (self.effect(face).worth, FACES.index(face)))
        return ranked[0 if self.uphill else -1]


def contest(state: State, attacker: Figure, defender: Figure, origin: Square) -> Contest:
    """The block that an attacker would throw from `origin`."""
    attack = attacker.st + len(assists(state, attacker, defender, defender.at))
    defence = defender.st + len(assists(state, defender, attacker, origin))
    return Contest(attack, defence, attacker.skills, defender.skills)


@cache
def block_odds(block: Contest, cornered: bool = False) -> tuple[Fraction, Fraction]:
    """The chances that only the defender falls and that the attacker does, by the `best` die.

    Args:
        cornered: A push puts the defender in the crowd, which is as good as a fall.
    """
    ranked = sorted(map(block.effect, FACES), key=lambda each: each.worth, reverse=block.uphill)
    wins = losses = 0
    for rank, effect in enumerate(ranked):
        ways = (rank + 1) ** block.dice - rank**block.dice  # this face, and none that beats it
        if effect.attacker_falls:
            losses += ways
        elif effect.defender_falls or (cornered and effect.pushes):
            wins += ways
    return Fraction(wins, 6**block.dice), Fraction(losses, 6**block.dice)
