"""Computing in a worker thread, so that one call's arithmetic does not hold up the others."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, TypeVarTuple

import anyio.from_thread
import anyio.to_thread

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def off_loop(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """A call that is cancelled waits for its work, so long work must take its items through `until_cancelled`."""
    return await anyio.to_thread.run_sync(work, *arguments)


def until_cancelled(items: Iterable[T]) -> Iterator[T]:
    """The items, until the call is cancelled or its deadline passes. Only work that runs `off_loop` can use it."""
    for item in items:
        anyio.from_thread.check_cancelled()
        yield item


async def each_off_loop(take: Callable[[T], object], items: Iterable[T]) -> None:
    def work() -> None:
        for item in until_cancelled(items):
            take(item)

    await off_loop(work)
