"""Which subscription filters each broker gets right, and how it lists subscriptions and registrations.

A broker matches a changed entity with other code than it answers a query with, so these rules are not those of
queries. Nothing can check a notification afterwards: a filter is sent in a form that the broker gets right, or refused.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal as OneOf
from urllib.parse import unquote

from fiware_mcp.broker.dialects import terms
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS
from fiware_mcp.ngsi.geometry import GeoFilter
from fiware_mcp.ngsi.patterns import is_portable
from fiware_mcp.ngsi.q import syntax
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Node, Term, all_of, any_of

_ORION_GROUP = 10
_ORION_STORED_LENGTH = 1_000
_IRI_LENGTH = 60
_ORION_DECIMALS = 6
_DOTTED = re.compile(r"(?<![^;|(])(\w+)\.([\w.]+)(?=[=<>])")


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


def _as_text(term: Term, encode: str = "") -> Term:
    """Bare words, URIs and times in quotes, and the characters of `encode` percent-encoded."""

    def quoted(literal: Literal) -> Literal:
        if not isinstance(literal.value, str):
            return literal
        return Literal("text", "".join(f"%{ord(c):02X}" if c in encode else c for c in literal.value))

    return _map_literals(term, quoted)


def _is_ordinary(term: Term, unsafe: str, depth: int = 1) -> bool:
    """A path of plain names, and values without `unsafe` text. Times are compared as text, so never for equality."""
    path = term.path
    if path.links or len(path.names) > depth or not all(map(terms.is_plain_name, path.names + path.members)):
        return False
    if term.op in EQUALITY and any(literal.is_temporal for literal in term.values):
        return False
    texts = [literal.value for literal in term.literals if isinstance(literal.value, str)]
    return not any(re.search(rf'["\\\x00-\x1f]|^$|{unsafe}', text) for text in texts)


def _by_order(term: Term, low: Literal, high: Literal) -> Node:
    """`==` or `!=` said with bounds."""
    if term.op == "==":
        return all_of([Term(term.path, ">=", (low,)), Term(term.path, "<=", (high,))])
    return any_of([Term(term.path, "<", (low,)), Term(term.path, ">", (high,))])


def _each_value(term: Term, one: Callable[[Literal], Node]) -> Node:
    if term.range:
        return _by_order(term, *term.range)
    return (any_of if term.op == "==" else all_of)(map(one, term.values))


def _orion_ld(term: Term) -> Node | None:
    if term.pattern is not None or not _is_ordinary(term, "%22"):
        return None
    # It reads no exponent, and stores a filter's numbers in 32 bits or with six decimals.
    numbers = [literal.value for literal in term.literals if literal.kind == "number"]
    if not all(re.fullmatch(rf"-?\d{{1,9}}(\.\d{{1,{_ORION_DECIMALS}}})?", repr(number)) for number in numbers):
        return None
    term = _as_text(term)

    # `!=` works, but is listed as a bare "!", so that nobody could see or restore the filter.
    def other_than(value: Literal) -> Node:
        is_flag = value.kind == "bool"
        return Term(term.path, "==", (Literal.of(not value.value),)) if is_flag else _by_order(term, value, value)

    if term.op == "!=":
        return _each_value(term, other_than)
    # It refuses a list or a range whose values differ in type, as 9.5 and 35 do.
    mixed = len({type(literal.value) for literal in term.literals}) > 1
    return _each_value(term, lambda value: Term(term.path, "==", (value,))) if mixed else term


def _fits_orion_ld(node: Node) -> bool:
    """Its buffers are of fixed size, and hold each name as an IRI."""

    def widest(part: Node) -> int:
        return len(part.values) if isinstance(part, Term) else max(len(part.children), *map(widest, part.children))

    stored = len(syntax.render(node).encode()) + _IRI_LENGTH * sum(1 for _ in syntax.terms(node))
    return widest(node) <= _ORION_GROUP and stored <= _ORION_STORED_LENGTH


def _read_orion_ld(q: str) -> str:
    """It lists quotes as %22, fractions with six decimals, and a[b] as a.b (a sub-attribute would be an IRI)."""

    def members(path: re.Match[str]) -> str:
        return path[0] if path[2] in INSTANCE_MEMBERS else f"{path[1]}[{path[2]}]"

    parts = q.split("%22")
    parts[::2] = [_DOTTED.sub(members, re.sub(r"(\d\.\d+?)0+\b", r"\1", outside)) for outside in parts[::2]]
    return '"'.join(parts)


def _scorpio(term: Term) -> Node | None:
    if term.op == "!" or term.pattern is not None or not _is_ordinary(term, r"[;,|()']|\.\."):
        return None
    term = _as_text(term, encode="%+")

    # Lists match nothing, and `==` compares numbers as text, so that 30 is not 30.0.
    def one(value: Literal) -> Node:
        return _by_order(term, value, value) if value.kind == "number" else Term(term.path, term.op, (value,))

    return _each_value(term, one) if term.op in EQUALITY else term


def _antares(term: Term) -> Node | None:
    if term.pattern is not None and ("%" in term.pattern or not is_portable(term.pattern)):
        return None
    return _as_text(term, encode="%") if _is_ordinary(term, "^$", depth=2) else None


_AS_TEXT = "compares times as text, which is right for values written in UTC"

STANDARD = SubscriptionRules()
ORION_LD = SubscriptionRules(
    term=_orion_ld,
    fits=_fits_orion_ld,
    # It stores a Point filter and then ignores it, and refuses other geometries.
    geo=lambda _: False,
    read_q=_read_orion_ld,
    garbles_q=True,
    registrations=("bare",),
    caveat=f"Its q misses array items, VocabProperties and instances with a datasetId, and {_AS_TEXT}.",
)
SCORPIO = SubscriptionRules(
    term=_scorpio,
    # It takes metres for degrees.
    geo=lambda geo: geo.relation != "near",
    ids_as_pattern=True,
    read_q=unquote,
    registrations=("types",),
    caveat=f'Its q misses VocabProperties and may miss instances with a datasetId, takes 7 and "7" as equal, '
    f"and {_AS_TEXT}.",
)
ANTARES = SubscriptionRules(
    term=_antares,
    read_q=unquote,
    registrations=("pattern",),
    caveat=f"Its q matches a VocabProperty only by its full IRI, and {_AS_TEXT}.",
    near_caveat="Its distances can be up to 0.7% off.",
)
STELLIO = SubscriptionRules(registrations=("bare", "types"))

_RULES = {"orion-ld": ORION_LD, "scorpio": SCORPIO, "antares": ANTARES, "stellio": STELLIO}


def rules(dialect: Dialect) -> SubscriptionRules:
    return _RULES.get(dialect.name, STANDARD)
