"""Places as a map, with the summary of what it shows and of how it had to condense them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import shapely
from shapely.geometry import mapping
from shapely.geometry.base import BaseGeometry

from fiware_mcp.analysis.wording import counted
from fiware_mcp.results import Hint, Json
from fiware_mcp.views import frame
from fiware_mcp.views.frame import Drawing, Plot
from fiware_mcp.views.labels import NO_VALUE, cell, distinct, figures, label, symbol
from fiware_mcp.views.maps import dots, mercator
from fiware_mcp.views.maps.colours import Colouring, colour
from fiware_mcp.views.maps.lettering import is_large, letter
from fiware_mcp.views.maps.outlines import outlines
from fiware_mcp.views.maps.places import Places
from fiware_mcp.views.maps.spec import Layers, Viewport, dot_diameter, map_spec

MAX_DOTS = 10_000
MAX_CORNERS = 40_000
# More dots, lines and small areas than this are labelled only on request.
FEW = 30


@dataclass(frozen=True)
class Request:
    """`reasons` say why there may be nothing to draw."""

    title: str
    notes: Sequence[str]
    color_by: str | None
    wants_labels: bool
    reasons: Sequence[Hint] = ()


@dataclass(frozen=True)
class _Mark:
    """An outline or a dot. `members` are the positions of the places that it stands for."""

    members: list[int]
    geometry: BaseGeometry
    offset: Json = field(default_factory=dict)


def draw_places(places: Places, request: Request) -> Drawing:
    colouring = colour(request.color_by, places.located)
    box = mercator.bounds([place.box for place in places.located])
    summary = {
        "matched": places.matched,
        "drawn": len(places.located),
        "without_location": places.unlocated,
        "invalid_location": places.invalid,
        "left_out": 0,
        "bbox": box,
        "color": colouring.summary,
    }
    notes = [_count(places), *request.notes]
    if box is None:
        return Drawing(frame.view("map", request.title, notes, None, request.reasons), summary, [])

    def draw(share: float) -> Drawing:
        plot, condensed = _plot(places, colouring, request, box, share)
        view = frame.view("map", request.title, notes + [frame.note(hint) for hint in condensed], plot)
        return Drawing(view, summary, _unit_hints(colouring.summary) + condensed)

    return frame.within_bytes(draw)


def _count(places: Places) -> str:
    drawn = f"{len(places.located):,} of " * (len(places.located) < places.matched)
    parts = [drawn + counted(places.matched, *places.nouns)]
    parts += [f"{places.unlocated:,} without a location"] * bool(places.unlocated)
    parts += [f"{places.invalid:,} with an invalid location"] * bool(places.invalid)
    return " · ".join(parts)


def _unit_hints(colours: Json) -> list[Hint]:
    if not (other := colours.get("other_unit")):
        return []
    unit = label(colours["unit"] or "no unit")
    return [Hint("mixed_units", f"The scale is in {unit}. Values in another unit are grey, not converted: {other:,}.")]


def _plot(
    places: Places, colouring: Colouring, request: Request, box: mercator.Box, share: float
) -> tuple[Plot, list[Hint]]:
    """What has no outline of its own on the map is a dot, so that every place is drawn."""
    located, viewport = places.located, Viewport.of(box)
    shaped = {at: place.geometry for at, place in enumerate(located) if place.geometry["type"] != "Point"}
    shapes, simplified = outlines(shaped, box, viewport.pixel, round(MAX_CORNERS * share))
    dotted = [at for at in range(len(located)) if at not in shapes]
    boxes = np.array([located[at].box for at in dotted], dtype=float).reshape(-1, 4)
    middles = mercator.project((boxes[:, :2] + boxes[:, 2:]) / 2, box)
    merged = dots.merge(middles, [colouring.classes[at] for at in dotted], viewport.pixel, round(MAX_DOTS * share))
    points = middles[[dot[0] for dot in merged]]
    # Among many dots some overlap is natural, and only those at the very same spot are fanned out.
    offsets = dots.fan(points, 0.5 * dot_diameter(len(points)) * viewport.pixel if len(points) <= 1_000 else 0.5)

    marks = [_Mark([at], geometry) for at, geometry in shapes.items()]
    for at, (dot, point) in enumerate(zip(merged, np.asarray(shapely.points(points)), strict=True)):
        marks.append(_Mark([dotted[each] for each in dot], point, offsets.get(at, {})))
    layers = Layers([], [], [], [])
    for row, mark in enumerate(marks):
        geometry, own = mark.geometry, _colour_of(mark.members, places, colouring) | {"i": row}
        if isinstance(geometry, shapely.Point):
            count = {"n": len(mark.members)} if len(mark.members) > 1 else {}
            layers.points.append({"x": geometry.x, "y": geometry.y, **own, **count, **mark.offset})
        elif geometry.geom_type.endswith("LineString"):
            layers.lines.append({"shape": mapping(geometry), **own})
        else:
            layers.areas.append({"shape": mapping(geometry), **own, "large": int(is_large(geometry, viewport.pixel))})
    labelled = _labels(marks, places, colouring, request.wants_labels, viewport.pixel)
    layers.labels.extend(letter(labelled, [mark.geometry for mark in marks], viewport.pixel))

    columns = [places.columns[0], *filter(None, [request.color_by]), *places.columns[1:]]
    rows = [_row(mark.members, places, colouring) for mark in marks]
    plot = Plot(map_spec(viewport, layers, colouring), colouring.key, list(map(label, columns)), rows, "xy")
    unseen = len(labelled) - sum(each["k"] * viewport.pixel <= 1 for each in layers.labels)
    counts = (sum(len(dot) for dot in merged if len(dot) > 1), len(offsets), len(shaped) - len(shapes), simplified)
    return plot, _condensed(places.nouns[1], *counts, unseen * request.wants_labels)


def _colour_of(mark: list[int], places: Places, colouring: Colouring) -> Json:
    """`v` is a number on the ramp, `c` an entry of the key, and `back` marks the background."""
    if (position := colouring.classes[mark[0]]) < 0:
        return {"v": fmean(places.located[at].value for at in mark)}
    return {"c": position, **({"back": 1} if places.located[mark[0]].background else {})}


def _row(mark: list[int], places: Places, colouring: Colouring) -> list[str]:
    """A merged dot's row has what its members share, and the range of their numbers."""
    own = [places.located[at] for at in mark]
    first, values = own[0], {cell(place.called or place.value, place.unit) for place in own}
    value = "several" if len(values) > 1 else values.pop() or NO_VALUE * (not first.background)
    if value == "several" and colouring.classes[mark[0]] < 0:
        value = f"{cell(min(place.value for place in own))} to {cell(max(place.value for place in own), first.unit)}"
    details = [text * all(place.details[at] == text for place in own) for at, text in enumerate(first.details)]
    name = first.name if len(own) == 1 else counted(len(own), *places.nouns)
    return [name, *[value] * bool(colouring.summary["by"]), *details]


