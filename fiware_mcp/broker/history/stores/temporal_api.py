"""History from the temporal API (clauses 5.7.3 and 5.7.4)."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.history.entities import HistoryEntity
from fiware_mcp.broker.history.stores.interface import Batches, CannotList, HistoryPart, HistoryQuery, HistoryStore
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.request import ListRequest, can_be_listed
from fiware_mcp.broker.temporal import address, paging
from fiware_mcp.broker.temporal.paging import TemporalReader
from fiware_mcp.broker.temporal.readings import TimeProperty, TimeRange, Track
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Failure, Json

Tracks = dict[str, Track]

_IDS_IN_A_REQUEST, _IN_FLIGHT = 25, 4
# Stellio lists no more at a time.
_LISTED = 100


class TemporalStore(HistoryStore):
    """Asks for many entities at once where a reply shows that it is whole, and else pages through each."""

    def __init__(self, broker: BrokerSession) -> None:
        super().__init__(broker)
        self._refuses_many = False
        self._heads: dict[str, Json] = {}

    async def check(self) -> str:
        """Return that the temporal API answers, which costs one request."""
        await paging.require_history(self.broker)
        return "The temporal API answers."

    async def group_size(self) -> int:
        """Return as many entities as are read in one round of requests, or two."""
        return _IDS_IN_A_REQUEST * _IN_FLIGHT if await self._takes_many() else 32

    async def hides_deleted(self) -> str | None:
        """Return what is known of this server's lists."""
        return (await address.rules_of(self.broker)).hides_deleted

    async def entity_ids(self, query: HistoryQuery) -> set[str]:
        """Return the ids that the temporal API lists with readings in the window, or raise `CannotList`."""
        rules, found = await address.rules_of(self.broker), set[str]()
        if query.types and not (query := await self._without_ruled_types(query)).types:
            return found
        if reason := await self.hides_deleted():
            raise CannotList(reason)
        times: list[TimeProperty] = [query.window.by] if query.untimed == () else [query.window.by, "modifiedAt"]
        if "modifiedAt" in times and rules.first_by_creation:
            times.append("createdAt")
        try:
            for by in dict.fromkeys(times):
                found |= await self._listed(query, replace(query.window, by=by))
        except Failure as failure:
            if failure.cause not in ("not_found", "unknown_tenant"):
                await self.check()
                raise CannotList("the history API does not list its entities") from failure
        return found

    async def _listed(self, query: HistoryQuery, window: TimeRange) -> set[str]:
        counts = not (await address.rules_of(self.broker)).fails_to_count_none

        async def page(offset: int) -> tuple[list[str], int | None]:
            if time.monotonic() > query.deadline:
                raise CannotList("the history API took too long to list its entities")
            place: dict[str, Any] = {"last_n": 1, "limit": _LISTED, "offset": offset, "count": counts and not offset}
            reply = await paging.query(self.broker, window, render_alternatives(query.types), query.attrs, **place)
            return [each["id"] for each in reply.entities()], reply.total(0, 0)

        ids, total = await page(0)
        if total is not None:
            for more, _ in await concurrently.each(page, range(_LISTED, total, _LISTED), _IN_FLIGHT):
                ids += more
        more, offset = ids, 0
        # Without a count, a short page is the last, unless the access policy may have shortened it.
        while total is None and len(more) >= (1 if self.broker.restricted else _LISTED) and len(set(ids)) == len(ids):
            more, _ = await page(offset := offset + _LISTED)
            ids = ids + more
        if len(set(ids)) < len(ids):  # An entity that came twice has taken the place of another.
            raise CannotList("the history API lists its entities in a changing order")
        return set(ids)

    async def readings(self, query: HistoryQuery) -> Batches:
        """Yield one batch with all the readings. Those without `observedAt` take further requests."""
        tracks = await self._read(query, query.window, {each.id: (each, query.attrs) for each in query.entities})
        parts = [
            HistoryPart(entity_id, name, query.window.by, track.readings, gap=_gap(track))
            for entity_id, named in tracks.items()
            for name, track in named.items()
        ]
        for part in parts if query.window.by != "observedAt" else ():  # They all go by the time that was asked for.
            part.readings = [each._replace(observed=True) for each in part.readings]
        lacking = {each.id: (each, _may_lack_time(query, each, tracks.get(each.id, {}))) for each in query.entities}
        stored = replace(query.window, by="modifiedAt")
        for entity_id, named in (await self._read(query, stored, lacking)).items():
            for name, track in named.items():
                track.untimed = [each for each in track.untimed if "observedAt" not in each]
                readings = [each for each in track.readings if not each.observed]
                if readings or track.untimed:
                    parts.append(HistoryPart(entity_id, name, "modifiedAt", readings, gap=_gap(track)))
        yield parts

    def margins(self, *, later: bool) -> Sequence[timedelta]:
        """Return none before a range, where `lastN` finds the nearest. After it, every reading in a margin comes."""
        return [timedelta(hours=hours) for hours in (3, 60, 2_400)] if later else []

    async def in_force(self, query: HistoryQuery) -> list[HistoryPart]:
        """Return the last reading by `observedAt`, the last that was written if it has none, and the last deletion."""
        query, parts = replace(query, last_n=1), []
        wanted = {each.id: (each, query.attrs) for each in query.entities}
        times: list[TimeProperty] = ["observedAt", "modifiedAt"]
        times += ["deletedAt"] if (await address.rules_of(self.broker)).dates_deletions else []
        for by in times:
            for entity_id, named in (await self._read(query, replace(query.window, by=by), wanted)).items():
                for name, track in named.items():
                    readings = [each for each in track.readings if by != "modifiedAt" or not each.observed]
                    is_untimed = any("observedAt" not in each for each in track.untimed)
                    parts.append(HistoryPart(entity_id, name, by, readings, gap="untimed" if is_untimed else track.gap))
        return parts

    async def deleted_at(self, ids: Sequence[str]) -> dict[str, datetime]:
        """Return the `deletedAt` of each temporal entity that shows one."""

        async def of_one(entity_id: str) -> datetime | None:
            reader = TemporalReader(self.broker, entity_id)
            await reader.newest(None, TimeRange(by="modifiedAt"))
            head = self._heads[entity_id] = reader.head or self._heads.get(entity_id, {})
            return max(filter(None, map(parse_datetime, as_list(head.get("deletedAt")))), default=None)

        found = await concurrently.each(of_one, ids, self.broker.settings.max_concurrent_requests)
        return {entity_id: moment for entity_id, moment in zip(ids, found, strict=True) if moment}

    def former_type(self, entity_id: str) -> str:
        """Return the first type that its temporal entity showed."""
        return next(iter(types_of(self._heads.get(entity_id, {}))), "Entity")

    async def _read(
        self, query: HistoryQuery, window: TimeRange, wanted: Mapping[str, tuple[HistoryEntity, Sequence[str] | None]]
    ) -> dict[str, Tracks]:
        """Return the readings of each entity's attributes: of all for None, and of none for an empty list."""
        wanted = {entity_id: each for entity_id, each in wanted.items() if each[1] is None or each[1]}
        has_type = Filter(types=query.types).compile()

        async def alone(entity_id: str) -> Tracks:
            (entity, attrs), reader = wanted[entity_id], TemporalReader(self.broker, entity_id, query.deadline)
            tracks = await reader.read(window, attrs, query.last_n, entity.datasets)
            self._heads |= {entity_id: reader.head} if reader.head else {}
            return tracks if entity.exists or (reader.head and has_type(reader.head)) else {}

        found: dict[str, Tracks] = {}
        if len(wanted) > 1 and await self._takes_many():
            names = [attrs for _, attrs in wanted.values()]
            attrs = None if None in names else sorted({name for each in names for name in each or ()})
            # `lastN` may count an attribute's instances together, so that one crowds out another.
            alike = (each for each, (entity, _) in wanted.items() if not (query.last_n and entity.datasets))
            listable = list(filter(can_be_listed, alike)) if attrs or query.types else []
            groups = [
                request.ids or ()
                for start in range(0, len(listable), _IDS_IN_A_REQUEST)
                for request in ListRequest(ids=tuple(listable[start : start + _IDS_IN_A_REQUEST])).split()
            ]
            for whole in await concurrently.each(lambda ids: self._together(query, window, ids, attrs), groups):
                found |= whole
        rest = [each for each in wanted if each not in found]
        at_once = self.broker.settings.max_concurrent_requests
        return found | dict(zip(rest, await concurrently.each(alone, rest, at_once), strict=True))

    async def _together(
        self, query: HistoryQuery, window: TimeRange, ids: Sequence[str], attrs: Sequence[str] | None
    ) -> dict[str, Tracks]:
        types = render_alternatives(query.types)
        try:
            whole = await paging.read_together(self.broker, window, types, ids, attrs, query.last_n)
        except Failure as failure:
            if failure.kind not in ("response_too_large", "timeout", "broker_error"):
                raise
            whole = None
        self._refuses_many |= not whole and (whole is None or window.by == query.window.by)
        return whole or {}

    async def _takes_many(self) -> bool:
        return (await address.rules_of(self.broker)).reads_many and not self._refuses_many


def _gap(track: Track) -> str | None:
    return "untimed" if track.untimed else track.gap


def _may_lack_time(query: HistoryQuery, entity: HistoryEntity, observed: Tracks) -> list[str] | None:
    """Return the attributes for which a second request, by `modifiedAt`, may find more. None stands for all."""
    timed = {now.attribute for now in entity.now or () if now.observed_at}
    timed |= {name for name, track in observed.items() if track.readings}
    if query.untimed is None:
        return [] if timed else None
    # Of the attributes that were not named, only those that the entity has are worth it.
    unobserved = {now.attribute for now in entity.now or () if not now.observed_at}
    return [name for name in query.untimed if name in unobserved or (query.attrs and name not in timed)]
