"""Copying entities from one connection to another, each as it is when its turn comes."""

from collections.abc import AsyncIterator, Awaitable, Sequence
from dataclasses import replace
from functools import partial

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.core import diagnosis
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.writing.differences import names
from fiware_mcp.results import Failure, invalid
from fiware_mcp.toolsets.changes.bulk import selected
from fiware_mcp.toolsets.changes.originals import Originals
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.entities import ENTITIES, planner, steps
from fiware_mcp.writing.entities.planner import Planning, WriteItem, WriteTarget
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import MAX_STREAMED, Step, WriteCall, WritePlan, rounds


async def copy(request: WriteCall, source: BrokerSession, selection: Selection) -> Answer:
    """Upsert on the request's broker what the selection finds on `source`, and return the preview or the outcome.

    The context of `source` gives the selection's names their meaning.
    """
    target, wanted = request.broker, selection.parse()
    if (source.settings.broker_url, source.settings.tenant) == (target.settings.broker_url, target.settings.tenant):
        raise invalid("from_connection is the broker and tenant that would be written. Name the target as connection.")

    async def plan() -> WritePlan:
        rules = await rules_of(target)
        if not (ids := await selected(source, wanted, MAX_STREAMED)):
            target.hint("nothing_selected", f"No entity on {source.connection.name} matches, so nothing was copied.")
            await _explain_empty(source, selection)
        if not request.token:
            await warn_of_namesakes(source, wanted)
        if source.settings.hidden_attributes:
            target.hint("partial_view", f"What {source.connection.name} hides is not copied.")
        originals = Originals(source, target, await rules_of(source), rules, "context_url" in request.arguments)
        plan_round = partial(_steps, originals, Planning(target, rules, _copy))

        async def planned() -> AsyncIterator[list[Step]]:
            for some in rounds(ids):
                yield await plan_round(some)

        def replan(items: Sequence[WriteItem]) -> Awaitable[list[Step]]:
            return plan_round([item.body["id"] for item in items])

        return WritePlan(planned(), ENTITIES, replan=replan, has_live_source=True)

    return await carry_out(request, plan)


async def _copy(target: WriteTarget) -> Step:
    """Return the step that writes an original. Its confirmation depends only on what it overwrites in the target."""
    step, stored = await planner.upsert(target, merge=False), target.stored
    keys = [await target.reader.key(stored, name) for name in names(target.item.body)] if stored else []
    step.basis = {key: stored.named[key] for key in keys if key} if stored else {}
    return step


async def _steps(originals: Originals, planning: Planning, ids: Sequence[str]) -> list[Step]:
    """Return a step for each id. An entity that cannot be read whole or stored is a failed step, and the rest go on."""
    found, items, planned = await originals.reader.read(ids), [], {}
    for entity_id in ids:
        try:
            items.append(await originals.item(found.get(entity_id)))
        except Failure as failure:
            planned[entity_id] = steps.refused(entity_id, failure)
    planned |= {step.id: step for step in await planning.steps(items)}
    return [planned[each] for each in ids]


async def _explain_empty(source: BrokerSession, selection: Selection) -> None:
    """Hint at why nothing matches on the source, without the retries that would be calls on the target connection."""
    aside = replace(source, hints=[])
    await diagnosis.explain_empty(aside, selection)
    for hint in aside.hints:
        source.hint(hint.kind, hint.message, hint.retry if hint.retry and not hint.retry.tool else None)
