"""The UN/CEFACT code of a unit that a model names. Models write units freely: 'w/m2', 'Kilometer per hour (Km/h)'."""

import re
import unicodedata

from fiware_mcp.ngsi.units import CODES, SYMBOLS

# In the singular, and spelled as `_spelled` leaves them.
# fmt: off
_WORDS = {
    "celsius": "CEL", "degree celsius": "CEL", "celsius degree": "CEL", "degree centigrade": "CEL", "kelvin": "KEL",
    "percent": "P1", "percentage": "P1", "part per thousand": "NX", "part per million": "59",
    "microgram/cubic meter": "GQ", "milligram/liter": "M1", "mg/liter": "M1",
    "millimeter": "MMT", "centimeter": "CMT", "meter": "MTR", "kilometer": "KMT", "square meter": "MTK",
    "hectare": "HAR", "liter": "LTR", "cubic meter": "MTQ", "gram": "GRM", "kilogram": "KGM", "tonne": "TNE",
    "millisecond": "C26", "second": "SEC", "minute": "MIN", "hour": "HUR", "day": "DAY", "hertz": "HTZ",
    "meter/second": "MTS", "kilometer/hour": "KMH", "knot": "KNT", "degree": "DD",
    "pascal": "PAL", "hectopascal": "A97", "hecto pascal": "A97",
    "watt": "WTT", "kilowatt": "KWT", "kilowatt hour": "KWH", "watt/square meter": "D54",
    "millivolt": "2Z", "volt": "VLT", "ampere": "AMP", "amper": "AMP", "siemen/m": "D10",
    "lux": "LUX", "lumen": "LUM", "decibel": "2N",
}
# fmt: on


def code_of(words: str) -> str | None:
    """Return the UN/CEFACT code for a unit in words, or None if it is not certain; it is then not written."""
    name = re.sub(r"\(.*", "", words).strip(" .")
    if name in SYMBOLS:
        return name
    symbol, bracketed = unicodedata.normalize("NFKC", name), re.findall(r"\((.*?)\)", words)
    if exact := [CODES[each] for each in (symbol, *bracketed) if each in CODES]:
        return exact[0]
    # Letter case is often careless, but that of an m tells milli from mega.
    alike = [code for known, code in CODES.items() if len(known) > 1 and known.casefold() == symbol.casefold()]
    if len(alike) == 1 and (symbol[0] not in "mM" or symbol[0] == SYMBOLS[alike[0]][0]):
        return alike[0]
    return _spelled(name)


def _spelled(name: str) -> str | None:
    plain = re.sub(r"(?<!celsiu)s\b", "", name.lower().replace("metre", "meter").replace("litre", "liter"))
    return _WORDS.get(plain) or _WORDS.get(re.sub(r" per | ?/ ?", "/", plain))
