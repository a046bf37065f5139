"""The objects that mirror a match. None of them owns any of it, so any can be deleted."""

from typing import Any

from evennia.objects.objects import DefaultCharacter, DefaultExit, DefaultObject, DefaultRoom

from sportsgame.engine import Line, Span, Voice, link, plain, spans
from sportsgame.engine.display import scoreboard

from . import CATEGORY, clock, cmdsets, live, poses, signals
from .delivery import gmcp, output, standing
from .delivery.styles import read_prose
from .fitting import Fitted
from .matches import closing, notices, props, seating, travel
from .scripts import MatchScript


class Pitch(Fitted, DefaultRoom):
    """A room to play in. It draws its match, and has that sport's verbs while the match lasts.

    Attributes:
        literal_poses: During a match, poses are shown and logged as typed, without markup.
    """

    is_pitch = True
    literal_poses = False

    @property
    def match_script(self) -> MatchScript | None:
        """The script of the match that is being formed or played here."""
        hosted = live.on_pitch(self)
        return hosted.script if hosted else None

    def at_object_creation(self) -> None:
        super().at_object_creation()
        self.tags.add("pitch", CATEGORY)

    def at_cmdset_get(self, **kwargs: Any) -> None:
        super().at_cmdset_get(**kwargs)
        if (hosted := live.on_pitch(self)) and hosted.runner:
            hosted.runner.listener.finish()  # a command is about to run, and must not overtake
        cmdsets.equip(self)

    def return_appearance(self, looker: Any, **kwargs: Any) -> Any:
        """A game's own way of showing a room might have no place for the match."""
        if live.on_pitch(self):
            return DefaultRoom.return_appearance(self, looker, **kwargs)
        return super().return_appearance(looker, **kwargs)

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        hosted = live.on_pitch(self)
        if hosted and hosted.visible_to(looker):
            return output.as_string(
                looker, lambda s: standing.picture(hosted, looker, s, True), hosted.cast
            )
        if hosted:
            return "A private match is on."
        free = spans("The pitch is free. To open a match, type ", link("+match/new"), ".")
        if live.closing_on(self):
            free += spans(" The last one's log is open for closing poses.")
        return "\n".join(filter(None, (self.db.desc, output.as_string(looker, [free]))))

    def format_appearance(self, appearance: str, looker: Any, **kwargs: Any) -> str:
        """Evennia would squeeze the spaces out of a drawing."""
        return "\n".join(line for line in appearance.splitlines() if line.strip())

    def at_object_receive(
        self, moved_obj: Any, source_location: Any, *args: Any, **kwargs: Any
    ) -> None:
        super().at_object_receive(moved_obj, source_location, *args, **kwargs)
        if source_location:  # or else they have logged back in
            travel.forget(moved_obj, self)
            travel.note_dropped(moved_obj, source_location, self)
        if isinstance(moved_obj, DefaultCharacter):
            cmdsets.equip_person(moved_obj)
            clock.current.later(0, signals.safely, self._after_arriving, moved_obj)

    def _after_arriving(self, character: Any) -> None:
        if character.pk and character.db_sessid:
            hosted = live.scene_on(self)
            if hosted and character.location == self:
                notices.note_witnesses(hosted)
                if not (hosted.practice and hosted.has_seat(character.id)):
                    notices.give(hosted, character)
            gmcp.push(character)

    def at_pre_object_leave(
        self, leaving_object: Any, destination: Any, *args: Any, **kwargs: Any
    ) -> bool:
        """A game may take a visitor through an exit without its command, as in following."""
        if kwargs.get("move_type") == "traverse" and travel.is_visiting(leaving_object):
            clock.current.later(0, signals.safely, self._turn_back, leaving_object)
            return False
        return bool(super().at_pre_object_leave(leaving_object, destination, *args, **kwargs))

    def _turn_back(self, character: Any) -> None:
        if character.location == self:
            travel.send_back(character)

    def at_object_leave(
        self, moved_obj: Any, target_location: Any, *args: Any, **kwargs: Any
    ) -> None:
        super().at_object_leave(moved_obj, target_location, *args, **kwargs)
        if isinstance(moved_obj, DefaultCharacter):
            travel.at_departure(moved_obj, self)
        else:
            travel.note_taken(moved_obj, self)
        if moved_obj.db_account_id:
            clock.current.later(0, signals.safely, cmdsets.equip_person, moved_obj)
        if moved_obj.db_account_id and self.match_script:
            clock.current.later(0, signals.safely, self._after_leaving, moved_obj)
        elif moved_obj.db_account_id:
            clock.current.later(0, signals.safely, closing.sweep)

    def _after_leaving(self, character: Any) -> None:
        hosted = live.on_pitch(self)
        if hosted and live.playing(character) is hosted and character.location != self:
            seating.end_practice(character)
        elif character.pk:
            gmcp.push(character)

    def at_object_delete(self) -> bool:
        if going := bool(super().at_object_delete()):
            travel.evacuate(self)
            cmdsets.forget_merges(self)
        return going

    def msg_contents(
        self,
        text: Any = None,
        exclude: Any = None,
        from_obj: Any = None,
        mapping: Any = None,
        raise_funcparse_errors: bool = False,
        **kwargs: Any,
    ) -> None:
        """Evennia reads a pose as a template. During a match, a player's words are only prose."""
        kind, words = poses.words_of(text)
        if isinstance(from_obj, DefaultObject) and (live.on_pitch(self) or live.closing_on(self)):
            if kind == "pose" and words.startswith(from_obj.name) and not (mapping or exclude):
                poses.show(self, from_obj, words)
                return
            if kind == "say" and isinstance((mapping or {}).get("speech"), str):
                mapping = {**mapping, "speech": poses.safe_speech(mapping["speech"], self)}
        if raise_funcparse_errors:
            kwargs["raise_funcparse_errors"] = True
        kwargs.update(from_obj=from_obj, mapping=mapping)
        output.past_faults(self, super().msg_contents, text, exclude, **kwargs)