def _labels(
    marks: list[_Mark], places: Places, colouring: Colouring, are_wanted: bool, pixel: float
) -> list[tuple[BaseGeometry, list[str], Json]]:
    """Each label's geometry, lines of text and colour. An area that is shaded by a number states that too."""
    named = [(mark.geometry, mark.members[0]) for mark in marks if len(mark.members) == 1]
    named = [(geometry, at) for geometry, at in named if places.located[at].label]
    # Large areas come first, since one finds one's way by them, and lines last, since they have room anywhere.
    chosen = [(geometry, at) for geometry, at in named if is_large(geometry, pixel)]
    if are_wanted or len(marks) - len(chosen) <= FEW:
        others = [(geometry, at) for geometry, at in named if not is_large(geometry, pixel)]
        chosen += sorted(others, key=lambda pair: pair[0].geom_type.endswith("LineString"))
    short = distinct((places.located[at].label or "" for _, at in chosen), 32)
    shaded = {at: places.located[at] for shape, at in chosen if is_large(shape, pixel) and colouring.classes[at] < 0}
    rounded = figures(place.value for place in shaded.values())
    amounts = {at: [f"{rounded[place.value]} {symbol(place.unit)}".rstrip()] for at, place in shaded.items()}
    return [
        (geometry, [short[places.located[at].label or ""], *amounts.get(at, [])], _colour_of([at], places, colouring))
        for geometry, at in chosen
    ]


def _condensed(plural: str, merged: int, fanned: int, as_dots: int, simplified: int, unlabelled: int) -> list[Hint]:
    narrow = "A map of fewer shows each as it is."
    hints = [
        (merged, Hint("view_merged", f"{merged:,} {plural} share dots; rarer colours lie on top. {narrow}")),
        (fanned, Hint("view_fanned", f"{fanned:,} dots that would hide each other are moved apart.")),
        (as_dots, Hint("view_simplified", f"Outlines that are tiny or repeated ({as_dots:,}) are dots. {narrow}")),
        (simplified, Hint("view_simplified", f"Detailed outlines ({simplified:,}) have fewer corners. {narrow}")),
        (unlabelled, Hint("view_labels", f"Labels without room ({unlabelled:,}) are left out. Zooming in shows more.")),
    ]
    return [hint for count, hint in hints if count]
