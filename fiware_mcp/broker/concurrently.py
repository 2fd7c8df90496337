"""Several requests at a time, with a failure raised as itself."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import anyio

from fiware_mcp.results import Failure

Item = TypeVar("Item")
Answer = TypeVar("Answer")


async def each(ask: Callable[[Item], Awaitable[Answer]], items: Sequence[Item], at_once: int = 4) -> list[Answer]:
    """The answer for each item, in order. After a failure no further item is begun."""
    waiting, answers, failures = enumerate(items), dict[int, Answer](), list[Failure]()

    async def work() -> None:
        for index, item in waiting:
            if failures:
                return
            try:
                answers[index] = await ask(item)
            except Failure as failure:
                failures.append(failure)

    async with anyio.create_task_group() as group:
        for _ in range(min(at_once, len(items))):
            group.start_soon(work)
    if failures:
        raise failures[0]
    return [answers[index] for index in range(len(items))]
