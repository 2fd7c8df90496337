"""JSON that can be passed on exactly as it came: finite numbers, whole characters, bounded depth."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from fiware_mcp.results import compact

MAX_DEPTH = 64
# Up to here, a reader that keeps numbers as doubles keeps every whole number exactly.
MAX_SAFE_INTEGER = 2**53 - 1

_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789,[-", b"000000000:::")
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


def loads(text: bytes) -> Any:
    """Parse JSON. Raise ValueError with the reason if it is invalid, holds NaN or is nested too deeply."""
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise ValueError(_TOO_DEEP if "recursion limit" in str(error) else f"it is not valid JSON ({error})") from None
    _check_depth(text)
    return value


def dumps(value: Any) -> bytes:
    """Return a value as compact JSON. Raise ValueError for NaN, infinity, a lone surrogate or too deep a nesting."""
    try:
        text = compact(value).encode()
    except UnicodeEncodeError:
        raise ValueError("it holds a lone surrogate, which is not a character") from None
    except ValueError:
        raise ValueError("it holds NaN or an infinite number") from None
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    _check_depth(text)
    return text


def may_have_big_integers(text: bytes) -> bool:
    """Return whether compact JSON seems to have a number of 16 digits or more. If not, none is big."""
    return b":" + b"0" * 16 in text.translate(_DIGITS_AS_ZEROS)


def big_integers(value: Any, path: str) -> Iterator[tuple[str, int]]:
    """Yield the path and value of each whole number beyond MAX_SAFE_INTEGER."""
    if isinstance(value, dict):
        for name, member in value.items():
            yield from big_integers(member, f"{path}.{name}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from big_integers(item, f"{path}[{index}]")
    elif isinstance(value, int) and abs(value) > MAX_SAFE_INTEGER:
        yield path, value


def _check_depth(text: bytes) -> None:
    # Works on the bytes, because walking the parsed value would cost more than parsing it.
    skeleton = text.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _NOT_STRUCTURE)
    brackets = re.sub(rb'"[^"]*"', b"", skeleton.replace(b'""', b""))
    for _ in range(MAX_DEPTH):
        if not brackets:
            return
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise ValueError(_TOO_DEEP)


def size_up_to(value: Any, most: int) -> int:
    """Return the bytes that a value takes as JSON. Beyond `most`, it may be any number that is also beyond."""
    return most + 1 if is_surely_over(value, most) else len(dumps(value))


def is_surely_over(value: Any, most: int) -> bool:
    """Return whether a value has more than `most` characters and members, without looking at more than that."""
    pending = [value]
    for each in pending:
        if isinstance(each, (str, dict, list, tuple)):
            if (most := most - len(each)) < 0:
                return True
            if not isinstance(each, str):
                pending += [*each, *each.values()] if isinstance(each, dict) else each
    return False
