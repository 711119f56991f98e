"""The game with its pack and options settled."""

from __future__ import annotations

from typing import Any, Final, final

from dinobox.engine.box import Setup
from dinobox.engine.cards import Deck, Zone
from dinobox.engine.chance import Chance
from dinobox.engine.encoding import Encoding
from dinobox.engine.game import Game
from dinobox.engine.lookahead import Lookahead
from dinobox.engine.phrases import Message, Text
from dinobox.engine.position import Part
from dinobox.engine.progress import Progress
from dinobox.engine.reason import Reason
from dinobox.engine.seats import only
from dinobox.engine.shapes import Stake
from dinobox.engine.state import State
from dinobox.engine.step import Step
from dinobox.engine.survey import Survey
from dinobox.games.happy_little_dinosaurs.bot import options, reasons, sense, standing
from dinobox.games.happy_little_dinosaurs.bot.details import details
from dinobox.games.happy_little_dinosaurs.content.clauses import Grammar
from dinobox.games.happy_little_dinosaurs.content.layout import MOST_EFFECTS, layout
from dinobox.games.happy_little_dinosaurs.content.reading import Content
from dinobox.games.happy_little_dinosaurs.encoding import EscapeEncoding
from dinobox.games.happy_little_dinosaurs.rules import disasters, outcome, parts, positions, scoring
from dinobox.games.happy_little_dinosaurs.rules.instant_effects import INSTANT_EFFECTS
from dinobox.games.happy_little_dinosaurs.rules.instants import Answer, Instants
from dinobox.games.happy_little_dinosaurs.rules.performing import Perform
from dinobox.games.happy_little_dinosaurs.rules.point_effects import (
    POINT_EFFECTS,
    AddCard,
    Discard,
    Grab,
    Keep,
    LookAtHand,
    Peek,
    SwapOthers,
    SwapWithNeighbour,
)
from dinobox.games.happy_little_dinosaurs.rules.round import (
    NEW_ROUND,
    REFILL,
    NewRound,
    Pick,
    Refill,
)
from dinobox.games.happy_little_dinosaurs.rules.setup import ChooseDinosaur
from dinobox.games.happy_little_dinosaurs.rules.state import DISASTER_BACK, Escape, Player, Rules
from dinobox.games.happy_little_dinosaurs.survey import EscapeSurvey
from dinobox.games.happy_little_dinosaurs.telling import shapes, stakes, text, views
from dinobox.games.happy_little_dinosaurs.telling.figures import figures

GRAMMAR: Final = Grammar(POINT_EFFECTS, INSTANT_EFFECTS, parts.WHOM, parts.PER, parts.CONDITIONS)
LAYOUT: Final = layout(GRAMMAR)


@final
class HappyLittleDinosaurs(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules: Final = Rules(Content(setup, LAYOUT, GRAMMAR), self.players)
        self.forecast: Final = standing.Forecast(self.rules.limit, self.rules.disasters)

    def _bare(self, chance: Chance) -> Escape:
        rules = self.rules
        players = [Player(seat, Zone([], only(seat))) for seat in range(self.players)]
        deck, disaster_deck = Deck(rules.main.copy()), Deck(rules.disasters.copy(), DISASTER_BACK)
        state = Escape(self, rules, chance, players, deck, disaster_deck, Zone([]), [])
        state.push(NEW_ROUND)
        return state

    def unbox(self, chance: Chance) -> State:
        state = self._bare(chance)
        state.push(REFILL)
        for seat in range(self.players - 1, -1, -1):
            state.push(ChooseDinosaur(seat))
        return state

    def read_pieces(self, position: Part, chance: Chance) -> State:
        state = self._bare(chance)
        positions.read(state, position)
        return state

    def write_pieces(self, state: Escape) -> dict[str, Any]:
        return positions.write(state)

    def public_pieces(self, state: Escape) -> shapes.Pieces:
        return views.public(state)

    def seat_pieces(self, state: Escape, seat: int, public: shapes.Pieces) -> shapes.Pieces:
        return views.seen_by(state, seat, public)

    def stakes(self, sample: Escape, seat: int) -> list[Stake]:
        return stakes.stakes(sample, seat)

    def reasons(self, sample: Escape, seat: int, path: list[str]) -> list[Reason] | None:
        return reasons.reasons(sample, seat, path)

    def progress(self, state: Escape) -> Progress:
        finish = self.rules.finish
        lead = min(finish, max([player.track for player in state.living()], default=0))
        tracks = [player.track for player in state.players]
        said = Message("hld-progress", space=lead, finish=finish)
        return Progress(lead, finish, said, tracks, Message("hld-progress-unit"))

    def step_types(self) -> list[type[Step[Any, Any]]]:
        return [
            *(ChooseDinosaur, NewRound, Pick, Refill, Instants),
            *(AddCard, LookAtHand, Grab, Discard, SwapWithNeighbour, SwapOthers, Peek, Keep),
            *(scoring.Traits, scoring.Invert, scoring.Double, outcome.Outcome, outcome.HeadStart),
            *(disasters.Protect, disasters.SuddenDeath),
            *((Perform, Answer) if self.rules.composed else ()),
        ]

    def max_decisions(self) -> int:
        # Each card that leaves a hand costs at most a go-round; the 5 covers the other questions.
        rules, players = self.rules, self.players
        per_round = players * (rules.most_cards * (players + 1) + 5)
        if rules.composed:
            # A card is played once a round, with two go-rounds and 11 questions for each effect.
            cards = players + sum([not card.is_point for card in rules.main])
            per_round += cards * (2 * players + 11 * MOST_EFFECTS)
        return players + rules.round_limit * per_round

    def survey(self) -> Survey:
        return EscapeSurvey(self.rules)

    def catalogue_pieces(self) -> dict[str, Any]:
        return {
            **self.rules.faces,
            "figures": figures(self.rules, LAYOUT.read(self.setup.pack).numbers),
        }

    def view_lines(self, view: dict[str, Any]) -> list[Text]:
        return text.lines(view, self.rules.faces)

    def rate(self, sample: State, seat: int) -> list[float]:
        assert isinstance(sample, Escape)
        return sense.rate(sample, seat)

    def signs(self, sample: Escape, seat: int) -> list[float]:
        return standing.signs(sample, seat, self.forecast) + details(sample, seat)

    def action_signs(
        self, sample: Escape, seat: int, actions: list[Any]
    ) -> tuple[list[float], list[list[float]]]:
        me = sample.players[seat]
        each = [options.option(sample, me, move) for move in actions]
        return options.situation(sample, me, self.forecast), each

    def make_encoding(self) -> Encoding[Any]:
        return EscapeEncoding(self, self.rules)

    def lookahead(self) -> Lookahead:
        return Lookahead(
            stages=1,
            doubt=0.015,
            floor=sense.SILLY + 1.0,
            graph_slope=0.95,
            move_shift=0.21,
            habit=0.0,
        )
