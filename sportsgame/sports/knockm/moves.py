"""Who is awaited, what they may do, and why not."""

from collections.abc import Sequence
from functools import cache

from sportsgame.engine import NO_HINT, OTHER, Illegal, Move, SeatId, Wait

from .sheets import ATTRIBUTES, SKILLS
from .state import Part, Play, captain, due_back, out_for_good, placed, returns_to_give, stranded
from .tables import CHEAT_DICE


@cache
def swing_at(target: SeatId, style: str = "") -> Move:
    """A swing. Its style is a cheat, "both" for the second cheat, or "anyway" for a foul."""
    return Move("swing", (target, style) if style else (target,))


def aim_of(move: Move) -> tuple[SeatId, str]:
    """A swing's target and style."""
    return str(move.args[0]), str(move.args[1]) if len(move.args) > 1 else ""


def opponents(play: Play, seat: SeatId) -> list[SeatId]:
    """A seat's opponents who are in play."""
    return placed(play, OTHER[play.side[seat]])


def swings(play: Play, seat: SeatId) -> list[Move]:
    """The swings among a seat's legal moves."""
    return [move for move in play.moves(seat) if move.verb == "swing"]


def recallable(play: Play, seat: SeatId) -> list[SeatId]:
    """Those whom a seat may bring back in another's place."""
    return [str(move.args[0]) for move in play.moves(seat) if move.verb == "recall"]


class Moves(Part):
    """Who is awaited, and what they may do."""

    def wait(self, play: Play) -> Wait:
        state = play.state
        if opening := state.opening:
            return Wait((opening.beater,), "finish the swing", question_time=play.options.turn_time)
        if state.round == 0:
            return Wait(tuple(state.order), "take the free swing")
        return Wait(tuple(state.order[:1]), "swing")

    def moves(self, play: Play, seat: SeatId) -> Sequence[Move]:
        """A seat's honest swings, then its cheats, then its recalls."""
        side, returns = play.side[seat], returns_to_give(play, seat)
        mates = dict.fromkeys(mate for due in returns for mate in stranded(play, side, due.barred))
        recalls = [Move("recall", (mate,)) for mate in mates]
        if seat not in self.wait(play).seats:
            return recalls
        if opening := play.state.opening:
            return [swing_at(opening.target), swing_at(opening.target, "both"), *recalls]
        targets = opponents(play, seat)
        return [swing_at(each, style) for style in ("", *CHEAT_DICE) for each in targets] + recalls

    def check(self, play: Play, seat: SeatId, move: Move) -> None:
        """Allow what `moves` lists, and what is never suggested: a foul, `roll` and `pleave`."""
        if move in self.moves(play, seat):
            return
        match move:
            case Move("swing", (str(),) | (str(), str())):
                _check_unlisted_swing(play, seat, move)
            case Move("recall", (str(mate),)) if mate in play.side:
                check_chooser(play, seat)
                raise Illegal(f"{play.name(mate)} {_why_not_back(play, seat, mate)}.", NO_HINT)
            case Move("pleave", ()):
                _check_walk(play, seat)
            case Move("roll", (skill, attribute, *referee)) if (
                (skill or attribute) and skill in ("", *SKILLS) and attribute in ("", *ATTRIBUTES)
            ):
                if not referee:
                    check_turn(play, seat)
            case Move("swing" | "recall" | "pleave" | "roll"):
                raise Illegal(f"You cannot {move.verb} like that.")
            case _:
                super().check(play, seat, move)


def check_turn(play: Play, seat: SeatId) -> None:
    """Refuse a seat that is not awaited, saying why."""
    state = play.state
    if seat in play.awaited():
        return
    if out_for_good(play, seat):
        raise Illegal("You are out of this match for good.", "pleave walks you to the stands.")
    if state.players[seat].place == "eliminated":
        raise Illegal("You are out for the rest of this set.")
    if state.players[seat].place == "sidelined":
        until = "the next round" if due_back(play, seat) else "your team earns you a return"
        raise Illegal(f"You are on the sidelines until {until}.")
    again = ": you swing next round" if state.round and seat not in state.order else ""
    raise Illegal(f"It is not your turn{again}.")


def check_beater(play: Play, seat: SeatId) -> None:
    """Refuse a seat that has no swing to make."""
    if not swings(play, seat):
        check_turn(play, seat)
        raise Illegal("You cannot swing now.")


def _check_unlisted_swing(play: Play, seat: SeatId, move: Move) -> None:
    """Only the foul gets through."""
    check_beater(play, seat)
    (target, style), opening = aim_of(move), play.state.opening
    if opening and (target != opening.target or style not in ("", "both")):
        choice = "Type swing/both to add the other cheat, or swing to let it be."
        hint = choice if len(swings(play, seat)) > 1 else None
        raise Illegal(f"You are in the middle of a swing at {play.name(opening.target)}.", hint)
    if not opening and style not in ("", "anyway", *CHEAT_DICE):
        raise Illegal("It is one cheat a swing, unless the referee fails to watch the first.")
    if style == "anyway" and not target:
        if len(opponents(play, seat)) == len(play.seats[OTHER[play.side[seat]]]):
            raise Illegal("None of your opponents is out.")
        return
    if play.side.get(target) != OTHER[play.side[seat]]:
        mate = target != seat and target in play.side
        raise Illegal(f"{play.name(target)} is on your team." if mate else "Swing at an opponent.")
    name, out = play.name(target), play.state.players[target].place != "in"
    if out and style != "anyway":
        raise Illegal(
            f"{name} is out already, so that is a foul and would sideline you.",
            f"Pick another target, or type swing/anyway {name}.",
        )
    if style != "anyway":
        raise Illegal(f"You cannot {play.command(move)} now.")
    if not out:
        raise Illegal(f"{name} is in play.", f"Type swing {name}.")


def check_chooser(play: Play, seat: SeatId) -> None:
    """Refuse a seat that has no return to give."""
    side = play.side[seat]
    if not any(play.side[due.seat] == side for due in play.state.returns):
        raise Illegal(
            "Your team has no return to give this round.", "A hit, a block or a draw earns one."
        )
    if not returns_to_give(play, seat):
        name = play.name(captain(play, side))
        raise Illegal(f"Your captain, {name}, chooses who returns.", NO_HINT)


def _why_not_back(play: Play, seat: SeatId, mate: SeatId) -> str:
    place = play.state.players[mate].place
    until = "" if out_for_good(play, mate) else " in this set"
    if play.side[mate] != play.side[seat]:
        return "is not on your team"
    if place != "sidelined":
        return "is in play" if place == "in" else f"is eliminated, and cannot come back{until}"
    if due_back(play, mate):
        return "is coming back already"
    if all(due.barred == mate for due in returns_to_give(play, seat)):
        return "was caught cheating, and cannot use the return that the cheat earned"
    return "cannot be recalled now"


def _check_walk(play: Play, seat: SeatId) -> None:
    player = play.state.players[seat]
    if not out_for_good(play, seat):
        raise Illegal("You are still in the match.", "+match/leave gives your seat to a bot.")
    if player.in_stands:
        raise Illegal("You are in the stands already.", NO_HINT)
