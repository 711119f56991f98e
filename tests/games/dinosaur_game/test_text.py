from tests.games.dinosaur_game.table import CHALLENGE, FINISH, land, race


def told(state):
    return state.game.render(state.view(None), ["Ana", "Ben"])


def test_whoever_is_to_roll_is_told_the_six_squares_ahead():
    assert (
        "Ahead of Ana: 1, plain; 2, disaster; 3, challenge; 4, Danger Zone (go forward 3); "
        "5, Danger Zone (go back 4); 6, Danger Zone (lose 2 food)."
    ) in told(race(12, 0))
    assert told(race(FINISH - 1, 0)).endswith("Ahead of Ana: 1, finish.")


def test_a_rating_is_told_in_words():
    state = land(CHALLENGE, 0, who="small", challenges="size")
    assert "(Below average needs a 6 or more.)" in told(state)
