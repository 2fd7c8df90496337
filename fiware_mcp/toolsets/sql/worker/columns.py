"""The typed columns of a type's table, and what a reader has to be told about each."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from fiware_mcp.broker.history.quantities import full_turn
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.ngsi.conversion import commonest, conversion, converted_message
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.wording import counted, quoted
from fiware_mcp.results import shorten
from fiware_mcp.toolsets.sql.messages import BoundTable, identifier
from fiware_mcp.toolsets.sql.worker import staging
from fiware_mcp.toolsets.sql.worker.mixed_units import Spelling, left_out, literal
from fiware_mcp.toolsets.sql.worker.staging import StagingTable, StoredColumns, Tallies

# The type of a column that holds values of these kinds, and what a hint calls them. The first wins a tie.
_FAMILIES = {
    "DOUBLE": ({staging.INTEGER, staging.NUMBER}, "a number"),
    "GEOMETRY": ({staging.GEOMETRY}, "a valid geometry"),
    "BOOLEAN": ({staging.BOOLEAN}, "a boolean"),
    "TIMESTAMPTZ": ({staging.DATE, staging.TIME, staging.INTERVAL}, "an ISO date or time"),
    "VARCHAR": ({staging.TEXT}, "text"),
    "JSON": ({staging.JSON}, "an object or a list"),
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
    # Where its numbers have several units, this gives the columns that a statement gets in place of some.
    in_one_unit: "Callable[[Spelling], list[Field]] | None" = None
    converted: bool = False
    # Why a statement may show the column, but not compute or filter with it.
    only_shown: str | None = None
    # The full turn of each attribute whose numbers are in the column. It is 0 for no angles, and NaN if units differ.
    turns: dict[str, float] = field(default_factory=dict)


def turn_of(attribute: str, units: Iterable[str | None], bound: BoundTable) -> float:
    """Return an attribute's entry in `Field.turns`. A number without a unit is taken to have that of the others."""
    codes: list[str | None] = [unit for unit in units if unit]
    turns = {full_turn(attribute, unit, bound.kinds.get(local_name(attribute))) or 0 for unit in codes or [None]}
    return turns.pop() if len(turns) == 1 else math.nan


def _spelt(name: str) -> str:
    """Return a column's name as a statement has to write it, cut if it is too long for a hint."""
    return name if re.fullmatch(r"[A-Za-z_]\w{0,79}", name, re.ASCII) else identifier(shorten(name, 200))


def entity_fields(staged: StagingTable, bound: BoundTable) -> list[Field]:
    """Return the columns of a type. Its former ones stay as hidden nulls once no entity has them."""
    tallies = staged.tallies()
    members = dict.fromkeys(("id", "type", "scope"), "VARCHAR")
    members |= dict.fromkeys(("createdAt", "modifiedAt"), "TIMESTAMPTZ")
    fields = [Field(name, type, name, tallies[name, 0].total(), hidden=name != "id") for name, type in members.items()]
    having = {
        attribute: count
        for attribute, stored in staged.attributes.items()
        if (
            count := tallies[stored.kind, stored.position].total() or tallies[stored.instances, stored.position].total()
        )
    }
    names = _column_names(having, list(members))
    namesakes = defaultdict[str, dict[str, int]](dict)
    for attribute, count in sorted(having.items()):
        namesakes[local_name(attribute).lower()][attribute] = count
    for attribute in sorted(having, key=lambda attribute: (attribute.lower(), attribute)):
        stored = staged.attributes[attribute]
        main, units = _main_field(staged, stored, names[attribute], tallies), tallies[stored.unit, stored.position]
        main.attribute, is_numeric = attribute, main.type in ("DOUBLE", "BIGINT")
        main.caveats += _name_caveats(attribute, names, namesakes[local_name(attribute).lower()])
        main.turns = {attribute: turn_of(attribute, units, bound)} if is_numeric else {}
        fields += [main, *(beside := list(_member_fields(staged, stored, main, tallies)))]
        if is_numeric and units and not main.unit:
            main.in_one_unit = partial(_in_one_unit, main, beside[0], units, bound)
    fields += [Field(name, type, f"NULL::{type}", 0, hidden=True) for name, type in bound.former.items()]
    unique: dict[str, Field] = {}
    for each in sorted(fields, key=lambda each: each.hidden):
        unique.setdefault(each.name.lower(), each)
    return list(unique.values())


