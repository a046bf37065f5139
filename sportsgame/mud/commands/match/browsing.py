"""The switches of `+match` for following matches: the list, watching, logs and reports."""

from sportsgame.engine import Illegal, choose_word, whole_number
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.lines import Line, Words, bold, link, plain, spans, table
from sportsgame.files import documents, reports, story
from sportsgame.files.match_file import MatchLog
from sportsgame.store import listings, matches
from sportsgame.store.models import MatchRow

from ... import live
from ...delivery import gmcp, standing
from ...delivery.markup import Screen
from ...people import finding, rates, rights
from ..base import SportsCommand

MOST_LISTED = 20
RESULTS_LISTED = 5
PAGE = 200
PAGE_LETTERS = 24_000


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
        closing = (s for s in live.closing.values() if self.caller.id in s.gathering.watchers)
        hosted = live.watching(self.caller) or next(closing, None)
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
            player, name = finding.find_as_seen(self.text)
            found = live.playing(player)
            unmasking = found and name == player.key and player.id in found.gathering.disguised
            if found not in visible or (unmasking and not rights.may(self.caller, rights.REFEREE)):
                raise Illegal(f"{name} is not playing.", "+match/list shows what is on.")
            assert found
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

    def _log(self) -> tuple[MatchRow, MatchLog]:
        row = self.stored_match()
        rates.LOGS.spend(self.caller)
        return row, matches.log_of(row)

    def do_log(self) -> None:
        chosen = [
            choose_word(each, ("story", *documents.FORMATS), "format") for each in self.switches[1:]
        ]
        form = next((each for each in chosen if each != "story"), "text")
        log = self._log()[1]

        def lines(screen: Screen) -> list[Line]:
            pages = _pages(_written(log, form, "story" in chosen, screen.spoken))
            usual = 1 if log.finished else len(pages)
            page = whole_number(self.text, "The page", 1, len(pages)) if self.text else usual
            if not pages[1:]:
                return pages[0]
            turn = link(f"{'/'.join(['+match/log', *chosen])} {log.id} {page % len(pages) + 1}")
            return [
                *pages[page - 1],
                spans(f"That was page {page} of {len(pages)}. For another: ", turn),
            ]

        self.show(lines)

    def do_report(self) -> None:
        row, log = self._log()
        self.show(lambda screen: documents.as_lines(reports.report(log), screen.spoken))
        people = [Person(each.person, each.name) for each in row.appearances.all()]
        self.show(standing.behind_the_names(matches.gathering_of(row), people, self.caller))
        whole, scene = (link(f"+match/{how} {log.id}") for how in ("log", "log/story"))
        self.tell("For the whole match, type ", whole, "; for the scene alone, ", scene, ".")


def _written(log: MatchLog, form: str, scene_alone: bool, spoken: bool) -> list[Line]:
    if form != "text":
        document = story.story(log) if scene_alone else reports.full_log(log)
        return list(map(spans, documents.render(document, form).splitlines()))
    if scene_alone:
        return documents.as_lines(story.story(log, spoken), spoken)
    return reports.retelling(log, spoken)


def _pages(lines: list[Line]) -> list[list[Line]]:
    """A page is full at a number of lines, or sooner if they are long poses."""
    pages, size = [list[Line]()], 0
    for line in lines:
        if len(pages[-1]) == PAGE or size > PAGE_LETTERS:
            pages.append([])
            size = 0
        pages[-1].append(line)
        size += len(plain(line))
    return pages
