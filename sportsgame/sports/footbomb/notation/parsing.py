"""From a typed line to a move, and back."""

import re
from collections.abc import Iterable, Sequence

import sportsgame.engine as sg
from sportsgame.engine import (
    NO_HINT,
    Illegal,
    Malformed,
    Move,
    SeatId,
    Typed,
    choose,
    choose_word,
    name_key,
)

from .. import moves, refusals
from ..aims import aim_word, read_aim, split_name, without_preposition
from ..arguments import OWN_VERBS, PROXY_VERBS, ROLLED_VERBS, TURN_VERBS, in_pairs, split_skill
from ..chips import SKILLS, Chip
from ..field import BANDS, read_band
from ..navis import COSTS, POWERS, PROGRAMS, read_order
from ..rules import chip_rules, ground, powers, turns
from ..state import GOAL, Aim, Part, Play, chips_of, mate, own_seats, rivals

_AFTER_POWER = {"Warp": "<band>", "Refresh": "<chip>", "Reconfig": "<chip> for <chip>"}
_RECOVERIES = {"a": "hp", "b": "chips", "c": "skills"} | {r: r for r in turns.RECOVERIES}


class Parsing(Part):
    """Reads and writes Footbomb's own verbs, and leaves any other to the engine."""

    def parse(self, play: Play, seat: SeatId, typed: Typed) -> Move:
        """A switch is read as a skill where one is rolled, or else as a word."""
        if typed.verb not in OWN_VERBS:
            return super().parse(play, seat, typed)
        verb, text = typed.verb, " ".join((*typed.switches, typed.text)).strip()
        if verb in ("order", "recover", "swap"):
            text, named = _as_whom(play, seat, text)
            if verb == "order":
                seats = [seat] if named else own_seats(play, seat)
                return Move(verb, (*read_order(text), *seats))
        moves.check_verb(play, seat, verb, self.moves(play, seat))
        if verb in ROLLED_VERBS:
            text, skill = _skill_named(typed)
            return Move(verb, (*_aimed(play, seat, verb, text), *skill))
        if verb == "goalie":
            inner = _by_proxy(play, seat, text)
            return Move(verb, (inner.verb, *inner.args))
        if verb in PROXY_VERBS:
            return _kit(play, seat, verb, text, proxy=False)
        match verb:
            case "move":
                if not text:
                    raise Malformed("Move where?", "Type move forward, move back, or move <band>.")
                return Move(verb, (_band(play, seat, text),))
            case "parry":
                weapon = re.sub("(?i)^with ", "", text)
                by_hand = weapon.lower() in ("", "strength")
                return Move(verb, () if by_hand else (_chip(play, seat, weapon).name,))
            case "swap":
                return Move(verb, _swaps(play, seat, text))
            case "recover":
                return Move(verb, _recovery(play, seat, text))
        return Move(verb, _nothing(verb, text))

    def command(self, play: Play, move: Move) -> str:
        if move.verb not in OWN_VERBS:
            return super().command(play, move)
        move, skill = split_skill(move)
        words: list[str]
        match move:
            case Move("goalie", (str(verb), *args)):
                words = [self.command(play, Move(verb, tuple(args)))]
            case Move("shoot", ("goal",)) | Move("pass"):
                words = []
            case Move("chip", (str(name), aim, *to)):
                words = [name, aim_word(play, aim), *(f"to {aim_word(play, band)}" for band in to)]
            case Move("power", ("Reconfig", *names)):
                words = ["reconfig", _swap_words(names)]
            case Move("swap", pairs):
                words = [_swap_words(pairs)]
            case Move("power", (str(power), what)):
                words = [power.lower(), what if isinstance(what, str) else aim_word(play, what)]
            case Move("recover", (choice, *picks)):
                words = [str(choice), ", ".join(map(str, picks))]
            case Move("order", (reaction, order, *seats)):
                whose = f"as {play.name(str(seats[0]))}" if len(seats) == 1 else ""
                words = [str(reaction), str(order), whose]
            case Move("parry", args):
                words = list(map(str, args))
            case _:
                words = [aim_word(play, aim) for aim in move.args]
        return " ".join(filter(None, (move.verb, *words, skill and f"with {skill}")))


