"""The dice that the browser shows."""

import re
from collections.abc import Sequence

from sportsgame.engine import DiceShown, Event, Voice

from .. import events as ev
from ..dice import FAILURE, Pool
from ..state import Part

_MOST_SHOWN = 4


class Rolls(Part):
    """A cheat's rolls are public. Initiative is not shown: its event keeps no faces."""

    def dice_shown(self, events: Sequence[Event], voice: Voice) -> list[DiceShown]:
        rolls = [event for event in events if isinstance(event, ev.Rolled) and event.faces]
        return [_shown(rolled, voice) for rolled in rolls[-_MOST_SHOWN:]]


def _shown(rolled: ev.Rolled, voice: Voice) -> DiceShown:
    """No die is marked if a host's roller counts its hits in another way."""
    die = Pool(1, 1, voice.setup.options.get("dice", "fs3.2"))
    faces = tuple(sorted(rolled.faces, reverse=True))
    hits = tuple(die.count([face]) > FAILURE for face in faces)
    side = voice.side(rolled.seat) if rolled.seat else None
    skill = re.split(r"[ +-]", rolled.ability)[0]
    return DiceShown(side, skill, faces, hits if sum(hits) == max(rolled.result, 0) else ())
