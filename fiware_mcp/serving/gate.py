"""What a request must pass before its handler runs: the caller's rate, and their scopes."""

import math
import time
from collections.abc import Callable
from typing import Any

from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver.tools import Tool
from mcp.shared.exceptions import MCPError
from mcp.types import INVALID_REQUEST, CallToolResult, TextContent

from fiware_mcp import access
from fiware_mcp.registry.tool import DeclaredTool, Runtime, forbidden
from fiware_mcp.results import Failure, compact
from fiware_mcp.serving.permissions import may_use, scope_of

_READS = ("resources/read", "resources/subscribe", "prompts/get", "completion/complete")
_LISTS = {"resources/list": "resources", "resources/templates/list": "resourceTemplates", "prompts/list": "prompts"}


def allowance_key(client: tuple[str, int] | None) -> str:
    """Return whose allowance a request uses: the caller's name, or without sign-in the client's address."""
    caller = access.current_caller()
    return client[0] if client and caller.scopes is None else caller.name


class RateLimit:
    """The limit on each caller's calls, counted in this process, in windows that begin with their first call."""

    def __init__(self, rates: str) -> None:
        from limits import parse_many
        from limits.aio.storage import MemoryStorage
        from limits.aio.strategies import FixedWindowRateLimiter

        # Shortest first, so that calls refused in a burst do not use up the longer allowance.
        self._rates = sorted(parse_many(rates), key=lambda rate: rate.get_expiry())
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    async def count(self, request: object) -> None:
        """Count one call for the current caller, and raise a `Failure` that says when to retry if it is too many."""
        caller = allowance_key(getattr(request, "client", None))
        for rate in self._rates:
            if not await self._limiter.hit(rate, caller):
                window = await self._limiter.get_window_stats(rate, caller)
                wait = max(1, math.ceil(window.reset_time - time.time()))
                message = f"You have reached the limit of calls, {rate}. Nothing was done. Retry in {wait} s."
                raise Failure("limit", message, "rate_limited", headers={"retry-after": str(wait)})


class Gate:
    """MCP middleware that checks rate and scopes. Our tools and resources also check the scope on their connection."""

    def __init__(self, find_tool: Callable[[object], Tool | None], runtime: Runtime) -> None:
        self._find_tool, self._runtime = find_tool, runtime
        self.rate = RateLimit(runtime.settings.rate_limit) if runtime.settings.rate_limit else None

    async def __call__(self, ctx: ServerRequestContext[Any, Any], call_next: CallNext) -> HandlerResult:
        if ctx.method == "tools/call":
            tool = self._find_tool((ctx.params or {}).get("name"))
            try:
                await self._count(ctx)
                if tool and not may_use(tool, self._runtime):
                    raise forbidden(scope_of(tool))
            except Failure as failure:
                body = failure.result.as_json()
                # An added tool has an output schema of its own, from which only an error may depart.
                return CallToolResult(
                    content=[TextContent(type="text", text=compact(body))],
                    structured_content=body,
                    is_error=not isinstance(tool, DeclaredTool),
                )
        elif ctx.method in _READS:
            try:
                await self._count(ctx)
                if not self._runtime.usable(access.READ):
                    raise forbidden(access.READ)
            except Failure as failure:
                raise MCPError(INVALID_REQUEST, failure.message, failure.result.as_json()) from None
        return self._for_caller(ctx.method, await call_next(ctx))

    async def _count(self, ctx: ServerRequestContext[Any, Any]) -> None:
        if self.rate:
            await self.rate.count(ctx.request)

    def _for_caller(self, method: str, result: HandlerResult) -> HandlerResult:
        if not self._runtime.settings.signs_in or not isinstance(result, dict):
            return result
        if method in _LISTS and not self._runtime.usable(access.READ):
            result = {name: value for name, value in result.items() if name != "nextCursor"} | {_LISTS[method]: []}
        return result | {"cacheScope": "private"} if "cacheScope" in result else result
