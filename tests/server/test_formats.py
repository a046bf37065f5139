"""The database that users stored with each released format opens whole."""

import gzip
import json
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from urllib.request import urlopen

import pytest

from sportsgame.cli.arena import environment
from tests.fixtures.make import FORMATS
from tests.harness import SPORTS, inside, upgrade
from tests.harness.arena import Arena, wait_until

pytestmark = [pytest.mark.server, pytest.mark.restarts]


def plays_on(arena, ref, number):
    """Resume a paused match, and return the entry that it then makes by itself."""
    resumed = len(arena.call(inside.entries, number))
    assert "resumes the match" in ref.do(f"+ref/resume #{number}")
    return wait_until(lambda: arena.call(inside.entries, number)[resumed + 1 :], "a bot's move")[0]


def arena_from(folder, tmp_path):
    """An arena that has yet to start, on a format's database; and that file."""
    arena = Arena(tmp_path / "arena")
    return arena, arena.restore(gzip.decompress((folder / "database.sqlite.gz").read_bytes()))


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_database_opens_whole_and_its_matches_play_on(folder, tmp_path):
    arena, _ = arena_from(folder, tmp_path)
    contents = json.loads((folder / "contents.json").read_text())
    arena.accounts |= {"Ana", "Ref", *(f"{sport.title()}pause" for sport in SPORTS)}
    with arena:
        assert arena.call(inside.contents) == contents
        for number in range(1, len(contents["matches"]) + 1):
            assert urlopen(f"{arena.url}/sports/match/{number}/").status == 200
        ana, ref = arena.players("Ana Ref")
        assert "muscle 2" in ana.do("+sport/sheet tackleball")
        assert "CET" in ana.do("+league/fixtures")
        if folder != FORMATS[0]:  # which had no news or discipline
            assert "B propose Sat 10 Jan 2099 21:00 CET" in ana.do("+league/news")
            assert "Cy is banned for 2 fixtures" in ana.do("+league/discipline")
            assert "The first." in ana.do("+league/clubs A")
        assert "Kick-off!" in ana.do("+match/start")
        for number in range(len(SPORTS) + 1, 2 * len(SPORTS) + 1):
            assert plays_on(arena, ref, number)["input"]["kind"] == "act"
        assert "Traceback" not in arena.log


def test_format_2s_visitors_all_get_back_and_its_records_are_mended(tmp_path):
    """That game had rpsystem. Each person came from a cell, and it was copied as they stood.

    Player had lost three fixtures to Rival: as a tall woman, as a weary one, and in a mask. The two
    were in a fourth match on a built pitch, with `publish=off`. Lingerer had stayed on after
    cancelling a match. Practiser was at practice, and had dropped a sword. So was Sleeper, who had
    logged out.
    """
    arena = Arena(
        tmp_path / "arena",
        """
        BASE_CHARACTER_TYPECLASS = "evennia.contrib.rpg.rpsystem.ContribRPCharacter"
        SPORTSGAME_TRAVEL = "walk"
        """,
    )
    arena.restore(gzip.decompress((FORMATS[1] / "visitors.sqlite.gz").read_bytes()))
    names = ["Practiser", "Sleeper", "Lingerer", "Player", "Rival"]
    arena.accounts.update(names)
    with arena:
        wait_until(lambda: "Practice Pitch" not in arena.call(inside.whereabouts), "the clearing")
        practiser, sleeper, lingerer, player, rival = map(arena.player, names)
        for each in (practiser, sleeper):
            assert " checks " in each.do("ruck")
        rows = [re.split("  +", row)[:2] for row in lingerer.do("+league/players").splitlines()[1:]]
        assert sorted(rows) == [["Player", "2"], ["Rival", "3"], ["a hooded figure [masked]", "1"]]
        pages = [urlopen(f"{arena.url}/sports/match/{n}.json").read() for n in (1, 4)]
        assert b"Old words." in pages[0] and b"Kept words." not in pages[1]
        assert "Kept words." in rival.do("+match/log")
        assert arena.call(inside.whereabouts)["Player"] == "North Pitch"
        for line in ("+match/concede", "+match/close"):
            player.do(line)
        cells = {"sword": "Practiser", **{name: f"{name}'s cell" for name in names}}
        wait_until(lambda: cells.items() <= arena.call(inside.whereabouts).items(), "their return")
        assert "Traceback" not in arena.log


