"""The ST_ functions, with PostGIS's meaning for geography: metres on the WGS 84 ellipsoid.

DuckDB calls these once for each row or pair of rows, with WKB. So the macros first let DuckDB itself rule out the
pairs whose boxes lie apart, and points, which most rows are, are read without Shapely.
"""

import math
import struct
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from duckdb import DuckDBPyConnection
from duckdb.func import FunctionNullHandling
from pyproj import Geod

from fiware_mcp.ngsi.geo.geodesy import Outline
from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.worker import tree

_WGS84 = Geod(ellps="WGS84")
_POINT = struct.Struct("<BIdd")
# No degree of latitude is shorter, and no degree of longitude is shorter than this times the latitude's cosine.
_METRES_IN_A_DEGREE = 110_500
# Within this many degrees, the two nearest spots of two shapes can be found in a plane.
_LOCAL = 1.0

# The casts let text in WKT stand for a geometry. A macro comes after those that it uses.
_MACROS = {
    "st_distance(a, b)": "geo_distance(a::GEOMETRY, b::GEOMETRY)",
    **{f"st_{name}(a)": f"geo_{name}(a::GEOMETRY)" for name in ("area", "length", "centroid", "x", "y")},
    "geo_side(a, metres, side)": "geo_reach(a::GEOMETRY, metres, side)",
    "st_intersects(a, b)": "a::GEOMETRY && b::GEOMETRY AND geo_intersects(a::GEOMETRY, b::GEOMETRY)",
    "st_contains(a, b)": "a::GEOMETRY && b::GEOMETRY AND geo_contains(a::GEOMETRY, b::GEOMETRY)",
    "st_covers(a, b)": "a::GEOMETRY && b::GEOMETRY AND geo_covers(a::GEOMETRY, b::GEOMETRY)",
    "st_within(a, b)": "st_contains(b, a)",
    "st_coveredby(a, b)": "st_covers(b, a)",
    "st_disjoint(a, b)": "NOT st_intersects(a, b)",
    # Each side of these comparisons reads one table, so DuckDB joins by sorting and does not try every pair.
    "st_dwithin(a, b, metres)": (
        "geo_side(a, metres, 1) <= geo_side(b, 0, 3) AND geo_side(a, metres, 3) >= geo_side(b, 0, 1) AND "
        "geo_side(a, metres, 0) <= geo_side(b, 0, 2) AND geo_side(a, metres, 2) >= geo_side(b, 0, 0) AND "
        "st_distance(a, b) <= metres"
    ),
    "st_distance_sphere(a, b)": "st_distance(a, b)",
    "st_distancesphere(a, b)": "st_distance(a, b)",
    "st_makepoint(longitude, latitude)": "st_point(longitude, latitude)",
    "st_makeline(points)": "geo_line(points::GEOMETRY[]), (a, b) AS geo_line([a::GEOMETRY, b::GEOMETRY])",
    "st_setsrid(a, srid)": "CASE WHEN srid = 4326 THEN a ELSE error('Geometries are in WGS 84, SRID 4326') END",
    "st_geomfromtext(wkt, srid := 4326)": "st_setsrid(wkt::GEOMETRY, srid)",
}
ADVICE = (
    "For what lies within a buffer, write ST_DWithin(a, b, metres). There are also ST_Distance, ST_Length, ST_Area, "
    "ST_Within, ST_Contains, ST_Covers, ST_Intersects, ST_Centroid, ST_Point, ST_X, ST_Y and "
    "ST_MakeLine(location ORDER BY time)."
)


