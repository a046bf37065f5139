"""The store, and the seasons kept in it, on each database."""

import csv
import io
import json
import re
import shlex
from collections import Counter
from urllib.request import urlopen

import pytest

from tests.harness.arena import cli, kick_off, match_number, wait_until
from tests.harness.docs import code_blocks

pytestmark = pytest.mark.server
STORE = "from sportsgame.store import clubs, leagues, library, matches, models\n"


@pytest.fixture
def arena(either_arena):
    seen = len(either_arena.log)
    yield either_arena
    either_arena.run("tidy_up()")
    either_arena.run(STORE + "[m.objects.all().delete() for m in (models.League, models.Club)]")
    either_arena.hang_up()
    assert "Traceback" not in either_arena.log[seen:], either_arena.log[seen:]


def overview(arena, slug):
    return json.load(urlopen(f"{arena.url}/sports/league/{slug}.json"))


def test_the_league_night_guide_runs_as_written(arena):
    (arena.folder / "rosters.csv").write_text(*code_blocks("docs/leagues.md", "csv"))
    people = {name: arena.player(name) for name in ("Ana", "Bo", "Cy", "Di", "Ed")}
    people["Ref"] = arena.player("Ref", "Builder")
    lines = "".join(code_blocks("docs/leagues.md")).splitlines()
    assert len(lines) > 40
    for line in lines:
        if line.startswith("$ sportsgame "):
            done = cli(*shlex.split(line)[2:], cwd=arena.folder)
            answer = done.stdout + done.stderr
        elif typed := re.match(r"(\w+)> (.*)", line):
            answer = people[typed[1]].do(typed[2])
        else:
            assert line in answer


def test_a_whole_match_is_stored_and_verifies(arena, tmp_path):
    ana = arena.player("Ana")
    number = kick_off("tackleball length=5s bot_delay=0.05", [ana], [])
    ana.do(":shouts \u00e9\U0001f3c9 %s ' \\")
    ana.send("+match/auto")
    ana.expect("Full time:")
    file = tmp_path / "match.jsonl"
    cli("export", "match", number, "--game", arena.folder, "--format", "jsonl", "-o", file)
    assert cli("verify", file).stdout.startswith("Verified:")
    assert "Ana shouts \u00e9\U0001f3c9 %s ' \\" in cli("replay", file).stdout


def test_an_entry_cannot_be_stored_twice_and_leaves_the_summary_alone(arena):
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m", [ana], [], ref)
    ref.do("+ref/score 5-0")
    code = f"""
import msgspec
from django.db import IntegrityError
match = matches.load(matches.find("{number}"))
match.last, refused = msgspec.structs.replace(match.last, score=(9, 9)), False
try:
    matches.append({number}, match)
except IntegrityError:
    refused = True
row = matches.find("{number}")
[refused, row.home_score, row.entries.count()]
"""
    assert arena.run(STORE + code) == [True, 5, 2]


def test_a_receiver_whose_write_fails_spoils_neither_the_result_nor_its_correction(either_arena):
    arena = either_arena
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    arena.run(STORE + """
from sportsgame.mud import signals
live.clumsy = lambda **given: [models.Club.objects.create(key="twice") for _ in "12"]
signals.match_finished.connect(live.clumsy)
signals.result_corrected.connect(live.clumsy)
""")  # fmt: skip
    try:
        number = kick_off("tackleball bot_delay=1m", [ana], [], ref)
        ref.do("+ref/end")
        assert "Corrected result" in ref.do(f"+ref/score #{number} 7-0")
    finally:
        arena.run("""
            from sportsgame.mud import signals
            signals.match_finished.disconnect(live.clumsy)
            signals.result_corrected.disconnect(live.clumsy)
        """)
    stored = (
        f"row = matches.find('{number}'); row.settled, row.home_score, models.Club.objects.count()"
    )
    assert arena.run(STORE + stored) == [True, 7, 0]
    wait_until(lambda: arena.log.count("<lambda> failed.") == 2, "the log")
    arena.hang_up()


def test_the_library_counts_what_changed(arena):
    saves = (
        "[library.save('x', r) for r in ({'a': 1, 'b': 2}, {'a': 1, 'b': 3})], library.load('x')"
    )
    assert arena.run(STORE + saves) == [[[2, 0, 0], [0, 1, 1]], {"a": 1, "b": 3}]


def test_a_roster_is_stored_whole_or_not_at_all_and_twice_changes_nothing(arena, tmp_path):
    ref, file = arena.player("Ref", "Builder"), tmp_path / "rosters.csv"

    def load(rows):
        file.write_text(f"club,name,captain\n{rows}")
        done = cli("import", "rosters", file, "--game", arena.folder)
        return done.stdout + done.stderr

    assert "2 added" in load("A,Ana,yes\nB,Bo,yes")
    assert "0 added, 0 changed, 2 unchanged" in load("A,Ana,yes\nB,Bo,yes")
    ref.do("+league/new Cup = tackleball")
    ref.do("+league/enter Cup = all")
    assert "would play for both" in load("C,Cy,yes\nA,Zed,yes\nB,Ana,no")
    assert ref.do("+league/clubs") == "A: Ana (captain).\nB: Bo (captain)."


