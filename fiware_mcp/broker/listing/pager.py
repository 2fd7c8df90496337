"""The pages of one request in the broker's order, a few in flight, until the end or a limit of the operator's.

Each page begins with the last entity of the page before. If an earlier entity is deleted in between, the rest move up
and one is passed over; the missing overlap shows that, even where the count stays the same.
"""

import itertools
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

import anyio

from fiware_mcp.broker.concurrently import in_order
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import Page, fetch, largest_limit
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.results import Failure

# Entities differ in size, so a page is planned to fill only this much of the largest reply.
_FILL = 0.8


class LimitReached(Exception):
    """The end of a scan at a limit. The argument says which."""


def timed_out(broker: BrokerSession) -> LimitReached:
    """Return the exception that ends a scan at NGSI_LD_SCAN_TIMEOUT."""
    return LimitReached(f"a scan may take {broker.settings.scan_timeout:g} s (NGSI_LD_SCAN_TIMEOUT)")


def too_many(broker: BrokerSession) -> LimitReached:
    """Return the exception that ends a scan at NGSI_LD_MAX_SCAN."""
    return LimitReached(f"a scan reads at most {broker.settings.max_scan:,} (NGSI_LD_MAX_SCAN)")


@dataclass(frozen=True)
class Pager:
    """A reader of pages that keeps to a deadline, with up to `in_flight` requests open."""

    broker: BrokerSession
    rules: QueryRules
    deadline: float
    in_flight: int

    async def fetch(
        self, request: ListRequest, limit: int, offset: int = 0, *, count: bool = True, shrink: bool = True
    ) -> Page:
        """Return one page of the request. It raises LimitReached at the deadline, or when the budget is used up."""
        broker = self.broker
        if (left := self.deadline - time.monotonic()) > 0:
            with anyio.move_on_after(left):
                try:
                    return await fetch(broker, request, limit, offset, count=count, shrink=shrink)
                except Failure as failure:
                    if failure.kind == "limit" and broker.budget and broker.budget.left <= 0:
                        raise LimitReached("this side task has used all its requests") from failure
                    raise
        raise timed_out(broker)

    @property
    def largest(self) -> int:
        """Return the largest `limit` that the broker accepts for a page."""
        return largest_limit(self.broker, self.rules)

    async def pages(self, request: ListRequest, first: Page, most: int) -> AsyncGenerator[Page, None]:
        """Yield the `first` page and those after it. It raises LimitReached if there are more entities than `most`."""
        yield first
        if first.is_federated_union:
            following = self._federated_pages(request, first)
        elif not first.entities or first.end in (first.total, len(request.ids or ())):
            return
        else:
            fitting = _FILL * self.broker.settings.max_response_bytes * len(first.entities) / first.reply.size
            size, ceiling = min(self.largest, max(1, int(fitting))), first.offset + most
            following = (self._uncounted_pages if first.total is None else self._counted_pages)(
                request, first, size, ceiling
            )
        async with aclosing(following) as pages:
            async for page in pages:
                yield page

    async def _counted_pages(
        self, request: ListRequest, first: Page, size: int, ceiling: int
    ) -> AsyncGenerator[Page, None]:
        """Yield the pages after the first, several at a time, up to the broker's count or the offset `ceiling`."""
        if len(first.entities) < first.limit:
            size = min(size, len(first.entities))
        last, overlap = first, _overlap(size)

        async def window(start: int, total: int) -> list[Page]:
            stop = min(start - overlap + size, ceiling)
            # The last window is counted again, which shows deletions, and entities that were created meanwhile.
            return await self._window(request, start - overlap, stop, count=stop >= total)

        while last.entities and last.end < min(total := last.total or 0, ceiling):
            starts = range(last.end, min(total, ceiling), size - overlap)
            async with aclosing(in_order(partial(window, total=total), starts, self.in_flight)) as windows:
                async for found in windows:
                    for last in found:
                        yield last
        if last.end >= ceiling and last.end != last.total:
            raise too_many(self.broker)

    async def _window(self, request: ListRequest, start: int, end: int, *, count: bool) -> list[Page]:
        """Return the entities from `start` to `end`, in several pages if the broker sends fewer than were asked for."""
        found: list[Page] = []
        limit = end - start
        while True:
            found.append(page := await self.fetch(request, min(limit, end - start), start, count=count))
            if not page.entities or page.end >= min(end, page.total or end):
                return found
            start, limit = page.end - _overlap(len(page.entities)), page.limit

    async def _uncounted_pages(
        self, request: ListRequest, page: Page, size: int, ceiling: int
    ) -> AsyncGenerator[Page, None]:
        """Yield the following pages until one has nothing new, since a broker may cap its pages without saying so."""
        overlap = 0
        # A full page is never the last, even if it has shrunk to nothing but the overlap.
        while len(page.entities) >= page.limit or (len(page.entities) > overlap and not self.rules.measured):
            if page.end >= ceiling:
                raise too_many(self.broker)
            overlap = _overlap(min(size, len(page.entities)))
            yield (page := await self.fetch(request, size, page.end - overlap))

    async def _federated_pages(self, request: ListRequest, first: Page) -> AsyncGenerator[Page, None]:
        """Yield pages without end. Each has up to `limit` entities of every source, so offsets count those of one."""
        for offset in itertools.count(first.offset + first.limit, self.largest):
            yield await self.fetch(request, self.largest, offset, shrink=False)


def _overlap(page_size: int) -> int:
    """Return how many entities a page shares with the one before. Pages of one entity cannot overlap."""
    return 1 if page_size > 1 else 0
