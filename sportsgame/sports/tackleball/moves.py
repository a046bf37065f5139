"""Who is awaited, what they may do, and why not."""

from collections.abc import Sequence

from sportsgame.engine import NO_HINT, OTHER, SIDES, Illegal, Move, SeatId, Side, Wait

from . import orders
from .checks import ATTRIBUTES_OF, EASIEST, HARDEST, Check, proper
from .state import Part, Play, team

LETGO = Move("letgo")
_PLAIN = {verb: Move(verb) for verb in ATTRIBUTES_OF}
_ON_THE_BALL = ("run", "pass", "kick", "dropgoal", "penaltykick")
_DID = {
    "ruck": "rucked",
    "run": "ran",
    "tackle": "went for the tackle",
    "pass": "passed",
    "catch": "went for the catch",
    "intercept": "went for the ball",
    "kick": "kicked",
    "dropgoal": "went for goal",
    "convert": "took the conversion",
    "penaltykick": "took the penalty",
}


def with_check(verb: str, receiver: SeatId | None = None, check: Check | None = None) -> Move:
    """A move. Its arguments are a pass's receiver, then any check that is not the usual one."""
    typed: tuple[str | int, ...] = (*check.attributes, check.difficulty) if check else ()
    return Move(verb, (receiver or "", *typed) if verb == "pass" else typed)


def receiver_of(move: Move) -> SeatId | None:
    """Who a pass names."""
    return str(move.args[0]) or None if move.verb == "pass" and move.args else None


def typed_check(move: Move) -> Check | None:
    """The check that a move spells out, if it does."""
    args = move.args[1:] if move.verb == "pass" else move.args
    return Check(tuple(map(str, args[:-1])), int(args[-1])) if args else None


def ruckers(play: Play, side: Side) -> tuple[SeatId, ...]:
    """Those of a side who may roll in the ruck now."""
    state = play.state
    if side in state.rolls:
        return ()
    if state.tackler and state.holder:
        return (state.holder if side == state.possession else state.tackler,)
    players = team(play, side)
    return tuple(seat for seat in players if seat not in state.passed) if state.passed else players


def defenders(play: Play) -> tuple[SeatId, ...]:
    """Those who may still try the tackle, or the interception."""
    state = play.state
    side = OTHER[attackers(play)]
    tackling = state.phase == "tackle"
    needed = play.sport.difficulty("tackle" if tackling else "intercept", state.successes)
    if side in state.rolls or needed > HARDEST:
        return ()
    barred = state.tacklers.get(side) if tackling else None
    return tuple([s for s in team(play, side) if s != barred and s not in state.passed])


def catchers(play: Play) -> tuple[SeatId, ...]:
    """Those who may still try the catch."""
    state, side = play.state, attackers(play)
    if side in state.rolls:
        return ()
    mates = (seat for seat in team(play, side) if seat != state.holder)
    return (state.receiver,) if state.receiver else tuple(mates)


def attackers(play: Play) -> Side:
    """The side in possession, in a phase that has one."""
    assert play.state.possession is not None
    return play.state.possession


