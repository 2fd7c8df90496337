"""Noticing values that are marked as percent and look like shares of 1, in whichever form a result holds them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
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
    """Yield the percentages in and below a node. A stored value may have any of our keys, so shapes are checked."""
    members: Iterable[tuple[Any, Any]] = ()
    if isinstance(node, dict):
        members = _cells(node) or node.items()
        yield from _own(node, name)
    elif isinstance(node, list):
        members = ((name, item) for item in node)
    for key, member in members:
        if isinstance(member, dict | list):
            yield from _percentages(member, str(key))


def _cells(node: Json) -> list[tuple[Any, Any]]:
    """Return each cell of a table with its column, or nothing if this is no table."""
    match node:
        case {"columns": list(columns), "rows": list(rows)}:
            return [cell for row in rows if isinstance(row, list) for cell in zip(columns, row, strict=False)]
    return []


def _own(node: Json, name: str) -> Iterator[tuple[str, Any]]:
    """Yield the percentages of an instance, a series, a table, a row of totals or an attribute's profile."""
    match node:
        case {"unitCode": "P1", "value": value}:
            yield name, value
        case {"unit": "P1", "summary": dict(summary)}:
            yield from ((str(node.get("attribute", name)), summary.get(end)) for end in ("min", "max"))
        case {"ranges": {"P1": dict(span)}} | {"units": {"P1": _}, "range": dict(span)}:
            yield from ((name, span.get(end)) for end in ("min", "max"))
        case {"units": dict(marked)}:
            paths = [path for path, unit in marked.items() if unit == PERCENT]
            yield from (cell for cell in _cells(node) if cell[0] in paths)
            yield from ((path, node.get(f"{metric}:{path}")) for path in paths for metric in _WITHIN_RANGE)