def test_format_2s_disputed_results_keep_their_scores_and_the_rest_is_mended(tmp_path):
    """Each fault was typed into that release, in leagues with `length=3600 turn_time=600`.

    In Cup, A forfeited while 20-0 up, and B did not turn up. Their other match was abandoned,
    awarded to A, and then corrected to B. Cy has served one fixture of two. Plate docked a club
    that was then disbanded. KO's final has the loser of a corrected semi-final. The captain Di has
    been deleted. Two clubs' names differ in their apostrophes, and a roster has O'Neil with a curly
    one. Bo typed `timezone=GMT+2`, and Cy `EST`.
    """
    arena, curly = Arena(tmp_path / "arena"), "King\u2019s Men"
    arena.restore(gzip.decompress((FORMATS[1] / "disputes.sqlite.gz").read_bytes()))
    arena.accounts |= {"Ref", "Ana", "Bo", "Cy"}

    def league(slug):
        return json.load(urlopen(f"{arena.url}/sports/league/{slug}.json"))

    with arena:
        assert [list(row.values()) for row in league("cup")["table"]] == [
            [1, "A", 2, 1, 0, 1, 40, 0, 3, 27.6],
            [2, curly, 1, 1, 0, 0, 0, 0, 3, 25.0],
            [3, "B", 3, 1, 0, 2, 0, 40, 2, 22.4],
        ]
        wait_until(lambda: league("ko")["fixtures"][-1]["away"] == "King's Men", "the redraw")
        ref, ana, bo, cy = arena.players("Ref Ana Bo Cy")
        assert re.search(r"Tackleball +1 +0 +0 +1", ana.do("+league/career"))
        assert "1 to go" in ana.do("+league/discipline Cup")
        assert league("plate")["notes"] == []
        assert "A disbanded club lose 2 points" in ana.do("+league/discipline Plate")
        assert f"Di's character has been deleted, so {curly} have" in ref.do("+league/news")
        assert f"{curly}: Di." in ana.do(f"+league/clubs {curly}")
        assert "King's Men: no members." in ana.do("+league/clubs King's Men")
        assert "already" in ref.do("+league/found Queen's Own")
        assert "is released" in bo.do("+league/release B = O'Neil")
        assert "7 Feb 2099 22:00 UTC+2" in bo.do("+league/fixtures Cup")
        assert "7 Feb 2099 15:00 EST" in cy.do("+league/fixtures Cup")
        assert "length=3600s bot_delay=60s turn_time=600s" in ana.do("+league/options Cup")
        assert "Traceback" not in arena.log


def test_a_league_of_format_1_plays_on_and_renews(tmp_path):
    arena, _ = arena_from(FORMATS[0], tmp_path)
    arena.accounts |= {"Ana", "Bo", "Ref"}
    with arena:
        arena.call(inside.set_the_date, datetime(2027, 1, 20, tzinfo=UTC).timestamp())
        ana, bo, ref = arena.players("Ana Bo Ref")
        ana.do("+match/cancel")
        ref.do("+league/set Cup = leeway=4")
        assert "within 4 days of Sun 24 Jan" in bo.do("+league/propose 3 = 2027-02-01 20:00")
        bo.do("+league/propose 3 = 2027-01-20 20:00")
        assert "Wed 20 Jan 2027 21:00 CET, by agreement." in ana.do("+league/accept")
        bo.expect("Reminder: Cup, A v B")
        ref.do("+league/play 3")
        for each in (ana, bo):
            each.do("+match/join")
        for line in ("+match/start", "+ref/score 0-5"):
            ref.do(line)
        ref.send("+ref/end")
        ref.expect("B win the Cup trophy!")
        ref.do("+league/renew Cup = Plate")
        ref.do("+league/start Plate")
        # B beat C and then A, each of whom was rated 25.
        assert re.search(r"B( +0){7} +29\.9", ana.do("+league/table Plate"))
        assert re.search(r"In all +2 +2 +0 +0 +10 +3\nHonours: Cup.", bo.do("+league/history"))
        assert "Traceback" not in arena.log


#: Moments of an upgrade, each as the words of the SQL that is about to run.
KILLS = [
    ["CREATE TABLE", "sportsgame_block"],
    ["UPDATE", "lineups"],
    ["INSERT INTO", "django_migrations", "0003_"],
    ["CREATE TABLE", "sportsgame_sanction"],
    ["INSERT INTO", "django_migrations", "0005_"],
    ["INSERT INTO", "django_migrations", "0006_"],
    ["INSERT INTO", "django_migrations", "0007_"],
    ["DELETE FROM", "sportsgame_entry"],
    ["INSERT INTO", "sportsgame_block", "(3, 0,"],
]


def test_the_upgrade_from_format_1_survives_being_killed(tmp_path):
    arena, file = arena_from(FORMATS[0], tmp_path)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE sportsgame_fixture SET lineups = ?", ['{"home": ["Ana", "Bo"]}'])
        query = "SELECT body FROM sportsgame_entry WHERE match_id <= 4 ORDER BY match_id, number"
        before = [json.loads(body) for (body,) in database.execute(query)]
    for words in KILLS:
        command = [sys.executable, upgrade.__file__, *words]
        done = subprocess.run(command, cwd=arena.folder, env=environment("127.0.0.1", arena.port))
        assert done.returncode == -signal.SIGKILL, words
    arena.accounts.add("Ana")
    with arena:
        wait_until(lambda: not arena.call(inside.unpacked), "the packing")
        assert arena.call(inside.contents) == json.loads((FORMATS[0] / "contents.json").read_text())
        assert [e for number in range(1, 5) for e in arena.call(inside.entries, number)] == before
        assert "A's line-up for fixture 3: Ana." in arena.player("Ana").do("+league/lineup 3")
        assert "Traceback" not in arena.log
