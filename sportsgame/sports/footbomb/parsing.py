"""From a typed line to a move."""

import re
from collections.abc import Iterable

from sportsgame.engine import (
    Illegal,
    Malformed,
    Move,
    SeatId,
    Typed,
    choose,
    choose_word,
    listing,
    quoted,
)

from . import chip_rules, ground, moves, powers, turns
from .aims import read_aim, without_preposition
from .chips import SKILLS, Chip
from .field import BANDS, FORWARD, read_band
from .navis import COSTS, POWERS, PROGRAMS, read_order
from .state import BOMB, GOAL, Aim, Play, chips_of, mate, rivals

_RECOVERIES = {"a": "hp", "b": "chips", "c": "skills"} | {r: r for r in turns.RECOVERIES}


def parse(play: Play, seat: SeatId, typed: Typed) -> Move:
    """Read one of the verbs. A switch is read as a skill where one is rolled, or else as a word."""
    verb, text = typed.verb, " ".join((*typed.switches, typed.text)).strip()
    if verb in ("order", "recover", "swap"):
        text, named = _as_whom(play, seat, text)
        if verb == "order":
            seats = [seat] if named else moves.own_seats(play, seat)
            return Move(verb, (*read_order(text), *seats))
    moves.check_verb(play, seat, verb)
    if verb in moves.SKILLS_FOR:
        text, skill = _skill_named(typed)
        return Move(verb, (*_aimed(play, seat, verb, text), *skill))
    if verb == "goalie":
        return moves.wrap(_by_proxy(play, seat, text), True)
    if verb in moves.PROXY_VERBS:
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


def _nothing(verb: str, text: str) -> tuple[()]:
    if text:
        raise Malformed(f"{quoted(text)} cannot follow {verb}.", f"Type just {verb}.")
    return ()


def _as_whom(play: Play, seat: SeatId, text: str) -> tuple[str, bool]:
    """Take "as <name>" off a line. It is refused for any other seat, so that one is tried next."""
    for each in play.side:
        ending = f" as {play.name(each)}"
        if text.lower().endswith(ending.lower()):
            if each != seat:
                own = each in moves.own_seats(play, seat)
                cause = "has nothing to choose now" if own else "is not your Navi"
                raise Illegal(f"{play.name(each)} {cause}.", "")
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
    at = ground.stand(play, seat) if at is None else at
    return read_band(play.setup.teams, without_preposition(text), play.side[seat], at)


def _aimed(play: Play, seat: SeatId, verb: str, text: str) -> tuple[Aim, ...]:
    at = ground.stand(play, seat)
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
    if first.lower() in moves.PROXY_VERBS:
        return _kit(play, seat, first.lower(), rest, proxy=True)
    if not first or first.lower() in moves.TURN_VERBS:
        raise Malformed(
            "The goalie acts only through your chips, your element or a power.",
            "Type goalie chip <name> [<target>], goalie element <band> or goalie power <name>.",
        )
    return _kit(play, seat, "chip", text, proxy=True)


def _kit(play: Play, seat: SeatId, verb: str, text: str, proxy: bool) -> Move:
    at = ground.stand(play, seat, proxy)
    if verb == "element":
        return Move(verb, (_band(play, seat, text or "here", at),))
    if verb == "chip":
        return Move(verb, _chip_args(play, seat, text, proxy))
    first, _, rest = text.partition(" ")
    if not first:
        usable = listing(powers.forms(play, seat), "or")
        raise Malformed("Which power?", f"Type {usable}." if usable else "You can use none now.")
    power = choose_word(first, [*POWERS, *PROGRAMS], "power")
    if power not in COSTS:
        raise Illegal(f"{power} is always at work, and needs no command.", "")
    moves.check_power(play, seat, power, proxy)
    if power == "Warp":
        return Move(verb, (power, _band(play, seat, rest or "forward")))
    if power == "Reconfig":
        return Move(verb, (power, *_swaps(play, seat, rest)))
    spent = powers.refreshable(play.state.players[seat])
    if not rest and not spent:
        raise Illegal("You have no chip for Refresh to re-arm.", "")
    return Move(
        verb, (power, _chip(play, seat, rest, spent).name if rest or spent[1:] else spent[0])
    )


def _names(chips: Iterable[Chip]) -> dict[str, Chip]:
    listed = list(chips)
    return {alias: c for c in listed for alias in c.aliases} | {c.name: c for c in listed}


def _chip(play: Play, seat: SeatId, text: str, likely: Iterable[str] | None = None) -> Chip:
    """One of the team's chips. A short form means one of `likely`: by default, the folder's."""
    chips, wanted = chips_of(play, seat), text.strip().casefold()
    for name, chip in _names(chips.values()).items():
        if name.casefold() == wanted:
            return chip
    names = play.state.players[seat].folder if likely is None else likely
    return choose(text, {name: chips[name] for name in names}, "chip")


def _chip_args(play: Play, seat: SeatId, text: str, proxy: bool) -> tuple[Aim, ...]:
    words = text.replace("=", " ").split()
    known = {name.casefold() for name in _names(chips_of(play, seat).values())}
    size = next((n for n in range(len(words), 1, -1) if " ".join(words[:n]).casefold() in known), 1)
    chip, target = _chip(play, seat, " ".join(words[:size])), " ".join(words[size:])
    moves.check_chip(play, seat, chip.name)
    uses, at = chip_rules.uses(play, seat, chip, proxy), ground.stand(play, seat, proxy)
    to = ""
    if chip.pushes and (found := re.fullmatch(r"(?i)(.+) (?:to (.+)|(forward|back))", target)):
        target, to = found[1], found[2] or found[3]
    aim = read_aim(play, seat, target, at, uses) if target else obvious_aim(play, seat, chip, proxy)
    if aim is None:
        raise moves.misaimed(play, seat, chip.name, None, proxy)
    if not chip.pushes or aim not in uses:
        return chip.name, aim
    start = ground.band_of(play, str(aim))
    return chip.name, aim, _band(play, seat, to or "forward", start)


def obvious_aim(play: Play, seat: SeatId, chip: Chip, proxy: bool = False) -> Aim | None:
    """What a chip is aimed at when nothing is said. A shot has none but the goal."""
    uses, at = chip_rules.uses(play, seat, chip, proxy), ground.stand(play, seat, proxy)
    foes = [foe for foe in chip_rules.foes(play, seat) if foe in uses]
    hostile = chip.damage or (chip.effect and chip.effect.hostile and "Guard" not in chip.tags)
    aims: list[Aim] = [GOAL, *(foes if hostile else ()), seat, BOMB]
    aims.append(at + FORWARD[play.side[seat]] if chip.category == "Rush" else at)
    return next((aim for aim in aims if aim in uses and (aim == GOAL or uses[aim] != "shot")), None)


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
    whole = "," in rest or rest.casefold() in map(str.casefold, used)
    words = [word for word in (rest.split(",") if whole else rest.split()) if word.strip()]
    if choice == "chips":
        return (choice, *(_chip(play, seat, word, used).name for word in words))
    return (choice, *(choose_word(word, SKILLS, "skill") for word in words))
