"""The pages of a plan's requests in the broker's order, a few in flight, each entity once."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine, Iterable
from contextlib import aclosing
from itertools import islice
from typing import Any, TypeVar

import anyio

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import pages
from fiware_mcp.broker.query.pages import Opening, Page
from fiware_mcp.results import Coverage, Failure, Json

IN_FLIGHT = 4
# Entities differ in size, so a page is planned to fill only this much of the largest reply.
_FILL = 0.8

T = TypeVar("T")


class Stopped(Exception):
    """A limit ended the scan. The argument says which."""


class Stream:
    """The candidates. After `batches`, `coverage` counts them, and `gap` says why some may be missing."""

    def __init__(self, broker: Broker, opening: Opening, deadline: float, most: int | None = None) -> None:
        self._broker, self._opening, self._deadline = broker, opening, deadline
        self._ceiling = broker.settings.max_scan
        if most is not None and opening.plan.rest is None:
            self._ceiling = min(self._ceiling, most)
        # A scan that may end at any page asks for none ahead.
        self._in_flight = IN_FLIGHT if most is None and broker.budget is None else 1
        # Hashes take a fraction of the memory of long ids. A collision would only make the scan incomplete.
        self._seen: set[int] = set()
        self.coverage = Coverage()
        self.gap: str | None = None

    async def batches(self) -> AsyncGenerator[list[Json], None]:
        """Raises Stopped at a limit, and a Failure if a request fails."""
        requests, first = self._opening.requests, self._opening.first
        if first is None:
            self.coverage.total = 0
            return
        if len(requests) == 1:
            self.coverage.total = first.total
        largest = pages.largest_limit(self._broker, self._opening.rules)

        async def open_at(index: int) -> tuple[Json, Page]:
            return requests[index], await self._fetch(requests[index], largest, 0) if index else first

        async with aclosing(_in_order(open_at, range(len(requests)), self._in_flight)) as opened:
            async for request, page in opened:
                async with aclosing(self._read(request, page, largest)) as batches:
                    async for batch in batches:
                        yield batch
        if self.gap is None:
            self.coverage.total = self.coverage.scanned

    async def _read(self, request: Json, first: Page, largest: int) -> AsyncGenerator[list[Json], None]:
        # An entity with several types may come from several requests, so each request has a count of its own.
        own = self._seen if len(self._opening.requests) == 1 else set()
        total = first.total
        async with aclosing(self._pages(request, first, largest)) as found:
            async for page in found:
                before = len(own)
                batch = self._unseen(page.entities, own)
                if own is not self._seen:
                    batch = self._unseen(batch, self._seen)
                room = self._broker.settings.max_scan - self.coverage.scanned
                self.coverage.scanned += min(room, len(batch))
                yield batch[:room]
                if len(batch) > room:
                    raise self._too_many()
                if page.entities and len(own) == before:
                    self.gap = "the broker repeated a page, so it ignores offset or the data changed meanwhile"
                    return
                total = total if page.total is None else page.total
        if total is not None and (len(own) != total or total < (first.total or 0)):
            self.gap = (
                f"the broker counted {first.total or total:,} entities and returned {len(own):,} different ones, "
                "so the data changed meanwhile or its pages are not stable. Try again"
            )

    @staticmethod
    def _unseen(entities: list[Json], seen: set[int]) -> list[Json]:
        fresh = []
        for entity in entities:
            if (key := hash(entity["id"])) not in seen:
                seen.add(key)
                fresh.append(entity)
        return fresh

    async def _pages(self, request: Json, page: Page, largest: int) -> AsyncGenerator[Page, None]:
        yield page
        offset, total = len(page.entities), page.total
        if not offset or offset == total or offset == len(request.get("id", ())):
            return
        size = min(largest, max(1, int(_FILL * self._broker.settings.max_response_bytes * offset / page.reply.size)))
        if total is None:
            # Only an empty page shows the end, on a broker that may cap its pages without saying so.
            while page.entities and not (self._opening.rules.measured and len(page.entities) < page.limit):
                if self.coverage.scanned >= self._ceiling:
                    raise self._too_many()
                yield (page := await self._fetch(request, size, offset))
                offset += len(page.entities)
            return
        if offset < page.limit:
            size = min(size, offset)
        end = min(total, offset + self._ceiling - self.coverage.scanned)

        async def window(start: int) -> list[Page]:
            return await self._window(request, start, min(start + size, end), last=start + size >= total)

        async with aclosing(_in_order(window, range(offset, end, size), self._in_flight)) as windows:
            async for found in windows:
                for page in found:
                    yield page
        if end < total:
            raise self._too_many()

    async def _window(self, request: Json, start: int, end: int, *, last: bool) -> list[Page]:
        """The entities from `start` to `end`. The last window is counted again, which shows a deletion."""
        found: list[Page] = []
        limit = end - start
        while start < end:
            page = await self._fetch(request, min(limit, end - start), start, count=last)
            found.append(page)
            if not page.entities:
                break
            start, limit = start + len(page.entities), page.limit
        return found

    async def _fetch(self, request: Json, limit: int, offset: int, *, count: bool = True) -> Page:
        broker = self._broker
        if (left := self._deadline - time.monotonic()) > 0:
            with anyio.move_on_after(left):
                try:
                    return await pages.fetch(broker, request, limit, offset, count=count)
                except Failure as failure:
                    if failure.kind == "limit" and broker.budget and broker.budget.left <= 0:
                        raise Stopped("this side task has used all its requests") from failure
                    raise
        raise timed_out(broker)

    def _too_many(self) -> Stopped:
        return Stopped(f"a scan reads at most {self._broker.settings.max_scan:,} (NGSI_LD_MAX_SCAN)")


def timed_out(broker: Broker) -> Stopped:
    return Stopped(f"a scan may take {broker.settings.scan_timeout:g} s (NGSI_LD_SCAN_TIMEOUT)")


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
            running.extend(asyncio.create_task(work(item)) for item in islice(waiting, in_flight - len(running)))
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
