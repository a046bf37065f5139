"""Someone at a real browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from .arena import ROOT
from .client import PASSWORD

NODE_MODULES = ROOT / "node_modules"
PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 800}
# Keeps hold of the page's sockets, so that a test can cut one or write to it.
_SPY = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); window.sockets.push(this); }
};
"""


class Visitor:
    """A page, with the console errors it has had and the outside addresses it has asked for."""

    def __init__(self, browser, game, viewport=DESKTOP, **options):
        self.game, self.errors, self.outside = game, [], []
        self.page = page = browser.new_context(viewport=viewport, **options).new_page()
        page.add_init_script(_SPY)
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", self._refuse)
        self.log, self.moves = page.locator("#log"), page.locator("#moves button")

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def go(self, path):
        return self.page.goto(self.game.url + path)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()

    def enter(self, name):
        """Log in through the form, signing up if need be."""
        self.page.get_by_label("Name").fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.press("Log in" if name in self.game.accounts else "Sign up")
        self.game.accounts.add(name)
        expect(self.page.locator("#logout")).to_be_visible()
        return self

    def type(self, line):
        self.page.get_by_label("Command").fill(line)
        self.page.keyboard.press("Enter")

    def sees(self, text):
        expect(self.log).to_contain_text(text)

    def violations(self):
        """What axe-core finds wrong with the page, in either theme."""
        self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text())
        found = []
        for _ in ("one theme", "the other"):
            self.page.locator("#theme").click()
            found += self.page.evaluate("async () => (await axe.run()).violations")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    def overflows(self):
        """The page scrolls sideways."""
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")
