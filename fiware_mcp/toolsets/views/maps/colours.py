"""How a map's values become colours: a ramp for numbers in one unit, and else a colour for each category."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.charts.axes import number_format
from fiware_mcp.toolsets.views.frame import GREY, PALETTE, ColourKey, KeyEntry, signal
from fiware_mcp.toolsets.views.labels import ID_PREFIX, NO_VALUE, cell, distinct_labels, label, with_unit
from fiware_mcp.toolsets.views.maps.places import Place

# From blue to yellow to red: no step is so dark or so pale that a theme would hide a dot.
_RAMP = ["#3b6fd4", "#2fb5b0", "#e6c229", "#f07f1d", "#d12f45"]
# Areas are large enough for pale steps, and there darker reads as more, also when printed in grey.
_SHADES = ["#fdf0c2", "#fcc877", "#f3914a", "#d9542f", "#9e1f30"]
_STEPS = 10
_OTHER, _BACKGROUND = "#66707d", "#c3cad2"
_GREYS = {"no_value": GREY, "not_a_number": _OTHER, "other_unit": "#8c8074"}


@dataclass(frozen=True)
class Colouring:
    """The colours of a map's places, with the key, the summary and the Vega scales that explain them.

    `classes` has, for each place, the position of its entry in the key, or below zero its step of the ramp.
    """

    classes: list[int]
    key: ColourKey
    summary: Json
    scales: list[Json] = field(default_factory=list)
    legends: list[Json] = field(default_factory=list)


def colour_places(name: str | None, places: Sequence[Place]) -> Colouring:
    """Return colours for the places' values: a ramp if most are numbers, and else one for each category.

    `name` is what the values are of; without it all places have one colour. Every place is counted, however it is
    drawn, but those of the background stay out of the colours' counts.
    """
    if name is None:
        return Colouring([0] * len(places), ColourKey([KeyEntry("", PALETTE[0])], is_shown=False), {"by": None})
    subjects = [place for place in places if not place.background]
    present = [place.value for place in subjects if place.value is not None]
    is_numeric = sum(map(is_number, present)) * 2 > len(present)
    colouring = (_ramp if is_numeric else _categories)(name, subjects)
    kinds = Counter(place.background for place in places if place.background)
    if not kinds:
        return colouring
    text = label(", ".join(f"{kind} ({count:,})" for kind, count in kinds.items()), 90)
    entries = [*colouring.key.entries, KeyEntry(text, _BACKGROUND, shape="square")]
    classes = iter(colouring.classes)
    return replace(
        colouring,
        classes=[len(entries) - 1 if place.background else next(classes) for place in places],
        key=replace(colouring.key, entries=entries),
        summary=colouring.summary | {"background": dict(kinds)},
    )


def _ramp(name: str, places: Sequence[Place]) -> Colouring:
    units = Counter(place.unit for place in places if is_number(place.value))
    unit = min(units, key=lambda each: (-units[each], each or ""))

    def why_grey(place: Place) -> str | None:
        if not is_number(place.value):
            return "no_value" if place.value is None else "not_a_number"
        return None if place.unit == unit else "other_unit"

    reasons = list(map(why_grey, places))
    numbers = [place.value for place, reason in zip(places, reasons, strict=True) if not reason]
    low, high, grey = min(numbers), max(numbers), dict(sorted(Counter(filter(None, reasons)).items()))
    summary = {"by": name, "scale": "numeric", "unit": unit, "min": low, "max": high, **grey}
    entries = [KeyEntry(f"{why.replace('_', ' ')} ({count:,})", _GREYS[why]) for why, count in grey.items()]
    title, positions = with_unit(name, unit), {why: at for at, why in enumerate(grey)}
    if low == high:
        key = ColourKey([*entries, KeyEntry(f"{cell(low)} ({len(numbers):,})", _RAMP[0])], title)
        return Colouring([positions[reason] if reason else len(grey) for reason in reasons], key, summary)
    classes = [
        positions[reason] if reason else -1 - int((place.value - low) / (high - low) * _STEPS)
        for place, reason in zip(places, reasons, strict=True)
    ]
    are_areas = all(place.geometry["type"].endswith("Polygon") for place in places)
    ramp = {"name": "ramp", "domain": [low, high], "zero": False, "interpolate": "rgb"}
    gradient = {"fill": "ramp", "title": title, "direction": "horizontal", "gradientThickness": 10, "tickCount": 5}
    gradient |= {"gradientLength": signal("min(300, outer - 60)"), **number_format(numbers)}
    return Colouring(
        classes, ColourKey(entries), summary, [ramp | {"range": _SHADES if are_areas else _RAMP}], [gradient]
    )


def _categories(name: str, places: Sequence[Place]) -> Colouring:
    texts = [None if place.value is None else cell(place.value, place.unit, 2_000) for place in places]
    counts = Counter(text for text in texts if text is not None)
    ranked = sorted(counts, key=lambda text: (-counts[text], text))
    named = ranked if len(ranked) <= len(PALETTE) else ranked[: len(PALETTE) - 1]
    value_names = {place.value: place.value_name for place in places if place.value_name}
    shown = {text: value_names.get(text) or text.removeprefix(ID_PREFIX) for text in named}
    labels = distinct_labels(shown.values(), 48)
    entries = [KeyEntry(f"{labels[shown[text]]} ({counts[text]:,})", PALETTE[at]) for at, text in enumerate(named)]
    summary: Json = {"by": name, "scale": "categorical", "categories": [[label(t, 200), counts[t]] for t in named]}
    position: dict[str | None, int] = {text: at for at, text in enumerate(named)}
    if other := counts.total() - sum(counts[text] for text in named):
        entries.append(KeyEntry(f"{len(ranked) - len(named):,} other values ({other:,})", _OTHER))
        summary["other"] = other
    if missing := texts.count(None):
        position[None] = len(entries)
        entries.append(KeyEntry(f"{NO_VALUE} ({missing:,})", GREY))
        summary["no_value"] = missing
    return Colouring([position.get(text, len(named)) for text in texts], ColourKey(entries, label(name)), summary)
