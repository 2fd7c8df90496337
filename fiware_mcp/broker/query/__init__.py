"""Entity queries that mean the same on every broker.

The broker only narrows the candidates, and our evaluator decides. opening.py resolves the names, plans a request that
loses no match and gets its first page. If that is not the answer, scanning/ judges every candidate.

A page that the broker answers by itself needs no scan, snapshot or federation, so those are imported where they start.
"""

from fiware_mcp.broker.query.reads import by_id, collect, count, page, scan
from fiware_mcp.broker.query.resolving import Matches, resolve

__all__ = ["Matches", "by_id", "collect", "count", "page", "resolve", "scan"]
