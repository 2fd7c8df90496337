"""Geometries on the plane of Web Mercator, in its metres, with y growing southward as on a screen."""

import math
from typing import Any

import numpy as np
import shapely
from shapely.geometry import mapping, shape

from fiware_mcp.ngsi.geo.geojson import flatten
from fiware_mcp.results import Json

RADIUS = 6_378_137
WORLD = 2 * math.pi * RADIUS
MAX_POSITIONS = 1_000
_EDGE = 85.0511  # The projection has no poles.


def project(longitude: float, latitude: float) -> list[float]:
    north = math.asinh(math.tan(math.radians(max(-_EDGE, min(_EDGE, latitude)))))
    return [round(RADIUS * math.radians(longitude), 2), round(-RADIUS * north, 2)]


def outline(geometry: Json) -> tuple[Json, bool]:
    """A valid geometry, projected, and whether it had to be simplified."""
    planar = shape({"type": geometry["type"], "coordinates": flatten(geometry["coordinates"])})
    drawn = planar = shapely.transform(planar, lambda positions: np.array([project(*each) for each in positions]))
    for fraction in (20_000, 5_000, 1_000, 200):
        if planar.length and shapely.get_num_coordinates(drawn) > MAX_POSITIONS:
            west, north, east, south = planar.bounds
            drawn = planar.simplify(max(east - west, south - north) / fraction)
    # On a plane either winding is the same area, but a hole shows only if it runs against its outline.
    oriented = shapely.orient_polygons(drawn)
    return dict(mapping(oriented)), bool(shapely.get_num_coordinates(drawn) < shapely.get_num_coordinates(planar))


def shifted(coordinates: Any) -> Any:
    """The western hemisphere moved to the east of the antimeridian."""
    if isinstance(coordinates[0], list | tuple):
        return [shifted(part) for part in coordinates]
    x, y = coordinates
    return [round(x + WORLD, 2) if x < 0 else x, y]
