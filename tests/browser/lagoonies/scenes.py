"""Positions worth looking at, reached by bots."""

import math
from functools import cache

import tidebox
from tests.browser.hand import Hand
from tests.browser.lagoonies.board import handle, held, matches, strangers, unknown
from tests.browser.screens import centre, played_until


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
    "race-of-two": ({"players": 2}, lambda view: _searching(view, 2)),
    "calm": (CALM, lambda view: view["phase"] == "search" and view["round"] == 3),
    "countdown": (
        {"players": 3, "countdown": True},
        lambda view: view["countdown"] is not None,
    ),
    "lift": ({"players": 2}, lambda view: view["phase"] == "lift" and view["round"] == 4),
    "fishing": (
        FOUR,
        lambda view: view["round"] >= 3 and matches(view) and strangers(view) and unknown(view),
    ),
    "net": (KRAKEN, lambda view: held(view) >= 3 and unknown(view)),
    "last-catch": (
        CALM,
        lambda view: _searching(view, 1) and min(view["caught"]) >= 7 and max(view["caught"]) == 8,
    ),
    "over": (FOUR, lambda view: view["phase"] == "over"),
}

POSTER = "race-half-run"
ENDGAME = "last-catch"
SHORT_GAME = {"board": "reef", **CALM}


@cache
def scene(name: str) -> tidebox.Record:
    rules, wanted = SCENES[name]
    return played_until(tidebox.load("lagoonies", **rules), lambda state: wanted(state.view()))


def _turn_the_sea(screen):
    screen.choice("turn").click()
    screen.choice("pick green").wait_for()


def _stir_the_hole(screen):
    [tile, *_] = strangers(scene("fishing").state.view())
    hand = Hand(screen.page)
    middle_x, middle_y = centre(screen.page.locator(".stage"))
    hand.put(0, *centre(handle(screen, tile)))
    for step in range(120):
        hand.put(0, middle_x + 110 * math.cos(step / 9), middle_y + 110 * math.sin(step / 9))
        screen.page.wait_for_timeout(8)
    hand.lift(0)


def _call_up_the_arrows(screen):
    [tile, *_] = strangers(scene("fishing").state.view())
    handle(screen, tile).click()
    screen.page.locator('[data-target="push up"]').wait_for()


SECOND_STEPS = {"fishing": _call_up_the_arrows}
TOYS = {"turning sea": ("turn", _turn_the_sea), "fishing drag": ("fishing", _stir_the_hole)}
