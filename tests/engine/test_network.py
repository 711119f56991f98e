"""Networks whose answers can be worked out by hand, and some that are trained."""

from pathlib import Path

import numpy as np
import pytest

from dinobox.engine.network import Network

WEIGHTS = {
    "limits": [2.0, 10.0],
    "own": [[1000, -1000], [2000, 0]],
    "rivals": [[0, 0], [-1000, 3000]],
    "bias": [500, 0],
    "duel": [0, 1000],
    "output": [1.0, -2.0],
}
"""With signs a and b as shares of their limits, and r the rivals' mean b, the units are
a + 2b - r + 0.5, and 3r - a + 1 / rivals."""


@pytest.mark.parametrize(
    ("things", "scores"),
    [
        ([[0.0, 0.0], [0.0, 0.0]], [0.5 - 2, 0.5 - 2]),
        ([[2.0, 5.0], [0.0, 0.0]], [2.5 - 0, 0 - 2 * 2.5]),
        ([[-2.0, 0.0], [0.0, -5.0]], [0 - 2 * 0.5, 0 - 2 * 1]),
        ([[0.0, 10.0], [0.0, 0.0], [1.0, 0.0]], [2.5 - 2 * 0.5, 0 - 2 * 2, 0.5 - 2 * 1.5]),
    ],
)
def test_each_thing_is_scored_beside_the_mean_of_its_rivals(things, scores):
    assert Network(WEIGHTS).scores([], things) == pytest.approx(scores)


def test_a_sign_beyond_all_that_training_saw_counts_as_the_most_that_it_saw():
    network = Network(WEIGHTS)
    wild, most = [[1e9, -1e9], [0.0, 0.0]], [[2.0, -10.0], [0.0, 0.0]]
    assert network.scores([], wild) == network.scores([], most)


def test_a_shared_sign_counts_as_if_each_thing_had_it():
    network = Network(WEIGHTS)
    each = network.scores([], [[1.0, 5.0], [1.0, 0.0], [1.0, -2.0]])
    assert network.scores([1.0], [[5.0], [0.0], [-2.0]]) == each


def test_trained_weights_play_as_they_were_taught(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    from learning.model import Model

    def centred(scores):
        return scores - scores.mean(1, keepdims=True)

    signs = np.random.default_rng(1).uniform([-3, 10], [3, 30], (6000, 3, 2)).astype(np.float32)
    targets = centred(np.abs(signs[..., 0]) - signs[..., 1] / 10)
    model = Model(signs.reshape(-1, 2), np.full(6000, 3), centred)
    for epoch in range(60):
        model.train(np.arange(5900), targets.ravel(), epoch, 60)
    network = Network(model.weights())
    scores = centred(np.array([network.scores([], group.tolist()) for group in signs[5900:]]))
    assert np.abs(scores - targets[5900:]).mean() < 0.1 * np.abs(targets).mean()
    assert scores.ravel() == pytest.approx(model.answers()[-300:], abs=0.02)
