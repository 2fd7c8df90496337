"""The figures of some readings. They are defined here, for those that a database sums up and for all others."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from itertools import groupby, pairwise
from typing import Any

from fiware_mcp.broker.history.periods import Period
from fiware_mcp.broker.history.quantities import Moves, direction, full_turn, vector
from fiware_mcp.broker.temporal.readings import Observation
from fiware_mcp.ngsi.conversion import Conversion
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import Number, Numbers, exact, is_number, rounded
from fiware_mcp.results import compact

Point = tuple[datetime, Any]

# These depend on how long each reading holds, and those on a counter's steps.
OF_HOLDS = frozenset({"time_avg", "hours_above", "hours_below", "longest_gap_hours"})
OF_COUNTERS = frozenset({"increase", "resets"})
OVER_TIME = OF_HOLDS | OF_COUNTERS
FIGURES = ("count", "min", "max", "sum", "avg", "time_avg", "increase", "first", "last", "hours_above", "hours_below")
# Beside the figures, a caller may ask when the lowest and the highest were read.
EVERYTHING = frozenset({*FIGURES, *OVER_TIME, "at"})


@dataclass(frozen=True)
class FigureRequest:
    """The figures that are wanted, and what they depend on. A reading holds for at most `max_gap` seconds."""

    names: frozenset[str] = frozenset()
    period: Period | None = None
    threshold: float | None = None
    max_gap: float = math.inf
    # The kinds that the operator has defined, by the attributes' short names.
    kinds: Mapping[str, str] = field(default_factory=dict, compare=False)

    def kind_of(self, attribute: str) -> str | None:
        """Return `level`, `counter` or `angle` if the attribute is defined as one."""
        return self.kinds.get(local_name(attribute)) if self.kinds else None

    def turn_of(self, attribute: str, unit: str | None) -> float | None:
        """Return the full turn if the attribute is an angle."""
        return full_turn(attribute, unit, self.kind_of(attribute))

    def needs(self, names: Iterable[str]) -> bool:
        """Return whether any of these figures is wanted."""
        return not self.names.isdisjoint(names)


@dataclass(slots=True)
class Holds:
    """The seconds for which numbers held, and their sums weighed by those seconds."""

    seconds: float = 0
    area: float = 0
    above: float = 0
    below: float = 0
    longest_gap: float = 0
    # For angles, the sum of their unit vectors.
    pointing: complex = 0

    def add(self, value: Any, gap: float, seconds: float, threshold: float | None, turn: float | None) -> None:
        """Take into account a stretch of `gap` seconds without a reading, in `seconds` of which the value held."""
        self.longest_gap = max(self.longest_gap, gap)
        if is_number(value):
            self.seconds += seconds
            self.area += value * seconds
            self.pointing += seconds * vector(value, turn) if turn else 0
            if threshold is not None:
                self.above += seconds * (value > threshold)
                self.below += seconds * (value < threshold)

    def merge(self, other: "Holds") -> None:
        """Take into account all that was added to `other`."""
        self.longest_gap = max(self.longest_gap, other.longest_gap)
        for name in ("seconds", "area", "above", "below", "pointing"):
            setattr(self, name, getattr(self, name) + getattr(other, name))


@dataclass(slots=True)
class CounterSteps:
    """What a counter's use needs of some consecutive numbers. Whether the outer two are glitches is left open."""

    # The first two and the last two, or the only one.
    head: list[Point]
    tail: list[Point]
    moves: Moves
    # The resets at the inner numbers, and the sum of the values from which they fell.
    resets: int
    lost: Decimal

    @classmethod
    def of(cls, points: Sequence[Point]) -> "CounterSteps":
        """Return the steps between these numbers."""
        values, moves = [value for _, value in points], Moves()
        for pair in pairwise(values):
            moves.add(*pair)
        triples = zip(values, values[1:], values[2:], strict=False)
        lost = [before for before, value, after in triples if value < before and not is_glitch(before, value, after)]
        return cls(list(points[:2]), list(points[-2:]), moves, len(lost), sum(map(exact, lost), Decimal()))


def is_glitch(before: Number | None, value: Number, after: Number | None) -> bool:
    """Return whether one reading of a counter drops and comes back."""
    return before is not None and after is not None and value < before <= after


