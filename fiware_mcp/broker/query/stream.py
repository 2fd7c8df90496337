"""The pages of a plan's requests in the broker's order, a few in flight, each entity once."""

import asyncio
import itertools
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import aclosing
from typing import Any, TypeVar

import anyio

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query.fetching import Page, fetch, largest_limit
from fiware_mcp.broker.query.opening import OpenQuery
from fiware_mcp.broker.query.request import Request
from fiware_mcp.results import Coverage, Failure, Json

IN_FLIGHT = 4
_PARTIAL = "the broker warns that a part of its data, such as a federated source, is missing"
_CHANGED = "so the data changed meanwhile or its pages are not stable. Try again"
# Entities differ in size, so a page is planned to fill only this much of the largest reply.
_FILL = 0.8

T = TypeVar("T")


class Stopped(Exception):
    """A limit ended the scan. The argument says which."""


class Stream:
    """The candidates. After `batches`, `coverage` counts them, and `gap` says why some may be missing.

    Each page begins with the last entity of the page before. If an earlier entity leaves the selection in between,
    the rest move up and one is passed over; the missing overlap shows that, even where the count stays the same.
    """

    def __init__(self, broker: Broker, opened: OpenQuery, deadline: float, most: int | None, start: int) -> None:
        self._broker, self._opened, self._deadline, self._start = broker, opened, deadline, start
        self._largest, self._ceiling = largest_limit(broker, opened.rules), broker.settings.max_scan
        if most is not None and opened.plan.residual_filter is None:
            self._ceiling = min(self._ceiling, start + most)
        # A scan that may end at any page asks for none ahead.
        self._in_flight = IN_FLIGHT if most is None and broker.budget is None else 1
        # Hashes take a fraction of the memory of long ids. A collision would only make the scan incomplete.
        self._seen: set[int] = set()
        self.coverage = Coverage(start)
        self.gap: str | None = None

    async def batches(self) -> AsyncGenerator[list[Json], None]:
        """Raises Stopped at a limit, and a Failure if a request fails."""
        requests, first = self._opened.plan.requests, self._opened.first_page
        if first is None:
            self.coverage.total = 0
            return
        if len(requests) == 1 and not first.is_united:
            self.coverage.total = first.total

        async def open_at(index: int) -> tuple[Request, Page]:
            if index == 0 and first.offset == self._start:
                return requests[0], first
            return requests[index], await self._fetch(requests[index], self._largest, self._start)

        async with aclosing(_in_order(open_at, range(len(requests)), self._in_flight)) as opened:
            async for request, page in opened:
                async with aclosing(self._read(request, page)) as batches:
                    async for batch in batches:
                        yield batch
        if self.gap is None:
            self.coverage.total = self.coverage.scanned

    async def _read(self, request: Request, first: Page) -> AsyncGenerator[list[Json], None]:
        # An entity with several types may come from several requests, so each request has a count of its own.
        own = self._seen if len(self._opened.plan.requests) == 1 else set()
        total, reached = first.total, first.offset
        pages = self._united_pages(request, first) if first.is_united else self._pages(request, first)
        async with aclosing(pages) as found:
            async for page in found:
                overlap = 0 if first.is_united else reached - page.offset
                if page.is_partial:
                    self.gap = _PARTIAL
                elif overlap > 0 and not (page.entities and hash(page.entities[0]["id"]) in own):
                    self.gap = f"a page did not begin where the one before ended, {_CHANGED}"
                unseen = _unseen(page.entities, own)
                batch = unseen if own is self._seen else _unseen(unseen, self._seen)
                room = self._broker.settings.max_scan - self.coverage.scanned
                self.coverage.scanned += min(room, len(batch))
                yield batch[:room]
                if len(batch) > room:
                    raise self._too_many()
                if not unseen and first.is_united:
                    break
                if not unseen and len(page.entities) > overlap:
                    self.gap = "the broker repeated a page, so it ignores offset or the data changed meanwhile"
                    return
                total, reached = total if page.total is None else page.total, page.offset + len(page.entities)
        read = first.offset + len(own)
        # A count of united pages is that of the largest source, so more may be read.
        if total is not None and (read < max(total, first.total or 0) or (read > total and not first.is_united)):
            counted = f"the broker counted {first.total or total:,} entities and returned {read:,} different ones"
            self.gap = self.gap or f"{counted}, {_CHANGED}"

    async def _united_pages(self, request: Request, first: Page) -> AsyncGenerator[Page, None]:
        """Pages that hold up to `limit` entities from each source, so that the offset counts those of one source."""
        yield first
        for offset in itertools.count(first.offset + first.limit, self._largest):
            yield await self._fetch(request, self._largest, offset, shrink=False)

    async def _pages(self, request: Request, page: Page) -> AsyncGenerator[Page, None]:
        yield page
        reached, total = page.offset + len(page.entities), page.total
        if not page.entities or reached == total or reached == len(request.ids or ()):
            return
        fitting = _FILL * self._broker.settings.max_response_bytes * len(page.entities) / page.reply.size
        size = min(self._largest, max(1, int(fitting)))
        if total is None:
            async with aclosing(self._uncounted_pages(request, page, size)) as pages:
                async for page in pages:
                    yield page
            return
        if len(page.entities) < page.limit:
            size = min(size, len(page.entities))
        end, overlap = min(total, reached + self._ceiling - self.coverage.scanned), _overlap(size)

        async def window(start: int) -> list[Page]:
            return await self._window(request, start - overlap, min(start - overlap + size, end), total)

        async with aclosing(_in_order(window, range(reached, end, size - overlap), self._in_flight)) as windows:
            async for found in windows:
                for page in found:
                    yield page
        if end < total:
            raise self._too_many()

    async def _uncounted_pages(self, request: Request, page: Page, size: int) -> AsyncGenerator[Page, None]:
        """Only a page with nothing new shows the end, on a broker that may cap its pages without saying so."""
        overlap = 0
        while len(page.entities) > overlap and not (self._opened.rules.measured and len(page.entities) < page.limit):
            if self.coverage.scanned >= self._ceiling:
                raise self._too_many()
            overlap = _overlap(min(size, len(page.entities)))
            yield (page := await self._fetch(request, size, page.offset + len(page.entities) - overlap))

    async def _window(self, request: Request, start: int, end: int, total: int) -> list[Page]:
        """The entities from `start` to `end`. The last window is counted again, which shows a deletion."""
        found: list[Page] = []
        limit = end - start
        while True:
            found.append(page := await self._fetch(request, min(limit, end - start), start, count=end == total))
            if not page.entities or start + len(page.entities) >= end:
                return found
            start, limit = start + len(page.entities) - _overlap(len(page.entities)), page.limit

    async def _fetch(
        self, request: Request, limit: int, offset: int, *, count: bool = True, shrink: bool = True
    ) -> Page:
        broker = self._broker
        if (left := self._deadline - time.monotonic()) > 0:
            with anyio.move_on_after(left):
                try:
                    return await fetch(broker, request, limit, offset, count=count, shrink=shrink)
                except Failure as failure:
                    if failure.kind == "limit" and broker.budget and broker.budget.left <= 0:
                        raise Stopped("this side task has used all its requests") from failure
                    raise
        raise timed_out(broker)

    def _too_many(self) -> Stopped:
        return Stopped(f"a scan reads at most {self._broker.settings.max_scan:,} (NGSI_LD_MAX_SCAN)")


