"""The game master's switches of `+ref`: gimmicks, the makings of a prose effect, corrections."""

from collections.abc import Mapping
from typing import TypeVar, cast

import sportsgame.engine as sg
from sportsgame.engine import SIDES, Illegal, Move, SeatId, Verb, choose, choose_word, whole_number

from . import events as ev
from .aims import split_name
from .chips import SKILLS, Effect, Kind, read_effect
from .field import BANDS, LEVELS, band_words, read_band, shorthand
from .rules import ground, turns
from .rules.chip_rules import raise_guard
from .state import BOMB, Guard, Marker, Part, Play, chips_of, navi, skill_now

T = TypeVar("T")

MOST_HP = 999
RULINGS = (
    Verb("hazard", "hazard <band> [light, normal or extreme] [<name>]", "Place a lasting hazard."),
    Verb("marker", "marker <band> <name>", "Place a marker, which lasts and does nothing itself."),
    Verb("clear", "clear <name, band or all>", "Remove hazards, summons, marks or markers."),
    Verb("hp", "hp <team or player> <+n, -n or n>", "Heal, hurt or set a goalie's pool."),
    Verb(
        "effect",
        "effect <player or bomb> <effect>",
        "Give the next roll dice <n>, a downshift or an upshift (any of which may name skills); "
        "the next attack damage <n>; or a player a Guard with block <n>.",
    ),
    Verb("skill", "skill <player> <skill> <+n or -n>", "Make or undo skill reductions."),
    Verb("chip", "chip <player> <chip> <used or ready>", "Spend or re-arm a chip."),
    Verb("x", "x <chip> <n>", "Set the X in a chip's damage."),
    Verb("place", "place <player> <band>", "Put a Navi in a band, untouched by its hazards."),
    Verb("ball", "ball <band>", "Put the bomb down, loose, in a band.", aliases=("bomb",)),
    Verb("possession", "possession <player or loose>", "Say who has the bomb."),
    Verb("scramble", "scramble", "Send everyone back to scramble for a new bomb."),
)
_ON_THE_FIELD = ("place", "ball", "possession", "scramble")


class Referee(Part):
    """The rulings that only Footbomb has."""

    rulings = RULINGS

    def parse_ruling(self, play: Play, typed: sg.Typed) -> Move:
        verb, text = "ball" if typed.verb == "bomb" else typed.verb, typed.text
        if not text and verb != "scramble":
            usage = next(ruling.usage for ruling in self.rulings if ruling.name == verb)
            raise sg.Malformed(f"+ref/{verb} needs more.", f"Type +ref/{usage}.")
        return Move(verb, _arguments(play, verb, text))

    def rule(self, play: Play, move: Move) -> None:
        """A ruling that moves a Navi or the bomb calls off any shot or tackle."""
        state = play.state
        if move.verb in _ON_THE_FIELD:
            if state.recovering:
                cause = "There is no bomb until all have recovered."
                raise Illegal(cause, "+ref/undo takes back the goal.")
            state.question = state.flight = state.clash = None
        match move:
            case Move("hazard" | "marker", (int(band), int(level), str(name))):
                ground.place(play, Marker(name, "hazard" if level else "marker", band, level=level))
            case Move("clear", (what,)):
                found = [m for m in state.markers if what in ("", m.name, m.band)]
                if not found:
                    raise Illegal("There is nothing there to clear.")
                for marker in found:
                    ground.remove(play, marker)
            case Move("hp", (side, int(hp))):
                ground.set_hp(play, cast(sg.Side, side), min(hp, MOST_HP))
            case Move("effect", (str(aim), kind, int(amount), *skills)):
                _grant(play, aim, Effect(cast(Kind, kind), amount, tuple(map(str, skills))))
            case Move("skill", (str(seat), str(skill), int(change))):
                _change_skill(play, seat, skill, change)
            case Move("chip", (str(seat), str(name), how)):
                player = state.players[seat]
                player.used = [each for each in player.used if each != name]
                if how == "used":
                    player.used.append(name)
                play.emit(ev.ChipSet(seat, name, how == "ready"))
            case Move("x", (str(name), int(value))):
                state.x[name] = value
                play.emit(ev.XSet(name, value))
            case Move("place", (str(seat), int(band))):
                state.players[seat].band = band
                play.emit(ev.Moved(seat, band, "placed"))
            case Move("possession", (str(seat),)) if seat:
                state.holder = seat
                play.emit(ev.BombGiven(seat))
            case Move("ball" | "possession", (where,)):
                state.lies, state.holder = where if isinstance(where, int) else state.bomb, None
                play.emit(ev.Landed(state.lies, "dropped"))
            case Move("scramble"):
                turns.scramble(play)
        turns.end_turn_if_spent(play)

    def set_score(self, play: Play, score: sg.Score) -> None:
        play.state.score = dict(zip(SIDES, score, strict=True))

    def audit(self, play: Play) -> None:
        state = play.state
        if min(*state.score.values(), *state.hp.values()) < 0:
            raise Illegal("Neither a score nor a goalie's HP can be below 0.")
        if state.bomb not in BANDS or (state.holder and state.flight):
            raise Illegal("The bomb must be in one place on the field.")
        if bool(state.question) != bool(state.flight or state.clash):
            raise Illegal("A shot or a tackle can wait only for an answer.")
        for seat, player in state.players.items():
            if player.band not in BANDS:
                raise Illegal(f"{play.name(seat)} must be on the field.")
            if len({*player.folder}) < len(player.folder) or not {*player.used} <= {*player.folder}:
                raise Illegal(f"{play.name(seat)}'s folder must hold different chips.")
            if any(skill_now(play, seat, skill) < 0 for skill in player.reductions):
                raise Illegal(f"{play.name(seat)} cannot have a skill below 0.")


