"""The one decorator that declares a tool, and the SDK tool that it becomes."""

import inspect
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, partial, wraps
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, Any

import anyio
import anyio.to_thread
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.server.mcpserver.tools import Tool
from mcp.shared.exceptions import MCPError
from mcp.types import CallToolResult, InputRequiredResult, ResourceLink, TextContent, ToolAnnotations
from mcp_types.version import is_version_at_least
from pydantic import ConfigDict, Field

from fiware_mcp import access
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import GRACE_SECONDS, BrokerSession, Progress, no_progress
from fiware_mcp.config import ConnectionSettings, Settings
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.arguments import Argument, Signature
from fiware_mcp.registry.background import Background
from fiware_mcp.registry.fit import fit
from fiware_mcp.registry.percentages import PERCENT, scale_hints
from fiware_mcp.registry.progress import RisingProgress
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid

if TYPE_CHECKING:
    from fiware_mcp.state.database import StateDatabase

# It names no member, because bridges such as mcpo drop every member of a result that its schema does not name.
OUTPUT_SCHEMA = {"type": "object", "additionalProperties": True}
_CONTEXT_URL = Argument(Annotated[str | None, Field(description="An allowed @context")], None)
# After its scans and lookups, a call has this long to make its answer.
_LAST_SECONDS = 3
_CONNECTION = Argument(str | None, None)
# These select by stored values, so their matches and hints would reveal data to a caller who may not read.
_REVEALING = frozenset({"q", "georel", "scopeQ", "search", "observed_before", "observed_after", "terms", "sql"})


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
        """Return the scope that a caller needs for a tool with this effect."""
        return str(self.value[0])

    @property
    def annotations(self) -> ToolAnnotations:
        """Return the MCP annotations that tell a host of this effect."""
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
    # Gives what a type's Smart Data Model says of it, where the operator has installed models.
    describe_model: Callable[[BrokerSession, str], Awaitable[Json | None]] | None = None

    @cached_property
    def database(self) -> "StateDatabase":
        """Return the state database, which is opened by its first transaction."""
        from fiware_mcp.state.database import StateDatabase

        return StateDatabase(self.settings.state_url)

    @property
    def writes_files(self) -> bool:
        """Return whether any tool writes files. Without one, nothing in the work directory can be fetched."""
        return any(each.declaration.effect is Effect.EXPORT for each in self.tools.values())

    def usable(self, scope: str | None = None) -> list[str]:
        """Return the names of the connections on which the current caller has that scope, or any scope.

        The first on which they have any is their default.
        """
        caller = access.current_caller()
        return [name for name in self.connections if (caller.may(scope, name) if scope else caller.sees(name))]

    def connection(self, name: str | None = None, scope: str = access.READ) -> Connection:
        """Return the named connection, or the caller's default, which is the same for reading and writing.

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
    ) -> BrokerSession:
        """Return a new session for the current caller to read from a connection. It raises as `connection` does."""
        return BrokerSession.on(self.connection(connection), context_url, progress)

    def acting_as(self, stored: Json) -> AbstractContextManager[access.Caller]:
        """Return a context in which the current caller is the one that `Caller.as_json` stored.

        A key has the scopes that the settings give it today.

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
    """Return the failure for a caller who lacks a scope."""
    return Failure("forbidden", f"This needs the scope {scope}{where}. The operator can grant it.", "unauthorized")


@dataclass(frozen=True)
class Call:
    """One call of a tool, and that tool's first parameter. `arguments` are the caller's own, as plain JSON."""

    tool: str
    arguments: Json
    broker: BrokerSession
    caller: access.Caller
    settings: Settings
    mcp: Context[Any, Any]
    runtime: Runtime
    # The values that a saved query binds to the `$name`s of its SQL.
    parameters: Json = field(default_factory=dict)

    def broker_on(self, connection: str) -> BrokerSession:
        """Return a session on another connection, under its own default context. Its hints join this call's.

        It raises a `Failure` unless the caller may read there.
        """
        other = self.runtime.broker(connection, progress=self.broker.progress)
        return replace(other, hints=self.broker.hints, began=self.broker.began, exact=self.broker.exact)


