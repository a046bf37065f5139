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
    # Tackleball
    "sports.tackleball.ball": "sports.tackleball.rules.ball",
    "sports.tackleball.narration": "sports.tackleball.display.narration",
    "sports.tackleball.penalties": "sports.tackleball.rules.penalties",
    "sports.tackleball.verbs": "sports.tackleball.notation.parsing",
    # Knock'M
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
    # Files and the command line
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
