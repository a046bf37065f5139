"""Kick-off, making a move, what a time-out does, and who wins."""

from fractions import Fraction

from sportsgame.engine import AWAY, HOME, Move, Outcome, Score, SeatId, Side, leader

from .. import events as ev
from ..arguments import split_proxy, split_skill
from ..state import Part, Play, chips_of
from . import chip_rules, ground, powers, shots, tackles, turns, warm_up


class Rules(Part):
    """Hands each move to its chapter of the rule book."""

    def start(self, play: Play) -> None:
        turns.kick_off(play)

    def apply(self, play: Play, seat: SeatId, move: Move) -> None:
        words = list(map(str, move.args))
        if move.verb == "order":
            reaction, order, *seats = words
            for each in seats or [seat]:
                play.state.players[each].orders[reaction] = order
            play.emit(ev.OrderGiven(seats or [seat], reaction, order))
            return
        if play.state.question:
            _react(play, seat, *split_skill(move))
        elif move.verb == "swap":
            powers.swap(play, seat, words)
        elif move.verb == "recover":
            turns.recover(play, seat, words[0], words[1:])
        else:
            _take_turn(play, seat, move)
        turns.end_turn_if_spent(play)

    def time_out(self, play: Play) -> None:
        """A question or a recovery takes the first of its moves, and a turn is over."""
        if play.state.question or play.state.recovering:
            for seat in self.wait(play).seats:
                self.apply(play, seat, self.moves(play, seat)[0])
        else:
            turns.spend_turn(play)
            turns.end_turn_if_spent(play)

    def score(self, play: Play) -> Score:
        return play.state.score[HOME], play.state.score[AWAY]

    def ahead(self, play: Play) -> Side | None:
        """Goals decide, and then the share of HP left."""
        home, away = (Fraction(play.state.hp[s], play.state.full[s]) for s in (HOME, AWAY))
        return leader(self.score(play)) or (None if home == away else HOME if home > away else AWAY)

    def outcome(self, play: Play) -> Outcome | None:
        """The winner, once a team has its goals or the rounds have run out."""
        over = play.state.over or max(self.score(play)) >= warm_up.goals_to_win(play)
        return Outcome(self.ahead(play)) if over else None


def _take_turn(play: Play, seat: SeatId, move: Move) -> None:
    state = play.state
    move, proxy = split_proxy(move)
    move, skill = split_skill(move)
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
