"""The allowlist of remote contexts. A broker downloads whichever one a request names; this server never does."""

from typing import Any

from fiware_mcp.config import ConnectionSettings
from fiware_mcp.ngsi.names import is_core_context
from fiware_mcp.results import invalid, shorten


def link(url: str) -> str:
    """Return the value of the `Link` header that names this URL as the JSON-LD context."""
    return f'<{url}>; rel="http://www.w3.org/ns/json-ld#context"; type="application/ld+json"'


def check_url(url: str, settings: ConnectionSettings) -> None:
    """Refuse a context URL that is neither on the connection's allowlist nor the core context."""
    if url not in settings.contexts and not is_core_context(url):  # Every request has the core context (4.4).
        allowed = ", ".join(settings.contexts) or "none"
        raise invalid(
            f"The context {shorten(url, 200)} is not allowed. Allowed: {shorten(allowed, 600)}. "
            "The operator can add it to NGSI_LD_CONTEXT_URLS."
        )


def check_document(value: Any, settings: ConnectionSettings, *, names_context: bool = False) -> None:
    """Refuse a body that names a remote context off the allowlist, at any depth."""
    if isinstance(value, dict):
        for key, member in value.items():
            check_document(member, settings, names_context=key in ("@context", "@import"))
    elif isinstance(value, list):
        for item in value:
            check_document(item, settings, names_context=names_context)
    elif names_context:
        if not isinstance(value, str):
            raise invalid("An @context must be an allowed URL, an object, or an array of those.")
        check_url(value, settings)
