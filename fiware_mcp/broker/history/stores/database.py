"""History from PostgreSQL. A layout presents its tables as one relation of readings, and the statements here read it.

Every statement groups and ranks by entity first, so that Citus runs it on the workers that hold the rows.
"""

import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import aclosing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from psycopg.sql import Identifier

from fiware_mcp.broker.history.stores.interface import Batches, HistoryPart, HistoryQuery, SummarisingStore
from fiware_mcp.broker.history.stores.postgres import BATCH_ROWS, HistoryDatabase, Row
from fiware_mcp.broker.history.stores.summary_statement import BY_ENTITY, SERIES, SummaryStatement
from fiware_mcp.broker.history.summaries import FigureRequest
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal.readings import Observation, TimeRange
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import int_if_whole
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Json

_ROLE = "fiware_mcp"
_WRITABLE = """
    SELECT FROM pg_class WHERE relkind IN ('r', 'p') AND relnamespace <> 'pg_catalog'::regnamespace
    AND has_table_privilege(oid, 'INSERT, UPDATE, DELETE, TRUNCATE') LIMIT 1
"""
_PAIR = "float8send(date_part('epoch', time)) || float8send(coalesce(number, 'NaN'))"
# So many packed readings take as much memory as one row.
_PACKED_IN_A_ROW = 20
# Puts the rows of one series into its part, given its `datasetId` and unit.
_Fill = Callable[[HistoryPart, str | None, str | None, list[Row]], None]


class Relation(NamedTuple):
    """A SELECT that gives readings, and the values that are bound to it.

    Its columns are `entity`, `attribute`, `dataset`, `unit`, `observed`, `time` (UTC, without a zone), `number` and
    `other`. That is a value that is no number, after a letter: `j` for JSON, `t` for a time, `g` for a geometry.
    """

    sql: str
    values: Json


