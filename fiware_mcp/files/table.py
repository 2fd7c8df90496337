"""Reading a CSV file as people save it: finding its header and separator, and giving each cell its value."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from fiware_mcp.files import cells, flat, names, numbers
from fiware_mcp.files.source import MAX_BYTES, Options, Record
from fiware_mcp.results import Hint, Retry, invalid, shorten

MAX_COLUMNS = 2_000
_HEADER_WITHIN = 30
_SEPARATORS = ",;\t|"
_TOTALS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal")
_ALWAYS_TEXT = ("id", "type", "scope", "unitCode", "observedAt", "object", "vocab")

Row = tuple[int, list[str]]


@dataclass
class Column:
    name: str
    field: str
    cells: dict[int, str]  # Those that are not blank, by line.
    is_text: bool = False
    mark: str = "."

    def value(self, cell: str) -> Any:
        if self.is_text:
            # Several types, scopes or targets are a JSON array.
            value = cells.read(cell)
            return value if isinstance(value, list) and _holds_names(self.field) else cells.text(cell)
        number = numbers.parse(cell.strip(), self.mark)
        return cells.read(cell) if number is None else number


def read_table(text: str, options: Options, hints: list[Hint]) -> Iterator[Record]:
    csv.field_size_limit(MAX_BYTES)  # A polygon outgrows the default.
    separator, first, header = _find_header(text, options)
    if len(header) > MAX_COLUMNS:
        raise invalid(f"Line {first} has {len(header):,} columns; a file may have {MAX_COLUMNS:,}.")
    fields = names.check_header(header, options, first)
    if above := [line for line, _ in islice(_rows(text, separator, strict=False), _HEADER_WITHIN) if line < first]:
        hints.append(Hint("lines_skipped", f"The header is line {first}. The text from line {above[0]} was skipped."))
    body = (row for row in _rows(text, separator, after=first) if _names(row[1]) != header)
    rows = list(islice(body, options.most + 1))
    problems = {line: problem for line, row in rows if (problem := _shape_problem(row, header))}
    sound = [(line, row) for line, row in rows if line not in problems]
    columns = [
        Column(name, field, {line: row[at] for line, row in sound if row[at].strip()})
        for at, (name, field) in enumerate(zip(header, fields, strict=True))
        if field
    ]
    _choose_types(columns, separator, options)
    values = {column.field: {line: column.value(cell) for line, cell in column.cells.items()} for column in columns}
    hints += [hint for column in columns if (hint := _mixed(column, values[column.field], options))][:5]
    position = names.coordinates(fields) or ()
    for line, _ in rows:
        found = {field: by_line[line] for field, by_line in values.items() if line in by_line}
        if len(missing := [field for field in position if field not in found]) == 1:
            problems[line] = f"Its {missing[0]} is empty. A location needs both coordinates."
        if line == rows[-1][0] and str(found.get("id")).lower().rstrip(":") in _TOTALS:
            problems[line] = "It looks like a row of totals. Remove it, or give it a URI as its id."
        yield Record(f"line {line}", found, problems.get(line))


def _rows(text: str, separator: str, *, after: int = 0, strict: bool = True) -> Iterator[Row]:
    """The rows that are not blank, each with the line that it starts on."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if line > after and any(cell.strip() for cell in row):
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise invalid(
            f'Line {line} is not valid CSV ({error}). Close each quote, and write one in text as "".'
        ) from None


def _names(row: list[str]) -> list[str]:
    return [cells.text(cell) for cell in row]


def _find_header(text: str, options: Options) -> tuple[str, int, list[str]]:
    """The separator, line and names of the first row that has the id column."""
    starts = {each: list(islice(_rows(text[:1_000_000], each, strict=False), _HEADER_WITHIN)) for each in _SEPARATORS}
    rows = [(line, -len(row), at, _names(row)) for at, each in enumerate(_SEPARATORS) for line, row in starts[each]]
    if found := [row for row in rows if any(names.field_of(name, options) == "id" for name in row[3])]:
        line, _, at, header = min(found)
        return _SEPARATORS[at], line, header
    line, _, _, widest = min(rows, key=lambda row: (row[1], row[0]), default=(1, 0, 0, []))
    raise invalid(
        f"No column is called {shorten(options.id_column or 'id')!r}. Name the one that identifies each entity in "
        f"id_column. Line {line} has: {shorten(', '.join(widest), 600)}."
    )


