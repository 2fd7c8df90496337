"""The copy of a type's history: the readings of each entity that has the type now."""

import time
from dataclasses import dataclass, replace

from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.broker.history.many import ManyReader
from fiware_mcp.broker.history.readings import Reading, Track, Window
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.results import Coverage, Hint, Json, Retry
from fiware_mcp.sql.copies import Copy, Held


@dataclass
class _Plan:
    """What one read asks for. It stays the same for all its parts, although `-7d` moves with the clock."""

    window: Window
    # The attributes to read by `observedAt`, and those to read by when the broker stored them.
    observed: list[str]
    unobserved: list[str]
    hints: list[Hint]
    has_gaps: bool = False


async def read_history(
    copy: Copy, broker: Broker, type: str, current: Held, window: Window, attrs: list[str] | None, *, anew: bool
) -> None:
    broker = replace(broker, hints=[])
    reading = copy.go_on(anew=anew)
    if not reading.packed:
        copy.notes = _plan(type, current, window, attrs and await as_returned(broker, attrs))
    plan: _Plan = copy.notes
    reader = ManyReader(broker, type, time.monotonic() + broker.settings.scan_timeout)
    waiting, fits = sorted(set(current.entities) - reading.packed.keys()), True
    total = len(reading.packed) + len(waiting)
    while waiting and fits:
        ids = waiting[: reader.batch_size]
        observed = await reader.read(ids, plan.window, plan.observed)
        stored = await reader.read(list(observed), replace(plan.window, by="modifiedAt"), plan.unobserved)
        plan.has_gaps |= any(
            track.gap for found in (observed, stored) for each in stored for track in found[each].values()
        )
        fits = copy.add(reading, [_rows(each, observed[each], stored[each]) for each in stored])
        waiting = [each for each in waiting if each not in stored]
        await broker.progress(len(reading.packed), total, "Reading history")
        if time.monotonic() > reader.deadline:
            break
    hints = [*current.hints, *plan.hints, *broker.hints]
    if not fits:
        hints.append(copy.over_budget())
    elif waiting:
        message = (
            f"This is no total: the history of {len(reading.packed):,} of {total:,} entities of {quoted(type)} was "
            "read in the time that a call may take (NGSI_LD_SCAN_TIMEOUT). The same call reads on."
        )
        hints.append(Hint("incomplete", message, Retry({})))
    if plan.has_gaps:
        message = "Some readings are missing: a series is too long for one scan, or has too many at one instant."
        hints.append(Hint("incomplete", f"{message} Set start and end closer together."))
    # While the entities themselves are still being read, more of them will come.
    if not fits or not (waiting or any(hint.retry for hint in current.hints)):
        copy.reading = None
    complete = fits and current.coverage.complete and not (waiting or plan.has_gaps or broker.hints)
    coverage = Coverage(len(reading.packed), total if current.coverage.complete else None, complete)
    copy.publish(reading.packed, coverage, reading.began, hints)


def _plan(type: str, current: Held, window: Window, attrs: list[str] | None) -> _Plan:
    """As get_history does it: without `attrs`, the attributes that carry `observedAt`, unless none does."""
    timed: dict[bool, set[str]] = {True: set(), False: set()}
    for entity in current.entities.values():
        for name, attribute in attributes(entity):
            for instance in instances(attribute):
                timed["observedAt" in instance].add(name)
    observed, unobserved, hints = timed[True], timed[False], []
    if attrs:
        if unknown := [name for name in attrs if name not in observed | unobserved]:
            stored = listed(sorted(observed | unobserved), 30)
            message = f"No {quoted(type)} has {listed(unknown)} now. Its attributes are {stored}."
            hints.append(Hint("unknown_attribute", message))
        observed, unobserved = set(attrs), {name for name in attrs if name in unobserved or name in unknown}
    elif observed and unobserved:
        message = f"The history of {quoted(type)} leaves out values without observedAt: {listed(sorted(unobserved))}."
        hints.append(Hint("attributes_left_out", f"{message} attrs can name them."))
        unobserved = set()
    return _Plan(window, sorted(observed), sorted(unobserved), hints)


def _rows(entity_id: str, observed: dict[str, Track], stored: dict[str, Track]) -> Json:
    readings: list[tuple[str, Reading]] = [(name, each) for name, track in observed.items() for each in track.readings]
    readings += [(name, each) for name, track in stored.items() for each in track.readings if not each.observed]
    readings.sort(key=lambda pair: (pair[0], pair[1].time, pair[1].dataset or ""))
    rows = [(name, times.format_time(each.time), each.value, each.unit, each.dataset) for name, each in readings]
    return {"id": entity_id, "readings": rows}
