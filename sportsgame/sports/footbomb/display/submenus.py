"""The menus that buttons open. Every move has its steps, such as "chips" and then "Popgun"."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from typing import TypeAlias

from msgspec import structs

from sportsgame.engine import ORDERS, Button, Menu, Move, listing

from .. import navis
from ..arguments import split_proxy, split_skill
from ..refusals import skills_for
from ..rules import chip_rules, turns
from ..state import chips_of, own_seats, ready_chips
from . import labels
from .choices import Choices, aim_of

Steps: TypeAlias = tuple[str, ...]

CHIPS, CHOOSE = "chips", "choose"
#: Each step's label, the note under it, and the title of the menu that it opens.
_STEPS = {
    CHIPS: ("Chips", "", "Which chip? Each works once, and needs no roll."),
    "shoot": ("Shoot to a band", "", "Which band will you shoot the bomb into?"),
    "element": ("Element", "mark a band", "Which band? Two hits make your mark a hazard."),
    "Warp": ("Warp", "move, for 1 Speed", "Warp one band. It takes no action, and costs 1 Speed."),
    "Refresh": ("Refresh", "re-arm a chip", "Which chip will you re-arm? It costs 1 Info."),
    "Reconfig": ("Reconfig", "swap a chip", "Which chip will you give up? It costs 1 Info."),
    "swap": ("Swap a chip", "", "Which chip will you give up?"),
    "goalie": ("Goalie", "acts from your goal", "For your action, the goalie acts from your goal."),
    "skill": ("Name a skill", "", "Which skill will you roll? Otherwise the better one is."),
}
#: Each reaction's label, and the question that its order answers.
_REACTIONS = {
    "intercept": ("Intercepting", "How will you intercept a shot?"),
    "catch": ("Catching", "How will you catch a pass?"),
    "resist": ("Resisting", "How will you resist a tackle?"),
    "parry": ("Parrying", "Will you parry a tackle? The loser takes all the winner's hits."),
    "tackled": ("When tackled", "When you lose a tackle with the bomb, what will you do?"),
    "scramble": ("Scrambling", "What will you roll when a new bomb appears?"),
}
_ORDER_WORDS = {
    "best": "Best skill",
    "ask": "Ask me",
    "chip": "With a chip",
    "pay": "Keep the bomb",
    "yield": "Give up the bomb",
}


def steps_of(pick: str) -> Steps:
    """A pick's steps. No chip has a comma in its name."""
    return tuple(pick.split(","))


def _pick(*steps: str) -> str:
    return ",".join(steps)


def _steps_to(move: Move) -> Steps:
    inner, proxy = split_proxy(move)
    if proxy:
        return ("goalie", *_steps_to(inner))
    if skill := split_skill(move)[1]:
        return ("skill", skill)
    match move:
        case Move("chip", (str(name), *_)):
            return (CHIPS, name)
        case Move("swap" as how, (str(out), *_)) | Move("power", ("Reconfig" as how, str(out), *_)):
            return (str(how), out)
        case Move("power", ("Warp" | "Refresh" as power, *_)):
            return (str(power),)
        case Move("element") | Move("shoot", (int(),)):
            return (move.verb,)
    return ()


def every_move(choices: Choices) -> list[Move]:
    """What is listed or offered, and then each roll with each skill that it could name."""
    plain = list(dict.fromkeys([*choices.listed, *choices.offered]))
    named = []
    for move in plain:
        skills = skills_for(choices.play, choices.seat, move.verb)
        if len(skills) > 1 and not split_skill(move)[1]:
            named += [Move(move.verb, (*move.args, skill)) for skill in skills]
    return plain + named


def _under(choices: Choices, steps: Steps) -> dict[Move, Steps]:
    """The moves that some steps lead towards, each with the steps that remain."""
    routes = {move: _steps_to(move) for move in every_move(choices)}
    return {m: route[len(steps) :] for m, route in routes.items() if route[: len(steps)] == steps}


def buttons_under(choices: Choices, steps: Steps, without: Collection[Move] = ()) -> list[Button]:
    """The moves at some steps, and a button for each step on. A lone move needs no step."""
    groups: dict[Move | str, list[Move]] = {}
    for move, rest in _under(choices, steps).items():
        if move not in without:
            groups.setdefault(rest[0] if rest else move, []).append(move)
    buttons = []
    for step, moves in groups.items():
        allowed = list(islice(filter(choices.allows, moves), 2))
        if isinstance(step, str) and len(allowed) > 1:
            buttons.append(_opener(choices, (*steps, step)))
        else:
            buttons += choices.buttons(allowed)
    return buttons


def branch(choices: Choices, steps: Steps) -> Menu:
    """The menu at some steps. Its moves are on the field too."""
    under = _under(choices, steps)
    if not under:
        return Menu()
    buttons = buttons_under(choices, steps)
    if steps == (CHIPS,):
        return Menu(_STEPS[CHIPS][2], [*buttons, *_idle_chips(choices)])
    aimed = [move for move, rest in under.items() if not rest and aim_of(move) is not None]
    return Menu(_words(choices, steps)[2], buttons, choices.targets(aimed))


