"""The snapshots behind a type's `_history` and `_summary` tables."""

import time
from collections.abc import Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field, replace
from typing import Any

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.periods import period_for
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import CannotList, HistoryQuery, HistoryStore, TooManyRows
from fiware_mcp.broker.history.summaries import OVER_TIME, FigureRequest
from fiware_mcp.broker.history.timelines import timelines
from fiware_mcp.broker.history.wording import not_a_counter
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.offloading import until_cancelled
from fiware_mcp.broker.snapshots.blocks import Block
from fiware_mcp.broker.snapshots.cache import Slot
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.broker.temporal.readings import TimeRange
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.wording import counted, listed, quoted
from fiware_mcp.results import Coverage, Failure, Hint, Retry
from fiware_mcp.toolsets.sql import history_rows
from fiware_mcp.toolsets.sql.messages import SUMMARY, identifier

# A read that was left for this long starts again.
_RESUMABLE_SECONDS = 900
_GAPS = {
    "limit": "a series has more than a scan reads (NGSI_LD_MAX_SCAN). Set start and end closer together",
    "crowded": "more share one time than the broker gives in a reply",
    "untimed": "the history API gives no time for those that were written without observedAt",
}


@dataclass(frozen=True)
class HistoryTable:
    """What a table holds: the readings of a type, or their summaries."""

    type: str
    suffix: str
    window: TimeRange
    attrs: tuple[str, ...] | None
    # Of readings, it is set only where `until` or `previous` is needed.
    figures: FigureRequest | None
    # Unset for a statement that sees to units itself.
    converts: bool
    # Set where the statement names `increase`, which every series then has.
    names_increase: bool


@dataclass
class _HistoryRead:
    """A read that may take several calls. Its window stays, although `-7d` moves with the clock."""

    plan: HistoryPlan
    hints: list[Hint]
    began: Moment = field(default_factory=Moment.now)
    last_active: float = field(default_factory=time.monotonic)
    # The entities that are gone, once all the current ones are known, and those of them that have rows.
    deleted: list[str] | None = None
    deleted_with_rows: set[str] = field(default_factory=set)
    done: set[str] = field(default_factory=set)
    # The attributes whose increase was asked for, though they do not look like counters.
    doubted: set[str] = field(default_factory=set)


class HistorySlot(Slot):
    """The rows of one table. A read that runs out of time goes on with the next call."""

    def __init__(self) -> None:
        super().__init__()
        self._turn = anyio.Lock()
        self._unfinished: _HistoryRead | None = None

    async def current(self, broker: BrokerSession, table: HistoryTable, entities: Snapshot, max_age: float) -> Snapshot:
        """Return the table as it is now, or as it was up to `max_age` seconds before the call."""
        async with self._turn:
            if not self.snapshot or self.snapshot.as_of.ticks < broker.start - max_age:
                try:
                    snapshot = await self._read(await open_store(replace(broker, hints=[])), table, entities)
                except TooManyRows as failure:
                    self._unfinished, self.reading = None, []
                    failure.result.hints.append(_summary_hint(table))
                    raise
                if self._unfinished:
                    return snapshot
                self.snapshot, self.reading = snapshot.after(self.snapshot), []
            return self.snapshot

    async def _read(self, store: HistoryStore, table: HistoryTable, current: Snapshot) -> Snapshot:
        read, broker = self._unfinished, store.broker
        if not (read and read.done and time.monotonic() - read.last_active < _RESUMABLE_SECONDS):
            read = await _begin(store, table, current)
            self._unfinished, self.reading = read, []
        if read.deleted is None and current.coverage.complete:
            carries_in = bool(table.figures and table.figures.needs(OVER_TIME))
            gone = await read.plan.deleted(store, Filter.of_type(table.type), current.index, with_earlier=carries_in)
            read.deleted = [each.id for each in gone]
        waiting, fits = sorted({*current.index, *(read.deleted or ())} - read.done), True
        total, cache = len(read.done) + len(waiting), broker.connection.snapshots
        while waiting:
            ids = waiting[: await store.group_size()]
            room = cache.budget - sum(block.size for block in self.reading)
            if (blocks := await _read_blocks(store, table, read, current, ids, room)) is None:
                fits = False
                break
            self.reading += blocks
            read.done.update(ids)
            waiting, read.last_active = waiting[len(ids) :], time.monotonic()
            await broker.progress(len(read.done), total, "Reading history")
            if time.monotonic() > broker.deadline:
                break
        hints = [*current.hints, *read.hints, *read.plan.hints(), *broker.hints, *_hints_on(table, read)]
        if not fits:
            hints.append(Hint("incomplete", f"The rest was not read: {cache.over_budget}."))
        elif waiting:
            message = (
                f"This is no total: the history of {len(read.done):,} of {total:,} entities of {quoted(table.type)} "
                "was read in the time that a call may take (NGSI_LD_SCAN_TIMEOUT). The same call reads on."
            )
            hints.append(Hint("incomplete", message, Retry({})))
        # While the entities themselves are still being read, more of them will come.
        if not fits or not (waiting or any(hint.retry for hint in current.hints)):
            self._unfinished = None
        complete = current.coverage.complete and not (waiting or read.plan.gaps or broker.hints)
        coverage = Coverage(len(read.done), total if current.coverage.complete else None, complete)
        return Snapshot.of(self.reading, read.began, coverage, hints)


