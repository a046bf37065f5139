"""The terms on which a move is offered: its roll, its chance, and a sentence for `+odds`."""

from fractions import Fraction
from typing import TypeAlias

from msgspec import structs

from sportsgame.engine import (
    Line,
    Move,
    Offer,
    SeatId,
    counted,
    listing,
    percent,
    show_offer,
    spans,
)

from .. import odds
from ..chips import Chip
from ..field import LEVELS, path
from ..navis import COSTS
from ..rules import chip_rules, ground, shots, tackles, turns
from ..rules.rolls import Attempt, best, shifted_to
from ..state import GOAL, Aim, Play, chips_of, rivals_in, strikes
from .effects import BOOK, damage_words, effect_words

#: An offer's note, chance and detail.
Terms: TypeAlias = tuple[str, Fraction | None, str]

_TO_SCORE, _TO_REACH = ", to score", ", to reach the goalie"


def _dice(play: Play, roll: Attempt) -> str:
    dice, hit_on = f"{roll.skill} {play.sport.name_dice(roll.pool)}", shifted_to(play, roll)
    return f"{dice} hitting on {hit_on}" if hit_on else dice


def of_turn(play: Play, seat: SeatId, move: Move, skill: str, proxy: bool) -> Terms:
    """The terms of a move in a seat's own turn, or after a goal."""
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
        case Move("recover", ("hp",)):
            return f"{play.options.recover_hp} more", None, ""
        case Move("recover", (str(choice), *_)):
            names, most = turns.restorable(play, seat, choice)
            return listing(names[:most]), None, ""
        case Move("power", (str(power), *_)):
            action = "your action" if proxy else "no action"
            return f"costs 1 {COSTS[power]}", None, f"It takes {action}."
    return "", None, ""


def _perils(play: Play, seat: SeatId, band: int) -> str:
    bands = path(ground.acts_from(play, seat), band)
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
    return note, fates.wins, f"{fates.damage:.1f} damage on average." if fates.damage else ""


def _chip(play: Play, seat: SeatId, chip: Chip, aim: Aim, proxy: bool) -> Terms:
    damage, times = strikes(play, chip)
    simple = "Simple, " if "Simple" in chip.tags and not proxy else ""
    match use := chip_rules.uses(play, seat, chip, proxy)[aim]:
        case "shot":
            fates = odds.shot(play, seat, aim, chip, proxy)
            return _shot(f"{simple}power {damage * times}", aim, fates)
        case "tackle":
            note = f"{simple}tackle {damage_words(damage, times)}"
            return _tackle(note, odds.chip_tackle(play, seat, chip, str(aim), proxy))
        case "rush":
            note = f"rush {_perils(play, seat, int(aim))}".strip()
        case "hazard":
            note = f"{LEVELS[chip_rules.hazard_level(damage, times) - 1]} hazard"
        case "effect" if chip.effect:
            note = effect_words(BOOK, chip.effect, "brief")
        case _:
            note = use
    return simple + note, None, chip.text


def of_reaction(play: Play, seat: SeatId, move: Move, skill: str) -> Terms:
    """The terms of an answer to a question."""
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
    fates, note = odds.against(play, clash, defence), counted(defence.strikes[0], "hit")
    if defence.rolls:
        note = _dice(play, best(defence.rolls, clash.hits + 1))
    dealt = f", and deal {fates.backlash:.1f}" if defence.parry else ""
    return note, 1 - fates.wins, f"You take {fates.damage:.1f} damage on average{dealt}."


def odds_line(offer: Offer) -> Line:
    """An offer as `+odds` shows it. A shot's detail has each chance, so its brackets need not."""
    if offer.note.endswith((_TO_SCORE, _TO_REACH)):
        note = ", ".join(part for part in offer.note.split(", ")[:-1] if "%" not in part)
        offer = structs.replace(offer, note=note, chance=None)
    return spans(show_offer(offer), f": {offer.detail}" if offer.detail else "")
