"""The `q` to send for a whole filter, put together from what the broker's dialect makes of each term."""

from fiware_mcp.broker.dialects import terms
from fiware_mcp.broker.dialects.terms import Sent, Translate, joined
from fiware_mcp.ngsi.q import syntax
from fiware_mcp.ngsi.q.syntax import And, Node, Term

# Orion-LD's parser overruns its stack beyond ten parts in one group.
_MOST_PLAIN_TERMS = 10


def push(node: Node, translate: Translate) -> Sent | None:
    """A `q` that every true match meets, its doubts included; None if the broker can exclude nothing."""
    if isinstance(node, Term):
        sent = translate(node)
        return sent and Sent(joined("|", (sent.q, *sent.doubts)), sent.doubts, sent.exact, sent.expand)
    parts = [sent for child in node.children if (sent := push(child, translate))]
    whole = len(parts) == len(node.children)
    if not parts or not (whole or isinstance(node, And)):
        return None
    return Sent(
        joined(";" if isinstance(node, And) else "|", (part.q for part in parts)),
        tuple(dict.fromkeys(doubt for part in parts for doubt in part.doubts)),
        whole and all(part.exact for part in parts),
        tuple(dict.fromkeys(name for part in parts for name in part.expand)),
    )


def push_plainly(node: Node) -> Sent | None:
    """The ordinary terms of a filter as they are, for data with one instance of each attribute."""
    if sum(1 for _ in syntax.terms(node)) > _MOST_PLAIN_TERMS:
        return None
    return push(node, lambda term: Sent(text) if (text := terms.plainly(term)) else None)


def unwrapped(q: str) -> str:
    """Without the parentheses that `joined` put around the whole."""
    return q[1:-1] if q.startswith("(") else q