def _shape_problem(row: list[str], header: list[str]) -> str | None:
    named = max(at for at, name in enumerate(header) if name) + 1
    if len(row) < named:
        return f"It has {len(row)} of the header's {named} cells. Complete it, or remove it if it is a note."
    for at, cell in enumerate(row):
        if cell.strip() and (at >= len(header) or not header[at]):
            return (
                f"Cell {at + 1}, {shorten(cell)!r}, is under no heading. Add one, or quote text that has a separator."
            )
    return None


def _holds_names(field: str) -> bool:
    return (flat.split(field)[1] or field) in _ALWAYS_TEXT


def _choose_types(columns: list[Column], separator: str, options: Options) -> None:
    """Decide which columns are text, and the decimal mark of the others."""
    position = names.coordinates([column.field for column in columns]) or ()
    for column in columns:
        has_code = column.field not in position and any(numbers.is_code(cell.strip()) for cell in column.cells.values())
        column.is_text = has_code or column.name in options.text_columns or _holds_names(column.field)
    # Coordinates are often pasted in from a map, so they say nothing of the other columns.
    numeric = [column for column in columns if not column.is_text and column.field not in position]
    shown = {column.field: numbers.evidence(map(str.strip, column.cells.values())) for column in numeric}
    in_file = {mark for marks in shown.values() for mark in marks}
    for column in numeric:
        if options.decimal:
            column.mark = numbers.MARKS[options.decimal]
        if options.decimal and shown[column.field].keys() <= {column.mark}:
            continue
        column.mark = _decimal_mark(column, shown[column.field], in_file, separator, options)
    for column in columns:
        if column.field in position:  # No coordinate has thousands.
            column.cells = {line: cell.replace(",", ".") for line, cell in column.cells.items()}


def _decimal_mark(column: Column, shown: dict[str, str], in_file: set[str], separator: str, options: Options) -> str:
    if len(shown) > 1 or options.decimal:
        examples = " and ".join(f"{cell!r} on line {_line_of(column, cell)}" for cell in shown.values())
        clash = f"does not have a decimal {options.decimal}" if options.decimal else "mixes decimal points and commas"
        raise invalid(f"The column {column.name!r} {clash}: {examples}. Correct it, or list it in text_columns.")
    if len(marks := set(shown) or in_file) == 1:
        return next(iter(marks))
    for line, cell in column.cells.items():
        # Where commas separate the cells, a point is a decimal point unless the file shows otherwise.
        if numbers.is_ambiguous(cell.strip()) and (marks or separator != "," or "," in cell):
            retries = [
                Hint("ambiguous_number", f"With a decimal {name} it is {number}.", Retry({"decimal": name}))
                for name, mark in numbers.MARKS.items()
                if (number := numbers.parse(cell.strip(), mark))
            ]
            message = f"Line {line}: {cell!r} in the column {column.name!r} has a fraction or thousands. Set decimal."
            raise invalid(message, *retries)
    return "."


def _line_of(column: Column, text: str) -> int:
    return next(line for line, cell in column.cells.items() if cell.strip() == text)


def _mixed(column: Column, values: dict[int, Any], options: Options) -> Hint | None:
    texts = [line for line, value in values.items() if isinstance(value, str)]
    if not texts or not any(type(value) in (int, float) for value in values.values()):
        return None
    message = (
        f"The column {shorten(column.name)!r} has numbers, and text in {len(texts)} of its cells, such as "
        f"{shorten(values[texts[0]], 40)!r} on line {texts[0]}. Each is read as it stands; text_columns makes all text."
    )
    return Hint("mixed_column", message, Retry({"text_columns": [*options.text_columns, column.name], "confirm": None}))
