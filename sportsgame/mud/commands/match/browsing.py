"""The switches of `+match` for following matches: the list, watching, logs and reports."""

from math import ceil

from sportsgame.engine import Illegal, choose_word, whole_number
from sportsgame.engine.text.lines import Line, Words, bold, link, spans, table
from sportsgame.files import documents, reports
from sportsgame.store import listings, matches
from sportsgame.store.models import Appearance, MatchRow

from ... import live
from ...delivery import gmcp, standing
from ...delivery.markup import Screen
from ...people import finding, rates
from ..base import SportsCommand

MOST_LISTED = 20
RESULTS_LISTED = 5
PAGE = 200


class Browsing(SportsCommand):
    """A part of `+match`."""

    def do_list(self) -> None:
        on = [hosted for hosted in live.matches.values() if hosted.visible_to(self.caller)]
        on.sort(key=lambda hosted: (hosted.practice, not hosted.lobby, hosted.id))
        shown = listings.summaries([hosted.id for hosted in on[:MOST_LISTED]])
        rows: list[list[Words]] = [["Match", "Sport", "Teams", "Command"]]
        for row in (*shown, *listings.results(RESULTS_LISTED)):
            verb = {MatchRow.FORMING: "join", MatchRow.LIVE: "watch"}.get(row.phase, "report")
            title = listings.sport_title(row.sport) + (" practice" if row.practice else "")
            rows.append([row.id, title, listings.teams(row), link(f"+match/{verb} {row.id}")])
        if len(rows) > 1:
            self.show(lambda screen: table(rows, screen.spoken))
        if len(on) > MOST_LISTED:
            self.tell(f"{len(on) - MOST_LISTED} more are on.")
        if not on:
            self.tell("Nothing is on. To open a match, type ", bold("+match/new <sport>"), ".")

    def stop_watching(self) -> None:
        """Stop following a match from afar."""
        hosted = live.watching(self.caller)
        if hosted is None:
            raise Illegal("You are not watching a match.")
        with hosted.changing_gathering() as gathering:
            gathering.watchers.remove(self.caller.id)
        self.tell(f"You stop watching match {hosted.id}.")
        gmcp.push(self.caller)

    def do_watch(self) -> None:
        if self.text.lower() in ("off", "stop"):
            self.stop_watching()
            return
        visible = [hosted for hosted in live.matches.values() if hosted.visible_to(self.caller)]
        if not self.text and len(visible) == 1:
            hosted = visible[0]
        elif self.text and self.text[0] != "#" and not self.text[0].isdigit():
            player = finding.find_character(self.text)
            found = live.playing(player)
            if found is None or found not in visible:
                raise Illegal(f"{player.key} is not playing.", "+match/list shows what is on.")
            hosted = found
        else:
            hosted = self.which_match()
        if live.watching(self.caller) not in (None, hosted):
            self.stop_watching()
        with hosted.changing_gathering() as gathering:
            gathering.watchers = list({*gathering.watchers, self.caller.id})
        self.tell("You are watching. To stop, type ", link("+match/watch off"), ".")
        self.show(lambda screen: standing.picture(hosted, self.caller, screen, drawn=False))
        gmcp.push(self.caller)

    def _stored(self) -> MatchRow:
        """The match that was numbered, else the caller's own, else the last that they played."""
        row = self.numbered()
        if row is None and (hosted := live.concerning(self.caller)):
            row = matches.find(str(hosted.id))
        if row is None:
            last = Appearance.objects.filter(person=self.caller.id).order_by("-id").first()
            if last is None:
                raise Illegal("Which match?", "Give its number, from +match/list.")
            row = last.match
        if row.phase == MatchRow.FORMING:
            raise Illegal(f"Match {row.id} has not kicked off yet.")
        rates.LOGS.spend(self.caller)
        return row

    def do_log(self) -> None:
        form = choose_word("".join(self.switches[1:]) or "text", documents.FORMATS, "format")
        log = matches.log_of(self._stored())

        def lines(screen: Screen) -> list[Line]:
            story = reports.story(log, screen.spoken)
            if form != "text":
                story = list(map(spans, documents.render(reports.full_log(log), form).splitlines()))
            pages = ceil(len(story) / PAGE)
            usual = 1 if log.finished else pages
            page = whole_number(self.text, "The page", 1, pages) if self.text else usual
            shown = story[(page - 1) * PAGE : page * PAGE]
            if pages > 1:
                command = "/".join(["+match/log", *self.switches[1:]])
                turn = link(f"{command} {log.id} {page % pages + 1}")
                shown.append(spans(f"That was page {page} of {pages}. For another: ", turn))
            return shown

        self.show(lines)

    def do_report(self) -> None:
        log = matches.log_of(self._stored())
        self.show(lambda screen: documents.as_lines(reports.report(log), screen.spoken))
        self.tell("For the whole match, type ", link(f"+match/log {log.id}"), ".")
