"""The attributes of types whose windows gave only their names. A description is kept while counts confirm it."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import attributes
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_iri
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Failure, Json, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity

# A type of fewer entities is described again as quickly as a description can be confirmed.
_WORTH_KEEPING = 1_000
_SAMPLE = 250
# The Date header has whole seconds, and a write may be stored some time after it got its modifiedAt.
_MARGIN = timedelta(seconds=5)
# A gateway may put its own clock in that header. If that runs ahead, a change stays unseen for no longer than this.
_KEPT_SECONDS = 600


class _Kept(NamedTuple):
    details: Json
    entities: int
    since: datetime
    expires: float


async def described(broker: Broker, listed: list[Json]) -> list[Json]:
    """These types with the attributes of their entities and of their registrations, which every window lists."""
    registered = routes.merged([await routes.list_types(broker, details=True, limit=1)])

    async def describe(details: Json) -> Json:
        name = details["typeName"]
        stored = await _stored(broker, name)
        if not stored and name not in registered and not is_iri(name):
            # A type of the default vocabulary is listed short, even where the context gives that name another IRI.
            stored = await _stored(broker, DEFAULT_VOCABULARY + name)
        parts = [details, registered.get(name, details), stored or details]
        names = sorted({attribute for part in parts for attribute in part["attributeNames"]})
        return details | {"id": (stored or parts[1])["id"], "attributeNames": names}

    return await concurrently.each(describe, listed)


async def _stored(broker: Broker, name: str) -> Json | None:
    """The id and the attribute names of a type, or None if it has no entities."""
    memory: dict[tuple[str | None, str], _Kept] = broker.seen.setdefault(__name__, {})
    count, key = await routes.count(broker, name), (broker.context_url, name)
    kept = memory.get(key)
    # With as many entities as before, and none of them created or changed, none can have been deleted either.
    current = kept and kept.entities == count.entities and time.monotonic() < kept.expires
    if kept and current and (await routes.count(broker, name, f"modifiedAt>{format_time(kept.since)}")).entities == 0:
        return kept.details
    memory.pop(key, None)
    if count.entities == 0:
        return None
    if (count.entities or 0) > broker.settings.max_scan:
        return await _sampled(broker, name)
    try:
        info = (await routes.describe(broker, name)).data
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return None
    details = {
        "id": info["id"],
        "attributeNames": [str(each.get("attributeName")) for each in info["attributeDetails"]],
    }
    if count.at and count.entities and count.entities >= _WORTH_KEEPING:
        memory[key] = _Kept(details, count.entities, count.at - _MARGIN, time.monotonic() + _KEPT_SECONDS)
    return details


async def _sampled(broker: Broker, name: str) -> Json:
    """To describe a type, the broker loads all its entities at once, which is too much to ask for so many."""
    page = (
        await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=_SAMPLE))
    ).entities()
    broker.hint(
        "attributes_sampled",
        f"{shorten(name)} has more entities than NGSI_LD_MAX_SCAN, so its attributeNames are those of the first "
        f"{len(page):,}.",
    )
    return {"id": name, "attributeNames": [attribute for entity in page for attribute, _ in attributes(entity)]}
