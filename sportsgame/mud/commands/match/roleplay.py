"""The switches of `+match` for its scene: talk, mending a pose, and who gets to read it."""

import re

from sportsgame.engine import Event, Illegal, Line, Malformed, dim, plain, quoted, spans, tidy
from sportsgame.engine.display.poses import pose_lines
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.log import Entry, reworded
from sportsgame.engine.text.prose import neatened, spliced
from sportsgame.engine.text.reading import MAX_NOTE
from sportsgame.steps import Steps
from sportsgame.store import matches, skimming
from sportsgame.store.models import MatchRow

from ... import live, poses
from ...delivery import broadcast, output
from ...live import HostedMatch
from ...matches import closing
from ...people import names, rates, rights
from .. import pitch
from ..base import SportsCommand, in_steps


class RolePlay(SportsCommand):
    """A part of `+match`."""

    # Talk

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
            raise Illegal("You are playing.", "Try say, or +match/huddle for your team alone.")
        if self.caller.id in hosted.gathering.barred:
            raise Illegal("You were kicked from this match.")
        if not (words := tidy(self.text, "A cheer", MAX_NOTE)):
            raise Malformed("Cheer what?", "Type +match/cheer <text>.")
        rates.CHEERS.spend(self.caller)
        cheer = spans(dim("[Stands] "), f"{names.shown(self.caller)}: {words}")
        broadcast.notify(hosted, cheer)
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
        poses.check_length(prose)
        rates.spend_pose(self.caller, plain(prose))
        new = Pose.of(old.person, prose, old.speech)
        matches.rewrite(row.id, reworded(entry, new))
        news = [dim(f"{old.person.name} {'mends a pose:' if prose else 'withdraws a pose.'}")]
        hosted = live.matches.get(row.id)
        for listener in {self.caller, *(broadcast.audience(hosted) if hosted else ())}:
            output.send(listener, lambda s: [news, *pose_lines(Posed.of(new), s.spoken)])

    @in_steps
    def do_mend(self) -> Steps[None]:
        row = self.stored_match(bare=False)
        wrong, equals, right = (part.strip() for part in self.text.partition("="))
        if not (equals and (wrong or right)):
            raise Malformed(
                "Mend what?", "Type +match/mend <old words> = <new words>, or = <a whole new pose>."
            )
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

    def _check_player(self, row: MatchRow, deed: str) -> None:
        played = row.appearances.filter(person=self.caller.id).exists()
        if not (played or rights.may(self.caller, rights.REFEREE)):
            raise Illegal(f"Only its players and staff may {deed}.")

    def do_share(self) -> None:
        row = self.stored_match()
        if self.text.lower() not in ("", "on", "off"):
            raise Malformed(
                f"{quoted(self.text)} cannot follow +match/share.", "Type off, or nothing."
            )
        self._check_player(row, "share a match's scene")
        if row.private:
            raise Illegal(f"Match {row.id} is private.", "Only those invited can open its page.")
        shared = self.text.lower() != "off"
        if hosted := live.holding(row.id):
            with hosted.changing_gathering() as gathering:
                gathering.shared = shared
        else:
            gathering = matches.gathering_of(row)
            gathering.shared = shared
            matches.save_gathering(row.id, gathering)
        self.tell(
            f"The poses and speech of match {row.id} are {'on' if shared else 'off'} the web."
        )
        did = "puts the scene on the web" if shared else "takes the scene off the web"
        for listener in broadcast.audience(hosted) if hosted else ():
            if listener != self.caller:
                output.tell(listener, f"Match {row.id}: a player {did}.")

    def do_close(self) -> None:
        hosted = live.closing_on(self.caller.location)
        if not (hosted and hosted.visible_to(self.caller)):
            raise Illegal("No log is open for closing poses here.")
        self._check_player(matches.find(str(hosted.id)), "close a match's log")
        closing.end(hosted)
