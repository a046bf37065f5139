"""The warm-up: for its first rounds, a match waits for each person to try a shot and a chip."""

from sportsgame.engine import SeatId

from .. import events as ev
from ..state import Lesson, Play


def lessons(play: Play, seat: SeatId, folder: list[str]) -> list[Lesson]:
    """What a seat has to try, as it takes the field."""
    if not (play.options.warm_up and play.is_person(seat)):
        return []
    return ["shot", "chip"] if folder else ["shot"]


def untried(play: Play, seat: SeatId) -> list[Lesson]:
    """What the match still waits for a seat to try. It never waits for a bot."""
    waiting = play.state.round <= play.options.warm_up and play.is_person(seat)
    return play.state.players[seat].untried if waiting else []


def is_on(play: Play) -> bool:
    """Somebody has something left to try, so the match cannot end."""
    return any(untried(play, seat) for seat in play.side)


def tried(play: Play, seat: SeatId, lesson: Lesson) -> None:
    """A seat has had a go at something, whatever comes of it."""
    if lesson in untried(play, seat):
        play.state.players[seat].untried.remove(lesson)


def hand_over(play: Play, seat: SeatId) -> None:
    """Someone who has yet to shoot starts their turn with the bomb."""
    if "shot" in untried(play, seat) and play.state.holder != seat:
        play.state.holder = seat
        play.emit(ev.Handed(seat))


def put_off_the_end(play: Play) -> None:
    """A goal that would win during the warm-up counts, but then it takes one more."""
    state = play.state
    if is_on(play) and max(state.score.values()) >= goals_to_win(play):
        state.extra_goals += 1
        play.emit(ev.Extended(goals_to_win(play)))


def goals_to_win(play: Play) -> int:
    """The `goals` option, and any that the warm-up has added."""
    return play.options.goals + play.state.extra_goals
