"""Piggyback's own switches of `+ref`, and the audit of a state."""

from typing import cast

import sportsgame.engine as sg
from sportsgame.engine import Illegal, Move, SeatId, Side, Verb

from . import events as ev
from .notation import parsing
from .pitch import NAMES, SQUARES
from .planning import eligibility
from .rosters import CARRY, RIDE
from .rules import ball, injuries, naming, turns
from .state import DOWN, GROUNDED, UPRIGHT, Figure, Part, Play, Stance, State, coach

RULINGS = (
    Verb("ball", "ball <square>", "Put the ball down, loose, on an empty square."),
    Verb("possession", "possession <figure>", "Put the ball in a figure's hands."),
    Verb("put", "put <figure> <square>", "Move a figure to an empty square, from anywhere."),
    Verb(
        "figure",
        "figure <figure> <standing, prone, stunned, reserve, knocked out, casualty or sent off>",
        "Change a figure's condition. A ball that it can no longer hold bounces.",
    ),
    Verb("refresh", "refresh <figure>", "Let a figure of the active team act again."),
    Verb("rerolls", "rerolls <team> <number>", "Correct a team's stock of re-rolls."),
    Verb("turnover", "turnover", "End the team turn."),
)
STANCES = (*GROUNDED, "reserve", "knocked out", "casualty", "sent off")
MOST_REROLLS = 8


class Referee(Part):
    """What a referee can correct."""

    def parse_ruling(self, play: Play, typed: sg.Typed) -> Move:
        state, verb = play.state, typed.verb
        match verb, parsing.words_of(state, typed.text, verb):
            case "ball", [square]:
                return Move(verb, (parsing.read_square(state, square),))
            case "possession" | "refresh", [figure]:
                return Move(verb, (parsing.read_figure(state, figure).shirt,))
            case "put", [figure, square]:
                shirt = parsing.read_figure(state, figure).shirt
                return Move(verb, (shirt, parsing.read_square(state, square)))
            case "figure", [figure, *stance]:
                shirt = parsing.read_figure(state, figure).shirt
                return Move(verb, (shirt, sg.choose_word(" ".join(stance), STANCES, "condition")))
            case "rerolls", [_, _, *_]:
                team, _, number = typed.text.rpartition(" ")
                side = play.find_side(team)
                return Move(verb, (side, sg.whole_number(number, "Re-rolls", 0, MOST_REROLLS)))
            case "turnover", []:
                return Move(verb)
        usage = next(ruling.usage for ruling in self.rulings if ruling.name == verb)
        raise sg.Malformed("That is not how it is typed.", f"Type +ref/{usage}.")

    def at_reseating(self, play: Play) -> None:
        """A player's own figure goes by the name of whoever fills their seat."""
        for shirt, seat in play.state.characters.items():
            play.state.rename(play.state.figures[shirt], play.name(seat))

    def rule(self, play: Play, move: Move) -> None:
        """Carry out a ruling. All but the re-rolls wait for a lull in a team turn."""
        state = play.state
        if state.question or (state.phase != "turn" and move.verb != "rerolls"):
            raise Illegal(
                "That must wait until a team is free to move.",
                "+ref/as answers for a coach, and +ref/undo goes back.",
            )
        state.turn.proposal = None
        match move:
            case Move("ball", (str(name),)):
                _check_empty(state, name)
                ball.loosen(state, SQUARES[name])
                play.emit(ev.BallMoved("referee", name))
            case Move("possession", (int(shirt),)):
                figure = state.figures[shirt]
                eligibility.check_upright(figure, "hold the ball")
                ball.give(state, figure)
                play.emit(ev.BallGiven(figure.who, NAMES[figure.at]))
            case Move("put", (int(shirt), str(name))):
                _put(play, state.figures[shirt], name)
            case Move("figure", (int(shirt), stance)):
                _set_stance(play, state.figures[shirt], cast(Stance, stance))
            case Move("refresh", (int(shirt),)):
                if shirt not in state.turn.acted:
                    raise Illegal(f"{state.figures[shirt]} has not acted this turn.")
                state.turn.acted.remove(shirt)
                _close_action(state, state.figures[shirt])
                play.emit(ev.Refreshed(state.figures[shirt].who))
            case Move("rerolls", (side, int(number))):
                state.rerolls[cast(Side, side)] = number
                play.emit(ev.RerollsSet(cast(Side, side), number))
            case Move("turnover"):
                state.turn.over = "turnover"
        turns.play_on(play)

    def set_score(self, play: Play, score: sg.Score) -> None:
        play.state.score = {sg.HOME: score[0], sg.AWAY: score[1]}

    def send_off(self, play: Play, seat: SeatId) -> None:
        """A friend's figures go back to the coach. A bot takes a coach's place."""
        state = play.state
        naming.part_with(play, seat)
        if seat != coach(play, play.side[seat]):
            state.owners = {shirt: each for shirt, each in state.owners.items() if each != seat}

    def audit(self, play: Play) -> None:
        """There must be one ball, one occupant to a square, and one place for each figure."""
        state = play.state
        grounded = [figure for figure in state.figures.values() if figure.stance in GROUNDED]
        occupants = {figure.at: figure for figure in grounded}
        _require(len(occupants) == len(grounded), "Two share a square.")
        _require(occupants == state.occupants, "The board is adrift.")
        for figure in state.figures.values():
            _audit_figure(state, figure)
        for side, rerolls in state.rerolls.items():
            crowded = len(state.fielded(side)) > state.pitch.players
            _require(not crowded, f"A team fields {state.pitch.players} at most.")
            _require(min(rerolls, state.score[side]) >= 0, "A count cannot be below 0.")
        _require(not (state.ball and state.holder), "There is only one ball.")
        if state.holder:
            stance = state.figures[state.holder].stance
            _require(stance in (*UPRIGHT, "airborne"), "Whoever holds the ball is upright.")
        if state.phase == "turn":
            _require(state.ball_at in state.pitch.squares, "The ball is on the pitch.")
        if not state.question:
            _require(not state.agenda and not state.spill, "Nothing is left pending.")
            _require(state.ball not in state.occupants, "A loose ball rests on an empty square.")


