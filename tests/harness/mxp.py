"""What an MXP client shows, by the specification's line modes."""

import html
import re

OPEN, TEMPORARILY_SECURE, LOCKED = "0", "4", "2"


def shown(sent, default):
    """The text and the links' commands, for a client whose lines start in a `default` mode."""
    lines, commands = [], []
    for line in sent.split("\n"):
        text, (first, *rest) = "", re.split(r"\x1b\[(?=\dz)", line)
        for mode, piece in [(default, first), *((each[0], each[2:]) for each in rest)]:
            if mode == TEMPORARILY_SECURE:  # for one tag, after which Mudlet takes the default
                tag, _, piece = piece.partition(">")
                commands += re.findall(r'<SEND HREF="(.*)"', tag)
                mode = default
            text += piece if mode == LOCKED else html.unescape(re.sub("<.*?>", "", piece))
        lines.append(text)
    return "\n".join(lines), commands
