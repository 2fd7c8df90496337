"""Places as a map, with the summary of what it shows and of how it had to condense them."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import shapely
from shapely.geometry import mapping
from shapely.geometry.base import BaseGeometry

from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Coverage, Hint, Json
from fiware_mcp.toolsets.views import frame
from fiware_mcp.toolsets.views.frame import Drawing, Plot
from fiware_mcp.toolsets.views.labels import NO_VALUE, cell, distinct_labels, format_numbers, label, unit_symbol
from fiware_mcp.toolsets.views.maps import mercator
from fiware_mcp.toolsets.views.maps.colours import Colouring, colour_places
from fiware_mcp.toolsets.views.maps.condensing import fan_out, merge_dots, simplify_outlines
from fiware_mcp.toolsets.views.maps.label_layout import is_large, place_labels
from fiware_mcp.toolsets.views.maps.places import Place, Places
from fiware_mcp.toolsets.views.maps.spec import Layers, Viewport, dot_diameter, map_spec

MAX_DOTS = 10_000
MAX_CORNERS = 40_000
MAX_ROWS = 50_000
# More dots, lines and small areas than this are labelled only on request.
FEW = 30


@dataclass(frozen=True)
class MapRequest:
    """How a map is to be titled, coloured and labelled. `hints` and `coverage` are those of its data."""

    title: str
    notes: Sequence[str]
    color_by: str | None
    label_by: str | None
    hints: Sequence[Hint]
    coverage: Coverage | None


@dataclass(frozen=True)
class _Mark:
    """An outline or a dot. `members` are the positions of the places that it stands for."""

    members: list[int]
    geometry: BaseGeometry
    offset: Json = field(default_factory=dict)


def draw_places(places: Places, request: MapRequest) -> Drawing:
    """Draw the places as a map small enough to send, with a summary and hints on how they were condensed."""
    colouring = colour_places(request.color_by, places.located)
    box = mercator.bounds([place.box for place in places.located])
    summary = {
        "matched": places.matched,
        "drawn": len(places.located),
        "without_location": places.unlocated,
        "invalid_location": places.invalid,
        "bbox": box,
        "color": colouring.summary,
    }
    notes = [_count_note(places), *request.notes]
    notes += [f"Labels show {label(request.label_by)}"] * (request.label_by not in (None, "name", request.color_by))
    if box is None:
        return Drawing(frame.view("map", request.title, notes, None, request.hints, request.coverage), summary, [])

    def draw(share: float) -> Drawing:
        plot, condensed = _plot(places, colouring, request, box, share)
        said = notes + [frame.note(hint) for hint in condensed]
        view = frame.view("map", request.title, said, plot, request.hints, request.coverage)
        return Drawing(view, summary, _unit_hints(colouring.summary) + condensed)

    return frame.draw_within_limit(draw)


def _count_note(places: Places) -> str:
    """Return the note that says how many places are drawn, and how many could not be."""
    total, is_open = places.matched + (places.unread or 0), places.unread is None
    drawn = f"{len(places.located):,} of " * (len(places.located) < total or is_open) + "at least " * is_open
    parts = [drawn + counted(total, *places.nouns)]
    parts += [f"{places.unread:,} not read"] if places.unread else []
    parts += [f"{places.unlocated:,} without a location"] * bool(places.unlocated)
    parts += [f"{places.invalid:,} with an invalid location"] * bool(places.invalid)
    return " · ".join(parts)


def _unit_hints(colours: Json) -> list[Hint]:
    if not (other := colours.get("other_unit")):
        return []
    unit = label(colours["unit"] or "no unit")
    return [Hint("mixed_units", f"The scale is in {unit}. Values in another unit are grey, not converted: {other:,}.")]


def _plot(
    places: Places, colouring: Colouring, request: MapRequest, box: mercator.Box, share: float
) -> tuple[Plot, list[Hint]]:
    """Return the map's plot, and hints on how it was condensed. A place without an outline of its own is a dot."""
    located, viewport = places.located, Viewport.of(box)
    shaped = {at: place.geometry for at, place in enumerate(located) if place.geometry["type"] != "Point"}
    shapes, simplified = simplify_outlines(shaped, box, viewport.pixel, round(MAX_CORNERS * share))
    dotted = [at for at in range(len(located)) if at not in shapes]
    boxes = np.array([located[at].box for at in dotted], dtype=float).reshape(-1, 4)
    middles = mercator.project((boxes[:, :2] + boxes[:, 2:]) / 2, box)
    extremes = _extremes(located) if request.label_by else []
    # A class of its own keeps a dot from being merged, and so from losing its label.
    classes = [len(colouring.key.entries) + at if at in extremes else colouring.classes[at] for at in dotted]
    merged = merge_dots(middles, classes, viewport.pixel, _room(MAX_DOTS, len(dotted), share))
    points = middles[[dot[0] for dot in merged]]
    # Among many dots some overlap is natural, and only those at the very same spot are fanned out.
    offsets = fan_out(points, 0.5 * dot_diameter(len(points)) * viewport.pixel if len(points) <= 1_000 else 0.5)

    marks = [_Mark([at], geometry) for at, geometry in shapes.items()]
    for at, (dot, point) in enumerate(zip(merged, np.asarray(shapely.points(points)), strict=True)):
        marks.append(_Mark([dotted[each] for each in dot], point, offsets.get(at, {})))
    layers, rows = Layers([], [], [], []), list[list[str]]()
    most_listed = _most_listed([len(mark.members) for mark in marks], _room(MAX_ROWS, len(located), share))
    for mark in marks:
        geometry, own = mark.geometry, _colour_of(mark.members, places, colouring) | {"i": len(rows)}
        listed = sorted((located[at] for at in mark.members), key=_highest_first)[:most_listed]
        rows += [_row(place, places, request) for place in listed]
        if isinstance(geometry, shapely.Point):
            count = {"n": len(mark.members)} if len(mark.members) > 1 else {}
            count |= {"listed": len(listed)} if len(listed) < len(mark.members) else {}
            layers.points.append({"x": geometry.x, "y": geometry.y, **own, **count, **mark.offset})
        elif geometry.geom_type.endswith("LineString"):
            layers.lines.append({"shape": mapping(geometry), **own})
        else:
            layers.areas.append({"shape": mapping(geometry), **own, "large": int(is_large(geometry, viewport.pixel))})
    labelled = _labels(marks, places, colouring, request, viewport.pixel)
    layers.labels.extend(place_labels(labelled, [mark.geometry for mark in marks], viewport.pixel))

    columns = [places.columns[0], *filter(None, [request.color_by]), *places.columns[1:]]
    plot = Plot(map_spec(viewport, layers, colouring), colouring.key, list(map(label, columns)), rows, "xy")
    unseen = len(labelled) - sum(each["k"] * viewport.pixel <= 1 for each in layers.labels)
    counts = (sum(len(dot) for dot in merged if len(dot) > 1), len(offsets), len(shaped) - len(shapes), simplified)
    return plot, _condensing_hints(places.nouns[1], *counts, unseen * bool(request.label_by), len(located) - len(rows))


