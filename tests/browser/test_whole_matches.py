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
    """Pick any figure that must be, choose a target, and go. False if the pitch offers none."""
    page, pitch = visitor.page, visitor.page.locator("#pitch")
    targets, pickable = pitch.locator(".target"), pitch.locator(".pickable")
    if not targets.count() and pickable.count():
        if visitor.hand == "keyboard":
            visitor.tab_to(page.locator("#pitch-frame"))
            visitor.key("ArrowRight")
            visitor.key("Enter")
        else:
            visitor.press_on_pitch(pickable.first)
        expect(page.locator("#back")).to_be_visible()
    if not targets.count():
        return False
    assert page.evaluate(_SMALLEST_ON_THE_PITCH) >= 24
    for attempt in range(targets.count()):  # a figure may stand on the middle of one
        if visitor.hand == "keyboard":
            visitor.tab_to(page.locator("#pitch-frame"))
            visitor.key(("ArrowRight", "ArrowDown", "ArrowLeft")[attempt % 3])
            visitor.key("Enter")
        else:
            visitor.press_on_pitch(targets.nth(attempt))
        visitor.idle()
        if pitch.locator(".chosen").count():
            break
    else:
        return False
    if visitor.hand == "keyboard":
        visitor.key("Enter")
    else:
        visitor.press_on_pitch(pitch.locator(".chosen"))
    return True


def press_a_move(visitor):
    """The first move in the dock. A long turn of many figures is ended after its first."""
    ends, plain = visitor.page.locator("#ends"), visitor.moves.filter(has_not_text="…")
    if visitor.page.locator("#back").is_visible():
        visitor.press("Back")
    elif ends.is_visible() and (visitor.page.locator("#app.grid").count() or not plain.count()):
        visitor.press(ends)
    else:
        visitor.press(plain.first)


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("key", SHORT)
def test_a_practice_is_played_to_full_time(arena, visit, key, hand):
    title, name = get_sport(key).title, hand.title()
    visitor = visit(PLAY, hand).enter(name)
    page = visitor.page
    visitor.press(f"New match of {title}")
    visitor.fill(opponents="Practice against bots")
    visitor.fill(bot_delay="0.05s", **SHORT[key])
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
