"""Rewriting the terms of a subscription's `q`, which must mean exactly what was asked: nobody checks a notification."""

import re
from collections.abc import Callable

from fiware_mcp.broker.q_translation.terms import by_order, each_value, is_plain_name
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS
from fiware_mcp.ngsi.filters.patterns import is_portable
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Node, Term, render, terms

# The limits of Orion-LD: the parts of one group, the bytes of a stored filter and of a name in it, and decimals.
_GROUP = 10
_STORED_LENGTH = 1_000
_IRI_LENGTH = 60
_DECIMALS = 6
_DOTTED = re.compile(r"(?<![^;|(])(\w+)\.([\w.]+)(?=[=<>])")


def standard(term: Term) -> Node | None:
    """Return the term as clause 4.9 writes it, or None for `!a`, a {linked} path, or a path to an id, type or scope."""
    if term.op == "!" or term.path.links or term.path.attribute in ("id", "type", "scope"):
        return None
    quoted = _map_literals(term, lambda literal: Literal.of(literal.value) if literal.is_text else literal)
    # An unrecognised broker may decode `q` twice, which spoils + and %.
    return None if re.search("[+%]", render(quoted)) else quoted


def for_orion_ld(term: Term) -> Node | None:
    """Return the term in a form that Orion-LD gets right in a subscription, or None if there is none."""
    if term.pattern is not None or not _is_ordinary(term, "%22"):
        return None
    # It reads no exponent, and stores a filter's numbers in 32 bits or with six decimals.
    numbers = [literal.value for literal in term.literals if literal.kind == "number"]
    if not all(re.fullmatch(rf"-?\d{{1,9}}(\.\d{{1,{_DECIMALS}}})?", repr(number)) for number in numbers):
        return None
    term = _as_text(term)

    # `!=` works, but is listed as a bare "!", so that nobody could see or restore the filter.
    def other_than(value: Literal) -> Node:
        is_flag = value.kind == "bool"
        return Term(term.path, "==", (Literal.of(not value.value),)) if is_flag else by_order(term, value, value)

    if term.op == "!=":
        return each_value(term, other_than)
    # It refuses a list or a range whose values differ in type, as 9.5 and 35 do.
    mixed = len({type(literal.value) for literal in term.literals}) > 1
    return each_value(term, lambda value: Term(term.path, "==", (value,))) if mixed else term


def fits_orion_ld(node: Node) -> bool:
    """Return whether the filter fits Orion-LD's buffers, which are of fixed size and hold each name as an IRI."""

    def widest(part: Node) -> int:
        return len(part.values) if isinstance(part, Term) else max(len(part.children), *map(widest, part.children))

    stored = len(render(node).encode()) + _IRI_LENGTH * sum(1 for _ in terms(node))
    return widest(node) <= _GROUP and stored <= _STORED_LENGTH


def read_orion_ld(q: str) -> str:
    """Return a `q` that Orion-LD has listed as it was written.

    It lists quotes as %22, fractions with six decimals, and a[b] as a.b (a sub-attribute would be an IRI).
    """

    def members(path: re.Match[str]) -> str:
        return path[0] if path[2] in INSTANCE_MEMBERS else f"{path[1]}[{path[2]}]"

    parts = q.split("%22")
    parts[::2] = [_DOTTED.sub(members, re.sub(r"(\d\.\d+?)0+\b", r"\1", outside)) for outside in parts[::2]]
    return '"'.join(parts)


def for_scorpio(term: Term) -> Node | None:
    """Return the term in a form that Scorpio gets right in a subscription, or None if there is none."""
    if term.op == "!" or term.pattern is not None or not _is_ordinary(term, r"[;,|()']|\.\."):
        return None
    term = _as_text(term, encode="%+")

    # Lists match nothing, and `==` compares numbers as text, so that 30 is not 30.0.
    def one(value: Literal) -> Node:
        return by_order(term, value, value) if value.kind == "number" else Term(term.path, term.op, (value,))

    return each_value(term, one) if term.op in EQUALITY else term


def for_antares(term: Term) -> Node | None:
    """Return the term in a form that Antares gets right in a subscription, or None if there is none."""
    if term.pattern is not None and ("%" in term.pattern or not is_portable(term.pattern)):
        return None
    return _as_text(term, encode="%") if _is_ordinary(term, "^$", depth=2) else None


def _map_literals(term: Term, change: Callable[[Literal], Literal]) -> Term:
    return term.with_literals([change(literal) for literal in term.literals])


def _as_text(term: Term, encode: str = "") -> Term:
    """Return the term with bare words, URIs and times in quotes, and the characters of `encode` percent-encoded."""

    def quoted(literal: Literal) -> Literal:
        if not isinstance(literal.value, str):
            return literal
        return Literal("text", "".join(f"%{ord(c):02X}" if c in encode else c for c in literal.value))

    return _map_literals(term, quoted)


def _is_ordinary(term: Term, unsafe: str, depth: int = 1) -> bool:
    """Return whether the term has plain names, no `unsafe` text, and no equality of times, which compare as text."""
    path = term.path
    if path.links or len(path.names) > depth or not all(map(is_plain_name, path.names + path.members)):
        return False
    if term.op in EQUALITY and any(literal.is_temporal for literal in term.values):
        return False
    texts = [literal.value for literal in term.literals if isinstance(literal.value, str)]
    return not any(re.search(rf'["\\\x00-\x1f]|^$|{unsafe}', text) for text in texts)
