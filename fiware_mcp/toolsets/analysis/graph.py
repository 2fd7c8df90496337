"""The answer of `follow_relationships`: a walk's entities and edges, within the size of a result."""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import as_returned, picked
from fiware_mcp.broker.query.projection import project
from fiware_mcp.core.diagnosis import explain_empty
from fiware_mcp.core.statistics import by_count
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.attributes import Edge, edges_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.near_names import nearest
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import counted, listed, quoted
from fiware_mcp.results import Abridgements, Failure, Hint, Json, Result, Retry, compact, invalid, is_complete, shorten
from fiware_mcp.toolsets.analysis.relationships import MAX_START, Walk


async def follow(
    broker: BrokerSession,
    selection: Selection,
    relationships: Sequence[str] | None,
    direction: str,
    depth: int,
    attrs: Sequence[str] | None,
) -> Result:
    """Return the selected entities, those within `depth` relationships of them, and the edges between.

    `complete` is true only if every edge within reach is listed. If not, `edge_counts` has all that were met.
    """
    if not selection.arguments():
        raise invalid("Say where to start: give id, type or another filter.")
    walk = Walk(broker, relationships and await as_returned(broker, relationships), direction)
    result = await walk.begin(wanted := selection.parse())
    await walk.follow(depth)
    attrs = await picked(broker, attrs)
    result.data, result.abridgements = _graph(walk, walk.edges, attrs, walk.start), _abridgements(walk, attrs)
    result.coverage, result.checked = walk.coverage, walk.checked
    result.unit_symbols = units.used_by(result.data["entities"])
    if len(walk.edges) < walk.counts.total():
        result.hints.append(_edges_cut(walk, len(walk.edges)))
    _warn(walk)
    if not walk.matched and not walk.edges and is_complete(walk.coverage):
        await explain_empty(broker, selection, total=0)
    elif is_complete(walk.coverage):
        await _explain_unused(walk)
    await warn_of_namesakes(broker, wanted, relationships or () if direction != "in" else ())
    return result


def _graph(walk: Walk, edges: list[Edge], attrs: Sequence[str] | None, start: list[str]) -> Json:
    ids = dict.fromkeys([*start, *(end for edge in edges for end in (edge.source, edge.target))])
    entities = [project(entity, attrs) for entity in map(walk.entities.get, ids) if entity]
    exists = {name: entity is not None for name, entity in walk.entities.items()}
    whole = len(edges) == walk.counts.total() and walk.matched <= len(start) and walk.stopped_at is None
    complete = whole and is_complete(walk.coverage) and not walk.has_unread
    return {
        "entities": [{name: member for name, member in each.items() if name != "@context"} for each in entities],
        "edges": [{**edge._asdict(), "exists": exists.get(edge.target)} for edge in edges],
        "complete": complete,
        **({} if complete else {"edge_counts": dict(by_count(walk.counts)[:20])}),
    }


def _abridgements(walk: Walk, attrs: Sequence[str] | None) -> Abridgements:
    """Return the graph's shorter forms. Attributes go first, then entities without an edge, then far edges."""

    def form(whole: Result, step: int) -> Result:
        edges = walk.edges[: len(walk.edges) - max(0, step - 1)]
        hints = [hint for hint in whole.hints if hint.kind != "edges_cut"]
        if attrs != []:
            message = (
                "The entities were too large to show, so they have only id and type. Name a few attrs to see those."
            )
            hints.append(Hint("attributes_left_out", message))
        if step:
            hints.append(Hint("result_cut", "Only the entities at the ends of the listed edges are shown."))
        if len(edges) < walk.counts.total():
            hints.append(_edges_cut(walk, len(edges)))
        return replace(whole, data=_graph(walk, edges, [], [] if step else walk.start), hints=hints, unit_symbols={})

    return Abridgements(len(walk.edges) + 2, form)


