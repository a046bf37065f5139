"""Reading a figure's name where its number could stand."""

from sportsgame.engine import Ambiguous, listing, quoted

from ..state import Shirt, State
from ..teams import can_name, split


def numbered(state: State, words: list[str]) -> list[str]:
    """Some words, with a shirt in place of each name. "Daisy 1", as it is shown, is one figure."""
    names = {shirt: split(name) for shirt, name in state.names.items()}
    read: list[str] = []
    while words:
        length, shirts = _named(names, words)
        typed, words = words[:length], words[length:]
        if words and words[0] in map(str, shirts):
            continue
        if len(shirts) > 1:
            figures = listing((str(state.figures[shirt]) for shirt in shirts), "or")
            raise Ambiguous(f"{quoted(' '.join(typed))} could be {figures}.", "Type the number.")
        read += map(str, shirts or typed)
    return read


def _named(names: dict[Shirt, list[str]], words: list[str]) -> tuple[int, list[Shirt]]:
    """How many of the first words go together, and whom they name: whole, or else by one word."""
    whole = {
        shirt: len(name)
        for shirt, name in names.items()
        if words[: len(name)] == name and any(map(can_name, name))
    }
    if whole:
        longest = max(whole.values())
        return longest, [shirt for shirt, length in whole.items() if length == longest]
    return 1, [shirt for shirt, name in names.items() if words[0] in name and can_name(words[0])]
