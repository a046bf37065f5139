"""What a stranger's request may cost the game."""

import json
import re
import threading

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bench.giants import store_match
from sportsgame.store.models import MatchRow
from sportsgame.web import pacing


@pytest.mark.parametrize("cookie", ["", "stale" * 6])
def test_a_strangers_pages_write_nothing(game, client, cookie):
    number = game.kick_off("tackleball", [game.player("Ana")], []).match_id
    pages = (
        "",
        "index.json",
        f"match/{number}/",
        f"match/{number}.json?after=0",
        "match/999/",
        "play/",
        f"play/?match={number}",
        "?q=ana",
        "player/1/",
        "club/none.json",
    )
    with CaptureQueriesContext(connection) as captured:
        for page in pages:
            client.cookies.load({"sessionid": cookie} if cookie else {})
            client.get(f"/sports/{page}")
    assert {each["sql"].split()[0] for each in captured} == {"SELECT"}
    assert client.get("/sports/play/session.json").json()["key"] == Session.objects.get().pk


def test_a_long_matchs_page_has_one_window_and_its_json_the_whole(game, client):
    game.player("Ana")
    number, size = store_match("tackleball", ["length=20m"], 0, "Ana")
    game.restart()

    def shown(query):
        page = client.get(f"/sports/match/{number}/{query}").content.decode()
        entries = list(map(int, re.findall(r'data-entry="(\d+)"', page)))
        return entries[0], entries[-1], re.search(r"until=(-?\d+)", page)[1]

    assert shown("") == (size - 200, size - 1, str(size - 201))
    assert shown("?until=150") == (0, 150, "-1")
    log = client.get(f"/sports/match/{number}.json").json()["log"]
    assert [each["entry"] for each in log] == list(range(size))
    assert (
        client.get(f"/sports/match/{number}.json?after=95&until=105").json()["log"] == log[96:106]
    )


def test_only_so_many_long_requests_are_answered_at_once(game, client, monkeypatch):
    number = game.kick_off("tackleball", [game.player("Ana")], []).match_id
    monkeypatch.setattr(pacing, "SLICE", 0)
    monkeypatch.setattr(pacing, "LONG", 0)
    monkeypatch.setattr(pacing, "_long_requests", threading.Semaphore(1))
    assert [client.get(f"/sports/match/{number}.json").status_code for _ in range(2)] == [200, 200]
    pacing._long_requests.acquire()
    busy = client.get(f"/sports/match/{number}.json")
    assert (busy.status_code, busy["Retry-After"]) == (503, "10")


def test_a_stored_option_that_is_no_longer_valid_spoils_nothing(game, client):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [ana], [], ref).match_id
    ref.do("+ref/end")
    ref.do("+match/new tackleball")
    forming = ref.match.match_id
    for row in MatchRow.objects.all():
        field = "setup" if row.setup else "lobby"
        stored = json.loads(getattr(row, field))
        stored["options"]["dice"] = "withdrawn"
        MatchRow.objects.filter(id=row.id).update(**{field: json.dumps(stored)})
    game.restart()
    for page in (f"{number}/", f"{number}.json?entry=0", f"{number}.jsonl", f"{forming}/"):
        assert client.get(f"/sports/match/{page}").status_code == 200
    assert "Corrected result" in ref.do(f"+ref/score #{number} 3-0")
    assert "is forming" in ref.do("+match") and "Ana joins" in ana.do("+match/again")
