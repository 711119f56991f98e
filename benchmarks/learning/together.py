"""Both networks learn at once, each generation from the play of the one before.

A seat draws its move by lot, favouring those that the policy scores well, and only the likely moves
are tried. So the work goes to the close choices, and a rival cannot learn to count on one bid.
"""

from array import array
from collections import deque
from collections.abc import Sequence
from functools import partial
from math import exp
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from dinobox.bots.policy import POINTS, Choice
from dinobox.bots.rollout import chances
from dinobox.engine.action import Action
from dinobox.engine.chance import Chance, seeded
from dinobox.engine.game import Game
from dinobox.engine.seats import seats_in
from dinobox.engine.state import State
from learning.model import Model
from learning.policy import centred, tried
from learning.value import Positions, as_positions, td_targets

UNITS = 64
REACH = 3
LAMBDA = 0.3
FIRST_SPREAD, LAST_SPREAD = 0.02, 0.005
"""A move that seems to lose this much chance of winning is drawn e times less often."""
LIKELY = 0.2
"""A move that is drawn this often is always tried, and a rarer one in proportion."""
KEPT, PASSES = 80, 4
"""A rollout is noisy, so each new generation is studied with some of the last ones."""


class Trials(NamedTuple):
    signs: NDArray[np.float16]
    """A row for each action of each choice."""
    chances: NDArray[np.float32]
    """By row, its seat's chance of winning after one rollout."""
    shares: NDArray[np.float32]
    """By row, how much it counts in its choice: nothing, if it was not tried."""
    sizes: NDArray[np.int64]


class _Chooser:
    """Makes every seat's moves, and keeps the trials."""

    def __init__(self, seed: int, progress: float) -> None:
        self._whim = Random(seed)
        self._spread = POINTS * (LAST_SPREAD + (FIRST_SPREAD - LAST_SPREAD) * (1 - progress) ** 2)
        self._signs, self._chances, self._shares = array("f"), array("f"), array("f")
        self._sizes: list[int] = []

    def move(self, state: State, seat: int, dice: Chance) -> Action:
        game, actions = state.game, state.legal(seat)
        if len(actions) == 1 or state.stage() < 1:
            return self._whim.choice(actions)
        look, ratings = game.lookahead(), game.rate_quickly(state, seat)
        choice = Choice(state, seat, ratings, look)
        actions, scores = (
            [actions[at] for at in choice.places],
            [ratings[at] for at in choice.places],
        )
        if len(actions) == 1:
            return actions[0]
        shared, each = choice.signs()
        if game.policy_network is not None:
            scores = game.policy_network.scores(shared, each)
        odds = _shares([exp((score - max(scores)) / self._spread) for score in scores])
        counts = [max(LIKELY, odd) * (self._whim.random() * LIKELY < odd) for odd in odds]
        # A larger table has more choices, and each costs more to try.
        if counts.count(0.0) <= len(counts) - 2 and self._whim.randrange(game.players - 1) == 0:
            self._sizes.append(len(actions))
            self._shares.fromlist(_shares(counts))
            for action, own, count in zip(actions, each, counts, strict=True):
                self._signs.fromlist(shared + own)
                self._chances.append(tried(state, seat, action, look, dice) if count else 0.0)
        return self._whim.choices(actions, odds)[0]

    def trials(self) -> Trials:
        rows = np.array(self._signs, np.float16).reshape(len(self._chances), -1)
        return Trials(
            rows, np.float32(self._chances), np.float32(self._shares), np.array(self._sizes)
        )


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]


def play(games: Sequence[Game], seeds: range, progress: float) -> tuple[Positions, Trials]:
    """`progress` is the share of the training that is done."""
    chooser, signs = _Chooser(seeds[0], progress), array("f")
    alive: list[int] = []
    lengths, results = [], []
    for seed in seeds:
        game, dice = games[seed % len(games)], seeded(seed, "learning")
        state, first, stage = game.new(seed), len(alive), 0
        while not state.is_over:
            if state.stage() > stage:
                stage = state.stage()
                alive.append(state.alive)
                for seat in seats_in(state.alive):
                    signs.fromlist(game.signs(state, seat))
            seat = state.to_act[0]
            state.take(seat, chooser.move(state, seat, dice))
        lengths.append(len(alive) - first)
        results.append(chances(state))
    return as_positions(signs, alive, [False] * len(alive), lengths, results), chooser.trials()


class Learner:
    def __init__(self, positions: Positions, trials: Trials, generations: int) -> None:
        """The first generation's records set the scale of each sign."""
        seats = positions.living.sum(1)
        self._value = Model(positions.signs, seats, partial(softmax, axis=1), UNITS, REACH)
        self._policy = Model(trials.signs, trials.sizes, centred, UNITS, REACH)
        self._kept: deque[tuple[Positions, Trials]] = deque(maxlen=KEPT)
        self._whim = Random(0)
        self._epoch, self._epochs = 0, generations * PASSES

    def learn(self, positions: Positions, trials: Trials) -> None:
        """From the next generation."""
        self._kept.append((positions, trials))
        later_half = list(self._kept)[-1 - self._epoch // PASSES // 2 :]
        for records in [(positions, trials), *self._whim.choices(later_half, k=PASSES - 1)]:
            self._study(*records)
            self._epoch += 1

    def _study(self, positions: Positions, trials: Trials) -> None:
        living, when = positions.living, (self._epoch, self._epochs)
        self._value.load(positions.signs, living.sum(1))
        guesses = np.zeros(living.shape, np.float32)
        guesses[living] = self._value.answers()
        targets = td_targets(positions, guesses, LAMBDA)[living]
        self._value.train(np.arange(len(living)), targets, *when)
        self._policy.load(trials.signs, trials.sizes)
        targets = POINTS * trials.chances
        self._policy.train(np.arange(len(trials.sizes)), targets, *when, trials.shares)

    def weights(self) -> dict[str, Any]:
        return {"value": self._value.weights(), "policy": self._policy.weights()}
