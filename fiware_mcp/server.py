"""Putting the server together from its settings."""

import os
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import anyio.to_thread
from mcp.server import MCPServer

from fiware_mcp import __version__
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.snapshots.cache import SnapshotCache
from fiware_mcp.config import PREFIX, Settings, SettingsError, load_settings
from fiware_mcp.core import resources as core_resources
from fiware_mcp.core import tools as core_tools
from fiware_mcp.ngsi.definitions import Definitions
from fiware_mcp.ngsi.endpoints import check_entry
from fiware_mcp.registry import listing
from fiware_mcp.registry.definitions import read_definitions
from fiware_mcp.registry.tool import Declaration, DeclaredTool, Runtime
from fiware_mcp.registry.toolset import Toolset
from fiware_mcp.results import Json
from fiware_mcp.serving.guarded import GuardedServer

if TYPE_CHECKING:
    import httpx
    from starlette.applications import Starlette

# Each sentence, or part of one, names one tool at most, and goes when that tool does.
INSTRUCTIONS = f"""\
These tools read live data from an NGSI-LD context broker. get_types lists what exists. get_attributes gives a type's \
real names, units and values. query_entities finds and ranks. aggregate_entities counts and totals over all matches: \
never page and add up. follow_relationships joins; get_history reads the past; check_data finds faults. Only where \
those would take several calls or your own arithmetic, use query_sql, which answers in one. {listing.RULES}"""

# The names in NGSI_LD_TOOLSETS that stand for several folders of toolsets/. Any other is the name of one.
_GROUPS = {"analysis": ("analysis", "sql"), "files": ("exporting", "importing")}
_GUARDS = ("READABLE_TYPES", "READABLE_ROWS", "HIDDEN_ATTRIBUTES", "WRITABLE_TYPES", "DISABLED_TOOLS")


def create_server(
    settings: Settings | None = None, *, transport: "httpx.AsyncBaseTransport | None" = None
) -> MCPServer[None]:
    """Return an MCP server with the tools that the settings choose. A program may add its own to it.

    `settings` defaults to the environment, and `transport` replaces the network to the broker.

    Raises:
        SettingsError: for a bad setting.
    """
    settings = settings or load_settings()
    _check_guard_names()
    _check_notify_urls(settings)
    snapshots = SnapshotCache(settings.sql_cache_mb)
    connections = {name: Connection(name, each, transport, snapshots) for name, each in settings.connections.items()}
    definitions = _definitions_of(settings)
    for name, connection in connections.items():
        connection.definitions = definitions.on(name, connection.settings)
        if connection.settings.readable_rows:
            from fiware_mcp.broker.policy import rows

            rows.enforce(connection)
    runtime = Runtime(settings, connections)
    modules = _chosen_modules(settings)
    declarations = _declared_in(modules)
    if settings.file and settings.file.queries:
        from fiware_mcp.toolsets.saved import queries as saved

        declarations += saved.declare_all(settings, _all_declarations())
    for declared in declarations:
        if declared.name not in settings.disabled_tools:
            DeclaredTool.add(declared, runtime)
    _check_disabled(settings)
    _close_on_stop(runtime)
    if folder := settings.models:
        runtime.describe_model = partial(_describe_model, folder)
    server = GuardedServer(
        "fiware-mcp",
        runtime,
        version=__version__,
        instructions=listing.without_unlisted(INSTRUCTIONS, runtime.tools),
        lifespan=runtime.background.lifespan,
        extensions=[each for module in modules for each in getattr(module, "extensions", list)()],
        log_level=None,
    )
    for module in modules:
        if install := getattr(module, "install", None):
            install(server, runtime)
    return server


def create_app(server: MCPServer[Any] | Settings | None = None, *, host: str | None = None) -> "Starlette":
    """Return the ASGI application of a server from `create_server`, or of a new one with those settings.

    `host` is the address that it will listen on; without one, it counts as open to the network. An application
    that mounts it must enter its `router.lifespan_context`.

    Raises:
        SettingsError: for a bad setting.
    """
    server = server if isinstance(server, MCPServer) else create_server(server)
    if not isinstance(server, GuardedServer):
        raise TypeError("create_app takes a server that create_server made.")
    return server.streamable_http_app(host=host)


