"""Who is awaited, what they may do, and why not.

A move's arguments are its aim, then any skill that was named. A chip's are its name, its aim and
any band to push that to. The goalie's are the verb that it is proxy for, then that verb's own.
"""

from collections import Counter
from collections.abc import Sequence

from sportsgame.engine import Illegal, Move, SeatId, Wait, listing

from . import chip_rules, ground, powers, tackles, turns
from .aims import aim_word
from .chips import SKILLS, Chip
from .field import BANDS, band_name
from .navis import COSTS, ORDERS
from .rolls import CATCHING, RESISTING, SHOOTING, TACKLING
from .state import GOAL, Aim, Play, Question, chips_of, mate, rivals_in

ENDTURN = Move("endturn")
TURN_VERBS = (
    "move", "dash", "shoot", "pass", "tackle", "grab", "chip", "power", "element", "goalie",
    "endturn",
)  # fmt: skip
PROXY_VERBS = ("chip", "element", "power")
#: The verbs that may name their skill, and the skills that serve.
SKILLS_FOR = {
    "dash": ("speed", "affinity"), "shoot": SHOOTING, "pass": SHOOTING, "tackle": TACKLING,
    "grab": CATCHING, "intercept": CATCHING, "catch": CATCHING, "resist": RESISTING,
}  # fmt: skip
_ASKED_TO = {
    "intercept": "intercept",
    "catch": "catch",
    "defend": "meet the tackle",
    "tackled": "pay or yield",
}


def bare(move: Move) -> tuple[Move, str]:
    """A move without the skill that it names, and that skill."""
    if move.verb in SKILLS_FOR and move.args and move.args[-1] in SKILLS:
        return Move(move.verb, move.args[:-1]), str(move.args[-1])
    return move, ""


def unwrap(move: Move) -> tuple[Move, bool]:
    """The move that the goalie is to make and True, or any other move and False."""
    if move.verb == "goalie" and move.args:
        return Move(str(move.args[0]), move.args[1:]), True
    return move, False


def wrap(move: Move, proxy: bool) -> Move:
    """The reverse of `unwrap`."""
    return Move("goalie", (move.verb, *move.args)) if proxy else move


def wait(play: Play) -> Wait:
    """Who play is waiting for."""
    state = play.state
    if state.question:
        return Wait((state.question.seat,), _ASKED_TO[state.question.about], play.options.ask_time)
    if state.recovering:
        return Wait(tuple(state.recovering), "recover")
    return Wait((state.active,), "play")


def legal(play: Play, seat: SeatId) -> Sequence[Move]:
    """A seat's moves, leaving out swaps, orders and the naming of skills."""
    state = play.state
    if seat not in wait(play).seats:
        return ()
    if state.question:
        return _answers(play, state.question)
    if state.recovering:
        kept = (c for c in turns.RECOVERIES if c == "hp" or turns.restorable(play, seat, c)[0])
        return [Move("recover", (choice,)) for choice in kept]
    moves = [*footwork(play, seat), *kit_moves(play, seat)]
    if not state.acted:
        moves += [wrap(move, True) for move in kit_moves(play, seat, proxy=True)]
    return [*moves, ENDTURN]


def _answers(play: Play, question: Question) -> list[Move]:
    clash = play.state.clash
    if clash is None:
        return [Move(question.about), Move("letgo")]
    if question.about == "tackled":
        return [Move("pay")] * tackles.can_pay(play, clash) + [Move("yield")]
    chips = [Move("parry", (chip.name,)) for chip in tackles.parrying_chips(play, question.seat)]
    return [Move("resist"), Move("parry"), *chips] if clash.melee else [Move("resist")]


def _beside(band: int) -> list[int]:
    return [each for each in (band - 1, band + 1) if each in BANDS]


def footwork(play: Play, seat: SeatId) -> list[Move]:
    """The moves of a turn that take no chip, power or element."""
    state, at = play.state, ground.stand(play, seat)
    moves = [] if state.moved else [Move("move", (band,)) for band in _beside(at)]
    if state.loose and state.lies == at and not (state.acted and rivals_in(play, seat, at)):
        moves.append(Move("grab"))
    if state.acted:
        return moves
    if state.holder == seat and not state.attacked:
        moves += [Move("shoot", (GOAL,)), Move("pass", (mate(play, seat),))]
        moves += [Move("shoot", (band,)) for band in BANDS if band != at]
    if not state.attacked:
        foes = chip_rules.foes(play, seat)
        moves += [Move("tackle", (foe,)) for foe in foes if foes[foe] == at]
    return moves + [Move("dash", (band,)) for band in _beside(at)]


