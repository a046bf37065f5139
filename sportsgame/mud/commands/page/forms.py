"""The page's forms for a new match, a lobby, a sheet and preferences."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from sportsgame.engine import SIDES, Field, Illegal, Malformed, Options, choose_word
from sportsgame.engine.model.forms import Form, option_fields, stat_fields
from sportsgame.engine.model.options import fields_of
from sportsgame.engine.sport.registry import all_sports, choose_sport
from sportsgame.engine.sport.sport import AnySport
from sportsgame.engine.text.lines import COLOURS

from ... import counterparts, live
from ...people import preferences, rights, stats

#: The options that a new match's form shows unfolded.
_FOREMOST = ("pace", "private")
_KINDS = {"new": "With people", "practice": "Practice against bots"}


def named(character: Any, name: str, values: Sequence[str]) -> Form:
    """A form, given the values of its fields that reopen it. A sport's own start with its key."""
    match name, values:
        case "new", _:
            return _new_match(character, *values[:3])
        case "preferences", _:
            return _preferences(character)
        case "teams" | "bot" | "kick" | "invite", _:
            return _for_lobby(character, name)
        case _, [key, *rest]:
            own = of_sport(character, choose_sport(key))
            return own[choose_word(name, own, "form")](rest)
    raise Malformed("There is no such form.")


def of_sport(character: Any, sport: AnySport) -> dict[str, Callable[[Sequence[str]], Form]]:
    """A sport's forms, by the words on their buttons."""
    own = counterparts.of(sport).forms(character)
    if stats.own_sheets() and stats.ranges(sport):
        return {"Sheet": lambda _: _sheet(character, sport), **own}
    return own


def _new_match(character: Any, key: str = "", kind: str = "new", preset: str = "") -> Form:
    sport = choose_sport(key) if key else all_sports()[0]
    kind, presets = choose_word(kind, _KINDS, "kind"), ["standard", *sport.presets]
    usual = sport.practice_options() if kind == "practice" else sport.options()
    preset = preset if preset in presets else usual.preset
    fields = option_fields(sport.options(preset=preset), "More options")
    del fields["preset"]
    if kind != "practice":
        del fields["opposition"]
    foremost = ["opposition"] if kind == "practice" else _FOREMOST
    shown = [structs.replace(fields.pop(name), group="") for name in foremost]
    own_first = sorted(fields, key=lambda name: name in fields_of(Options))
    seats_its_maker = kind == "new" and not rights.may(character, rights.REFEREE)
    sports = {each.key: each.title for each in all_sports()}
    return Form(
        "New match",
        f"+match/{kind} {sport.key}",
        [
            Field("Sport", "choice", sport.key, sports, types="", reopens=True),
            Field("Opponents", "choice", kind, _KINDS, types="", reopens=True),
            Field(
                "Preset",
                "choice",
                preset,
                {each: each for each in presets},
                help=_preset_in_words(sport, preset),
                types="preset={}",
                reopens=True,
            ),
            *shown,
            *(fields[name] for name in own_first),
        ],
        submit="Start practice" if kind == "practice" else "Open match",
        afterwards=("+match/join",) if seats_its_maker else (),
    )


def _preset_in_words(sport: AnySport, preset: str) -> str:
    options, sets = fields_of(sport.options_type), sport.presets.get(preset, {})
    words = (f"{name.replace('_', ' ')} {options[name].show(sets[name])}" for name in sets)
    return ", ".join(words).capitalize() or "The rules as they were written"


def _sheet(character: Any, sport: AnySport) -> Form:
    fields = stat_fields(stats.ranges(sport), stats.sheet_of(character, sport).stats)
    title, advice = f"Your {sport.title} sheet", sport.sheet_rules.advice
    return Form(title, f"+sport/set {sport.key}", fields, about=advice)


def _preferences(character: Any) -> Form:
    fields = option_fields(preferences.of(character))
    del fields["prose"], fields["links"]  # which are about drawings and typing
    return Form("Preferences", "+sport/prefs", list(fields.values()))


def _for_lobby(character: Any, name: str) -> Form:
    hosted = live.concerning(character)
    if hosted is None:
        raise Illegal("You are at no match.")
    if name == "invite":
        return Form("Invite a player", "+match/invite", [Field("Name")], submit="Invite")
    lobby = hosted.forming()
    if name == "kick":
        who = Field.one_of("Player", (each.name for each in lobby.entrants))
        return Form("Remove a player", "+match/kick", [who], submit="Remove")
    if name == "bot":
        teams: dict[str, str] = {side: lobby.teams[side].name for side in SIDES}
        fields = [Field("Team", "choice", choices=teams), Field.one_of("Skill", hosted.sport.bots)]
        return Form("Add a bot", "+match/bot", fields, submit="Add")
    fields, colours = [], {colour: colour for colour in COLOURS}
    for side, team in lobby.teams.items():
        command = f"+match/team {side} ="
        if not hosted.gathering.fixture:
            fields.append(
                Field(f"{side.title()} name", "text", team.name, types="{},", command=command)
            )
        fields.append(
            Field(f"{side.title()} colour", "choice", team.colour, colours, command=command)
        )
    return Form("Teams", "", fields)
