"""`call --out`: saving a map, a chart or the file that a tool has written."""

import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from mcp.types import CallToolResult, Tool

from fiware_mcp.access import Caller
from fiware_mcp.cli.client import ServerChoice
from fiware_mcp.cli.commands.upload import download
from fiware_mcp.cli.terminal import CommandError, err, text
from fiware_mcp.results import Failure, Json
from fiware_mcp.toolsets.workdir import links
from fiware_mcp.toolsets.workdir.folder import Folder

_VIEW_FORMATS = (".html", ".png")


def arguments_for(tool: Tool, arguments: Json, out: Path) -> Json:
    """Return the arguments for a call whose output goes to `out`, in which `path` defaults to the name of `out`.

    Raise a `CommandError`, before anything is called, if that tool's output cannot be saved there.
    """
    if out.is_dir() or not out.parent.is_dir():
        raise CommandError(f"--out: {str(out)!r} has to name a file in a folder that exists.")
    if "ui" in (tool.meta or {}):
        if out.suffix.lower() not in _VIEW_FORMATS:
            raise CommandError(f"--out: {out.name!r} has to end in {' or '.join(_VIEW_FORMATS)}.")
        return arguments
    if not {"path", "overwrite"} <= tool.input_schema.get("properties", {}).keys():
        raise CommandError(f"--out: {tool.name} has no view or file to save. Redirect its output with > instead.")
    try:
        _folder(out).locate(out.name)
    except Failure as failure:
        raise CommandError(f"--out: {failure.message}") from failure
    arguments = {"path": out.name} | arguments
    if (written := PurePosixPath(str(arguments["path"])).suffix).lower() != out.suffix.lower():
        raise CommandError(f"--out: {out.name!r} has to end in {written or 'the same extension'}, as path does.")
    return arguments


async def save(target: ServerChoice, result: CallToolResult, out: Path) -> None:
    """Save to `out` the file that a tool's result links to, or else the map or chart that the result holds."""
    data = result.structured_content["data"]
    uri = data.get("uri", "") if isinstance(data, dict) else ""
    try:
        if uri.startswith(links.PREFIX):
            await _fetch(target, uri.removeprefix(links.PREFIX + "/").partition("?")[0], out)
        else:
            from fiware_mcp.toolsets.views.save import save

            save(result, out)
    except Failure as failure:
        raise CommandError(f"--out: {failure.message}") from failure
    err.print(text(f"Saved {out}", "dim"))


async def _fetch(target: ServerChoice, route: str, out: Path) -> None:
    """Copy a file from the server to `out`. A download that breaks off leaves `out` as it was."""
    with _folder(out).create_binary(out.name, overwrite=True) as file:
        if target.url:
            await download(target.url, route, file)
        elif workdir := target.settings().workdir:
            connection, _, path = unquote(route).partition("/")
            with Folder.of(workdir, Caller(), connection).existing(path).open("rb") as written:
                shutil.copyfileobj(written, file)


def _folder(out: Path) -> Folder:
    return Folder(out.parent.resolve())
