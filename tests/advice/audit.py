"""Plays seeded games, and has a judge check the advice at every question on the way."""

from collections import Counter
from random import Random

from tests.advice.lagoon_judge import LagoonJudge
from tests.advice.penguin_judge import PenguinJudge
from tests.advice.pirate_judge import PirateJudge
from tests.games.setups import setups
from tidebox.bots.levels import make_bot
from tidebox.engine.dice import draw
from tidebox.games import find_game
from tidebox.table.hints import best_of

JUDGES = {"penguin-plunge": PenguinJudge, "piratjakten": PirateJudge, "lagoonies": LagoonJudge}
MOST_QUESTIONS_A_GAME = 250


def questions(game, presenter, whim):
    """The positions of one game, in which children mostly follow the guide and else their whim."""
    state, asked = game.start(), 0
    children = [make_bot(game, seat, whim, "easy") for seat in range(game.players)]
    while not state.is_over and asked < MOST_QUESTIONS_A_GAME:
        if state.is_chance:
            state.apply(draw(state, whim))
            continue
        seat = whim.choice(state.actors)
        choices, sensible = state.choices(seat), presenter.sensible(state)
        if len(choices) > 1 and presenter.gives_hints(state):
            asked += 1
            yield state
        if sensible and whim.random() < 0.6:
            state.apply(sensible[0], seat)
        else:
            state.apply(children[seat].choose(state.view(seat), choices), seat)


def faults_in(state, presenter, judge, thinks):
    """Whatever the guide may point at or a hint may give is judged, not only the first of them."""
    legal, hintable = state.legal_actions(), presenter.hintable(state)
    for adviser, actions in (("guide", presenter.sensible(state)), ("hint", hintable)):
        if not actions or not set(actions) <= set(legal):
            yield f"the {adviser} has no legal advice", legal[0]
        for action in actions:
            if judge.loses_a_piece(action) and judge.has_harmless_choice:
                yield f"the {adviser} loses a piece", action
    for action in hintable:
        reason = presenter.reason(state, action)
        if not judge.is_true(action, reason):
            yield f"the reason {reason['kind']} is untrue", action
    if thinks and isinstance(judge, PirateJudge) and any(map(judge.sends_ashore, legal)):
        action = best_of(state, state.actors[0], legal)
        if judge.sends_ashore(action) and judge.has_harmless_choice:
            yield "strong gives a child away", action


def audit(name, seed, positions, thinks=False):
    """The faults in so many positions, and how often each reason was judged. With `thinks`,
    `strong` itself is asked as well, wherever it could send a child ashore."""
    whim, games = Random(f"advice {seed}"), list(setups(name))
    faults, reasons = [], Counter()
    while positions:
        label, game = whim.choice(games)
        presenter = find_game(name).presenter(game)
        scenery = presenter.scenery()
        for state in questions(game, presenter, whim):
            judge = JUDGES[name](state, scenery)
            faults += [
                f"{fault}: {state.describe(action)}, with {label}, in {state.view()}"
                for fault, action in faults_in(state, presenter, judge, thinks)
            ]
            reasons.update(presenter.reason(state, a)["kind"] for a in presenter.hintable(state))
            positions -= 1
            if not positions:
                break
    return faults, reasons
