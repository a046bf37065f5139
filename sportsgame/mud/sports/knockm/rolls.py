"""`+roll` where it is no move: on an empty pitch, or from someone who is only watching."""

from typing import Any

from sportsgame.engine import Illegal, Line, Phrasebook, choose
from sportsgame.sports.knockm import SPORT, dice
from sportsgame.sports.knockm.display import narration
from sportsgame.sports.knockm.events import Rolled
from sportsgame.sports.knockm.healing import REMEDIES
from sportsgame.sports.knockm.notation.rolls import RollSide
from sportsgame.sports.knockm.sheets import Ability
from sportsgame.sports.knockm.state import Options

from ... import counterparts
from ...delivery import output
from ...delivery.markup import Screen
from ...people import names, rights, stats
from ...people.cast import Cast
from . import infirmary


def roll(caller: Any, parts: list[RollSide], forced: bool, options: Options) -> None:
    """Roll for the room to see. A healer's Charms or Potions tends a lone patient."""
    people = [_roller(caller, part.name) for part in parts]
    called = forced or (len(people) == 2 and caller not in people)  # as a referee breaks a tie
    if forced:
        rights.require(caller, rights.REFEREE, "force a roll")
    elif caller not in people and not (called and rights.may(caller, rights.REFEREE)):
        raise Illegal("You can only make a roll that you are part of.", "Staff have +roll/force.")
    if people == [caller] and _heals(caller, parts[0].ability):
        return
    sport, rolls = counterparts.in_use(SPORT), []
    for person, part in zip(people, parts, strict=True):
        pool = part.ability.pool(stats.sheet_of(person, sport), options)
        rolls.append(infirmary.roll(names.shown(person), part.ability, pool))

    def lines(screen: Screen) -> list[Line]:
        words = sport.phrasebook(screen.spoken)
        told = [narration.roll_line(words, rolled) for rolled in rolls]
        if len(rolls) == 2:
            told.append(_verdict(words, rolls[0], rolls[1], options))
        return [*told, words.phrase("roll.forced", who=names.shown(caller))] if called else told

    output.tell_room(caller.location, lines, Cast.of_people([caller, *people]))


def _roller(caller: Any, name: str) -> Any:
    if name.lower() in ("", "me"):
        return caller
    room = caller.location.contents_get(content_type="character")
    return choose(name, names.by_name(room), "person here")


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


def _verdict(words: Phrasebook, first: Rolled, second: Rolled, options: Options) -> Line:
    for ours, theirs in ((first, second), (second, first)):
        if victory := dice.victory(ours.result, theirs.result, options.dice):
            return words.phrase(f"verdict.{victory.lower()}", who=ours.name)
    return words.phrase("verdict.draw" if first.result > dice.FAILURE else "verdict.miss")