def timed_out(broker: Broker) -> Stopped:
    return Stopped(f"a scan may take {broker.settings.scan_timeout:g} s (NGSI_LD_SCAN_TIMEOUT)")


def _overlap(page_size: int) -> int:
    """Pages of one entity cannot overlap."""
    return 1 if page_size > 1 else 0


def _unseen(entities: list[Json], seen: set[int]) -> list[Json]:
    fresh = []
    for entity in entities:
        if (key := hash(entity["id"])) not in seen:
            seen.add(key)
            fresh.append(entity)
    return fresh


async def _in_order(
    work: Callable[[int], Coroutine[Any, Any, T]], items: Iterable[int], in_flight: int
) -> AsyncGenerator[T, None]:
    """The result for each item in turn, with later ones already under way. Closing it cancels those."""
    if in_flight == 1:
        for item in items:
            yield await work(item)
        return
    # Plain tasks, because a task group must not stay open across a yield.
    waiting = iter(items)
    running: deque[asyncio.Task[T]] = deque()
    try:
        while True:
            ahead = itertools.islice(waiting, in_flight - len(running))
            running.extend(asyncio.create_task(work(item)) for item in ahead)
            if not running:
                return
            result = await running[0]
            running.popleft()
            yield result
    finally:
        for task in running:
            task.cancel()
        with anyio.CancelScope(shield=True):
            await asyncio.gather(*running, return_exceptions=True)
