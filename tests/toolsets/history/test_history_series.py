"""Summaries, periods, rankings and thinning."""

import json
import random
from datetime import datetime
from statistics import mean

import pytest

from fiware_mcp.toolsets.history.thinning import thin
from tests.support import hand_built, hint, prop
from tests.toolsets.history.temporal_server import TemporalServer, at, reading

ONE = "urn:ngsi-ld:Sensor:1"


async def history(instances, settings=None, **arguments):
    async with hand_built(TemporalServer({ONE: {"level": instances}}), **(settings or {})) as tools:
        return await tools.call("get_history", **{"id": [ONE], "attrs": ["level"], **arguments})


@pytest.mark.parametrize(
    ("method", "compute"), [("avg", mean), ("min", min), ("max", max), ("sum", sum), ("count", len)]
)
@pytest.mark.parametrize(
    ("period", "start_of"),
    [
        ("1h", lambda time: time[:13] + ":00:00Z"),
        ("1d", lambda time: time[:10] + "T00:00:00Z"),
        ("1w", lambda time: f"{datetime.fromisocalendar(*datetime.fromisoformat(time).isocalendar()[:2], 1):%FT%T}Z"),
        ("P1M", lambda time: time[:7] + "-01T00:00:00Z"),
    ],
    ids=["hour", "day", "week", "month"],
)
async def test_periods_follow_the_clock_and_the_summary_stays_with_the_readings(method, compute, period, start_of):
    rng = random.Random(period + method)
    instances = [reading(rng.randrange(-50_000, 50_000), rng.randrange(-99, 99)) for _ in range(200)]
    groups = {}
    for each in instances:
        groups.setdefault(start_of(each["observedAt"]), []).append(each["value"])
    (series,) = (await history(instances, aggregate=method, period=period))["data"]
    assert series["points"] == [[start, compute(values)] for start, values in sorted(groups.items())]
    assert (series["summary"]["count"], series["summary"]["avg"]) == (200, mean(each["value"] for each in instances))


async def test_days_in_a_time_zone_follow_its_change_of_clocks():
    hourly = [reading(60 * n, 1) for n in range(3_400, 3_600)]
    days = {"start": "2026-10-24", "end": "2026-10-27", "timezone": "Europe/Berlin", "aggregate": "count"}
    result = await history(hourly, period="1d", **days)
    assert result["data"][0]["points"] == [
        ["2026-10-24T00:00:00+02:00", 24],
        ["2026-10-25T00:00:00+02:00", 25],
        ["2026-10-26T00:00:00+01:00", 24],
    ]
    assert "hints" not in result
    assert [count for _, count in (await history(hourly, period="1h", **days))["data"][0]["points"]] == [1] * 73


async def test_a_period_that_the_range_cuts_is_pointed_out():
    result = await history([reading(n, 1) for n in range(120)], start=at(30), aggregate="sum", period="1h")
    assert result["data"][0]["points"] == [[at(0), 30], [at(60), 60]]
    assert "at the start" in hint(result, "partial_period")["message"]


async def test_a_period_that_last_n_cuts_is_marked_and_the_retry_reads_whole_periods():
    daily = [prop(day, observedAt=f"2026-02-0{day}T12:00:00Z") for day in range(1, 7)]
    weekly = {"aggregate": "avg", "period": "1w"}
    result = await history(daily, last_n=2, **weekly)
    (series,) = result["data"]
    assert (series["points"], series["partial_period"]) == ([["2026-02-02T00:00:00Z", 5.5]], "2026-02-02T00:00:00Z")
    (whole,) = (await history(daily, **hint(result, "partial_period")["retry"]["arguments"]))["data"]
    assert whole["points"] == [["2026-01-26T00:00:00Z", 1], ["2026-02-02T00:00:00Z", 4]]
    for count in (5, 6, 7):
        uncut = await history(daily, last_n=count, **weekly)
        assert not {"hints", "partial_period"} & {*uncut, *uncut["data"][0]}


