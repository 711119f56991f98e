"""Several devices at one table. Guests come by plain HTTP, as on a home network."""

import json
import os
import re
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.browser.seating import OPEN_TABLE
from tests.browser.visitor import DESK, HOME_NETWORK, PHONE, TV
from tests.packaging.conftest import build, python, roar_off  # noqa: F401

# It is short, and nobody is out before its end, whatever the shuffle.
GAME = "Roar-off"
PATIENCE = 30
GLANCE = 0.05
FACES = "Who is here, and reactions"

# A hurried page shows some things too briefly to be looked for.
NOTE_TEXTS = """(selector) => {
    window.texts = new Set();
    const note = () => document.querySelectorAll(selector).forEach((e) => texts.add(e.textContent));
    const changes = {childList: true, characterData: true, subtree: true};
    new MutationObserver(note).observe(document, changes);
}"""


class Server:
    """One that can be restarted, and that other devices know as `network`."""

    def __init__(self, database, games):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.network = f"http://{HOME_NETWORK}:{self.port}"
        self.flags = [f"--port={self.port}", f"--db={database}", f"--public-url={self.network}"]
        self.path = os.pathsep.join(filter(None, [str(games), os.environ.get("PYTHONPATH")]))

    def start(self):
        command = [sys.executable, "-m", "dinobox", "serve", *self.flags]
        env = os.environ | {"PYTHONPATH": self.path}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=env)
        assert self.process.stdout.readline()

    def stop(self):
        with self.process:
            self.process.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory, roar_off):  # noqa: F811
    server = Server(tmp_path_factory.mktemp("online") / "tables.db", roar_off)
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def site(server):
    return f"http://127.0.0.1:{server.port}"


@pytest.fixture
def host(phone):
    return phone


def invite(host, guests, tick=(), title=GAME):
    """Ana makes a table. Returns its link."""
    host.arrange(title, ["Ana"] + [None] * guests)
    for _ in range(guests):
        host.press("Invite a guest")
    for label in tick:
        host.page.get_by_label(label).check()
    host.press("Invite")
    return link(host)


def link(visitor):
    return visitor.page.get_by_label("Link", exact=True).input_value()


def sit_down(guest, name):
    guest.page.get_by_label("Your name").fill(name)
    guest.press("Sit down")
    expect(guest.players.filter(has_text=name)).to_contain_text("You")
    return guest


@pytest.fixture
def title():
    return GAME


@pytest.fixture
def ben(host, visit, title):
    """A guest, in a game with the host that has begun."""
    ben = sit_down(visit(PHONE, invite(host, guests=1, title=title)), "Ben")
    host.press("Start")
    ben.board.wait_for()
    return ben


def play_together(players, touches=200):
    """Returns whether the game ended within that many touches."""
    deadline = time.monotonic() + PATIENCE
    while touches > 0:
        assert time.monotonic() < deadline, "nobody is being asked"
        if all(player.ending.count() for player in players):
            return True
        for player in players:
            if player.question.or_(player.countdown).count():
                player.touch_something()
                touches -= 1
                deadline = time.monotonic() + PATIENCE
        time.sleep(GLANCE)
    return False


def until_asked(player, other):
    deadline = time.monotonic() + PATIENCE
    while not player.question.count():
        assert time.monotonic() < deadline, "the player is never asked"
        if other.question.count():
            other.touch_something()
        time.sleep(GLANCE)


def let_a_bot_play(visitor, name):
    visitor.press(FACES)
    visitor.page.get_by_role("dialog").get_by_label(f"Let a bot play for {name}").click()


def forgive(visitor, pattern):
    """Chromium logs a refused request as an error."""
    visitor.errors[:] = [error for error in visitor.errors if not re.search(pattern, error)]


