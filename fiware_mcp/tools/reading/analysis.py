"""The tools that compute an answer over all matching entities."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.results import Result
from fiware_mcp.tools.common import Limit, Offset
from fiware_mcp.tools.registry import Call, Effect, tool

_EACH_ONCE = AfterValidator(lambda texts: list(dict.fromkeys(text.strip() for text in texts)))
Paths = Annotated[list[str], Field(max_length=5), _EACH_ONCE]
Metrics = Annotated[list[str], Field(max_length=20), _EACH_ONCE]
# fmt: off
Fault = Literal[
    "missing_target", "mixed_units", "mixed_types", "ambiguous_name", "outside_context", "stale", "unobserved",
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
) -> Result:
    """Exact counts and totals over all matches. group_by: paths such as species, address[city], owner,
    owner{name}, type. metrics: count, or sum, avg, min, max, median, distinct with a path, as avg:weight.
    order_by: such as -avg:weight (default -count). Missing values form a null group; units are never mixed.
    To list or rank entities, use query_entities.
    """
    from fiware_mcp.analysis.totals.aggregation import aggregate

    return await aggregate(
        call.broker,
        selection,
        group_by or [],
        metrics or [],
        order_by,
        limit,
        offset,
        as_table=representation == "table",
    )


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
    from fiware_mcp.analysis.links.graph import follow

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
) -> Result:
    """Find faults in the selected or all entities: relationships to absent entities, mixed units or value types,
    one name under several IRIs or outside the context and, with stale_after (such as 24h), old observations.
    kind pages through all cases of one fault. For what is stored, use get_attributes.
    """
    from fiware_mcp.analysis.quality import checks

    most = offset + limit if kind else checks.EXAMPLES
    chosen = checks.standard(most, stale_after)
    if model:
        from fiware_mcp.models.checks import checks_of, narrowed
        from fiware_mcp.models.folder import for_checking

        followed = await for_checking(call.broker, call.settings.models, model)
        chosen |= checks_of(call.broker, followed, most)
        selection = await narrowed(call.broker, followed, selection)
    if kind:
        return await checks.cases(call.broker, selection, chosen, kind, limit, offset)
    return await checks.summary(call.broker, selection, chosen, call.arguments)
