"""Positions that lie far from the others. It loads pyproj, so import it where it is needed."""

from collections.abc import Sequence
from itertools import product
from statistics import median_low
from typing import NamedTuple

from pyproj import Geod

Position = tuple[float, float]

_WGS84 = Geod(ellps="WGS84")
# Nothing within this many metres of the others is far, nor is anything within so many times their own spread.
_NEAR, _SPREADS = 50_000, 10
_FEWEST = 3
_CELL_DEGREES = 0.5


class Outlier(NamedTuple):
    """A position's distance from the middle of the others, and whether swapping its axes would put it among them."""

    metres: float
    is_swapped: bool


def outliers(positions: Sequence[Position], others: Sequence[Position] | None = None) -> dict[int, Outlier]:
    """Return, by their index, the positions that are far from all of `others`, or else from most of their own."""
    known = positions if others is None else others
    if not (known and positions):
        return {}
    middle = median_low(each[0] for each in known), median_low(each[1] for each in known)
    spread = sorted(_metres(middle, known))
    near, wide = (max(_NEAR, _SPREADS * spread[int(share * (len(spread) - 1))]) for share in (0.5, 0.9))
    taken, found = {_cell(each) for each in others or ()}, {}
    for index, (position, metres) in enumerate(zip(positions, _metres(middle, positions), strict=True)):
        if metres > near and taken.isdisjoint(_cells_around(position)):
            is_swapped = abs(position[0]) <= 90 and _metres(middle, [(position[1], position[0])])[0] <= near
            if is_swapped or (metres > wide and len(known) >= _FEWEST):
                found[index] = Outlier(metres, is_swapped)
    return found


def _metres(start: Position, ends: Sequence[Position]) -> list[float]:
    return [_WGS84.inv(*start, *end)[2] for end in ends]


def _cell(position: Position) -> tuple[int, int]:
    return round(position[0] / _CELL_DEGREES), round(position[1] / _CELL_DEGREES)


def _cells_around(position: Position) -> list[tuple[int, int]]:
    column, row = _cell(position)
    return list(product(range(column - 1, column + 2), range(row - 1, row + 2)))
