"""A series as the points that a chart draws: thinned, and broken where readings are missing."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from statistics import median_low

from fiware_mcp.analysis.history.periods import Period
from fiware_mcp.analysis.history.series import Point, Series, is_number
from fiware_mcp.analysis.history.thinning import thin
from fiware_mcp.results import compact

# A pause is a gap when it is this many times as long as the series' usual one.
GAP_FACTOR = 3


@dataclass(frozen=True)
class Trace:
    """`runs` numbers the unbroken stretch that each point belongs to. States are text, and are not joined."""

    series: Series
    is_numeric: bool
    points: list[Point]
    runs: list[int]
    gaps: list[tuple[datetime, datetime]]
    thinned: bool

    @classmethod
    def of(cls, series: Series, period: Period | None, most: int) -> "Trace":
        is_numeric = sum(is_number(value) for _, value in series.points) * 2 > len(series.points)
        if not is_numeric:
            states = [(moment, value if isinstance(value, str) else compact(value)) for moment, value in series.points]
            kept = thin(states, most)
            return cls(series, False, kept, [0] * len(kept), [], len(kept) < len(states))
        longest = _longest_step(series.points, period)
        numbers: list[Point] = []
        gaps, run_at, interrupted = [], {}, False
        for moment, value in series.points:
            if not is_number(value):
                interrupted = True
                continue
            if numbers and (interrupted or (moment - numbers[-1][0]).total_seconds() > longest):
                gaps.append((numbers[-1][0], moment))
            numbers.append((moment, value))
            run_at[moment], interrupted = len(gaps), False
        kept = thin(numbers, most)
        return cls(series, True, kept, [run_at[moment] for moment, _ in kept], gaps, len(kept) < len(numbers))


def _longest_step(points: list[Point], period: Period | None) -> float:
    """In seconds. Periods vary a little, with the month and when clocks change; a missing one doubles the step."""
    if period:
        return 1.5 * (period.length * 31 * 86_400 if isinstance(period.length, int) else period.length.total_seconds())
    steps = [(later - earlier).total_seconds() for (earlier, _), (later, _) in pairwise(points) if later > earlier]
    return GAP_FACTOR * median_low(steps) if steps else 0