async def has_history(broker: BrokerSession, type: str) -> bool:
    """Return whether the history is known to have entities of a type, of which the broker may have none left."""
    with suppress(CannotList, Failure):
        query = HistoryQuery(TimeRange(), types=((type,),), deadline=broker.deadline)
        return bool(await (await open_store(broker.without_hints())).entity_ids(query))
    return False


async def _begin(store: HistoryStore, table: HistoryTable, current: Snapshot) -> _HistoryRead:
    attrs = table.attrs and await as_returned(store.broker, table.attrs)
    query = HistoryQuery(table.window, types=((table.type,),), attrs=attrs)
    entities = map(HistoryEntity.of, until_cancelled(current.entities()))
    plan = await HistoryPlan.make(store, query, entities, converts=table.converts)
    read, stored = _HistoryRead(plan, []), plan.observed | plan.unobserved
    if stored and (unknown := [name for name in attrs or () if name not in stored]):
        message = f"No {quoted(table.type)} has {listed(unknown)} now. Its attributes are {listed(sorted(stored), 30)}."
        read.hints.append(Hint("unknown_attribute", message))
    return read


async def _read_blocks(
    store: HistoryStore, table: HistoryTable, read: _HistoryRead, current: Snapshot, ids: list[str], room: int
) -> list[Block] | None:
    """Return the packed rows of some entities, or None if they take more than `room` bytes."""
    entities = await run_sync(list, map(HistoryEntity.of, current.entities(ids, read.plan.query.attrs)))
    entities += [HistoryEntity(each) for each in ids if each not in current.index]
    blocks, plan, figures = list[Block](), read.plan, table.figures

    def pack(batch: list[Any]) -> None:
        if table.suffix == SUMMARY:
            rows = list(history_rows.summary_rows(batch, store.rows, read.doubted if table.names_increase else None))
        else:
            rows = list(history_rows.linked_rows(batch) if figures else history_rows.reading_rows(batch))
        read.deleted_with_rows.update(row[0] for row in rows if row[0] not in current.index)
        blocks.extend(history_rows.packed(rows, table.suffix, f"{ids[0]} {len(blocks)}"))

    is_raw = table.suffix != SUMMARY
    source = timelines(plan, store, entities, figures, with_readings=is_raw) if figures else plan.read(store, entities)
    async with aclosing(source) as batches:
        async for batch in batches:
            await run_sync(pack, batch)
            if sum(block.size for block in blocks) > room:
                return None
    return blocks


def _summary_hint(table: HistoryTable) -> Hint:
    sql = f"SELECT id, attribute, time, unit, count, avg FROM {identifier(table.type + SUMMARY)}"
    by_period = table.suffix == SUMMARY and table.figures and table.figures.period
    retry = Retry({"period": None} if by_period else {"sql": sql, "period": period_for(table.window)})
    return Hint("use_summary", f"The database computes {quoted(table.type + SUMMARY)} itself, by period.", retry)


def _hints_on(table: HistoryTable, read: _HistoryRead) -> Iterator[Hint]:
    for gap in sorted(read.plan.gaps):
        yield Hint("incomplete", f"Some readings are missing: {_GAPS[gap]}.")
    if lagging := list(dict.fromkeys(entity_id for entity_id, _ in read.plan.unrecorded)):
        message = (
            f"The history lacks the current value of {counted(len(lagging))}, such as {quoted(min(lagging))}. "
            "The broker may record history late, or may have stopped recording it."
        )
        yield Hint("newer_current_value", message)
    if read.doubted:
        yield Hint("not_a_counter", not_a_counter(read.doubted))
    if gone := read.deleted_with_rows:
        message = (
            f"The history includes {counted(len(gone))} that the broker no longer has, such as {quoted(min(gone))}. "
            f"The table {quoted(table.type)} has them only with an at from before their deletion. Otherwise only a "
            "LEFT JOIN with it keeps their readings."
        )
        yield Hint("deleted_entities", message)
