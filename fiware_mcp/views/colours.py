"""How a map's values become colours: a ramp for numbers in one unit, and else a colour for each category."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fiware_mcp.analysis.history.series import is_number
from fiware_mcp.results import Json
from fiware_mcp.views import frame
from fiware_mcp.views.labels import label, measure, short_id, symbol

# From blue to yellow to red: no step is so dark or so pale that a theme would hide it.
_RAMP = ["#3b6fd4", "#2fb5b0", "#e6c229", "#f07f1d", "#d12f45"]

Value = tuple[Any, str | None]  # With its unit.


@dataclass(frozen=True)
class Colouring:
    """`fields` has, for each value, `v` (a number on the ramp) or `c` (an entry of the key)."""

    fields: list[Json]
    scales: list[Json]
    legends: list[Json]
    summary: Json


def colour(name: str, values: Sequence[Value]) -> Colouring:
    present = [value for value, _ in values if value is not None]
    is_numeric = sum(map(is_number, present)) * 2 > len(present)
    return (_ramp if is_numeric else _categories)(name, values)


def _ramp(name: str, values: Sequence[Value]) -> Colouring:
    units = Counter(unit for value, unit in values if is_number(value))
    unit = min(units, key=lambda each: (-units[each], each or ""))

    def why_grey(value: Any, its_unit: str | None) -> str | None:
        if not is_number(value):
            return "no_value" if value is None else "not_a_number"
        return None if its_unit == unit else "other_unit"

    reasons = [why_grey(*each) for each in values]
    numbers = [value for (value, _), reason in zip(values, reasons, strict=True) if not reason]
    low, high, grey = min(numbers), max(numbers), Counter(filter(None, reasons))
    title = measure(name, unit)
    entries = [(", ".join(f"{why.replace('_', ' ')} ({grey[why]:,})" for why in sorted(grey)), frame.GREY)]
    if low == high:
        entries.append((f"{label(low)} ({len(numbers):,})", _RAMP[0]))
    scales, legend = frame.key("key", title if low == high else "\u00a0", entries)
    legend["values"] = list(range(not grey, len(entries)))
    ramp = {
        "name": "ramp",
        "type": "linear",
        "domain": [low, high],
        "range": _RAMP,
        "zero": False,
        "interpolate": "rgb",
    }
    gradient = {"fill": "ramp", "title": title, "direction": "horizontal", "gradientThickness": 10, "tickCount": 5}
    gradient["gradientLength"] = frame.signal("min(280, outer * 0.4)")
    fields = [
        {"c": 0} if reason else {"c": 1} if low == high else {"v": value}
        for (value, _), reason in zip(values, reasons, strict=True)
    ]
    legends = ([gradient] if low < high else []) + ([legend] if legend["values"] else [])
    summary = {"by": name, "scale": "numeric", "unit": unit, "min": low, "max": high, **dict(sorted(grey.items()))}
    return Colouring(fields, [ramp, *scales], legends, summary)


def _categories(name: str, values: Sequence[Value]) -> Colouring:
    texts = [None if value is None else f"{label(value, 2_000)} {symbol(unit)}".rstrip() for value, unit in values]
    counts = Counter(text for text in texts if text is not None)
    ranked = sorted(counts, key=lambda text: (-counts[text], text))
    named = ranked if len(ranked) <= len(frame.PALETTE) else ranked[: len(frame.PALETTE) - 1]
    entries = [(f"{_short(text)} ({counts[text]:,})", each) for text, each in zip(named, frame.PALETTE, strict=False)]
    summary: Json = {"by": name, "scale": "categorical", "categories": [[label(t, 200), counts[t]] for t in named]}
    position: dict[str | None, int] = {text: at for at, text in enumerate(named)}
    if other := counts.total() - sum(counts[text] for text in named):
        entries.append((f"{len(ranked) - len(named):,} other values ({other:,})", "#66707d"))
        summary["other"] = other
    if missing := texts.count(None):
        position[None] = len(entries)
        entries.append((f"no value ({missing:,})", frame.GREY))
        summary["no_value"] = missing
    scales, legend = frame.key("key", label(name), entries)
    fields = [{"c": position.get(text, len(named))} for text in texts]
    return Colouring(fields, [{"name": "ramp", "range": _RAMP}, *scales], [legend] if entries else [], summary)


def _short(text: str) -> str:
    return short_id(text) if text.startswith(("urn:", "http")) else label(text, 32)
