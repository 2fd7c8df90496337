"""Subscriptions at the broker, and the one shape without secrets in which they are shown."""

import re
from collections.abc import Awaitable
from typing import Any

from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.http.replies import Reply, is_entity
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.endpoints import HIDDEN, text_without_secrets, without_secrets
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.results import Failure, Json, Pagination, Result, compact, shorten
from ngsi_ld_client.api.context_information_subscription import (
    create_subscription,
    delete_subscription,
    query_subscription,
    retrieve_subscription,
)
from ngsi_ld_client.models import Document
from ngsi_ld_client.types import UNSET, Response

_OPTIONAL = ("scopeQ", "timeInterval", "throttling")
_SPECIAL = r"[.^$*+?()\[\]{}|\\]"
_LITERAL = rf"(?:\\{_SPECIAL}|(?!{_SPECIAL}).)+"


async def send(broker: BrokerSession, operation: Awaitable[Response[Any]], body: Json | None = None) -> Reply:
    """Send a request as `broker.send` does, and return the reply.

    A failure carries nothing of the reply, which may quote an endpoint or its headers.
    """
    try:
        return await broker.send(operation)
    except Failure as failure:
        failure.message = text_without_secrets(failure.message)
        for secret in _header_values(body or {}):
            failure.message = failure.message.replace(secret, HIDDEN)
        failure.result.data = None
        failure.result.error = {**(failure.result.error or {}), "message": failure.message}
        raise


def documents(reply: Reply, what: str) -> list[Json]:
    """Return the reply's documents as a list, or raise a failure which says that `what` was expected."""
    found = as_list(reply.data)
    if reply.data is None or not all(map(is_entity, found)):
        message = f"The broker answered {reply.status} with something else, where {what} was expected."
        raise Failure("invalid_response", message, status=reply.status)
    return found


async def page(broker: BrokerSession, limit: int, offset: int) -> Result:
    """Return one page of the subscriptions without secrets, and hint at failing deliveries and garbled filters."""
    dialect = await broker.dialect()
    # Not every broker counts subscriptions, so one more than the page shows whether any follow.
    asked = min(limit + 1, dialect.queries.largest_limit)
    listing = query_subscription.asyncio_detailed(client=broker.client, limit=asked, offset=offset or UNSET, count=True)
    reply = await send(broker, listing)
    found = documents(reply, "an array of subscriptions")
    shown = [describe(each, dialect.subscriptions) for each in found[:limit]]
    if garbled := [each["id"] for each in found[:limit] if not has_readable_q(each, dialect.subscriptions)]:
        message = f"{dialect.label} does not list the whole q of {shorten(', '.join(garbled), 300)}; more is in force."
        broker.hint("filter_not_shown", message)
    if failing := [each["id"] for each in shown if each["delivery"]["status"] == "failed"]:
        broker.hint("delivery_failing", f"The last notification failed for {shorten(', '.join(failing), 300)}.")
    total = reply.total(offset, len(found))
    if total is None and len(found) < asked and (found or not offset):
        total = offset + len(found)
    more = len(found) > limit or Pagination.of(limit, offset, len(shown), total).has_more
    return Result(shown, reply.status, pagination=Pagination(limit, offset, len(shown), total, more))


async def get(broker: BrokerSession, subscription_id: str) -> Json | None:
    """Return the subscription as the broker has it, secrets included, or None if there is none."""
    try:
        reply = await send(broker, retrieve_subscription.asyncio_detailed(subscription_id, client=broker.client))
    except Failure as failure:
        if failure.cause in ("not_found", "unknown_tenant"):
            return None
        raise
    return documents(reply, "a subscription")[0]


async def create(broker: BrokerSession, subscription: Json) -> Reply:
    """Create the subscription at the broker, and return the reply."""
    body = Document.from_dict(subscription)
    return await send(broker, create_subscription.asyncio_detailed(client=broker.client, body=body), subscription)


async def delete(broker: BrokerSession, subscription_id: str) -> Reply:
    """Delete the subscription at the broker, and return the reply."""
    return await send(broker, delete_subscription.asyncio_detailed(subscription_id, client=broker.client))


def has_readable_q(subscription: Json, rules: SubscriptionRules) -> bool:
    """Return False if this broker has garbled the subscription's `q` so that it no longer parses."""
    if not rules.garbles_q or "q" not in subscription:
        return True
    try:
        parse(rules.read_q(str(subscription["q"])))
    except Failure:
        return False
    return True


