"""Reading the docs, so that tests run what they say."""

import re

from .arena import ROOT


def code_blocks(page, language=""):
    """A page's fenced blocks in one language."""
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)
    return [code for found, code in blocks if found == language]
