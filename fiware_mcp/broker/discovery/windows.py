"""Discovery where `/types` reads only a window of entities for each request, as on Orion-LD.

A window with details costs the broker the square of its size. So the windows give only names, and `/types/{type}`
gives the attributes. What an earlier call found is used again only once the broker's counts have confirmed it.
"""

import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial
from typing import NamedTuple

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.discovery import routes
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import attributes
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, is_iri
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage, Failure, Json, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity
from ngsi_ld_client.types import UNSET, Unset

# Up to this many entities, one window with details is the quickest way.
_FEW = 250
# A type of fewer entities is described again as quickly as a description can be confirmed.
_WORTH_KEEPING = 1_000
_COUNTS_PER_WINDOW = 4  # About what a window costs.
_AT_ONCE = 4
# The Date header has whole seconds, and a write may be stored some time after it got its modifiedAt.
_MARGIN = timedelta(seconds=5)
# A gateway may put its own clock in that header. If that runs ahead, a change stays unseen for no longer than this.
_KEPT_SECONDS = 600


@dataclass(frozen=True)
class Listing:
    first: Reply
    types: dict[str, Json]
    coverage: Coverage | None = None
    has_attributes: bool = True


class _Count(NamedTuple):
    entities: int | None
    at: datetime | None  # By the broker's clock.


class _Kept(NamedTuple):
    details: Json
    entities: int
    since: datetime
    expires: float


async def read(broker: Broker, window: int) -> Listing:
    """Every type, also those that only a registration names. Unless entities are few, it lacks their attributes."""
    deadline, total = time.monotonic() + broker.settings.scan_timeout, (await _count(broker)).entities
    if total is not None and total <= _FEW:
        first = await routes.list_types(broker, details=True, limit=window)
        return Listing(first, routes.merged([first]))
    first = await routes.list_types(broker, limit=window)
    memory: dict[str | None, dict[str, Json]] = broker.connection.memory.setdefault(f"{__name__}.names", {})
    found, coverage = await _confirmed(broker, first, memory.get(broker.context_url, {}), total, window), None
    if found is None:
        replies, coverage = await _all_windows(broker, first, total, window, deadline)
        found = routes.merged(replies)
    memory[broker.context_url] = found
    return Listing(first, found, coverage, has_attributes=False)


async def _confirmed(
    broker: Broker, first: Reply, earlier: dict[str, Json], total: int | None, window: int
) -> dict[str, Json] | None:
    """The first window's types and those found earlier, if their entities add up to all. An entity has one type."""
    listed = routes.merged([first])
    known = earlier | listed
    if total is not None and total <= window:
        return listed
    affordable = broker.budget.left - 3 if broker.budget else len(known)
    if not earlier or total is None or len(known) > min(affordable, total // window * _COUNTS_PER_WINDOW):
        return None
    counts = [each.entities or 0 for each in await concurrently.each(partial(_count, broker), list(known))]
    if sum(counts) != total:
        return None
    return {name: known[name] for name, count in zip(known, counts, strict=True) if count or name in listed}


async def _all_windows(
    broker: Broker, first: Reply, total: int | None, window: int, deadline: float
) -> tuple[list[Reply], Coverage | None]:
    """An empty window marks the end only where there is no count, because registrations add to each."""
    replies, most = [first], broker.settings.max_scan
    while len(replies) * window < total if total is not None else routes.listed(replies[-1]):
        scanned = len(replies) * window
        affordable = broker.budget.left - 3 if broker.budget else _AT_ONCE
        if affordable <= 0 or scanned >= most or time.monotonic() > deadline:
            broker.hint(
                "incomplete",
                f"This broker lists types by reading entities, and only the first {scanned:,} were read "
                "(NGSI_LD_MAX_SCAN, NGSI_LD_SCAN_TIMEOUT). Other types may exist.",
            )
            return replies, Coverage(scanned, total)
        offsets = range(scanned, min(most, total or most), window)[: min(affordable, _AT_ONCE)]
        replies += await concurrently.each(lambda at: routes.list_types(broker, limit=window, offset=at), offsets)
    return replies, None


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
    memory: dict[tuple[str | None, str], _Kept] = broker.connection.memory.setdefault(f"{__name__}.details", {})
    count, key = await _count(broker, name), (broker.context_url, name)
    kept = memory.get(key)
    # With as many entities as before, and none of them created or changed, none can have been deleted either.
    current = kept and kept.entities == count.entities and time.monotonic() < kept.expires
    if kept and current and (await _count(broker, name, f"modifiedAt>{format_time(kept.since)}")).entities == 0:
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
    page = (await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=_FEW))).entities()
    broker.hint(
        "attributes_sampled",
        f"{shorten(name)} has more entities than NGSI_LD_MAX_SCAN, so its attributeNames are those of the first "
        f"{len(page):,}.",
    )
    return {"id": name, "attributeNames": [attribute for entity in page for attribute, _ in attributes(entity)]}


async def _count(broker: Broker, name: str | Unset = UNSET, q: str | Unset = UNSET) -> _Count:
    response = await query_entity.asyncio_detailed(
        client=broker.client, type_=name, q=q, local=True, limit=0, count=True
    )
    entities = Reply.of(response.status_code, response.headers, response.content).total(0, 0)
    try:
        return _Count(entities, parsedate_to_datetime(response.headers.get("date", "")).replace(tzinfo=UTC))
    except ValueError:
        return _Count(entities, None)
