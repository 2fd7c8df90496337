"""The copy of a type's history: the readings of each entity that has the type now."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from anyio.to_thread import run_sync

from fiware_mcp.analysis.history.sources import Source
from fiware_mcp.analysis.offloading import until_cancelled
from fiware_mcp.analysis.wording import counted, listed, quoted
from fiware_mcp.broker.history.many import MAX_IDS, ManyReader
from fiware_mcp.broker.history.readings import TICK, Track, Window
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.ngsi import times
from fiware_mcp.results import Coverage, Hint, Json, Retry
from fiware_mcp.sql.copies import Copy, Held

_GAPS = {
    "limit": "a series has more than a scan reads (NGSI_LD_MAX_SCAN). Set start and end closer together",
    "crowded": "more share one time than the broker gives in a reply",
    "untimed": "the history API gives no time for those that were written without observedAt",
}


@dataclass
class _Plan:
    """What one read asks for and has met. It lasts through all its parts, although `-7d` moves with the clock."""

    window: Window
    # The attributes to read by `observedAt`, and those to read by when the broker stored them.
    observed: list[str]
    unobserved: list[str]
    hints: list[Hint]
    gaps: set[str] = field(default_factory=set)
    # The entities with a current value that is newer than every reading of it.
    unrecorded: list[str] = field(default_factory=list)


async def read_history(
    copy: Copy, broker: Broker, type: str, current: Held, window: Window, attrs: list[str] | None, *, anew: bool
) -> None:
    broker = replace(broker, hints=[])
    reading = copy.resume(anew=anew)
    if not reading.packed:
        copy.notes = await run_sync(_plan, type, current, window, attrs and await as_returned(broker, attrs))
    plan: _Plan = copy.notes
    reader = ManyReader(broker, type, time.monotonic() + broker.settings.scan_timeout)
    waiting, fits = sorted(set(current.entities) - reading.packed.keys()), True
    total = len(reading.packed) + len(waiting)
    while waiting and fits:
        rows = await _read_some(reader, plan, [Source.of(current.entities[each]) for each in waiting[:MAX_IDS]])
        fits = copy.add(reading, rows)
        waiting[:MAX_IDS] = [each for each in waiting[:MAX_IDS] if each not in reading.packed]
        await broker.progress(len(reading.packed), total, "Reading history")
        if time.monotonic() > reader.deadline:
            break
    hints = [*current.hints, *plan.hints, *broker.hints, *_gap_hints(plan)]
    if not fits:
        hints.append(copy.over_budget())
    elif waiting:
        message = (
            f"This is no total: the history of {len(reading.packed):,} of {total:,} entities of {quoted(type)} was "
            "read in the time that a call may take (NGSI_LD_SCAN_TIMEOUT). The same call reads on."
        )
        hints.append(Hint("incomplete", message, Retry({})))
    # While the entities themselves are still being read, more of them will come.
    if not fits or not (waiting or any(hint.retry for hint in current.hints)):
        copy.reading = None
    complete = fits and current.coverage.complete and not (waiting or plan.gaps or broker.hints)
    coverage = Coverage(len(reading.packed), total if current.coverage.complete else None, complete)
    copy.publish(reading.packed, coverage, reading.began, hints)


async def _read_some(reader: ManyReader, plan: _Plan, sources: list[Source]) -> list[Json]:
    """The rows of those entities whose turn came before the time ran out."""
    observed = await reader.read([source.id for source in sources], plan.window, plan.observed)
    sources = [source for source in sources if source.id in observed]
    untimed = [source.id for source in sources if _may_lack_time(plan, source, observed[source.id])]
    stored = await reader.read(untimed, replace(plan.window, by="modifiedAt"), plan.unobserved)
    done = [
        (each, observed[each.id], stored.get(each.id, {}))
        for each in sources
        if each.id in stored or each.id not in untimed
    ]
    for source, *tracks in done:
        _note_gaps(plan, source, *tracks)
    return [_rows(source.id, *tracks) for source, *tracks in done]


def _may_lack_time(plan: _Plan, source: Source, observed: dict[str, Track]) -> bool:
    timed = source.observed | {name for name, track in observed.items() if track.readings}
    return any(name in source.unobserved or name not in timed for name in plan.unobserved)


def _plan(type: str, current: Held, window: Window, attrs: list[str] | None) -> _Plan:
    """As get_history does it: without `attrs`, the attributes that carry `observedAt`, unless none does."""
    observed, unobserved, hints = set[str](), set[str](), []
    for source in map(Source.of, until_cancelled(current.entities.values())):
        observed |= source.observed
        unobserved |= source.unobserved
    if attrs:
        if unknown := [name for name in attrs if name not in observed | unobserved]:
            stored = listed(sorted(observed | unobserved), 30)
            message = f"No {quoted(type)} has {listed(unknown)} now. Its attributes are {stored}."
            hints.append(Hint("unknown_attribute", message))
        observed, unobserved = set(attrs), {name for name in attrs if name in unobserved or name in unknown}
    elif observed and unobserved:
        message = f"The history of {quoted(type)} leaves out values without observedAt: {listed(sorted(unobserved))}."
        hints.append(Hint("unobserved_attributes", f"{message} attrs can name them."))
        unobserved = set()
    return _Plan(window, sorted(observed), sorted(unobserved), hints)


def _note_gaps(plan: _Plan, source: Source, observed: dict[str, Track], stored: dict[str, Track]) -> None:
    for track in (*observed.values(), *stored.values()):
        plan.gaps.update([track.gap] if track.gap else [])
        plan.gaps.update("untimed" for each in track.untimed if "observedAt" not in each)
    for now in source.now or ():
        moment = times.parse_datetime(now.observed_at)
        if not (moment and now.attribute in plan.observed and plan.window.holds(moment)):
            continue
        readings = observed.get(now.attribute, Track()).readings
        if all(moment - each.time >= TICK for each in readings if each.dataset == now.dataset):
            plan.unrecorded.append(source.id)
            return


def _gap_hints(plan: _Plan) -> Iterator[Hint]:
    for gap in sorted(plan.gaps):
        yield Hint("incomplete", f"Some readings are missing: {_GAPS[gap]}.")
    if plan.unrecorded:
        message = (
            f"The history lacks the current value of {counted(len(plan.unrecorded))}, such as "
            f"{quoted(plan.unrecorded[0])}. The broker may record history late, or may have stopped recording it."
        )
        yield Hint("newer_current_value", message)


def _rows(entity_id: str, observed: dict[str, Track], stored: dict[str, Track]) -> Json:
    readings = [(name, each) for name, track in observed.items() for each in track.readings]
    readings += [(name, each) for name, track in stored.items() for each in track.readings if not each.observed]
    readings.sort(key=lambda pair: (pair[0], pair[1].time, pair[1].dataset or ""))
    rows = [(name, times.format_time(each.time), each.value, each.unit, each.dataset) for name, each in readings]
    return {"id": entity_id, "readings": rows}