def _room(most: int, wanted: int, share: float) -> int:
    """Return how many dots or rows a map may have. A few thousand are never what makes it too large."""
    return round(share * min(most, max(wanted, 2_000)))


def _colour_of(mark: list[int], places: Places, colouring: Colouring) -> Json:
    """Return a mark's colour: `v`, a number on the ramp, or `c`, an entry of the key, with `back` for background."""
    if (position := colouring.classes[mark[0]]) < 0:
        return {"v": fmean(places.located[at].value for at in mark)}
    return {"c": position, **({"back": 1} if places.located[mark[0]].background else {})}


def _most_listed(sizes: list[int], rows: int) -> int:
    """Return how many places of one mark the table can list within so many rows. It lists at least one."""
    return max(1, bisect_right(range(1, max(sizes) + 1), rows, key=lambda most: sum(min(most, n) for n in sizes)))


def _row(place: Place, places: Places, request: MapRequest) -> list[str]:
    value = cell(place.value_name or place.value, place.unit, places=places.decimals)
    return [place.name, *[value or NO_VALUE * (not place.background)] * bool(request.color_by), *place.details]


def _amount(place: Place) -> float | None:
    """Return the number that a place's label states, or else the one that colours it, or None."""
    return next(filter(is_number, (place.labelled, place.value)), None)