def install(database: DuckDBPyConnection) -> None:
    """Add the ST_ functions and the type `geography` to a DuckDB database."""
    one, two = ["GEOMETRY"], ["GEOMETRY", "GEOMETRY"]
    functions: list[tuple[str, Any, list[Any], Any]] = [
        ("geo_intersects", intersects, two, "BOOLEAN"),
        ("geo_contains", contains, two, "BOOLEAN"),
        ("geo_covers", covers, two, "BOOLEAN"),
        ("geo_reach", reach, ["GEOMETRY", "DOUBLE", "INTEGER"], "DOUBLE"),
        ("geo_distance", distance, two, "DOUBLE"),
        ("geo_area", area, one, "DOUBLE"),
        ("geo_length", length, one, "DOUBLE"),
        ("geo_centroid", centroid, one, "GEOMETRY"),
        ("st_point", point, ["DOUBLE", "DOUBLE"], "GEOMETRY"),
        ("geo_x", longitude_of, one, "DOUBLE"),
        ("geo_y", latitude_of, one, "DOUBLE"),
    ]
    for name, function, parameters, result in functions:
        database.create_function(name, function, parameters, result)
    database.create_function("geo_line", line, ["GEOMETRY[]"], "GEOMETRY", null_handling=FunctionNullHandling.SPECIAL)
    database.execute("CREATE TYPE geography AS GEOMETRY")
    for signature, body in _MACROS.items():
        database.execute(f"CREATE MACRO {signature} AS {body}")


def point(longitude: float, latitude: float) -> bytes:
    """Return the WKB of the point at these degrees, or raise a ValueError if they are out of range."""
    if not (abs(longitude) <= 180 and abs(latitude) <= 90):
        raise ValueError(f"ST_Point takes longitude, then latitude, in degrees, and not ({longitude:g}, {latitude:g})")
    return _POINT.pack(1, 1, longitude, latitude)


def gather_lines(root: Json) -> None:
    """Make `ST_MakeLine(location ORDER BY time)` gather its points in a list, since a macro cannot be an aggregate."""
    for node in list(tree.walk(root)):
        if node.get("function_name", "").lower() == "st_makeline" and node.get("order_bys", {}).get("orders"):
            node["function_name"] = node["qualified_name"]["path"][-1] = "list"
            tree.wrap(node, "st_makeline")


def line(points: list[bytes | None] | None) -> bytes | None:
    """Return the WKB of the line through these WKB points, skipping NULL. Fewer than two make no line."""
    positions = [_only_point(each) for each in points or () if each]
    return bytes(shapely.LineString(positions).wkb) if len(positions) > 1 else None


def longitude_of(wkb: bytes) -> float:
    """Return the longitude of a WKB point, or raise a ValueError for any other geometry."""
    return _only_point(wkb)[0]


def latitude_of(wkb: bytes) -> float:
    """Return the latitude of a WKB point, or raise a ValueError for any other geometry."""
    return _only_point(wkb)[1]


def centroid(wkb: bytes) -> bytes:
    """Return the centroid of a WKB geometry as a WKB point, computed in the plane of longitude and latitude."""
    return bytes(_shape(wkb).centroid.wkb)


def intersects(one: bytes, other: bytes) -> bool:
    """Return whether two WKB geometries have any point in common."""
    small, large = sorted((one, other), key=len)
    if at := _position(small):
        return bool(shapely.intersects_xy(_shape(large), *at))
    return bool(_shape(large).intersects(_shape(small)))


def contains(outer: bytes, inner: bytes) -> bool:
    """Return whether the WKB geometry `inner` lies within `outer`, and not only on its boundary."""
    if at := _position(inner):
        return bool(shapely.contains_xy(_shape(outer), *at))
    return bool(_shape(outer).contains(_shape(inner)))


def covers(outer: bytes, inner: bytes) -> bool:
    """Return whether no point of the WKB geometry `inner` lies outside `outer`. The boundary counts as inside."""
    return bool(_shape(outer).covers(_shape(inner)))


def area(wkb: bytes) -> float:
    """Return the area of a WKB geometry's polygons, in square metres."""
    polygons = (part for part in _parts(_shape(wkb)) if part.geom_type == "Polygon")
    return float(sum(_WGS84.geometry_area_perimeter(_densified(shapely.orient_polygons(each)))[0] for each in polygons))


def length(wkb: bytes) -> float:
    """Return the length of a WKB geometry's lines, in metres. As in PostGIS, an area has no length."""
    lines = (part for part in _parts(_shape(wkb)) if part.geom_type == "LineString")
    return float(sum(_WGS84.geometry_length(_densified(each)) for each in lines))