def test_three_devices_and_a_tv_play_through_a_reload_and_a_restart(host, visit, server):
    invitation = invite(host, guests=2, title="Happy Little Dinosaurs")
    tv = visit(TV, invitation.replace("/table/", "/tv/"))
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    ben, cy = sit_down(visit(PHONE, invitation), "Ben"), sit_down(visit(PHONE, invitation), "<b>Cy")
    expect(tv.page.get_by_role("img", name="QR code")).to_have_count(0)
    host.press("Start")
    players = [host, ben, cy]

    assert not play_together(players, touches=4)
    ben.page.reload()
    assert not play_together(players, touches=3)
    server.stop()
    expect(tv.page.get_by_role("alert")).to_have_text("Reconnecting…")
    server.start()
    assert play_together(players, touches=1000)

    [result] = {each.verdict() for each in [*players, tv]}
    assert result.endswith("won!")
    expect(tv.ending).to_contain_text("<b>Cy")
    for each in [*players, tv]:
        forgive(each, "WebSocket connection|net::ERR_(CONNECTION|EMPTY_RESPONSE)")


def test_a_guest_joins_by_code_and_the_host_arranges_the_seats(host, visit, server):
    assert invite(host, guests=2).startswith(server.network)
    code = host.page.get_by_text(re.compile("^[A-Z]{6}$")).inner_text()
    guest = visit(PHONE, server.network)
    assert not guest.page.evaluate("isSecureContext")
    guest.press("Join with a code")
    guest.page.get_by_label("The letters").fill("AAAAAA")
    guest.press("Join")
    expect(guest.page.get_by_role("alert")).to_contain_text("code")
    guest.check_access()
    forgive(guest, "404")
    guest.page.get_by_label("The letters").fill(f" {code[:3].lower()} {code[3:]}")
    guest.press("Join")
    sit_down(guest, "Ben")
    guest.press("Copy")
    expect(guest.page.get_by_role("button", name="Copied")).to_be_visible()
    expect(guest.page.get_by_role("button", name="Start")).to_have_count(0)

    host.press("Free Ben\N{RIGHT SINGLE QUOTATION MARK}s seat")
    sit_down(guest, "Benny")
    host.page.get_by_label("Player 3", exact=True).select_option("easy")
    expect(guest.players.last).to_contain_text("Easy bot")
    host.press("Start")
    expect(guest.page.get_by_role("img", name=re.compile("^Ana: (Here|Thinking)"))).to_be_visible()


def test_a_server_on_loopback_says_how_to_open_it_and_shows_no_qr_code(phone):
    phone.page.route("**/api/server", lambda route: route.fulfill(json={"addresses": []}))
    invite(phone, guests=1)
    expect(phone.page.get_by_role("region", name="Invitation")).to_contain_text("--host")
    expect(phone.page.get_by_role("img", name="QR code")).to_have_count(0)


@pytest.mark.parametrize("title", ["Dino Dodge"])
def test_the_tv_in_the_hosts_own_browser_is_sent_no_seat(host, ben):
    heard = []
    tv = host.page.context.new_page()
    tv.on("websocket", lambda ws: ws.on("framereceived", lambda text: heard.append(text)))
    tv.goto(host.page.url.replace("/table/", "/tv/"))
    tv.get_by_role("main", name="Board").wait_for()
    assert {viewer for text in heard for viewer in json.loads(text).get("feeds", ())} == {
        "spectator"
    }


def test_no_board_covers_the_bars_controls_on_a_large_screen(desk, visit):
    sit_down(visit(PHONE, invite(desk, guests=1, title="Dino Dodge")), "Ben")
    desk.press("Start")
    desk.press(FACES)
    expect(desk.page.get_by_role("dialog", name="Who is here")).to_be_visible()


