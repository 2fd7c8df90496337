"""The rows of an SQL statement as bars, lines or a scatter plot, and the summary of what is shown."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, tzinfo
from itertools import accumulate, pairwise
from typing import Any, Literal

from fiware_mcp.results import Hint, Json, invalid
from fiware_mcp.toolsets.sql.table import Table, as_json
from fiware_mcp.toolsets.views import frame
from fiware_mcp.toolsets.views.charts import axes
from fiware_mcp.toolsets.views.charts.bars import BarPanel, horizontal_specs, vertical_specs
from fiware_mcp.toolsets.views.charts.lines import MAX_PANELS, MAX_POINTS, THINNED, LinePanel, Trace, lines_spec
from fiware_mcp.toolsets.views.charts.roles import CONTINUOUS, ChartKind, ChartValue, ColumnRoles, assign_roles
from fiware_mcp.toolsets.views.frame import MAX_COLOURS, MAX_SERIES, ColourKey, Drawing, Plot
from fiware_mcp.toolsets.views.labels import (
    NO_VALUE,
    capitalised,
    category,
    cell,
    distinct_labels,
    heading,
    label,
    with_unit,
)

MAX_HORIZONTAL, MAX_VERTICAL = 100, 1_000  # Bars.


@dataclass(frozen=True)
class _Chart:
    """A chart's specification. `shown` has the value of each row of the view's table, and `lacks` what is not drawn."""

    spec: Json
    series: list[str]
    shown: list[ChartValue]
    lacks: list[Hint]
    sheets: Sequence[Json] = ()


def chart_rows(table: Table, kind: ChartKind | None, title: str | None, notes: list[str]) -> Drawing:
    """Draw the table as a chart of that kind, or else as lines if its first column has times, and as bars if not."""
    chosen = kind or ("line" if table.columns[0].kind in ("date", "time") else "bar")
    roles = assign_roles(table, chosen)
    across, zone = heading(roles.across.name), _zone(roles.values)
    subject, split_by = label(", ".join(roles.measures), 90), " and ".join(roles.split_by)
    link, then = ("against", ", by") if chosen == "scatter" else ("by", " and")
    named = f"{subject} {link} {across}" + f"{then} {split_by}" * bool(split_by)
    values, lacks = _drawable(roles, chosen)
    period = [_period_note(values, zone)] if values and roles.across.kind in ("date", "time") else []

    def draw(share: float) -> Drawing:
        plot, shown, hints = None, [], lacks
        if values:
            narrowed, most = replace(roles, values=values), round(MAX_POINTS * share)
            ordered = table.ordered
            chart = _bars(narrowed, ordered) if chosen == "bar" else _lines_or_dots(narrowed, chosen, most, ordered)
            plot, shown, hints = _plot(chart, roles, chosen), chart.shown, lacks + chart.lacks
        said = [*period, *notes, *map(frame.note, hints)]
        view = frame.view("chart", title or capitalised(named), said, plot, table.hints, table.coverage)
        summary = {"kind": chosen, "rows": table.total, "across": roles.across.name, "drawn": len(shown)}
        return Drawing(view, summary | {"series": _summaries(values)}, hints)

    return frame.draw_within_limit(draw)


def _zone(values: list[ChartValue]) -> tzinfo | None:
    return next((value.across.tzinfo for value in values if isinstance(value.across, datetime)), None)


def _period_note(values: list[ChartValue], zone: tzinfo | None) -> str:
    moments = [value.across for value in values if value.across is not None] or [None]
    ends = dict.fromkeys(cell(end(moments, key=_position))[:16] for end in (min, max))
    are_days = all(end.endswith(" 00:00") for end in ends)
    return " to ".join(end[:10] if are_days else end for end in ends) + f", {zone}" * bool(zone)


def _drawable(roles: ColumnRoles, kind: ChartKind) -> tuple[list[ChartValue], list[Hint]]:
    """Return the values that have a place in the chart, and a hint for each reason that others have none."""
    values, lacks = roles.values, []
    if kind != "bar":
        # A line breaks at a missing number, which shows it.
        placed = [each for each in values if each.across is not None and (kind == "line" or each.number is not None)]
        drawn = {(each.panel, each.series) for each in placed if each.number is not None}
        placed = [each for each in placed if (each.panel, each.series) in drawn]
        if unplaced := len(values) - len(placed):
            lacks.append(Hint("not_drawn", f"Not drawn, for a missing value: {unplaced:,} of {len(values):,} points."))
        values = placed
    for what, most in (("panel", MAX_PANELS), ("series", MAX_COLOURS if kind == "bar" else MAX_SERIES)):
        found = list(dict.fromkeys(getattr(value, what) for value in values))
        if len(found) > most:
            kept, plural = set(found[:most]), what.removesuffix("s") + "s"
            values = [value for value in values if getattr(value, what) in kept]
            advice = "Each column of numbers is drawn, and each other column splits them into series."
            lacks.append(Hint("view_cut", f"Cut: shows {most} of {len(found):,} {plural}. {advice}"))
    return values, lacks


def _position(across: Any) -> float:
    """Return a cell's place on the axis. Times are milliseconds, or the hour that comes twice would be confused."""
    if isinstance(across, date):
        moment = across if isinstance(across, datetime) else datetime.combine(across, time(), UTC)
        return round(moment.timestamp() * 1000)
    return math.inf if across is None else float(across)


