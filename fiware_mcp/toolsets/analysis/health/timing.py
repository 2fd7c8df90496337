"""Silence and gaps: pauses that are too long for a series' own habit of reporting."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from fiware_mcp.toolsets.analysis.health.signals import DAY, HOUR, Floats, SensorFault, Signal, span

# A habit needs so many readings, and is clear from so many.
FEWEST, ENOUGH = 5, 12
_SHORTEST_PAUSE = 15 * 60
# The chance with which a series that only loses single messages, as radios do, may be accused.
_BY_CHANCE = 0.002
# A weekend is a good four nights long.
_TIMES_LONGER = 6


def lacks_its_beginning(signal: Signal, start: float) -> bool:
    """Return whether earlier readings are needed: to learn its habit, or to measure a pause that spans the start."""
    seconds = signal.seconds
    return len(seconds) < ENOUGH or bool(seconds[0] - start > max(_SHORTEST_PAUSE, 2 * np.median(np.diff(seconds))))


def pauses(signal: Signal, start: float, end: float) -> Iterator[SensorFault]:
    """Yield `silent` if the series has stopped by the end, and `gap` for the longest pause that reaches the range."""
    seconds, firsts = np.unique(signal.seconds, return_index=True)
    if len(seconds) < FEWEST:
        return
    lengths = np.diff(seconds, append=max(end, seconds[-1]))
    usual = float(np.median(lengths[:-1]))
    is_long = lengths > max(_SHORTEST_PAUSE, _longest_usual(lengths[:-1], usual))
    if not is_long.any():
        return
    is_long &= ~_is_scheduled(seconds, lengths, is_long, usual) & ~_is_at_rest(signal.values[firsts])
    habit = f"it usually reports every {span(usual)}"
    if is_long[-1]:
        yield SensorFault(signal.key, "silent", seconds[-1], None, f"No reading for {span(lengths[-1])}; {habit}")
    if len(gaps := np.flatnonzero(is_long[:-1] & (seconds[1:] > start))):
        longest = gaps[lengths[gaps].argmax()]
        others = f", the longest of {len(gaps)} gaps" * (len(gaps) > 1)
        detail = f"No reading for {span(lengths[longest])}{others}; {habit}"
        yield SensorFault(signal.key, "gap", seconds[longest], seconds[longest + 1], detail)


def _longest_usual(lengths: Floats, usual: float) -> float:
    """Return the longest pause that the series' habit explains."""
    count = len(lengths)
    if np.mean(abs(lengths - usual) <= 0.4 * usual) >= (0.6 if count >= ENOUGH else 0.75):
        # It reports by the clock. The more single messages it loses, the more it may lose in a row.
        loss = (max(0, int(np.count_nonzero(lengths > 1.5 * usual)) - 1) + 0.5) / (count + 1)
        return usual * (1.5 + max(2, math.log(_BY_CHANCE / count) / math.log(loss)))
    # It reports on change. Only a busy series that has been seen by night too can be told to have stopped.
    ordinary = np.sort(lengths)[:-2]
    return _TIMES_LONGER * float(ordinary[-1]) if count >= 30 and ordinary.sum() >= 1.5 * DAY else math.inf


def _is_scheduled(seconds: Floats, lengths: Floats, is_long: NDArray[np.bool_], usual: float) -> NDArray[np.bool_]:
    """Mark the long pauses that begin and end at the same times on other days, as a shop's nights do."""
    found, places = np.zeros_like(is_long), np.flatnonzero(is_long)[-100:]

    def are_aligned(moments: Floats) -> NDArray[np.bool_]:
        apart = abs(moments[:, None] - moments)
        return (apart > DAY / 2) & (abs((apart + DAY / 2) % DAY - DAY / 2) <= min(HOUR + usual, 3 * HOUR))

    is_open = places == len(seconds) - 1
    alike = are_aligned(seconds[places]) & (are_aligned((seconds + lengths)[places]) | is_open[:, None]) & ~is_open
    # A pause that goes on has only its beginning to show, so it must be like one that recurs.
    alike[is_open] &= alike.any(axis=1)
    shortest = np.where(alike, lengths[places], np.inf).min(axis=1)
    found[places] = alike.any(axis=1) & (lengths[places] <= _TIMES_LONGER * shortest)
    return found


def _is_at_rest(values: Floats) -> NDArray[np.bool_]:
    """Mark the readings after which a series that never repeats a value has nothing to say: a switch's, and zero."""
    if np.isnan(values).any() or (np.diff(values) == 0).any():
        return np.zeros(len(values), np.bool_)
    return np.asarray((values == 0) | (len(np.unique(values)) <= 3))
