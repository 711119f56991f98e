"""The value network learns who wins, by TD(λ), from games that rollouts play by themselves."""

from array import array
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from dinobox.bots.rollout import chances, play_on, quick_choice
from dinobox.engine.chance import Chance, seeded
from dinobox.engine.game import Game
from dinobox.engine.lookahead import TO_THE_END
from dinobox.engine.seats import count_in, seats_in
from dinobox.engine.state import State
from learning.model import Floats, Model

SEATS = 6
EPOCHS = 10
LAMBDA = 0.6
"""How much of a position's target comes from beyond the next position."""
CARELESS = 0.12
"""The share of stages with a random move in them. A search has to judge where that leads too."""
SLIPS = 0.35
"""The chance that each decision of such a stage is the one, until one is."""


class Positions(NamedTuple):
    """In the order of play, game after game."""

    signs: NDArray[np.float32]
    """A row for each living seat of each position."""
    living: NDArray[np.bool_]
    """By position and seat."""
    slipped: NDArray[np.bool_]
    """Whether a random move was made before the next position."""
    lengths: NDArray[np.int64]
    """How many positions each game has."""
    results: NDArray[np.float32]
    """By game and seat, the share of the win."""


def play(games: Sequence[Game], seeds: range) -> Positions:
    signs = array("f")
    alive: list[int] = []
    slipped: list[bool] = []
    lengths, results = [], []
    for seed in seeds:
        game, dice, whim = games[seed % len(games)], seeded(seed, "learning"), Random(seed)
        state, first, first_sign = game.new(seed), len(alive), len(signs)
        look = game.lookahead()
        play_on(state, 1, look, dice)  # Past the set-up.
        while not state.is_over and count_in(state.alive) > 1:
            alive.append(state.alive)
            for seat in seats_in(state.alive):
                signs.fromlist(game.signs(state, seat))
            until = state.stage() + 1
            slipped.append(whim.random() < CARELESS and _slip(state, until, dice, whim))
            play_on(state, until, look, dice)
        play_on(state, TO_THE_END, look, dice)  # One who is left alone may still have to finish.
        if state.winners and len(alive) > first:
            lengths.append(len(alive) - first)
            results.append(chances(state))
        else:
            del alive[first:], slipped[first:], signs[first_sign:]
    return as_positions(signs, alive, slipped, lengths, results)


def as_positions(
    signs: "array[float]",
    alive: list[int],
    slipped: list[bool],
    lengths: list[int],
    results: list[list[float]],
) -> Positions:
    living = np.array(alive)[:, None] >> np.arange(SEATS) & 1 == 1
    rows = np.frombuffer(signs, np.float32).reshape(living.sum(), -1)
    shares = np.float32([result + [0.0] * (SEATS - len(result)) for result in results])
    return Positions(rows, living, np.array(slipped), np.array(lengths), shares)


def _slip(state: State, until: int, dice: Chance, whim: Random) -> bool:
    """Play on as far as one random move. Returns whether the stage lasted that long."""
    while not state.is_over and state.stage() < until:
        seat = state.to_act[0]
        actions = state.legal(seat)
        if len(actions) > 1 and whim.random() < SLIPS:
            state.take(seat, whim.choice(actions))
            return True
        state.take(seat, quick_choice(state, seat, state.game.lookahead(), dice))
    return False


def fit(positions: Positions) -> dict[str, Any]:
    """Prints the log loss on the results of the last tenth of the games, which is held back."""
    living, ends = positions.living, positions.lengths.cumsum()
    model = Model(positions.signs, living.sum(1), partial(softmax, axis=1))
    split = ends[len(ends) * 9 // 10]
    taught = np.flatnonzero(~positions.slipped[:split])
    targets = results = np.repeat(positions.results, positions.lengths, axis=0)
    guesses = np.zeros_like(results)
    for epoch in range(EPOCHS):
        model.train(taught, targets[living], epoch, EPOCHS)
        guesses[living] = model.answers()
        targets = td_targets(positions, guesses, LAMBDA)
    loss = -(results[split:] * np.log(guesses[split:] + 1e-9)).sum(1).mean()
    print(f"Value: {len(living):,} positions, log loss {loss:.4f}", flush=True)
    return model.weights()


def td_targets(positions: Positions, guesses: Floats, lambda_: float) -> Floats:
    """Backwards from each result. Nothing is learnt across a random move."""
    targets, ahead = np.zeros_like(guesses), positions.results.copy()
    ends = positions.lengths.cumsum()
    for back in range(positions.lengths.max()):
        games = np.flatnonzero(positions.lengths > back)
        at = ends[games] - 1 - back
        targets[at] = np.where(positions.slipped[at, None], guesses[at], ahead[games])
        ahead[games] = lambda_ * targets[at] + (1 - lambda_) * guesses[at]
    return targets
