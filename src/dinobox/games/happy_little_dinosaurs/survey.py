"""What the balance lab counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from dinobox.engine.state import State
from dinobox.engine.survey import Survey
from dinobox.games.happy_little_dinosaurs.state import Table

if TYPE_CHECKING:
    from dinobox.games.happy_little_dinosaurs.game import HappyLittleDinosaurs


@final
class TableSurvey(Survey):
    def __init__(self, rules: HappyLittleDinosaurs) -> None:
        cards = {card.id: card.title for card in rules.main}
        super().__init__(cards, ("play", "add"), role="dinosaur", set_up=("choose",))

    def roles(self, state: State) -> list[str]:
        assert isinstance(state, Table)
        chosen = [player.dinosaur for player in state.players]
        return [role.name for role in chosen if role is not None]
