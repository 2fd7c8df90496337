"""The slot of a type's snapshot. All callers share it, and the one read or refresh that is under way."""

import asyncio
import math
import time
from contextlib import aclosing, suppress
from dataclasses import replace

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker import concurrently, federation
from fiware_mcp.broker.http.session import BrokerSession, Progress
from fiware_mcp.broker.listing.pager import LimitReached, timed_out
from fiware_mcp.broker.listing.pages import is_refusal
from fiware_mcp.broker.listing.sending import query_rules
from fiware_mcp.broker.snapshots.blocks import Block, pack
from fiware_mcp.broker.snapshots.cache import Slot
from fiware_mcp.broker.snapshots.refresh import MustReadAgain, Refresh, TypeReader, is_stamped, selects_by_stamps
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage, Failure, Hint, Json, Retry, shorten

# No refresh can see a restored backup or an edited context, so after this long a type is read again, and the broker
# is put to the test again. A slow type gets longer, so that reading takes no more than this share of the time.
_READ_AGAIN_SECONDS, _READING_SHARE = 900, 1 / 60
_LONGEST_READ_SECONDS = 3_600
# Reading so few entities costs no more than a refresh.
_FEW = 100


def slot_of(broker: BrokerSession, type: str | None) -> "TypeSlot":
    """Return the slot of that type under the call's context. Without a type, it holds every entity."""
    key = broker.connection.name, broker.context_url, type
    return broker.connection.snapshots.slot(
        key, lambda: TypeSlot(BrokerSession(broker.connection, broker.context_url), type)
    )


async def current_entities(broker: BrokerSession, type: str, *, max_age: float = 0, afresh: bool = False) -> Snapshot:
    """Return every entity of a type, for SQL and watches, which need them at hand whatever the broker can show."""
    slot = slot_of(broker, type)
    snapshot = await (slot.read_afresh(broker) if afresh else slot.current(broker, max_age=max_age))
    if gap := await federation.left_out(broker, await query_rules(broker), [type], snapshot.names):
        return replace(
            snapshot, coverage=Coverage(snapshot.coverage.scanned), hints=[*snapshot.hints, replace(gap, retry=None)]
        )
    return snapshot


