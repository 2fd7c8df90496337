"""A table's columns as people read them: positions as two numbers, headings with units, and even decimals."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from fiware_mcp.ngsi import units
from fiware_mcp.sql.table import Column, Kind, Table

# A number with more decimals was computed, not measured.
_MEASURED_PLACES = 6
_MAX_KEY_FIGURES = 8
_AXES = {"latitude": 1, "longitude": 0}


@dataclass(frozen=True)
class Digits:
    """How all the numbers of one column are shown."""

    places: int
    grouped: bool

    @classmethod
    def of(cls, name: str, values: Iterable[float | None]) -> "Digits":
        numbers = {value for value in values if value is not None and abs(value) < 1e15}
        largest = max(map(abs, numbers), default=0)
        exact = (each for each in range(_MEASURED_PLACES + 1) if all(_has_places(n, each) for n in numbers))
        rounded = _MEASURED_PLACES if name.endswith(tuple(_AXES)) else 3 if largest < 1 else 2 if largest < 10 else 1
        # Digits are grouped only from five on, so that a year stays a year.
        return cls(next(exact, rounded), largest >= 10_000)

    def suits(self, number: float) -> bool:
        """False for a number that would read as zero, or as a long row of digits."""
        return not number or 10**-self.places <= abs(number) < 1e15

    def text(self, number: float) -> str:
        if self.suits(number):
            return f"{number or 0:{',' * self.grouped}.{self.places}f}"
        return str(number) if isinstance(number, int) else f"{number:.3g}"


def _has_places(number: float, places: int) -> bool:
    """A sum such as 0.1 + 0.2 counts as having one."""
    return abs(round(number, places) - number) <= abs(number) * 1e-14


def with_positions(table: Table) -> Table:
    """A column of points becomes latitude and longitude, as in an export of entities."""
    names = {column.name.lower() for column in table.columns}
    columns: list[Column] = []
    sources: list[tuple[int, int | None]] = []
    for at, column in enumerate(table.columns):
        shapes = [row[at] for row in table.rows if row[at]] if column.kind == "geometry" else []
        prefix = next((each for each in ("", f"{column.name}.") if not names & {each + axis for axis in _AXES}), None)
        if (
            shapes
            and prefix is not None
            and all(each["type"] == "Point" and len(each["coordinates"]) == 2 for each in shapes)
        ):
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


def without(table: Table, kind: Kind) -> Table:
    kept = [at for at, column in enumerate(table.columns) if column.kind != kind]
    rows = [tuple(row[at] for at in kept) for row in table.rows]
    return replace(table, columns=[table.columns[at] for at in kept], rows=rows)


def is_key_figures(table: Table) -> bool:
    """Whether it is one row of a few numbers."""
    kinds = [column.kind for column in table.columns]
    return table.total == 1 and set(kinds) == {"number"} and len(kinds) <= _MAX_KEY_FIGURES


def headings(table: Table) -> list[str]:
    """Each name with its unit, or with the zone of its times, since a cell shows neither."""
    found = []
    for at, column in enumerate(table.columns):
        times = (row[at] for row in table.rows if isinstance(row[at], datetime)) if column.kind == "time" else ()
        note = units.symbol(column.unit) if column.unit else next((str(time.tzinfo) for time in times), None)
        # A name such as "energy (MWh)" states its own unit.
        found.append(f"{column.name} ({note})" if note and not _states_unit(column.name, note) else column.name)
    return found


def _states_unit(name: str, note: str) -> bool:
    return any(name.endswith(f"({symbol})") for symbol in (note, *units.SYMBOLS.values()))


def clock_precision(times: Iterable[datetime | None]) -> str:
    """As `datetime.isoformat` names it."""
    moments = [time for time in times if time]
    if any(time.microsecond for time in moments):
        return "milliseconds"
    return "seconds" if any(time.second for time in moments) else "minutes"