def _leading(text: str, names: Mapping[str, T], what: str) -> tuple[T, str]:
    """The thing named at the start of some text, in one word or several, and the rest."""
    name, rest = split_name(text, names)
    return choose(name, names, what), rest


def _leading_band(play: Play, text: str) -> tuple[int, str]:
    words = text.split()
    for size in (2, 1):
        if (band := shorthand(play.setup.teams, " ".join(words[:size]))) is not None:
            return band, " ".join(words[size:])
    return _leading(text, band_words(play.setup.teams), "band")


def _arguments(play: Play, verb: str, text: str) -> tuple[str | int, ...]:
    seats = {play.name(seat): seat for seat in play.side}
    head, _, last = text.rpartition(" ")
    match verb:
        case "hazard" | "marker":
            band, name = _leading_band(play, text)
            first, _, rest = name.partition(" ")
            level = 1 if verb == "hazard" else 0
            if level and first.lower() in LEVELS:
                level, name = LEVELS.index(first.lower()) + 1, rest
            return band, level, sg.tidy(name, "Its name") or verb.title()
        case "clear":
            names: dict[str, str | int] = {"all": "", **band_words(play.setup.teams)}
            names = {marker.name: marker.name for marker in play.state.markers} | names
            short = shorthand(play.setup.teams, text)
            return (choose(text, names, "marker or band") if short is None else short,)
        case "hp":
            sides = {name: play.side[seat] for name, seat in seats.items()}
            sides = {play.team_name(s): s for s in SIDES} | {s: s for s in SIDES} | sides
            side, rest = _leading(text, sides, "team or player")
            number = whole_number(rest, "HP", -MOST_HP, MOST_HP)
            return side, play.state.hp[side] + number if rest.startswith(("+", "-")) else number
        case "effect":
            aim, rest = _leading(text, {BOMB: BOMB} | seats, "player")
            effect = read_effect(rest)
            return aim, effect.kind, effect.amount, *effect.skills
        case "skill":
            seat, rest = _leading(text, seats, "player")
            skill, _, change = rest.partition(" ")
            skill = choose_word(skill, SKILLS, "skill")
            return seat, skill, whole_number(change, "The change", -5, 5)
        case "chip":
            seat, rest = _leading(head or text, seats, "player")
            chip = choose_word(rest, play.state.players[seat].folder, "chip")
            return seat, chip, choose_word(last, ("used", "ready"), "state")
        case "x":
            chips = (chip for seat in play.side for chip in chips_of(play, seat).values())
            with_x = dict.fromkeys(chip.name for chip in chips if "X" in chip.damage)
            chip = choose_word(head or text, with_x, "chip with an X")
            return chip, whole_number(last, "X", 1, 99)
        case "place":
            seat, rest = _leading(text, seats, "player")
            return seat, read_band(play.setup.teams, rest)
        case "ball":
            return (read_band(play.setup.teams, text),)
        case "possession":
            return (choose(text, {"loose": ""} | seats, "player"),)
    return ()


def _grant(play: Play, aim: str, effect: Effect) -> None:
    if effect.kind == "push":
        raise Illegal("A push needs a band.", "Use +ref/place or +ref/ball.")
    if aim == BOMB and effect.kind in ("heal", "block"):
        raise Illegal(f"The bomb cannot {effect.kind}.", "Name a player.")
    if effect.kind == "block":
        raise_guard(play, aim, Guard("Shield", effect))
    else:
        ground.affect(play, aim, effect)


def _change_skill(play: Play, seat: SeatId, skill: str, change: int) -> None:
    player, most = play.state.players[seat], navi(play, seat).stats[skill]
    now = skill_now(play, seat, skill)
    if not 0 <= now + change <= most:
        cause = f"{play.name(seat)}'s {skill.title()} is {now}, and stays from 0 to {most}."
        raise Illegal(cause, "+ref/effect adds dice to a roll.")
    others = [each for each in player.reductions if each != skill]
    player.reductions = others + [skill] * (most - now - change)
    play.emit(ev.SkillSet(seat, skill, now + change))
