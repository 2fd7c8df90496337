"""Esri JSON: the feature set that an ArcGIS server gives for `f=json`."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any

from fiware_mcp.files.options import Options
from fiware_mcp.files.sources.source import Record, Source, feature_values, without_blanks
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Hint, Json, shorten

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def is_feature_set(document: Json) -> bool:
    first = next(iter(as_list(document.get("features"))), None)
    return isinstance(first, dict) and "attributes" in first and "properties" not in first


def source(document: Json, features: Iterable[Any], options: Options) -> Source:
    fields = [each for each in as_list(document.get("fields")) if isinstance(each, dict)]
    kinds = {str(each.get("name")): each.get("type") for each in fields}
    dates = {name for name, kind in kinds.items() if kind == "esriFieldTypeDate"}
    keys = (name for name, kind in kinds.items() if kind == "esriFieldTypeOID")
    key = next(keys, str(document.get("objectIdFieldName")))
    records = (_record(number, feature, key, dates, options) for number, feature in enumerate(features, 1))
    return Source(records, "feature", crs=_crs(document), hints=page_hints(document))


def page_hints(members: Any) -> list[Hint]:
    if not (isinstance(members, dict) and members.get("exceededTransferLimit")):
        return []
    return [Hint("partial_file", "The file says exceededTransferLimit: it is one page of a layer that has more.")]


def _crs(document: Json) -> str | None:
    first = as_list(document["features"])[0].get("geometry")
    reference = document.get("spatialReference") or (isinstance(first, dict) and first.get("spatialReference"))
    if not isinstance(reference, dict):
        return None
    named = reference.get("latestWkid") or reference.get("wkid") or reference.get("wkt")
    return str(named) if named else None


def _record(number: int, feature: Any, key: str, dates: set[str], options: Options) -> Record:
    if not isinstance(feature, dict) or not isinstance(feature.get("attributes"), dict):
        return Record(number, {}, "An Esri feature is a JSON object with attributes.")
    members = without_blanks(feature["attributes"])
    for name in dates.intersection(members):
        if type(members[name]) in (int, float):
            try:
                members[name] = format_time(_EPOCH + timedelta(milliseconds=members[name]))
            except (OverflowError, ValueError):
                return Record(number, {}, f"Its {name}, {members[name]}, is no time in milliseconds since 1970.")
    try:
        geometry = _geometry(feature.get("geometry") or {})
    except (TypeError, ValueError, LookupError, AttributeError):
        shown = shorten(repr(feature["geometry"]))
        return Record(number, {}, f"Its geometry is no point, points, paths or rings without curves: {shown}.")
    return Record(number, feature_values(members, members.get(key), geometry, options))


def _geometry(given: Json) -> Json | None:
    """In two dimensions, because a third number may be a measure along a route."""
    if given.keys() & {"curvePaths", "curveRings", "xmin"}:
        raise ValueError
    if given.get("x") not in (None, "NaN"):
        return {"type": "Point", "coordinates": [given["x"], given["y"]]}
    if given.get("points"):
        return {"type": "MultiPoint", "coordinates": [position[:2] for position in given["points"]]}
    lines = [[position[:2] for position in line] for line in given.get("paths") or given.get("rings") or ()]
    if not lines:
        return None
    kind, parts = ("LineString", lines) if given.get("paths") else ("Polygon", _polygons(lines))
    return (
        {"type": kind, "coordinates": parts[0]} if len(parts) == 1 else {"type": f"Multi{kind}", "coordinates": parts}
    )


def _polygons(rings: list[Any]) -> list[Any]:
    """Esri lists all rings together, the outer ones clockwise. GeoJSON groups them, and turns them the other way."""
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