class TypeSlot(Slot):
    """The slot of one type. Its `snapshot` is always whole: a partial read goes to those who wait, and is not kept."""

    def __init__(self, broker: BrokerSession, type: str | None) -> None:
        super().__init__()
        self._broker, self._type = broker, type
        # The read or refresh under way, when it began, and how many entities it expects.
        self._task: asyncio.Task[Snapshot | Failure] | None = None
        self._began, self._total = Moment.now(), 0
        self._listeners: list[Progress] = []
        self._testing_stamps = anyio.Lock()
        # When the read began that a caller could not wait for.
        self._overdue: float | None = None
        # What was learnt of the type and the broker, which holds until `_expires`.
        self._expires = -math.inf
        self._is_expired = self._is_too_large = False
        # The verdict of the trial on one entity, and whether a read or a refresh has since shown stamps to be no use.
        self._selects_by_stamps: bool | None = None
        self._stamps_failed = False
        self._lag = 0

    @property
    def is_busy(self) -> bool:
        """Return whether a read or a refresh is under way."""
        return self._task is not None

    @property
    def is_too_large(self) -> bool:
        """Return whether the type was found to be beyond NGSI_LD_MAX_SCAN or the budget of memory."""
        return self._is_too_large and time.monotonic() < self._expires

    async def can_refresh(self) -> bool:
        """Return whether a snapshot of this type can be shown to be current without reading it again."""
        reader = await self._reader(math.inf)
        if self._broker.settings.exact or not reader.rules.stamps_every_change:
            return False
        # The policy answers for such a type from a snapshot of its own, which each question would refresh again.
        if (
            self._broker.settings.readable_rows
            and (rows := self._broker.view.rows)
            and await rows.affects(self._type or "*")
        ):
            return False
        async with self._testing_stamps:
            self._forget_if_expired()
            if self._selects_by_stamps is None and not self._stamps_failed:
                self._selects_by_stamps = await selects_by_stamps(reader)
        if self._stamps_failed or not self._selects_by_stamps:
            return False
        # Other sources have clocks of their own, and may ignore the question.
        return not await federation.may_list_others(self._broker, reader.rules, self._type)

    async def current(self, caller: BrokerSession, *, max_age: float = 0, deadline: float | None = None) -> Snapshot:
        """Return the type as it is now, or as it was up to `max_age` seconds before the call.

        At the deadline it returns what has been read so far, marked incomplete, and the read goes on.
        """
        oldest, deadline = caller.start - max_age, deadline or caller.deadline
        # An update that began before this call may be too old for it, and is then followed by another.
        while not (self.snapshot and self.snapshot.as_of.ticks >= oldest):
            if self.snapshot and await self._claim_overdue_read(self.snapshot):
                return _with_age_hint(self.snapshot)
            task = self._task = self._task or concurrently.detached(self._update())
            self._listeners.append(caller.progress)
            try:
                await asyncio.wait([task], timeout=max(0.0, deadline - time.monotonic()))
            finally:
                self._listeners.remove(caller.progress)
            if not task.done():
                self._overdue = self._began.ticks
                return self._read_so_far()
            if isinstance(outcome := task.result(), Failure):
                raise outcome.copy()
            if not outcome.coverage.complete:
                return outcome
        self._overdue = None
        return self.snapshot

    async def read_afresh(self, caller: BrokerSession) -> Snapshot:
        """Read the whole type now, and return it as a snapshot that no other call sees or changes."""
        own = TypeSlot(replace(self._broker, exact=True), self._type)
        own._listeners.append(caller.progress)
        return await own._read_all(await own._reader(caller.deadline))

    async def aclose(self) -> None:
        """Cancel the read or refresh that is under way, and wait for it to end."""
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])
            self._task = None

    async def _reader(self, deadline: float) -> TypeReader:
        return TypeReader(
            replace(self._broker, hints=[], listed={}, row_lists={}),
            await query_rules(self._broker),
            self._type,
            deadline,
        )

    def _forget_if_expired(self) -> None:
        """Forget what was learnt of the type once that is too old, so that the next update reads it whole."""
        if time.monotonic() > self._expires:
            self._expires, self._is_expired = time.monotonic() + _READ_AGAIN_SECONDS, True
            self._is_too_large, self._selects_by_stamps, self._stamps_failed, self._lag = False, None, False, 0

    async def _claim_overdue_read(self, snapshot: Snapshot) -> bool:
        """Return, once, whether an earlier call was told to come back for this read, which nothing can refresh."""
        if self._overdue != snapshot.as_of.ticks or time.monotonic() > self._expires or await self.can_refresh():
            return False
        self._overdue = None
        return True

    async def _update(self) -> Snapshot | Failure:
        """Refresh the snapshot or read the type again, and return the outcome. It is the slot's one background task."""
        try:
            self._began = Moment.now()
            reader = await self._reader(self._began.ticks + _LONGEST_READ_SECONDS)
            if (snapshot := await self._refreshed(reader)) is None:
                if not (read := await self._read_all(reader)).coverage.complete:
                    return read
                self._is_expired = False
                snapshot = await run_sync(read.after, self.snapshot)
            self.snapshot = snapshot
            return snapshot
        except Failure as failure:
            return failure
        finally:
            self._task, self.reading = None, []
            self._broker.connection.snapshots.trim()

    async def _refreshed(self, reader: TypeReader) -> Snapshot | None:
        """Return the held snapshot brought up to date, or None if the type has to be read whole."""
        self._forget_if_expired()
        held = self.snapshot
        if not held or held.hints or len(held.index) <= _FEW or self._is_expired or not await self.can_refresh():
            return None
        refresh = Refresh(reader, held, self._lag)
        try:
            snapshot = await refresh.run()
        except (MustReadAgain, LimitReached):
            return None
        except Failure as failure:
            if not is_refusal(failure):
                raise
            self._stamps_failed = True
            return None
        finally:
            self._lag = refresh.lag
        fits = len(snapshot.index) <= self._broker.settings.max_scan
        is_sound = fits and snapshot.size <= self._broker.connection.snapshots.budget and not reader.broker.hints
        return snapshot if is_sound else None

    async def _read_all(self, reader: TypeReader) -> Snapshot:
        """Read the type into `reading`, and return it as a snapshot, which is incomplete if a limit ended the read."""
        cache, stream, began = self._broker.connection.snapshots, reader.stream(), self._began
        hints, size, reason, lacks_stamps = reader.broker.hints, 0, None, False
        hints.clear()
        try:
            async with aclosing(reader.read(stream)) as batches:
                async for batch in batches:
                    blocks, are_stamped = await run_sync(_packed, batch)
                    lacks_stamps |= not are_stamped
                    self.reading, self._total = [*self.reading, *blocks], stream.total or 0
                    if (size := size + sum(block.size for block in blocks)) > cache.budget:
                        raise LimitReached(cache.over_budget)
                    await self._report(stream.scanned, stream.total)
        except LimitReached as stopped:
            reason = str(stopped)
            self._is_too_large = time.monotonic() < reader.deadline  # Every other limit is one of size.
        self._expires = max(self._expires, began.ticks + (time.monotonic() - began.ticks) / _READING_SHARE)
        self._stamps_failed |= lacks_stamps  # Only now, since what was learnt earlier may have expired meanwhile.
        reason = reason or stream.gap
        coverage = Coverage(stream.scanned, stream.total, complete=not reason)
        said = [self._incomplete(coverage, reason)] if reason else []
        return Snapshot.of(self.reading, began, coverage, [*hints, *said])

    async def _report(self, done: int, total: int | None) -> None:
        for report in list(self._listeners) if done != total else ():
            with suppress(Exception):  # One client's lost connection must not end a read that others wait for.
                await report(done, total, "Reading entities")

    def _read_so_far(self) -> Snapshot:
        coverage = Coverage(sum(len(block.ids) for block in self.reading), self._total or None)
        reason = f"{timed_out(self._broker)}. The read goes on, so the same call will soon be exact"
        return Snapshot.of(self.reading, self._began, coverage, [self._incomplete(coverage, reason, Retry({}))])

    def _incomplete(self, coverage: Coverage, reason: str, retry: Retry | None = None) -> Hint:
        of_type = f" of {shorten(self._type)}" if self._type else ""
        return Hint("incomplete", f"This answer may lack matches. It covers {coverage}{of_type}: {reason}.", retry)


def _packed(batch: list[Json]) -> tuple[list[Block], bool]:
    """Return the batch in blocks, and whether each of its entities has the stamps that a refresh relies on."""
    return pack(batch), all(map(is_stamped, batch))


def _with_age_hint(snapshot: Snapshot) -> Snapshot:
    message = (
        f"This is the data of the read that began at {format_time(snapshot.as_of.clock)}. This broker cannot show "
        "what has changed since."
    )
    return replace(snapshot, hints=[*snapshot.hints, Hint("earlier_read", message)])
