from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import Screen, open_screen
from tests.browser.site.hosting import Host, SiteScreen, built_site
from tests.serving import Server
from tools.chromium import launch


# Not for the whole session: Playwright's event loop would still be running in other tests.
@pytest.fixture(scope="package")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(driver):
    with launch(driver) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return built_site(own if worker_id == "master" else own.parent)


@pytest.fixture
def host(site_folder):
    with Host(site_folder) as serving:
        yield serving


@pytest.fixture
def transport(request):
    """`screens.on_both_transports` runs a test against the static site even without the flag."""
    return "site" if request.config.option.on_site else "server"


@pytest.fixture
def screens(browser, transport, request):
    """Opens screens: `screens("phone")`. Any trouble that one sees fails the test."""
    opened = []
    kind, place = (SiteScreen, "host") if transport == "site" else (Screen, "server")
    with ExitStack() as stack:

        def another(size="tablet", on=None, **options):
            if transport == "site" and isinstance(on, Server):
                pytest.skip("It starts a server of its own.")
            on = on or request.getfixturevalue(place)
            opened.append(stack.enter_context(open_screen(browser, on, size, kind, **options)))
            return opened[-1]

        yield another
        assert [trouble for screen in opened for trouble in screen.trouble] == []


@pytest.fixture
def screen(screens):
    return screens()
