"""Piggyback's options."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from sportsgame import engine
from sportsgame.engine import DURATION, TurnTime

from .pitch import PITCHES, Format

RosterName: TypeAlias = Literal["pick", "kept", "drovers", "skylarks", "quarrymen", "tumblers"]


class Options(engine.Options, frozen=True, kw_only=True):
    """What a house may change."""

    turn_time: TurnTime = 240
    format: Annotated[Format, Meta(description="Seven a side, or eleven")] = "sevens"
    halves: Annotated[int, Meta(ge=1, le=2, description="How many halves are played")] = 2
    turns: Annotated[
        Annotated[int, Meta(ge=1, le=16)] | None,
        Meta(description="Each team's turns in a half; off is 6 in sevens and 8 in elevens"),
    ] = None
    overtime: Annotated[
        Annotated[int, Meta(ge=1, le=8)] | None,
        Meta(description="Each team's turns of sudden death after a draw; then ground decides"),
    ] = None
    setup: Annotated[
        Literal["coach", "auto"], Meta(description="Who lines the teams up and aims the kick")
    ] = "coach"
    home_roster: Annotated[RosterName, Meta(description="Home's team; pick asks its coach")] = (
        "pick"
    )
    away_roster: Annotated[RosterName, Meta(description="Away's team; pick asks its coach")] = (
        "pick"
    )
    rerolls: Annotated[
        Annotated[int, Meta(ge=0, le=8)] | None,
        Meta(description="Team re-rolls in a half; off leaves it to the roster"),
    ] = None
    mount_cost: Annotated[
        int, Meta(ge=1, le=6, description="The movement that a climb or a lift costs")
    ] = 3
    suggest: Annotated[bool, Meta(description="Prompts suggest a few good moves")] = False
    setup_time: Annotated[
        float, Meta(ge=1, le=3600, description="Time for a toss, set-up or kick", extra=DURATION)
    ] = 120
    answer_time: Annotated[
        float, Meta(ge=1, le=3600, description="Time to answer in their turn", extra=DURATION)
    ] = 30

    @property
    def turns_a_half(self) -> int:
        """Each team's turns in a half."""
        return self.turns or PITCHES[self.format].turns
