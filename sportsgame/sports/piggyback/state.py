"""Piggyback's state."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct, field

from sportsgame import engine
from sportsgame.engine import AWAY, HOME, Move, SeatId, Side

from .options import Options
from .pitch import PITCHES, Format, Pitch, Square
from .rosters import Role

#: A figure's number. Home wears 1 to 16 and away 21 to 36, so a number alone names a figure.
Shirt: TypeAlias = int
FIRST_SHIRT: dict[Side, Shirt] = {HOME: 1, AWAY: 21}
#: A figure's name, or else its role, and its shirt: how events know it.
Who: TypeAlias = tuple[str, int]

Stance: TypeAlias = Literal[
    "standing", "prone", "stunned", "riding", "airborne",
    "reserve", "knocked out", "casualty", "sent off",
]  # fmt: skip
DOWN = ("prone", "stunned")
UPRIGHT = ("standing", "riding")
#: The stances in which a figure is its square's occupant.
GROUNDED = ("standing", *DOWN)

#: The actions that a team has one of in a turn.
LIMITED = ("blitz", "pass", "handoff", "foul")


class Figure(Struct, array_like=True, dict=True):
    """A player on the board or beside it.

    Attributes:
        at: Its square, which a rider shares with its carrier; 0 off the pitch.
        partner: The other half of its pair, or 0.
        name: Its entry in `State.names`. It is no field, so that a figure is stored as ever.
    """

    shirt: Shirt
    side: Side
    role: str
    ma: int
    st: int
    ag: int
    av: int
    skills: tuple[str, ...] = ()
    stance: Stance = "reserve"
    at: Square = 0
    partner: Shirt = 0
    name = ""

    @property
    def who(self) -> Who:
        """The figure, as events name it."""
        return self.name or self.role, self.shirt

    @property
    def profile(self) -> Role:
        """Its stats and skills, which can key a cache."""
        return Role(self.ma, self.st, self.ag, self.av, self.skills)

    def __str__(self) -> str:
        return f"{self.name or self.role} {self.shirt}"


class Orders(Struct, omit_defaults=True):
    """A seat's standing orders: which questions are answered for it.

    Attributes:
        risk: A move whose chance is below this percentage is shown and confirmed first.
        board: When the prompt draws the board.
    """

    reroll: str = "ask"
    dice: str = "best"
    push: str = "best"
    follow: str = "best"
    intercept: str = "best"
    risk: int = 100
    board: str = "turn"


class Task(Struct):
    """A rule that is still to be played, by its function's name. See `agenda`."""

    rule: str
    args: "tuple[int | str | bool | tuple[int, ...] | Task, ...]"


class Question(Struct, omit_defaults=True):
    """A choice that play has stopped for.

    Attributes:
        to: What the seat is to do, as in "Waiting for Ana to ...".
        about: What has led to it, in a sentence.
        advice: The answer that a time-out gives.
        then: The rule that takes the answer.
        notes: What each option means, and `chances` how likely it is to succeed, as fractions.
    """

    seat: SeatId
    to: str
    about: str
    options: list[Move]
    advice: Move
    then: Task
    notes: list[str] = []
    chances: list[str] = []


class Action(Struct, omit_defaults=True):
    """The action that is open.

    Attributes:
        kind: "move", "block", or one of `LIMITED`.
        seat: Who is playing it, and so answers its questions.
        moved: Movement spent, going for it included.
        rolled: It has rolled a die, so a Move can no longer become anything else.
        blocked: A blitz has made its block.
        dodged: The Dodge skill's re-roll is spent.
        ahead: The rest of the command that is being carried out, last first.
    """

    shirt: Shirt
    kind: str
    seat: SeatId
    moved: int = 0
    rolled: bool = False
    blocked: bool = False
    dodged: bool = False
    ahead: list[Task] = []


class Turn(Struct, omit_defaults=True):
    """All that lasts for one team turn. Each turn gets a new one, so nothing is left over.

    Attributes:
        acted: Figures that have begun their action.
        dazed: Figures that began the turn stunned, and are prone at its end.
        spent: Which of `LIMITED`, "mount" and "reroll" have been used.
        over: Why the turn ends, once the ball and the injuries are settled.
        expired: Its time has run out, so the team's questions take their defaults.
        proposal: A risky move that its seat has yet to confirm.
    """

    side: Side
    acted: list[Shirt] = []
    dazed: list[Shirt] = []
    spent: list[str] = []
    action: Action | None = None
    over: Literal["turnover", "time", "ended"] | None = None
    expired: bool = False
    proposal: tuple[SeatId, Move] | None = None

    def proposed_by(self, seat: SeatId) -> Move | None:
        """The move that a seat has yet to confirm, if any."""
        return self.proposal[1] if self.proposal and self.proposal[0] == seat else None


