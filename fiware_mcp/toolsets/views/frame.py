"""What maps and charts share: the theme, the title, the key, and the table of their data."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from fiware_mcp.results import Coverage, Hint, Json, compact, json_size
from fiware_mcp.toolsets.views import MAX_BYTES, caveats
from fiware_mcp.toolsets.views.labels import label

WIDTH = 760
PADDING = 12
# What fits across A4 and Letter paper and across a small phone, and what fits on a sheet under a heading.
PAPER_WIDTH, PHONE_WIDTH, SHEET_HEIGHT = 680, 320, 800
# These have the same widths, so that text which was measured on the server fits in any browser.
FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
# Ordered so that the first few differ most, also to colour-blind readers, and all show on both themes.
PALETTE = ["#2f7ed8", "#f08c1a", "#1fa88a", "#d9455f", "#9467d6", "#c9b218", "#56c1e8", "#a9683f", "#e88bc4", "#78a832"]
_COLOURS = [
    *PALETTE,
    *("#3d4fb0", "#ffb98a", "#0e6f68", "#9c2742", "#c6b0f5", "#7d7412", "#7fdcb8", "#e0531f", "#c42fb0", "#6b7f96"),
]
_DASHES = [[1, 0], [7, 3], [2, 3], [9, 3, 2, 3], [14, 5]]
# Vega's names of shapes, each with its outline for a key in HTML.
_SHAPES = {
    "circle": "M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "square": "M1 1h10v10h-10z",
    "triangle-up": "M0 11h12l-6-10z",
    "diamond": "M0 6l6-6l6 6l-6 6z",
    "cross": "M4 0h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
}
MAX_COLOURS, MAX_SERIES = len(_COLOURS), len(_COLOURS) * len(_DASHES)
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
class KeyEntry:
    """One line of a key: a label, and the style of the marks that it explains."""

    label: str
    colour: str
    dash: list[int] = field(default_factory=_DASHES[0].copy)
    shape: str = "circle"


@dataclass(frozen=True)
class ColourKey:
    """The key (legend) that explains the colours of a picture.

    A mark's `c` is the position of its entry. The scales `key`, `dash` and `shape` take that.
    """

    entries: Sequence[KeyEntry] = ()
    title: str | None = None
    symbol: Literal["line", "dot"] = "dot"
    is_shown: bool = True

    @classmethod
    def of_series(cls, names: Sequence[str], symbol: Literal["line", "dot"], title: str | None = None) -> "ColourKey":
        """Return a key with a style for each name. When the colours run out, dashes and shapes differ."""
        styles = [(colour, dash, shape) for dash, shape in zip(_DASHES, _SHAPES, strict=True) for colour in _COLOURS]
        return cls([KeyEntry(name, *style) for name, style in zip(names, styles, strict=False)], title, symbol)


@dataclass(frozen=True)
class Plot:
    """A Vega specification without title and key. A mark's `i` is its position in `rows`.

    Where the viewer can move it, its marks are the ground, the data, and perhaps what stays in front of them. One that
    is too tall for paper is also given in parts, as `sheets`.
    """

    spec: Json
    key: ColourKey
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    moves: Literal["x", "xy"] | None = None
    sheets: Sequence[Json] = ()


@dataclass(frozen=True)
class Drawing:
    """A finished view, with the summary and the hints that the tool returns beside it."""

    view: Json
    summary: Any
    hints: list[Hint]


def signal(expression: str) -> Json:
    """Return a Vega reference to the value of an expression."""
    return {"signal": expression}


def signals(updates: dict[str, str]) -> list[Json]:
    """Return the definitions of Vega signals, each of which follows its expression."""
    return [{"name": name, "update": update} for name, update in updates.items()]


def encode(**channels: Any) -> Json:
    """Return the channels as a Vega encoding, in which anything but an object is a constant."""
    return {name: each if isinstance(each, dict) else {"value": each} for name, each in channels.items()}


def mark(kind: str, data: str | None = None, **channels: Any) -> Json:
    """Return a Vega mark that ignores the pointer, drawn once for each row of the data set `data`, or else once."""
    source = {"from": {"data": data}} if data else {}
    return {"type": kind, **source, "interactive": False, "encode": {"update": encode(**channels)}}


def group(marks: Sequence[Json], **channels: Any) -> Json:
    """Return a Vega group that holds the marks, and is placed by the channels."""
    return mark("group", **channels) | {"marks": list(marks)}


def lookup_scale(name: str, values: Sequence[Any]) -> Json:
    """Return a Vega scale that maps each position in `values` to the value there."""
    return {"name": name, "type": "ordinal", "domain": list(range(len(values))), "range": list(values)}


def tick_labels(text: Json) -> Json:
    """Return the member of a Vega axis or legend that makes its labels show `text`."""
    return {"encode": {"labels": {"update": {"text": text}}}}


def wrapping(title: str) -> str | Json:
    """Return a title as it is if it fits on a phone, and else a Vega signal that wraps it where the view is narrow."""
    if len(title) <= 40:
        return title
    lines = textwrap.wrap(title, max(42, len(title) // 2 + 6))
    return signal(f"outer < {50 + 7 * len(title)} ? {compact(lines)} : {compact([title])}")


def note(hint: Hint) -> str:
    """Return a hint's first sentence, which says what a picture lacks. The rest is advice for the caller."""
    return hint.message.partition(". ")[0].removesuffix(".")


