"""Resources, prompts and completion. Data is read through the core tools, so their checks and limits hold."""

from importlib.resources import files
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError
from mcp.types import CallToolResult, Completion, CompletionArgument, TextContent

from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure, Json, compact

JSON = "application/json"


class _SilentContext(Context[Any, Any]):
    """The context of a resource read, which has no progress to report."""

    async def report_progress(self, progress: float, total: float | None = None, message: str | None = None) -> None:
        """Do nothing."""


async def read_through(runtime: Runtime, tool: str, /, **arguments: Any) -> str:
    """Run a tool and return its result as a resource's text. A failure is raised as a resource error."""
    result = await runtime.tools[tool].run(arguments, _SilentContext())  # type: ignore[call-arg]
    assert isinstance(result, CallToolResult)
    error: Json | None = result.structured_content["error"]
    if error:
        raise (ResourceNotFoundError if error["cause"] == "not_found" else ResourceError)(error["message"])
    assert isinstance(result.content[0], TextContent)
    return result.content[0].text


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Add the core's resources, prompts and completion of type names to the server."""

    async def types() -> str:
        """The entity types that are stored now, with their counts."""
        return await read_through(runtime, "get_types", limit=100)

    async def type_profile(type: str) -> str:
        """What the entities of one type hold: attributes, units, ranges and paths."""
        return await read_through(runtime, "get_attributes", entity_type=type, sample_limit=1)

    async def entity(id: str) -> str:
        """One entity, by its id."""
        return await read_through(runtime, "get_entity", entity_id=id)

    for uri, function, tool in (
        ("ngsi-ld://types", types, "get_types"),
        ("ngsi-ld://types/{+type}", type_profile, "get_attributes"),
        ("ngsi-ld://entities/{+id}", entity, "get_entity"),
    ):
        if tool in runtime.tools:  # A disabled tool must not come back as a resource.
            server.resource(uri, mime_type=JSON)(function)
    server.resource("ngsi-ld://guides/q", mime_type="text/markdown")(q_guide)
    server.prompt()(explore_broker)
    if "check_data" in runtime.tools:
        server.prompt()(check_broker_data)

    @server.completion()  # type: ignore[no-untyped-call,untyped-decorator]
    async def complete(ref: Any, argument: CompletionArgument, context: Any) -> Completion | None:
        if argument.name != "type" or "get_types" not in runtime.tools:
            return None
        return Completion(values=await _type_names(runtime, argument.value))


async def _type_names(runtime: Runtime, typed: str) -> list[str]:
    from fiware_mcp.broker import discovery
    from fiware_mcp.ngsi.names import local_name

    try:
        names = await discovery.type_names(runtime.broker())
    except Failure:  # Completion is a convenience; the call that follows names the cause.
        return []
    start = typed.casefold()
    return [
        name for name in names if name.casefold().startswith(start) or local_name(name).casefold().startswith(start)
    ]


def q_guide() -> str:
    """How to write a q filter."""
    return files(__package__).joinpath("q_guide.md").read_text(encoding="utf-8")


def explore_broker(type: str = "") -> str:
    """Find out what this broker holds, and which questions it can answer."""
    focus = f"the type {compact(type)}" if type else "the largest types"
    return (
        "Show me what this NGSI-LD broker holds. Call get_broker_info and get_types, then get_attributes for "
        f"{focus}. Say what the entities stand for, how many there are, their units, how they are related and how "
        "fresh they are. End with five questions that this data can answer. Use only figures from the results."
    )


def check_broker_data(type: str = "") -> str:
    """Look for broken relationships, mixed units and silent sensors."""
    scope = f" with type {compact(type)}" if type else ""
    return (
        f"Check the quality of this broker's data. Call check_data{scope}. For each finding, give its count and "
        "examples, say which answers it could make wrong, and propose a fix. If coverage is incomplete, say how much "
        "was checked. Change nothing."
    )
