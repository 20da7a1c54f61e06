"""Positions worth looking at, reached by bots."""

import math
from functools import cache

import tidebox
from tests.browser.screens import Hand, centre, played_until


def in_reach(view, sight):
    """The tiles that show in this way through the open hole."""
    reach = view["fishing"]["reach"] if view["fishing"] else []
    return [tile for tile in reach if tile["sight"] == sight]


def strangers(view):
    """The tiles in view in the open hole that are no match."""
    return [tile for tile in in_reach(view, "view") if tile["kind"] != view["target"]]


def matches(view):
    return [tile for tile in in_reach(view, "view") if tile["kind"] == view["target"]]


def held(view):
    return sum(len(place["held"]) for place in view["places"])


def _searching(view, left):
    return view["phase"] == "search" and len(view["searching"]) == left


FOUR = {"players": 4}
CALM = {"players": 3, "search": "turns"}
KRAKEN = {"players": 2, "kraken": [0, 1]}

# For each scene, the house rules and what the view must show.
SCENES = {
    "start": ({"players": 2}, lambda view: view["phase"] == "roll"),
    "turn": (FOUR, lambda view: view["phase"] == "turn" and view["pips"] == 6),
    "race": (FOUR, lambda view: _searching(view, 4)),
    "race-half-run": (FOUR, lambda view: _searching(view, 2) and min(view["caught"]) >= 3),
    "calm": (CALM, lambda view: view["phase"] == "search" and view["round"] == 3),
    "countdown": (
        {"players": 3, "countdown": True},
        lambda view: view["countdown"] is not None,
    ),
    "lift": ({"players": 2}, lambda view: view["phase"] == "lift" and view["round"] == 4),
    "fishing": (
        FOUR,
        lambda view: (
            view["round"] >= 3 and matches(view) and strangers(view) and in_reach(view, "edge")
        ),
    ),
    "net": (KRAKEN, lambda view: held(view) >= 3 and in_reach(view, "edge")),
    "last-catch": (
        CALM,
        lambda view: _searching(view, 1) and min(view["caught"]) >= 7 and max(view["caught"]) == 8,
    ),
    "over": (FOUR, lambda view: view["phase"] == "over"),
}

POSTER = "race-half-run"
ENDGAME = "last-catch"


@cache
def scene(name: str) -> tidebox.Record:
    rules, wanted = SCENES[name]
    return played_until(tidebox.load("lagoonies", **rules), lambda state: wanted(state.view()))


def target(screen, name):
    """Something on the board that a finger can touch or the guide can point at."""
    return screen.page.locator(f'[data-target="{name}"]').last


def _turn_the_sea(screen):
    screen.choice("turn").click()
    screen.choice("pick green").wait_for()


def _stir_the_hole(screen):
    [tile, *_] = strangers(scene("fishing").state.view())
    hand = Hand(screen.page)
    middle_x, middle_y = centre(screen.page.locator(".stage"))
    hand.put(0, *centre(target(screen, f"tile {tile['id']}")))
    for step in range(120):
        hand.put(0, middle_x + 110 * math.cos(step / 9), middle_y + 110 * math.sin(step / 9))
        screen.page.evaluate("new Promise(requestAnimationFrame)")
    hand.lift(0)


TOYS = {"turning sea": ("turn", _turn_the_sea), "fishing drag": ("fishing", _stir_the_hole)}
