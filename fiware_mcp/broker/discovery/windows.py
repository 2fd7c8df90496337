"""The names of the types where `/types` reads only a window of entities for each request, as on Orion-LD.

A window with details costs the broker the square of its size, so these windows give only names. An entity has one
type there, so a list of types is complete when their counts add up to that of all entities.
"""

import sys
import time
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pager import LimitReached
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.broker.listing.stream import EntityStream
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.results import Coverage

# Up to this many entities, one window with details is the quickest way.
_FEW = 250
# About how many counts cost as much as one window, and as one page of entities.
_COUNTS_PER_WINDOW, _COUNTS_PER_PAGE = 4, 25
_AT_ONCE = 4
# By context, the types that the last listing found.
_NAMES = ConnectionCache[str | None, set[str]](100)
_SPARE_REQUESTS = 3  # A diagnosis needs them for what follows.


async def read(broker: BrokerSession, window: int) -> routes.TypeListing:
    """List every type window by window, also those that only a registration names.

    Unless the entities are few, the listing lacks their attributes.
    """
    deadline, total = broker.deadline, (await routes.count(broker)).entities
    if total is not None and total <= _FEW:
        first = await routes.list_types(broker, details=True, limit=window)
        return routes.TypeListing(first, routes.merged([first]))
    first = await routes.list_types(broker, limit=window)
    census = _TypeCensus(broker, window, total, deadline, set(routes.merged([first])), scanned=window)
    memory = broker.data_cache(_NAMES)
    complete = await census.take(memory.get(broker.context_url, set()))
    memory[broker.context_url] = census.names
    if not complete:
        broker.hint(
            "incomplete",
            f"This broker lists types by reading entities, and only the first {census.scanned:,} were read "
            "(NGSI_LD_MAX_SCAN, NGSI_LD_SCAN_TIMEOUT, or a limit of its database). Other types may exist.",
        )
    types = {details["typeName"]: details for details in routes.shaped(sorted(census.names))}
    return routes.TypeListing(first, types, None if complete else Coverage(census.scanned, total), has_attributes=False)


@dataclass
class _TypeCensus:
    """A search for all type names. So far `names` has those of the first `scanned` entities, and of registrations."""

    broker: BrokerSession
    window: int
    total: int | None
    deadline: float
    names: set[str]
    scanned: int

    async def take(self, earlier: set[str]) -> bool:
        """Add the remaining names, and return whether they are all. `earlier` has those of the last listing."""
        if self._has_read_all() or await self._adds_up(earlier, _COUNTS_PER_WINDOW):
            return True
        # Registrations add to every window, so one past the end shows what a window without entities looks like.
        empty = await self._names_from(self.total) if self.total and self._requests_left() > 0 else set()
        while self._may_go_on():
            end = min(self.broker.settings.max_scan, self.total or self.broker.settings.max_scan)
            offsets = range(self.scanned, end, self.window)[: min(_AT_ONCE, self._requests_left())]
            for names in await concurrently.each(self._names_from, offsets):
                if names <= empty:
                    return self.total is None or await self._beyond_the_windows()
                self.names |= names
                self.scanned += self.window
            if self._has_read_all():
                return True
        return False

    async def _beyond_the_windows(self) -> bool:
        """Find the remaining names by listing entities, and return whether they are all.

        Without an index, MongoDB refuses to sort past a certain offset, and Orion-LD then answers with nothing.
        """
        if await self._adds_up(set(), _COUNTS_PER_PAGE):
            return True
        stream = EntityStream(self.broker, (await self.broker.dialect()).queries, self.deadline, ahead=False)
        with suppress(LimitReached):
            async with aclosing(stream.batches_from(ListRequest(local=True), self.scanned - 1)) as batches:
                async for batch in batches:
                    new = {name for entity in batch for name in types_of(entity)} - self.names
                    self.names |= new
                    self.scanned = min(self.scanned + len(batch), (self.total or 0) - 1)
                    if new and await self._adds_up(set(), _COUNTS_PER_PAGE):
                        return True
                    if not self._may_go_on():
                        return False
            return stream.gap is None
        return False

    async def _adds_up(self, earlier: set[str], counts_per_window: int) -> bool:
        """Return whether the names, with those found earlier that still have entities, are all.

        If so, they are kept.
        """
        known = sorted(self.names | earlier)
        worthwhile = (self.total or 0) // self.window * counts_per_window
        if len(known) > min(worthwhile, self._requests_left() // 2):
            return False
        counts = [each.entities or 0 for each in await concurrently.each(partial(routes.count, self.broker), known)]
        if sum(counts) == self.total:
            self.names |= {name for name, count in zip(known, counts, strict=True) if count}
        return sum(counts) == self.total

    async def _names_from(self, offset: int) -> set[str]:
        return set(routes.merged([await routes.list_types(self.broker, limit=self.window, offset=offset)]))

    def _has_read_all(self) -> bool:
        return self.total is not None and self.scanned >= self.total

    def _requests_left(self) -> int:
        return self.broker.budget.left - _SPARE_REQUESTS if self.broker.budget else sys.maxsize

    def _may_go_on(self) -> bool:
        within = self.scanned < self.broker.settings.max_scan and time.monotonic() <= self.deadline
        return within and self._requests_left() > 0
