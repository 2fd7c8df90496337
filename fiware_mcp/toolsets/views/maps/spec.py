"""The Vega specification of a map."""

from dataclasses import dataclass

import numpy as np

from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.frame import PADDING, PICKED, WIDTH, encode, group, mark, signal, signals, tick_labels
from fiware_mcp.toolsets.views.maps.colours import Colouring
from fiware_mcp.toolsets.views.maps.mercator import RADIUS, WORLD, Box, project

_HEIGHT = 480
_CROWD = 200  # More marks of one kind than this are drawn finer.
_FILLED = 0.88  # Of the width or the height.
_SMALLEST_SPAN = 300  # Metres, so that one point has surroundings.


@dataclass(frozen=True)
class Layers:
    """The rows of data that a map draws, by kind of mark.

    A shape or a point has its colour and its row `i`. A point may be fanned out. It may stand for `n` places, whose
    rows follow each other, and of which only some may be `listed`.
    """

    areas: list[Json]
    lines: list[Json]
    points: list[Json]
    labels: list[Json]


@dataclass(frozen=True)
class Viewport:
    """The middle and the size of what is drawn, in projected metres."""

    x: float
    y: float
    wide: float
    high: float

    @classmethod
    def of(cls, box: Box) -> "Viewport":
        """Return the viewport that shows a bounding box in degrees, with some surroundings if that is tiny."""
        (left, bottom), (right, top) = project(np.array(box, dtype=float).reshape(2, 2), box).tolist()
        wide, high = max(right - left, _SMALLEST_SPAN), max(bottom - top, _SMALLEST_SPAN)
        return cls((left + right) / 2, (top + bottom) / 2, wide, high)

    @property
    def pixel(self) -> float:
        """Return how many projected metres one pixel of the picture covers."""
        return max(self.wide / (WIDTH - 2 * PADDING), self.high / _HEIGHT) / _FILLED

    def signals(self) -> dict[str, str]:
        """Return the expressions, by signal name, that fit the viewport to the picture and follow pan and zoom.

        `k` is pixels for each projected metre, and (`left`, `top`) the corner of what is seen.
        """
        return {
            "height": f"min({_HEIGHT}, outer)",
            "fitted": f"{_FILLED} * min(max(width, 1) / {self.wide}, height / {self.high})",
            "reach": f"fitted * {self.wide}",
            "k": "fitted * zoom",
            "left": f"{self.x} + panX * {self.wide} - width / 2 / k",
            "top": f"{self.y} + panY * {self.wide} - height / 2 / k",
        }


def dot_diameter(dots: int) -> float:
    """Return a dot's diameter in pixels, before zooming, on a map that has so many dots."""
    return 11 if dots <= _CROWD else 7.5 if dots <= 1_500 else 4.5


def map_spec(viewport: Viewport, layers: Layers, colouring: Colouring) -> Json:
    """Return the Vega specification that draws the layers over a graticule, with a scale bar below."""
    usual = dot_diameter(len(layers.points))
    diameter = {"diameter": f"clamp({usual} * sqrt(zoom * min(1, outer / 600)), {usual * 0.8}, 12)"}
    picked = {"type": "filter", "expr": f"datum.back || {PICKED}"}
    has_room = {"type": "filter", "expr": "k >= datum.k"}
    data = [
        {"name": name, "values": rows, "transform": [picked, *[has_room] * (name == "labels")]}
        for name, rows in vars(layers).items()
    ]
    box = {"width": signal("width"), "height": signal("height"), "clip": True, "cornerRadius": 6}
    return {
        "signals": signals(viewport.signals() | diameter | _GRATICULE | _SCALE_BAR),
        "data": data + _graticule_data(),
        "projections": [
            {"name": "plane", "type": "identity", "scale": signal("k"), "translate": signal("[-left * k, -top * k]")}
            | {"pointRadius": 5}
        ],
        "scales": [
            {"name": "x", "domain": signal("[left, left + width / k]"), "range": "width", "zero": False},
            {"name": "y", "domain": signal("[top + height / k, top]"), "range": "height", "zero": False},
            {"name": "bar", "domain": [0, 1], "range": signal("[0, barPixels]")},
            *colouring.scales,
        ],
        "axes": [_scale_bar()],
        "legends": colouring.legends,
        "marks": [
            group(_background(), **box),
            # The degrees lie under dots and their labels, but a shade would hide them.
            group(_places(layers, colouring), **box) | {"zindex": int(bool(layers.points))},
            group(_degrees(), **box),
        ],
    }


