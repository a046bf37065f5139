"""Answers to the structured messages that `inputfuncs` receives."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from sportsgame.engine import Refused

from .. import live, poses
from ..delivery import gmcp, output, subscriptions


class _Click(Struct):
    match: int
    prompt: int
    command: str


class _Pick(Struct):
    pick: str


class _Talk(Struct):
    #: rpsystem's `pose` sets a standing description, but its `emote` is as Evennia's.
    command: Literal["say", "emote"]
    words: Annotated[str, Meta(max_length=poses.MAX_POSE)]


def names_sport(packages: Iterable[Any]) -> bool:
    """A list of GMCP packages, such as `["Char 1", "Sport 1"]`, has ours."""
    return any(str(each).lower().split()[:1] in (["sport"], ["sport.state"]) for each in packages)


def subscribe(session: Any, wanted: bool, level: str = subscriptions.STATE) -> None:
    """Start or stop sending a connection the state of its person's match."""
    if wanted or subscriptions.level_of(session):
        session.update_flags(**{subscriptions.FLAG: wanted and level})
    if wanted and session.puppet:
        gmcp.push(session.puppet)
    elif wanted:
        session.msg(sport_state={"phase": "none", "you": None})


def _read(session: Any, message: Mapping[str, Any], kind: Any) -> Any:
    try:
        if session.puppet:
            return msgspec.convert(message, kind)
        session.msg("That message was refused: log in first.")
    except msgspec.ValidationError as error:
        output.tell(session.puppet, f"That message was refused: {error}.")
    return None


def click(session: Any, message: Mapping[str, Any]) -> None:
    """Make a move that was chosen from a prompt, if that prompt still stands."""
    if (clicked := _read(session, message, _Click)) is None:
        return
    if (hosted := live.playing(session.puppet)) and hosted.runner:
        hosted.runner.catch_up()
    latest = hosted and hosted.match and (hosted.id, hosted.match.status.prompt)
    if latest == (clicked.match, clicked.prompt):
        session.execute_cmd(f"+play {clicked.command}")
    else:
        output.refuse(session.puppet, "Too late: play has moved on since that prompt.")
        gmcp.push(session.puppet)


def talk_to_room(session: Any, message: Mapping[str, Any]) -> None:
    """Say or pose something with the game's own command, for the room and for no log."""
    if (talk := _read(session, message, _Talk)) is not None:
        with poses.unlogged(session.puppet):
            session.execute_cmd(f"{talk.command} {talk.words}")


def targets(session: Any, message: Mapping[str, Any]) -> None:
    """Send the places where a selected figure can act, with each one's path and chance."""
    if (picked := _read(session, message, _Pick)) is None:
        return
    hosted, found = live.playing(session.puppet), []
    if hosted is None or hosted.match is None:
        return
    match = hosted.match
    try:
        for seat in hosted.seats_of(session.puppet):
            if seat in match.wait.seats:
                found += match.sport.targets(match.play, seat, picked.pick)
    except Refused as refusal:
        output.tell(session.puppet, str(refusal))
    answer = {"pick": picked.pick, "prompt": match.status.prompt}
    session.msg(sport_targets={**answer, "targets": msgspec.to_builtins(found)})
