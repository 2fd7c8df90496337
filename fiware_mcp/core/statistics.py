"""The one accumulator behind profiles, hints, totals, checks and history summaries. It streams, in bounded memory."""

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from datetime import datetime
from hashlib import blake2b
from typing import Any

from fiware_mcp.ngsi.attributes import kind_of
from fiware_mcp.ngsi.numbers import Numbers
from fiware_mcp.ngsi.q.compare import moment_of
from fiware_mcp.ngsi.q.paths import resolve, untyped
from fiware_mcp.ngsi.q.syntax import Path
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.ngsi.wording import LONGEST_VALUE, quoted
from fiware_mcp.results import Json, shorten

MAX_TALLIED = 1_000
_LONG_TEXT = 200
_VALUES_SAID = 8
_VALUE_TYPES = {int: "number", float: "number", str: "text", bool: "boolean", list: "array", dict: "object"}


def value_type(value: Any) -> str:
    """Return the name of a value's type: number, text, boolean, array, object or null."""
    return _VALUE_TYPES.get(type(value), "null")


def items(value: Any) -> Iterator[Any]:
    """Yield a value, or each item of an array, leaving out nulls.

    Nested arrays are flattened, since some brokers do that.
    """
    if type(value) is list:
        for item in value:
            yield from items(item)
    elif value is not None:
        yield untyped(value)


def unit_of(instance: Json) -> str | None:
    """Return the unitCode of an attribute instance, or None."""
    unit = instance.get("unitCode")
    return None if unit is None else str(unit)


def identity(value: Any) -> Hashable:
    """Return a small key that equal JSON values share. 1 and 1.0 are equal; true and "1" are not equal to them."""
    kind = type(value)
    if kind is int or kind is float or value is None or (kind is str and len(value) <= _LONG_TEXT):
        return value  # type: ignore[no-any-return]
    if kind is bool:
        return (value,)
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=16).digest()


class Times:
    """The count and range of some instants."""

    __slots__ = ("count", "earliest", "latest")

    def __init__(self) -> None:
        self.count = 0
        self.earliest: datetime | None = None
        self.latest: datetime | None = None

    def add(self, moment: datetime) -> None:
        """Count an instant, and widen the range to include it."""
        self.count += 1
        if self.earliest is None or moment < self.earliest:
            self.earliest = moment
        if self.latest is None or moment > self.latest:
            self.latest = moment

    def merge(self, other: "Times") -> None:
        """Take into account all the instants that were added to `other`."""
        if other.earliest and other.latest:
            self.add(other.earliest)
            self.add(other.latest)
            self.count += other.count - 2


class Tally:
    """A count of each different value. Past `most` of them, new ones are left out and `complete` is false."""

    __slots__ = ("_counts", "_most", "complete")

    def __init__(self, most: int = MAX_TALLIED) -> None:
        self._counts: dict[Hashable, list[Any]] = {}
        self._most, self.complete = most, True

    def __len__(self) -> int:
        return len(self._counts)

    def add(self, value: Any) -> None:
        """Count one occurrence of a value."""
        if entry := self._counts.get(key := identity(value)):
            entry[1] += 1
        elif len(self._counts) < self._most:
            self._counts[key] = [shorten(value, _LONG_TEXT) if type(value) is str else value, 1]
        else:
            self.complete = False

    def commonest(self, most: int | None = None) -> list[tuple[Any, int]]:
        """Return up to `most` pairs of value and count, the commonest first.

        Ties go by value, so the order of the entities does not show.
        """
        ranked = sorted(self._counts.values(), key=lambda entry: (-entry[1], str(entry[0])))
        return [(value, count) for value, count in ranked[:most]]


class Statistics:
    """What one path holds, over any number of entities.

    `count`, `kinds`, `value_types` and `units` count values, an array as one. `item_types`, `numbers`, `times`
    and `values` see each item of an array. Numbers are kept apart by unit, with None for no unit. `times` has
    the texts that are dates or date-times, `values` all texts and booleans, and `observed` each `observedAt`.
    """

    def __init__(self) -> None:
        self.count = 0
        self.kinds: Counter[str] = Counter()
        self.value_types: Counter[str] = Counter()
        self.item_types: Counter[str] = Counter()
        self.units: Counter[str | None] = Counter()
        self.numbers: dict[str | None, Numbers] = {}
        self.times, self.observed, self.values = Times(), Times(), Tally()

    def add(self, value: Any, instance: Json | None = None) -> None:
        """Count one value, with the attribute instance that holds it. `add(*found)` takes what `resolve` gives."""
        unit = None
        if instance:
            unit = unit_of(instance)
            self.kinds[kind_of(instance) or "Property"] += 1
            if isinstance(observed := instance.get("observedAt"), str) and (moment := moment_of(observed)):
                self.observed.add(moment)
        self.count += 1
        self.units[unit] += 1
        self.value_types[value_type(value)] += 1
        for item in items(value):
            self._add_item(item, unit)

    def _add_item(self, item: Any, unit: str | None) -> None:
        kind = value_type(item)
        self.item_types[kind] += 1
        if kind == "number":
            if unit not in self.numbers:
                self.numbers[unit] = Numbers()
            self.numbers[unit].add(item)
        elif kind in ("text", "boolean"):
            self.values.add(item)
            if kind == "text" and (moment := moment_of(item)):
                self.times.add(moment)


def by_count(counts: "Counter[Any]") -> list[tuple[Any, int]]:
    """Return a counter's pairs of name and count, the commonest first and ties by name."""
    return sorted(counts.items(), key=lambda pair: (-pair[1], str(pair[0])))


def describe_values(statistics: Statistics) -> str:
    """Return what a path holds in words that follow its name, such as "ranges from 1 to 9"."""
    parts = []
    for unit, numbers in sorted(statistics.numbers.items(), key=lambda pair: pair[0] or "")[:_VALUES_SAID]:
        low, high = _number_text(numbers.min), _number_text(numbers.max)
        span = f"is {low}" if low == high else f"ranges from {low} to {high}"
        parts.append(span + (f" (unit {quoted(unit, 20)})" if unit else ""))
    times, tally = statistics.times, statistics.values
    if times.earliest and times.latest:
        parts.append(f"ranges from {format_time(times.earliest)} to {format_time(times.latest)}")
    if statistics.item_types["text"] + statistics.item_types["boolean"] > times.count:
        values = ", ".join(
            f"{quoted(value, LONGEST_VALUE)} ({count:,})" for value, count in tally.commonest(_VALUES_SAID)
        )
        parts.append(f"has the values {values}" + (" and others" if len(tally) > _VALUES_SAID else ""))
    if statistics.item_types["object"]:
        parts.append("holds objects, which are compared by member")
    return " and ".join(parts) or "holds no value"


def _number_text(number: float) -> str:
    """Return a number as text, without the fraction of the 2.0 that some brokers write for 2."""
    return quoted(int(number) if abs(number) < 1e15 and number == int(number) else number, LONGEST_VALUE)


def statistics_of(entities: Iterable[Json], path: Path) -> Statistics:
    """Return the statistics of what these entities hold at a path."""
    statistics = Statistics()
    for entity in entities:
        for found in resolve(entity, path):
            statistics.add(*found)
    return statistics
