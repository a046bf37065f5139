"""Reading what people type: names, numbers, scores and free text."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import product
from typing import TypeVar

from .folding import name_key, search_key
from .lines import listing
from .refusals import NO_HINT, Ambiguous, Malformed

T = TypeVar("T")

MAX_NAME = 40
MAX_NOTE = 200
_MOST_LISTED = 12
#: Characters that turn the text after them around, such as the rest of a score line.
REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_NO_WIDTH = re.compile("[\u00ad\u200b\u2060-\u2064\ufeff]")
#: Hangul's fillers and an empty Braille cell, which Unicode counts as visible.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def quoted(text: str) -> str:
    """Typed text for use in a refusal: in quotes, on one line, and short."""
    text = _one_line(text[: 4 * MAX_NAME])
    return f"'{text[:MAX_NAME]}...'" if len(text) > MAX_NAME else f"'{text}'"


def _one_line(text: str) -> str:
    text = _NO_WIDTH.sub("", REORDERING.sub("", text))
    visible = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(visible).split())


def tidy(text: str, what: str, limit: int = MAX_NAME) -> str:
    """Free text on one line, without control characters, or a refusal if it is too long."""
    if len(text) > 4 * limit or len(text := _one_line(text)) > limit:
        raise Malformed(f"{what} can be {limit:,} characters at most.", NO_HINT)
    return text


def is_visible(text: str) -> bool:
    """Some text has a character that shows. Joiners and marks do not, by themselves."""
    hidden = ("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs")
    return any(unicodedata.category(c) not in hidden and c not in _BLANKS for c in text)


def tidy_name(text: str, what: str) -> str:
    """`tidy`, for a name. It may be left empty, but may not be invisible."""
    name = tidy(text, what)
    if text.strip() and not is_visible(name):
        raise Malformed(f"{what} needs a letter or a symbol that can be seen.", NO_HINT)
    return name


def choose(word: str, choices: Mapping[str, T], what: str) -> T:
    """The choice that `word` names: whole, or by an unambiguous prefix.

    Failing those, a later word will do, so that "hooded" names "a hooded figure". Letter case and
    accents count only where they tell two choices apart.
    """
    wanted, names = name_key(word), _named(word, choices)
    if names and all(choices[name] == choices[names[0]] for name in names):
        return choices[names[0]]
    if names:
        raise Ambiguous(f"{quoted(word)} could be {_some(names)}.", "Type more of it.")
    cause = f"There is no {what} called {quoted(word)}." if wanted else f"Which {what}?"
    names = list(choices)
    if len(names) > _MOST_LISTED:  # only some will be shown, so a typo's target goes first
        names = list(dict.fromkeys([*get_close_matches(wanted[:MAX_NAME], names), *names]))
    raise Malformed(cause, f"Choose {_some(names)}." if names else NO_HINT)


def _named(word: str, names: Iterable[str]) -> list[str]:
    """The names that fit a word best."""
    names = list(names)
    if (typed := " ".join(word.split())) in names:
        return [typed]
    wanted, keys = search_key(word), {name: search_key(name) for name in names}
    if whole := [name for name, key in keys.items() if key == wanted]:
        return [name for name in whole if name_key(name) == name_key(word)] or whole
    starting = [name for name, key in keys.items() if wanted and key.startswith(wanted)]
    return starting or [name for name, key in keys.items() if wanted[2:] and f" {wanted}" in key]


def choose_word(word: str, words: Iterable[str], what: str) -> str:
    """`choose`, among plain words."""
    return choose(word, {each: each for each in words}, what)


def _some(names: list[str]) -> str:
    extra = len(names) - _MOST_LISTED
    return listing([*names[:_MOST_LISTED], f"{extra} more"] if extra > 1 else names, "or")


def whole_number(text: str, what: str, least: int, most: int) -> int:
    """A whole number from `least` to `most`."""
    if re.fullmatch(r"[+-]?[0-9]{1,9}", text.strip()) and least <= int(text) <= most:
        return int(text)
    raise Malformed(
        f"{what} must be a whole number from {least} to {most}, not {quoted(text)}.", NO_HINT
    )


def read_score(text: str, teams: Sequence[str] = ()) -> tuple[int, int]:
    """Home's score and away's, from "10-5".

    Args:
        teams: Home's name and away's, with which "Red 10, Blue 5" is read, in either order.
    """
    text, points = text.replace("\u200e", "").strip().removesuffix("."), "([0-9]{1,4})"
    pair = f"{points} ?(?:[-:, ]|to) ?{points}"
    if found := re.fullmatch(pair, name_key(text)):
        return int(found[1]), int(found[2])
    for key, step in product((name_key, search_key), (1, -1)) if teams else ():
        first, second = (f'"?{re.escape(key(name))}"?' for name in teams[::step])
        for form in f"{first} {points},? {second} {points}", f"{first} {pair} {second}":
            if found := re.fullmatch(form, key(text)):
                home, away = found.groups()[::step]
                return int(home), int(away)
    raise Malformed(f"{quoted(text)} is not a score.", "Type home's and then away's: 10-5.")
