"""The routes by which a caller hands a file over, and fetches one that a tool has written."""

import os
from collections import Counter
from pathlib import Path

import anyio.to_thread
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response

from fiware_mcp import access
from fiware_mcp.registry.tool import Runtime, forbidden
from fiware_mcp.results import Failure, Result, invalid
from fiware_mcp.serving.routes import RouteChecks
from fiware_mcp.toolsets.workdir import links
from fiware_mcp.toolsets.workdir.folder import Folder
from fiware_mcp.toolsets.workdir.formats import format_to_read

# A file counts as at least this, so that empty ones cannot be piled up either.
_LEAST_BYTES = 4_096
# A report is a page with scripts, which must not run as this server's origin.
_INERT = {"cache-control": "no-store", "x-content-type-options": "nosniff", "content-security-policy": "sandbox"}


class Transfers:
    """The handler of the routes for files. Sign-in and the Host check stand before it."""

    def __init__(self, runtime: Runtime, workdir: Path, checks: RouteChecks) -> None:
        self._runtime, self._workdir, self._checks = runtime, workdir, checks
        self._arriving: Counter[Path] = Counter()

    async def answer(self, request: Request) -> Response:
        """Upload (PUT), delete (DELETE) or download (GET) the caller's file, within their rate, and audit it.

        Whatever is not a file is answered with the tools' result object.
        """
        method, work = {
            "PUT": ("files/upload", self._upload),
            "DELETE": ("files/delete", self._delete),
        }.get(request.method, ("files/download", self._download))
        return await self._checks.answer(request, method, lambda _: work(request, request.path_params["path"]))

    async def _download(self, request: Request, path: str) -> Response:
        connection = self._runtime.connection(request.path_params["connection"])
        file = Folder.of(self._workdir, access.current_caller(), connection.name).existing(path)
        if not self._runtime.writes_files or file.suffix[1:] not in links.MEDIA_TYPES:
            raise invalid("Only a file of a format that a tool writes can be fetched.")
        return FileResponse(file, headers=_INERT, media_type=links.MEDIA_TYPES[file.suffix[1:]], filename=file.name)

    async def _upload(self, request: Request, path: str) -> Response:
        folder, most = self._uploads(), self._runtime.settings.max_upload_bytes
        target = folder.locate(path)
        format_to_read(target)
        others = [each for each in folder.root.rglob("[!.]*") if each.is_file() and each != target]
        room = most - sum(max(each.stat().st_size, _LEAST_BYTES) for each in others)
        declared, size = request.headers.get("content-length", ""), 0
        if max(int(declared) if declared.isdecimal() else 0, 1) > room:
            raise _too_large(most, others)
        try:
            with folder.create_binary(path, overwrite=request.query_params.get("overwrite") == "true") as file:
                async for chunk in request.stream():
                    size += len(chunk)
                    self._arriving[folder.root] += len(chunk)
                    if self._arriving[folder.root] > room:
                        raise _too_large(most, others)
                    await anyio.to_thread.run_sync(file.write, chunk)
                await anyio.to_thread.run_sync(os.fsync, file.fileno())  # Closing it would do that in the event loop.
        except ClientDisconnect:
            raise invalid("The upload was cut short, and nothing was kept.") from None
        finally:
            self._arriving[folder.root] -= size
        return JSONResponse(Result({"path": path, "bytes": size}, 201).as_json(), 201)

    async def _delete(self, request: Request, path: str) -> Response:
        self._uploads().existing(path).unlink(missing_ok=True)
        return JSONResponse(Result({"path": path}, 200).as_json())

    def _uploads(self) -> Folder:
        """Return the caller's folder of uploads, or raise a `Failure` if they may import a file nowhere."""
        if not (usable := self._runtime.usable(access.WRITE)):
            raise forbidden(access.WRITE)
        if not any(self._runtime.connections[name].settings.enable_writes for name in usable):
            message = (
                "Writes are disabled, so no file could be imported. The operator can set NGSI_LD_ENABLE_WRITES=true."
            )
            raise Failure("read_only", self._runtime.connections[usable[0]].settings.reworded(message), "unauthorized")
        return Folder.of_uploads(self._workdir, access.current_caller())


def _too_large(most: int, others: list[Path]) -> Failure:
    message = f"Your uploads may take {most:,} bytes in all (NGSI_LD_MAX_UPLOAD_BYTES), so this one was not kept."
    if others:
        largest = sorted(others, key=lambda each: -each.stat().st_size)[:5]
        message += (
            f" `fiware-mcp upload --delete` makes room. The largest are: {', '.join(each.name for each in largest)}."
        )
    return Failure("limit", message, "too_large")
