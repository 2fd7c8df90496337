"""The town as it changes by itself: its bins fill and are emptied, and cars come and go."""

from datetime import datetime
from random import Random

import httpx

from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi import times
from fiware_mcp.results import Json

STEP_SECONDS = 5
_MAX_STEPS, _MAX_HISTORY = 100, 2_000


def living(store: DemoStore, still: httpx.MockTransport) -> httpx.MockTransport:
    """Return a transport that answers as `still` does, while the store's bins fill and its car parks change.

    The steps that have fallen due are taken before each request, so nothing has to run in the background.
    """
    began, taken, chance = times.now(), 0, Random(0)

    def answer(request: httpx.Request) -> httpx.Response:
        nonlocal taken
        now = times.now()
        due = int((now - began).total_seconds() // STEP_SECONDS)
        if due > taken:
            for entity in store.entities.values():
                _advance(store, entity, min(due - taken, _MAX_STEPS), chance, now)
            taken = due
        response = still.handler(request)
        assert isinstance(response, httpx.Response)
        return response

    return httpx.MockTransport(answer)


def _advance(store: DemoStore, entity: Json, steps: int, chance: Random, now: datetime) -> None:
    """Move a bin or a car park on by some steps, from the stored value, which a caller may have written."""
    if (value := _number(entity, "fillLevel")) is not None:
        name = "fillLevel"
        for _ in range(steps):
            value = 0 if value >= 100 else min(100, value + chance.randint(1, 3))
    elif (value := _number(entity, "freeSpaces")) is not None:
        name = "freeSpaces"
        for _ in range(steps):
            value = max(0, min(_number(entity, "totalSpaces") or value, value + chance.randint(-3, 3)))
    else:
        return
    reading = entity[name] | {"value": value, "observedAt": times.format_time(now.replace(microsecond=0))}
    store.update(entity["id"], {name: reading})
    del store.history[entity["id"]][name][:-_MAX_HISTORY]


def _number(entity: Json, name: str) -> float | None:
    value = attribute.get("value") if isinstance(attribute := entity.get(name), dict) else None
    return value if type(value) in (int, float) else None
