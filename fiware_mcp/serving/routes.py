"""Answering the routes beside /mcp: within the caller's rate, audited, and with a result object for a failure."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fiware_mcp import access
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure, Json, Result
from fiware_mcp.serving.audit import Audit
from fiware_mcp.serving.gate import RateLimit

_STATUSES = {"unauthorized": 403, "not_found": 404, "already_exists": 409, "too_large": 413, "rate_limited": 429}
_APPROVALS = {"POST": ("changes/approve", True), "DELETE": ("changes/decline", False)}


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

    async def approval(self, runtime: Runtime, request: Request) -> Response:
        """Show (GET), approve (POST) or decline (DELETE) the change under a token, for `fiware-mcp approve --url`."""
        from fiware_mcp.writing import approval

        method, agrees = _APPROVALS.get(request.method, ("changes/show", None))

        async def work(audited: Json) -> Response:
            token = request.path_params["token"]
            change = await approval.answer(runtime.database, token, access.current_caller(), agrees=agrees)
            audited |= {"connection": change["connection"], "change_id": token}
            return JSONResponse(Result(change, 200).as_json(), headers={"cache-control": "no-store"})

        return await self.answer(request, method, work)
