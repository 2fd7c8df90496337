"""Fewer points that still show a series' shape."""

from itertools import pairwise

from fiware_mcp.broker.history.summaries import Point
from fiware_mcp.ngsi.numbers import is_number

FEWEST = 4  # The first, the last, the lowest and the highest.


def thin(points: list[Point], most: int) -> list[Point]:
    """Return at most `most` points (but four at least): the ends, and the lowest and highest of each equal run.

    A run without numbers keeps its first point, and the first one that differs from it.
    """
    most = max(most, FEWEST)
    if len(points) <= most:
        return points
    runs, inner = (most - 2) // 2, len(points) - 2
    kept = {0, len(points) - 1}
    for low, high in pairwise(1 + inner * run // runs for run in range(runs + 1)):
        if numeric := [index for index in range(low, high) if is_number(points[index][1])]:
            kept.update(pick(numeric, key=lambda index: points[index][1]) for pick in (min, max))
        else:
            kept.update((low, next((i for i in range(low, high) if points[i][1] != points[low][1]), low)))
    return [points[index] for index in sorted(kept)]
