"""Antares."""

from fiware_mcp.broker.dialects.base import Dialect

DIALECT = Dialect(
    "antares",
    "Antares",
    version_path="/q/health",
    read_version=lambda health: health.get("version") if "store" in health else None,
)
