"""The typed columns of a sheet, and what a reader has to be told about each."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from duckdb import DuckDBPyConnection

from fiware_mcp.analysis.wording import counted, listed, quoted
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import shorten
from fiware_mcp.sql.messages import identifier
from fiware_mcp.sql.worker.sheets import Sheet, ValueKind

# The type of a column that holds values of these kinds, and what a hint calls them. The first wins a tie.
_FAMILIES = {
    "DOUBLE": ({ValueKind.INTEGER, ValueKind.NUMBER}, "a number"),
    "GEOMETRY": ({ValueKind.GEOMETRY}, "a valid geometry"),
    "BOOLEAN": ({ValueKind.BOOLEAN}, "a boolean"),
    "TIMESTAMPTZ": ({ValueKind.DATE, ValueKind.TIME}, "an ISO date or time"),
    "VARCHAR": ({ValueKind.TEXT}, "text"),
    "JSON": ({ValueKind.JSON}, "an object or a list"),
}
# CSV exports name an attribute's content by its member, as in `owner.object`.
_CONTENT_MEMBERS = [member for member in dict.fromkeys(KINDS.values()) if member != "json"]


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
    stored = sorted(name for name in sheet.stored if not name.startswith(("text", "micros")))
    tallies = ", ".join(f"{'histogram' if name.startswith(('kind', 'unit')) else 'count'}({name})" for name in stored)
    [row] = database.execute(f"SELECT {tallies} FROM {sheet.table}").fetchall()
    counts = {name: tally for name, tally in zip(stored, row, strict=True) if isinstance(tally, int)}
    spreads = defaultdict(
        Counter, {name: Counter(each) for name, each in zip(stored, row, strict=True) if isinstance(each, dict)}
    )
    fields = [Field("id", "VARCHAR", "id", counts["id"])]
    members = {"type": "VARCHAR", "scope": "VARCHAR", "createdAt": "TIMESTAMPTZ", "modifiedAt": "TIMESTAMPTZ"}
    hidden = [Field(name, type, name, counts[name], hidden=True) for name, type in members.items()]
    having = {
        attribute: count
        for attribute, number in sheet.attributes.items()
        if (count := spreads[f"kind{number}"].total() or counts.get(f"instances{number}", 0))
    }
    names = _column_names(having, [each.name for each in fields + hidden])
    for attribute in sorted(having, key=lambda attribute: (attribute.lower(), attribute)):
        number, name = sheet.attributes[attribute], names[attribute]
        main = _main_field(sheet, number, name, spreads[f"kind{number}"])
        main.attribute = attribute
        main.caveats += _name_caveats(attribute, names, having)
        units = spreads[f"unit{number}"]
        if several := counts.get(f"instances{number}"):
            main.caveats.append(_instances_caveat(name, several))
        if len(units) == 1 and units.total() >= spreads[f"kind{number}"].total() - _not_numbers(
            spreads[f"kind{number}"]
        ):
            (main.unit,) = units
        elif units:
            main.caveats.append(_units_caveat(name, units, main.count))
        fields.append(main)
        hidden += [replace(main, name=f"{name}.{member}", hidden=True, count=0) for member in _CONTENT_MEMBERS]
        for member, type, column in (
            ("unitCode", "VARCHAR", f"unit{number}"),
            ("observedAt", "TIMESTAMPTZ", f"observed{number}"),
            ("members", "JSON", f"members{number}"),
            ("instances", "JSON", f"instances{number}"),
        ):
            count = counts.get(column) or spreads[column].total()
            hidden.append(Field(f"{name}.{member}", type, f"{sheet.column(column)}::{type}", count, hidden=True))
        hidden.append(Field(f"{name}.json", "JSON", _as_json(sheet, number), 0, hidden=True))
    hidden += [Field(name, type, f"NULL::{type}", 0, hidden=True) for name, type in former.items()]
    unique: dict[str, Field] = {}
    for each in fields + hidden:
        unique.setdefault(each.name.lower(), each)
    return list(unique.values())


def _not_numbers(kinds: Counter[int]) -> int:
    return kinds.total() - kinds[ValueKind.INTEGER] - kinds[ValueKind.NUMBER]


def _main_field(sheet: Sheet, number: int, name: str, kinds: Counter[int]) -> Field:
    """The commonest kind of value gives the column its type."""
    text, kind, micros = (sheet.column(f"{stored}{number}") for stored in ("text", "kind", "micros"))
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
        expression = _as_json(sheet, number)
    elif type == "TIMESTAMPTZ" and kinds[ValueKind.TIME]:
        expression = f"timezone('UTC', coalesce(make_timestamp({micros}), try_cast({text} AS DATE)))"
    else:
        members = ", ".join(str(int(each)) for each in _FAMILIES[type][0])
        type = {"TIMESTAMPTZ": "DATE", "DOUBLE": "DOUBLE" if kinds[ValueKind.NUMBER] else "BIGINT"}.get(type, type)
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
    return found


def _as_json(sheet: Sheet, number: int) -> str:
    text, kind = sheet.column(f"text{number}"), sheet.column(f"kind{number}")
    return f"CASE WHEN {kind} >= {ValueKind.TEXT:d} THEN to_json({text}) ELSE {text}::JSON END"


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