@pytest.mark.parametrize("title", ["Happy Little Dinosaurs"])
def test_a_seat_moves_to_another_device_once(host, ben, visit, title):
    play_together([host, ben], touches=2)
    until_asked(ben, host)
    cards = ben.hand()
    ben.press("Menu")
    ben.press("Move my seat to another device")
    private = link(ben)
    tablet = visit(DESK, private)
    tablet.press("Move my seat here")
    tablet.wait()
    assert tablet.hand() == cards != []
    expect(tablet.page).to_have_url(re.compile(r"#/table/[\w-]+$"))
    expect(tablet.page).to_have_title(f"Your turn! · {title}")
    expect(ben.page).to_have_title(title)
    assert ben.hand() == []

    ben.page.goto(private)
    ben.press("Move my seat here")
    expect(ben.page.get_by_role("alert")).to_contain_text("has been used")
    forgive(ben, "403")


@pytest.mark.parametrize("title", ["Happy Little Dinosaurs"])
def test_a_hint_stays_while_a_rival_picks(host, ben, title):
    play_together([host, ben], touches=2)
    for player in (host, ben):
        expect(player.page.locator(".hand-card.lit").first).to_be_visible()
    host.press("Hint")
    expect(host.page.locator(".hint-move").first).to_be_visible()
    ben.page.locator(".hand-card.lit").first.dispatch_event("click")
    ben.question.get_by_role("button").click()
    expect(host.page.get_by_alt_text("A face-down card")).to_be_visible()
    host.wait()
    assert host.page.locator(".hint-move").count()


def test_a_bot_stands_in_for_someone_who_left_until_they_are_back(host, ben):
    until_asked(ben, host)
    table = ben.page.url
    ben.page.goto("about:blank")
    expect(host.page.get_by_role("img", name="Ben: Away")).to_be_visible()
    expect(host.page.get_by_role("alert")).to_have_text("Ben is away.")
    host.press("Let a bot play for Ben")
    expect(host.page.get_by_role("img", name="Ben: A bot is playing")).to_be_visible()
    assert host.wait()

    ben.page.goto(table)
    expect(ben.page.get_by_role("alert")).to_have_text("A bot is playing for you.")
    ben.press("Take the seat back for Ben")
    expect(host.page.get_by_role("img", name=re.compile("Ben: (Here|Thinking)"))).to_be_visible()
    until_asked(ben, host)


def test_everyone_is_told_when_the_bots_wait_for_a_person(host, ben, visit, site):
    tv = visit(TV, host.page.url.replace("/table/", "/tv/"))
    let_a_bot_play(host, "Ana")
    ben.press(FACES)
    people = ben.page.get_by_role("dialog")
    expect(people).to_contain_text("A bot is playing")
    expect(people.get_by_text("Let a bot play")).to_have_count(0)  # It would only wait.
    [seat] = ben.page.evaluate("JSON.parse(localStorage['dinobox:tables'])")
    ben.page.request.post(
        f"{site}/api/tables/{seat['id']}/seats/1",
        data={"to": "easy"},
        headers={"Authorization": f"Bearer {seat['token']}"},
    )
    for each in (host, tv):
        expect(each.page.get_by_role("alert")).to_contain_text("The bots are waiting")


def test_a_game_that_ends_while_someone_is_away_is_among_their_results(host, ben):
    ben.page.get_by_role("link", name="Back to the shelf").click()
    expect(ben.page.get_by_role("region", name="Carry on playing")).to_contain_text("Ana and Ben")
    let_a_bot_play(host, "Ben")
    host.press("Close")
    assert host.play()
    verdict = host.verdict()
    ben.page.reload()
    expect(ben.results).to_contain_text(verdict)
    expect(ben.page.get_by_text(f"Won {int('Ben' in verdict)} of 1", exact=True)).to_be_visible()
    expect(ben.page.get_by_text("Carry on playing")).to_have_count(0)

    host.press("Rematch")
    ben.page.get_by_role("link", name="To the rematch").click()
    expect(ben.page.get_by_role("alert")).to_have_text("A bot is playing for you.")


