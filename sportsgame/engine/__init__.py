"""What a sport is, and how a match of one is played. Pure Python: no I/O, and no wall clock.

The names here are all that a new sport needs; `docs/new-sport.md` shows them at work.
"""

from .errors import Ambiguous, Illegal, Malformed, Refused
from .events import Event, events_in
from .moves import Move, Offer, Outcome, Result, Typed, Verb, Wait, leader
from .options import DURATION, Length, Options, TurnTime
from .play import Play
from .registry import get_sport, register
from .scene import Scene, Shape, Target
from .seats import (
    AWAY,
    HOME,
    OTHER,
    SIDES,
    Score,
    SeatId,
    Sheet,
    SheetRules,
    Side,
    Stat,
    Team,
    TeamSize,
)
from .sport import Sport
from .text import Line, Span
from .voice import Voice

__all__ = [
    "AWAY", "DURATION", "HOME", "OTHER", "SIDES", "Ambiguous", "Event", "Illegal", "Length",
    "Line", "Malformed", "Move", "Offer", "Options", "Outcome", "Play", "Refused", "Result",
    "Scene", "Score", "SeatId", "Shape", "Sheet", "SheetRules", "Side", "Span", "Sport", "Stat",
    "Target", "Team", "TeamSize", "TurnTime", "Typed", "Verb", "Voice", "Wait", "events_in",
    "get_sport", "leader", "register",
]  # fmt: skip
