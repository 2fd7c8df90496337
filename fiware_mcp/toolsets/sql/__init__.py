"""SQL over snapshots and history, run by DuckDB in a worker process."""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=2)
