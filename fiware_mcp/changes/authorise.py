"""Whether a write is allowed. That depends on what it would do, not on the tool that asks."""

from collections.abc import Sequence

from fiware_mcp import access
from fiware_mcp.changes import confirm
from fiware_mcp.changes.entities import devices, watchers
from fiware_mcp.changes.plan import Plan, Request, Step, due, subject
from fiware_mcp.results import Failure, Hint, Retry


def admit(request: Request) -> None:
    """The refusal that needs no plan, and so comes before anything is sent."""
    if request.broker.settings.enable_writes or (request.dry_run and request.single):
        return
    preview = Hint("dry_run", "A dry run shows what this call would change.", Retry({"dry_run": True}))
    message = "Writes are disabled, and nothing was sent. The operator can set NGSI_LD_ENABLE_WRITES=true."
    raise Failure("read_only", message, hints=[preview] if request.single else [])


def admit_removal(request: Request) -> None:
    admit(request)
    if not request.broker.settings.enable_deletes:
        message = "This would remove data, and deletes are disabled. The operator can set NGSI_LD_ENABLE_DELETES=true."
        raise Failure("forbidden", message, "unauthorized")
    if not request.caller.may(access.DELETE, request.broker.connection.name):
        raise Failure("forbidden", f"This would remove data, which needs the scope {access.DELETE}.", "unauthorized")


async def authorise(request: Request, plan: Plan, steps: Sequence[Step]) -> None:
    """Judge one round of a plan."""
    kind = subject(plan.subject)
    if not plan.own_undo and any(map(kind.removes, due(steps))):
        admit_removal(request)
    await kind.authorise(request.broker, due(steps))
    if plan.subject == "entities":
        previewed = request.dry_run or (confirm.needed(request) and request.confirm is None)
        await devices.check(request, steps, undoing=bool(plan.undoes), previewed=previewed)
        if previewed:
            await watchers.warn(request, due(steps))
