"""What a sheet shows and calamine does not give: codes, percentages, formulas without a result, merged cells."""

import re
import zipfile
from dataclasses import dataclass, field
from io import StringIO
from itertools import product
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, iterparse, parse

from xlsxwriter.utility import xl_cell_to_rowcol

from fiware_mcp.toolsets.importing.literals.numbers import Share
from fiware_mcp.toolsets.importing.sources.table import MAX_COLUMNS

# A row and a column, both from 0.
Place = tuple[int, int]
Shown = dict[Place, str | Share]

# A format for codes, such as 00000, 00\-000 or "T-"0000, after its locale or condition.
_CODE_FORMAT = re.compile(r'(?:\[[^\]]*\])*((?:"[^"]*"|\\.)*)(0[0#\\" /-]*[0#])(?:;.*)?')
# A percent sign in quotes or after a backslash is only text, and does not multiply by 100.
_PERCENT_FORMAT = re.compile(r'(?:"[^"]*"|\\.|[^"\\%])*%')
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_UNCOMPUTED = "#UNCOMPUTED!"
_SHOWN_AS_CODE = re.compile(r"[^\d.,−-]*-?(?:0[\d /-]*|\d+-[\d-]*)\d")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_ROWS = 1 << 20


@dataclass
class CellFormats:
    """What stands for the cells whose value alone would mislead, and the merged ranges if calamine cannot list them."""

    shown: Shown = field(default_factory=dict)
    merged: list[tuple[Place, Place]] | None = None


def read_formats(path: Path, sheet: str) -> CellFormats:
    """Return what the formats of this sheet add to its values, for any of the three kinds of workbook."""
    if not zipfile.is_zipfile(path):
        return CellFormats(_of_xls(path, sheet))
    with zipfile.ZipFile(path) as archive:
        if "content.xml" in archive.namelist():
            return _of_ods(archive, sheet)
        return CellFormats(_of_xlsx(archive, sheet))


def _may_mislead(form: str) -> bool:
    return bool(_CODE_FORMAT.fullmatch(form) or _PERCENT_FORMAT.match(form))


def _as_shown(number: float, form: str) -> str | Share | None:
    """Return a number as a format for codes or percentages shows it, and None under any other format."""
    if not ((code := _CODE_FORMAT.fullmatch(form)) and number >= 0 and number.is_integer()):
        return Share(number) if _PERCENT_FORMAT.match(form) else None
    prefix, mask = (re.sub(r'["\\]', "", part) for part in code.groups())
    digits = list(str(int(number)))
    shown = [(digits.pop() if digits else "0") if char in "0#" else char for char in reversed(mask)]
    return prefix + "".join(digits) + "".join(reversed(shown))


def _of_xls(path: Path, name: str) -> Shown:
    import xlrd  # type: ignore[import-untyped]

    try:
        book = xlrd.open_workbook(path, StringIO(), formatting_info=True, on_demand=True, ragged_rows=True)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError) as error:
        raise ValueError(error) from None
    with book:
        forms = [book.format_map[each.format_key].format_str or "" for each in book.xf_list]
        return {
            (row, column): shown
            for row, found in enumerate(book.sheet_by_name(name).get_rows() if any(map(_may_mislead, forms)) else ())
            for column, cell in enumerate(found)
            if cell.ctype == xlrd.XL_CELL_NUMBER and (shown := _as_shown(cell.value, forms[cell.xf_index]))
        }


def _of_xlsx(archive: zipfile.ZipFile, name: str) -> Shown:
    """Return the codes and percentages of a sheet, and an error for each formula that was never computed.

    A program that writes formulas without computing them asks for that on loading, and gives each nothing or 0.
    """
    parts = {PurePosixPath(each).name.lower(): each for each in archive.namelist()}

    def elements(part: str, path: str) -> list[Element]:
        return parse(archive.open(parts[part])).findall(path) if part in parts else []

    own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in elements("styles.xml", "{*}numFmts/*")}
    codes = _BUILT_IN_FORMATS | own
    styles = [codes.get(each.get("numFmtId", ""), "") for each in elements("styles.xml", "{*}cellXfs/*")]
    forms = {str(at): form for at, form in enumerate(styles) if _may_mislead(form)}
    is_uncomputed = bool(elements("workbook.xml", "{*}calcPr[@fullCalcOnLoad]"))
    if not (forms or is_uncomputed):
        return {}
    sheet = next(each for each in elements("workbook.xml", "{*}sheets/*") if each.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target = next(each.attrib["Target"] for each in elements("workbook.xml.rels", "*") if each.get("Id") == link)
    found, formulas, row = Shown(), list[Place](), -1
    for _, element in iterparse(archive.open(parts[PurePosixPath(target).name.lower()])):
        if element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                column = xl_cell_to_rowcol(cell.get("r"))[1] if cell.get("r") else column + 1
                form, value = forms.get(cell.get("s", "0")), cell.findtext("{*}v")
                if form and value and cell.get("t", "n") == "n" and (shown := _as_shown(float(value), form)):
                    found[row, column] = shown
                if is_uncomputed and cell.find("{*}f") is not None:
                    formulas.append((row, column))
                    is_uncomputed = value in (None, "", "0")
            element.clear()
    return found | dict.fromkeys(formulas if is_uncomputed else (), _UNCOMPUTED)


def _of_ods(archive: zipfile.ZipFile, name: str) -> CellFormats:
    """Return a sheet's codes, percentages, errors and merged ranges. ODS keeps each cell's text beside its value."""
    shown, merged, row, sheet = Shown(), list[tuple[Place, Place]](), 0, None
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            sheet = element.get(f"{_TABLE}name")
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            if sheet == name:
                rows, column = range(row, row := min(row + _count(element, "rows-repeated"), _MOST_ROWS)), 0
                for cell in element:
                    columns = range(column, column := min(column + _count(cell, "columns-repeated"), MAX_COLUMNS))
                    if meant := _of_ods_cell(cell):
                        shown |= dict.fromkeys(product(rows, columns), meant)
                    if (down := _count(cell, "rows-spanned") - 1) + (across := _count(cell, "columns-spanned") - 1):
                        merged.append(((rows.start, columns.start), (rows.start + down, columns.start + across)))
            element.clear()
    return CellFormats(shown, merged)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _of_ods_cell(cell: Element) -> str | Share | None:
    text = "".join(part for line in cell.findall("{*}p") for part in line.itertext())
    value = cell.get(f"{_OFFICE}value", "x")
    if cell.get(f"{_OFFICE}value-type") == "percentage":
        return Share(value)
    is_code = _SHOWN_AS_CODE.fullmatch(text) and re.sub(r"\D", "", text).lstrip("0") == value.lstrip("0")
    return text if is_code or cell.get(_KIND) == "error" else None
