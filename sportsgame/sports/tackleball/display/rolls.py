"""The dice that the browser shows."""

from collections.abc import Sequence

from sportsgame.engine import DiceShown, Event, Voice

from .. import events as ev
from ..dice import D10Roller
from ..state import Part


class Rolls(Part):
    """A wrong check looks like any other."""

    def dice_shown(self, events: Sequence[Event], voice: Voice) -> list[DiceShown]:
        """No die is marked if a host's roller counts its successes in another way."""
        shown = []
        for check in events:
            if isinstance(check, ev.Checked) and check.faces:
                faces = tuple(sorted(check.faces, reverse=True))
                hits = tuple(face >= check.difficulty for face in faces)
                usual = (
                    type(self.roller) is D10Roller or sum(hits) - faces.count(1) == check.successes
                )
                side, name = voice.side(check.seat), voice.who(check.seat).text.split()[0]
                shown.append(DiceShown(side, name, faces, hits if usual else ()))
        return shown
