"""Self-play training, which needs the `lab` extra."""

from pathlib import Path

import numpy as np
import pytest

import dinobox
from dinobox.bots.policy import POINTS
from dinobox.engine.network import Network


def test_networks_that_learn_together_come_to_fit_their_trials(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    from learning import together

    game = dinobox.load("happy-little-dinosaurs", players=2)
    positions, trials = together.play([game], range(6), progress=0.0)
    starts = trials.sizes.cumsum() - trials.sizes
    assert np.add.reduceat(trials.shares, starts) == pytest.approx(1.0)

    def misfit(weights):
        network, total = Network(weights["policy"]), 0.0
        for start, size in zip(starts, trials.sizes, strict=True):
            signs, chances, shares = (part[start : start + size] for part in trials[:3])
            errors = network.scores([], signs.tolist()) - POINTS * chances
            total += shares @ (errors - shares @ errors) ** 2
        return total

    learner = together.Learner(positions, trials, generations=60)
    before = misfit(learner.weights())
    for _ in range(60):
        learner.learn(positions, trials)
    assert misfit(learner.weights()) < 0.3 * before
