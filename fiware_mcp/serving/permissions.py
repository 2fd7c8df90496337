"""Which scope a tool needs, whether it is ours or one that a program added, and which scopes hosts ask for."""

from mcp.server.mcpserver.tools import Tool

from fiware_mcp import access
from fiware_mcp.config import ConnectionSettings, Settings
from fiware_mcp.registry.tool import DeclaredTool, Runtime

SCOPE_META = "fiware-mcp/scope"


def scope_of(tool: Tool) -> str:
    """Return the scope that a tool needs. One that a program added counts as writing unless it says otherwise."""
    if isinstance(tool, DeclaredTool):
        return tool.declaration.effect.scope
    read_only = tool.annotations and tool.annotations.read_only_hint
    return str((tool.meta or {}).get(SCOPE_META) or (access.READ if read_only else access.WRITE))


def may_use(tool: Tool, runtime: Runtime) -> bool:
    """Return whether the current caller may use a tool on at least one connection.

    Nothing says which connection an added tool touches, so it needs its scope on all of them.
    """
    if isinstance(tool, DeclaredTool):
        return bool(tool.usable())
    return len(runtime.usable(scope_of(tool))) == len(runtime.connections)


def scopes_to_request(settings: Settings) -> list[str]:
    """Return the scopes to advertise. Hosts ask for all, so only what some connection allows, and never ngsi:admin."""
    if settings.oidc_scopes is not None:
        return settings.oidc_scopes
    return [scope for scope in access.SCOPES if any(_allows(each, scope) for each in settings.connections.values())]


def can_step_up(settings: Settings) -> bool:
    """Return whether the current caller's host can ask the issuer for another scope.

    A key's scopes are fixed. So are roles, which the operator uses if hosts are told to ask for none of our scopes.
    """
    is_granted_on_request = any(scope.startswith(access.READ) for scope in scopes_to_request(settings))
    return is_granted_on_request and access.current_caller().name.startswith("oidc:")


def missing_scope(tool: Tool, connection: object, runtime: Runtime) -> str | None:
    """Return the scope that the current caller lacks for a call, or None if they have it or it would not help."""
    caller, scope, seen = access.current_caller(), scope_of(tool), runtime.usable()
    if not isinstance(tool, DeclaredTool):
        return None if may_use(tool, runtime) else scope
    name = str(tool.declaration.connection or connection or seen[0])
    if name not in seen or name in tool.usable() or not _allows(runtime.connections[name].settings, scope):
        return None
    has_only_narrow_scopes = set(access.SCOPES).isdisjoint(caller.scopes or ())
    return f"{scope}:{name}" if has_only_narrow_scopes else scope


def is_on_request(tool: Tool, runtime: Runtime) -> bool:
    """Return whether the caller lacks a tool's scope only because hosts do not ask for it at sign-in.

    Such a tool is listed, since it is the call that starts the step-up.
    """
    if not can_step_up(runtime.settings) or scope_of(tool) in scopes_to_request(runtime.settings):
        return False
    return any(missing_scope(tool, name, runtime) for name in runtime.usable())


def _allows(settings: ConnectionSettings, scope: str) -> bool:
    return {
        access.READ: True,
        access.WRITE: settings.enable_writes,
        access.DELETE: settings.enable_writes and settings.enable_deletes,
        access.COMMAND: settings.enable_commands,
    }.get(scope, False)
