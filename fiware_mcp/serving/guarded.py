"""The SDK's server, with our checks on every way of running it."""

import os
import sys
from typing import Any, NoReturn

from mcp.server import MCPServer
from mcp.server.mcpserver.tools import Tool
from mcp.types import Tool as ListedTool
from starlette.applications import Starlette

from fiware_mcp.serving.permissions import may_use
from fiware_mcp.tools import sdk
from fiware_mcp.tools.registry import DeclaredTool, Runtime


class GuardedServer(MCPServer[None]):
    """A program that runs it over HTTP in the SDK's own way gets sign-in and the Host check all the same."""

    def __init__(self, name: str, runtime: Runtime, **options: Any) -> None:
        settings = runtime.settings
        self.runtime, self.shared_state = runtime, None
        if settings.replicated:
            from mcp.server.request_state import RequestStateSecurity

            from fiware_mcp.serving.replicas import SharedState

            self.shared_state = SharedState(settings.state_url or "")
            options["request_state_security"] = RequestStateSecurity(codec=self.shared_state)
        super().__init__(name, tools=list(runtime.tools.values()), **options)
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
        """Those that the current caller may use."""
        listed = []
        for entry in await super().list_tools():
            tool = self.find_tool(entry.name)
            if tool and may_use(tool, self.runtime):
                if isinstance(tool, DeclaredTool):
                    entry.input_schema = tool.schema_for_caller()
                listed.append(entry)
        return listed

    def find_tool(self, name: object) -> Tool | None:
        """Also one that the caller may not see."""
        return sdk.find_tool(self, name) if isinstance(name, str) else None

    async def run_stdio_async(self) -> None:
        try:
            await super().run_stdio_async()
        except* ConnectionError:
            # The client has died, which ends the server as a closed stdin does. Python would flush stdout once more.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def streamable_http_app(self, *, host: str | None = None, **options: Any) -> Starlette:
        from fiware_mcp.serving.http import build_app

        return build_app(self, host, **options)

    async def run_streamable_http_async(self, *, host: str = "127.0.0.1", port: int = 5001, **options: Any) -> None:
        from fiware_mcp.serving.shutdown import run_app

        app = self.streamable_http_app(host=host, **options)
        if self.shared_state:
            await self.shared_state.usable()  # A database that is down is logged, and left to /readyz.
        await run_app(app, host, port, self.runtime)

    def sse_app(self, **_: Any) -> NoReturn:
        raise ValueError('The SSE transport would go round sign-in: use "streamable-http".')
