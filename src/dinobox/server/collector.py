"""Keeping the garbage collector's pauses rare, since each one stops every table.

Play leaves no cycles to collect, but Python would still look for them among all that it makes,
which took a seventh of a busy server's time. So it looks only when the heap has doubled.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import Sized
from typing import NamedTuple

import psutil

GLANCE = 5.0
"""Seconds between looks at the size of the heap, which take a few milliseconds themselves."""


class Heap(NamedTuple):
    """Many small objects show in its blocks, and a few large ones in its bytes."""

    blocks: int
    bytes: int


CONNECTION = Heap(450, 60_000)
"""What one takes, with its share of a table, in the load benchmark."""


def measure() -> Heap:
    return Heap(sys.getallocatedblocks(), psutil.Process().memory_info().rss)


async def collect_when_doubled(connections: Sized) -> None:
    """Until cancelled. What new connections take is no garbage, so it does not count as growth."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        alive, connected = measure(), len(connections)
        while True:
            await asyncio.sleep(GLANCE)
            sizes = zip(measure(), alive, CONNECTION, strict=True)
            newcomers = max(0, len(connections) - connected)
            if any(now >= 2 * (before + each * newcomers) for now, before, each in sizes):
                gc.collect()
                alive, connected = measure(), len(connections)
    finally:
        if was_enabled:
            gc.enable()
