"""Every reading of an entity in a period, from a temporal API that gives them a part at a time (6.3.10).

Reading goes backwards, with `lastN`. A reply that may be cut is trusted only after its frontier, the oldest time
that it reaches. The next request ends just after that time, so readings that share it are neither lost nor doubled.
"""

import time
from collections import Counter
from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from fiware_mcp.broker.dialects import history
from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.http.client import BoundClient
from fiware_mcp.broker.http.replies import Reply, fewer_after, is_entity
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal import address
from fiware_mcp.broker.temporal.readings import INSTANT, TICK, Observation, TimeRange, Track, misread, readings_of
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.temporal_context_information_consumption import query_temporal, retrieve_temporal
from ngsi_ld_client.types import UNSET, Response

PAGE = 1_000
# ETSI's test suite expects five instances to come whole, so no server cuts a reply shorter.
_SMALLEST_LIMIT = 5
PROBE_ID = "urn:ngsi-ld:HistoryProbe:none"


@dataclass(frozen=True)
class _TemporalPage:
    readings: dict[str, list[Observation]]
    asked: int | None
    more: bool = False
    untimed: dict[str, list[Json]] = field(default_factory=dict)

    def only(self) -> list[Observation]:
        """Return the readings of the one attribute that was asked for, under whichever name it came."""
        return next(iter(self.readings.values()), [])


@dataclass
class _SilentLimit:
    """What an attribute's replies so far say about a limit that the server does not announce."""

    longest: int = _SMALLEST_LIMIT
    newest: datetime | None = None
    shown: bool = False  # Two different replies were equally long.

    def may_have_cut(self, readings: list[Observation]) -> bool:
        """Return whether the limit may have cut these. It cannot be lower than a reply that has already come."""
        if len(readings) < self.longest:
            return False
        newest = max(each.time for each in readings)
        self.shown = len(readings) == self.longest and (self.shown or self.newest not in (None, newest))
        self.longest, self.newest = len(readings), newest
        return True


