"""An MCP server for NGSI-LD context brokers."""

__version__ = "0.1.0"
