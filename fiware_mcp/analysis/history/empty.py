"""Why there is no series: no entity, or no readings in the period, or none at all."""

import heapq
from dataclasses import replace
from datetime import datetime

from anyio.to_thread import run_sync

from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.history.notes import listed
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.sources import Source
from fiware_mcp.broker.history.readings import Window
from fiware_mcp.broker.history.temporal import Reader, require_history
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure, Retry

_ASKED = 20  # How many entities are asked for their last reading.
_SHOWN = 10


async def explain(broker: Broker, selection: Selection, sources: list[Source], question: Question) -> None:
    attrs = question.request.attrs
    if not sources:
        await require_history(broker)  # A better selection would not help without it.
    # Those that have the attributes now are the likeliest to have readings.
    likely = [each for each in sources if not attrs or any(map(each.has, attrs))]
    asked = await run_sync(heapq.nlargest, _ASKED, likely or sources, _last_observed)
    try:
        last = await _last_reading(broker.aside(), asked, question)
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
            Retry({"start": None, "end": None, "offset": None, "last_n": question.request.last_n or _SHOWN}),
        )
    elif any(each.current for each in likely):
        never = ", or at any other time" if not last and len(asked) == len(sources) else ""
        broker.hint(
            "no_readings",
            f"The selection matches entities, but the broker has no readings of them in this period{never}. "
            "It may not be recording history, and some brokers record it a few seconds late.",
        )
    else:
        await _no_entities(broker, selection, sources, attrs)


def _last_observed(source: Source) -> str:
    """Times in UTC sort as text, nearly enough to choose which entities to ask about."""
    return max((str(each.observed_at or "") for each in source.now or ()), default="")


async def _no_entities(broker: Broker, selection: Selection, sources: list[Source], attrs: list[str] | None) -> None:
    lacking = attrs and any(each.current for each in sources)
    message = f"No selected entity has {listed(attrs)}" if attrs and lacking else "No entity matches the selection"
    broker.hint("no_entities", f"{message}, so there is no history to show.")
    await diagnosis.explain_empty(broker, selection, attrs=attrs)


async def _last_reading(broker: Broker, sources: list[Source], question: Question) -> datetime | None:
    attrs, moments = question.request.attrs, []
    for source in sources:
        reader, window = Reader(broker, source.id), Window(by=question.window.by)
        moment = await reader.newest(attrs, window)
        if not moment and not question.request.time_property:
            moment = await reader.newest(attrs, replace(window, by="modifiedAt"))
        moments += [moment] if moment else []
    return max(moments, default=None)