def playable_chips(play: Play, seat: SeatId) -> list[Chip]:
    """A seat's ready chips: once its action is spent, only the Simple ones."""
    ready = map(chips_of(play, seat).__getitem__, play.state.players[seat].ready)
    return [chip for chip in ready if not play.state.acted or "Simple" in chip.tags]


def kit_moves(play: Play, seat: SeatId, proxy: bool = False) -> list[Move]:
    """The chips, powers and element that a seat can use, itself or through the goalie."""
    state, player, at = play.state, play.state.players[seat], ground.stand(play, seat, proxy)
    moves = []
    for chip in playable_chips(play, seat):
        for aim in chip_rules.uses(play, seat, chip, proxy):
            if chip.pushes:
                bands = _beside(ground.band_of(play, str(aim)))
                moves += [Move("chip", (chip.name, aim, band)) for band in bands]
            else:
                moves.append(Move("chip", (chip.name, aim)))
    if not proxy and powers.payer(play, seat, "Warp"):
        moves += [Move("power", ("Warp", band)) for band in _beside(at)]
    if player.used and powers.payer(play, seat, "Refresh", proxy):
        moves += [Move("power", ("Refresh", name)) for name in powers.refreshable(player)]
    if not state.acted:
        moves += [Move("element", (band,)) for band in (at, *_beside(at))]
    return moves


def check_verb(play: Play, seat: SeatId, verb: str) -> None:
    """Refuse a verb that is not for this seat at this point, whatever follows it."""
    state, question = play.state, play.state.question
    if verb == "order":
        return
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
    elif not question or question.seat != seat:
        raise Illegal(f"Nobody has asked you to {verb}: your standing orders react for you.")
    elif verb not in (move.verb for move in _answers(play, question)):
        ranged = verb == "parry" and question.about == "defend"
        cause = "A tackle from afar, or by the goalie, cannot be parried."
        cause = (
            "The bomb cannot be parried." if verb == "parry" and state.flight else cause * ranged
        )
        raise Illegal(cause or f"You cannot {verb} now.")


def check(play: Play, seat: SeatId, move: Move) -> None:
    """Refuse a move that the rules do not allow, with the cause."""
    check_verb(play, seat, move.verb)
    move, skill = bare(move)
    serving = ground.dash_skills(play, seat) if move.verb == "dash" else SKILLS_FOR.get(move.verb)
    if skill and serving and skill not in serving:
        lacking = " without Shift" * ((move.verb, skill) == ("dash", "affinity"))
        hint = f"Use {listing(serving, 'or')}."
        raise Illegal(f"{skill.title()} cannot {move.verb}{lacking}.", hint)
    inner, proxy = unwrap(move)
    if proxy and play.state.acted:
        raise Illegal("The goalie needs your action, and you have spent it.")
    match inner:
        case Move("order", (str(reaction), order, *seats)) if not proxy:
            own = own_seats(play, seat)
            if order not in ORDERS.get(reaction, ()) or not all(each in own for each in seats):
                raise Illegal("That is not an order that you can give.", "Type orders.")
        case Move("swap", names) if not proxy:
            powers.check_swap(play, seat, names)
        case Move("recover", ("chips" | "skills" as choice, *picks)) if not proxy:
            _check_recovery(play, seat, str(choice), picks)
        case Move("power", ("Reconfig", *pairs)):
            check_power(play, seat, "Reconfig", proxy)
            powers.check_swap(play, seat, pairs)
        case Move(verb) if verb in PROXY_VERBS:
            if inner not in kit_moves(play, seat, proxy):
                raise _why_not_kit(play, seat, inner, proxy)
        case Move(verb) if verb in TURN_VERBS and not proxy:
            if move != ENDTURN and move not in footwork(play, seat):
                raise _why_not(play, seat, move)
        case _ if move not in legal(play, seat):
            parrying = move.verb == "parry"
            cause = "A parry takes a ready Blade or Impact chip that has damage."
            raise Illegal(cause if parrying else f"You cannot {move.verb} like that.")


def own_seats(play: Play, seat: SeatId) -> list[SeatId]:
    """A seat, and any other that the same person plays."""
    person = play.status.seats[seat].person
    others = [] if person is None else [each.id for each in play.status.seats_of(person)]
    return others if seat in others else [seat]


def _check_recovery(play: Play, seat: SeatId, choice: str, picks: Sequence[int | str]) -> None:
    spent, most = turns.restorable(play, seat, choice)
    if not spent:
        raise Illegal(f"You have no {'used chips' if choice == 'chips' else 'lowered skills'}.")
    if len(picks) > most or Counter(map(str, picks)) - Counter(spent):
        raise Illegal(f"You can restore up to {most} of {listing(spent)}.", "")