def distance(one: bytes, other: bytes) -> float:
    """Return the shortest distance between two WKB geometries, in metres."""
    here, there = _position(one), _position(other)
    if here and there:
        return _metres(*here, *there)
    west, south, east, north = zip(_bounds(one), _bounds(other), strict=True)
    if max(east) - min(west) > _LOCAL or max(north) - min(south) > _LOCAL or max(north) > 85 or min(south) < -85:
        return min(each.distance(another) for each in _outlines(one) for another in _outlines(other))
    stretch = _longitude_scale(round((max(north) + min(south)) / 2, 1))
    line = shapely.shortest_line(_stretched(one, stretch), _stretched(other, stretch))
    (x1, y1), (x2, y2) = shapely.get_coordinates(line).tolist()
    return _metres(x1 / stretch, y1, x2 / stretch, y2)


def reach(wkb: bytes, metres: float, side: int) -> float:
    """Return one side, in degrees, of a box that holds everything within `metres` of a WKB geometry.

    `side` is west (0), south (1), east (2) or north (3). West and east are infinite if the box would wrap around.
    """
    west, south, east, north = _bounds(wkb)
    degrees, outwards = metres / _METRES_IN_A_DEGREE, 1 if side > 1 else -1
    if side % 2:
        return (north if side > 1 else south) + outwards * degrees
    degrees /= math.cos(math.radians(min(90, max(north, -south) + degrees)))
    if west - degrees < -180 or east + degrees > 180 or east - west > 180:
        return outwards * math.inf
    return (east if side > 1 else west) + outwards * degrees


def _position(wkb: bytes) -> tuple[float, float] | None:
    return _POINT.unpack(wkb)[2:] if len(wkb) == _POINT.size else None


def _only_point(wkb: bytes) -> tuple[float, float]:
    if at := _position(wkb):
        return at
    shape = _shape(wkb)
    if shape.geom_type != "Point":
        raise ValueError(f"ST_X and ST_Y take a point, not a {shape.geom_type}. ST_Centroid gives one")
    return shape.x, shape.y


def _metres(x1: float, y1: float, x2: float, y2: float) -> float:
    if abs(y1) > 90 or abs(y2) > 90:
        raise ValueError("A latitude is beyond ±90. A position is longitude, then latitude")
    return float(_WGS84.inv(x1, y1, x2, y2)[2])


@lru_cache(4096)
def _shape(wkb: bytes) -> Any:
    shape = shapely.from_wkb(wkb)
    if shape.is_empty:
        raise ValueError("An empty geometry has no place")
    if not shape.is_valid:  # Such as an outline that crosses itself, on which predicates are undefined.
        shape = shapely.make_valid(shape)
    shapely.prepare(shape)
    return shape


@lru_cache(4096)
def _bounds(wkb: bytes) -> tuple[float, ...]:
    at = _position(wkb)
    return (*at, *at) if at else tuple(_shape(wkb).bounds)


@lru_cache(256)
def _outlines(wkb: bytes) -> list[Outline]:
    return [Outline(part.geom_type, _lists(part.__geo_interface__["coordinates"])) for part in _parts(_shape(wkb))]


def _lists(coordinates: Any) -> list[Any]:
    return [_lists(part) if isinstance(part, tuple | list) else part for part in coordinates]


def _parts(shape: Any) -> list[Any]:
    return [part for member in shape.geoms for part in _parts(member)] if hasattr(shape, "geoms") else [shape]


def _densified(shape: Any) -> Any:
    """Return a shape with short edges: an edge is straight in degrees, and pyproj takes it for a geodesic."""
    return shapely.segmentize(shape, 0.01)


@lru_cache(256)
def _longitude_scale(latitude: float) -> float:
    """Return how long a degree of longitude is at this latitude, in degrees of latitude."""
    return _metres(0, latitude, 0.01, latitude) / _metres(0, latitude - 0.005, 0, latitude + 0.005)


@lru_cache(4096)
def _stretched(wkb: bytes, stretch: float) -> Any:
    if at := _position(wkb):
        return shapely.points(at[0] * stretch, at[1])
    return shapely.transform(_shape(wkb), lambda positions: positions * np.array([stretch, 1]))