def _edges_cut(walk: Walk, shown: int) -> Hint:
    message = f"This lists {shown:,} of {counted(walk.counts.total(), 'edge', 'edges')}; edge_counts counts all."
    retry = None
    if walk.incoming and (busiest := by_count(walk.incoming)[0][0])[0].isidentifier():
        retry = Retry({"q": f"{busiest[0]}=={compact(busiest[1])}", "attrs": ["id"], "limit": 100}, "query_entities")
        message += f" The retry pages through all whose {busiest[0]} is {shorten(busiest[1], 200)}."
    return Hint("edges_cut", f"{message} Name relationships, or select fewer entities.", retry)


def _warn(walk: Walk) -> None:
    hint = walk.broker.hint
    if walk.matched > MAX_START:
        message = f"{walk.matched:,} entities are selected, and only {MAX_START} were followed. Select fewer."
        hint("too_many_entities", message)
    if walk.stopped_at is not None:
        hint("depth_cut", f"There was no room for more edges, so nothing beyond depth {walk.stopped_at} was followed.")
    if walk.has_unread or not is_complete(walk.coverage):
        advice = "" if walk.names or walk.direction == "out" else " Named relationships need far less reading."
        hint("partial_graph", f"Not every entity was read, so there may be more edges.{advice}")
    if unchecked := {edge.target for edge in walk.edges} - walk.entities.keys():
        hint(
            "unchecked_targets", f"{counted(len(unchecked), 'target', 'targets')} could not be checked: exists is null."
        )
    if walk.absent:
        hint("missing_entity", f"No entity has {len(walk.absent):,} of the given ids: {listed(walk.absent, 3)}.")


async def _explain_unused(walk: Walk) -> None:
    """Add a hint that says why a named relationship, or the whole walk, gave no edge."""
    names = walk.names or []
    unused = [name for name in names if name not in walk.counts]
    if unused and walk.direction != "out":
        await _sample_edge_names(walk)
    unknown = [name for name in unused if name not in walk.examples]
    better = {name: near[0] for name in unknown if (near := nearest(name, walk.examples))}
    if better:
        meant = "; ".join(f"for {shorten(name)} the nearest is {near}" for name, near in better.items())
        retry = Retry({"relationships": [better.get(name, name) for name in names]})
        walk.broker.hint("unknown_attribute", f"No edge has that name: {meant}.", retry)
    elif unused or not walk.counts:
        _say_no_edges(walk, unused)


def _say_no_edges(walk: Walk, unused: list[str]) -> None:
    """Add the hint that no edge was found, and show where a name does stand if it is stored elsewhere."""
    way = {"out": "leads out of", "in": "points at", "both": "leads out of or points at"}[walk.direction]
    named = f" named {shorten(', '.join(unused), 200)}" if unused else ""
    message, changes = f"No relationship{named} {way} these entities.", Json()
    own = {edge.attribute for name in walk.start for edge in edges_of(walk.entities[name] or {})}
    if outgoing := [name for name in unused if name in own]:
        message += f" They have {listed(outgoing, 5)} themselves, which direction out follows."
        changes = {"direction": "both" if walk.counts else "out"}
    elif example := next((walk.examples[name] for name in unused if name in walk.examples), None):
        message += (
            f" It joins other entities: {quoted(example.attribute)} leads from {quoted(example.source)} "
            f"to {quoted(example.target)}."
        )
    if others := sorted(walk.examples.keys() - set(unused)):
        message += f" Relationships seen{' besides' if unused else ' elsewhere'}: {shorten(', '.join(others), 300)}."
    if not changes and not walk.counts and (walk.direction != "both" or unused):
        changes = {"direction": "both", "relationships": None}
    walk.broker.hint("no_edges", message, Retry(changes) if changes else None)


async def _sample_edge_names(walk: Walk) -> None:
    try:
        sample = await query.collect(walk.broker.without_hints(), Filter(), most=1_000)
    except Failure:
        return  # The hint is still true without the names.
    walk.examples |= {edge.attribute: edge for entity in sample.data for edge in edges_of(entity)}