def _bars(roles: ColumnRoles, is_ordered: bool) -> _Chart:
    """Return the values as bars, in the statement's own order.

    Without one, times and numbers rise, and names go by their largest total.
    """
    is_continuous, series = roles.across.kind in CONTINUOUS, _series(roles.values, is_ordered)
    repeats: Counter[tuple[Any, ...]] = Counter()
    groups: dict[tuple[Any, int], list[ChartValue]] = defaultdict(list)
    for value in roles.values:
        place = _position(value.across) if is_continuous else value.across
        repeats[place, value.panel, value.series] += 1
        groups[place, repeats[place, value.panel, value.series]].append(value)
    order, first = list(groups), roles.values[0].panel
    if not is_ordered and is_continuous:
        order.sort()
    elif not is_ordered:
        order.sort(key=lambda at: (-sum(v.number or 0 for v in groups[at] if v.panel == first), category(at[0])))
    is_vertical = is_continuous and order == sorted(order)
    slots = max(map(len, groups.values()))
    most = max(1, (MAX_VERTICAL if is_vertical else MAX_HORIZONTAL) // slots)
    lacks = []
    if len(order) > most:
        which = "first" if is_ordered or is_continuous else "largest"
        lacks.append(Hint("view_cut", f"Cut: shows the {which} {most:,} of {len(order):,}. Group or limit the rows."))
    if max(repeats.values()) > 1:
        message = f"Rows with the same {heading(roles.across.name)} are numbered, not added up. GROUP BY adds them."
        lacks.append(Hint("repeated_rows", message))
    order, shown, panels = order[:most], list[ChartValue](), defaultdict[str, list[Json]](list)
    for at, place in enumerate(order):
        for value in sorted(groups[place], key=lambda value: series.index(value.series)):
            panels[value.panel].append({"g": at, "c": series.index(value.series), "v": value.number, "i": len(shown)})
            shown.append(value)
    names = _categories([groups[place][0].across for place in order], is_vertical)
    names = [name + f" ({repeat})" * (repeat > 1) for name, (_, repeat) in zip(names, order, strict=True)]
    decimals = {title: {shown[bar["i"]].places for bar in each} for title, each in panels.items()}
    bars = [BarPanel(title, each, _most(decimals[title])) for title, each in panels.items()]
    if is_vertical:
        title = with_unit(heading(roles.across.name), roles.across.unit)
        spec, *sheets = vertical_specs(bars, names, _spaced([place for place, _ in order]), title)
    else:
        spec, *sheets = horizontal_specs(bars, names)
    return _Chart(spec, series, shown, lacks, sheets)


def _most(places: set[int | None]) -> int | None:
    """Return the decimals of columns that share a panel, or None if one of them has no fixed number."""
    return None if None in places else max(each or 0 for each in places)


def _spaced(places: list[float]) -> list[int]:
    """Return the position of each bar on the axis, so that a day or a number without a row shows as a gap."""
    steps = [later - earlier for earlier, later in pairwise(places)]
    least = min(steps, default=0)
    if not 0 < least < math.inf or places[-1] - places[0] > 4 * len(places) * least:
        return list(range(len(places)))
    return [0, *accumulate(round(step / least) for step in steps)]


def _categories(values: Sequence[Any], is_vertical: bool) -> list[str]:
    """Return the bars' labels. Times under vertical bars take two lines, and say no more than tells them apart."""
    if is_vertical and (moments := [each for each in values if isinstance(each, date)]):
        clocks = [each.time() for each in moments if isinstance(each, datetime) and each.time() != time()]
        if clocks:
            form = "%H:%M" + ":%S" * any(each.second for each in clocks) + "\n{day} %b"
        else:
            form = "%b\n%Y" if all(each.day == 1 for each in moments) else "{day} %b\n%a"
        return [NO_VALUE if each is None else each.strftime(form.format(day=each.day)) for each in values]
    labels = distinct_labels(map(category, values), 48)
    return [labels[category(each)] for each in values]


def _series(values: Iterable[ChartValue], is_ordered: bool) -> list[str]:
    """Return the series' names in the key's order, so that the same data gets the same colours in any row order."""
    measures = {value.series: heading(value.column) for value in values}
    return list(measures) if is_ordered or set(measures) <= set(measures.values()) else sorted(measures)


def _lines_or_dots(roles: ColumnRoles, kind: ChartKind, most: int, is_ordered: bool) -> _Chart:
    values, series = roles.values, _series(roles.values, is_ordered=False)
    xs, across = _across(roles, is_ordered)
    lines: dict[tuple[str, str], list[int]] = defaultdict(list)
    for at in sorted(range(len(values)), key=xs.__getitem__):
        lines[values[at].panel, values[at].series].append(at)
    shown, panels, lacks = list[ChartValue](), {value.panel: list[Json]() for value in values}, dict[str, Hint]()
    for (panel, name), members in sorted(lines.items(), key=lambda each: series.index(each[0][1])):
        places = [xs[at] for at in members]
        if kind == "line":
            longest = None if roles.across.kind in ("date", "time") else math.inf
            trace = Trace.of_numbers(places, [values[at].number for at in members], most // len(lines), longest)
            runs = trace.runs
            if trace.thinned:
                lacks["thinned"] = Hint("thinned", f"{THINNED}. A chart has {MAX_POINTS:,} points; series is of all.")
            if len(set(places)) < len(places):
                message = f"A line has several values at one {heading(roles.across.name)}"
                lacks["repeated"] = Hint("repeated_rows", f"{message}. Select what tells them apart, or GROUP BY it.")
        else:
            step = math.ceil(len(values) / most)
            runs = {at: at for at in range(0, len(members), step)}
            if step > 1:
                lacks["sample"] = Hint("thinned", f"Thinned to one point in {step:,}. A chart has {MAX_POINTS:,}.")
        for at, run in runs.items():
            value = values[members[at]]
            point = {"x": places[at], "y": value.number, "c": series.index(name), "r": run, "i": len(shown)}
            panels[panel].append(point)
            shown.append(value)
    spec = lines_spec([LinePanel(*each) for each in panels.items()], across, is_scatter=kind == "scatter")
    return _Chart(spec, series, shown, list(lacks.values()))


def _across(roles: ColumnRoles, is_ordered: bool) -> tuple[list[float], axes.XAxis]:
    """Return each value's place, and the axis. Text runs in the statement's order, or else sorted, as months are."""
    column, cells = roles.across, [value.across for value in roles.values]
    title = with_unit(heading(column.name), column.unit)
    if column.kind not in CONTINUOUS:
        texts = list(map(category, cells))
        labels = distinct_labels(texts if is_ordered else sorted(texts), 20)
        places = {text: at for at, text in enumerate(labels)}
        if len(places) > MAX_VERTICAL:
            raise invalid(f"A line runs over {MAX_VERTICAL:,} texts at most. Select a time or a number first.")
        return [places[text] for text in texts], axes.label_axis(title, list(labels.values()))
    xs = list(map(_position, cells))
    if column.kind == "number":
        return xs, axes.number_axis(title, xs)
    return xs, axes.time_axis(_zone(roles.values) or UTC, min(xs), max(xs), has_hours=column.kind == "time")


def _plot(chart: _Chart, roles: ColumnRoles, kind: ChartKind) -> Plot:
    is_split, has_several = any(chart.series), len(roles.measures) > 1
    names = list(distinct_labels(chart.series, 48).values()) if is_split else roles.measures[:1]
    key = ColourKey.of_series(names, "line" if kind == "line" else "dot", ", ".join(roles.split_by) or None)
    # A panel's title names its series, if it has only one.
    needs_key = bool(key.title) or len({value.panel for value in chart.shown}) < len(chart.series)
    columns = [*roles.details, heading(roles.across.name), *filter(None, [key.title])]
    columns += ["measure", "value"] if has_several else roles.measures
    rows = [
        [
            *value.details,
            cell(value.across, roles.across.unit) or NO_VALUE,
            *[label(value.series, 200)] * bool(key.title),
            *[heading(value.column)] * has_several,
            cell(value.number, value.unit, places=value.places) or NO_VALUE,
        ]
        for value in chart.shown
    ]
    moves: Literal["x"] | None = None if kind == "bar" else "x"
    return Plot(chart.spec, replace(key, is_shown=needs_key), columns, rows, moves, chart.sheets)


def _summaries(values: list[ChartValue]) -> list[Json]:
    """Return each series' count, minimum and maximum, over all its values, drawn or not."""
    members: dict[tuple[str, str, str | None], list[ChartValue]] = defaultdict(list)
    for value in values:
        if value.number is not None:
            members[value.column, value.series, value.unit].append(value)
    summaries = []
    for (column, series, unit), own in members.items():
        ends = {end.__name__: end(own, key=lambda value: value.number or 0) for end in (min, max)}
        summary = {"column": column, "name": label(series or column, 200), "unit": unit, "count": len(own)}
        at = {name: as_json(value.across) for name, value in ends.items()}
        summaries.append(summary | {name: value.number for name, value in ends.items()} | {"at": at})
    return summaries
