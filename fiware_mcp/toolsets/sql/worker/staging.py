"""The rows of one type, or of its history, inside DuckDB.

A staging table stores each value as text beside its kind, so that one changed entity never changes the type of a
stored column. The typed columns that a statement sees are expressions over those, which columns.py chooses.

Attributes share stored columns, in which each has a position in a list. DuckDB's time and memory grow faster than the
number of columns, and a few thousand of them take minutes to fill.
"""

import re
from collections import Counter, defaultdict
from datetime import date, datetime
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection
from pydantic_core import to_json

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, SYSTEM_TIMES, content, instances
from fiware_mcp.ngsi.geo.geojson import geometry_problem, read_geometry
from fiware_mcp.ngsi.numbers import int_if_whole
from fiware_mcp.ngsi.times import parse_datetime, parse_period
from fiware_mcp.results import Failure, Json
from fiware_mcp.toolsets.sql.messages import FIGURE_COLUMNS, STORED_COLUMNS, Load, micros
from fiware_mcp.toolsets.sql.worker.tree import Refused

SCHEMA = '"staging tables"'
MAX_ATTRIBUTES = 5_000
# A statement reads the whole list of each attribute that it uses.
_PER_LIST = 64
_ROWS_AT_ONCE = 4_096
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
# A time, which may leave out what it shares with the start, a duration, or an open end.
_INTERVAL_END = re.compile(r"\d[\d:.,TZ+-]*|P[\d.,YMWDTHS]+|\.\.", re.ASCII)
_ENDED = re.compile(r"P[\d.,YMWDTHS]+/\d{4}-", re.ASCII)
_ORDINARY_MEMBERS = SYSTEM_TIMES | {"type", "unitCode", "observedAt", "instanceId", *KINDS.values()}
# A stored column's type goes by its name, without the number that a list has. Any other holds text.
_TYPES = {"kind": "UTINYINT", "micros": "BIGINT", "observed": "TIMESTAMPTZ", "value": "DOUBLE"}
_TYPES |= {"createdAt": "TIMESTAMPTZ", "modifiedAt": "TIMESTAMPTZ"}
_TYPES |= {"numbers": "BIGINT", "count": "BIGINT", "until": "BIGINT"}
_TYPES |= dict.fromkeys(("previous", *FIGURE_COLUMNS), "DOUBLE")


# The kinds of value. They are plain numbers, because an enum's are slow to write as JSON.
# Kinds that share a column's type are neighbours.
INTEGER, NUMBER, BOOLEAN, GEOMETRY, JSON, TEXT, DATE, TIME, INTERVAL = range(9)


class StoredColumns(NamedTuple):
    """The stored columns of one attribute, and its position in their lists. Each exists once a row has needed it."""

    position: int
    text: str
    kind: str
    micros: str
    unit: str
    observed: str
    members: str
    instances: str

    @classmethod
    def numbered(cls, number: int) -> "StoredColumns":
        """Return the stored columns and the list position of a table's nth attribute, counted from 0."""
        group, position = divmod(number, _PER_LIST)
        return cls(position, *(f"{name}{group}" for name in cls._fields[1:]))


# By stored column and position, how often each value occurs. A column that is no list has only position 0.
Tallies = dict[tuple[str, int], Counter[Any]]


