"""Totals, relationships and checks of the data, over all matching entities."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=1)
