"""History from the tables that Orion-LD writes with -troe: `entities` and `attributes`, in a database per tenant."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from fiware_mcp.broker.history.entities import CurrentInstance
from fiware_mcp.broker.history.stores import postgres
from fiware_mcp.broker.history.stores.database import DatabaseStore, Relation, bounds
from fiware_mcp.broker.history.stores.interface import HistoryQuery
from fiware_mcp.broker.history.stores.postgres import HistoryDatabase, Row
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import expanding
from fiware_mcp.ngsi.names import bare_name
from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Json

_DECIMALS = 6
# A patch of one attribute is recorded as it was sent, without the unit that the attribute keeps.
_KEPT_UNIT, _IS_PATCH = "", "opmode = 'Update' AND unitcode IS NULL"
_SHAPES = ("point", "multipoint", "polygon", "multipolygon", "linestring", "multilinestring")
_OTHER = (
    "coalesce('j' || coalesce(to_jsonb(text), to_jsonb(boolean), compound)::text, 't' || datetime::text, "
    f"'g' || coalesce({', '.join(f'geo{shape}::text' for shape in _SHAPES)}))"
)
_IN_WINDOW = "{0} >= %(start)s AND {0} < %(end)s"
_INDEXES = {"attributes": "entityid, id, observedat", "entities": "id"}


class TroeStore(DatabaseStore):
    """Names are stored as IRIs, and only `entities` has the types."""

    knows_deletions = True
    _sum = f"round(sum(number)::numeric, {_DECIMALS})"

    def __init__(self, broker: BrokerSession) -> None:
        name = postgres.tenant_name(broker, postgres.address_of(broker)["dbname"] + "_")
        super().__init__(broker, HistoryDatabase(broker, name))
        # What the caller calls each stored attribute, and the unit of each series that has only ever had one.
        self._names: dict[str, str] = {}
        self._units: dict[Row, str | None] = {}
        self._units_of: HistoryQuery | None = None

    async def check(self) -> str:
        """Return the name of the tenant's database, once its tables have been read."""
        await self.database.rows("SELECT FROM attributes, entities WHERE false")
        return f"Orion-LD's tables can be read in the database {quoted(self.database.name)}."

    def omits(self, instance: CurrentInstance) -> str | None:
        """Return why Orion-LD records the instance not at all or only rounded, or None."""
        is_list = instance.kind == "Relationship" and instance.value is None
        if is_list or instance.kind not in ("Property", "Relationship", "GeoProperty"):
            return "Orion-LD records no language maps, vocabulary or JSON properties, or lists of targets"
        if isinstance(instance.value, float) and round(instance.value, _DECIMALS) != instance.value:
            return f"Orion-LD records numbers with no more than {_DECIMALS} decimals"
        return None

    async def deleted_at(self, ids: Sequence[str]) -> dict[str, datetime]:
        """Return the time of each entity's last row of deletion."""
        rows = await self._last_of(ids, ["Delete"], datetime.max)
        return {entity_id: moment.replace(tzinfo=UTC) for entity_id, moment in rows}

    async def _last_of(self, ids: Sequence[str], operations: list[str], end: datetime) -> list[Row]:
        """Return each id with the time at which it last underwent one of these operations before the end."""
        return await self.database.rows(
            "SELECT id, max(ts) FROM entities WHERE id = ANY(%(ids)s) AND opmode::text = ANY(%(operations)s) "
            "AND ts < %(end)s GROUP BY id",
            {"ids": list(ids), "operations": operations, "end": end},
        )

    async def _missing_indexes(self) -> list[str]:
        found = await self.database.rows("SELECT tablename::text, indexdef FROM pg_indexes")
        return [
            f"CREATE INDEX CONCURRENTLY ON {table} ({columns});"
            for table, columns in _INDEXES.items()
            if not any(name == table and f"({columns}" in definition for name, definition in found)
        ]

    def _table_grants(self) -> list[str]:
        return ["GRANT SELECT ON entities, attributes"]

    async def _entities(self) -> str:
        return "SELECT id AS entity, type FROM entities WHERE opmode <> 'Delete'"

    async def _stored_types(self, name: str) -> list[str]:
        return await expanding.stored_forms(self.broker, name, is_type=True)

    async def _relation(self, query: HistoryQuery, ids: list[str], types: set[str]) -> Relation | None:
        values: Json = {"ids": ids, **bounds(query.window)}
        where, other = ["entityid = ANY(%(ids)s)"], _OTHER
        if query.is_state:
            # Deleting or replacing an entity leaves no row for the attributes that it loses.
            emptied = await self._last_of(ids, ["Delete", "Replace"], values["end"])
            where.append("ts >= coalesce((%(emptied)s::jsonb ->> entityid)::timestamp, '-infinity')")
            values["emptied"], other = json.dumps(dict(emptied), default=str), f"coalesce({_OTHER}, 'jnull')"
        else:  # A deletion has no value, and neither has an attribute of a kind that is not recorded.
            where += [f"(number IS NOT NULL OR {_OTHER} IS NOT NULL)", "opmode <> 'Delete'"]
        if (attrs := await self._attributes(query, ids)) is not None:
            where.append("id = ANY(%(attrs)s)")
            values["attrs"] = attrs
        if lives := await self._lives([each for each in ids if not types.issuperset(self._types[each])], types):
            where.append("coalesce(ts <@ ANY((%(lives)s::jsonb ->> entityid)::tsrange[]), true)")
            values["lives"] = json.dumps(lives)
        time, observed = ("observedat" if query.window.by == "observedAt" else "ts"), "true"
        within = _IN_WINDOW.format(time)
        if query.untimed != ():
            also = f"observedat IS NULL AND {_IN_WINDOW.format('ts')}"
            if query.untimed is not None and not query.attrs:
                also += " AND id = ANY(%(untimed)s)"
                values["untimed"] = [form for name in query.untimed for form in await self._stored(name)]
            time, observed, within = "coalesce(observedat, ts)", "observedat IS NOT NULL", f"({within} OR {also})"
        return Relation(
            f"SELECT entityid AS entity, id AS attribute, datasetid AS dataset, {time} AS time, number, "
            f"CASE WHEN {_IS_PATCH} THEN '{_KEPT_UNIT}' ELSE unitcode END AS unit, {observed} AS observed, "
            f"CASE WHEN number IS NULL THEN {other} END AS other "
            f"FROM attributes WHERE {' AND '.join([within, *where])}",
            values,
        )

    async def _stored(self, name: str) -> list[str]:
        forms = await expanding.stored_forms(self.broker, name)
        self._names |= dict.fromkeys(forms, name)
        return forms

    async def _attributes(self, query: HistoryQuery, ids: list[str]) -> list[str] | None:
        """Return the stored names of the visible attributes that are wanted, or None for all that there are."""
        hidden = self._view.attributes
        if query.attrs:
            stored = [form for name in query.attrs if not hidden.is_listed(name) for form in await self._stored(name)]
        elif hidden.none_hidden:
            return None
        else:
            statement = "SELECT DISTINCT id FROM attributes WHERE entityid = ANY(%(ids)s)"
            stored = [name for (name,) in await self.database.rows(statement, {"ids": ids})]
        if hidden.none_hidden:
            return stored
        bare, shown = self._view.under(None).attributes, []
        for name in stored:
            is_withheld = self._view.withholds(await bare.hides(bare_name(name)))
            if not (is_withheld or hidden.is_listed(await self._name(name))):
                shown.append(name)
        return shown

    async def _lives(self, ids: list[str], types: set[str]) -> dict[str, str]:
        """Return, for ids that have also had other types, the spans in which they had these, as arrays of ranges."""
        if not ids:
            return {}
        before = "lag(type) OVER (PARTITION BY id ORDER BY ts) AS before"
        rows = await self.database.rows(
            f"SELECT id, ts, type FROM (SELECT id, ts, type, {before} FROM entities WHERE id = ANY(%(ids)s)) e "
            "WHERE type IS DISTINCT FROM before ORDER BY id, ts",
            {"ids": ids},
        )
        spans: dict[str, list[str]] = {each: [] for each in ids}
        for (entity_id, start, type), (following, end, _) in pairwise([*rows, (None, None, None)]):
            if type in types:
                spans[entity_id].append(f'"[{start},{end if following == entity_id else ""})"')
        return {entity_id: "{" + ",".join(each) + "}" for entity_id, each in spans.items()}

    async def _name(self, stored: str) -> str:
        if stored not in self._names:
            self._names[stored] = await expanding.shown_name(self.broker, stored)
        return self._names[stored]

    async def _series(self, query: HistoryQuery, stored: Row) -> tuple[str, str | None, str | None]:
        _, attribute, dataset, unit, _ = stored
        if unit == _KEPT_UNIT:
            unit = (await self._only_units(query)).get(stored[:3])
        return await self._name(attribute), None if dataset == "None" else dataset, unit

    async def _only_units(self, query: HistoryQuery) -> dict[Row, str | None]:
        """Return the unit of each series that has never had another, which is then certainly that of its patches."""
        if self._units_of is not query:
            rows = await self.database.rows(
                "SELECT entityid, id, datasetid, min(unitcode) FROM attributes "
                f"WHERE entityid = ANY(%(ids)s) AND opmode <> 'Delete' AND NOT ({_IS_PATCH}) GROUP BY 1, 2, 3 "
                "HAVING min(unitcode) = max(unitcode) AND count(unitcode) = count(*)",
                {"ids": [each.id for each in query.entities]},
            )
            self._units, self._units_of = {row[:3]: row[3] for row in rows}, query
        return self._units

    def _value(self, stored: float | str) -> Any:
        # Orion-LD stores an apostrophe as %27. In a URL, that may be what was written.
        is_escaped = isinstance(stored, str) and "://" not in stored
        return super()._value(str(stored).replace("%27", "'") if is_escaped else stored)
