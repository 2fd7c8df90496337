"""Values that SQL would misread: numbers inside JSON, NaN, intervals among times, and past positions."""

import httpx
import pytest

from tests.support import hint, point
from tests.toolsets.sql.support import City, kinds, on, thing

TRACK = [point(0, n / 1_000) | {"observedAt": f"2026-06-01T0{n}:00:00Z"} for n in range(3)]
CITY = City(
    *(
        thing("Crate", n, size={"h": h, "w": w, "legs": [{"mm": h}], "tag": tag}, flat=5, rank=n)
        for n, (h, w, tag) in enumerate([(9, 9.5, 9), (10, 10, 10), (100, None, "none")])
    ),
    thing("Count", 1, seen="2024-07-01T08:00:00+01:00/PT1H", valid="2024-07-01/2024-07-09"),
    thing("Count", 2, seen="2024-07-01T10:30:00+03:00"),
    thing("Count", 3, seen="2024-07-01T09:00:00Z"),
    thing("Count", 4, seen="2024-06-30/2024-07-02"),
    thing("Goat", 1, location=TRACK[-1]),
)


def broker(request):
    if "/temporal/" not in request.url.path:
        return CITY(request)
    goat = {"id": "urn:Goat:1", "type": "Goat", "location": TRACK}
    listed = [] if int(request.url.params.get("offset", 0)) else [goat]
    return httpx.Response(200, json=listed if request.url.path.rstrip("/").endswith("entities") else goat)


@pytest.fixture(scope="module")
async def sql(shared_workers):
    async with on(broker, dialect="scorpio") as tools:
        yield tools


@pytest.mark.parametrize(
    "member",
    ["size.h", "c.size.h", "size['h']", "(size->'h')", "(size).h", "size.legs[0].mm", "(size->'$.legs[0].mm')"],
)
async def test_numbers_inside_a_value_are_numbers(sql, member):
    result = await sql.ask(f"SELECT max({member}), sum({member}), count(*) FILTER ({member} > 9.4) FROM Crate c")
    assert (result["data"]["rows"], kinds(result)) == ([[100, 119, 2]], [])


async def test_a_member_keeps_its_name_and_stays_a_number_through_subqueries(sql):
    statement = "WITH c AS (SELECT size AS s FROM Crate) SELECT h, w FROM (SELECT s.h, s.w FROM c) ORDER BY h DESC"
    assert await sql.rows(statement) == [[100, None], [10, 10], [9, 9.5]]
    grouped = await sql.ask("SELECT size.h, avg(size.w), sqrt(size.h) FROM Crate GROUP BY size.h ORDER BY size.h")
    assert (grouped["data"]["columns"], grouped["data"]["rows"][0]) == (
        ["h", "avg(size.w)", "sqrt(size.h)"],
        [9, 9.5, 3],
    )


@pytest.mark.parametrize(("member", "most"), [("size->>'h'", 100), ("size.tag", 10)])
async def test_numbers_that_are_read_as_text_get_a_hint_whose_advice_works(sql, member, most):
    advice = hint(await sql.ask(f"SELECT max({member}) FROM Crate"), "numbers_as_text")["message"]
    result = await sql.ask(f"SELECT max({advice.partition('Write ')[2].rstrip('.')}) FROM Crate")
    assert (result["data"]["rows"], kinds(result)) == ([[most]], [])


async def test_looking_for_a_text_among_numbers_needs_no_hint(sql):
    result = await sql.ask("SELECT rank FROM Crate WHERE size.tag = 'none'")
    assert (result["data"]["rows"], kinds(result)) == ([[2]], [])


@pytest.mark.parametrize(
    "figure", ["corr(flat, rank)", "regr_slope(rank, flat)", "exp(1000 * max(flat))", "corr(max(flat), 1) OVER ()"]
)
async def test_what_shows_as_null_is_null(sql, figure):
    assert await sql.rows(f"SELECT {figure} AS r, {figure} > 0.9 FROM Crate") == [[None, None]]


@pytest.mark.parametrize(
    ("statement", "rows"),
    [
        ("SELECT corr(flat, rank) r FROM Crate HAVING r > 0.9", []),
        ("SELECT round(corr(rank, rank)), quantile_cont(rank, sqrt(0.25)) FROM Crate", [[1, 1]]),
        ("SELECT pow(flat, 2) + 1, count(*) FROM Crate GROUP BY pow(flat, 2) ORDER BY pow(flat, 2)", [[26, 3]]),
        ("SELECT DISTINCT pow(flat, 2) x, sqrt(x), count(*) FROM Crate GROUP BY ALL", [[25, 5, 3]]),
        ("SELECT list_transform([4], lambda x: sqrt(x)), sqrt((SELECT 9)), sqrt(unnest([16]))", [[[2], 3, 4]]),
        ("SELECT stddev(COLUMNS('flat|rank')) FROM Crate", [[0, 1]]),
        ("SELECT rank FROM Crate QUALIFY percent_rank() OVER (ORDER BY rank) = 1", [[2]]),
        ("FROM (PIVOT (SELECT flat, rank FROM Crate) ON flat IN (5) USING stddev(rank))", [[1]]),
    ],
)
async def test_functions_of_floats_work_in_every_clause(sql, statement, rows):
    assert await sql.rows(statement) == rows


async def test_an_interval_among_times_counts_by_its_start(sql):
    result = await sql.ask("SELECT id FROM Count WHERE seen >= '2024-07-01T08:00:00Z'")
    assert result["data"]["rows"] == [["urn:Count:3"]]
    assert "an interval in 2 entities" in hint(result, "mixed_types")["message"]
    rows = await sql.rows("SELECT seen, valid FROM Count WHERE id[-1] IN ('1', '4')")
    assert rows == [["2024-07-01T07:00:00Z", "2024-07-01/2024-07-09"], ["2024-06-30T00:00:00Z", None]]


async def test_past_positions_are_geometries(sql):
    steps = "SELECT ST_Distance_Sphere(location, lag(location) OVER (ORDER BY time)) m FROM Goat_history"
    assert await sql.rows(f"SELECT round(sum(m), 1) FROM ({steps})") == [[221.1]]
    assert await sql.rows("SELECT location FROM Goat_history") == [[each["value"]] for each in TRACK]


@pytest.mark.parametrize(("column", "south"), [("h.location", 0), ("location", 0.002)])
async def test_in_a_join_location_alone_is_the_current_one(sql, column, south):
    assert await sql.rows(f"SELECT min(ST_Y({column})) FROM Goat_history h JOIN Goat USING (id)") == [[south]]


@pytest.mark.parametrize(
    ("call", "said"), [("ST_Buffer(location, 5)", "ST_DWithin"), ("stem(id, 'x')", "no extension")]
)
async def test_a_missing_function_does_not_advise_an_extension(sql, call, said):
    message = await sql.refusal(f"SELECT {call} FROM Goat")
    assert (said in message, "INSTALL" in message) == (True, False)


@pytest.mark.parametrize(
    ("join", "said"),
    [
        ("LEFT JOIN Crate b USING (rank) WHERE b.id IS NULL", "The join gives 3 rows, but none meets (b.id IS NULL)."),
        ("ANTI JOIN Crate b USING (rank)", "Crate (a) has 3 rows, and each has a match, so the ANTI JOIN leaves none."),
    ],
)
async def test_an_empty_anti_join_is_not_called_broken(sql, join, said):
    assert hint(await sql.ask(f"SELECT a.id FROM Crate a {join}"), "no_rows")["message"] == said
