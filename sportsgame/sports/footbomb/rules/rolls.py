"""Rolls: which skills serve, how many dice they get, and what counts as a hit."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from sportsgame.engine import Distribution, Roll, Roller, SeatId, chance

from .. import events as ev
from ..chips import SKILLS, Effect
from ..dice import Pool
from ..state import Play, navi, skill_now

SHOOTING = ("sense", "charm")
CATCHING = ("info", "speed")
TACKLING = ("strength", "bravery")
RESISTING = ("coding", "stamina")
HIT_ON = {"easy": 4, "normal": 5, "hard": 6}
MOST_DICE = 30
_SHIFTS = {"upshift": 1, "downshift": -1}

#: What Piercing and Accurate do to those who face them.
PIERCING = Effect("upshift", skills=("stamina",))
ACCURATE = Effect("upshift", skills=("speed",))


class Attempt(NamedTuple):
    """A roll that could be made. It holds its roller, so that cached odds serve no other."""

    skill: str
    pool: Pool
    roller: Roller[Pool]

    @property
    def odds(self) -> Distribution:
        """The chance of each number of hits."""
        return self.roller.known_odds(self.pool)

    @lru_cache(maxsize=1024)  # noqa: B019 - a small value, and the cache is bounded
    def mean(self) -> float:
        """The hits to expect."""
        return float(sum(hits * share for hits, share in self.odds.items()))

    @lru_cache(maxsize=4096)  # noqa: B019
    def at_least(self, hits: int) -> Fraction:
        """The chance of so many hits or more."""
        return chance(self.odds, lambda rolled: rolled >= hits)


def auras(play: Play, seat: SeatId, band: int) -> list[Effect]:
    """What the summons in a band do to a seat: its own team's help, and the other's hinder."""
    return [
        marker.effect
        for marker in play.state.markers
        if marker.band == band and marker.effect and marker.owner
        if marker.effect.hostile != (play.side[marker.owner] == play.side[seat])
    ]


def attempts(
    play: Play,
    seat: SeatId,
    skills: Iterable[str],
    extra: Sequence[Effect] = (),
    band: int | None = None,
) -> tuple[Attempt, ...]:
    """A seat's roll in each of some skills, with its boosts, its band's summons and `extra`."""
    player, stats = play.state.players[seat], navi(play, seat).stats
    effects = [*player.boosts, *auras(play, seat, player.band if band is None else band), *extra]
    rolls = []
    for skill in skills:
        dice = stats[SKILLS[skill]] + skill_now(play, seat, skill)
        hit_on = HIT_ON[play.options.difficulty]
        for effect in effects:
            if effect.touches(skill):
                dice += effect.amount if effect.kind == "dice" else 0
                hit_on += _SHIFTS.get(effect.kind, 0)
        hit_on = max(HIT_ON["easy"], min(hit_on, HIT_ON["hard"]))
        rolls.append(Attempt(skill, Pool(min(dice, MOST_DICE), hit_on), play.sport.roller))
    return tuple(rolls)


@lru_cache(maxsize=4096)
def best(rolls: tuple[Attempt, ...], need: int = 0) -> Attempt:
    """The roll most likely to make the hits needed, and then the one with most to expect."""
    return max(rolls, key=lambda roll: (roll.at_least(need), roll.mean()))


def named(skills: tuple[str, ...], choice: str) -> tuple[str, ...]:
    """The skill that a player has named, if it is one of these, or else them all."""
    return (choice,) if choice in skills else skills


def roll_unseen(play: Play, seat: SeatId, roll: Attempt) -> Roll:
    """Make a roll, spending the boosts that went into it."""
    player = play.state.players[seat]
    player.boosts = [boost for boost in player.boosts if not boost.touches(roll.skill)]
    return play.roll(roll.pool)


def roll_to(play: Play, seat: SeatId, roll: Attempt, to: str) -> int:
    """Roll for all to see, in order `to` do something, and return the hits."""
    faces, hits = roll_unseen(play, seat, roll)
    play.emit(ev.Rolled(seat, roll.skill, to, faces, hits, shifted_to(play, roll)))
    return hits


def shifted_to(play: Play, roll: Attempt) -> int:
    """The lowest face that hits, or 0 if that is the match's usual one."""
    return 0 if roll.pool.hit_on == HIT_ON[play.options.difficulty] else roll.pool.hit_on
