"""An invented town behind an httpx transport, so that the real tools can be tried without a broker."""

from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fiware_mcp.config import Settings, load_settings

if TYPE_CHECKING:
    import httpx

# RFC 2606 reserves the domain, so this address can never be a real broker's.
URL = "http://demo.invalid"
DEFINITIONS = Path(__file__).with_name("definitions.toml")
# The settings that lead to a real broker or to its journal, and what the demo has in their place.
REAL_BROKER_SETTINGS: dict[str, Any] = {
    "broker_url": URL,
    "dialect": "standard",
    "state_url": "sqlite://",
    "headers": {},
    "context_urls": [],
    **dict.fromkeys(("config", "temporal_url", "history_url", "tenant", "ca_file", "context_url")),
    **dict.fromkeys(("oauth_token_url", "oauth_client_id", "oauth_client_secret", "oauth_scope")),
}


def demo_settings(*, live: bool = False) -> Settings:
    """Return the environment's settings, with the demo in the broker's place. A `live` town comes with watches."""
    own = REAL_BROKER_SETTINGS | {"config": DEFINITIONS}
    settings = load_settings(**own)
    if live and settings.toolsets is None:
        return load_settings(**own, toolsets=["+watches"])
    return settings


def demo_transport(*, live: bool = False) -> "httpx.MockTransport":
    """Return an httpx transport that answers as a broker with the town, which changes by itself if it is `live`.

    Writes last as long as the transport.
    """
    from fiware_mcp.demo.agent import with_agent
    from fiware_mcp.demo.api import transport
    from fiware_mcp.demo.live import living
    from fiware_mcp.demo.store import DemoStore
    from fiware_mcp.demo.town import Town
    from fiware_mcp.demo.untidy import HOURS
    from fiware_mcp.ngsi import times

    town = Town(times.now())
    store = DemoStore(town.entities, town.history, times.format_time(town.time - timedelta(hours=HOURS)))
    still = with_agent(store, transport(store).handler)
    return living(store, still) if live else still