def power_forms(listed: Sequence[Move]) -> list[str]:
    """How to type each power that some moves use."""
    names = dict.fromkeys(str(move.args[0]) for move in listed if move.verb == "power")
    return [f"power {name.lower()} {_AFTER_POWER[name]}" for name in names if name in _AFTER_POWER]


def _swap_words(names: Sequence[str | int]) -> str:
    return ", ".join(f"{out} for {into}" for out, into in in_pairs(names))


def _nothing(verb: str, text: str) -> tuple[()]:
    if text:
        raise Malformed(f"{sg.quoted(text)} cannot follow {verb}.", f"Type just {verb}.")
    return ()


def _as_whom(play: Play, seat: SeatId, text: str) -> tuple[str, bool]:
    """Take "as <name>" off a line. It is refused for any other seat, so that one is tried next."""
    for each in play.side:
        ending = f" as {play.name(each)}"
        if text.lower().endswith(ending.lower()):
            if each != seat:
                own = each in own_seats(play, seat)
                cause = "has nothing to choose now" if own else "is not your Navi"
                raise Illegal(f"{play.name(each)} {cause}.", NO_HINT)
            return text[: -len(ending)], True
    return text, False


def _skill_named(typed: Typed) -> tuple[str, tuple[str, ...]]:
    """Split off a skill: "shoot/charm", "shoot with charm" or "shoot charm"."""
    found = re.fullmatch(r"(?i)(.*?) ?\b(?:with|using) (\S+)", typed.text)
    text, _, last = typed.text.rpartition(" ")
    if found:
        text, last = found.groups()
    elif typed.switches:
        text, last = typed.text, "/".join(typed.switches)
    elif last.lower() not in SKILLS:
        return typed.text, ()
    return text, (choose_word(last, SKILLS, "skill"),)


def _band(play: Play, seat: SeatId, text: str, at: int | None = None) -> int:
    at = ground.acts_from(play, seat) if at is None else at
    return read_band(play.setup.teams, without_preposition(text), play.side[seat], at)


def _aimed(play: Play, seat: SeatId, verb: str, text: str) -> tuple[Aim, ...]:
    at = ground.acts_from(play, seat)
    match verb:
        case "dash":
            return (_band(play, seat, text or "forward"),)
        case "shoot":
            aim = read_aim(play, seat, text, at, [GOAL, *BANDS]) if text else GOAL
            if aim != GOAL and aim not in BANDS:
                hint = "Type pass to find your team-mate."
                raise Malformed("A shot goes at the goal, or into a band.", hint)
            return (aim,)
        case "pass" | "tackle":
            here = [foe for foe, band in chip_rules.foes(play, seat).items() if band == at]
            likely = [mate(play, seat)] if verb == "pass" else here or rivals(play, seat)
            return (read_aim(play, seat, text, at, likely) if text else likely[0],)
    return _nothing(verb, "" if without_preposition(text).lower() == "bomb" else text)


def _by_proxy(play: Play, seat: SeatId, text: str) -> Move:
    """The word "chip" may be left out before a chip's name."""
    first, _, rest = text.partition(" ")
    if first.lower() in PROXY_VERBS:
        return _kit(play, seat, first.lower(), rest, proxy=True)
    if not first or first.lower() in TURN_VERBS:
        raise Malformed(
            "The goalie acts only through your chips, your element or a power.",
            "Type goalie chip <name> [<target>], goalie element <band> or goalie power <name>.",
        )
    return _kit(play, seat, "chip", text, proxy=True)


