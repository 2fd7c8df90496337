"""The seven core tools. A tool's docstring is what the model reads.

Each hands its arguments to one function, which reaches the broker through the generated client. The imports stand
inside the tools so that the server starts without loading them.

`@tool` makes an argument of each parameter, and of each field of a `Selection` or `WriteOptions`. `call.broker` is the
session on the connection and context that the caller chose. A `Failure` becomes a result with `ok: false`.
"""

from http import HTTPStatus
from typing import Annotated, Any

from pydantic import Field

from fiware_mcp.core.at import At, as_of
from fiware_mcp.ngsi.selection import MAX_NAME, EntityId, Names, Selection
from fiware_mcp.registry.common import Limit, Offset, Representation, SysAttrs
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Failure, Result
from fiware_mcp.writing.options import Answer, WriteOptions


@tool(Effect.READ, takes_context=False)
async def get_broker_info(call: Call) -> Result:
    """Check the connection: the endpoint, which broker answers, whether writes are enabled, the allowed
    contexts and the time now. A failed version_probe is harmless: that route is optional.
    """
    from fiware_mcp.core.overview import broker_info

    return await broker_info(call.broker)


@tool(Effect.READ)
async def get_types(
    call: Call,
    limit: Limit = 20,
    offset: Offset = 0,
    search: Annotated[str | None, Field(description="Words to find in types, attributes, values and terms")] = None,
) -> Result:
    """Start here. Lists the entity types that are stored now, each with its count of entities and its
    attribute names. Use the typeName exactly as given in other tools.
    """
    from fiware_mcp.core.overview import type_page

    return await type_page(call.broker, limit, offset, search)


@tool(Effect.READ)
async def get_attributes(
    call: Call,
    entity_type: Annotated[str, Field(max_length=MAX_NAME, description="A typeName; get_types lists them")],
    sample_limit: Annotated[int, Field(ge=0, le=20, description="0 gives the profile alone")] = 5,
) -> Result:
    """Read this before you filter. Profiles a whole type, unless marked partial: each attribute's kind, units,
    range or commonest values, and the path to use in q; with a few sample entities. It shows what is stored,
    not a schema.
    """
    from fiware_mcp.core.description import describe_type

    describe_model = call.runtime.describe_model
    model = describe_model and await describe_model(call.broker, entity_type)
    return await describe_type(call.broker, entity_type, sample_limit, model)


@tool(Effect.READ)
async def get_entity(
    call: Call,
    entity_id: EntityId,
    attrs: Names | None = None,
    representation: Representation = "normalized",
    sys_attrs: SysAttrs = False,
) -> Result:
    """Read one entity by its full id, such as urn:ngsi-ld:Room:1. attrs picks attributes. To find an id, or to
    read several, use query_entities.
    """
    from fiware_mcp.core.reading import one_entity

    return await one_entity(call.broker, entity_id, attrs, representation, sys_attrs)


@tool(Effect.READ)
async def query_entities(
    call: Call,
    selection: Selection,
    attrs: Names | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    representation: Representation = "normalized",
    sys_attrs: SysAttrs = False,
    order_by: Annotated[str | None, Field(description="Ranks all matches: -weight,name or @distance")] = None,
    at: At = None,
) -> Result:
    """Find entities; all filters must hold. Gives one page: pagination.total counts every match. attrs picks
    attributes and keeps only entities that have one; ["id"] lists bare entities. The table representation is
    shortest. For totals use aggregate_entities; do not page and count.
    """
    from fiware_mcp.core.reading import entity_page

    broker = as_of(call.broker, at)
    return await entity_page(
        broker, selection, attrs, representation, sys_attrs, order_by=order_by, limit=limit, offset=offset
    )


@tool(Effect.CREATE)
async def create_entity(call: Call, entity: dict[str, Any], options: WriteOptions) -> Answer:
    """Create one NGSI-LD entity, normalized or concise: {"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":
    {"value":21,"unitCode":"CEL"}}. Never overwrites. For several, use upsert_entities. Needs writes enabled.
    """
    from fiware_mcp.writing import writes

    return await writes.create(options.request(call, single=True), entity)


@tool(Effect.UPDATE)
async def update_entity(
    call: Call, entity_id: EntityId, attributes: dict[str, Any], options: WriteOptions, merge: bool | None = None
) -> Answer:
    """Change existing attributes of one entity: {"temperature":{"value":22}}. Never adds or deletes one. Each is
    replaced but keeps its unit; merge true keeps all you omit, false nothing. To add one, use
    upsert_entities. Needs writes enabled.
    """
    from fiware_mcp.writing import writes

    try:
        return await writes.update(options.request(call, single=True), entity_id, attributes, merge=merge)
    except Failure as failure:
        if failure.result.status == HTTPStatus.NOT_FOUND:
            from fiware_mcp.core import diagnosis

            await diagnosis.explain_missing_entity(call.broker, entity_id)
        raise
