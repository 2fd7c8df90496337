"""What counts as an event, and what does not."""

import anyio
import httpx
import pytest

from fiware_mcp.ngsi.times import format_time
from fiware_mcp.toolsets.watches import creating, events, reading, runner
from tests.support import hint, prop, rel
from tests.toolsets.watches.support import FULL, bin_id, crossings, until

pytestmark = pytest.mark.anyio

SQL = {"name": "full", "sql": "SELECT id, level FROM Bin WHERE level > 0.9"}
WAYS = {
    "held copy": FULL,
    "query": FULL | {"type": "Bin,Skip"},
    "ids": {"name": "full", "id": [bin_id(number) for number in range(1, 5)], "q": "level>0.9"},
    "sql": SQL,
}


@pytest.mark.parametrize("watch", WAYS.values(), ids=WAYS)
async def test_each_crossing_is_one_event(street, watch):
    async with street.tools() as tools:
        created = await tools.data("create_watch", **watch)
        assert (created["matching_now"], created["first_matches"]) == (
            1,
            [{"id": bin_id(3), "values": {"level": 0.95}}],
        )
        assert await street.evaluate(tools) == []

        street.set(1, 0.95)
        assert await street.evaluate(tools) == [
            {"number": 1, "watch": "full", "time": "2026-06-15T12:01:00Z", "kind": "entered"}
            | {"id": bin_id(1), "values": {"level": 0.95}}
        ]
        street.set(1, 0.96)
        assert await street.evaluate(tools) == []

        street.set(1, 0.1)
        street.store.delete(bin_id(3))
        street.add(4, 1)
        found = await street.evaluate(tools)
        assert crossings(found) == [("left", "1"), ("left", "3"), ("entered", "4")]
        assert [event["values"] for event in found] == [None if watch is SQL else {"level": 0.1}, None, {"level": 1}]


async def test_a_watch_follows_a_linked_entity(street):
    street.store.create({"id": "urn:ngsi-ld:Road:1", "type": "Road", "closed": prop(False)})
    street.set(2, 0.5, on=rel("urn:ngsi-ld:Road:1"))
    async with street.watching(FULL | {"q": "on{closed}==true"}) as tools:
        street.store.update("urn:ngsi-ld:Road:1", {"closed": prop(True)})
        assert crossings(await street.evaluate(tools)) == [("entered", "2")]


@pytest.mark.parametrize(
    ("silent", "shown"),
    [
        ({"type": "Bin", "q": "modifiedAt<-1h"}, "modifiedAt"),
        ({"type": "Bin", "observed_before": "-1h"}, "observedAt"),
        ({"sql": "SELECT id, modifiedAt FROM Bin WHERE modifiedAt < now() - INTERVAL 1 HOUR"}, "modifiedAt"),
    ],
)
async def test_silence_is_noticed_although_nothing_changes(street, silent, shown):
    def report(*numbers):
        for number in numbers:
            street.store.update(bin_id(number), {"level": prop(0.5, observedAt=format_time(street.now))})

    report(1, 2, 3)
    async with street.watching({"name": "silent", **silent}) as tools:
        street.wait(1800)
        report(1, 3)
        assert await street.evaluate(tools) == []
        [event] = await street.evaluate(tools, 1800)
        assert (event["kind"], event["id"], event["values"][shown]) == ("entered", bin_id(2), "2026-06-15T12:00:00Z")
        report(2)
        assert crossings(await street.evaluate(tools)) == [("left", "2")]


@pytest.mark.parametrize("table", ["Bin", "bin"])
async def test_the_last_entity_of_a_table_leaves_although_the_server_was_restarted(street, table):
    async with street.watching(SQL | {"sql": SQL["sql"].replace("Bin", table)}):
        pass
    for number in (1, 2, 3):
        street.store.delete(bin_id(number))
    async with street.tools() as tools:
        assert crossings(await street.evaluate(tools)) == [("left", "3")]
        street.add(4, 0.99)
        assert crossings(await street.evaluate(tools)) == [("entered", "4")]


async def test_hold_reports_only_what_lasts(street):
    async with street.watching(FULL | {"hold": "1m"}) as tools:
        street.set(1, 0.99)
        street.set(2, 0.99)
        assert await street.evaluate(tools) == []
        street.set(2, 0.5)
        assert crossings(await street.evaluate(tools)) == [("entered", "3")]  # It has matched from the start.
        street.set(2, 0.99)
        assert crossings(await street.evaluate(tools)) == [("entered", "1")]
        [listed] = await tools.data("list_watches")
        assert (listed["matching_now"], listed["holding"]) == (3, 1)
        assert await street.evaluate(tools) == []  # The dip began its hold again.
        assert crossings(await street.evaluate(tools)) == [("entered", "2")]