def _member_fields(staged: StagingTable, stored: StoredColumns, main: Field, tallies: Tallies) -> Iterator[Field]:
    for member, type, column in (
        ("unitCode", "VARCHAR", stored.unit),
        ("observedAt", "TIMESTAMPTZ", stored.observed),
        ("members", "JSON", stored.members),
        ("instances", "JSON", stored.instances),
    ):
        expression, count = f"{staged.cell(column, stored.position)}::{type}", tallies[column, stored.position].total()
        yield Field(f"{main.name}.{member}", type, expression, count, hidden=True)
    # These repeat the column itself, so they have no count, and DESCRIBE does not list them.
    yield Field(f"{main.name}.json", "JSON", _as_json(staged, stored), 0, hidden=True)
    yield from (replace(main, name=f"{main.name}.{member}", hidden=True, count=0) for member in _CONTENT_MEMBERS)


def _main_field(staged: StagingTable, stored: StoredColumns, name: str, tallies: Tallies) -> Field:
    """Return the column for an attribute's value, whose type is that of the commonest kind of value."""
    text, kind, micros = (staged.cell(each, stored.position) for each in (stored.text, stored.kind, stored.micros))
    kinds, units = tallies[stored.kind, stored.position], tallies[stored.unit, stored.position]
    shares = {
        type: count for type, (members, _) in _FAMILIES.items() if (count := sum(kinds[each] for each in members))
    }
    type = max(shares, key=shares.__getitem__, default="VARCHAR")
    mixed = ", ".join(f"{_FAMILIES[each][1]} in {counted(count)}" for each, count in shares.items())
    if type == "TIMESTAMPTZ" and (len(shares) > 1 or kinds[staging.INTERVAL] == kinds.total()):
        type = "VARCHAR"
    count = kinds.total() if type in ("VARCHAR", "JSON") else shares[type]
    if type == "VARCHAR":
        expression = text
    elif type == "JSON":
        expression = _as_json(staged, stored)
    elif type == "TIMESTAMPTZ" and kinds[staging.DATE] < kinds.total():
        expression = f"coalesce(timezone('UTC', make_timestamp({micros})), try_cast({text}[:10] AS DATE)::TIMESTAMPTZ)"
    else:
        members = _FAMILIES[type][0]
        type = {"TIMESTAMPTZ": "DATE", "DOUBLE": "DOUBLE" if kinds[staging.NUMBER] else "BIGINT"}.get(type, type)
        typed = f"st_geomfromgeojson({text})" if type == "GEOMETRY" else f"{text}::{type}"
        # With IN, the time that DuckDB takes to plan a star would grow with the square of its columns.
        expression = f"CASE WHEN {kind} BETWEEN {min(members)} AND {max(members)} THEN {typed} END"
    found = Field(name, type, expression, count)
    if len(shares) > 1:
        fate = "is NULL for the others" if count < kinds.total() else "shows them all as that"
        message = (
            f"{_spelt(name)} holds {mixed}. The column is {type}, and {fate}. "
            f"{_spelt(name + '.json')} has each value as it is stored."
        )
        found.caveats.append(Caveat("mixed_types", message, (f"{name}.json",)))
    if type == "TIMESTAMPTZ" and (intervals := kinds[staging.INTERVAL]):
        message = (
            f"{_spelt(name)} holds an interval in {counted(intervals)}, and the column has its start. "
            f"{_spelt(name + '.json')} has each value as it is stored."
        )
        found.caveats.append(Caveat("mixed_types", message, (f"{name}.json",)))
    if len(units) == 1 and units.total() >= shares.get("DOUBLE", 0):
        (found.unit,) = units
    if several := tallies[stored.instances, stored.position].total():
        found.caveats.append(_instances_caveat(name, several))
    return found


def _as_json(staged: StagingTable, stored: StoredColumns) -> str:
    text, kind = staged.cell(stored.text, stored.position), staged.cell(stored.kind, stored.position)
    return f"CASE WHEN {kind} >= {staging.TEXT} THEN to_json({text}) ELSE {text}::JSON END"


def _column_names(having: dict[str, int], taken: list[str]) -> dict[str, str]:
    """Return each attribute's column name. SQL ignores case, so of those alike, the commonest keeps its name."""
    seen, names = Counter(name.lower() for name in taken), {}
    for attribute in sorted(having, key=lambda attribute: (-having[attribute], attribute)):
        seen[attribute.lower()] += 1
        names[attribute] = attribute if seen[attribute.lower()] == 1 else f"{attribute}#{seen[attribute.lower()]}"
    return names


