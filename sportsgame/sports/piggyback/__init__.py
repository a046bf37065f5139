"""Piggyback: a grid game in which small players ride big ones."""

import sportsgame.engine as sg

from . import events
from .bots import Bots
from .dice import Check, D6Roller
from .display.board import Board
from .display.forms import Forms
from .display.hints import Hints
from .display.menus import Menus
from .display.narration import Narration
from .display.prompts import Prompts
from .display.queries import Queries
from .display.recounting import Recounting
from .display.review import Review
from .display.rolls import Rolls
from .display.scene import Scenery
from .moves import Moves
from .notation.parsing import Parsing
from .notation.verbs import VERBS
from .options import Options
from .referee import RULINGS, Referee
from .rules import Rules
from .state import Play, State, in_overtime, last_turn

__all__ = ["SPORT", "Check", "D6Roller", "Options", "Piggyback"]

SECONDS_A_MOVE = 10
_QUICK = {
    "halves": 1,
    "turns": 6,
    "setup": "auto",
    "home_roster": "drovers",
    "away_roster": "drovers",
}


class Piggyback(
    Moves,
    Rules,
    Referee,
    Parsing,
    Narration,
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

    key = "piggyback"
    title = "Piggyback"
    rank = 4
    tagline = "a grid game in which small players ride big ones"
    credit = "Piggyback is built around Carry Team-Mate and Ride, a board game league's house rule."
    scoring_feat = "touchdowns"
    walkover = (2, 0)
    primer = (
        "Piggyback: get the ball into the far end zone. Each figure acts once a turn.",
        "Call figures by number: move 2 to ball, move 2 to k7, block 4 at 23.",
        "Riders mount carriers (climb 2 on 1, or lift 1 2), ride, and can still run.",
        "Risks show their odds first. A fall, a lost ball or endturn ends your turn.",
        "To ask: look, team, near 4, reach 4, targets. For fewer questions: orders.",
    )
    tap_primer = (
        "Get the ball into the far end zone. Each figure acts once a turn.",
        "Tap a figure, then a square or an opponent to see the odds, and tap again to go.",
        "Small figures can climb on big ones, ride, and still run.",
        "A fall or a lost ball ends your turn, so make the safe moves first.",
    )
    next_steps = (
        "+figures names your figures, and keeps that team from match to match.",
        "Friends can join your team and play as themselves: see help become.",
    )
    rulebook = (
        "Two halves of six turns each in sevens, or eight in elevens. A touchdown is a standing "
        "figure with the ball in the far end zone. It scores 1, and the scorers kick off.",
        "In a turn each figure takes one action: a move or a block, or the team's one blitz, "
        "pass, hand-off or foul. A fall, a failed pick-up or a lost ball ends the turn at once.",
        "A figure moves up to its MA, and may go for it for 2 more, at 2+ each. A standing figure "
        "marks its eight neighbours, and leaving a marked square needs a dodge.",
        "Agility tests need 7 - AG on a D6. Dodges, pick-ups and accurate catches are 1 easier, "
        "and each marker makes them 1 harder. A 1 always fails and a 6 always succeeds.",
        "A block rolls 1 die at equal strength, 2 if unequal and 3 at over double, and the "
        "stronger side picks. Team-mates next to the opponent and otherwise unmarked add 1 each.",
        "Whoever falls rolls 2D6 against armour. If it breaks, 2D6 more: 2-7 stunned, 8-9 knocked "
        "out, 10+ a casualty. A team has one re-roll a turn, from a stock for the half.",
        "Once a turn a rider may climb a carrier for 3 movement, or a carrier lift a rider for 3 "
        "and 1 for each marker on the rider. Only the one who does the work spends an action.",
        "A rider cannot block or be blocked, and marks nobody, but may pass, catch, hand off and "
        "score. If the carrier falls he is thrown a square, and rolls agility at -1 to land.",
    )
    state_type = State
    options_type = Options
    presets = {
        "quick": _QUICK,
        "practice": {
            **_QUICK,
            "home_roster": "kept",
            "overtime": 3,
            "suggest": True,
            "pace": "untimed",
            "opposition": "easy",
            "bot_delay": 0.5,
        },
    }
    events = sg.events_in(events)
    verbs = VERBS
    tentative = {
        "propose": "End a risky move with ! to make it without being asked.",
        "no": "Type yes, or make another move.",
        **dict.fromkeys(("setup", "place"), "Type done."),
    }
    rulings = RULINGS
    phrases = sg.read_phrases(key, __name__)
    roller = D6Roller()
    counterpart = "sportsgame.mud.sports.piggyback.PiggybackCounterpart"

    def team_size(self, options: Options) -> sg.TeamSize:
        return sg.TeamSize(least=1, usual=1, most=4)

    def score(self, play: Play) -> sg.Score:
        return play.state.score[sg.HOME], play.state.score[sg.AWAY]

    def outcome(self, play: Play) -> sg.Outcome | None:
        state = play.state
        if state.phase != "over":
            return None
        return sg.Outcome(sg.OTHER[state.short[0]] if len(state.short) == 1 else self.ahead(play))

    def possession(self, play: Play) -> sg.Side | None:
        holder = play.state.figures.get(play.state.holder)
        return holder.side if holder else None

    def closing(self, play: Play) -> bool:
        """The last turn of the last half, and all that follows it."""
        state = play.state
        last = state.half == play.options.halves and max(state.turns.values()) >= last_turn(play)
        return last or in_overtime(play) or super().closing(play)

    def seconds_for(self, move: sg.Move) -> float:
        return SECONDS_A_MOVE

    def edge(self, play: Play) -> float:
        state = play.state
        if not state.ball_at:
            return 0
        return 1 - 2 * state.pitch.to_go(sg.HOME, state.ball_at) / (state.pitch.length - 1)


SPORT = Piggyback()
