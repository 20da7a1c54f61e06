"""Fishing: taps, drags and keys in the open hole, the net, and the kraken."""

import math
from functools import cache

from playwright.sync_api import expect

import tidebox
from tests.browser.hand import Hand
from tests.browser.lagoonies.board import (
    caught,
    drawn,
    handle,
    held,
    matches,
    said,
    strangers,
    unknown,
)
from tests.browser.lagoonies.scenes import KRAKEN, scene
from tests.browser.screens import centre, on_both_transports, played_until
from tests.playing import choices, play

WAYS = {"e": (1, 0), "s": (0, 1), "w": (-1, 0), "n": (0, -1)}
STEPS = 4


def fisher(view):
    return next(place for place in view["places"] if place["seat"] == view["fisher"])


def after(state, *actions):
    state = state.clone()
    play(state, *actions)
    return state.view()


def far_push(state):
    """A tile, a way to drag it, and a tile in another hole that this moves, if there are such."""
    view = state.view()
    for tile in strangers(view):
        for way in WAYS:
            moved = state.clone()
            for _ in range(STEPS):
                ids = [one["id"] for one in moved.view()["fishing"]["reach"]]
                play(moved, f"drag {ids.index(tile['id']) + 1} {way}")
            now = {one["id"]: one for one in moved.view()["tiles"]}
            for other in view["tiles"]:
                there = now.get(other["id"], other)
                elsewhere = view["fishing"]["hole"] != other["hole"] == there["hole"]
                if elsewhere and math.dist((other["x"], other["y"]), (there["x"], there["y"])) > 3:
                    return tile, WAYS[way], other
    return None


def fatal_pull(state):
    """A pull that would lose a catch to the kraken."""
    if held(state.view()) < 2 or state.view()["phase"] != "fish":
        return None
    pulls = sorted(choice for choice in choices(state) if choice.startswith("pull"))
    return next((pull for pull in pulls if held(after(state, pull)) == 0), None)


@cache
def crowded():
    return played_until(tidebox.load("lagoonies", players=4), far_push)


def test_a_drag_moves_a_tile_in_a_neighbouring_hole(screens):
    screen = screens()
    tile, (right, down), neighbour = far_push(crowded().state)
    screen.sit(crowded())
    x, y = centre(handle(screen, tile))
    before = drawn(screen, neighbour).get_attribute("transform")

    hand = Hand(screen.page)
    for pixels in range(0, 140, 20):
        hand.put(0, x + right * pixels, y + down * pixels)
    expect(drawn(screen, neighbour)).not_to_have_attribute("transform", before)
    hand.lift(0)

    # The table has saved it too.
    screen.page.reload()
    screen.choice("stop").wait_for()
    expect(
        screen.page.locator(f'[data-tile="{neighbour["id"]}"][transform="{before}"]')
    ).to_have_count(0)


@on_both_transports
def test_a_dragged_tile_comes_to_rest_under_the_finger(screen):
    def is_alone(state):
        view = state.view()
        lone = strangers(view) and len(view["fishing"]["reach"]) == 1
        hole = state.game.tables.board.holes[view["fishing"]["hole"]] if lone else None
        return (
            lone and math.dist([n / 100 for n in hole], [strangers(view)[0][n] for n in "xy"]) > 9
        )

    record = played_until(tidebox.load("lagoonies", players=4), is_alone)
    view = record.state.view()
    tile = strangers(view)[0] | {"hole": view["fishing"]["hole"]}
    screen.sit(record)
    screen.choice("stop").wait_for()
    face = drawn(screen, tile)
    (x, y), goal = centre(face), centre(screen.page.locator(".stage"))

    hand = Hand(screen.page)
    for share in (0, 0.5, 1):
        hand.put(0, x + share * (goal[0] - x), y + share * (goal[1] - y))

    screen.page.wait_for_function(
        """([face, [x, y]]) => {
            const box = face.getBoundingClientRect();
            return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 3;
        }""",
        arg=[face.element_handle(), goal],
    )


