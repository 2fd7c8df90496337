"""The one scan: every entity that matches a filter, within the operator's limits.

`Scan` chooses where the candidates come from, and says at the end whether the answer is complete. They come from
snapshots where that saves reading (from_snapshots.py), and otherwise page by page (from_broker.py). Beyond the limits,
the broker's own filter picks them, and the answer is a lower bound.
"""

import time
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Self

import anyio

from fiware_mcp.broker import concurrently, untyped
from fiware_mcp.broker.http.session import GRACE_SECONDS, BrokerSession
from fiware_mcp.broker.listing.pager import LimitReached, timed_out, too_many
from fiware_mcp.broker.listing.pages import PageWindow, is_refusal, largest_limit
from fiware_mcp.broker.listing.request import ListRequest, can_be_listed
from fiware_mcp.broker.query import planning
from fiware_mcp.broker.query.linked import read_id_with_comma
from fiware_mcp.broker.query.opening import (
    OpenQuery,
    are_usable,
    federated_gap,
    open_at_broker,
    open_plan,
    open_query,
    slots_for,
)
from fiware_mcp.broker.query.past_session import PastSession
from fiware_mcp.broker.query.planning import QueryPlan
from fiware_mcp.broker.query.resolving import Matches, Query
from fiware_mcp.broker.query.scanning.from_broker import listed_matches
from fiware_mcp.broker.query.scanning.state import Batches, ScanState
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Failure, Hint, Json, is_complete

if TYPE_CHECKING:
    from fiware_mcp.broker.snapshots.slots import TypeSlot
    from fiware_mcp.broker.snapshots.snapshot import Snapshot

# Where the broker can filter in the scan's place, this share of the time is kept for that.
_RESERVE = 0.2
# Candidates that are less than this share of their types are read for less than a snapshot would cost.
_WORTH_A_SNAPSHOT = 0.25
_NARROW = "Narrow the selection, for example by type, id or area."


