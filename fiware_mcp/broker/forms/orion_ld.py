"""The forms of `q` that Orion-LD gets right in a subscription, and how it lists them."""

import re

from fiware_mcp.broker.forms.subscriptions import as_text, by_order, each_value, is_ordinary
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS
from fiware_mcp.ngsi.q.syntax import Literal, Node, Term, render, terms

_GROUP = 10
_STORED_LENGTH = 1_000
_IRI_LENGTH = 60
_DECIMALS = 6
_DOTTED = re.compile(r"(?<![^;|(])(\w+)\.([\w.]+)(?=[=<>])")


def in_subscription(term: Term) -> Node | None:
    if term.pattern is not None or not is_ordinary(term, "%22"):
        return None
    # It reads no exponent, and stores a filter's numbers in 32 bits or with six decimals.
    numbers = [literal.value for literal in term.literals if literal.kind == "number"]
    if not all(re.fullmatch(rf"-?\d{{1,9}}(\.\d{{1,{_DECIMALS}}})?", repr(number)) for number in numbers):
        return None
    term = as_text(term)

    # `!=` works, but is listed as a bare "!", so that nobody could see or restore the filter.
    def other_than(value: Literal) -> Node:
        is_flag = value.kind == "bool"
        return Term(term.path, "==", (Literal.of(not value.value),)) if is_flag else by_order(term, value, value)

    if term.op == "!=":
        return each_value(term, other_than)
    # It refuses a list or a range whose values differ in type, as 9.5 and 35 do.
    mixed = len({type(literal.value) for literal in term.literals}) > 1
    return each_value(term, lambda value: Term(term.path, "==", (value,))) if mixed else term


def fits(node: Node) -> bool:
    """Its buffers are of fixed size, and hold each name as an IRI."""

    def widest(part: Node) -> int:
        return len(part.values) if isinstance(part, Term) else max(len(part.children), *map(widest, part.children))

    stored = len(render(node).encode()) + _IRI_LENGTH * sum(1 for _ in terms(node))
    return widest(node) <= _GROUP and stored <= _STORED_LENGTH


def as_listed(q: str) -> str:
    """It lists quotes as %22, fractions with six decimals, and a[b] as a.b (a sub-attribute would be an IRI)."""

    def members(path: re.Match[str]) -> str:
        return path[0] if path[2] in INSTANCE_MEMBERS else f"{path[1]}[{path[2]}]"

    parts = q.split("%22")
    parts[::2] = [_DOTTED.sub(members, re.sub(r"(\d\.\d+?)0+\b", r"\1", outside)) for outside in parts[::2]]
    return '"'.join(parts)
