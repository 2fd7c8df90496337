"""Making room on a map: crowded dots are merged, stacks are fanned out, and outlines are simplified."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from fiware_mcp.results import Json, compact
from fiware_mcp.toolsets.views.maps import mercator

Points = NDArray[np.float64]
# So many dots of one colour at one position are merged, since their fan would cover the neighbourhood.
_STACK = 20
_MAX_FAN = 200
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def merge_dots(points: Points, classes: Sequence[int], pixel: float, most: int) -> list[list[int]]:
    """Merge crowded points into about `most` dots, and return the positions of the points that each stands for.

    The dots are in the order of drawing: the commonest class first. Only points of one class are merged. Each class has
    the same share of the dots and passes on what it does not need, so the rare ones stay exact.
    """
    sizes, of_class, dots = Counter(classes), np.array(classes), list[list[int]]()
    for done, (wanted, _) in enumerate(sorted(sizes.items(), key=lambda pair: pair[::-1])):
        members = np.flatnonzero(of_class == wanted)
        share = max(4, (most - len(dots)) // (len(sizes) - done))
        stacks = _by_grid_cell(points[members], 0.01)
        own = [dot for stack in stacks for dot in ([stack] if len(stack) > _STACK else [[at] for at in stack])]
        side = pixel / 2
        while len(own) > share:
            own = _by_grid_cell(points[members], side)
            side *= max(1.1, math.sqrt(len(own) / share))
        dots = [members[dot].tolist() for dot in own] + dots
    return dots


def _by_grid_cell(points: Points, side: float) -> list[list[int]]:
    cells = defaultdict(list)
    for at, (column, row) in enumerate((points // side).tolist()):
        cells[column, row].append(at)
    return list(cells.values())


def fan_out(points: Points, reach: float) -> dict[int, Json]:
    """Return, by position, the offset that moves each point away from others that are within `reach` of it.

    `dx` and `dy` are in diameters. They hold until the map is zoomed so far that the `gap` to the nearest shows.
    """
    geometries = np.asarray(shapely.points(points))
    tree, offsets = shapely.STRtree(geometries), dict[int, Json]()
    for geometry in geometries:
        near = sorted(at for at in tree.query(geometry, "dwithin", reach).tolist() if at not in offsets)
        if not 1 < len(near) <= _MAX_FAN:
            continue
        own = points[near] - points[near].mean(axis=0)
        gaps = np.sort(np.linalg.norm(own[:, None] - own, axis=2), axis=1)[:, 1]
        # Each moves away from the middle on the side where it is, so that neighbours do not swap places.
        angles = np.arctan2(own[:, 1], own[:, 0])
        for turn, at in enumerate(np.argsort(angles, kind="stable")):
            if len(near) <= 6:
                radius, angle = 0.5 / math.sin(math.pi / len(near)), angles.min() + turn * math.tau / len(near)
            else:
                radius, angle = 0.62 * math.sqrt(turn + 0.5), turn * _GOLDEN_ANGLE
            dx, dy = (round(radius * side(angle), 2) for side in (math.cos, math.sin))
            offsets[near[at]] = {"dx": dx, "dy": dy, "gap": round(float(gaps[at]), 2)}
    return offsets


def simplify_outlines(
    geometries: dict[int, Json], box: mercator.Box, pixel: float, most: int
) -> tuple[dict[int, BaseGeometry], int]:
    """Return the projected geometries by their key, largest first, and how many of them were simplified.

    They have `most` corners in all. Detail is given up to the size of a `pixel`, and then the smallest are left out. So
    is one that repeats another, which it would hide.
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