class StagingTable:
    """The DuckDB table that stores one snapshot, of entities or of their history."""

    def __init__(self, database: DuckDBPyConnection, number: int, suffix: str) -> None:
        self._database, self.suffix = database, suffix
        self.name = f"{SCHEMA}.table{number}"
        self.attributes: dict[str, StoredColumns] = {}
        self.stored = {"id"}
        database.execute(f"CREATE TABLE {self.name} (id VARCHAR)")
        self._add_columns({*STORED_COLUMNS.get(suffix, ("type", "scope", "createdAt", "modifiedAt"))})

    def load(self, request: Load) -> None:
        """Delete the rows of the entities that the request removes, and insert rows for those that it adds."""
        if request.removed:
            self._database.execute(f"DELETE FROM {self.name} WHERE id IN (SELECT unnest(?))", [request.removed])
        rows: list[Json] = []
        for held in (entity for block in request.added for entity in block.unpack()):
            if self.suffix:
                self._insert_columns(held)
            else:
                rows.append(self._entity_row(held))
            if len(rows) >= _ROWS_AT_ONCE:
                self._insert(rows)
                rows = []
        self._insert(rows)

    def cell(self, name: str, position: int) -> str:
        """Return the expression for one position in a stored list, or a null of its type if no row has needed it."""
        return f"{name}[{position + 1}]" if name in self.stored else f"NULL::{_type_of(name).removesuffix('[]')}"

    def tallies(self) -> Tallies:
        """Return how often each kind and unit occurs. Of the other stored values, only the total counts."""
        tallies: Tallies = defaultdict(Counter)
        for name in self.stored:
            if name.startswith(("text", "micros")):
                continue
            cells = f"unnest({name}), unnest(range({_PER_LIST})[:len({name})])" if _is_list(name) else f"{name}, 0"
            for position, value, count in self._database.execute(
                f"SELECT place, {'cell' if name.startswith(('kind', 'unit')) else 'NULL'}, count(*) "
                f"FROM (SELECT {cells} FROM {self.name}) t(cell, place) WHERE cell IS NOT NULL "
                "GROUP BY 1, 2 ORDER BY 1, 2"
            ).fetchall():
                tallies[name, position][value] = count
        return tallies

    def _insert(self, rows: list[Json]) -> None:
        if not rows:
            return
        names = set[str]().union(*rows)
        self._add_columns(names - self.stored)
        structure = to_json({name: _type_of(name) for name in names}).decode()
        self._database.execute(
            f"INSERT INTO {self.name} BY NAME SELECT unnest(from_json(line, '{structure}')) FROM unnest(?) t(line)",
            [[to_json(row).decode() for row in rows]],
        )

    def _add_columns(self, names: set[str]) -> None:
        for name in sorted(names):
            self._database.execute(f"ALTER TABLE {self.name} ADD COLUMN {name} {_type_of(name)}")
        self.stored |= names

    def _insert_columns(self, held: Json) -> None:
        """Insert some rows of a history, which come as a list for each column. Their `id` names the lot."""
        structure = to_json({name: [_type_of(name)] for name in STORED_COLUMNS[self.suffix]}).decode()
        lists = f"SELECT unnest(from_json(line, '{structure}')) FROM unnest(?) t(line)"
        self._database.execute(
            f"INSERT INTO {self.name} BY NAME SELECT ? AS id, unnest(COLUMNS(*)) FROM ({lists})",
            [held["id"], [to_json(held).decode()]],
        )

    def _entity_row(self, entity: Json) -> Json:
        attributes = [(self._columns_of(name), each) for name, each in entity.items() if name not in ENTITY_MEMBERS]
        cells: Json = defaultdict(([None] * min(len(self.attributes), _PER_LIST)).copy)
        cells |= {name: entity.get(name) for name in ("id", "type", "scope", "createdAt", "modifiedAt")}
        for stored, attribute in attributes:
            instance, position = attribute, stored.position
            if not isinstance(attribute, dict) or "datasetId" in attribute:
                every = instances(attribute)
                cells[stored.instances][position] = [_without_system_times(each) for each in every]
                if (instance := _default_instance(every)) is None:
                    continue
            if (value := _value(instance)) is not None:
                cells[stored.text][position] = value
                cells[stored.kind][position] = kind = _kind(value)
                if kind >= TIME and (moment := _start_of(value)):
                    cells[stored.micros][position] = micros(moment)
            if "unitCode" in instance:
                cells[stored.unit][position] = instance["unitCode"]
            if "observedAt" in instance:
                cells[stored.observed][position] = instance["observedAt"]
            if not _ORDINARY_MEMBERS.issuperset(instance):
                others = {key: member for key, member in instance.items() if key not in _ORDINARY_MEMBERS}
                cells[stored.members][position] = _without_system_times(others)
        return cells

    def _columns_of(self, attribute: str) -> StoredColumns:
        if attribute not in self.attributes:
            if len(self.attributes) >= MAX_ATTRIBUTES:
                raise Refused(f"A table has at most {MAX_ATTRIBUTES:,} attributes, and this type has more.")
            self.attributes[attribute] = StoredColumns.numbered(len(self.attributes))
        return self.attributes[attribute]


def _is_list(stored: str) -> bool:
    return stored[-1].isdigit()


def _type_of(stored: str) -> str:
    return _TYPES.get(stored.rstrip("0123456789"), "VARCHAR") + "[]" * _is_list(stored)


def _default_instance(every: list[Json]) -> Json | None:
    """Return the default instance, or the only one. Among several others, none has a better claim."""
    return every[0] if len(every) == 1 else next((each for each in every if "datasetId" not in each), None)


def _without_system_times(instance: Json) -> Json:
    return {
        name: _without_system_times(member) if isinstance(member, dict) and name not in KINDS.values() else member
        for name, member in instance.items()
        if name not in SYSTEM_TIMES
    }


def _value(instance: Json) -> Any:
    value = instance["value"] if "value" in instance else content(instance)
    if isinstance(value, str):
        return (read_geometry(value) or value) if instance.get("type") == "GeoProperty" else value
    if isinstance(value, dict):
        value = value.get("@value", value)
    # Some brokers write 2.0 for 2.
    return int_if_whole(value) if isinstance(value, float) else value


def _kind(value: Any) -> int:
    if isinstance(value, str):
        if not _DATE.match(value):
            return INTERVAL if _ENDED.match(value) and _start_of(value) else TEXT
        start, _, end = value.partition("/")
        if _INTERVAL_END.fullmatch(end) and _kind(start) != TEXT:
            return INTERVAL
        return DATE if _is_date(value) else TIME if parse_datetime(value) else TEXT
    if isinstance(value, bool):
        return BOOLEAN
    if isinstance(value, int | float):
        return INTEGER if isinstance(value, int) and abs(value) < 2**63 else NUMBER
    return GEOMETRY if isinstance(value, dict) and _is_geometry(value) else JSON


def _start_of(text: str) -> datetime | None:
    """Return a time, or the start of an interval, which may be given by its length and its end."""
    first, _, end = text.partition("/")
    if not first.startswith("P"):
        return parse_datetime(first)
    try:
        return (last := parse_datetime(f"{end}T00:00" if _is_date(end) else end)) and last - parse_period(first, "")
    except (Failure, OverflowError, ValueError):
        return None


def _is_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True


def _is_geometry(value: Json) -> bool:
    match value.get("type"), value.get("coordinates"):
        case "Point", [float() | int() as longitude, float() | int() as latitude]:  # By far the commonest.
            return abs(longitude) <= 180 and abs(latitude) <= 90
        case kind, coordinates:
            return coordinates is not None and geometry_problem(kind, coordinates) is None
