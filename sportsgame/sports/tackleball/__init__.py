"""Tackleball: rugby by `+check`, three a side, from FiranMUX."""

import sportsgame.engine as sg

from . import events
from .bots import Bots
from .dice import D10Roller, Pool
from .display.board import Board
from .display.forms import Forms
from .display.menus import Menus
from .display.prompts import Prompts
from .display.recounting import Recounting
from .display.review import Review
from .display.rolls import Rolls
from .display.scene import Scenery
from .moves import Moves
from .notation.parsing import Parsing
from .notation.verbs import VERBS
from .referee import Referee
from .rules import Rules
from .state import Options, Play, Sheets, State

__all__ = ["SPORT", "D10Roller", "Options", "Pool", "Tackleball"]

SECONDS_A_CHECK = 30


class Tackleball(
    Moves,
    Rules,
    Referee,
    Parsing,
    Recounting,
    Review,
    Prompts,
    Board,
    Scenery,
    Menus,
    Forms,
    Rolls,
    Bots,
):
    """The whole sport, put together from its parts. Subclass it to change any of them."""

    key = "tackleball"
    title = "Tackleball"
    tagline = "rugby by +check, three a side"
    credit = "Tackleball comes from FiranMUX."
    rank = 1
    scoring_feat = "tries"
    walkover = (20, 0)
    primer = (
        "Tackleball: carry the ball over their line for 5 points, or kick it over for 3.",
        "A loose ball is won with: ruck",
        "With the ball: run (10m), pass <team-mate> (5m), kick, or from close in, dropgoal.",
        "Without it: tackle the runner, or intercept a pass.",
        "Each prompt lists your moves and their chances; look shows the pitch, +odds says more.",
    )
    tap_primer = (
        "Carry the ball over their line for 5 points, or kick it over for 3.",
        "When the ball is loose, ruck for it.",
        "With the ball, run, kick, or tap a team-mate to pass. Without it, tackle.",
        "Each button shows its chance.",
    )
    next_steps = ("Next, play to your strengths: +sport/sheet tackleball shows your attributes.",)
    rulebook = (
        "Three a side on a 100m pitch. Home attacks the 100m line, and away the 0m line.",
        "A check rolls a d10 for each point in its attributes. Each die at or above the "
        "difficulty is a success, and each 1 takes one away. One success is enough.",
        "The first check from a team takes its turn. A failed run or pass leaves the ball loose, "
        "and the higher ruck wins it; after a tie, other players roll.",
        "A try scores 5, its conversion 2, and a drop goal or a penalty goal 3.",
        "With penalties=on, a wrong check counts unless the referee calls it. Then it is void, and "
        "the other team has the ball and may kick for goal.",
        "The clock runs from the first check. After time, play goes on until the team with the "
        "ball scores or loses it.",
    )
    state_type = State
    options_type = Options
    presets = {
        "quick": {"length": 300, "turn_time": 45},
        "practice": {"length": 2400, "pace": "untimed", "opposition": "easy", "bot_delay": 1},
        "refereed": {"penalties": True, "play_on": 6},
    }
    events = sg.events_in(events)
    verbs = VERBS
    sheet_rules = Sheets()
    phrases = sg.read_phrases(key, __name__)
    roller = D10Roller()
    counterpart = "sportsgame.mud.sports.tackleball.TackleballCounterpart"

    def team_size(self, options: Options) -> sg.TeamSize:
        return sg.TeamSize(least=3, usual=3, most=3)

    def score(self, play: Play) -> sg.Score:
        return play.state.score[sg.HOME], play.state.score[sg.AWAY]

    def outcome(self, play: Play) -> sg.Outcome | None:
        return sg.Outcome(sg.leader(self.score(play))) if play.state.over and play.time_up else None

    def possession(self, play: Play) -> sg.Side | None:
        return play.state.possession

    def posers(self, play: Play, seat: sg.SeatId) -> list[sg.SeatId]:
        """The mover, and then anyone who was tackled, or who won or lost the ball by it."""
        concerned = [seat]
        for event in play.events:
            match event:
                case events.Tackled(runner=other) | events.TackleMissed(runner=other):
                    concerned.append(other)
                case events.RuckWon(other) | events.Caught(other) | events.Intercepted(other):
                    concerned.append(other)
        return concerned

    def seconds_for(self, move: sg.Move) -> float:
        return 0 if move.verb == "letgo" else SECONDS_A_CHECK


SPORT = Tackleball()
