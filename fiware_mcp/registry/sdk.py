"""What we need of the MCP SDK and it has no public way to give. A new release of it can break only this file."""

from collections.abc import Awaitable, Callable
from typing import Any

from mcp.server import MCPServer
from mcp.server.connection import Connection
from mcp.server.context import ServerRequestContext
from mcp.server.mcpserver.tools import Tool
from mcp.server.subscriptions import SubscriptionBus
from pydantic import BaseModel


def find_tool(server: MCPServer[Any], name: str) -> Tool | None:
    """Return the server's tool of that name, or None."""
    return server._tool_manager.get_tool(name)


def subscription_bus(server: MCPServer[Any]) -> SubscriptionBus:
    """Return the bus on which the server tells subscribed clients of changes."""
    return server._subscriptions


def set_handler(
    server: MCPServer[Any], method: str, params: type[BaseModel], handler: Callable[..., Awaitable[Any]]
) -> None:
    """Replace the handler of a protocol method, on a server that has been made already."""
    server._lowlevel_server.add_request_handler(method, params, handler)


def connection_of(request: ServerRequestContext[Any, Any]) -> Connection:
    """Return the MCP connection of a request, which lasts as long as a legacy client's session."""
    return request.session._connection
