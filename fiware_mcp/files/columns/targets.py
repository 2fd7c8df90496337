"""The notation of `columns`, which says where a column's values go.

`power` is a field of `flat.py`, `address[street]` a member of its value, `power (kW)` gives a unit, `room -> Room`
makes keys into a Relationship, and `level @ w1` names the entity whose readings a column holds.
`built (serial date)` reads a spreadsheet's counts of days as dates, and `location (repaired)` makes polygons valid.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import quote

from fiware_mcp.files import flat
from fiware_mcp.files.columns import names
from fiware_mcp.files.literals.dates import SERIAL
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.units import CODES
from fiware_mcp.ngsi.validate import check_types, is_uri
from fiware_mcp.results import invalid, shorten

NORTH_FIRST, EAST_FIRST = "latitude,longitude", "longitude,latitude"
PAIRS = (NORTH_FIRST, EAST_FIRST)
REPAIRED = "repaired"

_NOTATION = re.compile(
    r"(?P<field>.+?)(?P<path>(?:\[[^\[\]]+\])*)(?: ?\((?P<unit>[^()]+)\))?(?: ?-> ?(?P<type>\S+))?(?: @ (?P<key>.+))?",
    re.DOTALL,
)
_PATH = re.compile(r"(?P<field>[^\s\[\]]+)(?P<path>(?:\[[^\[\]]+\])+)")
_UNIT_IN_HEADING = re.compile(r"(?P<name>.*\S)\s*(?:[(\[]|\bin )(?P<unit>[^()\[\]]+)[)\]]?")
# A faulty URI is an error, not a code to be put behind a prefix.
_MEANT_AS_URI = re.compile(r"urn:|[a-z][a-z0-9+.-]*://", re.IGNORECASE)


@dataclass(frozen=True)
class Target:
    field: str
    path: tuple[str, ...] = ()
    unit: str | None = None
    links_to: str | None = None
    key: str | None = None
    treatment: str | None = None

    @property
    def attribute(self) -> str:
        return flat.split(self.field)[0]

    def __str__(self) -> str:
        named = (self.attribute if self.links_to else self.field) + "".join(f"[{member}]" for member in self.path)
        suffixes = ((" ({})", self.treatment or self.unit), (" -> {}", self.links_to), (" @ {}", self.key))
        return named + "".join(form.format(value) for form, value in suffixes if value)


def parse(text: str) -> Target:
    """What the caller has written in `columns`."""
    text = " ".join(text.split())
    if (pair := text.replace(" ", "").lower()) in PAIRS:
        return Target(pair)
    if names.is_legal(text) or len(text) > 500 or not (found := _NOTATION.fullmatch(text)):
        return Target(text)
    if found["unit"] in (SERIAL, REPAIRED):
        return Target(found["field"], _members(found["path"]), key=found["key"], treatment=found["unit"])
    field, unit = found["field"], found["unit"] and unit_code(found["unit"])
    if found["unit"] and not unit:
        raise invalid(f"columns: {shorten(found['unit'])!r} is no unit that is known. Give its UN/CEFACT code, as KWT.")
    if found["type"]:
        check_types(found["type"])
        field = f"{flat.split(field)[0]}.object"
    return Target(field, _members(found["path"]), unit, found["type"], found["key"])


def of_heading(heading: str) -> Target:
    """A heading may name a member, but `Power[kW]` names none."""
    found = _PATH.fullmatch(heading)
    if found and not any(map(symbol_code, _members(found["path"]))):
        return Target(found["field"], _members(found["path"]))
    return Target(heading)


def proposal(heading: str, taken: Iterable[str]) -> Target:
    """A legal target for a heading, with the unit that it names."""
    found = _UNIT_IN_HEADING.fullmatch(heading) if len(heading) < 200 else None
    if found and (unit := symbol_code(found["unit"])):
        return Target(names.legal_name(found["name"], taken), unit=unit)
    return Target(names.legal_name(heading, taken))


def unit_code(unit: str) -> str | None:
    """The code for a symbol such as kW. Any text that is shaped like a code is one."""
    return symbol_code(unit) or (unit if re.fullmatch(r"[A-Z0-9]{2,3}", unit) else None)


def symbol_code(symbol: str) -> str | None:
    return CODES.get(unicodedata.normalize("NFKC", symbol.strip()))


def _members(path: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\[([^\[\]]+)\]", path))


def entity_id(key: str, entity_type: str) -> str:
    """The same for a row's own key and for a key that points at it."""
    if _MEANT_AS_URI.match(key) or is_uri(key):
        return key
    return f"urn:ngsi-ld:{quote(local_name(entity_type))}:{quote(key, safe=':', errors='replace')}"
