"""A list on disk, for what is read more than once and would not fit in memory."""

import pickle
import weakref
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Generic, TypeVar

from fiware_mcp.results import Failure

Item = TypeVar("Item")


class Spool(Generic[Item]):
    """Items are added first and read afterwards. The file has no name, and goes when this object does."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        self._length = 0
        weakref.finalize(self, self._file.close)

    def append(self, item: Item) -> None:
        try:
            self._file.write(pickle.dumps(item))
        except OSError as error:
            message = f"An import needs a temporary file ({error.strerror}). The operator can set TMPDIR."
            raise Failure("file_error", message) from error
        self._length += 1

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        offset = 0
        for _ in range(self._length):
            self._file.seek(offset)  # Another iteration may have moved it.
            item = pickle.load(self._file)
            offset = self._file.tell()
            yield item
