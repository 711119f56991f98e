"""The frame of a round: the Disaster, the secret picks, and the refill."""

from __future__ import annotations

from typing import ClassVar, Final, final

from dinobox.engine.errors import PositionError
from dinobox.engine.phrases import Message
from dinobox.engine.redeal import Redeal
from dinobox.engine.seats import NOBODY
from dinobox.engine.step import Step, Together
from dinobox.games.happy_little_dinosaurs.content.cards import MainCard
from dinobox.games.happy_little_dinosaurs.content.clauses import FIRST, LOSE, REVEAL, SCORING, WIN
from dinobox.games.happy_little_dinosaurs.rules.instants import INSTANTS_AT
from dinobox.games.happy_little_dinosaurs.rules.moves import Move
from dinobox.games.happy_little_dinosaurs.rules.outcome import Outcome
from dinobox.games.happy_little_dinosaurs.rules.performing import first_step, silences
from dinobox.games.happy_little_dinosaurs.rules.point_effects import PointEffect
from dinobox.games.happy_little_dinosaurs.rules.scoring import TRAITS
from dinobox.games.happy_little_dinosaurs.rules.state import Escape, Player
from dinobox.games.happy_little_dinosaurs.telling import story, tasks


@final
class NewRound(Step[Escape, Move]):
    name: ClassVar[str] = "new-round"

    def start(self, state: Escape) -> int:
        _clear_table(state)
        if state.finish_at_round(state.rules.round_limit):
            story.ended(state)
            return NOBODY
        state.round += 1
        if state.disaster is None:
            state.disaster = state.disaster_deck.draw(state.chance)
        story.turned_up(state)
        for player in state.players:
            while not _holds_point_card(player) and state.is_alive(player.seat):
                _redraw(state, player)
        state.push(self)
        state.push(REFILL)
        state.push(OUTCOME)
        state.push(INSTANTS_AT[state.first_asked()][0])
        state.push(PICK)
        return NOBODY


@final
class Pick(Together[Escape, Move]):
    """A picked card stays in its hand until all are revealed."""

    name: ClassVar[str] = "pick"
    secret: ClassVar[bool] = True
    ceremony: ClassVar[bool] = True

    def start(self, state: Escape) -> int:
        return state.alive

    def task(self, state: Escape) -> Message:
        return tasks.PICK

    def legal(self, state: Escape, seat: int) -> list[Move]:
        legal: list[Move] = []
        last: MainCard | None = None
        for card in state.players[seat].hand.cards:
            if not card.is_point:  # Point cards sort first.
                break
            if card is not last:
                legal.append(state.rules.moves.of(card).play)
                last = card
        return legal

    def apply(self, state: Escape, seat: int, action: Move) -> None:
        story.picked(state, seat)

    def resolve(self, state: Escape, picks: list[Move | None]) -> None:
        for player in state.players:
            pick = picks[player.seat]
            if pick is not None and pick.card is not None:
                player.hand.remove(pick.card)
                player.played = pick.card
                player.score = pick.card.value
        story.revealed(state)
        _schedule_effects(state)

    def after_redeal(self, state: Escape, deal: Redeal) -> None:
        deal.ensure([player.hand for player in state.living()], state.rules.point_cards)


@final
class Refill(Step[Escape, Move]):
    """Also the opening deal. The round's cards are still on the table, so none is drawn again."""

    name: ClassVar[str] = "refill"

    def start(self, state: Escape) -> int:
        for player in state.players:
            if state.is_alive(player.seat):
                _fill_hand(state, player)
        return NOBODY


NEW_ROUND: Final = NewRound()
PICK: Final = Pick()
OUTCOME: Final = Outcome()
REFILL: Final = Refill()


def _schedule_effects(state: Escape) -> None:
    """Fix the order at the reveal: effects, then traits, then the effects that act on totals."""
    queue: list[Player] = []  # The last to act is first, as on the stack.
    silenced = False
    for player in state.players:
        card = player.played
        if card is None or card.plain:
            continue
        if card.time == FIRST and silences(state, player.seat, card):
            if not silenced:
                story.silenced(state, player, card)
            queue = [] if silenced else [player]  # Two of them silence each other.
            silenced = True
        elif not silenced:
            at = 0
            while at < len(queue) and _acts_before(player, queue[at]):
                at += 1
            queue.insert(at, player)
    if state.rules.composed:
        instants = state.steps.pop()  # The round is won and lost only after them.
        _push_effects(state, queue, LOSE)
        _push_effects(state, queue, WIN)
        state.push(instants)
    _push_effects(state, queue, SCORING)
    state.push(TRAITS)
    _push_effects(state, queue, REVEAL)


def _acts_before(player: Player, earlier_seat: Player) -> bool:
    if player.score != earlier_seat.score:  # Still the printed values.
        return player.score < earlier_seat.score
    return player.track < earlier_seat.track


def _push_effects(state: Escape, queue: list[Player], time: int) -> None:
    for player in queue:
        card = player.played
        assert card is not None
        if card.composed:
            if step := first_step(player.seat, card, time):
                state.push(step)
        elif card.time == time:
            assert isinstance(card.effect, PointEffect)
            state.push(card.effect.handler(player.seat, card.amount))


def _holds_point_card(player: Player) -> bool:
    cards = player.hand.cards
    return len(cards) > 0 and cards[0].is_point  # Point cards sort first.


def _redraw(state: Escape, player: Player) -> None:
    if not any(card.is_point for card in state.deck.everything() + state.discard):
        # A pack has enough for every hand, but a forged position must not loop for ever.
        raise PositionError("position: no Point card is left to draw")
    hand = player.hand.empty()
    state.discard.extend(hand)
    story.redrew(state, player, hand)
    _fill_hand(state, player)


def _fill_hand(state: Escape, player: Player) -> None:
    story.drew(state, player, state.fill_hand(player, state.rules.hand))


def _clear_table(state: Escape) -> None:
    for player in state.players:
        if player.played is not None:
            state.discard.append(player.played)
            player.played = None
        if len(player.instants) or len(player.duel):
            for card in player.instants + player.duel:
                state.discard.append(card)
            player.instants = ()
            player.duel = ()
        player.bonus = 0
        player.trait = 0
        player.score = 0
    state.doubled = False
