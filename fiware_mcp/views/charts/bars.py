"""The Vega specification of bars. Named ones lie, so that names can be read; those over times or numbers stand."""

from collections.abc import Sequence
from dataclasses import dataclass

from fiware_mcp.results import Json
from fiware_mcp.views.charts.axes import number_format
from fiware_mcp.views.frame import PICKED, group, lookup, mark, signal, signals
from fiware_mcp.views.labels import NO_VALUE, figures

_HEADING, _BETWEEN = 24, 18
_LETTER = 6.6  # Pixels, on average.
_BAR = {"fill": {"scale": "key", "field": "c"}, "opacity": signal(f"{PICKED} ? 1 : 0.15")}
_FIGURE = {"text": {"field": "text"}, "fill": signal("ink"), "fontSize": 11}


@dataclass(frozen=True)
class Bars:
    """A bar has its category `g`, its series `c`, its value `v` (or None) and its row `i`."""

    title: str
    bars: list[Json]

    @property
    def numbers(self) -> list[float]:
        return [bar["v"] for bar in self.bars if bar["v"] is not None] or [0]

    def laid_out(self) -> tuple[list[Json], int]:
        """The bars with their `slot` in a category and their `text`, and how many slots there are."""
        is_grouped = len({bar["g"] for bar in self.bars}) < len(self.bars)
        slots = {series: at * is_grouped for at, series in enumerate(sorted({bar["c"] for bar in self.bars}))}
        texts = figures(self.numbers)
        bars = [
            bar | {"v": bar["v"] or 0, "slot": slots[bar["c"]], "text": texts.get(bar["v"], NO_VALUE)}
            for bar in self.bars
        ]
        return bars, max(slots.values()) + 1

    def scale(self, name: str, pixels: Json | list[int]) -> Json:
        low, high = min(0, *self.numbers), max(0, *self.numbers)
        return {"name": name, "domain": [low, high if low < high else 1], "range": pixels}


def _title(panel: Bars) -> Json:
    style: Json = {"fill": signal("ink"), "fontSize": 12, "fontWeight": "bold", "limit": signal("outer - 24")}
    return mark("text", text=panel.title, x=signal("-margin"), y=-11, **style)


def _targets(data: str, **box: object) -> Json:
    """A bar's whole strip answers the pointer, however short the bar is."""
    return mark("rect", data, **box, fill="transparent") | {"interactive": True}


def lying_spec(panels: Sequence[Bars], categories: Sequence[str]) -> Json:
    """Where the names would take too much of the width, each stands above its bars."""
    names = 10 + round(_LETTER * max(map(len, categories)))
    layout = {"margin": "0", "above": f"{names} > outer * 0.4 ? 16 : 0", "inset": f"above ? 0 : {names}"}
    data, scales, groups, top = [], [], [], str(_HEADING)
    for at, panel in enumerate(panels):
        bars, slots = panel.laid_out()
        thick = 14 if slots > 1 else 24 if len(categories) <= 12 else 16
        step, rows = f"({slots * thick + (12 if slots > 1 else 7)} + above)", f"panel{at}"
        room = 8 + _LETTER * max(len(bar["text"]) for bar in bars)
        pixels = signal(f"[inset + {room * (min(panel.numbers) < 0)}, width - {room}]")
        y, height = f"datum.g * {step} + above + datum.slot * {thick}", f"{len(categories)} * {step}"
        end, zero = {"scale": rows, "field": "v"}, {"scale": rows, "value": 0}
        name = {"x": signal("above ? 0 : inset - 8"), "align": signal("above ? 'left' : 'right'"), "fontSize": 12}
        name |= {"y": signal(f"datum.g * {step} + (above ? 7 : {slots * thick / 2})"), "fill": signal("ink")}
        name |= {"limit": signal("above ? width : inset + 8"), "text": {"field": "name"}, "baseline": "middle"}
        beside = {"dx": signal("datum.v < 0 ? -5 : 5"), "align": signal("datum.v < 0 ? 'right' : 'left'")}
        beside |= {"y": signal(f"{y} + {thick / 2}"), "opacity": _BAR["opacity"]}
        marks = [
            _title(panel),
            mark("rect", rows, x=zero, x2=end, y=signal(y), height=thick - 1, **_BAR),
            mark("rule", x=zero, y=-3, y2=signal(f"{height} - 4"), stroke=signal("above ? null : faint")),
            mark("text", "categories", **name),
            mark("text", rows, x=end, baseline="middle", **beside, **_FIGURE),
            _targets(rows, x=0, width=signal("width"), y=signal(y), height=thick),
        ]
        data.append({"name": rows, "values": bars})
        scales.append(panel.scale(rows, pixels))
        groups.append(group(marks, y=signal(top)))
        top += f" + {height} + {_HEADING + _BETWEEN}"
    data.append({"name": "categories", "values": [{"g": at, "name": name} for at, name in enumerate(categories)]})
    layout["height"] = f"{top} - {_HEADING + _BETWEEN}"
    return {"signals": signals(layout), "data": data, "scales": scales, "marks": groups}