def _kit(play: Play, seat: SeatId, verb: str, text: str, proxy: bool) -> Move:
    at = ground.acts_from(play, seat, proxy)
    if verb == "element":
        return Move(verb, (_band(play, seat, text or "here", at),))
    if verb == "chip":
        return Move(verb, _chip_args(play, seat, text, proxy))
    first, _, rest = text.partition(" ")
    if not first:
        usable = sg.listing(power_forms(play.moves(seat)), "or")
        raise Malformed("Which power?", f"Type {usable}." if usable else "You can use none now.")
    power = choose_word(first, [*POWERS, *PROGRAMS], "power")
    if power not in COSTS:
        raise Illegal(f"{power} is always at work, and needs no command.", NO_HINT)
    refusals.check_power(play, seat, power, proxy)
    if power == "Warp":
        return Move(verb, (power, _band(play, seat, rest or "forward")))
    if power == "Reconfig":
        return Move(verb, (power, *_swaps(play, seat, rest)))
    spent = powers.refreshable(play.state.players[seat])
    if not rest and not spent:
        raise Illegal("You have no chip for Refresh to re-arm.", NO_HINT)
    name = _chip(play, seat, rest, spent).name if rest or len(spent) > 1 else spent[0]
    return Move(verb, (power, name))


def _names(chips: Iterable[Chip]) -> dict[str, Chip]:
    listed = list(chips)
    return {alias: c for c in listed for alias in c.aliases} | {c.name: c for c in listed}


def _chip(play: Play, seat: SeatId, text: str, likely: Iterable[str] | None = None) -> Chip:
    """One of the team's chips. A short form means one of `likely`: by default, the folder's."""
    chips, wanted = chips_of(play, seat), name_key(text)
    for name, chip in _names(chips.values()).items():
        if name_key(name) == wanted:
            return chip
    names = play.state.players[seat].folder if likely is None else likely
    return choose(text, {name: chips[name] for name in names}, "chip")


def _chip_args(play: Play, seat: SeatId, text: str, proxy: bool) -> tuple[Aim, ...]:
    name, target = split_name(text.replace("=", " "), _names(chips_of(play, seat).values()))
    chip = _chip(play, seat, name)
    refusals.check_chip(play, seat, chip.name)
    uses, at = chip_rules.uses(play, seat, chip, proxy), ground.acts_from(play, seat, proxy)
    to = ""
    if chip.pushes and (found := re.fullmatch(r"(?i)(.+) (?:to (.+)|(forward|back))", target)):
        target, to = found[1], found[2] or found[3]
    obvious = chip_rules.obvious_aim(play, seat, chip, proxy)
    aim = read_aim(play, seat, target, at, uses) if target else obvious
    if aim is None:
        raise refusals.misaimed(play, seat, chip, None, proxy)
    if not chip.pushes or aim not in uses:
        return chip.name, aim
    start = ground.band_of(play, str(aim))
    return chip.name, aim, _band(play, seat, to or "forward", start)


def _swaps(play: Play, seat: SeatId, text: str) -> tuple[str, ...]:
    player, partner = (play.state.players[s] for s in (seat, mate(play, seat)))
    names = []
    for part in text.split(","):
        pair = re.split(r"(?i) (?:for|with) |=", part, maxsplit=1)
        pair = pair if len(pair) == 2 else part.split()
        if len(pair) != 2:
            raise Malformed("A swap names two chips.", "Type <one of yours> for <another>.")
        names.append(_chip(play, seat, pair[0]).name)
        names.append(_chip(play, seat, pair[1], [*player.pack, *partner.ready]).name)
    return tuple(names)


def _recovery(play: Play, seat: SeatId, text: str) -> tuple[str, ...]:
    first, _, rest = text.partition(" ")
    choice = choose(first, _RECOVERIES, "recovery")
    if choice == "hp":
        return (choice, *_nothing("recover hp", rest))
    used = play.state.players[seat].used
    whole = "," in rest or name_key(rest) in map(name_key, used)
    words = [word for word in (rest.split(",") if whole else rest.split()) if word.strip()]
    if choice == "chips":
        return (choice, *(_chip(play, seat, word, used).name for word in words))
    return (choice, *(choose_word(word, SKILLS, "skill") for word in words))
