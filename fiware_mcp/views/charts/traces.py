"""A series as the points that a chart draws: thinned, and broken where readings are missing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import Any, cast

from fiware_mcp.analysis.history.series import Point
from fiware_mcp.analysis.history.thinning import thin
from fiware_mcp.analysis.statistics import is_number

# A pause is a gap when it is this many times as long as the series' usual one.
GAP_FACTOR = 3
THINNED = "Thinned to the lowest and highest readings"


@dataclass(frozen=True)
class Trace:
    """Points are named by their position in the series. `runs` has each that is drawn, with its unbroken stretch."""

    runs: dict[int, int]
    gaps: list[tuple[int, int]]
    thinned: bool

    @classmethod
    def of_numbers(cls, xs: Sequence[float], values: Sequence[Any], most: int, longest: float | None) -> "Trace":
        """The line breaks at a value that is no number, and at a step over `longest` (by default, an unusual one)."""
        if longest is None:
            steps = [later - earlier for earlier, later in pairwise(xs) if later > earlier]
            longest = GAP_FACTOR * median_low(steps) if steps else 0
        numbers = [at for at, value in enumerate(values) if is_number(value)]
        runs, gaps = dict.fromkeys(numbers[:1], 0), []
        for earlier, later in pairwise(numbers):
            if later > earlier + 1 or xs[later] - xs[earlier] > longest:
                gaps.append((earlier, later))
            runs[later] = len(gaps)
        kept = _thinned(numbers, values, most)
        return cls({at: runs[at] for at in kept}, gaps, len(kept) < len(numbers))

    @classmethod
    def of_states(cls, states: Sequence[str], most: int) -> "Trace":
        """States are not joined, so each is a run of its own."""
        kept = _thinned(range(len(states)), states, most)
        return cls({at: at for at in kept}, [], len(kept) < len(states))


def _thinned(positions: Sequence[int], values: Sequence[Any], most: int) -> list[int]:
    # Thinning looks only at the values, so positions can stand in for the times.
    points = cast(list[Point], [(at, values[at]) for at in positions])
    return [cast(int, at) for at, _ in thin(points, most)]
