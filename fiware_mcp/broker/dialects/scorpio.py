"""NEC's Scorpio."""

from fiware_mcp.broker.dialects.base import Dialect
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
)
