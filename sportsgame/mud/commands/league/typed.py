"""Reading the words of `+league`. A name may hold spaces, numbers, commas and equals signs."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from sportsgame.engine import SIDES, Malformed, Refused, Side, choose, name_key, search_key
from sportsgame.store import clubs, leagues, schedule
from sportsgame.store.models import Club, Fixture, League, Member

from ...people import finding

_QUOTES = '"\u201c\u201d'


def _names(model: Any) -> list[str]:
    return list(model.objects.values_list("name", flat=True))


def fields(text: str, count: int, separator: str = "=", names: Iterable[str] = ()) -> list[str]:
    """Split text into so many fields, but not within quotes or the name of a league or a club.

    Args:
        names: Any other names to keep whole.
    """
    whole = [f"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]"]
    if separator in text:
        known = (*_names(League), *_names(Club), *names)
        parts = {part for name in known for part in (name, *name.split()) if part != separator}
        awkward = (part for part in parts if {*part} & {separator, *_QUOTES})
        whole[:0] = map(re.escape, sorted(awkward, key=len, reverse=True))
    tokens = re.finditer(rf"(?i)(?<![^\s=,])(?:{'|'.join(whole)})(?![^\s=,])|({separator})", text)
    cuts = [token.start() for token in tokens if token[1]][: count - 1]
    found = [text[a + 1 : b].strip() for a, b in zip([-1, *cuts], [*cuts, len(text)], strict=True)]
    return found + [""] * (count - len(found))


def listed(text: str, names: Iterable[str] = ()) -> list[str]:
    """The names in a list that is parted by commas."""
    return list(filter(None, fields(text, text.count(",") + 1, ",", names)))


def unquoted(text: str, names: Iterable[str] = ()) -> str:
    """Text without the quotes round it, unless with them it is one of some names."""
    inner = re.fullmatch(f"[{_QUOTES}](.*)[{_QUOTES}]", text)
    return inner[1] if inner and name_key(text) not in map(name_key, names) else text


def new_name(text: str) -> tuple[str, str]:
    """Read "<name> = <rest>". The name is not known yet, so an `=` with spaces round it wins."""
    name, rest = (
        text.split(" = ", 1) if " = " in text and text[0] not in _QUOTES else fields(text, 2)
    )
    return unquoted(name.strip()), rest.strip()


def is_league(text: str) -> bool:
    """It is a league's whole name."""
    return search_key(text) in map(search_key, _names(League))


def is_club(text: str) -> bool:
    """It is a club's whole name."""
    return search_key(text) in map(search_key, _names(Club))


def league(text: str) -> League:
    """The league that is named, or with no name the one that is running."""
    return leagues.find(text if is_league(text) else unquoted(text))


def club(text: str) -> Club:
    """The club that is named."""
    return clubs.find(text if is_club(text) else unquoted(text))


def fixture(text: str) -> Fixture:
    """Read "[<league>] <number>"."""
    name, _, number = text.rpartition(" ")
    return leagues.find_fixture(league(name), number)


def round_of(text: str) -> tuple[League, int] | None:
    """Read "[<league>] round <number>", if that is what it is."""
    found = re.fullmatch(r"(?i)((.*?) ?\bround) ([0-9]{1,4})", text)
    return (league(found[2]), int(found[3])) if found and not is_league(found[1]) else None


def member(text: str) -> Member:
    """Read "<club> = <player>"."""
    name, player = fields(text, 2)
    return clubs.member_of(club(name), player)


def lineup(text: str, among: list[Club]) -> list[Member]:
    """Members of some clubs, parted by commas or else by spaces; or for "off", none."""
    pool = {each.name: each for club in among for each in club.members.all()}
    whole = search_key(text) in map(search_key, pool)
    if text.lower() == "off" and not whole:
        return []
    words = listed(text, pool) if "," in text or whole else text.split()
    return list(dict.fromkeys(choose(word, pool, "member") for word in words or [""]))


def absent(text: str, of: Fixture) -> tuple[Side, ...]:
    """The sides that are named by a club, or by "both"."""
    sides: dict[str, tuple[Side, ...]] = {getattr(of, side).name: (side,) for side in SIDES}
    return choose(unquoted(text, sides), {"both": SIDES, **sides}, "club")


def player_or_club(text: str) -> Any:
    """A whole name comes before the start of one."""
    if character := finding.named(text):
        return character
    with suppress(Malformed):
        return club(text)
    return finding.find_character(text)


def league_and(text: str, find: Callable[[str], Any]) -> tuple[League, Any]:
    """Read "[<league>] <name>", where both may have spaces."""
    words, refusals = text.split(), list[Refused]()
    for count in range(min(len(words), 20)) or [0]:
        found = None
        try:
            found = league(" ".join(words[:count]))
            return found, find(" ".join(words[count:]))
        except Refused as refusal:
            refusals.insert(0 if found else len(refusals), refusal)
    raise refusals[0]  # about what follows the most words that name a league


def and_page(text: str, is_name: Callable[[str], bool]) -> tuple[str, str]:
    """Read "[<name>] [<page>]". A name may itself end in a number."""
    name, _, page = text.rpartition(" ")
    return (name, page) if page.isdigit() and not is_name(text) else (text, "")


def with_page(name: str, page: int) -> str:
    """A name and a page, as `and_page` reads them back."""
    both = f"{name} {page}"
    return f'"{name}" {page}' if is_league(both) or is_club(both) else both


def fixture_list(text: str) -> tuple[League, Club | None, str]:
    """Read "[<league>] [<page>]"; failing that, "[<league> =] <club> [<page>]"."""
    name, rest = fields(text, 2)
    if not rest:
        word, page = and_page(name, lambda each: is_league(each) or is_club(each))
        try:
            if is_league(word) or not is_club(word):
                return league(word), None, page
        except Malformed:
            first = search_key(word).partition(" ")[0]
            if not (first and any(first in search_key(each) for each in _names(Club))):
                raise
        name, rest = "", name
    word, page = and_page(rest, is_club)
    whose = club(word)
    found = league(name) if name else _league_of(whose)
    leagues.check_entered(found, whose)
    return found, whose, page


def _league_of(whose: Club) -> League:
    """That of a club's next fixture, or else the latest that it entered."""
    coming = schedule.coming(whose.id).first()
    entered = (each for each in League.objects.order_by("-id") if whose.id in each.seeds)
    found: League | None = coming.league if coming else next(entered, None)
    if found is None:
        raise Malformed(f"{whose.name} is in no league.")
    return found
