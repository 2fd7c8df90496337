"""Files as MCP resources. One read is bounded, so a large file is read in parts, which join to the whole."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO
from urllib.parse import quote

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceError, ResourceNotFoundError
from mcp.types import ResourceLink

from fiware_mcp import access
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.registry.tool import Runtime
from fiware_mcp.results import Failure, Result, invalid
from fiware_mcp.toolsets.workdir.folder import Folder

PREFIX = "ngsi-ld://files"
PART_BYTES = 2_000_000
_BINARY = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "parquet": "application/vnd.apache.parquet",
}
# Every format that a tool writes.
MEDIA_TYPES = {
    "csv": "text/csv",
    "geojson": "application/geo+json",
    "json": "application/json",
    "ndjson": "application/x-ndjson",
    "html": "text/html",
    **_BINARY,
}


def attach(result: Result, broker: BrokerSession, path: str, size: int) -> None:
    """Give the result of a tool that has written this file its `uri` and its link."""
    written = link(broker.connection.name, path, size)
    result.data["uri"] = written.uri
    result.blocks.append(written)
    if (count := parts(size)) > 1:
        broker.hint("file_in_parts", f"The file is whole. Its link reads it in parts: ?part=1 to ?part={count}.")


def parts(size: int) -> int:
    """Return in how many parts a file of this many bytes is read, which is at least one."""
    return max(1, -(-size // PART_BYTES))


def link(connection: str, path: str, size: int) -> ResourceLink:
    """Return the resource link to a whole file, or to the first part of one that has several."""
    name, count = PurePosixPath(path), parts(size)
    return ResourceLink(
        type="resource_link",
        uri=f"{PREFIX}/{quote(connection)}/{quote(str(name))}" + ("?part=1" if count > 1 else ""),
        name=name.name if count == 1 else f"{name.name} (part 1 of {count})",
        mime_type=MEDIA_TYPES[name.suffix[1:]],
        size=size if count == 1 else None,
    )


def read(file: Path, part: str | None) -> str | bytes:
    """Return a file, or one numbered part of it, as text or for a binary format as bytes. A large one needs `part`."""
    try:
        count = parts(file.stat().st_size)
        if part is None and count > 1:
            raise invalid(f"One read holds {PART_BYTES:,} bytes. Add ?part=1 to ?part={count} and join them.")
        if part is not None and part not in map(str, range(1, count + 1)):
            raise invalid(f"part has to be a number from 1 to {count}.")
        with file.open("rb") as opened:
            if file.suffix[1:] in _BINARY:
                opened.seek((int(part or 1) - 1) * PART_BYTES)
                return opened.read(PART_BYTES)
            end = _boundary(opened, int(part or 1) * PART_BYTES)
            start = opened.seek(_boundary(opened, (int(part or 1) - 1) * PART_BYTES))
            return opened.read(end - start).decode()
    except UnicodeDecodeError:
        raise invalid("The file is not UTF-8 text.") from None
    except OSError as error:
        raise invalid(f"The file cannot be read: {error.strerror}.") from None


def _boundary(file: BinaryIO, offset: int) -> int:
    """Return the first offset from there on that is not inside a character."""
    file.seek(offset)
    following = file.read(3)
    return offset + len(following) - len(following.lstrip(bytes(range(0x80, 0xC0))))


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Register the resources that read written files: a template for each format, since each has one media type."""
    if not runtime.writes_files:
        return
    for extension, media_type in MEDIA_TYPES.items():
        template = f"{PREFIX}/{{connection}}/{{+name}}.{extension}{{?part}}"
        description = f"A .{extension} file in the work directory"
        register = server.resource(template, name=f"{extension}_file", description=description, mime_type=media_type)
        register(_file_reader(runtime, extension))


def _file_reader(runtime: Runtime, extension: str) -> Callable[..., str | bytes]:
    def resource(connection: str, name: str, part: str | None = None) -> str | bytes:
        assert runtime.settings.workdir
        try:
            folder = Folder.of(runtime.settings.workdir, access.current_caller(), runtime.connection(connection).name)
            return read(folder.existing(f"{name}.{extension}"), part)
        except Failure as failure:
            raise (ResourceNotFoundError if failure.cause == "not_found" else ResourceError)(failure.message) from None

    return resource