class DatabaseStore(SummarisingStore):
    """The database lies behind any gateway, so this enforces readable types and rows, and hidden attributes itself."""

    # The sum of `number` as a decimal, without the error that adding floats leaves.
    _sum = "sum(number::numeric)"

    def __init__(self, broker: BrokerSession, database: HistoryDatabase) -> None:
        super().__init__(broker)
        self.database, self._view = database, broker.view
        # The types that each id has had, as far as they have been looked up.
        self._types: dict[str, list[str]] = {}
        self._readable: set[str] = set()
        # Whether each id is among the readable rows, as far as that had to be asked.
        self._in_rows: dict[str, bool] = {}

    @abstractmethod
    async def _entities(self) -> str | None:
        """Return a SELECT of the columns `entity` and `type`, with every pair that there has been. None is no rows."""

    @abstractmethod
    async def _stored_types(self, name: str) -> list[str]:
        """Return the forms in which a type of the call's context may be stored."""

    @abstractmethod
    async def _relation(self, query: HistoryQuery, ids: list[str], types: set[str]) -> Relation | None:
        """Return the visible readings that these ids had under these stored types. None is no rows."""

    @abstractmethod
    async def _missing_indexes(self) -> list[str]:
        """Return the statements with which an operator creates the indexes that are missing."""

    @abstractmethod
    def _table_grants(self) -> list[str]:
        """Return what the role needs on the layout's tables, as statements without their TO clause."""

    def grants(self) -> list[str]:
        """Return the statements that create a role, and let it read this database's history."""
        grants = [f"GRANT CONNECT ON DATABASE {Identifier(self.database.name).as_string()}", *self._table_grants()]
        return [f"CREATE ROLE {_ROLE} LOGIN PASSWORD '…';", *(f"{each} TO {_ROLE};" for each in grants)]

    async def advice(self) -> list[tuple[str, list[str]]]:
        """Return what to mend: missing indexes, and a role that may write."""
        found, where = [], quoted(self.database.name)
        if indexes := await self._missing_indexes():
            found.append((f"An index is missing in {where}, so every question reads all of the history.", indexes))
        if await self.database.rows(_WRITABLE):
            found.append((f"This role may change {where}. Use one that only reads.", self.grants()))
        return found

    async def _series(self, query: HistoryQuery, stored: Row) -> tuple[str, str | None, str | None]:
        """Return the attribute, `datasetId` and unit as the caller knows them, for those of a stored series."""
        return stored[1:4]

    async def group_size(self) -> int:
        """Return a large number, because without an index each statement reads the whole table."""
        return 20_000

    async def entity_ids(self, query: HistoryQuery) -> set[str]:
        """Return every id that has had one of the query's readable types, whatever the window."""
        wanted = await self._admitted(query, await self._selected(await self._without_ruled_types(query)))
        ids = await self._look_up("", "HAVING bool_or(type = ANY(%(types)s))", {"types": sorted(wanted)})
        return ids - await self._outside_rows(ids)

    async def readings(self, query: HistoryQuery) -> Batches:
        """Yield the readings in batches, or raise `TooManyRows` before a long answer is fetched."""
        if not (relation := await self._visible(query)):
            return
        source, values = f"({relation.sql}) r", relation.values | {"places": query.last_n or query.first_n}
        if values["places"]:
            order = "time DESC" if query.last_n else "time"
            rank = f"rank() OVER (PARTITION BY hashtext(entity), entity, attribute, dataset, observed ORDER BY {order})"
            source = f"(SELECT *, {rank} AS place FROM {source}) r WHERE place <= %(places)s"

        def fill(part: HistoryPart, dataset: str | None, unit: str | None, rows: list[Row]) -> None:
            part.readings = [
                Observation(time, self._value(other if number is None else number), dataset, unit, observed, None)
                for _, _, _, _, observed, time, number, other in rows
            ]

        statement, is_counted = f"SELECT {SERIES}, timezone('UTC', time), number, other FROM {source}", False
        async with aclosing(self.database.batches(statement, values)) as batches:
            async for rows in batches:
                # Most answers are short, and take one pass. A long one is counted before more of it is fetched.
                if len(rows) == BATCH_ROWS and not is_counted:
                    await self._refuse_too_many(source, values, 1)
                    is_counted = True
                yield await self._parts(query, rows, fill)

    async def _refuse_too_many(self, source: str, values: Json, in_a_row: int) -> None:
        """Raise `TooManyRows` if the source has more readings than may be fetched, with so many in each row."""
        # Citus cannot pass on rows that have no column.
        statement = f"SELECT count(*) FROM (SELECT 1 FROM {source} LIMIT %(most)s) c"
        ((count,),) = await self.database.rows(statement, values | {"most": (self.rows.left + 1) * in_a_row})
        if count // in_a_row > self.rows.left:
            self.rows.spend(count)

    def margins(self, *, later: bool) -> Sequence[timedelta]:
        """Return a few days. Looking everywhere sorts all the other readings of a series, so few should need that."""
        return [timedelta(days=3)]

    async def in_force(self, query: HistoryQuery) -> list[HistoryPart]:
        """Return the last reading of each series, which a summary finds without sorting."""
        batches = self.summaries(replace(query, is_state=True), FigureRequest(frozenset({"last"})))
        parts = [part async for batch in batches for part in batch]
        for part in parts:
            last = (
                (each.newest, each.figure("last"), each.dataset, each.unit, each.observed) for each in part.summaries
            )
            part.readings = [Observation(*each, None) for each in last]
        return parts

    def former_type(self, entity_id: str) -> str:
        """Return the short name of a readable type that the id has had."""
        return local_name(min(self._readable.intersection(self._types[entity_id]), default="Entity"))

    async def summaries(self, query: HistoryQuery, request: FigureRequest) -> Batches:
        """Yield the summaries that the database computes, with only the figures that were asked for."""
        if not (relation := await self._visible(query)):
            return
        statement = SummaryStatement(relation.sql, query.window, request, self._sum, self._value)

        def fill(part: HistoryPart, dataset: str | None, unit: str | None, rows: list[Row]) -> None:
            part.summaries = [statement.summary(dataset, unit, row) for row in rows]

        async with aclosing(self._by_entity(query, statement.sql, relation.values | statement.values, fill)) as batches:
            async for parts in batches:
                yield parts

    async def packed(self, query: HistoryQuery) -> Batches:
        """Yield one row for each series, or raise `TooManyRows` before any is made."""
        if not (relation := await self._visible(query)):
            return
        await self._refuse_too_many(source := f"({relation.sql}) r", relation.values, _PACKED_IN_A_ROW)
        statement = f"SELECT {SERIES}, string_agg({_PAIR}, '') FROM {source} GROUP BY {SERIES} {BY_ENTITY}"

        def fill(part: HistoryPart, dataset: str | None, unit: str | None, rows: list[Row]) -> None:
            part.packed = [(dataset, unit, row[5]) for row in rows]

        async with aclosing(self._by_entity(query, statement, relation.values, fill)) as batches:
            async for parts in batches:
                yield parts

    async def _by_entity(self, query: HistoryQuery, statement: str, values: Json, fill: _Fill) -> Batches:
        """Yield the rows of a statement that is ordered by entity, with all those of an entity in one batch."""
        unfinished: list[HistoryPart] = []
        async with aclosing(self.database.batches(statement, values)) as batches:
            async for rows in batches:
                parts, last = unfinished + await self._parts(query, rows, fill), rows[-1][0]
                unfinished = [part for part in parts if part.id == last]
                yield [part for part in parts if part.id != last]
        yield unfinished

    async def _parts(self, query: HistoryQuery, rows: Sequence[Row], fill: _Fill) -> list[HistoryPart]:
        """Take the rows off the budget, and return them as one part for each series."""
        self.rows.spend(len(rows))
        by_series, parts = defaultdict[Row, list[Row]](list), []
        for row in rows:
            by_series[row[:5]].append(row)
        for stored, own in by_series.items():
            attribute, dataset, unit = await self._series(query, stored)
            parts.append(HistoryPart(stored[0], attribute, query.window.by if stored[4] else "modifiedAt"))
            fill(parts[-1], dataset, unit, own)
        return parts

    def _value(self, stored: float | str) -> Any:
        """Return the value of a `number` or an `other`."""
        if isinstance(stored, float):
            return int_if_whole(stored)
        if stored[0] == "t":
            return format_time(datetime.fromisoformat(stored[1:]).replace(tzinfo=UTC))
        return _geometry(stored[1:]) if stored[0] == "g" else untyped(json.loads(stored[1:]))

    async def _visible(self, query: HistoryQuery) -> Relation | None:
        """Return the query's readings, without those of the types that were not selected or may not be read."""
        if unknown := [each.id for each in query.entities if each.id not in self._types]:
            self._types |= {each: [] for each in unknown}
            await self._look_up("WHERE entity = ANY(%(ids)s)", "", {"ids": unknown})
        types = await self._admitted(query, {name for each in query.entities for name in self._types[each.id]})
        self._readable |= types
        # An entity that is older than the history has no type there. Only the broker can then vouch for it.
        is_open = not query.types and self._view.types.all_readable
        # The broker has shown an existing entity through the view already, but only under its present type.
        outside = await self._outside_rows(
            each.id for each in query.entities if not each.exists or len(self._types[each.id]) > 1
        )
        ids = [
            each.id
            for each in query.entities
            if each.id not in outside
            and (types.intersection(had) if (had := self._types[each.id]) else each.exists or is_open)
        ]
        return await self._relation(query, ids, types) if ids else None

    async def _outside_rows(self, ids: Iterable[str]) -> set[str]:
        """Return those of the ids, whose types have been looked up, that a rule for rows hides."""
        if not self._view.rows:
            return set()
        ids = set(ids)
        new: list[Json] = [{"id": each, "type": self._types[each]} for each in sorted(ids - self._in_rows.keys())]
        admitted = {each["id"] for each in await self._view.in_rows(new, whole_types=False)}
        self._in_rows |= {each["id"]: each["id"] in admitted for each in new}
        return {each for each in ids if not self._in_rows[each]}

    async def _look_up(self, where: str, having: str, values: Json) -> set[str]:
        """Return the ids that meet the conditions, and remember their types."""
        if not (entities := await self._entities()):
            return set()
        pairs = f"SELECT entity, type FROM ({entities}) e {where} GROUP BY entity, type"
        rows = await self.database.rows(f"SELECT entity, array_agg(type) FROM ({pairs}) p GROUP BY 1 {having}", values)
        self._types.update(rows)
        return {entity_id for entity_id, _ in rows}

    async def _selected(self, query: HistoryQuery) -> set[str]:
        return {form for names in query.types for name in names for form in await self._stored_types(name)}

    async def _admitted(self, query: HistoryQuery, stored: set[str]) -> set[str]:
        selected = stored & await self._selected(query) if query.types else stored
        return {name for name in selected if self._view.types.all_readable or await self._view.types.allows(name)}


def bounds(window: TimeRange) -> Json:
    """Return the values `start` and `end` for a statement, as times in UTC without a zone."""
    return {"start": (window.start or datetime.min).replace(tzinfo=None), "end": window.end.replace(tzinfo=None)}


def _geometry(ewkb: str) -> Json:
    """Return GeoJSON. Orion-LD gives a position without a height the height 0, which is taken off again."""
    import shapely

    shape = shapely.from_wkb(ewkb)
    if not shapely.get_coordinates(shape, include_z=True)[:, 2].any():
        shape = shapely.force_2d(shape)
    geometry: Json = json.loads(json.dumps(shapely.geometry.mapping(shape)))
    return geometry
