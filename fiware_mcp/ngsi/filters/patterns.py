"""Regular expressions from callers (`~=` and `idPattern`). RE2 runs them in linear time, and lets other threads run."""

import math
from functools import lru_cache
from typing import Any

from fiware_mcp.results import Failure, invalid, shorten

MAX_PATTERN_LENGTH = 1000
# At worst RE2 runs each instruction of a pattern on each byte of a text. This many steps take about a second.
MAX_STEPS = 200_000_000
# A pattern of no more instructions than this is quick on any text that a reply can hold.
_SMALL_PROGRAM = 100
# A pattern of this size, such as `a.{999}#`, fills RE2's cache of states in vain. With a small cache RE2 gives up on
# it sooner, and is several times as quick. A still larger pattern needs the memory for its instructions.
_OUTGROWS_CACHE, _SMALL_CACHE_BYTES = range(1_000, 20_000), 2**20

_ATOM = r"(?:[\w:/@#. -]|\\[.+*?()/-]|\[\^?(?:[A-Za-z0-9]-[A-Za-z0-9]|\w)+\])"
_PIECE = rf"{_ATOM}(?:[*+?]|\{{\d\d?\}})?"
_BRANCH = rf"\^?(?:{_PIECE}|\((?:{_PIECE})+(?:\|(?:{_PIECE})+)*\)\??)+\$?"


class Pattern:
    """A compiled pattern, which refuses a text that it would take too long to search."""

    def __init__(self, compiled: Any) -> None:
        self._search, self._source, size = compiled.search, compiled.pattern, compiled.programsize
        self._longest = MAX_STEPS // size if size > _SMALL_PROGRAM else math.inf

    def search(self, text: str) -> bool:
        """Return whether the pattern occurs anywhere in the text; `^` and `$` anchor it.

        Raises:
            Failure: for a text so long that this search alone could outlast a scan's deadline.
        """
        # JSON can carry half a surrogate pair, which has no UTF-8 form.
        encoded = text.encode(errors="replace")
        if len(encoded) > self._longest:
            raise Failure(
                "limit",
                f"The pattern `{shorten(self._source.decode())}` is too complex for a stored text of {len(encoded):,} "
                f"bytes; it can search {self._longest:,}. Use smaller repeat counts, or search for plain text.",
                "bad_request",
            )
        return self._search(encoded) is not None


@lru_cache(maxsize=64)
def compile_pattern(text: str) -> Pattern:
    """Return the compiled pattern, or raise a validation Failure if it is too long or RE2 cannot read it."""
    if len(text) > MAX_PATTERN_LENGTH:
        raise invalid(f"The pattern has {len(text):,} characters; the limit is {MAX_PATTERN_LENGTH:,}. Shorten it.")
    import re2

    options = re2.Options()
    options.log_errors = False
    options.never_capture = True
    try:
        compiled = re2.compile(text.encode(errors="replace"), options)
        if compiled.programsize in _OUTGROWS_CACHE:
            options.max_mem = _SMALL_CACHE_BYTES
            compiled = re2.compile(compiled.pattern, options)
        return Pattern(compiled)
    except re2.error as error:
        reason = shorten(error.args[0].decode(errors="replace"))
        raise invalid(
            f"The pattern `{shorten(text)}` is not a valid regular expression: {reason}. Write .* for any text, and "
            "a backslash before a literal ( [ . * + or ?. Lookarounds and backreferences are not supported."
        ) from error


def escape_pattern(text: str) -> str:
    """Return the pattern that finds exactly this text. It escapes only what POSIX and RE2 both take as syntax."""
    return "".join("\\" + character if character in r"\.^$*+?()[]{}|" else character for character in text)


def is_portable(text: str) -> bool:
    """Return whether the pattern keeps to the syntax that POSIX, PCRE, PostgreSQL and Rust all read as RE2 does."""
    return compile_pattern(rf"^{_BRANCH}(?:\|{_BRANCH})*$").search(text)
