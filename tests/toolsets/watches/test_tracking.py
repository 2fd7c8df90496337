"""Judging only what may have crossed gives the same matches as judging everything."""

from datetime import timedelta
from random import Random

import pytest

from fiware_mcp.broker.snapshots.blocks import Block, pack
from fiware_mcp.broker.snapshots.snapshot import Moment, Snapshot
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage
from fiware_mcp.toolsets.watches.tracking import Tracker, catch_up
from fiware_mcp.toolsets.watches.watch import WatchCondition
from tests.broker.support import on
from tests.support import prop
from tests.toolsets.watches.support import bin_id

pytestmark = pytest.mark.anyio

CONDITIONS = [
    {"q": "level>0.5"},
    {"q": "level.observedAt<-1h"},
    {"q": "level.observedAt==-40m..-35m|level>0.9"},
    {"q": "emptied<-P1M"},
    {"q": "due<+20m;level<0.8"},
    {"observed_before": "-30m", "observed_after": "-2h"},
]


def some_bin(number, now, chance):
    def around(**offset):
        return format_time(now + timedelta(minutes=chance.randint(-90, 90), **offset))

    due = chance.choice([around(), around()[:10], [around(), around()], {"@type": "DateTime", "@value": around()}])
    level = prop(chance.random(), observedAt=around())
    return {"id": bin_id(number), "type": "Bin", "level": level, "emptied": prop(around(days=-30)), "due": prop(due)}


async def test_a_tracker_agrees_with_a_fresh_evaluation(street):
    chance, snapshot, stored = Random(1), None, {}
    trackers, seen = [Tracker(WatchCondition(each)) for each in CONDITIONS], set()
    street.now = street.now.replace(month=7, day=30, hour=21)  # A month back from the 31st is the 30th again.
    async with on(street) as (broker, _):
        for step in range(120):
            street.wait(chance.choice([30, 60, 300, 300, -120, 1200]))
            for number in chance.sample(range(40), chance.choice([0, 0, 3]) if step else 40):
                stored[bin_id(number)] = some_bin(number, street.now, chance)
                if chance.random() < 0.1:
                    del stored[bin_id(number)]
            snapshot = Snapshot.of(pack(list(stored.values())), Moment.now(), Coverage()).after(snapshot)
            await catch_up(broker, snapshot, trackers)
            for number, (condition, tracker) in enumerate(zip(CONDITIONS, trackers, strict=True)):
                matches = Selection(**condition).parse().compile()
                assert tracker.ids == {key for key, each in stored.items() if matches(each)}, (step, condition)
                seen.add((number, frozenset(tracker.ids)))
    assert len(seen) > 20 * len(CONDITIONS)


async def test_a_quiet_evaluation_unpacks_only_what_the_clock_is_about_to_pass(street, monkeypatch):
    unpacked, unpack = [], Block.unpack
    times = [format_time(street.now - timedelta(minutes=ago)) for ago in (1, 55, 500)]
    bins = [{"id": bin_id(n), "type": "Bin", "level": prop(1), "modifiedAt": time} for n, time in enumerate(times)]
    snapshot = Snapshot.of(pack(bins), Moment.now(), Coverage())
    trackers = [Tracker(WatchCondition({"q": q})) for q in ("level>0.5", "modifiedAt<-1h")]
    async with on(street) as (broker, _):
        await catch_up(broker, snapshot, trackers)
        monkeypatch.setattr(Block, "unpack", lambda *given: unpacked.extend(found := unpack(*given)) or found)
        street.wait(600)
        await catch_up(broker, snapshot, trackers)
    assert (unpacked, trackers[1].ids) == ([bins[1]], {bin_id(1), bin_id(2)})
