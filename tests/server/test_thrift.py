import asyncio
import gc
import json

import pytest

from dinobox.server import collector
from dinobox.server.encoding import encode


@pytest.mark.parametrize("value", [{1: (2.5, None)}, "Zoë 🦕\n", {"seed": 2**127 + 1}, "\ud800"])
def test_the_fast_encoder_says_what_the_standard_one_would(value):
    assert json.loads(encode(value).encode()) == json.loads(json.dumps(value))


def full_collections(monkeypatch, *looks):
    """The look that led to each one. A look is the heap's blocks and bytes, and the connections."""
    looks, seen, connections, collected = list(looks), [], [], []

    def measure():
        assert not gc.isenabled()
        if not looks:
            raise asyncio.CancelledError
        seen.append(looks.pop(0))
        connections[:] = range(seen[-1][2])
        return collector.Heap(*seen[-1][:2])

    monkeypatch.setattr(collector, "GLANCE", 0)
    monkeypatch.setattr(collector, "CONNECTION", collector.Heap(10, 1000))
    monkeypatch.setattr(collector, "measure", measure)
    monkeypatch.setattr(gc, "collect", lambda: collected.append(seen[-1]))
    gc.enable()
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(collector.collect_when_doubled(connections))
    assert gc.isenabled()
    return collected


def test_a_full_collection_waits_until_the_heap_has_doubled(monkeypatch):
    looks = [(blocks, 5000, 0) for blocks in [100, 199, 200, 120, 239, 240, 120]]
    assert full_collections(monkeypatch, *looks) == [(200, 5000, 0), (240, 5000, 0)]


def test_a_few_large_objects_are_enough_to_double_it(monkeypatch):
    looks = [(100, size, 0) for size in [5000, 9999, 10_000, 5000]]
    assert full_collections(monkeypatch, *looks) == [(100, 10_000, 0)]


def test_a_server_that_fills_up_is_not_stopped_until_its_clients_have_left(monkeypatch):
    looks = [(100, 5000, 0), (600, 55_000, 50), (601, 55_000, 0), (100, 55_000, 0)]
    assert full_collections(monkeypatch, *looks) == [(601, 55_000, 0)]
