"""What lasts between calls to one broker and tenant: the HTTP pool, the dialect and what was learnt."""

from functools import cached_property
from typing import TYPE_CHECKING, Literal

from fiware_mcp.broker.snapshots.cache import SnapshotCache
from fiware_mcp.config import ConnectionSettings
from fiware_mcp.ngsi.definitions import Definitions

if TYPE_CHECKING:
    import httpx

    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.http.recognition import Recognition
    from fiware_mcp.broker.http.replies import Reply
    from fiware_mcp.broker.http.transport import Transport


class Connection:
    """One broker and tenant, as the server keeps it from call to call."""

    def __init__(
        self,
        name: str,
        settings: ConnectionSettings,
        transport: "httpx.AsyncBaseTransport | None" = None,
        snapshots: SnapshotCache | None = None,
    ) -> None:
        self.name, self.settings = name, settings
        # A server gives all its connections one cache, so that they share its budget of memory.
        self.snapshots = snapshots or SnapshotCache()
        # The server gives it those of the operator's definitions that hold here.
        self.definitions = Definitions()
        # What the broker has shown of itself. What it holds is kept in a `ConnectionCache`.
        self.largest_limit: int | None = None
        self.orion_ld_mode: Literal["default", "mongoc", "hidden"] | None = None
        self.temporal_root: str | None = None
        self.rounds_numbers = False
        self.seconds_an_entity = 0.0
        self._transport = transport
        self._http: Transport | None = None

    @property
    def http(self) -> "Transport":
        """Return the pooled HTTP client, which is made on first use."""
        if self._http is None:
            from fiware_mcp.broker.http.transport import Transport

            self._http = Transport(self.settings, self._transport)
        return self._http

    async def aclose(self) -> None:
        """Stop the snapshots' background reads, and close the HTTP client."""
        await self.snapshots.aclose()
        http, self._http = self._http, None
        if http:
            await http.aclose()

    async def probe(self, path: str) -> "Reply":
        """Send a GET without the tenant to a route that tells what the broker is, and return the reply."""
        from fiware_mcp.broker.http.replies import Reply

        headers = {"accept": "application/json"}
        # Orion-LD creates the tenant that a request for its version names.
        response = await self.http.exchange("GET", self.settings.broker_url + path, headers=headers, tenant=False)
        return Reply.of(response.status_code, response.headers, response.content)

    async def dialect(self) -> "Dialect":
        """Return the broker's dialect: the one that the operator named, or else the one that it answers like."""
        from fiware_mcp.broker.dialects import DIALECTS

        if self.settings.dialect != "auto":
            return DIALECTS[self.settings.dialect]
        return await self._recognition.dialect()

    async def version_reply(self) -> "Reply":
        """Ask the broker's `/version` route now, and return its reply."""
        return await self._recognition.ask_afresh("/version")

    @cached_property
    def _recognition(self) -> "Recognition":
        from fiware_mcp.broker.http.recognition import Recognition

        return Recognition(self.probe)
