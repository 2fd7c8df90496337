"""Esri JSON: the feature set that an ArcGIS server gives for `f=json`."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import accumulate
from typing import Any

from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Json, shorten
from fiware_mcp.toolsets.importing.literals import dates
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.importing.sources.records import FileRecords, Record, feature_values, without_blanks


def is_feature_set(document: Json) -> bool:
    """Return whether a JSON object is an Esri feature set, whose features have `attributes`, not `properties`."""
    first = next(iter(as_list(document.get("features"))), None)
    return isinstance(first, dict) and "attributes" in first and "properties" not in first


def read_features(document: Json, features: Iterable[Any], options: ImportOptions) -> FileRecords:
    """Return the features of an Esri feature set as records, with GeoJSON geometries and ISO dates."""
    fields = [each for each in as_list(document.get("fields")) if isinstance(each, dict)]
    kinds = {str(each.get("name")): each.get("type") for each in fields}
    date_fields = {name for name, kind in kinds.items() if kind == "esriFieldTypeDate"}
    keys = (name for name, kind in kinds.items() if kind == "esriFieldTypeOID")
    key = next(keys, str(document.get("objectIdFieldName")))
    transform = document.get("transform")
    records = (_record(number, each, key, date_fields, transform, options) for number, each in enumerate(features, 1))
    return FileRecords(records, "feature", crs=_crs(document))


def _crs(document: Json) -> str | None:
    first = as_list(document["features"])[0].get("geometry")
    reference = document.get("spatialReference") or (isinstance(first, dict) and first.get("spatialReference"))
    if not isinstance(reference, dict):
        return None
    named = reference.get("latestWkid") or reference.get("wkid") or reference.get("wkt")
    return str(named) if named else None


def _record(
    number: int, feature: Any, key: str, date_fields: set[str], transform: Any, options: ImportOptions
) -> Record:
    if not isinstance(feature, dict) or not isinstance(feature.get("attributes"), dict):
        return Record(number, {}, "An Esri feature is a JSON object with attributes.")
    members = without_blanks(feature["attributes"])
    for name in date_fields.intersection(members):
        if is_number(members[name]):
            try:
                members[name] = format_time(dates.EPOCH + timedelta(milliseconds=members[name]))
            except (OverflowError, ValueError):
                return Record(number, {}, f"Its {name}, {members[name]}, is no time in milliseconds since 1970.")
    try:
        geometry = _geometry(feature.get("geometry") or {}, transform)
    except (TypeError, ValueError, LookupError, AttributeError):
        shown = shorten(repr(feature["geometry"]))
        return Record(number, {}, f"Its geometry is no point, points, paths or rings without curves: {shown}.")
    return Record(number, feature_values(members, members.get(key), geometry, options))


def _positions(line: list[Any], transform: Json | None) -> list[Any]:
    """Return positions in two dimensions. Under a `transform` they are cells of a grid, each from the one before."""
    if not transform:
        return [position[:2] for position in line]
    (left, top), (width, height) = transform["translate"][:2], transform["scale"][:2]
    height *= -1 if transform.get("originPosition", "upperLeft") == "upperLeft" else 1
    columns, rows = (accumulate([position[axis] for position in line]) for axis in (0, 1))
    return [[left + column * width, top + row * height] for column, row in zip(columns, rows, strict=True)]


def _geometry(given: Json, transform: Json | None) -> Json | None:
    """Return an Esri geometry as GeoJSON in two dimensions, since a third number may be a measure along a route."""
    if given.keys() & {"curvePaths", "curveRings", "xmin"}:
        raise ValueError
    if given.get("x") not in (None, "NaN"):
        return {"type": "Point", "coordinates": _positions([[given["x"], given["y"]]], transform)[0]}
    if given.get("points"):
        return {"type": "MultiPoint", "coordinates": _positions(given["points"], transform)}
    lines = [_positions(line, transform) for line in given.get("paths") or given.get("rings") or ()]
    if not lines:
        return None
    kind, parts = ("LineString", lines) if given.get("paths") else ("Polygon", _polygons(lines))
    return (
        {"type": kind, "coordinates": parts[0]} if len(parts) == 1 else {"type": f"Multi{kind}", "coordinates": parts}
    )


def _polygons(rings: list[Any]) -> list[Any]:
    """Group rings into GeoJSON polygons. Esri lists all together, the outer ones clockwise, unlike GeoJSON."""
    from shapely import Polygon

    shapes = [(Polygon(ring), ring) for ring in rings]
    outer = sorted(
        ((shape, [ring[::-1]]) for shape, ring in shapes if not shape.exterior.is_ccw), key=lambda x: x[0].area
    )
    unenclosed = []
    for shape, ring in shapes:
        if shape.exterior.is_ccw:
            inside = shape.representative_point()
            around = (group for shell, group in outer if shell.area > shape.area and shell.contains(inside))
            if (group := next(around, None)) is None:
                unenclosed.append([ring])
            else:
                group.append(ring[::-1])
    return [group for _, group in outer] + unenclosed
