"""The objects that mirror a match. None of them owns any of it, so any can be deleted."""

from typing import Any

from evennia.objects.objects import DefaultCharacter, DefaultExit, DefaultObject, DefaultRoom
from evennia.utils.ansi import strip_ansi

from sportsgame.engine import Line, Voice, link, spans
from sportsgame.engine.display import scoreboard

from . import CATEGORY, clock, cmdsets, live, poses, signals
from .delivery import gmcp, output, standing
from .matches import pitches, seating
from .scripts import MatchScript


class Pitch(DefaultRoom):
    """A room to play in. It draws its match, and has that sport's verbs while the match lasts.

    Attributes:
        literal_poses: During a match, a plain `pose` is shown as typed, without markup.
    """

    is_pitch = True
    literal_poses = True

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

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        hosted = live.on_pitch(self)
        if hosted and hosted.visible_to(looker):
            return output.as_string(looker, lambda s: standing.picture(hosted, looker, s, True))
        if hosted:
            return "A private match is on."
        free = spans("The pitch is free. To open a match, type ", link("+match/new"), ".")
        return "\n".join(filter(None, (self.db.desc, output.as_string(looker, [free]))))

    def format_appearance(self, appearance: str, looker: Any, **kwargs: Any) -> str:
        """Evennia would squeeze the spaces out of a drawing."""
        return "\n".join(line for line in appearance.splitlines() if line.strip())

    def at_object_receive(self, moved_obj: Any, source_location: Any, **kwargs: Any) -> None:
        super().at_object_receive(moved_obj, source_location, **kwargs)
        if moved_obj.db_sessid:
            clock.current.later(0, signals.safely, gmcp.push, moved_obj)

    def at_object_leave(self, moved_obj: Any, target_location: Any, **kwargs: Any) -> None:
        super().at_object_leave(moved_obj, target_location, **kwargs)
        if moved_obj.db_account_id and self.match_script:
            clock.current.later(0, signals.safely, self._after_leaving, moved_obj)
        elif moved_obj.db_account_id:
            clock.current.later(0, pitches.sweep)

    def _after_leaving(self, character: Any) -> None:
        hosted = live.on_pitch(self)
        if hosted and live.playing(character) is hosted and character.location != self:
            seating.end_practice(character)
        elif character.pk:
            gmcp.push(character)

    def msg_contents(self, text: Any = None, *args: Any, **kwargs: Any) -> None:
        """Evennia reads a pose as a template. During a match we pass it on as text instead."""
        poser, words = kwargs.get("from_obj"), poses.words_of(text)
        plain = poser and words and words.startswith(poser.name) and not kwargs.get("mapping")
        if plain and self.literal_poses and self.match_script and not kwargs.get("exclude"):
            poses.show(self, poser, words)
        else:
            super().msg_contents(text, *args, **kwargs)


class WayOut(DefaultExit):
    """The exit of a temporary pitch. It leads each person back to where they came from."""

    def at_traverse(self, traversing_object: Any, target_location: Any, **kwargs: Any) -> None:
        pitches.send_back(traversing_object)


class Mirror:
    """A mixin for objects whose description is read from the match on their pitch."""

    location: Any

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        """What a look at it shows during a match.

        Args:
            script: The match's script. Its `match` has kicked off.
            voice: For the looker's screen.
        """
        raise NotImplementedError

    def get_display_desc(self, looker: Any, **kwargs: Any) -> str:
        own: str = super().get_display_desc(looker, **kwargs)  # type: ignore[misc]
        hosted = live.on_pitch(self.location)
        if not (hosted and (match := hosted.match) and hosted.visible_to(looker)):
            return own
        mirrored = output.as_string(
            looker, lambda s: self.describe(hosted.script, match.voice(s.spoken, s.width))
        )
        return "\n".join(filter(None, (own, mirrored)))


class Ball(Mirror, DefaultObject):
    """The match ball. It stays on the pitch, whoever has it in play."""

    default_description = "It has seen a few matches."

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        return script.sport.describe(script.hosted.underway().play, voice)[:1]


class Scoreboard(Mirror, DefaultObject):
    """Shows the score. It also hears poses, whichever command made them, and logs them."""

    default_description = "Slate, and a stub of chalk on a string."

    def describe(self, script: MatchScript, voice: Voice) -> list[Line]:
        return [scoreboard.status_line(script.hosted.underway(), voice, script.hosted.elapsed)]

    def at_msg_receive(self, text: Any = None, from_obj: Any = None, **kwargs: Any) -> bool:
        if (words := poses.words_of(text)) and hasattr(from_obj, "location"):
            poses.log_pose(from_obj, strip_ansi(words))
        return True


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
