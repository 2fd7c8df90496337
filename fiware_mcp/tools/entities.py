"""The core tools that read entities."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.selection import EntityId, Filter, Names, Selection
from fiware_mcp.results import Failure, Result
from fiware_mcp.tools.common import Limit, Offset, Representation
from fiware_mcp.tools.registry import Call, Effect, tool


@tool(Effect.READ)
async def get_entity(
    call: Call,
    entity_id: EntityId,
    attrs: Names | None = None,
    representation: Representation = "normalized",
    sys_attrs: bool = False,
) -> Result:
    """Read one entity by its full id, such as urn:ngsi-ld:Room:1. attrs picks attributes, and sys_attrs adds
    createdAt and modifiedAt. To find an id, use query_entities with search.
    """
    from fiware_mcp.analysis import diagnosis
    from fiware_mcp.broker import entities
    from fiware_mcp.broker.query.projection import project
    from fiware_mcp.ngsi.representations import represent

    picked = await _attributes(call, attrs)
    try:
        reply = await entities.get(call.broker, entity_id, picked, sys_attrs=sys_attrs)
    except Failure as failure:
        if failure.cause == "not_found":
            await diagnosis.explain_missing_entity(call.broker, entity_id, picked)
        raise
    entity = reply.data if picked else project(reply.data, picked)
    diagnosis.warn_of_traps(call.broker, Filter(having=tuple(picked or ())), [entity], picked)
    shown = represent([entity], representation, picked)
    return reply.result(shown if representation == "table" else shown[0])


@tool(Effect.READ)
async def query_entities(
    call: Call,
    selection: Selection,
    attrs: Names | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    representation: Representation = "normalized",
    sys_attrs: bool = False,
    order_by: Annotated[str | None, Field(description="Ranks all matches: -weight,name or @distance")] = None,
) -> Result:
    """Find entities; all filters must hold. Gives one page: pagination.total counts every match. attrs picks
    attributes and keeps only entities that have one; ["id"] lists bare entities. The table representation is
    the shortest. For totals use aggregate_entities; do not page and count.
    """
    from fiware_mcp.analysis import diagnosis
    from fiware_mcp.analysis.totals import ranking
    from fiware_mcp.broker import query
    from fiware_mcp.ngsi.representations import represent

    picked = await _attributes(call, attrs)
    wanted = replace(selection.parse(), having=tuple(picked or ()))
    page = query.page if order_by is None else partial(ranking.page, order_by=order_by)
    result = await page(call.broker, wanted, limit=limit, offset=offset, attrs=picked, sys_attrs=sys_attrs)
    if result.data:
        diagnosis.warn_of_traps(call.broker, wanted, result.data, picked, result.candidates)
    else:
        total = result.pagination.total if result.pagination else None
        await diagnosis.explain_empty(call.broker, selection, attrs=picked, offset=offset, total=total)
    result.data = represent(result.data, representation, picked)
    return result


async def _attributes(call: Call, attrs: list[str] | None) -> list[str] | None:
    """id and type always come back, so ["id"] picks no attribute."""
    from fiware_mcp.broker.names import as_returned

    if attrs is None:
        return None
    names = [name for name in attrs if name not in ENTITY_MEMBERS]
    # An IRI beside short names may be one of them, and some brokers find nothing if an attribute is named twice.
    return await as_returned(call.broker, names) if any(":" not in name for name in names) else names
