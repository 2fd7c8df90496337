"""What the routes beside /mcp share: the caller's rate, the audit, and the tools' result object for a failure."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fiware_mcp import access
from fiware_mcp.results import Failure, Json
from fiware_mcp.serving.audit import Audit
from fiware_mcp.serving.gate import RateLimit

_STATUSES = {"unauthorized": 403, "not_found": 404, "already_exists": 409, "too_large": 413, "rate_limited": 429}


@dataclass(frozen=True)
class RouteChecks:
    """The rate limit and the audit of a server, where it has them. Sign-in and the Host check stand before these."""

    audit: Audit | None
    rate: RateLimit | None

    async def answer(self, request: Request, method: str, work: Callable[[Json], Awaitable[Response]]) -> Response:
        """Answer a request with `work`, which may add members to the audit line that it is handed."""
        if request.method == "OPTIONS":
            return Response(status_code=204)
        started, caller = time.monotonic(), access.current_caller()
        line: Json = {"caller": caller.name, "username": caller.username, "method": method, "outcome": "ok"}
        try:
            if self.rate:
                await self.rate.count(request)
            response = await work(line)
        except Failure as failure:
            status = _STATUSES.get(failure.cause or "", 500 if failure.kind in ("file_error", "journal") else 400)
            response = JSONResponse(failure.result.as_json(), status, failure.result.headers)
            line |= {"outcome": failure.kind, "cause": failure.cause}
        if self.audit:
            self.audit.write(duration_ms=round((time.monotonic() - started) * 1000, 1), **line)
        return response
