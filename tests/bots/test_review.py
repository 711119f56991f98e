import json
import random
from math import inf

import pytest

import dinobox
from dinobox.bots.review import review
from dinobox.bots.significance import Trial, Work, confirm
from dinobox.engine.lookahead import Lookahead
from dinobox.engine.phrases import phrase_at
from dinobox.engine.reason import Reason
from dinobox.engine.replay import Replay
from dinobox.engine.wording import Reader
from tests.bots.dash import TURNS, Dash


def reviewed(game, seed, planted=None, people=(0,)):
    """The moments of a game of lefts and rights, with some steps' moves planted."""
    match, dice = dinobox.Match(game, seed), random.Random(seed)
    for step in range(1, TURNS + 1):
        usual = dice.choice(["left", "right"])
        match.apply(match.state.to_act[0], (planted or {}).get(step, usual))
    return match, review(game, match.entries, people, seed, seconds=inf)["moments"]


def of_kind(kind, moments):
    return [moment for moment in moments if moment["kind"] == kind]


@pytest.mark.parametrize("step", [3, 4])
def test_a_planted_blunder_is_found_whoever_made_it(step):
    _, moments = reviewed(Dash("left", "right", "nap"), seed=1, planted={step: "nap"})
    (mistake,) = of_kind("mistake", moments)
    assert (mistake["step"], mistake["seat"]) == (step, 1 - step % 2)
    assert mistake["played"]["label"] == "nap"
    assert mistake["better"]["path"] in (["left"], ["right"])
    assert mistake["swing"] < -0.1
    told = phrase_at(json.loads(json.dumps(mistake)), "text")
    assert Reader("de", you=mistake["seat"]).say(told) == "Hier hattest du einen besseren Zug."
    assert step not in [moment["step"] for moment in of_kind("luck", moments)]


@pytest.mark.parametrize("seed", range(4))
def test_equal_moves_are_never_mistakes(seed):
    assert of_kind("mistake", reviewed(Dash("left", "right"), seed)[1]) == []


def test_the_only_sensible_move_is_no_mistake():
    class Choosy(Dash):
        def lookahead(self):
            return Lookahead(floor=0.5)

    lefts = dict.fromkeys(range(1, TURNS + 1), "left")
    assert of_kind("mistake", reviewed(Choosy("left", "nap"), 1, lefts)[1]) == []


def test_a_fair_gamble_is_luck_and_no_mistake_however_it_falls():
    swings = set()
    for seed in range(4):
        match, moments = reviewed(Dash("left", "right", "leap"), seed, planted={1: "leap"})
        (moment,) = [moment for moment in moments if moment["step"] == 1]
        assert (moment["kind"], moment["better"]) == ("luck", None)
        won = match.state.winners == (0,)
        assert moment["swing"] == pytest.approx(0.5 if won else -0.5, abs=0.15)
        swings.add(won)
    assert swings == {True, False}


def test_a_review_does_the_work_that_it_is_given_and_repeats():
    match, _ = reviewed(Dash("left", "right", "nap"), seed=1, planted={3: "nap"})
    usual = review(match.game, match.entries, [0], seconds=1)
    assert review(match.game, match.entries, [0], seconds=1) == usual
    assert of_kind("mistake", usual["moments"]) and 100 < usual["rollouts"] <= 620


def test_a_mistake_says_what_the_better_move_does_and_the_played_one_did_not():
    class Talkative(Dash):
        def reasons(self, sample, seat, path):
            return [Reason("safe", "It is safe."), Reason("far", "It goes on.", path != ["nap"])]

    _, moments = reviewed(Talkative("left", "right", "nap"), seed=1, planted={3: "nap"})
    assert [mistake["better"]["reason"] for mistake in of_kind("mistake", moments)] == [
        "It goes on."
    ]


def test_everyones_chances_add_up_after_rounding_unless_nobody_won(monkeypatch):
    match, _ = reviewed(Dash("left"), seed=1, planted=dict.fromkeys(range(TURNS + 1), "left"))
    for exact, rounded in [
        ([1 / 3, 0, 1 / 3, 1 / 3], [0.334, 0, 0.333, 0.333]),
        ([0.1116, 0.1117, 0.7767], [0.111, 0.112, 0.777]),
        ([0, 0], [0, 0]),
    ]:
        monkeypatch.setattr("dinobox.bots.review.graph_chances", lambda _, exact=exact: exact)
        assert review(match.game, match.entries, seconds=0)["chances"][0] == rounded


@pytest.mark.parametrize(
    ("chances", "blamed"),
    [({"nap": 0.5}, 0), ({"left": 0.5, "nap": 0.49}, 0), ({"left": 0.5, "nap": 0.4}, 1)],
)
def test_a_move_that_a_hint_would_give_or_nearly_is_no_mistake(monkeypatch, chances, blamed):
    moves = [{"path": [move], "chance": chance} for move, chance in chances.items()]
    monkeypatch.setattr("dinobox.bots.mistakes.hint", lambda *_: moves)
    _, moments = reviewed(Dash("left", "right", "nap"), seed=1, planted={3: "nap"})
    assert len(of_kind("mistake", moments)) == blamed


def test_noise_is_not_confirmed_and_a_real_gap_in_the_same_noise_is():
    dice = random.Random(0)

    def trials(gap):
        return [Trial(lambda: (dice.random() < 0.3, dice.random() < 0.3 + gap)) for _ in range(5)]

    assert sum(len(confirm(trials(0), 0.05, Work(inf))) for _ in range(100)) <= 2
    assert sum(len(confirm(trials(0.4), 0.05, Work(inf))) for _ in range(20)) >= 85


def test_moves_that_were_taken_back_do_not_stand(stroll):
    match = dinobox.Match(stroll, 0)
    match.apply(0, "nap"), match.apply(0, "yawn", joined=True)
    match.apply(0, "walk"), match.apply(0, "left", joined=True)
    match.take_back(0)
    match.apply(0, "walk"), match.apply(0, "right")
    assert Replay(stroll, match.entries).standing_moves() == [1, 2, 6, 7]
