"""Bringing the copy of a type up to date: by what has changed where that can be trusted, and else by reading it all."""

import time
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from fiware_mcp.analysis.wording import quoted
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.subscriptions import registrations
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, is_complete
from fiware_mcp.sql.copies import Copy, Moment, Reading

# A write may become visible this long after the time that the broker stamps on it.
LATE_COMMIT = timedelta(seconds=10)
# A query for changes is sent a little early, because some brokers keep whole seconds.
_PAST_ROUNDING = timedelta(seconds=3)
# Changes alone would never mend a copy that a clock set back, or an even later commit, has made wrong.
_READ_ALL_SECONDS = 900
# A read goes on this many entities early. If the first of them is known, deletions have not moved any past it.
_OVERLAP = 50
_REGISTRATIONS_SECONDS, _MAX_REGISTRATIONS = 60, 100
_ONLY_WRITES = ("update", "append", "create", "upsert", "delete", "replace", "merge", "purge")


@dataclass
class BrokerClock:
    """What the entities' own `modifiedAt` shows of the broker's clock, which need not agree with ours."""

    newest: datetime | None = None
    # The broker's clock is at least this far ahead of ours.
    lead: timedelta = timedelta.min
    stamps_all: bool = True
    started: float = field(default_factory=time.monotonic)

    def see(self, entities: list[Json]) -> None:
        stamps = [str(entity.get("modifiedAt", "")) for entity in entities]
        if newest := times.parse_datetime(max(stamps, default=None)):
            self.newest = max(newest, self.newest or newest)
            self.lead = max(self.lead, newest - times.now())
        self.stamps_all &= all(stamps)

    def settled_at(self, moment: datetime) -> datetime:
        """A time on the broker's clock, up to which every write was visible at this moment on ours."""
        return (moment + self.lead - LATE_COMMIT).replace(microsecond=0)


async def refresh(copy: Copy, broker: Broker, type: str, *, anew: bool) -> None:
    if anew or copy.reading or not await _apply_changes(copy, broker, type):
        await _read_all(copy, replace(broker, hints=[]), type, anew)


async def _read_all(copy: Copy, broker: Broker, type: str, anew: bool) -> None:
    reading = copy.resume(anew=anew or copy.reading is None or len(copy.reading.packed) <= _OVERLAP)
    resumed = bool(reading.packed)
    if not resumed:
        copy.notes = BrokerClock()
    passed, deadline = list(reading.packed)[:-_OVERLAP], time.monotonic() + broker.settings.scan_timeout
    most, is_first, fits = broker.settings.max_scan, True, True
    async with query.scan(broker, Filter.of_type(type), sys_attrs=True, passed=passed) as scan:
        async for batch in scan:
            if is_first and passed and batch[0]["id"] not in reading.packed:
                return await _read_all(copy, broker, type, anew=True)
            is_first = False
            copy.notes.see(batch)
            if not (fits := copy.add(reading, batch)) or len(reading.packed) > most:
                break
    assert scan.result.coverage
    coverage, hints = replace(scan.result.coverage, scanned=len(reading.packed)), broker.hints
    if fits and not coverage.complete and time.monotonic() >= deadline and coverage.scanned < most:
        coverage.total = coverage.total or copy.held.coverage.total
        others = [hint for hint in hints if hint.kind != "incomplete"]
        copy.publish(reading.packed, coverage, reading.began, [*others, _unfinished(type, coverage, broker)])
        return None
    copy.reading = None
    if not fits:
        hints.append(copy.over_budget())
    elif not coverage.complete and not hints:
        hints.append(Hint("incomplete", f"A scan reads at most {most:,} entities (NGSI_LD_MAX_SCAN)."))
    copy.publish(reading.packed, coverage, reading.began, hints)
    if resumed and coverage.complete:
        await _check_parts(copy, broker, type, reading)
    return None


async def _check_parts(copy: Copy, broker: Broker, type: str, reading: Reading) -> None:
    """The parts of a read are minutes apart, so entities may have come and gone between them."""
    if await _apply_changes(copy, broker, type):
        return
    counted = await query.count(broker.aside(), Filter.of_type(type))
    if counted.data != len(reading.packed):
        message = "Entities came or went between the parts of this read. The next call reads them all again."
        coverage = Coverage(len(reading.packed), counted.data)
        copy.publish(reading.packed, coverage, reading.began, [Hint("incomplete", message, Retry({}))])


