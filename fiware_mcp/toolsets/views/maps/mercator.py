"""Geometries on the plane of Web Mercator, in its metres, with y growing southward as on a screen."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RADIUS = 6_378_137
WORLD = 2 * math.pi * RADIUS
_EDGE = 85.0511  # The projection has no poles.

Box = Sequence[float]  # West, south, east and north. Across the antimeridian, west is the greater (RFC 7946, 5.2).


def bounds(boxes: Sequence[Box]) -> list[float] | None:
    """Return the box around all the boxes, across the antimeridian if they lie near it, or None for no boxes."""
    if not boxes:
        return None
    wests, souths, easts, norths = zip(*boxes, strict=True)
    west, east = min(wests), max(easts)
    if east - west > 180 and not any(left < 0 <= right for left, right in zip(wests, easts, strict=True)):
        across = min(each for each in wests if each >= 0), max(each for each in easts if each < 0)
        west, east = across if across[1] + 360 - across[0] < 180 else (west, east)
    return [west, min(souths), east, max(norths)]


def project(positions: NDArray[np.float64], within: Box) -> NDArray[np.float64]:
    """Return rows of longitude and latitude as Web Mercator metres, with y growing southward.

    If the map's box `within` crosses the antimeridian, the western hemisphere is moved to the east of it.
    """
    east, north = positions[:, 0], np.clip(positions[:, 1], -_EDGE, _EDGE)
    if within[0] > within[2]:
        east = np.where(east < 0, east + 360, east)
    radians = np.column_stack([np.radians(east), -np.arcsinh(np.tan(np.radians(north)))])
    return np.asarray(np.round(RADIUS * radians, 2), dtype=np.float64)
