"""Numbers as people write them, with a decimal point or a decimal comma."""

import re
from collections.abc import Iterable

MARKS = {"point": ".", "comma": ","}
_SPACES = " \u00a0\u202f\u2009'’"
_CODE = re.compile(r"0\d+|\+\d{7,}", re.ASCII)
_ADDRESS = re.compile(r"([12]?\d?\d\.){3}[012]?\d?\d", re.ASCII)


def _pattern(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"0|[1-9]\d{{0,39}}|[1-9]\d{{0,2}}(?P<by>[{grouping}{_SPACES}])\d{{3}}(?:(?P=by)\d{{3}}){{0,5}}"
    # The exponent needs its sign, which every program writes, because 12E3 is more often a code.
    return re.compile(rf"[+−-]?(?=[{mark}]?\d)(?:{whole})?(?:[{mark}]\d+)?(?:[eE][+-]\d{{1,3}})?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def is_code(cell: str) -> bool:
    """007 and +4930123456 would not survive as numbers."""
    return bool(_CODE.fullmatch(cell))


def parse(cell: str, mark: str) -> int | float | None:
    """The number that a cell is under that decimal mark, if it is one."""
    found = _PATTERNS[mark].fullmatch(cell)
    # 192.168.100.200 is an address, and 170 123 456 may be a telephone number.
    if not found or _ADDRESS.fullmatch(cell) or (found["by"] == " " and mark not in cell):
        return None
    plain = cell.replace(found["by"] or "_", "").replace(mark, ".").replace("−", "-")
    return int(plain) if plain.lstrip("+-").isdigit() else float(plain)


def is_ambiguous(cell: str) -> bool:
    """1.234 and 1,234 are one thing with a decimal point and another with a decimal comma."""
    readings = {parse(cell, mark) for mark in _PATTERNS}
    return len(readings) == 2 and None not in readings


def evidence(cells: Iterable[str]) -> dict[str, str]:
    """Each decimal mark that some cell can only be read with, and the first such cell."""
    found: dict[str, str] = {}
    for cell in cells:
        for mark, other in (".,", ",."):
            telling = mark in cell or "," in cell  # 1.100.200 may be a version.
            if mark not in found and telling and parse(cell, mark) is not None and parse(cell, other) is None:
                found[mark] = cell
    return found
