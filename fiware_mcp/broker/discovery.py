"""Entity types and their attribute names, complete and in one shape on every broker."""

import time
from collections.abc import Iterable
from typing import Any

from fiware_mcp.broker.dialects import standard_kind
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import CORE_PREFIX, expanded, iri_of, is_absolute, local_name
from fiware_mcp.results import Coverage, Failure, Json, Result
from ngsi_ld_client.api.context_information_consumption import (
    query_entity,
    retrieve_entity_type_info,
    retrieve_entity_types,
)
from ngsi_ld_client.types import UNSET, Unset


async def probe(broker: Broker) -> Reply:
    """One request that any NGSI-LD broker answers."""
    reply = await _list_types(broker)
    _listed(reply)
    return reply


async def type_names(broker: Broker) -> list[str]:
    """The name of every stored type under the broker's context: short where that maps it, else its IRI."""
    if (await broker.dialect()).types_window:
        return [details["typeName"] for details in (await types(broker)).data]
    return sorted({details["typeName"] for details in _listed(await _list_types(broker))})


async def types(broker: Broker) -> Result:
    """Every type as `{id, type, typeName, attributeNames}`, by name.

    If a limit stopped the reading, the result has an incomplete `coverage` and the call a hint.
    """
    dialect = await broker.dialect()
    coverage = None
    if dialect.types_window:
        replies, coverage = await _windows(broker, dialect.types_window)
    else:
        replies = [await _list_types(broker, details=True)]
        if dialect.details_need_attributes:
            replies.append(await _list_types(broker))
    merged: dict[str, Json] = {}
    for details in (details for reply in replies for details in _listed(reply)):
        known = merged.setdefault(details["typeName"], details)
        known["attributeNames"] = sorted({*known["attributeNames"], *details["attributeNames"]})
    listed = [merged[name] for name in sorted(merged)]
    await _expand_ids(broker, listed)
    if "ngsild-warning" in replies[0].headers:
        coverage = Coverage()
    return replies[0].result(listed, coverage=coverage)


async def type_info(broker: Broker, name: str) -> Reply:
    """One type as `{id, type, typeName, entityCount, attributeDetails}`, in the reply's `data`."""
    try:
        reply = await broker.send(retrieve_entity_type_info.asyncio_detailed(name, client=broker.client))
    except Failure as failure:
        if failure.cause != "not_found" or not (await broker.dialect()).details_need_attributes:
            raise
        page = await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=1, count=True))
        if not (found := page.entities()):
            raise
        reply = Reply(page.status, page.headers, {"typeName": name, "entityCount": page.total(0, len(found))}, 0)
    info = reply.data
    if not isinstance(info, dict) or not isinstance(info.get("typeName"), str):
        raise reply.unexpected("a description of the type")
    details = [
        {**item, "attributeTypes": sorted(map(standard_kind, as_list(item.get("attributeTypes"))))}
        for item in as_list(info.get("attributeDetails"))
        if isinstance(item, dict)
    ]
    for item in details:
        item["id"] = _iri(item.get("id"), str(item.get("attributeName")))
    info["id"], info["type"] = _iri(info.get("id"), info["typeName"]), "EntityTypeInfo"
    info["attributeDetails"] = sorted(details, key=lambda item: str(item.get("attributeName")))
    await _expand_ids(broker, [info])
    return reply


async def _windows(broker: Broker, window: int) -> tuple[list[Reply], Coverage | None]:
    """Read `/types` over all the entities. An empty window cannot mark the end: registrations add to each."""
    counting = query_entity.asyncio_detailed(client=broker.client, local=True, limit=0, count=True)
    total = (await broker.send(counting)).total(0, 0)
    deadline = time.monotonic() + broker.settings.scan_timeout
    replies: list[Reply] = []
    while True:
        offset = len(replies) * window
        replies.append(await _list_types(broker, details=True, limit=window, offset=offset or UNSET))
        scanned = offset + window
        if scanned >= total if total is not None else not _listed(replies[-1]):
            return replies, None
        saving = broker.budget is not None and broker.budget.left <= 3
        if saving or scanned >= broker.settings.max_scan or time.monotonic() > deadline:
            broker.hint(
                "incomplete",
                f"This broker lists types by reading entities, and only the first {scanned:,} were read "
                "(NGSI_LD_MAX_SCAN, NGSI_LD_SCAN_TIMEOUT). Other types may exist.",
            )
            return replies, Coverage(scanned, total)


async def _list_types(
    broker: Broker, *, details: bool | Unset = UNSET, limit: int | Unset = UNSET, offset: int | Unset = UNSET
) -> Reply:
    return await broker.send(
        retrieve_entity_types.asyncio_detailed(client=broker.client, details=details, limit=limit, offset=offset)
    )


def _listed(reply: Reply) -> list[Json]:
    """The types in a reply, which is an array of details, one of them alone, or a list of names."""
    data = reply.data
    if isinstance(data, dict):
        lists = [data[key] for key in ("@graph", "typeList", f"{CORE_PREFIX}:typeList") if key in data]
        data = as_list(lists[0]) if lists else [data]
    if not isinstance(data, list) or not all(map(_is_type, data)):
        raise reply.unexpected("a list of entity types")
    items = ({"typeName": item} if isinstance(item, str) else item for item in data)
    return [
        {
            "id": _iri(item.get("id"), item["typeName"]),
            "type": "EntityType",
            "typeName": item["typeName"],
            "attributeNames": sorted(map(str, as_list(item.get("attributeNames")))),
        }
        for item in items
    ]


def _is_type(item: Any) -> bool:
    return isinstance(item, str) or (isinstance(item, dict) and isinstance(item.get("typeName"), str))


def _iri(given: Any, name: str) -> str:
    return expanded(given if isinstance(given, str) else name)


async def _expand_ids(broker: Broker, listed: Iterable[Json]) -> None:
    """An id that the broker shortened is looked up among the names that it gives without a context."""
    listed = list(listed)
    short = [details for details in listed if not is_absolute(details["id"])]
    if not short:
        return
    names = await type_names(broker.with_context(None)) if broker.context_url else [item["id"] for item in short]
    stored = set(map(iri_of, names)) - {item["id"] for item in listed if is_absolute(item["id"])}
    for details in short:
        fitting = [iri for iri in stored if local_name(iri) == local_name(details["id"])]
        if len(fitting) == 1:
            details["id"] = fitting[0]
