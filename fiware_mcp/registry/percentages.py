"""Noticing values that are marked as percent and look like shares of 1, in whichever form a result holds them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from fiware_mcp.ngsi import units
from fiware_mcp.ngsi.wording import listed
from fiware_mcp.results import Hint, Json

PERCENT = "P1"
# The totals that lie within the range of the values.
_WITHIN_RANGE = ("min", "max", "avg", "median")


def scale_hints(data: Any) -> list[Hint]:
    """Return a hint that names the attributes whose percentages all lie between 0 and 1, or none."""
    found = defaultdict[str, list[float]](list)
    for name, value in _percentages(data, "value"):
        if type(value) in (int, float):
            found[name].append(value)
    names = [name for name, values in found.items() if units.may_be_shares(PERCENT, min(values), max(values))]
    message = (
        f"These values of {listed(names, 4, 40)} are marked as percent (P1) but lie between 0 and 1, so 0.5 may mean "
        "50 %. They are given as stored. Say so, rather than write them with a percent sign."
    )
    return [Hint("other_scale", message)] * bool(names)


def _percentages(node: Any, name: str) -> Iterator[tuple[str, Any]]:
    if isinstance(node, dict):
        yield from _own(node, name)
        if isinstance(node.get("columns"), list) and "rows" in node:
            members = [pair for row in node["rows"] for pair in zip(node["columns"], row, strict=False)]
        else:
            members = list(node.items())
    else:
        members = [(name, item) for item in node] if isinstance(node, list) else []
    for key, member in members:
        if isinstance(member, dict | list):
            yield from _percentages(member, key)


def _own(node: Json, name: str) -> Iterator[tuple[str, Any]]:
    """Yield the percentages of an instance, a series, a table, a row of totals or an attribute's profile."""
    if node.get("unitCode") == PERCENT:
        yield name, node.get("value")
    if node.get("unit") == PERCENT and isinstance(summary := node.get("summary"), dict):
        yield from ((node.get("attribute", name), summary.get(end)) for end in ("min", "max"))
    if not isinstance(marked := node.get("units"), dict):
        return
    for path in [path for path, unit in marked.items() if unit == PERCENT]:
        if path in node.get("columns", ()):
            yield from ((path, row[node["columns"].index(path)]) for row in node["rows"])
        yield from ((path, node.get(f"{metric}:{path}")) for metric in _WITHIN_RANGE)
    if PERCENT in marked and isinstance(span := node.get("ranges", {}).get(PERCENT, node.get("range")), dict):
        yield from ((name, span.get(end)) for end in ("min", "max"))
