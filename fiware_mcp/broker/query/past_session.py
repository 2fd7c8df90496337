"""A session in which every query sees the entities as they were at a past time. `history/past.py` makes one."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import TYPE_CHECKING

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.filters.matching import Filter

if TYPE_CHECKING:
    from fiware_mcp.broker.snapshots.snapshot import Snapshot


@dataclass(frozen=True, kw_only=True)
class PastSession(BrokerSession):
    """`entities` gives those that had a filter's types and ids at the time `at`, as they were then."""

    at: datetime
    entities: "Callable[[BrokerSession, Filter], Awaitable[Snapshot]]"


def present(broker: BrokerSession) -> BrokerSession:
    """Return a session like this one that sees the present."""
    return BrokerSession(**{each.name: getattr(broker, each.name) for each in fields(BrokerSession)})
