"""Positions worth looking at, reached by bots."""

from functools import cache

import tidebox
from tests.browser.screens import played_until
from tests.games.penguin_plunge.positions import DEALING
from tests.playing import choices, play


def _carried(view):
    return sum(pal["carried"] for pal in view["pals"])


SCENES = {
    "start": lambda view, _: view["phase"] == "roll",
    "move": lambda view, state: (
        view["steps"] == 4
        and _carried(view) >= 5
        and len(view["tower"]) >= 2
        and any("pond" in choice for choice in choices(state))
    ),
    "long-move": lambda view, state: len(choices(state)) >= 10 and view["phase"] == "move",
    "action-roll": lambda view, _: (
        view["phase"] == "action-roll" and _carried(view) >= 3 and len(view["tower"]) >= 2
    ),
    "pick": lambda view, state: view["phase"] == "pick" and len(choices(state)) == 3,
    "pull": lambda view, _: view["phase"] == "pull" and len(view["tower"]) == 4,
    "place": lambda view, state: len(view["lake"]) == 3 and len(choices(state)) >= 6,
    "full-lake": lambda view, state: len(view["lake"]) >= 5 and len(choices(state)) >= 6,
    "homing": lambda view, state: (
        view["phase"] == "move"
        and view["pals"][view["turn"]]["wants"] is None
        and any("igloo" in choice for choice in choices(state))
    ),
    "over": lambda view, _: view["phase"] == "over",
}

POSTER = "action-roll"
ENDGAME = "homing"
SHORT_GAME = {"board": "tiny"}


@cache
def scene(name: str) -> tidebox.Record:
    game = tidebox.load("penguin-plunge", players=4)
    return played_until(game, lambda state: SCENES[name](state.view(), state))


def opening(*actions: str) -> tidebox.Record:
    record = tidebox.Record(tidebox.load("penguin-plunge"))
    play(record, *DEALING, *actions)
    return record


def _plunge(screen):
    screen.choice("pull").click()
    screen.page.locator('[data-choice^="place"]').first.wait_for()


SECOND_STEPS = {}
TOYS = {"plunge": ("pull", _plunge)}