def check_power(play: Play, seat: SeatId, power: str, proxy: bool) -> None:
    """Refuse a power that a seat lacks or cannot pay for."""
    if not chip_rules.has(play, seat, power, proxy):
        lacks = "Neither of your team's Navis has" if proxy else "You do not have"
        raise Illegal(f"{lacks} {power}.", "Type folder to see your powers.")
    if proxy and power == "Warp":
        raise Illegal("The goalie never leaves its goal.", "Type power warp <band> to go yourself.")
    if not powers.payer(play, seat, power, proxy):
        raise Illegal(f"{power} costs 1 {COSTS[power].title()}, and that is at 0.", "")


def check_chip(play: Play, seat: SeatId, name: str) -> None:
    """Refuse a chip that cannot be played now, whatever its aim."""
    player = play.state.players[seat]
    if name not in player.ready:
        cause = "is spent" if name in player.used else "is not in your folder"
        ready = (
            f"You still have {listing(player.ready)}." if player.ready else "You have none left."
        )
        raise Illegal(f"{name} {cause}.", ready)
    if play.state.acted and "Simple" not in chips_of(play, seat)[name].tags:
        raise Illegal(f"You have spent this turn's action, and {name} is not Simple.")


def misaimed(play: Play, seat: SeatId, name: str, aim: Aim | None, proxy: bool) -> Illegal:
    """Why a chip cannot be aimed so, and where it can be."""
    chip = chips_of(play, seat)[name]
    refusal = chip_rules.why_not(play, seat, chip, aim, proxy)
    if aims := [aim_word(play, each) for each in chip_rules.uses(play, seat, chip, proxy)]:
        refusal.hint = f"It can be aimed at {listing(aims, 'or')}."
    return refusal


def _one_band(play: Play, at: int, verb: str) -> Illegal:
    names = (f"{verb} {band_name(play.setup.teams, band).lower()}" for band in _beside(at))
    cause = f"You are in {band_name(play.setup.teams, at)}, and can go one band from there."
    return Illegal(cause, f"Type {listing(names, 'or')}.")


def _why_not_kit(play: Play, seat: SeatId, move: Move, proxy: bool) -> Illegal:
    at = ground.stand(play, seat, proxy)
    match move:
        case Move("chip", (str(name), aim, *_)):
            check_chip(play, seat, name)
            chip = chips_of(play, seat)[name]
            if aim in chip_rules.uses(play, seat, chip, proxy):
                return Illegal(f"{name} cannot send it there: a push is one band, on the field.")
            return misaimed(play, seat, name, aim, proxy)
        case Move("power", (str(power), what)) if power in COSTS:
            check_power(play, seat, power, proxy)
            if power == "Warp":
                return _one_band(play, at, "power warp")
            if what in play.state.players[seat].used:
                return Illegal(f"{what} has had its one Refresh.", "")
            return Illegal(f"{what} is not a used chip.", "")
        case Move("element") if not play.state.acted:
            here = band_name(play.setup.teams, at)
            return Illegal(f"An element reaches only {here} and the next band.", "")
    return Illegal("You have spent this turn's action.")


def _why_not(play: Play, seat: SeatId, move: Move) -> Illegal:
    state, verb, at = play.state, move.verb, ground.stand(play, seat)
    if verb == "move":
        spent = Illegal("You have made this turn's free move.")
        return spent if state.moved else _one_band(play, at, verb)
    if verb == "grab" and state.holder:
        return Illegal(f"The bomb is not loose: {play.name(state.holder)} has it.")
    if verb == "grab" and state.lies != at:
        return Illegal(
            f"The bomb is in {band_name(play.setup.teams, state.lies)}, and you are not."
        )
    if verb in ("shoot", "pass") and state.holder != seat:
        return Illegal(f"You cannot {verb} without the bomb.")
    if state.acted:
        return Illegal("You have spent this turn's action.")
    if verb == "dash":
        return _one_band(play, at, verb)
    if state.attacked:
        return Illegal("You have had this turn's one shot or tackle.")
    if verb == "tackle":
        here = band_name(play.setup.teams, at)
        return Illegal(f"A tackle needs an opponent, or their summon, in your band: {here}.")
    if verb == "pass":
        return Illegal("A pass goes to your team-mate.", "Type just pass.")
    return Illegal("The bomb is in that band already.", "Type shoot, or shoot <another band>.")
