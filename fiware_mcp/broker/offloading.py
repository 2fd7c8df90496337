"""Computing in a worker thread, so that one call's arithmetic does not hold up the others.

A call that is cancelled waits for its thread, so long work must take its items through `until_cancelled`.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import anyio.from_thread
from anyio.to_thread import run_sync

T = TypeVar("T")


def until_cancelled(items: Iterable[T]) -> Iterator[T]:
    """Yield the items until the call is cancelled or its deadline passes. Only a worker thread can use it."""
    for item in items:
        anyio.from_thread.check_cancelled()
        yield item


async def each_off_loop(take: Callable[[T], object], items: Iterable[T]) -> None:
    """Call `take` on each item in a worker thread, and stop if the call is cancelled."""

    def work() -> None:
        for item in until_cancelled(items):
            take(item)

    await run_sync(work)
