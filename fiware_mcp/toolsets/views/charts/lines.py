"""Line and scatter charts: the points that are drawn, and their Vega specification."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import Any, cast

from fiware_mcp.broker.history.summaries import Point
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Json
from fiware_mcp.toolsets.history.thinning import thin
from fiware_mcp.toolsets.views.charts.axes import XAxis, number_format
from fiware_mcp.toolsets.views.frame import (
    PICKED,
    SHEET_HEIGHT,
    encode,
    group,
    lookup_scale,
    mark,
    signal,
    signals,
    tick_labels,
    wrapping,
)
from fiware_mcp.toolsets.views.labels import format_number

MAX_PANELS = 6
MAX_POINTS = 10_000
THINNED = "Thinned to the lowest and highest readings"
# A pause is a gap when it is this many times as long as the series' usual one.
_GAP_FACTOR = 3
_HEADING, _BETWEEN = 22, 16


@dataclass(frozen=True)
class Trace:
    """The points of a series that a chart draws: thinned, and broken where readings are missing.

    Points are named by their position in the series. `runs` has each that is drawn, with its unbroken stretch.
    """

    runs: dict[int, int]
    gaps: list[tuple[int, int]]
    thinned: bool

    @classmethod
    def of_numbers(cls, xs: Sequence[float], values: Sequence[Any], most: int, longest: float | None) -> "Trace":
        """Return the trace of a line through the values at `xs`, thinned to `most` points.

        The line breaks at a value that is no number, and at a step over `longest` (by default, an unusual one).
        """
        if longest is None:
            steps = [later - earlier for earlier, later in pairwise(xs) if later > earlier]
            longest = _GAP_FACTOR * median_low(steps) if steps else 0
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
        """Return the trace of states, thinned to `most` points. They are not joined, so each is a run of its own."""
        kept = _thinned(range(len(states)), states, most)
        return cls({at: at for at in kept}, [], len(kept) < len(states))


def _thinned(positions: Sequence[int], values: Sequence[Any], most: int) -> list[int]:
    # Thinning looks only at the values, so positions can stand in for the times.
    points = cast(list[Point], [(at, values[at]) for at in positions])
    return [cast(int, at) for at, _ in thin(points, most)]


@dataclass(frozen=True)
class LinePanel:
    """One panel of lines or dots. A point has `x`, `y`, its series `c`, its unbroken run `r` and its row `i`.

    With `states`, `y` is a position among them. Only the points of one run are joined.
    """

    title: str
    points: list[Json]
    states: Sequence[str] = ()


def lines_spec(panels: Sequence[LinePanel], across: XAxis, *, is_scatter: bool = False) -> Json:
    """Return the Vega specification of the panels, stacked over one axis, as lines or as a scatter plot."""
    xs = [point["x"] for panel in panels for point in panel.points]
    middle, span = (min(xs) + max(xs)) / 2, (max(xs) - min(xs)) * (1.08 if is_scatter else 1.03) or across.least
    height = 300 if len(panels) == 1 else 170 if len(panels) == 2 else 120
    height = min(height, (SHEET_HEIGHT - across.height) // len(panels) - _HEADING - _BETWEEN)
    tops = [_HEADING + at * (height + _HEADING + _BETWEEN) for at in range(len(panels))]
    window = {
        "reach": "max(width, 1)",
        "low": f"{middle} + (panX - 0.5 / zoom) * {span}",
        "high": f"low + {span} / zoom",
        "restLow": f"{middle} + (restPanX - 0.5 / restZoom) * {span}",
        "restHigh": f"restLow + {span} / restZoom",
    }
    # The labels' room is fixed, so that the plot stays in place while its values change.
    room = 12 + round(6.2 * max(_longest_label(panel) for panel in panels))
    ground, marks = [], []
    for at, (panel, top) in enumerate(zip(panels, tops, strict=True)):
        box = {"y": top, "width": signal("width"), "height": height}
        title = _title(panel.title, -room)
        axes = [_x_axis(across, is_last=top == tops[-1]), _y_axis(panel, at, height, room)]
        ground.append(group([title], **box) | {"axes": axes, "signals": [{"name": "height", "value": height}]})
        marks.append(group(_marks(panel, at, height, is_scatter), **box, clip=True))
    return {
        "height": tops[-1] + height + across.height,
        "signals": signals(window),
        "data": [data for at, panel in enumerate(panels) for data in _data(panel, at)],
        "scales": [
            {"name": "x", "domain": signal("[low, high]"), "range": "width", "zero": False},
            *across.scales,
            *(scale for at, panel in enumerate(panels) for scale in _scales(panel, at, height)),
        ],
        "marks": [group(ground), group(marks)],
    }


def _title(title: str, x: int) -> Json:
    text = wrapping(title)
    y = -10 if isinstance(text, str) else signal(f"3 - 13 * length({text['signal']})")
    return mark("text", text=text, x=x, y=y, fill=signal("ink"), fontSize=12, fontWeight="bold", lineHeight=13)


def _longest_label(panel: LinePanel) -> int:
    ends = (float(f"{end(point['y'] for point in panel.points):.3g}") for end in (min, max))
    return max(map(len, panel.states)) if panel.states else max(3, *(len(format_number(end)) for end in ends)) + 1


def _x_axis(across: XAxis, *, is_last: bool) -> Json:
    axis = across.axis | {"orient": "bottom", "grid": True, "labels": is_last, "labelOverlap": True, "labelBound": 11}
    return axis if is_last else {name: member for name, member in axis.items() if name != "title"}


def _y_axis(panel: LinePanel, at: int, height: int, room: int) -> Json:
    axis = {"scale": f"y{at}", "orient": "left", "grid": True, "labelOverlap": True, "minExtent": room}
    if panel.states:
        return axis | tick_labels({"scale": f"states{at}", "field": "value"})
    return axis | {"tickCount": max(3, height // 50), **number_format([point["y"] for point in panel.points])}


def _data(panel: LinePanel, at: int) -> list[Json]:
    """Return a panel's data sets. `seen` has the picked series' points in view, and those their lines run on to."""
    neighbours: Json = {"type": "window", "groupby": ["c", "r"], "sort": {"field": "i"}}
    neighbours |= {"ops": ["lag", "lead"], "fields": ["x", "x"], "as": ["before", "after"]}
    left, right = (f"(isValid(datum.{side}) ? datum.{side} : datum.x)" for side in ("before", "after"))
    in_view = {"type": "filter", "expr": f"{PICKED} && {right} >= restLow && {left} <= restHigh"}
    extent = {"type": "extent", "field": "y", "signal": f"extent{at}"}
    # A point between two gaps has no line, so it must show as a dot. Others show where there is room.
    lengths = Counter(point["c"] for point in panel.points)
    needed = 16 * max(lengths.values()) * max(1, len(lengths) / 5)
    dotted = f"!isValid(datum.before) && !isValid(datum.after) || outer * restZoom > {needed}"
    return [
        {"name": f"panel{at}", "values": panel.points, "transform": [neighbours]},
        {"name": f"seen{at}", "source": f"panel{at}", "transform": [in_view, extent]},
        {"name": f"dots{at}", "source": f"seen{at}", "transform": [{"type": "filter", "expr": dotted}]},
    ]


def _scales(panel: LinePanel, at: int, height: int) -> list[Json]:
    scale: Json = {"name": f"y{at}", "range": [height - 5, 5]}
    if panel.states:
        states = lookup_scale(f"states{at}", panel.states)
        return [scale | {"type": "point", "domain": states["domain"], "padding": 0.5}, states]
    low, high = f"extent{at}[0]", f"extent{at}[1]"
    flat = f"[{low} - (abs({low}) / 10 || 1), {low} + (abs({low}) / 10 || 1)]"
    domain = f"!isValid({low}) ? [0, 1] : {low} < {high} ? extent{at} : {flat}"
    return [scale | {"domain": signal(domain), "zero": False, "nice": max(3, height // 50) * 2}]


def _marks(panel: LinePanel, at: int, height: int, is_scatter: bool) -> list[Json]:
    x = {"scale": "x", "field": "x"}
    y: Json = {"scale": f"y{at}", "field": "y"}
    colour, dash, shape = ({"scale": name, "field": "c"} for name in ("key", "dash", "shape"))
    if panel.states:  # Each series has a lane, or one would hide the others in the same state.
        series = sorted({point["c"] for point in panel.points})
        lane = min(8, 0.6 * height / len(panel.states) / len(series))
        y["offset"] = signal(f"(indexof({series}, datum.c) - {(len(series) - 1) / 2}) * {lane}")
    size = 32 if not is_scatter else 70 if len(panel.points) <= 300 else 18
    dots = mark("symbol", f"dots{at}", x=x, y=y)
    dots["encode"]["enter"] = encode(fill=colour, shape=shape, size=size, opacity=0.7 if is_scatter else 1)
    if is_scatter or panel.states:
        return [dots]
    line = mark("line", "run", x=x, y=y)
    line["sort"] = {"field": "datum.i"}
    line["encode"]["enter"] = encode(stroke=colour, strokeDash=dash, strokeWidth=1.7, strokeJoin="round")
    return [group([line]) | {"from": {"facet": {"name": "run", "data": f"seen{at}", "groupby": ["c", "r"]}}}, dots]
