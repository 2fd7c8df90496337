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
    return server._tool_manager.get_tool(name)


def subscription_bus(server: MCPServer[Any]) -> SubscriptionBus:
    return server._subscriptions


def set_handler(
    server: MCPServer[Any], method: str, params: type[BaseModel], handler: Callable[..., Awaitable[Any]]
) -> None:
    """Answer a method in our own way, on a server that has been made already."""
    server._lowlevel_server.add_request_handler(method, params, handler)


def connection_of(request: ServerRequestContext[Any, Any]) -> Connection:
    """What lasts as long as a legacy client's session."""
    return request.session._connection
