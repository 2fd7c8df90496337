"""The Vega specification of a chart: a panel for each attribute and unit, over one time axis."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from fiware_mcp.results import Json
from fiware_mcp.views.frame import PALETTE, empty, encode, frame, key, mark, signal

_BETWEEN = 38
_TIME_LABELS = {
    "milliseconds": "%H:%M:%S.%L",
    "seconds": "%H:%M:%S",
    "minutes": "%H:%M",
    "hours": "%H:%M",
    "date": "%b %-d",
    "week": "%b %-d",
    "month": "%b %-d",
    "quarter": "%b",
    "year": "%Y",
}
_DASHES = [[1, 0], [6, 3], [2, 3]]


@dataclass(frozen=True)
class Panel:
    """A row has the time `t`, the value `v`, the source `c`, its unbroken run `r` and the tooltip's time `at`."""

    title: str
    unit: str
    is_numeric: bool
    rows: list[Json]


def chart_spec(title: str, notes: Sequence[str], panels: Sequence[Panel], sources: Sequence[str]) -> Json:
    if not panels:
        return empty(title, notes)
    moments = [row["t"] for panel in panels for row in panel.rows]
    middle, span = (min(moments) + max(moments)) / 2, (max(moments) - min(moments)) * 1.02 or 3_600_000
    height = 300 if len(panels) == 1 else 170 if len(panels) == 2 else 120
    signals = {"middle": f"{middle} + panX / max(width, 1) * {span}", "half": f"{span / 2} / zoom"}
    scales, legend = key("key", None, [(text, PALETTE[at % len(PALETTE)]) for at, text in enumerate(sources)])
    if len(sources) > len(PALETTE):  # Colours repeat, so dashes tell their lines apart.
        legend |= {"stroke": legend.pop("fill"), "strokeDash": "dash", "symbolType": "stroke", "symbolSize": 500}
        legend["symbolStrokeWidth"] = 2
    dashes = [_DASHES[at // len(PALETTE) % len(_DASHES)] for at in range(len(sources))]
    return frame(title, notes, len(panels) * (height + _BETWEEN) - 16, signals) | {
        "data": [{"name": f"panel{at}", "values": panel.rows} for at, panel in enumerate(panels)],
        "scales": [
            {"name": "time", "type": "utc", "domain": signal("[middle - half, middle + half]"), "range": "width"},
            {"name": "dash", "type": "ordinal", "domain": list(range(len(sources))), "range": dashes},
            *scales,
        ],
        "legends": [legend | {"offset": 14}],
        "marks": [_panel(panel, at, height, is_last=at == len(panels) - 1) for at, panel in enumerate(panels)],
    }


def _panel(panel: Panel, at: int, height: int, *, is_last: bool) -> Json:
    data = f"panel{at}"
    time_axis = {"scale": "time", "orient": "bottom", "grid": True, "labels": is_last, "format": _TIME_LABELS}
    time_axis |= {"tickCount": signal("max(2, width / 100)"), "labelOverlap": True, "labelFlush": 16, "labelBound": 10}
    value_axis = {"scale": "value", "orient": "left", "grid": True, "tickCount": max(3, height // 50)}
    heading = mark("text", text=panel.title, y=-8, fill=signal("ink"), fontSize=12, fontWeight="bold")
    plot = mark("group", width=signal("width"), height=height, clip=True) | {"marks": _marks(panel, data, height)}
    return mark("group", y=22 + at * (height + _BETWEEN), width=signal("width"), height=height) | {
        "signals": [{"name": "height", "value": height}, {"name": "unit", "value": f" {panel.unit}".rstrip()}],
        "scales": [{"name": "value", "range": [height - 4, 4], **_values(panel)}],
        "axes": [time_axis, value_axis | {"labelOverlap": True}],
        "marks": [heading, plot],
    }


def _values(panel: Panel) -> Json:
    values = [row["v"] for row in panel.rows]
    if not panel.is_numeric:
        return {"type": "point", "domain": sorted(set(values)), "padding": 0.5}
    low, high = min(values), max(values)
    room = 0 if low < high else abs(low) / 10 or 1
    return {"type": "linear", "domain": [low - room, high + room], "zero": False, "nice": True}


def _marks(panel: Panel, data: str, height: int) -> list[Json]:
    x = {"scale": "time", "field": "t"}
    y: Json = {"scale": "value", "field": "v"}
    if not panel.is_numeric:  # Each source has a lane, or one would hide the others in the same state.
        sources = sorted({row["c"] for row in panel.rows})
        lane = min(8, 0.6 * height / len({row["v"] for row in panel.rows}) / len(sources))
        y["offset"] = signal(f"(indexof({sources}, datum.c) - {(len(sources) - 1) / 2}) * {lane}")
    colour = {"scale": "key", "field": "c"}
    # A reading between two gaps has no line, so it must show as a dot. Others show where there is room.
    lengths = Counter((row["c"], row["r"]) for row in panel.rows)
    for row in panel.rows:
        if not panel.is_numeric or lengths[row["c"], row["r"]] == 1:
            row["dot"] = 1
    shown = f"datum.dot || width * zoom / {max(Counter(row['c'] for row in panel.rows).values())} > 14"
    tip = signal("[scale('keyLabel', datum.c), datum.at, datum.v + unit]")
    # A dot that does not show is never painted and has no rim, so it is as large as one with it.
    dots = mark("symbol", data, x=x, size=signal(f"{shown} ? 36 : 256"), opacity=signal(f"{shown} ? 1 : 0"))
    dots["interactive"] = True
    # What panning does not change is computed once. An unseen rim makes a dot easy to point at.
    dots["encode"]["enter"] = encode(y=y, fill=colour, tooltip=tip, stroke="transparent", strokeWidth=10)
    dots["encode"]["hover"] = encode(opacity=1, size=90)
    line = mark("line", "run", x=x)
    dash = {"scale": "dash", "field": "c"}
    line["encode"]["enter"] = encode(y=y, stroke=colour, strokeDash=dash, strokeWidth=1.7, strokeJoin="round")
    runs = {"type": "group", "from": {"facet": {"name": "run", "data": data, "groupby": ["c", "r"]}}, "marks": [line]}
    return [runs | {"interactive": False}, dots] if panel.is_numeric else [dots]
