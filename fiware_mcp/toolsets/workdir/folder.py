"""The part of the work directory that one caller may use, and writing a file there all at once."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, BinaryIO, TextIO

from fiware_mcp.access import Caller
from fiware_mcp.registry.tool import Call
from fiware_mcp.results import Failure, Hint, Retry, invalid, shorten

MAX_PATH = 200
_LISTED = 20


@dataclass(frozen=True)
class Folder:
    """The part of the work directory that one caller may read and write."""

    root: Path
    # The caller's uploads, which are read as if they lay in `root`.
    uploads: "Folder | None" = None

    @classmethod
    def of(cls, workdir: Path, caller: Caller, connection: str) -> "Folder":
        """Return a caller's folder, which without sign-in is the whole work directory.

        With sign-in, each caller has a folder for each connection. Its name is the same on every replica.
        """
        root = workdir.resolve() if caller.scopes is None else _home(workdir, caller) / connection
        return cls(root, cls.of_uploads(workdir, caller))

    @classmethod
    def of_uploads(cls, workdir: Path, caller: Caller) -> "Folder":
        """Return the folder of a caller's uploads, which is one for all connections.

        It cannot clash, because no connection's name, and no path of a tool, starts with a dot.
        """
        return cls((workdir.resolve() if caller.scopes is None else _home(workdir, caller)) / ".uploads")

    def locate(self, path: str) -> Path:
        """Return where a relative path leads, links followed. It need not exist, but may not leave the folder."""
        shown, parts = repr(shorten(path)), PurePosixPath(path).parts
        if len(path) > MAX_PATH or not path.isprintable():
            raise invalid(f"path has to be at most {MAX_PATH} printable characters.")
        if PureWindowsPath(path).anchor or "\\" in path or ".." in parts or not parts:
            raise invalid(f"{shown} has to be relative to the work directory, without .. or \\, such as out/rooms.csv.")
        if any(part.startswith(".") or ":" in part for part in parts):
            raise invalid(f"{shown} cannot have a colon, or a name that starts with a dot.")
        found = Path(os.path.realpath(self.root / path))
        if not found.is_relative_to(self.root):
            raise invalid(f"{shown} leads out of the work directory through a symbolic link.")
        return found

    def existing(self, path: str) -> Path:
        """Return the file at this path, or raise a failure. Of a written and an uploaded one, the later counts."""
        places = {folder.root: folder.locate(path) for folder in (self, self.uploads) if folder}
        if found := list(filter(os.path.isfile, places.values())):
            return max(found, key=os.path.getmtime)
        beside = [each.parent for root, each in places.items() if each != root and os.path.isdir(each.parent)]
        names = sorted({entry.name for folder in beside or places for entry in islice(folder.glob("[!.]*"), 1000)})
        listed = f"Its folder has: {', '.join(names[:_LISTED])}" if names else "The work directory is empty"
        more = ", and more." if len(names) > _LISTED else "."
        raise Failure("validation", f"There is no file {shorten(path)!r}. {listed}{more}", "not_found")

    def create(self, path: str, *, overwrite: bool) -> AbstractContextManager[TextIO]:
        """Open a new text file, which gets its name only if the block ends well. Otherwise nothing is left."""
        return self._create(path, overwrite, "x", encoding="utf-8", newline="")

    def create_binary(self, path: str, *, overwrite: bool) -> AbstractContextManager[BinaryIO]:
        """Open a new binary file, which gets its name only if the block ends well. Otherwise nothing is left."""
        return self._create(path, overwrite, "xb")

    @contextmanager
    def _create(self, path: str, overwrite: bool, mode: str, **options: Any) -> Iterator[Any]:
        target = self.locate(path)
        try:
            if target.exists() and not target.is_file():
                raise invalid(f"{path!r} exists and is not a file. Choose another name.")
            if target.exists() and not overwrite:
                raise _exists(path)
            draft = next(parent for parent in target.parents if parent.exists()) / f".{secrets.token_hex(8)}.part"
            file = draft.open(mode, **options)
            try:
                with file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                target.parent.mkdir(parents=True, exist_ok=True)
                _publish(draft, self.locate(path), path, overwrite)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise Failure("file_error", f"{path!r} cannot be written: {error.strerror}.") from error


def _home(workdir: Path, caller: Caller) -> Path:
    return workdir.resolve() / "callers" / hashlib.sha256(caller.name.encode()).hexdigest()[:32]


def _publish(draft: Path, target: Path, path: str, overwrite: bool) -> None:
    if not overwrite:
        try:
            # Unlike a rename, a link fails if another export took the name meanwhile.
            os.link(draft, target)
            return
        except FileExistsError:
            raise _exists(path) from None
        except OSError:  # Network shares and FAT have no links.
            target.touch(exist_ok=False)
    os.replace(draft, target)


def _exists(path: str) -> Failure:
    hint = Hint("file_exists", "overwrite replaces it; another path keeps it.", Retry({"overwrite": True}))
    return Failure("conflict", f"{path!r} exists already, and was left as it is.", "already_exists", hints=[hint])


def folder_of(call: Call) -> Folder:
    """Return the folder that a tool call may use, by its caller and its connection."""
    assert call.settings.workdir
    return Folder.of(call.settings.workdir, call.caller, call.broker.connection.name)
