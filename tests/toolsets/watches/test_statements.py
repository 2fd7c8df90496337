"""Which rows of a statement are one alarm, and what slow statements may hold up."""

from dataclasses import replace
from itertools import count
from random import Random

import anyio
import pytest

from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage
from fiware_mcp.toolsets.sql import messages, workers
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.watches import runner
from fiware_mcp.toolsets.watches.rows import name_rows
from fiware_mcp.toolsets.watches.watch import Alarms
from tests.support import hand_built, hint, prop
from tests.toolsets.watches.support import FULL, bin_id, crossings, until

pytestmark = pytest.mark.anyio


def keyed(found):
    return [(*crossings([event])[0], event.get("key")) for event in found]


@pytest.mark.parametrize("columns", ["zone, id, level", "level, id", "id, kind"])
async def test_rows_are_followed_by_id_wherever_it_stands(street, columns):
    street.set(3, 0.95, zone=prop("north"), kind=prop("glass"))
    async with street.stepped() as server:
        await server.data("create_watch", name="full", sql=f"SELECT {columns} FROM Bin WHERE level > 0.8")
        street.set(3, 0.96, kind=prop("paper"))
        street.set(2, 0.9, zone=prop("north"))
        street.wait(30)
        assert keyed(await server.step()) == [("entered", "2", None)]


async def test_a_row_that_comes_to_share_a_key_is_an_alarm_of_its_own(street):
    for number, name in enumerate("abc", 1):
        street.set(number, 0.95 if name == "c" else 0, zone=prop("north"), name=prop(name))
    watch = {"name": "full", "sql": "SELECT zone, name, level FROM Bin WHERE level > 0.8 ORDER BY name"}
    async with street.stepped() as server:
        await server.data("create_watch", **watch)
    async with street.stepped() as server:
        street.set(1, 0.9)
        street.set(3, 0.96)
        street.wait(30)
        [event] = await server.step()
        assert (event["id"], event["key"], event["values"]) == ("north", {"name": "a"}, {"name": "a", "level": 0.9})
        assert "2 rows share" in hint(await server.call("create_watch", **watch, replace=True), "shared_key")["message"]
        assert (await server.listed())["first_matches"] == ["north", {"id": "north", "key": {"name": "a"}}]
        street.set(1, 0)
        street.set(2, 0.9)
        street.wait(30)
        assert keyed(await server.step()) == [("left", "north", {"name": "a"}), ("entered", "north", {"name": "b"})]


async def test_key_names_the_columns_that_make_an_alarm(street):
    sql = "SELECT id, CASE WHEN level > 0.97 THEN 'brim' ELSE 'high' END AS grade FROM Bin WHERE level > 0.9"
    async with street.stepped() as server:
        await server.data("create_watch", name="full", sql=sql, key=["id", "grade"])
        street.set(3, 1)
        street.wait(30)
        assert keyed(await server.step()) == [("left", "3", {"grade": "high"}), ("entered", "3", {"grade": "brim"})]


async def test_a_statement_over_history_follows_the_clock_with_an_alarm_for_each_attribute(street):
    def report(name):
        street.store.update(bin_id(1), {name: prop(5, observedAt=format_time(street.now))})

    report("tilt")
    recent = "value = 5 AND time > now() - INTERVAL 1 HOUR"
    sql = f"SELECT id, attribute, count(*) AS readings FROM Bin_history WHERE {recent} GROUP BY ALL"
    async with street.stepped() as server:
        await server.data("create_watch", name="full", sql=sql, start="-1h")
        street.wait(1_800)
        report("heat")
        assert keyed(await server.step()) == [("entered", "1", {"attribute": "heat"})]
        street.wait(1_900)
        assert keyed(await server.step()) == [("left", "1", {"attribute": "tilt"})]


