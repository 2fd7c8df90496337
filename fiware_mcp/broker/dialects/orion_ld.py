"""FIWARE's Orion-LD."""

from dataclasses import replace

from fiware_mcp.broker.dialects import history, writes
from fiware_mcp.broker.dialects.base import Dialect, Releases, VersionRoute
from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.broker.forms import orion_ld as forms
from fiware_mcp.broker.forms import plain

OLD_VOCAB_KIND = "VocabularyProperty"

# Neither `q` nor a geo filter reaches an instance with a datasetId, so both need a sample. Only a box is sent, because
# MongoDB measures on a sphere, `near` has no count, and half the relations are missing or approximate.
_ANY_RELEASE = QueryRules(
    sampled=Trust(plain.attributes_and_members, changes=True, id_patterns=True, geo_boxes=True), lists_by_creation=True
)

DIALECT = Dialect(
    "orion-ld",
    "Orion-LD",
    version_routes=(
        VersionRoute("/version", ("orionld version",)),
        VersionRoute("/ngsi-ld/ex/v1/version", ("Orion-LD version",)),
    ),
    not_found=r"Entity Not Found: \S+",
    releases=(
        Releases((1, 7), (1, 7), queries=replace(_ANY_RELEASE, measured=Trust(changes=True, id_patterns=True))),
        Releases(last=(1, 7), writes=writes.ORION_LD_UNTIL_1_7),
        Releases(first=(1, 12), writes=writes.ORION_LD_FROM_1_12),
    ),
    problems={"NonExistingTenant": "unknown_tenant"},
    types_window=1_000,
    queries=_ANY_RELEASE,
    default_mode=replace(
        _ANY_RELEASE,
        sampled=replace(_ANY_RELEASE.sampled, id_patterns=False),
        lists_by_post=True,
        everything=("types",),
    ),
    writes=writes.ORION_LD,
    history=history.ORION_LD,
    subscriptions=SubscriptionRules(
        term=forms.in_subscription,
        fits=forms.fits,
        # It stores a Point filter and then ignores it, and refuses other geometries.
        geo=lambda _: False,
        read_q=forms.as_listed,
        garbles_q=True,
        registrations=("bare",),
        caveat=f"Its q misses array items, VocabProperties and instances with a datasetId, and {TIMES_AS_TEXT}.",
    ),
    separate_history=history.MINTAKA,
)
