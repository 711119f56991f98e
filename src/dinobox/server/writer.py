"""One thread that writes. Whatever piles up during one commit shares the next."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import groupby
from time import monotonic, sleep
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

BEAT = 0.02
"""Seconds from one commit to the next while writes pile up. Fewer commits cost less."""

T = TypeVar("T")
Item = TypeVar("Item")


@dataclass
class _Job:
    table: str
    work: Callable[[sa.Connection, list[Any]], Any]
    item: object
    future: Future[Any] = field(default_factory=Future)


class Writer:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._waiting: deque[_Job] = deque()
        self._called = False
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="dinobox-writer")

    def submit(self, table: str, work: Callable[[sa.Connection], T]) -> Future[T]:
        """The future is settled once the work is committed, and cannot be cancelled."""
        return self.submit_item(table, lambda connection, _: work(connection), None)

    def submit_item(
        self, table: str, work: Callable[[sa.Connection, list[Item]], T], item: Item
    ) -> Future[T]:
        """Likewise, but items that wait for the same work may be given to it together."""
        job = _Job(table, work, item)
        job.future.set_running_or_notify_cancel()
        self._waiting.append(job)
        if not self._called:
            self._called = True
            self._thread.submit(self._drain)
        return job.future

    def close(self) -> None:
        self._thread.shutdown()

    def _drain(self) -> None:
        self._called, start = False, monotonic()  # First, or a job that came now could be missed.
        jobs = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if jobs:
            # Two processes that lock rows in the same order cannot deadlock.
            self._commit(sorted(jobs, key=lambda job: job.table))
        if len(jobs) + len(self._waiting) > 2:
            sleep(max(0, start + BEAT - monotonic()))

    def _commit(self, jobs: list[_Job]) -> None:
        results = None
        try:
            with self._engine.begin() as connection:
                results = _run(connection, jobs)
        except Exception as error:
            # One job's fault must not fail the rest. But a commit that failed may have landed.
            if len(jobs) > 1 and results is None and not isinstance(error, OperationalError):
                for job in jobs:
                    self._commit([job])
            else:
                for job in jobs:
                    job.future.set_exception(error)
        else:
            for job, result in zip(jobs, results, strict=True):
                job.future.set_result(result)


def _run(connection: sa.Connection, jobs: list[_Job]) -> list[Any]:
    results = []
    for work, alike in groupby(jobs, lambda job: job.work):
        items = [job.item for job in alike]
        results += [work(connection, items)] * len(items)
    return results
