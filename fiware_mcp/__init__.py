"""An MCP server for NGSI-LD context brokers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fiware_mcp.access import Caller, current_caller
    from fiware_mcp.config import Settings, SettingsError, load_settings
    from fiware_mcp.server import create_app, create_server

__version__ = "0.1.0"
__all__ = ["Caller", "Settings", "SettingsError", "create_app", "create_server", "current_caller", "load_settings"]

# Loaded on first use, so that `fiware-mcp --version` does not wait for the SDK.
_MODULES = {
    **dict.fromkeys(("Caller", "current_caller"), "access"),
    **dict.fromkeys(("Settings", "SettingsError", "load_settings"), "config"),
    **dict.fromkeys(("create_app", "create_server"), "server"),
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
