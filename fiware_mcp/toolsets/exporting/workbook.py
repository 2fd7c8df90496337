"""A report as a workbook: a first sheet with its text and sources, and a sheet for each section that has rows."""

import textwrap
from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO, NamedTuple

from xlsxwriter import Workbook
from xlsxwriter.utility import quote_sheetname
from xlsxwriter.worksheet import Worksheet

from fiware_mcp import __version__
from fiware_mcp.results import Failure, Json
from fiware_mcp.toolsets.exporting import sheets
from fiware_mcp.toolsets.exporting.contents import Report, ReportPart
from fiware_mcp.toolsets.exporting.sections import section_name

_RED, _GREY = "#b3261e", "#55606e"
_STYLES: dict[str, Json] = {
    "title": {"bold": True, "font_size": 18, "font_color": sheets.INK},
    "heading": {"bold": True, "font_size": 13, "font_color": sheets.INK},
    "text": {"font_size": 11},
    "link": {"font_size": 11, "font_color": "#0b57d0", "underline": 1},
    "partial": {"bold": True, "font_size": 11, "font_color": _RED},
    "caveat": {"font_size": 11, "bg_color": "#fbf4e2"},
    "note": {"font_size": 10, "font_color": _GREY},
    "sql": {"font_size": 9, "font_color": _GREY, "font_name": "Courier New"},
}
# The first sheet's one column, in characters of 11 points, and the greatest height of a row, in points.
_WIDTH, _HIGHEST_ROW = 88, 409
_PICTURE_SCALE = 2 / 3


class OverviewLine(NamedTuple):
    """A paragraph of the first sheet, which links to `sheet` if it has one."""

    text: str
    style: str = "text"
    sheet: str | None = None


def write_workbook(file: BinaryIO, report: Report) -> None:
    """Write the report to the file as an Excel workbook: an overview, then a sheet for each statement."""
    with sheets.workbook(file, report.title, report.dateline) as book:
        first = sheets.add_sheet(book, "Report")
        names = {part.number: _write_section(book, part) for part in report.parts if part.table}
        _write_lines(book, first, list(_overview(report, names)))


def _write_section(book: Workbook, part: ReportPart) -> str:
    """Write a section's sheet and return its name, which says if it is partial: it may be copied or printed alone."""
    assert part.table
    sheet = sheets.add_sheet(book, part.name, " (partial)" * bool(part.gaps))
    try:
        sheets.write_table(book, sheet, part.table)
    except Failure as failure:
        message = f"{section_name(part.number, part.section.heading)}: {failure.message}"
        raise Failure(failure.kind, message) from failure
    if part.gaps:
        sheet.set_tab_color(_RED)
    if part.view:
        from fiware_mcp.toolsets.views import render

        placing = {"x_scale": _PICTURE_SCALE, "y_scale": _PICTURE_SCALE, "x_offset": 24, "y_offset": 8}
        # A picture that moved with its cells would be squeezed by a filter.
        options = placing | {"image_data": BytesIO(render.png(part.view)), "object_position": 3}
        sheet.insert_image(1, len(part.table.columns), "view.png", options | {"description": part.view["title"]})
    return str(sheet.name)


def _overview(report: Report, names: dict[int, str]) -> Iterator[OverviewLine]:
    yield OverviewLine(report.title, "title")
    yield OverviewLine(report.dateline, "note")
    if report.partial:
        yield OverviewLine(
            f"This report is not complete. See: {'; '.join(part.name for part in report.partial)}.", "partial"
        )
    for part in report.parts:
        yield OverviewLine("")
        if part.section.heading:
            yield OverviewLine(part.section.heading, "heading")
        if part.section.text:
            yield OverviewLine(part.section.text.strip())
        if part.section.sql:
            yield OverviewLine(f"Sheet: {names[part.number]}", "link", names[part.number])
            yield from (OverviewLine(f"Partial. {gap}", "partial") for gap in part.gaps)
            yield from (OverviewLine(caveat, "caveat") for caveat in part.caveats)
            yield from (OverviewLine(note, "note") for note in (part.source, *part.notes))
            yield OverviewLine(part.section.sql.strip(), "sql")
    yield from (OverviewLine(""), OverviewLine(f"Made with fiware-mcp {__version__}.", "note"))


def _write_lines(book: Workbook, sheet: Worksheet, lines: list[OverviewLine]) -> None:
    """Write the lines with explicit row heights, because not every spreadsheet fits a row to its wrapped text."""
    common = {"text_wrap": True, "valign": "top", "num_format": "@"}
    styles = {name: book.add_format(style | common) for name, style in _STYLES.items()}
    sheet.set_column(0, 0, _WIDTH)
    rows = ((line, text, height) for line in lines for text, height in _rows(line))
    for row, (line, text, height) in enumerate(rows):
        sheet.set_row(row, height)
        if line.sheet:
            sheet.write_url(row, 0, f"internal:{quote_sheetname(line.sheet)}!A1")
        if text:
            sheets.write_text(sheet, row, 0, text, styles[line.style])
    sheet.hide_gridlines(2)
    sheet.set_paper(sheets.A4)
    sheet.fit_to_pages(1, 0)


def _rows(line: OverviewLine) -> list[tuple[str, float]]:
    """Return each row's text and height in points. Text that is too long for one row takes one for each line."""
    size = _STYLES[line.style]["font_size"]
    width = int(_WIDTH * 11 / size * (0.78 if line.style == "sql" else 1))
    wrapped = [piece for each in line.text.splitlines() for piece in textwrap.wrap(each, width) or [""]]
    leading = size * 1.3
    if (height := max(1, len(wrapped)) * leading + 4) <= _HIGHEST_ROW:
        return [(line.text, height)]
    return [(piece, leading) for piece in wrapped]
