"""What lasts between calls to one broker and tenant: the HTTP pool, the dialect and what was learnt."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from fiware_mcp.config import ConnectionSettings

if TYPE_CHECKING:
    import httpx

    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.link.recognition import Recognition
    from fiware_mcp.broker.link.replies import Reply
    from fiware_mcp.broker.link.transport import Transport


class Connection:
    def __init__(
        self, name: str, settings: ConnectionSettings, transport: "httpx.AsyncBaseTransport | None" = None
    ) -> None:
        self.name, self.settings = name, settings
        # For other modules' caches, each under its own key, so that none can cross connections.
        self.memory: dict[str, Any] = {}
        self._transport = transport
        self._http: Transport | None = None

    @property
    def http(self) -> "Transport":
        if self._http is None:
            from fiware_mcp.broker.link.transport import Transport

            self._http = Transport(self.settings, self._transport)
        return self._http

    async def aclose(self) -> None:
        http, self._http = self._http, None
        if http:
            await http.aclose()

    async def probe(self, path: str) -> "Reply":
        """Read a route that tells what the broker is, and holds no data of a tenant."""
        from fiware_mcp.broker.link.replies import Reply

        headers = {"accept": "application/json"}
        # Orion-LD creates the tenant that a request for its version names.
        response = await self.http.exchange("GET", self.settings.broker_url + path, headers=headers, tenant=False)
        return Reply.of(response.status_code, response.headers, response.content)

    async def dialect(self) -> "Dialect":
        """Which broker this is: the one that the operator named, or else the one that it answers like."""
        from fiware_mcp.broker.dialects import DIALECTS

        if self.settings.dialect != "auto":
            return DIALECTS[self.settings.dialect]
        return await self._recognition.dialect()

    async def version_reply(self) -> "Reply":
        return await self._recognition.ask_afresh("/version")

    @cached_property
    def _recognition(self) -> "Recognition":
        from fiware_mcp.broker.link.recognition import Recognition

        return Recognition(self.probe)
