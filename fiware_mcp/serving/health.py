"""/healthz and /readyz. They need no sign-in, so they name no broker and cannot be used to flood one."""

import math
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

import anyio
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure

if TYPE_CHECKING:
    from fiware_mcp.serving.replicas import SharedState
    from fiware_mcp.serving.sign_in.issuer import Issuer

CACHE_SECONDS = 2
_DEADLINE_SECONDS = 3
Check = Callable[[], Awaitable[bool]]


class Health:
    """The handlers of the two health routes."""

    def __init__(self, runtime: Runtime, issuer: "Issuer | None", state: "SharedState | None") -> None:
        self._checks: dict[str, list[Check]] = {
            "brokers": [partial(_answers, connection) for connection in runtime.connections.values()],
            **({"issuer": [issuer.usable]} if issuer else {}),
            **({"state": [state.usable]} if state else {}),
        }
        self._lock = anyio.Lock()
        self._found: dict[str, str] = {}
        self._checked = -math.inf

    async def alive(self, _: Request) -> Response:
        """Answer /healthz with 200, without checking anything."""
        return JSONResponse({"ok": True}, headers={"cache-control": "no-store"})

    async def ready(self, _: Request) -> Response:
        """Answer /readyz with the state of the brokers, the issuer and the database: 503 if one is down, else 200.

        One broker that is down does not take the others out of service. The findings are kept for a few seconds.
        """
        async with self._lock:
            if time.monotonic() - self._checked >= CACHE_SECONDS:
                self._found, self._checked = await self._run_checks(), time.monotonic()
        ok = "down" not in self._found.values()
        return JSONResponse({"ok": ok, **self._found}, 200 if ok else 503, {"cache-control": "no-store"})

    async def _run_checks(self) -> dict[str, str]:
        passed = dict.fromkeys(self._checks, 0)

        async def run(name: str, check: Check) -> None:
            if await check():
                passed[name] += 1

        with anyio.move_on_after(_DEADLINE_SECONDS):
            async with anyio.create_task_group() as group:
                for name, checks in self._checks.items():
                    for check in checks:
                        group.start_soon(run, name, check)
        return {
            name: "up" if count == len(self._checks[name]) else "degraded" if count else "down"
            for name, count in passed.items()
        }


async def _answers(connection: Connection) -> bool:
    """Return whether a broker is there. The route is optional, so all but a gateway's error means yes."""
    try:
        await connection.probe("/version")
    except Failure as failure:
        return failure.result.status not in (None, 502, 503, 504)
    return True
