"""The notation of `columns`, which says where a column's values go.

`power` is a field of `flat.py`, `address[street]` a member of its value, `power (kW)` gives a unit, `room -> Room`
makes keys into a Relationship, and `level @ w1` names the entity whose readings a column holds.
`built (serial date)` reads a spreadsheet's counts of days as dates, `location (repaired)` makes polygons valid, and
`location (swapped)` reads a geometry that has north first.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import quote

from fiware_mcp.ngsi.attributes import is_uri
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.units import CODES
from fiware_mcp.ngsi.validate import check_types
from fiware_mcp.results import invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings
from fiware_mcp.toolsets.importing.literals.dates import SERIAL
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.workdir import flat

NORTH_FIRST, EAST_FIRST = "latitude,longitude", "longitude,latitude"
PAIRS = (NORTH_FIRST, EAST_FIRST)
REPAIRED, SWAPPED = "repaired", "swapped"

_NOTATION = re.compile(
    r"(?P<field>.+?)(?P<path>(?:\[[^\[\]]+\])*)(?: ?\((?P<unit>[^()]+)\))?(?: ?-> ?(?P<type>\S+))?(?: @ (?P<key>.+))?",
    re.DOTALL,
)
_PATH = re.compile(r"(?P<field>[^\s\[\]]+)(?P<path>(?:\[[^\[\]]+\])+)")
_UNIT_IN_HEADING = re.compile(r"(?P<name>.*\S)\s*(?:[(\[]|\bin |, )(?P<unit>[^()\[\]]+)[)\]]?")
# A faulty URI is an error, not a code to be put behind a prefix.
_MEANT_AS_URI = re.compile(r"urn:|[a-z][a-z0-9+.-]*://", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnTarget:
    """Where a column's values go: one entry of `columns`, parsed."""

    field: str
    path: tuple[str, ...] = ()
    unit: str | None = None
    links_to: str | None = None
    key: str | None = None
    treatment: str | None = None

    @property
    def attribute(self) -> str:
        """Return the name of the attribute that the field belongs to, such as `power` for `power.unitCode`."""
        return flat.split(self.field)[0]

    def __str__(self) -> str:
        named = (self.attribute if self.links_to else self.field) + "".join(f"[{member}]" for member in self.path)
        suffixes = ((" ({})", self.treatment or self.unit), (" -> {}", self.links_to), (" @ {}", self.key))
        return named + "".join(form.format(value) for form, value in suffixes if value)


def parse(text: str) -> ColumnTarget:
    """Return the target that the caller has written in `columns`. An unknown unit raises a failure."""
    text = " ".join(text.split())
    if (pair := text.replace(" ", "").lower()) in PAIRS:
        return ColumnTarget(pair)
    if headings.is_legal(text) or len(text) > 500 or not (found := _NOTATION.fullmatch(text)):
        return ColumnTarget(text)
    if found["unit"] in (SERIAL, REPAIRED, SWAPPED):
        return ColumnTarget(found["field"], _members(found["path"]), key=found["key"], treatment=found["unit"])
    field, unit = found["field"], found["unit"] and unit_code(found["unit"])
    if found["unit"] and not unit:
        raise invalid(f"columns: {shorten(found['unit'])!r} is no unit that is known. Give its UN/CEFACT code, as KWT.")
    if found["type"]:
        check_types(found["type"])
        field = f"{flat.split(field)[0]}.object"
    return ColumnTarget(field, _members(found["path"]), unit, found["type"], found["key"])


def of_column(name: str, field: str, options: ImportOptions) -> ColumnTarget:
    """Return the target of a column that is read as `field`. A heading `a[street]` names a member, but `a[kW]` none."""
    if name in options.columns:
        return parse(field)
    found = _PATH.fullmatch(field)
    if found and not any(map(symbol_code, _members(found["path"]))):
        return ColumnTarget(found["field"], _members(found["path"]))
    return ColumnTarget(field)


def legal_target(heading: str, taken: Collection[str]) -> ColumnTarget:
    """Return a legal target for a heading, with the unit that the heading names."""
    # A logger's heading may go on after its unit: Temp, °C (S/N: 2017).
    for text in (heading, heading.rpartition(" (")[0]) if len(heading) < 200 else ():
        if (found := _UNIT_IN_HEADING.fullmatch(text)) and (unit := symbol_code(found["unit"])):
            return ColumnTarget(headings.legal_name(found["name"], taken), unit=unit)
    return ColumnTarget(headings.legal_name(heading, taken))


def unit_code(unit: str) -> str | None:
    """Return the UN/CEFACT code for a symbol such as kW, or None. Any text that is shaped like a code is one."""
    return symbol_code(unit) or (unit if re.fullmatch(r"[A-Z0-9]{2,3}", unit) else None)


def symbol_code(symbol: str) -> str | None:
    """Return the UN/CEFACT code for a known symbol such as kW, and None for any other text."""
    return CODES.get(unicodedata.normalize("NFKC", symbol.strip()))


def _members(path: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\[([^\[\]]+)\]", path))


def entity_id(key: str, entity_type: str) -> str:
    """Return `urn:ngsi-ld:<type>:<key>`, or the key if it is meant as a URI, for rows and links to them alike."""
    if _MEANT_AS_URI.match(key) or is_uri(key):
        return key
    return f"urn:ngsi-ld:{quote(local_name(entity_type))}:{quote(key, safe=':', errors='replace')}"
