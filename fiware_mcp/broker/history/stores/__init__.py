"""The places where history is kept: the temporal API, and the PostgreSQL tables of Orion-LD or of QuantumLeap."""

from fiware_mcp.broker.history.stores.interface import HistoryStore
from fiware_mcp.broker.history.stores.temporal_api import TemporalStore
from fiware_mcp.broker.http.session import BrokerSession


async def open_store(broker: BrokerSession) -> HistoryStore:
    """Return the connection's history store, for one call."""
    if not broker.settings.history_url:
        return TemporalStore(broker)
    from fiware_mcp.broker.history.stores import postgres
    from fiware_mcp.broker.history.stores.quantumleap import QuantumLeapStore
    from fiware_mcp.broker.history.stores.troe import TroeStore

    return TroeStore(broker) if await postgres.layout_of(broker) == "troe" else QuantumLeapStore(broker)
