"""The switches of `+match` for following matches: the list, and watching."""

from typing import Any

from sportsgame.engine import Illegal
from sportsgame.engine.match.lobby import unnumbered
from sportsgame.engine.text.lines import Words, bold, link, spans, table
from sportsgame.store import listings
from sportsgame.store.models import MatchRow

from ... import live
from ...delivery import gmcp, output, standing
from ...live import HostedMatch
from ...matches import notices, seating
from ...people import finding, names, rates, rights
from ..base import SportsCommand

MOST_LISTED = 20
RESULTS_LISTED = 5


class Browsing(SportsCommand):
    """A part of `+match`."""

    def do_list(self) -> None:
        on = [hosted for hosted in live.matches.values() if hosted.visible_to(self.caller)]
        on = [hosted for hosted in on if not hosted.practice or hosted.has_seat(self.caller.id)]
        on.sort(key=lambda hosted: (hosted.practice, not hosted.lobby, hosted.id))
        shown = listings.summaries([hosted.id for hosted in on[:MOST_LISTED]])
        rows: list[list[Words]] = [["Match", "Sport", "Teams", "Command"]]
        for row in (*shown, *listings.results(RESULTS_LISTED, practice=False)):
            verb = {MatchRow.FORMING: "join", MatchRow.LIVE: "watch"}.get(row.phase, "report")
            title = listings.sport_title(row.sport) + (" practice" if row.practice else "")
            rows.append([row.id, title, listings.teams(row), link(f"+match/{verb} {row.id}")])
        if len(rows) > 1:
            self.show(lambda screen: table(rows, screen.spoken))
        if len(on) > MOST_LISTED:
            self.tell(f"{len(on) - MOST_LISTED} more are on.")
        if not on:
            self.tell("Nothing is on. To open a match, type ", bold("+match/new <sport>"), ".")

    def watched(self) -> HostedMatch | None:
        """The match that the caller follows from afar, if only for its closing poses."""
        closing = (s for s in live.closing.values() if self.caller.id in s.gathering.watchers)
        return live.watching(self.caller) or next(closing, None)

    def stop_watching(self) -> None:
        """Stop following a match from afar."""
        if (hosted := self.watched()) is None:
            raise Illegal("You are not watching a match.")
        seating.stop_watching(hosted, self.caller)
        self.tell(f"You stop watching match {hosted.id}.")
        gmcp.push(self.caller)

    def _look_away(self) -> None:
        """Someone on a pitch hears its match for as long as they stay, so they leave it."""
        here = live.on_pitch(self.caller.location)
        if here is None or here.has_seat(self.caller.id) or here.is_refereed_by(self.caller):
            self.stop_watching()
            return
        if live.watching(self.caller):
            self.stop_watching()
        seating.leave_pitch(self.caller)

    def do_watch(self) -> None:
        if self.text.lower() in ("off", "stop"):
            self._look_away()
            return
        visible = [hosted for hosted in live.matches.values() if hosted.visible_to(self.caller)]
        if not self.text and len(visible) == 1:
            hosted = visible[0]
        elif self.text and self.text[0] != "#" and not self.text[0].isdigit():
            player, name = finding.find_as_seen(self.text, self.caller)
            found = live.playing(player)
            unmasking = found and not _plays_as(found, player, name)
            if found not in visible or (unmasking and not rights.may(self.caller, rights.REFEREE)):
                raise Illegal(f"{name} is not playing.", "+match/list shows what is on.")
            assert found
            hosted = found
        else:
            hosted = self.which_match()
        rates.ARRANGEMENTS.spend(self.caller)
        while self.watched() not in (None, hosted):
            self.stop_watching()
        seating.watch(hosted, self.caller)
        notices.give_to_scene(hosted)
        stopping = spans("You are watching. To stop, type ", link("+match/watch off"), ".")
        output.unless_pictured(self.caller, [stopping])
        output.send(
            self.caller, lambda s: standing.picture(hosted, self.caller, s), standing.cast(hosted)
        )
        gmcp.push(self.caller)


def _plays_as(hosted: HostedMatch, player: Any, name: str) -> bool:
    """Finding someone's match by a name would tie that name to no other."""
    openly = name == names.own(player) and player.id not in hosted.gathering.incognito
    return openly or name == unnumbered(hosted.name_of(player))
