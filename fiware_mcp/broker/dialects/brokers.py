"""The brokers that are known: how each is recognised, and which parts of a query it gets right."""

from dataclasses import replace

from fiware_mcp.broker.dialects import history
from fiware_mcp.broker.dialects.base import Dialect, VersionRoute
from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.q_translation import antares, plain, scorpio

# Neither `q` nor a geo filter reaches an instance with a datasetId, so both lose matches. Only a box is sent, because
# MongoDB measures on a sphere, `near` has no count, and half the relations are missing or approximate.
_ORION_LD = QueryRules(
    beyond_limits=Trust(plain.attributes_and_members, changes=True, id_patterns=True, geo_boxes=True),
    lists_by_creation=True,
    lists_only_local=True,
    expands_terms_below=True,
)
ORION_LD = Dialect(
    "orion-ld",
    "Orion-LD",
    version_routes=(
        VersionRoute("/version", ("orionld version",)),
        VersionRoute("/ngsi-ld/ex/v1/version", ("Orion-LD version",)),
    ),
    not_found=r"Entity Not Found: \S+",
    problems={"NonExistingTenant": "unknown_tenant"},
    types_window=1_000,
    queries=_ORION_LD,
    measured_releases={(1, 7): replace(_ORION_LD, measured=Trust(changes=True, id_patterns=True))},
    default_mode=replace(
        _ORION_LD,
        beyond_limits=replace(_ORION_LD.beyond_limits, id_patterns=False),
        stamps_every_change=False,  # Deleting an attribute does not.
        lists_by_post=True,
        everything=("types",),
    ),
    history=history.ORION_LD,
    separate_history=history.MINTAKA,
)

_SCORPIO = QueryRules(appends_unstamped=True, only_location=True, ids_alone=("alone", "types"), everything=("types",))
_SCORPIO_TRUST = Trust(scorpio.in_query, changes=True, id_patterns=True)
SCORPIO = Dialect(
    "scorpio",
    "Scorpio",
    # Every Quarkus application has this route.
    version_routes=(VersionRoute("/q/info", ("build", "version"), mark="ngsildbroker"),),
    not_found=r"Resource not found\.: \S+ was not found",
    problems={"TenantNotFound": "unknown_tenant"},
    details_need_attributes=True,
    queries=_SCORPIO,
    measured_releases={
        (5, 0): replace(
            _SCORPIO,
            measured=_SCORPIO_TRUST,
            # A geo filter sees one instance of `location`, so it loses matches.
            beyond_limits=replace(_SCORPIO_TRUST, geo_boxes=True),
            decodes_twice=True,
            picks=True,
        )
    },
    history=history.SCORPIO,
)

_ANTARES = QueryRules(ids_alone=("local", "types"))
_ANTARES_TRUST = Trust(
    antares.in_query,
    id_patterns=True,
    scopes=True,
    # `near` is missing, because its distances are on a flat map and up to 0.7% off.
    geo_relations=("within", "contains", "intersects", "equals", "disjoint", "overlaps"),
    geo_boxes=True,
)
ANTARES = Dialect(
    "antares",
    "Antares",
    version_routes=(VersionRoute("/q/health", ("version",), mark='"store"'),),
    not_found=r"ResourceNotFound: entity \S+ not found",
    queries=_ANTARES,
    measured_releases={(0, 1): replace(_ANTARES, measured=_ANTARES_TRUST, beyond_limits=_ANTARES_TRUST, picks=True)},
    history=history.ANTARES,
)

# Stellio does not tell its release, so its filters are never relied on.
STELLIO = Dialect(
    "stellio",
    "Stellio",
    not_found=r"Entity \S+ does not exist.*",
    details_need_attributes=True,
    queries=QueryRules(largest_limit=100, ids_alone=("local", "types")),
    history=history.STELLIO,
)
