import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.browser import NODE_MODULES, Visitor

expect.set_options(timeout=30_000)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not on PATH")
    if not (NODE_MODULES / "axe-core").exists():
        pytest.skip("node_modules is missing: run npm install")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, arena):
    """Opens a page in a browser of its own. Any console error or outside request fails the test."""
    visitors = []

    def open_page(path, hand="mouse", **options):
        visitors.append(Visitor(chromium, arena, hand, **options))
        if path:
            visitors[-1].go(path)
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        errors, outside = list(visitor.errors), list(visitor.outside)
        visitor.page.context.close()
        assert not errors and not outside, [*errors, *outside]
