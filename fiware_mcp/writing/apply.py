"""Carrying a plan out, with the journal always a step ahead of the broker."""

from collections.abc import Awaitable, Callable, Sequence

import anyio
from mcp.types import InputRequiredResult

from fiware_mcp.broker.writes.sending import stops_sending
from fiware_mcp.results import Failure, Result
from fiware_mcp.writing import confirm, report
from fiware_mcp.writing.authorise import authorise, check_writes_enabled
from fiware_mcp.writing.fingerprints import leave, step_hash
from fiware_mcp.writing.journal import Change, Journal
from fiware_mcp.writing.locks import locked
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import ROUND, SUCCEEDED, Step, WriteCall, WritePlan, changed_meanwhile, digest, due
from fiware_mcp.writing.report import StepSummary
from fiware_mcp.writing.review import Reviewed, preview, review

Planner = Callable[[], Awaitable[WritePlan]]

_PROGRESS = "written and read back"


async def carry_out(
    request: WriteCall, planner: Planner, *, targets: Sequence[str] = (), admitted: bool = False
) -> Answer:
    """Plan, authorise, confirm, apply, read back and record a change, and return its preview or its outcome.

    `planner` reads the state afresh each time it runs. `targets` are the ids of all steps, if they are known
    beforehand: a few are locked before they are read, which saves reading them twice. `admitted` is for a kind of
    change that NGSI_LD_ENABLE_WRITES does not govern.
    """
    if not admitted:
        check_writes_enabled(request)
    claimed = await confirm.resume(request)
    if request.dry_run or (claimed is None and confirm.needed(request)):
        earlier_hints = len(request.broker.hints)
        summary, fingerprint = await preview(request, await planner())
        if request.dry_run:
            return Result({"dry_run": True, **report.preview(request, summary)})
        if not summary.due:
            return report.result(request, summary, None)
        asked = await confirm.ask(request, summary, fingerprint.dumps())
        if isinstance(asked, InputRequiredResult):
            return asked
        claimed = asked
        del request.broker.hints[earlier_hints:]
    held = targets if len(targets) <= ROUND else ()
    async with locked(request, held):
        reviewed = await review(request, await planner(), claimed)
        if not reviewed.summary.due:
            return _result(request, reviewed.plan, reviewed.summary, None)
        return await _RunningChange(request, reviewed, claimed, has_locks=bool(held)).result()


def _result(request: WriteCall, plan: WritePlan, outcome: StepSummary, change_id: str | None) -> Result:
    result = report.result(request, outcome, change_id)
    if outcome.left_alone and plan.subject.basis and not plan.undoes:
        result.hints.insert(0, report.retry_hint(outcome, change_id))
    return result


class _RunningChange:
    """One change, from its first row in the journal to its last."""

    def __init__(self, request: WriteCall, reviewed: Reviewed, claimed: Change | None, *, has_locks: bool) -> None:
        self._request, self._reviewed, self._claimed, self._has_locks = request, reviewed, claimed, has_locks
        self._plan, self._journal = reviewed.plan, Journal.of(request)

    async def result(self) -> Result:
        """Journal the plan, send it round by round, and return the outcome for the caller."""
        change_id = await self._journal.begin(self._request, self._plan, self._reviewed.rounds, self._claimed)
        outcome, going, total = StepSummary(self._plan.subject), True, self._reviewed.summary.total
        compared = total if total > ROUND else 0  # Planning was the first half of the progress.
        try:
            for steps in self._reviewed.rounds:
                numbered = dict(enumerate(steps, outcome.total))
                if going and due(steps):
                    going = await self._write_round(change_id, numbered)
                outcome.add(list(numbered.values()))
                if going and not self._request.single:
                    await self._request.broker.progress(compared + outcome.total, compared + total, _PROGRESS)
        finally:
            with anyio.CancelScope(shield=True):
                await self._finish(change_id, outcome)
        return _result(self._request, self._plan, outcome, change_id)

    async def _write_round(self, change_id: str, numbered: dict[int, Step]) -> bool:
        """Write the steps that are due, and say whether the change can go on."""
        ids = [] if self._has_locks else [step.id for step in due([*numbered.values()])]
        try:
            async with locked(self._request, ids):
                if self._plan.replan and not self._has_locks:
                    numbered |= await self._replan(change_id, numbered)
                waiting = {at: step for at, step in numbered.items() if step.outcome == "not_sent"}
                return await self._send(change_id, waiting)
        except Failure as failure:
            self._request.broker.hint("stopped", f"The change stopped early. {failure.message}")
            for step in due([*numbered.values()])[:1]:
                step.fail(failure, "not_sent")
            return False

    async def _replan(self, change_id: str, numbered: dict[int, Step]) -> dict[int, Step]:
        """Return the steps as they would be planned now. A creation never overwrites, so it needs no second look."""
        assert self._plan.replan
        old = {at: step for at, step in numbered.items() if step.outcome == "not_sent"}
        old = {at: step for at, step in old.items() if step.action != "create" or self._plan.has_live_source}
        fresh = dict(zip(old, await self._plan.replan([step.source for step in old.values()]), strict=True))
        moved = {at: step for at, step in fresh.items() if self._effect(step) != self._effect(old[at])}
        for at, step in moved.items() if self._claimed else ():
            if step.outcome == "not_sent" and step_hash(self._plan, step) != step_hash(self._plan, old[at]):
                leave(step)
        if moved:
            await authorise(self._request, self._plan, [*moved.values()])
            await self._journal.revise(change_id, moved)
        return fresh

    def _effect(self, step: Step) -> str:
        return digest([step.outcome, step.action, self._plan.subject.describe(step)])

    async def _send(self, change_id: str, numbered: dict[int, Step]) -> bool:
        if not await self._journal.sending(change_id, list(numbered)):
            raise changed_meanwhile("An undo of it has begun.")
        steps = list(numbered.values())
        for step in steps:
            step.outcome = "unknown"
        is_known = self._plan.subject.is_stepwise
        try:
            if steps:
                await self._plan.subject.apply(self._request.broker, steps)
                is_known = True
        finally:
            if steps and is_known:
                with anyio.CancelScope(shield=True):
                    await self._journal.record(change_id, numbered)
        return not any(step.outcome == "not_sent" or stops_sending(step.failure) for step in steps)

    async def _finish(self, change_id: str, outcome: StepSummary) -> None:
        restored = outcome.having(*SUCCEEDED) == self._reviewed.summary.total
        try:
            await self._journal.finish(change_id, undone=self._plan.undoes if restored else None)
        except Failure as failure:  # The caller must still learn what was written.
            self._request.broker.hint("journal", f"The outcome could not be recorded. {failure.message}")
