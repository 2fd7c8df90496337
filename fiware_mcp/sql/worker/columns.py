"""The typed columns of a sheet, and what a reader has to be told about each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from duckdb import DuckDBPyConnection

from fiware_mcp.analysis.wording import counted, listed, quoted
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import shorten
from fiware_mcp.sql.messages import identifier
from fiware_mcp.sql.worker import sheets
from fiware_mcp.sql.worker.sheets import Sheet, Stored

# The type of a column that holds values of these kinds, and what a hint calls them. The first wins a tie.
_FAMILIES = {
    "DOUBLE": ({sheets.INTEGER, sheets.NUMBER}, "a number"),
    "GEOMETRY": ({sheets.GEOMETRY}, "a valid geometry"),
    "BOOLEAN": ({sheets.BOOLEAN}, "a boolean"),
    "TIMESTAMPTZ": ({sheets.DATE, sheets.TIME}, "an ISO date or time"),
    "VARCHAR": ({sheets.TEXT}, "text"),
    "JSON": ({sheets.JSON}, "an object or a list"),
}
# CSV exports name an attribute's content by its member, as in `owner.object`.
_CONTENT_MEMBERS = [member for member in dict.fromkeys(KINDS.values()) if member != "json"]
Tallies = dict[str, Counter[Any]]


@dataclass(frozen=True)
class Caveat:
    """A hint for a statement that uses the column, unless it also uses one of the columns in `unless`."""

    kind: str
    message: str
    unless: tuple[str, ...] = ()


@dataclass(eq=False)
class Field:
    """A column of a table. One that is `hidden` is there only for a statement that names it."""

    name: str
    type: str
    expression: str
    count: int
    hidden: bool = False
    attribute: str | None = None
    unit: str | None = None
    caveats: list[Caveat] = field(default_factory=list)


def fields_of(database: DuckDBPyConnection, sheet: Sheet, former: dict[str, str]) -> list[Field]:
    """`id` comes first, and its count is the number of rows."""
    return _history_fields(database, sheet) if sheet.is_history else _entity_fields(database, sheet, former)


def spelt(name: str) -> str:
    """A column's name as a statement has to write it, cut if it is too long for a hint."""
    return name if re.fullmatch(r"[A-Za-z_]\w{0,79}", name, re.ASCII) else identifier(shorten(name, 200))


def _entity_fields(database: DuckDBPyConnection, sheet: Sheet, former: dict[str, str]) -> list[Field]:
    tallies = _tallies(database, sheet)
    members = {
        "id": "VARCHAR",
        "type": "VARCHAR",
        "scope": "VARCHAR",
        "createdAt": "TIMESTAMPTZ",
        "modifiedAt": "TIMESTAMPTZ",
    }
    fields = [Field(name, type, name, tallies[name].total(), hidden=name != "id") for name, type in members.items()]
    having = {
        attribute: count
        for attribute, stored in sheet.attributes.items()
        if (count := tallies[stored.kind].total() or tallies[stored.instances].total())
    }
    names = _column_names(having, list(members))
    for attribute in sorted(having, key=lambda attribute: (attribute.lower(), attribute)):
        main = _main_field(sheet, sheet.attributes[attribute], names[attribute], tallies)
        main.attribute = attribute
        main.caveats += _name_caveats(attribute, names, having)
        fields += [main, *_member_fields(sheet, sheet.attributes[attribute], main, tallies)]
    fields += [Field(name, type, f"NULL::{type}", 0, hidden=True) for name, type in former.items()]
    unique: dict[str, Field] = {}
    for each in sorted(fields, key=lambda each: each.hidden):
        unique.setdefault(each.name.lower(), each)
    return list(unique.values())


def _tallies(database: DuckDBPyConnection, sheet: Sheet) -> Tallies:
    """How often each kind and unit occurs. Of the other stored columns, only the total counts."""
    names = sorted(name for name in sheet.stored if not name.startswith(("text", "micros")))
    counts = ", ".join(f"{'histogram' if name.startswith(('kind', 'unit')) else 'count'}({name})" for name in names)
    [row] = database.execute(f"SELECT {counts} FROM {sheet.table}").fetchall()
    tallies = (Counter({None: each} if isinstance(each, int) else each) for each in row)
    return defaultdict(Counter, zip(names, tallies, strict=True))


