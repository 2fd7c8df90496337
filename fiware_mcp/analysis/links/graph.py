"""The answer of `follow_relationships`: a walk's entities and edges, within the size of a result."""

from bisect import bisect_right
from collections.abc import Sequence

from fiware_mcp.analysis.diagnosis import explain_empty, nearest
from fiware_mcp.analysis.links.relationships import MAX_START, Edge, Walk, edges_of
from fiware_mcp.analysis.statistics import by_count
from fiware_mcp.analysis.wording import counted, listed
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned, picked
from fiware_mcp.broker.query.projection import project
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Failure, Json, Result, Retry, compact, invalid, is_complete, shorten

_ROOM_FOR_HINTS = 4_000


async def follow(
    broker: Broker,
    selection: Selection,
    relationships: Sequence[str] | None,
    direction: str,
    depth: int,
    attrs: Sequence[str] | None,
    max_bytes: int,
) -> Result:
    """`complete` is true only if every edge within reach is listed. If not, `edge_counts` has all that were met."""
    if not selection.arguments():
        raise invalid("Say where to start: give id, type or another filter.")
    walk = Walk(broker, relationships and await as_returned(broker, relationships), direction)
    result = await walk.begin(selection.parse())
    await walk.go(depth)
    result.data = _fitted(walk, await picked(broker, attrs), max(max_bytes - _ROOM_FOR_HINTS, max_bytes // 2))
    result.coverage = walk.coverage
    _warn(walk, len(result.data["edges"]))
    if not walk.matched and not walk.edges and is_complete(walk.coverage):
        await explain_empty(broker, selection, total=0)
    elif is_complete(walk.coverage):
        await _explain_unused(walk)
    return result


def _graph(walk: Walk, edges: list[Edge], attrs: Sequence[str] | None, start: list[str]) -> Json:
    ids = dict.fromkeys([*start, *(end for edge in edges for end in (edge.source, edge.target))])
    entities = [project(entity, attrs) for entity in map(walk.entities.get, ids) if entity]
    exists = {name: entity is not None for name, entity in walk.entities.items()}
    whole = len(edges) == walk.counts.total() and walk.matched <= len(start) and walk.stopped_at is None
    complete = whole and is_complete(walk.coverage) and not walk.blind
    return {
        "entities": [{name: member for name, member in each.items() if name != "@context"} for each in entities],
        "edges": [{**edge._asdict(), "exists": exists.get(edge.target)} for edge in edges],
        "complete": complete,
        **({} if complete else {"edge_counts": dict(by_count(walk.counts)[:20])}),
    }


def _fitted(walk: Walk, attrs: Sequence[str] | None, room: int) -> Json:
    """Attributes give way first, then entities without an edge, then the farthest edges."""

    def fits(graph: Json) -> bool:
        return len(compact(graph).encode()) <= room

    if fits(graph := _graph(walk, walk.edges, attrs, walk.start)):
        return graph
    if attrs != []:
        message = "The entities were too large to show, so they have only id and type. Name a few attrs to see those."
        walk.broker.hint("attributes_left_out", message)
    if fits(graph := _graph(walk, walk.edges, [], walk.start)):
        return graph
    walk.broker.hint("result_cut", "Only the entities at the ends of the listed edges are shown.")
    sizes = range(1, len(walk.edges) + 1)
    kept = bisect_right(sizes, False, key=lambda count: not fits(_graph(walk, walk.edges[:count], [], [])))
    return _graph(walk, walk.edges[:kept], [], [])


def _warn(walk: Walk, shown: int) -> None:
    hint = walk.broker.hint
    if walk.matched > MAX_START:
        message = f"{walk.matched:,} entities are selected, and only {MAX_START} were followed. Select fewer."
        hint("too_many_entities", message)
    if shown < walk.counts.total():
        message, retry = (
            f"This lists {shown:,} of {counted(walk.counts.total(), 'edge', 'edges')}; edge_counts counts all.",
            None,
        )
        if walk.incoming and (busiest := by_count(walk.incoming)[0][0])[0].isidentifier():
            retry = Retry(
                {"q": f"{busiest[0]}=={compact(busiest[1])}", "attrs": ["id"], "limit": 100}, "query_entities"
            )
            message += f" The retry pages through all whose {busiest[0]} is {shorten(busiest[1], 200)}."
        hint("edges_cut", f"{message} Name relationships, or select fewer entities.", retry)
    if walk.stopped_at is not None:
        hint("depth_cut", f"There was no room for more edges, so nothing beyond depth {walk.stopped_at} was followed.")
    if walk.blind or not is_complete(walk.coverage):
        advice = "" if walk.names or walk.direction == "out" else " Named relationships need far less reading."
        hint("partial_graph", f"Not every entity was read, so there may be more edges.{advice}")
    if unchecked := {edge.target for edge in walk.edges} - walk.entities.keys():
        hint(
            "unchecked_targets", f"{counted(len(unchecked), 'target', 'targets')} could not be checked: exists is null."
        )
    if walk.absent:
        hint("missing_entity", f"No entity has {len(walk.absent):,} of the given ids: {listed(walk.absent, 3)}.")


async def _explain_unused(walk: Walk) -> None:
    """Why a named relationship, or the whole walk, gave no edge."""
    names = walk.names or []
    unused = [name for name in names if name not in walk.counts]
    if unused and walk.direction != "out":
        await _meet_other_names(walk)
    unknown = [name for name in unused if name not in walk.names_met]
    better = {name: near[0] for name in unknown if (near := nearest(name, sorted(walk.names_met)))}
    if better:
        meant = "; ".join(f"for {shorten(name)} the nearest is {near}" for name, near in better.items())
        retry = Retry({"relationships": [better.get(name, name) for name in names]})
        walk.broker.hint("unknown_attribute", f"No edge has that name: {meant}.", retry)
    elif unused or not walk.counts:
        way = {"out": "leads out of", "in": "points at", "both": "leads out of or points at"}[walk.direction]
        named = f" named {shorten(', '.join(unused), 200)}" if unused else ""
        seen = f" Relationships seen: {shorten(', '.join(sorted(walk.names_met)), 300)}." if walk.names_met else ""
        wider = None if walk.counts or (walk.direction == "both" and not names) else {"direction": "both"}
        retry_wider = wider and Retry({**wider, "relationships": None})
        walk.broker.hint("no_edges", f"No relationship{named} {way} these entities.{seen}", retry_wider or None)


async def _meet_other_names(walk: Walk) -> None:
    try:
        sample = await query.collect(walk.broker.aside(), Filter(), most=1_000)
    except Failure:
        return  # The hint is still true without the names.
    walk.names_met.update(edge.attribute for entity in sample.data for edge in edges_of(entity))
