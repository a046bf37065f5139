"""The dice that the browser shows."""

from collections.abc import Sequence

from sportsgame.engine import DiceShown, Event, Voice

from .. import events as ev
from ..rules.rolls import HIT_ON
from ..state import Part


class Rolls(Part):
    """A scramble is not among them: its events keep no faces."""

    def dice_shown(self, events: Sequence[Event], voice: Voice) -> list[DiceShown]:
        """The roll that began a move, and the one that settled it, come after any between."""
        rolls = [event for event in events if isinstance(event, ev.Rolled) and event.faces]
        if len(rolls) > 2:
            first, *between, last = rolls
            rolls = [*between[-2:], first, last]
        return [_shown(rolled, voice) for rolled in rolls]


def _shown(rolled: ev.Rolled, voice: Voice) -> DiceShown:
    """No die is marked if a host's roller counts its hits in another way."""
    hit_on = rolled.hit_on or HIT_ON[voice.setup.options.get("difficulty", "normal")]
    faces = tuple(sorted(rolled.faces, reverse=True))
    hits = tuple(face >= hit_on for face in faces)
    label = rolled.to.split()[-1].title()
    return DiceShown(
        voice.side(rolled.seat), label, faces, hits if sum(hits) == rolled.hits else ()
    )
