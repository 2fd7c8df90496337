"""The attributes of types whose windows gave only their names. A description is kept while counts confirm it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.replies import is_transient
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import as_list, attributes, instances, types_of
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_iri
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Failure, Json, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity
from ngsi_ld_client.api.context_source_discovery import query_csr

# A type of fewer entities is described again as quickly as a description can be confirmed.
_WORTH_KEEPING = 1_000
_SAMPLE = 250
_MOST_REGISTRATIONS = 1_000
# The Date header has whole seconds, and a write may be stored some time after it got its modifiedAt.
_MARGIN = timedelta(seconds=5)
# A gateway may put its own clock in that header. If that runs ahead, a change stays unseen for no longer than this.
_KEPT_SECONDS = 600


class _KeptDescription(NamedTuple):
    details: Json
    entities: int
    since: datetime


_DESCRIPTIONS = ConnectionCache[tuple[str | None, str], _KeptDescription](1_000, _KEPT_SECONDS)


async def described(broker: BrokerSession, listed: list[Json]) -> list[Json]:
    """Return these types with the attributes of their entities and registrations, and a `count` if all are local."""
    registered = await _registered_attributes(broker)

    async def describe(details: Json) -> Json:
        name = details["typeName"]
        stored = await _describe_stored(broker, name)
        if not stored and name not in registered and not is_iri(name):
            # A type of the default vocabulary is listed short, even where the context gives that name another IRI.
            stored = await _describe_stored(broker, DEFAULT_VOCABULARY + name)
        stored = stored or details
        counted = {"count": stored["count"]} if stored.get("count") and name not in registered else {}
        names = sorted({*stored["attributeNames"], *registered.get(name, ())})
        return details | counted | {"id": stored["id"], "attributeNames": names}

    return await concurrently.each(describe, listed)


async def _registered_attributes(broker: BrokerSession) -> dict[str, set[str]]:
    """Return the attributes that registrations name, by type.

    `/types` with details has these too, but in Orion-LD's default mode it reads every entity, whatever its limit.
    """
    try:
        reply = await broker.send(query_csr.asyncio_detailed(client=broker.client, limit=_MOST_REGISTRATIONS))
    except Failure as failure:
        if is_transient(failure):
            raise
        return {}  # A gateway may not pass that route.
    found: dict[str, set[str]] = {}
    for part in (part for registration in instances(reply.data) for part in instances(registration.get("information"))):
        names = [*as_list(part.get("propertyNames")), *as_list(part.get("relationshipNames"))]
        for kind in (kind for selector in instances(part.get("entities")) for kind in types_of(selector)):
            found.setdefault(str(kind), set()).update(map(str, names))
    return found


async def _describe_stored(broker: BrokerSession, name: str) -> Json | None:
    """Return the id, the count and the attribute names of a type, or None if it has no entities."""
    memory = broker.data_cache(_DESCRIPTIONS)
    count, key = await routes.count(broker, name), (broker.context_url, name)
    kept = memory.get(key)
    # With as many entities as before, and none of them created or changed, none can have been deleted either.
    current = kept and kept.entities == count.entities
    if kept and current and (await routes.count(broker, name, f"modifiedAt>{format_time(kept.since)}")).entities == 0:
        return kept.details
    memory.pop(key, None)
    if count.entities == 0:
        return None
    if (count.entities or 0) > broker.settings.max_scan:
        return await _describe_by_sample(broker, name)
    try:
        info = (await routes.describe(broker, name)).data
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return None
    details = {
        "id": info["id"],
        "count": count.entities,
        "attributeNames": [str(each.get("attributeName")) for each in info["attributeDetails"]],
    }
    if count.at and count.entities and count.entities >= _WORTH_KEEPING:
        memory[key] = _KeptDescription(details, count.entities, count.at - _MARGIN)
    return details


async def _describe_by_sample(broker: BrokerSession, name: str) -> Json:
    """Return a type's attribute names from one page, since to describe it the broker would load all its entities."""
    reply = await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=_SAMPLE))
    page = reply.entities()
    broker.hint(
        "attributes_sampled",
        f"{shorten(name)} has more entities than NGSI_LD_MAX_SCAN, so its attributeNames are those of the first "
        f"{len(page):,}.",
    )
    return {"id": name, "attributeNames": [attribute for entity in page for attribute, _ in attributes(entity)]}
