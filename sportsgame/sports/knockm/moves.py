"""Who is awaited, what they may do, and why not."""

from sportsgame.engine import OTHER, Illegal, Move, SeatId, Wait

from . import bench
from .sheets import ATTRIBUTES, SKILLS
from .state import Play, captain, placed
from .tables import CHEAT_DICE

PLEAVE = Move("pleave")


def swing_at(target: SeatId, style: str = "") -> Move:
    """A swing. Its style is a cheat, "both" for the second cheat, or "anyway" for a foul."""
    return Move("swing", (target, style) if style else (target,))


def aim_of(move: Move) -> tuple[SeatId, str]:
    """A swing's target and style."""
    return str(move.args[0]), str(move.args[1]) if move.args[1:] else ""


def wait(play: Play) -> Wait:
    """Who play is waiting for."""
    state = play.state
    if state.opening:
        return Wait((state.opening.beater,), "finish the swing", aside=play.options.turn_time)
    if state.round == 0:
        return Wait(tuple(state.order), "take the free swing")
    return Wait(tuple(state.order[:1]), "swing")


def opponents(play: Play, seat: SeatId) -> list[SeatId]:
    """Those whom a seat may swing at."""
    return placed(play, OTHER[play.side[seat]])


def swings(play: Play, seat: SeatId) -> list[Move]:
    """A seat's swings: honest ones first. The foul is allowed, but never suggested."""
    if seat not in wait(play).seats:
        return []
    if opening := play.state.opening:
        return [swing_at(opening.target), swing_at(opening.target, "both")]
    targets = opponents(play, seat)
    return [swing_at(target, style) for style in ("", *CHEAT_DICE) for target in targets]


def recalls(play: Play, seat: SeatId) -> list[Move]:
    """Those whom a seat may bring back in another's place."""
    side = play.side[seat]
    mates = (
        m for due in bench.in_gift_of(play, seat) for m in bench.stranded(play, side, due.barred)
    )
    return [Move("recall", (mate,)) for mate in dict.fromkeys(mates)]


def legal(play: Play, seat: SeatId) -> list[Move]:
    """A seat's swings and recalls."""
    return swings(play, seat) + recalls(play, seat)


def check(play: Play, seat: SeatId, move: Move) -> None:
    """Refuse a move that is not open to a seat."""
    match move:
        case Move("swing", (str(),) | (str(), str())):
            _check_swing(play, seat, *aim_of(move))
        case Move("recall", (str(mate),)) if mate in play.side:
            _check_recall(play, seat, mate)
        case Move("pleave", ()):
            _check_walk(play, seat)
        case Move("roll", (skill, attribute, *referee)) if (
            (skill or attribute) and skill in ("", *SKILLS) and attribute in ("", *ATTRIBUTES)
        ):
            if not referee:
                check_turn(play, seat)
        case _:
            raise Illegal(f"You cannot {move.verb} like that.")


def check_turn(play: Play, seat: SeatId) -> None:
    """Refuse a seat that is not awaited, saying why."""
    state = play.state
    if seat in wait(play).seats:
        return
    if state.players[seat].place == "eliminated":
        raise Illegal("You are out of this match for good.", "pleave walks you to the stands.")
    if state.players[seat].place == "sidelined":
        due = any(due.seat == seat for due in state.returns)
        until = "the next round" if due else "your team earns you a return"
        raise Illegal(f"You are on the sidelines until {until}.")
    again = ": you swing next round" if state.round and seat not in state.order else ""
    raise Illegal(f"It is not your turn{again}.")


def _check_swing(play: Play, seat: SeatId, target: SeatId, style: str) -> None:
    check_turn(play, seat)
    if opening := play.state.opening:
        if target != opening.target or style not in ("", "both"):
            raise Illegal(
                f"You are in the middle of a swing at {play.name(opening.target)}.",
                "Type swing/both to add the other cheat, or swing to let it be.",
            )
        return
    if style not in ("", "anyway", *CHEAT_DICE):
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
    if style == "anyway" and not out:
        raise Illegal(f"{name} is in play.", f"Type swing {name}.")


def check_chooser(play: Play, seat: SeatId) -> None:
    """Refuse a seat that has no return to give."""
    side = play.side[seat]
    if not any(play.side[due.seat] == side for due in play.state.returns):
        raise Illegal(
            "Your team has no return to give this round.", "A hit, a block or a draw earns one."
        )
    if not bench.in_gift_of(play, seat):
        raise Illegal(f"Your captain, {play.name(captain(play, side))}, chooses who returns.", "")


def _check_recall(play: Play, seat: SeatId, mate: SeatId) -> None:
    check_chooser(play, seat)
    if Move("recall", (mate,)) in recalls(play, seat):
        return
    place = play.state.players[mate].place
    if play.side[mate] != play.side[seat]:
        cause = "is not on your team"
    elif place != "sidelined":
        cause = "is in play" if place == "in" else "is eliminated, and cannot come back"
    elif mate in bench.stranded(play, play.side[seat]):
        cause = "was caught cheating, and cannot use the return that the cheat earned"
    else:
        cause = "is coming back already"
    raise Illegal(f"{play.name(mate)} {cause}.", "")


def _check_walk(play: Play, seat: SeatId) -> None:
    player = play.state.players[seat]
    if player.place != "eliminated":
        raise Illegal("You are still in the match.", "+match/leave gives your seat to a bot.")
    if player.in_stands:
        raise Illegal("You are in the stands already.", "")
