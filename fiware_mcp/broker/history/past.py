"""The entities as they were at a past time, put together from their history and their current state."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, tzinfo

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.neighbours import neighbours
from fiware_mcp.broker.history.plan import HistoryPlan
from fiware_mcp.broker.history.stores import open_store
from fiware_mcp.broker.history.stores.interface import HistoryPart, HistoryQuery, HistoryStore
from fiware_mcp.broker.history.summaries import in_order
from fiware_mcp.broker.history.wording import a_few
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.query.past_session import PastSession, present
from fiware_mcp.broker.snapshots.blocks import Block, pack
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.broker.temporal.readings import INSTANT, Observation, TimeRange
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import KINDS, attributes, instances, is_uri, kind_of, sub_attributes, types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.ngsi.wording import counted
from fiware_mcp.results import Coverage, Failure, Hint, Json, invalid

_Slot = tuple[str, str | None]  # An attribute and a `datasetId`.
# A broker may keep `modifiedAt` in whole seconds, and its history more finely.
_SAME_WRITE = timedelta(seconds=1)


def session_at(broker: BrokerSession, at: str, zone: tzinfo = UTC) -> PastSession:
    """Return a session whose queries see that time, or fail if it is none or has not come yet."""
    moment = times.parse_moment(at, "at", zone)
    if moment > times.now():
        raise invalid(f"at ({times.format_time(moment)}) is in the future. For a time ago, write a minus: -24h.")
    held: dict[tuple[str | None, Filter], Snapshot] = {}

    async def entities(session: BrokerSession, wanted: Filter) -> Snapshot:
        key = session.context_url, Filter(wanted.types, wanted.ids)
        if key not in held:
            held[key] = _among(held, *key) or await _read(present(session), key[1], moment)
        return held[key]

    return PastSession(**vars(broker), at=moment, entities=entities)


def _among(held: dict[tuple[str | None, Filter], Snapshot], context: str | None, wanted: Filter) -> Snapshot | None:
    """Return the wanted ids from a read that has them all, as the page of a ranking does."""
    for (under, _), whole in held.items():
        if under == context and wanted.ids and not wanted.types and whole.index.keys() >= set(wanted.ids):
            count = len(set(wanted.ids))
            return Snapshot.of(pack(list(whole.entities(wanted.ids))), whole.as_of, Coverage(count, count, True))
    return None


async def _read(broker: BrokerSession, wanted: Filter, at: datetime) -> Snapshot:
    """Return the entities that had these types and ids at that time. It is incomplete where the history cannot tell."""
    if broker.budget:
        raise Failure("limit", "A side task reads no history.")
    broker = replace(broker, hints=[])
    store, blocks, kinds, types = await open_store(broker), list[Block](), dict[str, str | None](), set[str]()
    async with query.scan(broker, wanted, sys_attrs=True) as scan:
        async for batch in scan:
            blocks += await run_sync(pack, batch)
            kinds |= {
                name: kind_of(i) for each in batch for name, member in attributes(each) for i in instances(member)
            }
            types.update(name for each in batch for name in types_of(each))
    now = Snapshot.of(blocks, Moment(at, time.monotonic()), scan.result.coverage or Coverage())
    if not now.index:
        await store.check()
    named = wanted if wanted != Filter() else Filter(tuple((name,) for name in sorted(types)))
    plan = HistoryPlan(HistoryQuery(TimeRange(), types=named.types, untimed=None), None, set(), set())
    gone = await plan.deleted(store, named, now.index) if now.coverage.complete else []
    plan.query = replace(plan.query, window=TimeRange(None, at + INSTANT), deadline=broker.deadline)
    past, waiting = _Reconstruction(store, plan, at, kinds), sorted([*now.index, *(each.id for each in gone)])
    doubts, total, blocks = list(plan.hints()), len(waiting), []
    while waiting and (len(waiting) == total or time.monotonic() < broker.deadline):
        size = await store.group_size()
        ids, waiting = waiting[:size], waiting[size:]
        blocks += await run_sync(pack, await past.entities(ids, await run_sync(list, now.entities(ids))))
        await broker.progress(len(now.index) + total - len(waiting), len(now.index) + total, "Reading history")
    if waiting or plan.gaps:
        message = f"The history of {total - len(waiting):,} of {total:,} entities was read in time"
        message = message if waiting else "The store did not give all the readings that were asked for"
        doubts.append(Hint("incomplete", f"{message}, so this may lack matches. Select fewer by type or id."))
    if named is not wanted:
        doubts.append(Hint("deleted_entities", "A type that has no entity left is missing. Name it in type."))
    doubts += past.doubts()
    if wanted.ids and gone and (reason := await store.hides_deleted()):
        broker.hint("deleted_entities", f"An entity that was deleted since may be missing: {reason}.")
    count = sum(len(block.ids) for block in blocks)
    is_read = now.coverage.complete and not waiting
    coverage = Coverage(count, count if is_read else None, is_read and not doubts)
    return Snapshot.of(blocks, now.as_of, coverage, [*broker.hints, *doubts, *past.notes(total, count)])


@dataclass
class _Reconstruction:
    """The making of past entities, with what it could not tell. `kinds` has the kind that each attribute has now."""

    store: HistoryStore
    plan: HistoryPlan
    at: datetime
    kinds: dict[str, str | None]
    # The ids that may not have existed then, and by what is wrong with them, the ids of each attribute.
    _unsure: set[str] = field(default_factory=set)
    _lost: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _later: set[str] = field(default_factory=set)
    _bare: set[str] = field(default_factory=set)

    async def entities(self, ids: list[str], current: list[Json]) -> list[Json]:
        """Return those of the ids that existed then, as they were. `current` has those that exist now."""
        store, now = self.store, {each["id"]: each for each in current}
        named = [HistoryEntity.of(now[each]) if each in now else HistoryEntity(each) for each in ids]
        parts = await self.plan.in_force(store, named)
        gone = sorted({part.id for part in parts if part.readings} - now.keys())
        deleted_at = await store.deleted_at(gone) if gone else {}
        if undated := [HistoryEntity(each) for each in gone if each not in deleted_at]:
            lasted = await neighbours(self.plan, store, undated, 1, later=True)
            self._unsure |= {each.id for each in undated} - {key[0] for key in lasted}
        # Such a store has left out already what was lost by then, and an id may have been used again since.
        over = set() if store.knows_deletions else {each for each, moment in deleted_at.items() if moment <= self.at}
        return await run_sync(self._assembled, [each for each in ids if each not in over], now, parts)

    def _assembled(self, ids: list[str], now: dict[str, Json], parts: list[HistoryPart]) -> list[Json]:
        readings = defaultdict[str, defaultdict[_Slot, list[Observation]]](lambda: defaultdict(list))
        for part in parts:
            for each in part.readings:
                readings[part.id][part.attribute, each.dataset].append(each)
        last = ((each, {slot: in_order(some)[-1] for slot, some in readings[each].items()}) for each in ids)
        return [entity for each, found in last if (entity := self._entity(each, now.get(each, {}), found))]

    def _entity(self, entity_id: str, now: Json, last: dict[_Slot, Observation]) -> Json | None:
        """Return one entity as it was, from its current state, if any, and the last reading of each instance."""
        held = {(name, i.get("datasetId")): i for name, member in attributes(now) for i in instances(member)}
        then = defaultdict[str, list[Json]](list)
        for slot in dict.fromkeys([*held, *sorted(last, key=lambda slot: (slot[0], slot[1] or ""))]):
            if instance := self._instance(now, slot[0], held.get(slot, {}), last.get(slot)):
                then[slot[0]].append(instance)
        existed = self._by_then(now, "createdAt")
        if not (then or existed):
            return None
        for (name, _), instance in held.items():
            if name not in then and (self._by_then(instance, "createdAt") or (existed and not last)):
                self._lost[name].add(entity_id)
            elif name not in then:
                self._later.add(name)
        was_written = any(each.value is not None and not each.observed for each in last.values())
        if now and not existed and was_written and not self.store.knows_deletions:  # It was deleted at some time.
            self._unsure.add(entity_id)
        head: Json = {name: now[name] for name in ("@context", "scope") if name in now}
        head |= {name: now[name] for name in ("createdAt", "modifiedAt") if self._by_then(now, name)}
        members = {name: some[0] if len(some) == 1 else some for name, some in then.items()}
        return {"id": entity_id, "type": now.get("type") or self._former_type(entity_id), **head, **members}

    def _instance(self, entity: Json, name: str, now: Json, last: Observation | None) -> Json | None:
        """Return the instance that was in force: the current one if it is that old, and else the recorded one."""
        moment = times.parse_datetime(now.get("observedAt") or now.get("modifiedAt") or entity.get("modifiedAt"))
        if now and moment and moment <= self.at:
            slack = timedelta() if "observedAt" in now else _SAME_WRITE
            if last is None or last.value is None or last.time <= moment + slack:
                return now
        # Not every store records a deletion, but an entity that has not changed since had lost it already.
        is_lost = not (now or self.store.knows_deletions) and self._by_then(entity, "modifiedAt")
        if last is None or last.value is None or is_lost:
            return None
        if last.whole:
            return {member: value for member, value in last.whole.items() if member != "instanceId"}
        if any(sub_attributes(now)) and self.store.broker.settings.history_url:
            self._bare.add(name)
        kind = kind_of(now) or self.kinds.get(name) or _kind_by_value(last.value)
        fits = is_geometry(last.value) if kind == "GeoProperty" else kind == "Relationship" and is_uri(last.value)
        kind = kind if fits else "Property"
        when = "observedAt" if last.observed and ("observedAt" in now or not self.store.has_one_time) else "modifiedAt"
        members = {"unitCode": last.unit, "datasetId": last.dataset, when: times.format_time(last.time)}
        content = {"type": kind, KINDS[kind]: last.value}
        return content | {member: value for member, value in members.items() if value}

    def _by_then(self, holder: Json, name: str) -> bool:
        moment = times.parse_datetime(holder.get(name))
        return bool(moment and moment <= self.at)

    def _former_type(self, entity_id: str) -> str | list[str]:
        selected = self.plan.query.types
        return selected[0][0] if len(selected) == 1 else self.store.former_type(entity_id)

    def doubts(self) -> Iterator[Hint]:
        """Yield what keeps the result from being certain."""
        if self._unsure:
            message = (
                f"The history does not show when {counted(len(self._unsure), 'entity was', 'entities were')} deleted, "
                f"so this may include what was gone by then: {a_few(self._unsure)}."
            )
            yield Hint("deleted_entities", message)
        if ids := set[str]().union(*self._lost.values()):
            message = (
                f"The history does not have the values that {a_few(self._lost)} had then, so they are missing in "
                f"{counted(len(ids))}, such as {a_few([min(ids)])}. It began later, or does not record their kind."
            )
            yield Hint("not_recorded", message)

    def notes(self, known: int, existed: int) -> Iterator[Hint]:
        """Yield what a reader might take for a fault."""
        at = times.format_time(self.at)
        if known and not existed:
            yield Hint("none_then", f"No selected entity had been created or observed by {at}, or all were gone.")
        if self._later:
            message = f"Some entities lack {a_few(self._later)} here, which was first observed or written after {at}."
            yield Hint("written_later", message)
        if self._bare:
            yield Hint("not_recorded", f"Past values of {a_few(self._bare)} come without their sub-attributes.")


def _kind_by_value(value: object) -> str:
    """Return the likeliest kind of an attribute that no entity has any longer."""
    if isinstance(value, str) and value.startswith("urn:ngsi-ld:"):
        return "Relationship"
    return "GeoProperty" if is_geometry(value) else "Property"
