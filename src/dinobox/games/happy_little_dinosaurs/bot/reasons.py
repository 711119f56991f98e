"""What can truly be said for a move, from the cards on the table and the seat's own hand."""

from __future__ import annotations

from typing import Final

from dinobox.engine.phrases import Message, Who
from dinobox.engine.reason import Reason
from dinobox.engine.seats import NOBODY, includes, only, seats_in
from dinobox.games.happy_little_dinosaurs.content.cards import NO_TYPE, MainCard
from dinobox.games.happy_little_dinosaurs.content.clauses import ANSWER, DODGE
from dinobox.games.happy_little_dinosaurs.rules import point_effects as effects
from dinobox.games.happy_little_dinosaurs.rules.disasters import Protect, SuddenDeath
from dinobox.games.happy_little_dinosaurs.rules.instants import Answer, Instants, may_play
from dinobox.games.happy_little_dinosaurs.rules.moves import ACCEPT, DECLINE, DOUBLE_INSTANTS, Move
from dinobox.games.happy_little_dinosaurs.rules.parts import by_score
from dinobox.games.happy_little_dinosaurs.rules.performing import Perform
from dinobox.games.happy_little_dinosaurs.rules.round import Pick
from dinobox.games.happy_little_dinosaurs.rules.scoring import Double, Invert, Traits
from dinobox.games.happy_little_dinosaurs.rules.state import Escape

_EFFECTS: Final = {
    word: Message(f"hld-why-can-{word}")
    for word in ["grab", "peek", "swap-neighbour", "invert", "silence", "discard"]
}
"""By a Point card's effect. Another card may silence it, so most say only what it can do."""
_SAVES: Final = Reason("saves", Message("hld-why-saves"))
_SAVES_BEST: Final = Reason("saves best", Message("hld-why-saves-best"))


def reasons(state: Escape, seat: int, path: list[str]) -> list[Reason] | None:
    step, move = state.step, state.find(seat, path[0])
    assert isinstance(move, Move)
    card = move.card
    if move.dinosaur is not None:
        flawless = move.dinosaur.weakness == NO_TYPE
        return [Reason("flawless", Message("hld-why-flawless"))] if flawless else []
    if isinstance(step, (Pick, SuddenDeath)):
        return [] if card is None else _for_bid(state, seat, card)
    if isinstance(step, (effects.Grab, effects.Keep)):
        return [] if card is None else _for_taking(state, seat, card)
    if isinstance(step, (effects.LookAtHand, effects.Peek)):
        return [] if move is DECLINE else [Reason("card", Message("hld-why-extra-card"))]
    if isinstance(step, effects.Discard):
        return _for_discard(state, seat, card)
    if isinstance(step, Double):
        return _for_doubling(state, seat, move)
    if isinstance(step, Answer):
        return [_SAVES] if card is None else [Reason("cancel", Message("hld-why-cancel"))]
    if move is ACCEPT:
        return _for_accepting(state, seat)
    after = _tried(state, seat, move)
    if after is None:
        return None
    if after.is_over:
        return [Reason("wins", Message("hld-why-wins"))] if seat in after.winners else []
    found = _for_dodge(state, after, seat) if isinstance(step, Protect) else []
    found += _for_scores(state, after, seat) + _for_pieces(state, after, seat)
    if isinstance(step, (Instants, effects.AddCard)) and len(state.offered(seat)) > 1:
        if card is None:
            found.append(_SAVES)
        highest = _values(state, seat)[-1:]
        if highest and isinstance(step, effects.AddCard) and _values(after, seat)[-1:] == highest:
            found.append(_SAVES_BEST)
    return found


def _values(state: Escape, seat: int) -> list[int]:
    return sorted([card.value for card in state.players[seat].hand.cards if card.is_point])


