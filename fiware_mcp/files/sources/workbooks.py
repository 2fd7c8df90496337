"""Reading a sheet of a workbook, so that it gives what the same sheet saved as CSV would."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fiware_mcp.files.columns import names
from fiware_mcp.files.formats import MAX_BYTES
from fiware_mcp.files.options import Options, retry
from fiware_mcp.files.sources import table
from fiware_mcp.files.sources.source import Source, too_large
from fiware_mcp.files.sources.table import Row
from fiware_mcp.results import Hint, invalid, shorten

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook


@contextmanager
def read(path: Path, options: Options) -> Iterator[Source]:
    from python_calamine import CalamineError, CalamineWorkbook

    errors = 0
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                    raise too_large()
                errors = sum(archive.read(name).count(mark) for name, mark in _error_marks(archive))
        with CalamineWorkbook.from_path(path) as workbook:
            sheet, hints = _choose(workbook, options)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise invalid(f"The file cannot be read as a workbook: {shorten(str(error), 200)}.") from None
    first_rows = _first_rows(sheet)
    if (header := table.find_header(first_rows, options)) is None:
        raise invalid(f"The sheet {sheet.name!r} is empty.")
    hints += table.skipped(header, first_rows, "row")
    if errors:
        message = f"The workbook has an error such as #DIV/0! in {errors:,} of its cells. Those are read as empty."
        hints.append(Hint("error_cells", message))
    yield Source(table.records(header, _rows(sheet), options), "row", header.names, hints=hints)


def _error_marks(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    """The parts that hold cells, and how each marks an error, which calamine gives as an empty cell."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            yield name, b' t="e"'
        elif name == "content.xml":
            yield name, b'calcext:value-type="error"'


def _choose(workbook: "CalamineWorkbook", options: Options) -> tuple["CalamineSheet", list[Hint]]:
    """The sheet that was asked for, or the first visible one that has the id column, or else the largest."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if options.sheet is not None:
        return workbook.get_sheet_by_name(names.choose(options.sheet, [each.name for each in sheets], "sheet")), []
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
    chosen = None
    for sheet in map(workbook.get_sheet_by_name, visible):
        header = table.find_header(_first_rows(sheet), options)
        if header and header.has_key:
            chosen = sheet
            break
        if chosen is None or sheet.height * sheet.width > chosen.height * chosen.width:
            chosen = sheet
    if chosen is None:
        raise invalid("The workbook has no visible sheet. Name one in sheet.")
    others = [name for name in visible if name != chosen.name]
    message = f"Only the sheet {chosen.name!r} was read. sheet chooses another: {shorten(', '.join(others), 300)}."
    return chosen, [Hint("other_sheets", message, retry(sheet=others[0]))] if others else []


def _first_rows(sheet: "CalamineSheet") -> list[Row]:
    return list(islice(_rows(sheet), table.HEADER_WITHIN))


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    for number, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
        if not all(map(table.is_blank, row)):
            yield number, [cell if type(cell) is str else _cell(cell) for cell in row]


def _cell(value: Any) -> Any:
    if type(value) is float:
        # A spreadsheet shows 15 digits; those beyond are the noise of binary arithmetic.
        return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.15g}")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' if value.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return value.isoformat() if isinstance(value, date | time) else value
