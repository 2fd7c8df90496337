"""The pages of one request in the broker's order, a few in flight, until the end or a limit of the operator's.

Each page begins with the last entity of the page before. If an earlier entity leaves the selection in between, the
rest move up and one is passed over; the missing overlap shows that, even where the count stays the same.
"""

import itertools
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

import anyio

from fiware_mcp.broker.concurrently import in_order
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query.fetching import Page, fetch, largest_limit
from fiware_mcp.broker.query.request import Request
from fiware_mcp.results import Failure

# Entities differ in size, so a page is planned to fill only this much of the largest reply.
_FILL = 0.8


class Stopped(Exception):
    """A limit ended the scan. The argument says which."""


def timed_out(broker: Broker) -> Stopped:
    return Stopped(f"a scan may take {broker.settings.scan_timeout:g} s (NGSI_LD_SCAN_TIMEOUT)")


def too_many(broker: Broker) -> Stopped:
    return Stopped(f"a scan reads at most {broker.settings.max_scan:,} (NGSI_LD_MAX_SCAN)")


@dataclass(frozen=True)
class Pager:
    broker: Broker
    rules: QueryRules
    deadline: float
    in_flight: int

    async def fetch(
        self, request: Request, limit: int, offset: int = 0, *, count: bool = True, shrink: bool = True
    ) -> Page:
        broker = self.broker
        if (left := self.deadline - time.monotonic()) > 0:
            with anyio.move_on_after(left):
                try:
                    return await fetch(broker, request, limit, offset, count=count, shrink=shrink)
                except Failure as failure:
                    if failure.kind == "limit" and broker.budget and broker.budget.left <= 0:
                        raise Stopped("this side task has used all its requests") from failure
                    raise
        raise timed_out(broker)

    @property
    def largest(self) -> int:
        return largest_limit(self.broker, self.rules)

    async def pages(self, request: Request, first: Page, most: int) -> AsyncGenerator[Page, None]:
        """The `first` page and those after it. Raises Stopped if there are more entities than `most`."""
        yield first
        if first.is_united:
            following = self._united(request, first)
        elif not first.entities or first.end in (first.total, len(request.ids or ())):
            return
        else:
            fitting = _FILL * self.broker.settings.max_response_bytes * len(first.entities) / first.reply.size
            size, ceiling = min(self.largest, max(1, int(fitting))), first.offset + most
            following = (self._uncounted if first.total is None else self._counted)(request, first, size, ceiling)
        async with aclosing(following) as pages:
            async for page in pages:
                yield page

    async def _counted(self, request: Request, first: Page, size: int, ceiling: int) -> AsyncGenerator[Page, None]:
        if len(first.entities) < first.limit:
            size = min(size, len(first.entities))
        total = first.total or 0
        end, overlap = min(total, ceiling), _overlap(size)

        async def window(start: int) -> list[Page]:
            stop = min(start - overlap + size, end)
            # The last window is counted again, which shows a deletion.
            return await self._window(request, start - overlap, stop, count=stop == total)

        async with aclosing(in_order(window, range(first.end, end, size - overlap), self.in_flight)) as windows:
            async for found in windows:
                for page in found:
                    yield page
        if end < total:
            raise too_many(self.broker)

    async def _window(self, request: Request, start: int, end: int, *, count: bool) -> list[Page]:
        """The entities from `start` to `end`, in several pages if the broker sends fewer than were asked for."""
        found: list[Page] = []
        limit = end - start
        while True:
            found.append(page := await self.fetch(request, min(limit, end - start), start, count=count))
            if not page.entities or page.end >= end:
                return found
            start, limit = page.end - _overlap(len(page.entities)), page.limit

    async def _uncounted(self, request: Request, page: Page, size: int, ceiling: int) -> AsyncGenerator[Page, None]:
        """Only a page with nothing new shows the end, on a broker that may cap its pages without saying so."""
        overlap = 0
        while len(page.entities) > overlap and not (self.rules.measured and len(page.entities) < page.limit):
            if page.end >= ceiling:
                raise too_many(self.broker)
            overlap = _overlap(min(size, len(page.entities)))
            yield (page := await self.fetch(request, size, page.end - overlap))

    async def _united(self, request: Request, first: Page) -> AsyncGenerator[Page, None]:
        """Each page holds up to `limit` entities of every source, so the offset counts those of one source."""
        for offset in itertools.count(first.offset + first.limit, self.largest):
            yield await self.fetch(request, self.largest, offset, shrink=False)


def _overlap(page_size: int) -> int:
    """Pages of one entity cannot overlap."""
    return 1 if page_size > 1 else 0
