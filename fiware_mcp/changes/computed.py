"""Changes whose entities and values are the rows of an SQL statement."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from math import inf
from typing import Any

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import accepted
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.changes.apply import Answer, carry_out
from fiware_mcp.changes.authorise import admit_removal
from fiware_mcp.changes.entities import planner
from fiware_mcp.changes.entities.planner import Decide, Item, Planning, Target
from fiware_mcp.changes.plan import MAX_STEPS, Plan, Request, Step, changed_meanwhile, rounds, too_many
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, content, kind_of
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.validate import check_id
from fiware_mcp.ngsi.writing.differences import datasets, same, without_system_members
from fiware_mcp.ngsi.writing.normalize import normalize_attributes
from fiware_mcp.results import Failure, Json, invalid, shorten
from fiware_mcp.sql.database import Database
from fiware_mcp.sql.statement import Statement
from fiware_mcp.sql.table import Column, Table, as_json

_METADATA = ("unitCode", "observedAt")
# Stands for whichever member holds the content of the stored attribute.
_CONTENT = "content"


async def update(request: Request, database: Database, statement: Statement) -> Answer:
    """Set each row's other columns on its `id`. An attribute keeps its kind, unit and metadata."""

    async def plan() -> Plan:
        table = await _run(request.broker, database, statement)
        items = _items(request.broker, table)
        accepted.check_names(await rules_of(request.broker), {name for item in items for name in item.body})
        own = [name for connection, name in table.types if connection == request.broker.connection.name]
        read = [(await database.held(name, max_age=inf)).entities for name in own]
        return await _plan(request.broker, items, _Correction(table.columns, read))

    return await carry_out(request, plan)


async def delete(request: Request, database: Database, statement: Statement) -> Answer:
    admit_removal(request)
    # A deletion names no attribute. The default context only gives the types the names that the operator uses.
    broker = request.broker.with_context(request.broker.settings.context_url)

    async def plan() -> Plan:
        ids = dict.fromkeys(_ids(await _run(request.broker, database, statement)))
        return await _plan(request.broker, [Item.of(broker, {"id": each}) for each in sorted(ids)], planner.delete)

    return await carry_out(request, plan)


async def _run(broker: Broker, database: Database, statement: Statement) -> Table:
    table = await database.run(statement, max_rows=MAX_STEPS, fresh=True)
    for hint in table.hints:
        broker.hint(hint.kind, hint.message)
    if table.cut:
        raise too_many()
    if not table.rows:
        broker.hint("nothing_selected", "The statement gives no rows, so nothing was written.")
    return table


async def _plan(broker: Broker, items: Sequence[Item], decide: Decide) -> Plan:
    planning = Planning(broker, await rules_of(broker), decide)

    async def steps() -> AsyncIterator[list[Step]]:
        for some in rounds(items):
            yield await planning.steps(some)

    return Plan(steps(), replan=planning.steps)


def _ids(table: Table) -> list[str]:
    if (position := table.index("id")) is None:
        raise invalid("The statement needs a column named id, which says which entity each row is for.")
    for number, row in enumerate(table.rows, 1):
        try:
            check_id(row[position])
        except Failure as failure:
            raise invalid(f"Row {number}: {failure.message} Nothing was written.") from None
    return [row[position] for row in table.rows]


def _items(broker: Broker, table: Table) -> list[Item]:
    """An item's body has, for each attribute, the members that its row sets."""
    ids, columns = _ids(table), _meanings(table)
    bodies: dict[str, Json] = {}
    for entity_id, row in zip(ids, table.rows, strict=True):
        body: Json = {"id": entity_id}
        for index, (name, member) in columns.items():
            if row[index] is None:
                broker.hint("null_skipped", f"Where {shorten(table.columns[index].name)} is NULL, nothing is set.")
            else:
                value = row[index].astimezone(UTC) if isinstance(row[index], datetime) else row[index]
                body.setdefault(name, {})[member] = as_json(value)
        if bodies.setdefault(entity_id, body) != body:
            raise invalid(f"{shorten(entity_id, 200)} has several rows that differ. Give each entity one row.")
    template = Item.of(broker, {})
    return [replace(template, body=bodies[each]) for each in sorted(bodies)]


