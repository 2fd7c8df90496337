"""The MCP client behind `tools` and `call`: for a server in this process, or for one at a URL."""

import difflib
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, MCPError
from mcp.client.oauth import BearerAuth, OAuthError
from mcp.types import CallToolResult, ElicitRequestParams, ElicitResult, TextContent, Tool
from pydantic import TypeAdapter, ValidationError
from rich.prompt import Confirm

from fiware_mcp.cli.constants import TOKEN_VARIABLE
from fiware_mcp.cli.terminal import CommandError, clear_progress, err, progress_bar, text
from fiware_mcp.config import ConnectionSettings, Settings, load_settings
from fiware_mcp.config.fields import PlainUrl
from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.results import Json
from fiware_mcp.server import create_server


def token() -> str:
    return os.environ.get(TOKEN_VARIABLE, "").strip()


def read_settings(config: Path | None) -> Settings:
    return load_settings(config=config) if config else load_settings()


def choose_connections(settings: Settings, name: str | None) -> dict[str, ConnectionSettings]:
    """The named one, or all."""
    if name is not None and name not in settings.connections:
        raise CommandError(f"No connection is called {name!r}. There are: {', '.join(settings.connections)}.")
    return {each: connection for each, connection in settings.connections.items() if name in (None, each)}


@dataclass(frozen=True)
class Target:
    demo: bool = False
    url: str | None = None
    config: Path | None = None

    def __post_init__(self) -> None:
        if self.demo + (self.url is not None) + (self.config is not None) > 1:
            raise CommandError("Give only one of --demo, --url and --config.")
        try:
            TypeAdapter(PlainUrl | None).validate_python(self.url)
        except ValidationError:
            raise CommandError(
                f"--url must be an http:// or https:// URL, with any token in {TOKEN_VARIABLE}."
            ) from None

    def settings(self) -> Settings:
        return demo_settings() if self.demo else read_settings(self.config)

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Client]:
        # With nobody to ask, the server falls back on a preview and its `confirm` argument.
        ask = _ask if sys.stdin.isatty() and err.is_terminal else None
        if self.url:
            client = Client(self.url, auth=BearerAuth(token()) if token() else None, elicitation_callback=ask)
        else:
            server = create_server(self.settings(), transport=demo_transport() if self.demo else None)
            client = Client(server, elicitation_callback=ask)
        try:
            async with client:
                yield client
        except Exception as error:
            cause = first_cause(error)
            if self.url and not isinstance(cause, CommandError):
                raise CommandError(remote_problem(self.url, cause)) from error
            if isinstance(cause, MCPError):
                raise CommandError(str(cause)) from error
            raise cause from None


def first_cause(error: BaseException) -> BaseException:
    """Task groups wrap whatever is raised inside them."""
    return first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def remote_problem(url: str, error: BaseException) -> str:
    if isinstance(error, httpx2.TransportError):
        return f"Could not reach {url} ({str(error) or type(error).__name__}). Is the server running with --http?"
    if isinstance(error, OAuthError):
        return f"Could not sign in to {url} with the token in {TOKEN_VARIABLE}: {error}"
    return (
        f"{url} did not answer as expected ({error}). Its address usually ends in /mcp, "
        f"and a server with sign-in needs a token in {TOKEN_VARIABLE}."
    )


async def list_tools(client: Client) -> dict[str, Tool]:
    tools: dict[str, Tool] = {}
    cursor = None
    while True:
        page = await client.list_tools(cursor=cursor)
        tools |= {tool.name: tool for tool in page.tools}
        if not (cursor := page.next_cursor):
            return tools


async def find_tool(client: Client, name: str) -> Tool:
    tools = await list_tools(client)
    if name not in tools:
        near = "".join(f" Did you mean {each}?" for each in difflib.get_close_matches(name, tools, 1, 0.75))
        raise CommandError(
            f"This server has no tool {name!r}.{near} `fiware-mcp tools` lists those that its settings turn on."
        )
    return tools[name]


async def call_tool(client: Client, name: str, arguments: Json) -> CallToolResult:
    """A result that has our result object, whether `ok` or not."""
    with progress_bar() as report:
        result = await client.call_tool(name, arguments, progress_callback=report)
    if result.is_error or not isinstance(result.structured_content, dict):
        said = " ".join(block.text for block in result.content if isinstance(block, TextContent))
        raise CommandError(said if result.is_error else f"{name} gave no result object. Is this a fiware-mcp server?")
    return result


def reads_on(body: Json, read: int) -> bool:
    """Whether this call ran out of time after more than `read` entities, so that the same call gets further."""
    resumes = any(hint["kind"] == "incomplete" and "retry" in hint for hint in body.get("hints", []))
    return bool(body["ok"] and not body["coverage"]["complete"] and body["coverage"]["scanned"] > read and resumes)


async def _ask(context: Any, params: ElicitRequestParams) -> ElicitResult:
    """The server asks only for consent, so every field of its form is a yes."""
    fields = getattr(params, "requested_schema", {}).get("properties", {})
    if params.mode == "url" or any(field.get("type") != "boolean" for field in fields.values()):
        return ElicitResult(action="cancel")
    clear_progress()
    for line in params.message.split("\n"):
        err.print(text(line))
    # The event loop's handler would hold Ctrl-C back until a line is entered.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        agreed = Confirm.ask("Go ahead?", console=err, default=False)
    except (EOFError, KeyboardInterrupt):
        err.print()
        return ElicitResult(action="cancel")
    finally:
        signal.signal(signal.SIGINT, handler)
    return (
        ElicitResult(action="accept", content=dict.fromkeys(fields, True)) if agreed else ElicitResult(action="decline")
    )
