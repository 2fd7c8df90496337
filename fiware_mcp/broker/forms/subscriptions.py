"""Rewriting the terms of a subscription's `q`, which must mean exactly what was asked: nobody checks a notification."""

import re
from collections.abc import Callable

from fiware_mcp.broker.forms.terms import is_plain_name
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Node, Term, all_of, any_of, render


def standard(term: Term) -> Node | None:
    """The term as clause 4.9 writes it, which has no `!a`, no {linked} path and no path to an id, type or scope."""
    if term.op == "!" or term.path.links or term.path.attribute in ("id", "type", "scope"):
        return None
    quoted = _map_literals(term, lambda literal: Literal.of(literal.value) if literal.is_text else literal)
    # An unrecognised broker may decode `q` twice, which spoils + and %.
    return None if re.search("[+%]", render(quoted)) else quoted


def _map_literals(term: Term, change: Callable[[Literal], Literal]) -> Term:
    return term.with_literals([change(literal) for literal in term.literals])


def as_text(term: Term, encode: str = "") -> Term:
    """Bare words, URIs and times in quotes, and the characters of `encode` percent-encoded."""

    def quoted(literal: Literal) -> Literal:
        if not isinstance(literal.value, str):
            return literal
        return Literal("text", "".join(f"%{ord(c):02X}" if c in encode else c for c in literal.value))

    return _map_literals(term, quoted)


def is_ordinary(term: Term, unsafe: str, depth: int = 1) -> bool:
    """A path of plain names, and values without `unsafe` text. Times are compared as text, so never for equality."""
    path = term.path
    if path.links or len(path.names) > depth or not all(map(is_plain_name, path.names + path.members)):
        return False
    if term.op in EQUALITY and any(literal.is_temporal for literal in term.values):
        return False
    texts = [literal.value for literal in term.literals if isinstance(literal.value, str)]
    return not any(re.search(rf'["\\\x00-\x1f]|^$|{unsafe}', text) for text in texts)


def by_order(term: Term, low: Literal, high: Literal) -> Node:
    """`==` or `!=` said with bounds."""
    if term.op == "==":
        return all_of([Term(term.path, ">=", (low,)), Term(term.path, "<=", (high,))])
    return any_of([Term(term.path, "<", (low,)), Term(term.path, ">", (high,))])


def each_value(term: Term, one: Callable[[Literal], Node]) -> Node:
    if term.range:
        return by_order(term, *term.range)
    return (any_of if term.op == "==" else all_of)(map(one, term.values))
