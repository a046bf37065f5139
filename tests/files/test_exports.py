"""Names and poses stay text in every export."""

import csv
import html
import io
import re
from datetime import UTC, datetime

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sportsgame.engine import Span, get_sport
from sportsgame.engine.model.inputs import Pose, Signal
from sportsgame.engine.model.seats import Person
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.files import documents, league_reports, reports
from sportsgame.files.blocks import Heading, Table
from sportsgame.files.documents import as_csv, render
from sportsgame.files.match_file import MatchLog
from sportsgame.league.overview import Meeting, Overview, Place
from sportsgame.league.season import Season
from sportsgame.steps import finish

NASTY = [
    "=1+1",
    "[[x]]",
    "{0}",
    "$You()",
    "|rRed",
    "<b>",
    "@@ ||",
    "1. a",
    "''it''",
    "~~~~",
    "-- x",
]
texts = st.sampled_from(NASTY) | st.text("ab1 .:-+=*_#|[]{}<>&@!~`'\\/()", min_size=1).map(
    lambda text: " ".join(text.split())
).filter(bool)


@given(texts)
def test_markdown_renders_back_to_the_text(text):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = parser.render(render([Heading(text), [Span(text)], Table([[text], [text]])], "markdown"))
    cells = re.findall(r"<(h1|p|th|td)>(.*)</\1>", page)
    assert [(tag, html.unescape(inner)) for tag, inner in cells] == [
        (tag, text) for tag in ("h1", "p", "th", "td")
    ]
    assert not any("<" in inner for _, inner in cells)


@pytest.mark.parametrize(
    ("form", "text", "written"),
    [
        ("mediawiki", "Ana runs, and scores!", "Ana runs, and scores!"),
        ("mediawiki", "[[x]] {{y}}", "<nowiki>[[x]] {{y}}</nowiki>"),
        ("mediawiki", "=1+1", "<nowiki>=1+1</nowiki>"),
        ("mediawiki", "a</nowiki>|rRed", "<nowiki>a&lt;/nowiki&gt;|rRed</nowiki>"),
        ("mediawiki", "it''s http://x", "<nowiki>it''s http://x</nowiki>"),
        ("wikidot", "**a** --b--", "@@**a** --b--@@"),
        ("wikidot", "[[x]]", "@<&#91;&#91;x]]>@"),
        ("wikidot", "a@@ >@", "@<a&#64;&#64; &gt;&#64;>@"),
    ],
)
def test_wiki_markup_is_made_literal(form, text, written):
    assert render([[Span(text)]], form) == written + "\n"


def test_wiki_tables():
    table = [Table([["Club", "Points"], ["a|b", -1]])]
    assert render(table, "mediawiki") == (
        '{| class="wikitable"\n! Club !! Points\n|-\n| <nowiki>a|b</nowiki> || -1\n|}\n'
    )
    assert render(table, "wikidot") == "||~ Club ||~ Points ||\n|| @@a|b@@ || -1 ||\n"


def test_csv_defuses_formulas_but_not_numbers():
    written = as_csv(Table([["=1+1", "+a", "-a", "@a", 'a,"b"', -1]]))
    assert next(csv.reader(io.StringIO(written))) == ["'=1+1", "'+a", "'-a", "'@a", 'a,"b"', "-1"]


def test_the_calendar_has_each_dated_fixture():
    meetings = [
        Meeting(1, "Round 1", "A;B,C", "|rRed", 1800000000.0),
        Meeting(2, "Round 2", "A", "B"),
    ]
    table = [Place(1, "A", 0, 0, 0, 0, 0, 0, 0, 25.0)]
    league = Overview("Cup", "cup", "Tackleball", Season(), True, None, table, meetings)
    written = finish(league_reports.calendar(league, datetime.now(UTC)))
    (event,) = icalendar.Calendar.from_ical(written).walk("VEVENT")
    assert event["summary"] == "A;B,C v |rRed"
    assert event.decoded("dtstart") == datetime(2027, 1, 15, 8, tzinfo=UTC)


@pytest.mark.parametrize("form", documents.FORMATS)
def test_a_log_keeps_its_secrets_until_full_time(form):
    match = Scrimmage(get_sport("tackleball"), ["Ana"], ["Di"], "penalties=on", referee=True)
    match.play("Ana", "+check/ruck muscle at 2", [5, 5, 5])
    match.submit(Pose(Person(1, "Ana"), "The crowd roars."))

    def written():
        return render(reports.full_log(MatchLog(match.setup, match.entries)), form)

    assert "The crowd roars. (Ana)" in written()
    assert "endurance" not in written()
    match.submit(Signal("end", by=REFEREE, why="rain"))
    assert "endurance" in written()
    assert "Referee Ref ends the match: rain" in written()
