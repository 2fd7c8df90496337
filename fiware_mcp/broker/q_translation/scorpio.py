"""The forms of `q` that Scorpio gets right in a query."""

import math
import re
import sys
from dataclasses import replace

from fiware_mcp.broker.q_translation.terms import (
    LAST_CHARACTER,
    Pushdown,
    Translate,
    is_attribute,
    is_double,
    is_plain,
    is_plain_name,
    is_text,
    joined,
    loosely,
)
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.q.syntax import EQUALITY, Literal, Node, Term, render_literal, terms

_LARGEST = sys.float_info.max


def _number(value: float) -> str:
    return render_literal(Literal.of(value))


def in_query(q: Node) -> Translate:
    """Return the function that translates each term of this filter for Scorpio.

    Scorpio answers 500 to some filters that have both a number and a boolean, so there the booleans stay here.
    """
    has_number = any(literal.kind == "number" for term in terms(q) for literal in term.literals)

    def translate(term: Term) -> Pushdown | None:
        if has_number and any(literal.kind == "bool" for literal in term.literals):
            sent = _term(Term(term.path))
            return sent and replace(sent, exact=False)
        return _term(term)

    return translate


def _term(term: Term) -> Pushdown | None:
    """Translate one term.

    Scorpio compares JSON of any type, in the order text < number < boolean, and reads `a!=x` as `a;not a==x`. It sees
    no value in a list, a language map or a typed value, and loses a bare name before `)`.
    """
    path = term.path
    if term.op == "!" or not is_plain_name(path.attribute):
        return None
    # Nothing lies in this range. The colons keep it from being expanded as a vocabulary term.
    has = f"{path.attribute}!=-:b..-:a"
    if term.op is None:
        return Pushdown(has, exact=is_attribute(path))
    unequal = term.op == "!="
    spans = _values(term) if is_attribute(path) or (is_plain(path) and not unequal) else None
    if spans is None:
        return Pushdown(has, exact=False)
    kinds = {literal.kind for literal in term.literals}
    highest = "true" if "bool" in kinds else _number(_LARGEST) if "number" in kinds else LAST_CHARACTER
    unjudged = [f"{path}!=-:..{highest}"]  # It sees no value there that it could compare.
    if kinds & {"bool", "number"}:
        unjudged.append(f"{path}~=.:")  # For a vocabulary term it turns the range into an IRI, and compares that.
    for text in (str(literal.value) for literal in term.values if literal.is_text):
        if local_name(text) == text:
            # A vocabulary term that the context does not map. The last dot is the quote that Scorpio's ~= sees.
            unjudged.append(f"{path}~=[/#:]{loosely(text)}.$")
    if unequal:
        unjudged.append(f"{path}.datasetId~=.")
    q = joined(";", (f"{path}!={span}" for span in spans)) if unequal else joined("|", (f"{path}=={s}" for s in spans))
    return Pushdown(q, tuple(unjudged), exact=is_attribute(path))


def _values(term: Term) -> list[str] | None:
    """Return what to write after ==, if anything is safe. A number goes as a range, because `==7` also matches "7"."""
    if term.pattern is not None:
        return None
    if term.op in EQUALITY and not term.range:
        values = [_value(literal) for literal in term.values]
        return None if None in values else [value for value in values if value]
    if not all(map(is_double, term.literals)):
        return None
    low, high = float(term.literals[0].value), float(term.literals[-1].value)
    low, high = {
        ">": (math.nextafter(low, math.inf), _LARGEST),
        ">=": (low, _LARGEST),
        "<": (-_LARGEST, math.nextafter(high, -math.inf)),
        "<=": (-_LARGEST, high),
    }.get(term.op or "", (low, high))
    return [f"{_number(low)}..{_number(high)}"]


def _value(literal: Literal) -> str | None:
    if literal.kind == "bool" or is_double(literal):
        return f"{render_literal(literal)}..{render_literal(literal)}"
    text = str(literal.value)
    # It drops the quotes first: punctuation then becomes syntax, and text that Java can read becomes a number.
    readable = re.fullmatch(r"\w[\w :/@#.+&%-]*(?<! )", text) and ".." not in text
    not_text = re.fullmatch(r"(?i)true|false|nan|infinity|\d[\d.]*(e[+-]?\d+)?[fd]?|0x.*", text)
    return f'"{text}"' if is_text(literal) and readable and not not_text else None
