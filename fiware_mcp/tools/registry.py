"""The one decorator that declares a tool, and the SDK tool that it becomes."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from enum import Enum
from http import HTTPStatus
from typing import Annotated, Any

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.server.mcpserver.tools import Tool
from mcp.shared.exceptions import MCPError
from mcp.types import CallToolResult, InputRequiredResult, TextContent, ToolAnnotations
from pydantic import ConfigDict, Field

from fiware_mcp import access
from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.broker.link.session import Broker, Progress, no_progress
from fiware_mcp.config import ConnectionSettings, Settings
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid
from fiware_mcp.tools.arguments import Argument, Signature
from fiware_mcp.tools.background import Background
from fiware_mcp.tools.fit import fit

# `error.kind` and `error.cause` may grow, so the schema leaves the members open.
OUTPUT_SCHEMA = {
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok", "status", "data", "error", "headers", "pagination"],
}
_CONTEXT_URL = Argument(Annotated[str | None, Field(description="One that get_broker_info lists")], None)
_CONNECTION = Argument(str | None, None)
# These select by stored values, so their matches and hints would reveal data to a caller who may not read.
_REVEALING = frozenset({"q", "georel", "scopeQ", "search", "observed_before", "observed_after", "sql"})


class Effect(Enum):
    """What a tool does, as (scope needed, read-only, destructive, idempotent).

    A fifth item names what it changes beside the broker. Without that, Enum would take equal tuples for one member.
    """

    READ = (access.READ, True, False, True)
    EXPORT = (access.READ, False, True, True, "a file")
    WATCH = (access.READ, False, False, False, "a watch")
    UNWATCH = (access.READ, False, True, True, "a watch")
    CREATE = (access.WRITE, False, False, False)
    UPDATE = (access.WRITE, False, True, True)
    DELETE = (access.DELETE, False, True, True)
    COMMAND = (access.COMMAND, False, True, False)  # A device acts, and would act again.

    @property
    def scope(self) -> str:
        return str(self.value[0])

    @property
    def annotations(self) -> ToolAnnotations:
        _, read_only, destructive, idempotent = self.value[:4]
        return ToolAnnotations(
            read_only_hint=read_only, destructive_hint=destructive, idempotent_hint=idempotent, open_world_hint=True
        )


@dataclass
class Runtime:
    """What all the tools of one server share."""

    settings: Settings
    connections: Mapping[str, Connection]
    tools: dict[str, "DeclaredTool"] = field(default_factory=dict)
    background: Background = field(default_factory=Background)

    @property
    def writes_files(self) -> bool:
        """Without a tool that writes files, nothing in the work directory can be fetched."""
        return any(each.declaration.effect is Effect.EXPORT for each in self.tools.values())

    def usable(self, scope: str | None = None) -> list[str]:
        """The connections on which the current caller has that scope, or any. The first of all is their default."""
        caller = access.current_caller()
        return [name for name in self.connections if (caller.may(scope, name) if scope else caller.sees(name))]

    def connection(self, name: str | None = None, scope: str = access.READ) -> Connection:
        """That connection, or the caller's default, which is the same for reading and for writing.

        Raises:
            Failure: unless the caller has the scope there. A connection that they cannot see does not exist.
        """
        seen = self.usable()
        if name is not None and name not in seen:
            raise invalid(f"No connection has that name. There are: {', '.join(seen)}.")
        name = name or next(iter(seen), None)
        allowed = self.usable(scope)
        if name is None or name not in allowed:
            raise forbidden(scope, f" on {name}; you have it on {', '.join(allowed)}" if allowed else "")
        return self.connections[name]

    def broker(
        self, connection: str | None = None, context_url: str | None = None, progress: Progress = no_progress
    ) -> Broker:
        """A broker for the current caller to read from. It raises as `connection` does."""
        return Broker.on(self.connection(connection), context_url, progress)

    def acting_as(self, stored: Json) -> AbstractContextManager[access.Caller]:
        """Act as the caller whose `as_json` this is. A key has the scopes that the settings give it today.

        Raises:
            Failure: if that caller could no longer sign in.
        """
        name, scopes = stored["name"], stored["scopes"]
        kind, _, key = name.partition(":")
        if not {"key": key in self.settings.api_keys, "oidc": self.settings.oidc_issuer}.get(kind, True):
            raise Failure("forbidden", f"{name} can no longer sign in to this server.", "unauthorized")
        if kind == "key":
            scopes = self.settings.api_keys[key]["scopes"]
        return access.acting_as(access.Caller(name, None if scopes is None else frozenset(scopes), stored["username"]))


def forbidden(scope: str, where: str = "") -> Failure:
    return Failure("forbidden", f"This needs the scope {scope}{where}. The operator can grant it.", "unauthorized")


@dataclass(frozen=True)
class Call:
    """A tool's first parameter. `arguments` are the caller's own, as plain JSON."""

    tool: str
    arguments: Json
    broker: Broker
    caller: access.Caller
    settings: Settings
    mcp: Context[Any, Any]
    runtime: Runtime
    # The values that a saved query binds to the `$name`s of its SQL.
    parameters: Json = field(default_factory=dict)

    def broker_on(self, connection: str) -> Broker:
        """Another connection that the caller may read, under its own default context. Its hints join this call's."""
        return replace(self.runtime.broker(connection, progress=self.broker.progress), hints=self.broker.hints)


