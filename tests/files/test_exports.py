"""Names and poses stay text in every export."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sportsgame.engine import Span, get_sport
from sportsgame.engine.model.inputs import Pose, Signal
from sportsgame.engine.model.seats import Person
from sportsgame.engine.testing import REFEREE, Scrimmage
from sportsgame.files import documents, reports
from sportsgame.files.blocks import Heading, Table
from sportsgame.files.documents import render
from sportsgame.files.match_file import MatchLog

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


@pytest.mark.parametrize("place", [Heading, lambda text: Table([[text], [text]])])
def test_doubled_punctuation_is_no_markup_in_a_heading_or_a_cell(place):
    assert "!!" not in re.sub(
        "<nowiki>.*?</nowiki>", "", render([place("Go Foxes!!")], "mediawiki")
    )
    assert ",," not in re.sub("@@.*?@@", "", render([place(",,x,,")], "wikidot"))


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
