"""Whether a write is allowed. That depends on what it would do, not on the tool that asks."""

from collections.abc import Sequence

from fiware_mcp import access
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.results import Failure, Hint, Retry
from fiware_mcp.writing.entities import ENTITIES, devices, warnings
from fiware_mcp.writing.entities import subscribers as watchers
from fiware_mcp.writing.plan import Step, WriteCall, WritePlan, due


def check_writes_enabled(request: WriteCall) -> None:
    """Refuse the call if writes are disabled, before anything is planned. A dry run of a single write may go on."""
    if request.broker.settings.enable_writes or (request.dry_run and request.single):
        return
    preview = Hint("dry_run", "A dry run shows what this call would change.", Retry({"dry_run": True}))
    message = "Writes are disabled, and nothing was sent. The operator can set NGSI_LD_ENABLE_WRITES=true."
    raise Failure("read_only", message, hints=[preview] if request.single else [])


def check_may_delete(request: WriteCall) -> None:
    """Refuse the call unless writes and deletes are enabled, and the caller has the scope to delete."""
    check_writes_enabled(request)
    if not request.broker.settings.enable_deletes:
        message = "This would remove data, and deletes are disabled. The operator can set NGSI_LD_ENABLE_DELETES=true."
        raise Failure("forbidden", message, "unauthorized")
    if not request.caller.may(access.DELETE, request.broker.connection.name):
        raise Failure("forbidden", f"This would remove data, which needs the scope {access.DELETE}.", "unauthorized")


async def authorise(request: WriteCall, plan: WritePlan, steps: Sequence[Step], *, previewed: bool = False) -> None:
    """Check one round of a plan against the caller's scopes and the operator's rules, and raise if it is refused.

    A write of entities is also checked against registered devices, and its preview warns of side effects.
    """
    if not plan.own_undo and any(map(plan.subject.removes, due(steps))):
        check_may_delete(request)
    await plan.subject.authorise(request.broker, due(steps))
    if plan.subject is ENTITIES:
        await devices.check(request, steps, undoing=bool(plan.undoes), previewed=previewed)
        if previewed:
            await watchers.warn(request, due(steps))
            rules = await rules_of(request.broker)
            for write in (write for step in due(steps) for write in step.work.writes):
                warnings.about_lists_of_one(request.broker, rules, write.body or {})
