"""Why the rule book forbids a move."""

from collections import Counter
from collections.abc import Sequence

from sportsgame.engine import NO_HINT, Illegal, Move, SeatId, counted, listing

from .aims import aim_word
from .arguments import PROXY_VERBS, REACTIONS, TURN_VERBS, split_proxy, split_skill
from .chips import Chip
from .field import band_name
from .navis import COSTS, ORDERS
from .rules import ground, powers, shots, turns
from .rules.chip_rules import foes, has, has_bomb, shoots, tackle_reach, uses
from .rules.rolls import CATCHING, RESISTING, SHOOTING, TACKLING
from .state import BOMB, GOAL, Aim, Play, chips_of, own_seats

_SKILLS_FOR = {
    "shoot": SHOOTING, "pass": SHOOTING, "tackle": TACKLING, "grab": CATCHING,
    "intercept": CATCHING, "catch": CATCHING, "resist": RESISTING,
}  # fmt: skip
_ACTED = "You have spent this turn's action."
_ATTACKED = "You have had this turn's one shot or tackle."


def check_timing(play: Play, seat: SeatId, verb: str) -> None:
    """Refuse a verb that is not for this seat at this point, whatever follows it."""
    state, question = play.state, play.state.question
    if verb in TURN_VERBS:
        if state.recovering:
            raise Illegal("Play restarts once everyone has recovered from the goal.")
        if question:
            raise Illegal(f"{play.name(question.seat)} has a reaction to make first.")
        if seat != state.active:
            raise Illegal("It is not your turn.")
    elif verb in ("recover", "swap"):
        if not state.recovering:
            hint = "In play, Reconfig swaps chips." if verb == "swap" else None
            raise Illegal(f"You can {verb} only after a goal.", hint)
        if seat not in state.recovering:
            raise Illegal("You have made your choice.")
    elif verb in REACTIONS:
        if not question or question.seat != seat:
            raise Illegal(f"Nobody has asked you to {verb}: your standing orders react for you.")
        if verb == "parry" and state.flight:
            raise Illegal("The bomb cannot be parried.")
        if verb == "parry" and question.about == "defend" and state.clash and not state.clash.melee:
            raise Illegal("A tackle from afar, or by the goalie, cannot be parried.")


def check_order(play: Play, seat: SeatId, move: Move) -> None:
    """Refuse a standing order that does not exist, or that is for someone else's Navi."""
    words = list(map(str, move.args))
    known = len(words) > 1 and words[1] in ORDERS.get(words[0], ())
    if not known or not set(words[2:]) <= set(own_seats(play, seat)):
        raise Illegal("That is not an order that you can give.", "Type orders.")


def skills_for(play: Play, seat: SeatId, verb: str) -> Sequence[str]:
    """The skills that a seat may name for a verb."""
    return ground.dash_skills(play, seat) if verb == "dash" else _SKILLS_FOR.get(verb, ())


def check_details(play: Play, seat: SeatId, move: Move) -> None:
    """Refuse a wrong skill, swap or choice of what to recover, which no list of moves can show."""
    verb, skill = move.verb, split_skill(move)[1]
    serving = skills_for(play, seat, verb)
    if skill and skill not in serving:
        lacking = " without Shift" if (verb, skill) == ("dash", "affinity") else ""
        raise Illegal(f"{skill.title()} cannot {verb}{lacking}.", f"Use {listing(serving, 'or')}.")
    inner, proxy = split_proxy(move)
    if proxy and play.state.acted:
        raise Illegal("The goalie needs your action, and you have spent it.")
    match inner:
        case Move("swap", names):
            powers.check_swap(play, seat, names)
        case Move("recover", ("chips" | "skills" as choice, *picks)):
            _check_recovery(play, seat, str(choice), picks)
        case Move("power", ("Reconfig", *pairs)):
            check_power(play, seat, "Reconfig", proxy)
            powers.check_swap(play, seat, pairs)


