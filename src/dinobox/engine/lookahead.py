"""How a game would have a search look ahead."""

from __future__ import annotations

from typing import Final, NamedTuple

TO_THE_END: Final = 1 << 20


class Lookahead(NamedTuple):
    """`benchmarks/candidates.py` plays such settings against each other at equal time."""

    depth: int = 1
    """Accepted, and ignored: only the seat's own choice is searched."""
    stages: int = TO_THE_END
    """How many stages a rollout sees out before `Game.standing` judges it."""
    guided: bool = True
    """Whether moves follow `Game.rate`, or are random."""
    breadth: int = 6
    """How many of the best-rated actions are tried."""
    doubt: float = 0.04
    """By how much chance of winning `Game.rate` is apt to misjudge an action."""
    floor: float = -1e9
    """An action that is rated below this is never tried, unless none is better."""
    learned: bool = True
    """Whether the game's policy network, if it has one, corrects the ratings."""
    graph_slope: float = 1.0
    """Below 1, a review's graph is drawn towards even. See `bots/calibration.py`."""
    move_slope: float = 1.0
    """Likewise for the chances that the coach gives for a move."""
    move_shift: float = 0.0
    """What is added to the log-odds of those."""
    habit: float = 0.25
    """The best-rated action's head start with a policy network, lest noise settle close choices."""


def weighed(signs: list[float], weights: list[float]) -> float:
    """A simple standing, from signs of how well a seat is doing."""
    total = 0.0
    for at in range(len(weights)):
        total += signs[at] * weights[at]
    return total
