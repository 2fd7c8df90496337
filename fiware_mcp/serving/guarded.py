"""The SDK's server, with our checks on every way of running it."""

import os
import sys
from typing import Any, NoReturn

from mcp.server import MCPServer
from mcp.server.mcpserver.tools import Tool
from mcp.server.request_state import RequestStateSecurity
from mcp.types import Tool as ListedTool
from starlette.applications import Starlette

from fiware_mcp.registry import listing, sdk
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.serving.permissions import is_on_request, may_use
from fiware_mcp.writing import CONFIRM_WITHIN


class GuardedServer(MCPServer[None]):
    """Our MCP server. A program that runs it over HTTP in the SDK's way still gets sign-in and the Host check."""

    def __init__(self, name: str, runtime: Runtime, **options: Any) -> None:
        settings = runtime.settings
        self.runtime, self.shared_state = runtime, None
        if settings.replicated:
            from fiware_mcp.serving.replicas import SharedState

            self.shared_state = SharedState(settings.state_url or "")
        # A host's form is answered with this state, so that has to last as long as a confirmation.
        ttl, codec = CONFIRM_WITHIN.total_seconds(), self.shared_state
        security = RequestStateSecurity(codec=codec, ttl=ttl) if codec else RequestStateSecurity.ephemeral(ttl=ttl)
        super().__init__(name, tools=list(runtime.tools.values()), request_state_security=security, **options)
        self.gate = None
        if settings.signs_in or settings.rate_limit:
            from fiware_mcp.serving.gate import Gate

            self.gate = Gate(self.find_tool, runtime)
            self.middleware.append(self.gate)
        self.audit = None
        if (destination := settings.audit_log or ("stderr" if settings.signs_in else "off")) != "off":
            from fiware_mcp.serving.audit import Audit

            self.audit = Audit(self.find_tool, runtime, destination)
            # Outermost, so that it sees what any other middleware refuses.
            self.middleware.insert(0, self.audit)

    async def list_tools(self) -> list[ListedTool]:
        """Return the tools that the current caller may use or ask a scope for, as that caller is to read them."""
        entries = await super().list_tools()
        listed = [each for each in entries if (tool := self.find_tool(each.name)) and self._is_listed(tool)]
        listing.adapt(listed, self.runtime)
        return listed

    def _is_listed(self, tool: Tool) -> bool:
        return may_use(tool, self.runtime) or is_on_request(tool, self.runtime)

    def find_tool(self, name: object) -> Tool | None:
        """Return the tool with this name, even if the caller may not see it, or None if there is none."""
        return sdk.find_tool(self, name) if isinstance(name, str) else None

    async def run_stdio_async(self) -> None:
        """Serve over stdio until stdin closes, and end quietly if the client dies."""
        try:
            await super().run_stdio_async()
        except* ConnectionError:
            # The client has died, which ends the server as a closed stdin does. Python would flush stdout once more.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            # So would the SDK's own copy of it, and from Python 3.13 on a finalizer's failure is printed.
            report = sys.unraisablehook
            sys.unraisablehook = lambda each: None if each.exc_type is BrokenPipeError else report(each)

    def streamable_http_app(self, *, host: str | None = None, **options: Any) -> Starlette:
        """Return the ASGI application for Streamable HTTP, with our checks and our routes beside /mcp."""
        from fiware_mcp.serving.http import build_app

        return build_app(self, self.runtime, self.find_tool, host, self.audit, self.gate, self.shared_state, **options)

    async def run_streamable_http_async(self, *, host: str = "127.0.0.1", port: int = 5001, **options: Any) -> None:
        """Serve over HTTP at this address until a signal, and then let the calls in progress finish."""
        from fiware_mcp.serving.shutdown import run_app

        app = self.streamable_http_app(host=host, **options)
        if self.shared_state:
            await self.shared_state.usable()  # A database that is down is logged, and left to /readyz.
        await run_app(app, host, port, self.runtime)

    def sse_app(self, **_: Any) -> NoReturn:
        """Raise a ValueError, since the SSE transport would go round sign-in."""
        raise ValueError('The SSE transport would go round sign-in: use "streamable-http".')
