"""The one streaming scan: every entity that matches a filter, page by page, within the operator's limits."""

import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Self

import anyio

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import pages, projection
from fiware_mcp.broker.query.linked import Linked
from fiware_mcp.broker.query.pages import Opening
from fiware_mcp.broker.query.plan import Plan, narrowed
from fiware_mcp.broker.query.stream import Stopped, Stream, timed_out
from fiware_mcp.ngsi.q.syntax import terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.validate import is_uri
from fiware_mcp.results import Coverage, Json, Result, is_complete, shorten

_GLIMPSE = 1_000
_NARROW = "Narrow the selection, for example by type, id or area."


@dataclass
class Matches(Result):
    """`candidates` are the first entities that were read, matches or not. They show what a filter could not compare."""

    candidates: list[Json] = field(default_factory=list)


def scan(
    broker: Broker,
    wanted: Filter,
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    most: int | None = None,
) -> "Scan":
    """Every normalized match once, in batches that are not kept:

        async with query.scan(broker, wanted) as scan:
            async for batch in scan:
                ...
        scan.result

    `attrs` names the attributes that the caller reads (None: all; empty: only id and type). It filters nothing,
    and entities may have more. `most` ends the scan, without a hint, after that many matches.
    The result has no data: its `coverage` says whether the scan was complete, and if a limit or a changing
    broker made it incomplete, the call has been given a hint. A request that fails raises its Failure.
    """
    return Scan(broker, wanted, attrs, sys_attrs, most)


class Scan:
    """One scan, whose time starts now."""

    def __init__(
        self,
        broker: Broker,
        wanted: Filter,
        attrs: Sequence[str] | None,
        sys_attrs: bool,
        most: int | None = None,
        deadline: float | None = None,
    ) -> None:
        self._broker, self._wanted, self._sys_attrs = broker, wanted, sys_attrs
        self._deadline = deadline or time.monotonic() + broker.settings.scan_timeout
        self.result = Matches(coverage=Coverage())
        self.opening: Opening | None = None
        self._batches = self._run(attrs, most)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._batches.aclose()

    def __aiter__(self) -> AsyncIterator[list[Json]]:
        return self._batches

    async def entities(self) -> AsyncIterator[Json]:
        """The matches one at a time."""
        async for batch in self._batches:
            for entity in batch:
                yield entity

    async def _run(self, attrs: Sequence[str] | None, most: int | None) -> AsyncGenerator[list[Json], None]:
        def window(planned: Plan, exact: bool) -> tuple[int, int]:
            limit = self._broker.settings.max_scan
            return (min(limit, max(1, most)) if most is not None and planned.rest is None else limit), 0

        opening = self.opening
        if opening is None:
            with anyio.move_on_after(self._deadline - time.monotonic()):
                opening = await pages.open_query(self._broker, self._wanted, attrs, self._sys_attrs, window)
        if opening is None:
            self._incomplete(self.result, f"{timed_out(self._broker)}. {_NARROW}")
            return
        opening, gap = await self._within_reach(opening, most)
        stream, planned, whole = Stream(self._broker, opening, self._deadline, most), opening.plan, True
        self.result.status, self.result.coverage = opening.first.reply.status if opening.first else 200, stream.coverage
        coverage, linked = stream.coverage, Linked()
        paths = [term.path for term in terms(self._wanted.q)] if self._wanted.q else []
        matches = planned.rest.compile(linked.get) if planned.rest else None
        unasked_times = not self._sys_attrs and "options" in planned.request
        try:
            async with aclosing(stream.batches()) as batches:
                async for batch in batches:
                    if wrong := failing(self._broker, planned, batch, "were left out"):
                        batch = [entity for entity in batch if entity["id"] not in wrong]
                    self.result.candidates += batch[: _GLIMPSE - len(self.result.candidates)]
                    if matches:
                        await linked.load(batch, paths, self._fetch_linked)
                        batch = list(filter(matches, batch))
                    taken = batch[:most]
                    for entity in taken if unasked_times else ():
                        projection.drop_system_times(entity)
                    if taken:
                        yield taken
                    if coverage.scanned != coverage.total:
                        await self._broker.progress(coverage.scanned, coverage.total, "Reading entities")
                    if most is not None and (most := most - len(taken)) <= 0:
                        whole = len(taken) == len(batch) and coverage.scanned == coverage.total
                        break
        except Stopped as stopped:
            self._incomplete(self.result, f"{stopped}. {_NARROW}")
            return
        if gap := gap or stream.gap:
            self._incomplete(self.result, f"{gap}.")
        else:
            coverage.complete = whole

    async def _within_reach(self, opening: Opening, most: int | None) -> tuple[Opening, str | None]:
        """Where a scan could not finish, the broker's imperfect filter finds more than the first part would."""
        first, limit = opening.first, self._broker.settings.max_scan
        too_many = first and most is None and len(opening.requests) == 1 and (first.total or 0) > limit
        if not (first and too_many and (narrower := narrowed(opening.rules, opening.plan))):
            return opening, None
        requests = narrower.requests()
        page = await pages.fetch(self._broker, requests[0], first.limit)
        gap = (
            f"there are {first.total:,} candidates, more than NGSI_LD_MAX_SCAN, so the broker applied q itself. "
            f"That misses {opening.rules.q_misses}"
        )
        return replace(opening, plan=narrower, requests=requests, first=page), gap

    async def _fetch_linked(self, ids: list[str], attrs: list[str]) -> list[Json]:
        wanted = Filter(ids=tuple(filter(can_be_listed, ids)))
        sys_attrs = projection.reads_system_times(self._wanted)
        async with Scan(self._broker.aside(), wanted, attrs, sys_attrs, deadline=self._deadline) as linked:
            found = [entity async for batch in linked for entity in batch]
        if not is_complete(linked.result.coverage):
            raise Stopped("the linked entities could not all be read within the limits of a scan")
        return found

    def _incomplete(self, result: Result, reason: str) -> Result:
        assert result.coverage
        read, total = result.coverage.scanned, result.coverage.total
        part = f"{read:,} of {total:,}" if total is not None and total > read else f"{read:,}"
        noun = "entity" if part == "1" else "entities"
        self._broker.hint("incomplete", f"This answer may lack matches. It covers {part} {noun}: {reason}")
        return result


def can_be_listed(entity_id: str) -> bool:
    """Whether it can stand in the `id` parameter, where one malformed id would fail the whole request."""
    return "," not in entity_id and is_uri(entity_id)


def failing(broker: Broker, planned: Plan, entities: list[Json], fate: str) -> set[str]:
    """The ids of entities that fail a filter which the broker was trusted with. They are named in a hint."""
    if planned.check is None:
        return set()
    holds = planned.checker
    wrong = [entity["id"] for entity in entities if not holds(entity)]
    if wrong and not any(hint.kind == "broker_mismatch" for hint in broker.hints):
        broker.hint(
            "broker_mismatch",
            f"The broker returned entities that do not meet the filter, such as {shorten(wrong[0])}; they {fate}. "
            "It may also have missed matches, and its count may be wrong.",
        )
    return set(wrong)
