"""One search for every game: each of the seat's best actions is played out on resampled states.

Every action is tried on the same deals and the same dice, so that luck cancels out of their
differences, and the weaker half is dropped at intervals. The game's own rating is the prior:
an action must earn its place above the favourite.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf, sqrt
from time import monotonic
from typing import Final, final

from dinobox.bots.caution import cautious
from dinobox.bots.policy import POINTS, corrected
from dinobox.bots.rollout import Judge, chances, horizon, play_on
from dinobox.engine.action import Action
from dinobox.engine.chance import Chance
from dinobox.engine.lookahead import Lookahead
from dinobox.engine.perspective import Perspective
from dinobox.engine.state import State

_SEEDS: Final = 1 << 30
_SPREAD: Final = 0.02
"""The variance of one imagined deal, so that a few equal results do not pass for certainty."""


def widest_gap(look: Lookahead) -> float:
    """The most that ratings alone put an action behind. Trusting them more must not shrink it."""
    return max(look.doubt, 1.0 / POINTS)


@final
class Line:
    """An action, and how it has done beside the favourite on the same deals."""

    def __init__(self, action: Action, expected: float) -> None:
        self.action: Final = action
        self.expected: Final = expected  # Its lead, going by the ratings alone.
        self.deals = 0
        self._leads = 0.0
        self._squares = 0.0

    def record(self, lead: float) -> None:
        self.deals += 1
        self._leads += lead
        self._squares += lead * lead

    def lead(self) -> float:
        """The chance of winning that it was seen to add to the favourite's."""
        return self._leads / max(1, self.deals)

    def error(self) -> float:
        """The standard error of `lead`."""
        scatter = max(0.0, self._squares - self._leads * self.lead())
        return sqrt(scatter + _SPREAD) / max(1, self.deals)

    def belief(self, doubt: float) -> float:
        """`lead`, drawn towards what was expected for as long as it is uncertain."""
        trust = doubt**2 / (doubt**2 + self.error() ** 2) if self.deals else 0.0
        return trust * self.lead() + (1.0 - trust) * self.expected


@final
class Search:
    """`lines[0]` is the favourite: the first of `among` if given, or else the best rated."""

    def __init__(
        self,
        perspective: Perspective,
        dice: Chance,
        lookahead: Lookahead | None = None,
        among: Sequence[Action] = (),
        judge: Judge | None = None,
    ) -> None:
        look = lookahead or perspective.game.lookahead()
        self._look: Final = look
        self._perspective: Final = perspective
        self._dice: Final = dice
        self._judge: Final = judge
        self._wins = 0.0
        self._deals = 0
        self.rollouts = 0
        self.lines: Final = [Line(action, 0.0) for action in among] or self._shortlist()

    def _shortlist(self) -> list[Line]:
        actions, look = self._perspective.legal(), self._look
        ratings = [0.0] * len(actions)
        if look.guided:
            deal, seat = self._deal(), self._perspective.seat
            ratings = corrected(deal, seat, deal.game.rate(deal, seat), look)
        ties = [self._dice.below(_SEEDS) for _ in actions]
        order = sorted(zip(ratings, ties, range(len(actions)), strict=True), reverse=True)
        floor = min(look.floor, max(ratings))
        sensible = [actions[at] for rating, _, at in order if rating >= floor]
        best = cautious(self._perspective, sensible, look.breadth)
        lines: list[Line] = []
        for action in best:
            behind = ratings[actions.index(best[0])] - ratings[actions.index(action)]
            lines.append(Line(action, -widest_gap(look) * behind / (1.0 + behind)))
        return lines

    def run(
        self, iterations: int | None, seconds: float = 0.0, clock: Callable[[], float] = monotonic
    ) -> Search:
        """For about that many rollouts, or with None until the time is up."""
        start, done = clock(), 0
        rivals = self.lines[1:]
        heats = max(1, len(rivals).bit_length())
        while True:
            if iterations is not None:
                progress = done / iterations
            else:
                progress = (clock() - start) / seconds if seconds > 0 else 1.0
            if progress >= 1.0:
                return self
            keep = max(1, (len(self.lines) - 1) >> int(progress * heats))
            if len(rivals) > keep:
                rivals = self._ranked(rivals)[:keep]
            self._try(rivals, clock, inf if iterations is not None else start + seconds)
            done += 1 + len(rivals)

    def _try(self, rivals: list[Line], clock: Callable[[], float], deadline: float) -> None:
        deal = self._deal()
        favourite = self._play(deal.clone(), self.lines[0].action, self._dice.clone())
        self._wins += favourite
        self._deals += 1
        for line in rivals:
            if clock() >= deadline:
                return
            line.record(self._play(deal.clone(), line.action, self._dice.clone()) - favourite)

    def _deal(self) -> State:
        deal = self._perspective.resample(self._dice.below(_SEEDS))
        deal.withdraw_picks()  # They were redealt at random, and the others can do better.
        return deal

    def _play(self, sample: State, action: Action, dice: Chance) -> float:
        seat, look = self._perspective.seat, self._look
        until = horizon(sample, look)
        sample.apply(seat, action)
        self.rollouts += 1
        play_on(sample, until, look, dice)
        return chances(sample, self._judge)[seat]

    def _ranked(self, lines: list[Line]) -> list[Line]:
        doubt = self._look.doubt
        return sorted(lines, key=lambda line: -line.belief(doubt))

    def ranking(self) -> list[Line]:
        """The best first."""
        return self._ranked(self.lines)

    def chance(self, line: Line) -> float:
        """The seat's chance of winning if it takes that line."""
        favourite = (
            self._wins / self._deals if self._deals else 1.0 / self._perspective.game.players
        )
        return max(0.0, min(1.0, favourite + line.belief(self._look.doubt)))
