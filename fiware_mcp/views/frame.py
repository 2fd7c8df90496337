"""What maps and charts share: the theme, the title, the key, and the table of their data."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from fiware_mcp.results import Hint, Json, json_size
from fiware_mcp.views import MAX_BYTES
from fiware_mcp.views.labels import label

WIDTH = 760
PADDING = 12
# Ordered so that the first few differ most, also to colour-blind readers, and all show on both themes.
PALETTE = ["#2f7ed8", "#f08c1a", "#1fa88a", "#d9455f", "#9467d6", "#c9b218", "#56c1e8", "#a9683f", "#e88bc4", "#78a832"]
_SERIES = [
    *PALETTE,
    *("#3d4fb0", "#ffb98a", "#0e6f68", "#9c2742", "#c6b0f5", "#7d7412", "#7fdcb8", "#e0531f", "#c42fb0", "#6b7f96"),
]
_DASHES = [[1, 0], [7, 3], [2, 3], [9, 3, 2, 3], [14, 5]]
_SHAPES = ["circle", "square", "triangle-up", "diamond", "cross"]
MAX_COLOURS, MAX_SERIES = len(_SERIES), len(_SERIES) * len(_DASHES)
GREY = "#9aa3ad"
# Whether a mark's entry of the key is among those that the viewer picked. With none picked, all are.
PICKED = "(!length(picked) || indexof(picked, datum.c) >= 0)"
_THEME = {
    "paper": ("#ffffff", "#1b1e23"),
    "land": ("#f3f5f7", "#252a31"),
    "grid": ("#dfe4e9", "#363d47"),
    "ink": ("#1c2430", "#e9edf2"),
    "faint": ("#5c6774", "#a3adba"),
}
# The page sets these. `outer` is the whole width. `panX` and `panY` count in the plot's signal `reach`, which is
# pixels before zooming, so they mean the same at every width. The `rest` pair follows when a gesture rests.
_GIVEN = {"dark": False, "outer": WIDTH, "zoom": 1, "panX": 0, "panY": 0, "restZoom": 1, "restPanX": 0, "picked": []}


@dataclass(frozen=True)
class Entry:
    label: str
    colour: str
    dash: list[int] = field(default_factory=_DASHES[0].copy)
    shape: str = _SHAPES[0]


@dataclass(frozen=True)
class Key:
    """A mark's `c` is the position of its entry. The scales `key`, `dash` and `shape` take that."""

    entries: Sequence[Entry] = ()
    title: str | None = None
    symbol: Literal["line", "dot"] = "dot"
    is_shown: bool = True

    @classmethod
    def of_series(cls, names: Sequence[str], symbol: Literal["line", "dot"], title: str | None = None) -> "Key":
        """When the colours run out, dashes and shapes tell series apart."""
        styles = [(colour, dash, shape) for dash, shape in zip(_DASHES, _SHAPES, strict=True) for colour in _SERIES]
        return cls([Entry(name, *style) for name, style in zip(names, styles, strict=False)], title, symbol)


@dataclass(frozen=True)
class Plot:
    """A Vega specification without title and key. A mark's `i` is its position in `rows`.

    Where the viewer can move it, its marks are the ground, the data, and perhaps what stays in front of them.
    """

    spec: Json
    key: Key
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    moves: Literal["x", "xy"] | None = None


@dataclass(frozen=True)
class Drawing:
    view: Json
    summary: Any
    hints: list[Hint]


def signal(expression: str) -> Json:
    return {"signal": expression}


def signals(updates: dict[str, str]) -> list[Json]:
    return [{"name": name, "update": update} for name, update in updates.items()]


def encode(**channels: Any) -> Json:
    """A channel that is not an object is a constant."""
    return {name: each if isinstance(each, dict) else {"value": each} for name, each in channels.items()}


def mark(kind: str, data: str | None = None, **channels: Any) -> Json:
    source = {"from": {"data": data}} if data else {}
    return {"type": kind, **source, "interactive": False, "encode": {"update": encode(**channels)}}


def group(marks: Sequence[Json], **channels: Any) -> Json:
    return mark("group", **channels) | {"marks": list(marks)}


def lookup(name: str, values: Sequence[Any]) -> Json:
    """A scale from a position to the value there."""
    return {"name": name, "type": "ordinal", "domain": list(range(len(values))), "range": list(values)}


def note(hint: Hint) -> str:
    """The first sentence of a hint about a picture says what that lacks. The rest is advice for the caller."""
    return hint.message.partition(". ")[0].removesuffix(".")


