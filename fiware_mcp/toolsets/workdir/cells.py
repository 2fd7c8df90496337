"""A value as the text of a CSV cell, and back. A leading apostrophe marks text that would read as something else."""

import json
import re
from typing import Any

from fiware_mcp.results import compact

BOOLEANS = {"true": True, "false": False}
# The full-width signs start a formula in East Asian spreadsheets.
_FORMULA = "=+\\-@＝＋－＠"
_NOT_PLAIN = re.compile(rf"[{_FORMULA}−\[{{\s]|[\d.,][\d.,'’\s]*([eE][+-]?\d+)?\Z|(?i:true|false)\Z|\Z")
# Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
_AFTER_SEMICOLON = re.compile(rf";(?='*[ \"]*[{_FORMULA}])")
_MARKED_AFTER_SEMICOLON = re.compile(rf";'(?='*[ \"]*[{_FORMULA}])")


def write(value: Any) -> str:
    """Return a value as a cell: JSON if it is no text, and text marked if it would read as a formula or a value."""
    if not isinstance(value, str):
        value = compact(value)
    elif _needs_mark(value):
        value = "'" + value
    return _AFTER_SEMICOLON.sub(";'", value)


def _needs_mark(text: str) -> bool:
    return bool(_NOT_PLAIN.match(text.lstrip("'"))) or text[-1].isspace()


def is_marked(cell: str) -> bool:
    """Return whether a cell starts with the apostrophe that marks text. That of 's-Hertogenbosch is no mark."""
    return cell.startswith("'") and _needs_mark(cell[1:])


def text(cell: str) -> str:
    """Return the text of a cell, without the marks that `write` adds. An unmarked cell is trimmed."""
    return _MARKED_AFTER_SEMICOLON.sub(";", cell[1:] if is_marked(cell) else cell.strip())


def read(cell: Any) -> Any:
    """Return the value of a cell that is not a number: a JSON array or object, a boolean, or else text."""
    if not isinstance(cell, str):  # A workbook's cell may be a value already.
        return cell
    found = text(cell)
    if is_marked(cell):
        return found
    if found.startswith(("[", "{")):
        try:
            return json.loads(found)
        except (ValueError, RecursionError):
            return found
    return BOOLEANS.get(found.lower(), found)
