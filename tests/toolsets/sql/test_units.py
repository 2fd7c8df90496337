"""Numbers in several units, in a type's table and in an order."""

import pytest

from tests.support import hint, prop
from tests.toolsets.sql.support import City, kinds, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")


def rooms(*readings):
    heats = (prop(value, unitCode=unit) if unit else prop(value) for value, unit in readings)
    return City(*(thing("Room", number, heat=heat) for number, heat in enumerate(heats)))


MIXED = [(20, "CEL"), (25, "CEL"), (71.6, "FAH"), (294.15, "KEL"), (90, "it's odd"), (70, None)]


async def test_a_statement_gets_the_commonest_unit_and_nothing_that_cannot_be_converted():
    async with on(rooms(*MIXED)) as tools:
        result = await tools.ask("SELECT avg(heat) AS mean, count(heat), count(*) FILTER (heat > 21.5) FROM Room")
        assert (result["data"]["rows"], result["data"]["units"]) == ([[22, 4, 2]], {"mean": "CEL"})
        assert kinds(result) == ["converted_units", "unconverted_units"]
        assert hint(result, "unconverted_units")["message"].startswith("2 values of heat are left out")
        assert await tools.rows("SELECT avg(heat) FROM (SELECT * FROM Room)") == [[22]]


async def test_a_statement_that_sees_to_units_is_not_converted_twice():
    async with on(rooms(*MIXED)) as tools:
        by_hand = """SELECT (heat - 32) / 1.8 FROM Room WHERE "heat.unitCode" = 'FAH'"""
        assert await tools.rows(by_hand) == [[pytest.approx(22)]]
        grouped = await tools.rows("SELECT heat.unitCode, avg(heat) FROM Room GROUP BY 1 ORDER BY 1")
        assert grouped == [["CEL", 22], ["it's odd", 90], [None, 70]]
        assert len(await tools.rows('SELECT DISTINCT "heat.unitCode" FROM Room')) == 5


async def test_beside_one_unit_a_number_without_any_is_taken_as_it_is():
    async with on(rooms((20, "CEL"), (22, None))) as tools:
        result = await tools.ask("SELECT avg(heat) FROM Room")
    assert (result["data"]["rows"], kinds(result)) == ([[21]], ["mixed_units"])


async def test_a_converted_number_is_not_written_under_its_old_unit():
    async with on(rooms(*MIXED[:3]), enable_writes=True) as tools:
        refused = await tools.call("update_entities", sql="SELECT id, heat + 1 AS heat FROM Room", dry_run=True)
    assert "stored in several units" in refused["error"]["message"]


async def test_entities_and_groups_are_ordered_in_one_unit():
    async with on(rooms(*MIXED[:5])) as tools:
        result = await tools.call("query_entities", type="Room", order_by="-heat")
        assert [each["heat"]["value"] for each in result["data"]] == [25, 71.6, 294.15, 20, 90]
        assert kinds(result) == ["converted_units", "unconverted_units"]
        rows = await tools.data("aggregate_entities", type="Room", group_by=["id"], order_by="-max:heat")
        assert [each["max:heat"] for each in rows] == [25, 71.6, 294.15, 20, 90]


async def test_the_numbers_that_json_each_gives_compare_as_numbers():
    parts = [{"size": 9, "tag": "a"}, {"size": 100, "tag": "b"}]
    async with on(City(thing("Box", 1, sizes=[9, 10, 100], parts=parts, named={"a": 9, "b": 10}))) as tools:
        assert await tools.rows("SELECT max(e.value) FROM Box, json_each(sizes) e") == [[100]]
        assert await tools.rows("SELECT key, value FROM Box, json_each(named) ORDER BY value DESC") == [
            ["b", 10],
            ["a", 9],
        ]
        assert await tools.rows("SELECT max(e.value->'size') FROM Box, json_each(parts) e") == [[100]]
        assert await tools.rows("SELECT max((e.value->>'$')::INT) FROM Box, json_each(sizes) e") == [[100]]
        assert kinds(await tools.ask("SELECT max(e.value->>'size') FROM Box, json_each(parts) e")) == [
            "numbers_as_text"
        ]


async def test_an_interval_that_is_given_by_its_end_has_its_start_among_times():
    seen = ["2025-05-04T10:00:00Z", "PT1H/2025-05-04T12:00:00Z", "P1M/2025-05-04"]
    async with on(City(*(thing("Count", number, seen=each) for number, each in enumerate(seen)))) as tools:
        rows = await tools.rows("SELECT seen FROM Count")
    assert rows == [["2025-05-04T10:00:00Z"], ["2025-05-04T11:00:00Z"], ["2025-04-04T00:00:00Z"]]
