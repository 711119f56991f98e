"""`dinobox.engine.network` in floats, and its training by Adam."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dinobox.engine.network import LANE_BITS, STEPS

Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]

UNITS = 32
REACH = 12
"""How many deviations a sign may reach. It keeps a rare one from being scaled up too far."""
BATCH = 512
RATE = 0.004
DECAY = 0.03


class Model:
    """Each row of `signs` is one thing to score, and `sizes` cuts the rows into groups of rivals.

    `link` turns each group's scores into what the targets are compared with.
    """

    def __init__(
        self,
        signs: Floats,
        sizes: Indexes,
        link: Callable[[Floats], Floats],
        units: int = UNITS,
        reach: float = REACH,
    ) -> None:
        self._random, self._link = np.random.default_rng(0), link
        sample = signs[:: 1 + len(signs) // 200_000].astype(float)
        self._limits = np.maximum(np.abs(sample).max(0), 0.001).round(3)
        self._mean = sample.mean(0)
        self._deviation = np.maximum(sample.std(0), self._limits / reach)
        self.load(signs, sizes)
        layer, unit = (signs.shape[1], units), (units,)
        self._weights = [
            self._random.standard_normal(shape, np.float32) * np.float32(0.5 / shape[0] ** 0.5)
            for shape in (layer, layer, unit, unit, unit)
        ]
        for layer_weights in self._weights[:2]:
            layer_weights[sample.std(0) == 0] = (
                0  # Nothing can be learnt of a sign that never varies.
            )
        self._moments = [np.zeros((2, *weight.shape), np.float32) for weight in self._weights]

    def load(self, signs: Floats, sizes: Indexes) -> None:
        """Other rows to learn from, which are scaled as the first ones were."""
        self._sizes, self._starts = sizes, sizes.cumsum() - sizes
        self._signs = signs.clip(-self._limits, self._limits, dtype=np.float32)
        self._signs -= np.float32(self._mean)
        self._signs /= np.float32(self._deviation)

    def _forward(self, signs: Floats) -> tuple[Floats, Floats, Floats]:
        """From signs by group and thing: the rivals' mean signs, the units, and the answers."""
        own, rivals, bias, duel, output = self._weights
        groups, size, width = signs.shape
        others = ((signs.sum(1, keepdims=True) - signs) / (size - 1)).reshape(-1, width)
        units = signs.reshape(-1, width) @ own + others @ rivals + (bias + duel / (size - 1))
        units = np.maximum(0, units)
        return others, units, self._link((units @ output).reshape(groups, size))

    def _batches(self, groups: Indexes) -> list[Indexes]:
        """Rows by group and thing. The groups of one batch are of one size."""
        batches = []
        for size in np.unique(self._sizes[groups]):
            rows = self._starts[groups[self._sizes[groups] == size], None] + np.arange(size)
            batches += [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
        return batches

    def answers(self) -> Floats:
        """By row."""
        answers = np.zeros(len(self._signs), np.float32)
        for rows in self._batches(np.arange(len(self._sizes))):
            answers[rows] = self._forward(self._signs[rows])[2]
        return answers

    def train(
        self,
        groups: Indexes,
        targets: Floats,
        epoch: int,
        epochs: int,
        shares: Floats | None = None,
    ) -> None:
        """One pass over those groups. The rate falls to 0 at the end of the last epoch.

        `shares` says how much each row counts, and adds up to 1 in each group.
        """
        batches = self._batches(self._random.permutation(groups))
        for done, at in enumerate(self._random.permutation(len(batches))):
            progress = (epoch + done / len(batches)) / epochs
            rate = RATE * min(50 * progress, 1 - progress)
            gradients = self._gradients(batches[at], targets, shares)
            for weight, gradient, (mean, square) in zip(
                self._weights, gradients, self._moments, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient**2 - square)
                weight -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weight)

    def _gradients(self, rows: Indexes, targets: Floats, shares: Floats | None) -> list[Floats]:
        """Of the log loss if the link is a softmax, and of the squared error if it is linear."""
        signs = self._signs[rows]
        others, units, answers = self._forward(signs)
        errors = answers - targets[rows]
        if shares is not None:
            errors = shares[rows] * (errors - (shares[rows] * errors).sum(1, keepdims=True))
        errors = errors.ravel() / BATCH
        back = errors[:, None] * self._weights[-1] * (units > 0)
        own, bias = signs.reshape(others.shape).T @ back, back.sum(0)
        return [own, others.T @ back, bias, bias / (signs.shape[1] - 1), errors @ units]

    def weights(self) -> dict[str, Any]:
        """As `Network` reads them: for signs as they come, in shares of their limits."""
        own, rivals, bias, duel, output = self._weights
        scale = (self._limits / self._deviation)[:, None]
        bias = bias - self._mean / self._deviation @ (own + rivals)
        first = {"own": own * scale, "rivals": rivals * scale, "bias": bias, "duel": duel}
        most = sum(np.abs(np.atleast_2d(layer)).sum(0) for layer in first.values()).max()
        assert most * (self._sizes.max() - 1) * STEPS**2 < 1 << LANE_BITS - 1, "a lane overflows"
        return {
            "limits": self._limits.tolist(),
            **{name: np.rint(layer * STEPS).astype(int).tolist() for name, layer in first.items()},
            "output": output.astype(float).round(4).tolist(),
        }
