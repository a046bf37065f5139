"""Commentary as data: tables of wordings by key, and a host's changes to them."""

import tomllib
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from importlib.resources import files
from string import Formatter
from typing import Any, TypeAlias

from .lines import Line, Span, Words, fill, listing
from .refusals import Malformed

#: By key, one wording or several to choose from. A wording has `{placeholders}` and `**bold**`.
Phrases: TypeAlias = Mapping[str, str | Sequence[str]]

#: The name of the table that every sport shares.
SHARED = "match"
#: The tables that have been read, by name.
tables: dict[str, Phrases] = {}
#: A host's wordings, by table and key, such as "tackleball.try".
host_wordings: dict[str, tuple[str, ...]] = {}


def flatten(nested: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Turn `{"a": {"b": 1}}` into `{"a.b": 1}`."""
    flat = {}
    for key, value in nested.items():
        if isinstance(value, Mapping):
            flat.update(flatten(value, f"{prefix}{key}."))
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def read_phrases(sport_key: str, package: str) -> Phrases:
    """A sport's table, from the `phrases.toml` in its package."""
    text = (files(package) / "phrases.toml").read_text(encoding="utf-8")
    tables[sport_key] = flatten(tomllib.loads(text))
    return tables[sport_key]


def as_several(wordings: str | Sequence[str]) -> tuple[str, ...]:
    """A phrase's wordings, whether it was given one or a list."""
    return (wordings,) if isinstance(wordings, str) else tuple(wordings)


def fill_wording(wording: str, values: Mapping[str, Words]) -> Line:
    """Fill in a wording's placeholders, and make bold whatever stands between `**` and `**`."""
    line: Line = []
    for index, part in enumerate(wording.split("**")):
        filled = fill(part, **values)
        line += (
            [Span(s.text, s.style or "bold", s.command) for s in filled] if index % 2 else filled
        )
    return line


def placeholders(wordings: str | Sequence[str]) -> set[str]:
    """The names that stand in braces in any of a phrase's wordings."""
    parts = (part for wording in as_several(wordings) for part in wording.split("**"))
    return {name for part in parts for _, name, _, _ in Formatter().parse(part) if name is not None}


def host_phrase(key: str, given: object, known: Phrases) -> tuple[str, ...]:
    """A host's wordings for a key, or a refusal that says what is wrong with it.

    Args:
        key: Such as "tackleball.try" to replace our wordings, or "tackleball.try+" to add to them.
        known: Every phrase that there is, by the same kind of key.
    """
    name = key.removesuffix("+")
    if name not in known:
        alike = get_close_matches(name, known)
        hint = (
            f"Did you mean {listing(alike, 'or')}?" if alike else "Each phrases.toml has its keys."
        )
        raise Malformed(f"{name} is not the key of a phrase.", hint)
    theirs = tuple(given) if isinstance(given, list | tuple) else (given,)
    if not theirs or not all(isinstance(wording, str) for wording in theirs):
        raise Malformed(f"{key} needs a string, or a list of strings.")
    try:
        allowed, used = placeholders(known[name]), placeholders(theirs)
    except ValueError:
        raise Malformed(f"{key} has a stray brace.", "Write {{ or }} to show one.") from None
    if unknown := used - allowed:
        has = listing(f"{{{each}}}" for each in sorted(allowed)) or "none"
        raise Malformed(f"{key} has no placeholder {{{min(unknown)}}}.", f"It has {has}.")
    return theirs


read_phrases(SHARED, __package__)
