"""History as a chart, and the summary of what it shows."""

from dataclasses import replace
from datetime import UTC

from fiware_mcp.analysis.history.collect import collect
from fiware_mcp.analysis.history.question import Question
from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.analysis.history.series import Series
from fiware_mcp.analysis.wording import counted
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json, Result
from fiware_mcp.views.chart_spec import Panel, chart_spec
from fiware_mcp.views.labels import distinct, filters, label, measure, short_id, symbol, types
from fiware_mcp.views.traces import Trace

MAX_PANELS = 6
# With the longest values, these stay within the view's bytes.
MAX_POINTS = 10_000

Measure = tuple[str, str | None, bool]  # The attribute, its unit, and whether it is numeric.


async def draw_chart(broker: Broker, selection: Selection, request: HistoryRequest) -> tuple[Result, Json]:
    """The summary, and the view."""
    question = Question.parse(replace(request, summary_only=False))
    result = await collect(broker, selection, question)
    drawable: list[Series] = [series for series in result.data if series.points]
    traces = [Trace.of(series, question.period, MAX_POINTS // len(drawable)) for series in drawable]
    measures = list(dict.fromkeys(_measure(trace, question) for trace in traces))[:MAX_PANELS]
    traces = [trace for trace in traces if _measure(trace, question) in measures]
    sources = list(dict.fromkeys(_source(trace.series) for trace in traces))
    panels = [_panel(each, traces, sources, question) for each in sorted(measures, key=lambda each: each[0])]
    if undrawn := len(result.data) - len(traces):
        reason = f"a chart has {MAX_PANELS} panels, and an aggregate needs numbers"
        broker.hint("view_cut", f"{undrawn} of these series are not drawn: {reason}. attrs chooses among them.")
    if any(trace.thinned for trace in traces):
        message = (
            f"A chart has {MAX_POINTS:,} points, so it keeps each stretch's lowest and highest. summary is of all."
        )
        broker.hint("thinned", message)
    drawn = {trace.series.name: trace for trace in traces}
    result.data = [_summary(series, drawn.get(series.name), question) for series in result.data]
    subject = label(", ".join(dict.fromkeys(name for name, _, _ in measures)) or "History", 70)
    title = subject + f" of {types(selection)}" * bool(selection.type)
    names = [short_id(entity) + (f" ({short_id(dataset)})" if dataset else "") for entity, dataset in sources]
    spec = chart_spec(title, _notes(traces, undrawn, result, question) + filters(selection), panels, names)
    return result, {"kind": "chart", "spec": spec, "fields": ["time", "value"]}


def _measure(trace: Trace, question: Question) -> Measure:
    unit = None if question.request.aggregate == "count" else trace.series.unit
    return trace.series.attribute, unit, trace.is_numeric


def _source(series: Series) -> tuple[str, str | None]:
    return series.id, series.dataset_id


def _panel(wanted: Measure, traces: list[Trace], sources: list[tuple[str, str | None]], question: Question) -> Panel:
    name, unit, is_numeric = wanted
    own = [trace for trace in traces if _measure(trace, question) == wanted]
    states = {} if is_numeric else distinct((value for trace in own for _, value in trace.points), 24)
    # Vega knows only UTC and the viewer's zone, so times are given as the wall clock of the zone asked for.
    rows, runs = [], 0
    for trace in own:
        source = sources.index(_source(trace.series))
        for (moment, value), run in zip(trace.points, trace.runs, strict=True):
            wall = round(moment.astimezone(question.zone).replace(tzinfo=UTC).timestamp() * 1000)
            shown = states.get(value, value)
            rows.append({"t": wall, "v": shown, "c": source, "r": runs + run, "at": question.show(moment)})
        runs += len(trace.gaps) + 1
    method, period = question.request.aggregate, question.request.period
    how = (f", {method}" if method else "") + (f" per {label(period)}" if period else "")
    return Panel(measure(name, unit) + how, symbol(unit), is_numeric, rows)


def _summary(series: Series, trace: Trace | None, question: Question) -> Json:
    summary = series.as_json(question, series.points)
    del summary["points"]
    summary |= {"drawn": len(trace.points) if trace else 0, "gaps": len(trace.gaps) if trace else 0}
    if trace and trace.gaps:
        summary["longest_gap"] = [question.show(each) for each in max(trace.gaps, key=lambda gap: gap[1] - gap[0])]
    return summary


def _notes(traces: list[Trace], undrawn: int, result: Result, question: Question) -> list[str]:
    """A picture is passed on without its result, so it says itself what it lacks."""
    notes = []
    if moments := [trace.points[end][0].astimezone(question.zone) for trace in traces for end in (0, -1)]:
        ends = dict.fromkeys(f"{end(moments):%Y-%m-%d %H:%M}" for end in (min, max))
        notes.append(f"{' to '.join(ends)}, {question.zone}")
    if gaps := sum(len(trace.gaps) for trace in traces):
        notes[0] += f" · {counted(gaps, 'gap', 'gaps')}"
    page = result.pagination
    if page and (undrawn or page.offset or page.has_more is not False):
        notes.append(f"Cut: shows {len(traces)} of {page.total or 'more'} series")
    notes += ["Thinned to the lowest and highest readings"] * any(trace.thinned for trace in traces)
    return notes + ["Incomplete: not every reading could be read"] * any(trace.series.gap for trace in traces)
