import numpy as np
import pytest
from scipy.stats import entropy

from examples import self_play
from examples.q_learning import train
from tidebox import lab
from tidebox.adapters.batch import Batch


def test_the_example_learns_to_beat_random():
    before, after = train(board="tiny", rounds=1)
    assert before < 100
    assert after > 150


def test_self_play_follows_the_slope_of_its_objective():
    rng = np.random.default_rng(0)
    weights = [rng.normal(size=shape) for shape in [(5, 4), (4, 4), (4, 4)]]
    inputs, masks, picks = rng.random((9, 5)), np.array([[1, 0, 1]] * 9), rng.choice([0, 2], 9)
    before, advantages, returns = rng.uniform(0.3, 0.7, 9), *rng.normal(size=(2, 9))

    def objective(first):
        odds, values, _ = self_play.forward([first, *weights[1:]], inputs, masks)
        ratios, scaled = odds[range(9), picks] / before, advantages / advantages.std()
        gains = np.minimum(ratios * scaled, ratios.clip(0.8, 1.2) * scaled)
        errors = self_play.VALUE * (values - returns) ** 2
        return (gains + 0.1 * entropy(odds, axis=1) - errors).sum()

    played = [inputs, masks, picks, before, advantages, returns]
    slope, nudge = self_play.gradients(weights, played, 0.1)[0], 1e-6 * rng.normal(size=(5, 4))
    rise = objective(weights[0] + nudge) - objective(weights[0] - nudge)
    assert rise == pytest.approx(2 * (slope * nudge).sum(), rel=1e-4)


def test_self_play_lists_its_own_colour_first_and_then_the_rivals():
    batch = Batch(self_play.NAME, 1, 1, colours=["purple", "red"])
    step, cells = batch.reset(), self_play.LAYOUT["penguins"]
    inputs, _, choices = self_play.by_role(step.observations, step.masks)
    own, rival = (("purple", "red"), ("red", "purple"))[step.seats[0]]
    names = [batch.game_state(0).describe(choices[0, at]) for at in (55, 58, 67)]
    assert names[:2] == [f"tower {own} 1", f"tower {rival} 1"]
    assert names[2].startswith(f"place {own} 1")
    seen = step.observations[0, cells].reshape(4, -1)[self_play.COLOURS.index(own)]
    assert np.array_equal(inputs[0, cells][: len(seen)], seen)


def test_self_play_ends_with_a_command_that_seats_its_network(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(self_play, "SAVED", tmp_path / "self_play.npz")
    monkeypatch.setattr(self_play, "GAMES", 64)
    monkeypatch.setattr(self_play, "wins", lambda *arguments: 0)
    self_play.main(rounds=1)
    assert capsys.readouterr().out.endswith('self_play.py:Trained"\n')
    results = lab.simulate(self_play.NAME, [self_play.Trained, "normal"], games=1, workers=1)
    assert results.unfinished == 0
