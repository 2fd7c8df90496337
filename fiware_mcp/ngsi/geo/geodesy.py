"""Metres between geometries on the WGS 84 ellipsoid. It loads shapely and pyproj, so import it where it is needed.

An edge is straight in longitude and latitude (RFC 7946, 3.1.1) and goes the shorter way round the globe.
"""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Geod
from shapely.affinity import translate

from fiware_mcp.ngsi.geo.geojson import flatten

Floats = NDArray[np.float64]

_WGS84 = Geod(ellps="WGS84")
# Edges are cut into pieces of this many degrees, on which plane geometry errs by a few metres at most.
_PIECE = 0.1
_MAX_PIECES = 20_000


class Outline:
    """A geometry made ready for measuring: the area that it covers, and its edges in short pieces."""

    def __init__(self, kind: str, coordinates: list[Any]) -> None:
        parts = flatten(coordinates if kind.startswith("Multi") else [coordinates])
        self.shapes = [_unwrapped(kind.removeprefix("Multi"), part) for part in parts]
        step = max(_PIECE, sum(shape.length for shape in self.shapes) / _MAX_PIECES)
        paths = [shapely.get_coordinates(shapely.segmentize(path, step)) for path in _paths(self.shapes)]
        self.vertices: Floats = np.concatenate(paths)
        self.starts: Floats = np.concatenate([path[:-1] if len(path) > 1 else path for path in paths])
        self.ends: Floats = np.concatenate([path[1:] if len(path) > 1 else path for path in paths])

    def distance(self, other: "Outline") -> float:
        if self._meets(other):
            return 0.0
        few, many = sorted((self, other), key=lambda outline: len(outline.vertices))
        nearest = few._from_vertices(many, np.inf)
        only_points = np.array_equal(few.starts, few.ends)
        return nearest if only_points else many._from_vertices(few, nearest)

    def _meets(self, other: "Outline") -> bool:
        turned = [translate(shape, turn) for shape in self.shapes for turn in (0, -360, 360)]
        return bool(shapely.STRtree(other.shapes).query(turned, predicate="intersects").size)

    def _from_vertices(self, other: "Outline", nearest: float) -> float:
        # By the triangle inequality, measuring one vertex gives a floor for the rest, so most are never measured.
        floors = np.zeros(len(self.vertices))
        while floors[index := floors.argmin()] < nearest:
            metres = _to_pieces(self.vertices[index], other.starts, other.ends)
            nearest = min(nearest, metres)
            floors = np.maximum(floors, metres - _metres(self.vertices[index], self.vertices))
            floors[index] = np.inf
        return nearest


def _paths(shapes: list[Any]) -> list[Any]:
    paths = (
        path for shape in shapes for path in (shapely.get_rings(shape) if shape.geom_type == "Polygon" else [shape])
    )
    # GEOS cannot cut up a line whose positions are all the same.
    return [path if path.length else shapely.Point(path.coords[0]) for path in paths]


def _unwrapped(kind: str, coordinates: list[Any]) -> Any:
    if kind == "Point":
        return shapely.Point(coordinates)
    if kind == "LineString":
        return shapely.LineString(_continuous(coordinates))
    shell, *holes = (_closed(_continuous(ring)) for ring in coordinates)
    middle = (shell[:, 0].min() + shell[:, 0].max()) / 2
    return shapely.Polygon(shell, [hole + np.array([360 * round((middle - hole[0, 0]) / 360), 0]) for hole in holes])


def _continuous(path: list[Any]) -> Floats:
    """The path with longitudes that run on past ±180. An edge from -180 to 180 circles the globe on purpose."""
    points = np.array(path, dtype=float)
    jumps = np.diff(points[:, 0])
    crossings = (np.abs(jumps) > 180) & (np.abs(jumps) < 360)
    points[1:, 0] -= 360 * np.cumsum(np.sign(jumps) * crossings)
    return points


def _closed(ring: Floats) -> Floats:
    """A ring that ends a full turn from its start encloses a pole."""
    if abs(ring[0, 0] - ring[-1, 0]) < 180:
        return ring
    pole = np.copysign(90, ring[:, 1].mean())
    return np.vstack([ring, [ring[-1, 0], pole], [ring[0, 0], pole], ring[0]])


def _metres(origins: Floats, targets: Floats) -> Floats:
    origins = np.broadcast_to(origins, targets.shape)
    # Lists, because pyproj takes an array of one element for a scalar.
    return np.array(_WGS84.inv(*origins.T.tolist(), *targets.T.tolist())[2])


def _to_pieces(point: Floats, starts: Floats, ends: Floats) -> float:
    """Estimate each piece as a plane triangle, cut up the nearest few, and measure to the best spot on those."""
    nearest = np.argsort(_estimates(point, starts, ends)[0])[:4]
    cuts = np.linspace(starts[nearest], ends[nearest], 17)
    starts, ends = cuts[:-1].reshape(-1, 2), cuts[1:].reshape(-1, 2)
    along = _estimates(point, starts, ends)[1]
    return float(_metres(point, starts + along[:, None] * (ends - starts)).min())


def _estimates(point: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """The squared distance to each piece, and how far along it (0 to 1) the nearest spot lies."""
    to_start, to_end, length = _metres(point, starts) ** 2, _metres(point, ends) ** 2, _metres(starts, ends) ** 2
    projection = (to_start - to_end + length) / 2
    along = np.clip(projection / np.maximum(length, 1e-12), 0, 1)
    return to_start - 2 * along * projection + along**2 * length, along
