"""The operator's settings, read from `NGSI_LD_*` environment variables and a TOML file (docs/settings.md)."""

from fiware_mcp.config.connection import CREDENTIAL_HEADER, RESERVED_HEADERS, TENANT_HEADER, ConnectionSettings
from fiware_mcp.config.fields import API_ROOT, PREFIX, SettingsError
from fiware_mcp.config.settings import Settings, load_settings

__all__ = [
    "API_ROOT",
    "CREDENTIAL_HEADER",
    "PREFIX",
    "RESERVED_HEADERS",
    "TENANT_HEADER",
    "ConnectionSettings",
    "Settings",
    "SettingsError",
    "load_settings",
]
