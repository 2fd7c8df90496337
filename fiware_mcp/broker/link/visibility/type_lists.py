"""The discovery routes, which name types and attributes."""

from typing import Any

import httpx

from fiware_mcp.broker.link.visibility.upstream import ABSENT, Request, documents, malformed, not_found, response
from fiware_mcp.broker.link.visibility.view import View
from fiware_mcp.ngsi.attributes import as_list, attributes, types_of
from fiware_mcp.results import Failure, Json


async def all_types(view: View, request: Request) -> httpx.Response:
    if view.types.all:
        reply = await view.upstream.reply(request)
        return response(await _without_hidden(view, reply.data), reply.status, reply.headers)
    # Each is asked for by itself: Orion-LD's list covers a window of entities, which unreadable ones could fill.
    listed: list[Json] = []
    headers: dict[str, str] = {}
    for name in () if request.params.get("offset") else await view.types.selectors() or [ABSENT]:
        found, its_headers = await _details(view, name)
        listed += await _without_hidden(view, found)
        headers = its_headers | headers
    headers.pop("link", None)
    names = {"type": "EntityTypeList", "typeList": [each["typeName"] for each in listed]}
    return response(listed if request.params.get("details") else names, headers=headers)


async def one_type(view: View, request: Request, name: str) -> httpx.Response:
    if not await view.types.allows(name):
        raise not_found("type")
    reply = await view.upstream.reply(request)
    return response(await _without_hidden(view, reply.data), reply.status, reply.headers)


async def _details(view: View, name: str) -> tuple[list[Json], dict[str, str]]:
    """The type as `/types?details=true` lists it, if it has entities, and the headers of the broker's reply."""
    upstream = view.upstream
    try:
        reply = await upstream.reply(upstream.get("types", name))
    except Failure as failure:
        if failure.cause not in ("not_found", "unsupported"):
            raise
        # Some brokers do not describe a type whose entities have no attributes.
        reply = await upstream.reply(upstream.get("entities", type=name, limit=1))
        found = [
            {"type": "EntityType", "typeName": shown, "attributeNames": [each for each, _ in attributes(entity)]}
            for entity in documents(reply)
            for shown in await view.types.shown(types_of(entity))
        ]
        return found, reply.headers
    info = reply.data
    if not isinstance(info, dict):
        raise malformed(reply.status)
    names = [each.get("attributeName") for each in as_list(info.get("attributeDetails")) if isinstance(each, dict)]
    details = {"id": info.get("id"), "type": "EntityType", "typeName": info.get("typeName"), "attributeNames": names}
    return [] if info.get("entityCount") == 0 else [details], reply.headers


async def _without_hidden(view: View, data: Any) -> Any:
    """Brokers differ in how they wrap the types, and some write a list of one without its brackets."""
    if isinstance(data, list):
        return [await _without_hidden(view, each) for each in data]
    if not isinstance(data, dict):
        return data
    kept = {}
    for key, member in data.items():
        if key in ("attributeNames", "attributeDetails"):
            kept[key] = [each for each in as_list(member) if not await _is_hidden(view, each)]
        else:
            kept[key] = await _without_hidden(view, member)
    return kept


async def _is_hidden(view: View, attribute: Any) -> bool:
    iri, name = (
        (attribute.get("id"), attribute.get("attributeName")) if isinstance(attribute, dict) else ("", attribute)
    )
    return view.attributes.lists(str(iri)) or bool(await view.attributes.hides(str(name)))
