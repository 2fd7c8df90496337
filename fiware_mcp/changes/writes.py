"""The entry points for writing entities. Each checks its input, and then takes the one path."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from http import HTTPStatus

import anyio.from_thread
import anyio.to_thread

from fiware_mcp.analysis import diagnosis
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.broker.writes.sending import coerced_attribute
from fiware_mcp.changes import report
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.authorise import admit, admit_removal
from fiware_mcp.changes.entities import planner
from fiware_mcp.changes.entities.planner import Decide, Item, Planning
from fiware_mcp.changes.plan import MAX_STEPS, MAX_STREAMED, ROUND, Plan, Request, Step, rounds, too_many
from fiware_mcp.changes.state.spool import Spool
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.selection import Filter, Selection
from fiware_mcp.ngsi.writing.differences import PLAIN_MEMBERS
from fiware_mcp.ngsi.writing.normalize import normalize_attributes, normalize_entity
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, compact, invalid, shorten

# Each entity with the label that names it in errors, such as "line 7".
Source = Iterable[tuple[str, Json]]

MAX_BYTES = 50_000_000


@dataclass
class _Input:
    """The items of one change, in rounds, with their ids and the names that they would write."""

    rounds: Iterable[list[Item]]
    ids: list[str]
    names: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, items: Sequence[Item]) -> "_Input":
        if len(items) > MAX_STEPS:
            raise too_many()
        names = {name for item in items for name in accepted.names_in(item.body)}
        return cls(rounds(items), [item.body["id"] for item in items], names)


async def create(request: Request, entity: Json) -> Answer:
    admit(request)
    given = _Input.of([Item.of(request.broker, normalize_entity(entity))])
    return _with_way_out(await _write(request, given, planner.create), "entity", entity)


async def update(request: Request, entity_id: str, attributes: Json, *, merge: bool = False) -> Answer:
    admit(request)
    item = Item.of(request.broker, {"id": entity_id, **normalize_attributes(attributes)})
    try:
        answer = await _write(request, _Input.of([item]), partial(planner.update, merge=merge, always=True))
        return _with_way_out(answer, "attributes", attributes)
    except Failure as failure:
        if failure.result.status == HTTPStatus.NOT_FOUND:
            await diagnosis.explain_missing_entity(request.broker, entity_id)
        raise


async def upsert(request: Request, entities: Sequence[Json]) -> Answer:
    admit(request)
    if len(entities) > MAX_STEPS:
        raise too_many()
    source = ((f"entities[{position}]", entity) for position, entity in enumerate(entities))
    return await _write(request, await _read(request, source, normalized=False), planner.upsert)


async def upsert_stream(request: Request, source: Source, *, normalized: bool = False) -> Answer:
    """Upsert all or none of up to MAX_STREAMED entities. `source` is read once, in a thread.

    `normalized` says that each entity is a result of `normalize_entity` already.
    """
    admit(request)
    return await _write(request, await _read(request, source, normalized), planner.upsert, all_or_none=True)


async def insert_absent(request: Request, source: Source, *, normalized: bool = False) -> Answer:
    """As `upsert_stream`, but it only creates. If an entity is stored and differs, nothing is written."""
    admit(request)
    return await _write(request, await _read(request, source, normalized), planner.insert_absent, all_or_none=True)


async def update_selection(request: Request, selection: Selection, attributes: Json, *, merge: bool = False) -> Answer:
    admit(request)
    wanted, template = selection.parse(), Item.of(request.broker, normalize_attributes(attributes))

    async def plan() -> Plan:
        if not (ids := await selected(request.broker, wanted, MAX_STEPS)):
            request.broker.hint("nothing_selected", "No entity matches, so nothing was written.")
            await diagnosis.explain_empty(request.broker, selection)
        if len(ids) * len(compact(attributes)) > MAX_BYTES:
            raise Failure("limit", f"This would write more than {MAX_BYTES:,} bytes. Select fewer entities.")
        items = [replace(template, body={"id": each, **template.body}) for each in ids]
        given = _Input(rounds(items), ids, set(accepted.names_in(template.body)))
        return await _plan(request, given, partial(planner.update, merge=merge, adds=True))

    return await carry_out(request, plan)


async def delete(request: Request, ids: Sequence[str]) -> Answer:
    admit_removal(request)
    # A deletion names no attribute. The default context only gives the types the names that the operator uses.
    broker = request.broker.with_context(request.broker.settings.context_url)
    return await _write(request, _Input.of([Item.of(broker, {"id": each}) for each in ids]), planner.delete)


async def delete_attributes(request: Request, ids: Sequence[str], attrs: Sequence[str]) -> Answer:
    admit_removal(request)
    if reserved := [name for name in attrs if name in ENTITY_MEMBERS and name not in PLAIN_MEMBERS]:
        raise invalid(f"{reserved[0]} is not an attribute, and cannot be deleted. delete_entities removes an entity.")
    items = [Item.of(request.broker, {"id": each}) for each in ids]
    return await _write(request, _Input.of(items), partial(planner.delete_attributes, attrs=attrs))


async def _write(request: Request, given: _Input, decide: Decide, *, all_or_none: bool = False) -> Answer:
    return await carry_out(request, partial(_plan, request, given, decide, all_or_none), targets=given.ids)


async def _plan(request: Request, given: _Input, decide: Decide, all_or_none: bool = False) -> Plan:
    rules = await rules_of(request.broker)
    accepted.check_names(rules, given.names)
    planning = Planning(request.broker, rules, decide)

    async def steps() -> AsyncIterator[list[Step]]:
        done = 0
        for items in given.rounds:
            yield await planning.steps(items)
            if (done := done + len(items)) < len(given.ids):
                await request.broker.progress(done, 2 * len(given.ids), "compared with the broker")

    return Plan(steps(), all_or_none=all_or_none, replan=planning.steps)


def _with_way_out(answer: Answer, argument: str, given: Json) -> Answer:
    """Where the broker has refused an attribute under its term, add the call that names it by its IRI."""
    if isinstance(answer, Result) and (iri := coerced_attribute(answer.data)) and local_name(iri) in given:
        renamed = {iri if name == local_name(iri) else name: member for name, member in given.items()}
        retry = Retry({argument: renamed, "confirm": None})
        answer.hints.insert(0, Hint("name_by_iri", "This names the attribute by its IRI.", retry))
    return answer


async def _read(request: Request, source: Source, normalized: bool) -> _Input:
    return await anyio.to_thread.run_sync(_spooled, request.broker, source, normalized)


def _spooled(broker: Broker, source: Source, normalized: bool) -> _Input:
    """Check the whole input, so that nothing is asked of the broker if any of it is bad."""
    spool, items, bad = Spool[list[Item]](), list[Item](), report.Summary("entities")
    labels, names = dict[str, str](), set[str]()
    for count, (label, entity) in enumerate(source, 1):
        if count > MAX_STREAMED:
            raise too_many(MAX_STREAMED)
        try:
            item = Item.of(broker, entity if normalized else normalize_entity(entity), label)
            if item.body["id"] in labels:
                raise invalid(f"Its id is also that of {labels[item.body['id']]}. Give each entity once.")
            labels[item.body["id"]] = label
            names.update(accepted.names_in(item.body))
            items.append(item)
        except Failure as failure:
            given = entity.get("id", entity.get("@id", "")) if isinstance(entity, dict) else ""
            bad.add([Step(shorten(str(given), 200), {}, {}, label, "failed", failure)])
        if len(items) == ROUND:
            anyio.from_thread.check_cancelled()
            spool.append(items)
            items = []
    if bad.total:
        raise report.refusal(bad)
    if items:
        spool.append(items)
    return _Input(spool, list(labels), names)


async def selected(broker: Broker, wanted: Filter, most: int) -> list[str]:
    """The ids of all the matches. A change is never made to a part of a selection."""
    scanned = await query.collect(broker, replace(wanted, exact=True), attrs=(), most=most + 1)
    if len(scanned.data) > most:
        raise too_many(most)
    if not (scanned.coverage and scanned.coverage.complete):
        message = "The selection could not be read completely, so nothing was written. Narrow it, or try again."
        raise Failure("limit", message, "too_many_results", coverage=scanned.coverage)
    return sorted(entity["id"] for entity in scanned.data)