def test_a_wrong_tile_drops_back_and_can_be_pushed_by_taps_and_by_keys(screen):
    view = scene("fishing").state.view()
    tile = strangers(view)[0] | {"hole": view["fishing"]["hole"]}
    screen.sit(scene("fishing"))

    handle(screen, tile).tap()
    expect(said(screen)).to_contain_text(f"{tile['kind'].title()} is not the one.")
    expect(caught(screen, fisher(view)["colour"])).to_have_count(len(fisher(view)["ghosts"]))

    inwards = centre(handle(screen, tile))[1] < centre(screen.page.locator(".stage"))[1]
    lay = handle(screen, tile).get_attribute("cy")
    screen.button(f"Push the tile {'down' if inwards else 'up'}").tap()
    expect(handle(screen, tile)).not_to_have_attribute("cy", lay)

    lay = handle(screen, tile).get_attribute("cy")
    handle(screen, tile).press(f"Shift+Arrow{'Up' if inwards else 'Down'}")
    expect(handle(screen, tile)).not_to_have_attribute("cy", lay)
    expect(handle(screen, tile)).to_be_focused()


def test_a_tapped_edge_is_pulled_into_view(screen):
    edge = unknown(scene("fishing").state.view())[0]
    screen.sit(scene("fishing"))
    expect(handle(screen, edge)).to_have_accessible_name("Pull in an unknown tile")
    handle(screen, edge).tap()
    expect(said(screen)).to_contain_text("pulls in")
    assert handle(screen, edge).get_attribute("aria-label").startswith("Take ")


def test_a_match_is_lifted_into_the_hiding_place_that_it_is_dragged_to(screen):
    record = played_until(tidebox.load("lagoonies", players=2), lambda state: matches(state.view()))
    view = record.state.view()
    first, second = [place["colour"] for place in view["places"] if place["seat"] == view["fisher"]]
    screen.sit(record)

    hand = Hand(screen.page)
    hand.put(0, *centre(handle(screen, matches(view)[0])))
    hand.put(0, *centre(screen.page.locator(f'[data-place="{second}"]')))
    hand.lift(0)

    expect(caught(screen, second)).to_have_attribute("data-caught", view["target"])
    expect(caught(screen, first)).to_have_count(0)


def test_the_net_is_emptied_into_the_hiding_place_when_the_fisher_stops(screen):
    def is_last_hole(state):
        view = state.view()
        return held(view) and view["fishing"] and not held(after(state, "stop"))

    record = played_until(tidebox.load("lagoonies", **KRAKEN), is_last_hole)
    view = record.state.view()
    screen.sit(record)
    expect(screen.page.locator("[data-netted]")).to_have_count(held(view))

    screen.button("Stop fishing and keep the catch").click()

    expect(screen.page.locator("[data-netted]")).to_have_count(0)
    expect(screen.page.locator("[data-caught]")).to_have_count(sum(view["caught"]) + held(view))


def test_pulling_out_the_kraken_loses_the_catch(screens):
    screen = screens()
    record = played_until(tidebox.load("lagoonies", **KRAKEN), fatal_pull)
    view = record.state.view()
    screen.sit(record, speed="normal")
    expect(screen.page.locator("[data-netted]")).to_have_count(held(view))

    screen.choice(fatal_pull(record.state)).tap()

    screen.page.locator("[data-scare]").wait_for()
    expect(said(screen)).to_contain_text(f"The kraken! {held(view)} ghosts slip back into the sea.")
    expect(screen.page.locator("[data-netted]")).to_have_count(0)
    expect(said(screen)).to_contain_text("The lens goes back on.")
    expect(screen.page.locator("[data-caught]")).to_have_count(sum(view["caught"]))


def test_the_others_watch_a_bot_fish_and_cannot_join_in(screen):
    view = scene("fishing").state.view()
    players = ["bot" if seat == view["fisher"] else "person" for seat in range(4)]
    screen.sit(scene("fishing"), players, speed="normal")

    expect(said(screen)).to_contain_text(f"catches {view['target'].title()}")
    assert screen.page.locator('[data-target^="tile"]').count() == 0
    expect(caught(screen, fisher(view)["colour"]).nth(len(fisher(view)["ghosts"]))).to_be_visible()
