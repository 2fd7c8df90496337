"""How the values of a column are read: as text, numbers, dates, positions or keys of other entities."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.geo.geojson import flatten, is_geometry, polygon_flaw, swap_axes
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Failure, Json, invalid, shorten
from fiware_mcp.toolsets.importing.columns import targets
from fiware_mcp.toolsets.importing.literals import coordinates, dates, numbers
from fiware_mcp.toolsets.importing.literals.projection import Projection, projection
from fiware_mcp.toolsets.workdir import cells

_IN_UTC = re.compile(r"\d{4}-\d\d-\d\dT[0-2]\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)


@dataclass(frozen=True)
class Parser:
    """How one column's values are read, with a `note` that says so in previews.

    `read` gives a value, or None for an absent one, and raises a failure for a bad one.
    """

    read: Callable[[Any], Any]
    note: str


def _refusal(value: Any, problem: str) -> Failure:
    return invalid(f"{shorten(repr(value), 60)} {problem}")


def as_given(note: str) -> Parser:
    """Return a parser that leaves every value as it is."""
    return Parser(lambda value: value, note)


def text(*, is_cell: bool) -> Parser:
    """Return a parser that reads scalars as text."""

    def read(value: Any) -> Any:
        if isinstance(value, str):
            return cells.text(value) if is_cell else value
        return value if isinstance(value, dict | list) else json.dumps(value)

    return Parser(read, "text")


def names(*, is_cell: bool) -> Parser:
    """Return a parser of types, scopes or targets. A cell holds one as text, or several as a JSON array."""
    one = text(is_cell=True).read

    def read(cell: Any) -> Any:
        return several if isinstance(several := cells.read(cell), list) else one(cell)

    return Parser(read, "text") if is_cell else as_given("text")


def plain(mark: str, note: str, unit: str | None = None) -> Parser:
    """Return a parser that reads each cell as what it looks like. A number may have the symbol of `unit` after it."""

    def read(cell: Any) -> Any:
        if not isinstance(cell, str):
            return cell
        digits, symbol = numbers.split_quantity(cell.strip()) if unit else ("", "")
        if symbol and targets.symbol_code(symbol) not in (unit, None):
            raise _refusal(cell, f"has another unit than {unit}.")
        number = numbers.parse(digits if symbol and targets.symbol_code(symbol) else cell.strip(), mark)
        return cells.read(cell) if number is None else number

    return Parser(read, note)


def unquoted(mark: str) -> Parser:
    """Return a parser that reads a JSON string as a number with this decimal mark, and leaves other values alone."""

    def read(value: Any) -> Any:
        number = numbers.parse(value.strip(), mark) if isinstance(value, str) else None
        return value if number is None else number

    return Parser(read, "number")


def key(*, is_cell: bool, are_whole: bool) -> Parser:
    """Return a parser of ids and keys. Where all `are_whole` numbers, it reads 1.0 as 1, as pandas and GIS write it."""
    if are_whole:
        return Parser(lambda value: numbers.without_zero_fraction(str(value).strip()), "text")
    return names(is_cell=is_cell)


def unit(*, is_cell: bool) -> Parser:
    """Return a parser that turns the symbol of a unit, such as kWh, into its code. Other text stays."""
    as_text = text(is_cell=is_cell).read

    def read(value: Any) -> Any:
        return targets.symbol_code(str(found := as_text(value))) or found

    return Parser(read, "unit")


def link(entity_type: str, keys: Parser) -> Parser:
    """Return a parser that turns a key, or a list of keys, into ids of entities of this type."""

    def read(value: Any) -> Any:
        given = keys.read(value.get("object", value.get("value")) if forms.is_instance(value) else value)
        given = json.dumps(given) if type(given) is float else given
        if not all(type(key) in (str, int) for key in as_list(given)):
            raise _refusal(value, f"is no key of a {entity_type}.")
        found = [targets.entity_id(str(key), entity_type) for key in as_list(given) if key != ""]
        return (found if isinstance(given, list) else found[0]) if found else None

    return Parser(read, f"Relationship to urn:ngsi-ld:{entity_type}:<key>")


def coordinate(axis: coordinates.Axis, system: Projection | None) -> Parser:
    """Return a parser that reads one coordinate on this axis as a number, which is not yet converted to WGS 84."""

    def read(value: Any) -> Any:
        if isinstance(value, dict | list):
            return value
        if not (found := coordinates.parse_coordinate(value.strip() if isinstance(value, str) else value)):
            raise _refusal(value, "has to be degrees, such as 52.52 or 52°31'12\"N.")
        if found.axis not in (None, axis):
            raise _refusal(value, f"is a {found.axis}, not a {axis}.")
        return found.value

    return Parser(read, _position_note("coordinate", system))


def pair(order: str, system: Projection | None) -> Parser:
    """Return a parser that reads two coordinates in this order as a GeoJSON point in WGS 84."""

    def read(value: Any) -> Any:
        if not (found := coordinates.parse_pair(value)):
            raise _refusal(value, "has to be two coordinates, such as 52.52, 13.405.")
        north, east = found if order == targets.NORTH_FIRST else found[::-1]
        if north.axis == "longitude" or east.axis == "latitude":
            raise _refusal(value, f"is not in the order {order}.")
        return _in_wgs84(coordinates.point(east.value, north.value), system)

    return Parser(read, _position_note("point", system))


def geometry(system: Projection | None, *, is_cell: bool, north_first: bool) -> Parser:
    """Return a parser that reads WKT or GeoJSON as a GeoJSON geometry in WGS 84."""

    def moved(shape: Json, source: Projection | None) -> Any:
        if north_first and coordinates.first_position(shape):
            with suppress(TypeError, LookupError):  # Validation says what is wrong with it.
                shape = shape | {"coordinates": swap_axes(shape["coordinates"])}
        return _in_wgs84(shape, source)

    def read(value: Any) -> Any:
        if found := coordinates.parse_shape(value.strip() if isinstance(value, str) else value):
            return found.geometry and moved(found.geometry, projection(found.crs) if found.crs else system)
        given = cells.read(value) if is_cell else value
        if not isinstance(given, dict | list):
            raise _refusal(value, "is no geometry in WKT or GeoJSON.")
        if isinstance(given, dict) and is_geometry(given.get("value")):
            return given | {"value": moved(given["value"], system)}
        return given

    return Parser(read, _position_note("geometry", system))


def repairing(parser: Parser) -> Parser:
    """Return a parser that reads as `parser` does, and then makes invalid polygons valid."""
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


def _in_wgs84(shape: Any, system: Projection | None) -> Any:
    return system.to_wgs84(shape) if system else shape


def _position_note(noun: str, system: Projection | None) -> str:
    return f"{noun}, from {system.name}" if system else noun


@dataclass(frozen=True)
class DateReader:
    """How the dates of one column are meant."""

    order: dates.Order
    pattern: str | None
    zone: tzinfo | None
    is_cell: bool

    def written(self, value: Any) -> dates.WrittenDate | None:
        """Return the date that a value spells, or None if it is no date in this column's order."""
        is_marked = self.is_cell and isinstance(value, str) and cells.is_marked(value)
        found = None if is_marked or isinstance(value, dict | list) else dates.parse(str(value).strip(), self.pattern)
        return found if found and self.order in found.days else None

    def moments(self, value: Any, written: dates.WrittenDate) -> list[datetime]:
        """Return the one or two moments in UTC that a date may be. A time that clocks skipped is refused."""
        try:
            if found := written.moments(self.order, self.zone or UTC):
                return found
        except OverflowError:
            raise _refusal(value, "falls outside the years 1 to 9999.") from None
        raise _refusal(
            value,
            f"is a time that clocks skipped in {self.zone}. If they never change, give timezone as an offset.",
        )


