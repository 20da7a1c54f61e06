"""Positions worth looking at: one raid, a turn to a line. A scene is named in brackets."""

import tidebox
from tests.playing import play

RAID = """
roll 4, [start], move 1 to c1, token lantern
roll 3, move 2 to m8, token lifebuoy, lifebuoy under bow
roll 4, move 3 to m2, token pirate, [challenge], challenge cage
roll 5, move 4 to c5, token plank, walk stern
roll 5, move 6 to g9, token net
roll 3, move 6 to s3, token lantern
roll 4, [move], move 5 to c1
roll 2, move 1 to c3, token lifebuoy, [hang], lifebuoy under stern
roll 1, move 1 to r1, token pirate, challenge plank, [walk], walk stern
roll 1, move 6 to s4
roll 2, [storeroom], move 6 to storeroom
roll 2, move 6 to s1
roll 2, move 6 to storeroom
roll 3, move 2 to m5, token pirate, challenge cage
roll 6, [free], free to cage-right
roll 5, move 5 to r3, token net
roll 4, [hatch], move 6 to l1
roll 1, move 3 to cage
roll 5, move 2 to bow-hatch
roll 3, move 2 to l7, token pirate, challenge happy, [below]
roll 2, move 6 to l3, token sledgehammer, [unlock], unlock stern-door
roll 5, move 6 to chamber
roll 5, move 2 to l2
roll 4, [last-door], move 2 to chamber, [over]
"""
ROUT = "roll 4, move 1 to c1, token plank, [last-heart], walk stern, [lost]"

SCENES = ["start", "challenge", "move", "hang", "walk", "free", "below", "unlock", "lost", "over"]
POSTER = "below"
ENDGAME = "last-door"
SHORT_GAME = {"board": "tiny", "players": 2}


def _walk_the_plank(screen):
    screen.choice("walk stern").click()
    screen.choice("roll").wait_for()


def _pick_the_last_child(screen):
    screen.choices.last.click()
    screen.page.locator('[data-choice^="move"]').first.wait_for()


SECOND_STEPS = {"move": _pick_the_last_child}
TOYS = {"plank": ("walk", _walk_the_plank)}


def scene(name: str) -> tidebox.Record:
    script, pieces = (ROUT, 2) if f"[{name}]" in ROUT else (RAID, 6)
    record = tidebox.Record(tidebox.load("piratjakten", players=6, pieces=pieces))
    before = script[: script.index(f"[{name}]")].replace("\n", ", ").split(", ")
    play(record, *(action for action in before if action and not action.startswith("[")))
    return record
