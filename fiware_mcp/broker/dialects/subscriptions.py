"""Which subscription filters each broker gets right, and how it lists subscriptions and registrations.

A broker matches a changed entity with other code than it answers a query with, so these rules are not those of
queries. Nothing can check a notification afterwards: a filter is sent in a form that the broker gets right, or refused.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal as OneOf

from fiware_mcp.broker.dialects import terms
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Node, Term, all_of, any_of


def _standard(term: Term) -> Node | None:
    quoted = _map_literals(term, lambda literal: Literal.of(literal.value) if literal.is_text else literal)
    return quoted if terms.standard(term) else None


@dataclass(frozen=True)
class SubscriptionRules:
    # A term in a form that the broker gets right; None if there is none.
    term: Callable[[Term], Node | None] = _standard
    # Whether its parser can take the whole filter.
    fits: Callable[[Node], bool] = lambda _: True
    geo: Callable[[GeoFilter], bool] = lambda _: True
    # Set where a selector's `id` matches nothing, and `idPattern` does.
    ids_as_pattern: bool = False
    # Turns a listed `q` back into plain text.
    read_q: Callable[[str], str] = lambda q: q
    # Set where a listed `q` may not be the one in force.
    garbles_q: bool = False
    # How to ask for every registration (5.10.2.4 wants a filter).
    registrations: tuple[OneOf["bare", "pattern", "types"], ...] = ("bare", "pattern", "types")
    # What it gets wrong about a `q` that was accepted, for some kinds of stored attribute.
    caveat: str | None = "Its matching of q has not been measured: test the subscription with a real change."
    near_caveat: str | None = None


def _map_literals(term: Term, change: Callable[[Literal], Literal]) -> Term:
    bounds = term.range and (change(term.range[0]), change(term.range[1]))
    return replace(term, values=tuple(map(change, term.values)), range=bounds)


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
    if path.links or len(path.names) > depth or not all(map(terms.is_plain_name, path.names + path.members)):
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


TIMES_AS_TEXT = "compares times as text, which is right for values written in UTC"
