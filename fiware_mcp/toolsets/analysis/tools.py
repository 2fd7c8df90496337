"""The tools that compute an answer over all matching entities."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from fiware_mcp.core.at import At, as_of
from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.registry.common import Limit, Offset
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Result, invalid

_EACH_ONCE = AfterValidator(lambda texts: list(dict.fromkeys(text.strip() for text in texts)))
Paths = Annotated[list[str], Field(max_length=5), _EACH_ONCE]
Metrics = Annotated[list[str], Field(max_length=20), _EACH_ONCE]
# fmt: off
Fault = Literal[
    "missing_target", "mixed_units", "mixed_types", "ambiguous_name", "outside_context", "stale", "unobserved",
    "silent", "gap", "stuck", "spike", "out_of_range",
    "unknown_name", "wrong_type", "not_in_enum", "invalid_value", "missing_required", "wrong_kind",
]
# fmt: on


@tool(Effect.READ)
async def aggregate_entities(
    call: Call,
    selection: Selection,
    group_by: Paths | None = None,
    metrics: Metrics | None = None,
    order_by: str | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    representation: Annotated[Literal["objects", "table"], Field(description="table is shorter")] = "objects",
    at: At = None,
) -> Result:
    """Exact counts and totals over all matches. group_by: paths such as species, address[city], owner,
    owner{name}, type. metrics: count, or sum, avg, min, max, median, distinct with a path, as avg:weight.
    order_by: such as -avg:weight (default -count). Missing values form a null group; units are never mixed.
    To list or rank entities, use query_entities.
    """
    from fiware_mcp.toolsets.analysis.aggregation import aggregate

    broker, as_table = as_of(call.broker, at), representation == "table"
    return await aggregate(broker, selection, group_by or [], metrics or [], order_by, limit, offset, as_table=as_table)


@tool(Effect.READ)
async def compare_entities(
    call: Call,
    selection: Selection,
    at: Annotated[str | None, Field(description="Since when: ISO time, or -7d")] = None,
    from_connection: Annotated[str | None, Field(description="Compare with this connection instead")] = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Result:
    """What was created, deleted and changed since a time: counts, and each difference with before and after."""
    from fiware_mcp.toolsets.analysis.comparison import compare

    if at is None and from_connection in (None, call.broker.connection.name):
        raise invalid("Give at, such as -24h, or name another connection in from_connection.")
    other = call.broker_on(from_connection) if from_connection else call.broker
    if other.connection is call.broker.connection or call.broker.context_url in other.settings.contexts:
        other = other.with_context(call.broker.context_url)
    return await compare(as_of(other, at), call.broker, selection, limit, offset)


@tool(Effect.READ)
async def follow_relationships(
    call: Call,
    selection: Selection,
    relationships: Names | None = None,
    direction: Literal["out", "in", "both"] = "out",
    depth: Annotated[int, Field(ge=1, le=3, description="Hops")] = 1,
    attrs: Names | None = None,
) -> Result:
    """The selected entities, those they point at (out) or that point at them (in), and the edges between.
    relationships names the ones to follow (default all). exists is false for a target that is not stored.
    attrs picks the attributes shown. To filter or group by a linked value, use owner{name} in q or group_by.
    """
    from fiware_mcp.toolsets.analysis.graph import follow

    return await follow(call.broker, selection, relationships, direction, depth, attrs)


@tool(Effect.READ)
async def check_data(
    call: Call,
    selection: Selection,
    stale_after: str | None = None,
    model: Annotated[str | None, Field(description="A Smart Data Model to check against: WeatherObserved")] = None,
    kind: Fault | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    start: Annotated[str | None, Field(description="Check readings since: ISO time, or -7d")] = None,
    end: str | None = None,
    group_by: Annotated[Paths | None, Field(description="What faulty sensors share: gateway{name}")] = None,
) -> Result:
    """Find faults in the selected or all entities: relationships to absent entities, mixed units or value types,
    ambiguous names, impossible values and, with stale_after (such as 24h), old observations. With start, sensor
    health: attributes that are silent, have gaps, are stuck or spike.
    kind pages through all cases of one fault.
    """
    from fiware_mcp.toolsets.analysis import checks

    most = offset + limit if kind else checks.EXAMPLES
    chosen = checks.standard(most, stale_after) | checks.of_health(most, start, end, group_by or [], kind)
    if model:
        from fiware_mcp.toolsets.analysis.model_checks import checks_of, narrowed
        from fiware_mcp.toolsets.models.catalogue import load_for_checking

        followed = await load_for_checking(call.broker, call.settings.models, model)
        chosen |= checks_of(call.broker, followed, most)
        selection = await narrowed(call.broker, followed, selection)
    if kind:
        return await checks.cases(call.broker, selection, chosen, kind, limit, offset)
    return await checks.summary(call.broker, selection, chosen, call.arguments)
