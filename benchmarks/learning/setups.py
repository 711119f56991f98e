"""The tables at which a network is trained and checked."""

from functools import cache
from pathlib import Path
from typing import Any

import dinobox
from dinobox.engine.game import Game

EXAMPLES = Path(__file__).parents[2] / "examples" / "packs"

VARIANTS: dict[str, list[dict[str, Any]]] = {
    "bioera": [{}, {}, {}, {"pack": EXAMPLES / "okavango"}],
    "dig-a-dino": [{}, {}, {}, {"first_by_lot": True}, {"pack": EXAMPLES / "fossil-coast"}],
    "dino-dodge": [
        *({}, {}, {}, {}),
        {"addons": ["mother-earth"], "modes": ["dinner-time"]},
        {"addons": ["primal-powers"], "modes": ["hot"]},
        {"addons": ["prehistoric-pals"], "modes": ["deadly"]},
        {"addons": ["mother-earth", "primal-powers", "prehistoric-pals"]},
    ],
    "dinosaur-game": [{}, {}, {"two_dice": True}, {"non_reader": True}],
    "happy-little-dinosaurs": [*[{}] * 9, {"pack": EXAMPLES / "camping-trip"}],
}
"""Options and packs, each as often as it should be played."""

COURSES = {
    "bioera": [("value", 60_000)],
    "dig-a-dino": [("value", 40_000), ("policy", 1000), ("value", 8000), ("policy", 700)],
    "dino-dodge": [("value", 60_000)],
    "dinosaur-game": [("value", 20_000)],
}
"""Each step plays so many games, and trains that network afresh on all that has been recorded."""

TOGETHER = {"happy-little-dinosaurs": 420_000}
"""Where the two networks learn at once instead, the games that they play."""


@cache
def tables(id: str) -> list[Game]:
    """Every variant at every number of players. Half of the tables are for two."""
    games = []
    for variant in VARIANTS.get(id, [{}]):
        game = dinobox.load(id, **variant)
        crowds = [count for count in game.setup.box.players_with(game.setup.pack) if count > 2]
        games += [dinobox.load(id, players=count, **variant) for count in crowds]
        games += [dinobox.load(id, players=2, **variant)] * max(1, len(crowds))
    return games


@cache
def mostly_duels(id: str) -> list[Game]:
    """`tables`, and three times as many for two at the base game, which is the quickest to play."""
    duel = next(game for game in tables(id) if game.players == 2)
    return [game for table in tables(id) for game in (table, duel, duel, duel)]
