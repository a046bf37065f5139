"""A move's events as a few sentences: one for a whole walk, and one for a whole block."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from sportsgame.engine import Event, Line, Span, Voice, Words, spans

from .. import events as ev
from ..state import Part, Who
from .narration import attempt_told, say, usual_words

EventT = TypeVar("EventT", bound=Event)

_ON_THE_WAY = ("dodge", "go for it", "stand up")
#: The phrases of each event that is left out, or told in other words.
_PHRASES: dict[type[Event], tuple[str, ...]] = {
    ev.Declared: ("declared.blitz",),
    ev.StoodUp: ("move.stood_up",),
    ev.Blocked: ("block.thrown", "block.dice", "block.rerolled"),
    ev.DiePicked: ("block.picked",),
    ev.SkillUsed: ("block.skill_used",),
    ev.Pushed: ("push.made", "push.pair", "push.to_square", "push.to_crowd"),
    ev.FollowedUp: ("push.followed",),
    ev.Fell: ("fall.down", "fall.with_ball", "fall.without_ball"),
    ev.ArmourRolled: ("armour.held", "armour.broken"),
    ev.BallMoved: ("ball.bounce.on_pitch", "ball.scatter.on_pitch"),
    ev.TurnEnded: ("turn.ended",),
    ev.DriveBegan: ("drive",),
}
_WALKING = ("move.step", "move.run", "move.without_ball", "move.stood_up")


class Sentence(NamedTuple):
    """A sentence, and the event that it is chiefly about.

    Attributes:
        idle: It only tells of a figure's getting up, or moving without the ball.
        alone: A host's subclass wrote it, and it may be more than a sentence.
    """

    text: Line
    event: Event
    idle: bool = False
    alone: bool = False


class Sentences:
    """Tells a move. An event that a host has words of its own for is always told in them.

    Args:
        rolls: Say what each roll needed.
    """

    def __init__(self, sport: Part, events: Sequence[Event], voice: Voice, rolls: bool) -> None:
        self.sport, self.voice, self.rolls = sport, voice, rolls
        self.left = list(events)
        self.fouled = any(isinstance(event, ev.Fouled) for event in events)
        self.form = "spoken" if voice.spoken else "written"

    def __iter__(self) -> Iterator[Sentence]:
        while self.left:
            if steps := self._take_steps():
                yield from self._walk(steps)
                continue
            event = self.left.pop(0)
            if self._overridden(event):
                lines = self.sport.narrate(event, self.voice)
                yield from (Sentence(line, event, alone=True) for line in lines)
            elif self._reworded(event) or not self._goes_without_saying(event):
                yield Sentence(self._tell(event), event)

    def _overridden(self, event: Event) -> bool:
        return self.sport.narrate(event, self.voice) != [usual_words(event, self.voice)]

    def _reworded(self, event: Event) -> bool:
        keys = _PHRASES.get(type(event), ())
        if isinstance(event, ev.Rolled):
            result = "passed" if event.face >= event.target else "failed"
            keys = (f"{event.test.replace(' ', '_')}.{result}",)
        return any(map(self.voice.reworded, keys))

    def _is_ours(self, event: Event) -> bool:
        return not self._reworded(event) and not self._overridden(event)

    def _goes_without_saying(self, event: Event) -> bool:
        """What comes next in the move tells of it well enough."""
        following = self.left[0] if self.left else None
        match event, following:
            case ev.Rolled(test="pass" | "intercept") as roll, ev.Rolled() | ev.Fumbled() if (
                not self.rolls
            ):
                return roll.test == "pass" or roll.face < roll.target
            case (ev.Rolled(), ev.Rolled(reroll=again)) | (ev.Blocked(), ev.Blocked(reroll=again)):
                return bool(again)
            case ev.BallMoved("bounce" | "scatter", square), ev.BallMoved("bounce" | "scatter", on):
                return bool(square and on)
            case ev.ArmourRolled(_, total, armour), _:
                return total > armour or not self.fouled
            case ev.TurnEnded(why=why), ev.TurnBegan() | ev.OvertimeBegan() | ev.HalfTime():
                return why != "turnover"
            case (ev.Declared() | ev.DiePicked(), Event()) | (ev.DriveBegan(), ev.Kicked()):
                return True
        return False

    def _tell(self, event: Event) -> Line:
        voice = self.voice
        match event:
            case ev.Rolled():
                return self._finish(attempt_told(event, voice), self._needed(event))
            case ev.Blocked() if self.left and not self._reworded(event):
                return self._block(event)
            case ev.Injured(who, _, result):
                return self._finish(say(voice, f"injury.{result}", who=who))
            case ev.Recovered(who, _, back):
                return self._finish(
                    say(voice, f"recovery.{'passed' if back else 'failed'}", who=who)
                )
            case ev.ArmourRolled(who, total, armour):
                key = "armour.broken" if total > armour else "armour.held"
                return self._finish(say(voice, key, who=who))
        return usual_words(event, voice) or []

    def _finish(self, told: Line, *rolls: Words) -> Line:
        if not told:
            return []
        if not (self.rolls and rolls):
            return self.voice.phrase("brief.sentence", told=told)
        listed = spans(*(spans(", ", roll) for roll in rolls))[1:]
        return self.voice.phrase(f"brief.with_rolls.{self.form}", told=told, rolls=listed)

    def _needed(self, roll: ev.Rolled, named: bool = False) -> Line:
        test = say(self.voice, f"brief.roll.name.{roll.test}") if named else ""
        key = f"brief.roll.{'test' if named else 'needed'}.{self.form}"
        needed = self.voice.phrase(key, test=test, target=roll.target)
        return self.voice.phrase("brief.roll.again", roll=needed) if roll.reroll else needed

    def _take_steps(self) -> list[Event]:
        """Take the walk that comes next, as far as any roll that fails for good."""
        steps = []
        while self.left and _is_step(*self.left[:2]) and self._is_ours(self.left[0]):
            steps.append(self.left.pop(0))
        return steps

    def _walk(self, steps: list[Event]) -> Iterator[Sentence]:
        """Where the figure got to, and the rolls that it passed on the way."""
        runs = [step for step in steps if isinstance(step, ev.Moved)]
        passed = [s for s in steps if isinstance(s, ev.Rolled) and s.face >= s.target]
        needs = [self._needed(roll, named=True) for roll in passed]
        squares: list[str] = []
        for step in steps:
            if isinstance(step, ev.Moved):
                squares += step.path
            elif isinstance(step, ev.Rolled) and step in passed and step.square:
                squares.append(step.square)
        routine = not any(map(self.voice.reworded, _WALKING)) and not any(r.ball for r in runs)
        following = self.left[0] if self.left else None
        if routine and not self.rolls and isinstance(following, ev.Blocked):
            return  # the block says where the figure got to
        idle = routine and isinstance(following, ev.TurnEnded | None)
        if runs:
            walk = ev.Moved(runs[-1].who, tuple(squares), runs[-1].rider, runs[-1].ball)
            told = self._tell(walk)
            if told and needs and self.rolls:
                told = self._finish(_unfinished(told), *needs)
            yield Sentence(told, walk, idle and not walk.rider)
        elif passed:
            yield Sentence(self._finish(attempt_told(passed[-1], self.voice), *needs), passed[-1])
        elif isinstance(steps[0], ev.StoodUp):
            yield Sentence(self._tell(steps[0]), steps[0], idle)

    def _take(self, kind: type[EventT], who: Who) -> EventT | None:
        """Take a figure's next event of some kind, to tell it as part of another."""
        for n, event in enumerate(self.left):
            if isinstance(event, ev.ThrownOff | ev.TurnEnded | ev.Touchdown):
                break
            if isinstance(event, kind) and getattr(event, "who", None) == who:
                if self._is_ours(event):
                    del self.left[n]
                    return event
                break
        return None

    def _block(self, block: ev.Blocked) -> Line:
        voice, who, foe = self.voice, block.who, block.victim
        attack, defence = block.strengths
        rolls = [voice.phrase("brief.roll.strength", attack=attack, defence=defence)]
        if block.reroll:
            rolls = [voice.phrase("brief.roll.again", roll=rolls[0])]
        if isinstance(self.left[0], ev.DiePicked) and self._is_ours(self.left[0]):
            del self.left[0]
        both = any(isinstance(each, ev.Fell) and each.who == who for each in self.left)
        push, fall = self._take(ev.Pushed, foe), None if both else self._take(ev.Fell, foe)
        if fall:
            told = say(voice, "brief.floored", who=who, foe=foe, at=fall.square)
        elif push:
            key = "brief.pushed" if push.square else "brief.crowd"
            told = say(voice, key, who=who, foe=foe, at=push.square)
        else:
            stand_off = not both and self._take(ev.SkillUsed, who) and self._take(ev.SkillUsed, foe)
            key = "brief.stand_off" if stand_off else "block.thrown"
            return self._finish(say(voice, key, who=who, foe=foe), *rolls)
        self._take(ev.SkillUsed, who if fall else foe)
        if self._take(ev.FollowedUp, who):
            told = voice.phrase("brief.followed", told=told)
        if fall and fall.ball:
            told = voice.phrase("brief.ball_lost", told=told)
        return self._finish(told, *rolls)


def _is_step(event: Event, following: Event | None = None) -> bool:
    if isinstance(event, ev.Rolled) and event.test in _ON_THE_WAY:
        rerolled = isinstance(following, ev.Rolled) and bool(following.reroll)
        return event.face >= event.target or rerolled
    return isinstance(event, ev.Moved | ev.StoodUp)


def _unfinished(sentence: Line) -> Line:
    """A sentence without its full stop."""
    *rest, last = sentence
    return [*rest, Span(last.text.removesuffix("."), last.style)]
