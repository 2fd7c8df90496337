"""Step 4: judging what a broker returned with our own evaluator, and remembering where the broker was wrong."""

import math
import time
from collections.abc import Callable, Sequence

import anyio.to_thread

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import projection
from fiware_mcp.broker.query.planning import Plan
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json

_SLICE_SECONDS = 0.05
# An entity that changes between two requests looks like a wrong answer too, so the broker gets another chance.
_DISTRUST_SECONDS = 3_600
_MOST_REMEMBERED = 1_000


class OutOfTime(Exception):
    """The deadline passed before every entity was judged."""


async def passing(test: Callable[[Json], bool], entities: Sequence[Json], deadline: float = math.inf) -> list[Json]:
    """The entities that pass. They are judged in a thread, so that a slow pattern or outline holds up no other call."""
    waiting, passed = list(reversed(entities)), list[Json]()

    def judge_some() -> None:
        end = time.monotonic() + _SLICE_SECONDS
        while waiting and time.monotonic() < end:
            if test(entity := waiting.pop()):
                passed.append(entity)

    while waiting:
        await anyio.to_thread.run_sync(judge_some)
        if waiting and time.monotonic() > deadline:
            raise OutOfTime
    return passed


async def strays(plan: Plan, entities: Sequence[Json], deadline: float = math.inf) -> list[Json]:
    """The entities that the broker should not have returned."""
    if plan.delegated_filter is None:
        return []
    holds = plan.delegated_filter.compile()
    return await passing(lambda entity: not holds(entity), entities, deadline)


def distrust(broker: Broker, wanted: Filter) -> None:
    """From now on, filters on these attributes of these types are evaluated here."""
    until = _distrusted(broker)
    if len(until) >= _MOST_REMEMBERED:
        del until[next(iter(until))]
    until[_subject(broker, wanted)] = time.monotonic() + _DISTRUST_SECONDS


def is_distrusted(broker: Broker, wanted: Filter) -> bool:
    return time.monotonic() < _distrusted(broker).get(_subject(broker, wanted), -math.inf)


def _distrusted(broker: Broker) -> dict[object, float]:
    until: dict[object, float] = broker.connection.memory.setdefault(__name__, {})
    return until


def _subject(broker: Broker, wanted: Filter) -> object:
    read = projection.read_by(Filter(q=wanted.q, geo=wanted.geo)) or ()
    return broker.context_url, wanted.types, frozenset(read), wanted.id_pattern is None