def _for_bid(state: Escape, seat: int, card: MainCard) -> list[Reason]:
    player, values, duel = (
        state.players[seat],
        _values(state, seat),
        isinstance(state.step, SuddenDeath),
    )
    dinosaur, disaster = player.dinosaur, state.disaster
    trait = 0 if duel or dinosaur is None or disaster is None else dinosaur.trait(disaster)
    found: list[Reason] = []
    score = card.value + trait + (0 if duel else _most_added(state, seat, card))
    if not duel and player.track + score >= state.rules.finish:
        found.append(Reason("finish", Message("hld-why-could-finish")))
    if card.value == values[-1] > values[0]:
        text = Message("hld-why-highest")
        if state.disaster_is_fatal(seat):
            text = Message("hld-why-highest-fatal")
        elif duel:
            text = Message("hld-why-highest-duel")
        found.append(Reason("highest", text))
    if score > card.value + trait:
        found.append(Reason("score", Message("hld-why-added", n=score), score))
    for clause in () if duel else card.clauses:
        if clause.condition is None and clause.effect.word in _EFFECTS:
            found.append(Reason(clause.effect.word, _EFFECTS[clause.effect.word]))
    others = [other.value for other in state.rules.main if other.is_point]
    if 2 * len([value for value in others if value < card.value]) > len(others):
        found.append(Reason("high", Message("hld-why-high")))
    if card.value < values[-1]:
        if not duel and any(held.time == DODGE for held in player.hand.cards):
            text = Message("hld-why-risk")
            found.append(Reason(_SAVES_BEST.topic, text))
        found.append(_SAVES_BEST)
        if card.value == values[0]:
            found.append(Reason("lowest", Message("hld-why-lowest")))
    if score == card.value + trait:
        bonus = Message("hld-why-bonus", n=score)
        plain = Message("hld-why-worth", n=score)
        found.append(Reason("score", bonus if trait > 0 else "" if trait else plain, score))
    return found


def _most_added(state: Escape, seat: int, card: MainCard) -> int:
    rest = [held for held in state.players[seat].hand.cards if held.is_point]
    rest.remove(card)
    if card.effect is effects.ADD_EFFECT_CARD:
        rest = [held for held in rest if not held.plain]
    elif card.effect is not effects.ADD_POINT_CARD:
        return 0
    return max([0, *[held.value for held in rest]])


def _for_taking(state: Escape, seat: int, card: MainCard) -> list[Reason]:
    found: list[Reason] = []
    if card.time == DODGE:
        found.append(Reason("dodge", Message("hld-why-take-dodge")))
    elif not card.is_point:
        found.append(Reason("instant", Message("hld-why-take-instant")))
    elif all(card.value > value for value in _values(state, seat)):
        found.append(Reason("best", Message("hld-why-take-best")))
    if card.is_point and card.plain:  # The others are taken for what they do.
        found.append(Reason("value", Message("hld-why-take-value", n=card.value), card.value))
    return found


def _for_discard(state: Escape, seat: int, card: MainCard | None) -> list[Reason]:
    values = _values(state, seat)
    if card is None:
        return [_SAVES]
    if card.is_point and card.value == values[0]:
        return [Reason("lowest", Message("hld-why-discard-lowest"))]
    return [Reason("room", Message("hld-why-room"))]


def _for_accepting(state: Escape, seat: int) -> list[Reason]:
    if state.disaster_is_fatal(seat):
        return []
    player, found = state.players[seat], [Reason("hurry", Message("hld-why-hurry"))]
    if player.track + len(player.disasters) + 1 == state.rules.finish:
        return [Reason("wins", Message("hld-why-wins")), *found]
    if len(state.offered(seat)) > 1:
        return [Reason(_SAVES.topic, Message("hld-why-saves-dodge")), *found]
    return found


def _for_doubling(state: Escape, seat: int, move: Move) -> list[Reason]:
    held = [card for card in state.players[seat].hand.cards if not card.is_point]
    useful = any(clause.effect.word in ("boost", "sap") for c in held for clause in c.clauses)
    if move is DOUBLE_INSTANTS:
        return [Reason("double", Message("hld-why-double"))] if useful else []
    return [] if useful else [Reason("single", Message("hld-why-single"))]


def _tried(state: Escape, seat: int, move: Move) -> Escape | None:
    """The table just after the move, with no later step. None if it asks more, or if a rival
    might cancel it."""
    after, step = state.clone(), state.step
    assert step is not None
    after.steps = []
    step.apply(after, seat, move)
    while after.steps and isinstance(after.steps[-1], (Answer, Perform)):
        following = after.steps.pop()
        if isinstance(following, Perform):
            if following.start(after):
                return None
        elif any(may_play(state, at, seat, ANSWER) for at in seats_in(state.alive & ~only(seat))):
            return None
    return after if all(isinstance(left, (Instants, Protect)) for left in after.steps) else None


