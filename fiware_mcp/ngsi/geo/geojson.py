"""GeoJSON geometries (clause 4.7, RFC 7946): what is wrong with one, and the likely repair."""

import json
import math
from collections.abc import Iterator
from typing import Any

from fiware_mcp.results import Json, invalid, shorten

# Each geometry type, and how many arrays enclose one of its numbers.
DEPTHS = {"Point": 1, "MultiPoint": 2, "LineString": 2, "MultiLineString": 3, "Polygon": 3, "MultiPolygon": 4}
_BY_LOWER_CASE = {name.lower(): name for name in DEPTHS}


def geometry_type(text: Any) -> str | None:
    """Return the geometry type that `text` names, in whatever letter case."""
    return _BY_LOWER_CASE.get(text.strip().lower()) if isinstance(text, str) else None


def is_geometry(value: Any) -> bool:
    """Return whether a value presents itself as a geometry, valid or not."""
    if not isinstance(value, dict):
        return False
    if value.get("type") == "GeometryCollection":
        return "geometries" in value
    return "coordinates" in value and geometry_type(value.get("type")) is not None


def read_geometry(value: Any) -> Json | None:
    """Return a GeoProperty's value as an object; clause 4.7.2 lets it be encoded as a JSON string."""
    if isinstance(value, str):
        try:
            value = json.loads(value)
        except (ValueError, RecursionError):
            return None
    return value if isinstance(value, dict) else None


def check_geometry(value: Any, where: str) -> None:
    """Refuse a value that is not a geometry which NGSI-LD can store."""
    geometry = read_geometry(value)
    if geometry is None:
        raise invalid(f'{where} is not a GeoJSON geometry, such as {{"type": "Point", "coordinates": [13.4, 52.5]}}.')
    if problem := geometry_problem(geometry.get("type"), geometry.get("coordinates")):
        raise invalid(f"{where} is not a valid GeoJSON geometry: {problem}.")


def geometry_problem(kind: Any, coordinates: Any) -> str | None:
    """Return what is wrong with a geometry of this type and these coordinates, or None if it is well formed."""
    if not isinstance(kind, str) or kind not in DEPTHS:
        return f"the geometry type {shorten(repr(kind))} is not one of {', '.join(DEPTHS)}"
    depth = DEPTHS[kind]
    if not _is_nested(coordinates, depth):
        form = "[" * depth + "longitude, latitude]" + ", …]" * (depth - 1)
        return f"the coordinates of a {kind} are numbers in the form {form}, not {shorten(repr(coordinates))}"
    for position in positions(kind, coordinates):
        if abs(position[1]) > 90:
            return f"the latitude in {shorten(str(position))} is beyond ±90; a position is [longitude, latitude]"
        if abs(position[0]) > 180:
            return f"the longitude in {shorten(str(position))} is beyond ±180"
    if kind.endswith("LineString") and any(len(line) < 2 for line in _parts(coordinates, depth - 2)):
        return "a line needs at least two positions"
    for ring in _parts(coordinates, depth - 2) if kind.endswith("Polygon") else ():
        if ring[0] != ring[-1]:
            return "a polygon's ring is not closed: its last position has to repeat its first"
        if len(ring) < 4:
            return "a polygon's ring needs at least three corners, and then the first again"
    return None


def polygon_flaw(value: Any) -> str | None:
    """Return where a well-formed polygon crosses itself or has a hole outside it, and None for any other value."""
    if not is_geometry(value) or value["type"] not in ("Polygon", "MultiPolygon"):
        return None
    from shapely import is_valid_reason
    from shapely.geometry import shape

    if geometry_problem(value["type"], value["coordinates"]):
        return None
    reason = is_valid_reason(shape({"type": value["type"], "coordinates": flatten(value["coordinates"])}))
    return None if reason == "Valid Geometry" else str(reason)


def positions(kind: str, coordinates: Any) -> Iterator[list[float]]:
    """Yield each [longitude, latitude] position in the coordinates of a geometry of that type."""
    return _parts(coordinates, DEPTHS[kind] - 1)


def swap_axes(coordinates: list[Any]) -> list[Any]:
    """Return the coordinates with longitude and latitude exchanged in every position."""
    if isinstance(coordinates[0], list):
        return [swap_axes(part) for part in coordinates]
    return [coordinates[1], coordinates[0], *coordinates[2:]]


def flatten(coordinates: list[Any]) -> list[Any]:
    """Return the coordinates without altitudes, which no relation looks at."""
    return [flatten(part) for part in coordinates] if isinstance(coordinates[0], list) else coordinates[:2]


def repair_coordinates(kind: str, coordinates: Any) -> list[Any] | None:
    """Return the coordinates with the usual mistakes mended (quotes, nesting, open ring, swapped axes), or None."""
    depth = DEPTHS[kind]
    coordinates = _unquoted(coordinates, levels=6)
    if kind == "Polygon" and isinstance(coordinates, list) and len(coordinates) == 4:
        coordinates = _box(*coordinates) if all(map(_is_number, coordinates)) else coordinates
    nestings = [coordinates, [coordinates], [[coordinates]]]
    while isinstance(coordinates, list) and len(coordinates) == 1:
        nestings.append(coordinates := coordinates[0])
    nested = next((nesting for nesting in nestings if _is_nested(nesting, depth)), None)
    if nested is None:
        return None
    for ring in _parts(nested, depth - 2) if kind.endswith("Polygon") else ():
        if ring[0] != ring[-1]:
            ring.append(ring[0])
    return next((form for form in (nested, swap_axes(nested)) if not geometry_problem(kind, form)), None)


def _box(west: float, south: float, east: float, north: float) -> list[Any]:
    return [[[west, south], [east, south], [east, north], [west, north]]]


def _unquoted(value: Any, levels: int) -> Any:
    if isinstance(value, list):
        return [_unquoted(item, levels - 1) for item in value] if levels else None
    try:
        return float(value) if isinstance(value, str) else value
    except ValueError:
        return value


def _parts(coordinates: Any, levels: int) -> Iterator[Any]:
    if levels == 0:
        yield coordinates
    else:
        for part in coordinates:
            yield from _parts(part, levels - 1)


def _is_nested(value: Any, depth: int) -> bool:
    if not isinstance(value, list):
        return False
    if depth == 1:
        return len(value) in (2, 3) and all(map(_is_number, value))
    return bool(value) and all(_is_nested(part, depth - 1) for part in value)


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))
