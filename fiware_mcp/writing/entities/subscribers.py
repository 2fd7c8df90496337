"""The subscriptions that a write would notify. Whoever receives a notification may act on it."""

from collections.abc import Sequence

from fiware_mcp.broker.subscriptions import calls, lookups
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import same_name
from fiware_mcp.ngsi.writing.differences import differences
from fiware_mcp.results import Hint, Json, Retry, shorten
from fiware_mcp.writing.entities import warnings
from fiware_mcp.writing.entities.comparing import touched_names
from fiware_mcp.writing.entities.steps import type_names
from fiware_mcp.writing.plan import Step, WriteCall

_DELETIONS = {"entityDeleted", "attributeDeleted"}


async def warn(request: WriteCall, steps: Sequence[Step]) -> None:
    """Add a hint for the active subscriptions that these steps would notify, or one that they could not be listed."""
    if not steps:
        return
    broker = request.broker
    found = await lookups.subscriptions(broker.with_context(steps[0].notes.get("context")))
    if found.problem:
        message = f"Subscriptions could not be listed ({found.problem}), so this write may notify someone."
        broker.hint("subscribers_unknown", message)
    for subscription in found.documents:
        if calls.status(subscription) == "active" and any(_watches(subscription, step) for step in steps):
            which = f"The subscription {shorten(subscription['id'], 200)}" if request.may_read else "A subscription"
            when = " where its filter matches" if subscription.keys() & {"q", "geoQ", "scopeQ"} else ""
            message = f"{which} watches what this writes, and is notified{when}. An undo cannot take that back."
            warnings.add(broker, Hint("subscription_notified", message, Retry({}, "list_subscriptions")))


def _watches(subscription: Json, step: Step) -> bool:
    types = [*type_names(step), *types_of(step.after or {})]
    if subscription.get("timeInterval") or not lookups.selects(subscription.get("entities"), step.id, types):
        return False
    # 5.2.12: unless it asks for deletions, a subscription is told only of what is created or updated.
    triggers = set(map(str, as_list(subscription.get("notificationTrigger")))) or {"attributeUpdated"}
    written = touched_names(step)
    if step.action == "delete":
        return bool(triggers & _DELETIONS)
    if not triggers & {*_DELETIONS, "entityUpdated"}:
        written = [name for name in written if name in (step.after or {})]
    elif triggers <= _DELETIONS:
        written = [each.name for each in differences(step.before, step.after) if each.new is None]
    watched = as_list(subscription.get("watchedAttributes"))
    if watched:
        return any(same_name(name, str(each), {}) for name in written for each in watched)
    return bool(written) or (step.action == "create" and not triggers <= _DELETIONS)
