"""Times in a statement's zone: periods, clock changes, dates among times, and offsets."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fiware_mcp.results import Failure
from fiware_mcp.toolsets.history.question import Question
from fiware_mcp.toolsets.history.request import HistoryRequest
from fiware_mcp.toolsets.sql.database import _time_in_zone
from tests.toolsets.sql.support import City, on, thing

# In Berlin these are 23:40, 01:40, 02:40 twice, 03:40 and, on Monday, 00:40.
AUTUMN = ["26T21:40", "26T23:40", "27T00:40", "27T01:40", "27T02:40", "27T23:40"]
ENTITIES = [
    *(thing("Fall", n, t=f"2024-10-{at}:30Z", mm=2**n) for n, at in enumerate(AUTUMN)),
    thing("Visit", 1, due="2024-03-02"),
    thing("Visit", 2, due="2024-03-02T03:00:00Z"),
]


@pytest.fixture(scope="module")
async def sql(shared_workers):
    async with on(City(*ENTITIES)) as tools:
        yield tools


@pytest.mark.parametrize(
    ("period", "sums", "second_start"),
    [
        ("time_bucket(INTERVAL 1 DAY, t)", [1, 30, 32], "27T00:00:00+02:00"),
        ("date_trunc('day', t)", [1, 30, 32], "27T00:00:00+02:00"),
        ("time_bucket('1 week', t)", [31, 32], "28T00:00:00+01:00"),
        ("time_bucket(INTERVAL 1 DAY, t, INTERVAL 3 HOUR)", [15, 48], "27T03:00:00+01:00"),
        ("time_bucket(INTERVAL 2 DAY, t, TIMESTAMPTZ '2024-01-01')", [1, 62], "27T00:00:00+02:00"),
        ("time_bucket(INTERVAL 2 DAY, t, DATE '2024-01-01')", [1, 62], "27T00:00:00+02:00"),
        ("time_bucket(INTERVAL 1 DAY, t, 'UTC')", [3, 60], "27T02:00:00+02:00"),
        ("time_bucket(INTERVAL 4 HOUR, t, INTERVAL 2 HOUR)", [3, 28, 32], "27T02:00:00+02:00"),
        ("time_bucket(INTERVAL 15 MINUTE, t)", [1, 2, 4, 8, 16, 32], "27T01:30:00+02:00"),
        ("date_trunc('hour', t)", [1, 2, 4, 8, 16, 32], "27T01:00:00+02:00"),
        ("datetrunc('minute', t)", [1, 2, 4, 8, 16, 32], "27T01:40:00+02:00"),
    ],
)
async def test_periods_follow_the_clock_of_the_zone(sql, period, sums, second_start):
    statement = f"SELECT {period}, sum(mm) FROM Fall GROUP BY {period} ORDER BY 1"
    rows = await sql.rows(statement, timezone="Europe/Berlin")
    assert ([total for _, total in rows], rows[1][0]) == (sums, f"2024-10-{second_start}")


async def test_the_repeated_hour_shows_both_its_offsets(sql):
    statement = "SELECT date_trunc('hour', t) FROM Fall WHERE hour(t) = 2"
    rows = await sql.rows(statement, timezone="Europe/Berlin")
    assert rows == [["2024-10-27T02:00:00+02:00"], ["2024-10-27T02:00:00+01:00"]]


async def test_what_is_no_instant_is_cut_as_duckdb_does(sql):
    statement = (
        "SELECT time_bucket(INTERVAL 1 MONTH, d), time_bucket(INTERVAL 1 MONTH, d, INTERVAL 1 DAY), "
        "time_bucket(INTERVAL 2 DAY, d, DATE '2024-05-01'), typeof(date_trunc('day', d::TIMESTAMP)), "
        "date_trunc('hour', INTERVAL 90 MINUTE) FROM (SELECT DATE '2024-05-06' d)"
    )
    assert await sql.rows(statement) == [["2024-05-01", "2024-05-02", "2024-05-05", "TIMESTAMP", "01:00:00"]]


async def test_a_date_among_times_keeps_its_day(sql):
    assert await sql.rows("SELECT due::DATE FROM Visit", timezone="America/New_York") == [
        ["2024-03-02"],
        ["2024-03-01"],
    ]


@pytest.mark.parametrize(
    ("zone", "shown"), [("+01:00", "04:00:00+01:00"), ("+0530", "08:30:00+05:30"), ("-02:30", "00:30:00-02:30")]
)
async def test_an_offset_is_a_zone(sql, zone, shown):
    at = f"2024-03-02T{shown}"
    statement = "SELECT due, hour(due), [due], {'at': due} FROM Visit WHERE id LIKE '%2'"
    assert await sql.rows(statement, timezone=zone) == [[at, int(shown[:2]), [at], {"at": at}]]
    question = Question.parse(HistoryRequest(start=at[:19], timezone=zone))
    assert question.show(question.window.start) == at


@pytest.mark.parametrize("zone", ["+24:00", "+01:60", "+1:"])
def test_an_impossible_offset_is_refused(zone):
    with pytest.raises(Failure, match="offset"):
        Question.parse(HistoryRequest(timezone=zone))


async def test_a_time_inside_a_variant_needs_no_file_while_the_statement_runs(sql):
    assert await sql.rows("SELECT max(due)::VARIANT FROM Visit", timezone="Asia/Tokyo") == [
        ["2024-03-02T12:00:00+09:00"]
    ]


async def test_a_time_that_python_cannot_hold_is_refused(sql):
    assert "9999" in await sql.refusal("SELECT TIMESTAMPTZ '12000-01-01'")


def test_duckdb_decides_the_offset_where_the_zone_data_disagree():
    midnight = "2024-01-05T00:00:00+02:00"
    shown = _time_in_zone(midnight, ZoneInfo("Europe/Berlin"))
    assert (shown.isoformat(), str(shown.tzinfo), shown) == (
        midnight,
        "Europe/Berlin",
        datetime.fromisoformat(midnight),
    )
