"""Footbomb: two NetNavis a side, a bomb, and a goalie made of them both."""

from msgspec import structs

import sportsgame.engine as sg

from . import events
from .arguments import TURN_VERBS
from .bots import Bots
from .dice import D6Roller, Pool
from .display.board import Board
from .display.effects import PHRASES
from .display.forms import Forms
from .display.hints import Hints
from .display.menus import Menus
from .display.prompts import Prompts
from .display.queries import Queries
from .display.recounting import Recounting
from .display.review import Review
from .display.rolls import Rolls
from .display.scene import Scenery
from .importer import CHIP_IMPORTER
from .moves import Moves
from .navis import Sheets, starter
from .notation.parsing import Parsing
from .notation.verbs import VERBS
from .referee import Referee
from .rules import Rules
from .state import Options, Play, State

__all__ = ["SPORT", "D6Roller", "Footbomb", "Options", "Pool"]

#: A turn of one move and one action takes 30 seconds of a simulated clock.
_SECONDS = {**dict.fromkeys(TURN_VERBS, 20), "move": 10, "power": 5, "endturn": 10}


class Footbomb(
    Moves,
    Rules,
    Referee,
    Parsing,
    Recounting,
    Review,
    Prompts,
    Hints,
    Board,
    Scenery,
    Menus,
    Forms,
    Rolls,
    Queries,
    Bots,
):
    """The whole sport, put together from its parts. Subclass it to change any of them."""

    key = "footbomb"
    title = "Footbomb"
    tagline = "two Navis a side, battle chips and a live bomb"
    credit = "Footbomb is by TerminusEst13, for Will Uhl's NetBattlers."
    rank = 3
    scoring_feat = "goals"
    walkover = (3, 0)
    primer = (
        "Footbomb: wear down their goalie's HP, then score with a shot of that power.",
        "A turn is a free move (move forward, move back) and an action, in any order.",
        "With the bomb: shoot or pass. Without it: tackle, which hurts their goalie.",
        "Chips hit hard without a roll, once each: chip <name>. folder shows yours.",
        "Prompts list your moves and odds; look shows the field; +navi builds a Navi.",
    )
    tap_primer = (
        "Wear down their goalie's HP, then score with a shot of that much power.",
        "A turn is one free move and one action. Tap the next band to move.",
        "With the bomb, tap their goal to shoot. Without it, tap an opponent to tackle.",
        "Chips hit hard without a roll, but each works only once.",
    )
    next_steps = (
        "Make the Navi your own: +navi/name and +navi/desc, then +chips for its folder.",
        "With friends: +match/new footbomb preset=evening",
    )
    rulebook = (
        "Two Navis a side, on six bands named by team colour: Far, Near and Close, then Close, "
        "Near and Far. A roll is stat + skill in d6, and each 5 or 6 is a hit. Attackers win ties.",
        "Each goalie has both its Navis' HP, and takes all their damage. A shot whose power meets "
        "that HP scores; a weaker one is taken off it. Then all scramble for a new bomb.",
        "A turn is one free move and one action, with at most one shot or tackle. Powers and "
        "Simple chips take no action.",
        "A shot's hits (Sense or Charm) are its power and its reach in bands. Opponents on its way "
        "intercept by meeting the power (Info or Speed). A pass then needs one hit to be caught.",
        "A tackle (Strength or Bravery, against Coding or Stamina) deals its margin, at least 1. "
        "A holder pays that or gives up the bomb. A parry's loser takes all the winner's hits.",
        "A chip is used once, and its damage stands as its hits. Blade and Impact tackle; Shot, "
        "Thrown and Wave shoot; Rush moves and tackles; Summon and Hazard go in a band; and "
        "Support helps.",
        "The goalie can play your chip or element from your Far band, for your action.",
        "Reactions follow your standing orders. Type orders to see them, and order tackled ask to "
        "be asked about one.",
        "After a goal, that goalie is refilled, and each Navi may swap chips, then takes 2 HP, "
        "three used chips or two lost skill points. The first to 3 goals wins.",
    )
    state_type = State
    options_type = Options
    presets = {
        "quick": {"goals": 1, "hp": 50, "turn_time": 45},
        "evening": {"goals": 2, "turn_time": 90, "ask_time": 20, "length": 50 * 60},
        "practice": {
            "goals": 2,
            "hp": 40,
            "max_rounds": 15,
            "warm_up": 4,
            "pace": "untimed",
            "opposition": "easy",
            "bot_delay": 0.5,
        },
    }
    events = sg.events_in(events)
    verbs = VERBS
    tentative = {"swap": "Type recover hp."}
    sheet_rules = Sheets()
    seats_per_person = 2
    phrases = PHRASES
    roller = D6Roller()
    importers = (CHIP_IMPORTER,)
    counterpart = "sportsgame.mud.sports.footbomb.FootbombCounterpart"

    def team_size(self, options: Options) -> sg.TeamSize:
        return sg.TeamSize(least=2, usual=2, most=2)

    def bot_sheet(self, options: Options, side: sg.Side, index: int) -> sg.Sheet:
        """A bot answers at once, so it asks to be asked how to meet a tackle."""
        navi = starter(index)
        kit = structs.replace(navi.kit, orders={"parry": "ask", "tackled": "ask"})
        return structs.replace(navi, kit=kit).sheet()

    def possession(self, play: Play) -> sg.Side | None:
        return play.side[play.state.holder] if play.state.holder else None

    def seconds_for(self, move: sg.Move) -> float:
        return _SECONDS.get(move.verb, 5)


SPORT = Footbomb()
