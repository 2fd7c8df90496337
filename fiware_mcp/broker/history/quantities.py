"""What some readings measure, as far as that changes their figures: an angle, a counter, or neither."""

import cmath
import math
import re
from collections.abc import Collection
from dataclasses import dataclass

from fiware_mcp.ngsi.conversion import code_of
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import Number, rounded
from fiware_mcp.ngsi.units import SYMBOLS

_FULL_TURNS = {"DD": 360.0, "C81": math.tau}
_DIRECTION = re.compile("(direction|heading|bearing|azimuth)$", re.IGNORECASE)
# Energy and volume, which are most often read off a meter.
_METERED = {"JOU", "KJO", "3B", "GV", "WHR", "KWH", "MWH", "GWH", "K3", "LTR", "HLT", "MTQ"}
# Length, time, mass, charge and data, which are sometimes counted up.
_TALLIED = {"MMT", "MTR", "KMT", "SMI", "NMI", "SEC", "MIN", "HUR", "DAY", "KGM", "TNE", "AMH", "AD", "2P", "4L", "E34"}


def full_turn(attribute: str, unit: str | None, kind: str | None = None) -> float | None:
    """Return the full turn if this is an angle: by its defined kind, its unit, or a name such as windDirection."""
    if kind:
        return _FULL_TURNS.get(code_of(unit or ""), 360.0) if kind == "angle" else None
    if unit is None:
        return 360.0 if _DIRECTION.search(local_name(attribute)) else None
    return _FULL_TURNS.get(code_of(unit))


def vector(angle: Number, turn: float) -> complex:
    """Return the vector of length 1 that points in the angle's direction."""
    return cmath.rect(1, angle * math.tau / turn)


def direction(mean: complex, turn: float, lowest: Number) -> Number | None:
    """Return the angle of a mean vector, which is negative only if the `lowest` reading is. Opposites have none."""
    if abs(mean) < 1e-9:
        return None
    angle = round(cmath.phase(mean) * turn / math.tau, 8)
    return rounded(angle if lowest < 0 else angle % turn)


def angles_message(name: str, plain: Collection[str]) -> str:
    """Return the hint on the angles in `name`. The functions in `plain` have taken them as plain numbers."""
    mean = "avg gives the circular mean, in which 350° and 10° make 0°"
    if plain:
        return (
            f"{', '.join(sorted(plain))} takes the angles in {name} as plain numbers, so it is wrong near 0°. {mean}."
        )
    return f"For the angles in {name}, {mean}. Opposite ones have none."


def is_metered(unit: str | None) -> bool:
    """Return whether that is a unit of energy or volume."""
    return code_of(unit or "") in _METERED


def may_count(unit: str | None) -> bool:
    """Return whether a counter can have that unit. One in °C or % is a level, however steadily it rises."""
    return unit is None or (code := code_of(unit)) not in SYMBOLS or code in _METERED or code in _TALLIED


@dataclass(slots=True)
class Moves:
    """How often a number rose and fell from one reading to the next. A dip is a fall that keeps more than half."""

    rises: int = 0
    falls: int = 0
    dips: int = 0

    def add(self, before: float, after: float) -> None:
        """Count the step between two readings."""
        self.rises += after > before
        self.falls += after < before
        self.dips += before / 2 < after < before

    def merge(self, other: "Moves") -> None:
        """Count the other's steps too."""
        self.rises += other.rises
        self.falls += other.falls
        self.dips += other.dips

    def are_a_counters(self, unit: str | None) -> bool:
        """Return whether these are the steps of a counter, which falls seldom, and then to near zero.

        A meter's unit needs less evidence. It is not enough alone: a tank and the use per interval have one too.
        """
        if not may_count(unit) or self.rises < 20 * self.dips:
            return False
        if is_metered(unit):
            return self.falls <= min(self.rises, 1 + self.rises / 4)
        return self.rises >= 3 * max(1, self.falls)
