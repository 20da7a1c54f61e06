"""Whatever the fingers do, the sea stays whole, and it is the same sea on every machine."""

import math
import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path
from zlib import crc32

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import tidebox
from tests.games.lagoonies.positions import (
    DEALING,
    NAME,
    afloat,
    assert_is_sound,
    board_with,
    dealt,
    presenter_of,
    rough_play,
)
from tests.playing import play
from tidebox.games import open_game
from tidebox.games.lagoonies.board.geometry import Rotation
from tidebox.games.lagoonies.board.parts import Lens, Ring
from tidebox.games.lagoonies.state.sea import ASHORE, MOST_PUSHES, NO_TILE, Sea
from tidebox.games.lagoonies.view_types import PHASES

ROOT = Path(__file__).parents[3]
SEAS = {
    "built-in": {},
    "as-full-as-allowed": {"per_ghost = 10": "per_ghost = 11", "krakens = 3": "krakens = 5"},
    "long-steps": {"drag_step = 3": "drag_step = 10.5", "jostle = 5": "jostle = 21"},
}


def kraken_game(sea="built-in"):
    return open_game(NAME, board_with(SEAS[sea]), {"kraken": "all"})


@pytest.mark.parametrize("sea", SEAS)
def test_every_tile_is_accounted_for_and_none_overlaps_after_any_drags_and_busts(sea):
    game, happened = kraken_game(sea), Counter()
    presenter = presenter_of(game)
    wanted = {"dragged", "pulled", "taken", "busted", "lost"}
    for seed in range(30):
        if seed >= 2 and wanted <= set(+happened):
            break
        for state, step in rough_play(game, seed, 600):
            after = state.clone()
            events = presenter.timed(after.narrate(*step))
            happened.update(event["kind"] for event in events)
            happened["lost"] += sum(len(event.get("lost", ())) for event in events)
            if after.round:
                assert_is_sound(after)
    assert wanted <= set(+happened)


@pytest.mark.parametrize("sea", SEAS)
def test_a_pull_always_brings_its_tile_into_view(sea):
    game = kraken_game(sea)
    pulls = range(game.tables.actions.pull, game.tables.actions.drag)
    for state, _ in rough_play(game, 3, 500):
        for action in set(pulls).intersection(state.legal_actions(state.fisher)):
            after, tile = state.clone(), state.reach[action - pulls.start]
            after.apply(action)
            assert math.dist(afloat(after)[tile], state.cover.centre(state.hole)) <= 1700


def test_the_events_alone_keep_a_page_up_to_date_with_the_view():
    game, drawn = kraken_game(), {}
    presenter = presenter_of(game)
    for state, step in rough_play(game, 4, 1200):
        after = state.clone()
        for event in presenter.timed(after.narrate(*step)):
            if event["kind"] == "turned":
                drawn.clear()
            for number in [event["tile"]] if event["kind"] == "taken" else event.get("gone", ()):
                del drawn[number]
            drawn |= {tile["id"]: tile for tile in event.get("tiles", ())}
            assert drawn.keys() >= set(event.get("returned", ()))
        assert drawn == {tile["id"]: tile for tile in after.view()["tiles"]}


def test_a_glance_is_the_view_and_changing_a_view_changes_no_other():
    for state, _ in rough_play(kraken_game(), 5, 600):
        view = state.view()
        assert state.game._glance(state, 0) == view == state.clone().view()
        for part in (*view["tiles"], *view["places"], *view["starfish"]):
            part.get("ghosts", []).append("intruder")
            part.clear()
        view["tiles"].clear()


