"""The MCP client behind `tools` and `call`: for a server in this process, or for one at a URL."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, MCPError
from mcp.client.oauth import BearerAuth, OAuthError
from mcp.types import CallToolResult, ElicitRequestParams, ElicitResult, TextContent, Tool
from pydantic import TypeAdapter, ValidationError

from fiware_mcp.cli.constants import TOKEN_VARIABLE
from fiware_mcp.cli.terminal import CommandError, ask_to_go_ahead, can_ask, progress_bar, show_question
from fiware_mcp.config import ConnectionSettings, Settings, load_settings
from fiware_mcp.config.fields import PlainUrl
from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.ngsi.near_names import misspelt
from fiware_mcp.results import Json
from fiware_mcp.server import create_server


def bearer_auth() -> BearerAuth | None:
    """Return the sign-in for the token in FIWARE_MCP_TOKEN, or None. It is sent only over HTTPS, or to loopback."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    return BearerAuth(token) if token else None


def read_settings(config: Path | None) -> Settings:
    """Return the settings from the environment, with `config`, if given, in the place of NGSI_LD_CONFIG."""
    return load_settings(config=config) if config else load_settings()


def choose_connections(settings: Settings, name: str | None) -> dict[str, ConnectionSettings]:
    """Return the named connection's settings, or all for None, by name. An unknown name is a `CommandError`."""
    if name is not None and name not in settings.connections:
        raise CommandError(f"No connection is called {name!r}. There are: {', '.join(settings.connections)}.")
    return {each: connection for each, connection in settings.connections.items() if name in (None, each)}


@dataclass(frozen=True)
class ServerChoice:
    """The server that a command talks to: the demo, one at a URL, or else one made from the settings."""

    demo: bool = False
    url: str | None = None
    config: Path | None = None
    overrides: Json = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.demo + (self.url is not None) + (self.config is not None) > 1:
            raise CommandError("Give only one of --demo, --url and --config.")
        try:
            TypeAdapter(PlainUrl | None).validate_python(self.url)
        except ValidationError:
            raise CommandError(
                f"--url must be an http:// or https:// URL, with any token in {TOKEN_VARIABLE}."
            ) from None

    def with_settings(self, **overrides: Any) -> "ServerChoice":
        """Return this choice with some settings replaced. They do not reach a server at a URL."""
        return replace(self, overrides=self.overrides | overrides)

    def settings(self) -> Settings:
        """Return the settings for a server in this process: the demo's or the operator's, with any overrides."""
        settings = demo_settings() if self.demo else read_settings(self.config)
        return settings.model_copy(update=self.overrides) if self.overrides else settings

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Client]:
        """Open an MCP client to the chosen server for the length of the block.

        Errors of the protocol or the network become a `CommandError`.
        """
        # With nobody to ask, the server falls back on a preview and its `confirm` argument.
        ask = _ask_consent if can_ask() else None
        if self.url:
            client = Client(self.url, auth=bearer_auth(), elicitation_callback=ask)
        else:
            server = create_server(self.settings(), transport=demo_transport() if self.demo else None)
            client = Client(server, elicitation_callback=ask)
        try:
            async with client:
                yield client
        except Exception as error:
            cause = _first_cause(error)
            if self.url and not isinstance(cause, CommandError):
                raise CommandError(remote_problem(self.url, cause)) from error
            if isinstance(cause, MCPError):
                raise CommandError(str(cause)) from error
            raise cause from None


def _first_cause(error: BaseException) -> BaseException:
    """Return the first exception inside any groups, since task groups wrap whatever is raised inside them."""
    return _first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


def remote_problem(url: str, error: BaseException) -> str:
    """Return a message that says why the server at a URL could not be used, and what to check."""
    if isinstance(error, httpx2.TransportError):
        return f"Could not reach {url} ({str(error) or type(error).__name__}). Is the server running with --http?"
    if isinstance(error, OAuthError):
        return f"Could not sign in to {url} with the token in {TOKEN_VARIABLE}: {error}"
    return (
        f"{url} did not answer as expected ({error}). Its address usually ends in /mcp, "
        f"and a server with sign-in needs a token in {TOKEN_VARIABLE}."
    )


async def list_tools(client: Client) -> dict[str, Tool]:
    """Return all of a server's tools by name, from every page of its list."""
    tools: dict[str, Tool] = {}
    cursor = None
    while True:
        page = await client.list_tools(cursor=cursor)
        tools |= {tool.name: tool for tool in page.tools}
        if not (cursor := page.next_cursor):
            return tools


async def find_tool(client: Client, name: str) -> Tool:
    """Return the server's tool with this name, or raise a `CommandError` that suggests a near one."""
    tools = await list_tools(client)
    if name not in tools:
        near = f" Did you mean {meant}?" if (meant := misspelt(name, tools)) else ""
        raise CommandError(
            f"This server has no tool {name!r}.{near} `fiware-mcp tools` lists those that its settings turn on."
        )
    return tools[name]


async def call_tool(client: Client, name: str, arguments: Json) -> CallToolResult:
    """Call a tool with a progress bar, and return its result, which holds our result object, `ok` or not.

    Raise a `CommandError` for a tool error, or a result without that object.
    """
    with progress_bar() as report:
        result = await client.call_tool(name, arguments, progress_callback=report)
    if result.is_error or not isinstance(result.structured_content, dict):
        said = " ".join(block.text for block in result.content if isinstance(block, TextContent))
        raise CommandError(said if result.is_error else f"{name} gave no result object. Is this a fiware-mcp server?")
    return result


async def call_to_completion(client: Client, name: str, arguments: Json) -> CallToolResult:
    """Call a tool again for as long as a read that ran out of time gets further, and return the last result."""
    reached = (False, -1)
    while True:
        result = await call_tool(client, name, arguments)
        body = result.structured_content
        if not _can_resume(body) or (progress := (body["ok"], body["coverage"]["scanned"])) <= reached:
            return result
        reached = progress


def _can_resume(body: Json) -> bool:
    """Return whether a call ran out of time in a read that goes on, with a partial answer or with none."""
    resumes = any(hint["kind"] == "incomplete" and "retry" in hint for hint in body.get("hints", []))
    return bool(resumes and body.get("coverage") and not body["coverage"]["complete"])


async def _ask_consent(context: Any, params: ElicitRequestParams) -> ElicitResult:
    """Put the server's question to the user. It asks only for consent, so every field of its form is a yes."""
    fields = getattr(params, "requested_schema", {}).get("properties", {})
    if params.mode == "url" or any(each.get("type") != "boolean" for each in fields.values()):
        return ElicitResult(action="cancel")
    show_question(params.message)
    if (agreed := ask_to_go_ahead()) is None:
        return ElicitResult(action="cancel")
    return (
        ElicitResult(action="accept", content=dict.fromkeys(fields, True)) if agreed else ElicitResult(action="decline")
    )
