"""Reading a sheet of a workbook, so that it gives what the same sheet saved as CSV would."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, time, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import ParseError

from fiware_mcp.results import Hint, invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.literals.numbers import as_in_a_sheet
from fiware_mcp.toolsets.importing.options import ImportOptions, retry
from fiware_mcp.toolsets.importing.sources import table
from fiware_mcp.toolsets.importing.sources.cell_formats import CellFormats, Place, read_formats
from fiware_mcp.toolsets.importing.sources.records import FileRecords, check_size
from fiware_mcp.toolsets.importing.sources.table import Header, Row

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook


@contextmanager
def read(path: Path, options: ImportOptions) -> Iterator[FileRecords]:
    """Open a workbook, and yield the rows of one sheet as records, with hints on what was left out."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                check_size(sum(member.file_size for member in archive.infolist()))
        with CalamineWorkbook.from_path(path) as workbook:
            sheet, hints = _choose(workbook, options, with_merged=path.suffix.lower() != ".ods")
        formats = read_formats(path, sheet.name)
    except (CalamineError, zipfile.BadZipFile, ParseError, LookupError, ValueError) as error:
        raise invalid(f"The file cannot be read as a workbook: {shorten(str(error), 200)}.") from None
    top = table.first_rows(_rows(sheet, formats), options)
    if (header := table.find_header(top, options)) is None:
        raise invalid(f"The sheet {sheet.name!r} is empty.")
    left = (sheet.start or (0, 0))[1]
    ranges = sheet.merged_cell_ranges if formats.merged is None else formats.merged
    # Rows are counted from 1 from here on, and columns from the first that has a value.
    merged = [((first[0] + 1, first[1] - left), (last[0] + 1, last[1] - left)) for first, last in ranges]
    header, upper = _with_all_levels(header, top, merged)
    hints += table.skipped_hints(replace(header, number=upper), top, "row")
    rows = _filled_down(_rows(sheet, formats), [each for each in merged if each[0][0] > header.number])
    yield FileRecords(table.records(header, rows, options), "row", header.names, hints=hints)


def _with_all_levels(header: Header, top: list[Row], merged: list[tuple[Place, Place]]) -> tuple[Header, int]:
    """Return the header and its first row. Where merged cells make it several rows high, their texts are joined."""
    tall = [(first[0], last[0]) for first, last in merged if first[0] <= header.number <= last[0] > first[0]]
    if not tall:
        return header, header.number
    upper, lower = min(first for first, _ in tall), max(last for _, last in tall)
    levels = {number: table.texts(row) for number, row in top if upper <= number <= lower}
    for (number, start), (_, end) in merged:
        if (level := levels.get(number)) and 0 <= start < len(level):
            level[start : end + 1] = [level[start]] * len(level[start : end + 1])
    joined = [" ".join(filter(None, column)) for column in zip(*levels.values(), strict=True)]
    return Header(lower, joined, header.has_key), upper


def _filled_down(rows: Iterator[Row], merged: list[tuple[Place, Place]]) -> Iterator[Row]:
    """Yield the rows with a merged cell's value in each row that it covers, in the first of its columns."""
    starting: dict[int, list[tuple[int, int]]] = {}
    for (first, column), (last, _) in merged:
        starting.setdefault(first, []).append((column, last))
    carried: dict[int, tuple[int, Any]] = {}
    for number, row in rows:
        carried |= {at: (last, row[at]) for at, last in starting.get(number, ()) if 0 <= at < len(row)}
        for at, (last, value) in carried.items():
            if number <= last:
                row[at] = value
        yield number, row


def _choose(
    workbook: "CalamineWorkbook", options: ImportOptions, *, with_merged: bool
) -> tuple["CalamineSheet", list[Hint]]:
    """Return the sheet that was asked for, or the first visible one with the id column, or else the largest."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    load = partial(workbook.get_sheet_by_name, load_merged_cells=with_merged)
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if options.sheet is not None:
        return load(headings.choose(options.sheet, [each.name for each in sheets], "sheet")), []
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    chosen = None
    for sheet in map(load, visible):
        header = table.find_header(table.first_rows(_rows(sheet, CellFormats()), options), options)
        if header and header.has_key:
            chosen = sheet
            break
        if chosen is None or sheet.height * sheet.width > chosen.height * chosen.width:
            chosen = sheet
    if chosen is None:
        raise invalid("The workbook has no visible sheet. Name one in sheet.")
    others = [name for name in visible if name != chosen.name]
    message = f"Only the sheet {chosen.name!r} was read. sheet chooses another: {headings.listing(others)}."
    return chosen, [Hint("other_sheets", message, retry(sheet=others[0]))] if others else []


def _rows(sheet: "CalamineSheet", formats: CellFormats) -> Iterator[Row]:
    if not sheet.start:
        return
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for index, row in enumerate(rows):
        found = [cell if type(cell) is str else _cell(cell) for cell in row]
        if formats.shown:
            found = [formats.shown.get((index, column), cell) for column, cell in enumerate(found, sheet.start[1])]
        if not all(map(table.is_blank, found)):
            yield index + 1, found


def _cell(value: Any) -> Any:
    if type(value) is float:
        return as_in_a_sheet(value)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' if value.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    # What is left is a whole number, a boolean, or an error such as #DIV/0!.
    return value.isoformat() if isinstance(value, date | time) else getattr(value, "value", value)
