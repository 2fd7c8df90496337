"""Figures over time on every store, against a reference that walks through the range in steps of ten minutes."""

import csv
import math
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.support import hint, prop

pytestmark = pytest.mark.usefixtures("shared_workers")
STEP, BERLIN = timedelta(minutes=10), ZoneInfo("Europe/Berlin")
ORIGINS = {"spring": datetime(2026, 3, 27, tzinfo=UTC), "autumn": datetime(2026, 10, 23, tzinfo=UTC)}
PERIODS = {
    None: lambda local: None,
    "1h": lambda local: (local.date(), local.hour, local.utcoffset()),
    "6h": lambda local: (local.date(), local.hour // 6),
    "1d": lambda local: local.date(),
}
FIGURES = ("time_avg", "increase", "hours_above", "hours_below")
A = "urn:ngsi-ld:Meter:a"


def text(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


def meter(chance):
    """Readings by step, over five days: with resets, glitches, long gaps, and a word now and then."""
    readings, step, total = {}, chance.randrange(150), Fraction(chance.randrange(40_000), 100)
    while step < 720:
        luck, was_word = chance.random(), "fault" in list(readings.values())[-1:]
        total = Fraction(chance.randrange(300), 100) if luck < 0.1 else total + Fraction(chance.randrange(900), 100)
        readings[step] = "fault" if 0.1 < luck < 0.15 and not was_word else Fraction(0) if luck > 0.9 else total
        step += chance.choice([1, 1, 2, 3, 6, 6, 12, 40, 150])
    return readings


def reference(readings, origin, start, end, key, threshold, max_gap):
    """The figures of each period that has any, in order."""
    numbers = [(step, value) for step, value in readings.items() if value != "fault"]
    values = [value for _, value in numbers]
    sound = [
        each
        for n, each in enumerate(numbers)
        if not (0 < n < len(values) - 1 and values[n] < values[n - 1] and values[n + 1] >= values[n - 1])
    ]
    rate = {}
    for (first, old), (last, new) in pairwise(sound):
        rate |= dict.fromkeys(range(first, last), (new - old if new >= old else new) / (last - first))
    held, used = defaultdict(list), defaultdict(list)
    for step in range(start, end):
        period = key((origin + step * STEP).astimezone(BERLIN))
        read = max((each for each in readings if each <= step), default=None)
        held[period] += (
            [readings[read]] if read is not None and readings[read] != "fault" and step - read < max_gap else []
        )
        used[period] += [rate[step]] if step in rate else []
    return {
        "time_avg": [sum(each) / len(each) for each in held.values() if each],
        "increase": [sum(each) for each in used.values() if each],
        "hours_above": [Fraction(sum(v > threshold for v in each), 6) for each in held.values() if each],
        "hours_below": [Fraction(sum(v < threshold for v in each), 6) for each in held.values() if each],
    }


@pytest.mark.parametrize("season", ORIGINS)
async def test_figures_agree_with_the_reference_and_periods_add_up(site, season):
    chance, origin = Random(season), ORIGINS[season]
    meters = {f"urn:ngsi-ld:Meter:{number}": meter(chance) for number in range(5)}
    for number, (entity_id, readings) in enumerate(meters.items()):
        for step, value in readings.items():
            # One meter counts in Wh. Another changes to and fro, which QuantumLeap could not record.
            in_wh = number == 3 or (number == 4 and site.store != "quantumleap" and chance.random() < 0.3)
            stored = value if value == "fault" else float(value * (1000 if in_wh else 1))
            when = text(origin + step * STEP)
            site.write(entity_id, energy=prop(stored, observedAt=when, unitCode="WHR" if in_wh else "KWH"))
    async with site.tools() as tools:
        for (period, key), max_gap in zip([*PERIODS.items()] * 2, [math.inf, 12] * 2 + [12, math.inf] * 2, strict=True):
            start, end, threshold = chance.randrange(280), chance.randrange(310, 800), chance.randrange(5, 60)
            asked = {"start": text(origin + start * STEP), "end": text(origin + end * STEP), "attrs": ["energy"]}
            asked |= {"period": period, "timezone": "Europe/Berlin", "threshold": threshold}
            asked |= {"max_gap": None if max_gap == math.inf else "2h"}
            expected = {k: reference(v, origin, start, end, key, threshold, max_gap) for k, v in meters.items()}
            for figure in FIGURES:
                wanted = {
                    k: pytest.approx(list(map(float, v[figure])), abs=1e-7) for k, v in expected.items() if v[figure]
                }
                # Without a threshold, a database sums up the converted meter too.
                own = asked | {"threshold": threshold if "hours" in figure else None}
                found = await tools.data("get_history", type="Meter", aggregate=figure, **own)
                assert {s["id"]: [v for _, v in s["points"]] for s in found if s["points"]} == wanted, (figure, own)
                for series in found if figure != "time_avg" else ():
                    whole = sum(value for _, value in series["points"])
                    assert whole == pytest.approx(series["summary"][figure] or 0, abs=1e-7)
                sql = (
                    f"SELECT id, list({figure} ORDER BY time) FROM Meter_summary WHERE {figure} IS NOT NULL GROUP BY 1"
                )
                assert dict((await tools.data("query_sql", sql=sql, **own))["rows"]) == wanted, (figure, own)


def load(site, name):
    for row in csv.DictReader((Path(__file__).parent / "cases" / name).read_text().splitlines()):
        _, when, value, unit = row.values()
        site.write(A, **{list(row)[2]: prop(float(value), observedAt=when, unitCode=unit)})


async def test_a_swapped_meter_has_its_increase_unasked_and_no_change(site):
    load(site, "meter-swap.csv")
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], summary_only=True)
        summary = result["data"][0]["summary"]
        assert (summary["increase"], summary["resets"], summary["change"], summary["sum"]) == (7, 1, None, 1807)
        assert A in hint(result, "counter_reset")["message"]
        summed = await tools.call("get_history", id=[A], aggregate="sum", period="1d")
        assert [value for _, value in summed["data"][0]["increase_points"]] == [4, 0, 3]
        (used,) = (await tools.retry(hint(summed, "probably_meant")))["data"]
        assert used["points"] == summed["data"][0]["increase_points"]
        assert (await tools.data("query_sql", sql="SELECT increase FROM (FROM Meter_summary)"))["rows"] == [[7]]


