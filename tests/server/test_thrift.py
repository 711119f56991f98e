import asyncio
import gc
import json
import sys

import pytest

from dinobox.server import collector
from dinobox.server.encoding import encode


@pytest.mark.parametrize("value", [{1: (2.5, None)}, "Zoë 🦕\n", {"seed": 2**127 + 1}, "\ud800"])
def test_the_fast_encoder_says_what_the_standard_one_would(value):
    assert json.loads(encode(value).encode()) == json.loads(json.dumps(value))


def full_collections(monkeypatch, *looks):
    """The heap's size at each one, as its size and the number of connections go through `looks`."""
    looks, seen, connections, collected = list(looks), [], [], []

    def measure():
        if not looks:
            raise asyncio.CancelledError
        seen.append(looks.pop(0)[0])
        return seen[-1]

    def collect(generation=2):
        if generation == 2:
            collected.append(seen[-1])
        elif looks:
            connections[:] = range(looks[0][1])

    monkeypatch.setattr(collector, "SWEEP", 0)
    monkeypatch.setattr(collector, "CONNECTION", 10)
    monkeypatch.setattr(sys, "getallocatedblocks", measure)
    monkeypatch.setattr(gc, "collect", collect)
    usual = gc.get_threshold()
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(collector.collect_when_doubled(connections))
    assert gc.get_threshold() == usual
    return collected


def test_a_full_collection_waits_until_the_heap_has_doubled(monkeypatch):
    sizes = [100, 199, 200, 120, 239, 240, 120]
    assert full_collections(monkeypatch, *[(size, 0) for size in sizes]) == [200, 240]


def test_a_server_that_fills_up_is_not_stopped_until_its_clients_have_left(monkeypatch):
    assert full_collections(monkeypatch, (100, 0), (600, 50), (601, 0), (100, 0)) == [601]
