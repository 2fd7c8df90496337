"""An invented town behind an httpx transport, so that the real tools can be tried without a broker."""

from typing import TYPE_CHECKING, Any

from fiware_mcp.config import Settings, load_settings

if TYPE_CHECKING:
    import httpx

# RFC 2606 reserves the domain, so this address can never be a real broker's.
URL = "http://demo.invalid"
# The settings that lead to a real broker or to its journal, and what the demo has in their place.
REAL_BROKER_SETTINGS: dict[str, Any] = {
    "broker_url": URL,
    "dialect": "standard",
    "state_url": "sqlite://",
    "headers": {},
    "context_urls": [],
    **dict.fromkeys(("config", "temporal_url", "tenant", "ca_file", "context_url")),
    **dict.fromkeys(("oauth_token_url", "oauth_client_id", "oauth_client_secret", "oauth_scope")),
}


def demo_settings(*, live: bool = False) -> Settings:
    """The environment's settings, with the demo in the broker's place. A `live` town comes with watches."""
    settings = load_settings(**REAL_BROKER_SETTINGS)
    if live and settings.toolsets is None:
        return load_settings(**REAL_BROKER_SETTINGS, toolsets=["+watches"])
    return settings


def demo_transport(*, live: bool = False) -> "httpx.MockTransport":
    """The town as it is now, which changes by itself if it is `live`. Writes last as long as the transport."""
    from fiware_mcp.demo.agent import with_agent
    from fiware_mcp.demo.api import transport
    from fiware_mcp.demo.live import living
    from fiware_mcp.demo.store import Store
    from fiware_mcp.demo.town import Town
    from fiware_mcp.ngsi import times

    town = Town(times.now())
    store = Store(town.entities, town.history)
    still = with_agent(store, transport(store).handler)
    return living(store, still) if live else still
