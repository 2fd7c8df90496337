"""A generated week of sensors with several habits, of which some have a planted fault."""

import math
from random import Random

HOUR, DAY = 3_600, 86_400
WEEK = 7 * DAY


def clock(chance, every, loss=0.0):
    moments = (at + chance.uniform(0, every / 20) for at in range(chance.randrange(every), WEEK - every // 10, every))
    return [round(at) for at in moments if chance.random() >= loss]


def daily(at, phase=0.0):
    return math.sin(at * math.tau / DAY + phase)


def wandering(chance, moments, noise):
    drift = 0.0
    return [drift := 0.95 * drift + chance.gauss(0, noise) for _ in moments]


def temperature(chance, every=900, loss=0.0, step=0.01):
    moments, base = clock(chance, every, loss), chance.uniform(-3, 24)
    values = (base + 3 * daily(at) + drift for at, drift in zip(moments, wandering(chance, moments, 0.2), strict=True))
    return [(at, round(round(value / step) * step, 2)) for at, value in zip(moments, values, strict=True)]


def dust(chance):
    moments = clock(chance, 600, 0.02)
    drifts = wandering(chance, moments, 0.15)
    return [
        (at, round(12 * math.exp(each + chance.gauss(0, 0.3)), 1)) for at, each in zip(moments, drifts, strict=True)
    ]


def humidity(chance):
    return [(at, min(100, round(88 + 16 * daily(at) + chance.gauss(0, 2), 1))) for at in clock(chance, 1_800)]


def fill(chance):
    level, readings = chance.random(), []
    for at in clock(chance, HOUR, 0.05):
        level = 0.02 if level > 0.9 else level + chance.uniform(0.002, 0.03)
        readings.append((at, round(level, 3)))
    return readings


def meter(chance):
    total = chance.uniform(0, 70_000)
    return [(at, round(total := total + chance.uniform(0.2, 3), 1)) for at in clock(chance, HOUR)]


def water(chance):
    """Nothing flows by night or at the weekend."""
    total = chance.uniform(0, 900)
    flows = ((at, at < 5 * DAY and 7 < at % DAY / HOUR < 18) for at in clock(chance, HOUR))
    return [(at, round(total := total + is_on * chance.uniform(0.01, 0.4), 3)) for at, is_on in flows]


def rain(chance):
    showers = [(chance.randrange(WEEK), chance.choice([600, 3_000, 9_000])) for _ in range(chance.randrange(5))]
    is_wet = lambda at: any(start <= at < start + length for start, length in showers)  # noqa: E731
    return [(at, round(chance.expovariate(0.6), 1) if is_wet(at) else 0) for at in clock(chance, 600)]


def door(chance):
    """It reports on change, in office hours."""
    moments = sorted({chance.randrange(5) * DAY + chance.randrange(8 * HOUR, 18 * HOUR) for _ in range(60)})
    return [(at, number % 2) for number, at in enumerate(moments)]


def deadband(chance):
    """It reports once the value has moved by a degree."""
    readings = []
    for at, value in temperature(chance, 300):
        readings += [(at, value)] if not readings or abs(value - readings[-1][1]) >= 1 else []
    return readings


def shop(chance):
    """It is switched off by night."""
    return [(at, chance.randrange(5, 60)) for at in clock(chance, 900) if 8 < at % DAY / HOUR < 20]


def battery(chance):
    start = chance.uniform(20, 100)
    return [(at, math.floor(start - at / DAY * 0.6)) for at in clock(chance, HOUR)]


def wind(chance):
    moments, mean = clock(chance, 600), chance.uniform(0, 360)
    return [(at, round(mean + each) % 360) for at, each in zip(moments, wandering(chance, moments, 12), strict=True)]


TIMING, ALL = ("silent", "gap"), ("silent", "gap", "stuck", "spike", "out_of_range")
# By habit: the attribute, its unit, its readings, and the faults that can be told from that habit.
HABITS = {
    "steady": ("temperature", "CEL", temperature, ALL),
    "lossy": ("temperature", "CEL", lambda chance: temperature(chance, 1_200, 0.2), ALL),
    "coarse": ("temperature", "CEL", lambda chance: temperature(chance, 1_800, step=0.5), ALL),
    "slow": ("temperature", "CEL", lambda chance: temperature(chance, 12 * HOUR), ("silent", "out_of_range")),
    "deadband": ("temperature", "CEL", deadband, ("out_of_range",)),
    "dust": ("pm25", "GQ", dust, ALL),
    "humidity": ("humidity", "P1", humidity, (*TIMING, "out_of_range")),
    "fill": ("fillingLevel", None, fill, (*TIMING, "stuck", "out_of_range")),
    "meter": ("energy", "KWH", meter, (*TIMING, "stuck", "spike")),
    "water": ("water", "MTQ", water, TIMING),
    "rain": ("rain", "MMT", rain, TIMING),
    "door": ("open", None, door, ()),
    "shop": ("visitors", None, shop, ("silent",)),
    "battery": ("batteryLevel", "P1", battery, TIMING),
    "setpoint": ("target", "CEL", lambda chance: [(at, 21.5) for at in clock(chance, HOUR)], TIMING),
    "wind": ("windDirection", "DD", wind, (*TIMING, "stuck", "out_of_range")),
}
IMPOSSIBLE = {"CEL": -127, "GQ": -999, "P1": 255, None: 50.15, "DD": 999}


def planted(chance, habit, kind, readings):
    """The readings with a fault, and when that began."""
    first = chance.randrange(len(readings) // 4, len(readings) * 3 // 5)
    since, value = readings[first]
    hours = chance.uniform(24, 60)
    if kind == "silent":
        return readings[: first + 1], since
    if kind == "gap":
        return [each for each in readings if not since < each[0] < since + hours * HOUR * 0.6], since
    if kind == "stuck":
        return [(at, value if since < at < since + hours * HOUR else own) for at, own in readings], since
    values = [own for _, own in readings]
    odd = IMPOSSIBLE[HABITS[habit][1]] if kind == "out_of_range" else round(value + 5 * (max(values) - min(values)), 2)
    return [*readings[:first], (since, odd), *readings[first + 1 :]], since


def fleet(size, seed, faulty=0.3):
    """Each sensor's id, habit, readings as seconds into the week, and its fault as kind and time, or None."""
    chance = Random(seed)
    for number in range(size):
        habit = list(HABITS)[number % len(HABITS)]
        _, _, make, kinds = HABITS[habit]
        readings, fault = make(chance), None
        if kinds and chance.random() < faulty:
            readings, since = planted(chance, habit, kind := chance.choice(kinds), readings)
            fault = kind, since
        yield f"urn:ngsi-ld:Sensor:{number}", habit, readings, fault
