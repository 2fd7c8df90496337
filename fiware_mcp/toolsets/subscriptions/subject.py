"""Subscriptions as a subject of changes.

A step's `before` and `after` are whole request bodies, secrets included, so that undo can restore them. Its notes
hold the `context` that they are written under, and the form without secrets that is `shown`.
"""

from collections.abc import Sequence

from fiware_mcp.broker.http.replies import Unanswered
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import calls
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.endpoints import check_endpoint
from fiware_mcp.results import Failure, Json, shorten
from fiware_mcp.toolsets.subscriptions.copies import differences
from fiware_mcp.writing.plan import Step, Subject, changed_meanwhile


def describe(step: Step) -> Json:
    """Return the step's subscription without secrets, marked if its deletion cannot be undone."""
    return {**step.notes["shown"], **({"undoable": False} if step.notes.get("obstacle") else {})}


def removes(step: Step) -> bool:
    """Return whether the step deletes its subscription."""
    return step.after is None


async def authorise(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Raise unless the operator's rules allow each step's subscription, its endpoint and its types.

    A subscription is a write to the types that it watches. One that an undo brings back notifies like any other.
    """
    for step in steps:
        await broker.with_context(step.notes["context"]).check_subscription(step.after)
        if step.after:
            check_notified_url(broker, step.after)
    allowed = broker.settings.writable_types
    for step in steps if allowed is not None else ():
        # A short name means what the operator meant only under the default context.
        usual = step.notes["context"] == broker.settings.context_url
        types = [str(each.get("type")) for each in step.notes["shown"].get("entities", [])]
        if not types or not all(name in as_list(allowed) and (usual or "://" in name) for name in types):
            raise Failure(
                "forbidden",
                f"Only subscriptions to these types may be changed (NGSI_LD_WRITABLE_TYPES), named under the default "
                f"context: {shorten(', '.join(as_list(allowed)), 300) or 'none'}.",
                "unauthorized",
            )


async def apply(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Create or delete each step's subscription, read it back, and set the step's outcome."""
    for step in steps:
        own, unanswered = broker.with_context(step.notes["context"]), None
        try:
            await (calls.create(own, step.after) if step.after else calls.delete(own, step.id))
        except Failure as failure:
            if not isinstance(failure, Unanswered) and (failure.result.status or 0) < 500:
                step.fail(failure)
                continue
            unanswered = failure  # It may have been carried out all the same.
        try:
            await _read_back(own, step, unanswered)
        except Failure as failure:
            step.fail(unanswered or failure, "unknown")


async def reverse(broker: BrokerSession, steps: Sequence[Step]) -> list[Step]:
    """Return the steps that delete the subscriptions which these created, and restore those which they deleted."""
    return [await _reverse(broker.with_context(step.notes["context"]), step) for step in steps]


async def _reverse(broker: BrokerSession, done: Step) -> Step:
    stored, rules = await calls.get(broker, done.id), (await broker.dialect()).subscriptions
    body = done.before or done.after or {}
    # One that never read back as it was sent cannot be compared, and is still this change's own.
    changed = stored and done.outcome != "not_applied" and differences(body, stored, rules)
    if done.before:
        step = await step_for(broker, None, body)
        step.outcome = "unchanged" if stored else "not_sent"
        if not stored and (obstacle := done.notes.get("obstacle")):
            step.fail(Failure("conflict", f"The subscription cannot be restored: {obstacle}.", "unsupported"))
    else:
        # What was sent restores it better than what the broker lists.
        step = await step_for(broker, body, None)
        step.outcome = "not_sent" if stored else "unchanged"
    if changed:
        step.fail(changed_meanwhile(f"The subscription with this id now differs in {', '.join(changed)}."))
    return step


async def _read_back(broker: BrokerSession, step: Step, unanswered: Failure | None) -> None:
    stored = await calls.get(broker, step.id)
    if step.after and stored:
        wrong = differences(step.after, stored, (await broker.dialect()).subscriptions)
        problem = wrong and f"stored it with another {', '.join(wrong)}; undo_change removes it"
        unanswered = None
    else:
        problem = "still has it" if stored else "does not have it" if step.after else ""
    if not problem:
        step.outcome = "applied"
    elif unanswered:
        step.fail(unanswered, "unknown" if isinstance(unanswered, Unanswered) else "failed")
    else:
        step.fail(Failure("not_applied", f"The broker accepted the request, but {problem}."), "not_applied")


async def step_for(broker: BrokerSession, before: Json | None, after: Json | None) -> Step:
    """Return the step that deletes the subscription `before`, or creates `after`, under the broker's context."""
    body = before or after or {}
    shown = calls.describe(body, (await broker.dialect()).subscriptions)
    shown = {name: value for name, value in shown.items() if value and name not in ("id", "delivery", "status")}
    return Step(body["id"], before, after, notes={"context": broker.context_url, "shown": shown})


def check_notified_url(broker: BrokerSession, subscription: Json) -> None:
    """Refuse a subscription whose endpoint NGSI_LD_NOTIFY_URLS does not allow."""
    endpoint = calls.object_member(calls.object_member(subscription, "notification"), "endpoint")
    check_endpoint(str(endpoint.get("uri")), broker.settings.notify_urls)


SUBSCRIPTIONS = Subject("subscriptions", describe, removes, authorise, apply, reverse)
