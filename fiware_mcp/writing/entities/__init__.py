"""Entities as a subject of changes.

A step's `before` and `after` use the names of the call's context. Once it has been read back they hold only
what it touched, under full IRIs, so that its undo depends on no context.
"""

from fiware_mcp.writing.entities.devices import apply
from fiware_mcp.writing.entities.reverse import reverse
from fiware_mcp.writing.entities.steps import basis, describe, removes
from fiware_mcp.writing.entities.writable import authorise
from fiware_mcp.writing.plan import Subject

ENTITIES = Subject("entities", describe, removes, authorise, apply, reverse, basis=basis)
