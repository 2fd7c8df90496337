"""Where the temporal API is: on the broker, or at NGSI_LD_TEMPORAL_URL with or without the standard's path."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from fiware_mcp.broker.dialects import history
from fiware_mcp.broker.dialects.history import NO_HISTORY, HistoryRules
from fiware_mcp.broker.http.client import BoundClient
from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import API_ROOT
from fiware_mcp.results import Failure
from ngsi_ld_client.types import Response


async def rules_of(broker: BrokerSession) -> HistoryRules:
    """Return how the server of this connection's temporal API behaves."""
    dialect = await broker.dialect()
    return dialect.history if _is_on_broker(broker) else dialect.separate_history


async def send(broker: BrokerSession, operation: Callable[[BoundClient], Awaitable[Response[Any]]]) -> Reply:
    """Return the reply to an operation of the temporal API, which is given the client for each address to try.

    Raises:
        Failure: as `BrokerSession.send` does, and with the cause `unsupported` if no address has that API.
    """
    settings, connection = broker.settings, broker.connection
    base = settings.temporal_url or settings.broker_url
    # Mintaka serves the API at its root, unless it is given a base path. Whichever answered last is tried first.
    roots = [base + API_ROOT] if _is_on_broker(broker) else [base + API_ROOT, base]
    for root in sorted(roots, key=lambda root: root != connection.temporal_root):
        try:
            reply = await broker.send(operation(broker.client_at(root)))
        except Failure as failure:
            if _lacks_api(failure):
                missing = failure
                continue
            if failure.cause == "not_found":
                connection.temporal_root = root
            raise
        connection.temporal_root = root
        return reply
    elsewhere = "There is no history API at NGSI_LD_TEMPORAL_URL: check that address."
    message, result = elsewhere if settings.temporal_url else NO_HISTORY, missing.result
    raise Failure("broker_error", message, "unsupported", status=result.status, data=result.data) from missing


def _is_on_broker(broker: BrokerSession) -> bool:
    return broker.settings.temporal_url in (None, broker.settings.broker_url)


def _lacks_api(failure: Failure) -> bool:
    absent = failure.cause == "not_found" and failure.result.status == HTTPStatus.NOT_FOUND
    return failure.cause == "unsupported" or (absent and history.is_missing_route(failure.result.data))
