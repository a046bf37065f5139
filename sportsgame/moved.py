"""Old import paths. Each still works, with a `DeprecationWarning` that names its new home."""

import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

#: Within `sportsgame`, each old module and the one that replaced it; or the several, with spaces.
MOVED = {
    # The engine
    "engine.commentary": "engine.display.commentary",
    "engine.dice": "engine.model.dice",
    "engine.errors": "engine.text.refusals",
    "engine.events": "engine.model.events",
    "engine.flow": "engine.match.flow",
    "engine.inputs": "engine.model.inputs",
    "engine.lobby": "engine.match.lobby",
    "engine.log": "engine.model.log",
    "engine.match": "engine.match.match",
    "engine.moves": "engine.model.moves",
    "engine.odds": "engine.model.odds",
    "engine.officiating": "engine.match.rulings",
    "engine.options": "engine.model.options",
    "engine.play": "engine.sport.play",
    "engine.reading": "engine.text.reading",
    "engine.registry": "engine.sport.registry",
    "engine.requests": "engine.match.requests",
    "engine.scene": "engine.model.scene",
    "engine.schedule": "engine.match.schedule",
    "engine.scoreboard": "engine.display.scoreboard",
    "engine.seats": "engine.model.seats",
    "engine.simulation": "engine.match.simulation",
    "engine.sport": "engine.sport.sport",
    "engine.status": "engine.model.status",
    "engine.text": "engine.text.lines",
    "engine.typed": "engine.match.typed",
    "engine.verification": "engine.match.verification",
    "engine.view": "engine.display.view",
    "engine.voice": "engine.sport.voice",
    # The MUD
    "mud.broadcast": "mud.delivery.broadcast",
    "mud.clients": "mud.commands.clicks",
    "mud.commands.browsing": "mud.commands.match.browsing",
    "mud.commands.club": "mud.commands.league",
    "mud.commands.forming": "mud.commands.match.forming",
    "mud.commands.season": "mud.commands.league",
    "mud.displays": "mud.delivery.standing",
    "mud.endings": "mud.matches.endings",
    "mud.feed": "mud.delivery.gmcp",
    "mud.fixtures": "mud.matches.fixtures",
    "mud.grounds": "mud.matches.pitches mud.matches.props",
    "mud.hosting": "mud.matches.hosting mud.matches.seating mud.matches.recovery",
    "mud.markup": "mud.delivery.markup",
    "mud.output": "mud.delivery.output",
    "mud.rights": "mud.people.rights mud.people.finding mud.people.rates",
    "mud.saving": "mud.live.saving",
    "mud.stats": "mud.people.stats",
    # Tackleball
    "sports.tackleball.ball": "sports.tackleball.rules.ball",
    "sports.tackleball.narration": "sports.tackleball.display.narration",
    "sports.tackleball.penalties": "sports.tackleball.rules.penalties",
    "sports.tackleball.verbs": "sports.tackleball.notation.parsing",
    # Knock'M
    "sports.knockm.bench": "sports.knockm.rules.bench sports.knockm.state",
    "sports.knockm.display": "sports.knockm.display.board",
    "sports.knockm.fs3": "sports.knockm.dice",
    "sports.knockm.narration": "sports.knockm.display.narration",
    "sports.knockm.notation": "sports.knockm.notation.rolls",
    "sports.knockm.picture": "sports.knockm.display.scene",
    "sports.knockm.prompts": "sports.knockm.display.prompts",
    "sports.knockm.rounds": "sports.knockm.rules.rounds",
    "sports.knockm.verbs": "sports.knockm.notation.parsing sports.knockm.notation.verbs",
    # Footbomb
    "files.chips": "sports.footbomb.importer",
    "sports.footbomb.cards": "sports.footbomb.display.cards",
    "sports.footbomb.chip_rules": "sports.footbomb.rules.chip_rules",
    "sports.footbomb.display": "sports.footbomb.display.board",
    "sports.footbomb.ground": "sports.footbomb.rules.ground",
    "sports.footbomb.narration": "sports.footbomb.display.narration",
    "sports.footbomb.offers": "sports.footbomb.display.prompts",
    "sports.footbomb.parsing": "sports.footbomb.notation.parsing",
    "sports.footbomb.picture": "sports.footbomb.display.scene",
    "sports.footbomb.powers": "sports.footbomb.rules.powers",
    "sports.footbomb.queries": "sports.footbomb.display.queries",
    "sports.footbomb.rolls": "sports.footbomb.rules.rolls",
    "sports.footbomb.shots": "sports.footbomb.rules.shots",
    "sports.footbomb.tackles": "sports.footbomb.rules.tackles",
    "sports.footbomb.turns": "sports.footbomb.rules.turns",
    "sports.footbomb.verbs": "sports.footbomb.notation.verbs",
    # Piggyback
    "sports.piggyback.agenda": "sports.piggyback.rules.agenda",
    "sports.piggyback.agility": "sports.piggyback.planning.agility",
    "sports.piggyback.ball": "sports.piggyback.rules.ball",
    "sports.piggyback.blocking": "sports.piggyback.rules.blocking",
    "sports.piggyback.board": "sports.piggyback.display.grid",
    "sports.piggyback.drives": "sports.piggyback.rules.drives",
    "sports.piggyback.eligibility": "sports.piggyback.planning.eligibility",
    "sports.piggyback.falls": "sports.piggyback.rules.falls",
    "sports.piggyback.formations": "sports.piggyback.rules.formations",
    "sports.piggyback.injuries": "sports.piggyback.rules.injuries",
    "sports.piggyback.mounting": "sports.piggyback.rules.mounting",
    "sports.piggyback.movement": (
        "sports.piggyback.rules.movement sports.piggyback.planning.eligibility"
    ),
    "sports.piggyback.narration": "sports.piggyback.display.narration",
    "sports.piggyback.orders": "sports.piggyback.rules.orders",
    "sports.piggyback.parsing": "sports.piggyback.notation.parsing",
    "sports.piggyback.passing": "sports.piggyback.rules.passing",
    "sports.piggyback.paths": "sports.piggyback.planning.paths",
    "sports.piggyback.plans": "sports.piggyback.planning.plans sports.piggyback.planning.walks",
    "sports.piggyback.prompts": "sports.piggyback.display.prompts",
    "sports.piggyback.pushes": "sports.piggyback.rules.pushes",
    "sports.piggyback.queries": "sports.piggyback.display.queries",
    "sports.piggyback.rolls": "sports.piggyback.rules.rolls",
    "sports.piggyback.scene": "sports.piggyback.display.scene",
    "sports.piggyback.strength": "sports.piggyback.planning.strength",
    "sports.piggyback.verbs": "sports.piggyback.notation.verbs",
    # The command line
    "cli.import_chips": "cli.imports",
    "cli.import_rosters": "cli.imports",
}


