"""A series: the readings of one attribute instance of one entity, in one unit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from fiware_mcp.broker.history.stores.interface import RowBudget
from fiware_mcp.broker.history.summaries import OF_COUNTERS, OVER_TIME, Point, Summary
from fiware_mcp.broker.history.timeline import Timeline, Variant
from fiware_mcp.broker.temporal.readings import TimeProperty
from fiware_mcp.core.ordering import MISSING, Key, SortTerm, sorter
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Json
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.thinning import thin

# Readings are uneven if their longest gap is this many times their mean one, and that matters if the two means of a
# period then differ by this share of the series' span of values.
_UNEVEN, _MATTERS = 1.5, 0.1


class Meant(NamedTuple):
    """The figure that a caller probably meant by the aggregate that they asked for."""

    aggregate: str
    points: list[Point]


@dataclass(frozen=True)
class Series:
    """`points` has every reading, or every period's aggregate, oldest first. `summary` is of the whole range."""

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
    is_deleted: bool
    is_counter: bool
    cut_period: datetime | None  # The start of a period whose older readings `last_n` left out.
    in_force: Point | None  # The last earlier reading, where the range has none.
    meant: Meant | None
    held_hours: float

    @property
    def name(self) -> tuple[str, ...]:
        """Return what tells it from every other series."""
        return (self.id, self.attribute, self.dataset_id or "", self.unit or "", self.time_property)

    def as_json(self, question: Question, points: Sequence[Point]) -> Json:
        """Return the series as a result has it, with these of its points."""

        def pairs(some: Iterable[Point]) -> list[list[Any]]:
            return [[question.show(moment), value] for moment, value in some]

        shown: Json = {
            "id": self.id,
            "attribute": self.attribute,
            "datasetId": self.dataset_id,
            "unit": self.unit,
            "time_property": self.time_property,
            "summary": self.summary,
            "at": {name: question.show(moment) for name, moment in self.at.items()},
        }
        if self.in_force:
            shown["in_force"] = {"value": self.in_force[1], "since": question.show(self.in_force[0])}
        if self.is_deleted:
            shown["deleted"] = True
        if self.gap:
            shown["complete"] = False
        if self.cut_period:
            shown["partial_period"] = question.show(self.cut_period)
        if len(points) < len(self.points):
            shown["thinned_from"] = len(self.points)
        if not question.request.summary_only:
            shown["points"] = pairs(points)
        if self.meant and self.points and question.period:
            shown[f"{self.meant.aggregate}_points"] = pairs(thin(self.meant.points, len(points)))
        return shown


def series_of(lines: Iterable[Timeline], question: Question, deleted: set[str], rows: RowBudget) -> Iterator[Series]:
    """Yield a series for each unit and kind of time in the timelines."""
    request, period = question.request, question.period
    for line, variant in ((each, variant) for each in lines for variant in each.variants(by_time=True)):
        total, is_counter, points, meant = line.total(variant), line.is_counter(variant), [], None
        if method := request.aggregate:
            periods = line.by_period(variant, line.request.period, rows if method in OVER_TIME else None)
            meant = _meant(method, periods, total, question, is_counter=is_counter)
            points = [] if request.summary_only else _points(periods, method)
        elif not request.summary_only:
            points = [(each.time, each.value) for each in line.readings if Variant(each.unit, each.observed) == variant]
        is_cut = period and points and line.left_out and period.start_of(line.left_out) == points[0][0]
        yield Series(
            *(line.id, line.attribute, line.dataset, variant.unit),
            time_property=line.window.by if variant.observed else "modifiedAt",
            points=points,
            summary=_summary(total, question, is_counter=is_counter),
            at=total.when(),
            skipped=total.count - total.numbers.count,
            gap=line.gap,
            is_deleted=line.id in deleted,
            is_counter=is_counter,
            cut_period=points[0][0] if is_cut else None,
            in_force=None if total.count else line.in_force,
            meant=meant,
            held_hours=total.holds.seconds / 3600 if total.holds else 0,
        )


def _summary(total: Summary, question: Question, *, is_counter: bool) -> Json:
    counts = is_counter or not OF_COUNTERS.isdisjoint(question.named_figures)
    names = ["count", "first", "last", "change", "min", "max", "avg", "time_avg", "sum"]
    names += ["increase", "resets"] * counts + ["hours_above", "hours_below"] * (question.request.threshold is not None)
    summary = {name: total.figure(name) for name in (*names, "longest_gap_hours")}
    return summary | ({"change": None} if counts and total.resets else {})


def _points(periods: Iterable[tuple[datetime, Summary]], method: str) -> list[Point]:
    figures = ((start, each.figure(method)) for start, each in periods if each.count or method in OVER_TIME)
    return [point for point in figures if point[1] is not None]


def _meant(
    method: str, periods: list[tuple[datetime, Summary]], total: Summary, question: Question, *, is_counter: bool
) -> Meant | None:
    """Return the use for the sum of a counter, and the mean over time for a mean of uneven readings that differs."""
    if method == "sum" and is_counter:
        return Meant("increase", _points(periods, "increase"))
    if method != "avg" or not (total.holds and total.numbers.count):
        return None
    gap, request = total.holds.longest_gap, question.request
    # Without a range, the time since a series has ended is no part of it.
    has_ended = not (request.start or request.end) and gap > (total.newest - total.oldest).total_seconds()
    if has_ended or gap <= _UNEVEN * total.holds.seconds / total.count:
        return None
    means = [(each.figure("avg"), each.figure("time_avg")) for _, each in periods]
    apart = [abs(plain - timed) for plain, timed in means if plain is not None and timed is not None]
    widest = max((min(each, total.turn - each) if total.turn else each for each in apart), default=0)
    matters = widest > _MATTERS * (total.numbers.max - total.numbers.min) + 1e-9 * abs(total.numbers.max)
    return Meant("time_avg", _points(periods, "time_avg")) if matters else None


def ranked(series: Iterable[Series], order: Sequence[SortTerm], units: dict[str, str]) -> list[Series]:
    """Return the series in that order, with ties by name.

    Those without a number for a term come last, as do those that could not be converted to their attribute's unit.
    """
    rows: list[Any] = [(*(_key(each, term, units) for term in order), each.name, each) for each in series]
    sorter(order)(rows)
    return [row[-1] for row in rows]


def _key(series: Series, term: SortTerm, units: dict[str, str]) -> Key:
    if term.name in ("id", "attribute"):
        return 0, getattr(series, term.name)
    has_unit = term.name not in ("count", "resets", "longest_gap_hours")
    if has_unit and series.unit not in (None, units.get(series.attribute)):
        return MISSING
    return term.key(filter(is_number, [series.summary[term.name]]))
