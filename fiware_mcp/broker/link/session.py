"""One tool call's view of a broker: its context, its progress reports and the hints that it gathers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from fiware_mcp.broker.link import contexts
from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.config import API_ROOT, ConnectionSettings
from fiware_mcp.results import Hint, Json, Retry

if TYPE_CHECKING:
    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.link.client import BoundClient
    from fiware_mcp.broker.link.replies import Reply
    from fiware_mcp.broker.link.visibility import View
    from ngsi_ld_client.types import Response

Progress = Callable[[float, float | None, str | None], Awaitable[None]]


async def no_progress(done: float, total: float | None, message: str | None) -> None:
    """For work that no client is watching."""


@dataclass
class Budget:
    """How many more requests a side task may send."""

    left: int


@dataclass(frozen=True)
class Broker:
    connection: Connection
    context_url: str | None = None
    progress: Progress = no_progress
    hints: list[Hint] = field(default_factory=list)
    budget: Budget | None = None
    # What this one call has looked up, so that it asks only once.
    memory: dict[str, Any] = field(default_factory=dict)
    # Set for a caller who may write and not read. They see no more than the types that they may write.
    write_only: bool = False

    @classmethod
    def on(cls, connection: Connection, context_url: str | None = None, progress: Progress = no_progress) -> "Broker":
        """With the given context if it is allowed, or else the connection's default one."""
        if context_url is not None:
            contexts.check_url(context_url, connection.settings)
        return cls(connection, context_url or connection.settings.context_url, progress)

    @property
    def settings(self) -> ConnectionSettings:
        return self.connection.settings

    async def dialect(self) -> "Dialect":
        return await self.connection.dialect()

    def hint(self, kind: str, message: str, retry: Retry | None = None) -> None:
        """Add a hint to the call's result, whether that turns out a success or a failure."""
        if (hint := Hint(kind, message, retry)) not in self.hints:
            self.hints.append(hint)

    def with_context(self, context_url: str | None) -> "Broker":
        """Without a context, names come back as full IRIs."""
        return replace(self, context_url=context_url)

    def aside(self, requests: int | None = None) -> "Broker":
        """For side work: its hints and progress stay out of the call's, and its requests may be limited."""
        return replace(
            self, progress=no_progress, hints=[], budget=self.budget if requests is None else Budget(requests)
        )

    async def check_write(self, entity_id: str, body: Json | None) -> None:
        """Refuse beforehand a write that this connection's view forbids. No `body` stands for deleting the entity."""
        if self.restricted:
            from fiware_mcp.broker.link.visibility import writes

            await writes.check(self.view, entity_id, body)

    async def check_subscription(self, body: Json | None) -> None:
        """As `check_write`, for creating this subscription or for deleting one."""
        if self.restricted:
            from fiware_mcp.broker.link.visibility import listings

            await listings.check_subscription(self.view, body)

    @property
    def restricted(self) -> bool:
        """Whether its requests have to pass through the `view`."""
        return self.settings.restricted or (self.write_only and self.settings.writable_types is not None)

    @property
    def seen(self) -> dict[str, Any]:
        """The connection's memory, for caches of stored data. It is always empty for a caller who may not read."""
        return {} if self.write_only else self.connection.memory

    @property
    def view(self) -> "View":
        from fiware_mcp.broker.link.visibility import View

        return View(self.connection, self.context_url, self.hint, self.write_only)

    @property
    def client(self) -> "BoundClient":
        """What a generated operation takes as its `client`."""
        return self.client_at(self.settings.broker_url + API_ROOT)

    def client_at(self, root: str) -> "BoundClient":
        from fiware_mcp.broker.link.client import BoundClient

        return BoundClient(self, root)

    async def send(self, operation: "Awaitable[Response[Any]]") -> "Reply":
        """The reply to a generated operation, which was given this broker's `client`.

        Raises:
            Failure: unless the broker answers 2xx with JSON or nothing. A 207 is the caller's to judge.
        """
        from fiware_mcp.broker.link.replies import Reply

        response = await operation
        reply = Reply.of(int(response.status_code), response.headers, response.content)
        if warning := reply.headers.get("ngsild-warning"):
            self.hint("broker_warning", f"The broker warns that its answer may be partial: {warning[:300]}")
        return reply
