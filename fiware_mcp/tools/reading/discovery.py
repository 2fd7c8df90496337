"""The core tools that say what a broker holds."""

from typing import Annotated

from pydantic import Field

from fiware_mcp.ngsi.selection import MAX_NAME
from fiware_mcp.results import Result
from fiware_mcp.tools.common import Limit, Offset
from fiware_mcp.tools.registry import Call, Effect, tool


@tool(Effect.READ, takes_context=False)
async def get_broker_info(call: Call) -> Result:
    """Check the connection: the endpoint, which broker answers, whether writes are enabled, the allowed
    contexts and the time now. A failed version_probe is harmless: that route is optional.
    """
    from fiware_mcp.analysis.overview import broker_info

    return await broker_info(call.broker)


@tool(Effect.READ)
async def get_types(call: Call, limit: Limit = 20, offset: Offset = 0) -> Result:
    """Start here. Lists the entity types that are stored now, each with its count of entities and its
    attribute names. Use the typeName exactly as given in other tools.
    """
    from fiware_mcp.analysis.overview import type_page

    return await type_page(call.broker, limit, offset)


@tool(Effect.READ)
async def get_attributes(
    call: Call,
    entity_type: Annotated[str, Field(max_length=MAX_NAME, description="A typeName of get_types")],
    sample_limit: Annotated[int, Field(ge=0, le=20, description="0 gives the profile alone")] = 5,
) -> Result:
    """Read this before you filter. Profiles up to 1,000 entities of a type: each attribute's kind, units,
    range or commonest values, and the path to use in q; with a few sample entities. It shows what is stored,
    and is not a schema.
    """
    from fiware_mcp.analysis.description import describe_type

    model = None
    if call.settings.models:
        from fiware_mcp.models.folder import describing

        model = await describing(call.broker, call.settings.models, entity_type)
    return await describe_type(call.broker, entity_type, sample_limit, model)
