"""One read of history, for any feature and from any store: whose readings, by which time, and what they lack."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from anyio.to_thread import run_sync

from fiware_mcp.broker import query as current
from fiware_mcp.broker.history.entities import CurrentInstance, HistoryEntity
from fiware_mcp.broker.history.stores.interface import (
    Batches,
    CannotList,
    HistoryPart,
    HistoryQuery,
    HistoryStore,
    SummarisingStore,
)
from fiware_mcp.broker.history.summaries import FigureRequest
from fiware_mcp.broker.history.unit_choice import UnitChoice
from fiware_mcp.broker.history.wording import a_few
from fiware_mcp.broker.temporal.readings import TICK, TimeProperty
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Hint, Retry

# A broker and its history may round one time differently, and some keep `modifiedAt` only in whole seconds.
_PRECISION = {"observedAt": TICK, "modifiedAt": timedelta(seconds=1)}
# The search for deleted entities may take this share of a call's time.
_SEARCH_SHARE = 0.25
_RETRIED = 100


class Unrecorded(NamedTuple):
    """A current value that lies in the period and is newer than every reading of it."""

    id: str
    attribute: str
    time: datetime
    value: Any


@dataclass
class HistoryPlan:
    """What a read asks for, and what it has met so far. It can last through several calls."""

    query: HistoryQuery
    # The kind of time that the caller chose. Without one, a reading goes by `observedAt` if it has that.
    time_property: TimeProperty | None
    # The attributes that some entity has now, with `observedAt` and without.
    observed: set[str]
    unobserved: set[str]
    # None leaves each reading in the unit that it was stored in.
    units: UnitChoice | None = None
    # Why readings are missing, and of which entities.
    gaps: set[str] = field(default_factory=set)
    with_gaps: set[str] = field(default_factory=set)
    unrecorded: dict[tuple[str, str], Unrecorded] = field(default_factory=dict)
    # For each thing that the store does not record, the attributes that it concerns.
    _omitted: dict[str, set[str]] = field(default_factory=dict)
    _hints: list[Hint] = field(default_factory=list)

    @classmethod
    async def make(
        cls,
        store: HistoryStore,
        query: HistoryQuery,
        entities: Iterable[HistoryEntity],
        time_property: TimeProperty | None = None,
        *,
        converts: bool = True,
    ) -> "HistoryPlan":
        """Return the plan for a query on these entities.

        Without `attrs`, it reads the attributes that have `observedAt`, or all if none has it.
        """
        observed, unobserved, units = await run_sync(_attributes_of, entities)
        untimed = query.attrs or sorted(observed) or None
        is_chosen = time_property or store.has_one_time
        plan = cls(replace(query, untimed=() if is_chosen else untimed), time_property, observed, unobserved)
        if converts:
            plan.units = UnitChoice()
            plan.units.choose(units)
        if not (is_chosen or query.attrs) and observed and (left_out := unobserved - observed):
            message = f"Left out, because they have no observedAt: {a_few(left_out)}."
            plan._hints.append(Hint("unobserved_attributes", f"{message} Name them in attrs to read them."))
        return plan

    async def deleted(
        self, store: HistoryStore, wanted: Filter, matches: Collection[str], *, with_earlier: bool = False
    ) -> list[HistoryEntity]:
        """Return the entities that the filter selects and the broker no longer has. `matches` are all that it has.

        Where that cannot be told, or the filter needs their current state, a hint says that they are missing.
        `with_earlier` adds those that have no reading in the range, but one before it that may be carried in.
        """
        by_name = Filter(types=wanted.types, ids=wanted.ids, id_pattern=wanted.id_pattern)
        is_named = Filter(ids=wanted.ids, id_pattern=wanted.id_pattern).compile()
        try:
            ids = wanted.ids or await self._ever_of_type(store, None if with_earlier else self.query.window.start)
            others = sorted(each for each in ids if each not in matches and is_named({"id": each}))
            if wanted == by_name or not others:
                return list(map(HistoryEntity, others))
            await self._name_unjudged(store, by_name, others)
        except CannotList as reason:
            self._hints.append(Hint("deleted_entities", f"Entities that were deleted since are missing: {reason}."))
        return []

    async def _ever_of_type(self, store: HistoryStore, start: datetime | None) -> set[str]:
        if not self.query.types or any(len(names) > 1 for names in self.query.types):
            raise CannotList("only a selection by one type, or by one of several, finds them")
        query, broker = self.query, store.broker
        # Attributes that have `observedAt` now are taken to have had it in deleted entities too.
        untimed = query.untimed and tuple(name for name in query.untimed if name not in self.observed)
        deadline = min(broker.deadline, time.monotonic() + broker.settings.scan_timeout * _SEARCH_SHARE)
        window = replace(query.window, start=start)
        return await store.entity_ids(replace(query, window=window, untimed=untimed, deadline=deadline))

    async def _name_unjudged(self, store: HistoryStore, by_name: Filter, ids: list[str]) -> None:
        """Add a hint on those of the ids that have readings, but no entity on which a filter could be judged."""
        async with current.scan(store.broker.without_hints(), by_name, attrs=[]) as scan:
            existing = {entity["id"] async for batch in scan for entity in batch}
        if not (scan.result.coverage and scan.result.coverage.complete):
            raise CannotList("there are too many entities to tell which are gone")
        gone = [each for each in ids if each not in existing]
        if 0 < len(gone) <= _RETRIED:
            query = replace(self.query, entities=list(map(HistoryEntity, gone)), last_n=1)
            gone = sorted({part.id async for parts in store.readings(query) for part in parts if part.readings})
        if gone:
            message = (
                f"Filters judge the current state, so this leaves out the readings of {counted(len(gone))} that the "
                f"broker no longer has: {a_few(gone)}."
            )
            filters: tuple[str, ...] = ("q", "georel", "geometry", "coordinates", "geoproperty", "scopeQ", "search")
            filters += ("observed_before", "observed_after", "terms")
            retry = Retry({"id": gone[:_RETRIED], "offset": None, **dict.fromkeys(filters)})
            self._hints.append(Hint("deleted_entities", message, retry))

    def reads(self, now: CurrentInstance) -> bool:
        """Return whether the plan asks for the readings of such an instance."""
        query = self.query
        is_timed = self.time_property or now.observed_at or (query.untimed == () and query.window.by == "observedAt")
        is_read = is_timed or query.untimed is None or now.attribute in query.untimed
        return bool(is_read) and now.attribute in (query.attrs or [now.attribute])

    async def read_beside(self, store: HistoryStore, query: HistoryQuery) -> Batches:
        """Yield the readings of another query in the plan's units."""
        async with aclosing(self._in_units(store, query, store.readings(query))) as batches:
            async for parts in batches:
                self.gaps.update(part.gap for part in parts if part.gap == "limit")
                yield parts

    async def _in_units(self, store: HistoryStore, query: HistoryQuery, source: Batches) -> Batches:
        async with aclosing(source) as batches:
            async for parts in batches:
                _take_current_units(store, query, parts)
                if self.units:
                    await run_sync(self.units.convert, parts)
                yield parts

    async def in_force(self, store: HistoryStore, entities: Sequence[HistoryEntity]) -> list[HistoryPart]:
        """Return at least the last reading that each instance has in the plan's range, or its deletion."""
        query = replace(self.query, entities=entities)
        parts = await store.in_force(query)
        _take_current_units(store, query, parts)
        self.gaps.update(part.gap for part in parts if part.gap)
        return parts

    def read_packed(self, store: SummarisingStore, entities: Sequence[HistoryEntity]) -> Batches:
        """Return the batches of the packed readings of some entities, in the units in which they were stored."""
        query = replace(self.query, entities=entities)
        return self._in_units(store, query, store.packed(query))

    async def read(
        self, store: HistoryStore, entities: Sequence[HistoryEntity], figures: FigureRequest | None = None
    ) -> Batches:
        """Yield the readings of some entities, and note what they lack. With `figures`, a database sums them up."""
        query, newest = replace(self.query, entities=entities), dict[tuple[Any, ...], datetime]()
        untimed: set[tuple[str, str]] = set()
        if figures and isinstance(store, SummarisingStore):
            source = store.summaries(query, figures)
        else:
            source = store.readings(query)
        async with aclosing(self._in_units(store, query, source)) as batches:
            async for parts in batches:
                for part in parts:
                    if part.gap:
                        self.gaps.add(part.gap)
                        self.with_gaps.add(part.id)
                    untimed.update([(part.id, part.attribute)] * (part.gap == "untimed"))
                    ends = [(each.dataset, each.newest) for each in part.summaries]
                    for dataset, moment in ends or ((each.dataset, each.time) for each in part.readings):
                        if moment >= newest.get(key := (part.id, part.attribute, part.by, dataset), moment):
                            newest[key] = moment
                yield parts
        await run_sync(self._compare_with_current, store, entities, newest, untimed)

    def _compare_with_current(
        self,
        store: HistoryStore,
        entities: Sequence[HistoryEntity],
        newest: dict[tuple[Any, ...], datetime],
        untimed: set[tuple[str, str]],
    ) -> None:
        query = self.query
        for entity, now in ((each, now) for each in entities for now in each.now or ()):
            by = self.time_property or ("observedAt" if now.observed_at or store.has_one_time else "modifiedAt")
            if not self.reads(now):
                continue
            last = newest.get((entity.id, now.attribute, by, now.dataset))
            if omitted := store.omits(now):
                self._omitted.setdefault(omitted, set()).add(now.attribute)
            moment = parse_datetime(now.observed_at if by == "observedAt" else now.modified_at)
            is_due = moment and query.window.holds(moment) and (entity.id, now.attribute) not in untimed
            # A value of a kind that the store omits is in that hint already.
            is_omitted = omitted and not last and now.value is None
            if moment and is_due and not is_omitted and (last is None or moment - last >= _PRECISION[by]):
                self.unrecorded[entity.id, now.attribute] = Unrecorded(entity.id, now.attribute, moment, now.value)

    def hints(self) -> Iterator[Hint]:
        """Yield what the plan left out, and what the store never recorded."""
        yield from self._hints
        yield from self.units.hints() if self.units else ()
        for omitted, names in sorted(self._omitted.items()):
            yield Hint("not_recorded", f"{omitted}. That concerns {a_few(names)}.")


def _take_current_units(store: HistoryStore, query: HistoryQuery, parts: list[HistoryPart]) -> None:
    """Give the parts the units that their entities have now, if the store keeps none."""
    entities = query.entities if store.has_one_time else ()
    current = {(each.id, now.attribute): now.unit for each in entities for now in each.now or () if now.unit}
    for part in parts if current else ():
        unit = current.get((part.id, part.attribute))
        part.readings = [each._replace(unit=unit) for each in part.readings]
        part.summaries = [replace(each, unit=unit) for each in part.summaries]
        part.packed = [(dataset, unit, pairs) for dataset, _, pairs in part.packed]


def _attributes_of(entities: Iterable[HistoryEntity]) -> tuple[set[str], set[str], dict[str, Counter[str]]]:
    """Return the attributes with `observedAt`, those without, and how often each has which unit."""
    observed, unobserved, units = set[str](), set[str](), defaultdict[str, Counter[str]](Counter)
    for now in (now for entity in entities for now in entity.now or ()):
        (observed if now.observed_at else unobserved).add(now.attribute)
        if now.unit:
            units[now.attribute][now.unit] += 1
    return observed, unobserved, units
