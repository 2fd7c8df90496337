"""Profiling a type: all of it where it is held or quick to read, and otherwise as much as a few seconds give."""

import time
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from fiware_mcp.broker import discovery, federation, query
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.sending import query_rules
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.broker.query.opening import are_usable, slots_for
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.core.profile import Profile
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Coverage, Failure

QUICK_SECONDS = 5.0
# One page. So few are not worth a snapshot, and so many stand for a type that no scan can finish.
_SAMPLE = 1_000


class _KeptProfile(NamedTuple):
    """The description and profile of one version of a snapshot, kept since a broker may be slow to describe."""

    info: Reply
    profile: Profile


_BY_VERSION = ConnectionCache[int, _KeptProfile](16)


class Profiler:
    """One call's reading of a type: `type_info`, and then `profile`. What they return is shared between calls."""

    def __init__(self, broker: BrokerSession, name: str) -> None:
        self._broker, self._name, self._wanted = broker, name, Filter.of_type(name)
        self._slots = slots_for(broker, self._wanted)
        self._kept = broker.data_cache(_BY_VERSION)
        self._snapshot: Snapshot | None = None

    async def type_info(self) -> Reply:
        """Return the broker's description of the type, which is not asked for again while nothing has changed."""
        if any(slot.snapshot and len(slot.snapshot.index) > _SAMPLE for slot in self._slots):
            self._snapshot = await self._current_snapshot()
        kept = self._snapshot and self._kept.get(self._snapshot.version)
        self._info = kept.info if kept else await discovery.type_info(self._broker, self._name)
        return self._info

    async def profile(self) -> tuple[Profile, Coverage]:
        """Return the profile, and how much of the type it covers."""
        total = count if isinstance(count := self._info.data.get("entityCount"), int) else None
        is_too_large = (total or 0) > self._broker.settings.max_scan
        if not self._snapshot and (total or 0) > _SAMPLE and not is_too_large:
            self._snapshot = await self._current_snapshot()
        if self._snapshot and self._snapshot.index:
            found, coverage = await self._of_snapshot(self._snapshot)
        else:
            # A snapshot that is still empty has used up the time.
            found, coverage = await self._of_scan(_SAMPLE if is_too_large or self._snapshot else None)
        await found.look_up_targets(self._broker)
        total = coverage.total if coverage.total is not None else total if (total or 0) > found.sampled else None
        return found, replace(coverage, scanned=found.sampled, total=total)

    async def _current_snapshot(self) -> Snapshot | None:
        """Return the type's snapshot, if it can have one. After a few seconds that is a part, and the read goes on."""
        deadline = min(self._broker.deadline, time.monotonic() + QUICK_SECONDS)
        try:
            usable = await are_usable(self._slots)
            return await self._slots[0].current(self._broker, deadline=deadline) if usable else None
        except Failure:
            return None  # A scan may still succeed, or else reports the failure.

    async def _of_snapshot(self, snapshot: Snapshot) -> tuple[Profile, Coverage]:
        broker, kept = self._broker, self._kept.pop(snapshot.version, None)
        found = kept.profile if kept else Profile()
        if not kept:
            deadline = max(broker.deadline, time.monotonic() + QUICK_SECONDS)
            blocks = takewhile(lambda _: time.monotonic() < deadline or not found.sampled, snapshot.blocks)
            await each_off_loop(lambda block: found.add(block.unpack()), blocks)
        is_whole = snapshot.coverage.complete and found.sampled == len(snapshot.index)
        if is_whole:
            self._kept[snapshot.version] = _KeptProfile(self._info, found)
        if gap := await federation.left_out(broker, await query_rules(broker), [self._name], snapshot.names):
            broker.hint(gap.kind, gap.message, gap.retry)
            return found, Coverage()
        return found, replace(snapshot.coverage, complete=is_whole)

    async def _of_scan(self, most: int | None) -> tuple[Profile, Coverage]:
        found, deadline = Profile(), time.monotonic() + QUICK_SECONDS
        async with query.scan(self._broker, self._wanted, most=most) as scan:
            async for batch in scan:
                await each_off_loop(found.add, [batch])
                coverage = scan.result.coverage
                if time.monotonic() > deadline and not (coverage and found.sampled == coverage.total):
                    break
        return found, scan.result.coverage or Coverage()