def _name_caveats(attribute: str, names: dict[str, str], namesakes: dict[str, int]) -> list[Caveat]:
    caveats, name = [], names[attribute]
    for other in islice((each for each in namesakes if each != attribute), 3):
        by_case = other.lower() == attribute.lower()
        how = "differs only in case, which SQL ignores" if by_case else "is its namesake under another IRI"
        message = (
            f"{_spelt(name)} is the attribute {quoted(attribute)}, and leaves out {counted(namesakes[other])} with "
            f"{quoted(other)}, which {how}. For both, write coalesce({_spelt(name)}, {_spelt(names[other])})."
        )
        caveats.append(Caveat("same_name_but_case" if by_case else "same_short_name", message, (names[other],)))
    return caveats


def _in_one_unit(main: Field, unit: Field, units: Counter[str], bound: BoundTable, spelling: Spelling) -> list[Field]:
    """Return an attribute's column in its commonest unit, and that of its units, unless the statement sees to them.

    What cannot be converted is NULL, unless the statement shows the units too. So is a number without a unit, where
    that is the exception among several.
    """
    shows_unit = unit.name.lower() in spelling.columns
    is_read = spelling.has_star or not spelling.columns.isdisjoint((main.name.lower(), f"{main.name.lower()}.value"))
    if not is_read or (shows_unit and not spelling.texts.isdisjoint(units)):
        return []
    name, unit_name, stored, stored_unit = _spelt(main.name), _spelt(unit.name), main.expression, unit.expression
    target, bare = commonest(units), max(0, main.count - units.total())
    ways = {code: way for code in units if code != target and (way := conversion(code, target))}
    others = [code for code in units if code != target and code not in ways]
    lacks_unit = bool(len(units) > 1 and 0 < bare < units[target])
    cases = [f"WHEN {stored_unit} = {literal(target)} THEN {stored}"]
    for code, (zero, factor) in ways.items():
        converted = f"({stored} - '{zero!r}'::DOUBLE) * '{factor!r}'::DOUBLE"
        cases.append(f"WHEN {stored_unit} = {literal(code)} THEN printf('%.12g', {converted})::DOUBLE")
    cases += [f"WHEN {stored_unit} IS NULL THEN {stored}"] * (not lacks_unit) + [f"ELSE {stored}"] * shows_unit
    value = replace(main, expression=f"CASE {' '.join(cases)} END", caveats=[*main.caveats])
    if ways:
        value.type, value.converted, codes = "DOUBLE", True, ", ".join(map(literal, ways))
        shown = f"CASE WHEN {stored_unit} IN ({codes}) THEN {literal(target)} ELSE {stored_unit} END"
        unit = replace(unit, expression=shown)
        as_stored = f"A statement that compares {unit_name} with a code gets them as they are stored."
        value.caveats.append(Caveat("converted_units", f"{converted_message(name, ways, target)} {as_stored}"))
    left = sum(units[code] for code in others) + bare * lacks_unit
    if left and not shows_unit:
        message = left_out(name, unit_name, left, [*others, *["no unit"] * lacks_unit], target)
        value.caveats.append(Caveat("unconverted_units", message))
    elif bare and not shows_unit:
        message = f"{name} has no unit in {counted(bare)}, and {quoted(target, 20)} in others. Those were taken"
        value.caveats.append(Caveat("mixed_units", f"{message} as they are. Group or filter by {unit_name}."))
    value.unit = target if not (shows_unit and left) and (lacks_unit or not bare) else None
    value.turns = {each: turn_of(each, [target, *others * shows_unit], bound) for each in main.turns}
    return [value, replace(value, name=f"{main.name}.value", hidden=True, count=0), unit]


def _instances_caveat(name: str, count: int) -> Caveat:
    message = (
        f"{_spelt(name)} has instances with a datasetId in {counted(count)}. The column shows the default instance or "
        f"the only one, and is otherwise NULL. For a row each, join json_each({_spelt(name + '.instances')}) i, "
        "and read i.value->>'datasetId' and i.value->'value'."
    )
    return Caveat("several_instances", message, (f"{name}.instances",))
