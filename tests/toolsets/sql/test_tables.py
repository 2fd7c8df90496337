"""What a type looks like as a table, and what a statement is told about it."""

import pytest

from tests.support import hint, point, prop, rel
from tests.toolsets.sql.support import City, kinds, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")
VENDOR = "https://vendor.example/ns/level"
AT = "2026-06-14T23:30:00Z"
ENTITIES = [
    thing(
        "Lamp",
        2,
        power=prop(60.0, unitCode="WTT", observedAt=AT, accuracy=prop(0.5)),
        installed="2019-03-01",
        checked={"@type": "DateTime", "@value": "2026-01-01T01:00+02:00"},
        address={"zip": "10115", "floor": 10},
        fedBy=rel("urn:Cabinet:1"),
        location=point(13.4, 52.5),
        lit=True,
        status="faulty",
    ),
    thing("Lamp", 1, power=prop(40, unitCode="WTT"), installed="2021-07-09", checked="2026-02-01", status="ok"),
    thing("Cabinet", 1, rating=prop(2, unitCode="KWT"), status="ok"),
    thing("Tank", 1, heat=prop(20, unitCode="CEL"), charge=80, level=1, Level=5, since="2020-01-01"),
    thing("Tank", 2, heat=prop(68, unitCode="FAH"), charge="low", level=2, since="2020-01-02"),
    thing("Tank", 3, heat=21, charge=60, since="unknown", **{VENDOR: 4}),
    thing("Mast", 1, wind=[prop(3), prop(9, datasetId="urn:top")]),
    thing("Mast", 2, wind=[prop(4, datasetId="urn:low"), prop(8, datasetId="urn:top")]),
    thing("Odd", 1, big=2**62 + 1, select="it's\n\0“so”", Type="own", **{'a"b': 1}),
    thing("odd", 1, small=1),
    thing("Visit_history", 1, guests=3),
]


@pytest.fixture(scope="module")
async def sql(shared_workers):
    async with on(City(*ENTITIES)) as tools:
        yield tools


async def test_each_attribute_is_a_typed_column_and_metadata_stays_out_of_a_star(sql):
    result = await sql.ask("SELECT * FROM Lamp")
    columns = ["id", "address", "checked", "fedBy", "installed", "lit", "location", "power", "status"]
    place, address = {"type": "Point", "coordinates": [13.4, 52.5]}, {"zip": "10115", "floor": 10}
    assert result["data"] == {
        "columns": columns,
        "units": {"power": "WTT"},
        "rows": [
            ["urn:Lamp:1", None, "2026-02-01T00:00:00Z", None, "2021-07-09", None, None, 40, "ok"],
            ["urn:Lamp:2", address, "2025-12-31T23:00:00Z", "urn:Cabinet:1", "2019-03-01", True, place, 60, "faulty"],
        ],
    }
    assert (kinds(result), result["unit_symbols"]) == ([], {"WTT": "W"})
    assert result["coverage"] == {"scanned": 2, "total": 2, "complete": True}
    named = await sql.ask('SELECT l.*, "power.unitCode" FROM Lamp l WHERE modifiedAt IS NOT NULL')
    assert named["data"]["columns"] == [*columns, "power.unitCode"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("year(installed)", 2019),
        ('"power.observedAt"', AT),
        ("power.unitCode", "WTT"),
        ("l.power.unitCode", "WTT"),
        ('"fedBy.object"', "urn:Cabinet:1"),
        ("\"power.members\"->>'$.accuracy.value'", "0.5"),
        ("address.zip = '10115'", True),
        ("address['zip'] IN ('x', '10115')", True),
        ("address.floor > 9", True),
        ("type", "Lamp"),
        ("power / 0", None),
        ("[1.50, power]", [1.5, 60]),
        ("age(DATE '2021-04-03', installed)", "2 years 1 month 2 days"),
    ],
)
async def test_expressions_mean_what_their_writer_expects(sql, expression, value):
    assert await sql.rows(f"SELECT {expression} FROM Lamp l WHERE lit") == [[value]]


