"""The Vega specification of a map."""

from collections.abc import Sequence

from fiware_mcp.results import Json
from fiware_mcp.views import mercator
from fiware_mcp.views.colours import Colouring
from fiware_mcp.views.frame import empty, encode, frame, mark, signal
from fiware_mcp.views.labels import label, symbol
from fiware_mcp.views.mercator import RADIUS, WORLD
from fiware_mcp.views.places import Place

HEIGHT = 460
_SMALLEST_SPAN = 300  # Metres, so that one point has surroundings.
_FILL = signal("isValid(datum.v) ? scale('ramp', datum.v) : scale('key', datum.c)")
_TOOLTIP = signal("datum.tip")
_VEIL = "!tiles ? 0 : dark ? 0.7 : 0.25"  # Keeps a base map behind the entities, and in the theme.


def bounds(places: Sequence[Place]) -> list[float] | None:
    """West, south, east and north. Across the antimeridian, west is the greater (RFC 7946, 5.2)."""
    if not places:
        return None
    wests, souths, easts, norths = zip(*(place.box for place in places), strict=True)
    west, east = min(wests), max(easts)
    if east - west > 180 and not any(left < 0 <= right for left, right in zip(wests, easts, strict=True)):
        across = min(each for each in wests if each >= 0), max(each for each in easts if each < 0)
        west, east = across if across[1] + 360 - across[0] < 180 else (west, east)
    return [west, min(souths), east, max(norths)]


def map_spec(title: str, notes: Sequence[str], places: Sequence[Place], colouring: Colouring) -> Json:
    box = bounds(places)
    if box is None:
        return empty(title, notes)
    spec = frame(title, notes, HEIGHT, _viewport(box) | _GRATICULE | _SCALE_BAR | _TILES)
    spec["signals"] += [{"name": "tiles", "value": None}, {"name": "credit", "value": ""}]
    layers = _layers(places, colouring, crosses=box[0] > box[2])
    # Areas show their colour strongly, unless they are the ground for other things.
    are_alone = len(layers["areas"]) == len(places) and len({place.type for place in places}) == 1
    entities = _entities(len(layers["points"]), 0.6 if are_alone else 0.18)
    group = mark("group", width=signal("width"), height=signal("height"), clip=True, cornerRadius=6)
    return spec | {
        "data": [*({"name": name, "values": rows} for name, rows in layers.items()), *_sequences()],
        "projections": [
            {"name": "plane", "type": "identity", "scale": signal("k"), "translate": signal("[-left * k, -top * k]")}
            | {"pointRadius": 5}
        ],
        "scales": [
            {"name": "x", "domain": signal("[left, left + width / k]"), "range": "width", "zero": False},
            {"name": "y", "domain": signal("[top + height / k, top]"), "range": "height", "zero": False},
            *colouring.scales,
        ],
        "legends": colouring.legends,
        # The page gives each of the three a canvas of its own.
        "marks": [group | {"marks": each} for each in (_background(), entities, _foreground())],
    }


def _layers(places: Sequence[Place], colouring: Colouring, *, crosses: bool) -> dict[str, list[Json]]:
    layers: dict[str, list[Json]] = {"areas": [], "lines": [], "points": []}
    by = colouring.summary["by"]
    # The largest go first, so that a district does not cover its buildings.
    for place, colour in sorted(zip(places, colouring.fields, strict=True), key=lambda pair: -_extent(pair[0])):
        tip = [place.name, place.id, place.type]
        if by != "type" and place.value is not None:
            tip.append(f"{label(place.value)} {symbol(place.unit)}".rstrip())
        kind, coordinates = place.geometry["type"], place.geometry["coordinates"]
        coordinates = mercator.shifted(coordinates) if crosses else coordinates
        if kind == "Point":
            layers["points"].append({"x": coordinates[0], "y": coordinates[1], "tip": tip, **colour})
        else:
            shape = {"shape": {"type": kind, "coordinates": coordinates}, "tip": tip, **colour}
            layers["lines" if kind.endswith("LineString") else "areas"].append(shape)
    return layers


def _extent(place: Place) -> float:
    west, south, east, north = place.box
    return (east - west) * (north - south)


def _viewport(box: list[float]) -> dict[str, str]:
    """`k` is pixels for each projected metre, and (`left`, `top`) the corner of what is seen."""
    (left, bottom), (right, top) = mercator.project(box[0], box[1]), mercator.project(box[2], box[3])
    right += WORLD if left > right else 0
    wide, high = max(right - left, _SMALLEST_SPAN), max(bottom - top, _SMALLEST_SPAN)
    return {
        "fitted": f"0.86 * min(max(width, 1) / {wide}, height / {high})",
        "k": "fitted * zoom",
        "left": f"{(left + right) / 2} + panX / fitted - width / 2 / k",
        "top": f"{(top + bottom) / 2} + panY / fitted - height / 2 / k",
    }


def _latitude(y: str) -> str:
    return f"(2 * atan(exp(-({y}) / {RADIUS})) - PI / 2)"


