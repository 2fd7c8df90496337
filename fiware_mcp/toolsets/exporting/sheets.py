"""Tables on the sheets of a workbook. Each cell is written by its type, so text never becomes a formula or a link."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from fiware_mcp.ngsi.wording import quoted
from fiware_mcp.results import Failure, compact, shorten
from fiware_mcp.toolsets.exporting.columns import NumberFormat, clock_precision, headings
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views.labels import printable

INK = "#1f3a5f"
A4 = 9
_MAX_CELL, _MAX_NAME, _MAX_COLUMNS = 32_767, 31, 16_000
_NARROWEST, _WIDEST = 8, 60
# Spreadsheets disagree about earlier days, and keep 15 digits of a number.
_FIRST_DAY, _MAX_INTEGER = (1900, 3), 10**15
_CLOCKS = {"minutes": "hh:mm", "seconds": "hh:mm:ss", "milliseconds": "hh:mm:ss.000"}
# Excel counts an emoji as two characters, which could make a name too long.
_NOT_IN_NAMES = re.compile(r"[\[\]:*?/\\\U00010000-\U0010ffff]")
_HEADER = {"bold": True, "font_color": "white", "bg_color": INK}


@contextmanager
def workbook(file: BinaryIO, title: str, comments: str) -> Iterator[Workbook]:
    """Yield a new workbook, and write it to the file when the block ends.

    Rows go to disk as they come, so each sheet has to be written from top to bottom.
    """
    with TemporaryDirectory() as scratch:
        book = Workbook(file, {"constant_memory": True, "tmpdir": scratch, "remove_timezone": True})
        book.set_properties({"title": printable(title), "comments": printable(comments)})
        try:
            yield book
        finally:
            try:
                book.close()
            except FileCreateError as error:
                raise error.args[0] from None


def add_sheet(book: Workbook, wanted: str, ending: str = "") -> Worksheet:
    """Add and return a sheet, under the nearest name to `wanted` that is allowed and free, followed by `ending`."""
    name = " ".join(_NOT_IN_NAMES.sub(" ", printable(wanted)).split()).strip("' ") or "Table"
    # Excel keeps the name History for itself.
    taken = {"history", *(sheet.name.lower() for sheet in book.worksheets())}
    endings = (f"{f' {number}' * (number > 1)}{ending}" for number in range(1, len(taken) + 2))
    names = (shorten(name, _MAX_NAME - len(each)) + each for each in endings)
    return book.add_worksheet(next(each for each in names if each.lower() not in taken))


def write_table(book: Workbook, sheet: Worksheet, table: Table) -> None:
    """Write the table from the first cell on, under a header that stays in view and is printed on every page.

    Raises:
        Failure: for what a sheet cannot hold.
    """
    if len(table.columns) > _MAX_COLUMNS:
        raise Failure("limit", f"A sheet holds {_MAX_COLUMNS:,} columns, so no file was written. Select fewer.")
    styles = []
    for at, (column, heading) in enumerate(zip(table.columns, headings(table), strict=True)):
        values = [row[at] for row in table.rows if row[at] is not None]
        digits = NumberFormat.of(column, values) if column.kind == "number" else None
        pattern, width = _appearance(column, values, digits)
        side = "right" if column.kind == "number" else "left"
        styles.append((book.add_format({"num_format": pattern, "align": side}), digits))
        # The filter's button takes some of the heading's cell.
        sheet.set_column(at, at, min(max(width + 2, _width(heading) * 1.1 + 4, _NARROWEST), _WIDEST))
        header = _HEADER | {"align": side, "indent": 2 * (side == "right")}
        write_text(sheet, 0, at, shorten(heading, _MAX_CELL), book.add_format(header))
    for number, row in enumerate(table.rows, 1):
        for at, value in enumerate(row):
            if value is not None and not _write_cell(sheet, number, at, value, *styles[at]):
                message = (
                    f"In row {number:,}, {quoted(table.columns[at].name)} has more than the {_MAX_CELL:,} characters "
                    "that a cell holds, so no file was written. Leave that column out, or choose another format."
                )
                raise Failure("limit", message)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table.rows), len(table.columns) - 1)
    sheet.repeat_rows(0)
    sheet.set_paper(A4)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.set_footer("&L&A&R&P / &N")


def write_text(sheet: Worksheet, row: int, column: int, text: str, style: Any = None) -> None:
    """Write text to a cell literally, so that it never becomes a formula, a link or markup."""
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and copy it into the sheet's XML.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], *filter(None, [style]))
    else:
        sheet.write_string(row, column, text, style)


def _write_cell(sheet: Worksheet, row: int, column: int, value: Any, style: Any, digits: NumberFormat | None) -> bool:
    """Write a value to a cell by its type, and return False if it is too long for one."""
    if isinstance(value, bool):
        sheet.write_boolean(row, column, value, style)
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) < _MAX_INTEGER):
        sheet.write_number(row, column, value, style if digits and digits.suits(value) else None)
    elif isinstance(value, date) and (value.year, value.month) >= _FIRST_DAY:
        sheet.write_datetime(row, column, value, style)
    elif len(text := _text(value)) <= _MAX_CELL:
        write_text(sheet, row, column, text, style)
    else:
        return False
    return True


def _appearance(column: Column, values: list[Any], digits: NumberFormat | None) -> tuple[str, int]:
    """Return the column's number format, and the width of its widest cell."""
    if digits:
        pattern = ("#,##0" if digits.grouped else "0") + f".{'0' * digits.places}".rstrip(".")
        return pattern, max((len(digits.text(each)) for each in set(values)), default=0)
    if column.kind in ("date", "time"):
        pattern = "yyyy-mm-dd" + (f" {_CLOCKS[clock_precision(values)]}" if column.kind == "time" else "")
        return pattern, len(pattern)
    # In a cell of the format @, text stays text even when someone edits it.
    return "@" if column.kind == "text" else "General", max((_width(_text(each)) for each in values), default=0)


def _text(value: Any) -> str:
    if isinstance(value, date):
        return value.replace(tzinfo=None).isoformat(" ") if isinstance(value, datetime) else value.isoformat()
    return value if isinstance(value, str) else compact(value)


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text[:_WIDEST])