async def test_times_are_utc_unless_a_zone_is_given(sql):
    query = "SELECT \"power.observedAt\" AS t, hour(t), t::DATE, date_trunc('day', t) FROM Lamp WHERE lit"
    assert await sql.rows(query) == [[AT, 23, "2026-06-14", "2026-06-14T00:00:00Z"]]
    in_berlin = ["2026-06-15T01:30:00+02:00", 1, "2026-06-15", "2026-06-15T00:00:00+02:00"]
    assert await sql.rows(query, timezone="Europe/Berlin") == [in_berlin]
    assert "IANA" in await sql.refusal(query, timezone="Mars/Olympus")


@pytest.mark.parametrize(
    ("statement", "unit"),
    [
        ("SELECT round(avg(power), 1) x FROM Lamp", "WTT"),
        ("SELECT max(power) - min(power) x FROM Lamp", "WTT"),
        ("WITH w(p) AS (SELECT power FROM Lamp) SELECT sum(p) OVER () x FROM (FROM w)", "WTT"),
        ("SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY power) x FROM Lamp", "WTT"),
        ("SELECT sum(CASE WHEN lit THEN power END) x FROM Lamp", "WTT"),
        ("SELECT (SELECT max(rating) FROM Cabinet) x FROM Lamp", "KWT"),
        ("SELECT ST_Distance(location, ST_Point(13, 52)) x FROM Lamp", "MTR"),
        ("SELECT power * 2 x FROM Lamp", None),
        ("SELECT power + 273 x FROM Lamp", None),
        ("SELECT count(power) x FROM Lamp", None),
        ("SELECT arg_max(year(installed), power) x FROM Lamp", None),
        ("SELECT power x FROM (SELECT * REPLACE (power / 1000 AS power) FROM Lamp)", None),
        ("SELECT power x FROM Lamp UNION ALL SELECT rating FROM Cabinet", None),
        ("SELECT avg(heat) x FROM Tank", None),
    ],
)
async def test_a_column_keeps_its_unit_only_where_that_is_certain(sql, statement, unit):
    assert (await sql.ask(statement))["data"]["units"].get("x") == unit


@pytest.mark.parametrize(
    ("statement", "kind", "said"),
    [
        ("SELECT avg(heat) FROM Tank", "mixed_units", "no unit in 1 entity"),
        ("SELECT avg(heat) FROM Tank", "converted_units", '"FAH" were converted to CEL'),
        ("SELECT id FROM Tank WHERE charge > 70", "mixed_types", "a number in 2 entities, text in 1 entity"),
        ("SELECT max(since) FROM Tank", "mixed_types", "an ISO date or time in 2 entities"),
        ("SELECT sum(wind) FROM Mast", "several_instances", "in 2 entities"),
        ("SELECT sum(level) FROM Tank", "same_short_name", VENDOR),
        ("SELECT sum(level) FROM Tank", "same_name_but_case", '"Level#2"'),
        ("SELECT * FROM Tank", "mixed_units", "heat"),
        ("SUMMARIZE Tank", "mixed_units", "heat"),
        ("SELECT 1 FROM Lamp, Cabinet WHERE power > rating", "mixed_units", '"KWT" with values in "WTT"'),
    ],
)
async def test_a_column_that_could_mislead_gets_a_hint_when_it_is_used(sql, statement, kind, said):
    assert said in hint(await sql.ask(statement), kind)["message"]


@pytest.mark.parametrize(
    ("statement", "rows"),
    [
        ("SELECT count(*) FROM (SELECT * FROM Tank)", [[3]]),
        ("""SELECT sum(heat) FROM Tank WHERE "heat.unitCode" = 'FAH'""", [[68]]),
        ('SELECT charge, "charge.json" FROM Tank', [[80, 80], [None, "low"], [60, 60]]),
        (f'SELECT sum(level), sum("Level#2"), sum("{VENDOR}") FROM Tank', [[3, 5, 4]]),
        (
            "SELECT wind, i.value->>'datasetId', i.value->'value' "
            'FROM Mast, json_each("wind.instances") i ORDER BY 3',
            [[3, None, 3], [None, "urn:low", 4], [None, "urn:top", 8], [3, "urn:top", 9]],
        ),
    ],
)
async def test_the_way_that_a_hint_names_shows_the_rest_and_needs_no_hint(sql, statement, rows):
    result = await sql.ask(statement)
    assert (result["data"]["rows"], kinds(result)) == (rows, [])