def draw_within_limit(draw: Callable[[float], Drawing]) -> Drawing:
    """Return a drawing small enough to send, by calling `draw` with an ever smaller share of the usual marks."""
    share = 1.0
    # Some room is left for the caveats and the base map, which a tool adds.
    while (size := json_size((drawing := draw(share)).view)) > MAX_BYTES - 20_000 and share > 0.001:
        share *= 0.9 * MAX_BYTES / max(size, MAX_BYTES)
    return drawing


def view(
    kind: str,
    title: str,
    notes: Sequence[str],
    plot: Plot | None,
    hints: Sequence[Hint] = (),
    coverage: Coverage | None = None,
) -> Json:
    """Return a view as it is sent: title, notes, caveats, key, table of data, and the picture as the Vega `spec`.

    A view is passed on without its result, so the `hints` and the `coverage` of its data become its caveats.
    """
    title = label(title, 200)
    if plot is None:
        words = mark("text", text="Nothing to draw", x=signal("width / 2"), y=40, align="center", fontSize=14)
        plot = Plot({"height": 80, "marks": [words]}, ColourKey(), [], [])
    # Cells repeat, so each is the position of its text.
    texts: dict[str, int] = {}
    rows = [[texts.setdefault(text, len(texts)) for text in row] for row in plot.rows]
    return {
        "kind": kind,
        "title": title,
        "notes": list(notes),
        "caveats": caveats.for_reader(hints, coverage),
        "moves": plot.moves,
        "key": asdict(plot.key) | {"outlines": _SHAPES},
        "table": {"columns": list(plot.columns), "texts": list(texts), "rows": rows},
        "spec": _spec(plot.spec, plot.key) | {"description": ". ".join([title, *notes])},
        "sheets": [_spec(sheet, plot.key) for sheet in plot.sheets],
    }


def _spec(spec: Json, key: ColourKey) -> Json:
    """Return a plot's Vega specification with the theme and the key added."""
    themed = {name: f"dark ? '{dark}' : '{light}'" for name, (light, dark) in _THEME.items()}
    ink, faint, grid, entries = signal("ink"), signal("faint"), signal("grid"), key.entries
    members = {"key": "colour", "keyLabel": "label", "dash": "dash", "shape": "shape"}
    key_scales = [lookup_scale(name, [getattr(each, member) for each in entries]) for name, member in members.items()]
    return spec | {
        "width": WIDTH,
        "padding": PADDING,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "background": signal("paper"),
        "signals": [
            *({"name": name, "value": value} for name, value in _GIVEN.items()),
            *signals(themed),
            *spec.get("signals", []),
        ],
        "scales": [*spec.get("scales", []), *key_scales],
        "legends": [*spec.get("legends", []), *([_legend(key)] if entries and key.is_shown else [])],
        "config": {
            "text": {"fill": faint, "font": FONT},
            "style": {name: {"font": FONT} for name in ("guide-label", "guide-title", "group-title", "group-subtitle")}
            | {"cell": {"stroke": None}},
            "title": {"color": ink, "subtitleColor": faint, "subtitleFontSize": 12}
            | {"subtitlePadding": 6, "subtitleLineHeight": 16},
            "axis": {"labelColor": faint, "labelFontSize": 11, "gridColor": grid, "domain": False, "ticks": False}
            | {"labelPadding": 6, "titleColor": ink, "titleFontSize": 12, "titlePadding": 8, "labelSeparation": 6}
            | {"titleLimit": signal("outer - 60")},
            "legend": {"labelColor": ink, "titleColor": ink, "labelFontSize": 12, "titleFontSize": 12}
            | {"titleLimit": signal("outer - 30"), "orient": "bottom"}
            | {"layout": {"bottom": {"margin": 12, "offset": 14, "direction": "vertical"}}},
        },
    }


def _legend(key: ColourKey) -> Json:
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
        **tick_labels({"scale": "keyLabel", "field": "value"}),
    }
