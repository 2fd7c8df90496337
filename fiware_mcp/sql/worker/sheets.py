"""The rows of one type, or of its history, inside DuckDB.

A sheet stores each value as text beside its kind, so that one changed entity never changes the type of a stored
column. The typed columns that a statement sees are expressions over those, which columns.py chooses.
"""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection
from pydantic_core import to_json

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, KINDS, SYSTEM_TIMES, content, instances
from fiware_mcp.ngsi.geo.geojson import geometry_problem, read_geometry
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Json
from fiware_mcp.sql.messages import Load
from fiware_mcp.sql.worker.tree import Refused

SCHEMA = '"held sheets"'
MAX_ATTRIBUTES = 1_000
_ROWS_AT_ONCE = 4_096
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_ORDINARY_MEMBERS = SYSTEM_TIMES | {"type", "unitCode", "observedAt", "instanceId", *KINDS.values()}
# A stored column's type goes by its name, without the attribute's number. Any other holds text.
_TYPES = {"kind": "UTINYINT", "micros": "BIGINT", "observed": "TIMESTAMPTZ", "value": "DOUBLE"}
_TYPES |= {"createdAt": "TIMESTAMPTZ", "modifiedAt": "TIMESTAMPTZ"}
_READING = ("attribute", "micros", "value", "text", "unit", "datasetId")


# The kinds of value. They are plain numbers, because an enum's are slow to write as JSON.
INTEGER, NUMBER, BOOLEAN, GEOMETRY, JSON, TEXT, DATE, TIME = range(8)


class Stored(NamedTuple):
    """The names of the stored columns of one attribute. Each exists once a row has needed it."""

    text: str
    kind: str
    micros: str
    unit: str
    observed: str
    members: str
    instances: str

    @classmethod
    def number(cls, number: int) -> "Stored":
        return cls(*(f"{name}{number}" for name in cls._fields))


class Sheet:
    def __init__(self, database: DuckDBPyConnection, number: int, is_history: bool) -> None:
        self._database, self.is_history = database, is_history
        self.table = f"{SCHEMA}.sheet{number}"
        self.attributes: dict[str, Stored] = {}
        self.stored = {"id"}
        database.execute(f"CREATE TABLE {self.table} (id VARCHAR)")
        self._add_columns({*_READING} if is_history else {"type", "scope", "createdAt", "modifiedAt"})

    def load(self, request: Load) -> None:
        if request.removed:
            self._database.execute(f"DELETE FROM {self.table} WHERE id IN (SELECT unnest(?))", [request.removed])
        rows: list[Json] = []
        for packed in request.added:
            held = request.packer.unpack(packed)
            rows += _readings(held) if self.is_history else [self._cells(held)]
            if len(rows) >= _ROWS_AT_ONCE:
                self._insert(rows)
                rows = []
        self._insert(rows)

    def column(self, name: str) -> str:
        """A stored column, or a null of its type if no row has needed it."""
        return name if name in self.stored else f"NULL::{_type_of(name)}"

    def _insert(self, rows: list[Json]) -> None:
        if not rows:
            return
        names = set[str]().union(*rows)
        self._add_columns(names - self.stored)
        structure = to_json({name: _type_of(name) for name in names}).decode()
        self._database.execute(
            f"INSERT INTO {self.table} BY NAME SELECT unnest(from_json(line, '{structure}')) FROM unnest(?) t(line)",
            [[to_json(row).decode() for row in rows]],
        )

    def _add_columns(self, names: set[str]) -> None:
        for name in sorted(names):
            self._database.execute(f"ALTER TABLE {self.table} ADD COLUMN {name} {_type_of(name)}")
        self.stored |= names

    def _cells(self, entity: Json) -> Json:
        cells = {name: entity.get(name) for name in ("id", "type", "scope", "createdAt", "modifiedAt")}
        for name, attribute in entity.items():
            if name in ENTITY_MEMBERS:
                continue
            stored = self.attributes.get(name) or self.attributes.setdefault(name, Stored.number(len(self.attributes)))
            instance = attribute
            if not isinstance(attribute, dict) or "datasetId" in attribute:
                every = instances(attribute)
                cells[stored.instances] = [_without_system_times(each) for each in every]
                if (instance := _shown(every)) is None:
                    continue
            if (value := _value(instance)) is not None:
                cells[stored.text] = value
                cells[stored.kind] = kind = _kind(value)
                if kind == TIME:
                    cells[stored.micros] = _micros(value)
            if "unitCode" in instance:
                cells[stored.unit] = instance["unitCode"]
            if "observedAt" in instance:
                cells[stored.observed] = instance["observedAt"]
            if not _ORDINARY_MEMBERS.issuperset(instance):
                others = {key: member for key, member in instance.items() if key not in _ORDINARY_MEMBERS}
                cells[stored.members] = _without_system_times(others)
        if len(self.attributes) > MAX_ATTRIBUTES:
            raise Refused(f"A table has at most {MAX_ATTRIBUTES:,} attributes, and this type has more.")
        return cells


def _type_of(stored: str) -> str:
    return _TYPES.get(stored.rstrip("0123456789"), "VARCHAR")


def _shown(every: list[Json]) -> Json | None:
    """The default instance, or the only one. Among several others, none has a better claim."""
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
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def _kind(value: Any) -> int:
    if isinstance(value, str):
        if not _DATE.match(value):
            return TEXT
        return DATE if _is_date(value) else TIME if parse_datetime(value) else TEXT
    if isinstance(value, bool):
        return BOOLEAN
    if isinstance(value, int | float):
        return INTEGER if isinstance(value, int) and abs(value) < 2**63 else NUMBER
    return GEOMETRY if isinstance(value, dict) and _is_geometry(value) else JSON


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


def _micros(text: str) -> int:
    return ((parse_datetime(text) or _EPOCH) - _EPOCH) // _MICROSECOND


def _readings(held: Json) -> Iterator[Json]:
    for attribute, moment, value, unit, dataset in held["readings"]:
        column = "value" if type(value) in (int, float) else "text"
        cells = {"attribute": attribute, "micros": _micros(moment), column: value, "unit": unit, "datasetId": dataset}
        yield {"id": held["id"], **cells}
