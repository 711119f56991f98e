"""The policy network learns what each action is worth, by trying them all on the same deal."""

from array import array
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dinobox.bots.policy import POINTS, Choice
from dinobox.bots.rollout import quick_choice, roll_out
from dinobox.engine.action import Action
from dinobox.engine.chance import Chance, seeded
from dinobox.engine.game import Game
from dinobox.engine.lookahead import Lookahead
from dinobox.engine.state import State
from learning.model import Floats, Model

EPOCHS = 12
SLIPS = 0.08
"""The share of moves that are any of the sensible ones, so that the games vary."""


class Trials(NamedTuple):
    signs: NDArray[np.float32]
    """A row for each action that was tried."""
    chances: NDArray[np.float32]
    """By row, its seat's chance of winning after one rollout."""
    sizes: NDArray[np.int64]
    """How many actions each choice had."""


def play(games: Sequence[Game], seeds: range) -> Trials:
    signs, chances, sizes = array("f"), array("f"), []
    for seed in seeds:
        game, dice, whim = games[seed % len(games)], seeded(seed, "learning"), Random(seed)
        state, look = game.new(seed), game.lookahead()
        while not state.is_over:
            seat = state.to_act[0]
            actions = state.legal(seat)
            if len(actions) > 1 and state.stage() > 0:
                choice = Choice(state, seat, game.rate_quickly(state, seat), look)
                actions = [actions[at] for at in choice.places]
                if len(actions) > 1:
                    shared, each = choice.signs()
                    sizes.append(len(actions))
                    for action, own in zip(actions, each, strict=True):
                        chances.append(tried(state, seat, action, look, dice))
                        signs.fromlist(shared + own)
            slips = whim.random() < SLIPS
            state.take(
                seat, whim.choice(actions) if slips else quick_choice(state, seat, look, dice)
            )
    rows = np.frombuffer(signs, np.float32).reshape(len(chances), -1)
    return Trials(rows, np.frombuffer(chances, np.float32), np.array(sizes))


def tried(state: State, seat: int, action: Action, look: Lookahead, dice: Chance) -> float:
    """The seat's chance of winning after one rollout. Each action meets the same luck."""
    trial = state.clone()
    trial.take(seat, action)
    return roll_out(trial, state.stage() + look.stages, look, dice.clone())[seat]


def fit(trials: Trials) -> dict[str, Any]:
    """Prints what its choices gain on the best-rated ones, in the tenth that is held back."""
    sizes, starts = trials.sizes, trials.sizes.cumsum() - trials.sizes
    means = np.float32(np.add.reduceat(trials.chances, starts) / sizes).repeat(sizes)
    model, split = Model(trials.signs, sizes, centred), len(sizes) * 9 // 10
    for epoch in range(EPOCHS):
        model.train(np.arange(split), POINTS * (trials.chances - means), epoch, EPOCHS)
    scores = model.answers()
    best = [at + scores[at : at + size].argmax() for at, size in zip(starts, sizes, strict=True)]
    gain = (trials.chances[best] - trials.chances[starts])[split:].mean()
    print(f"Policy: {len(sizes):,} choices, {100 * gain:+.3f} points a move", flush=True)
    return model.weights()


def centred(scores: Floats) -> Floats:
    return scores - scores.mean(1, keepdims=True)