async def test_a_sensor_that_reports_on_change_has_its_mean_over_time_and_its_value_in_force(site):
    load(site, "on-change.csv")
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], start="2025-03-01", end="2025-03-02", aggregate="avg")
        summary = result["data"][0]["summary"]
        assert (summary["avg"], round(summary["time_avg"], 3), summary["longest_gap_hours"]) == (7.5, 0.417, 23)
        assert ("increase" in summary, "0.41666" in hint(result, "probably_meant")["message"]) == (False, True)
        quiet = {"id": [A], "start": "2025-03-02", "end": "2025-03-05"}
        for more in ({}, {"summary_only": True}):
            (series,) = await tools.data("get_history", **quiet, **more)
            assert series["in_force"] == {"value": 11, "since": "2025-03-01T23:40:00Z"}
            assert [series["summary"][name] for name in ("count", "time_avg", "longest_gap_hours")] == [0, 11, 72]
        assert await tools.data("get_history", **quiet, max_gap="10m") == []
        sql = "SELECT value, previous, until FROM Meter_history"
        assert (await tools.data("query_sql", sql=sql, start="2025-03-01T23:10:00Z", end="2025-03-03"))["rows"] == [
            [10, 9, "2025-03-01T23:40:00Z"],
            [11, 10, "2025-03-03T00:00:00Z"],
        ]


async def test_north_winds_average_to_north(site):
    load(site, "wind-direction.csv")
    for minute, angle in ((0, 6.2), (30, 0.2)):
        site.write(A, heading=prop(angle, observedAt=f"2025-05-04T10:{minute:02}:00Z", unitCode="C81"))
    async with site.tools() as tools:
        hour = {"start": "2025-05-04T10:00:00Z", "end": "2025-05-04T11:00:00Z"}
        heading, wind = await tools.data("get_history", id=[A], aggregate="avg", **hour)
        assert (wind["points"][0][1], wind["summary"]["time_avg"]) == (0, 0)
        assert heading["points"][0][1] == pytest.approx((6.4 - math.tau) / 2)
        sql = "SELECT avg FROM Meter_summary"
        assert (await tools.data("query_sql", sql=sql, attrs=["windDirection"]))["rows"] == [[0]]
        for table, column in (("Meter_history", "value"), ("Meter_summary", "avg")):
            sql = f"WITH h AS (FROM {table}) SELECT avg({column}) FROM h GROUP BY attribute ORDER BY attribute"
            rows = (await tools.data("query_sql", sql=sql, period="1m" if column == "avg" else None, **hour))["rows"]
            assert rows == [[pytest.approx((6.4 - math.tau) / 2)], [0]]


async def test_a_history_of_angles_and_other_numbers_gives_each_its_own_mean(site):
    for hour, value in enumerate((350, 10)):
        site.write(A, **dict.fromkeys(("speed", "windDirection"), prop(value, observedAt=f"2025-05-04T0{hour}:00:00Z")))
    async with site.tools() as tools:
        sql = "SELECT attribute, avg(value) FROM Meter_history GROUP BY 1 ORDER BY 1"
        assert (await tools.data("query_sql", sql=sql))["rows"] == [["speed", 180], ["windDirection", 0]]
        sql = (
            "SELECT avg(a.value), avg(b.value) FROM Meter_history a JOIN Meter_history b USING (time) "
            "WHERE a.attribute < b.attribute"
        )
        assert (await tools.data("query_sql", sql=sql))["rows"] == [[180, 0]]
        unknown = await tools.call("query_sql", sql="SELECT avg(v) FROM (SELECT value AS v FROM Meter_history)")
        assert "atan2" in hint(unknown, "angles")["message"]


