"""Reading a plan to its end before anything is sent: what of it is allowed, and what its confirmation covers."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass

from fiware_mcp.ngsi.wording import counted, listed
from fiware_mcp.results import Failure
from fiware_mcp.writing import confirm, report
from fiware_mcp.writing.authorise import authorise
from fiware_mcp.writing.entities import ENTITIES
from fiware_mcp.writing.entities.damage import Damage
from fiware_mcp.writing.fingerprints import Fingerprint
from fiware_mcp.writing.journal import Change, Journal
from fiware_mcp.writing.plan import (
    MAX_STEPS,
    MAX_STREAMED,
    Step,
    WriteCall,
    WritePlan,
    changed_meanwhile,
    due,
    rounds,
    too_many,
)
from fiware_mcp.writing.report import StepSummary
from fiware_mcp.writing.spool import Spool


@dataclass(frozen=True)
class Reviewed:
    """A plan that has been read to its end and authorised."""

    plan: WritePlan
    rounds: Iterable[list[Step]]
    summary: StepSummary


async def preview(request: WriteCall, plan: WritePlan) -> tuple[StepSummary, Fingerprint]:
    """Return the summary and the fingerprint of a plan, and add the hints on the damage that it would do."""
    summary, fingerprint, damage = StepSummary(plan.subject), Fingerprint.of(plan), Damage()
    async for steps in _in_rounds(request, plan):
        await authorise(request, plan, steps, previewed=True)
        summary.add(steps)
        if not request.dry_run:
            fingerprint.add(plan, steps)
        if plan.subject is ENTITIES and request.may_read:
            damage.add(due(steps))
    _check_failures(request, plan, summary)
    await damage.report(request.broker)
    return summary, fingerprint


async def review(request: WriteCall, plan: WritePlan, claimed: Change | None) -> Reviewed:
    """Return the plan as it is to be sent. If it was confirmed, only the steps that its preview showed are due.

    Raises:
        Failure: if the confirmation no longer holds for any of it.
    """
    kept: list[list[Step]] | Spool[list[Step]] = [] if isinstance(plan.steps, list) else Spool()
    summary, now, unseen = StepSummary(plan.subject), Fingerprint.of(plan), list[str]()
    shown = Fingerprint.loads(claimed.fingerprint or "0") if claimed else None
    async for steps in _in_rounds(request, plan):
        if shown and plan.subject.basis:
            unseen += [step.id for step in due(steps) if step.id not in shown.by_id]
            steps = [step for step in steps if step.id in shown.by_id]
        await authorise(request, plan, steps)
        if shown:
            now.add(plan, steps)
        if shown and plan.subject.basis:
            shown.leave_changed(plan, steps)
        if steps:
            summary.add(steps)
            kept.append(steps)
    # A registration or a setting may have changed, so that the token which was enough no longer is.
    lacks_person = claimed and claimed.route == "token" and confirm.needs_a_person(request, summary)
    if shown and (lacks_person or now.whole != shown.whole):
        message = "The data has changed since the preview, so nothing was written. Call again without confirm."
        raise changed_meanwhile(message)
    for steps in rounds(shown.missing_from(now) if shown else []):
        summary.add(steps)
        kept.append(steps)
    _check_failures(request, plan, summary)
    if unseen:
        which = f"{counted(len(unseen), 'entity', 'entities')} that the preview did not have"
        request.broker.hint("not_previewed", f"Nothing was written to {which}: {listed(unseen, 3)}.")
    return Reviewed(plan, kept, summary)


def _check_failures(request: WriteCall, plan: WritePlan, summary: StepSummary) -> None:
    if request.single and summary.first and summary.first.failure:
        raise summary.first.failure
    if plan.all_or_none and summary.failures > summary.left_alone:
        raise report.refusal(summary)


async def _in_rounds(request: WriteCall, plan: WritePlan) -> AsyncIterator[list[Step]]:
    """Yield the plan's steps in rounds. A retry gets only those that the earlier change left alone."""
    only = await _left_alone(request, request.retry_of) if request.retry_of else None
    total, most = 0, MAX_STEPS if isinstance(plan.steps, list) else MAX_STREAMED
    async for streamed in _streamed(plan):
        for steps in rounds([step for step in streamed if only is None or step.id in only]):
            if (total := total + len(steps)) > most:
                raise too_many(most)
            yield steps
    if only is not None and not total:
        request.broker.hint("nothing_selected", "This call selects none of the entities that that change left alone.")


async def _streamed(plan: WritePlan) -> AsyncIterator[list[Step]]:
    if isinstance(plan.steps, list):
        yield plan.steps
    else:
        async for steps in plan.steps:
            yield steps


async def _left_alone(request: WriteCall, change_id: str) -> set[str]:
    journal = Journal.of(request)
    if await journal.find(request, change_id) is None:
        message = "retry_of is not the change_id of a change of yours on this broker and tenant."
        raise Failure("validation", message, "not_found")
    return await journal.left_alone(change_id)
