"""Entities and past readings, read from the files that people have."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=5, lacks=lambda settings: None if settings.workdir else "NGSI_LD_WORKDIR")
