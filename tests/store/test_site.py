"""The pages of players and clubs, the search, and a visitor's own news."""

import re
from html import unescape

import pytest

from sportsgame.store import clubs
from sportsgame.store.models import Fixture


def play_fixture(ref, home, away, score):
    ref.do("+league/play Cup 1")
    number = ref.match.match_id
    for player in (home, away):
        player.do(f"+match/join {number}")
    for line in ("+match/start", f"+ref/score {score}", "+ref/end"):
        ref.do(line)
    return number


def meta(page, name):
    return unescape(re.search(rf'property="og:{name}" content="(.*?)"', page.text)[1])


def test_a_result_is_found_from_its_player_its_club_and_the_index(cup, client):
    ref, ana, bo, cy = cup()
    number = play_fixture(ref, ana, bo, "5-3")
    found = client.get("/sports/index.json?q=aN").json()
    assert found == {
        "players": [{"name": "Ana", "url": f"/sports/player/{ana.character.id}/"}],
        "clubs": [],
        "leagues": [],
    }
    player = client.get(f"/sports/player/{ana.character.id}.json").json()
    club = client.get("/sports/club/a.json").json()
    assert [(each["title"], each["played"], each["won"]) for each in player["records"]] == [
        ("Tackleball", 1, 1)
    ]
    assert player["clubs"] == [{"name": "A", "url": "/sports/club/a/"}]
    assert [(each["name"], each["captain"]) for each in club["squad"]] == [
        ("Ana", True),
        ("Cy", False),
    ]
    assert club["overall"] == {
        "played": 1,
        "won": 1,
        "drawn": 0,
        "lost": 0,
        "scored": 5,
        "conceded": 3,
    }
    assert player["next_fixture"] == club["next_fixture"] and club["next_fixture"]["number"] == 4
    (card,) = client.get("/sports/index.json").json()["recent"]
    assert [card] == player["matches"] == club["matches"]
    assert (card["players"], card["league"]["name"]) == ({"home": ["Ana"], "away": ["Bo"]}, "Cup")
    assert client.get(f"/sports/player/{cy.character.id}.json").json()["matches"] == []

    page = client.get(f"/sports/match/{number}/")
    assert meta(page, "title") == "Cup: A 5, B 3"
    assert meta(page, "description") == "Full time: A 5, B 3. A win. With Ana and Bo."
    assert "<h3>Scoring</h3>" in page.text and found["players"][0]["url"] in page.text
    assert meta(client.get("/sports/club/b/"), "description") == "Played 1, won 0, drawn 0, lost 1."
    assert 'href="/sports/club/a/"' in client.get("/sports/league/cup/").text


def test_champions_have_their_honours(knockout, client):
    ref, ana, bo = knockout()
    ref.do("+league/play KO 1")
    number = ref.match.match_id
    for player in (ana, bo):
        player.do(f"+match/join {number}")
    for line in ("+match/start", "+ref/score 5-0", "+ref/end"):
        ref.do(line)
    for line in ("2 = 1-0", "3 = 1-0"):
        ref.do(f"+league/result KO {line}")
    for path in (f"player/{ana.character.id}", "club/a"):
        assert client.get(f"/sports/{path}.json").json()["honours"][0]["name"] == "KO"
        assert "Honours" in client.get(f"/sports/{path}/").text
    assert client.get(f"/sports/player/{bo.character.id}.json").json()["honours"] == []


@pytest.mark.parametrize("hidden_by", ["privacy", "a disguise"])
def test_nobody_is_found_through_a_private_match_or_a_disguise(game, client, settings, hidden_by):
    if hidden_by == "a disguise":
        settings.SPORTSGAME_NAMES = lambda character: "the Mask"
    zorro = game.player("Zorro")
    private = "on" if hidden_by == "privacy" else "off"
    number = game.kick_off(f"tackleball bot_delay=1m private={private}", [zorro], []).match_id
    for line in ("ruck", "+match/concede"):
        zorro.do(line)
        for words in ("zorro", "mask"):
            assert client.get(f"/sports/index.json?q={words}").json()["players"] == []
        assert client.get(f"/sports/player/{zorro.character.id}/").status_code == 404
        for path in ("", f"match/{number}/", f"play/?match={number}"):
            page = client.get(f"/sports/{path}").text
            assert "Zorro" not in page and "/player/" not in page
    assert ("Tackleball: Red" in page) == (private == "off")


def test_every_club_has_an_address_and_an_old_one_still_leads_to_it(game, client):
    made = [clubs.found(name) for name in ("Élan Vital", "Elan-Vital", "水獭", "<b>&")]
    found = client.get("/sports/index.json?q=ÉLAN").json()["clubs"]
    assert [each["name"] for each in found] == ["Élan Vital", "Elan-Vital"]
    assert found[0]["url"] == "/sports/club/elan-vital/"
    slugs = ["elan-vital", f"elan-vital-{made[1].id}", f"club-{made[2].id}", "b"]
    names = [client.get(f"/sports/club/{slug}.json").json()["name"] for slug in slugs]
    assert names == [club.name for club in made]
    for path in ("club/b/", "?q=<b>"):
        assert "&lt;b&gt;&amp;" in client.get(f"/sports/{path}").text
    clubs.rename(made[3], "Bold")
    assert client.get("/sports/club/b.json").json()["slug"] == "bold"
    assert client.get("/sports/club/nobody/").status_code == 404
    assert "100 characters" in client.get(f"/sports/?q={'x' * 101}").text
    assert client.get("/sports/?q=%00%25_").status_code in (200, 400)


@pytest.fixture
def proposed(cup, date, client):
    """Ana has proposed a date to Bo, who is logged out of the game and in to the site."""
    _, ana, bo, cy = cup()
    bo.log_out()
    ana.do(f"+league/propose 1 = {date(8)}")
    client.force_login(bo.account)
    page = client.get("/sports/").text
    return ana, cy, page, dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page))


@pytest.mark.parametrize(
    ("answer", "told"), [("accept", "by agreement"), ("decline", "Bo declines")]
)
def test_a_captain_sees_their_news_and_answers_a_proposal(
    game, proposed, client, django_capture_on_commit_callbacks, answer, told
):
    ana, _, page, form = proposed
    assert all(each in page for each in ("Your fixtures", "Cup has started", "</bdi> propose"))
    with django_capture_on_commit_callbacks(execute=True):
        assert client.post("/sports/answer", {**form, "answer": answer}).status_code == 302
    game.advance(1)
    assert told in ana.heard()
    assert 'name="answer"' not in client.get("/sports/").text
    assert "already" in client.post("/sports/answer", {**form, "answer": answer}).text


def test_nobody_else_answers_and_a_changed_proposal_is_not_accepted_unseen(
    game, proposed, client, date
):
    ana, cy, _, form = proposed
    game.advance(1)
    ana.do(f"+league/propose 1 = {date(9)}")
    accept = {**form, "answer": "accept"}
    assert "Another date has been proposed" in client.post("/sports/answer", accept).text
    for other in (ana, cy):
        client.force_login(other.account)
        assert 'name="answer"' not in client.get("/sports/").text
        assert "Only the captain" in client.post("/sports/answer", accept).text
    client.logout()
    assert "Log in to answer" in client.post("/sports/answer", accept).text
    assert "Your news" not in client.get("/sports/").text
    assert Fixture.objects.get(number=1).proposal["answer"] == ""
