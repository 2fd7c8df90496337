"""The history of many entities at once (clause 5.7.4), where a server shows when it has cut a reply.

Like `Reader`, it goes backwards with `lastN`, and trusts a cut reply only after its frontier. Whatever it cannot be
sure of, it leaves to a `Reader` for each entity.
"""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.dialects import history
from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.history import address
from fiware_mcp.broker.history.readings import INSTANT, Reading, Track, Window, readings_of
from fiware_mcp.broker.history.temporal import PAGE, Reader
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query.scanning import can_be_listed
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.results import Failure
from ngsi_ld_client.api.temporal_context_information_consumption import query_temporal
from ngsi_ld_client.types import UNSET

Tracks = dict[str, dict[str, Track]]

_IDS_IN_A_REQUEST, _IN_FLIGHT, _MAX_URL_CHARACTERS = 25, 4, 3_000
# The most entities that are read at one time.
MAX_IDS = _IDS_IN_A_REQUEST * _IN_FLIGHT


@dataclass
class ManyReader:
    """Reads entities of one type. `deadline` goes by time.monotonic()."""

    broker: Broker
    type: str
    deadline: float
    _ids_in_a_request: int = _IDS_IN_A_REQUEST

    async def read(self, ids: Sequence[str], window: Window, attrs: Sequence[str]) -> Tracks:
        """Each entity's readings by attribute. An entity is left out if the time ran out before its turn."""
        if not attrs:
            return {entity_id: {} for entity_id in ids}
        rules, found = await address.rules_of(self.broker), Tracks()
        waiting = [each for each in ids if can_be_listed(each)] if rules.shows_cuts else []
        while waiting and self._ids_in_a_request > 1 and not (found and time.monotonic() > self.deadline):
            size = min(self._ids_in_a_request, max(2, _MAX_URL_CHARACTERS // (max(map(len, waiting)) + 10)))
            groups = [waiting[start : start + size] for start in range(0, len(waiting), size)][:_IN_FLIGHT]
            answers = await concurrently.each(
                lambda group: self._group(group, window, attrs, rules), groups, _IN_FLIGHT
            )
            found |= {entity_id: tracks for answer in answers for entity_id, tracks in (answer or {}).items()}
            refused = [each for group, answer in zip(groups, answers, strict=True) if answer is None for each in group]
            waiting[: size * _IN_FLIGHT] = refused
        return found | await self._one_by_one([each for each in ids if each not in found], window, attrs, bool(found))

    async def _group(self, ids: list[str], window: Window, attrs: Sequence[str], rules: HistoryRules) -> Tracks | None:
        """None if the server would not answer for so many. Later requests then name fewer, or only one."""
        try:
            return await self._with_first_values(ids, window, attrs, rules)
        except Failure as failure:
            too_much = failure.kind in ("response_too_large", "timeout") or failure.cause == "too_many_results"
            if not too_much and failure.kind != "broker_error":
                raise
            self._ids_in_a_request = min(self._ids_in_a_request, len(ids) // 3 if too_much else 1)
            return None

    async def _with_first_values(
        self, ids: list[str], window: Window, attrs: Sequence[str], rules: HistoryRules
    ) -> Tracks:
        found = await self._together(ids, window, attrs, rules)
        if not (found and window.by == "modifiedAt" and rules.first_by_creation):
            return found
        created = await self._together(ids, replace(window, by="createdAt"), attrs, rules)
        for entity_id, tracks in created.items():
            for name, first in tracks.items():
                found[entity_id].setdefault(name, Track()).add_missing(first)
        return found if created else {}

    async def _together(self, ids: list[str], window: Window, attrs: Sequence[str], rules: HistoryRules) -> Tracks:
        """Empty if a reply cannot get past one instant, or the time runs out."""
        found: Tracks = {entity_id: {} for entity_id in ids}
        while True:
            series, announced = await self._page(ids, window, attrs, rules)
            limited = _as_limited(series.values(), rules)
            longest = max(map(len, limited), default=0)
            if announced and not longest:
                return {}
            # A limit has cut the longest series, and any other at most as far back as one of those reaches.
            cut = [each for each in limited if len(each) == longest] if announced or longest >= PAGE else []
            frontier = max((min(reading.time for reading in each) for each in cut), default=None)
            if frontier and window.start and frontier < window.start:
                frontier = None
            for (entity_id, name), readings in series.items():
                whole = (each for each in readings if frontier is None or each.time > frontier)
                track = found[entity_id].setdefault(name, Track())
                track.readings += [each for each in whole if window.holds(each.time) and each.value is not None]
            if frontier is None:
                return found
            if frontier + INSTANT >= window.end or time.monotonic() > self.deadline:
                return {}
            window = replace(window, end=frontier + INSTANT)

    async def _page(
        self, ids: list[str], window: Window, attrs: Sequence[str], rules: HistoryRules
    ) -> tuple[dict[tuple[str, str], list[Reading]], bool]:
        """The readings of each entity and attribute, and whether the reply leaves some out."""
        reply = await address.send(
            self.broker,
            lambda client: query_temporal.asyncio_detailed(
                client=client,
                id=ids,
                type_=self.type,
                attrs=list(attrs),
                last_n=PAGE,
                limit=len(ids),
                options=["sysAttrs"] if window.by != "observedAt" and rules.needs_sys_attrs else UNSET,
                **window.parameters(),
            ),
        )
        members = {(each["id"], name): member for each in reply.entities() for name, member in attributes(each)}
        # An entity that was not asked for may have taken another's place, and an instance needs its time.
        untimed = window.by == "modifiedAt" and any(
            window.by not in each for member in members.values() for each in instances(member)
        )
        if untimed or any(entity_id not in ids for entity_id, _ in members):
            return {}, True
        series = {key: readings_of(member, window.by) for key, member in members.items()}
        return series, history.announces_more(reply.status, reply.headers)

    async def _one_by_one(self, ids: list[str], window: Window, attrs: Sequence[str], has_some: bool) -> Tracks:
        async def read(entity_id: str) -> dict[str, Track] | None:
            # One entity is always read, and each that is begun is finished, so that every call gets further.
            if time.monotonic() > self.deadline and (has_some or entity_id != ids[0]):
                return None
            return await Reader(self.broker, entity_id).read(window, attrs)

        found = await concurrently.each(read, ids, self.broker.settings.max_concurrent_requests)
        return {entity_id: tracks for entity_id, tracks in zip(ids, found, strict=True) if tracks is not None}


def _as_limited(series: Iterable[list[Reading]], rules: HistoryRules) -> list[list[Reading]]:
    """The readings in the groups that the server's limit counts: an attribute's, or those of each `datasetId`."""
    if rules.limit_spans_datasets:
        return list(series)
    return [
        [each for each in readings if each.dataset == dataset]
        for readings in series
        for dataset in {each.dataset for each in readings}
    ]
