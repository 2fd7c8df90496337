"""Testing entities with our own evaluator, in a worker thread."""

import math
import time
from collections.abc import Callable, Sequence

from anyio.to_thread import run_sync

from fiware_mcp.broker.query.planning import QueryPlan
from fiware_mcp.results import Json

_SLICE_SECONDS = 0.05


class OutOfTime(Exception):
    """The deadline passed before every entity was judged."""


async def passing(test: Callable[[Json], bool], entities: Sequence[Json], deadline: float = math.inf) -> list[Json]:
    """Return the entities that pass the test, or raise OutOfTime at the deadline.

    They are judged in a thread, so that a slow pattern or outline holds up no other call.
    """
    waiting, passed = list(reversed(entities)), list[Json]()

    def judge_some() -> None:
        end = time.monotonic() + _SLICE_SECONDS
        while waiting and time.monotonic() < end:
            if test(entity := waiting.pop()):
                passed.append(entity)

    while waiting:
        await run_sync(judge_some)
        if waiting and time.monotonic() > deadline:
            raise OutOfTime
    return passed


async def false_positives(plan: QueryPlan, entities: Sequence[Json]) -> list[Json]:
    """Return those of the listed entities that fail the part of the filter that the broker was left to apply."""
    if plan.delegated_filter is None:
        return []
    holds = plan.delegated_filter.compile()
    return await passing(lambda entity: not holds(entity), entities)
