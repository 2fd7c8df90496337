"""Held copies: they follow the broker, cost little when nothing has changed, and never pass a part off as the whole."""

from datetime import timedelta

import anyio
import httpx
import pytest

from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.results import Failure
from fiware_mcp.sql import database
from fiware_mcp.sql import engine as engines
from fiware_mcp.sql.statement import Statement
from tests.broker import support as brokers
from tests.sql.support import NOW, City, kinds, on, thing
from tests.support import hint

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


@pytest.mark.parametrize("ahead", [0, 7_200, -7_200])
async def test_only_what_has_changed_is_read_again_whatever_the_brokers_clock(wait, ahead):
    city = City(*lamps(500), ahead=timedelta(seconds=ahead))
    async with on(city) as sql:
        assert await sql.rows(TOTAL) == [[500, 500]]
        wait(30)
        city.put(thing("Lamp", 7, watts=2.5, colour="red"), thing("Lamp", "new", watts=10))
        city.entities_sent = 0
        result = await sql.ask("SELECT count(*), sum(watts), max(colour) FROM Lamp")
        assert (result["data"]["rows"], result["as_of"]) == ([[501, 511.5, "red"]], "2026-06-15T12:00:30Z")
        assert city.entities_sent < 10
        for _ in range(2):
            wait(30)
            assert await sql.rows(TOTAL) == [[501, 511.5]]
        assert len(sql.sent) == 2


async def test_a_release_that_was_not_measured_is_not_read_whole_when_nothing_has_changed(wait):
    city = City(*lamps(3_000), version="1.12.0")
    async with on(city) as sql:
        for _ in range(4):
            wait(30)
            city.entities_sent = 0
            assert await sql.rows(TOTAL) == [[3_000, 3_000]]
    assert city.entities_sent < 500


async def test_a_write_in_the_same_second_and_one_that_commits_late_are_found(wait):
    city = City(*lamps(50))
    city.put(thing("Lamp", 0, watts=1))
    async with on(city) as sql:
        assert await sql.rows(TOTAL) == [[50, 50]]
        city.put(thing("Lamp", 1, watts=11))
        assert await sql.rows(TOTAL) == [[50, 60]]
        city.put(thing("Lamp", 2, watts=101), ago=8)
        wait(600)
        assert await sql.rows(TOTAL) == [[50, 160]]


async def test_a_write_behind_a_slow_scan_is_found_although_a_later_one_was_read(wait):
    city = City(*lamps(1_500))

    def slow(request):
        if "offset" in request.url.params and times.now() == NOW:
            city.put(thing("Lamp", 0, watts=1_001))
            wait(40)
            city.put(thing("Lamp", 1_499, watts=1))
        return city(request)

    async with on(slow) as sql:
        assert await sql.rows(TOTAL) == [[1_500, 1_500]]
        assert await sql.rows(TOTAL) == [[1_500, 2_500]]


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


def registration(type, **members):
    return {
        "id": "urn:source:1",
        "endpoint": "http://source.example",
        "information": [{"entities": [{"type": type}]}],
        **members,
    }


@pytest.mark.parametrize(
    ("settings", "registrations", "reads_all"),
    [
        ({"dialect": "antares"}, [], True),
        ({"exact": True}, [], True),
        ({}, [registration("Lamp")], True),
        ({}, [registration("Pump"), registration("Lamp", operations=["updateOps"])], False),
    ],
)
async def test_all_is_read_again_where_changes_cannot_be_trusted(wait, settings, registrations, reads_all):
    city = City(*lamps(20))
    city.registrations = registrations
    async with on(city, **settings) as sql:
        await sql.rows(TOTAL)
        city.put(thing("Lamp", 0, watts=2), ago=86_400)  # As a source with a slow clock would stamp it.
        assert await sql.rows(TOTAL) == [[20, 21 if reads_all else 20]]
        assert any("q" in request.url.params for request in sql.sent) != reads_all


async def test_max_age_accepts_the_older_copy_and_says_how_old_it_is(wait):
    city = City(*lamps(3))
    async with on(city) as sql:
        await sql.rows(TOTAL)
        wait(5)
        city.stored.clear()
        result = await sql.ask(TOTAL, max_age=600)
        assert (result["data"]["rows"], result["as_of"], sql.sent) == ([[3, 3]], "2026-06-15T12:00:00Z", [])


def stalling(city):
    """Serves pages of 100, and hangs on the fourth the first time that it is asked for."""
    stalled = []

    async def handle(request):
        if "limit" in request.url.params:
            request.url = request.url.copy_set_param("limit", min(100, int(request.url.params["limit"])))
        if 280 < int(request.url.params.get("offset", 0)) <= 300 and not stalled:
            stalled.append(request)
            await anyio.sleep_forever()
        return city(request)

    return handle


