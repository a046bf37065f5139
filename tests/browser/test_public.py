"""The pages that need no login, and Evennia's stock client."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from bench import giants
from sportsgame.engine import get_sport
from tests.harness import SPORTS, inside
from tests.harness.arena import kick_off, wait_until
from tests.harness.browser import NODE_MODULES, PLAY
from tests.harness.client import PASSWORD

pytestmark = [pytest.mark.server, pytest.mark.browser]


def test_a_replay_scrubs_and_charts_the_match(arena, visit):
    ana, ref = arena.player("Ana"), arena.player("Ref", "Builder")
    number = kick_off("tackleball bot_delay=1m", [ana], [], ref)
    for ruling in ("score 5-0", "ball 20", "score 5-7", "end"):
        ref.do(f"+ref/{ruling}")
    fan = visit(f"/sports/match/{number}/", "touch")
    expect(fan.page.locator("#score")).to_have_text("5 \u2013 7")
    expect(fan.page.locator("#chart .course")).to_have_count(2)
    assert fan.faults() == []
    expect(fan.page.locator("#report")).to_contain_text("Full time: Red 5, Blue 7. Blue win.")
    expect(fan.page.locator("figure")).to_contain_text(
        re.compile("How the score went.*Score.*RedBlue", re.S)
    )
    # The last score came in the last moment, and its step must still be inside the chart.
    chart, away = (fan.page.locator(each).bounding_box() for each in ("#chart", "#chart .away"))
    now = fan.page.locator("#chart .now").bounding_box()
    assert now["x"] + 10 < away["x"] + away["width"] < chart["x"] + chart["width"]
    expect(fan.page.locator("#chart .final")).to_have_text(["5", "7"])
    fan.page.get_by_role("slider").fill("2")
    expect(fan.page.locator("#score")).to_have_text("5 \u2013 0")
    expect(fan.page.locator("#headline")).to_have_text("Ball at 20m")
    expect(fan.log.get_by_text("Full time:")).to_be_hidden()
    fan.press("Replay")
    expect(fan.log.get_by_text("Full time:")).to_be_visible()


def test_a_long_replay_fetches_the_commentary_that_is_scrubbed_to(arena, visit):
    arena.player("Ana")
    number, size = arena.call(giants.store_match, "tackleball", ["length=20m"], 0, "Ana")
    fan = visit(f"/sports/match/{number}/")
    expect(fan.log.get_by_text("Full time:")).to_be_visible()
    expect(fan.log.get_by_text("Kick-off!")).to_have_count(0)
    fan.page.get_by_role("slider").fill("3")
    expect(fan.log.get_by_text("Kick-off!")).to_be_attached()
    expect(fan.log.locator("p:visible").last).to_have_attribute("data-entry", "3")
    expect(fan.page.get_by_role("link", name="Earlier commentary")).to_be_hidden()
    fan.page.get_by_role("slider").fill(str(size - 1))
    expect(fan.log.get_by_text("Full time:")).to_be_visible()


def test_the_index_a_search_a_league_a_club_and_the_404_suit_a_phone_in_both_themes(arena, visit):
    ref = arena.player("Ref", "Builder")
    for club in ("<b>Bold</b>", "W" * 40, "Otters"):
        ref.do(f"+league/found {club}")
    ref.do("+league/new Page Cup = tackleball")
    ref.do("+league/enter Page Cup = <b>, WWW, Otters")
    ref.do("+league/start Page Cup = 2027-01-10 20:00")
    ref.do("+league/result Page Cup 1 = 5-3")
    fan = visit("/sports/", "touch", timezone_id="Asia/Tokyo", locale="ja-JP")
    assert fan.faults() == []
    fan.page.get_by_role("searchbox").fill("page")
    fan.press("Search")
    expect(fan.page.get_by_role("heading", name="Leagues")).to_be_visible()
    assert fan.faults() == []
    fan.page.get_by_role("link", name="Page Cup").click()
    expect(fan.page.get_by_role("rowheader", name="<b>Bold</b>")).to_be_visible()
    expect(fan.page.locator("[data-when]").first).to_contain_text("Mon 11 Jan 2027 05:00 UTC+9")
    assert fan.faults() == []
    fan.page.get_by_role("link", name="Otters").click()
    expect(fan.page.get_by_role("heading", name="Next fixture")).to_be_visible()
    assert fan.faults() == []
    assert fan.go("/sports/match/99999/").status == 404
    assert fan.violations() == []
    assert ["404" in error for error in fan.errors] == [True]
    fan.errors.clear()


def test_a_captain_answers_a_proposal_from_the_site_and_the_rival_hears(arena, visit):
    ref, (ana, bo) = arena.player("Ref", "Builder"), arena.players("Webana Webbo")
    for line in ("found Lynx = Webana", "found Owls = Webbo", "new Web Cup = knockm"):
        ref.do(f"+league/{line}")
    ref.do("+league/enter Web Cup = Lynx, Owls")
    ref.do("+league/start Web Cup")
    ana.do("+league/propose Web Cup 1 = 2037-01-10 20:00")
    captain = visit(f"{PLAY}?back", "touch")
    captain.page.fill("#name", "Webbo")
    captain.page.fill("#password", PASSWORD)
    captain.press("Log in")
    expect(captain.page.locator("#yours")).to_contain_text("Lynx propose")
    assert captain.faults() == []
    captain.press("Accept")
    ana.expect("Fixture 1 is on Sat 10 Jan 2037 20:00 UTC, by agreement")
    expect(captain.page.locator("#yours")).to_contain_text("by agreement")
    assert "Web Cup" in bo.do("+league/next")  # their telnet session was not thrown out
    captain.press(captain.page.get_by_role("link", name="Your record"))
    expect(captain.page.get_by_role("heading", name="Webbo")).to_be_visible()
    assert captain.faults() == []


#: What the stock client asks of CDNs, and each one's copy from npm.
COPIES = {
    "jquery-3.2.1.min.js": "jquery/dist/jquery.min.js",
    "bootstrap.min.css": "bootstrap/dist/css/bootstrap.min.css",
    "bootstrap.min.js": "bootstrap/dist/js/bootstrap.min.js",
    "popper.min.js": "popper.js/dist/umd/popper.min.js",
    "mustache.min.js": "mustache/mustache.min.js",
    "favico-0.3.10.min.js": "favico.js/favico.js",
    "goldenlayout.min.js": "golden-layout/dist/goldenlayout.min.js",
    "goldenlayout-base.css": "golden-layout/src/css/goldenlayout-base.css",
    "goldenlayout-dark-theme.css": "golden-layout/src/css/goldenlayout-dark-theme.css",
}


def test_the_stock_client_plays_every_sport_by_its_links(arena, visit):
    arena.player("Stock").close()
    page = (visitor := visit("")).page

    def answer(route):
        copy = COPIES.get(route.request.url.rpartition("/")[2])
        body = (NODE_MODULES / copy).read_bytes() if copy else b""  # the rest are fonts
        kind = "text/javascript" if route.request.resource_type == "script" else "text/css"
        route.fulfill(body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    page.route(lambda url: url.startswith("https://"), answer)
    page.goto(f"{arena.url}/webclient/")
    text = page.locator(".content").first

    def type_line(line):
        page.locator(".inputfield").last.fill(line)
        page.keyboard.press("Enter")

    expect(text).to_contain_text("New here?")
    type_line(f"connect Stock {PASSWORD}")
    expect(text).to_contain_text("You become Stock")
    for sport in SPORTS:
        type_line(f"+match/practice {sport} bot_delay=0.05")
        offered = partial(arena.call, inside.offered, "Stock", sport)
        expect(text).to_contain_text(get_sport(sport).primer[0])
        command = wait_until(offered, f"a prompt in {sport}")[0]
        text.locator(f"a[onclick*='\"{command}\"']").last.click()
        wait_until(lambda: arena.call(inside.moves_made, "Stock"), f"a move in {sport}")
    expect(text).not_to_contain_text("Unhandled")
    visitor.outside.clear()  # the stock client's own, which were answered from here
