"""The switches of `+match` for following matches: the list, watching, logs and reports."""

from collections.abc import Callable

from sportsgame.engine import Illegal, choose_word, whole_number
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.lines import Line, Words, bold, link, spans, table
from sportsgame.files import documents, reports, story
from sportsgame.files.blocks import Document, Heading
from sportsgame.files.match_file import Excerpt
from sportsgame.steps import Steps
from sportsgame.store import listings, matches, packing, skimming
from sportsgame.store.models import MatchRow

from ... import live
from ...delivery import gmcp, output, standing
from ...matches import seating
from ...people import finding, names, rates, rights
from ..base import SportsCommand, in_steps

MOST_LISTED = 20
RESULTS_LISTED = 5
#: Entries on a page of a log.
PAGE = packing.BLOCK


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
            player, name = finding.find_as_seen(self.text)
            found = live.playing(player)
            masked = found and player.id in found.gathering.disguised
            unmasking = masked and name == names.own(player)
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
        stopping = spans("You are watching. To stop, type ", link("+match/watch off"), ".")
        output.unless_pictured(self.caller, [stopping])
        self.show(lambda screen: standing.picture(hosted, self.caller, screen, drawn=False))
        gmcp.push(self.caller)

    def _logged(self) -> MatchRow:
        row = self.stored_match()
        rates.LOGS.spend(self.caller)
        return row

    @in_steps
    def do_log(self) -> Steps[None]:
        chosen = [
            choose_word(each, ("story", *documents.FORMATS), "format") for each in self.switches[1:]
        ]
        form = next((each for each in chosen if each != "story"), "text")
        row = self._logged()
        pages = packing.last_number(row.id) // PAGE + 1
        usual = 1 if row.phase == MatchRow.OVER else pages
        page = whole_number(self.text, "The page", 1, pages) if self.text else usual
        written = yield from _page(row, page, form, scene_alone="story" in chosen)
        turn = link(f"{'/'.join(['+match/log', *chosen])} {row.id} {page % pages + 1}")
        foot = [spans(f"That was page {page} of {pages}. For another: ", turn)] if pages > 1 else []
        yield from output.send_long(self.caller, lambda screen: written(screen.spoken) + foot)

    @in_steps
    def do_report(self) -> Steps[None]:
        row = self._logged()
        report = yield from skimming.report(row)
        yield from output.send_long(self.caller, lambda s: documents.as_lines(report, s.spoken))
        people = [Person(each.person, each.name) for each in row.appearances.all()]
        self.show(standing.behind_the_names(matches.gathering_of(row), people, self.caller))
        whole, scene = (link(f"+match/{how} {row.id}") for how in ("log", "log/story"))
        self.tell("For the whole match, type ", whole, "; for the scene alone, ", scene, ".")


def _page(
    row: MatchRow, page: int, form: str, scene_alone: bool
) -> Steps[Callable[[bool], list[Line]]]:
    """A page of a log, as a function of whether it is spoken. The first has the title or report."""
    first = (page - 1) * PAGE
    bodies = packing.read(row.id, first, first + 2 * PAGE - 1)  # the next page may hold an undo
    entries = matches.decode(row.sport, bodies[:PAGE])
    if scene_alone:  # which leaves such play out, and so looks to the end
        undone = yield from skimming.undone(row, first)
    else:
        undone = skimming.undone_among(row, bodies)
    log = Excerpt(matches.setup_of(row), entries, row.phase == MatchRow.OVER, undone)
    head: Document = []
    if page == 1 and scene_alone:
        head = [Heading(reports.title(log))]
    elif page == 1 and form != "text":
        head = [*(yield from skimming.report(row)), reports.LOG_HEADING]
    yield None

    def written(spoken: bool) -> list[Line]:
        if form != "text":
            body = story.scene(log) if scene_alone else reports.happenings(log)
            return list(map(spans, documents.render(head + body, form).splitlines()))
        if scene_alone:
            return documents.as_lines(head + story.scene(log, spoken), spoken)
        return reports.retelling(log, spoken)

    return written
