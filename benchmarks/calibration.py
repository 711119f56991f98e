"""Whether the coach's chances come true: in each tenth of the range, who really went on to win.

python benchmarks/calibration.py [GAME ...] [--games 4000] [--level normal] [--hints] [--endings 0]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np
from duel import SEED
from learning.model import Floats
from learning.setups import tables
from scipy.optimize import least_squares

import dinobox
from dinobox.bots import Bot
from dinobox.bots.calibration import corrected, graph_chances
from dinobox.bots.hints import hint
from dinobox.bots.rollout import chances
from dinobox.engine.chance import seeded
from dinobox.engine.lookahead import Lookahead
from dinobox.engine.seats import count_in, seats_in
from dinobox.lab.simulation import move

HINTED = 0.02
"""The share of choices at which a hint is asked for, and followed."""
HINTED_AHEAD = 0.1
"""Likewise for a seat that seems to be well ahead, since the higher tenths are rare."""


def observe(
    id: str, level: str, rollouts: int, endings: int, seed: int
) -> list[tuple[int, float, int, float]]:
    """Each chance of one game: the seed, the chance, the seats still in, and the win. They are its
    hints', or with no `rollouts` its graph's."""
    games = tables(id)
    state, bot = games[seed % len(games)].new(seed), dinobox.bot(level, seed, 20)
    given: list[tuple[int, float, int, float]] = []
    judged, whim = None, Random(seed)
    while not state.is_over:
        seat, living = state.to_act[0], count_in(state.alive)
        if rollouts and len(state.legal(seat)) > 1 and _asks(state, seat, whim):
            best = hint(state.perspective(seat), seed, rollouts)[0]
            for action in best["path"]:
                state.apply(seat, action)
            wins = sum(_ending(state, bot, whim)[seat] for _ in range(endings))
            given.append((seat, best["chance"], living, wins))
            continue
        if not rollouts and judged != (state.stage(), state.alive):
            judged, shares = (state.stage(), state.alive), graph_chances(state)
            given += [(each, shares[each], living, 0.0) for each in seats_in(state.alive)]
        state.apply(seat, move(bot, state, seat))
    result = chances(state)
    return [
        (seed, chance, living, (result[seat] + wins) / (1 + endings))
        for seat, chance, living, wins in given
    ]


def _ending(state: dinobox.State, bot: Bot, whim: Random) -> list[float]:
    """Another way that the game might end, from the true hands and with other luck."""
    twin = state.clone()
    twin.chance = seeded(whim.getrandbits(64))
    while not twin.is_over:
        twin.apply(twin.to_act[0], move(bot, twin, twin.to_act[0]))
    return chances(twin)


def _asks(state: dinobox.State, seat: int, whim: Random) -> bool:
    """Going by the seat's own knowledge, or the asking would favour good hidden cards."""
    draw = whim.random()
    return draw < HINTED or (draw < HINTED_AHEAD and chances(state.resample(seat))[seat] > 0.6)


def gaps(seeds: Floats, given: Floats, won: Floats) -> str:
    """Wins less chances in each tenth, and the widest margin."""
    tenths = np.minimum(9, (10 * given).astype(int))
    games = np.unique(seeds, return_inverse=True)[1]
    cells, margin = [], 0.0
    for inside in (tenths == tenth for tenth in range(10)):
        surprises = (won - given)[inside]
        cells.append(f"{100 * surprises.mean():+5.1f}" if inside.any() else " none")
        if inside.any():
            # The positions of one game share its result, so the margin is reckoned by games.
            by_game = np.bincount(games[inside], surprises - surprises.mean())
            margin = max(margin, 196 * np.linalg.norm(by_game) / inside.sum())
    return f"{' '.join(cells)}  ±{margin:.1f}"


def best_fit(given: Floats, seats: Floats, won: Floats, look: Lookahead, hints: bool) -> str:
    """What to put in the game's `Lookahead`, for chances that it gave with this one. A graph's
    slope is exact for two seats, and near enough for more."""

    def errors(further: Floats) -> Floats:
        return np.vectorize(corrected)(given, seats, further[0], further[1] * hints) - won

    times, plus = least_squares(errors, [1.0, 0.0]).x
    if not hints:
        return f"graph_slope={times * look.graph_slope:.2f}"
    shift = times * look.move_shift + plus
    return f"move_slope={times * look.move_slope:.2f}, move_shift={shift:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ids", nargs="*", metavar="GAME", default=dinobox.list_games())
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--level", default="normal", help="of every seat")
    parser.add_argument("--hints", action="store_true", help="in place of a review's graph")
    parser.add_argument("--rollouts", type=int, default=200, help="for each hint")
    parser.add_argument(
        "--endings", type=int, default=0, help="more for each hint, to cut the margin"
    )
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if args.games < 100 or args.rollouts < 1:
        parser.error("there must be a rollout, and 100 games for the margin to mean anything")
    if args.endings < 0 or (args.endings and not args.hints):
        parser.error("--endings goes with --hints, and cannot be negative")
    print("Wins less chances, in points, from the lowest tenth up; and the widest 95% margin")
    numbers = range(args.seed * 10**9, args.seed * 10**9 + args.games)
    for id in args.ids:
        with ProcessPoolExecutor(args.workers) as pool:
            play = partial(
                observe, id, args.level, args.rollouts if args.hints else 0, args.endings
            )
            rows = [row for game in pool.map(play, numbers, chunksize=50) for row in game]
        seeds, given, seats, won = np.array(rows).T
        look = tables(id)[0].lookahead()
        print(f"{id:<24}{gaps(seeds, given, won)}")
        print(f"{'':<24}best fit: {best_fit(given, seats, won, look, args.hints)}", flush=True)


if __name__ == "__main__":
    main()
