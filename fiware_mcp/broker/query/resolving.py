"""Step 1: giving a filter the names that replies use, so that it can be evaluated on them."""

from dataclasses import replace

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned, type_as_returned
from fiware_mcp.ngsi.selection import Filter


async def resolve(broker: Broker, wanted: Filter) -> Filter:
    """Only an IRI costs a request. A type is left to the broker, unless it is one of several that must all hold."""
    geo, types = wanted.geo, list(wanted.types)
    if geo:
        geo = replace(geo, geoproperty=(await as_returned(broker, [geo.geoproperty]))[0])
    if any(len(names) > 1 for names in types):
        types = [tuple([await type_as_returned(broker, name) for name in names]) for names in types]
    return replace(wanted, geo=geo, types=tuple(types))
