"""What a change would do to the data around it: links that lead nowhere, and positions far from the others.

All is read through the caller's own session, so a preview shows nothing that the caller could not query.
"""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import anyio

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned
from fiware_mcp.ngsi.attributes import Edge, attributes, instances, kind_of, targets, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.geo.geojson import geometry_problem, positions, read_geometry
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.ngsi.writing.differences import all_instances
from fiware_mcp.results import Failure, Hint, Json, Retry, is_complete, shorten
from fiware_mcp.writing.entities.steps import terms_of
from fiware_mcp.writing.plan import MAX_STEPS, Step

if TYPE_CHECKING:
    from fiware_mcp.ngsi.geo.outliers import Position

SECONDS = 10  # For each of the three checks.
_EXAMPLES = 3
_COMPARED, _COMPARED_OF_OTHER_TYPES = 5_000, 100
# Devices and spreadsheets give this for a position that they do not know.
_NOWHERE = (0, 0)


class Damage:
    """The deletions, new links and new positions of a plan's steps, and what the broker's data says of them."""

    def __init__(self) -> None:
        self._deleted: set[str] = set()
        self._created: set[str] = set()
        self._links: Counter[str] = Counter()  # By their target.
        self._first_link: dict[str, Edge] = {}
        # By context, type and attribute, each with its entity's id.
        self._positions: dict[tuple[str | None, str, str], list[tuple[str, Position]]] = {}
        self._hints: list[Hint] = []

    def add(self, steps: Sequence[Step]) -> None:
        """Note what these steps delete, create, link to and place."""
        for step in steps:
            if step.after is None:
                self._deleted.add(step.id)
                continue
            if step.before is None:
                self._created.add(step.id)
            linked = {edge.target for edge in _edges(step.before or {})}
            for edge in _edges(step.after):
                if edge.target not in linked:
                    self._links[edge.target] += 1
                    self._first_link.setdefault(edge.target, edge)
            terms, placed = terms_of(step), {position for _, position in _places(step.before or {})}
            for name, position in _places(step.after):
                if position not in placed:
                    group = terms.url, terms.expand(types_of(step.after)[0]), terms.expand(name)
                    self._positions.setdefault(group, []).append((step.id, position))

    async def report(self, broker: BrokerSession) -> None:
        """Put a hint for each kind of damage ahead of the call's others, and one for a check that could not finish."""
        checks: list[tuple[object, Callable[[BrokerSession], Awaitable[bool]], str]] = [
            (self._deleted, self._find_dangling, "relationships to what this deletes"),
            (self._links, self._find_absent, "links to entities that do not exist"),
            (self._positions, self._find_far, "positions that are far from the others"),
        ]
        for is_needed, check, what in checks:
            if is_needed and not await _finishes(check(broker.without_hints())):
                message = f"Not all could be read, so there may be {what} that this preview does not show."
                self._hints.append(Hint("damage_unchecked", message))
        broker.hints[:0] = self._hints

    async def _find_dangling(self, broker: BrokerSession) -> bool:
        count, examples = 0, list[Edge]()
        try:
            async with query.scan(broker, Filter()) as scan:
                async for batch in scan:
                    staying = (entity for entity in batch if entity["id"] not in self._deleted)
                    found = [edge for entity in staying for edge in _edges(entity) if edge.target in self._deleted]
                    count, examples = count + len(found), sorted(examples + found)[:_EXAMPLES]
        finally:  # What was found before the time ran out is still true.
            if count:
                ends = sorted(self._deleted) if len(self._deleted) <= 20 else [edge.target for edge in examples]
                retry = Retry({"id": ends, "direction": "in", "attrs": ["id"]}, "follow_relationships")
                message = f"This leaves {counted(count, 'relationship', 'relationships')} dangling"
                self._hints.append(Hint("dangling_relationships", f"{message}: {_shown(examples, count)}.", retry))
        return is_complete(scan.result.coverage)

    async def _find_absent(self, broker: BrokerSession) -> bool:
        asked = [each for each in self._links if each not in self._created and each not in self._deleted]
        try:
            found = await query.by_id(broker, asked[:MAX_STEPS], attrs=()) if asked else {}
        except Failure as failure:
            if failure.cause != "unknown_tenant":
                raise
            found = dict.fromkeys(asked)
        if absent := [each for each in self._links if each in self._deleted or found.get(each, True) is None]:
            count = sum(self._links[each] for each in absent)
            examples = _shown([self._first_link[each] for each in absent[:_EXAMPLES]], count)
            message = f"This writes {counted(count, 'link', 'links')} whose target does not exist: {examples}."
            self._hints.append(Hint("absent_target", message))
        return len(found) == len(asked)

    async def _find_far(self, broker: BrokerSession) -> bool:
        from fiware_mcp.ngsi.geo.outliers import outliers

        far: list[str] = []
        try:
            for (url, type_name, name), written in self._positions.items():
                far += [f"{_where(each, name, at)}, which stands for none" for each, at in written if at == _NOWHERE]
                written = [(each, at) for each, at in written if at != _NOWHERE]
                own, session = [at for _, at in written], broker.with_context(url)
                if stored := await _stored_positions(session, Filter.of_type(type_name), name, _COMPARED):
                    found = outliers(own, stored)
                else:
                    anywhere = Filter(required_attributes=("location",))
                    stored = await _stored_positions(session, anywhere, "location", _COMPARED_OF_OTHER_TYPES)
                    found = outliers(own, stored) or outliers(own)
                for index, (metres, is_swapped) in found.items():
                    advice = ", and among them with longitude and latitude swapped" if is_swapped else ""
                    entity_id, at = written[index]
                    far.append(f"{_where(entity_id, name, at)}, {metres / 1000:,.0f} km from the others{advice}")
        finally:
            if far:
                more = f"; and {len(far) - _EXAMPLES:,} more" if far[_EXAMPLES:] else ""
                opening = f"This writes {counted(len(far), 'position', 'positions')} far from the others"
                self._hints.append(Hint("far_position", f"{opening}: {'; '.join(far[:_EXAMPLES])}{more}."))
        return True