def _latitude(y: str) -> str:
    return f"(2 * atan(exp(-({y}) / {RADIUS})) - PI / 2)"


def _rounded(name: str, value: str) -> dict[str, str]:
    """Return the signals that round a value down to 1, 2 or 5 times a power of ten."""
    power, ratio = f"{name}Power", f"({value}) / {name}Power"
    return {power: f"pow(10, floor(log({value}) / LN10))", name: f"{power} * ({ratio} >= 5 ? 5 : {ratio} >= 2 ? 2 : 1)"}


_DEGREE = WORLD / 360
_GRATICULE = {
    **_rounded("step", f"260 / k / {_DEGREE}"),
    "degrees": "'.' + max(0, round(-log(stepPower) / LN10)) + 'f'",
}
# Mercator stretches by the secant of the latitude. The root corrects its sphere to WGS 84, from east to west.
_SCALE_BAR = {
    "middle": _latitude("top + height / 2 / k"),
    "metresPerPixel": "cos(middle) / sqrt(1 - 0.00669438 * pow(sin(middle), 2)) / k",
    **_rounded("barMetres", "140 * metresPerPixel"),
    "barPixels": "barMetres / metresPerPixel",
}


def _sequence(name: str, start: str, stop: str, step: str, **formulas: str) -> Json:
    steps = [{"type": "sequence", "start": signal(start), "stop": signal(stop), "step": signal(step)}]
    return {"name": name, "transform": steps + [{"type": "formula", "as": f, "expr": e} for f, e in formulas.items()]}


def _graticule_data() -> list[Json]:
    south, north = (f"{_latitude(y)} * 180 / PI" for y in ("top + height / k", "top"))
    meridians = _sequence(
        "meridians",
        *(f"ceil(left / {_DEGREE} / step) * step", f"(left + width / k) / {_DEGREE}", "step"),
        x=f"datum.data * {_DEGREE}",
        east="((datum.data + 180) % 360 + 360) % 360 - 180",
    )
    parallels = _sequence(
        "parallels",
        *(f"ceil({south} / step) * step", north, "step"),
        y=f"-{RADIUS} * log(tan(PI / 4 + datum.data * PI / 360))",
    )
    return [meridians, parallels]


def _text(text: str | Json, data: str | None = None, **channels: object) -> Json:
    return mark("text", data, **{"text": text, "fill": signal("faint"), "fontSize": 11, **channels})


def _background() -> list[Json]:
    x, y = {"scale": "x", "field": "x"}, {"scale": "y", "field": "y"}
    return [
        mark("rect", width=signal("width"), height=signal("height"), fill=signal("land")),
        mark("rule", "meridians", x=x, y=0, y2=signal("height"), stroke=signal("grid")),
        mark("rule", "parallels", y=y, x=0, x2=signal("width"), stroke=signal("grid")),
    ]


def _places(layers: Layers, colouring: Colouring) -> list[Json]:
    colour = "isValid(datum.v) ? scale('ramp', datum.v) : " * bool(colouring.scales) + "scale('key', datum.c)"
    # Large areas show their colour strongly, unless they are the ground for other things.
    are_alone = all(each.get("back") for each in layers.points + layers.lines)
    are_shaded = are_alone and (colouring.summary["by"] != "type" or len(colouring.key.entries) == 1)
    tint = (0.94 if colouring.scales else 0.6) if are_shaded else 0.18
    areas = _shapes(
        "areas",
        fill=signal(colour),
        fillOpacity=signal(f"datum.back ? 0.22 : datum.large ? {tint} : {max(tint, 0.8)}"),
        stroke=signal("faint" if are_shaded else f"datum.back ? faint : {colour}"),
        strokeOpacity=signal("datum.back ? 0.55 : 0.9"),
        strokeWidth=1 if len(layers.areas) <= _CROWD else 0.3,
    )
    lines = _shapes("lines", stroke=signal(colour), strokeWidth=3 if len(layers.lines) <= _CROWD else 1.5)
    if len(layers.points) <= _CROWD:
        return [areas, lines, *_labels(colour, "datum.back ? faint : ink", are_shaded), _dots(colour, rim=1.2)]
    # A crowd of dots would bury the borders and the labels.
    borders = _shapes("areas", stroke=signal("datum.large ? ink : null"), strokeWidth=1.2) | {"interactive": False}
    return [areas, lines, _dots(colour, rim=0.4), borders, *_labels(colour, "ink", are_shaded)]


