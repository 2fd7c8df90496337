"""The `q` to send for a whole filter, put together from what the broker's dialect makes of each term."""

from fiware_mcp.broker.forms.terms import Sent, Translate, joined
from fiware_mcp.ngsi.q.syntax import And, Node, Term, all_of, any_of


def push(node: Node, translate: Translate) -> Sent | None:
    """A `q` that every true match meets, the unjudged ones too; None if the broker can exclude nothing."""
    if isinstance(node, Term):
        sent = translate(node)
        return sent and Sent(joined("|", (sent.q, *sent.unjudged)), sent.unjudged, sent.exact, sent.expand)
    parts = [sent for child in node.children if (sent := push(child, translate))]
    whole = len(parts) == len(node.children)
    if not parts or not (whole or isinstance(node, And)):
        return None
    return Sent(
        joined(";" if isinstance(node, And) else "|", (part.q for part in parts)),
        tuple(dict.fromkeys(each for part in parts for each in part.unjudged)),
        whole and all(part.exact for part in parts),
        tuple(dict.fromkeys(name for part in parts for name in part.expand)),
    )


def sent_part(node: Node, translate: Translate) -> Node | None:
    """The terms that `push` has a form for, as a filter of their own."""
    if isinstance(node, Term):
        return node if translate(node) else None
    parts = [part for child in node.children if (part := sent_part(child, translate))]
    if isinstance(node, And):
        return all_of(parts) if parts else None
    return any_of(parts) if len(parts) == len(node.children) else None
