"""The answers of `get_entity` and `query_entities`: the broker's entities, with hints, in the form asked for."""

from dataclasses import replace
from functools import partial

from fiware_mcp.analysis import diagnosis
from fiware_mcp.analysis.totals import ranking
from fiware_mcp.broker import entities, query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import picked
from fiware_mcp.broker.query.projection import project
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.representations import represent
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Failure, Result


async def one(broker: Broker, entity_id: str, attrs: list[str] | None, representation: str, sys_attrs: bool) -> Result:
    attrs = await picked(broker, attrs)
    try:
        reply = await entities.get(broker, entity_id, attrs, sys_attrs=sys_attrs)
    except Failure as failure:
        if failure.cause == "not_found":
            await diagnosis.explain_missing_entity(broker, entity_id, attrs)
        raise
    result = reply.result([reply.data if attrs else project(reply.data, attrs)])
    diagnosis.warn_of_traps(broker, Filter(required_attributes=tuple(attrs or ())), result.data, attrs)
    result = _represented(result, representation, attrs)
    return result if representation == "table" else replace(result, data=result.data[0])


async def page(
    broker: Broker,
    selection: Selection,
    attrs: list[str] | None,
    representation: str,
    sys_attrs: bool,
    *,
    order_by: str | None,
    limit: int,
    offset: int,
) -> Result:
    wanted, attrs = selection.parse(), await picked(broker, attrs)
    wanted = replace(wanted, required_attributes=tuple(attrs or ()))
    read = query.page if order_by is None else partial(ranking.page, order_by=order_by)
    result = await read(broker, wanted, limit=limit, offset=offset, attrs=attrs, sys_attrs=sys_attrs)
    if result.data:
        diagnosis.warn_of_traps(broker, wanted, result.data, attrs, result.candidates)
    else:
        total = result.pagination.total if result.pagination else None
        await diagnosis.explain_empty(broker, selection, attrs=attrs, offset=offset, total=total)
    return _represented(result, representation, attrs)


def _represented(result: Result, representation: str, attrs: list[str] | None) -> Result:
    symbols = {} if representation == "keyValues" else units.used_by(result.data)
    return replace(result, data=represent(result.data, representation, attrs), unit_symbols=symbols)
