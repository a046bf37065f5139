"""The terms on which a move is offered: its roll, its chance, and a sentence for `+odds`."""

from fractions import Fraction
from typing import NamedTuple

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

from .. import forecast, odds
from ..chips import Chip
from ..field import LEVELS, path
from ..navis import COSTS
from ..rules import chip_rules, ground, shots, tackles, turns
from ..rules.rolls import Attempt, best, shifted_to
from ..state import GOAL, Aim, Play, chips_of, rivals_in, strikes
from .effects import BOOK, damage_words, effect_words

_TO_SCORE, _TO_REACH = ", to score", ", to reach the goalie"


class Terms(NamedTuple):
    """All of an `Offer` but its command."""

    note: str = ""
    chance: Fraction | None = None
    detail: str = ""
    risk: Fraction = odds.NEVER
    risk_of: str = ""

    def offer(self, command: str) -> Offer:
        """A command, on these terms."""
        offer = Offer(command, self.note, self.chance, self.detail)
        return structs.replace(offer, risk=self.risk, risk_of=self.risk_of) if self.risk else offer


def _notes(*notes: str) -> str:
    return ", ".join(filter(None, notes))


def _dice(play: Play, roll: Attempt) -> str:
    dice, hit_on = f"{roll.skill} {play.sport.name_dice(roll.pool)}", shifted_to(play, roll)
    return f"{dice} hitting on {hit_on}" if hit_on else dice


def of_turn(play: Play, seat: SeatId, move: Move, skill: str, proxy: bool) -> Terms:
    """The terms of a move in a seat's own turn, or after a goal."""
    at = ground.acts_from(play, seat)
    match move:
        case Move("move", (int(band),)):
            return _going(play, seat, band, Terms(detail="Your free move."))
        case Move("dash", (int(band),)):
            roll = ground.dash_roll(play, seat, skill)
            detail = "One hit moves you a band, for your action."
            terms = Terms(_dice(play, roll), roll.at_least(1), detail)
            return _going(play, seat, band, terms, roll)
        case Move("grab") if rivals_in(play, seat, play.state.lies):
            (_, ours), (rival, theirs) = ground.grab_rolls(play, seat, skill)
            detail = f"Against {play.name(rival)}'s {_dice(play, theirs)}; you win a tie."
            return Terms(_dice(play, ours), odds.grab(ours, theirs), detail)
        case Move("grab"):
            return Terms("free", detail="Nobody contests it.")
        case Move("shoot" | "pass", (aim,)):
            roll = shots.shooting_roll(play, seat, skill)
            bonus = ground.extra_damage(play, seat, at, play.state.charges)
            note = _notes(_dice(play, roll), f"+{bonus} power" if bonus else "")
            return _shot(note, aim, forecast.shot(play, seat, aim, roll))
        case Move("tackle", (str(target),)):
            roll = tackles.tackling_roll(play, seat, skill)
            bonus = ground.extra_damage(play, seat, at)
            note = _notes(_dice(play, roll), f"+{counted(bonus, 'hit')}" if bonus else "")
            return _tackle(note, forecast.tackle(play, odds.clashes(play, seat, target, roll)))
        case Move("element"):
            _, roll = ground.element_roll(play, seat, proxy)
            detail = f"{percent(roll.at_least(2))} to make it a light hazard."
            return Terms(_dice(play, roll), roll.at_least(1), detail)
        case Move("chip", (str(name), aim, *_)):
            chip = chips_of(play, seat)[name]
            terms = _chip(play, seat, chip, aim, proxy)
            simple = "Simple" if "Simple" in chip.tags and not proxy else ""
            return terms._replace(note=_notes(simple, terms.note))
        case Move("recover", ("hp",)):
            return Terms(f"{play.options.recover_hp} more")
        case Move("recover", (str(choice), *_)):
            names, most = turns.restorable(play, seat, choice)
            return Terms(listing(names[:most]))
        case Move("power", (str(power), *args)):
            action = "your action" if proxy else "no action"
            terms = Terms(f"costs 1 {COSTS[power]}", detail=f"It takes {action}.")
            return _going(play, seat, int(args[0]), terms) if power == "Warp" else terms
    return Terms()


def _perils(play: Play, seat: SeatId, band: int) -> str:
    bands = path(ground.acts_from(play, seat), band)
    names = [marker.name for each in bands for marker in ground.dangers(play, seat, each)]
    return f"into {listing(names)}" if names else ""


def _going(play: Play, seat: SeatId, band: int, terms: Terms, roll: Attempt | None = None) -> Terms:
    """Some terms, with what lies in wait on the way to a band. It may take a `roll` to go."""
    risk = forecast.hurt_on_way(play, seat, band, roll) * (roll.at_least(1) if roll else 1)
    note = _notes(terms.note, _perils(play, seat, band))
    return terms._replace(note=note, risk=risk, risk_of="hurt")


