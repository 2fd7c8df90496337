"""What a `unitCode` means. NGSI-LD takes its codes from UN/CEFACT Recommendation 20 (clause 4.5.2.2)."""

import unicodedata
from collections.abc import Iterable

from fiware_mcp.ngsi.attributes import instances
from fiware_mcp.results import Json

# The codes that sensors and meters commonly report, with the symbol that people write for each.
# fmt: off
SYMBOLS = {
    # Temperature, shares and concentrations
    "CEL": "°C", "FAH": "°F", "KEL": "K", "P1": "%", "NX": "‰", "59": "ppm", "61": "ppb",
    "GQ": "µg/m³", "GP": "mg/m³", "A93": "g/m³", "KMQ": "kg/m³", "H29": "µg/l", "M1": "mg/l", "GL": "g/l",
    "NA": "mg/kg", "Q30": "pH",
    # Length, area, volume and mass
    "4H": "µm", "MMT": "mm", "CMT": "cm", "MTR": "m", "KMT": "km", "INH": "in", "FOT": "ft", "SMI": "mi", "NMI": "nmi",
    "CMK": "cm²", "MTK": "m²", "HAR": "ha", "H18": "ha", "KMK": "km²",
    "MLT": "ml", "LTR": "l", "HLT": "hl", "CMQ": "cm³", "MTQ": "m³",
    "MC": "µg", "MGM": "mg", "GRM": "g", "KGM": "kg", "TNE": "t", "LBR": "lb", "28": "kg/m²",
    # Time, rates and angles
    "C26": "ms", "SEC": "s", "MIN": "min", "HUR": "h", "DAY": "days", "WEE": "weeks", "MON": "months", "ANN": "years",
    "HTZ": "Hz", "KHZ": "kHz", "MHZ": "MHz", "A86": "GHz", "RPM": "rpm", "M46": "rpm", "C94": "1/min",
    "MTS": "m/s", "KMH": "km/h", "KNT": "kn", "HM": "mph", "H67": "mm/h", "MSK": "m/s²",
    "G51": "l/s", "L2": "l/min", "E32": "l/h", "LD": "l/day", "MQS": "m³/s", "MQH": "m³/h", "G52": "m³/day",
    "KGS": "kg/s", "E93": "kg/h", "DD": "°", "C81": "rad",
    # Force and pressure
    "NEW": "N", "B47": "kN", "NU": "N·m",
    "PAL": "Pa", "A97": "hPa", "KPA": "kPa", "MPA": "MPa", "MBR": "mbar", "BAR": "bar", "ATM": "atm", "PS": "psi",
    # Energy and electricity
    "JOU": "J", "KJO": "kJ", "3B": "MJ", "GV": "GJ", "WHR": "Wh", "KWH": "kWh", "MWH": "MWh", "GWH": "GWh",
    "C31": "mW", "WTT": "W", "KWT": "kW", "MAW": "MW", "D54": "W/m²",
    "D46": "VA", "KVA": "kVA", "D44": "var", "KVR": "kvar", "K3": "kvarh",
    "2Z": "mV", "VLT": "V", "KVT": "kV", "4K": "mA", "AMP": "A", "E09": "mAh", "AMH": "Ah", "OHM": "Ω",
    "D10": "S/m", "H61": "mS/cm", "G42": "µS/cm",
    # Light, sound, radiation and data
    "LUX": "lx", "LUM": "lm", "CDL": "cd", "2N": "dB", "DBM": "dBm", "P72": "µSv/h", "BQL": "Bq",
    "AD": "bytes", "2P": "kB", "4L": "MB", "E34": "GB", "B10": "bit/s", "C74": "kbit/s", "E20": "Mbit/s",
}
# fmt: on
# The code of each symbol in NFKC, in which m² is m2. Where two codes share a symbol, the first counts.
CODES = {unicodedata.normalize("NFKC", symbol): code for code, symbol in reversed(SYMBOLS.items())}
# Money has no code there. Senders use those of ISO 4217, and people these signs too.
CURRENCIES = {"€", "$", "£", "EUR", "USD", "GBP", "CHF", "SEK", "NOK", "DKK", "PLN", "CZK", "RON", "CAD", "AUD", "NZD"}
CURRENCIES |= {"BRL", "MXN", "ARS", "UYU", "INR", "CNY", "ZAR"}


def symbol(code: str) -> str:
    """Return the symbol of a unit code, such as °C for CEL. A code that is not in the table stays as it is."""
    return SYMBOLS.get(code, code)


def may_be_shares(code: str | None, low: float | None, high: float | None) -> bool:
    """Return whether values from `low` to `high` are marked as percent, and yet look like shares of 1.

    Data models define a level as running from 0 to 1, and many senders mark it with `P1` all the same.
    """
    return code == "P1" and low is not None and high is not None and low >= 0 and 0 < high <= 1


def explained(codes: Iterable[str | None]) -> dict[str, str]:
    """Return the symbol of each of these unit codes that is in the table, by code."""
    return {code: SYMBOLS[code] for code in sorted({code for code in codes if code in SYMBOLS and code})}


def used_by(entities: Iterable[Json]) -> dict[str, str]:
    """Return the symbols of the units that these normalized entities' attributes have, by code."""
    members = (member for entity in entities for member in entity.values() if not isinstance(member, str))
    return explained(str(each["unitCode"]) for member in members for each in instances(member) if "unitCode" in each)
