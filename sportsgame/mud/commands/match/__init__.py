"""`+match`: its help, and the switches for a match in play. Its other jobs are mixed in."""

from typing import Any

from sportsgame.engine import Illegal, Malformed, choose_word, link
from sportsgame.engine.model.inputs import Request

from ... import clock, live
from ...delivery import broadcast, gmcp, output, standing
from ...live import HostedMatch
from ...matches import fixtures, seating, travel
from ...people import rates
from ...poses import MAX_POSE
from ..base import MAX_COMMAND
from .browsing import Browsing
from .forming import Forming
from .reading import Reading
from .roleplay import RolePlay

#: How long `/leave` waits to be typed again.
CONFIRM_WITHIN = 60


class CmdMatch(Forming, Browsing, Reading, RolePlay):
    """
    Start, join and follow matches.

    Usage:
      +match [<number>]                   the score, the clock and your moves
      +match/practice <sport> [options]   play at once against bots
      +match/new <sport> [options]        open a match; see +sport/options
      +match/list                         what is on, and the latest results

    Before kick-off:
      +match/join [<number>] [<team>]     take a seat
      +match/bot [<team>] [easy]          seat a bot: smart, easy or random
      +match/ready [<word>]               your word goes into the dice
      +match/start                        kick off; bots fill empty seats
    For its maker or referee:
      +match/invite <player>, +match/kick <player>, +match/cancel
      +match/team <team> = <name>[, <colour>]

    In play:
      +match/auto [off]                   a bot plays until your next move
      +match/defer                        let your team's bots take this one
      +match/pause, +match/resume         each team must ask; or resume with notice
      +match/concede                      half of your team must ask
      +match/concede off, /pause off      take that back; it lapses in 2 minutes
      +match/leave [now]                  give up your seat

    Following:
      +match/watch [<number> or off]      hear a match from anywhere
      +match/log [<number>] [<page>]      or /log/markdown, /mediawiki, /wikidot
      +match/report [<number>]            the result, and who did what
      +match/again                        play your last match again

    Options are typed like length=10m pace=posed. Walking away or losing your
    connection keeps your seat. For role-play, see help +match/scene.

    # SUBTOPICS

    ## scene

    Poses and speech on a pitch join the log. With no pitch, use the first two of
    these. ooc <text> and whispers are never logged.

      +match/pose <text>                  pose to the match
      +match/say <text>                   speak to the match
      +match/ooc <text>                   talk out of character
      +match/huddle <text>                talk to your team alone
      +match/cheer <text>                 call out from the stands
      +match/skip                         let your turn to pose go by
      +match/mend <old> = <new>           change some words in a pose of yours
      +match/withdraw [<words>]           take out your last pose, or one with these
      +match/close                        end the closing poses after full time
      +match/log/story [<number>]         the scene alone; add /markdown and so on
      +match/share [<number>] [off]       make your own words public, or stop

    The words are for those at the match, and staff, until their writers share them.
    For a pose order, try +match/new <sport> pace=posed commentary=bare.
    """

    key = "+match"
    longest = MAX_POSE

    def dispatch(self) -> None:
        """Only a pose, or talk, may be longer than other commands."""
        if len(self.as_typed) > MAX_COMMAND and not self._is_talk():
            raise Malformed(f"A command can be {MAX_COMMAND:,} characters at most.")
        super().dispatch()

    def _is_talk(self) -> bool:
        switch = self.switches and choose_word(self.switches[0], self.own_switches(), "switch")
        return switch in ("mend", "pose", "say", "ooc", "huddle")

    def run(self) -> None:
        if not self.text and not live.concerning(self.caller):
            self.tell("You are at no match. ", link("+sport"), " shows how to start one.")
            self.do_list()
            return
        hosted = self.which_match()
        if self.text:
            raise Illegal("+match takes a match's number, or a switch.", "See help +match.")
        output.send(
            self.caller, lambda s: standing.picture(hosted, self.caller, s), standing.cast(hosted)
        )

    def _own(self) -> HostedMatch:
        hosted = live.playing(self.caller)
        if hosted is None:
            raise Illegal("You are not playing in a match.", "+match/list shows what is on.")
        return hosted

    def _ask(self, what: Any, off: bool = False) -> None:
        hosted = self._own()
        rates.ASIDES.spend(self.caller)
        walkover = fixtures.walkover(hosted) if what == "concede" else None
        hosted.submit(Request(self.caller.id, what, off, walkover))

    def _says_off(self) -> bool:
        return not {"off", "no", "cancel", "withdraw"}.isdisjoint(self.text.lower().split())

    def _vote(self, what: str) -> None:
        self._ask(what, off=self._says_off())

    def do_auto(self) -> None:
        if not self._says_off():
            fixtures.allow(self._own(), "auto")
        self._ask("auto", off=self._says_off())

    def do_defer(self) -> None:
        self._ask("defer")

    def do_skip(self) -> None:
        self._ask("skip")

    def do_pause(self) -> None:
        self._vote("pause")

    def do_resume(self) -> None:
        self._vote("resume")

    def do_concede(self) -> None:
        self._vote("concede")

    def do_leave(self) -> None:
        caller = self.caller
        if not live.playing(caller) and travel.is_visiting(caller) and not live.watching(caller):
            travel.send_back(caller)
            return
        if not live.playing(caller) and self.watched():
            self.stop_watching()
            return
        hosted = self._own()
        if hosted.practice:
            seating.end_practice(caller)
            return
        name, there = hosted.name_of(caller), hosted.is_on_pitch(caller)
        if hosted.lobby:
            seating.leave_lobby(hosted, caller)
            broadcast.notify(hosted, f"{name} leaves the match.")
        elif self.text.lower() == "now" or self._confirmed(hosted):
            self._ask("leave")
        else:
            return
        if there and travel.is_visiting(caller):
            travel.send_back(caller)
        elif not there:
            seating.stop_watching(hosted, caller)
            self.tell(f"You have left match {hosted.id}.")
        gmcp.push(caller)

    def _confirmed(self, hosted: HostedMatch) -> bool:
        asked_of, when = self.caller.ndb.sports_leaving or (None, 0)
        if asked_of == hosted.id and clock.current.monotonic() - when < CONFIRM_WITHIN:
            return True
        self.caller.ndb.sports_leaving = (hosted.id, clock.current.monotonic())
        self.tell(
            "A bot would take your seat for good, and the result would stay yours. Type ",
            link("+match/leave"),
            " again to go.",
        )
        return False
