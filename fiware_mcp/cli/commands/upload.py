"""Moving files to and from a shared server: the `upload` command, and the download behind `call --out`."""

import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, BinaryIO
from urllib.parse import quote

import httpx2
import typer

from fiware_mcp.cli import remote, render
from fiware_mcp.cli.app import AsJson, command
from fiware_mcp.cli.terminal import CommandError, print_json, progress_bar, show, text, wants_json
from fiware_mcp.results import Json

_CHUNK_BYTES = 1 << 20


@command("upload")
async def upload(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    url: Annotated[str, typer.Option("--url", metavar="URL", help="Its /mcp; a token goes in FIWARE_MCP_TOKEN.")],
    name: Annotated[str | None, typer.Option("--as", metavar="PATH", help="Its name there.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an upload of that name.")] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the upload of that name instead.")] = False,
    as_json: AsJson = False,
) -> bool:
    """Send a file to a shared server, or `delete` it there, print the outcome, and return whether it worked."""
    route = f"uploads/{quote(name or file.name)}"
    async with remote.routes_beside(url) as http:
        if delete:
            body = _result(url, await http.delete(route))
        else:
            body = _result(url, await _put(http, route + ("?overwrite=true" if overwrite else ""), file))
    if wants_json(as_json):
        print_json(body)
    elif not body["ok"]:
        show(*render.result({**body, "hints": []}))
        if body["error"]["cause"] == "already_exists":
            show(text("--overwrite replaces it, and --as gives this one another name.", "dim"))
    elif delete:
        show(text(f"Deleted {body['data']['path']}."))
    else:
        show(text(f"Uploaded {body['data']['bytes']:,} bytes. Tools take it as path={body['data']['path']}."))
    return bool(body["ok"])


async def download(url: str, route: str, file: BinaryIO) -> None:
    """Write a file from a shared server into `file`. `route` is its connection and path, as its `uri` has them."""
    async with remote.routes_beside(url) as http, http.stream("GET", f"files/{route}") as response:
        if not response.is_success:
            await response.aread()
            raise CommandError(f"--out: {_result(url, response)['error']['message']}")
        async for chunk in response.aiter_bytes():
            file.write(chunk)


async def _put(http: httpx2.AsyncClient, route: str, file: Path) -> httpx2.Response:
    async def chunks(opened: BinaryIO) -> AsyncIterator[bytes]:
        while chunk := opened.read(_CHUNK_BYTES):
            yield chunk
            await report(opened.tell(), size, "Uploading")

    try:
        with file.open("rb") as opened, progress_bar() as report:
            size = os.fstat(opened.fileno()).st_size
            return await http.put(route, content=chunks(opened), headers={"content-length": str(size)})
    except OSError as error:
        raise CommandError(f"{str(file)!r} cannot be read: {error.strerror}.") from error


def _result(url: str, response: httpx2.Response) -> Json:
    needs = (
        "The server needs NGSI_LD_WORKDIR, and a proxy in front of it must pass /uploads and /files, "
        "and bodies of this size."
    )
    return remote.result_of(url, response, needs)