def day(calendar: DateReader, note: str, otherwise: Parser) -> Parser:
    """Return a parser that reads a date as an ISO day, and leaves other values to `otherwise`."""

    def read(value: Any) -> Any:
        written = calendar.written(value)
        return written.days[calendar.order].isoformat() if written else otherwise.read(value)

    return Parser(read, note)


def date_time(calendar: DateReader, note: str, otherwise: Parser | None) -> Parser:
    """Return a parser that reads a date and time as ISO text, which is in UTC if its zone is known.

    Other values are left to `otherwise`. Without it, every value has to be a time, as `observedAt` is.
    """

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


def moments(calendar: DateReader, note: str) -> Parser:
    """Return a parser that reads the time of a reading as the moments that it may be. Unix times count too."""

    def read(value: Any) -> list[datetime]:
        if written := calendar.written(value):
            return calendar.moments(value, written)
        # A spreadsheet's count of days counts from 1970 on, so that a year is not taken for one.
        if (serial := dates.parse(str(value).strip(), dates.SERIAL)) and serial.local(calendar.order).year >= 1970:
            return calendar.moments(value, serial)
        count = numbers.parse(str(value).strip(), ".") or 0
        for unit, scale in (("seconds", 1), ("milliseconds", 1000)):
            if 10**8 * scale <= count < 4 * 10**9 * scale:
                return [dates.EPOCH + timedelta(**{unit: count})]
        raise _refusal(value, "is no time. Give date_format if it has an unusual spelling.")

    return Parser(read, note)