def _highest_first(place: Place) -> tuple[bool, float]:
    amount = _amount(place)
    return amount is None, -(amount or 0)


def _extremes(located: list[Place]) -> list[int]:
    """Return the positions of the labelled places with the highest and the lowest amount, if any has one."""
    ranked = [at for at, place in enumerate(located) if place.label and _amount(place) is not None]
    return [end(ranked, key=lambda at: _highest_first(located[at])) for end in (min, max)] if ranked else []


def _labels(
    marks: list[_Mark], places: Places, colouring: Colouring, request: MapRequest, pixel: float
) -> list[tuple[BaseGeometry, list[str], Json]]:
    """Return each label's geometry, lines of text and colour, in the order in which they get room.

    The highest and the lowest come first, and then the large areas, since one finds one's way by them. Lines come last,
    since they have room anywhere. A large area has its name, its label, and the number that shades it.
    """
    located, extremes = places.located, _extremes(places.located)
    shapes = {mark.members[0]: mark.geometry for mark in marks if len(mark.members) == 1}
    texts = {at: [located[at].area_name, located[at].label] for at, shape in shapes.items() if is_large(shape, pixel)}
    areas = set(texts)
    if request.label_by or len(marks) - len(areas) <= FEW:
        texts |= {at: [located[at].label] for at in shapes if at not in areas}
    lines = {at: list(dict.fromkeys(filter(None, each))) for at, each in texts.items() if any(each)}
    short = distinct_labels((line for each in lines.values() for line in each), 32)
    shaded = {at: located[at] for at in areas if colouring.classes[at] < 0 and request.label_by != request.color_by}
    rounded = format_numbers((place.value for place in shaded.values()), places.decimals)
    amounts = {at: [f"{rounded[place.value]} {unit_symbol(place.unit)}".rstrip()] for at, place in shaded.items()}

    def turn(at: int) -> tuple[int, bool, bool, tuple[bool, float]]:
        is_line = shapes[at].geom_type.endswith("LineString")
        return [*extremes, at].index(at), at not in areas, is_line, _highest_first(located[at])

    return [
        (shapes[at], [*map(short.__getitem__, lines[at]), *amounts.get(at, [])], _colour_of([at], places, colouring))
        for at in sorted(lines, key=turn)
    ]


def _condensing_hints(
    plural: str, merged: int, fanned: int, as_dots: int, simplified: int, unlabelled: int, unlisted: int
) -> list[Hint]:
    narrow = "A map of fewer shows each as it is."
    hints = [
        (merged, Hint("view_merged", f"{merged:,} {plural} share dots; rarer colours lie on top. {narrow}")),
        (unlisted, Hint("view_unlisted", f"The table of the data has no room for {unlisted:,} of those. {narrow}")),
        (fanned, Hint("view_fanned", f"{fanned:,} dots that would hide each other are moved apart.")),
        (as_dots, Hint("view_simplified", f"Outlines that are tiny or repeated ({as_dots:,}) are dots. {narrow}")),
        (simplified, Hint("view_simplified", f"Detailed outlines ({simplified:,}) have fewer corners. {narrow}")),
        (unlabelled, Hint("view_labels", f"Labels without room are left out. Zooming in shows the {unlabelled:,}.")),
    ]
    return [hint for count, hint in hints if count]
