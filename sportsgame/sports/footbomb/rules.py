"""Making a move, and what a time-out does."""

from sportsgame.engine import Move, SeatId

from . import chip_rules, ground, moves, powers, shots, tackles, turns
from . import events as ev
from .state import Play, chips_of


def apply(play: Play, seat: SeatId, move: Move) -> None:
    """Make a checked move."""
    state = play.state
    if move.verb == "order":
        reaction, order, *seats = map(str, move.args)
        for each in seats or [seat]:
            state.players[each].orders[reaction] = order
        play.emit(ev.OrderGiven(seats or [seat], reaction, order))
        return
    if state.question:
        _react(play, seat, *moves.bare(move))
    elif move.verb == "swap":
        powers.swap(play, seat, move.args)
    elif move.verb == "recover":
        choice, *picks = map(str, move.args)
        turns.recover(play, seat, choice, tuple(picks))
    else:
        _take_turn(play, seat, move)
    turns.carry_on(play)


def _take_turn(play: Play, seat: SeatId, move: Move) -> None:
    state = play.state
    move, proxy = moves.unwrap(move)
    move, skill = moves.bare(move)
    state.acted = state.acted or move.verb in ("dash", "shoot", "pass", "tackle", "element")
    match move:
        case Move("move", (int(band),)):
            state.moved = True
            ground.go(play, seat, band, "move")
        case Move("dash", (int(band),)):
            ground.dash(play, seat, band, skill)
        case Move("grab"):
            ground.grab(play, seat, skill)
        case Move("shoot" | "pass", (aim,)):
            shots.shoot(play, seat, aim, skill)
        case Move("tackle", (str(target),)):
            tackles.tackle(play, seat, target, skill)
        case Move("element", (int(band),)):
            ground.spread_element(play, seat, band, proxy)
        case Move("chip", (str(name), aim, *rest)):
            to = int(rest[0]) if rest else None
            chip_rules.play_chip(play, seat, chips_of(play, seat)[name], aim, to, proxy)
        case Move("power", (str(power), *args)):
            powers.use(play, seat, power, args, proxy)
        case Move("endturn"):
            turns.spend_turn(play)
            play.emit(ev.TurnEnded(seat))


def _react(play: Play, seat: SeatId, move: Move, skill: str) -> None:
    question, clash = play.state.question, play.state.clash
    assert question is not None
    play.state.question = None
    if clash is None:
        order = "never" if move.verb == "letgo" else skill or "best"
        shots.answer(play, seat, question.about, order)
    elif question.about == "defend":
        tackles.defend(play, clash, tackles.chosen_defence(play, clash, move, skill))
    else:
        tackles.choose(play, clash, pay=move.verb == "pay")


def time_out(play: Play) -> None:
    """A question takes its default answer, a recovery is HP, and a turn is over."""
    state = play.state
    if state.question:
        seat = state.question.seat
        _react(play, seat, moves.legal(play, seat)[0], "")
    elif state.recovering:
        for seat in list(state.recovering):
            turns.recover(play, seat)
    else:
        turns.spend_turn(play)
    turns.carry_on(play)
