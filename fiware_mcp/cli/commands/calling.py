"""The `tools` and `call` commands."""

from pathlib import Path
from typing import Annotated

import typer
from mcp.types import Tool

from fiware_mcp.cli import render
from fiware_mcp.cli.app import AsJson, Config, Demo, Url, command
from fiware_mcp.cli.arguments import read_arguments, with_stdin
from fiware_mcp.cli.client import ServerChoice, call_tool, find_tool, list_tools
from fiware_mcp.cli.commands import saving
from fiware_mcp.cli.terminal import print_json, show, text, wants_json
from fiware_mcp.results import Json


@command("tools")
async def show_tools(
    name: Annotated[str | None, typer.Argument(metavar="[TOOL]")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Print a server's tools, or the named one with its arguments, as a table or as JSON."""
    async with ServerChoice(demo, url, config).connect() as client:
        tools = [await find_tool(client, name)] if name else list((await list_tools(client)).values())
    if wants_json(as_json):
        dumped = [tool.model_dump(mode="json", by_alias=True, exclude_none=True) for tool in tools]
        print_json(dumped[0] if name else dumped)
    elif name:
        show(text(f"{name} ({effect(tools[0])})", "bold"), text(tools[0].description), "")
        show(render.table(["argument", "type", "notes"], argument_rows(tools[0])))
    else:
        rows = [[tool.name, effect(tool), tool.description] for tool in tools]
        show(render.table(["tool", "effect", "what it does"], rows))
        show(text("`fiware-mcp tools NAME` shows a tool's arguments.", "dim"))


def effect(tool: Tool) -> str:
    """Return "reads", "adds" or "changes" for what a tool does, as its annotations say."""
    if tool.annotations and tool.annotations.read_only_hint:
        return "reads"
    return "adds" if tool.annotations and tool.annotations.destructive_hint is False else "changes"


def argument_rows(tool: Tool) -> list[list[str]]:
    """Return a row with the name, type and notes for each of a tool's arguments."""
    required = tool.input_schema.get("required", [])
    return [
        [name, _type(schema), "; ".join(_notes(schema, name in required))]
        for name, schema in tool.input_schema.get("properties", {}).items()
    ]


def _type(schema: Json) -> str:
    items = schema.get("items", {}).get("type")
    return f"{items}s" if items else str(schema.get("type", "any"))


def _notes(schema: Json, required: bool) -> list[str]:
    low, high, default = schema.get("minimum"), schema.get("maximum"), schema.get("default")
    notes = [
        required and "required",
        schema.get("description"),
        "enum" in schema and "one of " + ", ".join(map(str, schema["enum"])),
        low is not None and f"at least {low}",
        high is not None and f"at most {high}",
        default is not None and f"default {str(default).lower() if isinstance(default, bool) else default}",
    ]
    return [note for note in notes if note]


@command("call", "Example: call --demo query_entities type=Vehicle 'q=speed>50' attrs=speed,fuel")
async def call(
    name: Annotated[str, typer.Argument(metavar="TOOL")],
    words: Annotated[list[str] | None, typer.Argument(metavar="[JSON | - | KEY=VALUE]...")] = None,
    demo: Demo = False,
    url: Url = None,
    config: Config = None,
    as_json: AsJson = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", help="Save the file that the tool writes, or a view as .html or .png."),
    ] = None,
) -> bool:
    """Call a tool with the arguments in `words`, print its result, and return whether it was `ok`.

    With `out`, also save there the file or the view that the tool made.
    """
    target, words = ServerChoice(demo, url, config), with_stdin(words or [])
    async with target.connect() as client:
        tool = await find_tool(client, name)
        arguments = read_arguments(words, tool.input_schema)
        result = await call_tool(client, name, saving.arguments_for(tool, arguments, out) if out else arguments)
    body: Json = result.structured_content
    if wants_json(as_json):
        print_json(body)
    else:
        show(*render.result(body))
    if out and body.get("ok"):
        await saving.save(target, result, out)
    return bool(body.get("ok"))
