"""Entity queries that mean the same on every broker.

A query takes four steps, each with a file: resolving its names, planning a request, fetching, and checking what came
back. opening.py takes them in order for the first page; reads.py and scanning.py go on from there.
"""

from fiware_mcp.broker.query.reads import by_id, collect, count, page
from fiware_mcp.broker.query.resolving import resolve
from fiware_mcp.broker.query.scanning import Matches, scan

__all__ = ["Matches", "by_id", "collect", "count", "page", "resolve", "scan"]
