"""The answers of `get_entity` and `query_entities`: the broker's entities, with hints, in the form asked for.

Ranking and diagnosis are imported by the calls that need them, so that a plain query loads neither.
"""

from dataclasses import replace

from fiware_mcp.broker import entities, query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import picked
from fiware_mcp.broker.query.projection import project
from fiware_mcp.core.warnings.namesakes import Namesakes
from fiware_mcp.core.warnings.traps import warn_of_traps
from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.representations import represent
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure, Result


async def one_entity(
    broker: BrokerSession, entity_id: str, attrs: list[str] | None, representation: str, sys_attrs: bool
) -> Result:
    """Return one entity in the given representation. If it is not found, hints say why."""
    attrs = await picked(broker, attrs)
    try:
        reply = await entities.get(broker, entity_id, attrs, sys_attrs=sys_attrs)
    except Failure as failure:
        if failure.cause == "not_found":
            from fiware_mcp.core import diagnosis

            await diagnosis.explain_missing_entity(broker, entity_id, attrs)
        raise
    result = reply.result([reply.data if attrs else project(reply.data, attrs)])
    wanted = Filter(required_attributes=tuple(attrs or ()))
    warn_of_traps(broker, wanted, result.data, attrs)
    await Namesakes(broker, replace(wanted, ids=(entity_id,))).warn_if_listed(result.data)
    result = _represented(result, representation, attrs)
    return result if representation == "table" else replace(result, data=result.data[0])


async def entity_page(
    broker: BrokerSession,
    selection: Selection,
    attrs: list[str] | None,
    representation: str,
    sys_attrs: bool,
    *,
    order_by: str | None,
    limit: int,
    offset: int,
) -> Result:
    """Return one page of the matching entities, ranked if there is an `order_by`. Hints explain an empty one."""
    wanted, attrs = selection.parse(), await picked(broker, attrs)
    wanted = replace(wanted, required_attributes=tuple(attrs or ()))
    if order_by is None:
        reading = query.page(broker, wanted, limit=limit, offset=offset, attrs=attrs, sys_attrs=sys_attrs)
    else:
        from fiware_mcp.core import ranking

        reading = ranking.page(broker, wanted, order_by, limit=limit, offset=offset, attrs=attrs, sys_attrs=sys_attrs)
    # A page that neither filters nor ranks is not worth listing the types for.
    is_plain = order_by is None and replace(wanted, types=(), ids=None, exact=False) == Filter()
    namesakes = Namesakes(broker, wanted)
    result = await (reading if is_plain else namesakes.beside(reading))
    if result.data:
        warn_of_traps(broker, wanted, result.data, attrs, result.candidates)
        if is_plain:
            await namesakes.warn_if_listed(result.data)
    else:
        from fiware_mcp.core import diagnosis

        total = result.pagination.total if result.pagination else None
        await diagnosis.explain_empty(broker, selection, attrs=attrs, offset=offset, total=total)
    if not is_plain:
        await namesakes.warn(ranking.attributes_in(order_by) if order_by else (), result.names)
    return _represented(with_context_once(result), representation, attrs)


def with_context_once(page: Result) -> Result:
    """Return a page of entities with the @context that all of them have as one member of the result."""
    first = page.data[0].get("@context") if page.data else None
    if first is None or any(each.get("@context") != first for each in page.data):
        return page
    bare = [{name: member for name, member in each.items() if name != "@context"} for each in page.data]
    return replace(page, data=bare, shared=page.shared | {"context": first})


def _represented(result: Result, representation: str, attrs: list[str] | None) -> Result:
    symbols = {} if representation == "keyValues" else units.used_by(result.data)
    return replace(result, data=represent(result.data, representation, attrs), unit_symbols=symbols)
