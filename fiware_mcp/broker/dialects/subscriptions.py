"""Which subscription filters each broker gets right, and how it lists subscriptions and registrations.

A broker matches a changed entity with other code than it answers a query with, so these rules are not those of
queries. Nothing can check a notification afterwards: a filter is sent in a form that the broker gets right, or refused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from fiware_mcp.broker.forms import subscriptions
from fiware_mcp.ngsi.geo.geometry import GeoFilter
from fiware_mcp.ngsi.q.syntax import Node, Term


@dataclass(frozen=True)
class SubscriptionRules:
    # A term in a form that the broker gets right; None if there is none.
    term: Callable[[Term], Node | None] = subscriptions.standard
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
    registrations: tuple[Literal["bare", "pattern", "types"], ...] = ("bare", "pattern", "types")
    # Set where a forwarded update of one attribute reaches an agent with its value wrapped in another Property.
    garbles_partial_updates: bool = False
    # What it gets wrong about a `q` that was accepted, for some kinds of stored attribute.
    caveat: str | None = "Its matching of q has not been measured: test the subscription with a real change."
    near_caveat: str | None = None


TIMES_AS_TEXT = "compares times as text, which is right for values written in UTC"
