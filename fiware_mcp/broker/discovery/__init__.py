"""Entity types and their attribute names, complete and in one shape on every broker."""

from dataclasses import dataclass, field

from fiware_mcp.broker.discovery import descriptions, routes, windows
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.names import iri_of, is_absolute, local_name
from fiware_mcp.results import Coverage, Json, Result


@dataclass
class Types(Result):
    """`data` has the types that were asked for, and `names` the name of every type."""

    names: list[str] = field(default_factory=list)


async def probe(broker: Broker) -> Reply:
    """One request that any NGSI-LD broker answers."""
    reply = await routes.list_types(broker)
    routes.listed(reply)
    return reply


async def type_names(broker: Broker) -> list[str]:
    """The name of every stored type under the broker's context: short where that maps it, else its IRI."""
    if window := (await broker.dialect()).types_window:
        return sorted((await windows.read(broker, window)).types)
    return sorted(routes.merged([await routes.list_types(broker)]))


async def types(broker: Broker, page: slice = slice(None)) -> Types:
    """Those types, in order of name, as `{id, type, typeName, attributeNames}`.

    If a limit stopped the reading, the result has an incomplete `coverage` and the call a hint.
    """
    dialect = await broker.dialect()
    if dialect.types_window:
        listing = await windows.read(broker, dialect.types_window)
    else:
        replies = [await routes.list_types(broker, details=True)]
        if dialect.details_need_attributes:
            replies.append(await routes.list_types(broker))
        listing = windows.Listing(replies[0], routes.merged(replies))
    names, first = sorted(listing.types), listing.first
    chosen = [listing.types[name] for name in names[page]]
    if not listing.has_attributes:
        chosen = await descriptions.described(broker, chosen)
    await _expand_ids(broker, chosen, {details["id"] for details in [*listing.types.values(), *chosen]})
    coverage = Coverage() if "ngsild-warning" in first.headers else listing.coverage
    return Types(chosen, first.status, headers=first.headers, coverage=coverage, names=names)


async def type_info(broker: Broker, name: str) -> Reply:
    """One type as `{id, type, typeName, entityCount, attributeDetails}`, in the reply's `data`."""
    reply = await routes.describe(broker, name)
    await _expand_ids(broker, [reply.data], set())
    return reply


async def _expand_ids(broker: Broker, listed: list[Json], taken: set[str]) -> None:
    """An id that the broker shortened is looked up among the names that it gives without a context."""
    short = [details for details in listed if not is_absolute(details["id"])]
    if not short:
        return
    names = await type_names(broker.with_context(None)) if broker.context_url else [item["id"] for item in short]
    by_short_name: dict[str, list[str]] = {}
    for iri in set(map(iri_of, names)) - taken:
        by_short_name.setdefault(local_name(iri), []).append(iri)
    for details in short:
        if len(fitting := by_short_name.get(local_name(details["id"]), [])) == 1:
            details["id"] = fitting[0]
