"""What moves are aimed at, as it is typed: bands, players, summons, the bomb and the goal."""

import re
from collections.abc import Collection

from sportsgame.engine import SeatId, choose, name_key

from .field import band_name, band_words, shorthand
from .state import BOMB, GOAL, Aim, Play


def aim_word(play: Play, aim: Aim) -> str:
    """An aim as it is typed."""
    if isinstance(aim, int):
        return band_name(play.setup.teams, aim).lower()
    return play.name(aim) if aim in play.side else aim.removeprefix("*")


def without_preposition(text: str) -> str:
    """Words such as "at the goal" or "to Bo", down to what they name."""
    return re.sub(r"(?i)^(?:=\s*|(?:at|to|on|in|into|for) )?(?:the )?", "", text.strip())


def split_name(text: str, names: Collection[str]) -> tuple[str, str]:
    """The longest of some names that starts the text, or else its first word; and the rest."""
    words, known = text.split(), {name_key(name) for name in names}
    size = next((n for n in range(len(words), 1, -1) if name_key(" ".join(words[:n])) in known), 1)
    return " ".join(words[:size]), " ".join(words[size:])


def read_aim(play: Play, seat: SeatId, text: str, at: int, likely: Collection[Aim] = ()) -> Aim:
    """The aim that a seat typed from a band. A short form means one of `likely`, if it can."""
    names: dict[str, Aim] = {GOAL: GOAL, BOMB: BOMB, "me": seat, **band_words(play.setup.teams)}
    summons = [marker.target for marker in play.state.markers if marker.kind == "summon"]
    names |= {aim_word(play, aim): aim for aim in (*summons, *play.side)}
    for words in (text, without_preposition(text)):
        exact = [aim for name, aim in names.items() if name_key(name) == name_key(words)]
        if exact:
            return next((aim for aim in exact if aim in likely), exact[-1])
    start = name_key(words)
    fitting = {
        n: aim for n, aim in names.items() if aim in likely and name_key(n).startswith(start)
    }
    if not fitting or any(isinstance(aim, int) for aim in likely):
        band = shorthand(play.setup.teams, words, play.side[seat], at)
        if band is not None:
            return band
    return choose(words, fitting or names, "target")
