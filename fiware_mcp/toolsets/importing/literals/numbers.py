"""Numbers as people write them, with a decimal point or a decimal comma."""

import re
import unicodedata
from typing import Any

MARKS = {"point": ".", "comma": ","}
_SPACES = " \u00a0\u202f\u2009'’"
_ZERO_FRACTION = re.compile(r"(?<=\d)[.,](0{1,2}|0{4,})\Z")
_QUANTITY = re.compile(r"([+−-]?[\d.,]{0,30}\d)\s?([^\d\s.,][^\s]{0,7})")
_FULL_WIDTH = re.compile(r"[０-９．，／：－＋\d.,/:+\s-]+", re.ASCII)
_ADDRESS = re.compile(r"([12]?\d?\d\.){3}[012]?\d?\d", re.ASCII)


class Share(float):
    """A number that a sheet shows as a percentage, such as 0.25 for 25%."""

    def in_unit(self, code: str | None) -> float:
        """Return the number that the sheet shows if the unit is percent, and else the one that it holds."""
        return as_in_a_sheet(self * 100 if code == "P1" else self)


def as_in_a_sheet(number: float) -> int | float:
    """Return a number with the 15 digits that a spreadsheet shows. Those beyond are the noise of binary arithmetic."""
    rounded = float(f"{number:.15g}")
    return int(rounded) if rounded.is_integer() and abs(rounded) < 1e15 else rounded


def _pattern(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"0|[1-9]\d{{0,39}}|[1-9]\d{{0,2}}(?P<by>[{grouping}{_SPACES}])\d{{3}}(?:(?P=by)\d{{3}}){{0,5}}"
    # The exponent needs its sign, which every program writes, because 12E3 is more often a code.
    return re.compile(rf"[+−-]?(?=[{mark}]?\d)(?:{whole})?(?:[{mark}]\d+)?(?:[eE][+-]\d{{1,3}})?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}


def without_zero_fraction(cell: str) -> str:
    """Return `1` for `1.0`, as pandas and GIS programs write it. Three zeros may be thousands, and stay."""
    return _ZERO_FRACTION.sub("", cell)


def with_ascii_digits(cell: Any) -> Any:
    """Return a cell with ordinary digits, if it is a number or date in the full-width ones of East Asian keyboards."""
    is_wide = type(cell) is str and not cell.isascii() and _FULL_WIDTH.fullmatch(cell)
    return unicodedata.normalize("NFKC", cell) if is_wide else cell


def split_quantity(cell: str) -> tuple[str, str]:
    """Split a cell such as `1,5 kW` or `25%` into its digits and its symbol. Any other cell gives itself and ""."""
    found = _QUANTITY.fullmatch(cell)
    return (found[1], found[2]) if found else (cell, "")


def parse(cell: str, mark: str) -> int | float | None:
    """Return the number that a cell is under this decimal mark, or None if it is no number."""
    found = _PATTERNS[mark].fullmatch(cell)
    # 192.168.100.200 is an address, and 170 123 456 may be a telephone number.
    if not found or _ADDRESS.fullmatch(cell) or (found["by"] == " " and mark not in cell):
        return None
    plain = cell.replace(found["by"] or "_", "").replace(mark, ".").replace("−", "-")
    return int(plain) if plain.lstrip("+-").isdigit() else float(plain)
