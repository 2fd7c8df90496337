"""The rows of a type's `_history`, `_summary` and `_findings` tables, with the columns of `STORED_COLUMNS`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from fiware_mcp.broker.history.stores.interface import HistoryPart, RowBudget
from fiware_mcp.broker.history.summaries import FIGURES, OVER_TIME
from fiware_mcp.broker.history.timeline import Timeline
from fiware_mcp.broker.snapshots.blocks import Block
from fiware_mcp.broker.temporal.readings import Observation
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.toolsets.sql.messages import STORED_COLUMNS, micros

Rows = Iterator[Sequence[Any]]

_ROWS_IN_A_BLOCK = 10_000


def packed(rows: Sequence[Sequence[Any]], suffix: str, name: str) -> list[Block]:
    """Return rows as blocks of columns. A worker replaces rows by their block's id, which begins with `name`."""
    return [
        Block.of([{"id": f"{name} {start}", **dict(zip(STORED_COLUMNS[suffix], columns, strict=True))}])
        for start in range(0, len(rows), _ROWS_IN_A_BLOCK)
        for columns in [zip(*rows[start : start + _ROWS_IN_A_BLOCK], strict=True)]
    ]


def reading_rows(parts: Iterable[HistoryPart]) -> Rows:
    """Yield a row for each reading, without `until` and `previous`."""
    return (_reading(part, each) for part in parts for each in part.readings)


def linked_rows(lines: Iterable[Timeline]) -> Rows:
    """Yield a row for each reading, with the end of its hold and the number before it."""
    for line in lines:
        previous, unit = (line.before[-1].figure("last"), line.before[-1].unit) if line.before else (None, None)
        later = [*(each.time for each in line.readings[1:]), *(run.oldest for run in line.after[:1])]
        for each, following in zip_longest(line.readings, later) if line.readings else ():
            number = previous if is_number(previous) and unit == each.unit else None
            yield _reading(line, each, micros(line.end_of_hold(each.time, following)), number)
            previous, unit = each.value, each.unit


def _reading(
    of: HistoryPart | Timeline, reading: Observation, until: int | None = None, previous: float | None = None
) -> Sequence[Any]:
    number, text = (reading.value, None) if is_number(reading.value) else (None, reading.value)
    return of.id, of.attribute, micros(reading.time), reading.unit, reading.dataset, number, text, until, previous


def summary_rows(lines: Iterable[Timeline], budget: RowBudget, doubted: set[str] | None) -> Rows:
    """Yield a row for each series and period. With a figure over time, that includes periods without readings.

    Without `doubted`, only counters have an increase. With it all series do, and it gains the attributes of those
    that fall and are no counters.
    """
    for line, variant in ((each, variant) for each in lines for variant in each.variants(by_time=False)):
        request, is_counter = line.request, line.is_counter(variant)
        asked = {"count", *request.names} - (set() if is_counter or doubted is not None else {"increase"})
        for start, each in line.by_period(variant, request.period, budget if request.needs(OVER_TIME) else None):
            if doubted is not None and each.resets and not is_counter:
                doubted.add(line.attribute)
            figures = (each.figure(name) if name in asked else None for name in FIGURES)
            numbers = (figure if is_number(figure) else None for figure in figures)
            yield line.id, line.attribute, micros(start), variant.unit, line.dataset, each.numbers.count, *numbers