def _member_fields(sheet: Sheet, stored: Stored, main: Field, tallies: Tallies) -> Iterator[Field]:
    for member, type, column in (
        ("unitCode", "VARCHAR", stored.unit),
        ("observedAt", "TIMESTAMPTZ", stored.observed),
        ("members", "JSON", stored.members),
        ("instances", "JSON", stored.instances),
    ):
        yield Field(
            f"{main.name}.{member}", type, f"{sheet.column(column)}::{type}", tallies[column].total(), hidden=True
        )
    # These repeat the column itself, so they have no count, and DESCRIBE does not list them.
    yield Field(f"{main.name}.json", "JSON", _as_json(sheet, stored), 0, hidden=True)
    yield from (replace(main, name=f"{main.name}.{member}", hidden=True, count=0) for member in _CONTENT_MEMBERS)


def _main_field(sheet: Sheet, stored: Stored, name: str, tallies: Tallies) -> Field:
    """The commonest kind of value gives the column its type."""
    text, kind, micros = map(sheet.column, (stored.text, stored.kind, stored.micros))
    kinds, units = tallies[stored.kind], tallies[stored.unit]
    shares = {
        type: count for type, (members, _) in _FAMILIES.items() if (count := sum(kinds[each] for each in members))
    }
    type = max(shares, key=shares.__getitem__, default="VARCHAR")
    mixed = ", ".join(f"{_FAMILIES[each][1]} in {counted(count)}" for each, count in shares.items())
    if type == "TIMESTAMPTZ" and len(shares) > 1:
        type = "VARCHAR"
    count = kinds.total() if type in ("VARCHAR", "JSON") else shares[type]
    if type == "VARCHAR":
        expression = text
    elif type == "JSON":
        expression = _as_json(sheet, stored)
    elif type == "TIMESTAMPTZ" and kinds[sheets.TIME]:
        expression = f"timezone('UTC', coalesce(make_timestamp({micros}), try_cast({text} AS DATE)))"
    else:
        members = ", ".join(str(each) for each in _FAMILIES[type][0])
        type = {"TIMESTAMPTZ": "DATE", "DOUBLE": "DOUBLE" if kinds[sheets.NUMBER] else "BIGINT"}.get(type, type)
        typed = f"st_geomfromgeojson({text})" if type == "GEOMETRY" else f"{text}::{type}"
        expression = f"CASE WHEN {kind} IN ({members}) THEN {typed} END"
    found = Field(name, type, expression, count)
    if len(shares) > 1:
        fate = "is NULL for the others" if count < kinds.total() else "shows them all as that"
        message = (
            f"{spelt(name)} holds {mixed}. The column is {type}, and {fate}. "
            f"{spelt(name + '.json')} has each value as it is stored."
        )
        found.caveats.append(Caveat("mixed_types", message, (f"{name}.json",)))
    if len(units) == 1 and units.total() >= shares.get("DOUBLE", 0):
        (found.unit,) = units
    elif units:
        found.caveats.append(_units_caveat(name, units, count))
    if several := tallies[stored.instances].total():
        found.caveats.append(_instances_caveat(name, several))
    return found


def _as_json(sheet: Sheet, stored: Stored) -> str:
    text, kind = sheet.column(stored.text), sheet.column(stored.kind)
    return f"CASE WHEN {kind} >= {sheets.TEXT} THEN to_json({text}) ELSE {text}::JSON END"


def _column_names(having: dict[str, int], taken: list[str]) -> dict[str, str]:
    """SQL ignores case, so of attributes that differ in no more, the commonest keeps its name."""
    seen, names = Counter(name.lower() for name in taken), {}
    for attribute in sorted(having, key=lambda attribute: (-having[attribute], attribute)):
        seen[attribute.lower()] += 1
        names[attribute] = attribute if seen[attribute.lower()] == 1 else f"{attribute}#{seen[attribute.lower()]}"
    return names


