"""Work that grows with a match or a league is paged, or done between other commands."""

import gc
import weakref
from itertools import pairwise

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB

from bench.giants import store_match
from sportsgame.files import documents, reports, story
from sportsgame.mud import clock, signals, startup
from sportsgame.mud.live import spread
from sportsgame.store import matches, packing
from sportsgame.store.models import Fixture, MatchRow

BIG = "+match/practice knockm team_size=10 bot_delay=1m"


@pytest.fixture
def one_step_a_slice(monkeypatch):
    monkeypatch.setattr(spread, "SLICE", 0)
    monkeypatch.setattr(spread, "FIRST_SLICE", 0)


def test_props_come_and_go_one_at_a_time(game, connect, one_step_a_slice, monkeypatch):
    ana, seen = game.player("Ana"), []
    connect(signals.match_started, note := lambda script, **_: seen.append(script.pitch.contents))
    monkeypatch.setattr(clock.current, "rest", 0.01)
    counts = [ObjectDB.objects.count()]
    for line in (BIG, "+match/leave"):
        ana.do(line)
        for _ in range(90):
            counts.append(ObjectDB.objects.count())
            game.advance(0.01)
    changes = [abs(after - before) for before, after in pairwise(counts)]
    assert (changes[0], max(changes[1:])) == (2, 2)  # a pitch and its exit go together
    assert max(counts) - counts[0] == 2 + 1 + 19 + 40 and counts[-1] == counts[0]
    assert [len(each) for each in seen] == [62] and note


def test_a_second_practice_takes_over_the_firsts_pitch(game):
    ana = game.player("Ana")
    ana.do("+match/practice knockm")
    pitch = ana.character.location
    assert "Kick-off!" in ana.do("+match/practice tackleball")
    names = "Ana Bolt Cog Dash Ember Flint out scoreboard tackleball"
    assert sorted(each.key for each in pitch.contents) == names.split()
    assert "Ana checks" in ana.do("ruck")
    ana.do("out")
    assert ana.character.location == game.lobby and not pitch.pk


def test_clearing_that_a_crash_cut_short_is_finished_at_the_next_start(game):
    ana = game.player("Ana")
    before = ObjectDB.objects.count(), ScriptDB.objects.count()
    ana.do("+match/practice knockm")
    ana.character.execute_cmd("+match/leave")
    startup.forget_matches()
    assert ObjectDB.objects.count() > before[0]
    game.restart()
    assert (ObjectDB.objects.count(), ScriptDB.objects.count()) == before


def test_a_finished_practice_leaves_nothing_in_memory(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    ana.do("look")
    ghosts = [weakref.ref(each) for each in (ana.match.hosted, ana.match.pitch)]
    ana.do("+match/leave")
    for line in ("look", "+match/practice tackleball", "+match/leave", "look"):
        ana.do(line)
    game.advance(60)
    gc.collect()
    assert [each() for each in ghosts] == [None, None]


@pytest.fixture
def long_match(game):
    """Ana, and the row of a packed match of about 900 entries."""
    ana = game.player("Ana")
    number, _ = store_match("tackleball", ["length=15m"], 1, "Ana")
    game.restart()
    return ana, MatchRow.objects.get(id=number)


def pages(player, switch, number):
    count = packing.last_number(number) // 100 + 1
    read = (player.do(f"+match/{switch} {number} {page}") for page in range(1, count + 1))
    return "\n".join(each.rpartition("\nThat was page")[0] for each in read)


def test_the_pages_of_a_log_add_up_to_the_whole(long_match):
    ana, row = long_match
    log = matches.log_of(row)
    for switch, whole in (
        ("log", documents.render(reports.retelling(log), "text")),
        ("log/markdown", documents.render(reports.full_log(log), "markdown")),
        ("log/story", documents.render(story.story(log), "text")),
    ):
        assert pages(ana, switch, row.id).split() == whole.split()
    report = documents.render(reports.report(log), "text")
    assert ana.do(f"+match/report {row.id}").split()[: len(report.split())] == report.split()


def test_a_page_of_a_log_reads_blocks_only_once(long_match):
    ana, row = long_match
    for switch in ("log", "log/markdown"):
        with CaptureQueriesContext(connection) as captured:
            assert "That was page 5" in ana.do(f"+match/{switch} {row.id} 5")
        assert sum('"sportsgame_block"."body"' in each["sql"] for each in captured) == 1


def test_others_are_answered_during_a_report_and_its_reader_in_order(
    game, long_match, one_step_a_slice
):
    (ana, row), bo = long_match, game.player("Bo")
    for who, line in ((ana, f"+match/report {row.id}"), (ana, "+league"), (bo, "+league")):
        who.character.execute_cmd(line)
    assert "no leagues" in bo.heard() and "no leagues" not in ana.heard()
    game.advance()
    said = ana.heard()
    assert said.index("Full time:") < said.index("no leagues")


def test_a_story_leaves_out_a_play_that_is_undone_on_a_later_page(game):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball pace=untimed", [ana], [game.player("Di")], ref).match_id
    ana.do("ruck")
    for _ in range(50):
        ref.do("+ref/hold")
        ref.do("+ref/go")
    assert "Ana checks" in ana.do(f"+match/log/story {number} 1")
    ref.do("+ref/undo")
    assert "Ana checks" not in ana.do(f"+match/log/story {number} 1")


def test_a_large_leagues_fixtures_are_paged_from_the_first_that_is_unplayed(game, client):
    ref = game.player("Ref", "Builder")
    for line in (*(f"found C{n}" for n in range(16)), "new Cup 2 = tackleball legs=2"):
        ref.do(f"+league/{line}")
    for line in ("enter = all", "start"):
        ref.do(f"+league/{line}")
    for typed, first, count in (
        ("", 1, 200),
        ("Cup 2", 1, 200),
        ("2", 201, 40),
        ("Cup 2 2", 201, 40),
    ):
        said = ref.do(f"+league/fixtures {typed}")
        assert said.count("Fixture ") == count and f"Fixture {first}:" in said
    assert "from 1 to 2" in ref.do("+league/fixtures 3")
    Fixture.objects.filter(number__lte=200).update(awarded={"winner": "home", "score": [1, 0]})
    assert "That was page 2 of 2. For another: +league/fixtures Cup 2 1" in ref.do(
        "+league/fixtures"
    )
    counts = [
        client.get(f"/sports/league/cup-2/{query}").content.count(b'class="fixture"')
        for query in ("", "?page=1")
    ]
    assert counts == [40, 200]
    assert len(client.get("/sports/league/cup-2.json").json()["fixtures"]) == 240
