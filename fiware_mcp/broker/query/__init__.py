"""Entity queries that mean the same on every broker."""

from fiware_mcp.broker.query.reads import by_id, collect, count, page
from fiware_mcp.broker.query.resolving import resolve
from fiware_mcp.broker.query.scanning import Matches, scan

__all__ = ["Matches", "by_id", "collect", "count", "page", "resolve", "scan"]
