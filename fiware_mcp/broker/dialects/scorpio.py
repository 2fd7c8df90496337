"""NEC's Scorpio."""

from urllib.parse import unquote

from fiware_mcp.broker.dialects import history, scorpio_q, writes
from fiware_mcp.broker.dialects.base import Dialect
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import TIMES_AS_TEXT, SubscriptionRules
from fiware_mcp.results import Json


def _version(info: Json) -> str | None:
    # Every Quarkus application has this route.
    build = info.get("build")
    return build.get("version") if isinstance(build, dict) and "ngsildbroker" in str(build.get("group")) else None


DIALECT = Dialect(
    "scorpio",
    "Scorpio",
    version_path="/q/info",
    read_version=_version,
    problems={"TenantNotFound": "unknown_tenant"},
    details_need_attributes=True,
    queries=QueryRules(
        measured=True,
        translator=scorpio_q.in_query,
        decodes_twice=True,
        picks=True,
        scopes=False,
        # Any other geoproperty is a 500.
        exact_geo=lambda geo: geo.geoproperty == "location",
        boxed_geo=lambda geo: geo.geoproperty == "location",
        ids_alone=("alone", "types"),
        everything=("types",),
    ),
    writes=writes.SCORPIO,
    history=history.SCORPIO,
    subscriptions=SubscriptionRules(
        term=scorpio_q.in_subscription,
        # It takes metres for degrees.
        geo=lambda geo: geo.relation != "near",
        ids_as_pattern=True,
        read_q=unquote,
        registrations=("types",),
        caveat=f'Its q misses VocabProperties and may miss instances with a datasetId, takes 7 and "7" as equal, '
        f"and {TIMES_AS_TEXT}.",
    ),
)
