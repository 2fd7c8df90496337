"""`/types` and `/types/{type}`, with their replies in one shape, and a count of entities."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, NamedTuple

from fiware_mcp.broker.dialects import standard_kind
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import CORE_PREFIX, expanded, same_name
from fiware_mcp.results import Coverage, Failure, Json
from ngsi_ld_client.api.context_information_consumption import (
    query_entity,
    retrieve_entity_type_info,
    retrieve_entity_types,
)
from ngsi_ld_client.types import UNSET, Unset


class Count(NamedTuple):
    entities: int | None
    at: datetime | None  # By the broker's clock.


@dataclass(frozen=True)
class TypeListing:
    """The types by name, with the first reply that they came from. `coverage` is set if some may be missing."""

    first: Reply
    types: dict[str, Json]
    coverage: Coverage | None = None
    has_attributes: bool = True


async def count(broker: BrokerSession, name: str | Unset = UNSET, q: str | Unset = UNSET) -> Count:
    """Return the broker's count of its own entities, of one type and `q` if given, with the time on its clock."""
    response = await query_entity.asyncio_detailed(
        client=broker.client, type_=name, q=q, local=True, limit=0, count=True
    )
    entities = Reply.of(response.status_code, response.headers, response.content).total(0, 0)
    try:
        return Count(entities, parsedate_to_datetime(response.headers.get("date", "")).replace(tzinfo=UTC))
    except ValueError:
        return Count(entities, None)


async def list_types(
    broker: BrokerSession, *, details: bool | Unset = UNSET, limit: int | Unset = UNSET, offset: int | Unset = UNSET
) -> Reply:
    """Send one request to `/types`, and return the reply as it came."""
    return await broker.send(
        retrieve_entity_types.asyncio_detailed(client=broker.client, details=details, limit=limit, offset=offset)
    )


def listed(reply: Reply, names: Sequence[str] = ()) -> list[Json]:
    """Return the types in a `/types` reply, `shaped`. It may be an array of details, one alone, or a list of names."""
    data = reply.data
    if isinstance(data, dict):
        lists = [data[key] for key in ("@graph", "typeList", f"{CORE_PREFIX}:typeList") if key in data]
        data = as_list(lists[0]) if lists else [data]
    if isinstance(data, list):
        data = [_named(item, names) for item in data]
    if not isinstance(data, list) or not all(map(_is_type, data)):
        raise reply.unexpected("a list of entity types")
    return shaped(data)


def shaped(types: list[Any]) -> list[Json]:
    """Return these names or details of types, each as `{id, type, typeName, attributeNames}`."""
    items = ({"typeName": item} if isinstance(item, str) else item for item in types)
    return [
        {
            "id": _iri(item.get("id"), item["typeName"]),
            "type": "EntityType",
            "typeName": item["typeName"],
            "attributeNames": sorted(map(str, as_list(item.get("attributeNames")))),
        }
        for item in items
    ]


def _named(item: Any, names: Sequence[str]) -> Any:
    """Return a type's details with its name from `names`, which Scorpio leaves out if the type has a registration."""
    if not isinstance(item, dict) or f"{CORE_PREFIX}:typeName" not in item or not isinstance(item.get("id"), str):
        return item
    fitting = [name for name in names if same_name(item["id"], name, {})]
    return item | {"typeName": min(fitting, key=lambda name: name != item["id"], default=item["id"])}


def _is_type(item: Any) -> bool:
    return isinstance(item, str) or (isinstance(item, dict) and isinstance(item.get("typeName"), str))


def _iri(given: Any, name: str) -> str:
    return expanded(given if isinstance(given, str) else name)


def merged(replies: list[Reply]) -> dict[str, Json]:
    """Return the types of several replies by name, each with all its attributes."""
    found: dict[str, Json] = {}
    names = [details["typeName"] for details in listed(replies[-1])] if replies else []
    for details in (details for reply in replies for details in listed(reply, names)):
        known = found.setdefault(details["typeName"], details)
        known["attributeNames"] = sorted({*known["attributeNames"], *details["attributeNames"]})
    return found


async def describe(broker: BrokerSession, name: str) -> Reply:
    """Return a reply whose `data` describes one type as `{id, type, typeName, entityCount, attributeDetails}`."""
    try:
        reply = await broker.send(retrieve_entity_type_info.asyncio_detailed(name, client=broker.client))
    except Failure as failure:
        # Scorpio also answers 500 for a type that has a registration, as every type of device does.
        missed = failure.cause == "not_found" or failure.result.status == HTTPStatus.INTERNAL_SERVER_ERROR
        if not (missed and (await broker.dialect()).details_need_attributes):
            raise
        page = await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=1, count=True))
        if not (found := page.entities()):
            raise
        reply = Reply(page.status, page.headers, {"typeName": name, "entityCount": page.total(0, len(found))}, 0)
        if failure.cause != "not_found":
            every = merged([await list_types(broker, details=True), await list_types(broker)])
            names = every.get(name, {}).get("attributeNames", [])
            reply.data["attributeDetails"] = [{"type": "Attribute", "attributeName": each} for each in names]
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
    return reply
