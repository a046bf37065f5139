"""The client's screens, and its controls."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness import SPORTS, inside
from tests.harness.arena import match_number, wait_until
from tests.harness.browser import DESKTOP, PLAY

pytestmark = [pytest.mark.server, pytest.mark.browser]


def test_every_sports_board_is_sound_on_a_phone_and_on_a_desktop(visit):
    webby = visit(PLAY, "touch").enter("Webby")
    assert webby.faults() == []
    for sport in SPORTS:
        webby.practise(f"{sport} bot_delay=0.05")
        assert webby.page.locator("#pitch .token").count() >= 4
        assert webby.faults() == []
    webby.page.set_viewport_size(DESKTOP)
    assert webby.faults() == []


def test_a_first_practice_has_its_primer_odds_rules_dice_and_a_signal_in_the_tab(arena, visit):
    webby, page = (visitor := visit(PLAY, "touch").enter("Webby")), visitor.page
    webby.press("Practice Tackleball")
    expect(webby.dialog).to_contain_text("How to play Tackleball")
    webby.press("Play")
    expect(page).to_have_title(re.compile("Your move"))
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
    webby.press("Odds")
    expect(webby.dialog).to_contain_text(re.compile(r"Ruck for the ball\d+%.*tied \d+%"))
    assert webby.faults() == []
    webby.press("Close")
    webby.press("Rules")
    expect(webby.dialog).to_contain_text("The rules")
    webby.press("Close")
    webby.press(webby.moves.first)
    expect(page.locator("#dice .roll", has_text="Webby").locator(".die")).to_have_count(6)
    expect(webby.log.get_by_text("checks endurance + courage").first).to_be_in_viewport()
    webby.press("Auto")
    expect(page).not_to_have_title(re.compile("Your move"))
    webby.press("Take over")
    webby.sees("Webby takes over")
    webby.press("More")
    webby.press("Concede")
    webby.press("Yes, concede")
    expect(webby.title).to_have_text("You lose.")
    assert webby.faults() == []
    webby.press("Home")
    expect(page.locator("#last")).to_contain_text("(conceded)")


def test_open_odds_follow_the_play_for_a_player_and_a_spectator(arena, visit):
    ana, webby = arena.player("Ana"), visit(PLAY).enter("Weigher")
    ana.do("+match/new tackleball bot_delay=1m turn_time=1h")
    ana.do("+match/join home")
    number = match_number(ana)
    webby.press(re.compile(f"Join match {number}"))
    webby.press("Ready")
    ana.expect("Weigher is ready")
    ana.do("+match/start")
    fan = visit(f"{PLAY}?match={number}").enter("Fan")
    expect(fan.button("Stop watching")).to_be_visible()
    for visitor in (webby, fan):
        visitor.press("Odds")
        expect(visitor.dialog).to_contain_text("Ruck for the ball41%")
    arena.call(inside.load_dice, number, [9] * 4 + [2] * 2 + [9] * 6)
    ana.do("ruck")
    for visitor in (webby, fan):
        expect(visitor.dialog).to_contain_text("Ruck for the ball3%")
    expect(fan.dialog).to_contain_text("Odds for Weigher")
    fan.press("Close")
    fan.press("Rules")
    webby.type("ruck")
    expect(webby.dialog).to_contain_text("Run 10m")
    expect(fan.page.locator("#waiting")).to_have_text("Weigher to play the ball")
    expect(fan.page.locator("#dialog-title")).to_have_text("Tackleball")


@pytest.mark.parametrize(("motion", "seconds"), [("reduce", "0s"), ("no-preference", "0.4s")])
def test_the_ball_glides_unless_less_motion_is_wanted(visit, motion, seconds):
    webby = visit(PLAY, reduced_motion=motion).enter("Webby").practise("tackleball")
    expect(webby.page.locator("#pitch [data-id=ball]")).to_have_css("transition-duration", seconds)


def test_a_lobby_is_opened_by_form_and_joined_by_its_link(arena, visit):
    webby = visit(PLAY, "touch").enter("Webby")
    webby.press("New match of Knock'M")
    webby.fill(pace="untimed", sport="Tackleball", preset="quick")
    expect(webby.dialog.get_by_label("Length")).to_have_value("5m")
    webby.fill(length="soon", bot_delay="1m")
    webby.press("Open match")
    expect(webby.dialog.get_by_role("alert")).to_contain_text("length: 'soon' is not a duration")
    assert webby.faults() == []
    webby.fill(length="7m")
    webby.press("Open match")
    expect(webby.page.locator("#lobby-facts")).to_contain_text("Pace untimed · Length 7m")
    webby.press("Teams…")
    webby.fill(home_name="Otters", home_colour="cyan")
    webby.press("Save")
    expect(webby.page.locator("#lobby-home")).to_contain_text(re.compile("Otters.*Webby", re.S))
    link = webby.page.locator("#share").input_value()
    friend = visit(link.removeprefix(arena.url), "touch")
    expect(friend.page.locator("#login")).to_contain_text("Tackleball: Otters v Blue")
    friend.enter("Friend")
    expect(webby.page.locator("#lobby-away-seats")).to_contain_text("Friendnot ready")
    expect(webby.button(re.compile("Kick off"))).to_contain_text("Waiting for Friend")
    assert webby.faults() == []
    friend.press("Ready")
    expect(webby.page.locator("#lobby-away-seats")).to_contain_text("Friendready")
    webby.press("Cancel match")
    webby.press("Yes, cancel it")
    expect(friend.page.locator("#start")).to_be_visible()
    expect(friend.page.locator("#notice")).to_contain_text("Webby cancels match")


def test_a_sheet_and_a_navi_are_changed_by_form(arena, visit):
    webby = visit(PLAY, "touch").enter("Outfitter")
    webby.press("More about Tackleball")
    webby.press("Sheet")
    webby.fill(muscle=5)
    webby.press("Save")
    expect(webby.dialog.get_by_role("alert")).to_contain_text("27")
    webby.fill(agility=2, insight=2)
    webby.press("Save")
    webby.sees("agility 2")
    webby.press("More about Footbomb")
    webby.press("Navis")
    webby.fill(name="Glyph.EXE", element="Glass")
    webby.press(webby.dialog.get_by_text("Folder", exact=True))
    webby.dialog.get_by_role("group", name="Folder").get_by_label("Popgun").uncheck()
    expect(webby.dialog).to_contain_text(re.compile(r"It holds \d+\. You have \d+\."))
    assert webby.faults() == []
    webby.press("Save")
    expect(webby.dialog).to_be_hidden()
    navi = arena.player("Ana").do("+navi Outfitter")
    assert "Glyph.EXE" in navi and "Glass" in navi and "Popgun" not in navi


def test_against_a_telnet_player_while_a_spectators_page_follows(arena, visit):
    ana = arena.player("Ana")
    ana.do("+match/new tackleball bot_delay=1m publish=on")
    ana.do("+match/team home = <img src=x>&amp;")
    ana.do("+match/join home")
    number = match_number(ana)
    fan, webby = visit(f"/sports/match/{number}/"), visit(PLAY).enter("Webby")
    webby.press(re.compile(f"Join match {number}"))
    webby.press("Ready")
    ana.expect("Webby is ready")
    ana.do("+match/start")
    arena.call(inside.load_dice, number, [9] * 6 + [2] * 6)
    webby.press(webby.moves.first)
    ana.expect("Webby checks")
    ana.do("ruck")
    ana.do(":cries <script>alert(1)</script>")
    expect(webby.moves.first).to_contain_text("Run 10m")
    for visitor in (webby, fan):
        visitor.sees("Ana cries <script>alert(1)</script>")
        expect(visitor.page.locator("#home-name")).to_have_text("<img src=x>&amp;")
        expect(visitor.page.locator("#waiting")).to_have_text("Webby to play the ball")
        expect(visitor.page.locator("#timer")).to_have_text(re.compile(r"1:\d\d"))
        assert visitor.page.locator("main img").count() == 0
    webby.page.get_by_label("Way of talking").select_option("Pose")
    webby.page.get_by_label("Chat or pose").press_sequentially("looks up.")
    webby.page.keyboard.press("Shift+Enter")
    webby.page.keyboard.type("Rain.\n")
    expect(fan.log.locator(".pose").last).to_have_text(re.compile(r"^\s*Rain\. \(Webby\)$"))
    expect(webby.page.get_by_label("Chat or pose")).to_have_value("")


def test_a_dropped_connection_comes_back_and_a_stale_click_is_refused(arena, visit):
    webby, page = (visitor := visit(PLAY).enter("Webby")), visitor.page
    webby.practise("tackleball bot_delay=1m")
    for code in (1000, 4000):
        opened = page.evaluate(f"sockets.at(-1).close({code}), sockets.length")
        page.wait_for_function(f"sockets.length > {opened} && sockets.at(-1).readyState === 1")
        webby.type(f"say back {code}")
        webby.sees(f'You say, "back {code}"')
    for frame in ("not json", "[]", '["text", 5, {}]', '["sport_move", [], {"prompt": []}]'):
        page.evaluate("(frame) => sockets.at(-1).send(frame)", frame)
    expect(webby.log.get_by_text("That message was refused")).to_have_count(4)
    # The move is sent twice, so that the second comes after its prompt has gone.
    page.evaluate("""() => {
        const socket = sockets.at(-1), send = socket.send.bind(socket);
        socket.send = (frame) => { if (frame.includes("sport_move")) send(frame); send(frame); };
    }""")
    webby.press(webby.moves.first)
    expect(page.locator("#notice")).to_contain_text("Too late: play has moved on")
    assert arena.call(inside.moves_made, "Webby") == ["ruck"]


def test_a_match_that_ended_while_the_link_was_down_shows_its_result(arena, visit):
    ana = arena.player("Ana")
    ana.do("+match/new tackleball bot_delay=1m")
    ana.do("+match/join home")
    webby = visit(f"{PLAY}?match={match_number(ana)}").enter("Webby")
    webby.press("Ready")
    ana.expect("Webby is ready")
    ana.do("+match/start")
    expect(webby.moves.first).to_be_visible()
    held = []
    webby.page.route("**/session.json*", lambda route: held.append(route))
    webby.page.evaluate("sockets.at(-1).close(1000)")
    expect(webby.page.locator("#connection")).to_contain_text("Reconnecting")
    ana.do("+match/concede")
    wait_until(lambda: webby.page.wait_for_timeout(10) or held, "an attempt to come back")
    held[0].continue_()
    expect(webby.title).to_have_text("You win!")


def test_a_question_that_the_game_loses_does_not_freeze_the_page(visit):
    webby = visit(PLAY).enter("Webby").practise("tackleball bot_delay=1m")
    webby.page.evaluate("""() => {
        const socket = sockets.at(-1), send = socket.send.bind(socket);
        let lost = false;
        socket.send = (frame) => {
            const pressed = document.body.hasAttribute("data-busy");
            if (!lost && pressed && frame.includes("ping")) lost = true;
            else send(frame);
        };
    }""")
    webby.press("Auto")
    expect(webby.page.locator("#notice")).to_contain_text("The game did not answer")
    webby.press("Take over")
    webby.sees("Webby takes over")


def test_an_invitation_a_pause_and_leaving_need_no_typing(arena, visit):
    ana, webby = arena.player("Ana"), visit(PLAY, "touch").enter("Webby")
    for line in ("new tackleball bot_delay=1m private=on", "join", "invite Webby"):
        ana.do(f"+match/{line}")
    webby.press("Join")
    webby.press("Ready")
    ana.expect("Webby is ready")
    for line in ("start", "pause"):
        ana.do(f"+match/{line}")
    webby.press("Agree to pause")
    expect(webby.button("Resume")).to_be_visible()
    webby.press("More")
    webby.press("Leave")
    webby.press("Yes, leave")
    ana.expect("Webby leaves the match")
    ana.do("+match/concede")
    expect(webby.button("Home").or_(webby.page.locator("#start:visible"))).to_be_visible()


def test_stop_watching_works_on_a_pitch(arena, visit):
    ana, webby = arena.player("Ana"), visit(PLAY).enter("Webby")
    for line in ("north", "+match/new tackleball bot_delay=1m", "+match/join", "+match/start"):
        ana.do(line)
    webby.type("north")
    expect(webby.title).to_have_text("You are watching.")
    webby.press("Stop watching")
    expect(webby.page.locator("#start")).to_be_visible()
