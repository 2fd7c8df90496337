"""The plainest forms of `q`, which brokers get right for an attribute with one instance and a simple value.

They lose other matches, so they are sent only beyond the limits of a scan.
"""

import re
from datetime import timedelta
from functools import partial

from fiware_mcp.broker.q_translation.terms import Pushdown, Translate, each_value, is_plain, is_text, push
from fiware_mcp.ngsi.q.syntax import EQUALITY, Node, Path, Term, render, terms
from fiware_mcp.ngsi.times import format_time

# Orion-LD's parser overruns its stack beyond ten parts in one group.
_MOST_TERMS = 10
# Orion-LD reads 32 bits of an integer, and no exponent.
_NUMBER = re.compile(r"-?\d{1,9}(\.\d+)?")
# Some brokers read punctuation as syntax even inside quotes, or decode it twice.
_TEXT = re.compile(r"\w[\w :/#-]*(\.[\w :/#-]+)*(?<! )")


def attributes(q: Node) -> Translate:
    """Return the translator that sends only presence, equality and the order of numbers, on an attribute itself."""
    return partial(_term, members=False) if _is_short(q) else lambda _: None


def attributes_and_members(q: Node) -> Translate:
    """Return a translator like `attributes` that also sends address[city], which Stellio would take for a language."""
    return partial(_term, members=True) if _is_short(q) else lambda _: None


def changed_since(term: Term) -> Pushdown | None:
    """Return the form of a term `modifiedAt>T` to send, or None for any other term.

    It is a second early, since a broker may keep whole seconds or compare times as text.
    """
    if term.path != Path(("modifiedAt",)) or term.op not in (">", ">=") or not term.values[0].is_temporal:
        return None
    from fiware_mcp.ngsi.q.compare import moment_of

    moment = moment_of(str(term.values[0].value))
    if moment is None or moment.year < 2000:
        return None
    return Pushdown(f"modifiedAt>{format_time(moment.replace(microsecond=0) - timedelta(seconds=1))}", exact=False)


def _is_short(q: Node) -> bool:
    return sum(len(term.literals) or 1 for term in terms(q)) <= _MOST_TERMS


def _term(term: Term, *, members: bool) -> Pushdown | None:
    path = term.path
    if len(path.names) > 1 or not is_plain(path) or (path.members and not (members and term.op)):
        return None
    if term.op is None:
        return Pushdown(str(path))
    if term.op == "!" or term.pattern is not None or (term.range and term.op == "!="):
        return None
    if len(term.literals) > 1:
        return push(each_value(term, lambda value: Term(path, term.op, (value,))), partial(_term, members=members))
    (literal,) = term.values
    if literal.kind == "number":
        return Pushdown(render(term)) if _NUMBER.fullmatch(repr(literal.value)) else None
    if term.op not in EQUALITY:
        return None
    if literal.kind == "bool":
        return Pushdown(render(term))
    is_simple = is_text(literal) and _TEXT.fullmatch(str(literal.value))
    return Pushdown(f'{path}{term.op}"{literal.value}"') if is_simple else None
