"""How the values of a column are read: as text, numbers, dates, positions or keys of other entities."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import partial
from typing import Any

from fiware_mcp.files import cells
from fiware_mcp.files.columns import targets
from fiware_mcp.files.literals import coordinates, dates, numbers
from fiware_mcp.files.literals.projection import Projection, projection
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.geo.geojson import flatten, is_geometry, polygon_flaw
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Failure, invalid, shorten

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_IN_UTC = re.compile(r"\d{4}-\d\d-\d\dT[0-2]\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)


@dataclass(frozen=True)
class Parser:
    """`read` gives a value, or None for an absent one, and raises a failure for a bad one. `note` is for previews."""

    read: Callable[[Any], Any]
    note: str


def _refusal(value: Any, problem: str) -> Failure:
    return invalid(f"{shorten(repr(value), 60)} {problem}")


def as_given(note: str) -> Parser:
    return Parser(lambda value: value, note)


def text(*, is_cell: bool, holds_names: bool = False) -> Parser:
    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value if isinstance(value, dict | list) else json.dumps(value)
        if not is_cell:
            return value
        # Several types, scopes or targets are a JSON array.
        return found if holds_names and isinstance(found := cells.read(value), list) else cells.text(value)

    return Parser(read, "text")


def plain(mark: str, note: str, unit: str | None = None) -> Parser:
    """Each cell is what it looks like. A number may be followed by the symbol of its column's unit."""

    def read(cell: Any) -> Any:
        if not isinstance(cell, str):
            return cell
        digits, symbol = numbers.quantity(cell.strip()) if unit else ("", "")
        if symbol and targets.symbol_code(symbol) not in (unit, None):
            raise _refusal(cell, f"has another unit than {unit}.")
        number = numbers.parse(digits if symbol and targets.symbol_code(symbol) else cell.strip(), mark)
        return cells.read(cell) if number is None else number

    return Parser(read, note)


def unquoted(mark: str) -> Parser:
    def read(value: Any) -> Any:
        number = numbers.parse(value.strip(), mark) if isinstance(value, str) else None
        return value if number is None else number

    return Parser(read, "number")


def link(entity_type: str, *, is_cell: bool) -> Parser:
    keys = text(is_cell=is_cell, holds_names=True).read

    def read(value: Any) -> Any:
        given = keys(value.get("object", value.get("value")) if forms.is_instance(value) else value)
        if not all(type(key) in (str, int) for key in as_list(given)):
            raise _refusal(value, f"is no key of a {entity_type}.")
        found = [targets.entity_id(str(key), entity_type) for key in as_list(given) if key != ""]
        return (found if isinstance(given, list) else found[0]) if found else None

    return Parser(read, f"Relationship to urn:ngsi-ld:{entity_type}:<key>")


def coordinate(axis: coordinates.Axis, system: Projection | None) -> Parser:
    def read(value: Any) -> Any:
        if isinstance(value, dict | list):
            return value
        if not (found := coordinates.one(value.strip() if isinstance(value, str) else value)):
            raise _refusal(value, "has to be degrees, such as 52.52 or 52°31'12\"N.")
        if found.axis not in (None, axis):
            raise _refusal(value, f"is a {found.axis}, not a {axis}.")
        return found.value

    return Parser(read, _position_note("coordinate", system))


def pair(order: str, system: Projection | None) -> Parser:
    def read(value: Any) -> Any:
        if not (found := coordinates.pair(value)):
            raise _refusal(value, "has to be two coordinates, such as 52.52, 13.405.")
        north, east = found if order == targets.NORTH_FIRST else found[::-1]
        if north.axis == "longitude" or east.axis == "latitude":
            raise _refusal(value, f"is not in the order {order}.")
        return _placed(coordinates.point(east.value, north.value), system)

    return Parser(read, _position_note("point", system))


