"""Moves as a player is shown them: in the prompt, on buttons, and by `+odds`."""

from fractions import Fraction
from typing import TypeAlias

from msgspec import structs

from sportsgame.engine import (
    OTHER,
    Line,
    Malformed,
    Move,
    Offer,
    SeatId,
    Typed,
    Voice,
    counted,
    dim,
    listing,
    percent,
    quoted,
    series,
    show_offer,
    spans,
)

from . import chip_rules, ground, moves, odds, powers, shots, tackles, turns
from .cards import band_span, effect_words
from .chips import Chip
from .field import FORWARD, LEVELS, path
from .navis import COSTS
from .parsing import obvious_aim, parse
from .rolls import HIT_ON, Roll, best
from .state import GOAL, Aim, Play, chips_of, mate, rivals, rivals_in, strikes
from .verbs import command

#: An offer's note, chance and detail.
Terms: TypeAlias = tuple[str, Fraction | None, str]

_TO_SCORE, _TO_REACH = ", to score", ", to reach the goalie"


def offer(play: Play, seat: SeatId, move: Move) -> Offer:
    """A legal move with its odds."""
    typed = command(play, move)
    inner, proxy = moves.unwrap(move)
    inner, skill = moves.bare(inner)
    if play.state.question:
        return Offer(typed, *_reaction(play, seat, inner, skill))
    if move.verb == "recover":
        both = sum(each in play.state.recovering for each in moves.own_seats(play, seat)) > 1
        return Offer(typed + f" as {play.name(seat)}" * both, _recovery(play, seat, move))
    if inner.verb == "chip" and inner.args[1:] == (seat,) and not proxy:
        chip = chips_of(play, seat)[str(inner.args[0])]
        typed = f"chip {chip.name}" if obvious_aim(play, seat, chip) == seat else typed
    return Offer(typed, *_turn(play, seat, inner, skill, proxy))


def _dice(play: Play, roll: Roll) -> str:
    shifted = roll.hit_on != HIT_ON[play.options.difficulty]
    return f"{roll.skill} {roll.dice}d6" + f" hitting on {roll.hit_on}" * shifted


def _turn(play: Play, seat: SeatId, move: Move, skill: str, proxy: bool) -> Terms:
    match move:
        case Move("move", (int(band),)):
            return _perils(play, seat, band), None, "Your free move."
        case Move("dash", (int(band),)):
            roll = ground.dash_roll(play, seat, skill)
            note = ", ".join(filter(None, (_dice(play, roll), _perils(play, seat, band))))
            return note, roll.at_least(1), "One hit moves you a band, for your action."
        case Move("grab") if rivals_in(play, seat, play.state.lies):
            (_, ours), (rival, theirs) = ground.grab_rolls(play, seat, skill)
            detail = f"Against {play.name(rival)}'s {_dice(play, theirs)}; you win a tie."
            return _dice(play, ours), odds.grab(ours, theirs), detail
        case Move("grab"):
            return "free", None, "Nobody contests it."
        case Move("shoot" | "pass", (aim,)):
            roll = shots.shooting_roll(play, seat, skill)
            return _shot(_dice(play, roll), aim, odds.shot(play, seat, aim, roll))
        case Move("tackle", (str(target),)):
            roll = tackles.tackling_roll(play, seat, skill)
            return _tackle(_dice(play, roll), odds.tackle(play, seat, target, roll))
        case Move("element"):
            _, roll = ground.element_roll(play, seat, proxy)
            detail = f"{percent(roll.at_least(2))} to make it a light hazard."
            return _dice(play, roll), roll.at_least(1), detail
        case Move("chip", (str(name), aim, *_)):
            return _chip(play, seat, chips_of(play, seat)[name], aim, proxy)
        case Move("power", (str(power), *_)):
            action = "your action" if proxy else "no action"
            return f"costs 1 {COSTS[power]}", None, f"It takes {action}."
    return "", None, ""


def _perils(play: Play, seat: SeatId, band: int) -> str:
    bands = path(ground.stand(play, seat), band)
    names = [marker.name for each in bands for marker in ground.dangers(play, seat, each)]
    return f"into {listing(names)}" if names else ""


def _shot(note: str, aim: Aim, fates: odds.ShotOdds) -> Terms:
    stolen = f"{percent(fates.stolen)} to be intercepted"
    if aim != GOAL:
        fate = "land there" if isinstance(aim, int) else "be caught"
        return note, fates.arrives, f"{percent(fates.arrives)} to {fate}, and {stolen}."
    reach = f"{percent(fates.arrives)} to reach the goalie"
    detail = f"{reach}, {percent(fates.scores)} to score, and {stolen}."
    if fates.scores == fates.arrives > 0:
        return note + _TO_SCORE, fates.scores, detail
    scoring = f", {percent(fates.scores)} to score" if fates.scores else ""
    return note + scoring + _TO_REACH, fates.arrives, detail


