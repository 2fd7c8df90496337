"""The one accumulator behind profiles, hints, totals, checks and history summaries. It streams, in bounded memory."""

import decimal
import json
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from datetime import datetime
from hashlib import blake2b
from typing import Any

from fiware_mcp.ngsi.attributes import kind_of
from fiware_mcp.ngsi.q.compare import moment_of
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.results import Json, shorten

Number = int | float

MAX_TALLIED = 1_000
_LONG_TEXT = 200
_EXACT = decimal.Context(prec=decimal.MAX_PREC)
_ROUNDED = decimal.Context(prec=40)
_VALUE_TYPES = {int: "number", float: "number", str: "text", bool: "boolean", list: "array", dict: "object"}


def value_type(value: Any) -> str:
    """number, text, boolean, array, object or null."""
    return _VALUE_TYPES.get(type(value), "null")


def is_number(value: Any) -> bool:
    return value_type(value) == "number"


def items(value: Any) -> Iterator[Any]:
    """A value, or each item of an array. Depth does not matter, since some brokers flatten arrays."""
    if type(value) is list:
        for item in value:
            yield from items(item)
    elif value is not None:
        yield untyped(value)


def unit_of(instance: Json) -> str | None:
    unit = instance.get("unitCode")
    return None if unit is None else str(unit)


def identity(value: Any) -> Hashable:
    """A small key that equal JSON values share. 1 and 1.0 are equal; true and "1" are not equal to them."""
    kind = type(value)
    if kind is int or kind is float or value is None or (kind is str and len(value) <= _LONG_TEXT):
        return value  # type: ignore[no-any-return]
    if kind is bool:
        return (value,)
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=16).digest()


class Numbers:
    """Count, range, sum and average. `keep` also holds the numbers, which only the median needs.

    Numbers are added as the decimals that were written: 0.1 + 0.2 is 0.3, in whatever order they come.
    """

    __slots__ = ("_fractions", "_kept", "_whole", "count", "max", "min")

    def __init__(self, keep: bool = False) -> None:
        self.count = 0
        self.min: Number = math.inf
        self.max: Number = -math.inf
        self._whole = 0
        self._fractions: decimal.Decimal | int = 0
        self._kept: list[Number] | None = [] if keep else None

    def add(self, number: Number) -> None:
        self.count += 1
        if number < self.min:
            self.min = number
        if number > self.max:
            self.max = number
        if type(number) is int:
            self._whole += number
        else:
            self._fractions = _EXACT.add(self._fractions, decimal.Decimal(repr(number)))
        if self._kept is not None:
            self._kept.append(number)

    def merge(self, other: "Numbers") -> None:
        self.count += other.count
        self.min, self.max = min(self.min, other.min), max(self.max, other.max)
        self._whole += other._whole
        self._fractions = _EXACT.add(self._fractions, other._fractions)
        if self._kept is not None:
            self._kept += other._kept or ()

    @property
    def sum(self) -> Number:
        return _plain(_EXACT.add(self._fractions, self._whole))

    @property
    def avg(self) -> Number | None:
        return _plain(_ROUNDED.divide(_EXACT.add(self._fractions, self._whole), self.count)) if self.count else None

    @property
    def median(self) -> Number | None:
        if not self._kept:
            return None
        self._kept.sort()
        middle = Numbers()
        middle.add(self._kept[(self.count - 1) // 2])
        middle.add(self._kept[self.count // 2])
        return middle.avg


def _plain(number: decimal.Decimal) -> Number:
    """A whole number has no fraction, so it reads the same from a broker that writes 2.0 and one that writes 2."""
    rounded = float(number)
    if math.isinf(rounded) or (abs(rounded) < 1e21 and number == number.to_integral_value()):
        return int(number)
    return rounded


class Times:
    """Count and range of instants."""

    __slots__ = ("count", "earliest", "latest")

    def __init__(self) -> None:
        self.count = 0
        self.earliest: datetime | None = None
        self.latest: datetime | None = None

    def add(self, moment: datetime) -> None:
        self.count += 1
        if self.earliest is None or moment < self.earliest:
            self.earliest = moment
        if self.latest is None or moment > self.latest:
            self.latest = moment

    def merge(self, other: "Times") -> None:
        if other.earliest and other.latest:
            self.add(other.earliest)
            self.add(other.latest)
            self.count += other.count - 2


class Tally:
    """How often each value occurs. Past `most` different values, new ones are left out and `complete` is false."""

    __slots__ = ("_counts", "_most", "complete")

    def __init__(self, most: int = MAX_TALLIED) -> None:
        self._counts: dict[Hashable, list[Any]] = {}
        self._most, self.complete = most, True

    def __len__(self) -> int:
        return len(self._counts)

    def add(self, value: Any) -> None:
        if entry := self._counts.get(key := identity(value)):
            entry[1] += 1
        elif len(self._counts) < self._most:
            self._counts[key] = [shorten(value, _LONG_TEXT) if type(value) is str else value, 1]
        else:
            self.complete = False

    def commonest(self, most: int | None = None) -> list[tuple[Any, int]]:
        """(value, count), the commonest first. Ties go by value, so the order of the entities does not show."""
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
        """One value, with the attribute instance that holds it: `add(*found)` takes what `resolve` gives."""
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
    """(name, count), the commonest first and ties by name."""
    return sorted(counts.items(), key=lambda pair: (-pair[1], str(pair[0])))
