"""Bars, laid out by Vega-Lite: horizontal for names, so that they can be read, and else vertical."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.charts.axes import number_format
from fiware_mcp.toolsets.views.frame import PICKED, SHEET_HEIGHT, lookup_scale, wrapping
from fiware_mcp.toolsets.views.labels import NO_VALUE, format_numbers

_AROUND = 80  # Pixels that a panel's title and axis take.
_LETTER, _LINE = 6.6, 14  # Pixels, on average.
# A longer name takes several lines, so that the bars keep their room on a phone.
_NAME_LETTERS = 24
_DIMMED = {"expr": f"{PICKED} ? 1 : 0.15"}


@dataclass(frozen=True)
class BarPanel:
    """One panel of bars. A bar has its category `g`, its series `c`, its value `v` (or None) and its row `i`."""

    title: str
    bars: list[Json]
    places: int | None = None

    @property
    def numbers(self) -> list[float]:
        """Return the values of the bars that have one, or a single 0 if none has."""
        return [bar["v"] for bar in self.bars if bar["v"] is not None] or [0]

    @property
    def slots(self) -> list[int]:
        """Return the series that stand side by side in a category, or none if no category has several bars."""
        return sorted({bar["c"] for bar in self.bars}) * (len({bar["g"] for bar in self.bars}) < len(self.bars))

    def with_figures(self) -> list[Json]:
        """Return the bars, each with the `text` of its value."""
        texts = format_numbers(self.numbers, self.places)
        return [bar | {"v": bar["v"] or 0, "text": texts.get(bar["v"], NO_VALUE)} for bar in self.bars]


def horizontal_specs(panels: Sequence[BarPanel], categories: Sequence[str]) -> list[Json]:
    """Return the Vega specification of horizontal bars, and then one for each sheet if they need several."""
    names = [textwrap.wrap(name, _NAME_LETTERS) or [""] for name in categories]
    # Each sheet gives the names the same room, and so its bars the same scale.
    names_room = 6 + max(6.7 * len(line) + 2 * sum(map(str.isupper, line)) for name in names for line in name)
    whole, pieces = [], []
    for panel in panels:
        bars = panel.with_figures()
        thick = 14 * len(panel.slots) + 12 if panel.slots else 31 if len(names) <= 12 else 23
        step = max(thick, _LINE * max(map(len, names)) + 6)
        room = 8 + _LETTER * max(len(bar["text"]) for bar in bars)
        pixels = [room * (min(panel.numbers) < 0), {"expr": f"width - {room}"}]
        beside = {"dx": {"expr": "datum.v < 0 ? -5 : 5"}, "align": {"expr": "datum.v < 0 ? 'right' : 'left'"}}
        axis = {"labelColor": {"expr": "ink"}, "labelFontSize": 12, "labelLimit": 0, "minExtent": names_room}
        axis |= {"labelLineHeight": _LINE, "labelOffset": {"expr": "7 - 7 * length(scale('labels', datum.value))"}}
        everything = range(len(names))
        most = math.ceil(len(names) / math.ceil(len(names) / ((SHEET_HEIGHT - _AROUND) // step)))
        layouts = [
            _layers(panel, [bar for bar in bars if bar["g"] in rows], "y", rows, axis, None, pixels, beside)
            | {"height": len(rows) * step, "title": _title(panel.title + ", continued" * bool(rows.start))}
            for rows in [everything, *(everything[start : start + most] for start in everything[::most])]
        ]
        whole.append(layouts[0])
        pieces += layouts[1:]
    return _compiled(whole, pieces, lookup_scale("labels", names))


def vertical_specs(
    panels: Sequence[BarPanel], categories: Sequence[str], places: Sequence[int], across: str
) -> list[Json]:
    """Return the Vega specification of vertical bars, and then one for each sheet if they need several.

    Each category stands at its place on an axis titled `across`.
    """
    height, layouts = 280 if len(panels) == 1 else 150, []
    margin = 6 + _LETTER * max(len(text) for panel in panels for text in format_numbers(panel.numbers).values())
    for panel in panels:
        bars = [bar | {"g": places[bar["g"]]} for bar in panel.with_figures()]
        # The axis gives the values where their figures would run into each other.
        share = (0.8 / len(panel.slots) if panel.slots else 0.95) / (places[-1] + 1)
        fits = f"width * {share} > {6 * max(map(len, format_numbers(panel.numbers, panel.places).values()))}"
        atop = {"dy": {"expr": "datum.v < 0 ? 9 : -8"}, "opacity": {"expr": f"{fits} && {PICKED} ? 1 : 0"}}
        below = {"values": list(places), "labelAngle": 0, "labelOverlap": True, "labelBound": 11, "title": across}
        upward = {"tickCount": height // 50, "title": None, "minExtent": margin, **number_format(panel.numbers)}
        pixels = [height - 16 * (min(panel.numbers) < 0), 14]
        layers = _layers(panel, bars, "x", range(places[-1] + 1), below, upward, pixels, atop)
        layouts.append(layers | {"height": height, "title": _title(panel.title)})
    labels = lookup_scale("labels", [category.split("\n") for category in categories]) | {"domain": list(places)}
    return _compiled(layouts, layouts, labels)


def _title(text: str) -> Json:
    return {"text": wrapping(text), "anchor": "start", "fontSize": 12, "offset": 6}


def _layers(
    panel: BarPanel,
    bars: list[Json],
    along: str,
    categories: range,
    category_axis: Json,
    value_axis: Json | None,
    pixels: Sequence[object],
    figure: Json,
) -> Json:
    """Return a Vega-Lite panel with its categories `along` x or y, and its values on the range `pixels`."""
    up, extent = ("x", "width") if along == "y" else ("y", "height")
    low, high = min(0, *panel.numbers), max(0, *panel.numbers)
    scale = {"domain": [low, high if low < high else 1], "range": pixels, "nice": False}
    value = {up: {"field": "v", "type": "quantitative", "stack": None, "scale": scale, "axis": value_axis}}
    axis = {"title": None, "labelExpr": "scale('labels', datum.value)", **category_axis}
    band = {"domain": list(categories), "paddingInner": 0.2, "paddingOuter": 0.1}
    place = {along: {"field": "g", "type": "ordinal", "scale": band, "axis": axis}}
    if panel.slots:
        place[f"{along}Offset"] = {
            "field": "c",
            "type": "ordinal",
            "scale": {"domain": panel.slots, "paddingInner": 0.07},
        }
    words = {"text": {"field": "text"}}
    layers: list[tuple[Json, Json]] = [
        ({"type": "bar", "fill": {"expr": "scale('key', datum.c)"}, "opacity": _DIMMED}, value),
        ({"type": "text", "fill": {"expr": "ink"}, "fontSize": 11, "opacity": _DIMMED, **figure}, value | words),
        # A bar's whole strip answers the pointer, however short the bar is.
        ({"type": "bar", "fill": "transparent"}, {up: {"value": 0}, f"{up}2": {"value": extent}}),
    ]
    zero = {"mark": {"type": "rule", "stroke": {"expr": "faint"}}, "encoding": {up: {"datum": 0}}}
    marks = [{"mark": mark, "encoding": place | encoding} for mark, encoding in layers]
    return {"data": {"values": bars}, "layer": [*marks, zero | {"data": {"values": [{}]}}]}


def _compiled(whole: list[Json], pieces: list[Json], labels: Json) -> list[Json]:
    """Return the Vega specification of the whole, and then of each sheet that the pieces fill, if there are several."""
    import vl_convert

    sheets, room = list[list[Json]](), 0
    for piece in pieces:
        if piece["height"] + _AROUND > room:
            sheets.append([])
            room = SHEET_HEIGHT
        sheets[-1].append(piece)
        room -= piece["height"] + _AROUND
    config = {"aria": False, "view": {"stroke": None}}
    specs = [
        vl_convert.vegalite_to_vega({"vconcat": [each | {"width": 300} for each in panels], "config": config})
        for panels in [whole, *sheets * (len(sheets) > 1)]
    ]
    return [spec | {"scales": [*spec["scales"], labels]} for spec in specs]