class Moves(Part):
    """Who is awaited, and what they may do."""

    def difficulty(
        self, verb: str, successes: int = 0, to_go: int = 0, tackled: bool = False
    ) -> int:
        """A move's difficulty. Above 10, it cannot be tried.

        Args:
            verb: The move, such as "run".
            successes: Of the run, pass or try that it answers.
            to_go: Metres to the posts, for a drop goal.
            tackled: The player is rucking after their own tackle.
        """
        match verb:
            case "ruck":
                return 6 if tackled else 7
            case "tackle":
                return 5 + successes
            case "intercept":
                return 6 + successes
            case "catch" | "convert":
                return max(EASIEST, 10 - successes)
            case "dropgoal":
                return 3 + to_go // 5
        return 6 if verb in ("pass", "kick") else 7

    def wait(self, play: Play) -> Wait:
        state = play.state
        match state.phase:
            case "ruck":
                return Wait(ruckers(play, SIDES[0]) + ruckers(play, SIDES[1]), "ruck")
            case "hold":
                seats = (state.holder,) if state.holder else team(play, attackers(play))
                return Wait(seats, "take the penalty" if state.penalty else "play the ball")
            case "tackle":
                return Wait(defenders(play), "tackle")
            case "catch":
                ours, theirs = catchers(play), defenders(play)
                to = "go for the ball" if ours and theirs else "catch" if ours else "intercept"
                return Wait(ours + theirs, to)
            case "convert":
                return Wait(team(play, attackers(play)), "convert")

    def moves(self, play: Play, seat: SeatId) -> Sequence[Move]:
        """A seat's honest moves."""
        state = play.state
        if seat not in self.wait(play).seats:
            return ()
        if state.phase == "hold":
            mates = [Move("pass", (mate,)) for mate in team(play, play.side[seat]) if mate != seat]
            moves = [_PLAIN["run"], *mates, _PLAIN["kick"]]
            if proper(play, seat, "dropgoal").difficulty <= HARDEST:
                moves.append(_PLAIN["dropgoal"])
            return [*moves, _PLAIN["penaltykick"]] if state.penalty else moves
        if state.phase in ("tackle", "catch") and play.side[seat] != state.possession:
            return (_PLAIN["tackle" if state.phase == "tackle" else "intercept"], LETGO)
        return (_PLAIN[state.phase],)

    def standing_move(self, play: Play, seat: SeatId) -> Move | None:
        return orders.standing_move(play, seat)

    def check(self, play: Play, seat: SeatId, move: Move) -> None:
        """Refuse a move that is not open to a seat, or a wrong check when penalties are off."""
        moves = self.moves(play, seat)
        if move in moves or (move.verb == "order" and orders.is_valid(move)):
            return
        if move.verb not in ATTRIBUTES_OF or move.verb not in [each.verb for each in moves]:
            raise why_not(play, seat, move.verb)
        receiver = receiver_of(move)
        if receiver and Move("pass", (receiver,)) not in moves:
            raise Illegal("A pass goes to a team-mate who is on the pitch.")
        typed, right = typed_check(move), proper(play, seat, move.verb)
        if typed is None or typed.same_as(right):
            return
        if not play.options.penalties:
            raise Illegal(f"That is the wrong check to {move.verb}.", f"Type +check {right}.")
        names = {*typed.attributes}
        if not 1 <= len(names) == len(typed.attributes) <= 2 or names - {*play.sheet(seat).stats}:
            raise Illegal(
                "A check rolls one attribute, or two different ones.", f"Try +check {right}."
            )
        if not EASIEST <= typed.difficulty <= HARDEST:
            raise Illegal(f"A difficulty is from {EASIEST} to {HARDEST}.", f"Try +check {right}.")


def why_not(play: Play, seat: SeatId, verb: str) -> Illegal:
    """Why a seat cannot make some kind of move now."""
    state, side = play.state, play.side[seat]
    defending = state.possession == OTHER[side]
    first, did = state.latest.get(side, (seat, ""))
    just_now = state.last_check is not None and state.last_check.seat == first
    rival_move = verb == did or (just_now and verb in _ON_THE_BALL and did in _ON_THE_BALL)
    too_far = proper(play, seat, "dropgoal").difficulty > HARDEST
    if seat in state.off:
        return Illegal("You have been sent off.", NO_HINT)
    if verb == "dropgoal" and state.phase == "hold" and too_far and seat in play.awaited():
        return Illegal("A drop goal needs the ball within 35m of the posts.")
    if verb == state.phase == "tackle" and defending and seat == state.tacklers.get(side):
        return Illegal("You tried the last tackle, and nobody tries two in a row.")
    if verb == "intercept" and state.phase == "catch" and defending and not defenders(play):
        beaten = side not in state.rolls and not state.passed
        if beaten:
            return Illegal("That pass is too good to intercept.")
    if first != seat and rival_move and (just_now or side in state.rolls):
        return Illegal(f"Too late: {play.name(first)} {_DID[did]} first.")
    if verb == state.phase == "ruck" and seat not in play.awaited():
        if side in state.rolls:
            return Illegal("Your team has rolled for this ruck.")
        if state.tackler:
            return Illegal("The runner and the tackler roll first in this ruck.")
        return Illegal("You have tied in this ruck, so a team-mate rolls next.")
    if seat in state.passed and state.phase != "ruck":
        return Illegal("You have let this one go.")
    if verb == "penaltykick" and not state.penalty:
        return Illegal("No penalty has been awarded.")
    if verb in _ON_THE_BALL and seat not in (state.holder, *play.awaited()):
        return Illegal("You do not have the ball.")
    return Illegal(f"You cannot {verb} now.")
