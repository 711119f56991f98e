import asyncio
import time
from functools import partial

import pytest

import dinobox
from dinobox.bots.bot import search_until
from dinobox.jobs import Workers
from dinobox.server.countdown import Pace
from dinobox.server.thinking.thinker import ProcessThinker
from dinobox.tables import Host
from dinobox.tables.live.bot_moves import BotMoves, time_to_move
from tests.server.players import GAME, HANDS, ok, step


def move(pace, level, state):
    return asyncio.run(BotMoves(Host(None, ProcessThinker(), pace=pace)).move(level, state, 0))[0]


def at_the_instants(hand, track=0):
    players = [{"hand": hand, "track": track}, {"hand": HANDS[1]}]
    state = dinobox.load(GAME, players=2).from_position({"players": players})
    state.apply(0, "play point-6"), state.apply(1, "play point-7")
    while state.to_act != (0,):
        state.apply(1, "pass")
    return state


@pytest.mark.parametrize(("level", "seconds"), [("hard", 0.03), ("normal", 0.02)])
def test_a_bot_with_nothing_to_play_waits_as_long_as_one_with_a_choice(level, seconds):
    pace = Pace(interrupt_search=0.03, secret=0.02)
    armed, unarmed = at_the_instants(HANDS[0]), at_the_instants(HANDS[2])
    assert len(armed.legal(0)) > len(unarmed.legal(0)) == 1
    assert {time_to_move(pace, level, s.step) for s in (armed, unarmed)} == {seconds}
    start = time.monotonic()
    assert move(pace, level, unarmed) == "pass"
    assert time.monotonic() - start >= 0.9 * seconds


def test_with_no_answer_from_a_worker_the_ratings_choose_and_hint(monkeypatch, site):
    async def no_answer(self, job, deadline):
        return None

    monkeypatch.setattr(Workers, "run", no_answer)
    state = at_the_instants(HANDS[0], track=45)  # So that the policy network agrees.
    rated = str(dinobox.bot("normal").choose(state.perspective(0)))
    assert rated == "play score-booster 0"
    assert move(Pace(interrupt_search=0), "hard", state) == rated
    ana, _ = site.lay_out(state, "person", "normal")
    assert ok(ana.post("hint", seat=0))["moves"][0]["path"] == [rated]


def test_moves_with_no_search_are_counted_and_logged_once_a_minute(monkeypatch, caplog):
    answers = iter([("pass", 70), None, ("pass", 0)])

    async def answer(self, job, deadline):
        return next(answers)

    monkeypatch.setattr(Workers, "run", answer)
    host = Host(None, ProcessThinker(), pace=Pace(interrupt_search=0))
    for _ in range(3):
        asyncio.run(BotMoves(host).move("hard", at_the_instants(HANDS[0]), 0))
    assert (host.searches.moves, host.searches.unsearched) == (3, 2)
    assert [line.fields for line in caplog.records] == [
        {"moves": 2, "unsearched": 1, "rollouts": 70}
    ]


def test_a_worker_searches_a_perspective():
    state = at_the_instants(HANDS[0])

    job = partial(search_until, state.perspective(0), 0, 0.05, time.time() + 600)
    with Workers(1) as workers:
        action, rollouts = workers.submit(job).result()
    assert action in [str(action) for action in state.legal(0)] and rollouts > 0


def test_a_hard_bot_plays_at_a_table(site):
    ana, _ = site.deal("person", "hard")
    ana.pick()
    assert ana.look_until(lambda table: step(table) != "pick")["view"]["players"][1]["played"]
