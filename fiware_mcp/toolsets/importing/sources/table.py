"""The rows below a table's header as records, and those that are no data."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

from fiware_mcp.results import invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.header import Header, Row, is_blank, is_value, texts
from fiware_mcp.toolsets.importing.sources.records import Record
from fiware_mcp.toolsets.workdir import cells

MAX_COLUMNS = 2_000
_TOTALS = re.compile(r"(grand |sub)?(totals?|totale|totaal|sum|summe|suma|somme|gesamt|insgesamt|razem):?", re.I)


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
