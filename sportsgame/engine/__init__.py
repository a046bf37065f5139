"""What a sport is, and how a match of one is played. Pure Python: no I/O, and no wall clock.

The names here are all that a sport needs: our own four import nothing else from the engine.
`docs/new-sport.md` shows them at work.
"""

from .match.simulation import simulate
from .model.dice import Dice
from .model.events import Event, events_in
from .model.forms import Field, Form
from .model.menus import ORDERS, Button, Menu
from .model.moves import Move, Offer, Outcome, Result, Typed, Verb, Wait, leader
from .model.odds import Distribution, chance, contest, pool_total
from .model.options import DURATION, Length, Options, TurnTime
from .model.review import Count, Luck, Moment
from .model.scene import DiceShown, Scene, Shape, Target, clipped
from .model.seats import (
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
from .sport.importer import Imported, Importer
from .sport.play import Play
from .sport.registry import get_sport, register
from .sport.roller import Roll, Roller
from .sport.sport import Sport, show_offer
from .sport.telling import Passage
from .sport.voice import Phrasebook, Voice
from .text.folding import name_key, search_key
from .text.lines import (
    Line,
    Span,
    Words,
    bold,
    counted,
    dim,
    fill,
    link,
    listing,
    percent,
    plain,
    series,
    spans,
    stopwatch,
    table,
)
from .text.phrases import read_phrases
from .text.reading import choose, choose_word, quoted, tidy, tidy_name, whole_number
from .text.refusals import NO_HINT, Ambiguous, Illegal, Malformed, Refused
from .text.rows import Column, Row

__all__ = [
    "AWAY", "DURATION", "HOME", "NO_HINT", "ORDERS", "OTHER", "SIDES", "Ambiguous", "Button",
    "Column", "Count", "Dice", "DiceShown", "Distribution", "Event", "Field", "Form", "Illegal",
    "Imported", "Importer", "Length", "Line", "Luck", "Malformed", "Menu", "Moment", "Move",
    "Offer", "Options", "Outcome", "Passage", "Phrasebook", "Play", "Refused", "Result", "Roll",
    "Roller", "Row", "Scene", "Score", "SeatId", "Shape", "Sheet", "SheetRules", "Side", "Span",
    "Sport", "Stat", "Target", "Team", "TeamSize", "TurnTime", "Typed", "Verb", "Voice", "Wait",
    "Words", "bold", "chance", "choose", "choose_word", "clipped", "contest", "counted", "dim",
    "events_in", "fill", "get_sport", "leader", "link", "listing", "name_key", "percent", "plain",
    "pool_total", "quoted", "read_phrases", "register", "search_key", "series", "show_offer",
    "simulate", "spans", "stopwatch", "table", "tidy", "tidy_name", "whole_number",
]  # fmt: skip
