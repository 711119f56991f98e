"""What is on the table."""

from __future__ import annotations

from typing import Any, Final, SupportsIndex, final

from mypy_extensions import i64

from dinobox.engine.action import Action
from dinobox.engine.cards import Deck, Zone, ids
from dinobox.engine.chance import Chance
from dinobox.engine.game import Game
from dinobox.engine.seats import NOBODY, count_in, includes, only
from dinobox.engine.state import State
from dinobox.games.happy_little_dinosaurs.content.cards import Dinosaur, Disaster, MainCard
from dinobox.games.happy_little_dinosaurs.content.clauses import ANSWER
from dinobox.games.happy_little_dinosaurs.content.reading import Content
from dinobox.games.happy_little_dinosaurs.rules.moves import Moves

DISASTER_BACK: Final = 1  # The main deck's is 0.


@final
class Rules:
    """All that the pack and the options settle. Every state of a game shares it."""

    def __init__(self, content: Content, players: int) -> None:
        self.hand: Final = content.hand
        self.most_cards: Final = content.most_cards
        self.finish: Final = content.finish
        self.round_limit: Final = content.round_limit
        self.limit: Final = content.limit
        self.main: Final = content.main
        self.disasters: Final = content.disasters
        self.dinosaurs: Final = content.dinosaurs
        self.faces: Final = content.faces
        self.point_cards: Final = list(dict.fromkeys([c for c in self.main if c.is_point]))
        self.top: Final = _top([card.value for card in self.main if card.is_point])
        self.moves: Final = Moves(self.main, self.dinosaurs, players)
        self.cards: Final = {card.id: card for card in self.main}
        self.composed: Final = any(card.composed for card in self.main)
        self.cancels: Final = any(card.time == ANSWER for card in self.main)

    def at_once(self, card: MainCard) -> bool:
        """Whether playing an Instant and its effect are one moment, with no step between."""
        return not (card.composed or self.cancels)


def _top(values: list[int]) -> int:
    """The highest number, by which bots scale the others. An odd giant card is left out."""
    usual = sorted(values)[len(values) * 9 // 10]
    return max([1, *[value for value in values if 2 * value <= 3 * usual]])


@final
class Player:
    def __init__(self, seat: int, hand: Zone[MainCard]) -> None:
        self.seat: Final = seat
        self.hand: Final = hand
        self.dinosaur: Dinosaur | None = None
        self.track = 0  # The space on the Escape Route.
        self.disasters: tuple[Disaster, ...] = ()
        # The rest is this round's.
        self.played: MainCard | None = None
        self.instants: tuple[MainCard, ...] = ()  # Those played on this player.
        self.duel: tuple[MainCard, ...] = ()  # Those played in Sudden Death.
        self.bonus = 0  # From a discarded card.
        self.trait = 0
        self.score = 0

    def clone(self) -> Player:
        twin = Player(self.seat, self.hand.clone())
        twin.dinosaur = self.dinosaur
        twin.track = self.track
        twin.disasters = self.disasters
        twin.played = self.played
        twin.instants = self.instants
        twin.duel = self.duel
        twin.bonus = self.bonus
        twin.trait = self.trait
        twin.score = self.score
        return twin

    def on_table(self) -> list[MainCard]:
        played = [] if self.played is None else [self.played]
        return [*played, *self.instants, *self.duel]


@final
class Escape(State):
    def __init__(
        self,
        game: Game,
        rules: Rules,
        chance: Chance,
        players: list[Player],
        deck: Deck[MainCard],
        disaster_deck: Deck[Disaster],
        peek: Zone[MainCard],
        discard: list[MainCard],
    ) -> None:
        super().__init__(game, chance)
        self.rules: Final = rules
        self.players: Final = players
        self.deck: Final = deck
        self.disaster_deck: Final = disaster_deck
        self.peek: Final = peek  # The cards under the Treenoculars.
        self.discard = discard
        self.disaster: Disaster | None = None
        self.doubled = False

    def first_asked(self) -> int:
        """For Instants. Whoever is asked last has the last word, so it moves on each round."""
        return self.next_living(self.round - 2)

    def living(self) -> list[Player]:
        return [player for player in self.players if self.is_alive(player.seat)]

    def disaster_is_fatal(self, seat: int) -> bool:
        """Whether taking the one that is turned up would put the seat out."""
        disaster = self.disaster
        if disaster is None:
            return False
        return self.rules.limit.is_reached((*self.players[seat].disasters, disaster))

    def extreme(self, sign: int) -> int:
        """The mask of those with the highest score, or with -1 the lowest."""
        alive: i64 = self.alive
        mask: i64 = NOBODY
        best = 0
        for player in self.players:
            seat: i64 = player.seat
            if includes(alive, seat):
                score = player.score if sign > 0 else -player.score
                if mask == NOBODY or score > best:
                    mask = 1 << seat
                    best = score
                elif score == best:
                    mask |= 1 << seat
        return mask

    def has_room(self, seat: int) -> bool:
        return len(self.players[seat].hand.cards) < self.rules.most_cards

    def draw(self, to: Zone[MainCard], seat: int) -> MainCard | None:
        """Only `seat` sees the card. With no deck and no discards there is none."""
        card = self.deck.deal(self.chance, to, only(seat))
        if card is not None:
            return card
        self.deck.shuffle_in(self.discard)
        self.discard = []
        return self.deck.deal(self.chance, to, only(seat))

    def fill_hand(self, player: Player, size: int) -> tuple[MainCard, ...]:
        """Returns the cards that were drawn, if anyone is listening."""
        drawn: tuple[MainCard, ...] = ()
        while len(player.hand.cards) < size:
            card = self.draw(player.hand, player.seat)
            if card is None:
                break
            if self.listening():
                drawn += (card,)
        return drawn

    def throw_away(self, player: Player, card: MainCard) -> None:
        player.hand.remove(card)
        self.discard.append(card)

    def return_disaster(self) -> None:
        if self.disaster is not None:
            self.disaster_deck.put_under(self.disaster)
            self.disaster = None

    # Python calls a compiled method faster if the object's own class has it.

    def legal(self, seat: SupportsIndex) -> list[Action]:
        return super().legal(seat)

    def apply(self, seat: SupportsIndex, action: Action | str | Any) -> None:
        super().apply(seat, action)

    # For the engine

    def clone_pieces(self, chance: Chance) -> Escape:
        twin = Escape(
            self.game,
            self.rules,
            chance,
            [player.clone() for player in self.players],
            self.deck.clone(),
            self.disaster_deck.clone(),
            self.peek.clone(),
            self.discard.copy(),
        )
        twin.disaster = self.disaster
        twin.doubled = self.doubled
        return twin

    def hidden_zones(self) -> list[Zone[Any]]:
        zones: list[Zone[Any]] = [player.hand for player in self.players]
        return [*zones, self.peek, self.deck, self.disaster_deck]

    def components(self) -> list[str]:
        main = self.deck.everything() + self.discard + self.peek.cards
        disasters = self.disaster_deck.everything()
        if self.disaster is not None:
            disasters.append(self.disaster)
        for player in self.players:
            main += player.hand.cards + player.on_table()
            disasters += player.disasters
        return ids(main) + ids(disasters)

    def check(self) -> None:
        super().check()
        assert self.is_over or count_in(self.alive) > 1, "the last one alive has not won"
        for player in self.players:
            alive = self.is_alive(player.seat)
            assert len(player.hand.cards) <= (self.rules.most_cards if alive else 0), (
                "too many cards"
            )
            assert alive != self.rules.limit.is_reached(player.disasters)