class CallWrapper(ABC):
    """A group of arguments that has a say in how the whole call runs, whichever tool declares it."""

    @abstractmethod
    async def around(
        self, call: Call, run: Callable[[], Awaitable[Result | InputRequiredResult]]
    ) -> Result | InputRequiredResult:
        """Return the call's answer, for which `run` runs the tool."""


Function = Callable[..., Awaitable[Result | InputRequiredResult]]


@dataclass(frozen=True)
class Declaration:
    """A function with what `@tool` says about it, before it belongs to a server."""

    function: Function
    name: str
    description: str
    effect: Effect
    takes_context: bool = True
    max_bytes: int = 1_000_000
    meta: Json | None = None
    connection: str | None = None  # The only one that the tool works on.
    for_admin: bool = False
    by_operator: bool = False  # Its descriptions are the operator's, and are listed as they are.

    def scope_on(self, connection: str | None) -> str:
        """Return the scope by which the current caller would use the tool on that connection."""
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
            _with_terms(function, effect),
            function.__name__,
            description,
            effect,
            takes_context,
            max_bytes,
            meta,
            for_admin=for_admin,
        )

    return declare


def _with_terms(function: Function, effect: Effect) -> Function:
    """Return the tool's function, which now gets a selection that knows its terms, and says what they meant."""

    @wraps(function)
    async def run(call: Call, /, **arguments: Any) -> Result | InputRequiredResult:
        if any(isinstance(each, Selection) and each.exact for each in arguments.values()):
            call = replace(call, broker=replace(call.broker, exact=True))
        name = next((name for name, each in arguments.items() if isinstance(each, Selection) and each.terms), None)
        if name is None:
            return await function(call, **arguments)
        source = call.arguments.get("from_connection") if effect is not Effect.READ else None
        broker, selection = call.broker_on(source) if source else call.broker, arguments[name]
        call.broker.hints.extend(term_hints(broker, selection.terms))
        definitions = broker.connection.definitions
        result = await function(call, **arguments | {name: definitions.applied_to(selection)})
        for hints in (call.broker.hints, result.hints if isinstance(result, Result) else []):
            hints[:] = [definitions.written_out(selection, hint) for hint in hints]
        return result

    return run


def term_hints(broker: BrokerSession, terms: list[str]) -> list[Hint]:
    """Return the hints that say what these terms mean. Refuse an unknown one, and any under another context."""
    if broker.context_url != broker.settings.context_url:
        raise invalid("Terms are defined under the default context. Leave out context_url.")
    return [each.hint() for each in broker.connection.definitions.used_by(terms)]


