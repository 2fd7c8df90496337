"""A statement sees the broker as it is now, and never passes a part off as the whole."""

from datetime import timedelta

import httpx
import pytest

from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.sql import database, workers
from fiware_mcp.toolsets.sql.statement import Statement
from tests.broker import support as brokers
from tests.support import hint
from tests.toolsets.sql.support import NOW, City, Gate, kinds, on, thing, time_out_once

pytestmark = pytest.mark.usefixtures("shared_workers")
TOTAL = "SELECT count(*), sum(watts) FROM Lamp"


def lamps(count):
    return [thing("Lamp", number, watts=1) for number in range(count)]


@pytest.fixture
def wait(monkeypatch):
    """`wait(seconds)` moves our clock and the broker's on."""
    now = [NOW]
    monkeypatch.setattr(times, "now", lambda: now[0])
    return lambda seconds: now.append(now.pop() + timedelta(seconds=seconds))


async def test_only_what_has_changed_is_read_again(wait):
    city = City(*lamps(500))
    async with on(city) as sql:
        assert await sql.rows(TOTAL) == [[500, 500]]
        wait(30)
        city.put(thing("Lamp", 7, watts=2.5, colour="red"), thing("Lamp", "new", watts=10))
        city.entities_sent = 0
        result = await sql.ask("SELECT count(*), sum(watts), max(colour) FROM Lamp")
        assert (result["data"]["rows"], result["as_of"]) == ([[501, 511.5, "red"]], "2026-06-15T12:00:30Z")
        assert city.entities_sent < 10
        wait(30)
        assert (await sql.rows(TOTAL), len(sql.sent)) == ([[501, 511.5]], 2)


async def test_deletions_are_noticed_also_beside_a_creation_and_down_to_the_last_entity(wait):
    city = City(*lamps(5))
    async with on(city) as sql:
        await sql.rows(TOTAL)
        del city.stored["urn:Lamp:0"]
        city.put(thing("Lamp", 9, watts=7))
        assert await sql.rows(TOTAL) == [[5, 11]]
        city.stored.clear()
        assert await sql.rows(TOTAL) == [[0, None]]


async def test_a_columns_type_follows_its_values(wait):
    city = City(*lamps(3))
    async with on(city) as sql:
        for value, type, hints in ((1, "BIGINT", []), ("off", "BIGINT", ["mixed_types"]), (0.5, "DOUBLE", [])):
            city.put(thing("Lamp", 0, watts=value))
            result = await sql.ask("SELECT DISTINCT typeof(watts) FROM Lamp")
            assert (result["data"]["rows"], kinds(result)) == ([[type]], hints)


async def test_max_age_accepts_the_older_snapshot_and_says_how_old_it_is(wait):
    city = City(*lamps(3))
    async with on(city) as sql:
        await sql.rows(TOTAL)
        wait(5)
        city.stored.clear()
        result = await sql.ask(TOTAL, max_age=600)
        assert (result["data"]["rows"], result["as_of"], sql.sent) == ([[3, 3]], "2026-06-15T12:00:00Z", [])


@pytest.mark.parametrize("dialect", ["orion-ld", "antares"])
async def test_a_read_that_runs_out_of_time_goes_on_in_the_background(wait, dialect):
    city = City(*lamps(450), finds_changes=dialect == "orion-ld")
    gate = Gate(city)
    async with on(gate, scan_timeout=1.5, dialect=dialect) as sql:
        await sql.ask("SELECT 1")  # The worker starts.
        part = await sql.ask(TOTAL)
        [[read, _]] = part["data"]["rows"]
        assert (part["coverage"], read > 280) == ({"scanned": read, "total": 450, "complete": False}, True)
        city.put(thing("Lamp", 3, watts=51))
        gate.opened.set()
        whole = await sql.retry(hint(part, "incomplete"))
    expected = ([[450, 500]], []) if city.finds_changes else ([[450, 450]], ["earlier_read"])
    assert ((whole["data"]["rows"], kinds(whole)), whole["coverage"]["complete"]) == (expected, True)
    assert city.entities_sent < 500


async def test_a_column_that_was_not_read_yet_is_no_mistake(monkeypatch):
    time_out_once(monkeypatch, gate := Gate(City(*lamps(450))), 0)
    async with on(gate) as sql:
        early = await sql.ask(TOTAL)
        assert ("read is unfinished" in early["error"]["message"], kinds(early)) == (True, ["incomplete"])
        assert (await sql.retry(hint(early, "incomplete")))["data"]["rows"] == [[450, 450]]


@pytest.mark.parametrize(
    ("settings", "named"), [({"max_scan": 1_000}, "NGSI_LD_MAX_SCAN"), ({"sql_cache_mb": 1}, "NGSI_LD_SQL_CACHE_MB")]
)
async def test_a_limit_makes_the_answer_partial_and_is_named(settings, named):
    async with on(City(*lamps(7_000)), **settings) as sql:
        for max_age in (0, 60):
            result = await sql.ask(TOTAL, max_age=max_age)
            assert result["data"]["rows"][0][0] == result["coverage"]["scanned"] < 7_000
            assert not result["coverage"]["complete"]
            assert named in hint(result, "incomplete")["message"]


async def test_the_oldest_snapshot_makes_room():
    city = City(*(thing(type, number, watts=1) for type in "AB" for number in range(3_000)))
    async with on(city, sql_cache_mb=1) as sql:
        for type, is_read in (("A", True), ("A", False), ("B", True), ("B", False), ("A", True)):
            assert await sql.rows(f"SELECT count(*) FROM {type}", max_age=600) == [[3_000]]
            assert bool(sql.sent) == is_read


def database_on(broker, caller="local", engine=None):
    return database.SqlDatabase(engine or workers.Engine(), Settings(), caller, broker, None)


async def test_callers_share_a_snapshot_and_contexts_do_not():
    engine = workers.Engine()
    async with brokers.on(City(*lamps(3))) as (broker, sent):
        other_context = broker.with_context("https://example.org/context.jsonld")
        for view, caller, is_read in (
            (broker, "a", True),
            (broker, "a", False),
            (broker, "b", False),
            (other_context, "a", True),
        ):
            sent.clear()
            table = await database_on(view, caller, engine).run(Statement(TOTAL), max_age=600)
            assert (table.rows, bool(sent)) == ([(3, 3)], is_read)


async def test_a_fresh_read_ignores_the_snapshot_and_accepts_no_part():
    city = City(*lamps(3))
    warnings = {}

    def warning(request):
        response = city(request)
        return httpx.Response(response.status_code, content=response.content, headers={**response.headers, **warnings})

    async with brokers.on(warning, dialect="auto") as (broker, _):
        lamp_tables, statement = database_on(broker), Statement("SELECT watts FROM Lamp LIMIT 1")
        await lamp_tables.run(statement)
        city.put(thing("Lamp", 0, watts=2), ago=86_400)
        table = await lamp_tables.run(statement, fresh=True)
        assert (table.rows, table.columns[0].source) == ([(2,)], ("test", "Lamp", "watts"))
        warnings["ngsild-warning"] = '199 - "a source did not answer"'
        assert "broker_warning" in [each.kind for each in (await lamp_tables.run(statement)).hints]
        with pytest.raises(Failure, match="could not be read whole"):
            await lamp_tables.run(statement, fresh=True)
