"""Reading a CSV file, whichever separator it has."""

import codecs
import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from fiware_mcp.files.options import Options
from fiware_mcp.files.sources import table
from fiware_mcp.files.sources.source import MAX_RECORD, Source, lines, open_text, wrong_encoding
from fiware_mcp.files.sources.table import Header, Row
from fiware_mcp.files.writers import column_order
from fiware_mcp.results import invalid

_SEPARATORS = ",;\t|"
_START = 1_000_000
_EXPORT_SIGNATURE = codecs.BOM_UTF8 + b"id,type"


@contextmanager
def read(path: Path, options: Options) -> Iterator[Source]:
    csv.field_size_limit(MAX_RECORD)  # A polygon outgrows the default.
    with open_text(path, options) as file:
        start = file.read(_START)
        if "\0" in start:
            raise wrong_encoding(None, options)
        separator, header, first_rows = _layout(start, options)
        file.seek(0)
        yield Source(
            table.records(header, _rows(lines(file), separator), options),
            "line",
            header.names,
            separator,
            is_export=_is_export(path, header),
            hints=table.skipped(header, first_rows, "line"),
        )


def _rows(text: Iterable[str], separator: str, *, strict: bool = True) -> Iterator[Row]:
    """The rows that are not blank, each with the line that it starts on."""
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(map(str.strip, row)):
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise invalid(
            f'Line {line} is not valid CSV ({error}). Close each quote, and write one in text as "".'
        ) from None


def _layout(start: str, options: Options) -> tuple[str, Header, list[Row]]:
    """The separator, the header, and the first rows of the file."""
    layouts = []
    for separator in _SEPARATORS:
        rows = list(islice(_rows(io.StringIO(start, newline=""), separator, strict=False), table.HEADER_WITHIN))
        if header := table.find_header(rows, options):
            layouts.append((separator, header, rows))
    if not layouts:
        raise invalid("The file is empty.")
    if keyed := [layout for layout in layouts if layout[1].has_key]:
        return min(keyed, key=lambda layout: (layout[1].number, -len(layout[1].headings)))
    return max(layouts, key=lambda layout: _regularity(layout[1], layout[2]))


def _regularity(header: Header, rows: list[Row]) -> tuple[int, int]:
    """How many rows a separator splits as it splits the header, and into how many cells."""
    width = len(header.headings)
    return Counter(len(row) for _, row in rows)[width] if width > 1 else 0, width


def _is_export(path: Path, header: Header) -> bool:
    with path.open("rb") as file:
        signed = file.read(len(_EXPORT_SIGNATURE)) == _EXPORT_SIGNATURE
    return signed and header.headings == sorted(header.headings, key=column_order)
