"""Showing that a snapshot is current, by asking the broker only for what may differ.

Two questions settle it. The first lists what has a `modifiedAt` that the snapshot cannot vouch for. The second counts
the entities that were created before that. No new write can add to this count, so it falls with each deletion.
Recent batches are left out of the list and counted instead, which shows a part of one that became visible later.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker import concurrently, discovery, untyped
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.discovery.recent import RecentDiscovery
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import PageWindow, is_refusal
from fiware_mcp.broker.listing.request import ListRequest, can_be_listed
from fiware_mcp.broker.listing.stream import EntityStream
from fiware_mcp.broker.q_translation.terms import is_plain_name, joined
from fiware_mcp.broker.snapshots.blocks import EPOCH, MILLISECOND, stamp
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.results import Coverage, Failure, Json

# All times here are milliseconds. A write may become visible this long after the time that the broker stamps on it.
LATE_COMMIT = 300_000
# For this long, further writes may get a stamp that was already seen: a batch has one, and some brokers round.
SAME_STAMP = 10_000
_DAY = 86_400_000
# So many of the newest entities are always read again. That finds most writes that are later still.
_NEWEST = 20
# So many entities with one stamp are a batch. Counting them is cheaper than reading them.
_BATCH = 50
# Orion-LD's parser overruns its stack beyond ten parts in one group.
_PARTS_AT_ONCE = 9
# Reading this many entities costs about as much as one count.
_ENTITIES_PER_COUNT = 250
_ATTEMPTS = 3

Part = TypeVar("Part")


class Span(NamedTuple):
    """The times from `start` to before `end`. None leaves that side open."""

    start: int | None
    end: int | None


class MustReadAgain(Exception):
    """The end of a refresh that cannot show the snapshot to be current for less than a new read would cost."""


@dataclass(frozen=True)
class TypeReader:
    """A reader of the entities of one type on a broker, or without a `type` of all of them."""

    broker: BrokerSession
    rules: QueryRules
    type: str | None
    deadline: float

    def request(self, **selection: Any) -> ListRequest:
        """Return the request for this type's entities with their system times, narrowed by `selection`."""
        types = None if self.type is None else (self.type,)
        return ListRequest(types=types, sys_attrs=True, by_post=self.rules.lists_by_post, **selection)

    async def count(self, **selection: Any) -> int | None:
        """Return the broker's count of this type's entities in `selection`, or None if it gives none to rely on."""
        return await untyped.count(self.broker, self.rules, self.request(**selection))

    async def read(self, stream: EntityStream, **selection: Any) -> AsyncGenerator[list[Json], None]:
        """Yield the selected entities in batches. The stream then says whether they are all."""
        window = PageWindow(self.broker.settings.max_scan)
        request, first = await untyped.first_page(self.broker, self.rules, self.request(**selection), lambda _: window)
        async with aclosing(stream.batches(request, first)) as batches:
            async for batch in batches:
                yield batch

    def stream(self) -> EntityStream:
        """Return a new stream to pass to `read`, which keeps to this reader's deadline."""
        return EntityStream(self.broker, self.rules, self.deadline)


async def selects_by_stamps(reader: TypeReader) -> bool:
    """Return whether the broker filters rightly by `createdAt` and `modifiedAt`, as tried on one of its entities."""
    _, page = await untyped.first_page(reader.broker, reader.rules, reader.request(), lambda _: PageWindow(1))
    if not (page and page.entities and is_stamped(entity := page.entities[0]) and can_be_listed(entity["id"])):
        return False
    created, modified = stamp(entity, "createdAt"), stamp(entity, "modifiedAt")
    before = Span(modified - 2_000, modified - 1_000)
    expected = {
        _q_during("modifiedAt", [before, Span(modified - 1, None)]): 1,
        _q_during("modifiedAt", [before, Span(modified + _DAY, None)]): 0,
        _q_during("createdAt", [Span(created - 1_000, created + 1_000)]): 1,
    }
    try:
        counts = await concurrently.each(lambda q: reader.count(ids=(entity["id"],), q=q), list(expected))
    except Failure as failure:
        if not is_refusal(failure):
            raise
        return False
    return counts == list(expected.values())


def is_stamped(entity: Json) -> bool:
    """Return whether the entity has both system times, and no attribute that was changed after its `modifiedAt`."""
    modified, text = stamp(entity, "modifiedAt"), entity.get("modifiedAt")
    held = (instance for _, attribute in attributes(entity) for instance in instances(attribute))
    others = (stamp(instance, "modifiedAt") for instance in held if instance.get("modifiedAt") != text)
    return bool(modified and stamp(entity, "createdAt")) and all(each <= modified + SAME_STAMP for each in others)


