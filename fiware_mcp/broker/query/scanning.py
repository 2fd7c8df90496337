"""The one streaming scan: every entity that matches a filter, page by page, within the operator's limits."""

import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Self

import anyio

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import checking, projection
from fiware_mcp.broker.query.fetching import Window
from fiware_mcp.broker.query.linked import Linked
from fiware_mcp.broker.query.opening import OpenQuery, open_query
from fiware_mcp.broker.query.paging.pages import Stopped, timed_out
from fiware_mcp.broker.query.paging.stream import Stream
from fiware_mcp.broker.query.resolving import Query
from fiware_mcp.ngsi.q.syntax import terms
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.ngsi.validate import is_uri
from fiware_mcp.results import Coverage, Json, Result, Retry, is_complete, shorten

_MOST_CANDIDATES_KEPT = 1_000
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
    passed: Sequence[str] = (),
) -> "Scan":
    """Every normalized match once, in batches that are not kept:

        async with query.scan(broker, wanted) as scan:
            async for batch in scan:
                ...
        scan.result

    `attrs` names the attributes that the caller reads (None: all; empty: only id and type). It filters nothing,
    and entities may have more. `most` ends the scan, without a hint, after that many matches. `passed` has the ids,
    in order, that an earlier scan of one type has read. This one goes on after them, and `coverage` counts them.
    The result has no data: its `coverage` says whether the scan was complete, and if a limit or a changing
    broker made it incomplete, the call has been given a hint. A request that fails raises its Failure.
    """
    return Scan(broker, Query(wanted, attrs, sys_attrs), deadline_of(broker), most, passed)


def deadline_of(broker: Broker) -> float:
    return time.monotonic() + broker.settings.scan_timeout


class Scan:
    """One scan of a query, which may be open already."""

    def __init__(
        self,
        broker: Broker,
        query: Query | OpenQuery,
        deadline: float,
        most: int | None = None,
        passed: Sequence[str] = (),
    ) -> None:
        self._broker, self._deadline, self._linked = broker, deadline, Linked()
        self.result = Matches(coverage=Coverage(len(passed)))
        self._batches = self._run(query, most, passed)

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

    async def _run(
        self, query: Query | OpenQuery, most: int | None, passed: Sequence[str]
    ) -> AsyncGenerator[list[Json], None]:
        try:
            opened = query if isinstance(query, OpenQuery) else await self._open(query, most, len(passed))
            stream, matched, ended_early = Stream(self._broker, opened, self._deadline, most, passed), 0, False
            coverage = self.result.coverage = stream.coverage
            self.result.status = opened.first_page.reply.status if opened.first_page else 200
            self.result.checked = opened.checked
            async with aclosing(stream.batches()) as batches:
                async for candidates in batches:
                    self.result.candidates += candidates[: _MOST_CANDIDATES_KEPT - len(self.result.candidates)]
                    matches = await self._matches(opened, candidates)
                    if taken := matches if most is None else matches[: most - matched]:
                        yield taken
                    matched += len(taken)
                    if coverage.scanned != coverage.total:
                        await self._broker.progress(coverage.scanned, coverage.total, "Reading entities")
                    if most is not None and matched >= most:
                        ended_early = len(taken) < len(matches) or coverage.scanned != coverage.total
                        break
        except Stopped as stopped:
            self._say_incomplete(f"{stopped}. {_NARROW}")
            return
        if stream.gap:
            self._say_incomplete(f"{stream.gap}.")
        coverage.complete = not (stream.gap or ended_early)
        if not matched:
            offer_exact(self._broker, opened)

    async def _open(self, query: Query, most: int | None, start: int) -> OpenQuery:
        limit = self._broker.settings.max_scan
        with anyio.move_on_after(self._deadline - time.monotonic()):
            return await open_query(
                self._broker, query, Window(limit if most is None else min(limit, most or 1), start)
            )
        raise timed_out(self._broker)

    async def _matches(self, opened: OpenQuery, candidates: list[Json]) -> list[Json]:
        plan, wanted = opened.plan, opened.query.filter
        try:
            if strays := {entity["id"] for entity in await checking.strays(plan, candidates, self._deadline)}:
                self._say_mismatch(wanted, min(strays))
                candidates = [entity for entity in candidates if entity["id"] not in strays]
            if residual := plan.residual_filter:
                paths = [term.path for term in terms(residual.q)] if residual.q else []
                await self._linked.load(candidates, paths, lambda ids, attrs: self._read_linked(wanted, ids, attrs))
                candidates = await checking.passing(residual.compile(self._linked.get), candidates, self._deadline)
        except checking.OutOfTime:
            assert self.result.coverage
            self.result.coverage.scanned -= len(candidates)
            raise timed_out(self._broker) from None
        for entity in candidates if plan.request.sys_attrs and not opened.query.sys_attrs else ():
            projection.drop_system_times(entity)
        return candidates

    async def _read_linked(self, wanted: Filter, ids: list[str], attrs: list[str]) -> list[Json]:
        query = Query(Filter(ids=tuple(filter(can_be_listed, ids))), attrs, projection.reads_system_times(wanted))
        async with Scan(self._broker.aside(), query, self._deadline) as linked:
            found = [entity async for batch in linked for entity in batch]
        if not is_complete(linked.result.coverage):
            raise Stopped("the linked entities could not all be read")
        return found

    def _say_mismatch(self, wanted: Filter, stray_id: str) -> None:
        checking.distrust(self._broker, wanted)
        if not any(hint.kind == "broker_mismatch" for hint in self._broker.hints):
            self._broker.hint(
                "broker_mismatch",
                f"The broker returned entities that do not meet the filter, such as {shorten(stray_id)}; they were "
                "left out. It may also have missed matches. The next call will not rely on its filter.",
                Retry({}),
            )

    def _say_incomplete(self, reason: str) -> None:
        assert self.result.coverage
        read, total = self.result.coverage.scanned, self.result.coverage.total
        part = f"{read:,} of {total:,}" if total is not None and total > read else f"{read:,}"
        noun = "entity" if part == "1" else "entities"
        self._broker.hint("incomplete", f"This answer may lack matches. It covers {part} {noun}: {reason}")


def offer_exact(broker: Broker, opened: OpenQuery) -> None:
    """For an answer without matches, which a reader would take as proof that there are none."""
    if opened.plan.needs_sample:
        broker.hint(
            "sample_only",
            "The broker found no match, and its filter was checked only on a sample. To be sure, judge every entity.",
            Retry({"exact": True}),
        )


def can_be_listed(entity_id: str) -> bool:
    """Whether it can stand in the `id` parameter, where one malformed id would fail the whole request."""
    return "," not in entity_id and is_uri(entity_id)