def _shapes(data: str, **channels: object) -> Json:
    projected = {"type": "geoshape", "projection": "plane", "field": "datum.shape"}
    shapes = mark("shape", data, **channels, strokeJoin="round")
    return shapes | {"interactive": True, "transform": [projected], "sort": {"field": "datum.i"}}


def _dots(colour: str, rim: float) -> Json:
    fanned = {axis: signal(f"datum.gap * k < diameter ? datum.d{axis} * (diameter + 1) : 0") for axis in "xy"}
    place = {axis: {"scale": axis, "field": axis, "offset": fanned[axis]} for axis in "xy"}
    size = signal("diameter * diameter * (datum.n ? min(4, sqrt(datum.n)) : 1)")
    dots = mark("symbol", "points", **place, size=size, stroke=signal("paper"))
    dots["sort"] = {"field": "datum.i"}
    # What panning does not change is computed once.
    dots["encode"]["enter"] = encode(fill=signal(colour), strokeWidth=rim)
    return dots


def _labels(colour: str, ink: str, are_shaded: bool) -> list[Json]:
    """Return the marks of the labels: a halo, and the text.

    On a shade the text is black or white, and its halo has that shade in case it overhangs.
    """
    on_shade = "datum.isArea && isValid(datum.v)" if are_shaded else "false"
    words: Json = {
        "x": _inside("x", "width", "datum.wide / 2"),
        "y": _inside("y", "height", "7 * length(datum.text)"),
        "dy": signal("11 - 7 * length(datum.text)"),
        "text": {"field": "text"},
        "align": "center",
        "lineHeight": 14,
        "fontSize": signal(f"{on_shade} ? 12 : 11"),
        "fontWeight": signal("datum.isArea ? 'bold' : 'normal'"),
    }
    halo = signal(f"{on_shade} ? ({colour}) : paper")
    fill = signal(f"{on_shade} ? (luminance({colour}) < 0.25 ? 'white' : 'black') : {ink}")
    return [
        mark("text", "labels", **words, fill=None, stroke=halo, strokeWidth=4, strokeJoin="round", opacity=0.9),
        mark("text", "labels", **words, fill=fill),
    ]


def _inside(axis: str, extent: str, half: str) -> Json:
    """Return a label's middle on an axis, moved so that the map's edge does not cut it while its place is in view."""
    anchor = f"scale('{axis}', datum.{axis})"
    wanted = f"{anchor} + datum.d{axis}"
    return signal(f"inrange({anchor}, [0, {extent}]) ? clamp({wanted}, {half}, {extent} - {half}) : {wanted}")


def _degrees() -> list[Json]:
    east = "format(abs(datum.east), degrees) + (datum.east < 0 ? '°W' : '°E')"
    north = "format(abs(datum.data), degrees) + (datum.data < 0 ? '°S' : '°N')"
    clear = signal("inrange(scale('y', datum.y), [32, height]) ? 1 : 0")  # Of the other labels.
    whole = signal(f"scale('x', datum.x) + 4 + 6.6 * length({east}) < width ? 1 : 0")
    return [
        _text(signal(east), "meridians", x={"scale": "x", "field": "x", "offset": 4}, y=13, opacity=whole),
        _text(signal(north), "parallels", y={"scale": "y", "field": "y", "offset": -4}, x=6, opacity=clear),
    ]


def _scale_bar() -> Json:
    """Return the scale bar as a Vega axis, which lies below the map and so hides nothing."""
    length = "barMetres >= 1000 ? format(barMetres / 1000, ',') + ' km' : format(barMetres, '~r') + ' m'"
    bar = {"scale": "bar", "orient": "bottom", "offset": 12, "domain": True, "domainWidth": 3, "values": [1]}
    beside = {"labelAlign": "left", "labelBaseline": "middle", "labelPadding": 0, "labelOffset": 6}
    return bar | beside | {"domainColor": signal("ink"), "labelColor": signal("ink"), **tick_labels(signal(length))}
