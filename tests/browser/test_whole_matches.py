"""Each sport to full time: by finger, by mouse and by keyboard, and never by the command line."""

import re

import pytest
from playwright.sync_api import expect

from sportsgame.engine import get_sport
from tests.harness import inside
from tests.harness.browser import HANDS, PLAY

pytestmark = [pytest.mark.server, pytest.mark.browser]

#: What the form is given, to make a practice short.
SHORT = {
    "tackleball": {"length": "3m"},
    "knockm": {"sets": 1},
    "footbomb": {"goals": 1, "max_rounds": 2, "warm_up": 0},
    "piggyback": {"turns": 1, "overtime": "off", "setup": "coach"},
}
MOST_PRESSES = 60
_WANTED = "body:not([data-busy]) :is(#dock.urgent, #moves a)"
_SMALLEST_ON_THE_PITCH = """() => Math.min(...[...document.querySelectorAll("#pitch .target")]
  .map((each) => each.getBoundingClientRect()).flatMap((box) => [box.width, box.height]))"""


def point_at_the_pitch(visitor):
    """Pick a figure if need be, choose a target, and go. False if that led to no move."""
    page, pitch = visitor.page, visitor.page.locator("#pitch")
    targets, pickable = pitch.locator(".target"), pitch.locator(".pickable")

    def point(shape, arrow):
        if visitor.hand == "keyboard":
            visitor.tab_to(page.locator("#pitch-frame"))
            for key in filter(None, (arrow, "Enter")):
                visitor.key(key)
        else:
            visitor.press_on_pitch(shape)
        visitor.idle()

    if not targets.count() and pickable.count():
        point(pickable.first, "ArrowRight")
        expect(page.locator("#back")).to_be_visible()
        if not targets.count():  # what can be done to it is all in the dock
            press_a_move(visitor)
            return True
    assert page.evaluate(_SMALLEST_ON_THE_PITCH) >= 24
    for attempt, arrow in enumerate(("ArrowRight", "ArrowDown", "ArrowRight", "ArrowLeft")):
        if targets.count():
            point(targets.nth(attempt % targets.count()), arrow)
        if pitch.locator(".chosen").count():
            point(pitch.locator(".chosen"), None)
            return True
    return False


def press_a_move(visitor):
    """The first move in the dock. A turn of many figures is ended instead."""
    ends, plain = visitor.page.locator("#ends"), visitor.moves.filter(has_not_text="…")
    if ends.is_visible() and (visitor.page.locator("#app.grid").count() or not plain.count()):
        visitor.press(ends)
    else:
        visitor.press(plain.first if plain.count() else "Back")


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("key", SHORT)
def test_a_practice_is_played_to_full_time(arena, visit, key, hand):
    title, name = get_sport(key).title, hand.title()
    visitor = visit(PLAY, hand).enter(name)
    page = visitor.page
    visitor.press(f"New match of {title}")
    visitor.fill(opponents="Practice against bots")
    visitor.fill(bot_delay="0.05s", **SHORT[key])
    arena.call(inside.fix_the_next_seed, "1" * 64)
    visitor.press("Start practice")
    expect(visitor.dialog).to_contain_text(get_sport(key).tap_primer[0])
    visitor.press("Play")
    on_the_pitch, places = 0, set()
    for _ in range(MOST_PRESSES):
        page.locator(_WANTED).wait_for()
        if page.locator("#moves a").count():
            break
        places.add(str([page.locator(each).bounding_box() for each in ("#dock", "#controls")]))
        if on_the_pitch < 3 and point_at_the_pitch(visitor):
            on_the_pitch += 1
        else:
            press_a_move(visitor)
    expect(page.locator("#waiting")).to_contain_text(re.compile(r"^Full time: \w+ \d+, \w+ \d+\."))
    assert on_the_pitch and arena.call(inside.moves_made, name) and len(places) == 1
    assert not re.search(r"Your call|<\w+>|[-+|.]{5}", visitor.log.inner_text())
    expect(page.locator("#line")).to_be_hidden()
