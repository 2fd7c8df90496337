"""A server with a tool of its own. Run it with `python examples/own_tool.py`; it reads the usual settings."""

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

import fiware_mcp


def add_tools(server: MCPServer) -> None:
    # Read-only, so with sign-in it needs ngsi:read. Without the annotation it would need ngsi:write.
    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def parking_fee(car_park_id: str, hours: float, ctx: Context) -> float:
        """What it costs, in euros, to stay that long in a car park."""
        # A built-in tool runs with the caller's own permissions.
        arguments = {"entity_id": car_park_id, "representation": "keyValues"}
        result = (await server.call_tool("get_entity", arguments, ctx)).structured_content
        if not result["ok"]:
            raise ToolError(result["error"]["message"])
        return round(result["data"]["eurosPerHour"] * hours, 2)


if __name__ == "__main__":
    server = fiware_mcp.create_server()
    add_tools(server)
    server.run()
