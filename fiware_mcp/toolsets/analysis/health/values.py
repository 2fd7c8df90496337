"""Values that cannot be right: impossible ones, a value that has stuck, and single readings far from the rest."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from fiware_mcp.broker.history.quantities import full_turn
from fiware_mcp.config.definitions import AttributeDefinition
from fiware_mcp.ngsi.definitions import range_in
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.units import symbol
from fiware_mcp.toolsets.analysis.health.signals import HOUR, SensorFault, Signal, span
from fiware_mcp.toolsets.analysis.health.timing import ENOUGH

# What devices send in the place of a reading: a thermometer's -127, nines, and the ends of integers, also scaled.
_NINES = [-99.9, -999, -999.9, -9999, 999.9, 9999, 99999]
_ERROR_CODES = np.array([-127, *_NINES, -32768, -3276.8, 32767, 3276.7, 65535, 6553.5, 655.35, 2**31 - 1, 2**32 - 1])
_ABSOLUTE_ZERO = {"CEL": -273.15, "FAH": -459.67, "KEL": 0}
# Concentrations and light. Noise takes them a little below zero.
_NEVER_NEGATIVE = {"GQ", "GP", "A93", "H29", "M1", "GL", "59", "61", "LUX"}
_SHARE = re.compile("level|humidity|battery|moisture|occupancy|ratio|fraction", re.IGNORECASE)
_BOUNDED = re.compile("humidity|battery|fill", re.IGNORECASE)
_MOST = 0.8


@dataclass
class Peers:
    """What the series of one type, attribute and unit are like: each one's low, median and high, and if it varies."""

    profiles: list[tuple[float, float, float, bool]] = field(default_factory=list)
    readings: int = 0

    def add(self, sound: Signal) -> None:
        """Take in a series that has numbers."""
        values = np.sort(sound.values)
        low, middle, high = (float(values[round(share * (len(values) - 1))]) for share in (0.05, 0.5, 0.95))
        self.profiles.append((low, middle, high, int(np.count_nonzero(np.diff(sound.values))) * 2 > len(values)))
        self.readings += len(values)

    @cached_property
    def _columns(self) -> NDArray[np.float64]:
        return np.array(self.profiles, np.float64).reshape(-1, 4).T

    @cached_property
    def vary(self) -> bool:
        """Return whether most change with nearly every reading."""
        return len(self.profiles) >= 5 and bool(self._columns[3].mean() >= _MOST)

    @cached_property
    def are_shares(self) -> bool:
        """Return whether most run from 0 to 1, and not just because they are mostly zero or are switches."""
        middle = self._columns[1]
        return self.readings >= 4 and self._within(1, 0.75) and bool(np.mean((middle > 0) & (middle < 1)) >= 0.5)

    @cached_property
    def are_percentages(self) -> bool:
        """Return whether most run from 0 to 100."""
        return self._within(100, _MOST)

    @cached_property
    def reach(self) -> tuple[float, float] | None:
        """Return the values that are near theirs, or None without any."""
        if not self.profiles:
            return None
        low, high = self._columns[0].min(), self._columns[2].max()
        margin = max(high - low, 0.2 * abs(low), 0.2 * abs(high))
        return low - margin, high + margin

    def _within(self, most: float, share: float) -> bool:
        return bool(self.profiles) and bool(np.mean((self._columns[0] >= 0) & (self._columns[2] <= most)) >= share)


class Suspicion(NamedTuple):
    """A fault, if what its peers are like bears it out."""

    fault: SensorFault
    holds: Callable[[Peers], bool] = lambda peers: True


