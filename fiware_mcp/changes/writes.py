"""The entry points for writing entities. Each checks its input, and then takes the one path."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus

from fiware_mcp.analysis import diagnosis
from fiware_mcp.broker import query
from fiware_mcp.changes import report
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.authorise import admit, admit_removal
from fiware_mcp.changes.entities import planner
from fiware_mcp.changes.entities.planner import Item, Target, plan_each
from fiware_mcp.changes.plan import MAX_STEPS, Plan, Request, Step, too_many
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS
from fiware_mcp.ngsi.writing.normalize import normalize_attributes, normalize_entity
from fiware_mcp.results import Failure, Json, compact, invalid, shorten

Decide = Callable[[Target], Awaitable[Step]]

MAX_BYTES = 50_000_000


async def create(request: Request, entity: Json) -> Answer:
    admit(request)
    return await _write(request, [Item.of(request.broker, normalize_entity(entity))], planner.create)


async def update(request: Request, entity_id: str, attributes: Json, *, merge: bool = False) -> Answer:
    admit(request)
    item = Item.of(request.broker, {"id": entity_id, **normalize_attributes(attributes)})
    try:
        return await _write(request, [item], partial(planner.update, merge=merge, always=True))
    except Failure as failure:
        if failure.result.status == HTTPStatus.NOT_FOUND:
            await diagnosis.explain_missing_entity(request.broker, entity_id)
        raise


async def upsert(
    request: Request, entities: Sequence[Json], labels: Sequence[str] | None = None, *, all_or_none: bool = False
) -> Answer:
    """`labels` name the entities in errors. With `all_or_none`, one that cannot be planned refuses them all."""
    return await _write(request, _items(request, entities, labels), planner.upsert, all_or_none=all_or_none)


async def insert_absent(request: Request, entities: Sequence[Json], labels: Sequence[str] | None = None) -> Answer:
    """Create what is absent. If an entity is stored and differs, write nothing."""
    return await _write(request, _items(request, entities, labels), planner.insert_absent, all_or_none=True)


async def update_selection(request: Request, selection: Selection, attributes: Json, *, merge: bool = False) -> Answer:
    admit(request)
    wanted, template = selection.parse(), Item.of(request.broker, normalize_attributes(attributes))

    async def plan() -> Plan:
        if not (ids := await _selected(request, wanted)):
            request.broker.hint("nothing_selected", "No entity matches, so nothing was written.")
            await diagnosis.explain_empty(request.broker, selection)
        if len(ids) * len(compact(attributes)) > MAX_BYTES:
            raise Failure("limit", f"This would write more than {MAX_BYTES:,} bytes. Select fewer entities.")
        items = [replace(template, body={"id": each, **template.body}) for each in ids]
        return await plan_each(request.broker, items, partial(planner.update, merge=merge, adds=True))

    return await carry_out(request, plan)


async def delete(request: Request, ids: Sequence[str]) -> Answer:
    admit_removal(request)
    # A deletion names no attribute. The default context only gives the types the names that the operator uses.
    broker = request.broker.with_context(request.broker.settings.context_url)
    return await _write(request, [Item.of(broker, {"id": each}) for each in ids], planner.delete)


async def delete_attributes(request: Request, ids: Sequence[str], attrs: Sequence[str]) -> Answer:
    admit_removal(request)
    if reserved := [name for name in attrs if name in ENTITY_MEMBERS and name not in PLAIN_MEMBERS]:
        raise invalid(f"{reserved[0]} is not an attribute, and cannot be deleted. delete_entities removes an entity.")
    items = [Item.of(request.broker, {"id": each}) for each in ids]
    return await _write(request, items, partial(planner.delete_attributes, attrs=attrs))


async def _write(request: Request, items: Sequence[Item], decide: Decide, *, all_or_none: bool = False) -> Answer:
    async def plan() -> Plan:
        planned = await plan_each(request.broker, items, decide)
        if all_or_none and any(step.failure for step in planned.steps):
            raise _refusal(planned.steps)
        return planned

    return await carry_out(request, plan)


def _items(request: Request, entities: Sequence[Json], labels: Sequence[str] | None) -> list[Item]:
    admit(request)
    if len(entities) > MAX_STEPS:
        raise too_many()
    items, bad = dict[str, Item](), []
    for position, entity in enumerate(entities):
        label = labels[position] if labels else f"entities[{position}]"
        try:
            item = Item.of(request.broker, normalize_entity(entity), label)
            if (first := items.setdefault(item.body["id"], item)) is not item:
                raise invalid(f"Its id is also that of {first.label}. Give each entity once.")
        except Failure as failure:
            given = entity.get("id", entity.get("@id", "")) if isinstance(entity, dict) else ""
            bad.append(Step(shorten(str(given), 200), {}, {}, label, "failed", failure))
    if bad:
        raise _refusal(bad)
    return list(items.values())


def _refusal(steps: Sequence[Step]) -> Failure:
    failed = [(step, step.failure) for step in steps if step.failure]
    step, first = failed[0]
    where = f"{step.label} ({shorten(step.id, 200)})" if step.id else step.label
    more = f" {len(failed) - 1:,} more cannot be written either; see data." if len(failed) > 1 else ""
    message = f"Nothing was written. {where}: {first.message}{more}"
    return Failure(first.kind, message, first.cause, data={"failed": len(failed), **report.failures(steps)})


async def _selected(request: Request, wanted: Filter) -> list[str]:
    scanned = await query.collect(request.broker, replace(wanted, exact=True), attrs=(), most=MAX_STEPS + 1)
    if len(scanned.data) > MAX_STEPS:
        raise too_many()
    if not (scanned.coverage and scanned.coverage.complete):
        message = "The selection could not be read completely, so nothing was written. Narrow it, or try again."
        raise Failure("limit", message, "too_many_results", coverage=scanned.coverage)
    return sorted(entity["id"] for entity in scanned.data)
