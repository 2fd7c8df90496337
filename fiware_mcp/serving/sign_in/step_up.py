"""Answering a call that lacks a scope with a challenge, so that the host has its user grant it (RFC 6750, 3.1)."""

import json
from collections.abc import Callable
from typing import Any

from mcp.server.mcpserver.tools import Tool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fiware_mcp import access
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.serving.audit import Audit
from fiware_mcp.serving.permissions import can_step_up, missing_scope, scopes_to_request


class StepUp:
    """ASGI middleware for the MCP endpoint, behind sign-in. A challenge is a status, so it must precede the SDK."""

    def __init__(
        self,
        app: ASGIApp,
        runtime: Runtime,
        find_tool: Callable[[object], Tool | None],
        metadata_url: Callable[[Request], str],
        audit: Audit | None,
        most_bytes: int,
    ) -> None:
        self._app, self._runtime, self._find_tool = app, runtime, find_tool
        self._metadata_url, self._audit, self._most_bytes = metadata_url, audit, most_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "POST" or not can_step_up(self._runtime.settings):
            await self._app(scope, receive, send)
            return
        read, size = list[Message](), 0
        while size <= self._most_bytes and (not read or read[-1].get("more_body")):
            read.append(await receive())
            size += len(read[-1].get("body", b""))
        tool, connection = self._called(b"".join(each.get("body", b"") for each in read))
        if tool and (needed := missing_scope(tool, connection, self._runtime)):
            await self._challenge(Request(scope), tool, needed)(scope, receive, send)
            return

        async def replay() -> Message:
            return read.pop(0) if read else await receive()

        await self._app(scope, replay, send)

    def _called(self, body: bytes) -> tuple[Tool | None, Any]:
        """Return the tool that a message calls and the connection that it names. The SDK judges a bad message."""
        try:
            message = json.loads(body)
            tool = self._find_tool(message["params"]["name"]) if message["method"] == "tools/call" else None
            return tool, (message["params"].get("arguments") or {}).get("connection")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return None, None

    def _challenge(self, request: Request, tool: Tool, needed: str) -> JSONResponse:
        caller = access.current_caller()
        if self._audit:
            who = {"caller": caller.name, "username": caller.username}
            self._audit.write(**who, method="tools/call", tool=tool.name, outcome="forbidden", cause="unauthorized")
        # Older hosts ask for these scopes in place of those that they have, so the challenge names those too.
        own = {f"{each}{where}" for each in access.SCOPES for where in ("", *(f":{n}" for n in self._runtime.usable()))}
        asked = [*scopes_to_request(self._runtime.settings), *sorted(own.intersection(caller.scopes or ())), needed]
        error = {"error": "insufficient_scope", "error_description": f"This needs the scope {needed}."}
        members = error | {"scope": " ".join(dict.fromkeys(asked)), "resource_metadata": self._metadata_url(request)}
        challenge = "Bearer " + ", ".join(f'{name}="{value}"' for name, value in members.items())
        return JSONResponse(error, 403, {"www-authenticate": challenge})
