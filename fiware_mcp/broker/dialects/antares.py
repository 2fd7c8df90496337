"""Antares."""

from dataclasses import replace
from urllib.parse import unquote

from fiware_mcp.broker.dialects import history, writes
from fiware_mcp.broker.dialects.base import Dialect, Releases, VersionRoute
from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.broker.forms import antares as forms

_ANY_RELEASE = QueryRules(ids_alone=("local", "types"))
_MEASURED = Trust(
    forms.in_query,
    id_patterns=True,
    scopes=True,
    # `near` is missing, because its distances are on a flat map and up to 0.7% off.
    geo_relations=("within", "contains", "intersects", "equals", "disjoint", "overlaps"),
    geo_boxes=True,
)

DIALECT = Dialect(
    "antares",
    "Antares",
    version_routes=(VersionRoute("/q/health", ("version",), mark='"store"'),),
    not_found=r"ResourceNotFound: entity \S+ not found",
    releases=(
        Releases((0, 1), (0, 1), queries=replace(_ANY_RELEASE, measured=_MEASURED, sampled=_MEASURED, picks=True)),
    ),
    queries=_ANY_RELEASE,
    writes=writes.ANTARES,
    history=history.ANTARES,
    subscriptions=SubscriptionRules(
        term=forms.in_subscription,
        read_q=unquote,
        registrations=("pattern",),
        garbles_partial_updates=True,
        caveat=f"Its q matches a VocabProperty only by its full IRI, and {TIMES_AS_TEXT}.",
        near_caveat="Its distances can be up to 0.7% off.",
    ),
)