class State(Struct, dict=True, omit_defaults=True):
    """How play stands. Figures come and go only by the methods here, which keep the indexes.

    Attributes:
        turn: The team turn; between drives, whoever is setting up or kicking.
        half: Overtime counts as the one after the last.
        turns: How many turns each side has begun in this half.
        openers: Who kicked off this half, and `kickers` this drive.
        ball: The square of a loose ball; `holder` has it otherwise. Between drives both are 0.
        agenda: Rules still to be played, last first.
        spill: What a dropped ball does once everyone has landed.
        owners: Figures that a coach has handed to friends.
        short: Sides that had nobody to field.
        names: What figures go by, in place of their roles.
        characters: Figures that are a player's own character.
    """

    format: Format
    turn: Turn
    phase: Literal["toss", "setup", "kick", "kickoff", "turn", "over"] = "toss"
    figures: dict[Shirt, Figure] = {}
    rosters: dict[Side, str] = {}
    score: dict[Side, int] = field(default_factory=lambda: {HOME: 0, AWAY: 0})
    half: int = 1
    turns: dict[Side, int] = field(default_factory=lambda: {HOME: 0, AWAY: 0})
    rerolls: dict[Side, int] = field(default_factory=lambda: {HOME: 0, AWAY: 0})
    openers: Side = HOME
    kickers: Side = HOME
    ball: Square = 0
    holder: Shirt = 0
    agenda: list[Task] = []
    spill: Task | None = None
    question: Question | None = None
    orders: dict[SeatId, Orders] = {}
    owners: dict[Shirt, SeatId] = {}
    short: list[Side] = []
    names: dict[Shirt, str] = {}
    characters: dict[Shirt, SeatId] = {}

    def __post_init__(self) -> None:
        for shirt, name in self.names.items():
            self.figures[shirt].name = name

    @cached_property
    def pitch(self) -> Pitch:
        """The format's pitch."""
        return PITCHES[self.format]

    @cached_property
    def occupants(self) -> dict[Square, Figure]:
        """Who fills each square. Of a pair, it is the carrier."""
        return {each.at: each for each in self.figures.values() if each.stance in GROUNDED}

    @cached_property
    def _teams(self) -> dict[Side, list[Figure]]:
        return {side: [f for f in self.figures.values() if f.side == side] for side in (HOME, AWAY)}

    @property
    def action(self) -> Action:
        """The open action, for rules that are only played within one."""
        assert self.turn.action
        return self.turn.action

    @property
    def actor(self) -> Figure:
        """The figure whose action is open."""
        return self.figures[self.action.shirt]

    @property
    def ball_at(self) -> Square:
        """The ball's square, held or loose."""
        return self.figures[self.holder].at if self.holder else self.ball

    def team(self, side: Side) -> list[Figure]:
        """A side's whole roster."""
        return self._teams[side]

    def fielded(self, side: Side) -> list[Figure]:
        """A side's figures on the pitch."""
        return [figure for figure in self._teams[side] if figure.at]

    def rider_of(self, figure: Figure) -> Figure | None:
        """Whoever is on a figure's back."""
        carrying = figure.partner and figure.stance != "riding"
        return self.figures[figure.partner] if carrying else None

    def bears_ball(self, figure: Figure) -> bool:
        """The ball goes where this figure goes: it, or its rider, holds it."""
        rider = self.rider_of(figure)
        return self.holder == figure.shirt or (rider is not None and self.holder == rider.shirt)

    def markers(self, side: Side, square: Square) -> list[Figure]:
        """The opponents of `side` who have a tackle zone on a square."""
        occupants = self.occupants
        return [
            other
            for near in self.pitch.around[square]
            if near in occupants
            and (other := occupants[near]).side != side
            and other.stance == "standing"
        ]

    def sign(self, figure: Figure) -> None:
        """Add a figure to its side's reserves."""
        self._teams[figure.side].append(figure)
        self.figures[figure.shirt] = figure

    def rename(self, figure: Figure, name: str) -> None:
        """Give a figure a name, or with "" let it go by its role."""
        figure.name = self.names[figure.shirt] = name
        if not name:
            del self.names[figure.shirt]

    def put(self, figure: Figure, square: Square) -> None:
        """Move a figure, with any rider, to an empty square. One not on the ground then stands."""
        if figure.stance not in GROUNDED:
            self.part(figure)
            figure.stance = "standing"
        else:
            del self.occupants[figure.at]
        figure.at = square
        self.occupants[square] = figure
        if figure.partner:
            self.figures[figure.partner].at = square

    def remove(self, figure: Figure, stance: Stance) -> None:
        """Take a figure off the pitch. Its rider, if any, is left standing in the square."""
        square, rider = figure.at, self.rider_of(figure)
        if figure.stance in GROUNDED:
            del self.occupants[square]
        self.part(figure)
        figure.stance, figure.at = stance, 0
        if rider:
            self.put(rider, square)

    def pair(self, carrier: Figure, rider: Figure) -> None:
        """Put a rider on a carrier's back."""
        del self.occupants[rider.at]
        rider.stance, rider.at = "riding", carrier.at
        carrier.partner, rider.partner = rider.shirt, carrier.shirt

    def part(self, figure: Figure) -> None:
        """End a figure's pair. The caller says where the rider goes."""
        if figure.partner:
            self.figures[figure.partner].partner = figure.partner = 0


Play: TypeAlias = engine.Play[State, Options]
#: The base of each class that gives `Piggyback` some of its methods.
Part: TypeAlias = engine.Sport[State, Options]

_USUAL_ORDERS = Orders()


def side_of(who: Who) -> Side:
    """The side that a figure in an event plays for."""
    return HOME if who[1] < FIRST_SHIRT[AWAY] else AWAY


def in_overtime(play: Play) -> bool:
    """The halves are over, and were not enough."""
    return play.state.half > play.options.halves


def last_turn(play: Play) -> int:
    """How many turns each team has in this half, or in overtime."""
    return (in_overtime(play) and play.options.overtime) or play.options.turns_a_half


def coach(play: Play, side: Side) -> SeatId:
    """A side's first seat."""
    return play.seats[side][0]


def owner(play: Play, figure: Figure) -> SeatId:
    """The friend who has been handed a figure, or else its coach."""
    return play.state.owners.get(figure.shirt) or coach(play, figure.side)


def spokesman(play: Play, side: Side) -> SeatId:
    """Who answers for a side: whoever is playing its open action, or else its coach."""
    turn = play.state.turn
    return turn.action.seat if turn.action and turn.side == side else coach(play, side)


def orders_of(play: Play, seat: SeatId) -> Orders:
    """A seat's standing orders, to read."""
    return play.state.orders.get(seat, _USUAL_ORDERS)
