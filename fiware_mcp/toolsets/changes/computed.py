"""Changes whose entities and values are the rows of an SQL statement."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.broker.writes import accepted
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, content, kind_of
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.names import is_iri, local_name
from fiware_mcp.ngsi.validate import check_id
from fiware_mcp.ngsi.writing.differences import datasets, names, same, without_system_members
from fiware_mcp.ngsi.writing.normalize import normalize_attributes
from fiware_mcp.results import Failure, Json, invalid, shorten
from fiware_mcp.toolsets.changes.bulk import deletion_items
from fiware_mcp.toolsets.sql.database import SqlDatabase
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import Column, Table, as_json
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.authorise import check_may_delete
from fiware_mcp.writing.entities import planner
from fiware_mcp.writing.entities.planner import WriteItem, WriteTarget
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import MAX_STEPS, Step, WriteCall, WritePlan, changed_meanwhile, too_many
from fiware_mcp.writing.writes import WriteInput, plan_for

_METADATA = ("unitCode", "observedAt")
# Stands for whichever member holds the content of the stored attribute.
_CONTENT = "content"


async def update(request: WriteCall, database: SqlDatabase, statement: Statement) -> Answer:
    """Set each row's other columns on the entity in its `id` column, and return the preview or the outcome.

    An attribute keeps its kind, unit and metadata.
    """

    async def plan() -> WritePlan:
        table = await _run(request.broker, database, statement)
        items = _items(request.broker, table)
        given = WriteInput.of(items, (name for item in items for name in item.body))
        read = [each for (name, _), each in table.snapshots.items() if name == request.broker.connection.name]
        return await plan_for(request, given, _RowPlanner(statement.sql, table.columns, read))

    return await carry_out(request, plan)


async def delete(request: WriteCall, database: SqlDatabase, statement: Statement) -> Answer:
    """Delete the entities in the statement's `id` column, and return the preview or the outcome."""
    check_may_delete(request)

    async def plan() -> WritePlan:
        ids = sorted(set(_ids(await _run(request.broker, database, statement))))
        return await plan_for(request, WriteInput.of(deletion_items(request.broker, ids)), planner.delete)

    return await carry_out(request, plan)


async def _run(broker: BrokerSession, database: SqlDatabase, statement: Statement) -> Table:
    table = await database.run(statement, max_rows=MAX_STEPS, fresh=True)
    for hint in table.hints:
        broker.hint(hint.kind, hint.message)
    if table.cut:
        raise too_many()
    if not table.rows:
        broker.hint("nothing_selected", "The statement gives no rows, so nothing was written.")
    return table


def _ids(table: Table) -> list[str]:
    if (position := table.index("id")) is None:
        raise invalid("The statement needs a column named id, which says which entity each row is for.")
    for number, row in enumerate(table.rows, 1):
        try:
            check_id(row[position])
        except Failure as failure:
            raise invalid(f"Row {number}: {failure.message} Nothing was written.") from None
    return [row[position] for row in table.rows]


def _items(broker: BrokerSession, table: Table) -> list[WriteItem]:
    """Return an item for each entity, whose body has, for each attribute, the members that its row sets."""
    ids, columns = _ids(table), _column_targets(table)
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
    template = WriteItem.of(broker, {})
    return [replace(template, body=bodies[each]) for each in sorted(bodies)]


def _column_targets(table: Table) -> dict[int, tuple[str, str]]:
    """Return, by position, the attribute and the member that each column but `id` sets."""
    spellings, meanings = dict[str, str](), dict[int, tuple[str, str]]()
    for index, column in enumerate(table.columns):
        # A table calls the second column of one name `name_2`, which must not become an attribute.
        first = column.name.removesuffix("_2")
        renamed = table.index(first) not in (index, None) and not (
            column.source and column.source.attribute == column.name
        )
        if index != table.index("id"):
            name, member = _column_target(column)
            meaning = spellings.setdefault(name.lower(), name), member
            if renamed or meaning in meanings.values():
                raise invalid(f"The statement has two columns for {shorten(first)}. Keep one.")
            meanings[index] = meaning
    if not meanings:
        raise invalid("The statement gives only id. Add a column for each attribute: SELECT id, level * 100 AS level.")
    return meanings


def _column_target(column: Column) -> tuple[str, str]:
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


class _RowPlanner:
    """The planner of a row against the stored entity. `read` has the entities as the statement saw them."""

    def __init__(self, sql: str, columns: Sequence[Column], read: Sequence[Snapshot]) -> None:
        self._sql, self._columns, self._read = sql, {column.name: column for column in columns}, read

    async def __call__(self, target: WriteTarget) -> Step:
        stored, body = target.existing.named, {"id": target.item.body["id"]}
        seen = next((without_system_members(found) for each in self._read if (found := each.get(body["id"]))), stored)
        changed = [key for key in names(seen | stored) if not same(datasets(seen, key), datasets(stored, key), key)]
        if inputs := [key for key in changed if self._reads(key)]:
            raise _written_since(inputs[0])
        for name, members in target.item.body.items():
            if name == "id":
                continue
            key = await target.reader.key(target.existing, name) or _match_ignoring_case(stored, name)
            if key in changed and (members.keys() != {"unitCode"} or _units(seen, key) != _units(stored, key)):
                raise _written_since(name)
            body |= normalize_attributes({key: self._instance(name, datasets(stored, key), members)})
        return await planner.update(replace(target, item=replace(target.item, body=body)), adds=True)

    def _reads(self, name: str) -> bool:
        """Return whether the statement may depend on the attribute's readings, which it does if it names them."""
        return bool(re.search(rf"\b{re.escape(local_name(name))}\b(?!\.unitCode)", self._sql, re.IGNORECASE))

    def _instance(self, name: str, held: dict[str | None, Json], members: Json) -> Json:
        """Return the instance to write. As in a table, an attribute stands for its default instance or its only one."""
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
        return old | ({} if value is None else {KINDS[kind]: _wrapped_like(content(old), value)}) | metadata


def _units(entity: Json, name: str) -> dict[str | None, Any]:
    return {dataset: instance.get("unitCode") for dataset, instance in datasets(entity, name).items()}


def _written_since(name: str) -> Failure:
    return changed_meanwhile(f"{shorten(name)} was written after the statement had read it.")


def _match_ignoring_case(stored: Json, name: str) -> str:
    """Return the stored spelling of a name. SQL ignores case, so `AS filllevel` must not add a twin of fillLevel."""
    return next((each for each in stored if each.lower() == name.lower()), name)


def _wrapped_like(old: Any, value: Any) -> Any:
    """Return the value in the old one's wrapper, such as {"@type": "DateTime", "@value": …}, which a table omits."""
    wrapped = isinstance(old, dict) and "@value" in old and not isinstance(value, dict | list)
    return old | {"@value": value} if wrapped else value
