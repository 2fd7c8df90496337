"""Converting numbers between the units that `unitCode` names. Pint is loaded only once two different units meet."""

import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from fiware_mcp.ngsi.numbers import Number, is_number, rounded
from fiware_mcp.ngsi.units import CODES, SYMBOLS
from fiware_mcp.ngsi.wording import listed

# These share their dimension with units of another quantity, are logarithmic, or have no fixed length.
_APART = {
    **dict.fromkeys(("D46", "KVA"), "apparent power"),
    **dict.fromkeys(("D44", "KVR"), "reactive power"),
    **dict.fromkeys(("MON", "ANN"), "calendar"),
    **{code: code for code in ("Q30", "2N", "DBM", "K3", "NU", "BQL")},
}


class Conversion(NamedTuple):
    """The way from one unit to another: take `zero` off, and multiply by `factor`."""

    zero: float
    factor: float

    def of(self, value: Any) -> Any:
        """Return a number in the other unit, without the noise of floats. Any other value stays as it is."""
        return rounded((value - self.zero) * self.factor) if is_number(value) else value

    def of_sum(self, total: Number, weight: Number) -> float:
        """Return, in the other unit, a sum of numbers whose weights add up to `weight`."""
        return (total - self.zero * weight) * self.factor


def code_of(unit: str) -> str:
    """Return the code of a unit. Some devices write its symbol instead, such as kWh."""
    return unit if unit in SYMBOLS else CODES.get(unicodedata.normalize("NFKC", unit), unit)


def conversion(source: str, target: str) -> Conversion | None:
    """Return the conversion between two units, or None if they measure different things or one is unknown."""
    source, target = code_of(source), code_of(target)
    if source == target:
        return Conversion(0, 1)
    is_alike = source in SYMBOLS and target in SYMBOLS and _APART.get(source) == _APART.get(target)
    return _between(source, target) if is_alike else None


@cache
def _between(source: str, target: str) -> Conversion | None:
    from fiware_mcp.ngsi.unit_registry import REGISTRY

    start, step = (REGISTRY.Quantity(Fraction(each), SYMBOLS[source]) for each in (0, 1))
    zero = REGISTRY.Quantity(Fraction(0), SYMBOLS[target])
    # Unlike dimensions, root units tell an angle from a share, and turns from hertz.
    if start.to_root_units().units != zero.to_root_units().units:
        return None
    factor = step.m_as(zero.units) - start.m_as(zero.units)
    return Conversion(float(zero.m_as(start.units)), float(factor))


def commonest(counts: Mapping[str, int]) -> str:
    """Return the unit with the highest count, and of several the first in the alphabet."""
    return min(counts, key=lambda unit: (-counts[unit], unit))


def converted_message(name: str, sources: Iterable[str], target: str) -> str:
    """Return the sentence that says which values were converted."""
    return f"Values of {name} in {listed(sorted(sources), 8, 20)} were converted to {target[:20]}, the commonest unit."