def _for_dodge(before: Escape, after: Escape, seat: int) -> list[Reason]:
    found: list[Reason] = []
    coming = after.steps[-1].seat if after.steps and isinstance(after.steps[-1], Protect) else seat
    if after.disaster is None or coming != seat:
        if before.disaster_is_fatal(seat):
            found.append(Reason("dodge", Message("hld-why-dodge-fatal")))
        if coming != seat and before.disaster_is_fatal(coming):
            found.append(Reason("fatal", Message("hld-why-pass-fatal", who=Who(coming))))
        if coming != seat:
            found.append(Reason(f"pass {coming}", Message("hld-why-pass", who=Who(coming))))
        found.append(Reason("dodge", Message("hld-why-dodge")))
    return found


def _for_scores(before: Escape, after: Escape, seat: int) -> list[Reason]:
    """Scores can change until the round ends, so these speak only of now."""
    if isinstance(before.step, Protect):
        return []
    if any(isinstance(step, Invert) for step in before.steps):
        return []  # A card on the table may yet turn the highest score into the lowest.
    top, bottom = by_score(after, 1), by_score(after, -1)
    was_top, was_bottom = by_score(before, 1), by_score(before, -1)
    low = bottom
    if any(isinstance(step, Traits) for step in before.steps):  # Say only what outlasts them.
        counted = after.clone()
        Traits().start(counted)
        top &= by_score(counted, 1)
        bottom &= by_score(counted, -1)
        low |= by_score(counted, -1)
    found: list[Reason] = []
    player, finish = after.players[seat], after.rules.finish
    if includes(top, seat) and player.track + player.score >= finish:
        found.append(Reason("finish", Message("hld-why-finish")))
    spent = player.hand.cards != before.players[seat].hand.cards
    slowed: list[Reason] = []
    for rival in seats_in(was_top & ~only(seat)):
        was, track = before.players[rival].score, after.players[rival].track
        run = after.players[rival].score if includes(by_score(after, 1), rival) else 0
        if track + run < finish <= track + was:
            found.append(Reason("stops", Message("hld-why-stops", who=Who(rival))))
        if max(0, run) < was:
            slowed.append(Reason(f"slows {rival}", Message("hld-why-slows", who=Who(rival))))
    clear = not includes(low, seat) and after.disaster is not None
    if clear and includes(was_bottom, seat):
        found.append(Reason("clear", Message("hld-why-clear")))
    if includes(top, seat):
        if not includes(was_top, seat):
            found.append(Reason("top", Message("hld-why-top")))
        elif player.score == before.players[seat].score and not spent:
            found.append(Reason("top", Message("hld-why-still-top")))
        else:
            found.append(Reason("top", ""))
        if player.score > max(0, before.players[seat].score):
            text = Message("hld-why-run", n=player.score)
            found.append(Reason("run", text, player.score))
    for rival in seats_in(NOBODY if after.disaster is None else bottom & ~was_bottom & ~only(seat)):
        text = Message("hld-why-sinks", who=Who(rival))
        found.append(Reason(f"sinks {rival}", text))
    if clear and not includes(was_bottom, seat):
        slowed.append(Reason("clear", Message("hld-why-still-clear")))
    if player.score > before.players[seat].score:
        slowed.append(Reason("score", Message("hld-why-score", n=player.score), player.score))
    return found + slowed


def _for_pieces(before: Escape, after: Escape, seat: int) -> list[Reason]:
    """What only a pack's own cards do."""
    found: list[Reason] = []
    if len(after.players[seat].disasters) < len(before.players[seat].disasters):
        found.append(Reason("recover", Message("hld-why-recover")))
    for player in after.living():
        spaces = player.track - before.players[player.seat].track
        if player.seat == seat and spaces > 0:
            found.append(Reason("ahead", Message("hld-why-ahead", n=player.track), spaces))
        elif player.seat != seat and spaces < 0:
            found.append(
                Reason(f"back {player.seat}", Message("hld-why-back", who=Who(player.seat)))
            )
    if len(after.players[seat].hand.cards) > len(before.players[seat].hand.cards):
        found.append(Reason("card", Message("hld-why-more-cards")))
    return found
