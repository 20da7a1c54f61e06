"""What the largest and most tangled boards that Tidebox accepts cost to check, open and play on.

python -m benchmarks.large_boards
"""

import json
import re
import sys
import time
from collections.abc import Mapping, Sequence

import tomli

from tests.playing import play_out, seating
from tidebox.games import check_board, find_game, open_game

STEPS = 400


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)


def _file(game: str, **keys: object) -> str:
    keys = {"format": 1, "game": game, "name": "Tangle", **keys}
    return "".join(f"{key} = {_toml(value)}\n" for key, value in keys.items())


def _at(number: int, row: int = 0) -> dict[str, object]:
    return {"x": number % 20 * 90, "y": (row + number // 20) * 140}


def _tangle(names: Sequence[str], spared: Sequence[str] = ()) -> list[list[str]]:
    """A ring, and a second one that leaps about: four links to a space, and few short loops."""
    rest = [name for name in names if name not in spared]
    leaping = sorted(rest, key=lambda name: pow(rest.index(name) + 2, 5, 1009))
    return [[*names, names[0]], [*leaping, leaping[0]]]


def penguin_plunge() -> str:
    names = [f"s{number}" for number in range(200)]
    kinds = {"s5": "release", "s105": "action"}
    colours = ["red", "green", "blue", "pink"]
    return _file(
        "penguin-plunge",
        paths=_tangle(names),
        penguins={"per_colour": 4, "per_pond": 4},
        dice={"movement": [1, 2, 3, 4, 5, 6, "action"], "action": [*colours, "five more"]},
        scenery={"lake": _at(0, 14) | {"width": 150, "height": 150}, "tower": _at(0, 14)},
        colours={
            colour: {"paint": "#3388ff", "igloo": _at(n, 11) | {"door": names[50 * n]}}
            for n, colour in enumerate(colours)
        },
        ponds={
            f"p{n}": _at(3 * n, 12) | {"entrance": names[30 * n + 1], "exit": names[30 * n + 9]}
            for n in range(6)
        },
        spaces={name: _at(n) | {"kind": kinds.get(name, "plain")} for n, name in enumerate(names)},
    )


def piratjakten() -> str:
    above, below = [f"a{n}" for n in range(100)], [f"b{n}" for n in range(49)]
    kinds = dict.fromkeys(above[40:100:2], "silver") | dict.fromkeys(below[2:26:2], "gold")
    kinds |= {"a0": "start", "a10": "cage", "a20": "storeroom", "a30": "hatch", "c": "chamber"}
    spaces = {
        name: _at(n) | {"kind": kinds.get(name, "plain")}
        for n, name in enumerate([*above, *below, "c"])
    }
    spaces["a30"]["down"] = "b0"
    plank = _at(0, -1) | {"lifebuoy": _at(0, -2), "start": "a0"}
    return _file(
        "piratjakten",
        pieces=6,
        paths=_tangle(above, ["a10", "a30"]) + _tangle(below, ["b30", "b40"]),
        doors=["b30", "b40"],
        gear={"lantern": 3, "net": 3, "cuff": 3},
        tokens={
            "silver": dict.fromkeys(["lantern", "net", "lifebuoy", "pirate", "plank"], 6),
            "gold": dict.fromkeys(["sledgehammer", "lifebuoy", "pirate", "plank"], 3),
        },
        dice={"movement": [1, 2, 3, 4, 5, 6], "challenge": ["plank", "cage", "happy"]},
        planks={"stern": plank, "bow": plank},
        spaces=spaces,
    )


def lagoonies() -> str:
    source = find_game("lagoonies").board_source()
    changes = {
        "window": json.dumps(["maggie", "lisa", "don", "luc", "bob", "al"] * 6),
        "holes": _toml([{"count": 15, "distance": 208}, {"count": 9, "distance": 130}]),
        "ring_inner": 20,
        "ring_outer": 240,
        "tile_radius": 10,
        "hole_radius": 30,
        "edge": 40,
        "per_ghost": 20,
        "krakens": 6,
        "place_holds": 12,
        "jostle": 20,
        "most_moves": 2000,
    }
    for key, value in changes.items():
        source = re.sub(rf"(?ms)^{key} = (\[.*?^\]|[0-9.]+)", f"{key} = {value}", source)
    return source


LARGEST = {"penguin-plunge": penguin_plunge, "piratjakten": piratjakten, "lagoonies": lagoonies}


def main() -> int:
    print("Seconds of CPU time, with nothing worked out beforehand")
    for name, write in LARGEST.items():
        source, started = write(), time.process_time()
        tomli.loads(source)
        parsing, started = time.process_time() - started, time.process_time()
        check_board(source)
        checking, started = time.process_time() - started, time.process_time()
        game = open_game(name, source, {"players": 4})
        opening = time.process_time() - started
        print(f"{name:<16}is checked in {checking:.3f}", end=" ")
        print(f"({checking / parsing:.0f} times tomli's reading), opens in {opening:.2f}", end="")
        for level in ("random", "normal", "strong"):
            started = time.process_time()
            play_out(game, 1, STEPS, seating([level] * 4))
            print(f", {level} {time.process_time() - started:.2f}", end="")
        print(f" for up to {STEPS} actions", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
