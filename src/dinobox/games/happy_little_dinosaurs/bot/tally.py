"""Cards as the networks see them: counted by their numbers and by what they do."""

from __future__ import annotations

from typing import Any, Final

from dinobox.engine.effects import Effect
from dinobox.games.happy_little_dinosaurs.content.cards import MainCard
from dinobox.games.happy_little_dinosaurs.rules.instant_effects import (
    BOOST,
    INSURE,
    INVERSION,
    REDIRECT,
    SAP,
)
from dinobox.games.happy_little_dinosaurs.rules.point_effects import (
    ADD_EFFECT_CARD,
    ADD_POINT_CARD,
    DISCARD,
    DOUBLE,
    GRAB,
    INVERT,
    PEEK,
    SILENCE,
    SWAP_NEIGHBOUR,
)

_BANDS: Final = 8
"""Each ninth of the top number is a band of numbers, but the lowest ninths share one."""
_EFFECTS: Final[list[Effect[Any]]] = [
    *(ADD_POINT_CARD, ADD_EFFECT_CARD, GRAB, SWAP_NEIGHBOUR, DISCARD, INVERT, DOUBLE, PEEK),
    *(SILENCE, BOOST, SAP, INVERSION, INSURE, REDIRECT),
]
_PLACES: Final = {effect: _BANDS + at for at, effect in enumerate(_EFFECTS)}
_OTHER: Final = _BANDS + len(_EFFECTS)
NO_CARDS: Final = [0.0] * (_OTHER + 1)


def tally(cards: list[MainCard], top: int) -> list[float]:
    counts = NO_CARDS.copy()
    for card in cards:
        if card.is_point:
            counts[min(_BANDS - 1, 9 * max(0, top - card.value) // top)] += 1.0
        if not card.plain:
            counts[_OTHER if card.effect is None else _PLACES.get(card.effect, _OTHER)] += 1.0
    return counts
