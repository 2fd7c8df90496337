"""Every entity that a request lists, each once, although entities come and go between its pages.

A stream without a `gap` has given each entity that the request listed all the while. Two checks see to that.
Each page has to begin with an entity that was already read, or the entities around its start are read again. Where
pages cannot overlap, the entity before each has to be still in its place. And a pass has to return as many entities as
the broker counted. A pass that fails either check is followed by another.
"""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace
from datetime import timedelta

from fiware_mcp.broker.concurrently import in_order
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pager import Pager, too_many
from fiware_mcp.broker.listing.pages import Page
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.ngsi.times import format_time, parse_datetime
from fiware_mcp.results import Json

_IN_FLIGHT = 4
_PASSES = 3
# How many entities before and after a shifted page's start are read again, at each attempt.
_REACHES = (25, 500)
_PARTIAL = "the broker warns that a part of its data, such as a federated source, is missing"
_NO_OFFSET = "the broker repeated a page, so it ignores offset"
_UNSTABLE = "so the data changes too fast or its pages are not stable. Try again"
_SHIFTED = f"a page did not begin where the one before ended, {_UNSTABLE}"
_CUT_OFF = "the broker sent an empty page before the end of its list, and no count"


@dataclass
class _Pass:
    """One reading of a request from its first page to its last. Ids are kept as hashes, which take less memory."""

    first: Page
    total: int | None
    in_this_pass: set[int]
    in_any_pass: set[int]
    has_repeats: bool = False
    # Why another pass is needed.
    doubt: str | None = None

    def add(self, entities: list[Json]) -> list[Json]:
        """Record these entities as read, and return those that this pass had not read before."""
        new = []
        for entity in entities:
            if (key := hash(entity["id"])) not in self.in_this_pass:
                self.in_this_pass.add(key)
                self.in_any_pass.add(key)
                new.append(entity)
        return new

    def goes_on_at(self, start: Page) -> bool:
        """Return whether the list that begins with that page is shorter than this one, and joins on to its entities."""
        if not any(hash(entity["id"]) in self.in_this_pass for entity in start.entities):
            return False
        if start.total is None or self.first.total is None:
            return bool(start.entities[0]["id"] != self.first.entities[0]["id"])
        return start.total != self.first.total

    def miscount(self) -> str | None:
        """Return how the entities that were read fall short of the broker's counts, or None if they do not.

        A deletion explains a count that fell. Where pages also repeat entities, their order is not stable.
        """
        if self.total is None:
            return None
        counts, read = (self.total, self.first.total or 0), self.first.offset + len(self.in_any_pass)
        if read >= (max(counts) if self.has_repeats else min(counts)):
            return None
        return f"the broker counted {max(counts):,} entities and returned {read:,} different ones, {_UNSTABLE}"


