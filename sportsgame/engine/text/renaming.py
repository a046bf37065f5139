"""Names such as "a tall woman", which a reader may know better, and which may open a sentence."""

import re
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from .lines import Line, Span, columns, plain

#: Pairs of a name as a match has it, and as it is to be read. The two may be the same.
Names: TypeAlias = tuple[tuple[str, str], ...]

#: What comes before a sentence: the end of another, or only a mark such as "> " or "[OOC] ".
_BEFORE_A_SENTENCE = re.compile(r"(?:^|[.!?] |^\[[^]]*\] )[ >]*$")
_GAP = re.compile(" {2,}")


class Verbatim(Span, frozen=True):
    """Someone's own words, in which only the first `naming` characters are taken for a name."""

    naming: int = 0


@lru_cache(maxsize=1024)
def _finder(names: Names) -> tuple[re.Pattern[str], list[tuple[str, str]]]:
    """A pattern with a group for each name, and the pairs in the order of those groups."""
    pairs = sorted(names, key=lambda pair: -len(pair[0]))
    groups = "|".join(f"({re.escape(name)})" for name, _ in pairs)
    return re.compile(rf"(?i)(?<!\w)(?:{groups})(?!\w|-[0-9])"), pairs


def _read_as(found: re.Match[str], pairs: list[tuple[str, str]]) -> str:
    name, known = pairs[(found.lastindex or 1) - 1]
    return found[0] if known == name else known


def renamed_text(text: str, names: Names) -> str:
    """Text with each of some names in place of the other."""
    if not names:
        return text
    pattern, pairs = _finder(names)
    return pattern.sub(lambda found: _read_as(found, pairs), text)


def renamed(line: Line, names: Names) -> Line:
    """The same for a line, in which a name that opens a sentence takes a capital.

    The gap after a name grows or shrinks, so that a table keeps its columns. A table's row is no
    sentence.
    """
    if not names:
        return line
    if not _finder(names)[0].search(whole := plain(line)):
        return line
    (pattern, pairs), done, before, longer = _finder(names), list[Span](), "", 0

    is_row = _GAP.search(whole.strip())

    def padded(text: str) -> str:
        nonlocal longer
        if not (longer and (gap := _GAP.search(text))):
            return text
        width, longer = max(2, len(gap[0]) - longer), 0
        return text[: gap.start()] + " " * width + text[gap.end() :]

    for span in line:
        text, end = "", 0
        for found in pattern.finditer(
            span.text, 0, span.naming if isinstance(span, Verbatim) else len(span.text)
        ):
            text += padded(span.text[end : found.start()])
            name, end = _read_as(found, pairs), found.end()
            if not is_row and _BEFORE_A_SENTENCE.search((before + text)[-80:]):
                name = name[:1].upper() + name[1:]
            text, longer = text + name, longer + columns(name) - columns(found[0])
        text += span.text[end:] if isinstance(span, Verbatim) else padded(span.text[end:])
        done.append(replace(span, text=text))
        before += text
    return done


def capitalised(lines: list[Line], names: list[str]) -> list[Line]:
    """Lines in which any of some names takes a capital where it opens a sentence."""
    lower_case = tuple((name, name) for name in names if name[:1].islower())
    return [renamed(line, lower_case) for line in lines] if lower_case else lines
