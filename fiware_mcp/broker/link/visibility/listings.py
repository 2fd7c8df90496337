"""Subscriptions and registrations, which name types, ids and attributes, and can make the broker send data."""

from dataclasses import replace

import httpx

from fiware_mcp.broker.link.visibility.entities import paths_in
from fiware_mcp.broker.link.visibility.upstream import Request, documents, not_found, refused, response
from fiware_mcp.broker.link.visibility.view import View
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.results import Failure, Json

_PAGE = 100
_NAME_LISTS = ("propertyNames", "relationshipNames")


async def subscriptions(view: View, request: Request) -> httpx.Response:
    return _page(request, [each for each in await _everything(view, request) if await _is_visible(view, each)])


async def registrations(view: View, request: Request) -> httpx.Response:
    shown = []
    for each in await _everything(view, request):
        if parts := [part for whole in as_list(each.get("information")) if (part := await _part(view, whole))]:
            shown.append(each | {"information": parts})
    return _page(request, shown)


async def subscription(view: View, request: Request) -> httpx.Response:
    reply = await view.upstream.reply(request)
    if not all([await _is_visible(view, each) for each in documents(reply)]):
        raise not_found("subscription")
    return response(reply.data, reply.status, reply.headers)


async def check_subscription_write(view: View, request: Request) -> None:
    if request.method == "DELETE":
        await subscription(view, replace(request, method="GET"))
    await check_subscription(view, request.body)


async def check_subscription(view: View, body: Json | None) -> None:
    """No `body` stands for a deletion, whose undo would create the subscription again."""
    if not view.attributes.none:
        raise refused(
            "This connection hides attributes, and the broker's notifications would not. "
            "Subscriptions can only be listed here."
        )
    if body is not None and not await _is_visible(view, body):
        raise refused("A subscription on this connection must name types that it shows. get_types lists them.")


async def _everything(view: View, request: Request) -> list[Json]:
    found: dict[str, Json] = {}
    while len(found) < view.upstream.connection.settings.max_scan:
        params = {name: value for name, value in request.params.items() if name not in ("offset", "count")}
        params |= {"limit": _PAGE} | ({"offset": len(found)} if found else {})
        known = len(found)
        found |= {each["id"]: each for each in documents(await view.upstream.reply(replace(request, params=params)))}
        if len(found) - known < _PAGE:
            return list(found.values())
    raise Failure("limit", "The broker lists more of these than a scan may read (NGSI_LD_MAX_SCAN).")


def _page(request: Request, shown: list[Json]) -> httpx.Response:
    page = shown[request.params.get("offset", 0) :][: request.params.get("limit")]
    return response(page, headers={"ngsild-results-count": str(len(shown))})


async def _is_visible(view: View, subscription: Json) -> bool:
    selectors = as_list(subscription.get("entities"))
    if not view.types.all and not (selectors and all([await _selects_readable(view, each) for each in selectors])):
        return False
    notification, geo = subscription.get("notification") or {}, subscription.get("geoQ")
    names = as_list(subscription.get("watchedAttributes")) + as_list(notification.get("attributes"))
    names += [geo.get("geoproperty", "location")] if geo else []
    if any([await view.attributes.hides(str(name)) for name in names]):
        return False
    # Brokers keep `q` as it was written, under whichever context that was.
    filtered = [name for path in paths_in(str(subscription.get("q", ""))) for name in path]
    views = [view.under(context) for context in (None, *view.upstream.connection.settings.contexts)]
    return not any([await each.attributes.hides(name) for name in filtered for each in views])


async def _selects_readable(view: View, selector: Json) -> bool:
    names = as_list(selector.get("type"))
    return view.types.all or (bool(names) and all([await view.types.allows(str(name)) for name in names]))


async def _part(view: View, information: Json) -> Json | None:
    """An empty list stands for everything, so a part of which nothing is left in view goes altogether."""
    kept = {
        name: [each for each in as_list(information.get(name)) if not await view.attributes.hides(str(each))]
        for name in _NAME_LISTS
    }
    if any(map(information.get, _NAME_LISTS)) and not any(kept.values()):
        return None
    kept["entities"] = [each for each in as_list(information.get("entities")) if await _selects_readable(view, each)]
    if information.get("entities") and not kept["entities"]:
        return None
    return {name: members for name, members in kept.items() if members} or {"entities": []}
