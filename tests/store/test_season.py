"""A whole season of a table."""

import csv
import io
import re
from collections import Counter

import pytest

pytestmark = pytest.mark.usefixtures("demo_rooms")


@pytest.mark.slow
def test_a_five_club_season_from_roster_to_trophy(game, overview, command_line, tmp_path):
    captains = {"Otters": "Ana", "Herons": "Bo", "=1+1": "Cy", "|rRed": "Di", "[[x]] {0}": "Ed"}
    rows = [f"{club},{name},yes,5" for club, name in captains.items()] + ["Otters,Flo,no,"]
    (tmp_path / "rosters.csv").write_text("\n".join(["Club,Name,Captain,Endurance", *rows]))
    assert command_line("import", "rosters", tmp_path / "rosters.csv").exit_code == 0
    people = {name: game.player(name) for name in [*captains.values(), "Flo"]}
    ref = game.player("Ref", "Builder")
    ref.do("+league/new Spring = tackleball bot_delay=1m no_show=2")
    ref.do("+league/enter Spring = all")
    ref.do("+league/start Spring = 2027-03-01 19:00")
    listed = ref.do("+league/fixtures")
    assert all(f"{club} have a bye" in listed for club in captains)
    fixtures = [each for each in overview("spring")["fixtures"] if each["number"]]
    assert len(fixtures) == 10

    results = {}  # fixture: home's score, away's, and the winner
    for each in fixtures:
        number, home, away = each["number"], each["home"], each["away"]
        if number == 2:
            ref.do(f"+league/noshow 2 = {away}")
            results[number], absent = (20, 0, home), away
            continue
        ref.do(f"+league/play {number}")
        for club in (home, away):
            assert f"joins {club}." in people[captains[club]].do("+match/join")
        ref.do("+match/start")
        score = (number * 7 % 11, number * 5 % 8)
        ref.do(f"+ref/score {score[0]}-{score[1]}")
        if number == 5:
            game.restart()
        people[captains[home]].do("+sport/prefs detail=dice")
        rolled = people[captains[home]].do("ruck")
        assert len(re.search(r"\(([0-9 ]+)\)", rolled)[1].split()) == 8  # the roster's endurance
        if "Otters" in (home, away):
            assert "brings on Flo for Ana" in ref.do("+ref/sub Ana Flo")
        ref.do("+ref/forfeit home" if number == 4 else "+ref/end")
        winner = (
            away if number == 4 or score[1] > score[0] else home if score[0] > score[1] else None
        )
        results[number] = (*((0, 20) if number == 4 else score), winner)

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
        league, expected = overview("spring"), worked_out()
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
    exported = command_line("export", "standings", "--format", "csv").stdout
    clubs = {row["Club"] for row in csv.DictReader(io.StringIO(exported))}
    assert clubs == {*captains} - {"=1+1"} | {"'=1+1"}
