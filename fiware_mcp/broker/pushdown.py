"""The `q` to send for a whole filter, put together from what the broker's dialect makes of each term."""

from collections.abc import Callable
from dataclasses import dataclass

from fiware_mcp.broker.dialects import terms
from fiware_mcp.broker.dialects.queries import rules
from fiware_mcp.broker.dialects.terms import Sent, joined
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.q import syntax
from fiware_mcp.ngsi.q.syntax import And, Node, Term
from fiware_mcp.ngsi.selection import Filter

# Orion-LD's parser overruns its stack beyond ten parts in one group.
_MOST_PLAIN_TERMS = 10
_COMMON_RELATIONS = ("near", "within", "intersects")


def push(node: Node, translate: Callable[[Term], Sent | None]) -> Sent | None:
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


@dataclass(frozen=True)
class Delegated:
    """A filter that the broker must evaluate alone, as in a subscription."""

    # The text to send; None without a `q`.
    q: str | None
    # Why the broker would give wrong answers, one sentence each. If there are none, it is `exact`.
    problems: tuple[str, ...] = ()
    # What this broker gets wrong only for some kinds of stored attribute.
    caveat: str | None = None

    @property
    def exact(self) -> bool:
        return not self.problems


async def delegate(broker: Broker, wanted: Filter) -> Delegated:
    """Whether the broker itself would evaluate the filter rightly, where we cannot check what it selects."""
    dialect = await broker.dialect()
    known = rules(dialect)
    problems = [
        f"{name} is evaluated by this server, and brokers do not have it."
        for name in ("search", "observed_before", "observed_after")
        if getattr(wanted, name) is not None
    ]
    if wanted.scope_q is not None and not known.scopes:
        problems.append(f"scopeQ is not evaluated reliably by {dialect.label}.")
    geo = wanted.geo
    # An error of a few metres in a kilometre is accepted here, since nothing else can be sent.
    if geo and not known.exact_geo(geo) and not (known.boxed_geo(geo) and geo.relation in _COMMON_RELATIONS):
        problems.append(f"{geo.relation} on {geo.geoproperty} is not evaluated reliably by {dialect.label}.")
    if wanted.q is None:
        return Delegated(None, tuple(problems))

    def translate(term: Term) -> Sent | None:
        sent = push_plainly(_spelt_out(term)) if known.measured else terms.decoded_once(term)
        if sent is None or not sent.exact:
            problems.append(f"`{syntax.render(term)}` is not evaluated reliably by {dialect.label}.")
        return sent

    sent = push(wanted.q, translate)
    if known.default_instance_only and sum(1 for _ in syntax.terms(wanted.q)) > _MOST_PLAIN_TERMS:
        problems.append(f"{dialect.label} takes at most {_MOST_PLAIN_TERMS} conditions.")
    text = unwrapped(sent.q) if sent and not problems else syntax.render(wanted.q)
    return Delegated(text, tuple(problems), known.caveat)


def _spelt_out(term: Term) -> Node:
    """A list as the comparisons that it stands for, and a range as its two bounds."""
    if term.range and term.op == "==":
        return syntax.all_of([Term(term.path, ">=", term.range[:1]), Term(term.path, "<=", term.range[1:])])
    if len(term.values) > 1:
        each = [Term(term.path, term.op, (value,)) for value in term.values]
        return syntax.any_of(each) if term.op == "==" else syntax.all_of(each)
    return term
