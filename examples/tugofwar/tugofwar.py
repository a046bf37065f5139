"""Tug of war: a whole sport for sportsgame, in one file."""

from fractions import Fraction
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

import sportsgame.engine as sg
from sportsgame.engine import HOME, OTHER, Line, Move, SeatId, Side, Voice

#: Each move: the metres that it gains, and the most that its d10 may show, before muscle.
PULLS = {"pull": (1, 5), "heave": (3, 1)}


class Options(sg.Options, frozen=True, kw_only=True):
    metres: Annotated[int, Meta(ge=1, le=20, description="How far the flag must travel")] = 6
    length: sg.Length = 600


class State(Struct):
    turn: Side = HOME
    flag: int = 0  # metres towards home


class Pulled(sg.Event, frozen=True):
    seat: SeatId
    roll: int
    metres: int


Play: TypeAlias = sg.Play[State, Options]


def needs(play: Play, seat: SeatId, move: Move) -> int:
    return PULLS[move.verb][1] + play.sheet(seat).stats["muscle"]


class TugOfWar(sg.Sport[State, Options]):
    key = "tugofwar"
    title = "Tug of war"
    tagline = "drag the flag over your line"
    primer = ("Teams take turns on the rope. pull is safe; heave gains more, or slips.",)
    state_type, options_type, events = State, Options, (Pulled,)
    presets = {"quick": {"metres": 4, "turn_time": 45}}
    sheet_rules = sg.SheetRules({"muscle": sg.Stat(default=3, least=1, most=5)})
    verbs = (
        sg.Verb("pull", "pull", "Gain 1m, on a d10 of 5 + muscle or less."),
        sg.Verb("heave", "heave", "Gain 3m, on a d10 of 1 + muscle or less. Otherwise slip 1m."),
    )
    phrases = {
        "gains": "{who} rolls {roll}, and gains {metres}m.",
        "slips": "{who} rolls {roll}, and slips.",
        "holds": "{who} rolls {roll}, and holds.",
    }

    def team_size(self, options: Options) -> sg.TeamSize:
        return sg.TeamSize(least=1, usual=2, most=8)

    def start(self, play: Play) -> None:
        play.state = State()

    def wait(self, play: Play) -> sg.Wait:
        return sg.Wait(play.seats[play.state.turn], "pull")

    def moves(self, play: Play, seat: SeatId) -> list[Move]:
        return [Move(verb) for verb in PULLS if play.side[seat] == play.state.turn]

    def apply(self, play: Play, seat: SeatId, move: Move) -> None:
        roll, slip = play.dice.one(10), -1 if move.verb == "heave" else 0
        metres = PULLS[move.verb][0] if roll <= needs(play, seat, move) else slip
        play.state.flag += metres if play.side[seat] == HOME else -metres
        play.emit(Pulled(seat, roll, metres))
        play.credit(seat, "metres", metres)
        self.time_out(play)

    def time_out(self, play: Play) -> None:
        play.state.turn = OTHER[play.state.turn]
        play.restart_timer()

    def score(self, play: Play) -> sg.Score:
        return max(play.state.flag, 0), max(-play.state.flag, 0)

    def set_score(self, play: Play, score: sg.Score) -> None:
        play.state.flag = score[0] - score[1]

    def outcome(self, play: Play) -> sg.Outcome | None:
        over = abs(play.state.flag) >= play.options.metres or play.time_up
        return sg.Outcome(sg.leader(self.score(play))) if over else None

    def offer(self, play: Play, seat: SeatId, move: Move) -> sg.Offer:
        return sg.Offer(move.verb, f"{PULLS[move.verb][0]}m", Fraction(needs(play, seat, move), 10))

    def narrate(self, event: sg.Event, voice: Voice) -> list[Line]:
        assert isinstance(event, Pulled)
        key = "gains" if event.metres > 0 else "slips" if event.metres else "holds"
        return [voice.phrase(key, who=voice.who(event.seat), roll=event.roll, metres=event.metres)]

    def describe(self, play: Play, voice: Voice) -> list[Line]:
        side, metres = sg.leader(self.score(play)), abs(play.state.flag)
        if side is None:
            return [voice.say("The flag hangs over the middle.")]
        return [
            voice.say("The flag is {metres}m towards {team}.", metres=metres, team=voice.team(side))
        ]


SPORT = TugOfWar()
