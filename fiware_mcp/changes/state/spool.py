"""Rounds of a large change, kept on disk so that its memory does not grow with its size."""

import copyreg
import pickle
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, Self, TypeVar

from fiware_mcp.results import Failure

T = TypeVar("T")

_IN_MEMORY = 8_000_000
# An exception is otherwise rebuilt from its message alone, which is not what Failure takes.
copyreg.pickle(Failure, lambda failure: (Failure, (failure.kind, failure.message), vars(failure)))


class Spool(Generic[T]):
    """Append every round, and then read them as often as needed. The file has no name, and only this process has it."""

    def __enter__(self) -> Self:
        self._file, self._rounds = SpooledTemporaryFile(_IN_MEMORY), 0
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def append(self, items: list[T]) -> None:
        try:
            pickle.dump(items, self._file)
        except OSError as error:
            message = f"A change this large needs a temporary file ({error.strerror}). Nothing was written."
            raise Failure("journal", f"{message} The operator can set TMPDIR.", "unavailable") from error
        self._rounds += 1

    def __iter__(self) -> Iterator[list[T]]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._rounds))
