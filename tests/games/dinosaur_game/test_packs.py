"""The pack that comes with the game, edited packs, and packs that cannot be played."""

import re
from collections import Counter
from itertools import groupby

import pytest

import dinobox
from tests.games.dinosaur_game.table import GAME, food, land, squares
from tests.games.editing import editor

FACES = dinobox.load(GAME).catalogue()
TRACK = FACES["board"][1:-1]


@pytest.fixture
def edited():
    return editor(dinobox.load(GAME, players=2))


def test_each_habitat_comes_twice_and_has_twenty_squares():
    habitats = [square["habitat"] for square in TRACK]
    assert list(Counter(habitats).values()) == [20] * 4
    assert list(Counter(habitat for habitat, _ in groupby(habitats)).values()) == [2] * 4


def test_there_are_six_danger_zones_and_as_many_leaves_as_bones():
    kinds = Counter(square["kind"] for square in TRACK)
    assert kinds["danger"] == 6
    assert kinds["leaf"] == kinds["bone"] > 0


def test_each_habitat_has_two_herbivores_and_two_carnivores():
    kinds = Counter((face["habitat"], face["diet"]) for face in FACES["dinosaurs"].values())
    assert list(kinds.values()) == [2] * 8
    assert FACES["dinosaurs"]["allosaurus"]["habitat"] == "forest"


def test_some_disasters_are_habitat_safe_and_some_are_not():
    assert {face["habitat_safe"] for face in FACES["disasters"].values()} == {True, False}


@pytest.mark.parametrize(
    ("deck", "fewest", "workings"),
    [
        ("dinosaurs", 16, lambda face: face["ratings"].values()),
        ("attacks", 20, lambda face: [face[key] for key in ("take", "drop", "back", "forward")]),
        ("disasters", 20, lambda face: [face["text"]]),
        ("challenges", 20, lambda face: sorted(choice["text"] for choice in face["choices"])),
    ],
)
def test_no_card_is_another_with_a_new_name(deck, fewest, workings):
    assert len({tuple(workings(face)) for face in FACES[deck].values()}) == len(FACES[deck])
    assert len(FACES[deck]) >= fewest


def test_a_disasters_numbers_change_both_the_game_and_the_text(edited):
    game = edited("disasters.csv", r"^volcano,.*", "volcano,Volcano,,you,-4,-1,yes,armour,volcano")
    state = land(5, 0, game=game, who="allosaurus", disasters="volcano")
    assert (food(state), squares(state)) == ([1, 5], [4, 0])
    assert game.catalogue()["disasters"]["volcano"]["text"] == (
        "Lose 4 food and go back 1, unless you are above average in armour. "
        "It misses anyone at home."
    )


def test_a_new_attack_plays_as_its_text_says(edited):
    game = edited("attacks.csv", r"\Z", "sit,Sit On It,,size,1,2,3,4\n")
    state = land(5, 5, game=game, who="allosaurus velociraptor", attacks="sit")
    assert (food(state), squares(state)) == ([6, 2], [9, 2])
    assert game.catalogue()["attacks"]["sit"]["text"] == (
        "Compare size. The winner takes 1 food and goes forward 4."
        " The loser drops 2 food and goes back 3."
    )


def test_the_rescue_can_be_made_kinder(edited):
    game = edited("pack.toml", r"rescue_food = 3\nrescue_back = 10", "rescue_food=7\nrescue_back=1")
    state = land(5, 0, game=game, food=[1], disasters="biting-flies")
    assert (food(state), squares(state)) == ([7, 5], [4, 0])


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "complaint"),
    [
        ("board.csv", "plains,leaf", "ocean,leaf", "row 2, column habitat: unknown habitat"),
        ("board.csv", "Log slide,3", "Log slide,", "row 14, column kind: a danger square"),
        ("board.csv", "plains,leaf,,", "plains,leaf,,2", "row 2, column kind: a danger square"),
        ("board.csv", r"(?s)^forest.*", "", "the track needs 12 to 200 squares, not 10"),
        ("dinosaurs.csv", r"(?s)^tyrannosaurus.*", "", "needs at least 2, not 1"),
        ("dinosaurs.csv", r"forest,\+", "forest,huge", "row 2, column size"),
        ("attacks.csv", ",size,", ",charm,", "row 2, column compare"),
        ("attacks.csv", "size,1", "size,-1", "row 3, column take"),
        ("attacks.csv", r"(?s)^shoving.*", "", "needs at least 1, not 0"),
        ("disasters.csv", ",you,", ",them,", "row 2, column who"),
        ("challenges.csv", "across,size", "across,", "row 2, column a-test: it is empty"),
        ("pack.toml", "starting_food = 5", "starting_food = 0", "expected 1 to 30, not 0"),
    ],
)
def test_an_unplayable_pack_is_refused_with_the_cause(
    edited, file, pattern, replacement, complaint
):
    with pytest.raises(dinobox.PackError, match=f"^{file}.*{re.escape(complaint)}"):
        edited(file, pattern, replacement)
