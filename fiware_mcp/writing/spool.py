"""A list on disk, for the rows of a file and the rounds of a change, so that memory does not grow with their number."""

import copyreg
import pickle
import weakref
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar

from fiware_mcp.results import Failure

T = TypeVar("T")

_IN_MEMORY = 4_000_000
# An exception is otherwise rebuilt from its message alone, which is not what Failure takes.
copyreg.pickle(Failure, lambda failure: (Failure, (failure.kind, failure.message), vars(failure)))


class Spool(Generic[T]):
    """A list in a temporary file without a name. Items are added first, and then read as often as needed."""

    def __init__(self) -> None:
        self._file, self._length = SpooledTemporaryFile(_IN_MEMORY), 0  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def append(self, item: T) -> None:
        """Add an item at the end, or raise a `file_error` failure if the temporary file cannot be written."""
        try:
            self._file.write(pickle.dumps(item))
        except OSError as error:
            message = f"This much data needs a temporary file ({error.strerror}). Nothing was written."
            raise Failure("file_error", f"{message} The operator can set TMPDIR.") from error
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        offset = 0
        for _ in range(self._length):
            self._file.seek(offset)  # Another iteration may have moved it.
            item = pickle.load(self._file)
            offset = self._file.tell()
            yield item
