"""Someone at a real browser, who uses a mouse, a finger or a keyboard."""

import math
import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from .arena import ROOT
from .client import PASSWORD

NODE_MODULES = ROOT / "node_modules"
PLAY = "/sports/play/"
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 800}
#: A visitor's options for each way of pressing things.
HANDS = {
    "touch": {"viewport": PHONE, "has_touch": True, "is_mobile": True},
    "mouse": {"viewport": DESKTOP},
    "keyboard": {"viewport": DESKTOP},
}
#: The client takes a second press in one place within this many seconds for a double tap.
DOUBLE_TAP = 0.47
# Keeps hold of the page's sockets, so that a test can cut one or write to it.
_SPY = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.sockets.push(this); }
};
"""
_MIDDLE = """(element) => {
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
_GLIDES_END = """async () => {
  const frame = document.getElementById("pitch-frame");
  for (let top = -1; top !== frame.scrollTop || frame.getAnimations({ subtree: true }).length; ) {
    top = frame.scrollTop;
    await new Promise((wake) => setTimeout(wake, 60));
  }
}"""
# Links within a sentence are as tall as their line, and a tick box is pressed by its label.
_TOO_SMALL = """() => [...document.querySelectorAll("button, a, input, select, textarea, summary")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => !(each.matches("a") && getComputedStyle(each).display === "inline"
      && (each.closest("p, li") ?? each).textContent.trim() !== each.textContent.trim()))
  .map((each) => [each, (each.closest("label") ?? each).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
  .map(([each]) => each.outerHTML)
"""


class Visitor:
    """A page, with the console errors it has had and the outside addresses it has asked for."""

    def __init__(self, browser, game, hand="mouse", url=None, **options):
        self.game, self.hand, self.url = game, hand, url or game.url
        self.errors, self.outside = [], []
        self.page = page = browser.new_context(**{**HANDS[hand], **options}).new_page()
        page.add_init_script(_SPY)
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._note)
        page.context.route(re.compile(r"^\w+://(?!127\.0\.0\.1[:/])"), lambda route: route.abort())
        self.log, self.moves = page.locator("#log"), page.locator("#moves button")
        self.dialog, self.title = page.locator("#dialog"), page.locator("#dock-title")
        self._last_press = 0, (0, 0)

    def _note(self, request):
        if urlsplit(request.url).hostname != "127.0.0.1":
            self.outside.append(request.url)

    def go(self, path):
        return self.page.goto(self.url + path)

    def button(self, label):
        """The button with just this label, or that a pattern finds. A dialog hides all others."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=label, exact=True).first

    def press(self, what):
        """Press a button by its label, or any element."""
        element = self.button(what) if isinstance(what, str | re.Pattern) else what
        self.idle()
        expect(element).to_be_enabled()
        if self.hand == "keyboard":
            self.tab_to(element)
            self.key("Enter")
            return
        self._wait_out_a_double_tap(self.middle_of(element))
        (element.tap if self.hand == "touch" else element.click)()
        self._last_press = time.monotonic(), self._last_press[1]

    def middle_of(self, element):
        """Where its centre is on the screen, once it has been scrolled into sight."""
        return tuple(element.evaluate(_MIDDLE))

    def press_at(self, x, y):
        """Touch or click a point at once, whatever is there."""
        (self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click)(x, y)
        self._last_press = time.monotonic(), (x, y)

    def wait_for_the_pitch(self):
        """Until it has stopped scrolling, and nothing on it glides."""
        self.page.evaluate(_GLIDES_END)

    def press_on_pitch(self, shape):
        """Shapes take no events of their own, so this presses the place where one is drawn."""
        self.idle()
        self.wait_for_the_pitch()
        point = self.middle_of(shape)
        self._wait_out_a_double_tap(point)
        self.press_at(*point)

    def _wait_out_a_double_tap(self, point):
        at, before = self._last_press
        if math.dist(point, before) < 45:
            time.sleep(max(0, at + DOUBLE_TAP - time.monotonic()))
        self._last_press = time.monotonic(), point

    def key(self, name):
        if name == "Enter":
            self._wait_out_a_double_tap((0, 0))
        self.page.keyboard.press(name)
        self._last_press = time.monotonic() if name == "Enter" else 0, (0, 0)

    def tab_to(self, element):
        for _ in range(80):
            where = element.evaluate("(e) => document.activeElement.compareDocumentPosition(e)")
            if where == 0:
                return
            self.key("Tab" if where & 4 else "Shift+Tab")  # 4 is "follows"
        raise AssertionError(f"Tab never reaches {element}")

    def enter(self, name):
        """Log in through the form, signing up if need be."""
        for field, text in (("#name", name), ("#password", PASSWORD)):
            expect(self.page.locator(field)).to_be_visible()
            if self.hand == "keyboard":
                self.tab_to(self.page.locator(field))
                self.page.keyboard.type(text)
            else:
                self.page.locator(field).fill(text)
        self.press("Log in" if name in self.game.accounts else "Sign up")
        self.game.accounts.add(name)
        expect(self.page.locator("#chat")).not_to_have_attribute("hidden", "")
        return self

    def fill(self, **fields):
        """Fill in the open form, by its labels with _ for a space. Folded groups are opened."""
        expect(self.dialog).to_be_visible()
        for label, value in fields.items():
            field = self.dialog.get_by_label(re.compile(f"^{label.replace('_', ' ')}$", re.I))
            field.wait_for(state="attached")
            if not field.is_visible():
                self.press(field.locator("xpath=ancestor::details/summary"))
            listed = field.evaluate("(e) => e.matches('select')")
            if self.hand == "keyboard":
                self.tab_to(field)
                self.page.keyboard.type(str(value)[:1] if listed else str(value))
            else:
                (field.select_option if listed else field.fill)(str(value))
            self.idle()

    def idle(self):
        """Wait until the game has answered the last press."""
        expect(self.page.locator("body")).not_to_have_attribute("data-busy", "")

    def type(self, line):
        """Use the command line."""
        self.page.evaluate(
            """(line) => {
                document.getElementById("line").value = line;
                document.getElementById("typing").requestSubmit();
            }""",
            line,
        )

    def practise(self, sport_and_options):
        """Start a practice, with its primer taken as read."""
        sport = sport_and_options.split()[0]
        self.page.evaluate(f"localStorage.setItem('sports-primer-{sport}', 'yes')")
        kick_offs = self.log.get_by_text("Kick-off!")
        before = kick_offs.count()
        self.type(f"+match/practice {sport_and_options}")
        expect(kick_offs).to_have_count(before + 1)
        expect(self.page.locator("#dock.urgent")).to_be_visible()
        return self

    def sees(self, text):
        expect(self.log).to_contain_text(text)

    def violations(self):
        """What axe-core finds wrong with the page, in either theme."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
        found = []
        for _ in ("one theme", "the other"):
            self.page.locator("#theme").evaluate("(e) => e.onclick()")
            found += self.page.evaluate("async () => (await axe.run()).violations")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    def faults(self):
        """All that is wrong with the screen: for axe, for a finger, or by scrolling sideways."""
        wide = self.page.evaluate("document.documentElement.scrollWidth")
        overflow = [f"{wide} px wide"] * (wide > self.page.viewport_size["width"])
        return [*self.violations(), *self.page.evaluate(_TOO_SMALL), *overflow]