@pytest.mark.parametrize("hole", [0, 8])
def test_a_whole_kind_finds_room_in_one_hole_and_the_kraken_stays_put(hole):
    state = dealt(kraken="all")
    cover, (x, y) = state.cover, state.cover.centre(hole)
    kraken = min(afloat(state), key=lambda tile: cover.sea.square_to(tile, x, y))
    lost = [tile for tile in afloat(state) if tile != kraken][::6]
    was = afloat(state)[kraken]
    for tile in lost:
        cover.sea.remove(tile)
    cover.sea.put_back(lost, x, y, state.board.lens, kraken)
    assert afloat(state)[kraken] == was
    assert_is_sound(state)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_no_returned_tile_pushes_another_out_of_the_hole(count):
    for hole in range(14):
        state = dealt(kraken="all")
        cover, (x, y) = state.cover, state.cover.centre(hole)
        kraken = min(afloat(state), key=lambda tile: cover.sea.square_to(tile, x, y))
        lost = [tile for tile in afloat(state) if tile != kraken][hole::12][:count]
        for tile in lost:
            cover.sea.remove(tile)
        cover.sea.put_back(lost, x, y, state.board.lens, kraken)
        assert max(math.dist(afloat(state)[tile], (x, y)) for tile in lost) <= state.board.lens.edge


def test_the_same_scatter_gives_another_sea_after_another_shuffle():
    seas = []
    for first in ("shuffle 0", "shuffle 1"):
        state = tidebox.load(NAME).start()
        play(state, first, *DEALING[1:])
        seas.append(afloat(state))
    assert len(set(seas[0].values()) & set(seas[1].values())) < 10


def sea_of(ring, places):
    return Sea(ring, *(vec[i64](axis) for axis in zip(*places, strict=True)))


def test_a_drag_that_jams_another_tile_squarely_against_the_rim_moves_nothing():
    places = [(10_400, 0), (12_540, 0)]
    sea = sea_of(Ring(4600, 13_600, 1050), places)
    sea.drag(0, 300, 0, 11_400, 0, 2200)
    assert list(zip(sea.xs, sea.ys, strict=True)) == places


def test_a_tile_comes_back_even_to_a_sea_that_cannot_make_way():
    # One lane, with a queue in it that is too long to push.
    ring = Ring(120_000, 122_130, 1050)
    queue = [Rotation(number, 361).forward(121_065, 0) for number in range(MOST_PUSHES + 30)]
    places = [(ASHORE, ASHORE), *queue]
    sea = sea_of(ring, places)
    sea.put_back([0], *places[len(places) // 2], Lens(10, 10, 10, 10, 1050), NO_TILE)
    now = list(zip(sea.xs, sea.ys, strict=True))
    assert all(121_050 <= math.hypot(*place) <= 121_080 for place in now)
    assert min(math.dist(*pair) for pair in combinations(now, 2)) >= 2100


@pytest.mark.parametrize("degrees", range(0, 360, 7))
def test_the_whole_number_rotation_is_the_real_one_rounded(degrees):
    angle = math.radians(degrees)
    real = 70_000 * math.cos(angle), 70_000 * math.sin(angle)
    assert Rotation(degrees, 360).forward(70_000, 0) == pytest.approx(real, abs=0.55)


def numbers_of(state):
    cover, corners = state.cover, state.corners
    numbers = [PHASES.index(state.phase), state.round, state.roller, state.pips, state.fisher]
    numbers += [state.hole, state.moves_left, cover.stop.number, cover.last_id, state.salt]
    numbers += [corner.starfish for corner in corners]
    piles = [pile for corner in corners for pile in (corner.ghosts, corner.held)]
    for row in (
        state.draws,
        state.seen,
        cover.kinds,
        cover.sea.xs,
        cover.sea.ys,
        cover.ids,
        *piles,
    ):
        numbers += [len(row), *row]
    return tuple(numbers)


def checksum_of_a_rough_game():
    checksum = 0
    for board in (None, "reef"):
        for state, _ in rough_play(tidebox.load(NAME, board=board, kraken="all"), 6, 1000):
            checksum = crc32(repr(numbers_of(state)).encode(), checksum)
    return checksum


def test_the_same_steps_give_the_same_sea_compiled_and_interpreted():
    """This process runs the installed engine, and the other the source. Both must give the number
    that every machine has always given."""
    script = f"""
import {__name__} as test, tidebox.games.lagoonies.state.sea as sea
print(test.checksum_of_a_rough_game(), sea.__file__.endswith(".py"))
"""
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=env, text=True)
    assert said.split() == [str(checksum_of_a_rough_game()), "True"] == ["1102694374", "True"]
