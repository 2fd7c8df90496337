"""What a scan has found so far, and how it judges further candidates, wherever they come from."""

from collections.abc import AsyncGenerator, Awaitable, Callable

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pager import timed_out
from fiware_mcp.broker.query import checking, projection
from fiware_mcp.broker.query.linked import LinkedEntities
from fiware_mcp.broker.query.resolving import Matches
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Coverage, Hint, Json

Batches = AsyncGenerator[list[Json], None]
# Gives the entities that exist among these ids, with at least these attributes, and with system times if asked.
ReadLinked = Callable[[list[str], list[str], bool], Awaitable[list[Json]]]


class ScanState:
    """The running totals of one scan. The caller gets the first `most` matches, or those in the `window`."""

    def __init__(self, broker: BrokerSession, read_linked: ReadLinked, most: int | None, window: range | None) -> None:
        self.broker, self.read_linked, self.most, self.window = broker, read_linked, most, window
        self.coverage = Coverage()
        self.result = Matches(coverage=self.coverage, status=200)
        self.matched = 0
        # The hashes of the ids that were candidates, so that a second source repeats no entity.
        self.seen = set[int]()
        # Why matches may be missing.
        self.gaps: list[Hint] = []

    @property
    def has_enough(self) -> bool:
        """Return whether the `most` matches that the caller needs have been found."""
        return self.most is not None and self.matched >= self.most

    def take(self, found: int) -> slice:
        """Count that many further matches, and return which of them the caller gets."""
        before, self.matched = self.matched, self.matched + found
        window = self.window if self.window is not None else range(self.matched if self.most is None else self.most)
        return slice(max(0, window.start - before), max(0, window.stop - before))

    def add_gap(self, reason: str) -> None:
        """Record that matches may be missing for that reason, which keeps the result from being complete."""
        self.gaps.append(Hint("incomplete", f"This answer may lack matches. It covers {self.coverage}: {reason}"))


class Judge:
    """A filter that is applied to batches of candidates, with the linked entities that it reads."""

    def __init__(self, state: ScanState, wanted: Filter | None, deadline: float) -> None:
        self._state, self._deadline, self.wanted = state, deadline, wanted
        self._linked = LinkedEntities()
        self._test = (wanted or Filter()).compile(self._linked.get)

    async def matches(self, candidates: list[Json]) -> list[Json]:
        """Return the candidates that match, which is all of them without a filter.

        Raises:
            LimitReached: at the deadline, or if the linked entities cannot all be read.
        """
        if self.wanted is None:
            return candidates
        paths, sys_attrs = projection.paths_in(self.wanted), projection.reads_system_times(self.wanted)
        await self._linked.load(candidates, paths, lambda ids, attrs: self._state.read_linked(ids, attrs, sys_attrs))
        try:
            return await checking.passing(self._test, candidates, self._deadline)
        except checking.OutOfTime:
            raise timed_out(self._state.broker) from None
