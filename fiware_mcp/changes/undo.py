"""Looking back at changes, and taking one back."""

from fiware_mcp.changes import report
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.plan import WRITTEN, Plan, Request, changed_meanwhile, subject
from fiware_mcp.changes.state.journal import BEGUN, Change, Journal
from fiware_mcp.results import Failure, Hint, Json, Pagination, Result, Retry


async def list_changes(request: Request, limit: int, offset: int) -> Result:
    journal = Journal.of(request)
    found, total = await journal.latest(request, limit, offset)
    rows = [await _summary(journal, change) for change in found]
    return Result(rows, pagination=Pagination.of(limit, offset, len(rows), total))


async def show_change(request: Request, change_id: str, limit: int, offset: int) -> Result:
    """One change, with a page of its steps."""
    journal, change = Journal.of(request), await _find(request, change_id)
    summary, kind = await _summary(journal, change), subject(change.subject)
    steps = [
        report.row(step) | ({} if step.outcome in ("unchanged", "failed") else report.difference(kind, step))
        for step in await journal.steps(change.id, limit, offset)
    ]
    pagination = Pagination.of(limit, offset, len(steps), sum(summary["counts"].values()))
    return Result([summary | {"steps": steps}], pagination=pagination)


async def undo(request: Request, change_id: str, *, skip_changed: bool = False) -> Answer:
    async def planner() -> Plan:
        change = await _find(request, change_id)
        if change.undone_by:
            raise Failure("conflict", f"This change has been undone already, by the change {change.undone_by}.")
        journalled = await Journal.of(request).steps(change.id)
        written = [step for step in journalled if step.outcome in WRITTEN]
        steps = await subject(change.subject).reverse(request.broker, written)
        blocked = [step for step in steps if step.failure and step.failure.cause == "changed_meanwhile"]
        if blocked and not skip_changed:
            rest = Hint("skip_changed", "This undoes the rest, and leaves those.", Retry({"skip_changed": True}))
            raise changed_meanwhile(
                f"{len(blocked):,} of {len(steps):,} {change.subject} were written since, so nothing was undone.",
                data=report.failures(blocked),
                hints=[rest] if len(blocked) < len(steps) else [],
            )
        return Plan(steps, change.subject, undoes=change.id, own_undo=change.caller == request.caller.name)

    return await carry_out(request, planner)


async def _find(request: Request, change_id: str) -> Change:
    change = await Journal.of(request).find(request, change_id)
    if change is None or change.state not in BEGUN:
        message = (
            "No change of yours on this broker and tenant has that id. "
            f"The journal keeps changes for {request.settings.journal_days} days."
        )
        listing = Hint("changes", "These are the changes that it has.", Retry({}, "list_changes"))
        raise Failure("validation", message, "not_found", hints=[listing])
    return change


async def _summary(journal: Journal, change: Change) -> Json:
    outcomes, ids = await journal.tally(change.id)
    optional = {"username": change.username, "undoes": change.undoes, "undone_by": change.undone_by}
    return {
        "change_id": change.id,
        "time": change.created_at,
        "caller": change.caller,
        "tool": change.tool,
        "status": _status(change, {outcome for _, outcome, _ in outcomes} - {"unchanged"}),
        "counts": report.counts(outcomes),
        "first_ids": ids,
        **{name: value for name, value in optional.items() if value},
    }


def _status(change: Change, outcomes: set[str]) -> str:
    if change.undone_by:
        return "undone"
    # The journal cannot tell a change that is still running from one whose process has died.
    if "unknown" in outcomes or (change.state == "running" and "not_sent" in outcomes):
        return "unknown"
    if outcomes == {"applied"}:
        return "applied"
    return "partial" if outcomes & {"applied", "not_applied"} else "failed"
