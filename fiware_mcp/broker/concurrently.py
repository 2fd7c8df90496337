"""Running several requests at a time, with a failure raised as itself and not in a group."""

import asyncio
import contextvars
import itertools
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine, Iterable, Sequence
from typing import Any, TypeVar

import anyio

Item = TypeVar("Item")
Answer = TypeVar("Answer")
Other = TypeVar("Other")


async def each(ask: Callable[[Item], Awaitable[Answer]], items: Sequence[Item], at_once: int = 4) -> list[Answer]:
    """Await `ask` for each item, a few at once, and return the answers in order. After a failure no item is begun."""
    waiting, answers, failures = enumerate(items), dict[int, Answer](), list[Exception]()

    async def work() -> None:
        for index, item in waiting:
            if failures:
                return
            try:
                answers[index] = await ask(item)
            except Exception as failure:
                failures.append(failure)

    async with anyio.create_task_group() as group:
        for _ in range(min(at_once, len(items))):
            group.start_soon(work)
    if failures:
        raise failures[0]
    return [answers[index] for index in range(len(items))]


async def in_order(
    work: Callable[[Item], Coroutine[Any, Any, Answer]], items: Iterable[Item], in_flight: int
) -> AsyncGenerator[Answer, None]:
    """Yield the result of `work` for each item in turn, with later ones under way. Closing it cancels those."""
    if in_flight == 1:
        for item in items:
            yield await work(item)
        return
    # Plain tasks, because a task group must not stay open across a yield.
    waiting = iter(items)
    running: deque[asyncio.Task[Answer]] = deque()
    try:
        while True:
            ahead = itertools.islice(waiting, in_flight - len(running))
            running.extend(asyncio.create_task(work(item)) for item in ahead)
            if not running:
                return
            result = await running[0]
            running.popleft()
            yield result
    finally:
        for task in running:
            task.cancel()
        with anyio.CancelScope(shield=True):
            await asyncio.gather(*running, return_exceptions=True)


def detached(work: Coroutine[Any, Any, Answer]) -> asyncio.Task[Answer]:
    """Start work that belongs to no caller: it neither ends with their call nor acts in their name."""
    return asyncio.create_task(work, context=contextvars.Context())


async def both(first: Awaitable[Answer], second: Awaitable[Other]) -> tuple[Answer, Other]:
    """Await two things at once, and return both answers. A failure is raised once neither is running any more."""
    one, other = await asyncio.gather(first, second, return_exceptions=True)
    if isinstance(one, BaseException):
        raise one
    if isinstance(other, BaseException):
        raise other
    return one, other
