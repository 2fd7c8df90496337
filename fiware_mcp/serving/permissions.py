"""Which scope a tool needs, whether it is ours or one that a program added."""

from mcp.server.mcpserver.tools import Tool

from fiware_mcp import access
from fiware_mcp.tools.registry import DeclaredTool, Runtime

SCOPE_META = "fiware-mcp/scope"


def scope_of(tool: Tool) -> str:
    """An added tool counts as writing unless it says otherwise."""
    if isinstance(tool, DeclaredTool):
        return tool.declaration.effect.scope
    read_only = tool.annotations and tool.annotations.read_only_hint
    return str((tool.meta or {}).get(SCOPE_META) or (access.READ if read_only else access.WRITE))


def may_use(tool: Tool, runtime: Runtime) -> bool:
    """Nothing says which connection an added tool touches, so it needs its scope on all of them."""
    if isinstance(tool, DeclaredTool):
        return bool(tool.usable())
    return len(runtime.usable(scope_of(tool))) == len(runtime.connections)
