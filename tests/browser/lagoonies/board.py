"""Finds things on the Lagoonies board, and in its views."""

from playwright.sync_api import expect

from tests.browser.screens import centre


def in_reach(view, sight):
    """The tiles that show in this way through the open hole."""
    reach = view["fishing"]["reach"] if view["fishing"] else []
    return [tile for tile in reach if tile["sight"] == sight]


def matches(view):
    return [tile for tile in in_reach(view, "view") if tile["kind"] == view["target"]]


def strangers(view):
    """The tiles in view in the open hole that are no match."""
    return [tile for tile in in_reach(view, "view") if tile["kind"] != view["target"]]


def unknown(view):
    return [tile for tile in in_reach(view, "edge") if tile["kind"] is None]


def held(view):
    return sum(len(place["held"]) for place in view["places"])


def said(screen):
    return screen.page.get_by_role("log")


def lens(screen, hole):
    """The middle of a lens on the screen."""
    return centre(screen.page.locator(f'[data-hole="{hole}"] circle').first)


def starfish(screen, colour):
    return screen.page.locator(f'[data-starfish="{colour}"]')


def sits_on(screen, colour, hole):
    expect(starfish(screen, colour)).to_have_attribute("data-on", str(hole))


def handle(screen, tile):
    """Where a tile of the open hole can be touched."""
    return screen.page.locator(f'[data-target="tile {tile["id"]}"]')


def drawn(screen, tile):
    """A tile as it is drawn in its hole."""
    return screen.page.locator(f'[data-hole="{tile["hole"]}"] [data-tile="{tile["id"]}"]')


def caught(screen, colour):
    return screen.page.locator(f'[data-place="{colour}"] [data-caught]')