Function = Callable[..., Awaitable[Result | InputRequiredResult]]


@dataclass(frozen=True)
class Declaration:
    function: Function
    name: str
    description: str
    effect: Effect
    takes_context: bool = True
    max_bytes: int = 1_000_000
    meta: Json | None = None
    connection: str | None = None  # The only one that the tool works on.
    for_admin: bool = False

    def scope_on(self, connection: str | None) -> str:
        """The scope by which the current caller would use the tool there."""
        admin = self.for_admin and connection and access.current_caller().may(access.ADMIN, connection)
        return access.ADMIN if admin else self.effect.scope


def tool(
    effect: Effect,
    *,
    takes_context: bool = True,
    max_bytes: int = 1_000_000,
    meta: Json | None = None,
    for_admin: bool = False,
) -> Callable[[Function], Declaration]:
    """Declare `async def name(call: Call, …) -> Result` as a tool; its docstring is the description.

    Each further parameter is an argument, and a dataclass such as `Selection` is spread into its fields.
    `context_url` and `connection` are added here and arrive in `call.broker`. `max_bytes` bounds the
    arguments as JSON. With `for_admin`, ngsi:admin will do in the place of the effect's scope.
    The function returns a `Result` or raises a `Failure`.
    """

    def declare(function: Function) -> Declaration:
        description = " ".join((inspect.getdoc(function) or "").split())
        return Declaration(
            function, function.__name__, description, effect, takes_context, max_bytes, meta, for_admin=for_admin
        )

    return declare


