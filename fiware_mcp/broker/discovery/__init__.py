"""Entity types and their attribute names, complete and in one shape on every broker.

Only a broker that lists its types in windows needs windows.py and descriptions.py, so they are imported on use.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.discovery.recent import RecentDiscovery
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.names import iri_of, is_absolute, is_iri, local_name
from fiware_mcp.results import Coverage, Json, Result

_LISTING, _NAMES = "listing", "names"


@dataclass
class Types(Result):
    """A result whose `data` has the types that were asked for, and whose `names` has the name of every type."""

    names: list[str] = field(default_factory=list)


async def probe(broker: BrokerSession) -> Reply:
    """Ask for the list of types, which any NGSI-LD broker answers, and return the reply if it is such a list."""
    reply = await routes.list_types(broker)
    routes.listed(reply)
    return reply


async def type_names(broker: BrokerSession) -> list[str]:
    """Return the name of every stored type under the broker's context: short where that maps it, else its IRI."""
    if (await broker.dialect()).types_window:
        return sorted((await _listing(broker)).types)
    recent, reply = RecentDiscovery.of(broker), await routes.list_types(broker)
    names = sorted(routes.merged([reply]))
    recent.found[_NAMES] = None if "ngsild-warning" in reply.headers else names
    return names


def last_type_names(broker: BrokerSession) -> list[str] | None:
    """Return the name of every type if all were listed a moment ago, or else None. It sends no request."""
    return RecentDiscovery.of(broker).found.get(_NAMES)


async def recent_types(broker: BrokerSession) -> list[str]:
    """Return the names of the types as they were a moment ago. They are listed only if no list is kept."""
    return sorted((await _recent_listing(broker)).types)


async def recent_attributes(broker: BrokerSession, type_names: Sequence[str]) -> set[str]:
    """Return the attribute names that these types had a moment ago, and perhaps others. No types stand for all."""
    listing = await _recent_listing(broker)
    # A type that is given by its IRI may be listed under any short name.
    is_listed = not any(is_iri(name) and name not in listing.types for name in type_names)
    if listing.has_attributes:
        names = type_names if type_names and is_listed else listing.types
        chosen = [listing.types[name] for name in names if name in listing.types]
    else:
        describe = partial(_described, broker, routes.shaped([*(type_names or listing.types)]))
        chosen = await RecentDiscovery.of(broker).get(("attributes", *type_names), describe)
    return {name for details in chosen for name in details["attributeNames"]}


async def types(broker: BrokerSession, page: slice = slice(None)) -> Types:
    """Return that `page` of the types, in order of name, as `{id, type, typeName, attributeNames}`.

    If a limit stopped the reading, the result has an incomplete `coverage` and the call a hint.
    """
    listing = await _listing(broker)
    names, first = sorted(listing.types), listing.first
    chosen = [listing.types[name] for name in names[page]]
    if not listing.has_attributes:
        chosen = await _described(broker, chosen)
    await _expand_ids(broker, chosen, {details["id"] for details in [*listing.types.values(), *chosen]})
    coverage = Coverage() if "ngsild-warning" in first.headers else listing.coverage
    return Types(chosen, first.status, headers=first.headers, coverage=coverage, names=names)


async def type_info(broker: BrokerSession, name: str) -> Reply:
    """Return a reply whose `data` describes one type as `{id, type, typeName, entityCount, attributeDetails}`."""
    reply = await routes.describe(broker, name)
    await _expand_ids(broker, [reply.data], set())
    return reply


async def _recent_listing(broker: BrokerSession) -> routes.TypeListing:
    return await RecentDiscovery.of(broker).get(_LISTING, partial(_listing, broker))


async def _listing(broker: BrokerSession) -> routes.TypeListing:
    """Return the types as they are now, and keep the list if it is whole."""
    recent, dialect = RecentDiscovery.of(broker), await broker.dialect()
    with recent.asking():
        if dialect.types_window:
            from fiware_mcp.broker.discovery import windows

            listing = await windows.read(broker, dialect.types_window)
        else:
            replies = [await routes.list_types(broker, details=True)]
            if dialect.details_need_attributes:
                replies.append(await routes.list_types(broker))
            listing = routes.TypeListing(replies[0], routes.merged(replies))
    if listing.coverage is None and "ngsild-warning" not in listing.first.headers:
        recent.found |= {_LISTING: listing, _NAMES: sorted(listing.types)}
    return listing


async def _described(broker: BrokerSession, listed: list[Json]) -> list[Json]:
    from fiware_mcp.broker.discovery import descriptions

    return await descriptions.described(broker, listed)


async def _expand_ids(broker: BrokerSession, listed: list[Json], taken: set[str]) -> None:
    """Replace each id that the broker shortened by its IRI, found among the names that it gives without a context."""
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