def _check_empty(state: State, name: str) -> None:
    if other := state.occupants.get(SQUARES[name]):
        raise Illegal(f"{other} is on {name}.", "Choose an empty square.")


def _close_action(state: State, figure: Figure) -> None:
    if eligibility.open_action(state, figure):
        state.turn.action = None


def _put(play: Play, figure: Figure, name: str) -> None:
    state = play.state
    _check_empty(state, name)
    if SQUARES[name] == state.ball:
        raise Illegal(f"The ball is on {name}.", "Move it first, with +ref/ball.")
    state.put(figure, SQUARES[name])
    play.emit(ev.Placed(figure.who, name))


def _set_stance(play: Play, figure: Figure, stance: Stance) -> None:
    state = play.state
    if stance in GROUNDED and not figure.at:
        raise Illegal(f"{figure} is off the pitch.", "Bring him on with +ref/put.")
    if figure.partner and (stance in DOWN or (stance == "standing" and figure.stance == "riding")):
        raise Illegal(f"{figure} is in a pair.", "Part them first: +ref/put moves the rider.")
    _close_action(state, figure)
    if stance == "sent off":
        injuries.send_off(play, figure)
        return
    if state.holder == figure.shirt and stance != "standing":
        ball.spill(state, figure.at)
    if stance in GROUNDED:
        figure.stance = stance
    else:
        state.remove(figure, stance)
    where = stance if stance == "reserve" else eligibility.condition(figure)
    play.emit(ev.Placed(figure.who, where))


def _audit_figure(state: State, figure: Figure) -> None:
    on_pitch = figure.stance in (*GROUNDED, "riding", "airborne")
    placed = figure.at in state.pitch.squares if on_pitch else not figure.at
    _require(placed and (figure.stance != "airborne" or state.question), f"{figure} is misplaced.")
    _require(figure.partner or figure.stance != "riding", f"{figure} is riding nobody.")
    if figure.partner:
        other = state.figures[figure.partner]
        rider, carrier = (figure, other) if figure.stance == "riding" else (other, figure)
        together = (other.partner, other.at, other.side) == (figure.shirt, figure.at, figure.side)
        upright = (rider.stance, carrier.stance) == ("riding", "standing")
        skilled = RIDE in rider.skills and CARRY in carrier.skills
        _require(together and upright and skilled, f"{figure} and {other} are no pair.")


def _require(holds: object, cause: str) -> None:
    if not holds:
        raise Illegal(cause)