async def test_amounts_per_interval_are_no_counter(site):
    for hour, value in enumerate([3.5, 2.5, 4.5, 3.0, 2.0, 4.0]):
        site.write(A, energy=prop(value, observedAt=f"2025-03-01T{hour:02}:00:00Z", unitCode="KWH"))
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], aggregate="sum", end="2025-03-01T06:00:00Z")
        assert ("increase" in result["data"][0]["summary"], result["data"][0]["summary"]["change"]) == (False, 0.5)
        assert "probably_meant" not in str(result)
        asked = await tools.call("get_history", id=[A], aggregate="increase")
        assert (await tools.retry(hint(asked, "not_a_counter")))["data"][0]["points"][0][1] == 19.5
        assert hint(await tools.call("query_sql", sql="SELECT increase FROM Meter_summary"), "not_a_counter")


async def test_units_are_converted_to_the_commonest_and_others_are_kept_apart(site):
    for number, (value, unit) in enumerate([(20.5, "CEL"), (22.5, "CEL"), (71.6, "FAH"), (90.5, "P1")]):
        site.write(f"urn:ngsi-ld:Meter:{number}", heat=prop(value, observedAt="2025-03-01T00:00:00Z", unitCode=unit))
    async with site.tools() as tools:
        result = await tools.call("get_history", type="Meter", summary_only=True, order_by="-max", limit=3)
        assert [(each["summary"]["max"], each["unit"]) for each in result["data"]] == [
            (v, "CEL") for v in (22.5, 22, 20.5)
        ]
        assert '"FAH" were converted to CEL' in hint(result, "converted_units")["message"]
        for sql in ("SELECT sum(value) FROM Meter_history", "SELECT sum(avg) FROM Meter_summary"):
            result = await tools.call("query_sql", sql=sql)
            assert (result["data"]["rows"], "P1" in hint(result, "unconverted_units")["message"]) == ([[65]], True)
        by_unit = await tools.data("query_sql", sql="SELECT unit, sum(value) FROM Meter_history GROUP BY 1 ORDER BY 1")
        stored = await tools.data("query_sql", sql="SELECT value FROM Meter_history WHERE unit = 'FAH'")
        assert (by_unit["rows"], stored["rows"]) == ([["CEL", 65], ["P1", 90.5]], [[71.6]])


async def test_a_deleted_meter_that_was_read_only_around_the_range_is_in_its_total(site):
    for entity_id in (A, "urn:ngsi-ld:Meter:b"):
        for day, value in ((1, 100), (31, 400)):
            site.write(entity_id, energy=prop(value, observedAt=f"2025-03-{day:02}T00:00:00Z", unitCode="KWH"))
    site.delete(A)
    async with site.tools() as tools:
        week = {"start": "2025-03-10", "end": "2025-03-17"}
        assert (await tools.data("query_sql", sql="SELECT sum(increase) FROM Meter_summary", **week))["rows"] == [[140]]
        series = await tools.data("get_history", type="Meter", aggregate="increase", **week)
        assert [(each["summary"]["increase"], each.get("deleted")) for each in series] == [(70, True), (70, None)]


async def test_a_summary_without_a_period_cannot_be_cut_by_its_time(site):
    load(site, "meter-swap.csv")
    async with site.tools() as tools:
        for sql in (
            "SELECT date_trunc('day', time), sum(increase) FROM Meter_summary GROUP BY 1",
            "WITH s AS (FROM Meter_summary) SELECT sum(increase) FROM s WHERE time BETWEEN '2025-01-01' AND now()",
        ):
            assert "Set period" in (await tools.call("query_sql", sql=sql))["error"]["message"]
            assert await tools.data("query_sql", sql=sql, period="P1Y")
        assert await tools.data("query_sql", sql="SELECT min(time) FROM Meter_summary GROUP BY id ORDER BY min(time)")


async def test_readings_of_a_counter_that_was_reset_point_to_its_increase(site):
    load(site, "meter-swap.csv")
    async with site.tools() as tools:
        result = await tools.call("query_sql", sql="SELECT max(value) - min(value) FROM Meter_history")
        assert "increase" in hint(result, "counter_reset")["message"]


async def test_a_deleted_sensor_holds_its_last_value_no_longer_than_it_existed(site):
    site.write(A, level=prop(90.5, observedAt="2025-03-01T00:00:00Z"))
    site.write("urn:ngsi-ld:Meter:b", level=prop(1.5, observedAt="2025-03-01T00:00:00Z"))
    site.delete(A)
    async with site.tools() as tools:
        found = await tools.data("get_history", type="Meter", start="now", summary_only=True)
        assert A not in [each["id"] for each in found]
