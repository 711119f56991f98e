"""Keeping the garbage collector's pauses short or rare, since each one stops every table.

Python collects young objects when more have been made than freed. Play frees as many as it makes,
so they would pile up unseen, and then take a tenth of a second. And it would make a full collection
whenever a quarter as many objects had come and gone as there are, which play does all the time.
"""

from __future__ import annotations

import asyncio
import gc
import sys
from collections.abc import Sized

SWEEP = 0.1
"""Seconds between collections of young objects."""

SWEEPS_TO_A_GLANCE = 50
"""Looking at the size of the heap takes a few milliseconds itself."""

CONNECTION = 450
"""How many blocks of memory one takes, with its share of a table, in the load benchmark."""

_NEVER = 2**30


async def collect_when_doubled(connections: Sized) -> None:
    """Until cancelled. What new connections take is no garbage, so it does not count as growth."""
    usual = gc.get_threshold()
    gc.set_threshold(10 * usual[0], usual[1], _NEVER)
    try:
        alive, connected = sys.getallocatedblocks(), len(connections)
        while True:
            for _ in range(SWEEPS_TO_A_GLANCE):
                await asyncio.sleep(SWEEP)
                gc.collect(1)
            expected = alive + CONNECTION * max(0, len(connections) - connected)
            if sys.getallocatedblocks() >= 2 * expected:
                gc.collect()
                alive, connected = sys.getallocatedblocks(), len(connections)
    finally:
        gc.set_threshold(*usual)
