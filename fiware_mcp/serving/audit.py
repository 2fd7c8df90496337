"""One JSON line for each call: who did what, where, and how it ended. It never holds an argument or a value."""

import json
import logging
import os
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from logging.handlers import WatchedFileHandler
from typing import Any

import anyio
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver.tools import Tool
from mcp.shared.exceptions import MCPError
from pydantic import BaseModel

from fiware_mcp import access
from fiware_mcp.config import SettingsError
from fiware_mcp.registry.tool import DeclaredTool, Runtime
from fiware_mcp.results import Json

_METHODS = ("tools/call", "resources/read", "prompts/get")
_MEMBERS = ("caller", "username", "method", "tool", "connection", "outcome", "cause", "duration_ms", "change_id")


class _PrivateFile(WatchedFileHandler):
    """A log file that is opened again when rotation moves it, and is created for its owner alone."""

    def _open(self) -> Any:
        return open(self.baseFilename, "a", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600))


class Audit:
    """MCP middleware that logs each call. `destination` is `stderr` or the path of a file."""

    def __init__(self, find_tool: Callable[[object], Tool | None], runtime: Runtime, destination: str) -> None:
        self._find_tool, self._runtime = find_tool, runtime
        if destination.lower() in ("stdout", "/dev/stdout", "-", "true", "false", "on"):
            raise SettingsError("NGSI_LD_AUDIT_LOG: must be stderr, off or the path of a file")
        try:
            self._handler = logging.StreamHandler(sys.stderr) if destination == "stderr" else _PrivateFile(destination)
        except OSError as error:
            raise SettingsError(f"NGSI_LD_AUDIT_LOG: the file cannot be written ({error.strerror})") from None

    async def __call__(self, ctx: ServerRequestContext[Any, Any], call_next: CallNext) -> HandlerResult:
        if ctx.method not in _METHODS:
            return await call_next(ctx)
        started, caller, params = time.monotonic(), access.current_caller(), ctx.params or {}
        tool = self._find_tool(params.get("name")) if ctx.method == "tools/call" else None
        ending: Json = {"outcome": "error"}
        try:
            result = await call_next(ctx)
            ending = _ending(result, ours=isinstance(tool, DeclaredTool))
            return result
        except MCPError as error:
            ending = _refusal(error.error.data) or ending
            raise
        except anyio.get_cancelled_exc_class():
            ending = {"outcome": "cancelled"}
            raise
        finally:
            self.write(
                caller=caller.name,
                username=caller.username,
                method=ctx.method,
                tool=tool and tool.name,
                connection=self._connection(tool, params.get("arguments")),
                duration_ms=round((time.monotonic() - started) * 1000, 1),
                **ending,
            )

    def write(self, **members: Any) -> None:
        """Write one JSON line with the time and these members to the audit log. If that fails, log it as an error."""
        now = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        line = json.dumps({"time": now} | dict.fromkeys(_MEMBERS) | members, separators=(",", ":"))
        try:
            self._handler.handle(logging.makeLogRecord({"msg": line}))
        except OSError as error:  # The call has happened by now, and its caller must still learn how it ended.
            logging.getLogger(__name__).error("The audit file cannot be written (%s): %s", error.strerror, line)

    def _connection(self, tool: Tool | None, arguments: object) -> str | None:
        """Return the connection that a call used: only a name that the operator chose, never the caller's text."""
        if not isinstance(tool, DeclaredTool):
            return None
        name = tool.declaration.connection or (arguments.get("connection") if isinstance(arguments, dict) else None)
        if name is None:
            return next(iter(self._runtime.usable()), None)
        return name if isinstance(name, str) and name in self._runtime.connections else None


def _ending(result: HandlerResult, ours: bool) -> Json:
    wire = result.model_dump(by_alias=True) if isinstance(result, BaseModel) else result or {}
    body = wire.get("structuredContent")
    if wire.get("resultType") == "input_required":
        return {"outcome": "input_required"}
    if wire.get("isError"):
        return _refusal(body) or {"outcome": "error"}
    if ours and isinstance(body, dict):
        is_repeat = any(hint["kind"] == "repeated" for hint in body.get("hints", ()))
        ending = {"outcome": "repeated"} if is_repeat else _refusal(body) or {"outcome": "ok"}
        return ending | {name: body[name] for name in ("change_id", "approved_by") if name in body}
    return {"outcome": "ok"}


def _refusal(body: object) -> Json | None:
    error = body.get("error") if isinstance(body, dict) else None
    if isinstance(error, dict) and "kind" in error:
        return {"outcome": error["kind"], "cause": error.get("cause")}
    return None
