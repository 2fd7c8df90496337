"""The names of the types where `/types` reads only a window of entities for each request, as on Orion-LD.

A window with details costs the broker the square of its size, so these windows give only names. An entity has one
type there, so a list of types is complete when their counts add up to that of all entities.
"""

import sys
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.results import Coverage, Json
from ngsi_ld_client.api.context_information_consumption import query_entity
from ngsi_ld_client.types import UNSET, Unset

# Up to this many entities, one window with details is the quickest way.
_FEW = 250
# About how many counts cost as much as one window, and as one page of entities.
_COUNTS_PER_WINDOW, _COUNTS_PER_PAGE = 4, 25
_AT_ONCE = 4
_SPARE_REQUESTS = 3  # A diagnosis needs them for what follows.


@dataclass(frozen=True)
class Listing:
    first: Reply
    types: dict[str, Json]
    coverage: Coverage | None = None
    has_attributes: bool = True


async def read(broker: Broker, window: int) -> Listing:
    """Every type, also those that only a registration names. Unless entities are few, it lacks their attributes."""
    deadline, total = time.monotonic() + broker.settings.scan_timeout, (await routes.count(broker)).entities
    if total is not None and total <= _FEW:
        first = await routes.list_types(broker, details=True, limit=window)
        return Listing(first, routes.merged([first]))
    first = await routes.list_types(broker, limit=window)
    census = _Census(broker, window, total, deadline, set(routes.merged([first])), scanned=window)
    memory: dict[str | None, set[str]] = broker.seen.setdefault(__name__, {})
    complete = await census.take(memory.get(broker.context_url, set()))
    memory[broker.context_url] = census.names
    if not complete:
        broker.hint(
            "incomplete",
            f"This broker lists types by reading entities, and only the first {census.scanned:,} were read "
            "(NGSI_LD_MAX_SCAN, NGSI_LD_SCAN_TIMEOUT, or a limit of its database). Other types may exist.",
        )
    types = {details["typeName"]: details for details in routes.shaped(sorted(census.names))}
    return Listing(first, types, None if complete else Coverage(census.scanned, total), has_attributes=False)


@dataclass
class _Census:
    """`names` are those of the first `scanned` entities, and of the registrations."""

    broker: Broker
    window: int
    total: int | None
    deadline: float
    names: set[str]
    scanned: int

    async def take(self, earlier: set[str]) -> bool:
        """Add the remaining names. False if some may be missing."""
        if self._has_read_all() or await self._adds_up(earlier, _COUNTS_PER_WINDOW):
            return True
        # Registrations add to every window, so one past the end shows what a window without entities looks like.
        empty = await self._names_from(self.total) if self.total and self._affordable() > 0 else set()
        while self._may_go_on():
            end = min(self.broker.settings.max_scan, self.total or self.broker.settings.max_scan)
            offsets = range(self.scanned, end, self.window)[: min(_AT_ONCE, self._affordable())]
            for names in await concurrently.each(self._names_from, offsets):
                if names <= empty:
                    return self.total is None or await self._beyond_the_windows()
                self.names |= names
                self.scanned += self.window
            if self._has_read_all():
                return True
        return False

    async def _beyond_the_windows(self) -> bool:
        """Without an index, MongoDB refuses to sort past a certain offset, and Orion-LD then answers with nothing."""
        if await self._adds_up(set(), _COUNTS_PER_PAGE):
            return True
        async with aclosing(self._later_entities()) as pages:
            async for page in pages:
                new = {name for entity in page for name in types_of(entity)} - self.names
                self.names |= new
                self.scanned += len(page)
                if self._has_read_all() or (new and await self._adds_up(set(), _COUNTS_PER_PAGE)):
                    return True
                if not self._may_go_on():
                    break
        return False

    async def _later_entities(self) -> AsyncGenerator[list[Json], None]:
        """Entities come in order of creation, so a filter on that time does what a large offset cannot."""
        page, since, tied = await self._entities(UNSET, self.scanned - 1, 1), None, 0
        while page and (last := page[-1].get("createdAt")):
            tied = (tied if last == since else 0) + sum(entity.get("createdAt") == last for entity in page)
            if since is None:  # The windows ended among the entities of that time, so those are read again.
                self.scanned, tied = (await routes.count(self.broker, q=f"createdAt<{last}")).entities or 0, 0
            since = last
            yield (page := await self._entities(f"createdAt>={since}", tied, self.window))

    async def _adds_up(self, earlier: set[str], counts_per_window: int) -> bool:
        """Whether the names, with those found earlier that still have entities, are all. If so, they are kept."""
        known = sorted(self.names | earlier)
        worthwhile = (self.total or 0) // self.window * counts_per_window
        if len(known) > min(worthwhile, self._affordable() // 2):
            return False
        counts = [each.entities or 0 for each in await concurrently.each(partial(routes.count, self.broker), known)]
        if sum(counts) == self.total:
            self.names |= {name for name, count in zip(known, counts, strict=True) if count}
        return sum(counts) == self.total

    async def _names_from(self, offset: int) -> set[str]:
        return set(routes.merged([await routes.list_types(self.broker, limit=self.window, offset=offset)]))

    async def _entities(self, q: str | Unset, offset: int, limit: int) -> list[Json]:
        operation = query_entity.asyncio_detailed(
            client=self.broker.client, local=True, q=q, offset=offset, limit=limit, options=["sysAttrs"]
        )
        return (await self.broker.send(operation)).entities()

    def _has_read_all(self) -> bool:
        return self.total is not None and self.scanned >= self.total

    def _affordable(self) -> int:
        return self.broker.budget.left - _SPARE_REQUESTS if self.broker.budget else sys.maxsize

    def _may_go_on(self) -> bool:
        within = self.scanned < self.broker.settings.max_scan and time.monotonic() <= self.deadline
        return within and self._affordable() > 0
