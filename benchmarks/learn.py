"""Train a game's networks by self-play, and write them to its `bot/` folder.

python benchmarks/learn.py GAME [--scale 1] [--out DIR]
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from learning import policy, together, value
from learning.setups import COURSES, TOGETHER, VARIANTS, mostly_duels, tables

import dinobox
from dinobox.engine.network import Network

CHUNK = 100
GENERATION = 600
SEEDS = 1_000_000
"""For each step of a course. Benchmarks play far beyond them all."""
SOURCE = Path(__file__).parents[1] / "src" / "dinobox" / "games"


def seated(id: str, learnt: dict[str, Any]) -> None:
    """With what has been learnt so far, and none of the weights that are installed."""
    networks = {name: Network(weights) for name, weights in learnt.items()}
    for game in tables(id):
        game.value_network, game.policy_network = networks.get("value"), networks.get("policy")


def play(id: str, learnt: dict[str, Any], name: str, first: int) -> Any:
    seated(id, learnt)
    return (value if name == "value" else policy).play(tables(id), range(first, first + CHUNK))


def play_together(id: str, learnt: dict[str, Any], progress: float, first: int) -> Any:
    seated(id, learnt)
    return together.play(mostly_duels(id), range(first, first + CHUNK), progress)


def joined(parts: Sequence[Any]) -> Any:
    return type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


def learn_in_turns(id: str, scale: float, pool: Executor) -> dict[str, Any]:
    learnt: dict[str, Any] = {}
    records: dict[str, list[Any]] = {"value": [], "policy": []}
    for step, (name, games) in enumerate(COURSES.get(id, [("value", 50_000)])):
        firsts = range(step * SEEDS, step * SEEDS + max(1, round(games * scale)), CHUNK)
        print(f"Step {step + 1}: {len(firsts) * CHUNK:,} games for the {name}", flush=True)
        records[name] += pool.map(partial(play, id, learnt, name), firsts)
        learnt[name] = (value if name == "value" else policy).fit(joined(records[name]))
    return learnt


def learn_together(id: str, scale: float, pool: Executor) -> dict[str, Any]:
    """Each generation is played while the one before it is studied, so that no core waits. The
    first follows the rules of thumb, and the second the untrained networks."""
    generations = ceil(TOGETHER[id] * scale / GENERATION)

    def start(generation: int, learnt: dict[str, Any]) -> Iterator[Any]:
        firsts = range(generation * GENERATION, (generation + 1) * GENERATION, CHUNK)
        return pool.map(partial(play_together, id, learnt, generation / generations), firsts)

    playing, learner = start(0, {}), None
    for generation in range(generations):
        if generation % 100 == 0:
            print(f"{generation * GENERATION:,} of {generations * GENERATION:,} games", flush=True)
        positions, trials = map(joined, zip(*playing, strict=True))
        learner = learner or together.Learner(positions, trials, generations)
        if generation + 1 < generations:
            playing = start(generation + 1, learner.weights())
        learner.learn(positions, trials)
    assert learner is not None
    return learner.weights()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("id", metavar="GAME", choices=dinobox.list_games())
    parser.add_argument("--scale", type=float, default=1.0, help="times as many games, by hundreds")
    parser.add_argument("--out", type=Path, metavar="DIR", help="by default, over the game's own")
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    args = parser.parse_args()
    if args.scale <= 0:
        parser.error("--scale must be above 0")
    folder = tables(args.id)[0].setup.box.folder
    out = args.out or (SOURCE / folder.name if args.id in VARIANTS else folder) / "bot"
    out.mkdir(parents=True, exist_ok=True)
    learn = learn_together if args.id in TOGETHER else learn_in_turns
    with ProcessPoolExecutor(args.workers) as pool:
        learnt = learn(args.id, args.scale, pool)
    for name, weights in learnt.items():
        (out / f"{name}.json").write_text(json.dumps(weights, separators=(",", ":")) + "\n")
        print(f"Wrote {out / name}.json")


if __name__ == "__main__":
    main()
