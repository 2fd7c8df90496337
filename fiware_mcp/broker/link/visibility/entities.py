"""Reading entities. The broker is never asked about a hidden name, so no match, order or count can depend on one."""

import re
from dataclasses import replace
from urllib.parse import quote

import httpx

from fiware_mcp.broker.link.replies import is_entity
from fiware_mcp.broker.link.visibility.upstream import (
    ABSENT,
    Request,
    documents,
    malformed,
    not_found,
    refused,
    response,
)
from fiware_mcp.broker.link.visibility.view import View
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS, attributes
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.entity_types import parse_types
from fiware_mcp.results import Failure, Json, invalid

_GEO = ("georel", "geometry", "coordinates", "geoproperty")
_PERIOD = ("timerel", "timeAt", "endTimeAt", "timeproperty", "lastN")
_PARAMETERS = {
    *("id", "type", "idPattern", "attrs", "pick", "omit", "q", "expandValues", "jsonKeys", "scopeQ", *_GEO),
    *("limit", "offset", "count", "local", "options", "datasetId", *_PERIOD),
}
_COUNT = "ngsild-results-count"
# A path stands at the start of each term. Text in quotes is matched whole, so that it is not taken for one.
_PATH = r'(?:^|(?<=[;|(]))[\s!]*(?P<path>[^\s!;|()\[=<>~"]+)'
_PATH_OR_TEXT = re.compile(rf'"(?:[^"\\]|\\.)*"|{_PATH}')
# Some brokers refuse a request line of more than 4,096 bytes.
_QUERY_BYTES = 3_800
_IDS_AT_ONCE = 20


async def query(view: View, request: Request) -> httpx.Response:
    params = await _with_types(view, await _without_hidden(view, request.params))
    reply = await view.upstream.reply(replace(request, params=params))
    if reply.data is None:  # Scorpio sends no body with a bare count.
        return response(None, reply.status, reply.headers)
    found = documents(reply)
    shown = [visible for entity in found if (visible := await view.conceal(entity))]
    # A broker that sent what it was not asked for has counted that too.
    headers = {name: value for name, value in reply.headers.items() if name != _COUNT or len(shown) == len(found)}
    return response(shown, reply.status, headers)


async def query_history(view: View, request: Request) -> httpx.Response:
    """The history of several entities. An attribute that no entity has any longer may still have readings."""
    if unknown := sorted(request.params.keys() - {"id", "type", "attrs", "limit", "options", *_PERIOD}):
        raise _cannot_ask(unknown[0])
    _check_parameters(request.params)
    reply = await view.upstream.reply(replace(request, params=await _with_types(view, request.params)))
    shown = []
    for entity in documents(reply):
        source = _again(replace(request, path=f"{request.path}/{quote(entity['id'], safe='')}"))
        if (visible := await view.conceal(entity, source)) and any(attributes(visible)):
            shown.append(visible)
    return response(shown, reply.status, reply.headers)


async def retrieve(view: View, request: Request) -> httpx.Response:
    """One entity, current or temporal. Its attributes are chosen afterwards, as no other entity depends on them."""
    _check_parameters(request.params)
    temporal = request.path.startswith("/temporal/")
    try:
        reply = await view.upstream.reply(request)
    except Failure as failure:
        # The temporal API's own 404 tells a missing route from a missing entity, and no tool passes it on.
        if failure.cause == "not_found" and not temporal:
            raise not_found("entity") from None
        raise
    if not is_entity(reply.data):
        raise malformed(reply.status)
    source = _again(request)
    shown = await view.types.admits(reply.data, source) and await view.conceal(reply.data, source if temporal else None)
    # A broker answers 404 for an entity that has none of `attrs`.
    if not shown or ((temporal or "attrs" in request.params) and not any(attributes(shown))):
        raise not_found("entity")
    return response(shown, reply.status, reply.headers)


