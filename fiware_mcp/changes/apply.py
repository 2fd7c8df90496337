"""Carrying a plan out, with the journal always a step ahead of the broker."""

from collections.abc import Awaitable, Callable

import anyio
from mcp.types import InputRequiredResult

from fiware_mcp.broker.writes.sending import halts
from fiware_mcp.changes import confirm, report
from fiware_mcp.changes.authorise import admit, authorise
from fiware_mcp.changes.plan import MAX_STEPS, SUCCEEDED, Plan, Request, changed_meanwhile, subject, too_many
from fiware_mcp.changes.state.journal import Change, Journal
from fiware_mcp.results import Failure, Result

Planner = Callable[[], Awaitable[Plan]]
Answer = Result | InputRequiredResult

# So many steps are sent and read back together, and so at most this many are unknown after a crash.
ROUND = 200


async def carry_out(request: Request, planner: Planner) -> Answer:
    """Plan, authorise, confirm, apply, read back and record. `planner` reads the state afresh each time it runs."""
    admit(request)
    claimed = await confirm.resume(request)
    plan = await _authorised(request, planner, claimed)
    if request.dry_run:
        return Result({"dry_run": True, **report.preview(plan)})
    if not plan.due:
        return report.result(request, plan, None)
    if claimed is None and confirm.needed(request):
        asked = await confirm.ask(request, plan)
        if isinstance(asked, InputRequiredResult):
            return asked
        request.broker.hints.clear()
        claimed, plan = asked, await _authorised(request, planner, asked)
    journal = Journal.of(request)
    change_id = await journal.begin(request, plan, claimed)
    try:
        await _rounds(request, plan, journal, change_id)
    except Failure as failure:
        request.broker.hint("stopped", f"The change stopped early. {failure.message}")
        for step in plan.due[:1]:
            step.fail(failure, "not_sent")
    finally:
        with anyio.CancelScope(shield=True):
            await _finish(request, plan, journal, change_id)
    return report.result(request, plan, change_id)


async def _authorised(request: Request, planner: Planner, claimed: Change | None) -> Plan:
    plan = await planner()
    if len(plan.steps) > MAX_STEPS:
        raise too_many()
    if request.single and plan.steps and (failure := plan.steps[0].failure):
        raise failure
    await authorise(request, plan)
    if claimed and plan.fingerprint != claimed.fingerprint:
        message = "The data has changed since the preview, so nothing was written. Call again without confirm."
        raise changed_meanwhile(message, data=report.preview(plan))
    return plan


async def _rounds(request: Request, plan: Plan, journal: Journal, change_id: str) -> None:
    due = [(position, step) for position, step in enumerate(plan.steps) if step.outcome == "not_sent"]
    for start in range(0, len(due), ROUND):
        numbered = dict(due[start : start + ROUND])
        steps = list(numbered.values())
        if not await journal.sending(change_id, list(numbered)):
            raise changed_meanwhile("An undo of it has begun.")
        for step in steps:
            step.outcome = "unknown"
        await subject(plan.subject).apply(request.broker, steps)
        with anyio.CancelScope(shield=True):
            await journal.record(change_id, numbered)
        if any(step.outcome == "not_sent" or halts(step.failure) for step in steps):
            return
        if not request.single:
            await request.broker.progress(start + len(steps), len(due), "written and read back")


async def _finish(request: Request, plan: Plan, journal: Journal, change_id: str) -> None:
    restored = all(step.outcome in SUCCEEDED for step in plan.steps)
    try:
        await journal.finish(change_id)
        if plan.undoes and restored and not await journal.mark_undone(plan.undoes, change_id, len(plan.steps)):
            request.broker.hint("undo_incomplete", "That change was still running, and wrote more. Undo it again.")
    except Failure as failure:  # The caller must still learn what was written.
        request.broker.hint("journal", f"The outcome could not be recorded. {failure.message}")