async def test_a_read_that_runs_out_of_time_goes_on_where_it_stopped(wait):
    city = City(*lamps(450))
    async with on(stalling(city), scan_timeout=1.5) as sql:
        part = await sql.ask(TOTAL)
        [[read, _]] = part["data"]["rows"]
        assert (part["coverage"], read > 280) == ({"scanned": read, "total": 450, "complete": False}, True)
        city.put(thing("Lamp", 3, watts=51))
        whole = await sql.retry(hint(part, "incomplete"))
        assert (whole["data"]["rows"], whole["coverage"]["complete"], kinds(whole)) == ([[450, 500]], True, [])
        first = next(request for request in sql.sent if request.url.path.endswith("/entities"))
        assert first.url.params["offset"] == str(read - 50)


async def test_a_read_that_ends_whole_keeps_no_hint_of_a_query_for_changes_that_timed_out(wait):
    pages = stalling(City(*lamps(450)))

    async def handle(request):
        if "modifiedAt" in request.url.params.get("q", ""):
            await anyio.sleep_forever()
        return await pages(request)

    async with on(handle, scan_timeout=1.5) as sql:
        whole = await sql.retry(hint(await sql.ask(TOTAL), "incomplete"))
    assert (whole["data"]["rows"], whole["coverage"]["complete"], kinds(whole)) == ([[450, 450]], True, [])


@pytest.mark.parametrize("deleted", [1, 80])
async def test_deletions_between_the_parts_of_a_read_never_give_a_wrong_total(wait, deleted):
    city = City(*lamps(450))
    async with on(stalling(city), scan_timeout=1.5) as sql:
        assert not (await sql.ask(TOTAL))["coverage"]["complete"]
        for number in range(deleted):
            del city.stored[f"urn:Lamp:{number}"]
        result = await sql.ask("SELECT count(*), min(id) FROM Lamp")
        if not result["coverage"]["complete"]:
            result = await sql.retry(hint(result, "incomplete"))
        assert result["data"]["rows"] == [[450 - deleted, min(city.stored)]]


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


async def test_the_oldest_copy_makes_room():
    city = City(*(thing(type, number, watts=1) for type in "AB" for number in range(3_000)))
    async with on(city, sql_cache_mb=1) as sql:
        for type, is_read in (("A", True), ("A", False), ("B", True), ("B", False), ("A", True)):
            assert await sql.rows(f"SELECT count(*) FROM {type}", max_age=600) == [[3_000]]
            assert bool(sql.sent) == is_read


def database_on(broker, caller="local", engine=None):
    return database.Database(engine or engines.Engine(), Settings(), caller, broker, None)


async def test_a_version_changes_only_with_the_entities_and_tells_which():
    city = City(*lamps(3))
    async with brokers.on(city) as (broker, _):
        lamp_copies = database_on(broker)
        first = await lamp_copies.held("Lamp")
        assert (await lamp_copies.held("Lamp")).version == first.version
        city.put(thing("Lamp", 1, watts=2))
        second = await lamp_copies.held("Lamp")
        del city.stored["urn:Lamp:2"]
        third = await lamp_copies.held("Lamp")
        assert [third.changed_since(each.version) for each in (first, second, third)] == [
            {"urn:Lamp:1", "urn:Lamp:2"},
            {"urn:Lamp:2"},
            set(),
        ]
        assert (dict(third.entities), first.entities["urn:Lamp:1"]["watts"]["value"]) == (city.stored, 1)


async def test_no_caller_or_context_gets_the_copy_of_another():
    engine = engines.Engine()
    async with brokers.on(City(*lamps(3))) as (broker, sent):
        other_context = broker.with_context("https://example.org/context.jsonld")
        for view, caller, is_read in (
            (broker, "a", True),
            (broker, "a", False),
            (broker, "b", True),
            (other_context, "a", True),
        ):
            sent.clear()
            table = await database_on(view, caller, engine).run(Statement(TOTAL), max_age=600)
            assert (table.rows, bool(sent)) == ([(3, 3)], is_read)


async def test_a_fresh_read_ignores_the_copy_and_accepts_no_part():
    city = City(*lamps(3))
    warnings = {}

    def warning(request):
        response = city(request)
        return httpx.Response(response.status_code, content=response.content, headers={**response.headers, **warnings})

    async with brokers.on(warning, dialect="auto") as (broker, _):
        lamp_copies, statement = database_on(broker), Statement("SELECT watts FROM Lamp LIMIT 1")
        await lamp_copies.run(statement)
        city.put(thing("Lamp", 0, watts=2), ago=86_400)
        table = await lamp_copies.run(statement, fresh=True)
        assert (table.rows, table.columns[0].source) == ([(2,)], ("test", "Lamp", "watts"))
        warnings["ngsild-warning"] = '199 - "a source did not answer"'
        assert "broker_warning" in [each.kind for each in (await lamp_copies.run(statement)).hints]
        with pytest.raises(Failure, match="could not be read whole"):
            await lamp_copies.run(statement, fresh=True)
