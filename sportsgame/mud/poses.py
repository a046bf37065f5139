"""Poses and speech on a pitch, which join its match's log."""

import re
from typing import Any

from sportsgame.engine import Line, Malformed, Refused, Span, plain
from sportsgame.engine.display.poses import indented, pose_lines
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.text.prose import neatened, paragraphs, spliced

from . import clock, live
from .delivery import output
from .delivery.markup import Screen, markup
from .delivery.styles import read_prose
from .live import HostedMatch
from .matches import closing, notices, props
from .people import names, rates

#: Above the longest line that Evennia takes by default.
MAX_POSE = 8000


def words_of(text: Any) -> tuple[str, str]:
    """The type and text of one of Evennia's messages, if it is a pose or speech."""
    match text:
        case [str(words), {"type": "pose" | "say" as kind}]:
            return kind, words
    return "", ""


def prose_of(text: str, pitch: Any) -> Line:
    """Typed words, with their paragraphs and colours unless the pitch wants them literal."""
    return neatened([Span(text)]) if getattr(pitch, "literal_poses", False) else read_prose(text)


def tidily_named(character: Any, text: str) -> str:
    """A pose or speech, without any stray space that its opening took from the character's key."""
    opening = rf"^{re.escape(character.key)}(?!\w)"
    return re.sub(opening, lambda _: names.own(character), text)


def check_length(prose: Line) -> None:
    """Refuse words that are too many to log."""
    if len(plain(prose)) > MAX_POSE:
        raise Malformed(f"A logged pose can be {MAX_POSE:,} characters at most.")


def _pose(character: Any, prose: Line, speech: bool = False) -> Pose:
    """Evennia's own pose opens with a character's key, which a disguise must not give away."""
    person, text = names.person(character), plain(prose)
    own = re.match(rf"{re.escape(names.own(character))}(?!\w)", text)
    if own and not text.startswith(person.name):
        prose = spliced(prose, 0, own.end(), [Span(person.name)])
    return Pose.of(person, prose, speech)


def log_pose(character: Any, text: str) -> None:
    """Add a pose, which the room has heard, to the log of the match on the character's pitch.

    Poses sent as `{"type": "pose"}` are heard without this. Call it from any other pose command.
    """
    overhear(character, prose_of(tidily_named(character, text), character.location))


def overhear(character: Any, prose: Line, speech: bool = False) -> None:
    """Log what someone on a pitch has posed or said, once the whole room has heard it."""
    hosted = live.scene_on(character.location)
    if hosted and prose and hosted.visible_to(character):
        clock.current.later(0, _log, hosted, character, _pose(character, prose, speech))


def _log(hosted: HostedMatch, character: Any, pose: Pose) -> None:
    if not live.holding(hosted.id):
        return
    try:
        if character.db_sessid and character.id not in hosted.gathering.told:
            notices.give(hosted, character)
            if pose.speech:  # so their next words are logged, and not these
                return
        check_length([Span(pose.text)])
        rates.spend_pose(character, pose.text)
        hosted.note(character)
        hosted.running().catch_up()
        if hosted.id in live.matches:
            hosted.submit(pose)
        elif live.holding(hosted.id):
            closing.add(hosted, pose)
    except Refused as refusal:
        output.tell(character, f"That is not in the log. {refusal}")


def show(pitch: Any, poser: Any, text: str) -> None:
    """Show a pose to a pitch just as its log will, and log it."""
    prose = prose_of(tidily_named(poser, text), pitch)
    posed = Posed.of(_pose(poser, prose))
    hosted = live.scene_on(pitch)
    scoreboard = hosted and props.scoreboard_on(pitch, hosted.id)
    output.tell_room(
        pitch, lambda s: pose_lines(posed, s.spoken), but=scoreboard, kind="pose", from_obj=poser
    )
    overhear(poser, prose)


def safe_speech(text: str, pitch: Any) -> str:
    """Markup for the game's own `say` to pass on, with no more in it than a pose could have."""
    return markup(indented(paragraphs(prose_of(text, pitch))), Screen())
