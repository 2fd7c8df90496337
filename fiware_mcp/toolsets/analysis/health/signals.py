"""The readings of one attribute instance as arrays, from whichever store, and what can be wrong with them."""

from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.neighbours import InstanceKey
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores.interface import HistoryPart, HistoryStore, SummarisingStore
from fiware_mcp.broker.temporal.readings import Observation
from fiware_mcp.ngsi.conversion import code_of
from fiware_mcp.ngsi.numbers import is_number

Floats = NDArray[np.float64]
HOUR, DAY = 3_600, 86_400


class SensorFault(NamedTuple):
    """What is wrong with a series, from `since` to `until`, in seconds since 1970. It has no `until` while it lasts."""

    key: InstanceKey
    kind: str
    since: float | None
    until: float | None
    detail: str
    value: float | None = None


@dataclass(frozen=True)
class Signal:
    """Times in seconds since 1970, oldest first, and the number read at each. It is NaN for any other value."""

    key: InstanceKey
    unit: str | None
    seconds: Floats
    values: Floats

    @classmethod
    def of(cls, key: InstanceKey, pieces: Sequence[tuple[str | None, Floats]]) -> "Signal":
        """Return the signal of some arrays of time and number. Only the numbers in the newest unit count."""
        unit = max(pieces, key=lambda piece: (piece[0] is not None, piece[1][:, 0].max()))[0]
        pairs = np.concatenate([each if other in (unit, None) else each * (1, np.nan) for other, each in pieces])
        pairs = pairs[np.lexsort((pairs[:, 1], pairs[:, 0]))]
        return cls(key, unit and code_of(unit), pairs[:, 0], pairs[:, 1])

    def numbers(self, unless: NDArray[np.bool_] | None = None) -> "Signal":
        """Return the signal without its values that are no numbers, and without those that `unless` marks."""
        kept = np.isfinite(self.values) if unless is None else ~unless
        return Signal(self.key, self.unit, self.seconds[kept], self.values[kept])


async def read_signals(
    plan: HistoryPlan, store: HistoryStore, entities: Sequence[HistoryEntity]
) -> AsyncGenerator[Iterator[Signal], None]:
    """Yield the signals of some entities in batches, each of which is worked out as it is iterated."""
    source = plan.read_packed(store, entities) if isinstance(store, SummarisingStore) else plan.read(store, entities)
    async with aclosing(source) as batches:
        async for parts in batches:
            yield _signals(parts)


def _signals(parts: list[HistoryPart]) -> Iterator[Signal]:
    pieces = defaultdict[InstanceKey, list[tuple[str | None, Floats]]](list)
    for part in parts:
        for dataset, unit, packed in part.packed:
            pieces[part.id, part.attribute, dataset].append((unit, np.frombuffer(packed, ">f8").reshape(-1, 2)))
        groups = defaultdict[tuple[str | None, str | None], list[Observation]](list)
        for each in part.readings:
            groups[each.dataset, each.unit].append(each)
        for (dataset, unit), readings in groups.items():
            pieces[part.id, part.attribute, dataset].append((unit, pairs_of((r.time, r.value) for r in readings)))
    return (Signal.of(key, some) for key, some in pieces.items())


def pairs_of(points: Iterable[tuple[datetime | None, object]]) -> Floats:
    """Return times and values as an array of two columns, with NaN for no time and for what is no number."""
    rows = [(at.timestamp() if at else np.nan, _number(value)) for at, value in points]
    return np.array(rows, np.float64).reshape(-1, 2)


def _number(value: object) -> float:
    return float(value) if is_number(value) and abs(value) < 1e300 else np.nan  # type: ignore[arg-type]


def moment(seconds: float) -> datetime:
    """Return the time of so many seconds since 1970, to a millisecond."""
    return datetime.fromtimestamp(round(seconds, 3), UTC)


def span(seconds: float) -> str:
    """Return a length of time in round words, such as 15 min or 2.5 days."""
    units = ((DAY, "days"), (HOUR, "h"), (60, "min"))
    size, name = next((each for each in units if seconds >= 2 * each[0]), (1, "s"))
    return f"{round(seconds / size, 1):g} {name}"
