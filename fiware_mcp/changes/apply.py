"""Carrying a plan out, with the journal always a step ahead of the broker."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

import anyio
from mcp.types import InputRequiredResult

from fiware_mcp.broker.writes.sending import halts
from fiware_mcp.changes import confirm, report
from fiware_mcp.changes.authorise import admit, authorise
from fiware_mcp.changes.plan import (
    MAX_STEPS,
    MAX_STREAMED,
    ROUND,
    SUCCEEDED,
    Plan,
    Request,
    Step,
    changed_meanwhile,
    digest,
    due,
    rounds,
    subject,
    too_many,
)
from fiware_mcp.changes.report import Summary
from fiware_mcp.changes.state.journal import Change, Journal
from fiware_mcp.changes.state.locks import locked
from fiware_mcp.changes.state.spool import Spool
from fiware_mcp.results import Failure, Result

Planner = Callable[[], Awaitable[Plan]]
Answer = Result | InputRequiredResult

_PROGRESS = "written and read back"


@dataclass(frozen=True)
class _Reviewed:
    """A plan that has been read to its end and authorised."""

    plan: Plan
    rounds: Iterable[list[Step]]
    summary: Summary


async def carry_out(
    request: Request, planner: Planner, *, targets: Sequence[str] = (), admitted: bool = False
) -> Answer:
    """Plan, authorise, confirm, apply, read back and record. `planner` reads the state afresh each time it runs.

    `targets` are the ids of all steps, if they are known beforehand: a few are locked before they are read, which
    saves reading them twice. `admitted` is for a kind of change that NGSI_LD_ENABLE_WRITES does not govern.
    """
    if not admitted:
        admit(request)
    claimed = await confirm.resume(request)
    if request.dry_run or (claimed is None and confirm.needed(request)):
        earlier_hints = len(request.broker.hints)
        summary = (await _review(request, planner, None)).summary
        if request.dry_run:
            return Result({"dry_run": True, **report.preview(request, summary)})
        if not summary.due:
            return report.result(request, summary, None)
        asked = await confirm.ask(request, summary)
        if isinstance(asked, InputRequiredResult):
            return asked
        claimed = asked
        del request.broker.hints[earlier_hints:]
    held = targets if len(targets) <= ROUND else ()
    async with locked(request, held):
        reviewed = await _review(request, planner, claimed)
        if not reviewed.summary.due:
            return report.result(request, reviewed.summary, None)
        return await _Run(request, reviewed, claimed, has_locks=bool(held)).result()


async def _review(request: Request, planner: Planner, claimed: Change | None) -> _Reviewed:
    plan = await planner()
    kept: list[list[Step]] | Spool[list[Step]] = [] if isinstance(plan.steps, list) else Spool()
    summary, most = Summary(plan.subject), MAX_STEPS if isinstance(plan.steps, list) else MAX_STREAMED
    async for steps in _in_rounds(plan):
        if summary.total + len(steps) > most:
            raise too_many(most)
        await authorise(request, plan, steps)
        summary.add(steps)
        if claimed or confirm.needed(request):
            summary.add_to_fingerprint(steps)
        kept.append(steps)
    if request.single and summary.first and summary.first.failure:
        raise summary.first.failure
    if plan.all_or_none and summary.failures:
        raise report.refusal(summary)
    if claimed and summary.fingerprint != claimed.fingerprint:
        message = "The data has changed since the preview, so nothing was written. Call again without confirm."
        raise changed_meanwhile(message, data=report.preview(request, summary))
    return _Reviewed(plan, kept, summary)


async def _in_rounds(plan: Plan) -> AsyncIterator[list[Step]]:
    if isinstance(plan.steps, list):
        for steps in rounds(plan.steps):
            yield steps
    else:
        async for streamed in plan.steps:
            for steps in rounds(streamed):
                yield steps


class _Run:
    """One change, from its first row in the journal to its last."""

    def __init__(self, request: Request, reviewed: _Reviewed, claimed: Change | None, *, has_locks: bool) -> None:
        self._request, self._reviewed, self._claimed, self._has_locks = request, reviewed, claimed, has_locks
        self._plan, self._kind, self._journal = reviewed.plan, subject(reviewed.plan.subject), Journal.of(request)

    async def result(self) -> Result:
        change_id = await self._journal.begin(self._request, self._plan, self._reviewed.rounds, self._claimed)
        outcome, going, total = Summary(self._plan.subject), True, self._reviewed.summary.total
        compared = total if total > ROUND else 0  # Planning was the first half of the progress.
        try:
            for steps in self._reviewed.rounds:
                numbered = dict(enumerate(steps, outcome.total))
                if going and due(steps):
                    going = await self._round(change_id, numbered)
                outcome.add(list(numbered.values()))
                if going and not self._request.single:
                    await self._request.broker.progress(compared + outcome.total, compared + total, _PROGRESS)
        finally:
            with anyio.CancelScope(shield=True):
                await self._finish(change_id, outcome)
        return report.result(self._request, outcome, change_id)

    async def _round(self, change_id: str, numbered: dict[int, Step]) -> bool:
        """Write the steps that are due, and say whether the change can go on."""
        ids = [] if self._has_locks else [step.id for step in due([*numbered.values()])]
        try:
            async with locked(self._request, ids):
                if self._plan.replan and not self._has_locks:
                    numbered |= await self._refreshed(change_id, numbered)
                waiting = {at: step for at, step in numbered.items() if step.outcome == "not_sent"}
                return await self._send(change_id, waiting)
        except Failure as failure:
            self._request.broker.hint("stopped", f"The change stopped early. {failure.message}")
            for step in due([*numbered.values()])[:1]:
                step.fail(failure, "not_sent")
            return False

    async def _refreshed(self, change_id: str, numbered: dict[int, Step]) -> dict[int, Step]:
        """The steps as they would be planned now. A creation needs no second look, since it never overwrites."""
        assert self._plan.replan
        old = {at: step for at, step in numbered.items() if step.outcome == "not_sent" and step.action != "create"}
        fresh = dict(zip(old, await self._plan.replan([step.source for step in old.values()]), strict=True))
        moved = {at: step for at, step in fresh.items() if self._effect(step) != self._effect(old[at])}
        if self._claimed:
            for step in due([*moved.values()]):
                step.fail(changed_meanwhile("It has changed since the preview that was confirmed, and was left alone."))
        if moved:
            await authorise(self._request, self._plan, [*moved.values()])
            await self._journal.revise(change_id, moved)
        return fresh

    def _effect(self, step: Step) -> str:
        return digest([step.outcome, step.action, self._kind.describe(step)])

    async def _send(self, change_id: str, numbered: dict[int, Step]) -> bool:
        if not await self._journal.sending(change_id, list(numbered)):
            raise changed_meanwhile("An undo of it has begun.")
        steps = list(numbered.values())
        for step in steps:
            step.outcome = "unknown"
        if steps:
            await self._kind.apply(self._request.broker, steps)
            with anyio.CancelScope(shield=True):
                await self._journal.record(change_id, numbered)
        return not any(step.outcome == "not_sent" or halts(step.failure) for step in steps)

    async def _finish(self, change_id: str, outcome: Summary) -> None:
        restored = outcome.having(*SUCCEEDED) == self._reviewed.summary.total
        try:
            await self._journal.finish(change_id, undone=self._plan.undoes if restored else None)
        except Failure as failure:  # The caller must still learn what was written.
            self._request.broker.hint("journal", f"The outcome could not be recorded. {failure.message}")
