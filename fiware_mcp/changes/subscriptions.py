"""Creating and deleting subscriptions: their entry points, and what the write path asks of a subject.

A step's `before` and `after` are whole request bodies, secrets included, so that undo can restore them. Its notes
hold the `context` that they are written under, and the form without secrets that is `shown`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from fiware_mcp.broker import query
from fiware_mcp.broker.link.replies import Unanswered
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.subscriptions import calls, copies
from fiware_mcp.broker.subscriptions.copies import differences
from fiware_mcp.broker.subscriptions.triggers import trigger
from fiware_mcp.changes.apply import Answer, Planner, carry_out
from fiware_mcp.changes.authorise import admit, admit_removal
from fiware_mcp.changes.plan import Plan, Request, Step, changed_meanwhile, digest
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, as_list
from fiware_mcp.ngsi.endpoints import check_endpoint
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid, is_complete, shorten

_SUBJECT = "subscriptions"
_LISTING = Hint("subscriptions", "These are the subscriptions that exist.", Retry({}, "list_subscriptions"))


@dataclass(frozen=True)
class Wish:
    """A subscription as a caller asks for it."""

    selection: Selection
    endpoint: str
    watch: list[str] | None = None
    description: str | None = None
    expires: str | None = None
    id: str | None = None


async def create(request: Request, wish: Wish) -> Answer:
    admit(request)
    broker, wanted = request.broker, wish.selection.parse()
    check_endpoint(wish.endpoint, broker.settings.notify_urls)
    # The same wish has the same id, so a call that is repeated after a timeout cannot double the notifications.
    same = [wish.selection.arguments(), wish.endpoint, wish.watch, broker.context_url]
    facts: Json = {"id": wish.id or f"urn:ngsi-ld:Subscription:{digest(same)[:24]}"}

    async def plan() -> Plan:
        body = {"id": facts["id"], "type": "Subscription", **_options(wish), **await trigger(broker, wanted)}
        step = await _step(broker, None, body)
        if wish.expires:  # A span from now would make the confirmed plan differ from its preview.
            step.notes["shown"]["expires"] = wish.expires
        await authorise(broker, [step])
        if await calls.get(broker, step.id):
            message = f"The subscription {shorten(step.id, 200)} exists already. To change it, delete it first."
            raise Failure("conflict", message, "already_exists", data={"id": step.id}, hints=[_LISTING])
        facts["matching_now"] = await _matching(broker, wish, wanted)
        return Plan([step], _SUBJECT)

    return await _carry_out(request, plan, facts)


async def delete(request: Request, subscription_id: str) -> Answer:
    admit_removal(request)

    async def plan() -> Plan:
        if (step := await _removal(request.broker, subscription_id)) is None:
            message = f"There is no subscription {shorten(subscription_id, 200)}."
            raise Failure("broker_error", message, "not_found", status=404, hints=[_LISTING])
        if obstacle := step.notes.get("obstacle"):
            request.broker.hint("no_undo", f"This deletion cannot be undone: {obstacle}.")
        else:
            try:
                _check_endpoint(request.broker, step.before or {})
            except Failure as failure:
                step.notes["shown"]["undoable"] = False
                request.broker.hint("no_undo", f"This deletion cannot be undone as things are: {failure.message}")
        return Plan([step], _SUBJECT)

    return await _carry_out(request, plan, {"id": subscription_id})


def describe(step: Step) -> Json:
    return {**step.notes["shown"], **({"undoable": False} if step.notes.get("obstacle") else {})}


def removes(step: Step) -> bool:
    return step.after is None


async def authorise(broker: Broker, steps: Sequence[Step]) -> None:
    """A subscription is a write to the types that it watches. One that an undo brings back notifies like any other."""
    for step in steps:
        await broker.with_context(step.notes["context"]).check_subscription(step.after)
        if step.after:
            _check_endpoint(broker, step.after)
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


async def apply(broker: Broker, steps: Sequence[Step]) -> None:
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


async def reverse(broker: Broker, steps: Sequence[Step]) -> list[Step]:
    return [await _reverse(broker.with_context(step.notes["context"]), step) for step in steps]


async def _reverse(broker: Broker, done: Step) -> Step:
    stored, known = await calls.get(broker, done.id), (await broker.dialect()).subscriptions
    body = done.before or done.after or {}
    # One that never read back as it was sent cannot be compared, and is still this change's own.
    changed = stored and done.outcome != "not_applied" and differences(body, stored, known)
    if done.before:
        step = await _step(broker, None, body)
        step.outcome = "unchanged" if stored else "not_sent"
        if not stored and (obstacle := done.notes.get("obstacle")):
            step.fail(Failure("conflict", f"The subscription cannot be restored: {obstacle}.", "unsupported"))
    else:
        # What was sent restores it better than what the broker lists.
        step = await _step(broker, body, None)
        step.outcome = "not_sent" if stored else "unchanged"
    if changed:
        step.fail(changed_meanwhile(f"The subscription with this id now differs in {', '.join(changed)}."))
    return step


async def _read_back(broker: Broker, step: Step, unanswered: Failure | None) -> None:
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


async def _step(broker: Broker, before: Json | None, after: Json | None) -> Step:
    body = before or after or {}
    shown = calls.describe(body, (await broker.dialect()).subscriptions)
    shown = {name: value for name, value in shown.items() if value and name not in ("id", "delivery", "status")}
    return Step(body["id"], before, after, notes={"context": broker.context_url, "shown": shown})


async def _removal(broker: Broker, subscription_id: str) -> Step | None:
    if (copy := await copies.take(broker, subscription_id)) is None:
        return None
    step = await _step(broker.with_context(copy.context), copy.body, None)
    step.notes["obstacle"] = copy.obstacle
    return step


def _check_endpoint(broker: Broker, subscription: Json) -> None:
    endpoint = calls.member(calls.member(subscription, "notification"), "endpoint")
    check_endpoint(str(endpoint.get("uri")), broker.settings.notify_urls)


def _options(wish: Wish) -> Json:
    if members := [name for name in wish.watch or () if name in ENTITY_MEMBERS]:
        raise invalid(f"watch: {members[0]} is not an attribute. Leave watch out to be told of every change.")
    expires = times.parse_moment(wish.expires, "expires").replace(microsecond=0) if wish.expires else None
    if expires and expires <= times.now():
        raise invalid(f"expires ({times.format_time(expires)}) is not in the future. Use a time such as +7d.")
    members_given = {
        "description": wish.description,
        "watchedAttributes": wish.watch,
        "expiresAt": expires and times.format_time(expires),
        "notification": {"format": "normalized", "endpoint": {"uri": wish.endpoint, "accept": "application/json"}},
    }
    return {name: value for name, value in members_given.items() if value}


async def _matching(broker: Broker, wish: Wish, wanted: Filter) -> int | None:
    """How many entities meet the filter now; None if they could not all be counted."""
    try:
        counted = await query.count(broker, wanted)
    except Failure as failure:
        if failure.cause != "unknown_tenant":  # A subscription may be a tenant's first content.
            raise
        counted = query.Matches(0)
    if not is_complete(counted.coverage):
        return None
    if not counted.data:
        message = "No entity matches now. That is right for an alarm, but a misspelt name looks the same: this tells."
        broker.hint("nothing_matches", message, Retry(wish.selection.arguments(), "query_entities"))
    return int(counted.data)


async def _carry_out(request: Request, plan: Planner, facts: Json) -> Answer:
    """The answer, be it a preview or an outcome, with the facts about its one subscription."""
    try:
        answer = await carry_out(request, plan)
    except Failure as failure:
        if failure.kind != "confirmation_required":
            raise
        answer = failure.result
    if isinstance(answer, Result):
        answer.data = {**facts, **(answer.data or {})}
    return answer
