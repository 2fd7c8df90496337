"""Metres between geometries on the WGS 84 ellipsoid. It loads shapely and pyproj, so import it where it is needed.

An edge is straight in longitude and latitude (RFC 7946, 3.1.1) and goes the shorter way round the globe. Shapely
finds the nearest spots on an azimuthal equidistant map, where every distance from the centre is true, and pyproj
measures between them. The cost grows with the number of positions, and never with its square.
"""

from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import Geod
from shapely.affinity import translate

from fiware_mcp.ngsi.geo.geojson import flatten

Floats = NDArray[np.float64]

_WGS84 = Geod(ellps="WGS84")
# Edges are cut into pieces of this many degrees, which stay straight on the map to within centimetres.
_PIECE = 0.01
_MAX_PIECES = 20_000
# A distance on the ellipsoid differs from that on a sphere by less than this factor, from shortest to longest.
_FLATTENING = 1.011
_CENTRE = shapely.Point(0, 0)


class Outline:
    """A geometry made ready for measuring: the area that it covers, and its edges in short pieces."""

    def __init__(self, kind: str, coordinates: list[Any]) -> None:
        parts = flatten(coordinates if kind.startswith("Multi") else [coordinates])
        self.shapes = [_unwrapped(kind.removeprefix("Multi"), part) for part in parts]
        self._point: Floats | None = np.array(parts[0], dtype=float) if kind == "Point" else None

    def distance(self, other: "Outline") -> float:
        """Return the least distance to the other outline in metres, which is 0 where they meet.

        It is exact where one is a point. Between two shapes, it is the least that is found from their closest part.
        """
        small, large = (self, other) if other._point is None else (other, self)
        turned = [translate(shape, turn) for shape in small.shapes for turn in (0, -360, 360)]
        if large._tree.query(turned, predicate="intersects").size:
            return 0.0
        return large._metres_from(small._spot_nearest(large))

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(self.shapes)

    @cached_property
    def _pieces(self) -> Floats:
        """Return the two ends of each piece. A point is a piece without length."""
        step = max(_PIECE, sum(shape.length for shape in self.shapes) / _MAX_PIECES)
        paths = [shapely.get_coordinates(shapely.segmentize(path, step)) for path in _paths(self.shapes)]
        return np.concatenate([np.stack([p[:-1], p[1:]] if len(p) > 1 else [p, p], axis=1) for p in paths])

    @cached_property
    def _on_sphere(self) -> tuple[Floats, Floats]:
        """Return the direction of each piece's start from the Earth's centre, and the piece's length in radians."""
        starts, ends = _directions(self._pieces[:, 0]), _directions(self._pieces[:, 1])
        return starts, np.linalg.norm(ends - starts, axis=1)

    def _metres_from(self, point: Floats) -> float:
        starts, lengths = self._on_sphere
        angles = np.arccos(np.clip(starts @ _directions(point), -1, 1))
        # A sphere is near enough to rule out nearly every piece. The last term allows for rounding in arccos.
        pieces = self._pieces[angles - 2 * lengths <= angles.min() * _FLATTENING + 1e-7]
        mapped = _mapped(point, pieces)
        lines = np.asarray(shapely.linestrings(mapped))
        best = shapely.distance(lines, _CENTRE).argmin()
        along = np.nan_to_num(shapely.line_locate_point(lines[best], _CENTRE, normalized=True))
        spot = pieces[best, 0] + along * (pieces[best, 1] - pieces[best, 0])
        # The map is torn at the far side of the globe, where the nearest spot is the end of a piece.
        return float(min(_WGS84.inv(*point, *spot)[2], np.linalg.norm(mapped, axis=2).min()))

    def _spot_nearest(self, other: "Outline") -> Floats:
        """Return the spot of this outline that is nearest to the other.

        It starts from the closest of a few hundred positions of each, and moves the map's centre to the answer.
        """
        if self._point is not None:
            return self._point
        mine, theirs = (1 + len(each._pieces) // 300 for each in (self, other))
        closeness = self._on_sphere[0][::mine] @ other._on_sphere[0][::theirs].T
        spot: Floats = self._pieces[::mine][closeness.max(axis=1).argmax(), 0]
        for _ in range(2):
            lines: list[Any] = [shapely.multilinestrings(_mapped(spot, each._pieces)) for each in (self, other)]
            shapely.prepare(lines[0])
            east, north = shapely.shortest_line(*lines).coords[0]
            azimuth, metres = np.degrees(np.arctan2(east, north)), np.hypot(east, north)
            spot = np.array(_WGS84.fwd(spot[0], spot[1], azimuth, metres)[:2])
        return spot


def _directions(positions: Floats) -> Floats:
    longitude, latitude = np.radians(positions).T
    return np.array([np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude), np.sin(latitude)]).T


def _mapped(centre: Floats, pieces: Floats) -> Floats:
    """Return the pieces in metres east and north of the centre, on its azimuthal equidistant map."""
    positions = pieces.reshape(-1, 2)
    azimuths, _, metres = _WGS84.inv(*np.broadcast_to(centre, positions.shape).T, *positions.T)
    angles = np.radians(azimuths)
    return np.column_stack([metres * np.sin(angles), metres * np.cos(angles)]).reshape(pieces.shape)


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
    """Return the path with longitudes that run on past ±180. An edge from -180 to 180 circles the globe on purpose."""
    points = np.array(path, dtype=float)
    jumps = np.diff(points[:, 0])
    crossings = (np.abs(jumps) > 180) & (np.abs(jumps) < 360)
    points[1:, 0] -= 360 * np.cumsum(np.sign(jumps) * crossings)
    return points


def _closed(ring: Floats) -> Floats:
    """Return the ring, closed over the pole if it ends a full turn from its start."""
    if abs(ring[0, 0] - ring[-1, 0]) < 180:
        return ring
    pole = np.copysign(90, ring[:, 1].mean())
    return np.vstack([ring, [ring[-1, 0], pole], [ring[0, 0], pole], ring[0]])
