"""The client that the generated operations are called with. It sends their requests through our transport."""

from typing import TYPE_CHECKING, Any, cast

import httpx

from fiware_mcp.broker.link import contexts
from fiware_mcp.results import Failure, invalid
from ngsi_ld_client import Client

if TYPE_CHECKING:
    from fiware_mcp.broker.link.session import Broker


class BoundClient(Client):
    """Bound to one call's context and budget, and to the address under which an API is served."""

    def __init__(self, broker: "Broker", root: str) -> None:
        super().__init__(base_url=root)
        self._broker, self._root = broker, root

    def get_async_httpx_client(self) -> httpx.AsyncClient:
        return cast(httpx.AsyncClient, self)  # An operation calls nothing on it but `request`.

    async def request(
        self, method: str, url: str, headers: dict[str, str], params: dict[str, Any] | None = None, json: Any = None
    ) -> httpx.Response:
        broker = self._broker
        # A URL resolves these away: deleting the attribute ".." would delete its entity.
        if any(segment in ("", ".", "..") for segment in url.split("/")[1:]):
            raise invalid('An id or a name cannot be empty, "." or "..".')
        contexts.check_document(json, broker.settings)
        if broker.budget:
            if broker.budget.left <= 0:
                raise Failure("limit", "This side task has used all its requests.")
            broker.budget.left -= 1
        if broker.restricted:
            from fiware_mcp.broker.link import visibility

            request = visibility.Request(method.upper(), self._root, url, params or {}, json)
            return await visibility.answer(broker.view, request)
        if broker.context_url:
            headers = {**headers, "Link": contexts.link(broker.context_url)}
        return await broker.connection.http.exchange(method.upper(), self._root + url, params, headers, json)
