"""Poses and speech, which join a match's log: overheard on its pitch, or addressed to it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sportsgame.engine import Illegal, Line, Malformed, Refused, Span, plain, spans
from sportsgame.engine.display.poses import indented, pose_lines
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.prose import neatened, paragraphs, spliced

from . import clock, live
from .delivery import broadcast, output
from .delivery.markup import Screen, markup
from .delivery.styles import read_prose
from .live import HostedMatch
from .matches import closing, notices, props
from .people import names, rates, rights

#: Above the longest line that Evennia takes by default.
MAX_POSE = 8000
#: Storing a change of colour takes about as much room as this many characters.
COLOUR = 20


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


def charge(character: Any, prose: Line) -> None:
    """Count some words against their writer's limits, or refuse them."""
    letters = len(plain(prose))
    size = letters + COLOUR * len(prose[1:])
    if size > MAX_POSE:
        colours = f", and each change of colour counts as {COLOUR}" * (letters <= MAX_POSE)
        raise Malformed(f"A logged pose can be {MAX_POSE:,} characters at most{colours}.")
    rates.spend_pose(character, size)


def under_name(name: str, character: Any, prose: Line) -> Line:
    """Words that open with a match's name for someone, if they opened with any other of theirs.

    That may be their key, which must not be given away.
    """
    for opening in (name, names.shown(character), names.own(character)):
        if found := re.match(rf"(?i){re.escape(opening)}(?!\w)", plain(prose)):
            return prose if opening == name else spliced(prose, 0, found.end(), [Span(name)])
    return prose


def _pose(hosted: HostedMatch | None, character: Any, prose: Line, speech: bool = False) -> Pose:
    """Words that a room has heard, from someone as it sees them."""
    person = hosted.as_seen(character) if hosted else names.person(character)
    return Pose.of(person, under_name(person.name, character, prose), speech)


def log_pose(character: Any, text: str) -> None:
    """Add a pose, which the room has heard, to the log of the match on the character's pitch.

    Poses sent as `{"type": "pose"}` are heard without this. Call it from any other pose command.
    """
    overhear(character, prose_of(tidily_named(character, text), character.location))


@contextmanager
def unlogged(character: Any) -> Iterator[None]:
    """Keep whatever someone says or poses within this block out of any log."""
    character.ndb.sports_unlogged = True
    try:
        yield
    finally:
        del character.ndb.sports_unlogged


def overhear(character: Any, prose: Line, speech: bool = False) -> None:
    """Log what someone on a pitch has posed or said, once the whole room has heard it."""
    hosted = live.scene_on(character.location)
    if hosted and prose and hosted.visible_to(character) and not character.ndb.sports_unlogged:
        pose = _pose(hosted, character, prose, speech)
        clock.current.later(0, _log_overheard, hosted, character, pose)


def _log_overheard(hosted: HostedMatch, character: Any, pose: Pose) -> None:
    if not live.holding(hosted.id):
        return
    try:
        if character.db_sessid:
            rights.require_play(character)
            if character.id not in hosted.gathering.told:
                notices.give(hosted, character)
                # A player has heard of any watchers. Others' next words are logged, and not these.
                if pose.speech or hosted.is_published or not hosted.has_seat(character.id):
                    return
        charge(character, Posed.of(pose).prose)
        _log(hosted, character, pose)
    except Refused as refusal:
        output.tell(character, f"That is not in the log. {refusal}")


def _log(hosted: HostedMatch, character: Any, pose: Pose) -> None:
    hosted.note(character, pose.person.name)
    notices.note_witnesses(hosted)
    hosted.running().catch_up()
    if hosted.id in live.matches:
        hosted.submit(pose)
    elif live.holding(hosted.id):
        closing.add(hosted, pose)
    else:
        raise Illegal(f"Match {hosted.id} is over.")


def _show_on_pitch(pitch: Any, poser: Any, pose: Pose) -> None:
    hosted, posed = live.on_pitch(pitch) or live.closing_on(pitch), Posed.of(pose)
    output.tell_room(
        pitch,
        lambda screen: pose_lines(posed, screen.spoken),
        hosted.cast if hosted else None,
        but=hosted and props.scoreboard_on(pitch, hosted.id),
        kind="pose",
        from_obj=poser,
    )


def show(pitch: Any, poser: Any, text: str) -> None:
    """Show a pose to a pitch just as its log will, and log it."""
    prose = prose_of(tidily_named(poser, text), pitch)
    _show_on_pitch(pitch, poser, _pose(live.scene_on(pitch), poser, prose))
    overhear(poser, prose)


def address(hosted: HostedMatch, character: Any, text: str, speech: bool) -> None:
    """Pose or speak to those at a match, and to nobody else. From kick-off, that is logged."""
    rights.require_play(character)
    hosted.require_earshot(character)
    if not hosted.is_in_scene(character):
        raise Illegal("The scene is for those who are in the match.", "Try +match/cheer <text>.")
    warned = character.id in hosted.gathering.told
    notices.give(hosted, character)
    if hosted.is_published and not warned:
        raise Illegal(
            "That was not sent, since it would go on the website.", "Send it again if so."
        )
    person = Person(character.id, hosted.name_of(character))
    prose = prose_of(text, hosted.pitch)
    prose = _worded(
        person.name, prose if speech else under_name(person.name, character, prose), speech
    )
    charge(character, prose)
    pose = Pose.of(person, prose, speech)
    hosted.note(character, person.name)
    audience = broadcast.audience(hosted)
    # The log tells those who are elsewhere.
    listeners = [each for each in audience if hosted.lobby or hosted.is_on_pitch(each)]
    if hosted.id in live.matches and character not in audience:  # a guest, who is not watching
        listeners.append(character)
    about = {"kind": "say" if speech else "pose", "from_obj": character}
    output.send_to_all(
        listeners, lambda s: pose_lines(Posed.of(pose), s.spoken), hosted.cast, **about
    )
    if hosted.pitch and not hosted.private:
        scoreboard = props.scoreboard_on(hosted.pitch, hosted.id)
        output.tell_objects(
            hosted.pitch, markup(pose_lines(Posed.of(pose)), Screen()), scoreboard, **about
        )
    if hosted.match:
        _log(hosted, character, pose)


def _worded(name: str, prose: Line, speech: bool) -> Line:
    """Some words after their speaker's name, unless they are a pose that opens with it."""
    text = plain(prose)
    if not text:
        raise Malformed(f"{'Say' if speech else 'Pose'} what?", "Type your words after it.")
    if speech:
        return neatened(spans(f'{name} says, "', prose, '"'))
    if re.match(rf"(?i){re.escape(name)}(?!\w)", text):
        return prose
    return neatened(spans(name, "" if text[0] in "'\u2019,:" else " ", prose))


def safe_speech(text: str, pitch: Any) -> str:
    """Markup for the game's own `say` to pass on, with no more in it than a pose could have."""
    return markup(indented(paragraphs(prose_of(text, pitch))), Screen())