class EntityStream:
    """A reader of all the entities of a request. Afterwards `scanned` counts them, and `gap` explains any missed.

    `most` is the number of entities that the caller needs, and with `ahead` later pages are asked for early.
    The entities in `seen` are left out, and the others are added to it.
    """

    def __init__(
        self,
        broker: BrokerSession,
        rules: QueryRules,
        deadline: float,
        *,
        most: int | None = None,
        ahead: bool = True,
        seen: set[int] | None = None,
    ) -> None:
        self._broker, self._rules = broker, rules
        self._ceiling = min(broker.settings.max_scan, most or broker.settings.max_scan)
        self._pager = Pager(broker, rules, deadline, _IN_FLIGHT if ahead and not broker.budget else 1)
        self._seen = set() if seen is None else seen
        self.scanned = 0
        self.total: int | None = None
        self.gap: str | None = None

    async def batches(self, request: ListRequest, first: Page | None) -> AsyncGenerator[list[Json], None]:
        """Yield the entities of a request that the broker has accepted. `first` is its first page, if at hand.

        Raises:
            LimitReached: at a limit of the operator's.
            Failure: if a request fails.
        """
        parts, pager = request.split(), self._pager
        if first and len(parts) == 1 and not first.is_federated_union:
            self.total = first.total

        async def open_at(index: int) -> tuple[ListRequest, Page]:
            if first and index == 0 and first.offset == 0:
                return parts[index], first
            return parts[index], await pager.fetch(parts[index], pager.largest)

        async with aclosing(in_order(open_at, range(len(parts)), pager.in_flight)) as opened:
            async for part, page in opened:
                async with aclosing(self._passes(part, page)) as batches:
                    async for batch in batches:
                        yield batch
        if self.gap is None:
            self.total = self.scanned

    async def batches_from(self, request: ListRequest, offset: int) -> AsyncGenerator[list[Json], None]:
        """Yield the entities from that offset on."""
        async with aclosing(self._passes(request, await self._pager.fetch(request, 1, offset))) as batches:
            async for batch in batches:
                yield batch

    async def _passes(self, request: ListRequest, first: Page) -> AsyncGenerator[list[Json], None]:
        """Yield the entities of one request, reading it again while a pass leaves a doubt."""
        in_any_pass = set[int]()
        for number in range(_PASSES):
            if number:
                first = await self._pager.fetch(request, first.limit, first.offset)
            # The first pass needs no set of its own.
            current = _Pass(first, first.total, set() if number else in_any_pass, in_any_pass)
            async with aclosing(self._read_pass(request, current)) as pages:
                async for entities in pages:
                    batch = [entity for entity in entities if hash(entity["id"]) not in self._seen]
                    room = self._broker.settings.max_scan - self.scanned
                    self.scanned += min(room, len(batch))
                    self._seen.update(hash(entity["id"]) for entity in batch[:room])
                    yield batch[:room]
                    if len(batch) > room:
                        raise too_many(self._broker)
            if self.gap or not current.doubt:
                return
        self.gap = current.doubt

    async def _read_pass(self, request: ListRequest, current: _Pass) -> AsyncGenerator[list[Json], None]:
        """Yield each page's entities that are new in this pass, and set `current.doubt` if some may be missing."""
        first = previous = current.first
        remainder = None
        async with aclosing(self._pager.pages(request, first, self._most_to_list(current))) as pages:
            async for page in pages:
                if not page.entities and page.offset and (remainder := await self._created_since(request, previous)):
                    break
                if _ignores_offset(first, page):
                    self.gap = _NO_OFFSET
                    return
                new = await self._take_page(request, page, previous, current)
                yield new
                if not new and first.is_federated_union:
                    break
                if page.total is not None:
                    current.total = page.total
                previous = page
        if remainder and current.goes_on_at(start := await self._pager.fetch(remainder, self._pager.largest)):
            rest = _Pass(start, start.total, in_rest := set[int](), in_rest)
            async with aclosing(self._read_pass(remainder, rest)) as pages_of_rest:
                async for entities in pages_of_rest:
                    yield entities
            current.doubt = current.doubt or rest.doubt
        elif remainder and current.total is None:
            current.doubt = _CUT_OFF
        else:
            current.doubt = current.doubt or current.miscount()

    def _most_to_list(self, current: _Pass) -> int:
        """Return how many entities this pass may list. Those that were given before do not count against the limit."""
        given_before = len(current.in_any_pass) or sum(
            hash(each["id"]) in self._seen for each in current.first.entities
        )
        return self._ceiling - self.scanned + given_before

    async def _take_page(self, request: ListRequest, page: Page, previous: Page, current: _Pass) -> list[Json]:
        """Record a page in the pass, and return its new entities, after any that a shift of the pages passed over."""
        follows = not (current.first.is_federated_union or page is current.first)
        overlap = max(0, previous.end - page.offset) if follows else 0
        joins_on = not overlap or (page.entities and hash(page.entities[0]["id"]) in current.in_this_pass)
        if page.is_partial:
            self.gap, self.total = _PARTIAL, None
        elif not joins_on:
            return current.add(await self._passed_over(request, page, current) + page.entities)
        elif follows and not overlap and not current.doubt and await self._has_moved(request, previous):
            current.doubt = _SHIFTED
        new = current.add(page.entities)
        current.has_repeats |= len(page.entities) - len(new) > overlap
        return new

    async def _has_moved(self, request: ListRequest, page: Page) -> bool:
        """Return whether the page's last entity has left its offset since the page was read."""
        if not page.entities:
            return False
        again = await self._pager.fetch(request, 1, page.end - 1, count=False)
        return not again.entities or again.entities[0]["id"] != page.entities[-1]["id"]

    async def _passed_over(self, request: ListRequest, page: Page, current: _Pass) -> list[Json]:
        """Return the entities that deletions have moved ahead of this page's start, and some around them."""
        following = {entity["id"] for entity in page.entities}
        for reach in _REACHES:
            start = max(0, page.offset - reach)
            around = await self._pager.fetch(request, min(2 * reach, self._pager.largest), start)
            ids = [entity["id"] for entity in around.entities]
            joins_before = not start or (ids and hash(ids[0]) in current.in_this_pass)
            if joins_before and (around.end == around.total or not following.isdisjoint(ids)):
                return around.entities
        current.doubt = _SHIFTED
        return []

    async def _created_since(self, request: ListRequest, previous: Page) -> ListRequest | None:
        """Return the request for what follows that page without an offset, where the broker lists by creation.

        Orion-LD sends an empty page where the offset is too deep for MongoDB to sort in memory.
        """
        if not (self._rules.lists_by_creation and previous.entities) or request.ids:
            return None
        last = previous.entities[-1]
        if "createdAt" not in last:
            some = tuple(entity["id"] for entity in previous.entities[-10:])  # The very last may be deleted by now.
            last = ((await self._pager.fetch(ListRequest(ids=some, sys_attrs=True), len(some))).entities or [{}])[-1]
        created = parse_datetime(last.get("createdAt"))
        return replace(request, created_after=format_time(created - timedelta(milliseconds=1))) if created else None


def _ignores_offset(first: Page, page: Page) -> bool:
    """Return whether a later page begins with the same entities as the first."""
    is_later = page.offset > first.offset and not first.is_federated_union
    return is_later and bool(page.entities) and page.entities[:2] == first.entities[:2]
