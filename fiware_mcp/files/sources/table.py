"""The rows of a CSV file or a sheet as people save them: finding the header, and the rows that are no data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from fiware_mcp.files import cells
from fiware_mcp.files.columns import names
from fiware_mcp.files.literals import numbers
from fiware_mcp.files.options import Options
from fiware_mcp.files.sources.source import Record
from fiware_mcp.results import Hint, invalid, shorten

MAX_COLUMNS = 2_000
HEADER_WITHIN = 30
_TOTALS = re.compile(r"(grand |sub)?(totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|razem):?", re.I)

# A row's number and its cells, which are text or, in a workbook, numbers and booleans too.
Row = tuple[int, list[Any]]


@dataclass(frozen=True)
class Header:
    number: int
    headings: list[str]
    has_key: bool

    @property
    def names(self) -> list[str]:
        """A name for each column up to the last heading. A blank heading is `#3`, and a repeated one `name#2`."""
        last = max(at for at, heading in enumerate(self.headings) if heading)
        seen, found = Counter[str](), []
        for position, heading in enumerate(self.headings[: last + 1], 1):
            seen[heading] += 1
            repeated = f"#{seen[heading]}" if seen[heading] > 1 else ""
            found.append(heading + repeated if heading else f"#{position}")
        return found


def is_blank(cell: Any) -> bool:
    return isinstance(cell, str) and not cell.strip()


def filled(row: Sequence[Any]) -> int:
    return sum(not is_blank(cell) for cell in row)


def _headings(row: Sequence[Any]) -> list[str]:
    return [cells.text(str(cell)) for cell in row]


def find_header(rows: Sequence[Row], options: Options) -> Header | None:
    """The first row that names the id or time column, or else the first that is about as full as the fullest."""
    for at, (number, row) in enumerate(rows):
        keys = [heading for heading in _headings(row) if names.is_key(heading, options)]
        if keys and not (keys == ["ID"] and _is_data(row, rows[:at])):
            return Header(number, _headings(row), has_key=True)
    fullest = max((filled(row) for _, row in rows), default=0)
    full = (Header(number, _headings(row), has_key=False) for number, row in rows if filled(row) > fullest / 2)
    return next((header for header in full if any(header.headings)), None)


def _is_data(row: Sequence[Any], above: Sequence[Row]) -> bool:
    """`ID` also stands for Indonesia and Idaho, in a row that is like those above it."""
    alike = sum(filled(other) >= filled(row) > 1 for _, other in above)
    return alike > 2 or bool(alike and any(numbers.parse(cell, ".") is not None for cell in _headings(row)))


def skipped(header: Header, rows: Sequence[Row], noun: str) -> list[Hint]:
    if rows[0][0] == header.number:
        return []
    message = f"The header is {noun} {header.number}. The text from {noun} {rows[0][0]} was skipped."
    return [Hint("lines_skipped", message)]


def records(header: Header, rows: Iterable[Row], options: Options) -> Iterator[Record]:
    """`rows` are all those of the table that are not blank."""
    columns, first = header.names, header.headings[0]
    if len(columns) > MAX_COLUMNS:
        raise invalid(f"The header has {len(columns):,} columns; a file may have {MAX_COLUMNS:,}.")
    key = next((name for name in columns if names.is_key(name, options)), columns[0])
    body = (
        Record(number, _values(columns, row), _shape_problem(row, len(columns)))
        for number, row in rows
        if number > header.number and not (cells.text(str(row[0])) == first and _headings(row) == header.headings)
    )
    for record, following in pairwise(chain(body, [None])):
        assert record
        is_near_end = following is None or len(following.values) == 1 or following.problem
        if is_near_end and not record.problem:
            record = record._replace(problem=_footer_problem(record, columns, key))
        yield record


def _values(columns: Sequence[str], row: Sequence[Any]) -> dict[str, Any]:
    return {name: cell for name, cell in zip(columns, row, strict=False) if type(cell) is not str or cell.strip()}


def _shape_problem(row: Sequence[Any], width: int) -> str | None:
    if len(row) < width:
        return f"It has {len(row)} of the header's {width} cells. Complete it, or leave it out if it is a note."
    for position, cell in enumerate(row[width:], width + 1):
        if not is_blank(cell):
            return (
                f"Cell {position}, {shorten(str(cell))!r}, is under no heading. Add one, or quote text that has a "
                "separator."
            )
    return None


def _footer_problem(record: Record, columns: Sequence[str], key: str) -> str | None:
    label = str(record.values.get(key, record.values.get(columns[0], ""))).strip()
    if _TOTALS.fullmatch(label):
        return "It looks like a row of totals. Leave it out, or give it a URI as its id."
    if len(record.values) == 1 and len(columns) > 1 and (": " in label or label.count(" ") > 2):
        return "It looks like a note below the table. Leave it out, or give it a URI as its id."
    return None