def test_a_late_friend_watches_and_is_given_a_bots_seat_and_pauses(host, visit):
    cy = visit(PHONE, invite(host, guests=1))
    cy.page.get_by_label("Your name").fill("Cy")
    host.page.get_by_label("Name of player 1").fill("Anna")
    host.press("Start")
    expect(cy.page.get_by_text("started before you sat down")).to_contain_text("ask Anna")

    host.press("Menu")
    host.press("Give a seat to someone")
    host.press("Give Pebble\N{RIGHT SINGLE QUOTATION MARK}s seat")
    cy.page.goto(link(host))
    cy.page.get_by_label("Your name").fill("Cy")
    cy.press("Sit down")
    expect(host.page.get_by_role("alert")).to_contain_text("seat to Cy")

    cy.press("Menu")
    cy.press("Pause the game")
    expect(host.page.get_by_text("Cy paused the game.")).to_be_visible()
    host.press("Carry on")
    until_asked(cy, host)


def test_a_reaction_reaches_the_others(host, ben):
    host.page.evaluate(NOTE_TEXTS, ".remarks p")
    ben.press(FACES)
    expect(ben.page.get_by_role("button", name="Well done!")).to_be_visible()
    ben.check_access()
    ben.press("Well done!")
    host.page.wait_for_function("() => texts.has('BenWell done!')")


def test_the_timer_that_was_chosen_counts_down(host):
    invite(host, guests=1, tick=["1 min"])
    expect(host.page.get_by_text("Each turn has 60 seconds.")).to_be_visible()
    host.press("Start")
    expect(host.page.get_by_role("timer")).to_have_text(re.compile(r"^[2-5]\d$"))


def test_a_game_goes_on_without_someone_whose_time_runs_out(desk, site):
    plan = {"game": "roar-off", "seats": ["here", "easy"], "timer": 1}
    ticket = desk.page.request.post(f"{site}/api/tables", data=plan).json()
    desk.page.evaluate(OPEN_TABLE, {**ticket, "game": "roar-off"})
    expect(desk.log).to_contain_text("Everyone roared.")


def test_the_opening_is_shown_and_not_only_logged(desk):
    desk.page.evaluate(NOTE_TEXTS, ".prompt [role=status]")
    desk.start("Dig a Dino", [None, "Ana"])
    desk.wait()
    first = desk.log.get_by_role("listitem").last.text_content()
    assert first in desk.page.evaluate("[...texts]")


def test_everyone_follows_a_rematch_and_the_finished_game_opens_from_a_file(
    host, ben, visit, tmp_path
):
    finished = ben.page.url
    tv = visit(DESK, finished.replace("/table/", "/tv/"))
    tv.board.wait_for()
    let_a_bot_play(ben, "Ben")
    ben.press("Close")
    assert host.play()
    with ben.page.expect_download() as download:
        ben.page.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "game.json")

    ben.press("Rematch")
    expect(ben.page).not_to_have_url(finished)
    id = ben.page.url.rpartition("/")[2]
    expect(host.page).to_have_url(re.compile(f"#/table/{id}"))
    expect(tv.page).to_have_url(re.compile(f"#/tv/{id}"))
    until_asked(ben, host)
    until_asked(host, ben)

    reader = visit(DESK)
    shelf = reader.page
    review = {"chances": [[0.5, 0.5]] * 2, "moments": []}
    shelf.route("**/review", lambda route: route.fulfill(json=review))
    reader.choose_file("Open a save", tmp_path / "game.json")
    expect(shelf).to_have_title(f"Replay of {GAME}")
    expect(shelf.get_by_label("Whose cards to see")).to_contain_text("As Ben")
    expect(shelf.locator(".graph polygon")).to_have_count(2)


def test_a_file_that_is_no_save_is_refused_in_words(desk):
    file = {"name": "shopping.txt", "mimeType": "text/plain", "buffer": b"eggs"}
    desk.choose_file("Open a save", file)
    expect(desk.page.get_by_role("alert")).to_contain_text(
        re.compile("could not be opened: .*JSON")
    )
    forgive(desk, r"status of 4\d\d")