@dataclass
class TemporalReader:
    """Reads one entity. `head` is its id, type and `deletedAt`, once a reply has shown them."""

    broker: BrokerSession
    entity_id: str
    deadline: float = float("inf")  # By time.monotonic().
    head: Json | None = None
    _most: int = PAGE

    async def read(
        self,
        window: TimeRange,
        attrs: Sequence[str] | None = None,
        last_n: int | None = None,
        datasets: Mapping[str, set[str | None]] | None = None,
    ) -> dict[str, Track]:
        """Return each attribute's readings. With `last_n`, at least that many of each `datasetId` met or in `datasets`.

        Raises:
            Failure: with the cause `unsupported` if there is no temporal API.
        """
        tracks = await self._tracks(window, attrs, last_n, datasets)
        if await self._needs_creations(window):
            for name, created in (await self._tracks(replace(window, by="createdAt"), attrs, last_n, None)).items():
                tracks.setdefault(name, Track()).add_missing(created)
        return tracks

    async def _needs_creations(self, window: TimeRange) -> bool:
        return window.by == "modifiedAt" and (await address.rules_of(self.broker)).first_by_creation

    async def _tracks(
        self,
        window: TimeRange,
        attrs: Sequence[str] | None,
        last_n: int | None,
        datasets: Mapping[str, set[str | None]] | None,
    ) -> dict[str, Track]:
        tracks: dict[str, Track] = {}
        names: Sequence[str | None] = attrs or ()
        for wanted in names or [None]:
            # One more than is wanted shows whether the oldest of them shares its time.
            page = await self._page(window, wanted, last_n + 1 if last_n else PAGE)
            for name, readings in page.readings.items():
                if name not in tracks:
                    counts = Counter(dict.fromkeys((datasets or {}).get(name, ()), 0))
                    first = replace(page, readings={name: readings})
                    tracks[name] = await self._follow(window, wanted or name, first, last_n, counts)
                    tracks[name].untimed = page.untimed.get(name, [])
        return tracks

    async def newest(self, attrs: Sequence[str] | None, window: TimeRange) -> datetime | None:
        """Return the time of the last reading in the window."""
        page = await self._page(window, attrs, 2)
        found = (each for readings in page.readings.values() for each in readings if each.value is not None)
        newest = max((each.time for each in found if window.holds(each.time)), default=None)
        if newest is None and await self._needs_creations(window):
            return await self.newest(attrs, replace(window, by="createdAt"))
        return newest

    async def _follow(
        self, window: TimeRange, name: str, page: _TemporalPage, last_n: int | None, counts: Counter[str | None]
    ) -> Track:
        rules, track, silent = await address.rules_of(self.broker), Track(), _SilentLimit()
        if page.more and page.only() and not rules.shows_cuts:
            await self._check_backwards(window, name, page.only())
        if page.more and not page.only():  # Another attribute's readings have crowded this one out.
            page = await self._page(window, name, PAGE)
        while readings := page.only():
            suspect = not rules.shows_cuts and silent.may_have_cut(readings)
            cut = page.more or len(readings) >= (page.asked or PAGE) or (suspect and silent.shown)
            frontier = _frontier(readings, rules)
            counts.update({each.dataset: 0 for each in readings})
            if not (cut or suspect) or (window.start and frontier < window.start):
                _keep(track, counts, readings, window)
                break
            if frontier + INSTANT < window.end:
                _keep(track, counts, [each for each in readings if each.time > frontier], window)
                window = replace(window, end=frontier + INSTANT)
            elif (page.asked or PAGE) >= self._most:
                if frontier > window.sent_end:
                    raise misread("readings after the end of the period that was asked for")
                if cut:
                    readings = await self._crowd(track, window, name, frontier, readings)
                _keep(track, counts, [each for each in readings if each.time >= frontier], window)
                window = replace(window, end=frontier if frontier < window.end else window.end - TICK)
            if (last_n and min(counts.values()) >= last_n) or (window.start and window.end <= window.start):
                break
            if time.monotonic() > self.deadline or len(track.readings) >= self.broker.settings.max_scan:
                track.gap = "limit"
                break
            page = await self._page(window, name, PAGE)
        return track

    async def _crowd(
        self, track: Track, window: TimeRange, name: str, instant: datetime, readings: list[Observation]
    ) -> list[Observation]:
        """Return the readings of a reply that is stuck at one instant, with those that the other direction adds."""
        rules = await address.rules_of(self.broker)
        if not rules.limit_spans_datasets and len(readings) < self._most and _spread(readings, instant):
            return readings
        if rules.reverses_ties and all(each.instance_id for each in readings):
            forwards = (await self._page(replace(window, start=instant), name, None)).only()
            known = {each.instance_id for each in readings}
            tied = [each for each in forwards if each.time == instant]
            readings = readings + [each for each in tied if each.instance_id not in known]
            if any(each.instance_id in known for each in tied):  # The two ends have met.
                return readings
        track.gap = "crowded"
        return readings

    async def _check_backwards(self, window: TimeRange, name: str, readings: list[Observation]) -> None:
        """A server that cut off the newest readings instead would have them go missing unseen."""
        newest = max(each.time for each in readings) + TICK
        later = newest < window.end and await self.newest([name], replace(window, start=newest))
        # A reading that has arrived meanwhile is in a second reply to the first question too.
        if later and all(each.time < later for each in (await self._page(window, name, PAGE)).only()):
            raise misread("the oldest readings where lastN asks for the newest")

    async def _page(self, window: TimeRange, attrs: str | Sequence[str] | None, last_n: int | None) -> _TemporalPage:
        system = window.by != "observedAt" and (await address.rules_of(self.broker)).needs_sys_attrs

        def retrieve(client: BoundClient) -> Awaitable[Response[Any]]:
            return retrieve_temporal.asyncio_detailed(
                self.entity_id,
                client=client,
                attrs=[attrs] if isinstance(attrs, str) else list(attrs) if attrs else UNSET,
                last_n=asked or UNSET,
                options=["sysAttrs"] if system else UNSET,
                **window.parameters(),
            )

        while True:
            asked = last_n and min(last_n, self._most)
            try:
                reply = await address.send(self.broker, retrieve)
                break
            except Failure as failure:
                if failure.cause == "not_found":  # This is how several servers say that there are no readings.
                    return _TemporalPage({}, asked)
                if not (asked and asked > 2 and (fewer := fewer_after(failure, asked))):
                    raise
                self._most = max(2, fewer)
        if not is_entity(reply.data):
            raise reply.unexpected("a temporal entity")
        self.head = {"id": self.entity_id, **{name: reply.data.get(name) for name in ("type", "deletedAt")}}
        found = {name: readings_of(member, window.by) for name, member in attributes(reply.data)}
        held = attributes(reply.data) if window.by == "modifiedAt" else ()
        untimed = {name: [each for each in instances(member) if window.by not in each] for name, member in held}
        return _TemporalPage(found, asked, history.announces_more(reply.status, reply.headers), untimed)


