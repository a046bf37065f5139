"""The public pages and their JSON, over plain HTTP."""

import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.harness.arena import kick_off

pytestmark = pytest.mark.server


def get(arena, path):
    try:
        response = urlopen(f"{arena.url}/sports/{path}")
    except HTTPError as error:
        response = error
    return response.status, response.read().decode()


def test_an_unknown_or_private_match_is_a_404(arena):
    number = kick_off("tackleball bot_delay=1m private=on", [arena.player("Ana")], [])
    for ending in ("/", ".json", ".jsonl"):
        assert get(arena, f"match/{number}{ending}") == get(arena, f"match/99999{ending}")
        assert get(arena, f"match/{number}{ending}")[0] == 404
    assert f"/match/{number}/" not in get(arena, "")[1] + get(arena, "index.json")[1]
    assert get(arena, "league/nowhere/")[0] == 404
    assert get(arena, "index.json?before=x")[0] == 400


def test_no_page_gives_away_the_seed_or_a_cheat_before_full_time(arena):
    ana = arena.player("Ana")
    number = kick_off("tackleball bot_delay=1m penalties=on referee_eye=0", [ana], [])
    ana.do("+check/ruck muscle at 2")
    seed = arena.run(f"script({number}).match.setup.seed")
    paths = [f"match/{number}{ending}" for ending in ("/", ".json", ".json?entry=1", ".jsonl")]
    live = "".join(get(arena, path)[1] for path in paths)
    assert "muscle at 2" in live and seed not in live and "endurance + courage" not in live
    ana.do("+match/concede")
    over = get(arena, paths[1])[1]
    assert seed in over and "endurance + courage" in over
    assert json.loads(get(arena, paths[3])[1].splitlines()[0])["seed"] == seed


def test_a_finished_match_is_shown_from_what_was_stored(arena):
    arena.expect_errors = True
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m", [ana], [], ref)
    ref.do("+ref/score 12-3")
    ref.do("+ref/end")
    arena.run(f"""
        from sportsgame.store.models import EntryRow
        for row in EntryRow.objects.filter(match={number}):
            row.body = row.body.replace('"phase":"ruck"', '"phase":"from other rules"')
            row.save()
    """)
    view = json.loads(get(arena, f"match/{number}.json")[1])
    assert (view["score"], view["result"]["winner"], "scene" in view) == (
        {"home": 12, "away": 3},
        "home",
        False,
    )
    assert "Full time:" in get(arena, f"match/{number}/")[1]


QUERIES = """
    from django.db import connection
    from django.test import RequestFactory
    from django.test.utils import CaptureQueriesContext
    from django.urls import resolve

    def queries(path):
        found = resolve(path)
        with CaptureQueriesContext(connection) as captured:
            assert found.func(RequestFactory().get(path), **found.kwargs).status_code == 200
        return len(captured)

    pages = ["", "index.json", "match/1/", "match/1.json", "league/cup/", "league/cup.json"]
    [queries(f"/sports/{page}") for page in pages]
"""


def test_a_pages_queries_are_the_same_with_10_matches_and_1000(own_arena):
    arena = own_arena()
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    kick_off("tackleball bot_delay=1m", [ana], [], ref)
    ref.do("+ref/end")
    for line in [
        *(f"found Club {n}" for n in range(12)),
        "new Cup = tackleball",
        "enter = all",
        "start",
    ]:
        ref.do(f"+league/{line}")
    arena.run("copy_match(1, 9)")
    few = arena.run(QUERIES)
    arena.run("copy_match(1, 990)")
    assert arena.run(QUERIES) == few and max(few) <= 4

    seen, query = [], ""
    while query is not None:
        page = json.loads(get(arena, f"index.json{query}")[1])
        seen += [each["match"] for each in page["recent"]]
        query = page["older"] and f"?before={page['older']}"
    assert seen == list(range(1000, 0, -1))
