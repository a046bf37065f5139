"""Match files: JSON Lines, with the setup as a header and then one entry a line."""

import codecs
from collections.abc import Iterator, Set
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from sportsgame.engine import Event, Malformed, Refused, get_sport
from sportsgame.engine.model.log import FORMAT, Entry, Setup, encode, entry_decoder, taken_back
from sportsgame.engine.sport.sport import AnySport

MAX_BYTES = 200_000_000


class MatchLog(NamedTuple):
    """A match's setup and entries. `id` is its number in a game's database."""

    setup: Setup
    entries: list[Entry[Event]]
    id: int | None = None

    @property
    def sport(self) -> AnySport:
        """The sport that was played."""
        return get_sport(self.setup.sport)

    @property
    def finished(self) -> bool:
        """It has reached full time, so its secrets may be told."""
        return bool(self.entries and self.entries[-1].read_status().result)

    @property
    def undone(self) -> Set[int]:
        """The numbers of the entries that an undo has taken back."""
        return {n for pair in pairwise(self.entries) for n in taken_back(*pair)}


class Excerpt(NamedTuple):
    """A run of a match's entries, with what their telling needs to know of the later ones.

    Attributes:
        finished: The match has reached full time.
        undone: The numbers of entries that an undo has taken back.
    """

    setup: Setup
    entries: list[Entry[Event]]
    finished: bool
    undone: Set[int] = frozenset()

    @property
    def sport(self) -> AnySport:
        """The sport that was played."""
        return get_sport(self.setup.sport)


class _Version(Struct):
    format: int


@contextmanager
def telling(name: object) -> Iterator[None]:
    """Well-formed JSON can still name a seat that is not there. Refuse that as damage too."""
    try:
        yield
    except (LookupError, TypeError, ValueError, OverflowError, OSError) as error:
        raise Malformed(f"{name} is damaged: its entries cannot be told ({error!r}).") from None


def dumps(log: MatchLog) -> bytes:
    """The match as a file's contents."""
    return b"".join(encode(record) + b"\n" for record in (log.setup, *log.entries))


def read(path: Path) -> MatchLog:
    """Read a match file, or raise `Malformed`, naming the line that is damaged."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1) if path.stat().st_size <= MAX_BYTES else None
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from None
    if data is None or len(data) > MAX_BYTES:
        raise Malformed(f"{path} is over {MAX_BYTES // 10**6} MB, the most for a match file.")
    try:
        return loads(data)
    except Refused as refusal:
        raise Malformed(f"{path}: {refusal.cause}", refusal.hint) from None


def loads(data: bytes) -> MatchLog:
    """Read a match file's contents, whatever its line endings or byte order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    numbered = enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if not lines:
        raise Malformed("The file is empty.")
    number, header = lines[0]
    what = "a match file's header"
    try:
        version = msgspec.json.decode(header, type=_Version).format
        if not 1 <= version <= FORMAT:
            raise Malformed(f"Its format is {version}, and this version reads up to {FORMAT}.")
        setup = msgspec.json.decode(header, type=Setup)
        decoder, entries = entry_decoder(get_sport(setup.sport).events), list[Entry[Event]]()
        for number, line in lines[1:]:  # noqa: B007  (the refusal below names it)
            what = f"entry {len(entries)}"
            entries.append(decoder.decode(line))
            entries[-1].read_status()
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Malformed(f"Line {number} should be {what}, but is damaged: {error}.") from None
    if not entries:
        raise Malformed("The file has a header, but no entries.")
    return MatchLog(setup, entries)