def within_bytes(draw: Callable[[float], Drawing]) -> Drawing:
    """Draw with ever less of the usual number of marks, until the view is small enough to send."""
    share = 1.0
    while (size := json_size((drawing := draw(share)).view)) > MAX_BYTES - 1_000 and share > 0.001:
        share *= 0.9 * MAX_BYTES / max(size, MAX_BYTES)
    return drawing


def view(kind: str, title: str, notes: Sequence[str], plot: Plot | None, reasons: Sequence[Hint] = ()) -> Json:
    """`spec` is the whole picture. The page shows the title, the notes and the key as HTML, which can wrap.

    A picture is passed on without its result, so one without a plot gives the `reasons` itself.
    """
    title = label(title, 200)
    if plot is None:
        notes = [*notes, *(label(hint.message, 400) for hint in reasons[:3])]
        words = mark("text", text="Nothing to draw", x=signal("width / 2"), y=40, align="center", fontSize=14)
        plot = Plot({"height": 80, "marks": [words]}, Key(), [], [])
    # Cells repeat, so each is the position of its text.
    texts: dict[str, int] = {}
    rows = [[texts.setdefault(text, len(texts)) for text in row] for row in plot.rows]
    return {
        "kind": kind,
        "title": title,
        "notes": list(notes),
        "moves": plot.moves,
        "key": asdict(plot.key),
        "table": {"columns": list(plot.columns), "texts": list(texts), "rows": rows},
        "spec": _spec(title, notes, plot),
    }


def _spec(title: str, notes: Sequence[str], plot: Plot) -> Json:
    themed = {name: f"dark ? '{dark}' : '{light}'" for name, (light, dark) in _THEME.items()}
    ink, faint, grid, entries = signal("ink"), signal("faint"), signal("grid"), plot.key.entries
    members = {"key": "colour", "keyLabel": "label", "dash": "dash", "shape": "shape"}
    key_scales = [lookup(name, [getattr(each, member) for each in entries]) for name, member in members.items()]
    return plot.spec | {
        "description": ". ".join([title, *notes]),
        "width": WIDTH,
        "padding": PADDING,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "background": signal("paper"),
        "signals": [
            *({"name": name, "value": value} for name, value in _GIVEN.items()),
            *signals(themed),
            *plot.spec.get("signals", []),
        ],
        "scales": [*plot.spec.get("scales", []), *key_scales],
        "legends": [*plot.spec.get("legends", []), *([_legend(plot.key)] if entries and plot.key.is_shown else [])],
        "title": {
            "text": textwrap.wrap(title, 78),
            "subtitle": [line for each in notes for line in textwrap.wrap(each, 116)] or None,
            "anchor": "start",
        },
        "config": {
            "text": {"fill": faint},
            "title": {"color": ink, "fontSize": 16, "subtitleColor": faint, "subtitleFontSize": 12, "offset": 12}
            | {"subtitlePadding": 6, "subtitleLineHeight": 16},
            "axis": {"labelColor": faint, "labelFontSize": 11, "gridColor": grid, "domain": False, "ticks": False}
            | {"labelPadding": 6, "titleColor": ink, "titleFontSize": 12, "titlePadding": 8, "labelSeparation": 6},
            "legend": {"labelColor": ink, "titleColor": ink, "labelFontSize": 12, "titleFontSize": 12}
            | {"titleLimit": 320, "orient": "bottom"}
            | {"layout": {"bottom": {"margin": 12, "offset": 14, "direction": "vertical"}}},
        },
    }


def _legend(key: Key) -> Json:
    lengths = [len(entry.label) for entry in key.entries]
    in_one_row = sum(50 + 6.3 * length for length in lengths) < WIDTH - 70
    line = {"stroke": "key", "strokeDash": "dash", "symbolType": "stroke", "symbolSize": 500, "symbolStrokeWidth": 2.5}
    return {
        "name": "key",
        **(line if key.symbol == "line" else {"fill": "key", "shape": "shape", "symbolStrokeWidth": 0}),
        **({"title": key.title} if key.title else {}),
        "direction": "horizontal",
        "columns": 0 if in_one_row else max(1, int((WIDTH - 70) / (46 + 6.3 * max(lengths)))),
        "columnPadding": 16,
        "rowPadding": 4,
        "symbolLimit": 0,
        "labelLimit": WIDTH - 100,
        "encode": {"labels": {"update": {"text": {"scale": "keyLabel", "field": "value"}}}},
    }
