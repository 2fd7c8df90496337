"""What the columns of a table mean in a chart: one runs across, numbers are values, and the rest name series."""

from dataclasses import dataclass
from typing import Any, Literal

from fiware_mcp.ngsi.wording import listed
from fiware_mcp.results import invalid
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views.frame import MAX_COLOURS
from fiware_mcp.toolsets.views.labels import category, cell, heading, with_unit

ChartKind = Literal["bar", "line", "scatter"]
CONTINUOUS = ("number", "date", "time")
# Measures share a panel only if the largest is within this factor of each, so that none is drawn flat.
_COMPARABLE = 25
_MAX_DETAILS = 4


@dataclass(frozen=True, slots=True)
class ChartValue:
    """One cell of a column of values. `details` are the row's cells that say more about it."""

    across: Any
    number: float | None
    unit: str | None
    column: str
    panel: str
    series: str
    details: tuple[str, ...]
    places: int | None


@dataclass(frozen=True)
class ColumnRoles:
    """A table as a chart reads it: the column that runs across, the headings of the others by role, and the values."""

    across: Column
    measures: list[str]
    split_by: list[str]
    details: list[str]
    values: list[ChartValue]


def assign_roles(table: Table, kind: ChartKind) -> ColumnRoles:
    """Decide which columns run across, are values, split series or add details, and return the values by series.

    It raises a `validation` failure if no column can be drawn as values.
    """
    columns, rows = table.columns, table.rows
    usable = [at for at, column in enumerate(columns) if column.kind not in ("geometry", "json")]
    # In a scatter plot, a leading name says what each dot is.
    across = next((at for at in usable if kind != "scatter" or columns[at].kind in CONTINUOUS), None)
    numbers = [at for at in usable if at != across and columns[at].kind == "number"]
    if across is None or not numbers:
        given = listed(f"{column.name}: {column.kind}" for column in columns)
        first = "a column of numbers or times" if kind == "scatter" else "a column"
        raise invalid(
            f"A {kind} chart needs {first} to run across, and then one of numbers, as in "
            f"SELECT floor, count(*) FROM Room GROUP BY 1. The columns are {given}."
        )
    units = unit_columns(table, numbers)
    others = [at for at in usable if at != across and at not in numbers and at not in units.values()]
    splitting = [at for at in others if _splits(table, at, across, kind)]
    details = [at for at in others if at not in splitting][:_MAX_DETAILS]
    names, panels = {at: heading(columns[at].name) for at in numbers}, _panels(table, numbers)
    values = []
    for row in rows:
        parts, more = [category(row[at]) for at in splitting], tuple(cell(row[at]) for at in details)
        for at in numbers:
            unit = row[units[at]] if at in units else columns[at].unit
            panel = with_unit(", ".join(names[each] for each in panels[at]), unit)
            series = " · ".join(parts + [names[at]] * (len(panels[at]) > 1 or (not parts and len(numbers) > 1)))
            column = columns[at]
            values.append(ChartValue(row[across], row[at], unit, column.name, panel, series, more, column.places))
    split_by, detailed = ([heading(columns[at].name) for at in each] for each in (splitting, details))
    return ColumnRoles(columns[across], list(names.values()), split_by, detailed, values)


def unit_columns(table: Table, numbers: list[int]) -> dict[int, int]:
    """Map each measure to the column with its unit: `power.unitCode` for `power`, or a history table's `unit`."""
    found: dict[int, int] = {}
    for at in numbers:
        name = table.columns[at].name
        is_reading = len(numbers) == 1 or "value" in name.lower()
        for candidate in [f"{name}.unitCode", *["unit"] * is_reading]:
            if (unit := table.index(candidate)) and table.columns[unit].kind == "text":
                found.setdefault(at, unit)
    return found


def _splits(table: Table, column: int, across: int, kind: ChartKind) -> bool:
    """Return whether a column splits rows into series. One that differs in every row, as an id does, is a detail."""
    different = len({row[column] for row in table.rows})
    if kind != "scatter" and len({row[across] for row in table.rows}) < len(table.rows):
        return True
    return different < len(table.rows) and (kind == "line" or different <= MAX_COLOURS)


def _panels(table: Table, numbers: list[int]) -> dict[int, list[int]]:
    """Map each column of values to those that share its panel."""
    size = {at: max((abs(row[at]) for row in table.rows if row[at]), default=0) for at in numbers}

    def go_together(one: int, other: int) -> bool:
        small, large = sorted((size[one], size[other]))
        return table.columns[one].unit == table.columns[other].unit and (not small or large <= small * _COMPARABLE)

    panels: dict[int, list[int]] = {}
    for at in numbers:
        panels[at] = next((each for each in panels.values() if all(go_together(at, other) for other in each)), [])
        panels[at].append(at)
    return panels
