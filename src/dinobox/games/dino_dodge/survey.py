"""What the balance lab counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from dinobox.engine.state import State
from dinobox.engine.survey import Survey
from dinobox.games.dino_dodge.state import Table

if TYPE_CHECKING:
    from dinobox.games.dino_dodge.game import DinoDodge


@final
class TableSurvey(Survey):
    def __init__(self, rules: DinoDodge) -> None:
        cards = {card.id: card.name for card in rules.cards}
        events: dict[str, str] = {}
        if rules.has_auras:
            cards.update({omen.id: omen.name for omen in rules.auras + rules.events})
            events = {"aura": "aura", "event": "event"}
        super().__init__(cards, ("play", "effect", "power"), events, "dinosaur", ("choose",))

    def roles(self, state: State) -> list[str]:
        assert isinstance(state, Table)
        chosen = [player.role for player in state.players]
        return [role.name for role in chosen if role is not None]
