"""History from QuantumLeap's tables: one for each type, with a column for each attribute, in a schema per tenant."""

from typing import NamedTuple

from psycopg.sql import Identifier

from fiware_mcp.broker.history.entities import CurrentInstance
from fiware_mcp.broker.history.stores import postgres
from fiware_mcp.broker.history.stores.database import DatabaseStore, Relation, bounds
from fiware_mcp.broker.history.stores.interface import HistoryQuery
from fiware_mcp.broker.history.stores.postgres import HistoryDatabase
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.ngsi.wording import counted, quoted
from fiware_mcp.results import Failure, Json

_ORIGINAL = "__original_ngsi_entity__"
_OWN = ["id", "type", "time_index", "@context", "location_centroid", "createdAt", "modifiedAt"]
# Each table of a tenant, with its columns: the name in a statement, the attribute's own name, and the type.
_CATALOGUE = """
    SELECT attrelid::regclass::text, quote_ident(attname), named.value ->> 0, typname::text
    FROM (SELECT * FROM md_ets_metadata WHERE starts_with(table_name, %(prefix)s) OFFSET 0) own
    JOIN pg_attribute ON attrelid = to_regclass(table_name) JOIN pg_type t ON t.oid = atttypid
    JOIN jsonb_each(entity_attrs::jsonb) named ON named.key::name = attname
"""
_JSON_NUMBER = "CASE jsonb_typeof({0}) WHEN 'number' THEN ({0})::float8 END"
_JSON_OTHER = "CASE WHEN jsonb_typeof({0}) NOT IN ('number', 'null') THEN 'j' || ({0})::text END"
# By a column's type, the expressions for `number` and `other`. Any other type is read as JSON.
_VALUES = {
    **dict.fromkeys(("int4", "int8", "float4", "float8"), "{0}::float8, NULL::text"),
    "timestamptz": "NULL::float8, 't' || timezone('UTC', {0})::text",
    "geometry": "NULL::float8, 'g' || {0}::text",
}
_ANY_VALUE = f"{_JSON_NUMBER}, {_JSON_OTHER}".replace("{0}", "to_jsonb({0})")
# An attribute may have any name, so every column here is named with its table.
_CELLS = """
    SELECT t.entity_id, cell.attribute, t.time_index, cell.number, cell.other
    FROM {table} t, LATERAL (VALUES {cells}) cell(attribute, number, other) WHERE {wanted}
"""
# When one value does not fit its column, QuantumLeap puts the whole notification aside. The rows before that value
# may have been written all the same, and a reading that is in both places counts once.
_PUT_ASIDE = f"""
    SELECT t.entity_id, e.key, m.at, {_JSON_NUMBER.format("m.held")}, {_JSON_OTHER.format("m.held")}
    FROM {{table}} t, jsonb_each(t.{_ORIGINAL} -> 'data') e, LATERAL (
        SELECT (t.{_ORIGINAL} -> 'data' ->> 'time_index')::timestamptz,
            coalesce(nullif(e.value -> 'value', 'null'), e.value -> 'object')
    ) m(at, held)
    WHERE {{wanted}} AND t.{_ORIGINAL} ->> 'error' IS NOT NULL AND e.key = ANY(%(attrs)s) AND NOT EXISTS (
        SELECT FROM {{table}} written WHERE written.entity_id = t.entity_id AND written.time_index = m.at
        AND CASE jsonb_typeof(m.held) WHEN 'number' THEN to_jsonb(written.*) -> lower(e.key) = m.held
            ELSE to_jsonb(written.*) -> lower(e.key) <> 'null' END
    )
"""
_LIMITS = "QuantumLeap records one time for a whole notification, and no units, so the current ones are taken"


class _StoredColumn(NamedTuple):
    sql: str
    attribute: str
    type: str


