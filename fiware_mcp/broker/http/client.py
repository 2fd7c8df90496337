"""The client that the generated operations are called with. It hands their requests to one call's session."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

import httpx

from fiware_mcp.results import Json
from ngsi_ld_client import Client

# Takes the method, the path, the headers, the parameters and the body.
Send = Callable[[str, str, dict[str, str], Json, Any], Awaitable[httpx.Response]]


class BoundClient(Client):
    """A client that is bound to the address of an API, and to the session that sends its requests."""

    def __init__(self, root: str, send: Send) -> None:
        super().__init__(base_url=root)
        self._send = send

    def get_async_httpx_client(self) -> httpx.AsyncClient:
        """Return this client itself, since an operation calls nothing on it but `request`."""
        return cast(httpx.AsyncClient, self)

    async def request(
        self, method: str, url: str, headers: dict[str, str], params: Json | None = None, json: Any = None
    ) -> httpx.Response:
        """Send an operation's request, and return the response."""
        return await self._send(method.upper(), url, headers, params or {}, json)
