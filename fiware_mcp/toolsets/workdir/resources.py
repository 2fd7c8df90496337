"""The resources that read the files which tools have written."""

from collections.abc import Callable
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError

from fiware_mcp import access
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.workdir import links
from fiware_mcp.toolsets.workdir.folder import Folder


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Register the resources that read written files: a template for each format, since each has one media type."""
    if not runtime.writes_files:
        return
    for extension, media_type in links.MEDIA_TYPES.items():
        template = f"{links.PREFIX}/{{connection}}/{{+name}}.{extension}{{?part}}"
        description = f"A .{extension} file in the work directory"
        register = server.resource(template, name=f"{extension}_file", description=description, mime_type=media_type)
        register(_file_reader(runtime, extension))


def _file_reader(runtime: Runtime, extension: str) -> Callable[..., str | bytes]:
    def read(connection: str, name: str, part: str | None = None) -> str | bytes:
        assert runtime.settings.workdir
        try:
            folder = Folder.of(runtime.settings.workdir, access.current_caller(), runtime.connection(connection).name)
            return links.read(folder.existing(f"{name}.{extension}"), part)
        except Failure as failure:
            raise (ResourceNotFoundError if failure.cause == "not_found" else ResourceError)(failure.message) from None

    return read
