"""How one term of `q` is put to a broker, so that no true match is lost whatever the attribute holds.

Nothing here knows an attribute's kind. A form that a broker gets right for a Property may miss a list, a language
map or a vocabulary term, so it goes with a second form that selects the entities which the broker cannot judge.
"""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS
from fiware_mcp.ngsi.q.syntax import And, Literal, Node, Path, Term, all_of, any_of

_NAME = re.compile(r"[^\W\d_]\w*")
LAST_CHARACTER = chr(sys.maxunicode)


@dataclass(frozen=True)
class Pushdown:
    """A `q` for the broker. Every true match meets it or one of `unjudged`, which select what the broker cannot judge.

    If `exact`, an entity that meets `q` and none of `unjudged` is a true match.
    """

    q: str
    unjudged: tuple[str, ...] = ()
    exact: bool = True
    # Attributes to name in `expandValues`.
    expand: tuple[str, ...] = ()


# None means that the broker can exclude nothing by this term.
Translate = Callable[[Term], Pushdown | None]
# The form of a term may depend on the whole filter that it stands in.
Forms = Callable[[Node], Translate]


def push(node: Node, translate: Translate) -> Pushdown | None:
    """Return a `q` for the whole filter that every true match meets, or None if the broker can exclude nothing."""
    if isinstance(node, Term):
        sent = translate(node)
        return sent and Pushdown(joined("|", (sent.q, *sent.unjudged)), sent.unjudged, sent.exact, sent.expand)
    parts = [sent for child in node.children if (sent := push(child, translate))]
    whole = len(parts) == len(node.children)
    if not parts or not (whole or isinstance(node, And)):
        return None
    return Pushdown(
        joined(";" if isinstance(node, And) else "|", (part.q for part in parts)),
        tuple(dict.fromkeys(each for part in parts for each in part.unjudged)),
        whole and all(part.exact for part in parts),
        tuple(dict.fromkeys(name for part in parts for name in part.expand)),
    )


def joined(operator: str, parts: Iterable[str]) -> str:
    """Return the distinct parts joined by the operator, `;` or `|`, in parentheses if there are several."""
    distinct = list(dict.fromkeys(parts))
    return distinct[0] if len(distinct) == 1 else f"({operator.join(distinct)})"


def is_plain_name(name: str) -> bool:
    """Return whether every broker reads this name in `q` as that of an attribute."""
    return name not in ENTITY_MEMBERS and name not in INSTANCE_MEMBERS and bool(_NAME.fullmatch(name))


def is_attribute(path: Path) -> bool:
    """Return whether the path is one plain attribute name, with no sub-attribute, member or link."""
    return len(path.names) == 1 and not path.members and is_plain(path)


def is_plain(path: Path) -> bool:
    """Return whether the path follows no link, and has only names that every broker reads as attributes."""
    return not path.links and all(map(is_plain_name, path.names + path.members))


def is_text(literal: Literal) -> bool:
    """Return whether the literal is text that is not compared as a time."""
    return literal.is_text and not literal.is_temporal


def is_double(literal: Literal) -> bool:
    """Return whether the literal is a number that survives being read as a double, as brokers read those in `q`."""
    return literal.kind == "number" and not isinstance(literal.value, str) and abs(literal.value) < 2**53


def loosely(text: str) -> str:
    """Return a pattern that finds at least this text, and needs no escapes."""
    return re.sub("[^A-Za-z0-9]+", ".*", text)


def by_order(term: Term, low: Literal, high: Literal) -> Node:
    """Return the term's `==` or `!=` on the range from `low` to `high`, written as two comparisons."""
    if term.op == "==":
        return all_of([Term(term.path, ">=", (low,)), Term(term.path, "<=", (high,))])
    return any_of([Term(term.path, "<", (low,)), Term(term.path, ">", (high,))])


def each_value(term: Term, one: Callable[[Literal], Node]) -> Node:
    """Return an `==` or `!=` term without its list or range: `one` rewrites each value, and a range becomes bounds."""
    if term.range:
        return by_order(term, *term.range)
    return (any_of if term.op == "==" else all_of)(map(one, term.values))
