"""Reading the timelines of some entities: from a database's summaries where those suffice, and else from readings."""

from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise

from anyio.to_thread import run_sync

from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.neighbours import InstanceKey, neighbours
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.quantities import may_count
from fiware_mcp.broker.history.stores.interface import HistoryPart, HistoryStore, SummarisingStore
from fiware_mcp.broker.history.summaries import OF_COUNTERS, OVER_TIME, FigureRequest, Summary, in_order, runs_of
from fiware_mcp.broker.history.timeline import Timeline
from fiware_mcp.broker.temporal.readings import Observation
from fiware_mcp.ngsi import times

# Whether the nearest number outside a range is a glitch depends on the one beyond it.
_NEIGHBOURS = 2


async def timelines(
    plan: HistoryPlan,
    store: HistoryStore,
    entities: Sequence[HistoryEntity],
    request: FigureRequest,
    *,
    with_readings: bool = False,
    last_n: int | None = None,
) -> AsyncGenerator[list[Timeline], None]:
    """Yield a timeline for each attribute instance that has readings in the plan's range, or a value in force.

    Only figures over time, and `in_force`, look outside the range.
    With `last_n`, the range begins at the first reading that is kept.
    """
    types = {name for names in (*plan.query.types, *(each.types for each in entities)) for name in names}
    request = replace(request, kinds=store.broker.connection.definitions.kinds(types))
    maker = _TimelineMaker(plan, request, {each.id: each for each in entities}, last_n)
    if request.needs({"in_force", *OVER_TIME}):
        await maker.look_outside(store)
    unread: Sequence[HistoryEntity] = entities
    if isinstance(store, SummarisingStore) and not (with_readings or last_n):
        has_angles = any(request.turn_of(now.attribute, now.unit) for each in entities for now in each.now or ())
        asked = replace(request, names=request.names | {"angles"}) if has_angles else request
        async with aclosing(plan.read(store, entities, asked)) as batches:
            async for parts in batches:
                yield await run_sync(maker.of_summaries, parts)
        unread = [each for each in entities if each.id in maker.irregular]
    parts = [part async for batch in plan.read(store, unread) for part in batch] if unread else []
    yield await run_sync(maker.of_readings, parts)


@dataclass
class _TimelineMaker:
    """What the timelines of one read share. `irregular` has the ids whose summaries do not suffice."""

    plan: HistoryPlan
    request: FigureRequest
    entities: dict[str, HistoryEntity]
    last_n: int | None
    now: datetime = field(default_factory=lambda: times.now())
    before: dict[InstanceKey, list[Observation]] = field(default_factory=dict)
    after: dict[InstanceKey, list[Observation]] = field(default_factory=dict)
    deleted_at: dict[str, datetime] = field(default_factory=dict)
    irregular: set[str] = field(default_factory=set)

    async def look_outside(self, store: HistoryStore) -> None:
        """Fetch the readings before the range, those after it that matter, and when entities were deleted."""
        plan, entities = self.plan, list(self.entities.values())
        if not self.last_n:
            self.before = await neighbours(plan, store, entities, _NEIGHBOURS)
        self.after = await neighbours(plan, store, list(filter(self._needs_later, entities)), _NEIGHBOURS, later=True)
        if gone := [each.id for each in entities if not each.exists]:
            self.deleted_at = await store.deleted_at(gone)

    def _needs_later(self, entity: HistoryEntity) -> bool:
        """Return whether it may have a counter, or an attribute of which only later readings show that it lasted."""
        if entity.now is None or not all(map(entity.has, self.plan.query.attrs or ())):
            return True
        kinds = ((self.request.kind_of(each.attribute), each.unit) for each in entity.now if self.plan.reads(each))
        counts = (kind == "counter" or may_count(unit) for kind, unit in kinds)
        return self.request.needs(OF_COUNTERS) and any(counts)

    def of_summaries(self, parts: list[HistoryPart]) -> list[Timeline]:
        """Return the timelines of these whole entities, but for those that have to be read in full."""
        runs = defaultdict[InstanceKey, list[Summary]](list)
        for part in parts:
            for run in part.summaries:
                runs[part.id, part.attribute, run.dataset].append(run)
            if not self._are_sound(part):
                self.irregular.add(part.id)
        for key, some in runs.items():
            some.sort(key=lambda run: run.oldest)
            if any(one.newest >= other.oldest for one, other in pairwise(some)):  # Units or kinds of time alternate.
                self.irregular.add(key[0])
        return [self._timeline(key, some) for key, some in runs.items() if key[0] not in self.irregular]

    def _are_sound(self, part: HistoryPart) -> bool:
        """Return whether the store knew the unit in which it compared with the threshold or took angles."""
        if part.is_converted and self.request.threshold is not None:
            return False
        for run in part.summaries:
            turn = self.request.turn_of(part.attribute, run.unit)
            if turn and turn != run.turn and self.request.needs({"avg", "time_avg"}):
                return False
            run.turn = turn
        return True

    def of_readings(self, parts: list[HistoryPart]) -> list[Timeline]:
        """Return the timelines of these readings, and of each remaining instance that was read before the range."""
        readings = defaultdict[InstanceKey, list[Observation]](list, {key: [] for key in self.before})
        gaps = {(part.id, part.attribute): part.gap for part in parts if part.gap}
        for part in parts:
            for each in part.readings:
                readings[part.id, part.attribute, each.dataset].append(each)
        found = []
        for key, some in readings.items():
            ordered = in_order(some)
            kept = ordered[-(self.last_n or 0) :]
            found.append(timeline := self._timeline(key, runs_of(key[1], kept, self.request)))
            timeline.readings, timeline.gap = kept, gaps.get(key[:2])
            timeline.left_out = ordered[-len(kept) - 1].time if len(kept) < len(ordered) else None
            if timeline.gap:  # What is missing lies between them and the readings that came.
                timeline.before = []
        return [each for each in found if each.runs or each.in_force]

    def _timeline(self, key: InstanceKey, runs: list[Summary]) -> Timeline:
        def singly(readings: Iterable[Observation]) -> list[Summary]:
            return [Summary.of(key[1], [each], self.request) for each in readings]

        is_current = any(now[:2] == key[1:] for now in self.entities[key[0]].now or ())
        until = self.now if is_current else self.deleted_at.get(key[0])
        outside = singly(self.before.pop(key, ())), singly(self.after.get(key, ()))
        return Timeline(*key, self.plan.query.window, self.request, until, runs, *outside)
