"""The candidates of a plan, each once, and whether their pages show that any is missing."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace
from datetime import timedelta

from fiware_mcp.broker.concurrently import in_order
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query.fetching import Page
from fiware_mcp.broker.query.opening import OpenQuery
from fiware_mcp.broker.query.paging.pages import Pager, too_many
from fiware_mcp.broker.query.request import Request
from fiware_mcp.ngsi.times import format_time, parse_datetime
from fiware_mcp.results import Coverage, Json

_IN_FLIGHT = 4
_PARTIAL = "the broker warns that a part of its data, such as a federated source, is missing"
_CHANGED = "so the data changed meanwhile or its pages are not stable. Try again"


class Stream:
    """After `batches`, `coverage` counts the candidates, and `gap` says why some may be missing."""

    def __init__(
        self, broker: Broker, opened: OpenQuery, deadline: float, most: int | None, passed: Sequence[str]
    ) -> None:
        self._broker, self._opened, self._start = broker, opened, len(passed)
        self._last_passed = passed[-1] if passed else None
        self._ceiling = broker.settings.max_scan
        if most is not None and opened.plan.residual_filter is None:
            self._ceiling = min(self._ceiling, self._start + most)
        # A scan that may end at any page asks for none ahead.
        self._pager = Pager(broker, opened.rules, deadline, _IN_FLIGHT if most is None and not broker.budget else 1)
        # Hashes take a fraction of the memory of long ids. A collision would only make the scan incomplete.
        self._seen = set(map(hash, passed))
        self.coverage = Coverage(self._start)
        self.gap: str | None = None

    async def batches(self) -> AsyncGenerator[list[Json], None]:
        """Raises Stopped at a limit, and a Failure if a request fails."""
        requests, first, pager = self._opened.plan.requests, self._opened.first_page, self._pager
        if first is None:
            self.coverage.total = 0
            return
        if len(requests) == 1 and not first.is_united:
            self.coverage.total = first.total

        async def open_at(index: int) -> tuple[Request, Page]:
            if index == 0 and first.offset == self._start:
                return requests[0], first
            return requests[index], await pager.fetch(requests[index], pager.largest, self._start)

        async with aclosing(in_order(open_at, range(len(requests)), pager.in_flight)) as opened:
            async for request, page in opened:
                # An entity with several types may come from several requests, so each has a count of its own.
                own = self._seen if len(requests) == 1 and not self._start else set()
                async with aclosing(self._read(request, page, own)) as batches:
                    async for batch in batches:
                        yield batch
        if self.gap is None:
            self.coverage.total = self.coverage.scanned

    async def _read(self, request: Request, first: Page, own: set[int]) -> AsyncGenerator[list[Json], None]:
        """`own` gathers the entities of this request alone."""
        total, previous, later = first.total, first, None
        most = self._ceiling - self.coverage.scanned + sum(hash(each["id"]) in self._seen for each in first.entities)
        async with aclosing(self._pager.pages(request, first, most)) as pages:
            async for page in pages:
                if not page.entities and page.offset:
                    last_read = previous.entities[-1]["id"] if previous.entities else None
                    if later := await self._created_since(request, self._last_passed if page is first else last_read):
                        break
                overlap = 0 if first.is_united or page is first else previous.end - page.offset
                if page.is_partial:
                    self.gap, self.coverage.total = _PARTIAL, None
                elif overlap > 0 and not (page.entities and hash(page.entities[0]["id"]) in own):
                    self.gap = f"a page did not begin where the one before ended, {_CHANGED}"
                unseen = _unseen(page.entities, own)
                batch = unseen if own is self._seen else _unseen(unseen, self._seen)
                room = self._broker.settings.max_scan - self.coverage.scanned
                self.coverage.scanned += min(room, len(batch))
                yield batch[:room]
                if len(batch) > room:
                    raise too_many(self._broker)
                if not unseen and first.is_united:
                    break
                if not unseen and len(page.entities) > max(0, overlap):
                    self.gap = "the broker repeated a page, so it ignores offset or the data changed meanwhile"
                    return
                total, previous = total if page.total is None else page.total, page
        if later and (again := await self._pager.fetch(later, self._pager.largest)).total != first.total:
            async with aclosing(self._read(later, again, set())) as batches:
                async for batch in batches:
                    yield batch
        else:
            self.gap = self.gap or _miscounted(first, total, first.offset + len(own))

    async def _created_since(self, request: Request, last_id: str | None) -> Request | None:
        """The request for what follows that entity without an offset, where the broker lists by creation.

        Orion-LD sends an empty page where the offset is too deep for MongoDB to sort in memory.
        """
        if not (self._opened.rules.lists_by_creation and last_id and self.coverage.total):
            return None
        found = await self._pager.fetch(Request(ids=(last_id,), sys_attrs=True), 1)
        created = found.entities and parse_datetime(str(found.entities[0].get("createdAt")))
        return replace(request, created_after=format_time(created - timedelta(milliseconds=1))) if created else None


def _miscounted(first: Page, total: int | None, read: int) -> str | None:
    """`total` is the broker's latest count. That of united pages is the largest source's, so more may be read."""
    if total is None or (read >= max(total, first.total or 0) and (read == total or first.is_united)):
        return None
    return f"the broker counted {first.total or total:,} entities and returned {read:,} different ones, {_CHANGED}"


def _unseen(entities: list[Json], seen: set[int]) -> list[Json]:
    fresh = []
    for entity in entities:
        if (key := hash(entity["id"])) not in seen:
            seen.add(key)
            fresh.append(entity)
    return fresh
