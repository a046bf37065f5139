"""A finger does what it meant to, and only once."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.harness import SPORTS, inside
from tests.harness.arena import kick_off
from tests.harness.browser import DESKTOP, PHONE, PLAY

pytestmark = [pytest.mark.server, pytest.mark.browser]

STORY_AT_ITS_END = "log.scrollHeight - log.scrollTop - log.clientHeight < 20"
#: Two sizes in two frames, as while a window's edge is dragged.
GROW_AND_SHRINK_THE_STORY = """async () => {
  for (const height of ["300px", ""]) {
    log.style.minHeight = height;
    await new Promise((done) => new ResizeObserver(() => setTimeout(done)).observe(log));
  }
}"""


def double_tap(visitor, what):
    """Two touches in one place. The game has time to answer between them."""
    element = visitor.button(what) if isinstance(what, str) else what
    visitor.idle()
    time.sleep(0.5)
    point = visitor.middle_of(element)
    cdp = visitor.page.context.new_cdp_session(visitor.page)
    first = time.time()
    for at in (first, first + 0.35):  # stamped, so that a busy machine cannot part them further
        time.sleep(max(0, at - time.time()))
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            cdp.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
    time.sleep(0.5)
    visitor.idle()


def answer_until(visitor, label):
    """Give the first answer to each question, until a button is offered."""
    for _ in range(10):
        visitor.page.locator("#dock.urgent").wait_for()
        if visitor.button(label).count():
            return
        visitor.press(visitor.moves.first)
        visitor.idle()
    raise AssertionError(f"{label} is never offered")


def test_a_tap_on_a_team_mate_picks_them_and_a_second_moves_nobody(arena, visit):
    webby = visit(PLAY, "touch").enter("Webby").practise("piggyback bot_delay=0.05")
    page = webby.page
    answer_until(webby, "End turn")
    before = arena.call(inside.moves_made, "Webby")
    picks = [each.get_attribute("data-pick") for each in page.locator("#pitch .pickable").all()]
    assert len(picks) == 7
    for pick in picks:
        figure = page.locator(f"#pitch [data-pick='{pick}']")
        for _ in ("a tap", "and another"):
            figure.evaluate("(e) => e.scrollIntoView({ block: 'center', behavior: 'instant' })")
            webby.press_at(*webby.middle_of(figure.locator("text")))
            expect(page.locator("#pitch .picked")).to_have_attribute("data-pick", pick)
    assert page.locator("#pitch .chosen").count() == 0
    assert arena.call(inside.moves_made, "Webby") == before

    webby.press("Whole board")
    expect(page.locator("#pitch")).to_be_in_viewport(ratio=0.99)
    webby.press_on_pitch(page.locator("#pitch .picked"))  # which only zooms in

    square = page.locator("#pitch .target.safe[data-label^='Move']").first
    assert min(square.bounding_box()[each] for each in ("width", "height")) >= 24
    webby.press_on_pitch(square)
    expect(page.locator("#pitch polyline")).to_have_attribute("points", re.compile(r"\d.* \d"))
    expect(webby.moves).to_have_text([re.compile(r"Move to \w\d+")])
    webby.press("Back")
    expect(page.locator("#pitch .chosen")).to_have_count(0)
    webby.press_on_pitch(square)
    webby.press_on_pitch(square)
    webby.sees(re.compile(rf" {picks[-1]} \w+"))
    webby.idle()
    assert arena.call(inside.moves_made, "Webby") == [*before, "move"]


def test_a_phone_that_is_turned_keeps_the_picked_figure_and_the_latest_line_in_sight(visit):
    webby, page = (visitor := visit(PLAY, "touch").enter("Turner")), visitor.page
    for sport in SPORTS:  # for a story that must scroll
        webby.practise(f"{sport} bot_delay=0.05")
    answer_until(webby, "End turn")
    pick = page.locator("#pitch .pickable").first.get_attribute("data-pick")
    figure = page.locator(f'#pitch [data-pick="{pick}"]')
    webby.press_on_pitch(figure)
    expect(page.locator("#back")).to_be_visible()
    for size in ({"width": 740, "height": 375}, PHONE, DESKTOP, PHONE):
        page.set_viewport_size(size)
        webby.wait_for_the_pitch()
        expect(figure).to_be_in_viewport()
        page.wait_for_function(STORY_AT_ITS_END)
    page.evaluate(GROW_AND_SHRINK_THE_STORY)
    assert page.evaluate(STORY_AT_ITS_END)


def test_an_illegal_set_up_says_why_it_is_not_done(visit):
    webby = visit(PLAY, "touch").enter("Webby").practise("piggyback setup=coach bot_delay=0.05")
    page = webby.page
    answer_until(webby, "Done")
    webby.press_on_pitch(page.locator("#pitch [data-pick='5']"))
    webby.press("To the bench")
    expect(webby.button("Done")).to_be_disabled()
    expect(webby.title).to_contain_text(re.compile("must field|Field|centre", re.I))
    webby.press(re.compile("Bench…"))
    expect(webby.moves.filter(has_text="5")).to_have_count(1)


def test_a_double_tap_opens_one_match_makes_one_move_and_does_not_leave(arena, visit):
    webby = visit(PLAY, "touch").enter("Webby")
    webby.page.evaluate("localStorage.setItem('sports-primer-footbomb', 'yes')")
    before = arena.call(inside.match_numbers)
    double_tap(webby, "Practice Footbomb")
    assert len(arena.call(inside.match_numbers)) == len(before) + 1
    expect(webby.page.locator("#dock.urgent")).to_be_visible()
    assert arena.call(inside.moves_made, "Webby") == []
    double_tap(webby, webby.moves.first)  # a free move, after which another takes its place
    assert len(arena.call(inside.moves_made, "Webby")) == 1
    webby.press("More")
    double_tap(webby, "Leave")
    expect(webby.dialog).to_contain_text("End this practice?")
    assert arena.call(inside.is_playing, "Webby")
    webby.press("Yes, leave")
    expect(webby.page.locator("#start")).to_be_visible()


def test_a_double_tap_undoes_once(arena, visit):
    ana, bo = arena.players("Ana Bo")
    arena.player("Webref", "Builder").close()
    number = kick_off("tackleball bot_delay=1m", [ana], [bo])
    ana.do("ruck")
    bo.do("ruck")
    ref = visit(PLAY, "touch").enter("Webref")
    ref.type(f"+ref/take {number}")
    ref.press("Undo…")
    double_tap(ref, "Rule")
    assert ana.do("+match/log").count("undoes the last play") == 1
    expect(ref.dialog).to_be_hidden()
