"""Knock'M's options and state."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from sportsgame import engine
from sportsgame.engine import AWAY, DURATION, HOME, Score, SeatId, Side

from .dice import MOST_DICE, Version
from .tables import Cheat, Place

MOST_PLAYERS = 10
MOST_SETS = 21
BLUDGERS_EACH = 2

Attribute: TypeAlias = Literal["body", "mind", "reaction", "presence"]


class Options(engine.Options, frozen=True, kw_only=True):
    """What a house may change."""

    team_size: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] | None,
        Meta(description="Exactly this many a side, with bots in the gaps"),
    ] = None
    sets: Annotated[
        int,
        Meta(ge=1, le=MOST_SETS, description="The best of this many, with all back in for each"),
    ] = 1
    people_first: Annotated[
        bool, Meta(description="People swing before bots in the first round of a set")
    ] = False
    pool_cap: Annotated[
        Annotated[int, Meta(ge=8, le=32)] | None,
        Meta(description="The most dice in Beater and Broomflying; Stealth over half of it counts"),
    ] = None
    dice: Annotated[Version, Meta(description="The version of FS3; AresMUSH has 3.3")] = "fs3.2"
    prize: Annotated[str, Meta(max_length=200, description="What the winners get")] = ""
    trophy: Annotated[bool, Meta(description="The winners go on the Golden Bludger")] = False
    solid_headshot: Annotated[
        Literal["eliminates", "sidelines"], Meta(description="What a Solid headshot does")
    ] = "eliminates"
    referee_pool: Annotated[
        int, Meta(ge=1, le=MOST_DICE, description="Awareness dice of a referee with no sheet")
    ] = 8
    referee_attribute: Annotated[
        int, Meta(ge=1, le=4, description="The attribute within that pool")
    ] = 3
    healing_hour: Annotated[
        float, Meta(ge=1, le=86400, description="How long an hour of healing lasts", extra=DURATION)
    ] = 60
    beater_attribute: Annotated[Attribute, Meta(description="Rules Beater")] = "body"
    broomflying_attribute: Annotated[Attribute, Meta(description="Rules Broomflying")] = "reaction"
    awareness_attribute: Annotated[Attribute, Meta(description="Rules Awareness")] = "reaction"
    stealth_attribute: Annotated[Attribute, Meta(description="Rules Stealth")] = "body"
    charms_attribute: Annotated[Attribute, Meta(description="Rules Charms")] = "mind"
    potions_attribute: Annotated[Attribute, Meta(description="Rules Potions")] = "mind"


class Player(Struct, omit_defaults=True):
    """How a seat's player stands.

    Attributes:
        injuries: Each is -1 to all their rolls.
        broom: Damage to their broom, which is only shown.
        rattled: A drawn headshot hangs over their next swing or dodge.
        in_stands: Eliminated, they have walked off the pitch.
        sent_off: They stay eliminated in the sets to come.
    """

    place: Place = "in"
    damage: int = 0
    injuries: int = 0
    broom: int = 0
    rattled: bool = False
    in_stands: bool = False
    sent_off: bool = False


class Return(Struct, omit_defaults=True):
    """A sidelined player's way back at the start of the next round.

    Attributes:
        earner: The target of a drawn swing, who may choose as the captain does.
        barred: The caught cheater whose hit earned it.
        named: Someone chose `seat`, who is otherwise the one out longest.
    """

    seat: SeatId
    earner: SeatId | None = None
    barred: SeatId | None = None
    named: bool = False


class Opening(Struct, frozen=True):
    """A swing that waits while its beater is offered the other cheat.

    Attributes:
        cheat: The one that has worked.
        watched: The other takes a second Awareness roll.
    """

    beater: SeatId
    target: SeatId
    cheat: Cheat
    watched: bool

    @property
    def other(self) -> Cheat:
        """The cheat on offer."""
        return "head" if self.cheat == "line" else "line"


class State(Struct, omit_defaults=True):
    """How play stands.

    Attributes:
        round: 0 is the smaller team's free swing.
        order: Those yet to swing this round, first to last. Any one of them makes the free swing.
        bench: The sidelined, longest out first.
        unseen: Whoever got away with a cheat on the latest swing.
        hurt: Damage by person, which is theirs to keep whoever fills their seat later.
        won: Each team's sets, where there are several. `drawn` sets went to neither.
        final: The score that decided the match.
        winner: Who won a single set whose final score is level, by a caught cheater's hit.
    """

    players: dict[SeatId, Player]
    round: int = 0
    order: list[SeatId] = []
    bench: list[SeatId] = []
    returns: list[Return] = []
    opening: Opening | None = None
    unseen: SeatId | None = None
    hurt: dict[int, int] = {}
    won: Score = (0, 0)
    drawn: int = 0
    final: Score | None = None
    winner: Side | None = None


Play: TypeAlias = engine.Play[State, Options]
#: The base of each class that gives `KnockM` some of its methods.
Part: TypeAlias = engine.Sport[State, Options]


def awaited(play: Play) -> tuple[SeatId, ...]:
    """Whose swing it is; nobody's after full time."""
    return () if play.status.result else play.awaited()


