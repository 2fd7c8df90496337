"""Stored values as the short text that a view shows."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import compact, shorten

NO_VALUE = "no value"


def label(value: Any, most: int = 60) -> str:
    """One line. Control characters go, because the SVG behind a PNG cannot hold them."""
    text = shorten(value if isinstance(value, str) else compact(value), most)
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def distinct(texts: Iterable[str], most: int) -> dict[str, str]:
    """A label for each text. Texts that would look alike once shortened keep their end, or else are numbered."""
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


def figure(number: float) -> str:
    """A number as it was measured, or rounded if it has the long tail of a computed one.

    Digits are grouped only from five on, so that a year stays a year.
    """
    if number and not 1e-6 <= abs(number) < 1e15:
        return str(number) if isinstance(number, int) else f"{number:.4g}"
    is_short = float(f"{number:.7g}") == number
    places = 7 - _magnitude(number) if is_short else max(2, 4 - _magnitude(number))
    text = f"{number:{',' * (abs(number) >= 10_000)}.{max(1, places)}f}"
    return text.rstrip("0").rstrip(".")


def figures(numbers: Iterable[float]) -> dict[float, str]:
    """Numbers that are read side by side, with the same decimals: enough for three digits of the largest."""
    shown = set(numbers)
    largest = max(map(abs, shown), default=0)
    if largest and not 1e-6 <= largest < 1e15:
        return {number: figure(number) for number in shown}
    most = max(0, 3 - _magnitude(largest))
    places = next(each for each in range(most + 1) if all(round(n, each) == round(n, most) for n in shown))
    style = f"{',' * (largest >= 10_000)}.{places}f"
    # A small number must not read as zero.
    return {n: f"{n:{style}}" if round(n, places) or not n else figure(float(f"{n:.1g}")) for n in shown}


def _magnitude(number: float) -> int:
    """The digits before the decimal point; 0 for 0.5, and -1 for 0.05."""
    return math.floor(math.log10(abs(number))) + 1 if number else 1


def cell(value: Any, unit: str | None = None, most: int = 200) -> str:
    """Any value of an attribute or of a table, with its unit. None is empty."""
    if value is None:
        return ""
    if isinstance(value, datetime):
        clock = value.replace(tzinfo=None).isoformat(" ", "auto" if value.second or value.microsecond else "minutes")
        return f"{clock} {value.tzname()}"
    if isinstance(value, date):
        return value.isoformat()
    text = figure(value) if type(value) in (int, float) else label(value, most)
    return f"{text} {symbol(unit)}" if unit else text


def category(value: Any) -> str:
    """A value as the name of a bar or a series, still at its full length."""
    return NO_VALUE if value is None else cell(value, most=2_000).removeprefix("urn:ngsi-ld:")


def types(selection: Selection) -> str:
    return label((selection.type or "").replace(",", ", "), 70)


def filters(selection: Selection) -> list[str]:
    """A line for what narrows the selection besides its type, if anything does."""
    given = selection.arguments() | ({"id": ", ".join(map(short_id, selection.id))} if selection.id else {})
    parts = [f"{name} {label(value, 50)}" for name, value in given.items() if name != "type"]
    return [label(" · ".join(parts), 200)] * bool(parts)


def symbol(unit: str | None) -> str:
    return label(units.symbol(unit), 12) if unit else ""


def measure(name: str, unit: str | None) -> str:
    """A name with its unit, unless the name gives that itself."""
    suffix = f"({symbol(unit)})"
    return label(name) + f" {suffix}" * bool(unit and not name.endswith(suffix))


def heading(column: str) -> str:
    """The name of an SQL column as words. A name such as `kWh` or `pH` is not split."""
    words = re.sub(r"(?<=[a-z]{2})[A-Z](?=[a-z]{2})", lambda capital: f" {capital[0].lower()}", column)
    return label(words.replace("count(*)", "count").replace("_", " ").strip() or column)


def sentence(words: str) -> str:
    """With a capital, unless it begins with a name such as `no2`."""
    return re.sub(r"^[a-z](?=[a-z]{2,}\b)", lambda first: first[0].upper(), words)


def short_id(entity_id: str) -> str:
    """Ids differ at their end, so a long one loses its start."""
    text = entity_id.removeprefix("urn:ngsi-ld:")
    return label(text if len(text) <= 40 else "…" + text[-39:])
