from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import open_screen
from tests.serving import Server
from tools.chromium import launch


# Not for the whole session: Playwright's event loop would still be running in other tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def screens(browser, server):
    """Opens screens: `screens("phone")`. Any trouble that one sees fails the test."""
    opened = []
    with ExitStack() as stack:

        def another(size="tablet", on=server, **options):
            opened.append(stack.enter_context(open_screen(browser, on, size, **options)))
            return opened[-1]

        yield another
        assert [trouble for screen in opened for trouble in screen.trouble] == []


@pytest.fixture
def screen(screens):
    return screens()