def _q_during(name: str, spans: Sequence[Span]) -> str:
    """Return the `q` for a system time that lies in one of the spans.

    With six decimals, it is also right on Scorpio, which compares times as text.
    """

    def bounds(span: Span) -> str:
        times = ((op, EPOCH + each * MILLISECOND) for op, each in zip((">=", "<"), span, strict=True) if each)
        return joined(";", (f"{name}{op}{moment:%Y-%m-%dT%H:%M:%S.%f}Z" for op, moment in times))

    return joined("|", map(bounds, spans))


class Refresh:
    """One attempt to bring a snapshot up to date.

    `lag` is the longest that a write was seen to be stamped before it became visible, by our clock. It grows with late
    commits, and with a broker whose clock is behind.
    """

    def __init__(self, reader: TypeReader, snapshot: Snapshot, lag: int) -> None:
        self._reader, self._snapshot, self.lag = reader, snapshot, lag
        # When the snapshot was last known to be current.
        self._checked = (snapshot.as_of.clock - EPOCH) // MILLISECOND
        self._changing = anyio.Lock()
        # The stamps of the batches that were not read again, in groups, each with the broker's count.
        self._batches: list[tuple[list[Span], int]] = []

    async def run(self) -> Snapshot:
        """Ask the broker what has changed, and return the snapshot as the type is now.

        Raises:
            MustReadAgain: if the type has to be read again.
        """
        began = Moment.now()
        if self._reader.rules.appends_unstamped and began.clock != self._snapshot.as_of.clock:
            await self._take_appended()
        horizon, counted = await self._take_writes()
        # A count that differs from ours shows deletions, which are looked for until the two agree.
        for _ in range(_ATTEMPTS):
            created = sorted(self._snapshot.stamps("createdAt"))
            if not (differing := await self._miscounted_spans(created, Span(None, horizon), 0, counted)):
                await self._take_rest_of_batches()
                total = len(self._snapshot.index)
                return replace(self._snapshot, as_of=began, coverage=Coverage(total, total, complete=True))
            await self._read_again("createdAt", differing)
            counted = await self._count_before(horizon)
        raise MustReadAgain

    async def _take_appended(self) -> None:
        """Take in the entities that have gained an attribute, which need not show in their own `modifiedAt`."""
        broker, type, held, listed = self._reader.broker, self._reader.type, self._snapshot.names, set[str]()
        RecentDiscovery.drop_if_stale(broker)
        with suppress(Failure, TimeoutError):  # The names that are held can still be asked about.
            listed = await discovery.recent_attributes(broker.without_hints(), [type] if type else [])
        # The newest stamp is a time that the broker's own clock had reached by the last check.
        since = min(self._checked - self.lag - SAME_STAMP, max(self._snapshot.stamps("modifiedAt")) + 1)
        names = sorted(filter(is_plain_name, held | listed))
        parts = [_q_during(f"{name}.createdAt", [Span(since if name in held else 1, None)]) for name in names]
        await concurrently.each(lambda some: self._take_in(set(), q=joined("|", some)), _in_groups(parts))

    async def _take_writes(self) -> tuple[int, int]:
        """Take in the writes that the snapshot may lack, and return a horizon and the broker's count before it.

        Every entity that was modified since the horizon has been read again. The count is of those created earlier.
        """
        stamps = Counter(self._snapshot.stamps("modifiedAt"))
        while True:
            spans = _unvouched_spans(stamps, self._checked - self.lag)
            if (horizon := spans[-1].start) is None:
                raise MustReadAgain
            await self._count_batches([Span(earlier.end, later.start) for earlier, later in pairwise(spans)])
            _, counted = await concurrently.both(self._read_again("modifiedAt", spans), self._count_before(horizon))
            # What the list shows of the lag may widen the spans, which are then asked for again.
            if spans == _unvouched_spans(stamps, self._checked - self.lag):
                return horizon, counted

    async def _count_batches(self, stamps: list[Span]) -> None:
        """Count the entities that have these stamps.

        It comes before any reading, so that an entity which leaves a batch unseen cannot hide one that has joined it.
        """
        groups = _in_groups(stamps)
        counts = await concurrently.each(lambda some: self._count("modifiedAt", some), groups)
        self._batches = list(zip(groups, counts, strict=True))

    async def _take_rest_of_batches(self) -> None:
        """Read those batches again in which the broker counted another number of entities than we now hold."""
        stamps = sorted(self._snapshot.stamps("modifiedAt")) if self._batches else []
        for spans, counted in self._batches:
            if counted != sum(len(_within(stamps, span)) for span in spans):
                await self._read_again("modifiedAt", spans)

    async def _count_before(self, moment: int) -> int:
        return await self._count("createdAt", [Span(None, moment)])

    async def _count(self, name: str, spans: list[Span]) -> int:
        if (counted := await self._reader.count(q=_q_during(name, spans))) is None:
            raise MustReadAgain
        return counted

    async def _miscounted_spans(self, created: list[int], span: Span, before: int, within: int) -> list[Span]:
        """Return the parts of a span of `createdAt` in which the broker has another number of entities than we do.

        The broker has `before` entities that are older than the span, and `within` in it.
        """
        held = _within(created, span)
        if not (difference := abs(len(held) - within)):
            return []
        if len(held) <= difference * _ENTITIES_PER_COUNT or held[0] == held[-1]:
            return [span]
        # Just after the median, but before the newest stamp, so that neither half is empty.
        cut = min(held[len(held) // 2], held[bisect_left(held, held[-1]) - 1]) + 1
        early = await self._count_before(cut) - before
        return [
            *await self._miscounted_spans(created, Span(span.start, cut), before, early),
            *await self._miscounted_spans(created, Span(cut, span.end), before + early, within - early),
        ]

    async def _read_again(self, name: str, spans: list[Span]) -> None:
        """Read the entities whose system time lies in the spans, and drop those of ours that have gone from there."""
        missing = _ids_within(self._snapshot, name, spans)
        if len(missing) > len(self._snapshot.index) // 2:
            raise MustReadAgain
        await concurrently.each(lambda some: self._take_in(missing, q=_q_during(name, some)), _in_groups(spans))
        if not missing:
            return
        if not all(map(can_be_listed, missing)):
            raise MustReadAgain
        # An entity that is still there, and unchanged, shows that the broker's filter has lost it.
        if await self._take_in(missing, ids=tuple(sorted(missing))):
            raise MustReadAgain
        self._snapshot = await run_sync(self._snapshot.with_changes, (), missing)

    async def _take_in(self, missing: set[str], **selection: Any) -> int:
        """Take the selected entities into the snapshot and out of `missing`, and return how many were unchanged."""
        stream, unchanged = self._reader.stream(), 0
        async with aclosing(self._reader.read(stream, **selection)) as batches:
            async for batch in batches:
                if (stream.total or 0) > len(self._snapshot.index) // 2 + _NEWEST:
                    raise MustReadAgain
                missing -= {entity["id"] for entity in batch}
                written = self._snapshot.differing(batch)
                if not all(map(is_stamped, written)):
                    raise MustReadAgain
                self.lag = max([self.lag, *(self._checked - stamp(each, "modifiedAt") for each in written)])
                async with self._changing:
                    self._snapshot = await run_sync(self._snapshot.with_changes, written)
                unchanged += len(batch) - len(written)
        if stream.gap:
            raise MustReadAgain
        return unchanged


def _unvouched_spans(stamps: Counter[int], checked: int) -> list[Span]:
    """Return the spans of `modifiedAt` in which the broker may have a write that it did not show at `checked`."""
    # From the newest stamp back, a span ends at each batch, and the last one at the first settled stamp.
    spans, end, newer = [], None, 0
    for moment in sorted(stamps, reverse=True):
        newer += stamps[moment]
        is_settled = moment < checked - LATE_COMMIT and newer > _NEWEST
        if is_settled or (stamps[moment] >= _BATCH and moment < checked - SAME_STAMP):
            spans += [Span(moment + 1, end)] if moment + 1 != end else []
            end = moment
        if is_settled:
            return spans[::-1]
    return [Span(None, end), *spans[::-1]]


def _in_groups(parts: list[Part]) -> list[list[Part]]:
    """Return the spans or conditions in groups that each fit one `q`."""
    return [parts[start : start + _PARTS_AT_ONCE] for start in range(0, len(parts), _PARTS_AT_ONCE)]


def _within(stamps: list[int], span: Span) -> list[int]:
    """Return those of the sorted stamps that lie in a span which has an end."""
    return stamps[bisect_left(stamps, span.start or 0) : bisect_left(stamps, span.end or 0)]


def _ids_within(snapshot: Snapshot, name: str, spans: Sequence[Span]) -> set[str]:
    """Return the ids of the entities whose system time lies in one of the spans, which are in order."""
    edges = [edge for span in spans for edge in (span.start or 0, span.end) if edge is not None]
    return {
        entity_id
        for block in snapshot.blocks
        if max(block.stamps[name], default=0) >= edges[0]
        for entity_id, moment in zip(block.ids, block.stamps[name], strict=True)
        if bisect_right(edges, moment) % 2
    }
