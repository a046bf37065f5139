"""What a move's arguments mean.

Most have an aim, then any skill that was named. A chip has its name, its aim and any band to push
that to. The goalie has the verb that it is proxy for, then that verb's own arguments.
"""

from collections.abc import Sequence

from sportsgame.engine import Move

from .chips import SKILLS

ENDTURN = Move("endturn")
PROXY_VERBS = ("chip", "element", "power")
TURN_VERBS = ("move", "dash", "shoot", "pass", "tackle", "grab", *PROXY_VERBS, "goalie", "endturn")
REACTIONS = ("intercept", "catch", "letgo", "resist", "parry", "pay", "yield")
#: Every verb that makes a move. Any other is a host's, and is left to the engine's defaults.
OWN_VERBS = (*TURN_VERBS, *REACTIONS, "recover", "swap", "order")
#: The verbs that may name their skill.
ROLLED_VERBS = ("dash", "shoot", "pass", "tackle", "grab", "intercept", "catch", "resist")


def split_skill(move: Move) -> tuple[Move, str]:
    """A move without the skill that it names, and that skill."""
    if move.verb in ROLLED_VERBS and move.args and move.args[-1] in SKILLS:
        return Move(move.verb, move.args[:-1]), str(move.args[-1])
    return move, ""


def split_proxy(move: Move) -> tuple[Move, bool]:
    """The move that the goalie is to make and True, or any other move and False."""
    if move.verb == "goalie" and move.args:
        return Move(str(move.args[0]), move.args[1:]), True
    return move, False


def with_proxy(move: Move, proxy: bool) -> Move:
    """The reverse of `split_proxy`."""
    return Move("goalie", (move.verb, *move.args)) if proxy else move


def in_pairs(names: Sequence[int | str]) -> list[tuple[str, str]]:
    """A swap's chips: each that leaves the folder, with the one that replaces it."""
    return list(zip(map(str, names[::2]), map(str, names[1::2]), strict=True))


def without_swaps(moves: Sequence[Move]) -> Sequence[Move]:
    """Swaps are too many to show, and bots make none, unless there is nothing else."""
    return [move for move in moves if not _is_swap(split_proxy(move)[0])] or moves


def _is_swap(move: Move) -> bool:
    return move.verb == "swap" or (move.verb == "power" and move.args[:1] == ("Reconfig",))
