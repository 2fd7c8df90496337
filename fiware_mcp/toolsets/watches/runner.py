"""The loop that evaluates this process's watches."""

import logging
import re
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import anyio
from anyio.abc import TaskGroup

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.results import Failure, compact
from fiware_mcp.toolsets.sql.workers import Engine, Lane
from fiware_mcp.toolsets.watches import crossings, events, owners, reading, schedules, takeover
from fiware_mcp.toolsets.watches.reading import WatchResult
from fiware_mcp.toolsets.watches.rules import AccessRules, Rank
from fiware_mcp.toolsets.watches.store import WatchStore
from fiware_mcp.toolsets.watches.tracking import Tracker
from fiware_mcp.toolsets.watches.watch import Alarms, Outcome, Watch, clock, next_due

if TYPE_CHECKING:
    from fiware_mcp.toolsets.sql.database import SqlDatabase

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0
# Groups of watches that read one connection at a time, so that calls keep their share of it.
_AT_ONCE = 4
_DROP_EVERY_SECONDS = 600
SLOW_SECONDS = 2.0
# A report that cannot be made whole is tried again after so many ticks, before its readers are told.
_REPORT_PAUSES = (5, 20)
_READS_HISTORY = re.compile(r"_(history|summary|findings)\b", re.IGNORECASE)
_BUG = "The server could not evaluate it. Its log has the cause."

# Acts as a watch's owner, and gives what they may read. It raises a `Failure` if they no longer may.
AsOwner = Callable[[Watch], AbstractContextManager[tuple[BrokerSession, "SqlDatabase"]]]


@dataclass
class _WatchState:
    """What this process keeps of a watch between evaluations. It holds while the stored revision is this one."""

    revision: int
    alarms: Alarms
    tracker: Tracker
    snapshot_type: str | None = None