@pytest.mark.parametrize(
    ("recorded", "now", "arguments", "newer"),
    [
        (reading(0, 1), reading(9, 7), {}, True),
        (reading(0, 1), reading(9, 7), {"start": at(5)}, True),
        (reading(0, 1), reading(9, 7), {"end": at(5)}, False),
        (reading(9, 1), reading(0, 7), {}, False),
        (reading(20, 1), reading(9, 7, datasetId="urn:d:1"), {}, True),
        (prop(1, modifiedAt=at(0)), prop(7, modifiedAt=at(9)), {}, True),
        (prop(7, modifiedAt=at(9)), prop(7, modifiedAt=at(9).replace("Z", ".400Z")), {}, False),
    ],
)
async def test_a_current_value_that_history_lacks_is_named(recorded, now, arguments, newer):
    async with hand_built(TemporalServer({ONE: {"level": [recorded]}}, unrecorded={ONE: {"level": now}})) as tools:
        result = await tools.call("get_history", id=[ONE], **arguments)
        found = [each for each in result.get("hints", []) if each["kind"] == "newer_current_value"]
        assert len(found) == newer
        for each in found:
            assert f"is 7 at {at(9)}" in each["message"]
            assert (await tools.retry(each))["data"]["level"] == now


@pytest.mark.parametrize(("count", "ending"), [(8, "Z."), (30, "10 more were not asked.")])
async def test_the_last_reading_of_an_empty_period_is_that_of_the_entity_observed_last(count, ending):
    server = TemporalServer({f"urn:ngsi-ld:Sensor:{n:02}": {"v": [reading(n, 1)]} for n in range(count)})
    async with hand_built(server) as tools:
        message = hint(await tools.call("get_history", type="Sensor", start=at(99), max_gap="1m"), "no_readings")[
            "message"
        ]
    assert f"The last reading is at {at(count - 1)}." in message
    assert message.endswith(ending)


async def test_values_that_are_not_numbers_are_counted_but_not_averaged():
    result = await history([reading(0, "7"), reading(1, 2), reading(2, True), reading(3, 4), reading(4, [9])])
    summary = {"count": 5, "first": "7", "last": [9], "change": None, "min": 2, "max": 4, "avg": 3}
    assert result["data"][0]["summary"].items() >= (summary | {"sum": 6, "time_avg": 3}).items()
    assert result["data"][0]["at"] == {"first": at(0), "last": at(4), "min": at(1), "max": at(3)}
    assert hint(result, "non_numeric")["message"].startswith("3 readings")


async def test_a_deletion_is_not_a_reading():
    gone = [reading(1, "urn:ngsi-ld:null"), {"observedAt": at(2), "deletedAt": at(2)}]
    assert (await history([*gone, reading(0, 5)]))["data"][0]["points"] == [[at(0), 5]]


async def test_readings_without_observed_at_are_a_series_of_their_own():
    instances = [reading(0, 1, modifiedAt=at(5)), {"type": "Property", "value": 2, "modifiedAt": at(9)}]
    result = await history(instances)
    assert [(series["time_property"], series["points"]) for series in result["data"]] == [
        ("modifiedAt", [[at(9), 2]]),
        ("observedAt", [[at(0), 1]]),
    ]
    assert hint(result, "modified_time")
    (stored,) = (await history(instances, time_property="modifiedAt"))["data"]
    assert stored["points"] == [[at(5), 1], [at(9), 2]]


@pytest.mark.parametrize("order_by", [None, "-max", "avg,-id", "-count,change"])
async def test_pages_of_a_ranking_are_those_of_all_series(order_by):
    rng = random.Random(order_by or "")
    values = {f"urn:ngsi-ld:Sensor:{n:02}": rng.choices(range(9), k=rng.randint(1, 3)) for n in range(70)}
    server = TemporalServer({name: {"v": list(map(reading, range(3), held))} for name, held in values.items()})
    key = {
        None: lambda name: name,
        "-max": lambda name: (-max(values[name]), name),
        "avg,-id": lambda name: (mean(values[name]), -int(name[-2:])),
        "-count,change": lambda name: (-len(values[name]), values[name][-1] - values[name][0], name),
    }[order_by]
    found, offset = [], 0
    async with hand_built(server) as tools:
        while offset is not None:
            page = await tools.call("get_history", type="Sensor", summary_only=True, order_by=order_by, offset=offset)
            assert all("points" not in series for series in page["data"])
            found += [series["id"] for series in page["data"]]
            offset = page["pagination"]["next_offset"]
    assert found == sorted(values, key=key)


@pytest.mark.parametrize("order_by", ["max", "-max"])
async def test_series_without_numbers_rank_last_and_unlike_series_are_pointed_out(order_by):
    server = TemporalServer({ONE: {"a": [reading(0, "on")], "b": [reading(0, 1, unitCode="CEL")]}})
    async with hand_built(server) as tools:
        result = await tools.call("get_history", id=[ONE], order_by=order_by)
    assert [series["attribute"] for series in result["data"]] == ["b", "a"]
    assert hint(result, "mixed_ranking")["retry"]["arguments"]["attrs"] == ["b"]


