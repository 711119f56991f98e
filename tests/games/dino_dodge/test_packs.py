"""Edited packs change the game, and packs that cannot be played are refused."""

import re

import pytest

import dinobox
from tests.games.dino_dodge.table import (
    EARTH,
    ENEMY,
    GAME,
    PAIR,
    PALS,
    POWER,
    POWERS,
    YOU,
    asked,
    dino,
    event,
    hand_sizes,
    meteors,
    place_of,
    places,
    play,
    seen,
    table,
)
from tests.games.editing import editor


@pytest.fixture
def edited():
    return editor(dinobox.load(GAME, players=2, addons=[EARTH, POWERS, PALS]))


def test_a_new_dinosaur_plays_by_its_stats_and_its_text_says_so(edited):
    game = edited("dinosaurs.csv", r"\Z", "zed,Zed,Iguanodon,3,2,3,opposite,move,ruby\n")
    state = table(dino(0, *PAIR, dinosaur="zed"), dino(5), game=game)
    assert places(play(state, POWER, "power clockwise")) == [3, 2]
    text = "You move 3 tiles, then enemies within 2 tiles go 3 tiles the other way."
    assert game.catalogue()["dinosaurs"]["zed"]["text"] == text


def test_an_events_amount_changes_both_its_effect_and_its_text(edited):
    game = edited("events.csv", "whirl,1", "whirl,3")
    assert places(event("tornado", dino(0), dino(6), game=game)) == [3, 1]
    assert "blown 3" in game.catalogue()["events"]["tornado"]["text"]


def test_a_bigger_flood_stops_at_an_empty_hand(edited):
    game = edited("events.csv", "discard,1", "discard,2")
    state = event("flood", dino(0, YOU), dino(0, YOU, ENEMY, ENEMY), game=game)
    play(state, f"discard {YOU}", f"discard {ENEMY}", f"discard {ENEMY}")
    assert (hand_sizes(state), asked(state)[0]) == ([0, 1], "add-meteor")


def test_an_edited_die_changes_the_flight(edited):
    state = table(dino(0, YOU), dino(0), game=edited("die.csv", r"(?s)^1,2.*", "5,1\n"))
    assert place_of(play(state, "pterodactyl", "fly clockwise"), "pterodactyl") == 3


def test_edited_meteors_start_higher(edited):
    state = edited("meteors.csv", r"^\d,", "9,").new(0)
    assert meteors(play(state, "place 0")) == {0: 9}


def test_the_hand_can_be_made_larger(edited):
    assert hand_sizes(edited("pack.toml", "^hand = 5", "hand = 7", players=4).new(0)) == [
        7,
        7,
        7,
        8,
    ]


def test_no_meteor_is_added_when_the_safe_rule_leaves_no_position(edited):
    game = edited("meteors.csv", "4,2", "4,4")
    full = dict.fromkeys(range(1, 8), 1)
    state = table(dino(0), dino(0), game=game, meteors=full, steps=[{"name": "new-round"}])
    assert (asked(state), len(seen(state, "meteor_deck"))) == (("turn", 1), 1)


@pytest.mark.parametrize(
    ("file", "pattern", "replacement"),
    [
        ("cards.csv", r"(?s)^move-you,swap-tiles.*", "move-you,swap-tiles,10\n"),
        ("meteors.csv", r"(?s)^2,2.*", "1,1\n"),
        ("meteors.csv", r",2$", ",10"),
        ("die.csv", r"(?s)^1,2.*", "eye,1\n"),
        ("die.csv", r"(?s)^1,2.*", "7,1\n"),
        ("dinosaurs.csv", r",\d,\d,\d,\w+,\w+,", ",7,4,7,towards,hit,"),
        ("pack.toml", "^hand = 5", "hand = 1"),
    ],
)
def test_an_extreme_pack_plays_to_the_end_by_the_rules(edited, file, pattern, replacement):
    game = edited(file, pattern, replacement)
    for seed in range(10):
        state = game.new(seed)
        assert state.playout(seed) <= game.max_decisions()
        state.check()


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "complaint"),
    [
        ("cards.csv", "^move-you,swap-tiles", "hop,swap-tiles", "row 2, column movement: unknown"),
        ("cards.csv", ",2$", ",0", "needs 10 to 320 cards, not 0"),
        ("cards.csv", r"^move-you,.*\n", "", "needs 2 to 320 MOVE YOU cards, not 0"),
        ("tiles.csv", "swap-tiles,2", "swap-tiles,3", "needs 8 tiles, not 9"),
        ("meteors.csv", "^2,2", "0,2", "row 2, column highest"),
        ("meteors.csv", ",2$", ",0", "needs 1 to 30 meteors, not 0"),
        ("die.csv", "eye", "nose", "row 5, column face"),
        ("dinosaurs.csv", r"(?s)^george.*", "", "needs 2 to 30 dinosaurs, not 1"),
        ("dinosaurs.csv", "2,1,1,same,move", "2,1,1,same,hit", "row 2, column first"),
        ("dinosaurs.csv", "2,1,1,same", "2,5,1,same", "row 2, column range"),
        ("auras.csv", "Volcano,volcano", "Volcano,tar-pit", "row 13, column effect: another aura"),
        ("auras.csv", r"(?s)^toxic.*", "", "needs 8 to 30 auras, not 7"),
        ("events.csv", "quake,,", "blizzard,,", "row 2, column effect: unknown effect 'blizzard'"),
        ("events.csv", "discard,1", "discard,", "row 3, column amount: it is empty"),
        ("pack.toml", "^hand = 5", "hand = 0", "numbers.hand: expected 1 to 8, not 0"),
    ],
)
def test_an_unplayable_pack_is_refused_with_the_cause(
    edited, file, pattern, replacement, complaint
):
    with pytest.raises(dinobox.PackError, match=f"^{file}.*{re.escape(complaint)}"):
        edited(file, pattern, replacement)


def test_dinner_time_is_refused_a_pack_with_no_raptor(edited):
    with pytest.raises(dinobox.PackError, match="needs 1 Velociraptor, not 0"):
        edited("auras.csv", r"^velociraptor.*\n", "", modes=["dinner-time"])
