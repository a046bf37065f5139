"""Colours: reading a player's markup as prose, and writing a style as Evennia's codes."""

import re
from bisect import bisect
from colorsys import rgb_to_hls
from functools import lru_cache
from string import ascii_lowercase

from django.conf import settings
from evennia.utils.ansi import parse_ansi
from rich.color import Color
from rich.style import Style
from rich.text import Text

from sportsgame.engine import Line, Span
from sportsgame.engine.text.prose import neatened

_CODES = {
    "red": "|r",
    "blue": "|135",
    "green": "|g",
    "gold": "|y",
    "silver": "|=s",
    "cyan": "|c",
    "purple": "|m",
    "orange": "|520",
    "pink": "|524",
    "white": "|w",
    "bold": "|w",
    "dim": "|=n",
}
_EMPHASES = {"italic": "|i", "underline": "|u", "strike": "|s"}
#: Round the colour wheel, the degree at which each of our colours begins.
_WHEEL = {
    0: "red", 15: "orange", 45: "gold", 70: "green", 165: "cyan", 200: "blue", 260: "purple",
    310: "pink", 345: "red",
}  # fmt: skip
_STRAY_CONTROL = re.compile(r"\x1b(?!\[[0-9;]{1,30}m)|[\x00-\x09\x0b-\x1a\x1c-\x1f]")


def read_prose(markup: str) -> Line:
    """What a player's words show as, by this game's markup. Links and functions stay words."""
    markup = _STRAY_CONTROL.sub(" ", markup).replace("\u200b", "")
    if settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED:
        markup = markup.replace("\\$", "$")
    text = Text.from_ansi(parse_ansi(markup, xterm256=True).replace("\r", ""))
    styles = [""] * len(text.plain)
    for start, end, style in text.spans:
        styles[start:end] = [_words(style) if isinstance(style, Style) else ""] * (end - start)
    return neatened(list(map(Span, text.plain, styles)))


def _words(style: Style) -> str:
    words = [name for name in _EMPHASES if getattr(style, name)]
    if style.color and (ink := style.color.number) is not None:
        ink += 8 if style.bold and ink < 8 else 0  # a terminal's bright colours are its bold ones
        words += [_nearest(ink), f"ink{ink}"]
    elif style.bold:
        words.append("bold")
    if style.bgcolor and style.bgcolor.number is not None:
        words.append(f"paper{style.bgcolor.number}")
    return " ".join(filter(None, words))


def _nearest(ink: int) -> str:
    """The style of ours that is most like a terminal's colour."""
    hue, light, saturation = rgb_to_hls(*Color.from_ansi(ink).get_truecolor().normalized)
    if saturation < 0.15:
        return "bold" if light > 0.9 else "dim" if light < 0.55 else ""
    return list(_WHEEL.values())[bisect(list(_WHEEL), hue * 360) - 1]


def _terminal_code(number: int) -> str:
    if number < 16:
        return "XRGYBMCWxrgybmcw"[number]
    if number < 232:
        return "".join(str((number - 16) // place % 6) for place in (36, 6, 1))
    return f"={ascii_lowercase[number - 231]}"


@lru_cache(maxsize=1024)
def code_of(style: str) -> str:
    """Evennia's markup for a style. An exact ink takes the place of our nearest colour."""
    colour, rest = "", ""
    for word in style.split():
        exact = re.fullmatch(r"(ink|paper)(1?[0-9]{1,2}|2[0-4][0-9]|25[0-5])", word)
        if exact and exact[1] == "paper":
            rest += f"|[{_terminal_code(int(exact[2]))}"
        elif exact:
            colour = f"|{_terminal_code(int(exact[2]))}"
        else:
            colour, rest = _CODES.get(word, colour), rest + _EMPHASES.get(word, "")
    return colour + rest
