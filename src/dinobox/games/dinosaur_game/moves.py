"""The few things that a player does."""

from __future__ import annotations

from typing import Any, Final, final

from dinobox.engine.action import Action


@final
class Move(Action):
    def __init__(self, text: str, label: str, choice: int = -1) -> None:
        super().__init__(text, label)
        self.choice: Final = choice  # Which of a Challenge's two.

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "choice": None if self.choice < 0 else self.choice}


ROLL: Final = Move("roll", "Roll")
CLAIM: Final = Move("claim", "Claim the food for coming home")
GO_ON: Final = Move("pass", "Go on")