class WayOut(Fitted, DefaultExit):
    """The exit of a temporary pitch. It leads each person back to where they came from."""

    def at_traverse(self, traversing_object: Any, *args: Any, **kwargs: Any) -> None:
        travel.send_back(traversing_object)


class Mirror(Fitted):
    """A mixin for objects whose description is read from the match on their pitch."""

    location: Any
    tags: Any

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        """What a look at it shows during a match.

        Args:
            script: The match's script. Its `match` has kicked off.
            voice: For the looker's screen.
        """
        raise NotImplementedError

    def at_object_receive(
        self, moved_obj: Any, source_location: Any, *args: Any, **kwargs: Any
    ) -> None:
        super().at_object_receive(moved_obj, source_location, *args, **kwargs)  # type: ignore[misc]
        if source_location and self.tags.has("prop", CATEGORY):  # a prop keeps no gift
            travel.note_dropped(moved_obj, source_location, self.location)

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        own: str = super().get_display_desc(looker, **kwargs)  # type: ignore[misc]
        hosted = live.on_pitch(self.location)
        if not (hosted and (match := hosted.match) and hosted.visible_to(looker)):
            return own
        mirrored = output.as_string(
            looker,
            lambda s: self.describe(hosted.script, match.voice(s.spoken, s.width)),
            hosted.cast,
        )
        return "\n".join(filter(None, (own, mirrored)))


class Ball(Mirror, DefaultObject):
    """The match ball. It stays on the pitch, whoever has it in play."""

    default_description = "It has seen a few matches."

    def at_object_creation(self) -> None:
        super().at_object_creation()
        self.aliases.add("ball")

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        return script.sport.describe(script.hosted.underway().play, voice)[:1]


class Scoreboard(Mirror, DefaultObject):
    """Shows the score. It also hears poses and speech, from any command, and logs them."""

    default_description = "Slate, and a stub of chalk on a string."

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        return [scoreboard.status_line(script.hosted.underway(), voice, script.hosted.elapsed)]

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        own, hosted = super().get_display_desc(looker, **kwargs), live.closing_on(self.location)
        if not (hosted and (match := hosted.match) and hosted.visible_to(looker)):
            return own
        return f"{own}\n{output.as_string(looker, [scoreboard.status_line(match, match.voice())])}"

    def at_msg_receive(self, text: Any = None, from_obj: Any = None, **kwargs: Any) -> bool:
        kind, words = poses.words_of(text)
        if words and getattr(from_obj, "location", None) == self.location and self._in_use():
            prose = read_prose(poses.tidily_named(from_obj, words))
            if getattr(self.location, "literal_poses", False):
                prose = [Span(plain(prose))]
            poses.overhear(from_obj, prose, speech=kind == "say")
        return True

    def _in_use(self) -> bool:
        """An earlier match's scoreboard may be waiting to be cleared away."""
        hosted = live.scene_on(self.location)
        return bool(hosted and props.scoreboard_on(self.location, hosted.id) == self)

    def process_language(self, text: str, speaker: Any, language: str, **kwargs: Any) -> str:
        """rpsystem asks each listener what it makes of some speech. The log knows no languages."""
        return f"something in {language}" if language else text


class Athlete(Mirror, DefaultCharacter):
    """A player who shows their team. Bots are these; people may be, but any Character can play."""

    is_athlete = True
    default_description = "Boots laced, and ready to play."

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        return [
            spans(voice.who(seat.id), " plays for ", voice.team(seat.side), ".")
            for seat in voice.status.seats.values()
            if seat.person == self.id or (seat.person is None and seat.name == self.key)
        ]
