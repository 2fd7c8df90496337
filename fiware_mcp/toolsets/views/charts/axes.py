"""The axis that runs across a chart: times on the clock of a zone, numbers, or labels in their order.

Each is drawn over the scale `x`, which shows from the signal `low` to `high`.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from fiware_mcp.results import Json
from fiware_mcp.toolsets.views.frame import encode, lookup_scale, signal, tick_labels

_MINUTE, _HOUR, _DAY = 60_000, 3_600_000, 86_400_000
# The instants, in seconds, between which every platform can tell a zone's offset. Outside, the nearest holds.
_KNOWN = (_DAY // 1000, 7_258_118_400)
_TICKS = "max(3, width / 90)"


@dataclass(frozen=True)
class XAxis:
    """A chart's horizontal Vega axis, with the scales that it needs.

    `least` is the span to show around a single point. `height` is what the labels and the title take.
    """

    axis: Json
    scales: list[Json]
    least: float
    height: int


def time_axis(zone: tzinfo, first: float, last: float, *, has_hours: bool = True) -> XAxis:
    """Return an axis for the times from `first` to `last`, in epoch milliseconds, labelled on the zone's clock.

    Times are true instants, so a line runs on when clocks change. Vega knows only UTC and the viewer's zone. So it
    chooses ticks on the scale `wall`, the zone's clock in the middle of the view, and each is then moved and labelled
    by the offset at its own time.
    """
    changes, offsets = _offsets(zone, first, last)
    shift, step = "scale('offset', (low + high) / 2)", f"(high - low) / {_TICKS}"
    near = f"(+datum.value - {shift})"
    # Ticks an hour apart or less must also mark the hour that comes twice.
    instant = f"({step} < {2 * _HOUR} ? {near} : +datum.value - scale('offset', {near}))"
    wall = f"({instant} + scale('offset', {instant}))"
    form = (
        f"{wall} % {_DAY} || {step} < {16 * _HOUR} && {str(has_hours).lower()}"
        f" ? ({wall} % 1000 ? '%H:%M:%S.%L' : {wall} % {_MINUTE} ? '%H:%M:%S' : '%H:%M') + '|%-d %b'"
        f" : {step} < {4 * _DAY} ? '%-d %b|%a' : {step} < {16 * _DAY} || utcdate({wall}) > 1 ? '%-d %b|%Y' : '%b|%Y'"
    )
    x, text = signal(f"scale('x', {instant})"), f"split(utcFormat({wall}, {form}), '|')"
    axis = {
        "scale": "wall",
        "tickCount": signal(_TICKS if has_hours else f"min({_TICKS}, (high - low) / {_DAY})"),
        "encode": {"grid": {"update": encode(x=x)}, "labels": {"update": encode(x=x, text=signal(text))}},
    }
    scales: list[Json] = [
        {"name": "offset", "type": "threshold", "domain": changes, "range": offsets},
        {"name": "wall", "type": "utc", "domain": signal(f"[low + {shift}, high + {shift}]"), "range": "width"},
    ]
    return XAxis(axis, scales, _HOUR if has_hours else 2 * _DAY, 36)


def _offsets(zone: tzinfo, first: float, last: float) -> tuple[list[int], list[int]]:
    """Return the instants at which the zone's offset changes, and the offsets around them, all in milliseconds."""

    def offset(second: int) -> int:
        found = datetime.fromtimestamp(second, zone).utcoffset()
        return round(found.total_seconds() * 1000) if found else 0

    week, margin = 7 * _DAY // 1000, (last - first) / 10 + _DAY
    start, end = (round(min(max(each / 1000, _KNOWN[0]), _KNOWN[1])) for each in (first - margin, last + margin))
    changes, offsets = [start * 1000], [offset(start)] * 2
    for second in range(start, end, week):
        if offset(second + week) != offsets[-1]:
            later = bisect_left(range(second, second + week), True, key=lambda each: offset(each) != offsets[-1])
            changes.append((second + later) * 1000)
            offsets.append(offset(second + week))
    return changes, offsets


def number_axis(title: str, values: Sequence[float]) -> XAxis:
    """Return a horizontal axis with ticks and a number format that suit the values."""
    axis = {"scale": "x", "title": title, "tickCount": signal(_TICKS), **number_format(values)}
    return XAxis(axis, [], abs(values[0]) / 5 or 2, 42)


def number_format(values: Sequence[float]) -> Json:
    """Return the members of a Vega axis or legend that format these numbers.

    Whole numbers get whole ticks, and digits are grouped only from five on, so that a year stays a year.
    """
    largest = max(map(abs, values))
    style = "~e" if largest >= 1e15 or 0 < largest < 1e-6 else ",f" if largest >= 10_000 else "f"
    return {"format": style, **({"tickMinStep": 1} if all(value == int(value) for value in values) else {})}


def label_axis(title: str, labels: Sequence[str]) -> XAxis:
    """Return a horizontal axis that shows the labels at the positions 0, 1, 2 and so on."""
    text = signal("isValid(scale('labels', datum.value)) ? scale('labels', datum.value) : ''")
    axis = {"scale": "x", "title": title, "tickMinStep": 1, **tick_labels(text)}
    ticks = signal(f"max(2, width / {10 + 5 * max(map(len, labels))})")
    return XAxis(axis | {"tickCount": ticks}, [lookup_scale("labels", labels)], 2, 42)
