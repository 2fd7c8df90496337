"""The discovery routes, which name types and attributes."""

from typing import Any

import httpx

from fiware_mcp.broker.policy.upstream import ABSENT, ApiRequest, documents, malformed, not_found, response
from fiware_mcp.broker.policy.view import RestrictedView
from fiware_mcp.ngsi.attributes import as_list, attributes, types_of
from fiware_mcp.results import Failure, Json


async def all_types(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer `GET /types` with the readable types, without their hidden attributes."""
    if view.types.all_readable and not view.rows:
        reply = await view.upstream.reply(request)
        return response(await _without_hidden(view, reply.data), reply.status, reply.headers)
    listed: list[Json] = []
    headers: dict[str, str] = {}
    stored: dict[str, Json | None]
    if view.rows and view.types.all_readable:
        stored, headers = {each["typeName"]: each for each in await view.rows.stored_types()}, view.rows.headers
    else:  # Each is asked for by itself: Orion-LD's list covers a window of entities, which unreadable ones could fill.
        stored = dict.fromkeys(() if request.params.get("offset") else await view.types.selectors() or [ABSENT])
    for name, known in stored.items():
        if view.rows and await view.rows.affects(name):
            info = await view.rows.describe(name, by_one=not request.params.get("details"))
            found, its_headers = [_as_listed(info)] if info else [], view.rows.headers
        else:
            found, its_headers = ([known], {}) if known else await _details(view, name)
        listed += await _without_hidden(view, found)
        headers = its_headers | headers
    headers.pop("link", None)
    names = {"type": "EntityTypeList", "typeList": [each["typeName"] for each in listed]}
    return response(listed if request.params.get("details") else names, headers=headers)


async def one_type(view: RestrictedView, request: ApiRequest, name: str) -> httpx.Response:
    """Answer `GET /types/{name}` without the hidden attributes, or raise a 404 if the type is not readable."""
    if not await view.types.allows(name):
        raise not_found("type")
    if view.rows and await view.rows.affects(name):
        if (info := await view.rows.describe(name, in_full=True)) is None:
            raise not_found("type")
        return response(await _without_hidden(view, info), headers=view.rows.headers)
    reply = await view.upstream.reply(request)
    return response(await _without_hidden(view, reply.data), reply.status, reply.headers)


async def _details(view: RestrictedView, name: str) -> tuple[list[Json], dict[str, str]]:
    """Return the type as `/types?details=true` lists it, if it has entities, and the headers of the reply."""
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
    return [] if info.get("entityCount") == 0 else [_as_listed(info)], reply.headers


def _as_listed(info: Json) -> Json:
    """Return the description of one type as `/types?details=true` lists it."""
    names = [each.get("attributeName") for each in as_list(info.get("attributeDetails")) if isinstance(each, dict)]
    return {"id": info.get("id"), "type": "EntityType", "typeName": info.get("typeName"), "attributeNames": names}


async def _without_hidden(view: RestrictedView, data: Any) -> Any:
    """Return a reply about types without its hidden attributes, wherever they stand.

    Brokers differ in how they wrap the types, and some write a list of one without its brackets.
    """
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


async def _is_hidden(view: RestrictedView, attribute: Any) -> bool:
    iri, name = (
        (attribute.get("id"), attribute.get("attributeName")) if isinstance(attribute, dict) else ("", attribute)
    )
    return view.attributes.is_listed(str(iri)) or bool(await view.attributes.hides(str(name)))
