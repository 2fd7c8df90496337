"""Things that have one owner in the source, and that an import rule cannot express."""

import ast

from mcp.server import MCPServer
from mcp.server.mcpserver import Context

from tests.support import ROOT

PACKAGE = ROOT / "fiware_mcp"
SOURCES = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def files_that_use(names):
    """Those that read an attribute of such a name, other than one of their own."""
    found = set()
    for file, tree in SOURCES.items():
        members = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
        own = {node.attr for node in members if isinstance(node.ctx, ast.Store)}
        own |= {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}
        found |= {file for node in members if node.attr in names - own}
    return found


def test_one_file_touches_the_sdks_internals():
    server = MCPServer("any")
    names = {*dir(server), *dir(server._lowlevel_server), *dir(server._tool_manager), *Context.__private_attributes__}
    names |= {"_connection"}  # Of a session, which cannot be made without a client.
    assert files_that_use({name for name in names if name[0] == "_" and name[-1] != "_"}) == {"registry/sdk.py"}
    imports = [node for tree in SOURCES.values() for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    imported = [f"{node.module}.{alias.name}" for node in imports for alias in node.names]
    assert not [name for name in imported if name.startswith("mcp") and "._" in name]


def test_only_the_background_starts_tasks_that_may_outlive_a_call():
    """A scan's pages are fetched ahead by tasks that end with the scan, and a snapshot is read by one of its slot's."""
    assert files_that_use({"create_task", "ensure_future"}) == {"registry/background.py", "broker/concurrently.py"}


def test_nothing_reaches_the_broker_past_the_view_of_a_connection():
    """The connection itself sends only the probes that recognise a broker."""
    senders = {"broker/http/session.py", "broker/http/connection.py", "broker/policy/upstream.py"}
    assert files_that_use({"exchange"}) == senders