async def test_each_fault_of_a_sensor_is_an_alarm_that_time_alone_opens(street):
    def report(*names):
        street.store.update(bin_id(1), {name: prop(next(values), observedAt=format_time(street.now)) for name in names})

    values = count()
    for _ in range(30):
        street.wait(600)
        report("tilt", "heat")
    sql = "SELECT id, attribute, kind, detail FROM Bin_findings WHERE until IS NULL AND attribute IN ('tilt', 'heat')"
    async with street.stepped() as server:
        assert (await server.data("create_watch", name="faults", sql=sql, start="-24h"))["matching_now"] == 0
        street.wait(4 * 3_600)
        assert keyed(await server.step()) == [
            ("entered", "1", {"attribute": name, "kind": "silent"}) for name in ("heat", "tilt")
        ]
        assert await street.after(3_600, server) == []
        report("tilt")
        street.wait(30)
        assert keyed(await server.step()) == [("left", "1", {"attribute": "tilt", "kind": "silent"})]


async def test_a_statement_takes_a_threshold(street):
    street.store.update(bin_id(1), {"heat": prop(5, observedAt=format_time(street.now))})
    sql = "SELECT id FROM Bin_summary WHERE attribute = 'heat' AND hours_above >= 1"
    async with street.stepped() as server:
        await server.data("create_watch", name="warm", sql=sql, start="-24h", threshold=0, max_gap="6h")
        assert await street.after(1_800, server) == []
        assert await street.after(3_600, server) == [("entered", "1")]


def test_every_row_has_its_own_name_which_lasts_while_the_rows_stay():
    chance, alarms = Random(1), Alarms()
    columns = [Column("id", "text"), Column("note", "text"), Column("level", "number")]
    for _ in range(300):
        rows = [
            (chance.choice(["a", "b\x1f{}", "", None]), chance.choice(["x" * 200, "x" * 201, None]), chance.random())
            for _ in range(chance.randrange(7))
        ]
        table = Table(columns, rows, len(rows), Coverage(), "")
        named = name_rows(table, None, alarms)
        assert sorted(each["level"] for each in named.values.values()) == sorted(row[2] for row in rows)
        alarms = Alarms(set(named.values), labels=named.labels)
        assert name_rows(replace(table, rows=rows[::-1]), None, alarms).values.keys() == named.values.keys()


async def test_slow_statements_hold_up_neither_a_call_nor_another_watch(street, monkeypatch):
    ask, stuck, gate = workers.Worker.ask, [], anyio.Event()

    async def ask_slowly(worker, request, **options):
        if isinstance(request, messages.Run) and "slow" in request.sql:
            worker.seconds += 2 * runner.SLOW_SECONDS
            if is_stuck:
                stuck.append(request)
                await gate.wait()
        return await ask(worker, request, **options)

    monkeypatch.setattr(workers.Worker, "ask", ask_slowly)
    async with street.watching(toolsets=["watches", "analysis"]) as tools:
        is_stuck = False
        for number in range(5):
            await tools.data("create_watch", name=f"slow{number}", sql="SELECT id AS slow FROM Bin")
        await tools.data("create_watch", name="trivial", sql="SELECT id FROM Bin WHERE level > 0.9")
        is_stuck = True
        street.wait(30)
        await until(lambda: stuck)
        street.set(1, 1)
        street.wait(30)

        async def both_fired():
            return {event["watch"] for event in await tools.data("get_events")} == {"full", "trivial"}

        await until(both_fired)
        assert (await tools.data("query_sql", sql="SELECT count(*) FROM Bin"))["rows"] == [[3]]
        assert len(stuck) == 1
        gate.set()
        await until(lambda: len(stuck) >= 5)


async def test_statements_that_wait_for_history_hold_up_no_other_watch(street):
    gate, waiting = anyio.Event(), []

    async def slowly(request):
        if is_stuck and "/temporal/" in request.url.path:
            waiting.append(request)
            await gate.wait()
        return street(request)

    is_stuck = False
    async with hand_built(slowly, toolsets=["watches"]) as tools:
        await tools.data("create_watch", **FULL)
        for hours in range(1, 6):
            await tools.data("create_watch", name=f"past{hours}", sql="SELECT id FROM Bin_history", start=f"-{hours}h")
        is_stuck = True
        street.wait(30)
        await until(lambda: len(waiting) >= 4)
        street.set(1, 1)
        street.wait(30)
        assert crossings(await tools.data("get_events", watch="full", wait=20)) == [("entered", "1")]
        gate.set()
