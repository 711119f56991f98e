"""A game's ratings, as its policy network corrects them."""

from __future__ import annotations

from math import inf
from typing import Final, final

from dinobox.engine.lookahead import Lookahead
from dinobox.engine.state import State

POINTS: Final = 25.0
"""A corrected rating is this many times a chance of winning, so that 1 is a clear margin."""


@final
class Choice:
    """The best-rated of a seat's actions, which are all that the network is asked about."""

    def __init__(self, sample: State, seat: int, ratings: list[float], look: Lookahead) -> None:
        self._sample: Final = sample
        self._seat: Final = seat
        self._ratings: Final = ratings
        floor = min(look.floor, max(ratings))
        order = sorted([(-rating, at) for at, rating in enumerate(ratings) if rating >= floor])
        self.sensible: Final = [at for _, at in order]
        self.places: Final = self.sensible[: look.breadth]

    def signs(self) -> tuple[list[float], list[list[float]]]:
        """Those of the situation, and those of each action with how it was rated."""
        sample, seat = self._sample, self._seat
        offered, best = sample.offered(seat), self._ratings[self.places[0]]
        shared, each = sample.game.action_signs(sample, seat, [offered[at] for at in self.places])
        for rank, at in enumerate(self.places):
            behind = best - self._ratings[at]
            each[rank] += [float(behind == 0.0), behind / (1.0 + behind), behind / (10.0 + behind)]
        return shared, each


def corrected(sample: State, seat: int, ratings: list[float], look: Lookahead) -> list[float]:
    policy, step = sample.game.policy_network, sample.step
    # Giving up never raises a chance of winning, so the network would drag every lost game out.
    if policy is None or not look.learned or (step is not None and step.concession):
        return ratings
    choice = Choice(sample, seat, ratings, look)
    if len(choice.places) < 2:
        return ratings
    shared, each = choice.signs()
    scores = policy.scores(shared, each)
    scores[0] += look.habit
    better, best, worst = [-inf] * len(ratings), max(scores), min(scores)
    for rank, at in enumerate(choice.sensible):
        # The others follow in their order, in case these prove sure to lose.
        better[at] = (scores[rank] if rank < len(scores) else worst - rank / 100) - best
    return better