def _homes(old: str) -> list[str]:
    listed = MOVED.get(old.removeprefix("sportsgame."), "") if old.startswith("sportsgame.") else ""
    return [f"sportsgame.{new}" for new in listed.split()]


class _Finder:
    """Asked last, when Python has found no file for a module."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _homes(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's plain module will do."""

    def exec_module(self, module: ModuleType) -> None:
        old, homes = module.__name__, _homes(module.__name__)
        warnings.warn(f"{old} has moved to {', '.join(homes)}.", DeprecationWarning, stacklevel=2)
        if len(homes) == 1:
            sys.modules[old] = import_module(homes[0])
            return
        for home in map(import_module, reversed(homes)):
            vars(module).update({k: v for k, v in vars(home).items() if not k.startswith("__")})


def old_names(package: str) -> Callable[[str], Any]:
    """The `__getattr__` for a package that was once a module, and so is never looked for above."""

    def find(name: str) -> Any:
        # Python asks here before it imports a submodule, and must hear that there is none yet.
        if name[0] != "_" and not find_spec(f"{package}.{name}"):
            for home in _homes(package):
                if name in vars(module := import_module(home)):
                    news = f"{package}.{name} has moved to {home}."
                    warnings.warn(news, DeprecationWarning, stacklevel=2)
                    return vars(module)[name]
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find


sys.meta_path.append(_Finder())