def geometry(system: Projection | None, *, is_cell: bool) -> Parser:
    def read(value: Any) -> Any:
        if found := coordinates.shape(value.strip() if isinstance(value, str) else value):
            return found.geometry and _placed(found.geometry, projection(found.crs) if found.crs else system)
        given = cells.read(value) if is_cell and isinstance(value, str) else value
        if not isinstance(given, dict | list):
            raise _refusal(value, "is no geometry in WKT or GeoJSON.")
        if isinstance(given, dict) and is_geometry(given.get("value")):
            return given | {"value": _placed(given["value"], system)}
        return given

    return Parser(read, _position_note("geometry", system))


def repairing(parser: Parser) -> Parser:
    import shapely.geometry

    def read(value: Any) -> Any:
        if not polygon_flaw(found := parser.read(value)):
            return found
        flat = shapely.geometry.shape({"type": found["type"], "coordinates": flatten(found["coordinates"])})
        # A grid of a centimetre removes the spikes that are valid on a plane, and not on MongoDB's sphere.
        parts = shapely.get_parts(shapely.get_parts(shapely.make_valid(flat)))
        areas = shapely.union_all([part for part in parts if part.area], grid_size=1e-7)
        if areas.is_empty:
            raise invalid("Its polygon has no area, and cannot be repaired.")
        return coordinates.as_geojson(shapely.set_precision(areas, 1e-7))

    return Parser(read, parser.note)


def _placed(shape: Any, system: Projection | None) -> Any:
    return system.to_wgs84(shape) if system else shape


def _position_note(noun: str, system: Projection | None) -> str:
    return f"{noun}, from {system.name}" if system else noun


@dataclass(frozen=True)
class Calendar:
    """How the dates of one column are meant."""

    order: dates.Order
    pattern: str | None
    zone: tzinfo | None
    is_cell: bool

    def written(self, value: Any) -> dates.Written | None:
        is_marked = self.is_cell and isinstance(value, str) and cells.is_marked(value)
        found = None if is_marked or isinstance(value, dict | list) else dates.parse(str(value).strip(), self.pattern)
        return found if found and self.order in found.days else None

    def moments(self, value: Any, written: dates.Written) -> list[datetime]:
        try:
            if found := written.moments(self.order, self.zone or UTC):
                return found
        except OverflowError:
            raise _refusal(value, "falls outside the years 1 to 9999.") from None
        raise _refusal(
            value,
            f"is a time that clocks skipped in {self.zone}. If they never change, give timezone as an offset.",
        )


def day(calendar: Calendar, note: str, otherwise: Parser) -> Parser:
    def read(value: Any) -> Any:
        written = calendar.written(value)
        return written.days[calendar.order].isoformat() if written else otherwise.read(value)

    return Parser(read, note)


def date_time(calendar: Calendar, note: str, otherwise: Parser | None) -> Parser:
    """Without `otherwise`, every value has to be a time whose zone is known, as `observedAt` is."""

    def read(value: Any) -> Any:
        if not (written := calendar.written(value)):
            if otherwise:
                return otherwise.read(value)
            raise _refusal(value, "is no date and time.")
        if written.zone is UTC and _IN_UTC.fullmatch(found := str(value).strip()):
            return found
        moment = calendar.moments(value, written)[0]
        return times.format_time(moment).removesuffix("" if written.zone or calendar.zone else "Z")

    return Parser(read, note)


def moments(calendar: Calendar, note: str) -> Parser:
    """The time of a reading, as the moments that it may be."""
    return Parser(partial(_moments, calendar), note)


def _serial(value: Any) -> dates.Written | None:
    """From 1970 on, so that a year is not taken for a count of days."""
    written = dates.parse(str(value).strip(), dates.SERIAL)
    return written if written and written.local(dates.ORDERS[0]).year >= 1970 else None


def _moments(calendar: Calendar, value: Any) -> list[datetime]:
    if written := calendar.written(value) or _serial(value):
        return calendar.moments(value, written)
    count = numbers.parse(str(value).strip(), ".") or 0
    for unit, scale in (("seconds", 1), ("milliseconds", 1000)):
        if 10**8 * scale <= count < 4 * 10**9 * scale:
            return [_EPOCH + timedelta(**{unit: count})]
    raise _refusal(value, "is no time. Give date_format if it has an unusual spelling.")
