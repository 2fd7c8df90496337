"""Lines and areas on the plane, with as much detail as a map has room for."""

import numpy as np
import shapely
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from fiware_mcp.results import Json, compact
from fiware_mcp.views.maps import mercator


def outlines(
    geometries: dict[int, Json], box: mercator.Box, pixel: float, most: int
) -> tuple[dict[int, BaseGeometry], int]:
    """The projected geometries by their key, largest first, and how many of them were simplified.

    They have `most` corners in all. Detail is given up to the size of a `pixel`, and then the smallest are left out.
    So is one that repeats another, which it would hide.
    """
    if not geometries:
        return {}, 0
    keys = np.array(sorted({compact(geometries[key]): key for key in reversed(geometries)}.values()))
    exact = shapely.transform(np.array([shape(geometries[key]) for key in keys]), lambda xy: mercator.project(xy, box))
    drawn = exact
    for tolerance in (pixel / 64, pixel / 16, pixel / 4, pixel):
        if shapely.get_num_coordinates(drawn).sum() > most:
            drawn = shapely.simplify(exact, tolerance)
    corners = shapely.get_num_coordinates(drawn)
    # The largest go first, so that a district does not cover its buildings.
    order = np.argsort(-shapely.area(shapely.envelope(exact)), kind="stable")
    kept = order[np.cumsum(corners[order]) <= most]
    # On a plane either winding is the same area, but a hole shows only if it runs against its outline.
    oriented = dict(zip(keys[kept].tolist(), shapely.orient_polygons(drawn[kept]), strict=True))
    return oriented, int((corners < shapely.get_num_coordinates(exact))[kept].sum())
