"""A move's dice, as the browser shows them."""

from collections.abc import Sequence
from itertools import zip_longest

from sportsgame.engine import DiceShown, Event, Voice

from .. import events as ev
from ..rules.drives import RECOVERY
from ..state import Part, side_of

_MOST_SHOWN = 4
#: Each face of the block die in a word, and whether it moves or floors the defender alone.
_FACES = {
    "attacker down": ("fall", False),
    "both down": ("both", False),
    "push": ("push", True),
    "stumble": ("stumble", True),
    "defender down": ("down", True),
}


class Rolls(Part):
    """The dice in the browser."""

    def dice_shown(self, events: Sequence[Event], voice: Voice) -> list[DiceShown]:
        """The last few rolls in order, but that the one which decided the move comes last."""
        rolls = [(event, shown) for event in events if (shown := _shown(event))]
        decisive = _decisive([event for event, _ in rolls])
        rolls.sort(key=lambda roll: roll[0] is decisive)
        return [shown for _, shown in rolls[-_MOST_SHOWN:]]


def _decisive(rolls: list[Event]) -> Event | None:
    """The first block or failed test that was not re-rolled."""
    for roll, after in zip_longest(rolls, rolls[1:]):
        failed = isinstance(roll, ev.Rolled) and roll.face < roll.target
        rerolled = isinstance(after, ev.Rolled | ev.Blocked) and after.reroll
        if (failed or isinstance(roll, ev.Blocked)) and not rerolled:
            return roll
    return None


def _shown(event: Event) -> DiceShown | None:
    match event:
        case ev.Rolled(who, test, target, face, _, reroll):
            label = f"{'Re-roll' if reroll else test.capitalize()} {target}+"
            return DiceShown(side_of(who), label, (face,), (face >= target,))
        case ev.Blocked(who, _, _, faces, reroll):
            words, hits = zip(*(_FACES[face] for face in faces), strict=True)
            return DiceShown(side_of(who), "Re-roll" if reroll else "Block", words, hits)
        case ev.ArmourRolled(who, total, armour):
            return DiceShown(side_of(who), f"Armour {armour}", (total,))
        case ev.Injured(who, total):
            return DiceShown(side_of(who), "Injury", (total,))
        case ev.Recovered(who, face, back):
            return DiceShown(side_of(who), f"Recover {RECOVERY}+", (face,), (back,))
    return None
