"""How well a player stands as a round begins."""

from __future__ import annotations

from math import sqrt
from typing import Any, Final, final

from dinobox.engine.effects import Effect
from dinobox.games.happy_little_dinosaurs.content.cards import Disaster, Limit
from dinobox.games.happy_little_dinosaurs.content.clauses import DODGE
from dinobox.games.happy_little_dinosaurs.rules.instant_effects import (
    INVERSION,
    REDIRECT,
)
from dinobox.games.happy_little_dinosaurs.rules.point_effects import (
    ADD_POINT_CARD,
    DISCARD,
    GRAB,
    INVERT,
    PEEK,
    SILENCE,
    SWAP_NEIGHBOUR,
)
from dinobox.games.happy_little_dinosaurs.rules.state import Escape, Player


@final
class Forecast:
    """What a pack's mix of Disasters means for a player."""

    def __init__(self, limit: Limit, disasters: list[Disaster]) -> None:
        self._limit: Final = limit
        types = [disaster.type for disaster in disasters]
        self._kinds: Final = [disasters[types.index(type)] for type in sorted(set(types))]
        self._shares: Final = [types.count(kind.type) / len(types) for kind in self._kinds]
        self._lives: Final[dict[int, float]] = {}

    def lives(self, held: tuple[Disaster, ...]) -> float:
        """How many more Disasters it takes, on average, to eliminate whoever holds these."""
        counts = 0
        for disaster in held:
            counts += 1 << (5 * disaster.type)
        if counts not in self._lives:
            lives = 0.0
            if self._limit.room(list(held)) > 0:
                for kind, share in zip(self._kinds, self._shares, strict=True):
                    lives += share * (1.0 + self.lives((*held, kind)))
            self._lives[counts] = lives
        return self._lives[counts]

    def trait(self, player: Player) -> float:
        """What the player's dinosaur adds to a score, on average."""
        total = 0.0
        if player.dinosaur is not None:
            for at, kind in enumerate(self._kinds):
                total += self._shares[at] * player.dinosaur.trait(kind)
        return total


def signs(state: Escape, seat: int, forecast: Forecast) -> list[float]:
    """The Disaster that has just been turned up is left out: to a search it is only noise."""
    rules, player = state.rules, state.players[seat]
    living = state.living()
    total_lives, rounds = 0.0, 0.0
    for other in living:
        total_lives += forecast.lives(other.disasters)
    for other in living:
        rounds += _wins_needed(state, other, forecast, total_lives)
    # The nearer the end, the less luck is left to undo a lead or a good hand.
    luck = sqrt(rounds)
    lives = max(1.0, forecast.lives(player.disasters))
    rival_lives = max(1.0, (total_lives - lives) / max(1, len(living) - 1))
    held, top = len(player.disasters), state.rules.top

    best, second, third = 0, 0, 0
    for card in player.hand.cards:  # The values rise.
        if card.is_point:
            best, second, third = card.value, best, second
    dodges = instants = 0
    for card in player.hand.cards:
        dodges += int(card.time == DODGE)
        instants += int(not card.is_point)
    inversions = _held(player, INVERSION)
    return [
        _wins_needed(state, player, forecast, total_lives) / luck,
        player.track / rules.finish,
        float(player.track + held + best >= rules.finish),
        1.0 / lives,
        float(held),
        held * min(rounds, 5.0 * len(living)) / 10,  # The head start that is still to come.
        forecast.trait(player) / luck,
        best / top / luck,
        second / top / luck,
        third / top / luck,
        min(1, _held(player, ADD_POINT_CARD)) / luck,
        _held(player, SWAP_NEIGHBOUR) / luck,
        _held(player, INVERT) / luck,
        _held(player, SILENCE) / luck,
        (_held(player, PEEK) + _held(player, DISCARD) + _held(player, GRAB)) / luck,
        (instants - dodges - inversions) / luck,  # Boosts, saps, and a pack's own Instants.
        inversions / luck,
        float(dodges),
        dodges / lives,
        float(_held(player, REDIRECT)),
        _held(player, REDIRECT) / rival_lives,
    ]


def _held(player: Player, effect: Effect[Any]) -> int:
    count = 0
    for card in player.hand.cards:
        count += int(card.effect is effect)
    return count


def _wins_needed(state: Escape, player: Player, forecast: Forecast, total_lives: float) -> float:
    """Rounds to win in order to escape or to outlast the others, whichever is likely sooner."""
    stride = state.rules.top + 2 * len(player.disasters)
    escape = (state.rules.finish + 2 - player.track) / stride
    outlast = max(1.0, total_lives - forecast.lives(player.disasters))
    return escape * outlast / sqrt(escape * escape + outlast * outlast)