async def query(broker: BrokerSession, window: TimeRange, type: str, attrs: Sequence[str] | None, **more: Any) -> Reply:
    """Return the reply to a temporal query on many entities (clause 5.7.4)."""
    system = window.by != "observedAt" and (await address.rules_of(broker)).needs_sys_attrs
    more |= {"type_": type or UNSET, "attrs": list(attrs or ()) or UNSET, "options": ["sysAttrs"] if system else UNSET}
    parameters = {**window.parameters(), **more}
    return await address.send(broker, lambda client: query_temporal.asyncio_detailed(client=client, **parameters))


async def read_together(
    broker: BrokerSession,
    window: TimeRange,
    type: str,
    ids: Sequence[str],
    attrs: Sequence[str] | None,
    last_n: int | None = None,
) -> dict[str, dict[str, Track]] | None:
    """Return the readings of those entities that one reply holds whole, or with `last_n` holds enough of.

    The others need a `TemporalReader`. It is None if the server does not answer for many as it should.
    """
    if window.by == "modifiedAt" and (await address.rules_of(broker)).first_by_creation:
        return {}
    # One more may lie at the end of the range, and another shows whether the oldest shares its time.
    asked = min(last_n + 2, PAGE) if last_n else PAGE
    reply = await query(broker, window, type, attrs, id=list(ids), last_n=asked, limit=len(ids))
    # An entity that was not asked for may have taken another's place.
    if history.announces_more(reply.status, reply.headers) or any(each["id"] not in ids for each in reply.entities()):
        return None
    whole: dict[str, dict[str, Track]] = {each: {} for each in ids}
    for entity in reply.entities():
        for name, member in attributes(entity):
            held, readings, track = instances(member), readings_of(member, window.by), Track()
            if is_cut := len(held) >= asked:
                oldest = min((each.time for each in readings), default=None)
                readings = [each for each in readings if each.time != oldest]
            _keep(track, Counter(), readings, window)
            has_enough = last_n and len(track.readings) >= last_n and not any("datasetId" in each for each in held)
            if (is_cut and not has_enough) or (window.by == "modifiedAt" and any(window.by not in i for i in held)):
                del whole[entity["id"]]
                break
            whole[entity["id"]][name] = track
    return whole


async def require_history(broker: BrokerSession) -> None:
    """Raise a failure with the cause `unsupported` unless the temporal API answers. It costs one request."""
    await TemporalReader(broker, PROBE_ID).newest(None, TimeRange())


def _frontier(readings: list[Observation], rules: HistoryRules) -> datetime:
    """Return the time after which a cut reply is whole. A limit for each `datasetId` has cut only the longest."""
    if rules.limit_spans_datasets:
        return min(each.time for each in readings)
    times: dict[str | None, list[datetime]] = {}
    for each in readings:
        times.setdefault(each.dataset, []).append(each.time)
    longest = max(map(len, times.values()))
    return max(min(moments) for moments in times.values() if len(moments) == longest)


def _spread(readings: list[Observation], instant: datetime) -> bool:
    """Return whether a reply reaches past the instant and has no `datasetId` twice at it, so no limit fell there."""
    tied = Counter(each.dataset for each in readings if each.time == instant)
    return max(tied.values()) == 1 and any(each.time < instant for each in readings)


def _keep(track: Track, counts: Counter[str | None], readings: list[Observation], window: TimeRange) -> None:
    of_deletions = window.by == "deletedAt"
    kept = [each for each in readings if window.holds(each.time) and (each.value is not None or of_deletions)]
    track.readings += kept
    counts.update(each.dataset for each in kept)
