"""Entities, tables and reports, written to the work directory."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=4, lacks=lambda settings: None if settings.workdir else "NGSI_LD_WORKDIR")
