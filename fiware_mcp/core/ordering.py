"""What `order_by` means, for entities, rows of totals and series alike, and the first few of a long stream."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from fiware_mcp.ngsi.q.compare import moment_of
from fiware_mcp.results import Hint, Retry, invalid

MAX_TERMS = 5
RANKS = ("number", "date", "text", "boolean")
MISSING = (len(RANKS), 0)
Key = tuple[int, Any]

_SUFFIX = re.compile(r"(.+?)[\s;:]+(asc|desc)(?:ending)?", re.IGNORECASE)


@dataclass(frozen=True)
class SortTerm:
    """One name in `order_by`, with its direction."""

    name: str
    descending: bool = False

    def __str__(self) -> str:
        return "-" * self.descending + self.name

    def key(self, values: Iterable[Any]) -> Key:
        """Return the sort key of whichever value comes first. Types keep the order of RANKS in both directions."""
        keys = [_key(value) for value in values]
        if len(keys) < 2:
            return keys[0] if keys else MISSING
        rank = min(rank for rank, _ in keys)
        return (max if self.descending else min)(key for key in keys if key[0] == rank)


def _key(value: Any) -> Key:
    kind = type(value)
    if kind is int or kind is float:
        return 0, value
    if kind is str:
        return (1, moment) if (moment := moment_of(value)) else (2, (value.casefold(), value))
    return (3, value) if kind is bool else MISSING


def parse_order(text: str, most: int = MAX_TERMS) -> list[SortTerm]:
    """Return the terms of an `order_by` such as `-weight,name`. Raise a `Failure` if it is malformed."""
    parts = _split_terms(text)
    if len(parts) > most or not all(part.lstrip("+- ") for part in parts):
        raise invalid(f"order_by takes 1 to {most} names with commas between them, such as -weight,name.")
    suffixes = [_SUFFIX.fullmatch(part) for part in parts]
    if any(suffixes):
        meant = ",".join(
            str(SortTerm(found[1].lstrip("+-"), found[2].lower() == "desc")) if found else part
            for part, found in zip(parts, suffixes, strict=True)
        )
        hint = Hint("order_syntax", f"Write order_by as {meant}.", Retry({"order_by": meant}))
        raise invalid("order_by has no asc or desc: a minus before a name means descending.", hint)
    return [SortTerm(part[1:].strip() if part[0] in "+-" else part, part[0] == "-") for part in parts]


def _split_terms(text: str) -> list[str]:
    """Split at each comma outside braces: `owner{Person,Firm:name}` is one path."""
    parts, depth = [""], 0
    for character in text:
        depth += (character == "{") - (character == "}")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts]


def sorter(terms: Sequence[SortTerm]) -> Callable[[list[Any]], None]:
    """Return a function that sorts rows in place. A row has a key for each term, and then what settles ties."""

    def sort(rows: list[Any]) -> None:
        rows.sort(key=lambda row: row[len(terms)])
        for index in reversed(range(len(terms))):
            sign = -1 if terms[index].descending else 1
            rows.sort(key=lambda row: (sign * row[index][0], row[index][1]), reverse=sign < 0)

    return sort


class TopRows:
    """The `most` items of a stream that sort first, and a count of all. It holds little more than those."""

    __slots__ = ("_held", "_most", "_sort", "count")

    def __init__(self, most: int, sort: Callable[[list[Any]], None] = list.sort) -> None:
        self.count, self._most, self._sort = 0, most, sort
        self._held: list[Any] = []

    def add(self, item: Any) -> None:
        """Count an item, and keep it for as long as it may be among the first."""
        self.count += 1
        self._held.append(item)
        if len(self._held) > 2 * self._most + 100:
            self.items()

    def items(self) -> list[Any]:
        """Return the first `most` items, in order."""
        self._sort(self._held)
        del self._held[self._most :]
        return self._held
