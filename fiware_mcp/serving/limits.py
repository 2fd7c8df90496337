"""What one caller may take of the HTTP server: sessions, and the size of a request."""

from mcp.types import INVALID_REQUEST
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fiware_mcp.serving.gate import allowance_key

_SESSION = "mcp-session-id"
_MOST_CALLERS = 10_000


class SessionLimit:
    """ASGI middleware that ends a caller's least recently used session when they open one too many.

    The SDK has one limit for all callers together. Refusing the new session instead would lock out a client that
    restarts without closing its old ones. A client whose session has ended gets 404, and opens another.
    """

    def __init__(self, app: ASGIApp, most: int) -> None:
        self._app, self._most = app, most
        # Both levels are in the order of last use.
        self._sessions: dict[str, dict[str, None]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name, used = allowance_key(scope.get("client")), Headers(scope=scope).get(_SESSION)
        if used in (own := self._sessions.get(name, {})):
            del own[used]
            if scope["method"] != "DELETE":
                own[used] = None

        async def watched(message: Message) -> None:
            started = used is None and message["type"] == "http.response.start" and message["status"] < 400
            if started and (opened := Headers(raw=message["headers"]).get(_SESSION)):
                await self._add(name, opened, scope)
            await send(message)

        await self._app(scope, receive, watched)

    async def _add(self, name: str, session: str, scope: Scope) -> None:
        own = self._sessions[name] = self._sessions.pop(name, {})
        own[session] = None
        if len(self._sessions) > _MOST_CALLERS:
            del self._sessions[next(iter(self._sessions))]
        if len(own) > self._most:
            del own[oldest := next(iter(own))]
            headers = [pair for pair in scope["headers"] if pair[0] == b"host"] + [(_SESSION.encode(), oldest.encode())]
            await self._app({**scope, "method": "DELETE", "headers": headers}, _no_body, _discard)


async def _no_body() -> Message:
    return {"type": "http.request", "body": b""}


async def _discard(message: Message) -> None:
    """Drop a message, since nobody waits for the answer to our own request."""


class BodyLimit:
    """ASGI middleware that says what the limit is, where the SDK would answer with a bare 413."""

    def __init__(self, app: ASGIApp, most: int) -> None:
        self._app, self._most = app, most

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        length = Headers(scope=scope).get("content-length", "")
        if not length.isdecimal() or int(length) <= self._most:
            await self._app(scope, receive, send)
            return
        message = (
            f"The request has {int(length):,} bytes, and this server takes at most {self._most:,}. Nothing was done. "
            "Send fewer entities in one call, or upload a file and import that."
        )
        error = {"jsonrpc": "2.0", "id": None, "error": {"code": INVALID_REQUEST, "message": message}}
        await JSONResponse(error, 413)(scope, receive, send)
