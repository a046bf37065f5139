"""What each test needs on a D6. The rules, the odds and the bots all ask here."""

from fractions import Fraction
from typing import NamedTuple

from sportsgame.engine import Roller

from ..dice import Check, success
from ..pitch import RANGES, Square, pass_range, under_pass
from ..rosters import CATCH, DODGE, PASS, SMALL, SURE_HANDS, TACKLE, Role
from ..state import Figure, Play, State


class Test(NamedTuple):
    """A roll that a figure must make.

    Attributes:
        target: The lowest face that succeeds.
        modifier: All that was added to the roll, tackle zones included.
        zones: The tackle zones on the square that counts.
        skill: The figure's skill that re-rolls it, if it has one.
    """

    name: str
    target: int
    modifier: int = 0
    zones: int = 0
    skill: str = ""

    def chance(self, roller: Roller[Check]) -> Fraction:
        """Of success, with any skill's re-roll."""
        return success(roller, self.name, self.target, 2 if self.skill else 1)


RUSH = Test("go for it", 2)
RISE = Test("stand up", 4)


def target_for(agility: int, modifier: int) -> int:
    """The lowest face that passes an agility test: a 1 always fails and a 6 always succeeds."""
    return max(2, min(7 - min(agility, 6) - modifier, 6))


def _test(name: str, figure: Figure | Role, modifier: int, zones: int, skill: str = "") -> Test:
    skill = skill if skill in figure.skills else ""
    return Test(name, target_for(figure.ag, modifier - zones), modifier - zones, zones, skill)


def _zones(state: State, figure: Figure, square: Square) -> int:
    return len(state.markers(figure.side, square))


def dodge_into(figure: Figure | Role, zones: int, skill: str = "") -> Test:
    """A dodge to a square with so many tackle zones on it."""
    return _test("dodge", figure, 1, 0 if SMALL in figure.skills else zones, skill)


def dodge(state: State, figure: Figure, origin: Square, to: Square) -> Test | None:
    """The dodge that a step needs, if it leaves a tackle zone."""
    markers = state.markers(figure.side, origin)
    if not markers:
        return None
    tackled = any(TACKLE in marker.skills for marker in markers)
    return dodge_into(figure, _zones(state, figure, to), "" if tackled else DODGE)


def pick_up(state: State, figure: Figure, square: Square) -> Test:
    """Picking the ball up from a square."""
    return _test("pick up", figure, 1, _zones(state, figure, square), SURE_HANDS)


def catch(state: State, figure: Figure, aimed: bool, at: Square = 0) -> Test:
    """Catching an accurate pass or a hand-off, which are `aimed`, or any other ball."""
    return _test("catch", figure, int(aimed), _zones(state, figure, at or figure.at), CATCH)


def intercept(state: State, figure: Figure) -> Test:
    """Taking a pass out of the air."""
    return _test("intercept", figure, -2, _zones(state, figure, figure.at), CATCH)


def landing(state: State, rider: Figure) -> Test:
    """Landing on one's feet after being thrown off."""
    return _test("land", rider, -1, _zones(state, rider, rider.at))


def throw(state: State, figure: Figure, origin: Square, to: Square) -> Test:
    """A pass that is in range. A face that meets the target can still fumble: see `accurate`."""
    modifier = RANGES[pass_range(origin, to) or "bomb"][0] - (SMALL in figure.skills)
    return _test("pass", figure, modifier, _zones(state, figure, origin), PASS)


def pass_result(test: Test, face: int) -> str:
    """What a face makes of a `throw`: "accurate", "inaccurate" or "fumble"."""
    if face < 6 and (face <= 1 or face + test.modifier <= 1):
        return "fumble"
    return "accurate" if face >= test.target else "inaccurate"


def accurate(test: Test) -> Test:
    """A `throw`, with the lowest face that is accurate as its target."""
    lowest = next(face for face in range(2, 7) if pass_result(test, face) == "accurate")
    return test._replace(target=lowest)


def catcher(play: Play, square: Square, aimed: bool = False) -> Figure | None:
    """Who tries for a ball that comes down on a square. Of a pair, the better; else the rider."""
    state, figure = play.state, play.state.occupants.get(square)
    if figure is None or figure.stance != "standing":
        return None
    if rider := state.rider_of(figure):
        return max(
            rider, figure, key=lambda each: catch(state, each, aimed).chance(play.sport.roller)
        )
    return figure


def interceptors(play: Play, thrower: Figure, origin: Square, to: Square) -> list[Figure]:
    """The opponents who could intercept a pass, the likeliest first."""
    able = [
        figure
        for figure in play.state.figures.values()
        if figure.side != thrower.side
        and figure.stance == "standing"
        and under_pass(origin, to, figure.at)
    ]
    return sorted(able, key=lambda figure: -intercept(play.state, figure).chance(play.sport.roller))
