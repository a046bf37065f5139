"""Comparing names as people mean them. One key identifies a name, and the other finds it."""

import re
import unicodedata

#: What phones and word processors put in place of a typed apostrophe, quote or hyphen.
_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201b\u02bc\u2032\u00b4`", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u2033", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
    }
)
_ACCENT = re.compile("[\u0300-\u036f]")
#: The Latin letters that Unicode does not split into a plain letter and an accent.
_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


def name_key(name: str) -> str:
    """A name's identity. Accents count, but not case, spacing or the style of punctuation."""
    if not name.isascii() or "`" in name:
        name = unicodedata.normalize("NFKC", name.translate(_PUNCTUATION))
    return " ".join(name.casefold().split())


def search_key(name: str) -> str:
    """`name_key` without accents, for finding a name. Zoe and Zoë have the same one."""
    key = name_key(name)
    if key.isascii():
        return key
    return _ACCENT.sub("", unicodedata.normalize("NFD", key)).translate(_LETTERS)