class DeclaredTool(Tool):
    """A tool of one server. It replaces the SDK's argument handling, which drops unknown ones and nests schemas."""

    model_config = ConfigDict(defer_build=True, arbitrary_types_allowed=True)

    declaration: Declaration
    signature: Signature
    runtime: Runtime

    @classmethod
    def add(cls, declaration: Declaration, runtime: Runtime) -> "DeclaredTool":
        """Make the tool for a declaration, add it to the runtime's tools, and return it."""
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
        """Return the schema of a result, which is the same for every tool."""
        return OUTPUT_SCHEMA

    def usable(self) -> list[str]:
        """Return the names of the connections on which the current caller may use this tool."""
        caller, declared = access.current_caller(), self.declaration
        names = (name for name in self.runtime.connections if declared.connection in (None, name))
        return [name for name in names if caller.may(declared.scope_on(name), name)]

    async def run(
        self, arguments: Json, context: Context[Any, Any], convert_result: bool = False
    ) -> CallToolResult | InputRequiredResult:
        """Check the caller and the arguments, run the tool, and return its result cut to the size limit.

        A `Failure` becomes a result with `ok: false`.
        """
        given: Json = {}
        hints: list[Hint] = []
        try:
            if not self.usable():
                raise forbidden(self.declaration.effect.scope)
            given = self.signature.decode(arguments, self.declaration.max_bytes)
            values = self.signature.check(given)
            call = self._new_call(given, context)
            hints = call.broker.hints
            keywords = self.signature.bind(values)
            run = partial(self._in_time, call, keywords)
            wrapper = next((each for each in keywords.values() if isinstance(each, CallWrapper)), None)
            result = await (wrapper.around(call, run) if wrapper else run())
        except Failure as failure:
            result = failure.result
        except (ToolError, MCPError):
            raise
        except Exception as error:  # The SDK logs it, and keeps its text from the caller.
            raise UnexpectedToolError(f"Error executing tool {self.name}") from error
        if isinstance(result, InputRequiredResult):
            return result
        result.hints += [hint for hint in hints if hint not in result.hints]
        if PERCENT in result.unit_symbols and all(hint.kind != "other_scale" for hint in result.hints):
            result.hints += await anyio.to_thread.run_sync(scale_hints, result.data)
        if (name := self._connection_name(given)) in self.runtime.usable():
            result = _reworded(result, self.runtime.connections[name].settings)
        body, text = await fit(
            result, self.runtime.settings.max_result_bytes, lambda hint: self._with_runnable_retry(hint, given)
        )
        # Links came with this version, and older clients throw on one. The file's `uri` is in the data as well.
        knows_links = is_version_at_least(context.protocol_version or "", "2025-06-18")
        blocks = [block for block in result.blocks if knows_links or not isinstance(block, ResourceLink)]
        content = [TextContent(type="text", text=text), *blocks]
        return CallToolResult(content=content, structured_content=body, _meta=result.meta)

    async def _in_time(self, call: Call, arguments: Json) -> Result | InputRequiredResult:
        """Run the tool, and end a reading one before hosts give up on it, which most do after a minute."""
        limits = call.broker.settings
        seconds = max(limits.scan_timeout, limits.timeout, call.settings.sql_timeout) + GRACE_SECONDS + _LAST_SECONDS
        with anyio.move_on_after(
            seconds + arguments.get("wait", 0) if self.declaration.effect is Effect.READ else None
        ):
            return await self.declaration.function(call, **arguments)
        message = (
            f"The call was stopped after {seconds:g} s (NGSI_LD_SCAN_TIMEOUT). What it has read is kept, so the same "
            "call may now be quicker. Otherwise ask for less."
        )
        raise Failure("timeout", message, "unavailable", hints=[Hint("incomplete", "Call again.", Retry({}))])

    def _new_call(self, given: Json, context: Context[Any, Any]) -> Call:
        name = self._connection_name(given)
        connection = self.runtime.connection(name, self.declaration.scope_on(name))
        broker = BrokerSession.on(connection, given.get("context_url"), RisingProgress(context.report_progress))
        if self.declaration.effect.scope == access.READ:
            broker = replace(broker, began=time.monotonic())
        if not (caller := access.current_caller()).may(access.READ, connection.name):
            if (asking := _REVEALING.intersection(given)) and "from_connection" not in given:
                raise forbidden(access.READ, f", because {min(asking)} selects by stored values")
            broker = replace(broker, write_only=True)
        return Call(self.name, given, broker, caller, self.runtime.settings, context, self.runtime)

    def _connection_name(self, given: Json) -> str | None:
        return self.declaration.connection or given.get("connection") or next(iter(self.runtime.usable()), None)

    def _with_runnable_retry(self, hint: Hint, given: Json) -> Hint:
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
        return replace(hint, retry=Retry(target.signature.encode(arguments), target.name) if runnable else None)


def _reworded(result: Result, settings: ConnectionSettings) -> Result:
    """Return the result with its messages reworded for the way that the connection was set up.

    Messages name environment variables, most of which a connection in the TOML file does not read. They also speak of
    the broker as if all of it were in view, so on a restricted connection they get a caveat.
    """
    error = result.error and result.error | {"message": settings.reworded(result.error["message"])}
    hints = [replace(hint, message=settings.reworded(hint.message)) for hint in result.hints]
    if settings.restricted and (hints or result.coverage or result.data == [] or result.status == HTTPStatus.NOT_FOUND):
        caveat = "This connection shows only some types or attributes. What is absent here may exist in the broker."
        if settings.readable_rows:
            caveat = (
                "This connection shows only some entities, and no history of those that were deleted or have left it. "
                "What is absent here may exist in the broker."
            )
        hints.append(Hint("restricted_view", caveat))
    return replace(result, error=error, hints=hints)
