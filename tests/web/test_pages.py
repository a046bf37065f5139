"""The public pages and their JSON."""

import json

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from sportsgame.store import packing
from sportsgame.store.models import MatchRow
from tests.harness.inside import copy_match


@pytest.fixture
def get(client):
    """Gives a page's status and text."""

    def get(path):
        response = client.get(f"/sports/{path}")
        return response.status_code, response.content.decode()

    return get


def test_an_unknown_or_private_match_is_a_404(game, get):
    number = game.kick_off("tackleball bot_delay=1m private=on", [game.player("Ana")], []).match_id
    for ending in ("/", ".json", ".jsonl"):
        assert get(f"match/{number}{ending}") == get(f"match/99999{ending}")
        assert get(f"match/{number}{ending}")[0] == 404
    assert f"/match/{number}/" not in get("")[1] + get("index.json")[1]
    assert get("league/nowhere/")[0] == 404
    assert get("index.json?before=x")[0] == 400


def test_no_page_gives_away_the_seed_or_a_cheat_before_full_time(game, get):
    ana = game.player("Ana")
    number = game.kick_off("tackleball bot_delay=1m penalties=on referee_eye=0", [ana], []).match_id
    ana.do("+check/ruck muscle at 2")
    seed = ana.match.match.setup.seed
    paths = [f"match/{number}{ending}" for ending in ("/", ".json", ".json?entry=1", ".jsonl")]
    live = "".join(get(path)[1] for path in paths)
    assert "muscle at 2" in live and seed not in live and "endurance + courage" not in live
    ana.do("+match/concede")
    over = get(paths[1])[1]
    assert seed in over and "endurance + courage" in over
    assert json.loads(get(paths[3])[1].splitlines()[0])["seed"] == seed


def test_a_finished_match_is_shown_from_what_was_stored(game, get):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [ana], [], ref).match_id
    ref.do("+ref/score 12-3")
    ref.do("+ref/end")
    for n, body in enumerate(packing.read(number, 0, 9)):
        packing.rewrite(number, n, body.replace(b'"phase":"ruck"', b'"phase":"from other rules"'))
    view = json.loads(get(f"match/{number}.json")[1])
    assert (view["score"], view["result"]["winner"], "scene" in view) == (
        {"home": 12, "away": 3},
        "home",
        False,
    )
    assert "Full time:" in get(f"match/{number}/")[1]
    assert "a stored match could not be drawn" in game.errors()


def test_a_pages_queries_are_the_same_with_10_matches_and_1000(game, get, rf):
    ana, ref = game.player("Ana"), game.player("Ref", "Builder")
    number = game.kick_off("tackleball bot_delay=1m", [ana], [], ref).match_id
    ref.do("+ref/end")
    for line in [
        *(f"found Club {n}" for n in range(12)),
        "new Cup = tackleball",
        "enter = all",
        "start",
    ]:
        ref.do(f"+league/{line}")

    def queries(page):
        """Those of the view alone, without the middleware's."""
        found = resolve(f"/sports/{page}".partition("?")[0])
        request = rf.get(f"/sports/{page}")
        request.user = AnonymousUser()
        with CaptureQueriesContext(connection) as captured:
            assert found.func(request, **found.kwargs).status_code == 200
        return len(captured)

    pages = ["", "index.json", f"match/{number}/", f"match/{number}.json"]
    pages += ["league/cup/", "league/cup.json", "?q=a", "club/club-1/"]
    copy_match(number, 9)
    queries(f"match/{number}/")  # whose report is then kept
    few = list(map(queries, pages))
    copy_match(number, 990)
    assert list(map(queries, pages)) == few and max(few[:-1]) <= 9 and few[-1] <= 12

    seen, query = [], ""
    while query is not None:
        page = json.loads(get(f"index.json{query}")[1])
        seen += [each["match"] for each in page["recent"]]
        query = page["older"] and f"?before={page['older']}"
    assert seen == list(MatchRow.objects.order_by("-id").values_list("id", flat=True))
    assert len(seen) == 1000