class Scan:
    """One scan of a query, which may be open already. With a `window`, it counts all matches and gives only those."""

    def __init__(
        self, broker: BrokerSession, query: Query | OpenQuery, *, most: int | None = None, window: range | None = None
    ) -> None:
        self._broker = broker
        wanted = query.query.filter if isinstance(query, OpenQuery) else query.filter
        # Looking up ids is also what follows a scan that has used up the time.
        self._deadline = broker.deadline + (GRACE_SECONDS if wanted.ids and broker.began else 0)
        self._state = ScanState(broker, self._read_linked, most, window)
        self.result = self._state.result
        self._batches = self._run(query)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._batches.aclose()

    def __aiter__(self) -> AsyncIterator[list[Json]]:
        return self._batches

    @property
    def matched(self) -> int:
        """Return how many matches were found so far, including those outside the window."""
        return self._state.matched

    async def entities(self) -> AsyncIterator[Json]:
        """Yield the matches one at a time."""
        async for batch in self._batches:
            for entity in batch:
                yield entity

    async def collect(self) -> Matches:
        """Run the scan to its end, and return its result with the matches as `data`."""
        async with self:
            self.result.data = [entity async for batch in self for entity in batch]
        return self.result

    async def _run(self, query: Query | OpenQuery) -> Batches:
        """Yield the matches, and then mark the result complete or give the call a hint for each gap."""
        state, coverage = self._state, self._state.coverage
        try:
            opened = query if isinstance(query, OpenQuery) else await self._open(query)
            async with aclosing(self._matches(opened)) as batches:
                async for batch in batches:
                    if batch:
                        yield batch
                    if state.has_enough and state.window is None and coverage.scanned != coverage.total:
                        return
        except LimitReached as stopped:
            state.add_gap(f"{stopped}. {_NARROW}")
        else:
            if gap := await federated_gap(self._broker, opened):
                state.gaps.append(gap)
                coverage.total = None
            coverage.complete = not state.gaps and state.matched <= (state.most or state.matched)
            if coverage.complete and opened.has_conditions:
                self.result.checked = "all"
        for gap in state.gaps:
            self._broker.hint(gap.kind, gap.message, gap.retry)

    async def _open(self, query: Query) -> OpenQuery:
        max_scan = self._broker.settings.max_scan
        window = PageWindow(min(max_scan, self._state.most or max_scan))
        with anyio.move_on_after(self._deadline - time.monotonic()):
            return await open_query(self._broker, query, window, scans=True)
        raise timed_out(self._broker)

    async def _matches(self, opened: OpenQuery) -> Batches:
        """Yield the matches among all candidates or, beyond the limits, among those that the broker finds."""
        may_fall_back = not (
            self._broker.settings.exact or self._broker.budget or isinstance(self._broker, PastSession)
        )
        lossy = planning.lossy(opened.rules, opened.query, opened.plan) if may_fall_back else None
        try:
            async with aclosing(await self._choose_source(opened, has_fallback=lossy is not None)) as batches:
                async for batch in batches:
                    yield batch
        except LimitReached as stopped:
            if lossy is None:
                raise
            async with aclosing(self._filtered_by_broker(opened, lossy, stopped)) as batches:
                async for batch in batches:
                    yield batch

    async def _choose_source(self, opened: OpenQuery, *, has_fallback: bool) -> Batches:
        """Return the matches among all candidates: from current snapshots if there are any, or else from the broker.

        Raises:
            LimitReached: if there is a fallback, and it is clear already that not all candidates can be read.
        """
        broker, first = self._broker, opened.first_page
        if isinstance(broker, PastSession):
            self.result.as_of = format_time(broker.at)
            return self._held(opened, [await broker.entities(broker, opened.query.filter)])
        deadline = self._deadline - (broker.settings.scan_timeout * _RESERVE if has_fallback else 0)
        if has_fallback and first and (first.total or 0) > broker.settings.max_scan:
            raise too_many(broker)
        selected = await self._count_selected(opened)
        slots = opened.slots or await self._slots_worth_filling(opened, selected)
        snapshots = await concurrently.each(lambda slot: slot.current(broker, deadline=deadline), slots)
        pairs = zip(slots, snapshots, strict=True)
        if has_fallback and any(slot.is_busy and not snapshot.coverage.complete for slot, snapshot in pairs):
            self._state.gaps += [hint for snapshot in snapshots for hint in snapshot.hints]
            raise timed_out(broker)
        if not slots or any(slot.is_too_large for slot in slots):
            if opened.slots:  # The types have outgrown their snapshots, and the broker has not been asked yet.
                window = PageWindow(broker.settings.max_scan)
                opened = await open_at_broker(broker, opened.query, opened.rules, opened.plan, window)
                return await self._choose_source(opened, has_fallback=has_fallback)
            return listed_matches(self._state, opened, deadline, selected)
        return self._held(opened, snapshots)

    def _held(self, opened: OpenQuery, snapshots: "list[Snapshot]") -> Batches:
        from fiware_mcp.broker.query.scanning.from_snapshots import held_matches

        return held_matches(self._state, opened, self._deadline + GRACE_SECONDS, snapshots)

    async def _count_selected(self, opened: OpenQuery) -> int | None:
        """Set `coverage.total` to the number of entities that have the selected types and ids, and return it."""
        request, first, coverage = opened.plan.request, opened.first_page, self._state.coverage
        if first and (request.is_filtered or request.attrs) and not self._broker.budget:
            whole = ListRequest(request.types, request.ids, by_post=request.by_post)
            coverage.total = await untyped.count(self._broker, opened.rules, whole)
        elif first and len(opened.plan.requests) == 1 and not first.is_federated_union:
            coverage.total = first.total
        return coverage.total

    async def _slots_worth_filling(self, opened: OpenQuery, selected: int | None) -> "list[TypeSlot]":
        """Return the slots of the query's types if it is worth making their snapshots, and otherwise none."""
        broker, first = self._broker, opened.first_page
        if not (first and first.total and selected) or first.is_partial or broker.budget:
            return []
        is_sample = self._state.most is not None and opened.plan.residual_filter is None
        if is_sample or first.total <= largest_limit(broker, opened.rules) or selected > broker.settings.max_scan:
            return []
        slots = slots_for(broker, opened.query.filter)
        are_held = opened.query.takes_any_source and all(slot.snapshot for slot in slots)
        is_worth = are_held or first.total >= selected * _WORTH_A_SNAPSHOT
        return slots if is_worth and await are_usable(slots) else []

    async def _filtered_by_broker(self, opened: OpenQuery, lossy: QueryPlan, stopped: LimitReached) -> Batches:
        """Yield the matches that the broker's own filter finds. Each is judged, but the broker may lose some."""
        broker, state = self._broker, self._state
        retries = [gap.retry for gap in state.gaps if gap.retry]
        selected = await self._count_selected(opened)
        try:
            filtered = await open_plan(broker, opened.query, opened.rules, lossy, PageWindow(broker.settings.max_scan))
        except Failure as failure:
            if not is_refusal(failure):
                raise
            raise stopped from None
        # There will be no total, so a page needs only its own matches, and one more to show that others follow.
        if state.window:
            state.most = state.window.stop + 1
        with suppress(LimitReached):
            async with aclosing(listed_matches(state, filtered, self._deadline, None)) as batches:
                async for batch in batches:
                    yield batch
                    if state.window and state.has_enough:
                        break
        state.coverage.total, self.result.checked = selected, "broker"
        advice = "The read goes on, so the same call will soon be exact." if retries else _NARROW
        message = (
            f"The broker filtered, because {stopped}. Each entity here is a match, but a broker's filter can miss "
            f"some, so a count is only a lower bound. {advice}"
        )
        state.gaps = [Hint("lower_bound", message, retries[0] if retries else None)]

    async def _read_linked(self, ids: list[str], attrs: list[str], sys_attrs: bool) -> list[Json]:
        query = Query(Filter(ids=tuple(filter(can_be_listed, ids))), attrs, sys_attrs)
        broker = self._broker.without_hints()
        linked = await Scan(broker, query).collect()
        if not is_complete(linked.coverage):
            raise LimitReached("the linked entities could not all be read")
        unlisted = [await read_id_with_comma(broker, each, sys_attrs) for each in ids if "," in each]
        return [*linked.data, *filter(None, unlisted)]
