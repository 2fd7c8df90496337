"""The broker's own subscriptions and context source registrations."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=7, is_default=lambda _: False)