def _definitions_of(settings: Settings) -> Definitions:
    """Return the operator's definitions with the installed models as defaults, or raise a `SettingsError`."""
    definitions = read_definitions(settings)
    if folder := settings.models:
        from fiware_mcp.toolsets.models.catalogue import ModelDefaults

        return replace(definitions, of_model=ModelDefaults(folder))
    return definitions


def toolset_names() -> list[str]:
    """Return the names that NGSI_LD_TOOLSETS can list, without importing any toolset."""
    grouped = {folder: name for name, folders in _GROUPS.items() for folder in folders}
    return ["core", *sorted({grouped.get(folder, folder) for folder in _toolset_folders()})]


def _toolset_folders() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("toolsets/*/tools.py"))


def _toolset(folder: str) -> Toolset:
    return getattr(import_module(f"fiware_mcp.toolsets.{folder}"), "TOOLSET", Toolset())


def _chosen_modules(settings: Settings) -> list[ModuleType]:
    """Return the modules of the chosen tools. With no name in the setting, or a `+name`, the default ones come too."""
    named, chosen = {name.removeprefix("+") for name in settings.toolsets or ()}, set[str]()
    if not named <= set(known := toolset_names()):
        raise SettingsError(
            f"NGSI_LD_TOOLSETS: must list some of {', '.join(known)}; +name adds one to the default ones"
        )
    for name in named - {"core"}:
        for folder in _GROUPS.get(name, (name,)):
            if needs := _toolset(folder).lacks(settings):
                raise SettingsError(f"NGSI_LD_TOOLSETS: {name} needs {needs}")
            chosen.add(folder)
    if settings.toolsets is None or any(name.startswith("+") for name in settings.toolsets):
        named.add("core")
        chosen |= {
            each
            for each in _toolset_folders()
            if _toolset(each).is_default(settings) and not _toolset(each).lacks(settings)
        }
    folders = sorted(chosen, key=lambda folder: (_toolset(folder).position, folder))
    core = [core_tools, core_resources] if "core" in named else []
    return [*core, *(import_module(f"fiware_mcp.toolsets.{folder}.tools") for folder in folders)]


def _all_declarations() -> dict[str, Declaration]:
    """Return every tool of ours, chosen or not."""
    modules = [core_tools, *(import_module(f"fiware_mcp.toolsets.{folder}.tools") for folder in _toolset_folders())]
    return {each.name: each for each in _declared_in(modules)}


def _declared_in(modules: list[ModuleType]) -> list[Declaration]:
    return [each for module in modules for each in vars(module).values() if isinstance(each, Declaration)]


async def _describe_model(folder: Path, broker: BrokerSession, type_name: str) -> Json | None:
    from fiware_mcp.toolsets.models.catalogue import describe_model_of

    return await describe_model_of(broker, folder, type_name)


def _check_guard_names() -> None:
    """Refuse a variable that is a guard's name misspelt: it would leave open what was meant to be closed."""
    for variable in sorted(os.environ):
        name = variable.upper().removeprefix(PREFIX)
        if variable.upper().startswith(PREFIX) and name.lower() not in Settings.model_fields and os.environ[variable]:
            from fiware_mcp.ngsi.near_names import misspelt

            if near := misspelt(name, _GUARDS, 85):
                raise SettingsError(f"{variable}: is not a setting. Did you mean {PREFIX}{near}?")


def _check_notify_urls(settings: Settings) -> None:
    for connection in settings.connections.values():
        for number, url in enumerate(connection.notify_urls, 1):
            try:
                check_entry(url)
            except ValueError as error:
                raise connection.error(["notify_urls"], f"item {number} {error}") from None


def _check_disabled(settings: Settings) -> None:
    """Refuse an unknown name among the disabled tools: it would leave a tool on that was meant to go."""
    if not settings.disabled_tools:
        return
    known = {*_all_declarations(), *(settings.file.queries if settings.file else ())}
    if unknown := sorted(set(settings.disabled_tools) - known):
        raise SettingsError(f"NGSI_LD_DISABLED_TOOLS: no tool is called {unknown[0]!r}")


def _close_on_stop(runtime: Runtime) -> None:
    if any(name.startswith("OTEL_") for name in os.environ):
        from fiware_mcp.serving.telemetry import start_tracing

        if tracing := start_tracing():  # A process that a signal ends runs no exit handlers.
            runtime.background.on_stop(partial(anyio.to_thread.run_sync, tracing.force_flush))
    for connection in runtime.connections.values():
        runtime.background.on_stop(connection.aclose)
