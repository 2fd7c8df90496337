"""Step 1: giving a query the names that replies use, so that it can be evaluated on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned, type_as_returned
from fiware_mcp.ngsi.selection import Filter


@dataclass(frozen=True)
class Query:
    """Which entities are wanted, and what the caller reads of them."""

    filter: Filter
    # None is every attribute, and an empty list only the id and the type.
    attrs: Sequence[str] | None = None
    sys_attrs: bool = False


async def resolve_query(broker: Broker, query: Query) -> Query:
    attrs = query.attrs and await as_returned(broker, query.attrs)
    return Query(await resolve(broker, query.filter), attrs, query.sys_attrs)


async def resolve(broker: Broker, wanted: Filter) -> Filter:
    """Only an IRI costs a request. A type is left to the broker, unless it is one of several that must all hold."""
    geo, types = wanted.geo, list(wanted.types)
    if geo:
        geo = replace(geo, geoproperty=(await as_returned(broker, [geo.geoproperty]))[0])
    if any(len(names) > 1 for names in types):
        types = [tuple([await type_as_returned(broker, name) for name in names]) for names in types]
    required = await as_returned(broker, wanted.required_attributes)
    return replace(wanted, geo=geo, types=tuple(types), required_attributes=tuple(required))
