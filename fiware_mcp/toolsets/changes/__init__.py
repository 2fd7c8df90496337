"""Changing many entities at once, and listing and undoing changes."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(
    position=6, is_default=lambda settings: any(each.enable_writes for each in settings.connections.values())
)