def test_thinning_keeps_the_ends_and_the_extremes_in_order():
    rng = random.Random(1)
    for _ in range(300):
        points = [(n, rng.choice([rng.random(), rng.random(), "off"])) for n in range(rng.randrange(1, 200))]
        most = rng.randrange(4, 60)
        kept, numbers = thin(points, most), [value for _, value in points if value != "off"]
        assert len(kept) <= most
        assert kept == [point for point in points if point in kept]
        assert (kept[0], kept[-1]) == (points[0], points[-1])
        assert not numbers or {min(numbers), max(numbers)} <= {value for _, value in kept}


@pytest.mark.parametrize("budget", [2_500, 9_000, 48_000])
async def test_a_long_series_is_thinned_to_the_budget_and_says_so(budget):
    rng = random.Random(budget)
    values = [round(rng.gauss(0, 10), 3) for _ in range(2_000)]
    result = await history(list(map(reading, range(2_000), values)), {"max_result_bytes": budget})
    (series,) = result["data"]
    assert budget / 2 < len(json.dumps(result, separators=(",", ":"))) <= budget
    assert (series["thinned_from"], series["summary"]["count"]) == (2_000, 2_000)
    assert {min(values), max(values)} <= {value for _, value in series["points"]}
    assert [each["kind"] for each in result["hints"]] == ["thinned"]
    retry = result["hints"][0]["retry"]["arguments"]
    again = await history(list(map(reading, range(2_000), values)), {"max_result_bytes": budget}, **retry)
    assert "thinned_from" not in again["data"][0]


async def test_progress_counts_the_entities_read():
    reports = []

    async def note(done, total, message):
        reports.append((done, total))

    server = TemporalServer({f"urn:ngsi-ld:Sensor:{n}": {"v": [reading(0, n)]} for n in range(40)})
    async with hand_built(server) as tools:
        await tools.client.call_tool("get_history", {"type": "Sensor", "order_by": "max"}, progress_callback=note)
    assert reports == sorted(set(reports))
    assert reports[-1][0] == reports[-1][1] > reports[0][0]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"period": "1h"}, "aggregate"),
        ({"period": "P1M2D", "aggregate": "avg"}, "mix"),
        ({"start": "2026-06-01", "end": "2026-06-01"}, "exclusive"),
        ({"start": "yesterday"}, "not a time"),
        ({"order_by": "-level"}, "order_by"),
        ({"order_by": "max desc"}, "minus"),
        ({"timezone": "Mars/Olympus"}, "IANA"),
        ({"timezone": "Europe"}, "IANA"),
        ({"attrs": ["id"]}, "not an attribute"),
    ],
)
async def test_a_bad_argument_is_named(arguments, named):
    error = (await history([], **arguments))["error"]
    assert error["kind"] == "validation"
    assert named in error["message"]


@pytest.mark.parametrize("period", ["999999d", "P3000Y"])
async def test_a_period_that_would_start_before_the_calendar_is_refused(period):
    result = await history([reading(0, 1)], aggregate="avg", period=period, timezone="Asia/Tokyo")
    assert "100 years" in result["error"]["message"]


@pytest.mark.parametrize("timezone", ["Asia/Tokyo", "America/New_York"])
@pytest.mark.parametrize("arguments", [{}, {"aggregate": "sum", "period": "1d"}, {"aggregate": "sum", "period": "P1M"}])
async def test_a_reading_from_a_device_without_a_clock_can_be_shown_in_any_zone(timezone, arguments):
    instances = [reading(0, 1) | {"observedAt": "0001-01-01T00:00:00Z"}, reading(0, 2)]
    [series] = (await history(instances, timezone=timezone, **arguments))["data"]
    assert series["points"][0] == ["0001-01-01T00:00:00+00:00", 1]


async def test_an_offset_past_the_last_series_says_so():
    assert "is 1 series" in hint(await history([reading(0, 1)], offset=3), "offset_past_end")["message"]


@pytest.mark.parametrize(("q", "order"), [("level>100", "-max"), ("level<0", "min")])
async def test_a_condition_on_the_readings_is_said_to_be_of_now_and_the_retry_finds_the_extremes(q, order):
    async with hand_built(TemporalServer({ONE: {"level": [reading(0, 142), reading(1, -3), reading(2, 5)]}})) as tools:
        found = hint(await tools.call("get_history", id=[ONE], q=q, attrs=["level"]), "current_state")
        [series] = (await tools.retry(found))["data"]
    assert (found["retry"]["arguments"]["order_by"], "q" in found["retry"]["arguments"]) == (order, False)
    assert (series["summary"]["min"], series["summary"]["max"]) == (-3, 142)
