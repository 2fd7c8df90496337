"""History as a chart, and the summary of what it shows."""

from dataclasses import dataclass, replace

import anyio.to_thread

from fiware_mcp.broker.history.periods import Period
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.registry.percentages import scale_hints
from fiware_mcp.results import Hint, Json, Pagination, Result
from fiware_mcp.toolsets.history.collect import collect
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.history.series import Series
from fiware_mcp.toolsets.views import frame
from fiware_mcp.toolsets.views.charts.axes import time_axis
from fiware_mcp.toolsets.views.charts.lines import MAX_PANELS, MAX_POINTS, THINNED, LinePanel, Trace, lines_spec
from fiware_mcp.toolsets.views.entity_names import display_names
from fiware_mcp.toolsets.views.frame import ColourKey, Drawing, Plot
from fiware_mcp.toolsets.views.labels import (
    category,
    cell,
    distinct_labels,
    filter_notes,
    label,
    short_id,
    type_names,
    with_unit,
)

_Measure = tuple[str, str | None, bool]  # The attribute, its unit, and whether it is numeric.


@dataclass(frozen=True)
class _SeriesLine:
    series: Series
    name: str
    measure: _Measure
    trace: Trace


async def chart_history(
    broker: BrokerSession, selection: Selection, request: HistoryRequest, title: str | None
) -> tuple[Result, Json]:
    """Read the selection's history, and return the result that summarises each series, and the chart's view."""
    question = Question.parse(replace(request, summary_only=False))
    result = await collect(broker, selection, question)
    found: list[Series] = result.data
    names = await display_names(broker, {series.id for series in found if series.points})

    def draw(share: float) -> Drawing:
        lines = _lines(found, names, question, round(MAX_POINTS * share))
        subject = label(", ".join(dict.fromkeys(line.measure[0] for line in lines)) or "History", 70)
        heading = title or subject + f" of {type_names(selection)}" * bool(selection.type)
        notes = _notes(lines, len(found), result.pagination, question) + filter_notes(selection)
        traces = {line.series.name: line.trace for line in lines}
        summaries = [_summary(series, traces.get(series.name), question) for series in found]
        drawn = [each for each in summaries if each["drawn"] and request.aggregate != "count"]
        hints = _hints(lines, len(found)) + scale_hints(drawn)
        plot, said = _plot(lines, question) if lines else None, broker.hints + hints + result.hints
        return Drawing(frame.view("chart", heading, notes, plot, said, result.coverage), summaries, hints)

    drawing = await anyio.to_thread.run_sync(frame.draw_within_limit, draw)
    broker.hints.extend(drawing.hints)
    result.data = drawing.summary
    return result, drawing.view


