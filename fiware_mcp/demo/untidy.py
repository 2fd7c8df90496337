"""The town's untidy readings: meters that count, pumps that report on change, and soil probes with planted faults.

A series maps hours ago to a value, and its newest reading is the current one.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

HOURS = 7 * 24
GATEWAYS = {"park": "Park Mast", "river": "River Mast"}
# number: building, kWh an hour, and what the meter read a week ago
_METERS = {
    1: ("hospital", 140, 251_567),
    2: ("hospital", 35, 80_412),
    3: ("pool", 54, 131_900),
    4: ("town-hall", 21, 64_230),
    5: ("library", 11, 18_777),
}
_SWAPPED_METER, _SWAPPED_HOURS_AGO = 1, 58

Readings = dict[int, float]


class Device(NamedTuple):
    """An entity's key and name, its relationships by the keys of their targets, and the unit and readings of each."""

    key: str
    name: str
    links: dict[str, str]
    series: dict[str, tuple[str | None, Readings]]


def devices() -> Iterator[Device]:
    """Yield every device that has such readings."""
    for number, (building, _, _) in _METERS.items():
        links = {"inBuilding": f"Building:{building}"}
        yield Device(f"EnergyMeter:{number}", f"Meter {number}", links, {"energy": ("KWH", _counted(number))})
    for slug, every in (("well", 24), ("fountain", 40)):
        yield Device(f"WaterPump:{slug}", f"{slug.title()} Pump", {}, {"power": ("KWT", _switched(every))})
    for number in range(1, 9):
        links = {"refGateway": "Gateway:river" if number > 6 else "Gateway:park"}
        yield Device(f"SoilProbe:{number}", f"Probe {number}", links, _probed(number))


def _counted(number: int) -> Readings:
    _, hourly, total = _METERS[number]
    chance, readings = Random(f"meter{number}"), Readings()
    for ago in range(HOURS - 1, -1, -1):
        is_swapped = (number, ago) == (_SWAPPED_METER, _SWAPPED_HOURS_AGO)
        readings[ago] = total = (0 if is_swapped else total) + round(hourly * chance.uniform(0.7, 1.3))
    return readings


def _switched(every: int) -> Readings:
    """Return the readings of a pump that runs for three hours at a time, and is silent while it rests."""
    starts = range(HOURS - 1, 4, -every)
    return {start - later: power for start in starts for later, power in enumerate((9, 10, 11, 0))}


def _probed(number: int) -> dict[str, tuple[str | None, Readings]]:
    chance = Random(f"probe{number}")
    # The gateway of the last two was down for a night.
    hours = [ago for ago in range(HOURS - 1, -1, -1) if number <= 6 or not 8 <= ago < 17]
    moisture = {ago: round(0.2 + number / 30 + ago / 2_000 + chance.gauss(0, 0.004), 3) for ago in hours}
    heat = {ago: round(12 + number / 4 + 2 * math.cos(ago * math.tau / 24) + chance.gauss(0, 0.15), 2) for ago in hours}
    match number:
        case 2:  # A dead channel beside a live one.
            moisture = {ago: value for ago, value in moisture.items() if ago >= 40}
        case 3:  # The thermometer's wire has broken.
            heat |= dict.fromkeys(range(5, -1, -1), -127)
        case 4:
            heat |= dict.fromkeys(range(30, -1, -1), heat[30])
        case 5:
            heat[13] = 48.5
        case 6:  # New firmware sends a percentage.
            moisture |= {2: 49.8, 1: 50.02, 0: 50.15}
    return {"moisture": (None, moisture), "soilTemperature": ("CEL", heat)}