def _words(choices: Choices, steps: Steps) -> tuple[str, str, str]:
    """A step's label, note and title."""
    before, step = steps[-2] if len(steps) > 1 else "", steps[-1]
    if before in ("", "goalie"):
        return _STEPS[step]
    if before == "skill":
        return step.title(), "", f"What will you roll {step.title()} for?"
    note = labels.chip_note(choices.play, chips_of(choices.play, choices.seat)[step])
    if before == CHIPS:
        return step, note, f"Where will you aim {step}? {note}."
    return step, note, f"Which chip will take the place of {step}?"


def _opener(choices: Choices, steps: Steps) -> Button:
    label, note, _ = _words(choices, steps)
    chip = chips_of(choices.play, choices.seat).get(steps[-1])
    return Button(f"{label}…", pick=_pick(*steps), note=note, detail=chip.text if chip else "")


def _idle_chips(choices: Choices) -> list[Button]:
    """The ready chips that the rules give nothing to do now, and why."""
    play, seat, idle = choices.play, choices.seat, []
    playable = chip_rules.playable_chips(play, seat)
    for chip in ready_chips(play, seat):
        if chip not in playable:
            idle.append(Button(chip.name, why_not="It needs your action"))
        elif not chip_rules.uses(play, seat, chip):
            empty_handed = chip_rules.shoots(play, seat, chip) and play.state.holder != seat
            why_not = "It needs the bomb" if empty_handed else "Nothing is in range"
            attacked = "You have had your attack" if play.state.attacked else ""
            idle.append(Button(chip.name, why_not=attacked or why_not))
    return idle


def recovery_openers(choices: Choices) -> list[Button]:
    """A way to choose what a recovery restores, where it cannot restore everything."""
    return [
        Button(f"Choose {kind}…", pick=_pick(CHOOSE, kind))
        for kind in ("chips", "skills")
        if _is_a_choice(choices, kind)
    ]


def _is_a_choice(choices: Choices, kind: str) -> bool:
    if kind not in ("chips", "skills") or not choices.play.state.recovering:
        return False
    names, most = turns.restorable(choices.play, choices.seat, kind)
    return len(names) > most and len(set(names)) > 1 and choices.allows(Move("recover", (kind,)))


def recovery(choices: Choices, steps: Steps) -> Menu:
    """The steps are "chips" or "skills", and then those chosen so far. The last choice plays."""
    if not steps or not _is_a_choice(choices, steps[0]):
        return Menu()
    kind, *chosen = steps
    names, most = turns.restorable(choices.play, choices.seat, kind)
    if len(chosen) >= most or Counter(chosen) - Counter(names):
        return Menu()
    buttons = []
    for name in Counter(names) - Counter(chosen):
        picks, label = sorted([*chosen, name]), name.title() if kind == "skills" else name
        move = Move("recover", (kind, *picks))
        if len(picks) < most:
            buttons.append(Button(f"{label}…", pick=_pick(CHOOSE, kind, *picks)))
        elif choices.allows(move):
            buttons.append(structs.replace(choices.button(move), label=label, note=""))
    so_far = f" So far: {listing(chosen)}." if chosen else ""
    return Menu(f"Choose {most - len(chosen)} to get back.{so_far}", buttons)


def orders(choices: Choices, steps: Sequence[str]) -> Menu:
    """A button for each reaction, or one reaction's orders. They go to all of a person's Navis."""
    if not steps:
        openers = [
            Button(f"{label}…", pick=_pick(ORDERS, reaction), note=_present(choices, reaction))
            for reaction, (label, _) in _REACTIONS.items()
            if any(map(choices.allows, _orders_for(choices, reaction).values()))
        ]
        return Menu("Standing orders react for you, so that play seldom waits.", openers)
    if len(steps) > 1 or steps[0] not in _REACTIONS:
        return Menu()
    present, buttons = _present(choices, steps[0]), []
    for order, move in _orders_for(choices, steps[0]).items():
        if choices.allows(move):
            words = _order_words(order)
            note = "your order now" if words == present else ""
            buttons.append(Button(words, choices.play.command(move), note=note))
    return Menu(_REACTIONS[steps[0]][1], buttons)


def _orders_for(choices: Choices, reaction: str) -> dict[str, Move]:
    seats = own_seats(choices.play, choices.seat)
    return {order: Move("order", (reaction, order, *seats)) for order in navis.ORDERS[reaction]}


def _order_words(order: str) -> str:
    return _ORDER_WORDS.get(order, order.title())


def _present(choices: Choices, reaction: str) -> str:
    players, seats = choices.play.state.players, own_seats(choices.play, choices.seat)
    return " / ".join(dict.fromkeys(_order_words(players[seat].order(reaction)) for seat in seats))
