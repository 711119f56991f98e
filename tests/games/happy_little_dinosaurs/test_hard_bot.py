"""How a round's start is judged, and what looking ahead finds."""

import pytest

import dinobox
from dinobox.bots.rollout import chances
from tests.games.happy_little_dinosaurs.inventing import game_with
from tests.games.happy_little_dinosaurs.table import deal, reveal

HAND = "4 5 6 7 8"


def choices(level, state, seeds=3):
    bots = [dinobox.bot(level, seed, iterations=40) for seed in range(seeds)]
    return {str(bot.choose(state.perspective(0))) for bot in bots}


@pytest.mark.parametrize("players", [2, 3])
def test_equal_players_differ_only_by_who_is_asked_first(players):
    first, second = (chances(deal(*[HAND] * players, round=played)) for played in (0, 1))
    assert second == pytest.approx([first[-1], *first[:-1]])
    assert first == pytest.approx([1 / players] * players, abs=0.01)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    ("hand", "position"),
    [
        (HAND, {"tracks": [20]}),
        ("4 5 6 7 9", {}),
        ("score-booster 5 6 7 8", {}),
        ("score-inversion 5 6 7 8", {}),
    ],
)
def test_a_lead_or_a_better_hand_makes_the_favourite(players, hand, position):
    first, *others = chances(deal(hand, *[HAND] * (players - 1), **position))
    assert first > max(*others, chances(deal(*[HAND] * players))[0])


def test_a_giant_card_in_the_deck_does_not_make_a_hand_look_small():
    plain, giant = (
        game.signs(deal(HAND, HAND, game=game), 0)
        for game in (game_with(2), game_with(2, giant="50: run 1"))
    )
    assert giant == plain


def test_disasters_that_are_closer_to_eliminating_are_worse():
    holding = ["natural predatory emotional", "natural natural predatory"]
    spread, paired = chances(deal(HAND, HAND, holding=holding))
    assert spread > paired


def test_a_lead_counts_for_more_near_the_finish():
    early, late = (chances(deal(HAND, HAND, tracks=[at + 10, at]))[0] for at in (0, 35))
    assert late > early


def test_hard_plays_two_boosters_to_escape_where_one_would_do_nothing():
    state = reveal("5 score-booster score-booster", "8 4", tracks=[42, 42])
    assert choices("hard", state) == {"play score-booster 0"}


def test_hard_plays_low_in_order_to_invert_when_the_round_decides_the_game():
    state = deal("pet-rock 7 score-inversion", HAND, tracks=[47, 47])
    assert choices("hard", state) == {"play pet-rock"}


def test_easy_never_plays_an_instant_against_itself():
    state = reveal("7 score-booster score-sapper score-inversion", "6")
    assert choices("easy", state, seeds=30) <= {
        "pass",
        "play score-booster 0",
        "play score-sapper 1",
    }


def test_easy_never_overlooks_the_instant_that_saves_it():
    state = reveal("5 score-booster", "6", holding=["natural natural natural"])
    assert choices("easy", state, seeds=30) == {"play score-booster 0"}