def test_a_five_club_season_from_roster_to_trophy(arena, tmp_path):
    captains = {"Otters": "Ana", "Herons": "Bo", "=1+1": "Cy", "|rRed": "Di", "[[x]] {0}": "Ed"}
    rows = [f"{club},{name},yes,5" for club, name in captains.items()] + ["Otters,Flo,no,"]
    (tmp_path / "rosters.csv").write_text("\n".join(["Club,Name,Captain,Endurance", *rows]))
    assert (
        cli("import", "rosters", tmp_path / "rosters.csv", "--game", arena.folder).returncode == 0
    )

    def log_in():
        people = {name: arena.player(name) for name in [*captains.values(), "Flo"]}
        return people, arena.player("Ref", "Builder")

    people, ref = log_in()
    ref.do("+league/new Spring = tackleball bot_delay=1m no_show=2")
    ref.do("+league/enter Spring = all")
    ref.do("+league/start Spring = 2027-03-01 19:00")
    listed = ref.do("+league/fixtures")
    assert all(f"{club} have a bye" in listed for club in captains)
    fixtures = [each for each in overview(arena, "spring")["fixtures"] if each["number"]]
    assert len(fixtures) == 10

    results = {}  # fixture: home's score, away's, and the winner
    for each in fixtures:
        number, home, away = each["number"], each["home"], each["away"]
        if number == 2:
            ref.do(f"+league/noshow 2 = {away}")
            results[number], absent = (0, 0, home), away
            continue
        ref.do(f"+league/play {number}")
        for club in (home, away):
            assert f"joins {club}." in people[captains[club]].do("+match/join")
        ref.do("+match/start")
        score = (number * 7 % 11, number * 5 % 8)
        ref.do(f"+ref/score {score[0]}-{score[1]}")
        if number == 5:
            arena.kill()
            arena.start()
            people, ref = log_in()
        rolled = people[captains[home]].do("ruck")
        assert len(re.search(r"\(([0-9 ]+)\)", rolled)[1].split()) == 8  # the roster's endurance
        if "Otters" in (home, away):
            assert "brings on Flo for Ana" in ref.do("+ref/sub Ana Flo")
        ref.do("+ref/forfeit home" if number == 4 else "+ref/end")
        winner = (
            away if number == 4 or score[1] > score[0] else home if score[0] > score[1] else None
        )
        results[number] = (*score, winner)

    def worked_out():
        points, scored, conceded = Counter({absent: -2}), Counter(), Counter()
        for each in fixtures:
            *score, winner = results[each["number"]]
            for club, ours, theirs in ((each["home"], *score), (each["away"], *score[::-1])):
                points[club] += 3 if winner == club else 1 if winner is None else 0
                scored[club] += ours
                conceded[club] += theirs
        return {club: (4, scored[club], conceded[club], points[club]) for club in captains}

    def check_table():
        league, expected = overview(arena, "spring"), worked_out()
        told = {
            r["club"]: (r["played"], r["scored"], r["conceded"], r["points"])
            for r in league["table"]
        }
        assert told == expected
        assert [line[3] for line in told.values()] == sorted(
            (e[3] for e in expected.values()), reverse=True
        )
        assert league["champion"] == next(iter(told))
        return league

    before = check_table()
    assert f"{before['champion']} win the Spring trophy!" in people["Flo"].heard()
    for each in fixtures:  # overturn the champions' wins
        if results[each["number"]][2] == before["champion"] and each["number"] != 2:
            at_home = each["home"] == before["champion"]
            results[each["number"]] = (0, 3, each["away"]) if at_home else (3, 0, each["home"])
            assert "Corrected result" in ref.do(
                f"+league/result {each['number']} = {'0-3' if at_home else '3-0'}"
            )
    after = check_table()
    ratings = [
        {row["club"]: row["rating"] for row in league["table"]} for league in (before, after)
    ]
    assert after["champion"] != before["champion"]
    assert ratings[1][before["champion"]] < ratings[0][before["champion"]]
    assert "Trophies: Spring." in people[captains[after["champion"]]].do("+league/career")
    assert "Trophies" not in people[captains[before["champion"]]].do("+league/career")
    assert after["champion"] in ref.do("+league/trophies")
    assert "Flo" in ref.do("+league/players")
    exported = cli("export", "standings", "--game", arena.folder, "--format", "csv").stdout
    clubs = {row["Club"] for row in csv.DictReader(io.StringIO(exported))}
    assert clubs == {*captains} - {"=1+1"} | {"'=1+1"}


def knockout(arena, options=""):
    ref, ana, bo = arena.player("Ref", "Builder"), *arena.players("Ana Bo")
    for club in ("A = Ana", "B = Bo", "C", "D"):
        ref.do(f"+league/found {club}")
    ref.do(f"+league/new KO = tackleball format=knockout length=1h bot_delay=1m {options}")
    ref.do("+league/enter KO = A, C, D, B")
    ref.do("+league/start KO")
    return ref, ana, bo


