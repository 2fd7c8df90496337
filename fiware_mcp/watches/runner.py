"""The loop that evaluates this process's watches."""

import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import anyio

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.results import Failure, compact
from fiware_mcp.watches import crossings, reading
from fiware_mcp.watches.reading import Reading
from fiware_mcp.watches.state import events
from fiware_mcp.watches.state.store import Store
from fiware_mcp.watches.tracking import Tracker
from fiware_mcp.watches.watch import Matches, Outcome, Watch, clock, next_due

if TYPE_CHECKING:
    from fiware_mcp.sql.database import Database

logger = logging.getLogger(__name__)

TICK_SECONDS = 1.0
# Groups of watches that read one connection at a time, so that calls keep their share of it.
_AT_ONCE = 4
_DROP_EVERY_SECONDS = 600
_BUG = "The server could not evaluate it. Its log has the cause."

# Acts as a watch's owner, and gives what they may read. It raises a `Failure` if they no longer may.
AsOwner = Callable[[Watch], AbstractContextManager[tuple[Broker, "Database"]]]


@dataclass
class _Known:
    """What this process keeps of a watch between evaluations. It holds while the stored revision is this one."""

    revision: int
    matches: Matches
    tracker: Tracker
    held_type: str | None = None


class Runner:
    def __init__(self, store: Store, as_owner: AsOwner) -> None:
        self._store, self._as_owner = store, as_owner
        self._holder = secrets.token_hex(8)
        self._known: dict[str, _Known] = {}
        self._running: set[str] = set()
        self._limiters: dict[str, anyio.Semaphore] = defaultdict(lambda: anyio.Semaphore(_AT_ONCE))

    async def run(self) -> None:
        """Until it is cancelled. Then it gives up its leases, so that another process takes over at once."""
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._tidy)
                while True:
                    # Ticks fall on whole seconds, as watches do.
                    await anyio.sleep(next_due(time.time(), TICK_SECONDS) - time.time() + 0.002)
                    due = await self._claim()
                    now, began = clock(), time.monotonic()
                    for group in self._groups(due):
                        tasks.start_soon(self._evaluate, group, now, began)
        finally:
            with anyio.CancelScope(shield=True), suppress(Failure):
                await self._store.release(self._holder)

    async def _claim(self) -> list[Watch]:
        # A watch whose evaluation ends during the query may be returned as it was before that.
        running = set(self._running)
        try:
            due = [watch for watch in await self._store.claim(self._holder) if watch.id not in running]
            known = {w.id: kept for w in due if (kept := self._known.get(w.id)) and kept.revision == w.revision}
            unknown = [watch for watch in due if watch.id not in known]
            matches = await self._store.matches([watch.id for watch in unknown]) if unknown else {}
        except Failure as failure:
            logger.warning("No watch is evaluated. %s", failure.message)
            await anyio.sleep(5 * TICK_SECONDS)
            return []
        for watch in unknown:
            known[watch.id] = _Known(watch.revision, matches.get(watch.id, {}), Tracker(watch.condition))
            with suppress(Failure):  # Its evaluation will fail in the same way, and record that.
                known[watch.id].held_type = reading.held_type(watch.condition)
        self._known |= known
        self._running |= known.keys()
        return due

    def _groups(self, due: Sequence[Watch]) -> list[list[Watch]]:
        """One owner's watches on one held copy are evaluated together, and every other watch alone."""
        groups = defaultdict(list)
        for watch in due:
            held_type = self._known[watch.id].held_type
            shared = compact([watch.caller, watch.source, watch.condition.context_url, held_type])
            groups[shared if held_type else watch.id].append(watch)
        return list(groups.values())

    async def _evaluate(self, group: Sequence[Watch], now: float, began: float) -> None:
        try:
            async with self._limiters[group[0].source]:
                outcomes = await self._outcomes(group, now, began)
            recorded = await self._store.record(outcomes, self._holder, now)
            for outcome in outcomes:
                if outcome.watch.id in recorded and outcome.changes_watch:
                    known = self._known[outcome.watch.id]
                    known.revision += 1
                    known.matches = known.matches if outcome.matches is None else outcome.matches
        except Failure as failure:  # The watches stay due, and their crossings are found again.
            logger.warning("An evaluation was not recorded. %s", failure.message)
        finally:
            self._running -= {watch.id for watch in group}

    async def _outcomes(self, group: Sequence[Watch], now: float, began: float) -> list[Outcome]:
        try:
            readings = await self._read(group, began)
            return [self._outcome(watch, found, now) for watch, found in zip(group, readings, strict=True)]
        except reading.TooLargeToHold:
            for watch in group:
                self._known[watch.id].held_type = None
            return [outcome for watch in group for outcome in await self._outcomes([watch], now, began)]
        except Failure as failure:
            cause = failure
        except Exception:
            logger.exception("A watch could not be evaluated.")
            cause = Failure("internal", _BUG)
        return [self._outcome(watch, cause, now) for watch in group]

    async def _read(self, group: Sequence[Watch], began: float) -> Sequence[Reading | Failure]:
        first, known = group[0], self._known[group[0].id]
        # A copy that was refreshed since this round began serves all its watches. An older one could be older than
        # the matches that another process recorded, and would report their crossings backwards.
        max_age = time.monotonic() - began
        with self._as_owner(first) as (broker, database):
            if known.held_type:
                trackers = [self._known[watch.id].tracker for watch in group]
                return await reading.read_held(broker, database, known.held_type, trackers, max_age)
            if statement := first.condition.statement:
                # Under other access rules, what is missing may be hidden, and that has to be a failure.
                schemas = first.schemas if first.view == self._store.view(first.connections) else {}
                return [await reading.read_statement(replace(database, known=schemas), statement, max_age)]
            return [await reading.read_query(broker, first.condition, known.matches)]

    def _outcome(self, watch: Watch, found: Reading | Failure, now: float) -> Outcome:
        view = self._store.view(watch.connections)
        if isinstance(found, Failure):
            return crossings.failed(watch, found.message, view)
        return crossings.succeeded(watch, self._known[watch.id].matches, found, view, now)

    async def _tidy(self) -> None:
        """Drop old events, and forget the watches that were deleted or have gone to another process."""
        while True:
            with suppress(Failure):
                await events.drop_old(self._store)
                remembered = set(self._known)
                held = {watch.id for watch in await self._store.runnable() if watch.holder == self._holder}
                for watch_id in remembered - held - self._running:
                    del self._known[watch_id]
            await anyio.sleep(_DROP_EVERY_SECONDS)
