"""Subscriptions and registrations, which name types, ids and attributes, and can make the broker send data."""

from dataclasses import replace
from urllib.parse import unquote

import httpx

from fiware_mcp.broker.policy.conditions import conditions_in
from fiware_mcp.broker.policy.upstream import ApiRequest, documents, not_found, refused, response
from fiware_mcp.broker.policy.view import RestrictedView
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.results import Failure, Json

_PAGE = 100
_NAME_LISTS = ("propertyNames", "relationshipNames")


async def subscriptions(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer `GET /subscriptions` with a page of those that name only readable types and visible attributes."""
    return _page(request, [each for each in await _list_all(view, request) if await _is_visible(view, each)])


async def registrations(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer `GET /csourceRegistrations` with a page of them, each cut down to what is in view."""
    shown, found = [], await _list_all(view, request)
    hidden = await _hidden_ids(view, [entry for each in found for entry in as_list(each.get("information"))])
    for each in found:
        entries = [await _visible_information(view, entry, hidden) for entry in as_list(each.get("information"))]
        if parts := [entry for entry in entries if entry]:
            shown.append(each | {"information": parts})
    return _page(request, shown)


async def subscription(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Answer a request for one subscription, or raise a 404 if it names anything that is out of view."""
    reply = await view.upstream.reply(request)
    if not all([await _is_visible(view, each) for each in documents(reply)]):
        raise not_found("subscription")
    return response(reply.data, reply.status, reply.headers)


async def check_subscription_write(view: RestrictedView, request: ApiRequest) -> None:
    """Raise unless the view allows this request to create or to delete a subscription."""
    if request.method == "DELETE":
        await subscription(view, replace(request, method="GET"))
    await check_subscription(view, request.body)


async def check_subscription(view: RestrictedView, body: Json | None) -> None:
    """Raise if the view hides attributes or rows, or if the subscription `body` names a type that is not readable.

    No `body` stands for a deletion, whose undo would create the subscription again.
    """
    if view.rows or not view.attributes.none_hidden:
        hidden = "entities" if view.rows else "attributes"
        raise refused(
            f"This connection hides {hidden}, and the broker's notifications would not. "
            "Subscriptions can only be listed here."
        )
    if body is not None and not await _is_visible(view, body):
        raise refused("A subscription on this connection must name types that it shows. get_types lists them.")


async def _list_all(view: RestrictedView, request: ApiRequest) -> list[Json]:
    found: dict[str, Json] = {}
    while len(found) < view.upstream.connection.settings.max_scan:
        params = {name: value for name, value in request.params.items() if name not in ("offset", "count")}
        params |= {"limit": _PAGE} | ({"offset": len(found)} if found else {})
        known = len(found)
        found |= {each["id"]: each for each in documents(await view.upstream.reply(replace(request, params=params)))}
        if len(found) - known < _PAGE:
            return list(found.values())
    raise Failure("limit", "The broker lists more of these than a scan may read (NGSI_LD_MAX_SCAN).")


def _page(request: ApiRequest, shown: list[Json]) -> httpx.Response:
    page = shown[request.params.get("offset", 0) :][: request.params.get("limit")]
    return response(page, headers={"ngsild-results-count": str(len(shown))})


async def _is_visible(view: RestrictedView, subscription: Json) -> bool:
    selectors = as_list(subscription.get("entities"))
    readable = [await _selects_readable(view, each) for each in selectors]
    if not view.types.all_readable and not (readable and all(readable)):
        return False
    # Its filter, its ids and its counts may tell of hidden rows.
    if view.rows and any([await view.rows.affects(",".join(types_of(each)) or "*") for each in selectors or [{}]]):
        return False
    notification, geo = subscription.get("notification") or {}, subscription.get("geoQ")
    names = as_list(subscription.get("watchedAttributes")) + as_list(notification.get("attributes"))
    names += [geo.get("geoproperty", "location")] if geo else []
    if any([await view.attributes.hides(str(name)) for name in names]):
        return False
    return view.attributes.none_hidden or await _filters_on_visible(view, str(subscription.get("q") or ""))


async def _filters_on_visible(view: RestrictedView, q: str) -> bool:
    """Return whether a subscription's filter names no hidden attribute. One that is not understood may."""
    # Brokers list parts of it percent-encoded, and keep its names as they were written, under whichever context.
    if (conditions := conditions_in(unquote(q)) if q else []) is None:
        return False
    filtered = [name for condition in conditions for name in condition.names]
    views = [view.under(context) for context in (None, *view.upstream.connection.settings.contexts)]
    return not any([await each.attributes.hides(name) for name in filtered for each in views])


async def _selects_readable(view: RestrictedView, selector: Json) -> bool:
    names = as_list(selector.get("type"))
    return view.types.all_readable or (bool(names) and all([await view.types.allows(str(name)) for name in names]))


async def _hidden_ids(view: RestrictedView, information: list[Json]) -> set[str]:
    """Return the ids that these entries of registrations name, and that are not among the readable rows."""
    selectors = [each for entry in information for each in as_list(entry.get("entities"))]
    named = [
        {"id": each, "type": selector.get("type")} for selector in selectors for each in as_list(selector.get("id"))
    ]
    return {each["id"] for each in named} - {each["id"] for each in await view.in_rows(named, whole_types=False)}


async def _visible_information(view: RestrictedView, information: Json, hidden_ids: set[str]) -> Json | None:
    """Return what is in view of one entry of a registration's `information`, or None if nothing is.

    Such an entry has to go altogether, because an empty list stands for everything.
    """
    kept = {
        name: [each for each in as_list(information.get(name)) if not await view.attributes.hides(str(each))]
        for name in _NAME_LISTS
    }
    if any(map(information.get, _NAME_LISTS)) and not any(kept.values()):
        return None
    kept["entities"] = []
    for each in as_list(information.get("entities")):
        ids = [one for one in as_list(each.get("id")) if one not in hidden_ids]
        if (ids or not each.get("id")) and await _selects_readable(view, each):
            kept["entities"].append(each | {"id": ids} if isinstance(each.get("id"), list) else each)
    if information.get("entities") and not kept["entities"]:
        return None
    return {name: members for name, members in kept.items() if members} or {"entities": []}
