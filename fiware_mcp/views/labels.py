"""Stored values as the short text that a view shows."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import compact, shorten

# The commonest UN/CEFACT codes. Any other is shown as it is stored.
_SYMBOLS = {
    "CEL": "°C",
    "FAH": "°F",
    "KEL": "K",
    "P1": "%",
    "59": "ppm",
    "61": "ppb",
    "GQ": "µg/m³",
    "GP": "mg/m³",
    "MMT": "mm",
    "CMT": "cm",
    "MTR": "m",
    "KMT": "km",
    "MTK": "m²",
    "MTQ": "m³",
    "LTR": "l",
    "KGM": "kg",
    "KMH": "km/h",
    "MTS": "m/s",
    "SEC": "s",
    "MIN": "min",
    "HUR": "h",
    "A97": "hPa",
    "BAR": "bar",
    "2N": "dB",
    "WTT": "W",
    "KWT": "kW",
    "KWH": "kWh",
    "VLT": "V",
    "AMP": "A",
    "LUX": "lx",
}


def label(value: Any, most: int = 60) -> str:
    """One line. Control characters go, because the SVG behind a PNG cannot hold them."""
    text = shorten(value if isinstance(value, str) else compact(value), most)
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def distinct(texts: Iterable[str], most: int) -> dict[str, str]:
    """A label for each text. Texts that would look alike once shortened are numbered."""
    labels = {text: label(text, most) for text in texts}
    uses = Counter(labels.values())
    alike = [text for text, short in labels.items() if uses[short] > 1]
    return labels | {text: f"{label(text, most - 4)} #{number}" for number, text in enumerate(alike, 1)}


def types(selection: Selection) -> str:
    return label((selection.type or "").replace(",", ", "), 70)


def filters(selection: Selection) -> list[str]:
    """A line for what narrows the selection besides its type, if anything does."""
    given = selection.arguments() | ({"id": ", ".join(map(short_id, selection.id))} if selection.id else {})
    parts = [f"{name} {label(value, 50)}" for name, value in given.items() if name != "type"]
    return [label(" · ".join(parts), 200)] * bool(parts)


def symbol(unit: str | None) -> str:
    return _SYMBOLS.get(unit, label(unit, 12)) if unit else ""


def measure(name: str, unit: str | None) -> str:
    return label(name) + (f" ({symbol(unit)})" if unit else "")


def short_id(entity_id: str) -> str:
    """Ids differ at their end, so a long one loses its start."""
    text = entity_id.removeprefix("urn:ngsi-ld:")
    return label(text if len(text) <= 40 else "…" + text[-39:])
