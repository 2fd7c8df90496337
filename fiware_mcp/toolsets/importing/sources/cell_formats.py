"""What a sheet shows and calamine does not give: zeros that a format puts in front, and the merged cells of ODS."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import product
from pathlib import Path, PurePosixPath
from xml.etree.ElementTree import Element, iterparse, parse

from fiware_mcp.toolsets.importing.sources.table import MAX_COLUMNS

# A row and a column, both from 0.
Place = tuple[int, int]

# A format for codes, such as 00000, 00\-000 or "T-"0000, after its locale or condition.
_CODE_FORMAT = re.compile(r'(?:\[[^\]]*\])*((?:"[^"]*"|\\.)*)(0[0#\\" /-]*[0#])(?:;.*)?')
_SHOWN_AS_CODE = re.compile(r"[^\d.,−-]*-?(?:0[\d /-]*|\d+-[\d-]*)\d")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value"
_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_ROWS = 1 << 20


@dataclass
class CellFormats:
    """The text of the cells whose value alone would mislead, and the merged ranges if calamine cannot list them."""

    shown: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] | None = None


def read_formats(path: Path, sheet: str) -> CellFormats:
    """Return what the formats of this sheet add to its values, for any of the three kinds of workbook."""
    if not zipfile.is_zipfile(path):
        return CellFormats(dict(_of_xls(path, sheet)))
    with zipfile.ZipFile(path) as archive:
        if "content.xml" in archive.namelist():
            return _of_ods(archive, sheet)
        return CellFormats(dict(_of_xlsx(archive, sheet)))


def _as_code(number: float, pattern: re.Match[str]) -> str:
    """Return a number as a format for codes shows it."""
    prefix, mask = (re.sub(r'["\\]', "", part) for part in pattern.groups())
    digits = list(str(int(number)))
    shown = [(digits.pop() if digits else "0") if char in "0#" else char for char in reversed(mask)]
    return prefix + "".join(digits) + "".join(reversed(shown))


def _is_count(number: float) -> bool:
    return number >= 0 and number.is_integer()


def _of_xls(path: Path, name: str) -> Iterator[tuple[Place, str]]:
    import xlrd  # type: ignore[import-untyped]

    try:
        book = xlrd.open_workbook(path, StringIO(), formatting_info=True, on_demand=True, ragged_rows=True)
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError) as error:
        raise ValueError(error) from None
    with book:
        patterns = [_CODE_FORMAT.fullmatch(book.format_map[each.format_key].format_str or "") for each in book.xf_list]
        for row, found in enumerate(book.sheet_by_name(name).get_rows() if any(patterns) else ()):
            for column, cell in enumerate(found):
                if cell.ctype == xlrd.XL_CELL_NUMBER and patterns[cell.xf_index] and _is_count(cell.value):
                    yield (row, column), _as_code(cell.value, patterns[cell.xf_index])


def _of_xlsx(archive: zipfile.ZipFile, name: str) -> Iterator[tuple[Place, str]]:
    parts = {PurePosixPath(each).name.lower(): each for each in archive.namelist()}

    def elements(part: str, path: str) -> list[Element]:
        return parse(archive.open(parts[part])).findall(path) if part in parts else []

    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in elements("styles.xml", "{*}numFmts/*")}
    styles = [codes.get(each.get("numFmtId"), "") for each in elements("styles.xml", "{*}cellXfs/*")]
    patterns = {str(at): found for at, code in enumerate(styles) if (found := _CODE_FORMAT.fullmatch(code))}
    if not patterns:
        return
    sheet = next(each for each in elements("workbook.xml", "{*}sheets/*") if each.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    target = next(each.attrib["Target"] for each in elements("workbook.xml.rels", "*") if each.get("Id") == link)
    row = 0
    for _, element in iterparse(archive.open(parts[PurePosixPath(target).name.lower()])):
        if element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                column = _column_number(cell.get("r", "")) or column + 1
                pattern, value = patterns.get(cell.get("s", "0")), cell.findtext("{*}v")
                if pattern and value and cell.get("t", "n") == "n" and _is_count(float(value)):
                    yield (row - 1, column - 1), _as_code(float(value), pattern)
            element.clear()


def _column_number(reference: str) -> int:
    """Return 28 for AB7, and 0 for no reference."""
    return sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(reference.rstrip("0123456789"))))


def _of_ods(archive: zipfile.ZipFile, name: str) -> CellFormats:
    """Return the codes, errors and merged ranges of a sheet. ODS keeps each cell's text beside its value."""
    shown, merged, row, sheet = dict[Place, str](), list[tuple[Place, Place]](), 0, None
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            sheet = element.get(f"{_TABLE}name")
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            if sheet == name:
                rows, column = range(row, row := min(row + _count(element, "rows-repeated"), _MOST_ROWS)), 0
                for cell in element:
                    columns = range(column, column := min(column + _count(cell, "columns-repeated"), MAX_COLUMNS))
                    if text := _misleading_text(cell):
                        shown |= dict.fromkeys(product(rows, columns), text)
                    if (down := _count(cell, "rows-spanned") - 1) + (across := _count(cell, "columns-spanned") - 1):
                        merged.append(((rows.start, columns.start), (rows.start + down, columns.start + across)))
            element.clear()
    return CellFormats(shown, merged)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _misleading_text(cell: Element) -> str | None:
    text = "".join(part for line in cell.findall("{*}p") for part in line.itertext())
    is_code = _SHOWN_AS_CODE.fullmatch(text) and re.sub(r"\D", "", text).lstrip("0") == cell.get(_VALUE, "x").lstrip(
        "0"
    )
    return text if is_code or cell.get(_KIND) == "error" else None
