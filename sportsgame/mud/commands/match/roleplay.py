"""The switches of `+match` for its scene: talk, mending a pose, and who gets to read it."""

import re
from typing import Any

from sportsgame.engine import Event, Illegal, Line, Malformed, dim, quoted, spans, tidy
from sportsgame.engine.display.poses import pose_lines
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, reworded
from sportsgame.engine.text.prose import neatened, spliced
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.engine.text.renaming import Verbatim
from sportsgame.steps import Steps
from sportsgame.store import matches, skimming
from sportsgame.store.models import Appearance, MatchRow

from ... import live, poses
from ...delivery import broadcast, output
from ...live import HostedMatch
from ...matches import closing, sharing
from ...people import names, rates, rights
from .. import pitch
from ..base import SportsCommand, in_steps


class RolePlay(SportsCommand):
    """A part of `+match`."""

    # Talk

    def _address(self, speech: bool) -> None:
        numbered, hosted = self.text.startswith("#"), self.which_scene()
        # As it was typed, since its line breaks are its paragraphs.
        text = "".join(self.as_typed.split(maxsplit=1 + numbered)[1 + numbered :])
        poses.address(hosted, self.caller, text, speech)

    def do_pose(self) -> None:
        self._address(speech=False)

    def do_say(self) -> None:
        self._address(speech=True)

    def do_ooc(self) -> None:
        hosted = self.which_scene()
        pitch.ooc_at(hosted, self.caller, self.text)

    def do_huddle(self) -> None:
        pitch.huddle(self.caller, self.text)

    def _cheered(self) -> HostedMatch:
        """The match that was numbered, or that the caller follows, or else the only one on."""
        if self.text.startswith("#") or live.concerning(self.caller):
            return self.which_match(bare=False)
        on = [each for each in live.matches.values() if each.match and not each.practice]
        on = [each for each in on if each.visible_to(self.caller)]
        if len(on) != 1:
            raise Malformed("Cheer for which match?", "+match/watch one, from +match/list.")
        return on[0]

    def do_cheer(self) -> None:
        hosted = self._cheered()
        if hosted.has_seat(self.caller.id):
            raise Illegal(
                "You are playing.", "Try +match/say, or +match/huddle for your team alone."
            )
        if self.caller.id in hosted.gathering.barred:
            raise Illegal("You were kicked from this match.")
        rights.require_play(self.caller)
        hosted.require_earshot(self.caller)
        if not (words := tidy(self.text, "A cheer", MAX_NOTE)):
            raise Malformed("Cheer what?", "Type +match/cheer <text>.")
        rates.CHEERS.spend(self.caller)
        hosted.note(self.caller, name := hosted.name_of(self.caller))
        cheer = spans(dim("[Stands] "), name, Verbatim(f": {words}"))
        broadcast.notify(hosted, cheer, about=[self.caller.id])
        if self.caller not in broadcast.audience(hosted):
            self.tell(cheer)

    # One's own poses

    def _own_pose(self, row: MatchRow, words: str) -> Steps[tuple[Entry[Event], Pose]]:
        """The caller's latest pose or speech that has some words in it."""
        entry = yield from skimming.latest_pose(row, self.caller.id, words)
        if entry and isinstance(entry.input, Pose):
            return entry, entry.input
        with_them = f" with {quoted(words)} in it" if words else ""
        raise Illegal(
            f"Match {row.id} has no pose of yours{with_them}.", f"See +match/log/story {row.id}."
        )

    def _rewrite(self, row: MatchRow, entry: Entry[Event], old: Pose, prose: Line) -> None:
        prose = poses.under_name(old.person.name, self.caller, prose)
        poses.charge(self.caller, prose)
        new = Pose.of(old.person, prose, old.speech)
        matches.rewrite(row.id, reworded(entry, new))
        news = [dim(f"{old.person.name} {'mends a pose:' if prose else 'withdraws a pose.'}")]
        hosted = live.matches.get(row.id)
        readers = (
            [each for each in broadcast.audience(hosted) if _has_had(hosted, each, entry.n)]
            if hosted
            else []
        )
        output.send_to_all(
            {self.caller, *readers},
            lambda screen: [news, *pose_lines(Posed.of(new), screen.spoken)],
            hosted.cast if hosted else None,
        )

    @in_steps
    def do_mend(self) -> Steps[None]:
        row = self.stored_match(bare=False)
        rights.require_play(self.caller)
        wrong, equals, right = (part.strip() for part in self.text.partition("="))
        if not (equals and (wrong or right)):
            raise Malformed(
                "Mend what?", "Type +match/mend <old words> = <new words>, or = <a whole new pose>."
            )
        if wrong and names.is_incognito(self.caller):  # who reads their key where the log has none
            opening = re.compile(rf"^{re.escape(names.own(self.caller))} ")
            wrong, right = opening.sub("", wrong), opening.sub("", right)
        entry, pose = yield from self._own_pose(row, wrong)
        hosted = live.holding(row.id)
        prose = poses.prose_of(right, hosted and hosted.pitch)
        if wrong:
            whole_words = re.search(rf"(?<!\w){re.escape(wrong)}(?!\w)", pose.text)
            start = whole_words.start() if whole_words else pose.text.index(wrong)
            prose = neatened(spliced(Posed.of(pose).prose, start, start + len(wrong), prose))
        self._rewrite(row, entry, pose, prose)

    @in_steps
    def do_withdraw(self) -> Steps[None]:
        row = self.stored_match(bare=False)
        entry, pose = yield from self._own_pose(row, self.text)
        self._rewrite(row, entry, pose, [])
        self.show([[dim("It read:")], *pose_lines(Posed.of(pose))])

    # Who reads it

    @in_steps
    def do_share(self) -> Steps[None]:
        row = self.stored_match(forming=True)
        if self.text.lower() not in ("", "on", "off"):
            raise Malformed(
                f"{quoted(self.text)} cannot follow +match/share.", "Type off, or nothing."
            )
        if row.private:
            raise Illegal(f"Match {row.id} is private.", "Only those invited can open its page.")
        agreeing = self.text.lower() != "off"
        if matches.has_reader(row, [self.caller.id]):
            yield from sharing.choose(row, self.caller, agreeing)
        elif not agreeing and rights.may(self.caller, rights.REFEREE):
            sharing.take_down(row, self.caller)
        else:
            raise Illegal(f"You were not in match {row.id}.", "Each writer shares their own words.")

    def do_close(self) -> None:
        hosted = live.just_finished(self.caller)
        if hosted is None:
            raise Illegal("No log is open for closing poses here.")
        played = Appearance.objects.filter(match=hosted.id, person=self.caller.id).exists()
        if not (played or rights.may(self.caller, rights.REFEREE)):
            raise Illegal("Only its players and staff may close a match's log.")
        closing.end(hosted)


def _has_had(hosted: HostedMatch, listener: Any, entry: int) -> bool:
    """Someone may read a pose, or heard it. A watcher has words only as they are said."""
    return hosted.watching_since.get(listener.id, entry) < entry or hosted.may_read(listener)
