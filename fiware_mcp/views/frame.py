"""What the specifications of maps and charts share: size, theme, title, legend and the signals that the page sets.

Stored text enters a specification only as data or as a literal, never as part of an expression.
"""

from collections.abc import Sequence
from typing import Any

from fiware_mcp.results import Json

WIDTH = 760
# Ordered so that the first few differ most, also to colour-blind readers, and all show on both themes.
PALETTE = ["#2f7ed8", "#f08c1a", "#1fa88a", "#d9455f", "#9467d6", "#c9b218", "#56c1e8", "#a9683f", "#e88bc4", "#78a832"]
GREY = "#9aa3ad"
_THEME = {
    "paper": ("#ffffff", "#1b1e23"),
    "land": ("#f3f5f7", "#252a31"),
    "grid": ("#dfe4e9", "#363d47"),
    "ink": ("#1c2430", "#e9edf2"),
    "faint": ("#5c6774", "#a3adba"),
}


def signal(expression: str) -> Json:
    return {"signal": expression}


def encode(**channels: Any) -> Json:
    """A channel that is not an object is a constant."""
    return {name: each if isinstance(each, dict) else {"value": each} for name, each in channels.items()}


def mark(kind: str, data: str | None = None, **channels: Any) -> Json:
    source = {"from": {"data": data}} if data else {}
    return {"type": kind, **source, "interactive": "tooltip" in channels, "encode": {"update": encode(**channels)}}


def frame(title: str, notes: Sequence[str], height: int, signals: dict[str, str]) -> Json:
    """The page sets `dark`, `outer` (the whole width), `zoom`, and `panX` and `panY` (pixels before zooming)."""
    given = {"dark": False, "outer": WIDTH, "zoom": 1, "panX": 0, "panY": 0}
    themed = {name: f"dark ? '{dark}' : '{light}'" for name, (light, dark) in _THEME.items()}
    ink, faint, grid = signal("ink"), signal("faint"), signal("grid")
    return {
        "description": ". ".join([title, *notes]),
        "width": WIDTH,
        "height": height,
        "padding": 12,
        "autosize": {"type": "fit-x", "contains": "padding"},
        "background": signal("paper"),
        "signals": [
            *({"name": name, "value": value} for name, value in given.items()),
            *({"name": name, "update": update} for name, update in (themed | signals).items()),
        ],
        "title": {"text": title, "subtitle": list(notes), "anchor": "start", "limit": signal("outer - 130")},
        "config": {
            "title": {"color": ink, "fontSize": 16, "subtitleColor": faint, "subtitleFontSize": 12, "offset": 10}
            | {"subtitlePadding": 5, "subtitleLineHeight": 16},
            "axis": {"labelColor": faint, "labelFontSize": 11, "gridColor": grid, "domain": False, "ticks": False}
            | {"labelPadding": 6},
            "legend": {"labelColor": ink, "titleColor": ink, "labelFontSize": 12, "titleFontSize": 12, "offset": 12}
            | {"orient": "bottom", "titleLimit": 300, "symbolStrokeWidth": 0, "layout": {"bottom": {"margin": 28}}},
        },
    }


def empty(title: str, notes: Sequence[str]) -> Json:
    place = {"x": signal("width / 2"), "y": 40, "align": "center"}
    nothing = mark("text", None, text="Nothing to draw", fill=signal("faint"), fontSize=14, **place)
    return frame(title, notes, 80, {}) | {"marks": [nothing]}


def key(name: str, title: str | None, entries: Sequence[tuple[str, str]]) -> tuple[list[Json], Json]:
    """The scales and the legend for (label, colour) pairs. The scale `name` takes an entry's position."""
    domain = list(range(len(entries)))
    scales = [
        {"name": name, "type": "ordinal", "domain": domain, "range": [colour for _, colour in entries]},
        {"name": f"{name}Label", "type": "ordinal", "domain": domain, "range": [text for text, _ in entries]},
    ]
    column = 40 + 7 * max((len(text) for text, _ in entries), default=0)
    legend = {
        "fill": name,
        **({"title": title} if title else {}),
        "direction": "horizontal",
        "columns": signal(f"max(1, floor((outer - 70) / {column}))"),
        "columnPadding": 16,
        "rowPadding": 4,
        "labelLimit": signal("outer - 100"),
        "encode": {"labels": {"update": {"text": {"scale": f"{name}Label", "field": "value"}}}},
    }
    return scales, legend