def _unfinished(type: str, coverage: Coverage, broker: Broker) -> Hint:
    of = f" of {coverage.total:,}" if coverage.total else ""
    message = (
        f"This is no total: {coverage.scanned:,}{of} entities of {quoted(type)} were read in the "
        f"{broker.settings.scan_timeout:g} s that a call may take (NGSI_LD_SCAN_TIMEOUT). The same call reads on."
    )
    return Hint("incomplete", message, Retry({}))


async def _apply_changes(copy: Copy, broker: Broker, type: str) -> bool:
    """False if the changes could not be had, or do not add up to the broker's count: then some entity was deleted."""
    held, clock, began = copy.held, copy.notes, Moment.now()
    if not (held.coverage.complete and clock.newest and await _shows_changes(broker, type, clock)):
        return False
    broker = replace(broker, hints=[])
    # The count comes first, so that an entity which is created meanwhile cannot make up for a deleted one.
    counted = await query.count(broker, Filter.of_type(type))
    read_at = datetime.fromisoformat(held.as_of)
    after_all = clock.newest.replace(microsecond=0) + _PAST_ROUNDING
    # A recent write tells the broker's time. Without one, the newest entities held would count as just written.
    updated = replace(clock)
    if updated.settled_at(read_at) < after_all:
        updated.see((await query.collect(broker.aside(), _changed(type, after_all), sys_attrs=True, most=1)).data)
    packed = held.entities.packed
    async with query.scan(broker, _changed(type, min(after_all, updated.settled_at(read_at))), sys_attrs=True) as scan:
        async for batch in scan:
            updated.see(batch)
            if changed := {each["id"]: new for each in batch if (new := copy.pack(each)) != packed.get(each["id"])}:
                packed = packed | changed
    # That a release which was not measured finds no change is no fault, although the scan remarks on it.
    faults = [hint for hint in broker.hints if hint.kind != "sample_only"]
    if faults or not is_complete(scan.result.coverage) or counted.data != len(packed):
        return False
    if len(packed) > broker.settings.max_scan or copy.size > copy.budget:
        return False
    copy.notes = updated
    copy.publish(packed, Coverage(len(packed), len(packed), complete=True), began, [])
    return True


def _changed(type: str, since: datetime) -> Filter:
    return replace(Filter.of_type(type), q=parse(f"modifiedAt>{times.format_time(since)}"))


async def _shows_changes(broker: Broker, type: str, clock: BrokerClock) -> bool:
    if broker.settings.exact or not clock.stamps_all or time.monotonic() - clock.started > _READ_ALL_SECONDS:
        return False
    return (await broker.dialect()).queries.finds_changes and not await _is_federated(broker, type)


async def _is_federated(broker: Broker, type: str) -> bool:
    """Whether other sources may hold some of the type. They have clocks of their own, and may ignore the query."""
    memory: dict[str | None, tuple[float, set[str]]] = broker.connection.memory.setdefault(__name__, {})
    expires, registered = memory.get(broker.context_url, (0.0, set()))
    if time.monotonic() > expires:
        registered = await _registered_types(broker.aside())
        memory[broker.context_url] = time.monotonic() + _REGISTRATIONS_SECONDS, registered
    return "*" in registered or local_name(type) in registered


async def _registered_types(broker: Broker) -> set[str]:
    """The short names of the types that sources are registered to provide. `*` stands for any."""
    try:
        listed = await registrations.page(broker, _MAX_REGISTRATIONS, 0)
    except Failure as failure:
        return set() if failure.cause in ("unsupported", "not_found") else {"*"}
    if len(listed.data) >= _MAX_REGISTRATIONS:
        return {"*"}
    return {
        local_name(str(name))
        for each in listed.data
        # An IoT Agent registers only to be sent commands.
        if not all(str(operation).startswith(_ONLY_WRITES) for operation in each["operations"])
        for part in each["information"] or [{"entities": []}]
        for entity in part["entities"] or [{}]
        for name in as_list(entity.get("type") if isinstance(entity, dict) else None) or ["*"]
    }
