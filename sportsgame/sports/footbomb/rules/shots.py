"""The bomb in the air: shots and passes, interceptions and catches."""

from sportsgame.engine import OTHER, SeatId

from .. import events as ev
from ..chips import Chip
from ..field import FAR, path
from ..state import GOAL, Aim, Flight, Play, Question, rivals_in, strikes
from . import turns, warm_up
from .ground import acts_from, extra_damage, spend_damage
from .rolls import ACCURATE, CATCHING, SHOOTING, Attempt, attempts, best, named, roll_to


def course(play: Play, seat: SeatId, start: int, aim: Aim) -> tuple[int, int]:
    """The last band on the way to an aim, and the distance that it takes to get there."""
    if aim == GOAL:
        end = FAR[OTHER[play.side[seat]]]
        return end, abs(end - start) + play.options.goal_step
    end = aim if isinstance(aim, int) else play.state.players[aim].band
    return end, abs(end - start)


def shooting_roll(play: Play, seat: SeatId, skill: str = "") -> Attempt:
    """The roll for a shot or a pass, with whatever the bomb is charged with."""
    return best(attempts(play, seat, named(SHOOTING, skill), play.state.charges))


def catching_rolls(
    play: Play, seat: SeatId, reaction: str, accurate: bool = False, skill: str = ""
) -> tuple[Attempt, ...]:
    """The rolls that a seat's order allows it, to "intercept" or to "catch"."""
    order = skill or play.state.players[seat].order(reaction)
    skills = () if order == "never" else named(CATCHING, order)
    return attempts(play, seat, skills, [ACCURATE] if accurate else [])


def shoot(play: Play, seat: SeatId, aim: Aim, skill: str) -> None:
    """Hits are the power and the greatest distance. With none, the bomb drops at your feet."""
    state, start = play.state, acts_from(play, seat)
    to = "pass" if aim in state.players else "shoot"
    if aim == GOAL:
        warm_up.tried(play, seat, "shot")
    hits = roll_to(play, seat, shooting_roll(play, seat, skill), to)
    if hits:
        _launch(play, seat, aim, hits, hits)
        return
    spend_damage(play, seat)
    state.holder, state.lies, state.charges = None, start, []
    play.emit(ev.Failed(seat, "shot"))
    play.emit(ev.Landed(start, "dropped"))


def shoot_chip(play: Play, seat: SeatId, chip: Chip, aim: Aim, proxy: bool) -> None:
    """No roll: the chip's range is the distance, and all its damage the power."""
    damage, times = strikes(play, chip)
    if aim == GOAL:
        warm_up.tried(play, seat, "shot")
    _launch(play, seat, aim, damage * times, chip.carry, "Accurate" in chip.tags, proxy)


def _launch(
    play: Play,
    seat: SeatId,
    aim: Aim,
    power: int,
    carry: int,
    accurate: bool = False,
    proxy: bool = False,
) -> None:
    state, start = play.state, acts_from(play, seat, proxy)
    power += extra_damage(play, seat, start, state.charges)
    spend_damage(play, seat)
    end, distance = course(play, seat, start, aim)
    end = [start, *path(start, end)[:carry]][-1]
    state.holder, state.lies, state.charges = None, start, []
    state.flight = Flight(seat, aim, power, end, carry < distance, accurate)
    play.emit(ev.Shot(seat, aim, power, proxy))
    if aim == GOAL:
        play.credit(seat, "shots")
    _fly(play, state.flight)


def _fly(play: Play, flight: Flight) -> None:
    """Take the bomb on from where it is, until it is stopped or someone has to be asked."""
    state = play.state
    for band in (state.lies, *path(state.lies, flight.end)):
        state.lies = band
        for rival in rivals_in(play, flight.shooter, band):
            if rival in flight.tried:
                continue
            flight.tried.append(rival)
            rolls = catching_rolls(play, rival, "intercept", flight.accurate)
            if not any(roll.at_least(flight.power) for roll in rolls):
                continue  # no roll could stop it, so none is made
            if state.players[rival].order("intercept") == "ask":
                state.question = Question(rival, "intercept")
                return
            if _intercepts(play, rival, flight, rolls):
                return
    _arrive(play, flight)


def _intercepts(play: Play, seat: SeatId, flight: Flight, rolls: tuple[Attempt, ...]) -> bool:
    if roll_to(play, seat, best(rolls, flight.power), "intercept") < flight.power:
        return False
    play.state.holder, play.state.flight = seat, None
    play.emit(ev.Intercepted(seat, play.state.bomb))
    play.credit(seat, "interceptions")
    return True


def _arrive(play: Play, flight: Flight) -> None:
    state, aim = play.state, flight.aim
    if flight.short or isinstance(aim, int):
        state.flight = None
        play.emit(ev.Landed(flight.end, "short" if flight.short else "aimed"))
    elif aim == GOAL:
        state.flight = None
        turns.reach_goalie(play, flight.shooter, flight.power)
    elif state.players[aim].order("catch") == "ask":
        state.question = Question(aim, "catch")
    else:
        _catch(play, aim, flight, catching_rolls(play, aim, "catch"))


def _catch(play: Play, seat: SeatId, flight: Flight, rolls: tuple[Attempt, ...]) -> None:
    state = play.state
    state.flight = None
    if rolls and roll_to(play, seat, best(rolls, 1), "catch"):
        state.holder = seat
        play.emit(ev.Caught(seat, state.bomb))
        play.credit(flight.shooter, "passes")
    else:
        play.emit(ev.Failed(seat, "catch") if rolls else ev.LetGo(seat))
        play.emit(ev.Landed(state.lies, "dropped"))


def answer(play: Play, seat: SeatId, reaction: str, order: str) -> None:
    """Someone who was asked goes for the bomb as `order` says, and it flies on if it can."""
    flight = play.state.flight
    assert flight is not None
    if reaction == "catch":
        _catch(play, seat, flight, catching_rolls(play, seat, reaction, skill=order))
        return
    rolls = catching_rolls(play, seat, reaction, flight.accurate, order)
    if not rolls:
        play.emit(ev.LetGo(seat))
    if not (rolls and _intercepts(play, seat, flight, rolls)):
        _fly(play, flight)
