"""The switches of `+match` for reading one: its log and its report, here or for a wiki."""

from collections.abc import Callable

from sportsgame.engine import choose_word, whole_number
from sportsgame.engine.model.seats import Person
from sportsgame.engine.text.lines import Line, link, spans
from sportsgame.files import documents, reports, story
from sportsgame.files.blocks import Document, Heading
from sportsgame.files.match_file import Excerpt
from sportsgame.steps import Steps
from sportsgame.store import matches, packing, skimming
from sportsgame.store.models import MatchRow

from ...delivery import output, standing
from ...people import rates
from ...people.cast import Cast
from ..base import SportsCommand, in_steps, may_read

#: Entries on a page of a log.
PAGE = packing.BLOCK


class Reading(SportsCommand):
    """A part of `+match`. Text for a wiki has no name or note that is meant for one reader."""

    def _chosen(self, *more: str) -> tuple[MatchRow, str, list[str]]:
        """The match, the format, and all the switches after the first, written in full."""
        allowed = (*more, *documents.FORMATS)
        chosen = [choose_word(each, allowed, "format") for each in self.switches[1:]]
        row = self.stored_match()
        rates.LOGS.spend(self.caller)
        return row, next((each for each in chosen if each not in more), "text"), chosen

    @in_steps
    def do_log(self) -> Steps[None]:
        row, form, chosen = self._chosen("story")
        pages = packing.last_number(row.id) // PAGE + 1
        usual = 1 if row.phase == MatchRow.OVER else pages
        page = whole_number(self.text, "The page", 1, pages) if self.text else usual
        written = yield from _page(row, page, form, "story" in chosen, may_read(self.caller, row))
        turn = link(f"{'/'.join(['+match/log', *chosen])} {row.id} {page % pages + 1}")
        foot = [spans(f"That was page {page} of {pages}. For another: ", turn)] if pages > 1 else []
        cast = _cast(row) if form == "text" else None
        yield from output.send_long(self.caller, lambda s: written(s.spoken) + foot, cast)

    @in_steps
    def do_report(self) -> Steps[None]:
        row, form, _ = self._chosen()
        report = yield from skimming.report(row)
        if form != "text":
            yield from output.send_long(self.caller, lambda _: _for_pasting(report, form))
            return
        cast = _cast(row)
        yield from output.send_long(
            self.caller, lambda s: documents.as_lines(report, s.spoken), cast
        )
        people = [Person(each.person, each.name) for each in row.appearances.all()]
        staff_only = standing.behind_the_names(matches.gathering_of(row), people, self.caller)
        output.send(self.caller, staff_only)
        whole, scene = (link(f"+match/{how} {row.id}") for how in ("log", "log/story"))
        self.tell("For the whole match, type ", whole, "; for the scene alone, ", scene, ".")


def _cast(row: MatchRow) -> Cast:
    seats = matches.setup_of(row).seats
    return Cast.of_match(matches.gathering_of(row), (seat.name for seat in seats))


def _for_pasting(document: Document, form: str) -> list[Line]:
    return list(map(spans, documents.render(document, form).splitlines()))


def _page(
    row: MatchRow, page: int, form: str, scene_alone: bool, all_words: bool
) -> Steps[Callable[[bool], list[Line]]]:
    """A page of a log, as a function of whether it is spoken. The first has the title or report."""
    first, setup = (page - 1) * PAGE, matches.setup_of(row)
    bodies = packing.read(row.id, first, first + 2 * PAGE - 1)  # the next page may hold an undo
    entries = matches.decode(row.sport, bodies[:PAGE])
    if not all_words:
        entries = list(matches.gathering_of(row).for_strangers(entries, setup.options))
    if scene_alone:  # which leaves such play out, and so looks to the end
        undone = yield from skimming.undone(row, first)
    else:
        undone = skimming.undone_among(row, bodies)
    log = Excerpt(setup, entries, row.phase == MatchRow.OVER, undone)
    head: Document = []
    if page == 1 and scene_alone:
        head = [Heading(reports.title(log))]
    elif page == 1 and form != "text":
        head = [*(yield from skimming.report(row)), reports.LOG_HEADING]
    yield None

    def written(spoken: bool) -> list[Line]:
        if form != "text":
            return _for_pasting(
                head + (story.scene if scene_alone else reports.happenings)(log), form
            )
        if scene_alone:
            return documents.as_lines(head + story.scene(log, spoken), spoken)
        return reports.retelling(log, spoken)

    return written