def _name_caveats(attribute: str, names: dict[str, str], having: dict[str, int]) -> list[Caveat]:
    caveats, name, short = [], names[attribute], local_name(attribute).lower()
    for other in sorted(having):
        if other == attribute or not other.lower().endswith(short) or local_name(other).lower() != short:
            continue
        by_case = other.lower() == attribute.lower()
        how = "differs only in case, which SQL ignores" if by_case else "is its namesake under another IRI"
        message = (
            f"{spelt(name)} is the attribute {quoted(attribute)}, and leaves out {counted(having[other])} with "
            f"{quoted(other)}, which {how}. For both, write coalesce({spelt(name)}, {spelt(names[other])})."
        )
        caveats.append(Caveat("same_name_but_case" if by_case else "same_short_name", message, (names[other],)))
    return caveats[:3]


def _units_caveat(name: str, units: Counter[str], count: int) -> Caveat:
    shares = [f"{quoted(unit, 20)} ({times:,})" for unit, times in units.most_common(8)]
    shares += [f"no unit ({count - units.total():,})"] if count > units.total() else []
    message = (
        f"{spelt(name)} mixes units: {', '.join(shares)}. Its values were taken as they are. "
        f"Group, filter or convert by {spelt(name + '.unitCode')}."
    )
    return Caveat("mixed_units", message, (f"{name}.unitCode",))


def _instances_caveat(name: str, count: int) -> Caveat:
    message = (
        f"{spelt(name)} has instances with a datasetId in {counted(count)}. The column shows the default instance or "
        f"the only one, and is otherwise NULL. For a row each, join json_each({spelt(name + '.instances')}) i, "
        "and read i.value->>'datasetId' and i.value->>'value'."
    )
    return Caveat("several_instances", message, (f"{name}.instances",))


def _history_fields(database: DuckDBPyConnection, sheet: Sheet) -> list[Field]:
    series = database.execute(
        "SELECT attribute, count(*), count(value), count(unit), count(datasetId), "
        f"list(DISTINCT unit ORDER BY unit) FILTER (value IS NOT NULL) FROM {sheet.table} GROUP BY 1 ORDER BY 1"
    ).fetchall()
    rows, numbers, with_unit, with_dataset = (sum(each[index] for each in series) for index in range(1, 5))
    units = {attribute: found for attribute, *_, found in series if found}
    value = Field("value", "DOUBLE", "value", numbers)
    if len(every := {unit for found in units.values() for unit in found}) == 1:
        (value.unit,) = every
    if len(units) == 1:
        (value.attribute,) = units
    elif units:
        message = f"value holds the readings of {listed(units)} together. Filter or group by attribute, or set attrs."
        value.caveats.append(Caveat("mixed_attributes", message, ("attribute",)))
    for attribute, count, of_numbers, *_ in series:
        if len(units.get(attribute, ())) > 1:
            message = (
                f"{quoted(attribute)} mixes units: {listed(units[attribute], 8, 20)}. Group, filter or convert by unit."
            )
            value.caveats.append(Caveat("mixed_units", message, ("unit",)))
        if 0 < of_numbers < count:
            others = counted(count - of_numbers, "reading", "readings")
            message = (
                f"value is NULL for {others} of {quoted(attribute)} that hold no number. The column text has them."
            )
            value.caveats.append(Caveat("mixed_types", message, ("text",)))
    if with_dataset:
        message = "Some readings belong to an instance with a datasetId. Group or filter by it to keep them apart."
        value.caveats.append(Caveat("several_instances", message, ("datasetId",)))
    return [
        Field("id", "VARCHAR", "id", rows),
        Field("attribute", "VARCHAR", "attribute", rows),
        Field("time", "TIMESTAMPTZ", "timezone('UTC', make_timestamp(micros))", rows),
        value,
        Field("text", "VARCHAR", "text", rows - numbers),
        Field("unit", "VARCHAR", "unit", with_unit),
        Field("datasetId", "VARCHAR", "datasetId", with_dataset),
    ]
