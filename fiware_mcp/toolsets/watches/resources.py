"""Each watch as a resource, which its owner can list, read and subscribe to.

Two callers' watches may have one name, and so one URI. Each hears only of their own.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import anyio
from mcp import types
from mcp.server import MCPServer
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.subscriptions import ListenHandler, ResourceUpdated, ServerEvent, SubscriptionBus
from mcp.shared.exceptions import MCPError

from fiware_mcp import access
from fiware_mcp.core.resources import JSON, read_through
from fiware_mcp.registry import sdk
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.watches.watch import URI_PREFIX, uri_of

if TYPE_CHECKING:
    from fiware_mcp.toolsets.watches.store import WatchStore

POLL_SECONDS = 0.5
Request = ServerRequestContext[Any, Any]


def install(server: MCPServer[Any], runtime: Runtime, store: Callable[[], "WatchStore"]) -> None:
    """Add each caller's watches to the server's resources, with subscriptions that announce their new events."""

    async def watch(name: str) -> str:
        """One of your watches: how it stands, what matches and its latest events. It is updated with each event."""
        return await read_through(runtime, "list_watches", name=name)

    async def with_own_watches(ctx: Request, call_next: CallNext) -> HandlerResult:
        result = await call_next(ctx)
        if ctx.method == "resources/list" and isinstance(result, dict):
            with suppress(Failure):  # The other resources do not need the database.
                found = await store().find(access.current_caller().name)
                own = [{"uri": uri_of(each.name), "name": each.name, "mimeType": JSON} for each in found]
                return result | {"resources": [*result["resources"], *own]}
        return result

    server.resource(URI_PREFIX + "{name}", mime_type=JSON)(watch)
    server.middleware.append(with_own_watches)
    updates, add_handler = WatchUpdates(sdk.subscription_bus(server), store), partial(sdk.set_handler, server)
    add_handler("subscriptions/listen", types.SubscriptionsListenRequestParams, ListenHandler(updates))
    add_handler("resources/subscribe", types.SubscribeRequestParams, updates.subscribe_session)
    add_handler("resources/unsubscribe", types.UnsubscribeRequestParams, updates.unsubscribe_session)
    runtime.background.serve(updates.run)


class WatchUpdates:
    """The server's bus, with each caller's watches added. Any process may record an event, so it polls the database."""

    def __init__(self, inner: SubscriptionBus, store: Callable[[], "WatchStore"]) -> None:
        self._inner, self._store = inner, store
        # Each subscription's owner, and how to tell it of a URI.
        self._subscribers: dict[object, tuple[str, Callable[[str], Awaitable[None]]]] = {}

    async def publish(self, event: ServerEvent) -> None:
        """Pass an event on to the server's own bus."""
        await self._inner.publish(event)

    def subscribe(self, listener: Callable[[ServerEvent], None]) -> Callable[[], None]:
        """Have the listener told of the server's events and the caller's watches, and return what unsubscribes it."""

        async def tell(uri: str) -> None:
            listener(ResourceUpdated(uri))

        def unsubscribe() -> None:
            self._subscribers.pop(listener, None)
            leave_inner()

        self._subscribers[listener] = access.current_caller().name, tell
        leave_inner = self._inner.subscribe(listener)
        return unsubscribe

    async def subscribe_session(self, ctx: Request, params: types.SubscribeRequestParams) -> types.EmptyResult:
        """Subscribe the session to one watch's URI until it ends, as clients do before protocol 2026-07-28."""
        session = sdk.connection_of(ctx)
        if not params.uri.startswith(URI_PREFIX):
            raise MCPError(types.INVALID_PARAMS, "Only watches send updates. Use create_watch to follow entities.")
        if not session.has_standalone_channel:
            raise MCPError(types.INVALID_REQUEST, "This server keeps no sessions. Call get_events with wait instead.")

        async def tell(uri: str) -> None:
            if uri == params.uri:
                with anyio.move_on_after(POLL_SECONDS):  # A client that has stopped reading holds up no other.
                    await session.send_resource_updated(uri)

        self._subscribers[session, params.uri] = access.current_caller().name, tell
        session.exit_stack.callback(self._subscribers.pop, (session, params.uri), None)
        return types.EmptyResult()

    async def unsubscribe_session(self, ctx: Request, params: types.UnsubscribeRequestParams) -> types.EmptyResult:
        """End the session's subscription to the URI, if it has one."""
        self._subscribers.pop((sdk.connection_of(ctx), params.uri), None)
        return types.EmptyResult()

    async def run(self) -> None:
        """Poll the database and tell subscribers of their watches' new events, until cancelled."""
        seen = None
        while True:
            await anyio.sleep(POLL_SECONDS)
            with suppress(Failure):
                seen = await self._announce(seen)

    async def _announce(self, seen: int | None) -> int:
        """Tell subscribers of the events after that number, and return the newest. At first, none is news."""
        from fiware_mcp.toolsets.watches import events

        store = self._store()
        newest = await events.newest_number(store)
        if self._subscribers and seen is not None and newest > seen:
            for owner, name in await events.watches_with_news(store, seen, newest):
                for subscriber, tell in list(self._subscribers.values()):
                    if subscriber == owner:
                        await tell(uri_of(name))
        return newest
