"""One tool call's view of a broker: its context, its progress reports and the hints that it gathers."""

import time
from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from fiware_mcp.broker.http import contexts
from fiware_mcp.broker.http.caches import ConnectionCache, Key, Value
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.config import API_ROOT, ConnectionSettings
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid

if TYPE_CHECKING:
    import httpx

    from fiware_mcp.broker.dialects import Dialect
    from fiware_mcp.broker.http.client import BoundClient
    from fiware_mcp.broker.http.replies import Reply
    from fiware_mcp.broker.policy import RestrictedView
    from ngsi_ld_client.types import Response

# A scan leaves this much time to what follows it in the same call, such as looking up the entities of one page.
GRACE_SECONDS = 5

Progress = Callable[[float, float | None, str | None], Awaitable[None]]


async def no_progress(done: float, total: float | None, message: str | None) -> None:
    """Discard a progress report, for work that no client is watching."""


@dataclass
class Budget:
    """The number of requests that a side task may still send."""

    left: int


@dataclass(frozen=True)
class BrokerSession:
    """One call's use of a connection, through which all its requests go."""

    connection: Connection
    context_url: str | None = None
    progress: Progress = no_progress
    hints: list[Hint] = field(default_factory=list)
    budget: Budget | None = None
    # The registrations and subscriptions that this one call has listed, and why some may be missing, by request.
    listed: dict[str, tuple[tuple[Json, ...], str | None]] = field(default_factory=dict)
    # Set for a caller who may write and not read. They see no more than the types that they may write.
    write_only: bool = False
    # When a reading call began, by time.monotonic(). Its scans share one deadline. In a write, each has its own.
    began: float | None = None
    # Set where the caller has asked to read afresh, which then holds for the reads behind NGSI_LD_READABLE_ROWS too.
    exact: bool = False
    # What the call's writes are for, where the policy cannot tell that from a request.
    purpose: Literal["undo", "command"] | None = None
    # By request, the readable rows that this call is paging through as JSON texts, and whether some may be missing.
    row_lists: dict[str, tuple[list[str], bool]] = field(default_factory=dict)

    @classmethod
    def on(
        cls, connection: Connection, context_url: str | None = None, progress: Progress = no_progress
    ) -> "BrokerSession":
        """Return a session with the given context, or else the connection's default one. One not allowed is refused."""
        if context_url is not None:
            contexts.check_url(context_url, connection.settings)
        return cls(connection, context_url or connection.settings.context_url, progress)

    @property
    def settings(self) -> ConnectionSettings:
        """Return the connection's settings."""
        return self.connection.settings

    @property
    def start(self) -> float:
        """Return the moment from which time is counted. Data is current if it was read or checked since then."""
        return time.monotonic() if self.began is None else self.began

    @property
    def deadline(self) -> float:
        """Return the moment at which a scan has to stop, by time.monotonic()."""
        return self.start + self.settings.scan_timeout

    async def dialect(self) -> "Dialect":
        """Return the broker's dialect, which the first call may have to probe for."""
        dialect = await self.connection.dialect()
        if not self.settings.readable_rows:
            return dialect
        from fiware_mcp.broker.policy.dialect import behind_rows

        return behind_rows(dialect)

    def hint(self, kind: str, message: str, retry: Retry | None = None) -> None:
        """Add a hint to the call's result, whether that turns out a success or a failure."""
        if (hint := Hint(kind, message, retry)) not in self.hints:
            self.hints.append(hint)

    def with_context(self, context_url: str | None) -> "BrokerSession":
        """Return a copy of this session under another context. With None, names come back as full IRIs."""
        return replace(self, context_url=context_url)

    def without_hints(self, requests: int | None = None) -> "BrokerSession":
        """Return a copy for side work, whose hints and progress stay out of the call's. `requests` limits it."""
        return replace(
            self, progress=no_progress, hints=[], budget=self.budget if requests is None else Budget(requests)
        )

    async def check_write(self, entity_id: str, body: Json | None) -> None:
        """Refuse beforehand a write that this connection's view forbids. No `body` stands for deleting the entity."""
        if self.restricted:
            from fiware_mcp.broker.policy import writes

            await writes.check(self.view, entity_id, body)

    async def check_subscription(self, body: Json | None) -> None:
        """Refuse beforehand a subscription that this connection's view forbids. No `body` stands for deleting one."""
        if self.restricted:
            from fiware_mcp.broker.policy import listings

            await listings.check_subscription(self.view, body)

    @property
    def restricted(self) -> bool:
        """Return whether its requests have to pass through the `view`."""
        return self.settings.restricted or (self.write_only and self.settings.writable_types is not None)

    def cache(self, declared: ConnectionCache[Key, Value]) -> MutableMapping[Key, Value]:
        """Return this connection's cache of that kind."""
        return declared.of(self.connection)

    def data_cache(self, declared: ConnectionCache[Key, Value]) -> MutableMapping[Key, Value]:
        """Return this connection's cache of some stored data. It is always empty for a caller who may not read."""
        return declared.of(None if self.write_only else self.connection)

    @property
    def view(self) -> "RestrictedView":
        """Return the view that limits this session to what the connection's policy allows."""
        from fiware_mcp.broker.policy import RestrictedView, ViewedCall

        call = ViewedCall(self.hint, self.write_only, self.began, self.exact, self.purpose, self.row_lists)
        return RestrictedView(self.connection, self.context_url, call)

    @property
    def client(self) -> "BoundClient":
        """Return the `client` that a generated operation takes to reach the broker's API through this session."""
        return self.client_at(self.settings.broker_url + API_ROOT)

    def client_at(self, root: str) -> "BoundClient":
        """Return a client for generated operations that sends to the API at `root` through this session."""
        from fiware_mcp.broker.http.client import BoundClient

        return BoundClient(root, partial(self._request, root))

    async def _request(
        self, root: str, method: str, path: str, headers: dict[str, str], params: Json, body: Any
    ) -> "httpx.Response":
        # A URL resolves these away: deleting the attribute ".." would delete its entity.
        if any(segment in ("", ".", "..") for segment in path.split("/")[1:]):
            raise invalid('An id or a name cannot be empty, "." or "..".')
        contexts.check_document(body, self.settings)
        if self.budget:
            if self.budget.left <= 0:
                raise Failure("limit", "This side task has used all its requests.")
            self.budget.left -= 1
        if self.restricted:
            from fiware_mcp.broker import policy

            return await policy.answer(self.view, policy.ApiRequest(method, root, path, params, body))
        if self.context_url:
            headers = {**headers, "Link": contexts.link(self.context_url)}
        return await self.connection.http.exchange(method, root + path, params, headers, body)

    async def send(self, operation: "Awaitable[Response[Any]]") -> "Reply":
        """Await a generated operation that was given this session's `client`, and return its parsed reply.

        Raises:
            Failure: unless the broker answers 2xx with JSON or nothing. A 207 is the caller's to judge.
        """
        from fiware_mcp.broker.http.replies import Reply

        response = await operation
        reply = Reply.of(int(response.status_code), response.headers, response.content)
        if warning := reply.headers.get("ngsild-warning"):
            self.hint("broker_warning", f"The broker warns that its answer may be partial: {warning[:300]}")
        return reply
