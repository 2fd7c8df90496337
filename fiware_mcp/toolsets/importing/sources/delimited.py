"""Reading a CSV file, whichever separator it has."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fiware_mcp.results import invalid
from fiware_mcp.toolsets.importing.literals import dates
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources import table
from fiware_mcp.toolsets.importing.sources.records import MAX_RECORD, FileRecords, lines, open_text
from fiware_mcp.toolsets.importing.sources.table import Header, Row
from fiware_mcp.toolsets.workdir import cells
from fiware_mcp.toolsets.workdir.flat import column_order

_SEPARATORS = ",;\t|"
_TEXT_FORMULA = re.compile(r'="((?:[^"]|"")*)"\s*')
_START = 1_000_000
_EXPORT_SIGNATURE = codecs.BOM_UTF8 + b"id,type"


@contextmanager
def read(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a CSV file and yield its records, with the separator and the header found from its first rows."""
    csv.field_size_limit(MAX_RECORD)  # A polygon outgrows the default.
    with open_text(path, options) as file:
        separator, header, top = _layout(file.read(_START), options)
        file.seek(0)
        yield FileRecords(
            table.records(header, _rows(lines(file), separator), options),
            "line",
            header.names,
            separator,
            is_export=_is_export(path, header),
            hints=table.skipped_hints(header, top, "line"),
        )


def _rows(text: Iterable[str], separator: str, *, strict: bool = True) -> Iterator[Row]:
    """Yield the rows that are not blank, each with the line that it starts on."""
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(map(str.strip, row)):
                yield line, [_without_formula(cell) if cell[:2] == '="' else cell for cell in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise invalid(
            f'Line {line} is not valid CSV ({error}). Close each quote, and write one in text as "".'
        ) from None


def _without_formula(cell: str) -> str:
    """Return the text of `="007"`, which programs write so that Excel keeps the zeros. It is marked as text."""
    if not (found := _TEXT_FORMULA.fullmatch(cell)):
        return cell
    text = found[1].replace('""', '"').strip()
    return cells.write(text) if text and not dates.parse(text) else text


def _layout(start: str, options: ImportOptions) -> tuple[str, Header, list[Row]]:
    """Return the separator, the header, and the first rows of the file."""
    layouts = []
    for separator in options.separator or _SEPARATORS:
        rows = table.first_rows(_rows(io.StringIO(start, newline=""), separator, strict=False), options)
        if header := table.find_header(rows, options):
            layouts.append((separator, header, rows))
    if not layouts:
        raise invalid(f"The file is empty{' from header_row on' if options.header_row else ''}.")
    if keyed := [layout for layout in layouts if layout[1].has_key]:
        return min(keyed, key=lambda layout: (layout[1].number, -len(layout[1].headings)))
    return max(layouts, key=lambda layout: _regularity(*layout))


def _regularity(separator: str, header: Header, rows: list[Row]) -> tuple[float, ...]:
    """Return how well a separator splits the rows: by how many fit the header, and then by their share of values.

    Where all else is equal the comma loses, since it also stands in numbers and in text.
    """
    width = len(header.names)
    fitting = [row for number, row in rows if number >= header.number and not table.shape_problem(row, width)]
    values = sum(table.is_value(cell) for row in fitting for cell in row) / (len(fitting) * width or 1)
    return len(fitting) if width > 1 else 0, values, width, separator != ","


def _is_export(path: Path, header: Header) -> bool:
    with path.open("rb") as file:
        signed = file.read(len(_EXPORT_SIGNATURE)) == _EXPORT_SIGNATURE
    return signed and header.headings == sorted(header.headings, key=column_order)
