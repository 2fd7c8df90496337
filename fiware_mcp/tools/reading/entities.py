"""The core tools that read entities."""

from typing import Annotated

from pydantic import Field

from fiware_mcp.ngsi.selection import EntityId, Names, Selection
from fiware_mcp.results import Result
from fiware_mcp.tools.common import Limit, Offset, Representation, SysAttrs
from fiware_mcp.tools.registry import Call, Effect, tool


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
    from fiware_mcp.analysis import reading

    return await reading.one(call.broker, entity_id, attrs, representation, sys_attrs)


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
) -> Result:
    """Find entities; all filters must hold. Gives one page: pagination.total counts every match. attrs picks
    attributes and keeps only entities that have one; ["id"] lists bare entities. The table representation is
    the shortest. For totals use aggregate_entities; do not page and count.
    """
    from fiware_mcp.analysis import reading

    return await reading.page(
        call.broker, selection, attrs, representation, sys_attrs, order_by=order_by, limit=limit, offset=offset
    )