FAULTS = {
    "down": lambda request, response: httpx.Response(500),
    "partial": lambda request, response: httpx.Response(
        200, json=[], headers={"ngsild-warning": "199 a source failed"}
    ),
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
@pytest.mark.parametrize("way", ["held copy", "query", "sql"])
async def test_a_failure_is_one_event_and_nothing_leaves(street, way, fault):
    async with street.watching(WAYS[way]) as tools:
        street.fault = fault
        [failed] = await street.evaluate(tools)
        assert await street.evaluate(tools) == []
        [listed] = await tools.data("list_watches")
        assert (failed["kind"], listed["state"], listed["matching_now"]) == ("failed", "failing", 1)
        assert failed["values"]["reason"] in hint(await tools.call("get_events", after=1), "watch_failing")["message"]

        street.fault = None
        street.set(1, 0.99)
        assert crossings(await street.evaluate(tools)) == [("recovered", None), ("entered", "1")]
        assert (await tools.data("list_watches"))[0]["state"] == "running"


async def test_too_many_matches_fail_only_their_own_watch(street, monkeypatch):
    monkeypatch.setattr(reading, "MAX_MATCHES", 2)
    async with street.watching() as tools:
        await tools.data("create_watch", name="brim", type="Bin", q="level==1")
        refused = await tools.call("create_watch", name="all", type="Bin")
        assert refused["error"]["message"] == "A watch follows at most 2 matches. Narrow its condition."
        street.set(1, 0.99)
        street.set(2, 1)
        assert [(e["watch"], e["kind"]) for e in await street.evaluate(tools)] == [
            ("brim", "entered"),
            ("full", "failed"),
        ]


async def test_a_type_too_large_to_hold_is_queried(street):
    for number in range(4, 9):
        street.add(number, 0.1)
    # A release whose own filtering was measured.
    health = httpx.Response(200, json={"store": "memory", "version": "0.1.0"})
    street.fault = lambda request, response: health if request.url.path == "/q/health" else response
    async with street.watching(max_scan=4, dialect="auto") as tools:
        street.set(1, 0.99)
        assert crossings(await street.evaluate(tools)) == [("entered", "1")]


async def test_watches_on_one_type_share_one_reading(street):
    sent = []
    street.fault = lambda request, response: sent.append(request) or response
    async with street.watching() as tools:
        await street.evaluate(tools)
        sent.clear()
        await street.evaluate(tools)
        alone = len(sent)
        for number in range(5):
            await tools.data("create_watch", name=f"w{number}", type="Bin", q=f"level<0.{number}")
        await tools.data("create_watch", **SQL | {"name": "sql"})
        sent.clear()
        await street.evaluate(tools)
        assert len(sent) == alone > 0


async def test_values_are_chosen_by_attrs_and_bounded(street):
    async with street.watching() as tools:
        await tools.data("create_watch", **FULL | {"name": "kind", "attrs": ["kind"]})
        street.set(1, 0.99, kind=prop("glass"), photo=prop("x" * 5000), area=prop("north"))
        assert [event["values"] for event in await street.evaluate(tools)] == [
            {"level": 0.99, "area": "north", "kind": "glass", "…": "too large to keep: photo"},
            {"level": 0.99, "kind": "glass"},
        ]


async def test_get_events_pages_filters_and_waits(street, any_database):
    async with street.watching() as tools:
        await tools.data("create_watch", name="empty", type="Bin", q="level<0.1")
        street.set(1, 0)
        await street.evaluate(tools, 86_400)
        street.set(1, 1)
        await street.evaluate(tools, 86_400)

        async def numbers(**arguments):
            return [event["number"] for event in await tools.data("get_events", **arguments)]

        assert await numbers(wait=60) == [1, 2, 3]
        assert await numbers(watch="empty") == [1, 2]
        assert await numbers(since="-1h") == await numbers(after=1) == await numbers(offset=1) == [2, 3]
        assert (await tools.call("get_events", limit=2))["pagination"]["next_offset"] == 2
        assert hint(await tools.call("get_events", after=3, wait=0.05), "no_events")["retry"]["arguments"]["after"] == 3
        assert (await tools.retry(hint(await tools.call("get_events", after=9), "unknown_event")))["data"]

        async def cross():
            await anyio.sleep(0.2)
            street.set(2, 1)
            street.wait(30)

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(cross)
            assert await numbers(after=3, wait=60) == [4]
        assert await tools.data("delete_watch", name="full") == {"name": "full", "deleted_events": 2}
        assert await numbers() == [1, 2]


@pytest.mark.parametrize(("most", "days"), [(2, 0), (100, 20)], ids=["too many", "too old"])
async def test_dropped_events_are_owned_up_to(street, monkeypatch, most, days):
    monkeypatch.setattr(events, "MAX_EVENTS", most)
    monkeypatch.setattr(runner, "_DROP_EVERY_SECONDS", 0.02)
    async with street.watching() as tools:
        for level in (1, 0, 1, 0):
            street.set(1, level)
            await street.evaluate(tools, 30 + days * 86_400)

        async def is_dropped():
            return [event["number"] for event in await tools.data("get_events")] == [3, 4]

        await until(is_dropped)
        assert "30 days" in hint(await tools.call("get_events", after=1), "events_dropped")["message"]
        assert "hints" not in await tools.call("get_events", after=2)


@pytest.mark.parametrize("watch", WAYS.values(), ids=WAYS)
async def test_open_alarms_outlast_an_edit(street, watch):
    async with street.stepped() as server:
        await server.data("create_watch", **watch)
        street.set(1, 0.99)
        street.set(2, 0.99)
        assert await street.after(30, server) == [("entered", "1"), ("entered", "2")]
        street.set(3, 0)  # Just before each edit, which must not swallow them.
        await server.data("create_watch", **watch, hold="1m", replace=True)
        street.set(1, 0)
        assert await street.after(30, server) == [("left", "1")]
        assert await street.after(90, server) == []
        street.add(4, 0.99)
        await server.data("create_watch", **watch, replace=True)
        assert crossings(await server.data("get_events", after=2)) == [("left", "3"), ("left", "1"), ("entered", "4")]


async def test_an_edit_that_an_evaluation_overtakes_reports_nothing_backwards(street, monkeypatch):
    async with street.stepped() as server:
        await server.data("create_watch", **FULL)
        advise = creating.advise

        async def overtaken(*arguments):
            street.set(1, 0.99)
            street.wait(30)
            await server.evaluate()
            return await advise(*arguments)

        monkeypatch.setattr(creating, "advise", overtaken)
        await server.data("create_watch", **FULL | {"q": "level>0.4"}, replace=True)
        await server.step()
        assert crossings(await server.data("get_events")) == [("entered", "1"), ("entered", "2")]


async def test_an_edit_to_other_entities_closes_the_old_alarms(street):
    street.store.create({"id": "urn:ngsi-ld:Skip:1", "type": "Skip", "load": prop(0)})
    async with street.stepped() as server:
        await server.data("create_watch", name="full", sql="SELECT 'a district' FROM Bin WHERE level > 0.9")
        await server.data("create_watch", **FULL | {"type": "Bin,Skip"}, replace=True)
        await server.data("create_watch", name="full", type="Skip,Tank", q="load>9", clear_q="load<5", replace=True)
        assert crossings(await server.data("get_events")) == [("left", "a district"), ("entered", "3"), ("left", "3")]


@pytest.mark.parametrize("way", ["held copy", "query", "ids"])
async def test_clear_q_keeps_an_alarm_until_it_holds_or_the_entity_is_gone(street, way):
    async with street.stepped() as server:
        await server.data("create_watch", **WAYS[way], clear_q="level<0.7")
        found = []
        for level in (0.99, 0.89, 0.91, 0.7, 0.6, 0.8):
            street.set(1, level)
            found.append(await street.after(30, server))
        assert found == [[("entered", "1")], [], [], [], [("left", "1")], []]
        street.store.delete(bin_id(3))
        assert await street.after(30, server) == [("left", "3")]


@pytest.mark.parametrize("way", ["held copy", "sql"])
async def test_clear_hold_keeps_an_alarm_until_it_has_been_clear_that_long(street, way):
    async with street.stepped() as server:
        await server.data("create_watch", **WAYS[way], clear_hold="1m")
        for level in (0.5, 0.99, 0.5, 0.5):
            street.set(3, level)
            assert await street.after(30, server) == []
    async with street.stepped() as restarted:
        assert await street.after(30, restarted) == [("left", "3")]


async def test_a_rare_watch_that_fails_is_tried_again_soon(street):
    async with street.stepped() as server:
        await server.data("create_watch", **FULL, every="1d")
        street.fault = FAULTS["down"]
        assert await street.after(86_400, server) == [("failed", None)]
        street.fault = None
        assert await street.after(60, server) == [("recovered", None)]
