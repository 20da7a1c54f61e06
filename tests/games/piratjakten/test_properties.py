"""What holds after every action, on every ship and under every house rule."""

import tomllib
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest

import tidebox
from tests.games.piratjakten.positions import NAME
from tests.playing import choices, random_step
from tidebox.engine.dice import draw
from tidebox.games import find_game

HOUSE_RULES = {
    "cuff_roll": "exact",
    "plank_tokens_stay": False,
    "six_frees": "one",
    "six_also_moves": True,
}
every_ship = pytest.mark.parametrize("board", [None, "junk", "small", "tiny"])
either_rules = pytest.mark.parametrize("rules", [{}, HOUSE_RULES], ids=["plain", "house-rules"])


def games(game, count=15):
    """Each game's states, with the events that led to each. A bot makes most of the choices,
    because random play seldom gets below deck."""
    presenter = find_game(NAME).presenter(game)

    def one(seed):
        state, whim, bot = game.start(), Random(seed), tidebox.bot(game, 0, seed=seed)
        while not state.is_over:
            if state.is_chance:
                action = draw(state, whim)
            elif whim.random() < 0.25:
                action = random_step(state, whim).action
            else:
                action = bot.choose(state.view(), state.legal_actions())
            yield state, presenter.timed(state.narrate(action, None))

    return map(one, range(count))


def slow_routes(file, view, route):
    """Every route of a move, from the board file and the rulebook alone."""
    here, kinds = route[-1], {n: s.get("kind") for n, s in file["spaces"].items()}
    if len(route) > 1 and (kinds[here] == "chamber" or len(route) > view["steps"]):
        yield route
    elif kinds[here] not in ("cage", "chamber"):
        links = [link for path in file["paths"] for link in pairwise(path) if here in link]
        onward = {space for link in links for space in link}
        if kinds[here] == "hatch" and view["gear"] == file["gear"]:
            onward.add(file["spaces"][here]["down"])
        if here in file["doors"] and not view["locked"][file["doors"].index(here)]:
            onward |= {name for name in kinds if kinds[name] == "chamber"}
        for there in onward - set(route):
            yield from slow_routes(file, view, [*route, there])


@every_ship
@either_rules
def test_the_move_tables_agree_with_a_slow_walk_of_the_board_file(board, rules):
    game = tidebox.load(NAME, board=board, **rules)
    file, presenter = tomllib.loads(game.board_source), find_game(NAME).presenter(game)
    entered = False
    for state, _ in (step for one in games(game) for step in one):
        view = state.view()
        entered |= view["phase"] == "won"
        if view["phase"] != "move":
            continue
        routes = defaultdict(list)
        for number, piece in enumerate(view["pieces"], 1):
            for route in slow_routes(file, view, [piece["space"]]) if piece["space"] else []:
                routes[f"move {number} to {route[-1]}"].append(route)
        offered = state._choices_of(state.actors[0])
        counted = [offered.nth(n) for n in range(offered.count)]
        assert choices(state) == (set(routes) or {"pass"})
        assert counted == list(state.legal_actions())
        for move, ways in routes.items():
            assert presenter.choice(state, state.parse(move))["route"] in ways
    assert entered


@every_ship
@either_rules
def test_every_token_and_every_piece_is_always_accounted_for(board, rules):
    game = tidebox.load(NAME, board=board, **rules)
    file = tomllib.loads(game.board_source)
    box = Counter(file["tokens"]["silver"]) + Counter(file["tokens"]["gold"])
    box += Counter(cuff=file["gear"]["cuff"], padlock=2)
    assert board or box.total() == 27
    for one in games(game):
        aside, storeroom, swum = Counter(), Counter(cuff=file["gear"]["cuff"]), 0
        for state, events in one:
            for event in events:
                if event["kind"] == "set-aside":
                    aside[event["face"]] += 1
                elif event["kind"] == "unlocked":
                    aside.update(["sledgehammer", "padlock"])
                elif event["kind"] == "walked":
                    aside["lifebuoy"] += event["rescued"]
                    swum += not event["rescued"]
                elif event["kind"] == "collected":
                    storeroom["cuff"] -= event["gear"] == "cuff"
            view = state.view()
            on_deck = Counter(view["tokens"].values())
            seen = aside + storeroom + Counter(view["gear"])
            seen += Counter(lifebuoy=sum(view["lifebuoys"]), padlock=sum(view["locked"]))
            for colour, faces in view["face_down"].items():
                assert on_deck.pop(colour, 0) == sum(faces.values())
                seen += Counter(faces)
            assert seen + on_deck == box

            status = Counter(piece["status"] for piece in view["pieces"])
            assert (status.total(), status["ashore"]) == (file["pieces"], swum)
            assert view["lives"] == status["free"] + status["chamber"] - 1
            assert state.is_over == (view["lives"] == 0 or status["chamber"] == 2)
