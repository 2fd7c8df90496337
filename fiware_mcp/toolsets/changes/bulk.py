"""Writing many entities at once: those that a call lists, or that a selection matches."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import anyio.to_thread

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.request import can_be_listed
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.core import diagnosis
from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import Literal, Path, Term
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.validate import check_attribute_name
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS
from fiware_mcp.ngsi.writing.normalize import normalize_attributes, normalize_entity
from fiware_mcp.results import Failure, Json, compact, invalid, shorten
from fiware_mcp.writing import confirm
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.authorise import check_may_delete, check_writes_enabled
from fiware_mcp.writing.entities import planner, renaming
from fiware_mcp.writing.entities.planner import Decide, WriteItem
from fiware_mcp.writing.entities.reading import patiently
from fiware_mcp.writing.fingerprints import no_longer_selected
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import MAX_STEPS, MAX_STREAMED, Step, WriteCall, WritePlan, too_many
from fiware_mcp.writing.writes import WriteInput, plan_for, spooled, write

MAX_BYTES = 50_000_000


async def upsert(request: WriteCall, entities: Sequence[Json], *, merge: bool | None = None) -> Answer:
    """Create the entities, or set their attributes where they exist, and return the preview or the outcome."""
    check_writes_enabled(request)
    if len(entities) > MAX_STEPS:
        raise too_many()
    source = ((f"entities[{position}]", entity) for position, entity in enumerate(entities))
    given = await anyio.to_thread.run_sync(spooled, request.broker, source, normalize_entity)
    return await write(request, given, partial(planner.upsert, merge=merge))


async def update_selection(
    request: WriteCall, selection: Selection, attributes: Json, *, merge: bool | None = None
) -> Answer:
    """Set the attributes on every entity that the selection matches, and return the preview or the outcome."""
    check_writes_enabled(request)
    decide = partial(planner.update, merge=merge, adds=True)
    return await _change_selection(request, selection, decide, normalize_attributes(attributes))


async def rename_attribute(request: WriteCall, selection: Selection, old: str, new: str) -> Answer:
    """Move an attribute to another name on every selected entity, and return the preview or the outcome."""
    check_may_delete(request)
    if old in ENTITY_MEMBERS:
        raise invalid(f"{old} is not an attribute, and cannot be renamed.")
    check_attribute_name(new, "new")
    if old == new:
        raise invalid("old and new are the same name. To move it to another vocabulary, give new as its full IRI.")
    accepted.check_names(await rules_of(request.broker), [new])
    is_preview = request.dry_run or (confirm.needed(request) and not request.token)
    if is_preview and request.may_read and selection.arguments():
        await _warn_of_writers(request.broker, selection.parse(), old, new)
    message = f"History stays under {shorten(old)}. Devices, subscriptions and watches that use that name still do."
    request.broker.hint("old_name_remains", message)
    decide = partial(renaming.rename, old=old, new=new)
    return await _change_selection(request, selection, decide, {}, most=MAX_STREAMED)


async def _warn_of_writers(broker: BrokerSession, wanted: Filter, old: str, new: str) -> None:
    """Add a hint if the old name seems to be in use. No request can delete an attribute only if it is unchanged."""
    since = Literal("datetime", times.format_time(times.now() - timedelta(days=1)))
    recent = Filter(q=Term(Path((old, "modifiedAt")), ">", (since,)))
    with suppress(Failure):  # It is advice, and the plan reports a broker that cannot be read.
        if count := (await query.count(broker.without_hints(), wanted.narrowed_by(recent))).data:
            message = (
                f"{shorten(old)} was written on {counted(count)} in the last 24 hours. If devices or programs still "
                f"write it, first pause them or move them to {shorten(new)}: a reading that arrives during the rename "
                "can be lost. Where an entity then has both names, delete_attributes removes the old one."
            )
            broker.hint("old_name_remains", message)


async def delete(request: WriteCall, ids: Sequence[str]) -> Answer:
    """Delete the entities with these ids, and return the preview or the outcome."""
    check_may_delete(request)
    return await write(request, WriteInput.of(deletion_items(request.broker, ids)), planner.delete)


def deletion_items(broker: BrokerSession, ids: Sequence[str]) -> list[WriteItem]:
    """Return the items that delete these entities, under the default context, whose type names the operator uses."""
    default = broker.with_context(broker.settings.context_url)
    return [WriteItem.of(default, {"id": each}) for each in ids]


async def delete_attributes(request: WriteCall, selection: Selection, attrs: Sequence[str]) -> Answer:
    """Delete these attributes from every selected entity, and return the preview or the outcome."""
    check_may_delete(request)
    if reserved := [name for name in attrs if name in ENTITY_MEMBERS and name not in PLAIN_MEMBERS]:
        raise invalid(f"{reserved[0]} is not an attribute, and cannot be deleted. delete_entities removes an entity.")
    ids = selection.id if selection.arguments().keys() == {"id"} else None
    decide = partial(planner.delete_attributes, attrs=attrs, is_named=bool(ids))
    if not ids:
        return await _change_selection(request, selection, decide, {})
    return await write(request, WriteInput.of([WriteItem.of(request.broker, {"id": each}) for each in ids]), decide)


async def _change_selection(
    request: WriteCall, selection: Selection, decide: Decide, fragment: Json, most: int = MAX_STEPS
) -> Answer:
    """Carry out the change that `decide` plans for each match, whose item has the members of `fragment`."""
    if not selection.arguments():
        raise invalid("Say which entities to change, with type, id or another filter.")
    broker, wanted, template = request.broker, selection.parse(), WriteItem.of(request.broker, fragment)

    async def plan() -> WritePlan:
        if not (ids := await selected(broker, wanted, most)):
            broker.hint("nothing_selected", "No entity matches, so nothing was written.")
            await diagnosis.explain_empty(broker, selection)
        if not request.token:
            await warn_of_namesakes(broker, wanted)
        if len(ids) * len(compact(fragment)) > MAX_BYTES:
            raise Failure("limit", f"This would write more than {MAX_BYTES:,} bytes. Select fewer entities.")
        items = [replace(template, body={"id": each, **template.body}) for each in ids]
        planned = await plan_for(request, WriteInput.of(items, accepted.names_in(template.body)), decide)
        if replace(wanted, types=(), ids=None, id_pattern=None) == Filter():
            return planned
        return replace(planned, replan=partial(_replan_matches, broker.without_hints(), wanted, planned))

    return await carry_out(request, plan)


async def _replan_matches(
    broker: BrokerSession, wanted: Filter, plan: WritePlan, items: Sequence[WriteItem]
) -> list[Step]:
    """Plan the items again, and fail those whose values have stopped matching since they were selected."""
    assert plan.replan
    asked = tuple(filter(can_be_listed, (item.body["id"] for item in items)))
    still = await patiently(partial(selected, broker, replace(wanted, ids=asked), len(asked))) if asked else []
    gone = {*asked} - {*still}
    return [no_longer_selected(step.id) if step.id in gone else step for step in await plan.replan(items)]


async def selected(broker: BrokerSession, wanted: Filter, most: int) -> list[str]:
    """Return the sorted ids of all the matches, or fail if there are more than `most` or some could not be read."""
    scanned = await query.collect(broker, replace(wanted, exact=True), attrs=(), most=most + 1)
    if len(scanned.data) > most:
        raise too_many(most)
    if not (scanned.coverage and scanned.coverage.complete):
        message = "The selection could not be read completely, so nothing was written. Narrow it, or try again."
        raise Failure("limit", message, "too_many_results", coverage=scanned.coverage)
    return sorted(entity["id"] for entity in scanned.data)
