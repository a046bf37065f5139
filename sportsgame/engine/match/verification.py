"""Checking a finished match: every die from the seed, and every result from the rules."""

from collections.abc import Sequence

import msgspec

from ..model.dice import FairDice, commitment
from ..model.events import Event
from ..model.log import Entry, Setup, encode
from ..model.seats import SIDES
from ..sport.sport import AnySport
from ..text.refusals import Refused
from .match import AnyMatch, Match


class Mismatch(Exception):
    """A match is not what its seed and its rules give. The message names the first wrong entry."""


def verify(sport: AnySport, setup: Setup, entries: Sequence[Entry[Event]]) -> bool:
    """Check a match, or raise `Mismatch`.

    Returns:
        True if the results were checked too; False if the rules have changed since, so that
        only the dice could be.
    """
    if not setup.seed:
        raise Mismatch("The header has no dice seed. It is revealed at full time.")
    if commitment(setup.seed) != setup.commitment:
        raise Mismatch("The header's seed does not give the hash that was announced.")
    if flaw := _header_fault(sport, setup):
        raise Mismatch(f"The header {flaw}.")
    same_rules = setup.rules == sport.rules_version
    dice = FairDice(setup.seed, setup.words)
    try:
        match = Match(sport, setup, history=entries.__getitem__) if same_rules else None
    except msgspec.ValidationError as error:
        raise Mismatch(f"The header's options are wrong: {error}.") from None
    for n, entry in enumerate(entries):
        if entry.n != n:
            raise Mismatch(f"Entry {n} is wrong: the entry in its place is numbered {entry.n}.")
        if fault := _dice_fault(dice, entry) or (match and _rules_fault(match, entry)):
            raise Mismatch(f"Entry {n} is wrong: {fault}.")
    if not entries or entries[-1].read_status().result is None:
        raise Mismatch(f"Entry {len(entries)} is missing: the match stops before full time.")
    return same_rules


def _header_fault(sport: AnySport, setup: Setup) -> str:
    if not 1 <= setup.rules <= sport.rules_version:
        return (
            f"names version {setup.rules} of the rules, but the latest of {sport.title}'s that is "
            f"known here is {sport.rules_version}"
        )
    for side in SIDES:
        if side not in setup.teams:
            return f"has no {side} team"
        if not any(seat.side == side for seat in setup.seats):
            return f"has no players for the {side} team"
    return ""


def _dice_fault(dice: FairDice, entry: Entry[Event]) -> str:
    if len(entry.dice) != len(entry.sides) or not all(1 <= n <= 10**6 for n in entry.sides):
        return "its dice and their sides do not pair up"
    for index, (face, sides) in enumerate(zip(entry.dice, entry.sides, strict=True), 1):
        if face != (true := dice.one(sides)):
            return f"die {index} shows {face}, but the seed gives {true}"
    return ""


def _rules_fault(match: AnyMatch, entry: Entry[Event]) -> str:
    try:
        again = match.submit(entry.input, entry.elapsed)
    except Refused as refusal:
        return f"the rules refuse its input ({refusal.cause})"
    except Exception as error:  # a doctored file can hand the rules anything
        return f"the rules cannot play its input ({error!r})"
    for field in ("sides", "events", "score", "status", "state"):
        if _data(getattr(again, field)) != _data(getattr(entry, field)):
            return f"the rules give other {'dice' if field == 'sides' else field}"
    return ""


def _data(value: object) -> object:
    return msgspec.json.decode(encode(value))
