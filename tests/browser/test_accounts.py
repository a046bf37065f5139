"""Logging in and out, and keeping a link: in a game with menu_login, behind a proxy with TLS."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.arena import Arena, wait_until
from tests.harness.browser import PLAY
from tests.harness.client import PASSWORD
from tests.harness.proxy import Proxy, self_signed

pytestmark = [pytest.mark.server, pytest.mark.browser]


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxied")
    web, sockets = Proxy(tls := self_signed(folder)), Proxy(tls)
    settings = f"""
        CMDSET_UNLOGGEDIN = "evennia.contrib.base_systems.menu_login.UnloggedinCmdSet"
        WEBSOCKET_CLIENT_URL = "wss://127.0.0.1:{sockets.port}/"
    """
    with Arena(folder / "arena", settings) as running:
        web.target, sockets.target = running.port + 1, running.port + 2
        running.https, running.sockets = f"https://127.0.0.1:{web.port}", sockets
        yield running
    web.close()
    sockets.close()
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def device(arena, visit):
    return lambda hand="mouse": visit(PLAY, hand, url=arena.https, ignore_https_errors=True)


def assert_logged_out(visitor):
    """The page has loaded afresh, and does so again with nobody logged in."""
    visitor.page.wait_for_function("!localStorage.getItem('sports-logging-out') && !window.old")
    expect(visitor.page.locator("#login")).to_be_visible()
    assert visitor.page.evaluate("fetch('session.json').then((r) => r.json())")["account"] is False


def press_log_out(visitor):
    visitor.page.evaluate("window.old = true")
    visitor.press("Log out")


def test_errors_name_their_field_and_no_password_is_typed_into_the_game(device):
    visitor, frames = device("touch"), []
    page = visitor.page
    page.on("websocket", lambda socket: socket.on("framesent", lambda sent: frames.append(sent)))
    page.reload()

    def submit(name, password, label):
        page.fill("#name", name)
        page.fill("#password", password)
        visitor.press(label)

    submit("Nobody", PASSWORD, "Log in")
    expect(page.locator("#login-news")).to_contain_text("incorrect. New here? Press Sign up.")
    submit("root", "abc", "Sign up")
    expect(page.locator("#name")).to_have_accessible_description(re.compile("already taken"))
    expect(page.locator("#password")).to_have_accessible_description(re.compile("too short"))
    assert visitor.faults() == []
    visitor.enter("Newcomer")
    visitor.sees("You become Newcomer")
    assert frames and PASSWORD not in page.content() + "".join(frames)


def test_log_out_leaves_nothing_of_the_last_person(arena, device):
    visitor = device().enter("Leaver")
    page = visitor.page
    visitor.press(page.get_by_text("Command line"))
    for line in ("say hello", f"password {PASSWORD} = {PASSWORD}"):
        page.fill("#line", line)
        visitor.key("Enter")
    visitor.sees("Password changed")
    assert PASSWORD not in page.content()
    page.keyboard.press("ArrowUp")
    expect(page.locator("#line")).to_have_value("say hello")
    page.fill("#words", "a draft")
    arena.connect("").expect("Enter")  # someone on telnet has no browser's session
    press_log_out(visitor)
    assert_logged_out(visitor)
    visitor.press(page.get_by_text("Command line"))
    page.locator("#line").press("ArrowUp")
    assert [page.input_value(f"#{each}") for each in ("line", "words", "name")] == ["", "", ""]
    assert "Leaver" not in page.content()


def test_a_tab_that_was_cut_off_during_a_log_out_keeps_nothing_either(device):
    visitor = device().enter("Twotabs")
    visitor.page.fill("#words", "a draft")
    visitor.page.evaluate("""async () => {
        const socket = sockets.at(-1), closed = socket.onclose;
        socket.onclose = socket.onmessage = null;
        await fetch("logout", { method: "POST" });
        closed({ reason: "" });
    }""")
    expect(visitor.page.locator("#login")).to_be_visible()
    assert visitor.page.input_value("#words") == "" and "Twotabs" not in visitor.page.content()


def test_log_out_works_while_reconnecting_and_is_finished_after_being_offline(arena, device):
    visitor = device().enter("Stranded")
    page = visitor.page
    arena.sockets.refusing = True
    page.evaluate("sockets.at(-1).close(4000)")
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    page.reload()  # which finds no link either
    expect(visitor.button("Log out")).to_be_visible()
    page.context.set_offline(True)
    press_log_out(visitor)
    expect(page.locator("#connection")).to_contain_text("Not logged out yet")
    expect(page.locator("#login")).to_be_visible()
    arena.sockets.refusing = False
    page.context.set_offline(False)
    assert_logged_out(visitor)
    assert all(re.search("WebSocket connection|net::ERR", error) for error in visitor.errors)
    visitor.errors.clear()


def test_a_silent_link_is_noticed_and_a_first_device_never_throws_out_a_second(arena, device):
    first = device("touch").enter("Roamer").practise("tackleball bot_delay=1m")
    opened = first.page.evaluate("sockets.length")
    arena.sockets.go_silent()
    first.page.wait_for_function(f"sockets.length > {opened} && sockets.at(-1).readyState === 1")
    first.press(first.moves.first)
    first.sees("Roamer checks")

    first.page.route("**/session.json*", lambda route: held.append(route))
    held = []
    arena.sockets.go_silent()
    second = device()
    second.page.evaluate("localStorage.setItem('sports-primer-tackleball', 'yes')")
    second.enter("Roamer")
    # The first is answered only now, so that the second is sure to be in by then.
    wait_until(lambda: first.page.wait_for_timeout(10) or held, "an attempt to come back")
    held[0].continue_()
    first.page.unroute("**/session.json*")
    expect(first.page.locator("#connection")).to_contain_text("logged in elsewhere")
    second.type("say still here")
    second.sees('You say, "still here"')

    first.press("Play here")
    expect(second.page.locator("#connection")).to_contain_text("Disconnected")
    press_log_out(second)
    assert_logged_out(second)
    first.type("say and now here")
    first.sees('You say, "and now here"')
