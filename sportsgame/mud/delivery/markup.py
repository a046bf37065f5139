"""Lines of spans, as Evennia's markup for one kind of screen. All escaping is done here."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.conf import settings
from evennia.server.portal.mxp import mxp_parse

from sportsgame.engine import Line
from sportsgame.engine.text.reading import REORDERING
from sportsgame.engine.text.renaming import Names, renamed

from . import subscriptions
from .styles import code_of
from .wrapping import wrapped


def _own_marks() -> str:
    """The characters that open any markup which this game has added, such as the % of %r."""
    codes = [*settings.COLOR_ANSI_EXTRA_MAP, *settings.COLOR_ANSI_XTERM256_BRIGHT_BG_EXTRA_MAP]
    patterns = [
        pattern
        for kind in ("FG", "BG", "GFG", "GBG")
        for pattern in getattr(settings, f"COLOR_XTERM256_EXTRA_{kind}")
    ]
    marks = {code[0] for code, _ in codes} | {each.lstrip("\\")[0] for each in patterns}
    return re.escape("".join(marks - set("|{")))


_MARKS = _own_marks()
_OWN_MARKUP = re.compile(rf"(?<=[{_MARKS}])(?![ ),.])") if _MARKS else None
_SPECIAL = re.compile(rf"[|{{$<>&\x00-\x1f\x7f{_MARKS}]|{REORDERING.pattern}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_LINK_TAG = re.compile(r"\|(?=l[cute]|l?$)")
_LINKABLE = re.compile(rf"[^|{{$<>&\"\\{_MARKS}]+")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Evennia 5 keeps MXP clients from swallowing <word>. Evennia 6 leaves that to us.
_EVENNIA_ESCAPES_MXP = mxp_parse("<") != "<"
# A client that is in MXP's locked mode shows entities as they are. This has it decode them, until
# the line or the next link's tag ends.
_MXP_OPEN_LINE = "\x1b[0z"
_NARROWEST, _WIDEST_DRAWING = 40, 78


class Screen(NamedTuple):
    """How one connection should be shown things.

    Attributes:
        spoken: Prose only, for a screen reader.
        width: The columns that a drawing may take.
        wrap: The columns at which lines are broken, or 0 to leave that to the client.
        links: Commands can be clicked.
        mxp: The client may read `<`, `>` and `&` as MXP.
        rejoins: Colour is stripped before links are looked for, so it cannot hold a tag apart.
        pictured: It is our page, which shows the pitch, the score and the moves by itself.
        names: What its person calls those who go by descriptions.
    """

    spoken: bool = False
    width: int = _WIDEST_DRAWING
    wrap: int = 0
    links: bool = False
    mxp: bool = False
    rejoins: bool = True
    pictured: bool = False
    names: Names = ()


def screen_of(session: Any, prose: bool = False, links: bool = True, names: Names = ()) -> Screen:
    """A session's screen, given its person's preferences."""
    flags = session.protocol_flags
    spoken = prose or bool(flags.get("SCREENREADER"))
    mxp, web = bool(flags.get("MXP")), session.protocol_key.startswith(("web", "ajax"))
    colourless = flags.get("NOCOLOR") or (
        flags.get("TTYPE") and not (flags.get("ANSI") or flags.get("XTERM256"))
    )
    columns = flags.get("SCREENWIDTH", {}).get(0)
    stated = columns and (flags.get("AUTORESIZE") or columns != settings.CLIENT_DEFAULT_WIDTH)
    return Screen(
        spoken=spoken,
        width=max(_NARROWEST, min(_WIDEST_DRAWING, columns or _WIDEST_DRAWING)),
        wrap=max(_NARROWEST, columns) if stated and not (spoken or web) else 0,
        links=links and not spoken and (mxp or web),
        mxp=mxp and not web,
        rejoins=bool(colourless) and (mxp or web),
        pictured=subscriptions.is_page(session),
        names=names,
    )


def escape(text: str, screen: Screen, code: str = "") -> str:
    """Text that Evennia will show as it stands. `code` is the colour in force."""
    if not _SPECIAL.search(text):
        return text
    # Evennia finds links after it has undone the doubling of bars, so their tags must be broken.
    gap = "\u200b" if screen.rejoins else code or "|n"
    pieces = _LINK_TAG.split(_CONTROL.sub(" ", REORDERING.sub("", text)))
    text = f"||{gap}".join(piece.replace("|", "||") for piece in pieces).replace("{", "{{")
    if _OWN_MARKUP:  # such markup has no escape, but a colour code breaks it
        text = _OWN_MARKUP.sub(code or "|n", text)
    if settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
        text = text.replace("$", "\\$")
    if screen.mxp and (entities := text.translate(_ENTITIES)) != text:
        return _MXP_OPEN_LINE + (text if _EVENNIA_ESCAPES_MXP else entities)
    return text


def markup(lines: Iterable[Line], screen: Screen) -> str:
    """Lines, ready to be sent with `OPTIONS`."""
    if screen.names:
        lines = (renamed(line, screen.names) for line in lines)
    if screen.wrap:
        lines = (row for line in lines for row in wrapped(line, screen.wrap))
    return "\n".join(_line(line, screen) for line in lines)


#: Our prose needs none of Evennia's screen-reader filter, which reads markup twice.
OPTIONS = {"screenreader": False}


def _line(line: Line, screen: Screen) -> str:
    parts, current = [], ""
    for span in line:
        if not span.text:
            continue
        code = "" if screen.spoken else code_of(span.style)
        if code != current and not span.text.isspace():
            parts.append(f"|n{code}" if current else code)
            current = code
        text = escape(span.text, screen, current)
        linked = screen.links and _LINKABLE.fullmatch(span.command)
        parts.append(f"|lc{span.command}|lt{text}|le" if linked else text)
    return "".join([*parts, "|n"] if current else parts)
