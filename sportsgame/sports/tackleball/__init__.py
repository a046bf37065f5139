"""Tackleball: rugby by `+check`, three a side, from FiranMUX."""

from sportsgame.engine import (
    AWAY,
    HOME,
    Move,
    Outcome,
    Score,
    SeatId,
    Side,
    Sport,
    TeamSize,
    events_in,
    leader,
)

from . import bots, display, events, moves, narration, odds, referee, rules
from .state import HALFWAY, Options, Play, Sheets, State
from .verbs import VERBS, command, parse

SECONDS_A_CHECK = 30


class Tackleball(Sport[State, Options]):
    """The sport, as the engine sees it. The work is done in the modules beside this one."""

    key = "tackleball"
    title = "Tackleball"
    tagline = "rugby by +check, three a side"
    credit = "Tackleball comes from FiranMUX."
    rank = 1
    primer = (
        "Tackleball: carry the ball over their line for 5 points, or kick it over for 3.",
        "A loose ball is won with: ruck",
        "With the ball: run (10m), pass <team-mate> (5m), kick, or from close in, dropgoal.",
        "Without it: tackle the runner, or intercept a pass.",
        "Each prompt lists your moves and their chances; look shows the pitch, +odds says more.",
    )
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
    presets = {"quick": {"length": 300, "turn_time": 45}}
    events = events_in(events)
    verbs = VERBS
    rulings = referee.RULINGS
    sheet_rules = Sheets()

    wait = staticmethod(moves.wait)
    check = staticmethod(moves.check)
    moves = staticmethod(moves.legal)
    apply = staticmethod(rules.apply)
    time_out = staticmethod(rules.time_out)
    parse = staticmethod(parse)
    command = staticmethod(command)
    parse_ruling = staticmethod(referee.parse)
    rule = staticmethod(referee.rule)
    send_off = staticmethod(referee.send_off)
    audit = staticmethod(referee.audit)
    narrate = staticmethod(narration.narrate)
    describe = staticmethod(display.describe)
    draw = staticmethod(display.draw)
    headline = staticmethod(display.headline)
    scene = staticmethod(display.scene)
    offer = staticmethod(odds.offer)
    smart_move = staticmethod(bots.smart)

    def team_size(self, options: Options) -> TeamSize:
        return TeamSize(least=3, usual=3, most=3)

    def start(self, play: Play) -> None:
        play.state = State()
        play.emit(events.Restart(kick_off=True))

    def at_bell(self, play: Play) -> None:
        play.state.over = play.state.possession is None

    def score(self, play: Play) -> Score:
        return play.state.score[HOME], play.state.score[AWAY]

    def set_score(self, play: Play, score: Score) -> None:
        play.state.score = {HOME: score[0], AWAY: score[1]}

    def replaceable(self, play: Play, seat: SeatId) -> bool:
        return seat not in play.state.off

    def outcome(self, play: Play) -> Outcome | None:
        return Outcome(leader(self.score(play))) if play.state.over and play.time_up else None

    def possession(self, play: Play) -> Side | None:
        return play.state.possession

    def seconds_for(self, move: Move) -> float:
        return 0 if move.verb == "letgo" else SECONDS_A_CHECK

    def edge(self, play: Play) -> float:
        return (play.state.ball - HALFWAY) / HALFWAY


SPORT = Tackleball()
