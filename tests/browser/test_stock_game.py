"""The client in a new game with only the README's five lines: two rooms, bans and logging out."""

import pytest
from playwright.sync_api import expect

from tests.harness import inside
from tests.harness.arena import wait_until
from tests.harness.browser import PLAY
from tests.harness.host import STOCK, new_game, running

pytestmark = [pytest.mark.server, pytest.mark.browser]


@pytest.fixture(scope="module")
def arena(tmp_path_factory):
    with running(new_game(tmp_path_factory.mktemp("stock") / "game"), STOCK) as game:
        yield game


def talk(visitor, way, words):
    visitor.page.select_option("#way", way)
    visitor.page.fill("#words", words)
    visitor.press("Send")
    expect(visitor.page.locator("#words")).to_have_value("")


def test_a_friendly_between_two_rooms_has_a_scene_of_its_own(arena, visit):
    ana, bob = visit(PLAY).enter("Ana"), visit(None)
    bob.go(PLAY)
    bob.enter("Bob")
    arena.call(inside.lock_up, "Ana", "Bob")
    before = arena.call(inside.whereabouts)
    ana.press("New match of Tackleball")
    ana.press("Open match")
    expect(ana.page.locator("#lobby")).to_be_visible()
    bob.page.goto(ana.page.input_value("#share"))
    bob.press("Ready")
    talk(bob, "Say", "Go easy.")
    ana.sees('Bob says, "Go easy."')
    ana.press("Kick off")
    ana.press(ana.moves.first)
    bob.sees("Ana checks")
    talk(ana, "Pose", "digs in.\nThe mud gives.")
    bob.sees("The mud gives.")
    bob.type("+match/concede")
    expect(ana.title).to_have_text("You win!")
    talk(ana, "Pose", "bows.")
    bob.sees("Ana bows.")
    ana.press("Home")
    talk(ana, "Say", "To the walls.")
    ana.sees('You say, "To the walls."')
    stranger, address = visit(None), f"{arena.url}/sports/match/1.json"
    own = ana.page.request.get(address).text()
    assert "mud gives" in own and "bows" in own and "walls" not in own
    assert "mud gives" not in stranger.page.request.get(address).text()
    talk(bob, "Say", "Well played.")
    bob.press("More")
    bob.press("Share my words")
    bob.sees("Your words in match 1 are public")
    public = stranger.page.request.get(address).text()
    assert "Well played" in public and "bows" not in public
    assert arena.call(inside.whereabouts) == before


def stays_out(arena, visitor, name):
    expect(visitor.page.locator("#connection")).to_have_text("Disconnected by the game.")
    sockets = visitor.page.evaluate("sockets.length")
    visitor.page.wait_for_timeout(1500)
    assert visitor.page.evaluate("sockets.length") == sockets
    assert not arena.call(inside.is_connected, name)


def test_a_boot_an_idle_time_out_and_a_ban_all_hold(arena, visit):
    visitor = visit(PLAY).enter("Rowdy")
    for throw_out in (
        lambda: arena.root.do("boot Rowdy"),
        lambda: arena.call(inside.time_out_the_idle, "Rowdy"),
    ):
        throw_out()
        stays_out(arena, visitor, "Rowdy")
        visitor.press("Play here")
        wait_until(lambda: arena.call(inside.is_connected, "Rowdy"), "the page to come back")
    arena.ban("Rowdy")
    arena.root.do("boot Rowdy")
    stays_out(arena, visitor, "Rowdy")
    visitor.press("Play here")
    expect(visitor.page.locator("#login")).to_be_visible()
    assert not arena.call(inside.is_connected, "Rowdy")


def test_a_ban_on_an_address_holds_against_a_cookie(arena, visit):
    visitor = visit(PLAY).enter("Nearby")
    try:
        arena.ban("127.0.0.1")
        arena.root.do("boot Nearby")
        visitor.page.reload()
        visitor.sees("You have been banned.")
        stays_out(arena, visitor, "Nearby")
    finally:
        arena.call(inside.lift_bans)


def secrets_in(page):
    page.locator("#line").dispatch_event("keydown", {"key": "ArrowUp"})
    texts = page.content() + page.input_value("#words") + page.input_value("#line")
    return [word for word in ("Leaver", "whispered", "a draft") if word in texts]


@pytest.mark.parametrize("asleep", [False, True])
def test_a_log_out_reaches_every_tab_and_the_back_button(arena, visit, asleep):
    visitor = visit(None)
    old = visitor.page
    if asleep:  # it hears nothing of the log-out
        old.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    visitor.go(PLAY)
    visitor.enter("Leaver")
    visitor.type("say whispered")
    visitor.sees("whispered")
    old.fill("#words", "a draft")
    new = visitor.page = old.context.new_page()
    visitor.go(PLAY)
    expect(old.locator("#connection")).to_contain_text("logged in elsewhere")
    new.fill("#words", "a draft")
    assert secrets_in(old) == ["Leaver", "whispered", "a draft"]
    visitor.go("/sports/")
    visitor.go(PLAY)
    new.evaluate("window.old = true")
    visitor.press("Log out")
    new.wait_for_function("!window.old")
    visitor.enter("Next")
    if asleep:
        old.evaluate("window.old = true")
        old.click("#reconnect")
        old.wait_for_function("!window.old")
    else:
        expect(old.locator("#login")).to_be_visible()
    assert secrets_in(old) == []
    for _ in range(2):
        new.go_back()
    expect(new.locator("#chat")).to_be_visible()
    assert secrets_in(new) == []
