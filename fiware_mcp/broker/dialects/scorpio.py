"""NEC's Scorpio."""

from dataclasses import replace
from urllib.parse import unquote

from fiware_mcp.broker.dialects import history, writes
from fiware_mcp.broker.dialects.base import Dialect, Releases, VersionRoute
from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.broker.forms import plain
from fiware_mcp.broker.forms import scorpio as forms

_ANY_RELEASE = QueryRules(
    sampled=Trust(plain.attributes, changes=True, id_patterns=True, geo_boxes=True),
    only_location=True,
    ids_alone=("alone", "types"),
    everything=("types",),
)
_MEASURED = Trust(forms.in_query, changes=True, id_patterns=True)
# A geo filter sees one instance of `location`, so it needs a sample.
_RELEASE_5_0 = replace(
    _ANY_RELEASE, measured=_MEASURED, sampled=replace(_MEASURED, geo_boxes=True), decodes_twice=True, picks=True
)

DIALECT = Dialect(
    "scorpio",
    "Scorpio",
    # Every Quarkus application has this route.
    version_routes=(VersionRoute("/q/info", ("build", "version"), mark="ngsildbroker"),),
    not_found=r"Resource not found\.: \S+ was not found",
    releases=(Releases((5, 0), (5, 0), queries=_RELEASE_5_0),),
    problems={"TenantNotFound": "unknown_tenant"},
    details_need_attributes=True,
    queries=_ANY_RELEASE,
    writes=writes.SCORPIO,
    history=history.SCORPIO,
    subscriptions=SubscriptionRules(
        term=forms.in_subscription,
        # It takes metres for degrees.
        geo=lambda geo: geo.relation != "near",
        ids_as_pattern=True,
        read_q=unquote,
        registrations=("types",),
        caveat=f'Its q misses VocabProperties and may miss instances with a datasetId, takes 7 and "7" as equal, '
        f"and {TIMES_AS_TEXT}.",
    ),
)
