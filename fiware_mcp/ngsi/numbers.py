"""JSON numbers, and adding them up without the errors of floats."""

import decimal
import math
from typing import Any

Number = int | float

_EXACT = decimal.Context(prec=decimal.MAX_PREC)
_ROUNDED = decimal.Context(prec=40)


def is_number(value: Any) -> bool:
    """Return whether a value is an int or a float. A boolean is neither."""
    return type(value) in (int, float)


def exact(number: Number) -> decimal.Decimal:
    """Return the decimal that was written for a number."""
    return decimal.Decimal(repr(number))


def int_if_whole(number: float) -> Number:
    """Return 2 for 2.0, and any other float as it is. From 2**53 on, a float's last digits mean nothing."""
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def rounded(number: float) -> Number:
    """Return a computed number to 12 digits, which drops the noise of floats, and as an int if it is whole."""
    return int_if_whole(float(f"{number:.12g}"))


class Numbers:
    """The count, range, sum and average of some numbers. `keep` also holds them, which only the median needs.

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

    @classmethod
    def summed_up(cls, count: int, lowest: Number, highest: Number, total: decimal.Decimal | int) -> "Numbers":
        """Return the figures of numbers that were added up elsewhere."""
        numbers = cls()
        if count:
            numbers.count, numbers.min, numbers.max, numbers._fractions = count, lowest, highest, total
        return numbers

    def add(self, number: Number) -> None:
        """Take one more number into account."""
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
        """Take into account all the numbers that were added to `other`."""
        self.count += other.count
        self.min, self.max = min(self.min, other.min), max(self.max, other.max)
        self._whole += other._whole
        self._fractions = _EXACT.add(self._fractions, other._fractions)
        if self._kept is not None:
            self._kept += other._kept or ()

    @property
    def sum(self) -> Number:
        """Return the exact sum, as an int if it is whole."""
        return _int_or_float(_EXACT.add(self._fractions, self._whole))

    @property
    def avg(self) -> Number | None:
        """Return the mean, or None if there are no numbers."""
        return (
            _int_or_float(_ROUNDED.divide(_EXACT.add(self._fractions, self._whole), self.count)) if self.count else None
        )

    @property
    def median(self) -> Number | None:
        """Return the median, or None if no numbers were kept."""
        if not self._kept:
            return None
        self._kept.sort()
        middle = Numbers()
        middle.add(self._kept[(self.count - 1) // 2])
        middle.add(self._kept[self.count // 2])
        return middle.avg


def _int_or_float(number: decimal.Decimal) -> Number:
    """Return a float, or an int if it is whole, so that a broker's 2.0 and another's 2 read the same."""
    near = float(number)
    if math.isinf(near) or (abs(near) < 1e21 and number == number.to_integral_value()):
        return int(number)
    return near
