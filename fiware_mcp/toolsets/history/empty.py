"""Why there is no series: no entity, or no readings in the period, or none at all."""

import heapq
from dataclasses import replace
from datetime import datetime

from anyio.to_thread import run_sync

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores.interface import HistoryStore
from fiware_mcp.broker.history.wording import a_few
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.core import diagnosis
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure, Retry
from fiware_mcp.toolsets.history.notes import LAST_SHOWN
from fiware_mcp.toolsets.history.question import Question

_ASKED = 20  # How many entities are asked for their last reading.


async def explain(
    store: HistoryStore, plan: HistoryPlan, selection: Selection, sources: list[HistoryEntity], question: Question
) -> None:
    """Give the call a hint that says why these entities have no series."""
    attrs, broker = question.request.attrs, store.broker
    if not sources:
        await store.check()  # A better selection would not help without it.
    # Those that have the attributes now are the likeliest to have readings.
    likely = [each for each in sources if not attrs or any(map(each.has, attrs))]
    asked = await run_sync(heapq.nlargest, _ASKED, likely or sources, _last_observed)
    try:
        last = await _last_reading(store, plan, asked)
    except Failure:  # The answer stands without its explanation.
        last, asked = None, []
    if last and not question.window.holds(last):
        others = len(likely or sources) - len(asked)
        caveat = (
            f" That is of the {len(asked)} entities observed last; {others:,} more were not asked." if others else ""
        )
        broker.hint(
            "no_readings",
            f"There are no readings in this period. The last reading is at {question.show(last)}.{caveat}",
            Retry({"start": None, "end": None, "offset": None, "last_n": question.request.last_n or LAST_SHOWN}),
        )
    elif any(each.exists for each in likely):
        never = ", or at any other time" if not last and len(asked) == len(sources) else ""
        broker.hint(
            "no_readings",
            f"The selection matches entities, but the broker has no readings of them in this period{never}. "
            "It may not be recording history, and some brokers record it a few seconds late.",
        )
    else:
        await _no_entities(broker, selection, sources, attrs)


def _last_observed(source: HistoryEntity) -> str:
    """Return its newest `observedAt`. Times in UTC sort as text, nearly enough to choose whom to ask about."""
    return max((str(each.observed_at or "") for each in source.now or ()), default="")


async def _no_entities(
    broker: BrokerSession, selection: Selection, sources: list[HistoryEntity], attrs: list[str] | None
) -> None:
    lacking = attrs and any(each.exists for each in sources)
    message = f"No selected entity has {a_few(attrs)}" if attrs and lacking else "No entity matches the selection"
    broker.hint("no_entities", f"{message}, so there is no history to show.")
    await diagnosis.explain_empty(broker, selection, attrs=attrs)


async def _last_reading(store: HistoryStore, plan: HistoryPlan, entities: list[HistoryEntity]) -> datetime | None:
    query = replace(plan.query, entities=entities, window=TimeRange(by=plan.query.window.by), last_n=1)
    moments = [each.time async for parts in store.readings(query) for part in parts for each in part.readings]
    return max(moments, default=None)
