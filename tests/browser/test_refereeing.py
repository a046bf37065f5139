"""The referee's dock."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.arena import kick_off
from tests.harness.browser import PLAY

pytestmark = [pytest.mark.server, pytest.mark.browser]


def test_a_referee_calls_undoes_ends_and_corrects_with_each_reason_in_its_place(arena, visit):
    ana = arena.player("Ana")
    arena.player("Webref", "Builder").close()
    number = kick_off("tackleball bot_delay=1m penalties=on call_time=50s", [ana], [])
    ref, fan = visit(PLAY, "touch").enter("Webref"), visit(f"/sports/match/{number}/")
    watcher = visit(PLAY).enter("Webby")
    for visitor in (ref, watcher):
        visitor.press(re.compile(f"Watch match {number}"))
    ref.press("More")
    ref.press("Referee this")
    ana.expect("takes the whistle")
    ana.do("ruck")
    expect(ref.page.locator("#dock .timer")).to_have_text(re.compile(r"0:[1-5]\d"))
    expect(ref.page).to_have_title(re.compile("Your call"))
    assert ref.faults() == []
    ref.press("Penalty…")
    ana.expect("holds play")
    ref.press("Close")
    ana.expect("waves play on")
    ref.press("Penalty…")
    ref.fill(reason="hands in the ruck")
    assert ref.faults() == []
    ref.press("Rule")
    ana.expect("Referee Webref blows the whistle: hands in the ruck")

    ref.press("Undo…")
    expect(ref.dialog).to_contain_text("This takes back: Referee Webref blows the whistle")
    ref.press("Rule")
    ana.expect("Taken back: Referee Webref blows the whistle")
    for visitor in (ref, watcher, fan):
        expect(visitor.log.locator(".undone").first).to_contain_text("hands in the ruck")

    for ruling, fields in (("Score", {"red": 5, "reason": "a missed try"}), ("End", {})):
        ref.press(f"{ruling}…")
        ref.fill(**fields)
        ref.press("Rule")
    ana.expect("corrects the score to Red 5, Blue 0: a missed try")
    ana.expect(r"Referee Webref ends the match\.")
    ref.press("Correct score…")
    ref.fill(blue=9)
    ref.press("Rule")
    for visitor in (ref, watcher, fan):
        expect(visitor.page.locator("#score")).to_have_text("5 \u2013 9")
    expect(fan.page.locator("#report")).to_contain_text("Corrected result")