class QuantumLeapStore(DatabaseStore):
    """Names are stored as they were notified, which is taken to be under the connection's default context."""

    has_one_time = True

    def __init__(self, broker: BrokerSession) -> None:
        super().__init__(broker, HistoryDatabase(broker))
        self._schema = postgres.tenant_name(broker, "mt")
        self._view = self._view.under(broker.settings.context_url)
        self._catalogue: dict[str, list[_StoredColumn]] | None = None

    async def check(self) -> str:
        """Return how many tables the tenant has, once each has been read."""
        for table in await self._tables():
            await self.database.rows(f"SELECT FROM {table} WHERE false")
        tables = counted(len(await self._tables()), "table", "tables")
        return f"QuantumLeap has {tables} for this tenant in the database {quoted(self.database.name)}."

    def omits(self, instance: CurrentInstance) -> str | None:
        """Return what QuantumLeap drops of the instance. It drops something of every one."""
        if instance.dataset or instance.kind not in ("Property", "Relationship", "GeoProperty"):
            return "QuantumLeap records no attribute with several instances, a language map or a vocabulary term"
        return _LIMITS

    async def _missing_indexes(self) -> list[str]:
        statement = "SELECT indrelid::regclass::text, pg_get_indexdef(indexrelid) FROM pg_index"
        indexed = {_escaped(table) for table, text in await self.database.rows(statement) if "(entity_id" in text}
        missing = (table.replace("%%", "%") for table in await self._tables() if table not in indexed)
        return [f"CREATE INDEX ON {table} (entity_id, time_index);" for table in missing]

    def _table_grants(self) -> list[str]:
        schema = Identifier(self._schema or "public").as_string()
        return [
            f"GRANT USAGE ON SCHEMA {schema}",
            "GRANT SELECT ON md_ets_metadata",
            f"GRANT SELECT ON ALL TABLES IN SCHEMA {schema}",
            f"ALTER DEFAULT PRIVILEGES IN SCHEMA {schema} GRANT SELECT ON TABLES",
        ]

    async def _tables(self) -> dict[str, list[_StoredColumn]]:
        """Return the tenant's tables with their attributes. The database has quoted their names for a statement."""
        if self._catalogue is None:
            prefix, tables = f'"{self._schema}"."et' if self._schema else '"et', dict[str, list[_StoredColumn]]()
            for table, column, attribute, type in await self.database.rows(_CATALOGUE, {"prefix": prefix}):
                own = [_StoredColumn(f"t.{_escaped(column)}", attribute, type)] * (attribute not in _OWN)
                tables.setdefault(_escaped(table), []).extend(own)
            self._catalogue = tables
        return self._catalogue

    async def _entities(self) -> str | None:
        selects = (f"SELECT entity_id AS entity, entity_type AS type FROM {table}" for table in await self._tables())
        return " UNION ALL ".join(selects) or None

    async def _stored_types(self, name: str) -> list[str]:
        return [name, iri_of(name)]

    async def _relation(self, query: HistoryQuery, ids: list[str], types: set[str]) -> Relation | None:
        if query.window.by != "observedAt":
            message = "QuantumLeap keeps one time for a reading: its observedAt, or else when it was notified."
            raise Failure("validation", f"{message} Leave time_property out.", "unsupported")
        tables, hidden = await self._tables(), self._view.attributes
        stored = {each.attribute for columns in tables.values() for each in columns}
        wanted = [name for name in query.attrs or sorted(stored) if name not in _OWN]
        attrs = [name for name in wanted if hidden.none_hidden or not self._view.withholds(await hidden.hides(name))]
        values: Json = {"ids": ids, "types": sorted(types), "attrs": attrs, **bounds(query.window)}
        rows, selects = "t.entity_id = ANY(%(ids)s) AND t.entity_type = ANY(%(types)s)", []
        for table, columns in tables.items():
            cells = [
                f"((%(attrs)s::text[])[{attrs.index(each.attribute) + 1}], "
                f"{_VALUES.get(each.type, _ANY_VALUE).format(each.sql)})"
                for each in columns
                if each.attribute in attrs
            ]
            if cells:
                selects.append(_CELLS.format(table=table, cells=", ".join(cells), wanted=rows))
                selects.append(_PUT_ASIDE.format(table=table, wanted=rows))
        if not selects:
            return None
        return Relation(
            "SELECT entity, attribute, NULL::text AS dataset, NULL::text AS unit, true AS observed, "
            f"timezone('UTC', at) AS time, number, other FROM ({' UNION ALL '.join(selects)}) "
            "q(entity, attribute, at, number, other) WHERE (number IS NOT NULL OR other IS NOT NULL) "
            "AND at >= %(start)s::timestamptz AND at < %(end)s::timestamptz",
            values,
        )


def _escaped(name: str) -> str:
    """Return a name as it must stand in a statement that has bound values."""
    return name.replace("%", "%%")