def _lines(found: list[Series], names: dict[str, str], question: Question, most: int) -> list[_SeriesLine]:
    measured = [(series, _measure(series, question)) for series in found if series.points]
    panels = list(dict.fromkeys(each for _, each in measured))[:MAX_PANELS]
    measured = [(series, each) for series, each in measured if each in panels]
    lines = []
    for series, (attribute, unit, is_numeric) in measured:
        values = [value for _, value in series.points]
        if is_numeric:
            seconds = [moment.timestamp() for moment, _ in series.points]
            trace = Trace.of_numbers(seconds, values, most // len(measured), _longest_step(question.period))
        else:
            trace = Trace.of_states(list(map(category, values)), most // len(measured))
        name = names[series.id] + (f" ({short_id(series.dataset_id)})" if series.dataset_id else "")
        lines.append(_SeriesLine(series, name, (attribute, unit, is_numeric), trace))
    return lines


def _measure(series: Series, question: Question) -> _Measure:
    unit = None if question.request.aggregate == "count" else series.unit
    return series.attribute, unit, sum(is_number(value) for _, value in series.points) * 2 > len(series.points)


def _longest_step(period: Period | None) -> float | None:
    """Return the most seconds between two periods' points that are no gap, or None without a period.

    Periods vary a little, with the month and when clocks change; a missing one doubles the step.
    """
    if period is None:
        return None
    return 1.5 * (period.length * 31 * 86_400 if isinstance(period.length, int) else period.length.total_seconds())


def _plot(lines: list[_SeriesLine], question: Question) -> Plot:
    sources = distinct_labels((line.name for line in lines), 48)
    method, period = question.request.aggregate, question.request.period
    how = (f", {method}" if method else "") + (f" per {label(period)}" if period else "")
    panels, rows = [], list[list[str]]()
    for wanted in sorted(dict.fromkeys(line.measure for line in lines), key=lambda each: each[0]):
        attribute, unit, is_numeric = wanted
        own = [line for line in lines if line.measure == wanted]
        texts = [] if is_numeric else [category(line.series.points[at][1]) for line in own for at in line.trace.runs]
        states = distinct_labels(sorted(texts), 20)
        heights, points = {state: at for at, state in enumerate(states)}, list[Json]()
        for line in own:
            source, first_run = list(sources).index(line.name), len(points)
            for at, run in line.trace.runs.items():
                moment, value = line.series.points[at]
                x, y = round(moment.timestamp() * 1000), value if is_numeric else heights[category(value)]
                run = first_run + run if is_numeric else len(points)
                points.append({"x": x, "y": y, "c": source, "r": run, "i": len(rows)})
                when = cell(moment.astimezone(question.zone))
                rows.append([label(line.name, 200), when, label(attribute) + how, cell(value, unit)])
        panels.append(LinePanel(with_unit(attribute, unit) + how, points, list(states.values())))
    xs = [point["x"] for panel in panels for point in panel.points]
    key = ColourKey.of_series(list(sources.values()), "dot" if all(panel.states for panel in panels) else "line")
    spec = lines_spec(panels, time_axis(question.zone, min(xs), max(xs)))
    return Plot(spec, key, ["entity", "time", "attribute", "value"], rows, "x")


def _summary(series: Series, trace: Trace | None, question: Question) -> Json:
    summary = series.as_json(question, series.points)
    del summary["points"]
    summary |= {"drawn": len(trace.runs) if trace else 0, "gaps": len(trace.gaps) if trace else 0}
    if trace and trace.gaps:
        gaps = [(series.points[start][0], series.points[end][0]) for start, end in trace.gaps]
        summary["longest_gap"] = [question.show(each) for each in max(gaps, key=lambda gap: gap[1] - gap[0])]
    return summary


def _hints(lines: list[_SeriesLine], found: int) -> list[Hint]:
    reason = f"a chart has {MAX_PANELS} panels, and an aggregate needs numbers"
    cut = Hint("view_cut", f"{found - len(lines)} of these series are not drawn: {reason}. attrs chooses among them.")
    message = f"A chart has {MAX_POINTS:,} points, so it keeps each stretch's lowest and highest. summary is of all."
    return [cut] * (len(lines) < found) + [Hint("thinned", message)] * any(line.trace.thinned for line in lines)


def _notes(lines: list[_SeriesLine], found: int, page: Pagination | None, question: Question) -> list[str]:
    """Return the notes on the chart's time span and on what it lacks, since it is passed on without its result."""
    notes = []
    if moments := [line.series.points[end(line.trace.runs)][0] for line in lines for end in (min, max)]:
        ends = dict.fromkeys(f"{end(moments).astimezone(question.zone):%Y-%m-%d %H:%M}" for end in (min, max))
        notes.append(f"{' to '.join(ends)}, {question.zone}")
    if gaps := sum(len(line.trace.gaps) for line in lines):
        notes[0] += f" · {counted(gaps, 'gap', 'gaps')}"
    if page and (len(lines) < found or page.offset or page.has_more is not False):
        notes.append(f"Cut: shows {len(lines)} of {page.total or 'more'} series")
    notes += [THINNED] * any(line.trace.thinned for line in lines)
    return notes + ["Incomplete: not every reading could be read"] * any(line.series.gap for line in lines)
