"""Stored values as the short text that a view shows."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import compact, shorten
from fiware_mcp.toolsets.sql.table import Column

NO_VALUE = "no value"
ID_PREFIX = "urn:ngsi-ld:"  # Nearly every id has it, so it tells a reader nothing.


def label(value: Any, most: int = 60) -> str:
    """Return any value as one line of at most `most` characters."""
    return printable(shorten(value if isinstance(value, str) else compact(value), most))


def printable(text: str) -> str:
    """Return the text with a space for each control character, which the XML of an SVG or a workbook cannot hold."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def distinct_labels(texts: Iterable[str], most: int) -> dict[str, str]:
    """Map each text to a label of at most `most` characters that differs from the other labels.

    Texts that would look alike once shortened keep their end, or else are numbered.
    """
    labels = {text: label(text, most) for text in texts}
    labels |= {
        text: label(f"{text[: most // 3]}…{text[most // 3 + 1 - most :]}", most)
        for text in _alike(labels)
        if len(text) > most
    }
    return labels | {text: f"{label(text, most - 4)} #{number}" for number, text in enumerate(_alike(labels), 1)}


def _alike(labels: dict[str, str]) -> list[str]:
    uses = Counter(labels.values())
    return [text for text, short in labels.items() if uses[short] > 1]


def format_number(number: float, places: int | None = None, *, has_unit: bool = False) -> str:
    """Return a number as text: with these `places`, or as it was measured, or rounded if it has a computed tail.

    Digits are grouped from five on, but not in a bare whole number, which may be a postcode.
    """
    if number and not 1e-6 <= abs(number) < 1e15:
        return str(number) if isinstance(number, int) else f"{number:.4g}"
    comma = "," * (abs(number) >= 10_000 and (has_unit or places is not None or number != int(number)))
    if places is not None and (round(number, places) or not number):
        return f"{number:{comma}.{places}f}"
    is_short = float(f"{number:.7g}") == number
    places = 7 - _magnitude(number) if is_short else max(2, 4 - _magnitude(number))
    text = f"{number:{comma}.{max(1, places)}f}"
    return text.rstrip("0").rstrip(".")


def format_numbers(numbers: Iterable[float], places: int | None = None) -> dict[float, str]:
    """Map each amount to text with the same decimals: these `places`, or enough for three digits of the largest."""
    shown = set(numbers)
    largest = max(map(abs, shown), default=0)
    if largest and not 1e-6 <= largest < 1e15:
        return {number: format_number(number) for number in shown}
    most = max(0, 3 - _magnitude(largest))
    if places is None:
        places = next(each for each in range(most + 1) if all(round(n, each) == round(n, most) for n in shown))
    style = f"{',' * (largest >= 10_000)}.{places}f"
    # A small number must not read as zero.
    return {n: f"{n:{style}}" if round(n, places) or not n else format_number(float(f"{n:.1g}")) for n in shown}


def fixed_places(column: Column, values: Iterable[Any]) -> int | None:
    """Return the decimals that a column must show: those of a cast to DECIMAL, or the cents of money, or else None."""
    stated = column.name.removesuffix(")").rpartition("(")[2] if column.name.endswith(")") else None
    if column.kind == "number" and (column.places or 0) < 2 and {stated, column.unit} & units.CURRENCIES:
        return _cents([value for value in values if value is not None])
    return column.places


def _cents(amounts: list[float]) -> int | None:
    """Return 2 for amounts of money, or None for small prices that have more decimals, such as that of a kWh."""
    return 2 if any(abs(each) >= 10 for each in amounts) or all(round(each, 2) == each for each in amounts) else None


def _magnitude(number: float) -> int:
    """Return the number of digits before the decimal point: 0 for 0.5, and -1 for 0.05."""
    return math.floor(math.log10(abs(number))) + 1 if number else 1


def cell(value: Any, unit: str | None = None, most: int = 200, places: int | None = None) -> str:
    """Return any value of an attribute or of a table as text, with its unit. None gives the empty text."""
    if value is None:
        return ""
    if isinstance(value, datetime):
        clock = value.replace(tzinfo=None).isoformat(" ", "auto" if value.second or value.microsecond else "minutes")
        return f"{clock} {value.tzname()}"
    if isinstance(value, date):
        return value.isoformat()
    if is_number(value):
        places = _cents([value]) if places is None and unit in units.CURRENCIES else places
        text = format_number(value, places, has_unit=bool(unit))
    else:
        text = label(value, most)
    return f"{text} {unit_symbol(unit)}" if unit else text


def category(value: Any) -> str:
    """Return a value as the name of a bar or a series, not yet shortened. None gives "no value"."""
    return NO_VALUE if value is None else cell(value, most=2_000).removeprefix(ID_PREFIX)


def type_names(selection: Selection) -> str:
    """Return the selection's entity types as a short label, such as "Room, Building"."""
    return label((selection.type or "").replace(",", ", "), 70)


def filter_notes(selection: Selection) -> list[str]:
    """Return one note that lists what narrows the selection besides its type, or no note if nothing does."""
    given = selection.arguments() | ({"id": ", ".join(map(short_id, selection.id))} if selection.id else {})
    given |= {"terms": ", ".join(selection.terms)} if selection.terms else {}
    parts = [f"{name} {label(value, 50)}" for name, value in given.items() if name != "type"]
    return [label(" · ".join(parts), 200)] * bool(parts)


def unit_symbol(unit: str | None) -> str:
    """Return the short symbol of a unit code, such as °C for CEL, or the empty text for no unit."""
    return label(units.symbol(unit), 12) if unit else ""


def with_unit(name: str, unit: str | None) -> str:
    """Return the name with its unit's symbol, as in "power (kW)", unless it ends in that already."""
    suffix = f"({unit_symbol(unit)})"
    return label(name) + f" {suffix}" * bool(unit and not name.endswith(suffix))


def heading(column: str) -> str:
    """Return an SQL column's name as words, such as "fill level" for `fillLevel`. `kWh` or `pH` is not split."""
    words = re.sub(r"(?<=[a-z]{2})[A-Z](?=[a-z]{2})", lambda capital: f" {capital[0].lower()}", column)
    return label(words.replace("count(*)", "count").replace("_", " ").strip() or column)


def capitalised(words: str) -> str:
    """Return the words with a capital first letter, unless they begin with a name such as `no2`."""
    return re.sub(r"^[a-z](?=[^\W\d_A-Z]{2,}\b)", lambda first: first[0].upper(), words)


def short_id(entity_id: str) -> str:
    """Return an id without its prefix, in at most 40 characters. Ids differ at their end, so the start is cut."""
    text = entity_id.removeprefix(ID_PREFIX)
    return label(text if len(text) <= 40 else "…" + text[-39:])
