"""Showing a pose, so that it cannot be taken for the commentary or for someone else's."""

import re

from ..model.events import Posed
from ..text.lines import Line, dim, spans
from ..text.prose import paragraphs
from ..text.renaming import Verbatim, capitalised

INDENT = "    "


def signed(posed: Posed) -> list[Line]:
    """A pose's paragraphs. It ends in its poser's name, unless it is one that opens with it."""
    if not posed.text:
        return []
    found: list[Line] = [
        [Verbatim(s.text, s.style) for s in each] for each in paragraphs(posed.prose)
    ]
    opens_with_name = re.match(rf"(?i){re.escape(posed.name)}(?!\w)", posed.text)
    if opens_with_name:
        found[0][0] = Verbatim(found[0][0].text, found[0][0].style, naming=len(posed.name))
    if found[1:] or not opens_with_name:
        found[-1].append(dim(f" ({posed.name})"))
    return capitalised(found, [posed.name])


def pose_lines(posed: Posed, spoken: bool = False) -> list[Line]:
    """A pose, as it is shown among the commentary."""
    return indented(signed(posed), spoken)


def indented(found: list[Line], spoken: bool = False) -> list[Line]:
    """Paragraphs of which only the first starts where a line of ours could."""
    if spoken and found:  # an indent cannot be heard
        return [spans(*(spans(" ", each) for each in found if each))[1:]]
    return [*found[:1], *(spans(INDENT if each else "", each) for each in found[1:])]
