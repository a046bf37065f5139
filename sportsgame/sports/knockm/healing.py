"""Damage after the swing that dealt it: hours of the story, and what a healer's roll does to them.

Time is handed in, as seconds on any steady scale.
"""

from msgspec import Struct, structs

from sportsgame.engine import Illegal, Sheet, stopwatch

from .sheets import Ability
from .state import Options, Play, out_for_good

REMEDIES = ("charms", "potions")


class Chart(Struct, frozen=True):
    """A patient's damage, as it stood when the present hour began.

    Attributes:
        since: When that was.
        options: Those of the match that dealt it, for the dice and the length of an hour.
        tended: What a healer's roll removes by the end of this hour; 0 if nobody has rolled.
    """

    damage: int = 0
    since: float = 0.0
    options: Options = Options()
    tended: int = 0

    def at(self, now: float) -> "Chart":
        """The chart later on: each hour removes what was rolled for it, or else a point."""
        hours = int((now - self.since) // self.options.healing_hour)
        if hours <= 0 or not self.damage:
            return self
        damage = max(0, self.damage - max(self.tended, 1) - (hours - 1))
        return Chart(damage, self.since + hours * self.options.healing_hour, self.options)

    @property
    def hours_left(self) -> int:
        """Hours of the story until the patient is fit, this one included, with no more rolls."""
        return 1 + self.damage - max(self.tended, 1) if self.damage else 0

    @property
    def fit_at(self) -> float:
        """When those hours end."""
        return self.since + self.hours_left * self.options.healing_hour

    def hurt(self, damage: int, now: float, options: Options) -> "Chart":
        """The chart with more damage, or less if a referee has taken some back."""
        chart = self.at(now)
        if not chart.damage:
            return Chart(max(damage, 0), now, options)
        total = max(0, chart.damage + damage)
        return structs.replace(chart, damage=total, tended=min(chart.tended, total))

    def check_treatable(self, name: str, now: float) -> None:
        """Refuse a roll that a patient has no use for."""
        chart = self.at(now)
        if not chart.damage:
            raise Illegal(f"{name} is not hurt.")
        wait = stopwatch(chart.since + chart.options.healing_hour - now, spoken=True)
        if chart.tended and chart.hours_left > 2:
            raise Illegal(f"{name} has had this hour's roll.", f"The next hour begins in {wait}.")
        fit = f"{name} will be fit in {stopwatch(chart.fit_at - now, spoken=True)}."
        if chart.tended:
            raise Illegal(f"{name} has had this hour's roll, and needs no other.", fit)
        if chart.damage == 1:
            raise Illegal("A last point of damage takes an hour and no roll.", fit)

    def treated(self, result: int, now: float) -> "Chart":
        """The chart after a healer's roll, which removes its hits this hour, and at least 1."""
        chart = self.at(now)
        return structs.replace(chart, tended=min(max(result, 1), chart.damage))


def best_remedy(sheet: Sheet, options: Options) -> Ability:
    """Charms or Potions, whichever rolls more dice."""
    return max(map(Ability, REMEDIES), key=lambda ability: ability.pool(sheet, options))


def damage_due(play: Play) -> dict[int, int]:
    """The damage that each person carries out of a match so far.

    It is theirs, and starts to heal, once they can take no further part. Practice leaves none.
    """
    if play.setup.practice:
        return {}
    seats = () if play.status.result else play.status.seats.values()
    playing = {s.person for s in seats if not s.gone and not out_for_good(play, s.id)}
    return {person: damage for person, damage in play.state.hurt.items() if person not in playing}