def _tackle(note: str, fates: odds.TackleOdds) -> Terms:
    if not fates.damage:
        return note, fates.wins, ""
    return note, fates.wins, f"{fates.damage:.1f} damage on average."


def _chip(play: Play, seat: SeatId, chip: Chip, aim: Aim, proxy: bool) -> Terms:
    damage, times = strikes(play, chip)
    simple = "Simple, " * ("Simple" in chip.tags and not proxy)
    match use := chip_rules.uses(play, seat, chip, proxy)[aim]:
        case "shot":
            fates = odds.shot(play, seat, aim, chip, proxy)
            return _shot(f"{simple}power {damage * times}", aim, fates)
        case "tackle":
            note = f"{simple}tackle {damage}" + f"x{times}" * (times > 1)
            return _tackle(note, odds.chip_tackle(play, seat, chip, str(aim), proxy))
        case "rush":
            note = f"rush {_perils(play, seat, int(aim))}".strip()
        case "hazard":
            note = f"{LEVELS[chip_rules.hazard_level(damage, times) - 1]} hazard"
        case "effect" if chip.effect:
            note = effect_words(chip.effect, brief=True)
        case _:
            note = use
    return simple + note, None, chip.text


def _reaction(play: Play, seat: SeatId, move: Move, skill: str) -> Terms:
    flight, clash = play.state.flight, play.state.clash
    if flight and move.verb != "letgo":
        need = flight.power if move.verb == "intercept" else 1
        accurate = flight.accurate and move.verb == "intercept"
        roll = best(shots.catching_rolls(play, seat, move.verb, accurate, skill or "best"), need)
        return _dice(play, roll), roll.at_least(need), f"It takes {counted(need, 'hit')}."
    if clash is None:
        return "", None, ""
    if move.verb == "pay":
        left = play.state.hp[play.side[seat]] - clash.damage
        return f"{clash.damage} HP, leaving {left}", None, "You keep the bomb."
    if move.verb == "yield":
        taker = f"to {play.name(clash.tackler)}" if clash.melee else "goes loose"
        return f"the bomb {taker}", None, "Your goalie takes no damage."
    defence = tackles.chosen_defence(play, clash, move, skill)
    fates, damage = odds.against(play, clash, defence), defence.strikes[0]
    note = (
        _dice(play, best(defence.rolls, clash.hits + 1))
        if defence.rolls
        else counted(damage, "hit")
    )
    detail = f"You take {fates.damage:.1f} damage on average"
    return note, 1 - fates.wins, detail + f", and deal {fates.backlash:.1f}" * defence.parry + "."


def _recovery(play: Play, seat: SeatId, move: Move) -> str:
    if move.args[0] == "hp":
        return f"{play.options.recover_hp} more"
    names, most = turns.restorable(play, seat, str(move.args[0]))
    return listing(names[:most])


def _worth_showing(play: Play, seat: SeatId) -> tuple[list[Move], list[Move]]:
    """A turn's likeliest moves: those without a chip, and each chip at its obvious aim."""
    state, side = play.state, play.side[seat]
    at = ground.stand(play, seat)
    onward = (*path(at, state.bomb), at + FORWARD[side])[0]  # to the bomb, or else upfield
    plain = [
        move
        for move in moves.footwork(play, seat)
        if move.verb != "shoot" or move.args == (GOAL,)
        if move.verb != "dash" or move.args == (onward,)
    ]
    chips = []
    for chip in moves.playable_chips(play, seat):
        aim = obvious_aim(play, seat, chip)
        if aim is None:
            continue
        if not chip.pushes:
            chips.append(Move("chip", (chip.name, aim)))
        elif (to := ground.pushed_to(play, seat, str(aim))) != ground.band_of(play, str(aim)):
            chips.append(Move("chip", (chip.name, aim, to)))
    return plain, chips + _goal_line(play, seat)


def _goal_line(play: Play, seat: SeatId) -> list[Move]:
    """What the goalie could do about a bomb in its Far band: tackle the holder, or pass it out."""
    state = play.state
    if state.acted or state.bomb != ground.stand(play, seat, proxy=True) or state.holder == seat:
        return []
    aim = state.holder if state.holder in rivals(play, seat) else seat
    return [
        moves.wrap(Move("chip", (chip.name, aim)), proxy=True)
        for chip in moves.playable_chips(play, seat)
        if chip_rules.uses(play, seat, chip, proxy=True).get(aim) in ("tackle", "shot")
    ]


def _patterns(play: Play, seat: SeatId) -> list[Offer]:
    """What is left for the player to spell out."""
    state, player = play.state, play.state.players[seat]
    if state.recovering:
        spare = player.ready and (player.pack or state.players[mate(play, seat)].ready)
        return [Offer("swap <chip> for <chip>", "first", complete=False)] if spare else []
    if state.question:
        return []
    forms = powers.forms(play, seat)
    forms += [] if state.acted else ["element <band>", "goalie <action>"]
    return [Offer(form, complete=False) for form in forms]


