"""The past of one attribute instance, and its figures over time (docs/history.md, "Figures").

A store sums up each run of readings. This adds what lies between the runs, and before and after them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from fiware_mcp.broker.history.periods import Period
from fiware_mcp.broker.history.quantities import Moves
from fiware_mcp.broker.history.stores.interface import RowBudget
from fiware_mcp.broker.history.summaries import OF_COUNTERS, OF_HOLDS, FigureRequest, Point, Summary, is_glitch
from fiware_mcp.broker.temporal.readings import Observation, TimeRange
from fiware_mcp.ngsi.numbers import exact


class Variant(NamedTuple):
    """One series of a timeline: its unit, and whether its readings have `observedAt`. None is either."""

    unit: str | None
    observed: bool | None

    def has(self, run: Summary) -> bool:
        """Return whether the run belongs to this series."""
        return run.unit == self.unit and self.observed in (None, run.observed)


class _Rise(NamedTuple):
    """A counter's use from one time to another, and its resets, which count at the later time."""

    start: datetime
    end: datetime
    amount: Decimal
    resets: int


@dataclass
class Timeline:
    """The runs of one `datasetId` in a range, oldest first, and the nearest readings outside it, each as a run."""

    id: str
    attribute: str
    dataset: str | None
    window: TimeRange
    request: FigureRequest
    # The last reading holds until then: the present, or when the attribute ceased to exist.
    until: datetime | None
    runs: list[Summary]
    before: list[Summary]
    after: list[Summary]
    # The readings of the range, if they were fetched, and the time of the newest that `last_n` left out.
    readings: list[Observation] = field(default_factory=list)
    left_out: datetime | None = None
    gap: str | None = None

    @property
    def in_force(self) -> Point | None:
        """Return the last reading before the range, if it still holds at the start."""
        if not (self.before and self.window.start):
            return None
        moment, value = self.before[-1].witnesses[0]
        following = self.runs or self.after
        end = self.end_of_hold(moment, following[0].oldest if following else None)
        return (moment, value) if end > self.window.start else None

    def variants(self, *, by_time: bool) -> list[Variant]:
        """Return the series that have readings in the range, or else that of the value in force."""
        runs = self.runs or (self.before[-1:] if self.in_force else [])
        return list(dict.fromkeys(Variant(run.unit, run.observed if by_time else None) for run in runs))

    def end_of_hold(self, moment: datetime, following: datetime | None) -> datetime:
        """Return until when a reading holds, given the time of the next one."""
        end = max(moment, min(following or self.until or moment, self.window.end))
        is_cut = (end - moment).total_seconds() > self.request.max_gap
        return moment + timedelta(seconds=self.request.max_gap) if is_cut else end

    def is_counter(self, variant: Variant) -> bool:
        """Return whether the series is defined as a counter or looks like one, before the range's end."""
        if kind := self.request.kind_of(self.attribute):
            return kind == "counter"
        runs = [run for run in (*self.before, *self.runs) if variant.has(run) and run.steps]
        steps, moves = [run.steps for run in runs if run.steps], Moves()
        for each in steps:
            moves.merge(each.moves)
        for one, other in pairwise(steps):
            moves.add(one.tail[-1][1], other.head[0][1])
        is_negative = any(run.numbers.min < 0 for run in runs)
        return bool(runs) and not (is_negative or runs[0].turn) and moves.are_a_counters(variant.unit)

    def total(self, variant: Variant) -> Summary:
        """Return the figures of a series over the whole range."""
        return self.by_period(variant, None)[0][1]

    def by_period(
        self, variant: Variant, period: Period | None, fill: RowBudget | None = None
    ) -> list[tuple[datetime, Summary]]:
        """Return each period's start and figures, oldest first. Without a period, one starts at the first reading.

        With `fill`, a period without readings is there too if a value held or a counter rose in it.
        """
        runs = [run for run in self.runs if variant.has(run)]
        like, cells = (runs or self.before)[-1], dict[datetime | None, Summary]()
        for run in runs:
            start = period.start_of(run.oldest) if period else None
            (cells.get(start) or cells.setdefault(start, like.emptied(run.oldest))).merge(run)
        if not (period or cells):
            cells[None] = like.emptied(self.window.start or like.oldest)

        def shares(start: datetime, end: datetime) -> Iterator[tuple[Summary, datetime, datetime]]:
            """Yield each period that a stretch touches within the range, with the stretch's part in it."""
            start, end = max(start, self.window.start or start), min(end, self.window.end)
            if period and fill:
                for key, *part in period.cut(start, end):
                    if key not in cells:
                        fill.spend(1)
                        cells[key] = like.emptied(key)
                    yield cells[key], part[0], part[1]
            elif period and start < end:
                for key in dict.fromkeys((period.start_of(start), period.start_of(end))):
                    if key in cells and max(start, key) < end:
                        yield cells[key], max(start, key), min(end, period.end_of(key))
            elif start < end:
                yield cells[None], start, end

        for run, following in self._neighbouring(variant) if self.request.needs(OF_HOLDS) else ():
            value, held = run.figure("last"), self.end_of_hold(run.newest, following)
            for cell, start, end in shares(run.newest, held if period else following or self.until or held):
                gap, seconds = (end - start).total_seconds(), max(0.0, (min(end, held) - start).total_seconds())
                assert cell.holds
                cell.holds.add(value, gap, seconds, self.request.threshold, like.turn)
        for rise in self._rises(variant) if self.request.needs(OF_COUNTERS) else ():
            parts = [(cell, (end - start) / (rise.end - rise.start)) for cell, start, end in shares(*rise[:2])]
            if self.window.holds(rise.end) and (last := cells.get(period.start_of(rise.end) if period else None)):
                last.resets += rise.resets
                parts = [(last, 1)] if rise.start == rise.end else parts
            for cell, share in parts:
                cell.increase = (cell.increase or 0) + rise.amount * exact(share)
        return sorted(((start or cell.oldest, cell) for start, cell in cells.items()), key=lambda pair: pair[0])

    def _neighbouring(self, variant: Variant) -> Iterator[tuple[Summary, datetime | None]]:
        """Yield each run of a series with the time of the next reading, in whichever unit that is."""
        runs = [*self.before[-1:], *self.runs]
        starts = [*(run.oldest for run in runs[1:]), self.after[0].oldest if self.after else None]
        return ((run, following) for run, following in zip(runs, starts, strict=False) if variant.has(run))

    def _rises(self, variant: Variant) -> Iterator[_Rise]:
        """Yield the counter's use between runs and within them. After a fall it counts from zero."""
        steps = [run.steps for run in (*self.before, *self.runs, *self.after) if variant.has(run) and run.steps]
        sound: Point | None = None
        for index, run in enumerate(steps):
            prior = steps[index - 1].tail[-1][1] if index else None
            following = steps[index + 1].head[0][1] if index + 1 < len(steps) else None
            (first, *second), (*last_but_one, last) = run.head, run.tail
            if is_glitch(prior, first[1], second[0][1] if second else following):
                if not second:
                    continue
                first = second[0]
            if sound:
                is_reset = first[1] < sound[1]
                yield _Rise(sound[0], first[0], exact(first[1]) - (0 if is_reset else exact(sound[1])), is_reset)
            lost, resets = run.lost, run.resets
            for before in last_but_one:
                if is_glitch(before[1], last[1], following):
                    last = before
                elif last[1] < before[1]:
                    lost, resets = lost + exact(before[1]), resets + 1
                yield _Rise(first[0], last[0], exact(last[1]) - exact(first[1]) + lost, resets)
            sound = last
