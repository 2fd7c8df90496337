"""How hints quote and count. Stored text is data, so it appears only shortened and in JSON's quotes."""

from collections.abc import Iterable
from typing import Any

from fiware_mcp.analysis.statistics import Statistics
from fiware_mcp.ngsi.q.syntax import Literal, Node, render, render_literal
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Hint, Retry, compact, shorten

LONGEST_NAME = 160
_LONGEST_VALUE = 60
_VALUES = 8


def quoted(value: Any, longest: int = LONGEST_NAME) -> str:
    return compact(shorten(value, longest)) if isinstance(value, str) else shorten(compact(value), longest)


def listed(values: Iterable[Any], most: int = 12, longest: int = LONGEST_NAME) -> str:
    values = list(values)
    more = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(quoted(value, longest) for value in values[:most]) + more


def clause(node: Node) -> str:
    """A filter as it is written in q, which quotes its text as JSON does."""
    return shorten(render(node, _short_literal), 400)


def _short_literal(literal: Literal) -> str:
    return (
        quoted(literal.value, _LONGEST_VALUE)
        if literal.kind == "text"
        else shorten(literal.span or render_literal(literal))
    )


def counted(number: int, one: str = "entity", many: str = "entities") -> str:
    return f"{number:,} {one if number == 1 else many}"


def past_the_end(offset: int, total: int, one: str, many: str) -> Hint:
    message = f"offset {offset:,} is past the end: there {'is' if total == 1 else 'are'} {counted(total, one, many)}."
    return Hint("offset_past_end", message, Retry({"offset": None}))


def which_tenant(tenant: str | None) -> str:
    """Another tenant's entities cannot be seen, so an empty answer says which one was read."""
    if tenant:
        return f"The tenant is {quoted(tenant)}."
    return "This is the broker's default tenant; the operator can set another with NGSI_LD_TENANT."


def held(statistics: Statistics) -> str:
    """What a path holds, as the rest of a sentence that begins with its name."""
    parts = []
    for unit, numbers in sorted(statistics.numbers.items(), key=lambda pair: pair[0] or "")[:_VALUES]:
        low, high = _number(numbers.min), _number(numbers.max)
        span = f"is {low}" if low == high else f"ranges from {low} to {high}"
        parts.append(span + (f" (unit {quoted(unit, 20)})" if unit else ""))
    times, tally = statistics.times, statistics.values
    if times.earliest and times.latest:
        parts.append(f"ranges from {format_time(times.earliest)} to {format_time(times.latest)}")
    if statistics.item_types["text"] + statistics.item_types["boolean"] > times.count:
        values = ", ".join(f"{quoted(value, _LONGEST_VALUE)} ({count:,})" for value, count in tally.commonest(_VALUES))
        parts.append(f"has the values {values}" + (" and others" if len(tally) > _VALUES else ""))
    if statistics.item_types["object"]:
        parts.append("holds objects, which are compared by member")
    return " and ".join(parts) or "holds no value"


def _number(number: float) -> str:
    """Some brokers write 2.0 for 2."""
    return quoted(int(number) if abs(number) < 1e15 and number == int(number) else number, _LONGEST_VALUE)
