"""Tackleball's own switches of `+ref`, and what a sending-off does."""

from typing import cast

from sportsgame.engine import (
    AWAY,
    HOME,
    NO_HINT,
    SIDES,
    Illegal,
    Malformed,
    Move,
    Score,
    SeatId,
    Side,
    Typed,
    Verb,
    choose,
    listing,
    whole_number,
)

from . import events as ev
from . import moves
from .rules import penalties
from .rules.ball import give
from .state import HALFWAY, LENGTH, Part, Play, team

RULINGS = (
    Verb(
        "penalty",
        "penalty [<player>] [<checks back>]",
        "Void the last check, and award a penalty against it. With play_on, call an earlier one.",
    ),
    Verb("dissent", "dissent <player or team>", "Award a penalty for dissent, voiding nothing."),
    Verb("ball", "ball <metres>", "Move the ball, in steps of 5m."),
    Verb("possession", "possession <player, team or loose>", "Say who has the ball."),
)


class Referee(Part):
    """The rulings that only Tackleball has."""

    rulings = RULINGS

    def parse_ruling(self, play: Play, typed: Typed) -> Move:
        verb, text = typed.verb, typed.text
        if verb == "penalty" and "dissent" in (*typed.switches, *text.lower().split()):
            verb, text = "dissent", " ".join(w for w in text.split() if w.lower() != "dissent")
        if verb in ("penalty", "dissent") and not play.options.penalties:
            raise Illegal("This match is played without penalties.", "They need penalties=on.")
        match verb:
            case "penalty":
                back = _checks_back(play, text)
                return Move(verb, (back,) if back > 1 else ())
            case "dissent":
                party = _party(play, text)
                return Move(verb, (play.side.get(party, party),))
            case "ball":
                spot = whole_number(text.lower().removesuffix("m"), "The spot", 5, LENGTH - 5)
                if spot % 5:
                    raise Malformed("The ball moves in steps of 5m.", "Try +ref/ball 45.")
                return Move(verb, (spot,))
        return Move(verb, () if text.lower() == "loose" else (_party(play, text),))

    def rule(self, play: Play, move: Move) -> None:
        state = play.state
        match move:
            case Move("penalty", (int(back),)):
                penalties.void_last_check(play, back)
            case Move("penalty"):
                penalties.void_last_check(play)
            case Move("dissent", (side,)):
                penalties.call_dissent(play, cast(Side, side))
            case Move("ball", (int(spot),)):
                if state.phase == "convert":
                    raise Illegal(
                        "The conversion is still to come.", "+ref/undo takes back the try."
                    )
                state.ball, state.last_check = spot, None
                state.try_on = False
                play.emit(ev.Placed(spot, state.possession, state.holder))
            case Move("possession", (str(party),)) if party in play.side:
                _place(play, play.side[party], party)
            case Move("possession", args):
                _place(play, cast(Side, args[0]) if args else None)

    def send_off(self, play: Play, seat: SeatId) -> None:
        """The team plays short. A ball that depended on the player goes loose."""
        state, side = play.state, play.side[seat]
        if seat in state.off:
            raise Illegal(f"{play.name(seat)} has been sent off already.", NO_HINT)
        if len(team(play, side)) == 1:
            raise Illegal(f"{play.team_name(side)} would have nobody left.", "Use +ref/forfeit.")
        involved = [
            state.holder,
            state.receiver,
            state.tackler,
            *(r.seat for r in state.rolls.values()),
        ]
        state.off.append(seat)
        stuck = state.phase == "ruck" and not all(
            each in state.rolls or moves.ruckers(play, each) for each in SIDES
        )
        if seat in involved or stuck:
            _place(play, None)
        elif not play.awaited():
            self.time_out(play)

    def replaceable(self, play: Play, seat: SeatId) -> bool:
        return seat not in play.state.off

    def set_score(self, play: Play, score: Score) -> None:
        play.state.score = {HOME: score[0], AWAY: score[1]}

    def audit(self, play: Play) -> None:
        state = play.state
        on_pitch = (
            state.ball in (0, LENGTH) if state.phase == "convert" else 0 < state.ball < LENGTH
        )
        if state.ball % 5 or not on_pitch:
            raise Illegal(f"The ball cannot be at {state.ball}m.", NO_HINT)
        if state.holder and (
            play.side[state.holder] != state.possession or state.holder in state.off
        ):
            raise Illegal(f"{play.name(state.holder)} cannot be holding the ball.", NO_HINT)
        if min(state.score.values()) < 0:
            raise Illegal("A score cannot be below 0.", NO_HINT)


def _checks_back(play: Play, text: str) -> int:
    """Which check "Ana", "3" or "Ana 2" means: her latest, the third last, or her second last."""
    seats = [check.seat for check in reversed(penalties.callable_checks(play))]
    if not seats or not text:
        return 1
    name, _, number = text.rpartition(" ")
    if not number.isdecimal() or text.lower() in (play.name(seat).lower() for seat in play.side):
        name, number = text, "1"
    party = _party(play, name, sent_off=True) if name else None
    theirs = [n for n, seat in enumerate(seats, 1) if party in (None, seat, play.side[seat])]
    if (nth := whole_number(number, "The check", 1, 99)) <= len(theirs):
        return theirs[nth - 1]
    whose = listing(f"{play.name(seat)}'s" for seat in seats)
    cause = f"Only the last check can be called, and that was {whose}."
    if len(seats) > 1:
        cause = f"Only the last {len(seats)} checks can be called. Latest first, they are {whose}."
    raise Illegal(cause, "For dissent, type +ref/dissent <player>.")


def _party(play: Play, word: str, sent_off: bool = False) -> str:
    """A seat or a side. With `sent_off`, it may be a player who has been."""
    names = {play.name(seat): seat for seat in play.side if sent_off or seat not in play.state.off}
    return choose(word, {**names, **{play.team_name(s): s for s in SIDES}}, "player or team")


def _place(play: Play, side: Side | None, seat: SeatId | None = None) -> None:
    state = play.state
    if state.phase == "convert":
        state.ball = HALFWAY
    give(play, side, seat)
    state.last_check, state.dissent, state.over = None, None, play.time_up and side is None
    play.emit(ev.Placed(state.ball, side, seat))
