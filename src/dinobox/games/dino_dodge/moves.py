"""Every action of the base game, built once."""

from __future__ import annotations

from typing import Any, Final, final

from dinobox.engine.action import Action
from dinobox.engine.events import who
from dinobox.games.dino_dodge.pieces import ICON_NAMES, MOVEMENT_NAMES, ActionCard, Role
from dinobox.games.dino_dodge.ring import CLOCKWISE, DIRECTIONS, SIZE, beside, tile, way

# The kinds of move that a step must tell apart.
PLAIN: Final = 0
MOVEMENT: Final = 1
EFFECT: Final = 2
POWER: Final = 3
EXTRA: Final = 4
"""Offered by an add-on."""


@final
class Move(Action):
    """`target` is a rider, or the index of a role. -1 and 0 stand for none."""

    def __init__(
        self,
        text: str,
        label: str,
        kind: int = PLAIN,
        cards: tuple[ActionCard, ...] = (),
        target: int = -1,
        position: int = -1,
        other: int = -1,
        direction: int = 0,
    ) -> None:
        super().__init__(text, label)
        self.kind: Final = kind
        self.cards: Final = cards
        self.target: Final = target
        self.position: Final = position
        self.other: Final = other
        self.direction: Final = direction

    def describe(self) -> dict[str, Any]:
        return {
            **super().describe(),
            "verb": self.text.split()[0],
            "cards": [card.id for card in self.cards],
            "target": None if self.target < 0 else self.target,
            "positions": [at for at in [self.position, self.other] if at >= 0],
            "direction": self.direction,
        }


END: Final = Move("end", "End turn")
GO_EXTINCT: Final = Move("go-extinct", "Go extinct")
DRAW: Final = Move("draw", "Draw a card")
PASS: Final = Move("pass", "No thanks")
UNLEASH: Final = Move("unleash", "Unleash the power")


def both_ways(verb: str, label: str, target: int = -1, position: int = -1) -> list[Move]:
    """Clockwise first. `side` finds one by its direction."""
    return [
        Move(f"{verb} {way(d)}", f"{label} {way(d)}", PLAIN, (), target, position, -1, d)
        for d in DIRECTIONS
    ]


def side(direction: int) -> int:
    return 0 if direction == CLOCKWISE else 1


def placings(piece: str) -> list[Move]:
    return [Move(f"place {at}", f"Put {piece} {tile(at)}", PLAIN, (), -1, at) for at in range(SIZE)]


MOVE_YOURSELF: Final = both_ways("move", "Move")
USE_POWER: Final = both_ways("power", "Charge")
PUSH: Final = both_ways("push", "Send them")
PLACE_METEOR: Final = placings("the meteor above")
PLACE_DINOSAUR: Final = placings("your dinosaur on")


def _joining(verb: str, label: str, one: int, other: int) -> Move:
    words = f"{label} {one + 1} and {other + 1}"
    return Move(f"{verb} {one} {other}", words, PLAIN, (), -1, one, other)


SWAP_TILES_AT: Final = [_joining("swap-tiles", "Swap tiles", a, beside(a, 1)) for a in range(SIZE)]
SWAP_METEORS_AT: Final = [
    [_joining("swap-meteors", "Swap the meteors above tiles", a, b) for b in range(SIZE)]
    for a in range(SIZE)
]
MOVE_METEOR_AT: Final = [
    both_ways(f"move-meteor {at}", f"Move the meteor above {tile(at)}", -1, at)
    for at in range(SIZE)
]
ROTATE_AXIS_AT: Final = [
    Move(f"rotate-axis {at}", f"Delay the meteor above {tile(at)}", PLAIN, (), -1, at)
    for at in range(SIZE)
]


@final
class CardMoves:
    """The actions that spend one kind of card. Those for a pair are by the second card's index."""

    def __init__(self, card: ActionCard, kinds: list[ActionCard]) -> None:
        effect, movement = ICON_NAMES[card.icon], MOVEMENT_NAMES[card.movement]
        self.move: Final = Move(f"play {card.id}", f"Play {card.name}", MOVEMENT, (card,))
        self.effect: Final = Move(f"effect {card.id}", f"{effect} with {movement}", EFFECT, (card,))
        self.discard: Final = Move(f"discard {card.id}", f"Discard {card.name}", PLAIN, (card,))
        self.give: Final = Move(f"give {card.id}", f"Pass on {card.name}", PLAIN, (card,))
        self.take: Final = Move(f"take {card.id}", f"Take back {card.name}", PLAIN, (card,))
        self.effect_with: Final = [
            Move(
                f"effect {card.id} {mate.id}",
                f"{effect} with {movement} and {MOVEMENT_NAMES[mate.movement]}",
                EFFECT,
                (card, mate),
            )
            for mate in kinds
        ]
        self.power_with: Final = [
            Move(
                f"power {card.id} {mate.id}",
                f"Dino Power with {card.name} and {mate.name}",
                POWER,
                (card, mate),
            )
            for mate in kinds
        ]


@final
class Moves:
    def __init__(self, kinds: list[ActionCard], roles: list[Role], players: int) -> None:
        self.by_card: Final = [CardMoves(card, kinds) for card in kinds]
        self.choose: Final = [
            Move(f"choose {role.id}", f"Be {role.name}", PLAIN, (), role.index) for role in roles
        ]
        self.move_enemy: Final = [
            both_ways(f"move {seat}", f"Move {who(seat)}", seat) for seat in range(players)
        ]
