"""Dots that do not hide each other: crowds are merged, rare colours lie on top, and stacks are fanned out."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from fiware_mcp.results import Json

Points = NDArray[np.float64]
# So many dots of one colour at one position are merged, since their fan would cover the neighbourhood.
_STACK = 20
_MAX_FAN = 200
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def merge(points: Points, classes: Sequence[int], pixel: float, most: int) -> list[list[int]]:
    """The positions of the points that each dot stands for, in the order of drawing: the commonest class first.

    Only points of one class are merged. Each class has the same share of the `most` dots and passes on what it does
    not need, so the rare ones stay exact.
    """
    sizes, of_class, dots = Counter(classes), np.array(classes), list[list[int]]()
    for done, (wanted, _) in enumerate(sorted(sizes.items(), key=lambda pair: pair[::-1])):
        members = np.flatnonzero(of_class == wanted)
        share = max(4, (most - len(dots)) // (len(sizes) - done))
        stacks = _cells(points[members], 0.01)
        own = [dot for stack in stacks for dot in ([stack] if len(stack) > _STACK else [[at] for at in stack])]
        side = pixel / 2
        while len(own) > share:
            own = _cells(points[members], side)
            side *= max(1.1, math.sqrt(len(own) / share))
        dots = [members[dot].tolist() for dot in own] + dots
    return dots


def _cells(points: Points, side: float) -> list[list[int]]:
    cells = defaultdict(list)
    for at, (column, row) in enumerate((points // side).tolist()):
        cells[column, row].append(at)
    return list(cells.values())


def fan(points: Points, reach: float) -> dict[int, Json]:
    """For each point within `reach` of another: its offset `dx` and `dy` in diameters, and the `gap` to the nearest.

    The offset holds until the map is zoomed so far that the gap shows.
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
