"""A table's columns as people read them: positions as two numbers, headings with units, and even decimals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from fiware_mcp.ngsi import units
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views.labels import fixed_places

# A number with more decimals was computed, not measured.
_MEASURED_PLACES = 6
_MAX_KEY_FIGURES = 8
_AXES = {"latitude": 1, "longitude": 0}


@dataclass(frozen=True)
class NumberFormat:
    """How all the numbers of one column are shown."""

    places: int
    grouped: bool

    @classmethod
    def of(cls, column: Column, values: Iterable[float | None]) -> "NumberFormat":
        """Return the format that suits a column: its fixed decimals, the exact ones if measured, or fewer if computed.

        Digits are grouped from five on, but not in bare whole numbers, which may be postcodes.
        """
        numbers = {value for value in values if value is not None and abs(value) < 1e15}
        largest = max(map(abs, numbers), default=0)
        exact = (each for each in range(_MEASURED_PLACES + 1) if all(_has_places(n, each) for n in numbers))
        rounded = 3 if largest < 1 else 2 if largest < 10 else 1
        fixed = fixed_places(column, numbers)
        places = next(exact, _MEASURED_PLACES if column.name.endswith(tuple(_AXES)) else rounded)
        is_amount = bool(places or column.unit or _states_unit(column.name)) or fixed is not None
        return cls(places if fixed is None else fixed, is_amount and largest >= 10_000)

    def suits(self, number: float) -> bool:
        """Return whether the format can show the number: not if it would read as zero, or as a long row of digits."""
        return not number or 10**-self.places <= abs(number) < 1e15

    def text(self, number: float) -> str:
        """Return the number as text in this format, or on its own terms if the format does not suit it."""
        if self.suits(number):
            return f"{number or 0:{',' * self.grouped}.{self.places}f}"
        return str(number) if isinstance(number, int) else f"{number:.3g}"


def _has_places(number: float, places: int) -> bool:
    """Return whether so many decimals show the number exactly. A sum such as 0.1 + 0.2 counts as having one."""
    return abs(round(number, places) - number) <= abs(number) * 1e-14


def with_positions(table: Table) -> Table:
    """Return the table with each column of points split into latitude and longitude, as in an export of entities."""
    names = {column.name.lower() for column in table.columns}
    columns: list[Column] = []
    sources: list[tuple[int, int | None]] = []
    for at, column in enumerate(table.columns):
        shapes = [row[at] for row in table.rows if row[at]] if column.kind == "geometry" else []
        prefix = next((each for each in ("", f"{column.name}.") if not names & {each + axis for axis in _AXES}), None)
        are_points = all(each["type"] == "Point" and len(each["coordinates"]) == 2 for each in shapes)
        if shapes and are_points and prefix is not None:
            names |= {prefix + axis for axis in _AXES}
            columns += [Column(prefix + axis, "number") for axis in _AXES]
            sources += [(at, position) for position in _AXES.values()]
        else:
            columns.append(column)
            sources.append((at, None))
    if len(columns) == len(table.columns):
        return table
    rows = [
        tuple(row[at] if axis is None or row[at] is None else row[at]["coordinates"][axis] for at, axis in sources)
        for row in table.rows
    ]
    return replace(table, columns=columns, rows=rows)


def without_geometries(table: Table) -> Table:
    """Return the table without its geometry columns."""
    kept = [at for at, column in enumerate(table.columns) if column.kind != "geometry"]
    rows = [tuple(row[at] for at in kept) for row in table.rows]
    return replace(table, columns=[table.columns[at] for at in kept], rows=rows)


def is_key_figures(table: Table) -> bool:
    """Return whether the table is one row of a few numbers."""
    kinds = [column.kind for column in table.columns]
    return table.total == 1 and set(kinds) == {"number"} and len(kinds) <= _MAX_KEY_FIGURES


def with_totals_grouped(table: Table) -> Table:
    """Return key figures with the computed whole numbers marked as amounts, and any other table as it is."""
    if not is_key_figures(table):
        return table
    columns = [
        replace(column, places=0)
        if isinstance(value, int) and not column.source and fixed_places(column, [value]) is None
        else column
        for column, value in zip(table.columns, table.rows[0], strict=True)
    ]
    return replace(table, columns=columns)


def headings(table: Table) -> list[str]:
    """Return each column's name with its unit, or with the zone of its times, since a cell shows neither.

    Percentages that may be shares of 1 get no percent sign.
    """
    found = []
    for at, column in enumerate(table.columns):
        times = (row[at] for row in table.rows if isinstance(row[at], datetime)) if column.kind == "time" else ()
        note = units.symbol(column.unit) if column.unit else next((str(time.tzinfo) for time in times), None)
        if column.unit == "P1" and column.kind == "number":
            numbers = [row[at] for row in table.rows if row[at] is not None]
            note = None if units.may_be_shares("P1", min(numbers, default=None), max(numbers, default=None)) else note
        # A name such as "energy (MWh)" states its own unit.
        found.append(f"{column.name} ({note})" if note and not _states_unit(column.name, note) else column.name)
    return found


def _states_unit(name: str, *notes: str) -> bool:
    return any(name.endswith(f"({symbol})") for symbol in (*notes, *units.SYMBOLS.values(), *units.CURRENCIES))


def clock_precision(times: Iterable[datetime | None]) -> str:
    """Return the coarsest `timespec` of `datetime.isoformat`, from minutes to milliseconds, that suits the times."""
    moments = [time for time in times if time]
    if any(time.microsecond for time in moments):
        return "milliseconds"
    return "seconds" if any(time.second for time in moments) else "minutes"
