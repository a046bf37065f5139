"""The words on buttons, and the titles above them."""

from sportsgame.engine import Move, SeatId, counted, listing

from ..arguments import split_proxy, split_skill
from ..chips import Chip
from ..field import FORWARD, band_name
from ..rules import chip_rules, ground, shots, warm_up
from ..state import BOMB, GOAL, Aim, Play, chips_of, navi, strikes
from .effects import damage_words

_PLAIN = {
    Move("shoot", (GOAL,)): "Shoot at goal",
    Move("grab"): "Grab the bomb",
    Move("endturn"): "End turn",
    Move("intercept"): "Intercept",
    Move("catch"): "Catch",
    Move("letgo"): "Let it go",
    Move("resist"): "Resist",
    Move("parry"): "Parry",
    Move("pay"): "Keep the bomb",
    Move("yield"): "Give up the bomb",
    Move("recover", ("hp",)): "Recover HP",
    Move("recover", ("chips",)): "Re-arm chips",
    Move("recover", ("skills",)): "Restore skills",
}


def aim_name(play: Play, aim: Aim) -> str:
    """An aim, as a label has it."""
    if isinstance(aim, int):
        return band_name(play.setup.teams, aim)
    if aim == BOMB:
        return "the bomb"
    return play.name(aim) if aim in play.side else aim.removeprefix("*")


def label(play: Play, seat: SeatId, move: Move) -> str:
    """A move in plain words, or nothing for a host's own."""
    inner, proxy = split_proxy(move)
    inner, skill = split_skill(inner)
    words = _PLAIN.get(inner) or _aimed(play, seat, inner, proxy)
    if words and skill:
        return f"{words} with {skill.title()}"
    return f"Goalie: {words}" if words and proxy else words


def _aimed(play: Play, seat: SeatId, move: Move, proxy: bool) -> str:
    match move:
        case Move("move" | "dash" as verb, (int(band),)) | Move("power", (str(verb), int(band))):
            ahead = (band - ground.acts_from(play, seat)) * FORWARD[play.side[seat]] > 0
            return f"{verb.title()} {'forward' if ahead else 'back'}"
        case Move("shoot" | "pass" as verb, (aim,)):
            return f"{verb.title()} to {aim_name(play, aim)}"
        case Move("tackle", (aim,)):
            return f"Tackle {aim_name(play, aim)}"
        case Move("element", (aim,)):
            return f"{navi(play, seat).kit.element} in {aim_name(play, aim)}"
        case Move("chip", (name, aim, to)):
            return f"{name}: {aim_name(play, aim)} to {aim_name(play, to)}"
        case Move("chip", (str(name), aim)):
            return _chip_at(play, seat, chips_of(play, seat)[name], aim, proxy)
        case Move("power", ("Refresh", name)):
            return f"Re-arm {name}"
        case Move("swap", (out, into)) | Move("power", ("Reconfig", out, into)):
            return f"Swap {out} for {into}"
        case Move("parry", (name,)):
            return f"Parry with {name}"
    return ""


def _chip_at(play: Play, seat: SeatId, chip: Chip, aim: Aim, proxy: bool) -> str:
    if aim == GOAL:
        return f"{chip.name} at goal"
    if chip_rules.uses(play, seat, chip, proxy).get(aim) in ("shot", "rush"):
        return f"{chip.name} to {aim_name(play, aim)}"
    if aim == seat:
        return f"Use {chip.name}"
    return f"{chip.name} {'in' if isinstance(aim, int) else 'on'} {aim_name(play, aim)}"


def chip_note(play: Play, chip: Chip) -> str:
    """What is printed on a chip, such as "Shot 3, Near, Accurate"."""
    kind = f"{chip.category} {damage_words(*strikes(play, chip))}".strip()
    return ", ".join(filter(None, (kind, chip.range, *chip.tags)))


def title(play: Play, seat: SeatId) -> str:
    """The question that an awaited seat is asked, or how its turn stands."""
    return _question(play, seat) or f"{_standing(play, seat)} {_left(play)}"


def lesson_title(play: Play, seat: SeatId) -> str:
    """What the warm-up still waits for."""
    lessons = listing(f"a {lesson}" for lesson in warm_up.untried(play, seat))
    return f"The warm-up is nearly over, so try {lessons}."


def _question(play: Play, seat: SeatId) -> str:
    state = play.state
    if state.recovering:
        return "After the goal, choose how to recover. Make any swaps first."
    if flight := state.flight:
        if play.side[flight.shooter] == play.side[seat]:
            return f"{play.name(flight.shooter)} passes to you. Catch it?"
        return f"{play.name(flight.shooter)}'s bomb comes by at power {flight.power}. Intercept it?"
    if clash := state.clash:
        if clash.damage:
            return f"You are tackled. Keep the bomb for {clash.damage} HP, or give it up?"
        hits = counted(clash.hits, "hit")
        return f"{play.name(clash.tackler)} tackles you with {hits}. How do you meet it?"
    return ""


def _standing(play: Play, seat: SeatId) -> str:
    state, at = play.state, ground.acts_from(play, seat)
    here = f"In {aim_name(play, at)}"
    if state.holder == seat:
        distance = shots.course(play, seat, at, GOAL)[1]
        away = f"{counted(distance, 'band')} from" if distance else "in front of"
        return f"{here} with the bomb, {away} goal."
    if state.holder:
        return f"{here}. {play.name(state.holder)} has the bomb."
    where = "here" if state.bomb == at else f"in {aim_name(play, state.bomb)}"
    return f"{here}. The bomb is loose {where}."


def _left(play: Play) -> str:
    if play.state.moved:
        return "One action left."
    return "One move left." if play.state.acted else "Move and action left."