def _check_recovery(play: Play, seat: SeatId, choice: str, picks: Sequence[int | str]) -> None:
    spent, most = turns.restorable(play, seat, choice)
    if not spent:
        raise Illegal(f"You have no {'used chips' if choice == 'chips' else 'lowered skills'}.")
    if len(picks) > most or Counter(map(str, picks)) - Counter(spent):
        raise Illegal(f"You can restore up to {most} of {listing(spent)}.", NO_HINT)


def check_power(play: Play, seat: SeatId, power: str, proxy: bool) -> None:
    """Refuse a power that a seat lacks or cannot pay for."""
    if not has(play, seat, power, proxy):
        lacks = "Neither of your team's Navis has" if proxy else "You do not have"
        raise Illegal(f"{lacks} {power}.", "Type folder to see your powers.")
    if proxy and power == "Warp":
        raise Illegal("The goalie never leaves its goal.", "Type power warp <band> to go yourself.")
    if not powers.payer(play, seat, power, proxy):
        raise Illegal(f"{power} costs 1 {COSTS[power].title()}, and that is at 0.", NO_HINT)


def check_chip(play: Play, seat: SeatId, name: str) -> None:
    """Refuse a chip that cannot be played now, whatever its aim."""
    player = play.state.players[seat]
    if name not in player.ready:
        cause = "is spent" if name in player.used else "is not in your folder"
        hint = f"You still have {listing(player.ready)}." if player.ready else "You have none left."
        raise Illegal(f"{name} {cause}.", hint)
    if play.state.acted and "Simple" not in chips_of(play, seat)[name].tags:
        raise Illegal(f"You have spent this turn's action, and {name} is not Simple.")


def why_not(play: Play, seat: SeatId, move: Move) -> Illegal:
    """Why a move is not in the rule book's list, though it comes at the right time."""
    inner, proxy = split_proxy(move)
    if inner.verb in PROXY_VERBS:
        return _why_not_kit(play, seat, inner, proxy)
    if move.verb in ("move", "dash", "shoot", "pass", "tackle", "grab"):
        return _why_not_footwork(play, seat, move)
    if move.verb == "parry":
        return Illegal("A parry takes a ready Blade or Impact chip that has damage.")
    return Illegal(f"You cannot {move.verb} like that.")


def misaimed(play: Play, seat: SeatId, chip: Chip, aim: Aim | None, proxy: bool) -> Illegal:
    """Why a chip cannot be aimed so, and where it can be."""
    refusal = _why_not_chip(play, seat, chip, aim, proxy)
    listed = (move for move, by_goalie in map(split_proxy, play.moves(seat)) if by_goalie == proxy)
    aims = [m.args[1] for m in listed if m.verb == "chip" and m.args[0] == chip.name]
    if words := [aim_word(play, each) for each in dict.fromkeys(aims)]:
        refusal.hint = f"It can be aimed at {listing(words, 'or')}."
    return refusal


def _one_band(play: Play, seat: SeatId, start: str) -> Illegal:
    """For a step that is too long. Its hint is the listed moves whose commands `start` so."""
    ways = [typed for typed in map(play.command, play.moves(seat)) if typed.startswith(start)]
    here = band_name(play.setup.teams, ground.acts_from(play, seat))
    cause = f"You are in {here}, and can go one band from there."
    return Illegal(cause, f"Type {listing(ways, 'or')}." if ways else None)


def _why_not_kit(play: Play, seat: SeatId, move: Move, proxy: bool) -> Illegal:
    match move:
        case Move("chip", (str(name), aim, *_)):
            check_chip(play, seat, name)
            chip = chips_of(play, seat)[name]
            if aim in uses(play, seat, chip, proxy):
                return Illegal(f"{name} cannot send it there: a push is one band, on the field.")
            return misaimed(play, seat, chip, aim, proxy)
        case Move("power", (str(power), what)) if power in COSTS:
            check_power(play, seat, power, proxy)
            if power == "Warp":
                return _one_band(play, seat, "power warp")
            if what in play.state.players[seat].used:
                return Illegal(f"{what} has had its one Refresh.", NO_HINT)
            return Illegal(f"{what} is not a used chip.", NO_HINT)
        case Move("element") if not play.state.acted:
            here = band_name(play.setup.teams, ground.acts_from(play, seat, proxy))
            return Illegal(f"An element reaches only {here} and the next band.", NO_HINT)
    return Illegal(_ACTED)