def ties(arena):
    return [(f["round"], f["home"], f["away"]) for f in overview(arena, "ko")["fixtures"]]


def test_a_drawn_tie_is_replayed_once_at_quick_and_then_goes_to_the_higher_seed(arena):
    ref, ana, bo = knockout(arena)

    def play(fixture, ending):
        ref.do(f"+league/play {fixture}")
        ana.do("+match/join")
        bo.do("+match/join")
        opening = ref.do("+match/start")
        ref.do(f"+ref/{ending}")
        return opening

    play(1, "abandon")
    assert overview(arena, "ko")["fixtures"][0]["result"] == ""
    assert "60:00 left" in play(1, "end")
    assert "5:00 left" in play(3, "end")
    ref.do("+league/result 2 = 0-5")
    assert ties(arena)[2:] == [("Semi-final replay", "A", "B"), ("Final", "A", "D")]


def test_a_correction_redraws_a_tie_that_has_not_begun_and_no_other(arena):
    ref, _, _ = knockout(arena)
    for ruling in ("1 = 5-0", "2 = 5-0", "1 = 0-5"):
        ref.do(f"+league/result {ruling}")
    assert ties(arena)[-1] == ("Final", "C", "B")
    ref.do("+league/reopen 2")
    assert len(ties(arena)) == 2
    for ruling in ("2 = 5-0", "3 = 0-5", "1 = 5-0"):
        ref.do(f"+league/result {ruling}")
    assert (ties(arena)[-1], overview(arena, "ko")["champion"]) == (("Final", "C", "B"), "B")
    assert [line["club"] for line in overview(arena, "ko")["table"]][:2] == ["B", "C"]


def test_a_season_says_who_plays_and_whether_bots_may(arena):
    ref, ana, bo = knockout(arena, "bots=off")
    cy, di = arena.players("Cy Di")
    ana.do("+league/sign A = Cy")
    ana.do("+league/lineup 1 = Ana")
    ana.do("+league/play 1")
    assert "open already" in bo.do("+league/play 1")
    assert "Only members of A and B may play." in di.do("+match/join")
    assert "The line-up is Ana." in cy.do("+match/join")
    assert "You play for B." in bo.do("+match/join home")
    for each in (ana, bo):
        each.do("+match/join")
        each.do("+match/ready")
    assert "only your own club's team" in ana.do("+match/kick Bo")
    ref.do("+league/sign B = Ref")
    assert "Ref is in B, and so cannot referee it." in ref.do(f"+ref/take {match_number(ana)}")
    ref.do("+league/release B = Ref")
    assert ana.do("+match/bot") == "KO does not allow bots."
    assert "A need 3 players, not 1." in ana.do("+match/start")
    ref.do("+league/set KO = bots=on")
    assert "only your own club's team" in ana.do("+match/bot away random")
    ana.do("+match/start")
    assert ana.do("+match/auto") == "KO does not allow +match/auto."
    assert f"Match {match_number(ana)} is being played" in ref.do("+league/noshow 1 = B")


ANYONE = ["table KO", "fixtures KO", "players KO", "options KO", "clubs", "career", "trophies"]
CAPTAIN = ["sign A = Cy", "lineup KO 1 = Cy", "release A = Cy", "captain A = Ana", "play KO 1"]
STAFF = [
    "found E", "new Other = knockm", "set Other = legs=2", "enter Other = C, D, E",
    "withdraw Other = E", "disband E", "start Other", "date Other round 1 = 2027-05-01 8pm",
    "noshow Other 1 = both", "result Other 1 = 2-1", "reopen Other 1", "delete Other",
]  # fmt: skip


def test_each_league_switch_is_for_those_with_the_right(arena):
    ref, ana, _ = knockout(arena)
    di, _ = arena.players("Di Cy")
    switches = """
        from sportsgame.mud.commands.league import CmdLeague
        [name[3:] for name in dir(CmdLeague) if name.startswith("do_")]
    """
    assert set(arena.run(switches)) == {line.split()[0] for line in ANYONE + CAPTAIN + STAFF}
    tables = (
        "[list(model.objects.order_by('id').values())"
        " for model in (models.League, models.Club, models.Member, models.Fixture)]"
    )

    def changes(client, line):
        before, said = arena.run(STORE + tables), client.do(f"+league/{line}")
        return arena.run(STORE + tables) != before, said

    for line in ANYONE:
        changed, said = changes(di, line)
        assert not changed and said and "Only" not in said
    for line in CAPTAIN:
        changed, said = changes(di, line)
        assert not changed and re.match(
            r"Only captain Ana.* staff \(perm\(Builder\)\) may", said
        ), said
        changed, said = changes(ana, line)
        assert changed or said == "Ana is the captain of A.", said
    for line in STAFF:
        changed, said = changes(ana, line)
        assert not changed and said.startswith("Only staff (perm(Builder)) may"), said
        changed, said = changes(ref, line)
        assert changed, said
    ref.do("+league/sign C = Ref")
    assert "own club" in ref.do("+league/result KO 2 = 9-0")