def placed(play: Play, side: Side, place: Place = "in") -> list[SeatId]:
    """A side's players who are in play, or in some other place."""
    players = play.state.players
    return [seat for seat in play.seats[side] if players[seat].place == place]


def in_play(play: Play) -> Score:
    """How many of each side are in play."""
    return len(placed(play, HOME)), len(placed(play, AWAY))


def survivors(play: Play) -> Score:
    """How many of each side have not been eliminated."""
    home, away = (len(play.seats[s]) - len(placed(play, s, "eliminated")) for s in (HOME, AWAY))
    return home, away


def in_sets(play: Play) -> bool:
    """The match is the best of several sets."""
    return play.options.sets > 1


def sets_left(play: Play) -> int:
    """The most sets that may yet be finished, any that is in progress included."""
    return play.options.sets - sum(play.state.won) - play.state.drawn


def set_number(play: Play) -> int:
    """Which set is in progress, or was the last."""
    return play.options.sets - sets_left(play) + (play.state.final is None)


def lead(play: Play) -> int:
    """By how many sets the leaders are ahead."""
    return abs(play.state.won[0] - play.state.won[1])


def out_for_good(play: Play, seat: SeatId) -> bool:
    """A player is eliminated, and no new set would bring them back."""
    player = play.state.players[seat]
    return player.place == "eliminated" and (player.sent_off or not in_sets(play))


def captain(play: Play, side: Side) -> SeatId:
    """A team's first seat, in play or not."""
    return play.seats[side][0]


def smaller_side(play: Play) -> Side | None:
    """The team that began with fewer players."""
    return engine.leader((len(play.seats[AWAY]), len(play.seats[HOME])))


def stranded(play: Play, side: Side, barred: SeatId | None = None) -> list[SeatId]:
    """A side's sidelined players who have no return yet, longest out first."""
    passed_over = {barred, *(due.seat for due in play.state.returns)}
    return [s for s in play.state.bench if play.side[s] == side and s not in passed_over]


def choosers(play: Play, due: Return) -> tuple[SeatId, ...]:
    """Who may give a return to someone else."""
    skipper = captain(play, play.side[due.seat])
    return (skipper,) if due.earner in (None, skipper) else (str(due.earner), skipper)


def returns_to_give(play: Play, seat: SeatId) -> list[Return]:
    """The returns that a player may give to someone else."""
    return [due for due in play.state.returns if seat in choosers(play, due)]


def due_back(play: Play, seat: SeatId) -> bool:
    """A sidelined player returns at the start of the next round."""
    return any(due.seat == seat for due in play.state.returns)


def stakes(play: Play) -> tuple[str, bool] | None:
    """The prize, and whether the trophy is at stake, as it never is in practice. None: neither."""
    prize, trophy = play.options.prize, play.options.trophy and not play.setup.practice
    return (prize, trophy) if prize or trophy else None
