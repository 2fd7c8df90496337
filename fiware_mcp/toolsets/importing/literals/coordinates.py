"""A position in a cell: one coordinate, a pair of them, or a whole geometry."""

import json
import math
import re
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fiware_mcp.ngsi.geo.geojson import is_geometry, read_geometry
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Json
from fiware_mcp.toolsets.importing.literals import numbers

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

Axis = Literal["latitude", "longitude"]

_DECIMAL = re.compile(r"[+−-]?\d{1,12}(?:[.,]\d+)?", re.ASCII)
_PART = r"\d{1,3}(?:[.,]\d+)?"
_DEGREES = re.compile(
    rf"(?P<before>[NSEW+−-])? ?(?P<degrees>{_PART}) ?(?:[°º] ?(?:(?P<minutes>{_PART}) ?['′’´] ?"
    rf"(?:(?P<seconds>{_PART}) ?(?:[\"″”]|''|´´)? ?)?)?)?(?P<after>[NSEW])?",
    re.ASCII,
)
_WKT = re.compile(
    r"(?:SRID=(\d+);)?((?:MULTI)?(?:POINT|LINESTRING|POLYGON)\s*(?:ZM?|M)?\s*(?:\(.*\)|EMPTY))", re.I | re.S
)
_MEMBERS = (("lon", "lat"), ("lng", "lat"), ("longitude", "latitude"))
# No geometry nests deeper than a MultiPolygon.
_TOO_DEEP = re.compile(r"\((?:[^()]*+\(){3}")


class Coordinate(NamedTuple):
    """One coordinate, and its axis if the spelling shows it."""

    value: float
    axis: Axis | None = None  # Known from a letter such as N.


class Shape(NamedTuple):
    """A geometry, which is None if it is empty, and the coordinate system that extended WKT names."""

    geometry: Json | None
    crs: str | None = None


def parse_coordinate(value: Any) -> Coordinate | None:
    """Return the coordinate in a number, or in degrees with minutes and seconds, or else None.

    `O` is not read: it is east in German and west in Spanish.
    """
    if not isinstance(value, str):
        return Coordinate(value) if is_number(value) and abs(value) < 1e12 else None
    if _DECIMAL.fullmatch(value):  # No coordinate has thousands without a fraction.
        plain = value.replace(",", ".").replace("−", "-")
        return Coordinate(float(plain) if "." in plain else int(plain))
    if found := _DEGREES.fullmatch(value):
        degrees, minutes, seconds = (
            float((found[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
        )
        letter = found["after"] or found["before"] or "+"
        if minutes >= 60 or seconds > 60 or (found["after"] and found["before"]):
            return None
        size = round(degrees + minutes / 60 + seconds / 3600, 7) if found["minutes"] else degrees
        axis: Axis | None = "latitude" if letter in "NS" else "longitude" if letter in "EW" else None
        return Coordinate(-size if letter in "SW-−" else size, axis)
    number = numbers.parse(value, ".") or numbers.parse(value, ",")
    return Coordinate(number) if number and math.isfinite(number) else None


def parse_pair(value: Any) -> tuple[Coordinate, Coordinate] | None:
    """Return the two coordinates in a text or a list, in the order in which they are written, or else None."""
    splits: list[list[Any]] = [value] if isinstance(value, list) else []
    if isinstance(value, str) and len(value) < 80:
        text = value.strip("()[] ")
        splits = [re.split(r"\s*[;|/]\s*|,\s+|(?<=\d[NSEW])\s+|(?<=[^\d\s][NSEW])\s+", text), text.split()]
        splits += [text.split(",")] if text.count(".") == 2 else []
    for parts in splits:
        if len(parts) == 2 and (first := parse_coordinate(parts[0])) and (second := parse_coordinate(parts[1])):
            return first, second
    return None


def parse_shape(value: Any) -> Shape | None:
    """Return the geometry in WKT, in GeoJSON or its text, or in an object with latitude and longitude, or None."""
    if isinstance(value, str) and (wkt := _WKT.fullmatch(value)):
        import shapely

        try:
            return None if _TOO_DEEP.search(value) else Shape(as_geojson(shapely.from_wkt(wkt[2])), wkt[1])
        except (shapely.errors.ShapelyError, ValueError):
            return None
    found = read_geometry(value) if not isinstance(value, str) or value.startswith("{") else None
    if is_geometry(found):
        return Shape(found)
    for east, north in _MEMBERS if found and len(found) == 2 else ():
        if found and (x := parse_coordinate(found.get(east))) and (y := parse_coordinate(found.get(north))):
            return Shape(point(x.value, y.value))
    return None


def point(east: float, north: float) -> Json:
    """Return the GeoJSON Point at these coordinates."""
    return {"type": "Point", "coordinates": [east, north]}


def as_geojson(geometry: "BaseGeometry | None") -> Json | None:
    """Return a shape as GeoJSON, or None if it is empty. All-zero altitudes, which GIS programs add, are dropped."""
    import shapely

    if geometry is None or geometry.is_empty:
        return None
    if geometry.has_z and not shapely.get_coordinates(geometry, include_z=True)[:, 2].any():
        geometry = shapely.force_2d(geometry)
    found: Json = json.loads(shapely.to_geojson(geometry))
    return found


def first_position(geometry: Json | None) -> list[Any]:
    """Return the first two numbers of a geometry's first position, or none if it has no position."""
    found: Any = (geometry or {}).get("coordinates")
    while isinstance(found, list) and found and isinstance(found[0], list):
        found = found[0]
    return [each for each in found[:2] if is_number(each)] if isinstance(found, list) else []
