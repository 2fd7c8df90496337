"""Which subscription filters each broker gets right, and how it lists subscriptions and registrations.

A broker matches a changed entity with other code than it answers a query with, so these rules are not those of
queries. Nothing can check a notification afterwards: a filter is sent in a form that the broker gets right, or refused.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal
from urllib.parse import unquote

from fiware_mcp.broker.q_translation import subscriptions as forms
from fiware_mcp.ngsi.q.syntax import Node, Term

if TYPE_CHECKING:
    from fiware_mcp.ngsi.geo.geometry import GeoFilter


@dataclass(frozen=True)
class SubscriptionRules:
    """How a broker has to be given a subscription, and how it lists one."""

    # A term in a form that the broker gets right; None if there is none.
    term: Callable[[Term], Node | None] = forms.standard
    # Whether its parser can take the whole filter.
    fits: Callable[[Node], bool] = lambda _: True
    geo: Callable[["GeoFilter"], bool] = lambda _: True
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


_TIMES_AS_TEXT = "compares times as text, which is right for values written in UTC"
# By the name of the dialect.
RULES = {
    "standard": SubscriptionRules(),
    "orion-ld": SubscriptionRules(
        term=forms.for_orion_ld,
        fits=forms.fits_orion_ld,
        # It stores a Point filter and then ignores it, and refuses other geometries.
        geo=lambda _: False,
        read_q=forms.read_orion_ld,
        garbles_q=True,
        registrations=("bare",),
        caveat=f"Its q misses array items, VocabProperties and instances with a datasetId, and {_TIMES_AS_TEXT}.",
    ),
    "scorpio": SubscriptionRules(
        term=forms.for_scorpio,
        # It takes metres for degrees.
        geo=lambda geo: geo.relation != "near",
        ids_as_pattern=True,
        read_q=unquote,
        registrations=("types",),
        caveat=f'Its q misses VocabProperties and may miss instances with a datasetId, takes 7 and "7" as equal, '
        f"and {_TIMES_AS_TEXT}.",
    ),
    "antares": SubscriptionRules(
        term=forms.for_antares,
        read_q=unquote,
        registrations=("pattern",),
        garbles_partial_updates=True,
        caveat=f"Its q matches a VocabProperty only by its full IRI, and {_TIMES_AS_TEXT}.",
        near_caveat="Its distances can be up to 0.7% off.",
    ),
    "stellio": SubscriptionRules(registrations=("bare", "types")),
}
