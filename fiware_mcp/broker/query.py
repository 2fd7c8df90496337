"""Pages, counts and lookups of entities, which mean the same on every broker."""

from collections.abc import Iterable, Sequence

from fiware_mcp.broker.plan import plan
from fiware_mcp.broker.scan import scan
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, local_name
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Json, Pagination, Result
from ngsi_ld_client.api.context_information_consumption import query_entity


async def page(
    broker: Broker,
    wanted: Filter,
    *,
    limit: int,
    offset: int = 0,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
) -> Result:
    """One page of normalized matches with exactly `attrs` (None: all; empty: only id and type)."""
    planned = await plan(broker, wanted, attrs, sys_attrs=sys_attrs)
    if planned.rest is None and len(planned.requests) == 1:
        reply = await broker.send(query_entity, **planned.requests[0], limit=limit, offset=offset or None, count=True)
        found = reply.entities()
        result = reply.result(
            found, pagination=Pagination.of(limit, offset, len(found), reply.total(offset, len(found)))
        )
    else:
        found = []
        result = await scan(broker, wanted, found.extend, attrs=attrs, sys_attrs=sys_attrs)
        result.data = found[offset : offset + limit]
        result.pagination = Pagination.of(limit, offset, len(result.data), len(found))
    result.data = [project(entity, attrs) for entity in result.data]
    return result


async def count(broker: Broker, wanted: Filter) -> Result:
    """The number of matches, as `data`. If the result has an incomplete `coverage`, it is only a lower bound."""
    result = await page(broker, wanted, limit=1, attrs=())
    assert result.pagination
    result.data, result.pagination = result.pagination.total, None
    return result


async def by_id(
    broker: Broker, ids: Iterable[str], *, attrs: Sequence[str] | None = None, sys_attrs: bool = False
) -> dict[str, Json | None]:
    """Entities by id, in batches that fit a URL. An absent one is None; one that could not be checked is left out."""
    wanted = Filter(ids=tuple(dict.fromkeys(ids)))
    found: list[Json] = []
    await scan(broker, wanted, found.extend, attrs=attrs, sys_attrs=sys_attrs)
    return dict.fromkeys(wanted.ids or ()) | {entity["id"]: project(entity, attrs) for entity in found}


def project(entity: Json, attrs: Sequence[str] | None) -> Json:
    if attrs is None:
        return entity
    kept = ENTITY_MEMBERS.union(attrs, map(local_name, attrs))
    return {name: member for name, member in entity.items() if name in kept}
