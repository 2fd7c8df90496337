"""Reading a large JSON text one value at a time.

The library ijson gives no line numbers, no limit on one value and no check for repeated names. Making up for that
takes more code than this, and is several times slower.
"""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, TextIO

from fiware_mcp.results import Failure, Json, invalid, shorten
from fiware_mcp.toolsets.importing.sources.records import MAX_RECORD, record_too_large

_CHUNK = 1 << 18
# A number or a keyword that ends this near the end of the buffer may go on beyond it.
_MARGIN = 64
_NOT_SPACE = re.compile(r"[^ \t\r\n]")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found = dict(pairs)
    for name, value in pairs if len(found) < len(pairs) else ():
        if found[name] != value:
            raise ValueError(f"an object has two members called {shorten(name)!r}")
    return found


DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


class JsonStream:
    """A position in a JSON file. It walks the outer arrays and objects, and leaves each value to `json`."""

    def __init__(self, file: TextIO) -> None:
        file.seek(0)
        self._file, self._text, self._at, self._lines_passed = file, "", 0, 0

    def peek(self) -> str:
        """Return the next character that is not white space, or an empty text at the end of the file."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_on():
                return ""
        self._at = found.start()
        return found[0]

    def value(self) -> Any:
        """Read the value that comes next, and return it."""
        self.peek()
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.pos + _MARGIN > len(self._text) or error.msg.startswith("Unterminated")
                if not (is_cut and self._read_on()):
                    raise self._error(error.msg.removesuffix(" at"), error.pos) from None
            except (ValueError, RecursionError) as error:
                reason = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
                raise self._error(reason, self._at) from None
            else:
                if end + _MARGIN < len(self._text) or not self._read_on():
                    self._at = end
                    return value

    def items(self) -> Iterator[Any]:
        """Yield the items of the array that comes next."""
        for _ in self._entries("[", "]"):
            yield self.value()

    def names(self) -> Iterator[str]:
        """Yield the names in the object that comes next. After each, the caller reads its value."""
        for _ in self._entries("{", "}"):
            if self.peek() != '"':
                raise self._error("Expecting a name in double quotes", self._at)
            name = self.value()
            self._take(":")
            yield name

    def skip(self) -> None:
        """Pass the value that comes next, without holding a whole array in memory."""
        deque(self.items() if self.peek() == "[" else [self.value()], maxlen=0)

    def finish(self) -> None:
        """Fail unless the file ends here."""
        if self.peek():
            raise self._error("Extra data", self._at, " A file with one entity on each line has to end in .ndjson.")

    def _entries(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._take(",")
                yield
        self._take(closing)

    def _take(self, expected: str) -> None:
        if (found := self.peek()) != expected:
            raise self._error(f"Expecting {expected!r}" if found else "The text ends too early", self._at)
        self._at += 1

    def _read_on(self) -> bool:
        """Drop what has been read, and at least double the rest. False at the end of the file."""
        if (pending := len(self._text) - self._at) > MAX_RECORD:
            raise record_too_large()
        if more := self._file.read(min(max(_CHUNK, pending), MAX_RECORD + 1 - pending)):
            self._lines_passed += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _error(self, reason: str, at: int, advice: str = "") -> Failure:
        line = self._lines_passed + self._text.count("\n", 0, at) + 1
        near = self._text[max(0, at - 20) : at + 20]
        return invalid(f"The file is not valid JSON: {reason}, on line {line} near {near!r}.{advice}")