def _why_not_footwork(play: Play, seat: SeatId, move: Move) -> Illegal:
    state, verb, at = play.state, move.verb, ground.acts_from(play, seat)
    if verb == "move":
        spent = Illegal("You have made this turn's free move.")
        return spent if state.moved else _one_band(play, seat, verb)
    if verb == "grab" and state.holder:
        return Illegal(f"The bomb is not loose: {play.name(state.holder)} has it.")
    if verb == "grab" and state.lies != at:
        there = band_name(play.setup.teams, state.lies)
        return Illegal(f"The bomb is in {there}, and you are not.")
    if verb in ("shoot", "pass") and state.holder != seat:
        return Illegal(f"You cannot {verb} without the bomb.")
    if state.acted:
        return Illegal(_ACTED)
    if verb == "dash":
        return _one_band(play, seat, verb)
    if state.attacked:
        return Illegal(_ATTACKED)
    if verb == "tackle":
        here = band_name(play.setup.teams, at)
        return Illegal(f"A tackle needs an opponent, or their summon, in your band: {here}.")
    if verb == "pass":
        return Illegal("A pass goes to your team-mate.", "Type just pass.")
    return Illegal("The bomb is in that band already.", "Type shoot, or shoot <another band>.")


def _why_not_chip(play: Play, seat: SeatId, chip: Chip, aim: Aim | None, proxy: bool) -> Illegal:
    """Why a chip cannot be aimed so; with no aim, why it has no obvious one."""
    name, at = chip.name, ground.acts_from(play, seat, proxy)
    here = band_name(play.setup.teams, at)
    shooter, reach = shoots(play, seat, chip, proxy), tackle_reach(play, seat, chip, proxy)
    at_foe = aim in foes(play, seat)
    shooting = shooter and not at_foe and not (aim is None and reach is not None)
    if play.state.attacked and (shooting or (reach is not None and (at_foe or aim is None))):
        return Illegal(_ATTACKED)
    if shooting and not has_bomb(play, seat, proxy):
        cause = f"The goalie shoots only a bomb that is loose, or your team's, in {here}."
        return Illegal(cause if proxy else f"{name} shoots the bomb, and you do not have it.")
    if shooting and aim not in (BOMB, seat, at) and not str(aim).startswith("*"):
        distance = shots.course(play, seat, at, GOAL if aim is None else aim)[1]
        what = "the goal" if aim in (None, GOAL) else "that"
        carries = counted(chip.carry, "band")
        return Illegal(f"{name} carries {carries}, and {what} is {distance} away.")
    if proxy and chip.category == "Rush" and not at_foe:
        return Illegal(f"The goalie never leaves {here}, so its Rush can only tackle there.")
    if reach is not None and (at_foe or aim is None):
        span = f"up to {counted(reach, 'band')} from {here}" if reach else f"only in {here}"
        who = "nobody is in range" if aim is None else "that is out of range"
        return Illegal(f"{name} tackles {span}, and {who}.")
    if at_foe and chip.category == "Wave" and chip.damage:
        return Illegal(f"{name} can tackle only with WaveRider.")
    if aim == GOAL and chip.category == "Impact" and chip.damage:
        return Illegal(f"{name} can shoot only with RocketFist.")
    if aim == GOAL and not chip.damage:
        return Illegal(f"{name} has no damage, so it neither shoots nor tackles.")
    if aim == BOMB and chip.pushes and not play.state.loose:
        return Illegal("The bomb can be pushed only while it is loose.")
    if aim is None:
        return Illegal(f"{name} has nothing in range.")
    printed = f"{chip.range} {chip.category}".strip()
    return Illegal(f"That is out of range, or no target, for {name} ({printed}) from {here}.")