def _rounded(name: str, value: str) -> dict[str, str]:
    """Signals that round a value down to 1, 2 or 5 times a power of ten."""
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
_TILES = {
    "level": f"clamp(round(log(k * {WORLD} / 256) / LN2), 0, 19)",
    "across": "pow(2, level)",
    "tile": f"{WORLD} / across",
    "firstColumn": "floor(left / tile + across / 2)",
    "firstRow": "floor(top / tile + across / 2)",
    "columns": "floor((left + width / k) / tile + across / 2) - firstColumn + 1",
    "rows": "floor((top + height / k) / tile + across / 2) - firstRow + 1",
}


def _sequence(name: str, start: str, stop: str, step: str, **formulas: str) -> Json:
    steps = [{"type": "sequence", "start": signal(start), "stop": signal(stop), "step": signal(step)}]
    return {"name": name, "transform": steps + [{"type": "formula", "as": f, "expr": e} for f, e in formulas.items()]}


def _sequences() -> list[Json]:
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
    tiles = _sequence(
        "baseMap",
        *("0", "tiles ? columns * rows : 0", "1"),
        column="firstColumn + datum.data % columns",
        row="firstRow + floor(datum.data / columns)",
        url="replace(replace(replace(tiles, '{z}', level), '{y}', datum.row), '{x}', "
        "(datum.column % across + across) % across)",
    )
    tiles["transform"].append({"type": "filter", "expr": "datum.row >= 0 && datum.row < across"})
    return [meridians, parallels, tiles]


def _text(text: str | Json, data: str | None = None, **channels: object) -> Json:
    return mark("text", data, **{"text": text, "fill": signal("faint"), "fontSize": 10, **channels})


def _background() -> list[Json]:
    x, y, side = {"scale": "x", "field": "x"}, {"scale": "y", "field": "y"}, signal("tile * k + 0.5")
    corner = {
        "x": signal("((datum.column - across / 2) * tile - left) * k"),
        "y": signal("((datum.row - across / 2) * tile - top) * k"),
    }
    land = {"width": signal("width"), "height": signal("height"), "fill": signal("land")}
    return [
        mark("rect", None, **land),
        mark("rule", "meridians", x=x, y=0, y2=signal("height"), stroke=signal("grid")),
        mark("rule", "parallels", y=y, x=0, x2=signal("width"), stroke=signal("grid")),
        mark("image", "baseMap", url={"field": "url"}, width=side, height=side, aspect=False, **corner),
        mark("rect", None, **land, opacity=signal(_VEIL)),
    ]


def _entities(points: int, tint: float) -> list[Json]:
    shaped = {"transform": [{"type": "geoshape", "projection": "plane", "field": "datum.shape"}]}
    size = 110 if points <= 200 else 50 if points <= 1_500 else 22
    place = {"x": {"scale": "x", "field": "x"}, "y": {"scale": "y", "field": "y"}}
    dots = mark("symbol", "points", **place, size=signal(f"min(110, {size} * max(1, zoom))"), stroke=signal("paper"))
    # What panning does not change is computed once.
    dots["encode"]["enter"] = encode(fill=_FILL, tooltip=_TOOLTIP, strokeWidth=1.2 if points <= 200 else 0.5)
    return [
        mark("shape", "areas", fill=_FILL, fillOpacity=tint, stroke=_FILL, strokeWidth=1.2, tooltip=_TOOLTIP) | shaped,
        mark("shape", "lines", stroke=_FILL, strokeWidth=3, strokeJoin="round", tooltip=_TOOLTIP) | shaped,
        dots | {"name": "dots", "interactive": True},
    ]


def _foreground() -> list[Json]:
    east = "format(abs(datum.east), degrees) + (datum.east < 0 ? '°W' : '°E')"
    north = "format(abs(datum.data), degrees) + (datum.data < 0 ? '°S' : '°N')"
    length = "barMetres >= 1000 ? format(barMetres / 1000, ',') + ' km' : format(barMetres, '~r') + ' m'"
    y, backing = signal("height - 14"), {"fill": signal("land"), "opacity": 0.8, "cornerRadius": 4}
    clear = signal("inrange(scale('y', datum.y), [32, height - 34]) ? 1 : 0")  # Of the other labels and the bar.
    whole = signal(f"scale('x', datum.x) + 4 + 6 * length({east}) < width ? 1 : 0")
    return [
        _text(signal(east), "meridians", x={"scale": "x", "field": "x", "offset": 4}, y=13, opacity=whole),
        _text(signal(north), "parallels", y={"scale": "y", "field": "y", "offset": -4}, x=6, opacity=clear),
        mark("rect", None, x=6, y=signal("height - 33"), width=signal("barPixels + 12"), height=27, **backing),
        mark("rect", x=12, width=signal("barPixels"), y=y, height=3, fill=signal("ink")),
        _text(signal(length), x=12, y=signal("height - 19"), fill=signal("ink"), fontSize=11),
        _text(signal("credit"), x=signal("width - 8"), y=signal("height - 8"), align="right"),
    ]
