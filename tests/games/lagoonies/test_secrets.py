"""A seat or a spectator learns only what the holes show."""

import asyncio
import math
from contextlib import closing
from random import Random

import pytest

import tidebox
from tests.games.lagoonies.positions import (
    DEALING,
    EDGE,
    NAME,
    SIDE,
    afloat,
    fishing,
    here,
    presenter_of,
    rough_play,
)
from tests.playing import play
from tests.serving import add_table, lobby_on
from tidebox.bots.selfplay import record_of
from tidebox.storage.database import open_database
from tidebox.table.broadcast import Viewer
from tidebox.table.messages.from_page import AskHint

STEPS = 260


def first_shown(game, seed):
    """The steps of some play, and for each tile after how many of them its face first showed."""
    steps, shown = [], {}
    for state, step in rough_play(game, seed, STEPS):
        for tile, drawn in zip(state.cover.showing, state.view()["tiles"], strict=True):
            if drawn["kind"]:
                shown.setdefault(tile, len(steps))
        steps.append(step)
    return steps, shown


async def sent_by_a_table(folder, game, steps, swap):
    """What a player's page and a spectator's are sent at each step, once `swap` is done."""
    sent = [[]]

    def page(device):
        return Viewer(device, lambda message: sent[-1].append(f"{device} {message.text}"))

    with closing(open_database(folder)) as database:
        lobby = lobby_on(database)
        record = record_of(game, steps[: len(DEALING)])
        table_id = await add_table(lobby, record, ["person"] * game.players, "instant", "host")
        async with lobby.visit(table_id, host := page("host")) as runner:
            # The test plays every step, the dice and the forced moves too.
            runner.close()
            swap(runner.table.state.cover.kinds)
            runner.broadcast.admit(page("spectator"))
            for number, step in enumerate(steps[len(DEALING) :]):
                sent.append([])
                await runner._play(step)
                for seat, prompt in runner.table.prompt_ids.items():
                    ask = AskHint(type="hint", id=str(number), seat=seat, prompt=prompt)
                    await runner.answer(host, ask)
    return sent


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 4, "kraken": [0, 2]}])
def test_swapping_the_kinds_of_tiles_never_yet_shown_changes_no_byte_sent(options, tmp_path):
    game = tidebox.load(NAME, **options)
    steps, shown = first_shown(game, 1)
    # The last step played is the first to show one of these.
    secret = sorted(range(len(game.bag)), key=lambda tile: shown.get(tile, STEPS))[-8:]
    reveal = shown[secret[0]]

    def swap(kinds):
        were = [kinds[tile] for tile in secret]
        assert len(set(were)) > 1
        while kinds[secret[0]] == were[0]:
            moved = [kinds[tile] for tile in secret]
            for tile, kind in zip(secret, moved[1:] + moved[:1], strict=True):
                kinds[tile] = kind

    def sent(name, change):
        (tmp_path / name).mkdir()
        *before, last = asyncio.run(sent_by_a_table(tmp_path / name, game, steps[:reveal], change))
        return [message for messages in before for message in messages], last

    plain, revealing = sent("plain", lambda _: None)
    swapped, revealing_swapped = sent("swapped", swap)
    assert any('"type":"hint"' in message for message in plain)
    assert any('"dragged"' in message for message in plain if message.startswith("spectator"))
    assert swapped == plain
    assert revealing_swapped != revealing


def test_what_is_told_at_any_step_depends_on_no_kind_that_is_hidden_then():
    game, whim = tidebox.load(NAME, kraken="all"), Random(1)
    presenter = presenter_of(game)

    def faces(state):
        tiles = zip(state.cover.showing, state.view()["tiles"], strict=True)
        return {tile for tile, drawn in tiles if drawn["kind"]}

    for state, step in rough_play(game, 2, 500):
        plain, swapped = state.clone(), state.clone()
        events = presenter.timed(plain.narrate(*step))
        if any(event["kind"] == "busted" for event in events):
            continue  # It may hide again what the move before it showed.
        secret = sorted(afloat(state).keys() - faces(state) - faces(plain))
        kinds = [state.cover.kinds[tile] for tile in secret]
        for tile, kind in zip(secret, whim.sample(kinds, len(kinds)), strict=True):
            swapped.cover.kinds[tile] = kind
        assert presenter.timed(swapped.narrate(*step)) == events
        assert swapped.view() == plain.view()
        assert [swapped.legal_actions(s) for s in (0, 1)] == [
            plain.legal_actions(s) for s in (0, 1)
        ]


@pytest.mark.parametrize(
    ("tile", "is_match"),
    [
        (here("lisa"), True),
        (here("lisa", 0, SIDE), True),
        (here("lisa", 0, EDGE), False),
        (here("bob"), False),
    ],
)
def test_a_choice_calls_a_tile_a_match_only_if_its_face_shows(tile, is_match):
    state = fishing(tile)
    meanings = [presenter_of(state.game).choice(state, action) for action in state.legal_actions()]
    assert {meaning["is_match"] for meaning in meanings if meaning["kind"] != "stop"} == {is_match}


def test_nothing_is_told_of_the_shuffle():
    game = tidebox.load(NAME)
    state, presenter = game.start(), presenter_of(game)
    for step in DEALING[:-1]:
        assert presenter.timed(state.narrate(state.parse(step), None)) == []
        assert state.view() == game.start().view()


def test_a_view_holds_just_the_tiles_in_the_holes_and_an_edge_has_no_kind():
    for state, _ in rough_play(tidebox.load(NAME), 3, 150):
        holes = [state.cover.centre(hole) for hole in range(14)]
        gaps = [min(math.dist(place, hole) for hole in holes) for place in afloat(state).values()]
        tiles = state.view()["tiles"]
        assert len(tiles) == sum(gap <= 2950 for gap in gaps)
        assert sum(bool(tile["kind"]) for tile in tiles) == sum(gap <= 2200 for gap in gaps)
        assert all((tile["kind"] is None) == (tile["sight"] == "edge") for tile in tiles)


def test_an_id_is_never_used_again_once_its_tile_is_out_of_sight_or_the_disc_has_turned():
    showing, spent, stop = set(), set(), 0
    for state, _ in rough_play(tidebox.load(NAME, kraken="all"), 4, 900):
        view = state.view()
        now = {tile["id"] for tile in view["tiles"]}
        spent |= showing - now if view["stop"] == stop else showing
        assert not now & spent
        showing, stop = now, view["stop"]
    assert len(spent) > 100


def test_ids_do_not_follow_the_order_in_which_the_engine_keeps_the_tiles():
    one, other = (tidebox.load(NAME).start() for _ in range(2))
    for state in (one, other):
        play(state, *DEALING)
    sea, kinds = other.cover.sea, other.cover.kinds
    for first, last in zip(range(30), range(59, 29, -1), strict=True):
        for numbers in (sea.xs, sea.ys, kinds):
            numbers[first], numbers[last] = numbers[last], numbers[first]
    for state in (one, other):
        state.cover.turn_to(state.board.stops[1])
    assert one.view() == other.view()
