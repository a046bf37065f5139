"""Knock'M: dodgeball on brooms with FS3 dice, from the Witchcraft and Wizardry MUSH."""

import sportsgame.engine as sg

from . import events
from .bots import Bots
from .dice import FS3Roller, Pool
from .display.board import Board
from .display.forms import Forms
from .display.hints import Hints
from .display.menus import Menus
from .display.prompts import Prompts
from .display.queries import Queries
from .display.recounting import Recounting
from .display.review import Review
from .display.rolls import Rolls
from .display.scene import Scenery
from .moves import Moves
from .notation.parsing import Parsing
from .notation.verbs import VERBS
from .referee import Referee
from .rules import Rules
from .sheets import Sheets
from .state import MOST_PLAYERS, Options, Play, State, awaited

__all__ = ["SPORT", "FS3Roller", "KnockM", "Options", "Pool"]

SECONDS_A_SWING = 30
USUAL_TEAM = 3


class KnockM(
    Moves,
    Rules,
    Referee,
    Parsing,
    Recounting,
    Review,
    Prompts,
    Hints,
    Queries,
    Board,
    Scenery,
    Menus,
    Forms,
    Rolls,
    Bots,
):
    """The whole sport, put together from its parts. Subclass it to change any of them."""

    key = "knockm"
    title = "Knock'M"
    rank = 2
    rules_version = 2
    tagline = "dodgeball on brooms, with bludgers and cheats"
    credit = "Knock'M comes from the Witchcraft and Wizardry MUSH. Its dice are FS3, by Faraday."
    scoring_feat = "hits"
    walkover = (3, 0)
    big_lead = 3  # a head count moves by two whenever a round brings two players back
    primer = (
        "Knock'M: bat bludgers at the other team until none of them is left in play.",
        "On your turn: swing <name>. If there are sets, everyone is back in for each.",
        "A hit, a block or a draw brings a sidelined team-mate back next round.",
        "Cheats: swing/line <name> (+5 dice) or swing/head <name> (a hit eliminates).",
        "A prompt gives each swing's chance, and its risk to you. Try look and +odds.",
    )
    tap_primer = (
        "Bat bludgers at the other team until none of them is left in play.",
        "On your turn, tap an opponent and swing. A bad miss puts you out instead.",
        "A hit, a block or a draw brings a sidelined team-mate back next round.",
        "You may cheat, but the referee is watching.",
    )
    next_steps = (
        "Your sheet decides your dice: see +sport/sheet knockm.",
        "With friends: +match/new knockm preset=evening, or preset=balanced.",
    )
    rulebook = (
        "One to ten a side. A team with nobody in play loses. A smaller team gets one free swing, "
        "and goes first in round 1.",
        "A roll is a d8 for each point of skill and attribute. Each 7 or 8 is a hit. No hits is a "
        "Failure, and an Embarrassing one with as many 1s as the attribute.",
        "Each round, everyone in play swings once, in order of initiative: Beater against the "
        "target's Broomflying. Whoever fails is sidelined, or if embarrassingly, eliminated.",
        "Winning by 1 sidelines the target. By 2 or 3 it also deals damage 1 and -1 to all their "
        "rolls. By 4 it knocks them off: eliminated, with damage 4.",
        "A hit earns the beater's team a return, and a block or a draw the target's. It brings "
        "back whoever has been sidelined longest next round, unless the captain recalls another.",
        "Over the line is +5 dice. A headshot is -4, and any hit eliminates. To cheat, your "
        "Stealth must beat the referee's Awareness; if caught, you are sidelined or disqualified.",
        "The score is how many each team has in play. With the option sets, it is sets won, and "
        "everyone but the sent-off starts each set in play and unhurt.",
        "Damage keeps you out of Knock'M until it heals: a point an hour of the story, or the hits "
        "of a healer's Charms or Potions.",
    )
    state_type = State
    options_type = Options
    presets = {
        "quick": {"team_size": USUAL_TEAM, "sets": 1, "turn_time": 45},
        "camp": {"trophy": True},
        "evening": {"sets": 11},
        "balanced": {"pool_cap": 12, "referee_pool": 4},
        "practice": {
            "team_size": USUAL_TEAM,
            "sets": 7,
            "people_first": True,
            "pace": "untimed",
            "opposition": "easy",
            "bot_delay": 0.5,
        },
    }
    events = sg.events_in(events)
    verbs = VERBS
    sheet_rules = Sheets()
    teams = (sg.Team("Silver", "silver"), sg.Team("Gold", "gold"))
    phrases = sg.read_phrases(key, __name__)
    roller = FS3Roller()
    counterpart = "sportsgame.mud.sports.knockm.KnockMCounterpart"

    def practice_options(self, *settings: str) -> Options:
        """Whatever the preset, a learner swings before anyone can put them out."""
        return super().practice_options("people_first=on", *settings)

    def team_size(self, options: Options) -> sg.TeamSize:
        size = options.team_size
        return sg.TeamSize(size or 1, size or USUAL_TEAM, size or MOST_PLAYERS)

    def possession(self, play: Play) -> sg.Side | None:
        return next((play.side[seat] for seat in awaited(play)), None)

    def posers(self, play: Play, seat: sg.SeatId) -> list[sg.SeatId]:
        """Whoever is out poses the call, as the source says. Failing them, beater and target."""
        out = [e.seat for e in play.events if isinstance(e, events.Sidelined | events.Eliminated)]
        targets = [e.target for e in play.events if isinstance(e, events.Swung)]
        if play.state.opening:  # the swing is not finished
            return []
        return list(filter(play.is_person, out)) or [seat, *targets]

    def seconds_for(self, move: sg.Move) -> float:
        return SECONDS_A_SWING if move.verb == "swing" else 0


SPORT = KnockM()