def suspicions(signal: Signal, start: float, peers: Peers, defined: AttributeDefinition | None) -> Iterator[Suspicion]:
    """Yield what may be wrong with a signal's numbers since `start`, the surest first, and add it to its peers.

    A defined range takes the place of every guess at what is possible.
    """
    signal = signal.numbers()
    values, unit, name = signal.values, signal.unit, local_name(signal.key[1])

    def outside(marked: NDArray[np.bool_], why: str, holds: Callable[[Peers], bool]) -> Iterator[Suspicion]:
        if fault := _first_of(signal, marked, start, "out_of_range", why):
            yield Suspicion(fault, holds)

    ends = range_in(defined, unit)
    is_code = np.isin(values, _ERROR_CODES) & (unit != "DBM" and not ends)
    if is_code.any() and not is_code.all():  # A counter passes through any number.
        others = values[~is_code]
        margin = max(np.ptp(others), 0.05 * abs(others).max())
        is_code &= (values < others.min() - margin) | (values > others.max() + margin)
    is_impossible = values < _ABSOLUTE_ZERO.get(unit or "", -np.inf)
    if unit in _NEVER_NEGATIVE and len(values):
        is_impossible = values < -max(10, 0.1 * values.max())
    if turn := full_turn(name, unit, defined.kind if defined else None):
        is_impossible = abs(values) > turn
    if ends:
        is_impossible = (values < ends[0]) | (values > ends[1])
    why = f"is outside its range, {ends[0]:g} to {ends[1]:g}" if ends else "is impossible"
    yield from outside(is_impossible, why, lambda peers: True)
    if is_code.any():
        code, is_alone = values[is_code][0], bool(is_code.all())

        def is_far(peers: Peers) -> bool:
            near = peers.reach
            return not is_alone or (not near[0] <= code <= near[1] if near else code < 0 or unit in _ABSOLUTE_ZERO)

        yield from outside(is_code, "is a device's code for an error", is_far)
    if unit == "P1" and not ends:
        is_bounded, why = bool(_BOUNDED.search(name)), "is outside 0 to 100"
        yield from outside((values < -2) | (values > 102), why, lambda peers: is_bounded or peers.are_percentages)
    if unit in (None, "P1", "C62") and not ends:
        most = 1.5 if unit == "P1" or _SHARE.search(name) else 10
        yield from outside(abs(values) > most, "is among values from 0 to 1", lambda peers: peers.are_shares)
    if len((sound := signal.numbers(unless=is_code | is_impossible)).values):
        peers.add(sound)
    if len(sound.values) >= ENOUGH:
        yield from _stuck(sound, start)
        if not turn and (
            fault := _first_of(sound, _spikes(sound), start, "spike", "is far from the readings beside it")
        ):
            yield Suspicion(fault)


def _first_of(signal: Signal, marked: NDArray[np.bool_], start: float, kind: str, why: str) -> SensorFault | None:
    """Return the fault of the marked readings since `start`, if there are any. One without a time is current."""
    if not len(places := np.flatnonzero(marked & ~(signal.seconds < start))):
        return None
    first, last, more = places[0], places[-1], len(places) - 1
    while first and marked[first - 1]:
        first -= 1
    since, value = float(signal.seconds[first]), float(signal.values[first])
    until = float(signal.seconds[last + 1]) if last + 1 < len(marked) else None
    detail = f"{_shown(value, signal.unit)} {why}" + f", and so are {more:,} later readings" * (more > 1)
    detail += ", and so is a later reading" * (more == 1)
    return SensorFault(signal.key, kind, None if np.isnan(since) else since, until, detail, value)


def _stuck(signal: Signal, start: float) -> Iterator[Suspicion]:
    """Yield a run of one value that is far longer than the series' other runs, or that fills it while peers vary."""
    seconds, values = signal.seconds, signal.values
    firsts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0)
    lengths = np.diff(firsts, append=len(values))
    order = np.argsort(lengths, kind="stable")[::-1]
    for run in order[:2]:
        first, length = firsts[run], lengths[run]
        last, value = first + length - 1, float(values[first])
        # Rain rests at zero, humidity at its top, and any level to which a series returns for long is its own.
        is_limit = signal.unit not in _ABSOLUTE_ZERO and (value == 0 or (value in (1, 100) and value == values.max()))
        recurs = np.count_nonzero((values[firsts] == value) & (lengths >= max(3, length / 6))) > 1
        if length < 8 or seconds[last] - seconds[first] < HOUR or seconds[last] < start or is_limit or recurs:
            continue
        until = float(seconds[last + 1]) if last + 1 < len(values) else None
        detail = f"{_shown(value, signal.unit)} in {length:,} readings over {span(seconds[last] - seconds[first])}"
        fault = SensorFault(signal.key, "stuck", float(seconds[first]), until, detail, value)
        if len(firsts) > ENOUGH and length >= 5 * lengths[order[2]]:
            yield Suspicion(fault)
        elif length >= _MOST * len(values):
            yield Suspicion(fault, lambda peers: peers.vary)


def _spikes(signal: Signal) -> NDArray[np.bool_]:
    """Mark the few readings that leave the median of their five by far more than all the others do."""
    values = signal.values
    smooth = np.sort(sliding_window_view(np.pad(values, 2, mode="edge"), 5))[:, 2]
    away, steps = abs(values - smooth), abs(np.diff(smooth))
    # Showers and a machine's runs rise from zero, and may be as short and as wild as they like.
    if not steps.any() or (np.mean(values == 0) >= 0.3 and signal.unit not in _ABSOLUTE_ZERO):
        return np.zeros(len(values), np.bool_)
    ordinary = np.sort(away)[-1 - max(3, len(values) // 100)]
    step = max(np.sort(abs(np.diff(values)))[int(0.8 * (len(values) - 1))], steps[steps > 0].min())
    low, high = np.sort(smooth)[[len(values) // 20, -1 - len(values) // 20]]
    return np.asarray(away > max(6 * ordinary, 6 * step, (high - low) / 2))


def _shown(value: float, unit: str | None) -> str:
    return f"{value:.10g} {symbol(unit)[:20]}" if unit else f"{value:.10g}"
