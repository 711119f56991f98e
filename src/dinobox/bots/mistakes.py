"""Moves that were clearly worse than another, going by what their player knew."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from dinobox.bots.calibration import move_chance
from dinobox.bots.hints import as_a_move, hint, told_apart, whole_move
from dinobox.bots.reasons import reason_against
from dinobox.bots.search import Line, Search, widest_gap
from dinobox.bots.significance import SEEDS, Trial, Work, confirm, outlook, quick_look, screen
from dinobox.engine.chance import Chance
from dinobox.engine.phrases import Message, Who, phrase_at, spelled
from dinobox.engine.replay import Replay

LEAST = 0.05
"""The chance of winning that a move must have cost."""

_RIVALS = 3
_HINT = 300
"""Rollouts for the hint that each mistake is checked against."""
_CLOSE = 0.02
"""A runner-up that is this near the hint's best move might have come first on other deals."""


class _Choice:
    """A move that was not forced."""

    def __init__(self, replay: Replay, step: int, seat: int, dice: Chance) -> None:
        self.step, self.seat = step, seat
        self._replay, self._dice = replay, dice
        self._before = before = replay.states[step - 1]
        self._perspective = before.perspective(seat)
        self._action = played = before.find(seat, replay.entries[step].action)
        rated = Search(self._perspective, dice).lines
        rivals = [line.action for line in rated if line.action != played][:_RIVALS]
        self.had_rivals = bool(rivals)  # The search leaves out whatever is pointless.
        self._search = Search(self._perspective, dice, quick_look(before.game), [played, *rivals])
        own = [line.expected for line in rated if line.action == played]
        self._frowned_on = -own[0] if own else widest_gap(before.game.lookahead())
        self.played: dict[str, Any] = {}
        self.better: dict[str, Any] = {}

    def deal(self) -> int:
        self._search.run(len(self._search.lines))
        return len(self._search.lines)

    def was_the_hint(self) -> bool:
        """The coach must not blame a move that it would itself have suggested."""
        moves = hint(self._perspective, self._dice.below(SEEDS), _HINT)
        close = [move["path"] for move in moves if move["chance"] >= moves[0]["chance"] - _CLOSE]
        return self.played["path"] in close

    def _rival(self) -> Line:
        return max(self._search.lines[1:], key=lambda line: line.lead())

    def suspicion(self) -> float:
        rival = self._rival()
        return self._frowned_on + rival.lead() * rival.deals / (rival.deals + 4)

    def trial(self) -> Trial:
        """The whole move that was played, against the whole of its strongest rival."""
        plans = self._perspective.resample(0).plans(self.seat)
        sequel = [entry.action for entry in self._replay.entries[self.step :]]
        followed = [plan for plan in plans if plan["path"] == sequel[: len(plan["path"])]]
        self.played = as_a_move(self._action, followed[0] if followed else None)
        self.better = whole_move(self._perspective, self._rival().action, plans, self._dice)
        return Trial(self._measure)

    def _measure(self) -> tuple[float, float]:
        seed = self._dice.below(SEEDS)
        return self._follow(self.played["path"], seed), self._follow(self.better["path"], seed)

    def _follow(self, path: list[str], seed: int) -> float:
        sample = self._perspective.resample(seed)
        sample.withdraw_picks()
        for action in path:
            sample.apply(self.seat, action)
        return outlook(sample, self._before, self.seat, self._dice.clone())

    def moment(self, trial: Trial) -> dict[str, Any]:
        played, better = (move_chance(self._before, mean) for mean in trial.means())
        made, missed = told_apart([self.played, self.better])
        reason = reason_against(self._perspective, self.played["path"], self.better["path"])
        return {
            "step": self.step,
            "seat": self.seat,
            "kind": "mistake",
            "text": Message("coach-better-move", who=Who(self.seat)),
            "swing": round(played - better, 3),
            "played": {"label": phrase_at(made, "label"), "chance": round(played, 3)},
            "better": {**missed, "chance": round(better, 3), "reason": reason},
        }


def find_mistakes(
    replay: Replay, seats: Collection[int], dice: Chance, work: Work
) -> list[dict[str, Any]]:
    choices = []
    listing = work.part(0.3)
    for step in reversed(replay.standing_moves()):  # In a long game, the end matters most.
        seat, action = replay.entries[step].seat, replay.entries[step].action
        if seat is not None and seat in seats and not listing.is_spent:
            legal = [legal.text for legal in replay.states[step - 1].legal(seat)]
            if len(legal) > 1 and action in legal:
                listing.spend(2)
                choices.append(_Choice(replay, step, seat, dice))
    choices = [choice for choice in choices if choice.had_rivals]
    suspects = screen(choices, _Choice.deal, _Choice.suspicion, work.part(0.5))
    trials = {choice.trial(): choice for choice in suspects if choice.suspicion() > 0}
    moments: list[dict[str, Any]] = []
    blamed: set[int] = set()
    for trial in sorted(confirm(list(trials), LEAST, work), key=Trial.gap, reverse=True):
        choice = trials[trial]
        steps = range(choice.step, choice.step + len(choice.played["path"]))
        # A plan is one mistake, however many actions it takes.
        if blamed.isdisjoint(steps) and not choice.was_the_hint():
            blamed.update(steps)
            moments.append(spelled(choice.moment(trial)))
    return moments
