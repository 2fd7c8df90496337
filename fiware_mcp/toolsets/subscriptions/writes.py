"""The entry points that create and delete a subscription."""

from dataclasses import dataclass

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import calls
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.endpoints import check_endpoint
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.tool import term_hints
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid, is_complete, shorten
from fiware_mcp.toolsets.subscriptions import copies
from fiware_mcp.toolsets.subscriptions.subject import SUBSCRIPTIONS, authorise, check_notified_url, step_for
from fiware_mcp.toolsets.subscriptions.triggers import trigger_members
from fiware_mcp.writing.apply import Planner, carry_out
from fiware_mcp.writing.authorise import check_may_delete, check_writes_enabled
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import WriteCall, WritePlan, digest

_LISTING = Hint("subscriptions", "These are the subscriptions that exist.", Retry({}, "list_subscriptions"))


@dataclass(frozen=True)
class SubscriptionRequest:
    """A subscription as a caller asks for it."""

    selection: Selection
    endpoint: str
    watch: list[str] | None = None
    description: str | None = None
    expires: str | None = None
    id: str | None = None


async def create(request: WriteCall, asked: SubscriptionRequest) -> Answer:
    """Create a subscription, and return the preview or the outcome with its id and how many entities match now."""
    check_writes_enabled(request)
    broker, wanted = request.broker, _with_terms(request.broker, asked.selection).parse()
    check_endpoint(asked.endpoint, broker.settings.notify_urls)
    # The same request has the same id, so a call that is repeated after a timeout cannot double the notifications.
    same = [asked.selection.arguments(), asked.endpoint, asked.watch, broker.context_url]
    facts: Json = {"id": asked.id or f"urn:ngsi-ld:Subscription:{digest(same)[:24]}"}

    async def plan() -> WritePlan:
        body = {
            "id": facts["id"],
            "type": "Subscription",
            **_other_members(asked),
            **await trigger_members(broker, wanted),
        }
        step = await step_for(broker, None, body)
        if asked.expires:  # A span from now would make the confirmed plan differ from its preview.
            step.notes["shown"]["expires"] = asked.expires
        await authorise(broker, [step])
        if await calls.get(broker, step.id):
            message = f"The subscription {shorten(step.id, 200)} exists already. To change it, delete it first."
            raise Failure("conflict", message, "already_exists", data={"id": step.id}, hints=[_LISTING])
        facts["matching_now"] = await _count_matches(broker, asked, wanted)
        return WritePlan([step], SUBSCRIPTIONS)

    return await _carry_out(request, plan, facts)


async def delete(request: WriteCall, subscription_id: str) -> Answer:
    """Delete a subscription and return the preview or the outcome, with a hint if an undo could not restore it."""
    check_may_delete(request)

    async def plan() -> WritePlan:
        if (copy := await copies.read_copy(request.broker, subscription_id)) is None:
            message = f"There is no subscription {shorten(subscription_id, 200)}."
            raise Failure("broker_error", message, "not_found", status=404, hints=[_LISTING])
        step = await step_for(request.broker.with_context(copy.context), copy.body, None)
        step.notes["obstacle"] = copy.obstacle
        if copy.obstacle:
            request.broker.hint("no_undo", f"This deletion cannot be undone: {copy.obstacle}.")
        else:
            try:
                check_notified_url(request.broker, step.before or {})
            except Failure as failure:
                step.notes["shown"]["undoable"] = False
                request.broker.hint("no_undo", f"This deletion cannot be undone as things are: {failure.message}")
        return WritePlan([step], SUBSCRIPTIONS)

    return await _carry_out(request, plan, {"id": subscription_id})


def _with_terms(broker: BrokerSession, selection: Selection) -> Selection:
    """Return the selection with the meaning of its terms, and hint at that meaning and that the broker keeps it."""
    if selection.terms:
        broker.hints.extend(term_hints(broker, selection.terms))
        message = "A subscription does not follow a changed definition: delete it and create it again. A watch does."
        broker.hint("filter_caveat", message)
    return broker.connection.definitions.applied_to(selection)


def _other_members(asked: SubscriptionRequest) -> Json:
    if members := [name for name in asked.watch or () if name in ENTITY_MEMBERS]:
        raise invalid(f"watch: {members[0]} is not an attribute. Leave watch out to be told of every change.")
    expires = times.parse_moment(asked.expires, "expires").replace(microsecond=0) if asked.expires else None
    if expires and expires <= times.now():
        raise invalid(f"expires ({times.format_time(expires)}) is not in the future. Use a time such as +7d.")
    members_given = {
        "description": asked.description,
        "watchedAttributes": asked.watch,
        "expiresAt": expires and times.format_time(expires),
        "notification": {"format": "normalized", "endpoint": {"uri": asked.endpoint, "accept": "application/json"}},
    }
    return {name: value for name, value in members_given.items() if value}


async def _count_matches(broker: BrokerSession, asked: SubscriptionRequest, wanted: Filter) -> int | None:
    """Return how many entities meet the filter now, or None if they could not all be counted."""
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
        broker.hint("nothing_matches", message, Retry(asked.selection.arguments(), "query_entities"))
    return int(counted.data)


async def _carry_out(request: WriteCall, plan: Planner, facts: Json) -> Answer:
    """Carry out the plan, and return its preview or outcome with the facts about its one subscription added."""
    try:
        answer = await carry_out(request, plan)
    except Failure as failure:
        if failure.kind != "confirmation_required":
            raise
        answer = failure.result
    if isinstance(answer, Result):
        answer.data = {**facts, **(answer.data or {})}
    return answer
