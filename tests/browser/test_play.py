"""Playing by clicking."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness import SPORTS, inside
from tests.harness.arena import kick_off, match_number, wait_until
from tests.harness.browser import PHONE

pytestmark = [pytest.mark.server, pytest.mark.browser]
PLAY = "/sports/play/"
# In one step, so that the turn cannot arrive between looking and clicking.
ANSWER_UNLESS_THE_TURN_HAS_COME = """() => {
    const buttons = [...document.querySelectorAll("#moves button")];
    if (buttons.some((button) => button.textContent.includes("endturn"))) return true;
    buttons.find((button) => !button.textContent.includes("<"))?.click();
    return false;
}"""


@pytest.mark.parametrize("sport", SPORTS)
def test_each_sport_is_played_by_clicking_on_a_phone(arena, visit, sport):
    webby = visit(PLAY, viewport=PHONE).enter("Webby")
    webby.type(f"+match/practice {sport} bot_delay=0.05")
    whole_moves = webby.moves.filter(has_not_text="<")
    expect(whole_moves.first).to_be_visible()
    assert webby.page.locator("#pitch .token").count() >= 4
    assert (webby.violations(), webby.overflows()) == ([], False)
    whole_moves.first.click()
    wait_until(lambda: arena.call(inside.moves_made, "Webby"), "the move")
    webby.type("+match/leave")
    expect(webby.page.locator("#waiting")).to_contain_text("Full time:")


def test_a_newcomer_plays_by_keyboard_alone(arena, visit):
    keys = visit(PLAY)
    page = keys.page

    def tab_to(selector):
        for _ in range(30):
            if page.evaluate("(s) => document.activeElement.matches(s)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    expect(page.locator("#login")).to_be_visible()
    assert keys.violations() == []
    for field, text in (("#name", "Keys"), ("#password", "two words 99")):
        tab_to(field)
        page.keyboard.type(text)
    tab_to("[value=create]")
    page.keyboard.press("Enter")
    expect(page.locator("#start")).to_be_visible()
    assert keys.violations() == []
    expect(keys.log).not_to_contain_text("two words 99")
    tab_to("[data-command$='practice tackleball']")
    page.keyboard.press("Enter")
    expect(keys.moves.first).to_be_focused()
    expect(keys.moves.first).to_contain_text(re.compile(r"ruck\d+%"))
    page.keyboard.press("Enter")
    keys.sees("Keys checks endurance + courage at 7")
    keys.press("Log out")
    expect(page.locator("#login")).to_be_visible()


def test_against_a_telnet_player_while_a_spectators_page_follows(arena, visit):
    ana = arena.player("Ana")
    ana.do("+match/new tackleball bot_delay=1m")
    ana.do("+match/team home = <img src=x>&amp;")
    ana.do("+match/join home")
    number = match_number(ana)
    fan, webby = visit(f"/sports/match/{number}/"), visit(PLAY).enter("Webby")
    webby.page.get_by_role("button", name=f"Join match {number}").click()
    webby.press("Ready")
    ana.expect("Webby is ready")
    assert webby.violations() == []
    ana.do("+match/start")
    arena.call(inside.load_dice, number, [9] * 6 + [2] * 6)
    webby.moves.first.click()
    ana.expect("Webby checks")
    ana.do("ruck")
    ana.do(":cries <script>alert(1)</script>")
    expect(webby.moves.first).to_contain_text("run")
    expect(webby.page.locator("#latest")).to_have_attribute("data-lines", re.compile("Ana checks"))
    for visitor in (webby, fan):
        visitor.sees("Ana cries <script>alert(1)</script>")
        expect(visitor.page.locator("#home-name")).to_have_text("<img src=x>&amp;")
        expect(visitor.page.locator("#waiting")).to_have_text("Webby to play the ball")
        expect(visitor.page.locator("#timer")).to_have_text(re.compile(r"1:\d\d"))
        assert visitor.page.locator("img").count() == 0


def test_a_dropped_connection_comes_back_and_a_stale_click_is_refused(arena, visit):
    webby, page = (visitor := visit(PLAY).enter("Webby")), visitor.page
    webby.type("+match/practice tackleball bot_delay=1m")
    expect(webby.moves.first).to_be_visible()
    for cuts, code in enumerate((1000, 4000), 1):
        page.evaluate(f"sockets.at(-1).close({code})")
        page.wait_for_function(f"sockets.length > {cuts} && sockets.at(-1).readyState === 1")
        webby.type(f"say back {cuts}")
        webby.sees(f'You say, "back {cuts}"')
    for frame in ("not json", "[]", '["text", 5, {}]', '["sport_move", [], {"prompt": []}]'):
        page.evaluate("(frame) => sockets.at(-1).send(frame)", frame)
    expect(webby.log.get_by_text("That message was refused")).to_have_count(4)
    webby.moves.first.click()
    webby.sees("Webby checks")
    webby.log.locator("a", has_text="ruck").first.click()
    webby.sees("Too late: play has moved on")
    assert arena.call(inside.moves_made, "Webby") == ["ruck"]


def test_in_piggyback_a_figure_and_a_square_show_the_path_and_its_chance(arena, visit):
    webby, page = (visitor := visit(PLAY).enter("Webby")), visitor.page
    webby.type("+match/practice piggyback suggest=off bot_delay=0.05")
    wait_until(lambda: page.evaluate(ANSWER_UNLESS_THE_TURN_HAS_COME), "the first turn")
    page.locator("#pitch [data-pick]").last.click()
    square = page.locator("#pitch .target:not(.risky, .rash)", has_text="Move").first
    square.click()
    expect(page.locator("#pitch polyline")).to_have_attribute("points", re.compile(r"\d.* \d"))
    expect(page.locator("#pitch .chance")).to_have_text("100%")
    assert webby.violations() == []
    square.click()
    wait_until(lambda: arena.call(inside.moves_made, "Webby")[-1:] == ["move"], "the move")


def test_a_referee_has_controls(arena, visit):
    ana = arena.player("Ana")
    arena.player("Webref", "Builder").close()
    number = kick_off("tackleball bot_delay=1m penalties=on", [ana], [])
    ref = visit(PLAY).enter("Webref")
    ref.page.get_by_role("button", name=f"Watch match {number}").click()
    ref.press("Referee this")
    ana.expect("takes the whistle")
    ana.do("ruck")
    ref.page.get_by_label("Reason").fill("hands in the ruck")
    ref.press("Penalty")
    ana.expect("Referee Webref blows the whistle: hands in the ruck")
    assert ref.violations() == []
    ref.press("End\u2026")
    ref.page.keyboard.press("Enter")
    ana.expect("Full time:")