def _shot(note: str, aim: Aim, fates: odds.ShotOdds) -> Terms:
    stolen = f"{percent(fates.stolen)} to be intercepted"
    if aim == GOAL:
        reach = f"{percent(fates.arrives)} to reach the goalie"
        detail = f"{reach}, {percent(fates.scores)} to score, and {stolen}."
        scoring = f", {percent(fates.scores)} to score" if fates.scores else ""
        note += _TO_SCORE if fates.scores == fates.arrives > 0 else scoring + _TO_REACH
    else:
        fate = "land there" if isinstance(aim, int) else "be caught"
        detail = f"{percent(fates.arrives)} to {fate}, and {stolen}."
    return Terms(note, fates.arrives, detail, fates.stolen, "intercepted")


def _tackle(note: str, fates: forecast.Tackle) -> Terms:
    gains = [f"{float(fates.damage):.1f} damage on average"] if fates.damage else []
    gains += [f"{percent(fates.frees)} that the bomb is given up"] if fates.frees else []
    detail = f"{', and '.join(gains)}." if gains else ""
    return Terms(note, fates.lands, detail, fates.parried, "parried")


def _chip(play: Play, seat: SeatId, chip: Chip, aim: Aim, proxy: bool) -> Terms:
    damage, times = strikes(play, chip)
    match use := chip_rules.uses(play, seat, chip, proxy)[aim]:
        case "shot":
            start = ground.acts_from(play, seat, proxy)
            power = damage * times + ground.extra_damage(play, seat, start, play.state.charges)
            return _shot(f"power {power}", aim, forecast.shot(play, seat, aim, chip, proxy))
        case "tackle":
            band = chip_rules.tackles_from(play, seat, chip, str(aim), proxy)
            clash = tackles.chip_clash(play, seat, chip, str(aim), band, proxy)
            perils = "" if proxy else _perils(play, seat, band)
            note = _notes(f"tackle {damage_words(clash.hits, clash.times)}", perils)
            return _tackle(note, forecast.tackle(play, [(clash, odds.ALWAYS)]))
        case "rush":
            return _going(play, seat, int(aim), Terms("rush", detail=chip.text))
        case "hazard":
            note = f"{LEVELS[chip_rules.hazard_level(damage, times) - 1]} hazard"
        case "effect" if chip.effect:
            note = effect_words(BOOK, chip.effect, "brief")
        case _:
            note = use
    return Terms(note, detail=chip.text)


def of_reaction(play: Play, seat: SeatId, move: Move, skill: str) -> Terms:
    """The terms of an answer to a question."""
    flight, clash = play.state.flight, play.state.clash
    if flight and move.verb != "letgo":
        need = flight.power if move.verb == "intercept" else 1
        accurate = flight.accurate and move.verb == "intercept"
        roll = best(shots.catching_rolls(play, seat, move.verb, accurate, skill or "best"), need)
        return Terms(_dice(play, roll), roll.at_least(need), f"It takes {counted(need, 'hit')}.")
    if clash is None:
        return Terms()
    if move.verb == "pay":
        left = play.state.hp[play.side[seat]] - clash.damage
        return Terms(f"{clash.damage} HP, leaving {left}", detail="You keep the bomb.")
    if move.verb == "yield":
        taker = f"to {play.name(clash.tackler)}" if clash.melee else "goes loose"
        return Terms(f"the bomb {taker}", detail="Your goalie takes no damage.")
    defence = tackles.chosen_defence(play, clash, move, skill)
    fates, note = odds.against(play, clash, defence), counted(defence.strikes[0], "hit")
    if defence.rolls:
        note = _dice(play, best(defence.rolls, clash.hits + 1))
    dealt = f", and deal {fates.backlash:.1f}" if defence.parry else ""
    detail = f"You take {fates.damage:.1f} damage on average{dealt}."
    return Terms(note, forecast.holds(play, clash, defence), detail)


def can_score(offer: Offer) -> bool:
    """An offer is of a shot that might score."""
    return "to score" in offer.note


def button_note(move: Move, offer: Offer) -> str:
    """An offer's note as a button has it. A shot's says first what its chance is of."""
    *roll, last = offer.note.split(", ")
    if offer.note.endswith(_TO_SCORE):
        return _notes(last, *roll)
    if offer.note.endswith(_TO_REACH):
        scoring = roll.pop() if "%" in roll[-1] else "to hurt their goalie"
        return _notes(scoring, *roll)
    return _notes("free", offer.note) if move.verb == "move" else offer.note


def odds_line(offer: Offer) -> Line:
    """An offer as `+odds` shows it. A shot's detail has each chance, so its brackets need not."""
    if offer.risk_of == "intercepted":
        offer = structs.replace(offer, risk=None)
    if offer.note.endswith((_TO_SCORE, _TO_REACH)):
        note = ", ".join(part for part in offer.note.split(", ")[:-1] if "%" not in part)
        offer = structs.replace(offer, note=note, chance=None)
    return spans(show_offer(offer), f": {offer.detail}" if offer.detail else "")