async def test_odd_names_and_values_come_through_exactly(sql):
    statement = 'SELECT big, "select", "Type#2", "a""b", o.small FROM "Odd", "odd" o'
    assert await sql.rows(statement) == [[2**62 + 1, "it's\n\0“so”", "own", 1, 1]]
    assert await sql.rows("SELECT guests FROM Visit_history") == [[3]]
    assert await sql.rows("SELECT count(*) FROM lAMP") == [[2]]
    assert ["odd"] in await sql.rows("SHOW TABLES")
    assert '"odd"' in hint(await sql.ask("SELECT id FROM Odd"), "same_short_name")["message"]


async def test_describe_lists_the_columns_that_have_values(sql):
    rows = await sql.rows("DESCRIBE Lamp")
    assert rows[0] == ["id", "VARCHAR", None, 2]
    for row in (
        ["power", "BIGINT", "WTT", 2],
        ["installed", "DATE", None, 2],
        ["power.observedAt", "TIMESTAMPTZ", None, 1],
    ):
        assert row in rows
    assert "status.unitCode" not in [name for name, *_ in rows]
    assert (await sql.rows("DESCRIBE SELECT avg(power) AS p FROM Lamp"))[0][:2] == ["p", "DOUBLE"]


@pytest.mark.parametrize(
    ("statement", "kind", "said"),
    [
        ("SELECT 'é', sum(Lamps.power) FROM Lamps", "unknown_type", 'Nearest: "Lamp"'),
        ("SELECT 'é', sum(powr) FROM Lamp WHERE powr > 0", "unknown_column", '"power" BIGINT'),
        ("SELECT 'é', sum(l.powr) FROM Lamp l", "unknown_column", 'Nearest: "power"'),
    ],
)
async def test_a_wrong_name_gives_the_real_ones_and_a_retry_that_works(sql, statement, kind, said):
    advice = hint(await sql.ask(statement), kind)
    assert said in advice["message"]
    assert (await sql.retry(advice))["data"]["rows"] == [["é", 100]]


@pytest.mark.parametrize(
    ("statement", "said"),
    [
        (
            "SELECT * FROM Lamp l JOIN Cabinet c ON l.fedBy = c.id WHERE c.status = 'OK' AND l.power > 0",
            "Cabinet (c) has 1 row, but none meets (c.status = 'OK'). It has the values \"ok\" (1).",
        ),
        (
            "SELECT count(*) FROM Lamp l JOIN Cabinet c ON l.fedBy = c.status",
            "No side of the join is empty (Lamp (l) has 2 rows, Cabinet (c) has 1 row), but no pair of rows meets its "
            "conditions.",
        ),
        (
            "WITH big AS (FROM Lamp WHERE power > 100) SELECT c.id FROM Cabinet c JOIN big ON big.fedBy = c.id",
            "big has no rows. Lamp has 2 rows, but none meets (power > 100).",
        ),
    ],
)
async def test_an_empty_join_says_which_side_was_empty(sql, statement, said):
    assert hint(await sql.ask(statement), "no_rows")["message"] == said


async def test_a_zero_that_comes_from_rows_is_not_called_empty(sql):
    assert kinds(await sql.ask("SELECT count(*) FILTER (power > 100) FROM Lamp")) == []


async def test_pages_fit_together_and_know_their_total(sql):
    statement = "SELECT range AS n, 1 AS n FROM range(50000); -- all"
    last = await sql.ask(statement, limit=3, offset=49_998)
    assert (last["data"]["columns"], last["data"]["rows"]) == (["n", "n_2"], [[49_998, 1], [49_999, 1]])
    first = (await sql.ask(statement, limit=3))["pagination"]
    assert (first["total"], first["next_offset"]) == (50_000, 3)
    assert kinds(await sql.ask(statement, offset=50_000)) == ["offset_past_end"]


async def test_a_period_without_a_history_table_is_refused_and_not_ignored(sql):
    result = await sql.ask("SELECT count(*) FROM Lamp", start="-1d")
    assert (await sql.retry(hint(result, "no_history_table")))["data"]["rows"] == [[2]]
