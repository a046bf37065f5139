"""Rolls: which skills serve, how many dice they get, and what counts as a hit."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from sportsgame.engine import Distribution, SeatId, chance, pool_total

from . import events as ev
from .chips import SKILLS, Effect
from .state import Play, navi, skill_now

SHOOTING = ("sense", "charm")
CATCHING = ("info", "speed")
TACKLING = ("strength", "bravery")
RESISTING = ("coding", "stamina")
HIT_ON = {"easy": 4, "normal": 5, "hard": 6}
MOST_DICE = 30

#: What Piercing and Accurate do to those who face them.
PIERCING = Effect("upshift", skills=("stamina",))
ACCURATE = Effect("upshift", skills=("speed",))


class Roll(NamedTuple):
    """A roll that could be made: so many d6, each a hit from `hit_on` up."""

    skill: str
    dice: int
    hit_on: int

    @property
    def odds(self) -> Distribution:
        """Its hits."""
        return _hits(self.dice, self.hit_on)

    @property
    def mean(self) -> float:
        """The hits to expect."""
        return self.dice * (7 - self.hit_on) / 6

    def at_least(self, hits: int) -> Fraction:
        """The chance of so many hits or more."""
        return _at_least(self.dice, self.hit_on, hits)


@cache
def _hits(dice: int, hit_on: int) -> Distribution:
    return pool_total(dice, [int(face >= hit_on) for face in range(1, 7)])


@lru_cache(maxsize=4096)
def _at_least(dice: int, hit_on: int, hits: int) -> Fraction:
    return chance(_hits(dice, hit_on), lambda rolled: rolled >= hits)


def auras(play: Play, seat: SeatId, band: int) -> list[Effect]:
    """What the summons in a band do to a seat: its own team's help, and the other's hinder."""
    return [
        marker.effect
        for marker in play.state.markers
        if marker.band == band and marker.effect and marker.owner
        if marker.effect.hostile != (play.side[marker.owner] == play.side[seat])
    ]


def prepare(
    play: Play,
    seat: SeatId,
    skills: Iterable[str],
    extra: Sequence[Effect] = (),
    band: int | None = None,
) -> tuple[Roll, ...]:
    """A seat's roll in each of some skills, with its boosts, its band's summons and `extra`."""
    player, stats = play.state.players[seat], navi(play, seat).stats
    effects = [*player.boosts, *auras(play, seat, player.band if band is None else band), *extra]
    rolls = []
    for skill in skills:
        dice = stats[SKILLS[skill]] + skill_now(play, seat, skill)
        hit_on = HIT_ON[play.options.difficulty]
        for effect in effects:
            if effect.touches(skill):
                dice += effect.amount * (effect.kind == "dice")
                hit_on += (effect.kind == "upshift") - (effect.kind == "downshift")
        hit_on = max(HIT_ON["easy"], min(hit_on, HIT_ON["hard"]))
        rolls.append(Roll(skill, min(dice, MOST_DICE), hit_on))
    return tuple(rolls)


@lru_cache(maxsize=4096)
def best(rolls: tuple[Roll, ...], need: int = 0) -> Roll:
    """The roll most likely to make the hits needed, and then the one with most to expect."""
    return max(rolls, key=lambda roll: (roll.at_least(need), roll.mean))


def named(skills: tuple[str, ...], choice: str) -> tuple[str, ...]:
    """The skill that a player has named, if it is one of these, or else them all."""
    return (choice,) if choice in skills else skills


def cast(play: Play, seat: SeatId, roll: Roll) -> tuple[list[int], int]:
    """Roll, spending the boosts that went into it, and give the faces and the hits."""
    player = play.state.players[seat]
    player.boosts = [boost for boost in player.boosts if not boost.touches(roll.skill)]
    faces = play.dice.roll(roll.dice, 6)
    return faces, sum(face >= roll.hit_on for face in faces)


def throw(play: Play, seat: SeatId, roll: Roll, to: str) -> int:
    """`cast`, for all to see, in order `to` do something."""
    faces, hits = cast(play, seat, roll)
    shifted = roll.hit_on != HIT_ON[play.options.difficulty]
    play.emit(ev.Rolled(seat, roll.skill, to, faces, hits, roll.hit_on * shifted))
    return hits


def extra_damage(play: Play, seat: SeatId, band: int, extra: Sequence[Effect] = ()) -> int:
    """What boosts and summons add to a seat's next shot or tackle from a band."""
    effects = (*play.state.players[seat].boosts, *auras(play, seat, band), *extra)
    return sum(effect.amount for effect in effects if effect.kind == "damage")


def spend_damage(play: Play, seat: SeatId) -> None:
    """The turn's one attack is made, and takes the boosts to damage with it."""
    player = play.state.players[seat]
    player.boosts = [boost for boost in player.boosts if boost.kind != "damage"]
    play.state.attacked = True
