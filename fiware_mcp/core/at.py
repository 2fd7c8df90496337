"""The argument `at`, by which a tool answers for a past time."""

from datetime import UTC, tzinfo
from typing import Annotated

from pydantic import Field

from fiware_mcp.broker.http.session import BrokerSession

At = Annotated[str | None, Field(description="As it was then: ISO time, or -7d")]


def as_of(broker: BrokerSession, at: str | None, zone: tzinfo = UTC) -> BrokerSession:
    """Return a session whose queries see that time. Without one, it is the session itself."""
    if at is None:
        return broker
    from fiware_mcp.broker.history.past import session_at

    return session_at(broker, at, zone)
