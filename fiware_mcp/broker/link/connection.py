"""What lasts between calls to one broker and tenant: the HTTP pool, the dialect and what was learnt."""

import time
from typing import TYPE_CHECKING, Any

from fiware_mcp.config import ConnectionSettings
from fiware_mcp.results import Failure, shorten

if TYPE_CHECKING:
    import httpx

    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.link.replies import Reply
    from fiware_mcp.broker.link.transport import Transport

# A broker that no probe recognised may only have been starting, so it is asked again after this long.
_UNRECOGNISED_SECONDS = 60


class Connection:
    def __init__(
        self, name: str, settings: ConnectionSettings, transport: "httpx.AsyncBaseTransport | None" = None
    ) -> None:
        self.name, self.settings = name, settings
        # For other modules' caches, each under its own key, so that none can cross connections.
        self.memory: dict[str, Any] = {}
        self._transport = transport
        self._http: Transport | None = None
        self._dialect: Dialect | None = None
        self._dialect_expires = 0.0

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
        """Read one of the vendors' routes, which lie outside the NGSI-LD API."""
        from fiware_mcp.broker.link.replies import Reply

        headers = {"accept": "application/json"}
        # Orion-LD creates the tenant that a request for its version names.
        response = await self.http.exchange("GET", self.settings.broker_url + path, headers=headers, tenant=False)
        return Reply.of(response.status_code, response.headers, response.content)

    async def dialect(self) -> "Dialect":
        """Which broker this is. It is found out once."""
        if self._dialect is None or time.monotonic() > self._dialect_expires:
            from fiware_mcp.broker.dialects import STANDARD

            found = await self._recognise()
            self._dialect = found or STANDARD
            self._dialect_expires = float("inf") if found else time.monotonic() + _UNRECOGNISED_SECONDS
        return self._dialect

    async def _recognise(self) -> "Dialect | None":
        from fiware_mcp.broker.dialects import DIALECTS

        if self.settings.dialect != "auto":
            return DIALECTS[self.settings.dialect]
        for dialect in DIALECTS.values():
            if not dialect.version_path:
                continue
            try:
                reply = await self.probe(dialect.version_path)
            except Failure as failure:
                if failure.result.status is None:  # No answer at all says nothing about the broker.
                    raise
                continue
            if isinstance(reply.data, dict) and (version := dialect.read_version(reply.data)):
                return dialect.at(shorten(str(version)))
        return None
