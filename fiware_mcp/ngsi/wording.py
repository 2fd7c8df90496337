"""How hints quote and count. Stored text is data, so it appears only shortened and in JSON's quotes."""

from collections.abc import Iterable
from typing import Any

from fiware_mcp.ngsi.q.syntax import Literal, Node, render, render_literal
from fiware_mcp.results import Hint, Retry, compact, shorten

LONGEST_NAME = 160
LONGEST_VALUE = 60


def quoted(value: Any, longest: int = LONGEST_NAME) -> str:
    """Return the value as JSON, shortened to about `longest` characters."""
    return compact(shorten(value, longest)) if isinstance(value, str) else shorten(compact(value), longest)


def listed(values: Iterable[Any], most: int = 12, longest: int = LONGEST_NAME) -> str:
    """Return the first `most` values quoted and joined by commas, and how many more there are."""
    values = list(values)
    more = f" and {len(values) - most:,} more" if len(values) > most else ""
    return ", ".join(quoted(value, longest) for value in values[:most]) + more


def clause(node: Node) -> str:
    """Return a filter as it is written in q, shortened for a hint. Like JSON, q puts its text in quotes."""
    return shorten(render(node, _short_literal), 400)


def _short_literal(literal: Literal) -> str:
    if literal.kind == "text":
        return quoted(literal.value, LONGEST_VALUE)
    return shorten(literal.span or render_literal(literal))


def counted(number: int, one: str = "entity", many: str = "entities") -> str:
    """Return the number with its noun in the singular or the plural, such as "1,200 entities"."""
    return f"{number:,} {one if number == 1 else many}"


def past_the_end(offset: int, total: int, one: str, many: str) -> Hint:
    """Return the hint that the offset lies beyond the last of `total` items, with a retry from the start."""
    message = f"offset {offset:,} is past the end: there {'is' if total == 1 else 'are'} {counted(total, one, many)}."
    return Hint("offset_past_end", message, Retry({"offset": None}))


def which_tenant(tenant: str | None) -> str:
    """Return a sentence that says which tenant was read, for an empty answer, since no other can be seen."""
    if tenant:
        return f"The tenant is {quoted(tenant)}."
    return "This is the broker's default tenant; the operator can set another with NGSI_LD_TENANT."
