"""The plainest forms of `q`, which brokers get right for an attribute with one instance and a simple value.

Whether the stored attributes are like that is for a sample to show (query/sampling.py).
"""

import re
from datetime import timedelta
from functools import partial

from fiware_mcp.broker.forms.pushdown import push
from fiware_mcp.broker.forms.subscriptions import each_value
from fiware_mcp.broker.forms.terms import Sent, Translate, is_plain, is_text
from fiware_mcp.ngsi.q.compare import moment_of
from fiware_mcp.ngsi.q.syntax import EQUALITY, Node, Path, Term, render, terms
from fiware_mcp.ngsi.times import format_time

# Orion-LD's parser overruns its stack beyond ten parts in one group.
_MOST_TERMS = 10
# Orion-LD reads 32 bits of an integer, and no exponent.
_NUMBER = re.compile(r"-?\d{1,9}(\.\d+)?")
# Some brokers read punctuation as syntax even inside quotes, or decode it twice.
_TEXT = re.compile(r"\w[\w :/#-]*(\.[\w :/#-]+)*(?<! )")


def attributes(q: Node) -> Translate:
    """Presence, equality and the order of numbers, on an attribute itself."""
    return partial(_term, members=False) if _is_short(q) else lambda _: None


def attributes_and_members(q: Node) -> Translate:
    """The same, also on a member such as address[city], which Stellio would take for a language."""
    return partial(_term, members=True) if _is_short(q) else lambda _: None


def changed_since(term: Term) -> Sent | None:
    """`modifiedAt>T`, a second early, since a broker may keep whole seconds or compare times as text."""
    if term.path != Path(("modifiedAt",)) or term.op not in (">", ">=") or not term.values[0].is_temporal:
        return None
    moment = moment_of(str(term.values[0].value))
    if moment is None or moment.year < 2000:
        return None
    return Sent(f"modifiedAt>{format_time(moment.replace(microsecond=0) - timedelta(seconds=1))}", exact=False)


def _is_short(q: Node) -> bool:
    return sum(len(term.literals) or 1 for term in terms(q)) <= _MOST_TERMS


def _term(term: Term, *, members: bool) -> Sent | None:
    path = term.path
    if len(path.names) > 1 or not is_plain(path) or (path.members and not (members and term.op)):
        return None
    if term.op is None:
        return Sent(str(path))
    if term.op == "!" or term.pattern is not None or (term.range and term.op == "!="):
        return None
    if len(term.literals) > 1:
        return push(each_value(term, lambda value: Term(path, term.op, (value,))), partial(_term, members=members))
    (literal,) = term.values
    if literal.kind == "number":
        return Sent(render(term)) if _NUMBER.fullmatch(repr(literal.value)) else None
    if term.op not in EQUALITY:
        return None
    if literal.kind == "bool":
        return Sent(render(term))
    is_simple = is_text(literal) and _TEXT.fullmatch(str(literal.value))
    return Sent(f'{path}{term.op}"{literal.value}"') if is_simple else None