def describe(subscription: Json, rules: SubscriptionRules) -> Json:
    """Return a subscription as callers are shown it: in one shape for all brokers, and without secrets.

    Only members that are named here are shown, so a secret in a vendor's own member stays out.
    """
    notification = object_member(subscription, "notification")
    endpoint = object_member(notification, "endpoint")
    q, geo = subscription.get("q"), object_member(subscription, "geoQ")
    return {
        "id": subscription["id"],
        "name": subscription.get("subscriptionName", subscription.get("name")),
        "description": subscription.get("description"),
        "status": status(subscription),
        "entities": _selectors(subscription),
        "watch": as_list(subscription.get("watchedAttributes")),
        "q": None if q is None else rules.read_q(str(q)),
        "geoQ": {"geoproperty": "location", **geo} if geo else None,
        **{name: subscription[name] for name in _OPTIONAL if subscription.get(name)},
        "expires": formatted_time(subscription.get("expiresAt")),
        "endpoint": without_secrets(str(endpoint.get("uri", ""))),
        "receiverInfo": hidden_pairs(endpoint.get("receiverInfo")),
        "attributes": as_list(notification.get("attributes")),
        "format": notification.get("format", "normalized"),
        "delivery": _delivery({**subscription, **notification}),
    }


def object_member(document: Json, name: str) -> Json:
    """Return the document's member of that name if it is an object, and otherwise an empty one."""
    return found if isinstance(found := document.get(name), dict) else {}


def formatted_time(text: Any) -> str | None:
    """Return a date-time in our one spelling, or None if the value is not a date-time."""
    parsed = times.parse_datetime(text)
    return times.format_time(parsed) if parsed else None


def hidden_pairs(pairs: Any) -> list[Json]:
    """Return the key-value pairs, such as an endpoint's headers, with every value masked."""
    return [{"key": pair.get("key"), "value": HIDDEN} for pair in as_list(pairs) if isinstance(pair, dict)]


def _header_values(subscription: Json) -> list[str]:
    pairs = as_list(object_member(object_member(subscription, "notification"), "endpoint").get("receiverInfo"))
    return [str(pair["value"]) for pair in pairs if isinstance(pair, dict) and pair.get("value")]


def _selectors(subscription: Json) -> list[Json]:
    shown: list[Json] = []
    for selector in as_list(subscription.get("entities")):
        if isinstance(selector, dict):
            ids = _ids_in_pattern(str(selector.get("idPattern", "")))
            named = {name: selector[name] for name in ("type", "id", "idPattern") if name in selector}
            shown += [{"type": selector.get("type"), "id": each} for each in ids] if ids else [named]
    return sorted(shown, key=compact)


def _ids_in_pattern(pattern: str) -> list[str] | None:
    """Return the ids in an idPattern of the form `^(a|b)$`, or None if the pattern is more than such a list."""
    if not re.fullmatch(rf"\^\({_LITERAL}(?:\|{_LITERAL})*\)\$", pattern):
        return None
    return [re.sub(r"\\(.)", r"\1", escaped) for escaped in re.findall(_LITERAL, pattern[2:-2])]


def status(subscription: Json) -> str:
    """Return whether the subscription is `active`, `paused` or `expired` (5.2.12).

    A failed delivery does not end a subscription, whatever a broker calls it.
    """
    expires = times.parse_datetime(subscription.get("expiresAt"))
    if subscription.get("status") == "expired" or (expires and expires <= times.now()):
        return "expired"
    return "paused" if subscription.get("isActive") is False or subscription.get("status") == "paused" else "active"


def _delivery(counters: Json) -> Json:
    """Return the status, counts and times of a subscription's notifications.

    Brokers keep these in the subscription or in its `notification`, and not all of them keep a status.
    """
    success, failure = (times.parse_datetime(counters.get(name)) for name in ("lastSuccess", "lastFailure"))
    failed = failure and (not success or failure > success or (failure == success and counters.get("status") != "ok"))
    reason, unanswered = counters.get("lastErrorReason"), "pending" if counters.get("lastNotification") else "none"
    return {
        "status": "failed" if failed else "ok" if success else unanswered,
        "times_sent": counters.get("timesSent", 0),
        "times_failed": counters.get("timesFailed", None if failure else 0),
        "last_notification": formatted_time(counters.get("lastNotification")),
        "last_success": formatted_time(counters.get("lastSuccess")),
        "last_failure": formatted_time(counters.get("lastFailure")),
        "last_failure_reason": shorten(text_without_secrets(reason), 300) if isinstance(reason, str) else None,
    }
