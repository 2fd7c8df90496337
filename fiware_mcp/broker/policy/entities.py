"""Reading entities. The broker is never asked about a hidden name, so no match, order or count can depend on one."""

from dataclasses import replace
from urllib.parse import quote

import httpx

from fiware_mcp.broker.http.replies import is_entity
from fiware_mcp.broker.policy.conditions import conditions_in
from fiware_mcp.broker.policy.upstream import ABSENT, ApiRequest, documents, malformed, not_found, refused, response
from fiware_mcp.broker.policy.view import RestrictedView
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
# Some brokers refuse a request line of more than 4,096 bytes.
_QUERY_BYTES = 3_800
_IDS_AT_ONCE = 20


async def query(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer `GET /entities` with the visible part of each readable entity that matches."""
    params = await _with_readable_types(view, await _without_hidden(view, request.params))
    if view.rows and await view.rows.answers(params.get("type", "*")):
        return await view.rows.page(replace(request, params=params))
    reply = await view.upstream.reply(replace(request, params=params))
    if reply.data is None:  # Scorpio sends no body with a bare count.
        return response(None, reply.status, reply.headers)
    found = documents(reply)
    shown = [visible for entity in await view.in_rows(found) if (visible := await view.conceal(entity))]
    # A broker that sent what it was not asked for has counted that too.
    headers = {name: value for name, value in reply.headers.items() if name != _COUNT or len(shown) == len(found)}
    return response(shown, reply.status, headers)


async def query_history(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer `GET /temporal/entities` with the visible history of each readable entity.

    `attrs` is sent as it is, since an attribute that no entity has any longer may still have readings.
    """
    taken = {"id", "type", "attrs", "limit", "offset", "count", "options", *_PERIOD}
    if unknown := sorted(request.params.keys() - taken):
        raise _cannot_ask(unknown[0])
    _check_parameters(request.params)
    reply = await view.upstream.reply(replace(request, params=await _with_readable_types(view, request.params)))
    shown = []
    for entity in await view.in_rows(documents(reply), whole_types=False):
        source = _names_request(replace(request, path=f"{request.path}/{quote(entity['id'], safe='')}"))
        if (visible := await view.conceal(entity, source)) and any(attributes(visible)):
            shown.append(visible)
    return response(shown, reply.status, reply.headers)


async def retrieve(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer a request for one entity, current or temporal, with its visible part, or raise a 404 if it has none.

    Its attributes are chosen afterwards, as no other entity depends on them.
    """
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
    source = _names_request(request)
    is_admitted = await view.types.admits(reply.data, source) and await view.in_rows(
        [reply.data], whole_types=not temporal
    )
    shown = is_admitted and await view.conceal(reply.data, source if temporal else None)
    # A broker answers 404 for an entity that has none of `attrs`.
    if not shown or ((temporal or "attrs" in request.params) and not any(attributes(shown))):
        raise not_found("entity")
    return response(shown, reply.status, reply.headers)


def _names_request(request: ApiRequest) -> ApiRequest:
    """Return a request for the same entity with all its attributes, and no more history than shows their names."""
    period = {name: value for name, value in request.params.items() if name in _PERIOD}
    return replace(request, params=period | {"lastN": 1} if request.path.startswith("/temporal/") else {})


def _cannot_ask(parameter: str) -> Failure:
    return refused(f"This connection shows only a part of the data, so it cannot ask the broker for {parameter}.")


def _check_parameters(params: Json) -> None:
    if unknown := sorted(params.keys() - _PARAMETERS | {*params.get("options", ())} - {"sysAttrs"}):
        raise _cannot_ask(unknown[0])


async def _without_hidden(view: RestrictedView, params: Json) -> Json:
    _check_parameters(params)
    if view.attributes.none_hidden:
        return params
    params = dict(params)
    for parameter in params.keys() & {"attrs", "pick"}:
        names = [name if await view.attributes.hides(name) is False else ABSENT for name in params[parameter]]
        params[parameter] = list(dict.fromkeys(names))
    if "q" in params:
        params["q"] = await _visible_q(view, params["q"])
    if "georel" in params and await view.attributes.hides(params.get("geoproperty", "location")) is not False:
        params = {name: value for name, value in params.items() if name not in (*_GEO, "pick")} | {"attrs": [ABSENT]}
    return params


async def _visible_q(view: RestrictedView, q: str) -> str:
    """Return the filter with ABSENT for each path that is hidden or in doubt. Refuse one that is not understood."""
    if (conditions := conditions_in(q)) is None:
        raise _cannot_ask("that q")
    pieces, end = [], 0
    for condition in conditions:
        if condition.path.links:
            raise refused("This connection shows only a part of the data, so the broker cannot follow links for it.")
        if not await _is_visible(view, condition.path.names):
            pieces += [q[end : condition.place.start], str(replace(condition.path, names=(ABSENT,)))]
            end = condition.place.stop
        for names in condition.lookalikes:
            if await view.attributes.hides(names[0]) or any(map(view.attributes.is_listed, names)):
                raise invalid("On this connection, a text in q cannot hold ; | or ( before a hidden name.")
    return "".join([*pieces, q[end:]])


async def _is_visible(view: RestrictedView, path: tuple[str, ...]) -> bool:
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


async def _with_readable_types(view: RestrictedView, params: Json) -> Json:
    """Return the parameters limited to readable types, so that the broker's own pages and count are right."""
    if view.types.all_readable:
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
