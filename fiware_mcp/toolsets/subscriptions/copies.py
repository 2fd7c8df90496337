"""What defines a subscription, apart from its counters: for comparing two, and for creating one again."""

from dataclasses import dataclass

from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import calls
from fiware_mcp.broker.subscriptions.calls import describe, has_readable_q, object_member
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import is_core_context, local_name
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.results import Failure, Json

# What the broker writes itself (5.2.12, 5.2.14), and refuses or ignores in a request.
_KEPT_BY_BROKER = frozenset(
    {"@context", "jsonldContext", "createdAt", "modifiedAt", "status", "origin", "timesSent", "timesFailed"}
    | {"lastNotification", "lastSuccess", "lastFailure", "consecutiveErrors", "lastErrorReason"}
)
_LISTS = ("entities", "watchedAttributes", "notificationTrigger", "attributes", "receiverInfo", "notifierInfo")


@dataclass(frozen=True)
class SubscriptionCopy:
    """A request body that creates a subscription again under `context`, unless `obstacle` says why it would not."""

    body: Json
    context: str | None
    obstacle: str | None = None


async def read_copy(broker: BrokerSession, subscription_id: str) -> SubscriptionCopy | None:
    """Read a subscription and return a copy that can create it again, or None if there is no such subscription.

    Brokers keep `q` as it was written, so the context that it was written under is looked for.
    """
    stored = await calls.get(broker, subscription_id)
    if stored is None:
        return None
    rules, context, obstacle = (await broker.dialect()).subscriptions, broker.context_url, None
    if isinstance(named := stored.get("jsonldContext"), str):
        if is_core_context(named) or named in broker.settings.contexts:
            context = None if is_core_context(named) else named
        else:
            obstacle = "it was created under a context that is not in NGSI_LD_CONTEXT_URLS"
        if context != broker.context_url:
            stored = await calls.get(broker.with_context(context), subscription_id) or stored
    elif _has_iris(stored):
        for other in (each for each in broker.settings.contexts if each != context):
            if (again := await calls.get(broker.with_context(other), subscription_id)) and not _has_iris(again):
                stored, context = again, other
                break
        else:
            obstacle = "the context that its q was written under is not known" if "q" in stored else None
    if not has_readable_q(stored, rules):
        obstacle = "the broker does not give back its whole q"
    body = _as_request(stored)
    if rules.garbles_q and "q" in body:
        body["q"] = rules.read_q(str(body["q"]))
    return SubscriptionCopy(body, context, obstacle)


def differences(sent: Json, stored: Json, rules: SubscriptionRules) -> list[str]:
    """Return the names of the members in which the stored subscription differs from the one that was sent."""
    one, other = _comparable(sent, rules), _comparable(stored, rules)
    if not has_readable_q(stored, rules) and "q" in sent:
        other["q"] = one["q"]
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def _comparable(subscription: Json, rules: SubscriptionRules) -> Json:
    shown, endpoint = (
        describe(subscription, rules),
        object_member(object_member(subscription, "notification"), "endpoint"),
    )
    del shown["delivery"]
    try:
        q = shown["q"] and parse(shown["q"])
    except Failure:
        q = shown["q"]
    # A name that was sent as an IRI comes back short.
    selectors = [
        (local_name(str(each.get("type"))), each.get("id"), each.get("idPattern")) for each in shown["entities"]
    ]
    return shown | {
        "status": subscription.get("isActive", True),
        "q": q,
        "entities": set(map(str, selectors)),
        "watch": {local_name(str(name)) for name in shown["watch"]},
        "attributes": {local_name(str(name)) for name in shown["attributes"]},
        "geoQ": shown["geoQ"] and {**shown["geoQ"], "geoproperty": local_name(str(shown["geoQ"]["geoproperty"]))},
        "endpoint": endpoint.get("uri"),
        "receiverInfo": sorted(str(sorted(dict(pair).items())) for pair in as_list(endpoint.get("receiverInfo"))),
    }


def _has_iris(subscription: Json) -> bool:
    types = [each.get("type") for each in as_list(subscription.get("entities")) if isinstance(each, dict)]
    return any("://" in str(name) for name in types + as_list(subscription.get("watchedAttributes")))


def _as_request(document: Json) -> Json:
    """Return the document without the broker's own members, and with the brackets that it leaves off a list of one."""
    request: Json = {}
    for name, value in document.items():
        if name in ("notification", "endpoint") and isinstance(value, dict):
            request[name] = _as_request(value)
        elif name not in _KEPT_BY_BROKER:
            request[name] = as_list(value) if name in _LISTS else value
    return request
