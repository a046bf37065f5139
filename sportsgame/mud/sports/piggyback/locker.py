"""Where a coach's team is kept. Each mask has its own, since the names would give it away."""

from typing import Any

import msgspec

from sportsgame.sports.piggyback.teams import KeptTeam

from ... import CATEGORY
from ...people import names

_TEAMS = "piggyback_teams"
#: Beyond this many, the disguise whose team has gone longest unchanged loses it.
MOST_DISGUISES = 10


def _guise(character: Any) -> str:
    return names.shown(character) if names.is_masked(character) else ""


def _teams(character: Any) -> dict[str, KeptTeam]:
    saved = character.attributes.get(_TEAMS, category=CATEGORY)
    return msgspec.json.decode(saved, type=dict[str, KeptTeam]) if saved else {}


def team_of(character: Any) -> KeptTeam:
    """The team that someone keeps, under the name that they go by now."""
    teams = _teams(character)
    # Format 2 kept a team under an everyday description too.
    return teams.get(_guise(character)) or teams.get(names.shown(character), KeptTeam())


def save(character: Any, team: KeptTeam) -> None:
    """Keep a team, under the name that they go by now."""
    teams, guise = _teams(character), _guise(character)
    teams.pop(guise, None)
    teams[guise] = team
    for oldest in [each for each in teams if each][:-MOST_DISGUISES]:
        del teams[oldest]
    character.attributes.add(_TEAMS, msgspec.json.encode(teams).decode(), category=CATEGORY)


def forget_all(character: Any) -> None:
    """Drop someone's team, and those of their disguises."""
    character.attributes.remove(_TEAMS, category=CATEGORY)