class DeclaredTool(Tool):
    """Takes the place of the SDK's argument handling, which drops unknown arguments and nests schemas."""

    model_config = ConfigDict(defer_build=True, arbitrary_types_allowed=True)

    declaration: Declaration
    signature: Signature
    runtime: Runtime

    @classmethod
    def add(cls, declaration: Declaration, runtime: Runtime) -> "DeclaredTool":
        extra = {"context_url": _CONTEXT_URL} if declaration.takes_context else {}
        if len(runtime.connections) > 1 and not declaration.connection:
            extra["connection"] = _CONNECTION
        signature = Signature(declaration.function, extra)
        added = runtime.tools[declaration.name] = cls.model_construct(
            fn=declaration.function,
            name=declaration.name,
            description=declaration.description,
            parameters=signature.schema,
            annotations=declaration.effect.annotations,
            meta=declaration.meta,
            is_async=True,
            declaration=declaration,
            signature=signature,
            runtime=runtime,
        )
        return added

    @property
    def output_schema(self) -> Json:
        return OUTPUT_SCHEMA

    def usable(self) -> list[str]:
        """The connections on which the current caller may use this tool."""
        caller, declared = access.current_caller(), self.declaration
        names = (name for name in self.runtime.connections if declared.connection in (None, name))
        return [name for name in names if caller.may(declared.scope_on(name), name)]

    def schema_for_caller(self) -> Json:
        """The input schema, naming only the connections that the current caller may use."""
        if "connection" not in self.signature.arguments:
            return self.parameters
        names, default = self.usable(), self.runtime.usable()[0]
        notes = {name: getattr(self.runtime.connections[name].settings, "description", None) for name in names}
        described = "".join(f"; {name}: {note}" for name, note in notes.items() if note)
        argument = {"type": "string", "enum": names, "description": f"Which broker (default {default}){described}"}
        return {**self.parameters, "properties": {**self.parameters["properties"], "connection": argument}}

    async def run(
        self, arguments: Json, context: Context[Any, Any], convert_result: bool = False
    ) -> CallToolResult | InputRequiredResult:
        given: Json = {}
        hints: list[Hint] = []
        try:
            if not self.usable():
                raise forbidden(self.declaration.effect.scope)
            given = self.signature.decode(arguments, self.declaration.max_bytes)
            values = self.signature.check(given)
            call = self._call(given, context)
            hints = call.broker.hints
            result = await self.declaration.function(call, **self.signature.bind(values))
        except Failure as failure:
            result = failure.result
        except (ToolError, MCPError):
            raise
        except Exception as error:  # The SDK logs it, and keeps its text from the caller.
            raise UnexpectedToolError(f"Error executing tool {self.name}") from error
        if isinstance(result, InputRequiredResult):
            return result
        result.hints += [hint for hint in hints if hint not in result.hints]
        if (name := self._connection_name(given)) in self.runtime.usable():
            result = _as_set_up(result, self.runtime.connections[name].settings)
        body, text = await fit(result, self.runtime.settings.max_result_bytes, lambda hint: self._runnable(hint, given))
        content = [TextContent(type="text", text=text), *result.blocks]
        return CallToolResult(content=content, structured_content=body, _meta=result.meta)

    def _call(self, given: Json, context: Context[Any, Any]) -> Call:
        name = self._connection_name(given)
        connection = self.runtime.connection(name, self.declaration.scope_on(name))
        broker = Broker.on(connection, given.get("context_url"), context.report_progress)
        if not (caller := access.current_caller()).may(access.READ, connection.name):
            if (asking := _REVEALING.intersection(given)) and "from_connection" not in given:
                raise forbidden(access.READ, f", because {min(asking)} selects by stored values")
            broker = replace(broker, write_only=True)
        return Call(self.name, given, broker, caller, self.runtime.settings, context, self.runtime)

    def _connection_name(self, given: Json) -> str | None:
        return self.declaration.connection or given.get("connection") or next(iter(self.runtime.usable()), None)

    def _runnable(self, hint: Hint, given: Json) -> Hint:
        """Complete a hint's retry, or drop it if the caller does not have its tool."""
        if hint.retry is None:
            return hint
        target = self.runtime.tools.get(hint.retry.tool or self.name)
        if target is None or not target.usable():
            return replace(hint, retry=None)
        kept = ("context_url", "connection") if hint.retry.tool else given
        merged = {name: given[name] for name in kept if name in given and name in target.signature.arguments}
        arguments = {name: value for name, value in (merged | hint.retry.arguments).items() if value is not None}
        runnable = arguments.keys() <= target.signature.arguments.keys()
        return replace(hint, retry=Retry(arguments, target.name) if runnable else None)


def _as_set_up(result: Result, settings: ConnectionSettings) -> Result:
    """Messages name environment variables, most of which a connection in the TOML file does not read.

    They also speak of the broker as if all of it were in view, so on a restricted connection they get a caveat.
    """
    error = result.error and result.error | {"message": settings.reworded(result.error["message"])}
    hints = [replace(hint, message=settings.reworded(hint.message)) for hint in result.hints]
    if settings.restricted and (hints or result.coverage or result.data == [] or result.status == HTTPStatus.NOT_FOUND):
        caveat = "This connection shows only some types or attributes. What is absent here may exist in the broker."
        hints.append(Hint("restricted_view", caveat))
    return replace(result, error=error, hints=hints)
