"""NGSI_LD_READABLE_TYPES, NGSI_LD_READABLE_ROWS and NGSI_LD_HIDDEN_ATTRIBUTES, enforced below every tool.

Each request on a restricted connection passes through `answer`, which acts as a broker would that held only the
visible data. The layers above need to know nothing of it. A route or parameter that is not known here is refused.
"""

from urllib.parse import unquote

import httpx

from fiware_mcp.broker.policy import entities, listings, type_lists, writes
from fiware_mcp.broker.policy.upstream import ApiRequest, refused
from fiware_mcp.broker.policy.view import RestrictedView, ViewedCall

__all__ = ["ApiRequest", "RestrictedView", "ViewedCall", "answer"]


async def answer(view: RestrictedView, request: ApiRequest) -> httpx.Response:
    """Return the response that a broker holding only the visible data would give, or raise if the view forbids it."""
    match request.method, *map(unquote, request.path.strip("/").split("/")):
        case "GET", "entities":
            return await entities.query(view, request)
        case "GET", "temporal", "entities":
            return await entities.query_history(view, request)
        case ("GET", "entities", _) | ("GET", "temporal", "entities", _):
            return await entities.retrieve(view, request)
        case "GET", "types":
            return await type_lists.all_types(view, request)
        case "GET", "types", name:
            return await type_lists.one_type(view, request, name)
        case "GET", "csourceRegistrations":
            return await listings.registrations(view, request)
        case "GET", "subscriptions":
            return await listings.subscriptions(view, request)
        case "GET", "subscriptions", _:
            return await listings.subscription(view, request)
        case ("POST", "subscriptions") | ("DELETE", "subscriptions", _):
            await listings.check_subscription_write(view, request)
        case "GET", *_:
            raise refused("This connection shows only a part of the data, so it cannot use that route.")
        case method, *route:
            await writes.check_request(view, method, route, request)
    return await view.upstream.send(request)
