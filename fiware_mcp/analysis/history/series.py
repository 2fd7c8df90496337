"""A series: the readings of one attribute instance of one entity, in one unit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fiware_mcp.analysis.history.periods import Period
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.request import Aggregate
from fiware_mcp.analysis.ordering import Key, Term, sorter
from fiware_mcp.analysis.statistics import Numbers, is_number
from fiware_mcp.broker.history.readings import Reading, TimeProperty, Track
from fiware_mcp.results import Json, compact

Point = tuple[datetime, Any]


@dataclass(frozen=True)
class Series:
    """`points` has every reading, or every period's aggregate, oldest first. `summary` is of the readings."""

    id: str
    attribute: str
    dataset_id: str | None
    unit: str | None
    time_property: TimeProperty
    points: list[Point]
    summary: Json
    at: dict[str, datetime]  # When the first, last, min and max were read.
    skipped: int  # Readings that are not numbers.
    gap: str | None
    cut_period: datetime | None = None  # The start of a period whose older readings `last_n` left out.

    @property
    def name(self) -> tuple[str, ...]:
        return (self.id, self.attribute, self.dataset_id or "", self.unit or "", self.time_property)

    def as_json(self, question: Question, points: Sequence[Point]) -> Json:
        shown: Json = {
            "id": self.id,
            "attribute": self.attribute,
            "datasetId": self.dataset_id,
            "unit": self.unit,
            "time_property": self.time_property,
            "summary": self.summary,
            "at": {name: question.show(moment) for name, moment in self.at.items()},
        }
        if self.gap:
            shown["complete"] = False
        if self.cut_period:
            shown["partial_period"] = question.show(self.cut_period)
        if len(points) < len(self.points):
            shown["thinned_from"] = len(self.points)
        if not question.request.summary_only:
            shown["points"] = [[question.show(moment), value] for moment, value in points]
        return shown


def split(entity_id: str, attribute: str, track: Track, by: TimeProperty, question: Question) -> list[Series]:
    """One series for each `datasetId` and unit. `last_n` counts the readings of a `datasetId`, whatever their unit."""
    datasets: dict[str | None, list[Reading]] = {}
    for reading in sorted(track.readings, key=_position):
        datasets.setdefault(reading.dataset, []).append(reading)
    request, found = question.request, []
    for dataset, readings in datasets.items():
        units: dict[str | None, list[Point]] = {}
        older, kept = readings[: -(request.last_n or 0)], readings[-(request.last_n or 0) :]
        for reading in kept:
            units.setdefault(reading.unit, []).append((reading.time, reading.value))
        for unit, points in units.items():
            with_sum = request.aggregate == "sum" or any(term.name == "sum" for term in question.order)
            summary, at = _summarise(points, with_sum)
            skipped = sum(not is_number(value) for _, value in points)
            shown = [] if request.summary_only else points
            if shown and request.aggregate:
                shown = aggregate(points, request.aggregate, question.period)
            cut = _cut_period(older[-1].time, shown, question.period) if older else None
            found.append(Series(entity_id, attribute, dataset, unit, by, shown, summary, at, skipped, track.gap, cut))
    return found


def _cut_period(left_out: datetime, points: list[Point], period: Period | None) -> datetime | None:
    return points[0][0] if period and points and period.start_of(left_out) == points[0][0] else None


def _position(reading: Reading) -> tuple[Any, ...]:
    """Servers order the readings of one instant as they like, so these go by value."""
    value = (0, reading.value) if is_number(reading.value) else (1, compact(reading.value))
    return (reading.time, value, reading.unit or "")


def _numbers(values: Iterable[Any]) -> Numbers:
    numbers = Numbers()
    for value in filter(is_number, values):
        numbers.add(value)
    return numbers


def _summarise(points: list[Point], with_sum: bool) -> tuple[Json, dict[str, datetime]]:
    (began, first), (ended, last) = points[0], points[-1]
    numbers = _numbers(value for _, value in points)
    summary = {
        "count": len(points),
        "first": first,
        "last": last,
        "change": _numbers([last, -first]).sum if is_number(first) and is_number(last) else None,
    }
    for name in ("min", "max", "avg", *(["sum"] if with_sum else [])):
        summary[name] = getattr(numbers, name) if numbers.count else None
    at = {"first": began, "last": ended}
    for name in ("min", "max") if numbers.count else ():
        at[name] = next(moment for moment, value in points if is_number(value) and value == summary[name])
    return summary, at


def aggregate(points: list[Point], method: Aggregate, period: Period | None) -> list[Point]:
    """A point at the start of each period that has something to aggregate; without a period, one in all."""
    periods: dict[datetime, list[Any]] = {}
    for moment, value in points:
        if method == "count" or is_number(value):
            periods.setdefault(period.start_of(moment) if period else points[0][0], []).append(value)
    return [
        (start, len(values) if method == "count" else getattr(_numbers(values), method))
        for start, values in sorted(periods.items())
    ]


def ranked(series: Iterable[Series], order: Sequence[Term]) -> list[Series]:
    """Series without a number for a term come last, and ties go by id and attribute."""
    rows: list[Any] = [(*(_key(each, term) for term in order), each.name, each) for each in series]
    sorter(order)(rows)
    return [row[-1] for row in rows]


def _key(series: Series, term: Term) -> Key:
    if term.name in ("id", "attribute"):
        return 0, getattr(series, term.name)
    return term.key(filter(is_number, [series.summary[term.name]]))
