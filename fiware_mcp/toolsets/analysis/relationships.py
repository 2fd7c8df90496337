"""Walking relationships out of and into a selection, a level at a time, within a fixed number of edges."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.offloading import each_off_loop
from fiware_mcp.core.ordering import TopRows
from fiware_mcp.ngsi.attributes import Edge, edges_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Literal, Path, Term, any_of
from fiware_mcp.results import Checked, Coverage, Json, Result, is_complete

MAX_START = 500
MAX_EDGES = 500
_MAX_TERMS = 20  # More would not fit a URL.


class Walk:
    """One walk along relationships, with the entities and edges that it has found.

    `entities` has None for an absent id, and lacks one that could not be checked. `counts` is of all edges met.
    """

    def __init__(self, broker: BrokerSession, names: Sequence[str] | None, direction: str) -> None:
        self.broker, self.names, self.direction = broker, names, direction
        self.start: list[str] = []
        self.matched = 0
        self.absent: list[str] = []  # Of the ids that were given.
        self.entities: dict[str, Json | None] = {}
        self.edges: list[Edge] = []
        self.counts: Counter[str] = Counter()
        self.incoming: Counter[tuple[str, str]] = Counter()  # By attribute and target.
        self.examples: dict[str, Edge] = {}  # One edge of each name that was met, followed or not.
        self.coverage: Coverage | None = None
        self.checked: Checked | None = None
        self.stopped_at: int | None = None  # The depth beyond which there was no room to go.
        self.has_unread = False  # An entity could not be read, so the walk did not go on from it.
        self._expanded: set[str] = set()
        self._exact = False

    async def begin(self, wanted: Filter) -> Result:
        """Read the matches to start from, keep the first MAX_START by id, and return the scan's result."""
        first = TopRows(MAX_START, lambda held: held.sort(key=lambda entity: entity["id"]))
        async with query.scan(self.broker, wanted) as scan:
            async for entity in scan.entities():
                first.add(entity)
        result = scan.result
        self.coverage, self.matched = result.coverage, first.count
        self.checked, self._exact = result.checked, wanted.exact
        self.entities = {entity["id"]: entity for entity in first.items()}
        # What points at an id is a fair question even when no entity has that id.
        if wanted.ids and wanted == Filter(ids=wanted.ids) and is_complete(self.coverage) and self.matched <= MAX_START:
            self.absent = [name for name in wanted.ids if name not in self.entities]
            self.entities |= dict.fromkeys(self.absent[: MAX_START - self.matched])
            if self.direction != "out" and len(wanted.ids) > MAX_START:
                self.matched = len(wanted.ids)
        self.start = list(self.entities)
        return result

    async def follow(self, depth: int) -> None:
        """Follow relationships for up to `depth` hops, adding to `edges` and `entities` until MAX_EDGES is reached."""
        frontier = self.start
        for level in range(depth):
            if not frontier:
                return
            if len(self.edges) >= MAX_EDGES:
                self.stopped_at = level
                return
            found = TopRows(MAX_EDGES - len(self.edges))
            if self.direction != "in":
                self._outgoing(frontier, found)
            self._expanded.update(frontier)
            if self.direction != "out":
                await self._incoming(frontier, found)
            self.edges += found.items()
            ends = sorted({end for edge in found.items() for end in (edge.source, edge.target)} - self._expanded)
            if unread := [name for name in ends if name not in self.entities]:
                self.entities |= await query.by_id(self.broker.without_hints(), unread)
            self.has_unread |= level + 1 < depth and any(name not in self.entities for name in ends)
            frontier = [name for name in ends if self.entities.get(name)]

    def _wanted_edges(self, entity: Json) -> Iterator[Edge]:
        for edge in edges_of(entity):
            if len(self.examples) < 1_000:
                self.examples.setdefault(edge.attribute, edge)
            if not self.names or edge.attribute in self.names:
                yield edge

    def _outgoing(self, frontier: list[str], found: TopRows) -> None:
        for entity in filter(None, map(self.entities.get, frontier)):
            for edge in self._wanted_edges(entity):
                # Going both ways, an edge into an earlier level was met from its other end.
                if self.direction == "out" or edge.target not in self._expanded:
                    found.add(edge)
                    self.counts[edge.attribute] += 1

    async def _incoming(self, frontier: list[str], found: TopRows) -> None:
        ends = set(frontier)

        def take(entity: Json) -> None:
            if self.direction == "both" and entity["id"] in self._expanded:
                return
            for edge in self._wanted_edges(entity):
                if edge.target in ends:
                    found.add(edge)
                    self.counts[edge.attribute] += 1
                    self.incoming[edge.attribute, edge.target] += 1

        wanted = replace(self._pointing_at(frontier), exact=self._exact)
        async with query.scan(self.broker, wanted, attrs=self.names) as scan:
            async for batch in scan:
                await each_off_loop(take, batch)
        if self.coverage and self.coverage.complete:
            found_in = scan.result
            self.coverage.complete = is_complete(found_in.coverage)
            self.checked = found_in.checked or (self.checked if self.coverage.complete else None)

    def _pointing_at(self, ids: list[str]) -> Filter:
        """Return a filter for what may point at these ids. Without names, NGSI-LD can only ask for all."""
        if not self.names:
            return Filter()
        if len(self.names) * len(ids) > _MAX_TERMS or not all(name.isidentifier() for name in self.names):
            return Filter(required_attributes=tuple(self.names))
        return Filter(q=any_of(Term(Path((name,)), "==", tuple(map(Literal.of, ids))) for name in self.names))
