"""The readings just outside a range: those that are carried in, and those that close a counter's last period."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores.interface import HistoryStore
from fiware_mcp.broker.history.summaries import in_order
from fiware_mcp.broker.temporal.readings import FOREVER, Observation, TimeRange
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.numbers import is_number

# An entity's id, an attribute and a `datasetId`.
InstanceKey = tuple[str, str, str | None]

# So many values that are no numbers may stand between a range and the numbers that are wanted.
_SKIPPED = 2


async def neighbours(
    plan: HistoryPlan, store: HistoryStore, entities: Sequence[HistoryEntity], count: int, *, later: bool = False
) -> dict[InstanceKey, list[Observation]]:
    """Return, oldest first, the `count` numbers of each instance that precede the plan's range, or that follow it.

    It looks close to the range first, and further only for the instances that have too few there.
    """
    found, attrs = dict[InstanceKey, list[Observation]](), plan.query.attrs
    limit = {"first_n" if later else "last_n": count + _SKIPPED}
    for window in _widening(plan.query.window, store.margins(later=later), later=later):
        if not entities:
            break
        query = replace(plan.query, window=window, entities=entities, attrs=attrs, last_n=None)
        read = defaultdict[InstanceKey, list[Observation]](list)
        async for parts in plan.read_beside(store, replace(query, **limit)):  # type: ignore[arg-type]
            for part in parts:
                for each in part.readings:
                    read[part.id, part.attribute, each.dataset].append(each)
        found |= {key: _nearest(in_order(readings)[:: 1 if later else -1], count) for key, readings in read.items()}
        expected = {*found, *(key for each in entities for key in _instances(plan, each))}
        short = [key for key in expected if not _suffice(found.get(key, []), count)]
        ids, is_unknown = {key[0] for key in short}, not (plan.query.attrs or all(each.exists for each in entities))
        entities = [each for each in entities if each.id in ids or (is_unknown and not each.exists)]
        attrs = None if is_unknown else sorted({key[1] for key in short})
    return {key: readings if later else readings[::-1] for key, readings in found.items()}


def _widening(window: TimeRange, margins: Sequence[timedelta], *, later: bool) -> Iterator[TimeRange]:
    """Yield ever wider ranges on one side of the window. There are none before an open start, or after the present."""
    if later and window.end < (now := times.now()):
        ends = [window.end + margin for margin in margins if window.end + margin < now]
        yield from (TimeRange(window.end, end, window.by) for end in (*ends, FOREVER))
    elif not later and window.start:
        starts = [window.start - margin for margin in margins]
        yield from (TimeRange(start, window.start, window.by) for start in (*starts, None))


def _instances(plan: HistoryPlan, entity: HistoryEntity) -> Iterator[InstanceKey]:
    """Yield the instances of which the plan would read the history, as far as the current entity shows them."""
    yield from ((entity.id, now.attribute, now.dataset) for now in entity.now or () if plan.reads(now))
    yield from ((entity.id, name, None) for name in plan.query.attrs or () if not entity.has(name))


def _suffice(readings: Sequence[Observation], count: int) -> bool:
    return len(readings) >= count + _SKIPPED or sum(is_number(each.value) for each in readings) >= count


def _nearest(readings: list[Observation], count: int) -> list[Observation]:
    """Return as few of the first readings as suffice, so that it does not matter how many more a store gave."""
    return next((readings[:n] for n in range(count, count + _SKIPPED + 1) if _suffice(readings[:n], count)), readings)
