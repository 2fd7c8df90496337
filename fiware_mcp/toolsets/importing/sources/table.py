"""The rows of a CSV file or a sheet as records: which row is the header, and which are no data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Any

from fiware_mcp.results import Hint, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.traits import traits_of
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import Record
from fiware_mcp.toolsets.workdir import cells

MAX_COLUMNS = 2_000
_TOTALS = re.compile(r"(grand |sub)?(totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|razem):?", re.I)
_WITHIN = 30

# A row's number and its cells, which are text or, in a workbook, numbers and booleans too.
Row = tuple[int, list[Any]]


@dataclass(frozen=True)
class Header:
    """The row of a table that has its headings.

    `has_key` says that it names the id or time column, and `doubt` why it may not be the header after all.
    """

    number: int
    headings: list[str]
    has_key: bool = False
    doubt: str | None = None

    @property
    def names(self) -> list[str]:
        """Return a name for each column up to the last heading. A blank one is `#3`, and a repeated one `name#2`."""
        last = max(at for at, heading in enumerate(self.headings) if heading)
        seen, found = Counter[str](), []
        for position, heading in enumerate(self.headings[: last + 1], 1):
            seen[heading] += 1
            repeated = f"#{seen[heading]}" if seen[heading] > 1 else ""
            found.append(heading + repeated if heading else f"#{position}")
        return found


def is_blank(cell: Any) -> bool:
    """Return whether a cell is text with nothing but white space."""
    return isinstance(cell, str) and not cell.strip()


def is_value(cell: Any) -> bool:
    """Return whether a cell is a number, a code of digits or a date, as a heading seldom is."""
    return not traits_of(cell, True, None).isdisjoint(("number", "code", "date"))


def texts(row: Sequence[Any]) -> list[str]:
    """Return the cells of a row as headings."""
    return [cells.text(str(cell)) for cell in row]


def first_rows(rows: Iterable[Row], options: ImportOptions) -> list[Row]:
    """Return the rows among which the header is sought."""
    return list(islice((row for row in rows if row[0] >= (options.header_row or 0)), _WITHIN))


def find_header(rows: Sequence[Row], options: ImportOptions) -> Header | None:
    """Return the row that the caller has named, or the first with the id or time column, or else the likeliest."""
    rows = [row for row in rows if any(texts(row[1]))]
    if not rows:
        return None
    if options.header_row == 0:
        return Header(0, [f"#{position}" for position in range(1, len(rows[0][1]) + 1)])
    for at, (number, row) in enumerate(rows[:1] if options.header_row else rows):
        keys = [heading for heading in texts(row) if headings.is_key(heading, options)]
        if options.header_row or (keys and not (keys == ["ID"] and _is_data(row, rows[:at]))):
            return Header(number, texts(row), has_key=bool(keys))
    return _likeliest(rows)


def _likeliest(rows: Sequence[Row]) -> Header:
    """Return the first row that is about as full as the fullest, unless it is a title that a blank row sets apart."""
    fullest = max(_filled(row) for _, row in rows)
    first, *later = (at for at, (_, row) in enumerate(rows) if _filled(row) > fullest / 2)
    number, top = rows[first]
    is_title, doubt = not _values_headed(rows, first), None
    for at in later:
        other, row = rows[at]
        if row == top or any(is_value(cell) or "marker" in traits_of(cell, True, None) for cell in row if cell != ""):
            continue
        headed = _values_headed(rows, at)
        starts_block = at + 1 < len(rows) and rows[at - 1][0] + 1 < other == rows[at + 1][0] - 1
        if starts_block and is_title and (headed or (at == first + 1 and _filled(row) > _filled(top))):
            return Header(other, texts(row))
        if (starts_block and headed) or (is_title and headed > _filled(row) / 2):
            doubt = doubt or f"{other} looks like a header too"
    if value := next(filter(is_value, top), None):
        doubt = doubt or f"{number} has {value!r}, which looks like a value"
    return Header(number, texts(top), doubt=doubt)


def _filled(row: Sequence[Any]) -> int:
    return sum(not is_blank(cell) for cell in row)


def _values_headed(rows: Sequence[Row], at: int) -> int:
    """Return in how many columns a row has words, and the next filled cell below them is a value."""
    count = 0
    for column, cell in enumerate(rows[at][1]):
        below = (row[column] for _, row in rows[at + 1 :] if column < len(row) and not is_blank(row[column]))
        count += not is_blank(cell) and not is_value(cell) and is_value(next(below, ""))
    return count


def _is_data(row: Sequence[Any], above: Sequence[Row]) -> bool:
    """Return whether a row is like those above it, so that its `ID` may stand for Indonesia or Idaho."""
    alike = sum(_filled(other) >= _filled(row) > 1 for _, other in above)
    return alike > 2 or bool(alike and any(map(is_value, row)))


def skipped_hints(header: Header, rows: Sequence[Row], noun: str) -> list[Hint]:
    """Return a hint that the text above the header was skipped, or no hint if the header comes first."""
    if rows[0][0] >= header.number:
        return []
    message = f"The header is {noun} {header.number}. The text from {noun} {rows[0][0]} was skipped."
    return [Hint("lines_skipped", f"{message} header_row names another.")]


def records(header: Header, rows: Iterable[Row], options: ImportOptions) -> Iterator[Record]:
    """Yield a record for each row below the header. `rows` are all those of the table that are not blank.

    A repeated header is left out. A row of the wrong width, of units or of totals, or a note, gets a `problem`.
    """
    if header.doubt:
        raise invalid(
            f"Is row {header.number} the header? Row {shorten(header.doubt, 120)}. Give the header's number in "
            "header_row, or 0 if the table has none: its columns are then called #1, #2 and so on."
        )
    columns, first = header.names, header.headings[0]
    if len(columns) > MAX_COLUMNS:
        raise invalid(f"The header has {len(columns):,} columns; a file may have {MAX_COLUMNS:,}.")
    key = next((name for name in columns if headings.is_key(name, options)), columns[0])
    body = (
        Record(number, _values(columns, row), shape_problem(row, len(columns)))
        for number, row in rows
        if number > header.number and not (cells.text(str(row[0])) == first and texts(row) == header.headings)
    )
    for at, (record, following) in enumerate(pairwise(chain(body, [None]))):
        assert record
        if not at and following and _continues_header(record.values, following.values):
            record = Record(record.number, {}, "It looks like the units or numbers of the columns. Leave it out.")
        is_near_end = following is None or len(following.values) == 1 or following.problem
        if is_near_end and not record.problem:
            record = record._replace(problem=_footer_problem(record, columns, key))
        yield record


def _values(columns: Sequence[str], row: Sequence[Any]) -> dict[str, Any]:
    return {name: cell for name, cell in zip(columns, row, strict=False) if type(cell) is not str or cell.strip()}


def shape_problem(row: Sequence[Any], width: int) -> str | None:
    """Return why a row does not fit under a header of this width, or None. Empty cells may follow it."""
    if len(row) < width:
        return f"It has {len(row)} of the header's {width} cells. Complete it, or leave it out if it is a note."
    for position, cell in enumerate(row[width:], width + 1):
        if not is_blank(cell):
            return (
                f"Cell {position}, {shorten(str(cell))!r}, is under no heading. Add one, or quote text that has a "
                "separator."
            )
    return None


def _continues_header(first: dict[str, Any], second: dict[str, Any]) -> bool:
    """Return whether the row under the header only numbers the columns, or gives the units of those with values."""
    found = dict(zip(first, texts(list(first.values())), strict=True))
    if len(found) > 2 and list(found.values()) == [str(number) for number in range(1, len(found) + 1)]:
        return not all(map(is_value, second.values()))
    return all(
        text == "-" or ((targets.symbol_code(text) or text[:1] in "([") and is_value(second.get(name, "")))
        for name, text in found.items()
    )


def _footer_problem(record: Record, columns: Sequence[str], key: str) -> str | None:
    label = str(record.values.get(key, record.values.get(columns[0], ""))).strip()
    if _TOTALS.fullmatch(label):
        return "It looks like a row of totals. Leave it out, or give it a URI as its id."
    if len(record.values) == 1 and len(columns) > 1 and (": " in label or label.count(" ") > 2):
        return "It looks like a note below the table. Leave it out, or give it a URI as its id."
    return None