async def _finishes(check: Awaitable[bool]) -> bool:
    """Return whether a check has seen all that it needs. It is advice, so its failure does not end the preview."""
    with anyio.move_on_after(SECONDS):
        try:
            return await check
        except Failure:
            return False
    return False


async def _stored_positions(broker: BrokerSession, wanted: Filter, name: str, most: int) -> "list[Position]":
    try:
        (name,) = await as_returned(broker, [name])
        found = (await query.collect(broker, wanted, attrs=[name], most=most)).data
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
        return []
    return [at for entity in found for each, at in _places(entity) if each == name and at != _NOWHERE]


def _edges(entity: Json) -> Iterator[Edge]:
    """Yield an edge for each target of each attribute, including those of its sub-attributes."""
    for name, member in attributes(entity):
        for target in dict.fromkeys(each for instance in all_instances({name: member}) for each in targets(instance)):
            yield Edge(entity["id"], name, target)


def _places(entity: Json) -> "Iterator[tuple[str, Position]]":
    """Yield the name and the first position of each of the entity's geometries."""
    for name, member in attributes(entity):
        for instance in instances(member):
            geometry = read_geometry(instance.get("value")) if kind_of(instance) == "GeoProperty" else None
            if geometry and not geometry_problem(geometry.get("type"), geometry.get("coordinates")):
                first = next(positions(geometry["type"], geometry["coordinates"]))
                yield name, (first[0], first[1])


def _shown(edges: Sequence[Edge], count: int) -> str:
    lines = (
        f"{shorten(each.attribute)} of {shorten(each.source, 120)} → {shorten(each.target, 120)}" for each in edges
    )
    return "; ".join(lines) + (f"; and {count - len(edges):,} more" if count > len(edges) else "")


def _where(entity_id: str, name: str, position: "Position") -> str:
    return f"{shorten(name)} of {shorten(entity_id, 120)} is at {list(position)}"
