"""`+roll` where it is no move: on an empty pitch, or from someone who is only watching."""

from typing import Any

from sportsgame.engine import Illegal, Line, choose, spans
from sportsgame.sports.knockm import SPORT, fs3, narration, sheets
from sportsgame.sports.knockm.events import Rolled
from sportsgame.sports.knockm.healing import REMEDIES
from sportsgame.sports.knockm.notation import Part
from sportsgame.sports.knockm.sheets import Ability
from sportsgame.sports.knockm.state import Options

from ... import luck
from ...delivery import output
from ...people import rights, stats
from . import infirmary


def roll(caller: Any, parts: list[Part], forced: bool, options: Options) -> None:
    """Roll for the room to see. A healer's Charms or Potions tends a lone patient."""
    people = [_roller(caller, part.name) for part in parts]
    if forced:
        rights.require(caller, rights.REFEREE, "force a roll")
    elif caller not in people:
        raise Illegal("You can only make a roll that you are part of.", "Staff have +roll/force.")
    if people == [caller] and _heals(caller, parts[0].ability):
        return
    pools = [
        part.ability.pool(stats.sheet_of(person, SPORT), options)
        for person, part in zip(people, parts, strict=True)
    ]
    dice = luck.current.dice()
    rolls = [
        sheets.roll(dice, person.key, part.ability, pool)
        for person, part, pool in zip(people, parts, pools, strict=True)
    ]
    after = [_verdict(rolls[0], rolls[1], options)] if rolls[1:] else []
    if forced:
        after.append(spans(f"{caller.key} called for that roll."))
    output.tell_room(
        caller.location, lambda s: [*(narration.roll_line(r, s.spoken) for r in rolls), *after]
    )


def _roller(caller: Any, name: str) -> Any:
    if name.lower() in ("", "me"):
        return caller
    room = caller.location.contents_get(content_type="character")
    return choose(name, {each.key: each for each in room}, "person here")


def _heals(healer: Any, ability: Ability) -> bool:
    patients = infirmary.waiting_for(healer) if ability.skill in REMEDIES else []
    if patients and ability != Ability(ability.skill):
        raise Illegal(
            "The rules give a healer no modifier.", f"Type +roll {Ability(ability.skill)}."
        )
    if patients[1:]:
        raise Illegal("More than one patient is waiting.", f"Type heal/{ability.skill} <patient>.")
    if patients:
        infirmary.treat(healer, patients[0], ability.skill)
    return bool(patients)


def _verdict(first: Rolled, second: Rolled, options: Options) -> Line:
    for ours, theirs in ((first, second), (second, first)):
        if victory := fs3.victory(ours.result, theirs.result, options.dice):
            return spans(f"{victory} Victory for {ours.name}.")
    return spans("A draw." if first.result > fs3.FAILURE else "Both fail.")
