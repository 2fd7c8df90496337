"""Running the application so that SIGTERM lets the calls in progress finish."""

import socket

import anyio
import uvicorn
from sse_starlette.sse import AppStatus
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fiware_mcp.registry.tool import Runtime

# Longer than clients and load balancers keep an idle connection, so that none is closed under a new request.
_KEEP_ALIVE_SECONDS = 75


class Drain:
    """ASGI middleware that tells calls, which end by themselves, from notification streams, which never do."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._calls = app, 0
        self._streams: set[anyio.CancelScope] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" or Headers(scope=scope).get("mcp-method") == "subscriptions/listen":
            await self._stream(scope, receive, send)
            return
        self._calls += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._calls -= 1

    async def close_streams(self) -> None:
        """End the notification streams whenever no call is running, until this is cancelled."""
        while True:
            if not self._calls:
                for stream in self._streams:
                    stream.cancel()
            await anyio.sleep(0.05)

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        last: Message | None = None

        async def watched(message: Message) -> None:
            nonlocal last
            last = message
            await send(message)

        with anyio.CancelScope() as stream:
            self._streams.add(stream)
            try:
                await self._app(scope, receive, watched)
            finally:
                self._streams.discard(stream)
        if stream.cancelled_caught and last is None:
            await Response(status_code=503)(scope, receive, send)
        elif stream.cancelled_caught and last and (last["type"] == "http.response.start" or last.get("more_body")):
            await send({"type": "http.response.body", "body": b""})


async def run_app(app: Starlette, host: str, port: int, runtime: Runtime) -> None:
    """Serve an application with uvicorn until a signal, and then give the calls in progress time to finish."""

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            runtime.background.start(app.state.drain.close_streams)
            await super().shutdown(sockets)

    # Left on, this cuts every SSE response at the signal, and with it the result of a legacy client's call.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
    config = uvicorn.Config(
        app,
        host=host,
        port=port,
        log_config=None,
        access_log=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=runtime.settings.shutdown_timeout,  # type: ignore[arg-type]
    )
    await Server(config).serve()
