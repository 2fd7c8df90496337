"""One tool call's view of a broker: its context, its progress reports and the hints that it gathers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from types import ModuleType
from typing import TYPE_CHECKING, Any

from fiware_mcp.broker import contexts
from fiware_mcp.broker.connection import Connection
from fiware_mcp.config import API_ROOT, ConnectionSettings
from fiware_mcp.results import Failure, Hint, Retry, invalid

if TYPE_CHECKING:
    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.replies import Reply
    from fiware_mcp.broker.transport import Transport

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

    async def send(self, operation: ModuleType, *segments: str, temporal: bool = False, **params: Any) -> "Reply":
        """Run a generated operation. Parameters that are None are left out, and `body` is plain JSON.

        Raises:
            Failure: unless the broker answers 2xx with JSON or nothing. A 207 is the caller's to judge.
        """
        from fiware_mcp.broker.replies import Reply
        from ngsi_ld_client.models import Document

        # A URL resolves these away: deleting the attribute ".." would delete its entity.
        if any(segment in ("", ".", "..") for segment in segments):
            raise invalid('An id or a name cannot be empty, "." or "..".')
        params = {name: value for name, value in params.items() if value is not None}
        if (body := params.get("body")) is not None:
            contexts.check_document(body, self.settings)
            if isinstance(body, dict):
                params["body"] = Document.from_dict(body)
            else:
                params["body"] = [Document.from_dict(item) if isinstance(item, dict) else item for item in body]
        if self.context_url:
            params["link"] = contexts.link(self.context_url)
        if self.budget:
            if self.budget.left <= 0:
                raise Failure("limit", "This side task has used all its requests.")
            self.budget.left -= 1
        base = (temporal and self.settings.temporal_url) or self.settings.broker_url
        response = await operation.asyncio_detailed(*segments, client=_Endpoint(self.connection.http, base), **params)
        reply = Reply.of(int(response.status_code), response.headers, response.content)
        if warning := reply.headers.get("ngsild-warning"):
            self.hint("broker_warning", f"The broker warns that its answer may be partial: {warning[:300]}")
        return reply


@dataclass(frozen=True)
class _Endpoint:
    """What a generated operation needs of its client, for one base URL on the shared pool."""

    http: "Transport"
    base: str
    raise_on_unexpected_status = False

    def get_async_httpx_client(self) -> "_Endpoint":
        return self

    def request(self, method: str, url: str, **options: Any) -> Awaitable[Any]:
        return self.http.exchange(method.upper(), self.base + API_ROOT + url, **options)