def standing_spec(panels: Sequence[Bars], categories: Sequence[str], places: Sequence[int], across: str) -> Json:
    """`places` has each category's position on the axis."""
    height = 280 if len(panels) == 1 else 150
    labels = lookup("labels", [category.split("\n") for category in categories]) | {"domain": list(places)}
    band = {"name": "band", "type": "band", "domain": list(range(places[-1] + 1)), "range": "width", "padding": 0.18}
    margin = 14 + round(6.2 * max(len(text) for panel in panels for text in figures(panel.numbers).values()))
    data, scales, groups = [], [band, labels, lookup("places", places)], []
    for at, panel in enumerate(panels):
        bars, slots = panel.laid_out()
        rows, wide = f"panel{at}", f"bandwidth('band') / {slots}"
        x = f"scale('band', scale('places', datum.g)) + datum.slot * {wide}"
        end, zero = {"scale": rows, "field": "v"}, {"scale": rows, "value": 0}
        # The axis gives the values where their figures would run into each other.
        fits = f"{wide} * {1.15 if slots == 1 else 1} > {6 * max(map(len, figures(panel.numbers).values()))}"
        atop = {"dy": signal("datum.v < 0 ? 12 : -4"), "opacity": signal(f"{fits} && {PICKED} ? 1 : 0")}
        marks = [
            _title(panel),
            mark("rect", rows, x=signal(x), width=signal(wide), y=zero, y2=end, **_BAR),
            mark("rule", x=0, x2=signal("width"), y=zero, stroke=signal("faint")),
            mark("text", rows, x=signal(f"{x} + {wide} / 2"), y=end, align="center", **atop, **_FIGURE),
            _targets(rows, x=signal(x), width=signal(wide), y=0, height=height),
        ]
        upward = {"scale": rows, "orient": "left", "grid": True, "tickCount": height // 50, "minExtent": margin}
        below: Json = {
            "scale": "band",
            "values": list(places),
            "orient": "bottom",
            "labelOverlap": True,
            "labelBound": 11,
        }
        below["encode"] = {"labels": {"update": {"text": {"scale": "labels", "field": "value"}}}}
        axes = [upward | number_format(panel.numbers), below | ({"title": across} if panel is panels[-1] else {})]
        data.append({"name": rows, "values": bars})
        scales.append(panel.scale(rows, [height - 16 * (min(panel.numbers) < 0), 12]))
        box = {"y": _HEADING + at * (height + 66), "width": signal("width"), "height": height}
        groups.append(group(marks, **box) | {"axes": axes, "signals": [{"name": "height", "value": height}]})
    total = len(panels) * (height + 66) + 12 * any("\n" in category for category in categories)
    layout = signals({"margin": str(margin)})
    return {"height": total, "signals": layout, "data": data, "scales": scales, "marks": groups}