@dataclass(slots=True)
class Summary:
    """Readings of one `datasetId`, unit and kind of time. Only the figures that were asked for mean anything.

    As a store gives it, it is of a run: consecutive readings within one period, and only the time between them.
    """

    dataset: str | None
    unit: str | None
    observed: bool
    oldest: datetime
    newest: datetime
    count: int
    numbers: Numbers
    # A few of the readings, among which are the first, the last, and the earliest at each extreme.
    witnesses: list[Point]
    holds: Holds | None = None
    steps: CounterSteps | None = None
    # For angles, the full turn and the sum of their unit vectors.
    turn: float | None = None
    pointing: complex = 0
    # A timeline sets these two.
    increase: Decimal | None = None
    resets: int = 0

    @classmethod
    def of(cls, attribute: str, run: Sequence[Observation], request: FigureRequest) -> "Summary":
        """Return the summary of a run of readings, which are in the order of `position`."""
        first, points = run[0], [(each.time, each.value) for each in run]
        numbers, numeric = Numbers(), [point for point in points if is_number(point[1])]
        for _, value in numeric:
            numbers.add(value)
        extremes = [pick(numeric, key=lambda point: point[1]) for pick in (min, max) if numeric]
        series, witnesses = (first.dataset, first.unit, first.observed), [points[0], points[-1], *extremes]
        found = cls(*series, first.time, run[-1].time, len(run), numbers, witnesses)
        if turn := request.turn_of(attribute, first.unit):
            found.turn, found.pointing = turn, sum(vector(value, turn) for _, value in numeric)
        if request.needs(OF_HOLDS):
            found.holds = Holds()
            for (moment, value), (following, _) in pairwise(points):
                gap = (following - moment).total_seconds()
                found.holds.add(value, gap, min(gap, request.max_gap), request.threshold, turn)
        if request.needs(OF_COUNTERS) and numeric:
            found.steps = CounterSteps.of(numeric)
        return found

    def emptied(self, start: datetime) -> "Summary":
        """Return the summary of no readings of the same series."""
        return Summary(self.dataset, self.unit, self.observed, start, start, 0, Numbers(), [], Holds(), turn=self.turn)

    def merge(self, later: "Summary") -> None:
        """Take into account a later run of the same series. The time between the two is not counted."""
        self.oldest, self.newest = self.oldest if self.count else later.oldest, later.newest
        self.count += later.count
        self.numbers.merge(later.numbers)
        self.witnesses += later.witnesses
        self.pointing += later.pointing
        if self.holds and later.holds:
            self.holds.merge(later.holds)

    def converted(self, unit: str, way: Conversion) -> "Summary":
        """Return the run in another unit. Its hours beyond a threshold, and its angles, cannot be converted."""

        def points(some: list[Point]) -> list[Point]:
            return [(moment, way.of(value)) for moment, value in some]

        old, holds, steps = self.numbers, self.holds, self.steps
        total = exact(rounded(way.of_sum(old.sum, old.count)))
        numbers = Numbers.summed_up(old.count, way.of(old.min), way.of(old.max), total)
        if holds:
            holds = replace(holds, area=way.of_sum(holds.area, holds.seconds))
        if steps:
            lost = exact(rounded(way.of_sum(float(steps.lost), steps.resets)))
            steps = replace(steps, head=points(steps.head), tail=points(steps.tail), lost=lost)
        witnesses = points(self.witnesses)
        return replace(self, unit=unit, numbers=numbers, witnesses=witnesses, holds=holds, steps=steps, turn=None)

    def figure(self, name: str) -> Any:
        """Return one of `FIGURES` or `OVER_TIME`, or `change`. A figure of numbers is None without any."""
        match name:
            case "count" | "resets":
                return getattr(self, name)
            case "first" | "last":
                return (min if name == "first" else max)(self.witnesses, key=position, default=(None, None))[1]
            case "change":
                first, last = self.figure("first"), self.figure("last")
                if not (is_number(first) and is_number(last)):
                    return None
                difference = Numbers()
                difference.add(last)
                difference.add(-first)
                return difference.sum
            case "increase":
                return None if self.increase is None else rounded(float(self.increase))
            case "avg" if self.turn and self.numbers.count:
                return direction(self.pointing / self.numbers.count, self.turn, self.numbers.min)
            case _ if name in OF_HOLDS:
                return self._of_holds(name, self.holds or Holds())
        return getattr(self.numbers, name) if self.numbers.count else None

    def _of_holds(self, name: str, holds: Holds) -> Number | None:
        if name == "longest_gap_hours":
            return rounded(round(holds.longest_gap / 3600, 4))
        if name != "time_avg":
            seconds = holds.above if name == "hours_above" else holds.below
            return rounded(seconds / 3600) if holds.seconds or self.numbers.count else None
        if not holds.seconds:  # No time has passed since the readings.
            return self.figure("avg")  # type: ignore[no-any-return]
        if self.turn:
            return direction(holds.pointing / holds.seconds, self.turn, self.numbers.min)
        return rounded(holds.area / holds.seconds)

    def when(self) -> dict[str, datetime]:
        """Return when the first, the last, the lowest and the highest were read."""
        found = {"first": self.oldest, "last": self.newest} if self.count else {}
        for name in ("min", "max"):
            extreme = self.figure(name)
            if moments := [moment for moment, value in self.witnesses if is_number(value) and value == extreme]:
                found[name] = min(moments)
        return found


def position(point: Point | Observation) -> tuple[Any, ...]:
    """Return the key that orders readings. Stores order those of one instant as they like, so these go by value."""
    moment, value = point[:2]
    return (moment, 0, value) if is_number(value) else (moment, 1, compact(value))


def in_order(readings: Iterable[Observation]) -> list[Observation]:
    """Return the readings oldest first, in the same order from every store."""
    return sorted(readings, key=lambda each: (position(each), each.unit or "", each.observed))


def runs_of(attribute: str, readings: Iterable[Observation], request: FigureRequest) -> list[Summary]:
    """Return a summary of each run among the ordered readings of one `datasetId`."""
    period = request.period
    runs = groupby(readings, lambda each: (each.unit, each.observed, period and period.start_of(each.time)))
    return [Summary.of(attribute, list(run), request) for _, run in runs]
