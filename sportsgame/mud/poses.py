"""Poses on a pitch, which join its match's log."""

from typing import Any

from sportsgame.engine import Refused, spans, tidy
from sportsgame.engine.model.inputs import Pose

from . import clock, live
from .delivery import output
from .delivery.markup import OPTIONS, markup
from .live import HostedMatch
from .people import finding, rates

#: Above the longest line that Evennia takes by default.
MAX_POSE = 8000


def words_of(text: Any) -> str:
    """The text of one of Evennia's messages, if it is a pose."""
    match text:
        case [str(words), {"type": "pose"}]:
            return words
    return ""


def log_pose(character: Any, text: str) -> None:
    """Add a pose, which the room has heard, to the log of the match on the character's pitch.

    Poses sent as `{"type": "pose"}` are heard without this. Call it from any other pose command.
    """
    hosted = live.on_pitch(character.location)
    if hosted and hosted.match and hosted.visible_to(character):
        clock.current.later(0, _log, hosted, character, text)  # once the whole room has heard it


def _log(hosted: HostedMatch, character: Any, text: str) -> None:
    try:
        if not hosted.underway().result:
            rates.POSES.spend(character)
            hosted.submit(Pose(finding.person(character), tidy(text, "A logged pose", MAX_POSE)))
    except Refused as refusal:
        output.tell(character, f"Your pose is not in the log. {refusal}")


def show(pitch: Any, poser: Any, text: str) -> None:
    """Show a pose to a pitch exactly as it was typed, and log it."""
    lines = [spans(line) for line in text.splitlines()]
    for character in pitch.contents:
        for session, screen in output.screens(character):
            message = (markup(lines, screen), {"type": "pose"})
            character.msg(message, from_obj=poser, session=session, options=OPTIONS)
    log_pose(poser, text)
