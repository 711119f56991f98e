from tests.games.dino_dodge.table import ENEMY, PAIR, YOU, dino, table


def test_the_table_tells_each_tile_and_counts_a_rivals_cards_without_naming_them():
    state = table(dino(2, YOU), dino(2, ENEMY, *PAIR), meteors={2: 3})
    lines = state.game.render(state.view(0), ["Ana", "Ben"]).splitlines()
    told = [" ".join(line.split()) for line in lines]
    assert "3 Move Meteor meteor 3 Ana, Ben" in told
    assert {"Ana: 1 card", "Ben: 3 cards"} <= {line.partition(".")[0] for line in told}
    assert not any("Move Enemy" in line for line in told)
