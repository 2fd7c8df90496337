"""Entities as a subject of changes.

A step's `before` and `after` use the names of the call's context. Once it has been read back they hold only
what it touched, under full IRIs, so that its undo depends on no context.
"""

from fiware_mcp.changes.entities.devices import apply
from fiware_mcp.changes.entities.reverse import reverse
from fiware_mcp.changes.entities.steps import describe, removes
from fiware_mcp.changes.entities.writable import authorise

__all__ = ["apply", "authorise", "describe", "removes", "reverse"]
