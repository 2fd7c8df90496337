"""Looking back at changes, and taking one back."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from fiware_mcp.results import Failure, Hint, Json, Pagination, Result, Retry
from fiware_mcp.toolsets.commands.subject import COMMANDS
from fiware_mcp.toolsets.importing.series import SERIES
from fiware_mcp.toolsets.subscriptions.subject import SUBSCRIPTIONS
from fiware_mcp.writing import report
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.authorise import check_writes_enabled
from fiware_mcp.writing.entities import ENTITIES
from fiware_mcp.writing.journal import BEGUN, Change, Journal
from fiware_mcp.writing.locks import locked
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import ROUND, SENT, Step, WriteCall, WritePlan, changed_meanwhile

_SUBJECTS = {each.name: each for each in (ENTITIES, SERIES, SUBSCRIPTIONS, COMMANDS)}


async def list_changes(request: WriteCall, limit: int, offset: int) -> Result:
    """Return a page of summaries of the changes that the caller may see, newest first."""
    journal = Journal.of(request)
    found, total = await journal.latest(request, limit, offset)
    rows = [await _summary(journal, change) for change in found]
    return Result(rows, pagination=Pagination.of(limit, offset, len(rows), total))


async def show_change(request: WriteCall, change_id: str, limit: int, offset: int) -> Result:
    """Return the summary of one change with a page of its steps, failures first."""
    journal, change = Journal.of(request), await _find(request, change_id)
    summary, subject = await _summary(journal, change), _SUBJECTS[change.subject]
    steps = [
        report.row(step) | ({} if step.outcome in ("unchanged", "failed") else report.difference(subject, step))
        for step in await journal.steps(change.id, limit, offset)
    ]
    pagination = Pagination.of(limit, offset, len(steps), sum(summary["counts"].values()))
    return Result([summary | {"steps": steps}], pagination=pagination)


async def undo(request: WriteCall, change_id: str, *, skip_changed: bool = False) -> Answer:
    """Take back a journalled change as a new change, and return the preview or the outcome.

    What is restored follows from the broker's state now, not from recorded outcomes. So an undo can be repeated.
    """
    check_writes_enabled(request)
    request = replace(request, broker=replace(request.broker, purpose="undo"))
    journal, change = Journal.of(request), await _find(request, change_id)
    subject, was_previewed = _SUBJECTS[change.subject], bool(request.token) and not request.dry_run
    if change.state != "finished" and not request.dry_run:
        await _stop(request, change)

    async def reverse(sent: Sequence[Step]) -> list[Step]:
        steps = await subject.reverse(request.broker, sent) if sent else []
        return [replace(step, source=source) for step, source in zip(steps, sent, strict=True)]

    async def steps(*, leaves_changed: bool) -> AsyncIterator[list[Step]]:
        blocked, total = report.StepSummary(subject), 0
        async for sent in journal.sent(change.id, backwards=subject.undoes_backwards):
            back = await reverse(sent)
            blocked.add([step for step in back if step.is_left_alone])
            total += len(back)
            yield back
            if total > ROUND:
                await request.broker.progress(total, None, "compared with the broker")
        if blocked.total and not leaves_changed:
            rest = Hint("skip_changed", "This undoes the rest, and leaves those.", Retry({"skip_changed": True}))
            raise changed_meanwhile(
                f"{blocked.total:,} of {total:,} {change.subject} were written since, so nothing was undone.",
                data=report.failures(blocked),
                hints=[rest] if blocked.total < total else [],
            )

    async def planner() -> WritePlan:
        nonlocal was_previewed
        # Once an undo is confirmed, an entity that is written meanwhile does not hold up the others.
        planned, was_previewed = steps(leaves_changed=skip_changed or was_previewed), True
        # Only its caller and administrators see a change at all.
        return WritePlan(planned, subject, undoes=change.id, own_undo=True, replan=reverse)

    return await carry_out(request, planner, targets=await journal.targets(change.id, SENT, ROUND + 1))


async def _stop(request: WriteCall, change: Change) -> None:
    """Stop a change that may still be running, and wait for the round that it has sent."""
    journal = Journal.of(request)
    if await journal.stop(change.id):
        request.broker.hint("stopped", "That change had not finished. It has been stopped, and writes no more.")
    async with locked(request, await journal.targets(change.id, ["unknown"], ROUND)):
        pass


async def _find(request: WriteCall, change_id: str) -> Change:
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
    optional = {name: getattr(change, name) for name in ("username", "approved_by", "undoes", "undone_by")}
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
