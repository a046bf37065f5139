"""No pose, speech or name runs a function, makes a link or breaks an export."""

import csv
import io
import re
from html.parser import HTMLParser

import pytest
from evennia.server import sessionhandler
from evennia.server.portal.mxp import mxp_parse
from evennia.utils.ansi import parse_ansi
from evennia.utils.funcparser import FuncParser
from evennia.utils.text2html import parse_html
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sportsgame.engine import get_sport, plain
from sportsgame.engine.display.poses import pose_lines, signed
from sportsgame.engine.model.events import Posed
from sportsgame.engine.model.inputs import Pose
from sportsgame.engine.model.seats import Person
from sportsgame.engine.testing import Scrimmage
from sportsgame.files import documents, match_file, reports, story
from sportsgame.files.spreadsheets import as_csv
from sportsgame.mud.delivery.markup import Screen, markup
from sportsgame.mud.delivery.styles import read_prose

PIECES = (
    "| || |/ |- |_ |r |n |u |520 |[b |=a |#ff8800 |l c t e u |lc |lt |le |lu |lclook|ltX|le "
    "|l|lcx|lt|lec %r %t % r $ $boom() $You() \\ \\$boom() { {{ } {0} {you} < > & <b> </span> "
    "</nowiki> [ ] [[ ]] [[/span]] [x](y) @ @@ >@ @< ,, !! '' ** __ // -- ~~~~ ` # = * : 1. \" "
    "http://x.y www.x.y a Full\u00a0time: \x1b[31m \x1b[\u00b2m \x00 \r \u2028 \u200b"
)
words = st.lists(st.sampled_from([*PIECES.split(" "), " "]), min_size=1, max_size=9).map("".join)
names = words.map(lambda text: " ".join(re.sub("[\x00\x1b]", "", text).split())).filter(bool)


def pose_of(name, text):
    return Pose.of(Person(1, name), read_prose(text))


def squeezed(text):
    return "".join(text.replace("\u200b", "").split())


def boom(*args, **kwargs):
    return "RAN"


@settings(max_examples=300)
@given(names, words, st.booleans(), st.booleans())
def test_a_screen_shows_the_words_and_no_more(name, text, colourless, spoken):
    lines = pose_lines(Posed.of(pose_of(name, text)), spoken)
    sent = markup(lines, Screen(spoken=spoken, links=True, rejoins=colourless))
    shown = parse_ansi(sent, strip_ansi=True)
    assert "<SEND" not in mxp_parse(parse_ansi(sent, strip_ansi=colourless, mxp=True)).upper()
    assert "mxplink" not in parse_html(sent, strip_ansi=colourless)
    assert all(line.startswith("    ") for line in shown.split("\n")[1:] if line)
    if colourless:  # with colour, a code keeps a link's tag apart; and stripping it makes one
        assert squeezed(shown) == squeezed("".join(map(plain, lines)))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add((tag, *(name for name, _ in attributes)))

    def handle_data(self, data):
        self.text += data


#: All that may stand outside a wiki's own way of quoting text.
WIKI_SYNTAX = {
    "mediawiki": r'<nowiki>[^<]*</nowiki>|<span style="[\w:#;-]+">|</span>|</?b>|'
    r"(?m:^: |^== | ==$)",
    "wikidot": r"\*\*(?=\S)([^*@]|@<[^@<>]*>@|@@[^@]*@@)+\*\*|@<[^@<>]*>@|@@[^@]*@@|"
    r'\[\[span style="[\w:#;-]+"]]|\[\[/span]]|(?m:^> |^\+ )',
}


@settings(max_examples=150)
@given(names, words)
def test_every_export_shows_the_words_and_no_more(name, text):
    match = Scrimmage(get_sport("tackleball"), [name], ["Di"])
    match.submit(pose := pose_of(name, text))
    log = match_file.loads(match_file.dumps(match_file.MatchLog(match.setup, match.entries)))
    expected = squeezed("".join(map(plain, signed(Posed.of(pose)))))
    for document in (story.story(log), reports.full_log(log)):
        page = Page(
            MarkdownIt().enable("strikethrough").render(documents.render(document, "markdown"))
        )
        assert page.tags <= {("h1",), ("h2",), ("p",), ("blockquote",), ("b",), ("span", "style")}
        assert squeezed(page.text).endswith(expected)
    for form, syntax in WIKI_SYNTAX.items():
        rest = re.sub(syntax, " ", documents.render(story.story(log), form))
        assert not re.search(r"[][<>{}|@*#=~_`\\&]|,,|--|''|//|:\S", rest.replace(':"', "")), rest
    rows = list(csv.reader(io.StringIO(as_csv(story.story_table(log)).decode())))
    assert {len(row) for row in rows} == {5} and rows[-1][-1][0] not in "=+-@"


@pytest.mark.usefixtures("north_pitch")
def test_in_a_game_that_runs_functions_in_its_text(game, settings, monkeypatch):
    settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED = True
    settings.SPORTSGAME_RATE_LIMITS = False
    settings.SPORTSGAME_NAMES = lambda character: character.ndb.alias or character.key
    monkeypatch.setattr(sessionhandler, "_FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED", True)
    monkeypatch.setattr(sessionhandler, "_FUNCPARSER", FuncParser({"boom": boom}))
    ana, di, far = game.players("Ana Di Far")
    game.kick_off("tackleball bot_delay=1m", [ana], [di])
    far.do("+match/watch")
    ana.character.msg("$boom()")
    assert ana.heard().endswith("RAN")
    di.heard()
    type_them(game, ana, di, far)
    for form in ("", "/story", "/story/markdown"):
        far.do(f"+match/log{form}")
    assert "boom" in far.transcript and "RAN" not in di.transcript + far.transcript


def type_them(game, ana, di, far):
    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(names, words)
    def type_each(name, text):
        ana.character.ndb.alias = name
        for command in (":", "@emit ", "ooc ", "say "):
            ana.do(f"{command}x{text} $boom()")
            heard = di.heard() + far.heard()
            assert "RAN" not in heard and "You" not in heard.replace("$You", "")
        assert game.errors() == ""

    type_each()
