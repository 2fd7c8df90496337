"""The first and the last step of writing an export, a table or a report."""

import os
from collections.abc import Sequence
from pathlib import PurePath
from typing import IO, Any

import anyio.lowlevel
import anyio.to_thread

from fiware_mcp.results import invalid, shorten


def extension_of(path: str, allowed: Sequence[str]) -> str:
    """Return the path's extension without its dot, or raise a `validation` failure if it is not allowed."""
    extension = PurePath(path).suffix[1:]
    if extension not in allowed:
        choices = f".{', .'.join(allowed[:-1])} or .{allowed[-1]}"
        raise invalid(f"{shorten(path)!r} has to end in {choices}, which chooses the format.")
    return extension


async def sync_to_disk(file: IO[Any]) -> int:
    """Flush the file to disk without holding up other calls, and return its size in bytes."""
    await anyio.to_thread.run_sync(file.flush)
    await anyio.to_thread.run_sync(os.fsync, file.fileno())
    await anyio.lowlevel.checkpoint()  # A call that was cancelled meanwhile publishes nothing.
    return os.fstat(file.fileno()).st_size