def _meanings(table: Table) -> dict[int, tuple[str, str]]:
    """For each column but `id`, by its position, the attribute and the member that it sets."""
    spellings, meanings = dict[str, str](), dict[int, tuple[str, str]]()
    for index, column in enumerate(table.columns):
        # A table calls the second column of one name `name_2`, which must not become an attribute.
        first = column.name.removesuffix("_2")
        renamed = table.index(first) not in (index, None) and not (
            column.source and column.source.attribute == column.name
        )
        if index != table.index("id"):
            name, member = _meaning(column)
            meaning = spellings.setdefault(name.lower(), name), member
            if renamed or meaning in meanings.values():
                raise invalid(f"The statement has two columns for {shorten(first)}. Keep one.")
            meanings[index] = meaning
    if not meanings:
        raise invalid("The statement gives only id. Add a column for each attribute: SELECT id, level * 100 AS level.")
    return meanings


def _meaning(column: Column) -> tuple[str, str]:
    name, dot, member = column.name.rpartition(".")
    if dot and member in _METADATA:
        return name, member
    name = name if dot and member in KINDS.values() else column.name
    if name in ENTITY_MEMBERS:
        raise invalid(f"The column {name} is not an attribute, and cannot be set. Leave it out.")
    # DuckDB names a column without AS after its expression, which would become a new attribute.
    if set(name) & set(" ()'\"") or not (is_iri(name) or name.replace("_", "").replace("-", "").isalnum()):
        raise invalid(
            f"The column {shorten(column.name)} does not name an attribute. Name it with AS: level * 100 AS level. "
            'Of an attribute\'s metadata, "level.unitCode" and "level.observedAt" can be set.'
        )
    return name, _CONTENT


class _Correction:
    """Plans a row against the stored entity. `read` has the entities as the statement saw them."""

    def __init__(self, columns: Sequence[Column], read: Sequence[Mapping[str, Json]]) -> None:
        self._columns, self._read = {column.name: column for column in columns}, read

    async def __call__(self, target: Target) -> Step:
        stored, body = target.existing.named, {"id": target.item.body["id"]}
        seen = next((without_system_members(each[body["id"]]) for each in self._read if body["id"] in each), stored)
        for name, members in target.item.body.items():
            if name == "id":
                continue
            key = await target.reader.key(target.existing, name) or _but_for_case(stored, name)
            if not same(datasets(seen, key), datasets(stored, key)):
                raise changed_meanwhile(f"{shorten(name)} was written after the statement had read it.")
            body |= normalize_attributes({key: self._instance(name, datasets(stored, key), members)})
        return await planner.update(replace(target, item=replace(target.item, body=body)), adds=True)

    def _instance(self, name: str, held: dict[str | None, Json], members: Json) -> Json:
        """As in a table, an attribute stands for its default instance or its only one."""
        if len(held) > 1 and None not in held:
            raise accepted.unsupported(f"{shorten(name)} has several instances and no default one. Use update_entity.")
        old, metadata = held.get(None) or next(iter(held.values()), None), dict(members)
        value = metadata.pop(_CONTENT, None)
        if old is None and value is None:
            raise invalid(f"The entity has no {shorten(name)}, so its metadata cannot be set.")
        if old is None:
            unit = {"unitCode": column.unit} if (column := self._columns.get(name)) and column.unit else {}
            return {"type": "GeoProperty" if is_geometry(value) else "Property", "value": value} | unit | metadata
        kind = kind_of(old) or "Property"
        return old | ({} if value is None else {KINDS[kind]: _typed_as(content(old), value)}) | metadata


def _but_for_case(stored: Json, name: str) -> str:
    """SQL ignores the case of names, so `AS filllevel` must not add a twin of fillLevel."""
    return next((each for each in stored if each.lower() == name.lower()), name)


def _typed_as(old: Any, value: Any) -> Any:
    """A table shows a value such as {"@type": "DateTime", "@value": …} bare, and it keeps its wrapper."""
    wrapped = isinstance(old, dict) and "@value" in old and not isinstance(value, dict | list)
    return old | {"@value": value} if wrapped else value