def _grouped(play: Play, seat: SeatId) -> tuple[list[Offer], list[Offer]]:
    if seat not in moves.wait(play).seats:
        return [], []
    if play.state.question or play.state.recovering:
        return [offer(play, seat, m) for m in moves.legal(play, seat)] + _patterns(play, seat), []
    plain, chips = ([offer(play, seat, m) for m in each] for each in _worth_showing(play, seat))
    return [*plain, *_patterns(play, seat), Offer("endturn")], chips


def offers(play: Play, seat: SeatId) -> list[Offer]:
    """What a seat is shown: too many moves are legal to list them all."""
    plain, chips = _grouped(play, seat)
    return [*plain[:-1], *chips, *plain[-1:]]


def prompt(play: Play, seat: SeatId, voice: Voice) -> list[Line]:
    """How things stand for a seat, its moves, and its chips."""
    plain, chips = _grouped(play, seat)
    lines = [_situation(play, seat, voice)]
    lines.append(spans("Your call: ", series(map(show_offer, plain), "or"), "."))
    if chips:
        lines.append(spans("Chips: ", series(map(show_offer, chips), "or"), "."))
    if play.state.holder == seat and not (play.state.question or play.state.attacked):
        lines += _out_of_range(play, seat)
    return lines


def _out_of_range(play: Play, seat: SeatId) -> list[Line]:
    """The chips that a holder could shoot with from further on."""
    distance = shots.course(play, seat, ground.stand(play, seat), GOAL)[1]
    short = [
        f"{chip.name} ({counted(chip.carry, 'band')})"
        for chip in moves.playable_chips(play, seat)
        if chip_rules.shoots(play, seat, chip, False) and chip.carry < distance
    ]
    return (
        [[dim(f"Nearer the goal, you could shoot with {listing(short, 'or')}.")]] if short else []
    )


def _situation(play: Play, seat: SeatId, voice: Voice) -> Line:
    state, at = play.state, ground.stand(play, seat)
    if state.recovering:
        return spans("Choose how to recover before the next scramble.")
    if state.flight:
        whose = voice.who(state.flight.shooter)
        return spans(whose, f"'s bomb is coming your way at power {state.flight.power}.")
    if state.clash and state.clash.damage:
        return spans(f"Keep the bomb for {state.clash.damage} HP, or give it up?")
    if state.clash:
        hits = counted(state.clash.hits, "hit")
        return spans(voice.who(state.clash.tackler), f" comes at you with {hits}.")
    left = listing(["a move"] * (not state.moved) + ["an action"] * (not state.acted))
    if state.holder == seat:
        distance = shots.course(play, seat, at, GOAL)[1]
        pool = state.hp[OTHER[play.side[seat]]]
        away = f"{counted(distance, 'band')} from" if distance else "in front of"
        bomb = spans(f" with the bomb, {away} a goalie of {pool} HP.")
    else:
        holder = (
            spans(voice.who(state.holder), " has the bomb") if state.holder else "the bomb is loose"
        )
        where = " here" if state.bomb == at else spans(" in ", band_span(voice, state.bomb))
        bomb = spans("; ", holder, where, ".")
    return spans("You are in ", band_span(voice, at), bomb, f" You have {left}.")


def explain(play: Play, seat: SeatId, text: str, voice: Voice) -> list[Line]:
    """`+odds`: the likeliest moves, or every legal move that has `text` in it."""
    if text:
        found = [m for m in moves.legal(play, seat) if text.lower() in command(play, m).lower()]
        direct = [move for move in found if move.verb != "goalie"]
        shown = [
            offer(play, seat, move) for move in direct or found or [_as_move(play, seat, text)]
        ]
    else:
        shown = [each for each in offers(play, seat) if each.complete]
    lines = [spans(show_offer(_terse(o)), f": {o.detail}" if o.detail else "") for o in shown]
    if not (text or play.state.question or play.state.recovering):
        lines.append(
            [dim("For every aim of one move, type +odds shoot, +odds <chip> or +odds goalie.")]
        )
    return lines


def _terse(full: Offer) -> Offer:
    """A shot's detail spells out each chance, so its brackets need not."""
    if not full.note.endswith((_TO_SCORE, _TO_REACH)):
        return full
    note = ", ".join(part for part in full.note.split(", ")[:-1] if "%" not in part)
    return structs.replace(full, note=note, chance=None)


def _as_move(play: Play, seat: SeatId, text: str) -> Move:
    """A move that is legal but not listed, such as one that names its skill."""
    typed = Typed.read(text)
    if typed.verb in moves.SKILLS_FOR or typed.verb in moves.TURN_VERBS:
        move = parse(play, seat, typed)
        moves.check(play, seat, move)
        return move
    raise Malformed(f"None of the legal moves is {quoted(text)}.")
