"""Commands to devices, by way of their IoT Agents."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(
    position=10, is_default=lambda settings: any(each.enable_commands for each in settings.connections.values())
)
