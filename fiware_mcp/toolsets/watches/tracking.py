"""Keeping selections' matches in step with a snapshot, by judging only the entities that may have crossed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import islice

import anyio.lowlevel

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.core.statistics import items
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.paths import resolve
from fiware_mcp.ngsi.q.syntax import Path, terms
from fiware_mcp.results import Json
from fiware_mcp.toolsets.watches.watch import WatchCondition

# A span such as -1h moves with the clock. Every entity is judged again once it has moved this far.
HORIZON = timedelta(minutes=15)
_BETWEEN_PAUSES = 500


@dataclass(frozen=True)
class Threshold:
    """A time that a filter compares a path with. Without a path, it compares the newest `observedAt`."""

    path: Path | None
    moment: datetime

    def reaches(self, moment: datetime) -> bool:
        """Return whether the threshold will pass this moment within `HORIZON`, as the clock moves it on."""
        return self.moment <= moment <= self.moment + HORIZON

    def may_pass(self, entity: Json) -> bool:
        """Return whether the clock alone may change how the entity compares. For what is no date-time, it may."""
        if self.path is None:
            return (newest := times.newest_observation(entity)) is not None and self.reaches(newest)
        moments = (times.parse_datetime(item) for found in resolve(entity, self.path) for item in items(found.value))
        return any(moment is None or self.reaches(moment) for moment in moments)


@dataclass
class Tracker:
    """What one selection matches in one version of a snapshot."""

    condition: WatchCondition
    version: int | None = None
    wanted: Filter = field(default_factory=Filter)
    ids: set[str] = field(default_factory=set)
    # The thresholds as they were when every entity was last judged, and the entities that they may pass.
    thresholds: list[Threshold] = field(default_factory=list)
    near: set[str] = field(default_factory=set)

    def begin(self, snapshot: Snapshot, wanted: Filter) -> set[str] | None:
        """Forget what may no longer hold, and return the ids to judge again. None stands for all."""
        thresholds = _thresholds(wanted)
        stale = None if self.version is None else snapshot.changed_since(self.version)
        # Until they have been judged, the ids belong to no version.
        self.version, self.wanted = None, wanted
        if stale is None or not all(map(Threshold.reaches, self.thresholds, [each.moment for each in thresholds])):
            self.ids, self.near, self.thresholds = set(), set(), thresholds
            return None
        stale |= self.near
        self.ids, self.near = self.ids - stale, set()
        return stale


async def catch_up(broker: BrokerSession, snapshot: Snapshot, trackers: Sequence[Tracker]) -> None:
    """Update each tracker's matches to this snapshot and the present time. An entity is unpacked once for all."""
    work = []
    for tracker in trackers:
        if tracker.version != snapshot.version or tracker.thresholds:
            wanted = replace(await query.resolve(broker, tracker.condition.selection.parse()), types=())
            work.append((tracker, wanted.compile(), tracker.begin(snapshot, wanted)))
    subsets = [stale for _, _, stale in work if stale is not None]
    pending = snapshot.entities(None if len(subsets) < len(work) else set[str]().union(*subsets))
    while entities := list(islice(pending, _BETWEEN_PAUSES)):
        for tracker, matches, stale in work:
            judged = entities if stale is None else [each for each in entities if each["id"] in stale]
            tracker.ids.update(each["id"] for each in judged if matches(each))
            for threshold in tracker.thresholds:
                tracker.near.update(each["id"] for each in judged if threshold.may_pass(each))
            await anyio.lowlevel.checkpoint()  # Calls are served meanwhile.
    for tracker, _, _ in work:
        tracker.version = snapshot.version


def _thresholds(wanted: Filter) -> list[Threshold]:
    spans = [(term.path, each) for term in (terms(wanted.q) if wanted.q else ()) for each in term.literals if each.span]
    return [
        *(Threshold(path, datetime.fromisoformat(str(span.value))) for path, span in spans),
        *(Threshold(None, moment) for moment in (wanted.observed_before, wanted.observed_after) if moment),
    ]
