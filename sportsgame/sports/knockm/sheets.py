"""Knock'M's sheets, and the pool that each roll takes from them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from sportsgame.engine import Dice, Illegal, Roll, Roller, SeatId, Sheet, SheetRules, Stat

from .dice import Pool, title
from .events import Rolled
from .state import Options, Play
from .tables import CHEAT_DICE, RATTLED, Cheat, Shot

ATTRIBUTES = ("body", "mind", "reaction", "presence")
SKILLS = ("beater", "broomflying", "awareness", "stealth", "charms", "potions")
#: The skills that a player uses in a match, in the order in which `pool_cap` takes from equals.
CAPPED = ("stealth", "beater", "broomflying")
_ATTRIBUTE = Stat(default=2, least=1, most=4)
_SKILL = Stat(default=4, least=0, most=12)
_BEST_OWN_SKILL = 8
_BUDGETS = (
    ("attribute", ATTRIBUTES, _ATTRIBUTE.default * len(ATTRIBUTES)),
    ("skill", SKILLS, _SKILL.default * len(SKILLS)),
)


class Sheets(SheetRules):
    """Players share out the points of the default sheet."""

    advice = (
        f"Your own sheet has up to {_BUDGETS[0][2]} points of attributes and {_BUDGETS[1][2]} of "
        f"skills, with no skill above {_BEST_OWN_SKILL}."
    )

    def __init__(self) -> None:
        super().__init__(dict.fromkeys(ATTRIBUTES, _ATTRIBUTE) | dict.fromkeys(SKILLS, _SKILL))

    def check_own(self, stats: Mapping[str, int]) -> None:
        if any(stats[skill] > _BEST_OWN_SKILL for skill in SKILLS):
            raise Illegal(f"No skill may be above {_BEST_OWN_SKILL}.")
        for kind, names, budget in _BUDGETS:
            if (spent := sum(stats[name] for name in names)) > budget:
                raise Illegal(
                    f"That makes {spent} points of {kind}s, and you have {budget}.",
                    f"Lower another {kind} in the same command.",
                )


class Ability(NamedTuple):
    """What is rolled: a skill, an attribute in place of its ruling one, and dice more or fewer.

    An attribute may also be rolled alone, with no skill.
    """

    skill: str
    attribute: str = ""
    modifier: int = 0

    def __str__(self) -> str:
        names = " + ".join(name.title() for name in (self.skill, self.attribute) if name)
        return f"{names}{self.modifier:+}" if self.modifier else names

    def pool(self, sheet: Sheet, options: Options) -> Pool:
        """The dice that it takes from a sheet."""
        attribute = sheet.stats[self.attribute or getattr(options, f"{self.skill}_attribute")]
        skill = sheet.stats[self.skill] if self.skill else None
        return Pool.of(skill, attribute, self.modifier, options.dice)


def rolled(name: str, what: object, pool: Pool, made: Roll, seat: SeatId | None = None) -> Rolled:
    """The event that tells of a roll."""
    return Rolled(name, str(what), made.faces, made.result, title(made.result, pool.version), seat)


def roll(roller: Roller[Pool], dice: Dice, name: str, ability: Ability, pool: Pool) -> Rolled:
    """Roll in someone's name, outside any match."""
    return rolled(name, ability, pool, roller.roll(dice, pool))


def less_injuries(play: Play, seat: SeatId, skill: str, attribute: str = "") -> Ability:
    """A player's ability, less their injuries."""
    return Ability(skill, attribute, -play.state.players[seat].injuries)


def _in_flight(play: Play, seat: SeatId, skill: str, bonus: int = 0) -> Ability:
    player = play.state.players[seat]
    return Ability(skill, "", bonus - player.injuries + (RATTLED if player.rattled else 0))


def beating(play: Play, seat: SeatId, cheats: Iterable[Cheat]) -> Ability:
    """What a beater rolls for a swing."""
    return _in_flight(play, seat, "beater", sum(CHEAT_DICE[cheat] for cheat in cheats))


def dodging(play: Play, seat: SeatId) -> Ability:
    """What a target rolls against a swing."""
    return _in_flight(play, seat, "broomflying")


def capped(sheet: Sheet, options: Options) -> Sheet:
    """A sheet as it plays under `pool_cap`: the largest pool loses a die until they all fit."""
    if options.pool_cap is None:
        return sheet
    return _trimmed(tuple(sheet.stats.items()), options, options.pool_cap)


@lru_cache(maxsize=256)
def _trimmed(own: tuple[tuple[str, int], ...], options: Options, cap: int) -> Sheet:
    stats = dict(own)
    while True:
        dice = {skill: Ability(skill).pool(Sheet(stats), options).dice for skill in CAPPED}
        sneaking = max(0, dice["stealth"] - cap // 2)
        spare = [s for s in CAPPED if stats[s] and (sneaking or s != "stealth")]
        if dice["beater"] + dice["broomflying"] + sneaking <= cap or not spare:
            return Sheet(stats)
        stats[max(spare, key=dice.__getitem__)] -= 1


def pool_of(play: Play, seat: SeatId, ability: Ability) -> Pool:
    """The dice that a player rolls for an ability."""
    return ability.pool(capped(play.sheet(seat), play.options), play.options)


def skill_pool(play: Play, seat: SeatId, skill: str, attribute: str = "") -> Pool:
    """The dice that a player rolls for a skill, less their injuries."""
    return pool_of(play, seat, less_injuries(play, seat, skill, attribute))


def referee_pool(play: Play) -> Pool:
    """The referee's Awareness: from their own sheet if they have one."""
    options, sheet = play.options, play.referee_sheet
    if sheet:
        return Ability("awareness").pool(sheet, options)
    return Pool(options.referee_pool, options.referee_attribute, options.dice)


def shot_of(options: Options, cheats: Iterable[Cheat]) -> Shot:
    """The column of the swing table for a swing with these cheats."""
    if "head" not in cheats:
        return "ordinary"
    return "gentle" if options.solid_headshot == "sidelines" else "headshot"
