"""The entry points for writing entities. Each checks its input, and then takes the one path."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

import anyio.from_thread
import anyio.to_thread

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.broker.writes.sending import coerced_attribute
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import is_core_context, local_name
from fiware_mcp.ngsi.writing import members
from fiware_mcp.ngsi.writing.normalize import normalize_attributes, normalize_entity
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid, shorten
from fiware_mcp.writing import report
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.authorise import check_writes_enabled
from fiware_mcp.writing.entities import ENTITIES, planner, warnings
from fiware_mcp.writing.entities.planner import Decide, Planning, WriteItem
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import MAX_STREAMED, ROUND, Step, WriteCall, WritePlan, digest, rounds, too_many
from fiware_mcp.writing.spool import Spool

# Each entity with the label that names it in errors, such as "line 7".
LabelledEntities = Iterable[tuple[str, Json]]


@dataclass
class WriteInput:
    """The items of one change, in rounds, with their ids and the names that they would write."""

    rounds: Iterable[list[WriteItem]]
    ids: list[str]
    names: set[str]
    digest: str = "0"

    @classmethod
    def of(cls, items: Sequence[WriteItem], names: Iterable[str] = ()) -> "WriteInput":
        """Return the input for items that are held in memory, which would write these names."""
        return cls(rounds(items), [item.body["id"] for item in items], set(names))


async def create(request: WriteCall, entity: Json) -> Answer:
    """Create one entity, given normalized or concise, and return the preview or the outcome."""
    check_writes_enabled(request)
    return await _write_one(request, normalize_entity(entity), planner.create, "entity", entity)


async def update(request: WriteCall, entity_id: str, attributes: Json, *, merge: bool | None = None) -> Answer:
    """Replace attributes of one entity, or `merge` into them, and return the preview or the outcome."""
    check_writes_enabled(request)
    body = {"id": entity_id, **normalize_attributes(attributes)}
    return await _write_one(request, body, partial(planner.update, merge=merge, always=True), "attributes", attributes)


async def upsert_stream(request: WriteCall, source: LabelledEntities, *, normalized: bool = False) -> Answer:
    """Upsert all or none of up to MAX_STREAMED entities, and return the preview or the outcome.

    `source` is read once, in a thread. `normalized` says that each entity is a result of `normalize_entity` already.
    """
    return await _write_file(request, source, normalized, planner.upsert)


async def insert_absent(request: WriteCall, source: LabelledEntities, *, normalized: bool = False) -> Answer:
    """Create the entities that are absent, as `upsert_stream` would. If a stored one differs, nothing is written."""
    return await _write_file(request, source, normalized, planner.insert_absent)


async def write(request: WriteCall, given: WriteInput, decide: Decide, *, all_or_none: bool = False) -> Answer:
    """Carry out the change that `decide` plans for each item, and return the preview or the outcome."""
    return await carry_out(request, partial(plan_for, request, given, decide, all_or_none), targets=given.ids)


async def plan_for(request: WriteCall, given: WriteInput, decide: Decide, all_or_none: bool = False) -> WritePlan:
    """Check the input's names, and return a plan that has `decide` make each item's step as it is read."""
    rules = await rules_of(request.broker)
    accepted.check_names(rules, given.names)
    planning = Planning(request.broker, rules, decide)

    async def steps() -> AsyncIterator[list[Step]]:
        done = 0
        for items in given.rounds:
            yield await planning.steps(items)
            if (done := done + len(items)) < len(given.ids):
                await request.broker.progress(done, 2 * len(given.ids), "compared with the broker")

    return WritePlan(steps(), ENTITIES, all_or_none=all_or_none, replan=planning.steps, input_digest=given.digest)


async def _write_one(request: WriteCall, body: Json, decide: Decide, argument: str, given: Json) -> Answer:
    """Write one entity. If the broker refuses an attribute of the `given` argument by its term, offer its IRI."""
    item = WriteItem.of(request.broker, body)
    answer = await write(request, WriteInput.of([item], accepted.names_in(item.body)), decide)
    if isinstance(answer, Result) and (iri := coerced_attribute(answer.data)) and local_name(iri) in given:
        renamed = {iri if name == local_name(iri) else name: member for name, member in given.items()}
        retry = Retry({argument: renamed, "confirm": None})
        answer.hints.insert(0, Hint("name_by_iri", "This names the attribute by its IRI.", retry))
    return answer


def _with_short_members(broker: BrokerSession, entity: Json) -> Json:
    """Return an entity of a file with short names for the members that an export without a context has as IRIs.

    A broker that expands members shortens them itself. This runs in the thread that reads the file.
    """
    context = as_list(entity.get("@context"))
    if not all(isinstance(each, str) and is_core_context(each) for each in context):
        return entity
    if (
        not (iris := members.iri_members(entity))
        or anyio.from_thread.run(rules_of, broker).expands_members is not False
    ):
        return entity
    kept = f"Members of values are named by IRIs, such as {shorten(iris[0], 120)}, which this broker would keep so."
    if not broker.context_url:
        warnings.add(broker, Hint("member_iris", f"{kept} With context_url they get short names."))
        return entity
    warnings.add(broker, Hint("member_iris", f"{kept} Each gets the last part of its IRI as its name."))
    return members.with_members_renamed(entity, lambda name: local_name(name) if name in iris else name)


async def _write_file(request: WriteCall, source: LabelledEntities, normalized: bool, decide: Decide) -> Answer:
    def prepare(entity: Json) -> Json:
        return _with_short_members(request.broker, entity if normalized else normalize_entity(entity))

    check_writes_enabled(request)
    given = await anyio.to_thread.run_sync(spooled, request.broker, source, prepare)
    return await write(request, given, decide, all_or_none=True)


def spooled(broker: BrokerSession, source: LabelledEntities, prepare: Callable[[Json], Json]) -> WriteInput:
    """Return the entities, normalized by `prepare`, as a change's input. A bad one refuses all. Call it in a thread."""
    spool, items, bad = Spool[list[WriteItem]](), list[WriteItem](), report.StepSummary(ENTITIES)
    labels, names, hashed = dict[str, str](), set[str](), 0
    for count, (label, entity) in enumerate(source, 1):
        if count > MAX_STREAMED:
            raise too_many(MAX_STREAMED)
        try:
            item = WriteItem.of(broker, prepare(entity), label)
            if item.body["id"] in labels:
                raise invalid(f"Its id is also that of {labels[item.body['id']]}. Give each entity once.")
            labels[item.body["id"]] = label
            names.update(accepted.names_in(item.body))
            hashed += int(digest([item.body, item.naming.inline]), 16)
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
    return WriteInput(spool, list(labels), names, f"{hashed:x}")