class WatchRunner:
    """The evaluator of the watches that this process has leased."""

    def __init__(self, store: WatchStore, as_owner: AsOwner) -> None:
        self._store, self._as_owner = store, as_owner
        self._holder = secrets.token_hex(8)
        self._known: dict[str, _WatchState] = {}
        self._running: set[str] = set()
        # By connection and by slowness, so that slow work holds up no quick watch.
        self._limiters: dict[tuple[str, bool], anyio.Semaphore] = defaultdict(lambda: anyio.Semaphore(_AT_ONCE))
        # Slow statements take turns at one SQL worker and quick ones at another, which leaves the third to calls.
        self._turns = {is_slow: anyio.Semaphore(1) for is_slow in (False, True)}

    async def run(self) -> None:
        """Evaluate watches as they fall due, until cancelled. Then give up the leases, so that others take over."""
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._tidy)
                while True:
                    # Ticks fall on whole seconds, as watches do.
                    await anyio.sleep(next_due(time.time(), TICK_SECONDS) - time.time() + 0.002)
                    await self.start_due(tasks)
        finally:
            with anyio.CancelScope(shield=True), suppress(Failure):
                await self._store.release(self._holder)

    async def start_due(self, tasks: TaskGroup) -> None:
        """Start to evaluate, in these tasks, the watches that are due and not under way."""
        due = await self._claim()
        now, began = clock(), time.monotonic()
        for group in self._groups(due):
            tasks.start_soon(self._evaluate, group, now, began)

    async def _claim(self) -> list[Watch]:
        # A watch whose evaluation ends during the query may be returned as it was before that.
        running = set(self._running)
        try:
            due = [watch for watch in await self._store.claim(self._holder) if watch.id not in running]
            known = {w.id: kept for w in due if (kept := self._known.get(w.id)) and kept.revision == w.revision}
            unknown = [watch for watch in due if watch.id not in known]
            alarms = await self._store.alarms([watch.id for watch in unknown]) if unknown else {}
        except Failure as failure:
            logger.warning("No watch is evaluated. %s", failure.message)
            await anyio.sleep(5 * TICK_SECONDS)
            return []
        for watch in unknown:
            known[watch.id] = _WatchState(watch.revision, alarms.get(watch.id, Alarms()), Tracker(watch.condition))
            with suppress(Failure):  # Its evaluation will fail in the same way, and record that.
                known[watch.id].snapshot_type = None if watch.is_schedule else reading.snapshot_type(watch.condition)
        self._known |= known
        self._running |= known.keys()
        return due

    def _groups(self, due: Sequence[Watch]) -> list[list[Watch]]:
        """Group one owner's watches on one snapshot, to be evaluated together. Every other watch is alone."""
        groups = defaultdict(list)
        for watch in due:
            snapshot_type = self._known[watch.id].snapshot_type
            lapsed = owners.has_lapsed(watch, self._store.settings)
            shared = compact([watch.caller, lapsed, watch.source, watch.condition.context_url, snapshot_type])
            groups[shared if snapshot_type else watch.id].append(watch)
        return list(groups.values())

    async def _evaluate(self, group: Sequence[Watch], now: float, began: float) -> None:
        try:
            if group[0].is_schedule:
                outcomes = [await self._report(group[0], now)]
            else:
                async with self._limiters[group[0].source, _may_be_slow(group[0])]:
                    outcomes = await self._outcomes(group, now, began)
            recorded = await self._store.record(outcomes, self._holder, now)
            for outcome in outcomes:
                if outcome.watch.id in recorded and outcome.changes_watch:
                    known = self._known[outcome.watch.id]
                    known.revision += 1
                    known.alarms = outcome.alarms or known.alarms
        except Failure as failure:  # The watches stay due, and their crossings are found again.
            logger.warning("An evaluation was not recorded. %s", failure.message)
        finally:
            self._running -= {watch.id for watch in group}

    async def _outcomes(self, group: Sequence[Watch], now: float, began: float) -> list[Outcome]:
        lanes: list[Lane] = []
        try:
            with self._reading_for(group[0], lanes) as (broker, database):
                readings = zip(group, await self._read(broker, database, group, began), strict=True)
                outcomes = [await self._outcome(broker, watch, found, now) for watch, found in readings]
        except reading.TooLargeToHold:
            for watch in group:
                self._known[watch.id].snapshot_type = None
            return [outcome for watch in group for outcome in await self._outcomes([watch], now, began)]
        except Failure as failure:
            outcomes = [crossings.failed(watch, failure.message, now) for watch in group]
        seconds = sum(lane.seconds for lane in lanes)
        return [replace(each, is_slow=seconds > SLOW_SECONDS if seconds else each.watch.is_slow) for each in outcomes]

    @contextmanager
    def _reading_for(self, watch: Watch, lanes: list[Lane]) -> Iterator[tuple[BrokerSession, "SqlDatabase"]]:
        """Act as the watch's owner, with SQL in a lane that is added to `lanes`. A bug in the block is a `Failure`."""
        owners.check(watch, self._store.settings)
        try:
            with self._as_owner(watch) as (broker, database):
                lanes.append(lane := Lane(database.engine.pool, self._turns[watch.is_slow]))
                yield broker, in_lane(database, lane, self._store.rules, watch)
        except (Failure, reading.TooLargeToHold):
            raise
        except Exception:
            logger.exception("A watch could not be evaluated.")
            raise Failure("internal", _BUG) from None

    async def _read(
        self, broker: BrokerSession, database: "SqlDatabase", group: Sequence[Watch], began: float
    ) -> Sequence[WatchResult | Failure]:
        first, known = group[0], self._known[group[0].id]
        # A snapshot that was refreshed since this round began serves all its watches. An older one could be older than
        # the alarms that another process recorded, and would report their crossings backwards.
        max_age = time.monotonic() - began
        if known.snapshot_type:
            trackers = [self._known[watch.id].tracker for watch in group]
            return await reading.read_snapshot(broker, known.snapshot_type, trackers, max_age)
        if first.condition.statement:
            return [await reading.read_statement(database, first.condition, known.alarms, max_age)]
        return [await reading.read_query(broker, first.condition, known.alarms.names)]

    async def _outcome(self, broker: BrokerSession, watch: Watch, found: WatchResult | Failure, now: float) -> Outcome:
        if isinstance(found, Failure):
            return crossings.failed(watch, found.message, now)
        try:
            return await takeover.outcome(self._store, broker, watch, self._known[watch.id].alarms, found, now)
        except Failure as failure:
            return crossings.failed(watch, failure.message, now)

    async def _report(self, schedule: Watch, now: float) -> Outcome:
        pauses = [] if schedule.error else list(_REPORT_PAUSES)
        while True:
            try:
                async with self._limiters[schedule.source, True]:
                    with self._reading_for(schedule, []) as (_, database):
                        report = await schedules.build(database, schedule.name, schedule.arguments)
                if report.is_read or not pauses:
                    return schedules.succeeded(schedule, report, now)
            except Failure as failure:
                if failure.kind in ("validation", "forbidden") or not pauses:
                    return schedules.failed(schedule, failure.message, now)
            await anyio.sleep(pauses.pop(0) * TICK_SECONDS)

    async def _tidy(self) -> None:
        """Warn of lapses, drop old events, and forget the watches that were deleted or went to another process."""
        while True:
            with suppress(Failure):
                await owners.warn(self._store)
                await events.drop_old(self._store)
                remembered = set(self._known)
                held = {watch.id for watch in await self._store.runnable() if watch.holder == self._holder}
                for watch_id in remembered - held - self._running:
                    del self._known[watch_id]
            await anyio.sleep(_DROP_EVERY_SECONDS)


def in_lane(database: "SqlDatabase", lane: Lane, rules: AccessRules, watch: Watch | None) -> "SqlDatabase":
    """Return the database with its statements in this lane, and with the tables that a stored watch has read."""
    # Under other settings, what is missing may be hidden, and that has to be a failure.
    known = watch.schemas if watch and rules.rank(watch) is not Rank.OTHER else {}
    return replace(database, engine=Engine(database.engine.former, lane), known=known)


def _may_be_slow(watch: Watch) -> bool:
    """Return whether the watch's statement last took long, or has to read history before it can run."""
    return watch.is_slow or bool(_READS_HISTORY.search(watch.arguments.get("sql", "")))
