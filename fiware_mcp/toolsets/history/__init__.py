"""Past readings, as series with their summaries."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=3)
