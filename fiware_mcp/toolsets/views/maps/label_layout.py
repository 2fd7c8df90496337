"""Labels on a map, each with the scale from which it has room. Vega's label transform cannot run on the server."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from fiware_mcp.results import Json

MAX_LABELS = 300
_LETTER, _LINE, _DOT = 6.4, 14, 14  # Pixels.


class _LabelBox(NamedTuple):
    """The room that a label or an obstacle takes.

    It is anchored at `x` and `y`, in projected metres, and shows from the scale `k`. The rest is pixels.
    """

    x: float
    y: float
    dx: float
    dy: float
    wide: float
    high: float
    k: float = 0

    def clear_from(self, other: "_LabelBox") -> float:
        """Return the scale from which the two boxes no longer overlap."""
        across = _scale_apart(self.x - other.x, self.dx - other.dx, (self.wide + other.wide) / 2)
        return min(across, _scale_apart(self.y - other.y, self.dy - other.dy, (self.high + other.high) / 2))


def _scale_apart(metres: float, pixels: float, needed: float) -> float:
    if not metres:
        return 0 if abs(pixels) >= needed else 1e6
    return (needed - pixels * math.copysign(1, metres)) / abs(metres)


def is_large(geometry: BaseGeometry, pixel: float) -> bool:
    """Return whether the geometry is an area that can hold a label, where a `pixel` is so many metres."""
    return geometry.area > (40 * pixel) ** 2


def place_labels(
    labelled: Sequence[tuple[BaseGeometry, list[str], Json]], marks: Sequence[BaseGeometry], pixel: float
) -> list[Json]:
    """Return a placed label for each geometry, with its lines of text and the given members.

    A label's `k` is the pixels for each projected metre from which it shows. Of two that would overlap, the earlier
    shows first. At the scale of the picture, where a `pixel` is so many metres, labels keep off the dots and small
    areas among the `marks` if they can.
    """
    small = [each for each in marks if not is_large(each, pixel) and not each.geom_type.endswith("LineString")]
    obstacles = [_obstacle(each, pixel) for each in small] if len(small) <= MAX_LABELS else []
    placed, labels = list[_LabelBox](), []
    for geometry, lines, members in labelled[:MAX_LABELS]:
        choices: list[tuple[float, int, int, _LabelBox]] = []
        for box in _candidates(geometry, lines, pixel):
            k = max([box.k, *(scale for other in placed if (scale := box.clear_from(other)) > other.k)])
            covered = sum(box.clear_from(dot) * pixel > 1 for dot in obstacles)
            choices.append((max(k * pixel, 1), covered, len(choices), box._replace(k=k)))
        # The first has room at any scale, even if it overhangs its area.
        best = min(choices)[-1] if placed else min(choices)[-1]._replace(k=0)
        placed.append(best)
        place = {name: getattr(best, name) for name in ("x", "y", "dx", "dy", "wide", "k")}
        labels.append(place | {"text": lines, "isArea": is_large(geometry, pixel)} | members)
    return labels


def _obstacle(geometry: BaseGeometry, pixel: float) -> _LabelBox:
    west, north, east, south = geometry.bounds
    wide, high = ((east - west) / pixel, (south - north) / pixel) if geometry.area else (_DOT - 2, _DOT - 2)
    return _LabelBox((west + east) / 2, (north + south) / 2, 0, 0, wide, high)


def _candidates(geometry: BaseGeometry, lines: list[str], pixel: float) -> list[_LabelBox]:
    """Return where a label could go, the best first: in the widest part of a large area, and above anything else."""
    wide, high = round(_LETTER * max(map(len, lines))) + 4, _LINE * len(lines)
    if is_large(geometry, pixel):
        radius = shapely.maximum_inscribed_circle(geometry.buffer(0), geometry.length / 500)
        (x, y), (west, _, east, _) = radius.coords[0], geometry.bounds
        steps = [(across, down) for across in (0, -0.5, 0.5) for down in (0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75)]
        spots = [(x + across * radius.length, y + down * radius.length) for across, down in steps]
        # A label may overhang its area somewhat.
        return [_LabelBox(round(x, 2), round(y, 2), 0, 0, wide, high, 0.6 * wide / (east - west)) for x, y in spots]
    if geometry.geom_type.endswith("LineString"):
        boxes = [geometry.interpolate(part, normalized=True).bounds for part in (0.5, 0.25, 0.75)]
    else:
        boxes = [geometry.bounds]
    room = 4 if geometry.area else _DOT
    aside, above, candidates = (wide + room) / 2, (high + room) / 2, []
    for west, north, east, south in boxes:
        x, y = (west + east) / 2, (north + south) / 2
        sides = ((x, north, 0, -above), (x, south, 0, above), (east, y, aside, 0), (west, y, -aside, 0))
        candidates += [_LabelBox(round(x, 2), round(y, 2), dx, dy, wide, high) for x, y, dx, dy in sides]
    return candidates
