"""Entities as a subject of changes.

A step's `before` and `after` use the names of the call's context. Once it has been read back they hold only
what it touched, under full IRIs, so that its undo depends on no context.
"""

from collections.abc import Sequence

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.changes.entities import writable
from fiware_mcp.changes.entities.devices import apply
from fiware_mcp.changes.entities.reverse import reverse
from fiware_mcp.changes.entities.steps import describe, removes
from fiware_mcp.changes.plan import Step

__all__ = ["apply", "authorise", "describe", "removes", "reverse"]


async def authorise(broker: Broker, steps: Sequence[Step]) -> None:
    await writable.authorise(broker, steps)
