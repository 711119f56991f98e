"""What the policy network is told of a choice."""

from __future__ import annotations

from typing import Final

from dinobox.games.happy_little_dinosaurs.bot.details import distance
from dinobox.games.happy_little_dinosaurs.bot.outlook import danger, extremes, totals, trait
from dinobox.games.happy_little_dinosaurs.bot.sense import scores_after
from dinobox.games.happy_little_dinosaurs.bot.standing import Forecast
from dinobox.games.happy_little_dinosaurs.bot.tally import NO_CARDS, tally
from dinobox.games.happy_little_dinosaurs.content.clauses import DODGE
from dinobox.games.happy_little_dinosaurs.rules.disasters import Protect, SuddenDeath
from dinobox.games.happy_little_dinosaurs.rules.instant_effects import INVERSION
from dinobox.games.happy_little_dinosaurs.rules.instants import Instants
from dinobox.games.happy_little_dinosaurs.rules.moves import DECLINE, PASS, Move
from dinobox.games.happy_little_dinosaurs.rules.point_effects import (
    AddCard,
    Discard,
    Grab,
    Keep,
    SwapOthers,
    SwapWithNeighbour,
)
from dinobox.games.happy_little_dinosaurs.rules.round import Pick
from dinobox.games.happy_little_dinosaurs.rules.scoring import Invert
from dinobox.games.happy_little_dinosaurs.rules.state import Escape, Player

_MARGIN: Final = 5
"""The lead over the lowest score, less the lag behind the highest, has a sign for each point up to
this, since what Instants can overturn goes by whole points."""
_NO_OUTCOME: Final = [0.0] * (2 * _MARGIN + 7)


def situation(state: Escape, me: Player, forecast: Forecast) -> list[float]:
    rivals = [player for player in state.living() if player is not me]
    leader = rivals[0]
    for rival in rivals:
        leader = rival if rival.track > leader.track else leader
    step = state.step
    return [
        1.0 / len(rivals),
        float(state.round == 1),
        float(state.doubled),
        float(state.first_asked() == me.seat),
        float(isinstance(step, Instants) and step.passes == len(rivals)),
        float(isinstance(step, Pick)),
        float(isinstance(step, Instants)),
        float(isinstance(step, AddCard)),
        float(isinstance(step, SuddenDeath)),
        float(isinstance(step, Discard)),
        float(isinstance(step, (Grab, Keep))),
        float(isinstance(step, Protect)),
        *_plight(state, me, forecast),
        *_plight(state, leader, forecast),
        *tally(me.hand.cards, state.rules.top),
        *_unseen(state, rivals),
    ]


def _plight(state: Escape, player: Player, forecast: Forecast) -> list[float]:
    room = 0
    if state.disaster is not None:
        room = state.rules.limit.room([*player.disasters, state.disaster])
    return [
        *distance(state, player),
        float(len(player.disasters)),
        1.0 / max(1.0, forecast.lives(player.disasters)),
        float(state.disaster is not None and room <= 0),
        float(room == 1),
        float(room == 2),
        float(trait(state, player)),
        float(state.rules.hand - len(player.hand.cards)),
    ]


def _unseen(state: Escape, rivals: list[Player]) -> list[float]:
    """What the deck and the rivals' hands hold between them, which the discards give away."""
    cards, top = state.deck.everything(), state.rules.top
    for rival in rivals:
        cards += rival.hand.cards
    high, highest, instants, inversions, dodges = 0, 0, 0, 0, 0
    for card in cards:
        if card.is_point:
            high += 4 * card.value > 3 * top
            highest += card.value >= top
        elif card.time == DODGE:
            dodges += 1
        elif card.effect is INVERSION:
            inversions += 1
        else:
            instants += 1
    return [count / max(1, len(cards)) for count in (high, highest, instants, inversions, dodges)]


def option(state: Escape, me: Player, move: Move) -> list[float]:
    card, step, top = move.card, state.step, state.rules.top
    counts = NO_CARDS if card is None else tally([card], top)
    if card is not None and isinstance(step, Pick):
        bid = card.value + trait(state, me)
        escapes = me.track + len(me.disasters) + bid >= state.rules.finish
        found = [*counts, bid / top, float(escapes), *NO_CARDS, 0.0, 0.0]
    else:
        if isinstance(step, (Grab, Keep)):
            counts = [-count for count in counts]  # It is gained, where the others are spent.
        value = 0 if card is None else card.value
        found = [*NO_CARDS, 0.0, 0.0, *counts, value / top, float(card is None)]
    harm, lead = 0.0, 0
    for seat in move.targets:
        if seat != me.seat:
            harm += danger(state, state.players[seat])
            lead += state.players[seat].track - me.track
    return [*found, harm, lead / top, *_outcome(state, me, move)]


def _outcome(state: Escape, me: Player, move: Move) -> list[float]:
    """How the round would end, if this were the last change to the scores. What a card made of
    parts would do shows only in its rating."""
    if not isinstance(state.step, (Instants, AddCard, Invert, SwapWithNeighbour, SwapOthers)):
        return _NO_OUTCOME
    scores = totals(state)
    if move is not PASS and move is not DECLINE:
        scores = scores_after(state, me, move, scores)
    high, low = extremes(state, scores)
    mine, top = scores[me.seat], state.rules.top
    wins, loses = mine == high > low, mine == low < high
    escapes, outrun = False, False
    for player in state.living():
        if scores[player.seat] == high > low:
            escaping = player.track + len(player.disasters) + high >= state.rules.finish
            escapes |= escaping and player is me
            outrun |= escaping and player is not me
    margins = [0.0] * (2 * _MARGIN + 1)
    margins[_MARGIN + max(-_MARGIN, min(_MARGIN, 2 * mine - high - low))] = 1.0
    return [
        *margins,
        float(wins),
        float(loses),
        high / top if wins else 0.0,
        0.0 if wins else high / top,
        float(escapes),
        float(outrun),
    ]