def paths_in(q: str) -> list[list[str]]:
    """The names along each path of a `q`, also of what only looks like one inside quotes."""
    return [found["path"].split(".") for found in re.finditer(_PATH, q)]


def _again(request: Request) -> Request:
    """Reads the same entity with all its attributes, and of its history no more than shows their names."""
    period = {name: value for name, value in request.params.items() if name in _PERIOD}
    return replace(request, params=period | {"lastN": 1} if request.path.startswith("/temporal/") else {})


def _cannot_ask(parameter: str) -> Failure:
    return refused(f"This connection shows only a part of the data, so it cannot ask the broker for {parameter}.")


def _check_parameters(params: Json) -> None:
    if unknown := sorted(params.keys() - _PARAMETERS | {*params.get("options", ())} - {"sysAttrs"}):
        raise _cannot_ask(unknown[0])


async def _without_hidden(view: View, params: Json) -> Json:
    _check_parameters(params)
    if view.attributes.none:
        return params
    params = dict(params)
    for parameter in params.keys() & {"attrs", "pick"}:
        names = [name if await view.attributes.hides(name) is False else ABSENT for name in params[parameter]]
        params[parameter] = list(dict.fromkeys(names))
    if "q" in params:
        params["q"] = await _q(view, params["q"])
    if "georel" in params and await view.attributes.hides(params.get("geoproperty", "location")) is not False:
        params = {name: value for name, value in params.items() if name not in (*_GEO, "pick")} | {"attrs": [ABSENT]}
    return params


async def _q(view: View, q: str) -> str:
    pieces, end = [], 0
    for found in _PATH_OR_TEXT.finditer(q):
        if found["path"] is None:
            # Scorpio splits a filter even inside quotes, and would take what follows for a further term.
            for names in paths_in(found[0]):
                if await view.attributes.hides(names[0]) or any(map(view.attributes.lists, names)):
                    raise invalid("On this connection, a text in q cannot hold ; | or ( before a hidden name.")
        elif "{" in found["path"]:
            raise refused("This connection shows only a part of the data, so the broker cannot follow links for it.")
        elif not await _is_visible(view, found["path"].split(".")):
            pieces += [q[end : found.start("path")], ABSENT]
            end = found.end()
    return "".join([*pieces, q[end:]])


async def _is_visible(view: View, path: list[str]) -> bool:
    attribute, *below = path
    if await view.attributes.hides(attribute) is not False:
        return False
    for depth, name in enumerate(below, 2):
        verdict = name not in INSTANCE_MEMBERS and await view.attributes.hides_below(attribute, name)
        if verdict is None:
            example = await view.upstream.example(q=".".join(path[:depth]))
            verdict = await view.attributes.hides_below(attribute, name, example)
        if verdict is not False:
            return False
    return True


async def _with_types(view: View, params: Json) -> Json:
    """The broker selects the readable types itself, so that its pages and its count are right."""
    if view.types.all:
        return params
    if asked := parse_types(params.get("type", "*")):
        allowed = [names for names in asked if all([await view.types.allows(name) for name in names])]
        return params | {"type": render_alternatives(allowed) or ABSENT}
    types = ",".join(await view.types.selectors()) or ABSENT
    if (
        "id" not in params
        or len(str(httpx.QueryParams(params | {"id": ",".join(params["id"]), "type": types}))) < _QUERY_BYTES
    ):
        return params | {"type": types}
    # The ids leave no room for the types, so the readable ones among them are found first.
    ids: list[str] = []
    for start in range(0, len(params["id"]), _IDS_AT_ONCE):
        some = params["id"][start : start + _IDS_AT_ONCE]
        reply = await view.upstream.reply(view.upstream.get("entities", id=some, type=types, limit=_IDS_AT_ONCE))
        ids += [entity["id"] for entity in documents(reply)]
    return params | {"id": ids or [f"urn:ngsi-ld:{ABSENT}"]}
