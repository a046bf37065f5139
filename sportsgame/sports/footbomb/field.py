"""The six bands, numbered from 0 at home's goal: their names, and how those are typed."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

import sportsgame.engine as sg
from sportsgame.engine import AWAY, HOME, NO_HINT, OTHER, SIDES, Illegal, Malformed, Side, Team

BANDS = range(6)
DEPTHS = ("far", "near", "close", "close", "near", "far")
CLOSE: Mapping[Side, int] = {HOME: 2, AWAY: 3}
FAR: Mapping[Side, int] = {HOME: 0, AWAY: 5}
#: One band towards the goal that a side attacks.
FORWARD: Mapping[Side, int] = {HOME: 1, AWAY: -1}
LEVELS = ("light", "normal", "extreme")
MOST_GIMMICKS = 24

Teams: TypeAlias = Mapping[Side, Team]


def half(band: int) -> Side:
    """The side whose half a band is in."""
    return HOME if band <= CLOSE[HOME] else AWAY


def band_name(teams: Teams, band: int) -> str:
    """Such as "Red Near"."""
    return f"{teams[half(band)].colour} {DEPTHS[band]}".title()


def beside(band: int) -> list[int]:
    """The bands next to one."""
    return [each for each in (band - 1, band + 1) if each in BANDS]


def path(start: int, end: int) -> range:
    """The bands entered on the way from one to another."""
    step = 1 if end > start else -1
    return range(start + step, end + step, step)


def band_words(teams: Teams) -> dict[str, int]:
    """Each band, by its name as it is typed."""
    return {band_name(teams, band).lower(): band for band in BANDS}


def shorthand(teams: Teams, text: str, side: Side | None = None, at: int = 0) -> int | None:
    """The band meant by "rn", "2" or "home near"; from a side, also "their far" or "back"."""
    typed = " ".join(text.lower().split())
    steps = {"forward": 1, "forwards": 1, "f": 1, "back": -1, "b": -1, "here": 0}
    if side and typed in steps:
        band = at + steps[typed] * FORWARD[side]
        if band not in BANDS:
            edge = f"The field ends at {band_name(teams, at)}."
            raise Illegal(edge, "A goal has to be shot." if steps[typed] > 0 else NO_HINT)
        return band
    if typed in ("1", "2", "3", "4", "5", "6"):
        return int(typed) - 1
    found = re.fullmatch(r"([a-z]+?) ?(far|near|close|f|n|c)", typed)
    if not found:
        return None
    owners: dict[str, Side] = {each: each for each in SIDES}
    if side:
        owners |= {"our": side, "my": side, "their": OTHER[side]}
    coloured = [each for each in SIDES if teams[each].colour.startswith(found[1])]
    owner = owners.get(found[1]) or (coloured[0] if len(coloured) == 1 else None)
    return next((b for b in BANDS if half(b) == owner and DEPTHS[b][0] == found[2][0]), None)


def read_band(teams: Teams, text: str, side: Side | None = None, at: int = 0) -> int:
    """The band that was typed, by someone of `side` who stands `at` a band."""
    band = shorthand(teams, text, side, at)
    return sg.choose(text, band_words(teams), "band") if band is None else band


class Gimmick(NamedTuple):
    """Something that the game master has put in a band. A marker has no level."""

    band: int
    kind: Literal["hazard", "marker"]
    level: int
    name: str


def read_gimmicks(text: str) -> list[Gimmick]:
    """The `gimmicks` option, such as "near light Lava; home far Flag"."""
    gimmicks = []
    pattern = rf"(?i)(?:(home|away) )?(far|near|close):? (?:({'|'.join(LEVELS)})\b ?)?(.*)"
    for part in filter(None, (" ".join(part.split()) for part in text.split(";"))):
        found = re.fullmatch(pattern, part)
        if not found:
            hint = 'Type them like gimmicks="near light Lava; home far Flag".'
            raise Malformed(f"{sg.quoted(part)} is not a band and a gimmick.", hint)
        side, depth, strength = (word.lower() for word in found.groups("")[:3])
        name = sg.tidy(found[4], "A gimmick's name") or "Hazard"
        level = LEVELS.index(strength) + 1 if strength else 0
        bands = [band for band in BANDS if DEPTHS[band] == depth and side in ("", half(band))]
        gimmicks += [Gimmick(band, "hazard" if level else "marker", level, name) for band in bands]
    if len(gimmicks) > MOST_GIMMICKS:
        raise Malformed(f"The field holds {MOST_GIMMICKS} gimmicks at most.")
    return gimmicks
