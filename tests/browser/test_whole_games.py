"""Each game from its set-up to its end, by following its hints, and as a TV shows it."""

import pytest
from playwright.sync_api import expect

import dinobox
from tests.browser.follower import by_keyboard, by_pointer, follow_hints, quick_server
from tests.browser.visitor import TV


@pytest.fixture(scope="module")
def site_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("whole-games")


@pytest.fixture(scope="module")
def site(site_folder):
    with quick_server(site_folder / "tables.db") as address:
        yield address


@pytest.mark.parametrize("game", dinobox.list_games())
def test_a_whole_game_is_played_by_keyboard_alone(phone, sit, game):
    page = sit(phone, dinobox.load(game, players=2).new(seed=1))

    def watch(_):
        assert phone.overflow() <= 1

    assert follow_hints(page, by_keyboard, watch) > 3
    expect(page.locator(".ending h2")).to_contain_text("won!")
    expect(page.locator(".ending li")).to_have_count(2)
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()


def test_dino_dodge_with_every_add_on_is_played_by_touch(phone, sit):
    addons = ["mother-earth", "primal-powers", "prehistoric-pals"]
    page = sit(phone, dinobox.load("dino-dodge", players=3, addons=addons).new(seed=1))
    assert follow_hints(page, by_pointer) > 3
    expect(page.locator(".ending li").get_by_text("extinct")).to_have_count(2)


@pytest.mark.parametrize("game", dinobox.list_games())
def test_a_tv_suits_everyone_while_cards_are_held(visit, sit, game):
    state = dinobox.load(game, players=3).new(seed=1)
    for _ in range(12):
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    tv = visit(TV)
    page = sit(tv, state, ["Ana", "Ben", "Cy"])
    page.evaluate("location.hash = location.hash.replace('table', 'tv')")
    page.locator(".tv .board").wait_for()
    tv.check_access()
