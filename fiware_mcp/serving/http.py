"""Streamable HTTP at /mcp."""

from typing import Any

from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings

from fiware_mcp.config import Settings

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def transport_security(settings: Settings, host: str) -> TransportSecuritySettings:
    """Host and Origin checks for every bind address; the SDK would drop them beyond loopback."""
    bound = () if host in ("0.0.0.0", "::") else (f"[{host}]" if ":" in host else host,)
    hosts = [*_LOOPBACK, *bound, *settings.allowed_hosts]
    origins = [f"http://{name}{port}" for name in (*_LOOPBACK, *bound) for port in ("", ":*")]
    return TransportSecuritySettings(
        allowed_hosts=[*hosts, *(f"{name}:*" for name in hosts)],
        allowed_origins=[*origins, *settings.allowed_origins],
    )


def serve(server: MCPServer[Any], settings: Settings, host: str, port: int) -> None:
    server.run("streamable-http", host=host, port=port, transport_security=transport_security(settings, host))
