"""Getting every reading out of servers that cut, reorder and bound their replies differently."""

import random
from fractions import Fraction

import httpx
import pytest

from tests.support import hand_built, hint, prop
from tests.toolsets.history.temporal_server import NOT_FOUND, SERVERS, TemporalServer, at, reading

ONE = "urn:ngsi-ld:Sensor:1"
RAMP = {ONE: {"level": [reading(n, n) for n in range(60)]}}


def serving(name, history, **settings):
    defaults, habits = SERVERS[name]
    return hand_built(TemporalServer(history, **habits), **defaults, **settings)


def random_history(rng):
    def instances():
        datasets = rng.choice([[{}], [{}, {"datasetId": "urn:d:a"}, {"datasetId": "urn:d:b"}]])
        low = rng.randrange(60)
        minutes = sorted(rng.sample([*range(low, low + 40)] * 4, rng.randrange(1, 70)))
        return [
            reading(minute, rng.randrange(-500, 500) / 10, unitCode=rng.choice(["CEL"] * 9 + ["P1"]))
            | rng.choice(datasets)
            for minute in minutes
        ]

    return {f"urn:ngsi-ld:Sensor:{n}": {name: instances() for name in "ab"} for n in range(2)}


def expected_series(history, start, end, last_n):
    series = {}
    for entity_id, held in history.items():
        for name, instances in held.items():
            for dataset in {each.get("datasetId") for each in instances}:
                rows = sorted(
                    (each["observedAt"], each["value"], each["unitCode"])
                    for each in instances
                    if each.get("datasetId") == dataset and start <= each["observedAt"] < end
                )
                for time, value, unit in rows[-last_n:] if last_n else rows:
                    series.setdefault((entity_id, name, dataset, unit), []).append([time, value])
    return series


@pytest.mark.parametrize("name", SERVERS)
async def test_every_reading_comes_once_whatever_the_server(name):
    rng, history = random.Random(name), {}
    async with serving(name, history) as tools:
        for _ in range(25):
            history.update(random_history(rng))
            start, end = sorted(map(at, rng.sample(range(-10, 110), 2)))
            given = {key: value for key, value in {"start": start, "end": end}.items() if rng.random() < 0.7}
            last_n, attrs = rng.choice([None, None, 1, 3, 20]), rng.choice([None, ["a", "b"]])
            result = await tools.call("get_history", type="Sensor", attrs=attrs, last_n=last_n, limit=100, **given)
            expected = expected_series(history, given.get("start", "0"), given.get("end", "9"), last_n)
            found = {(s["id"], s["attribute"], s["datasetId"], s["unit"]): s for s in result["data"] if s["points"]}
            assert {key: series["points"] for key, series in found.items()} == expected
            assert result["coverage"] == {"scanned": 2, "total": 2, "complete": True}
            for key, points in expected.items():
                values = [Fraction(str(value)) for _, value in points]
                exact = (values[0], values[-1], values[-1] - values[0], min(values), max(values))
                numbers = (len(values), *map(float, exact), float(sum(values) / len(values)))
                names = ("count", "first", "last", "change", "min", "max", "avg")
                assert tuple(map(found[key]["summary"].get, names)) == numbers


async def test_a_history_longer_than_one_request_is_read_whole():
    async with serving("scorpio", {ONE: {"level": [reading(n // 3, n) for n in range(2_500)]}}) as tools:
        (series,) = await tools.data("get_history", id=[ONE], aggregate="sum", summary_only=True)
    assert (series["summary"]["count"], series["summary"]["sum"]) == (2_500, sum(range(2_500)))


async def test_a_reply_above_the_response_cap_is_asked_for_in_parts():
    async with serving("scorpio", RAMP, max_response_bytes=1_500) as tools:
        (series,) = await tools.data("get_history", id=[ONE])
    assert series["points"] == [[at(n), n] for n in range(60)]


async def test_last_n_costs_one_history_request():
    async with serving("scorpio", RAMP) as tools:
        (series,) = await tools.data("get_history", id=[ONE], attrs=["level"], last_n=2)
        assert sum("/temporal/" in request.url.path for request in tools.sent) == 1
    assert series["points"] == [[at(58), 58], [at(59), 59]]


@pytest.mark.parametrize(
    ("name", "tied", "whole"),
    [("antares", 17, True), ("antares", 19, False), ("mintaka", 16, False), ("silent", 12, False)],
)
async def test_more_readings_at_one_instant_than_a_reply_holds_are_read_or_reported(name, tied, whole):
    history = {ONE: {"level": [reading(0, -1), *(reading(1, n) for n in range(tied)), reading(2, 99)]}}
    async with serving(name, history) as tools:
        result = await tools.call("get_history", id=[ONE])
    (series,) = result["data"]
    assert (series["summary"]["first"], series["summary"]["last"]) == (-1, 99)
    assert (series["summary"]["count"] == tied + 2) is whole
    assert result["coverage"]["complete"] is series.get("complete", True) is whole
    assert whole or hint(result, "crowded_instant")


async def test_times_finer_than_a_millisecond_keep_their_bounds():
    times = [f"2026-06-01T00:00:00.{n * 400:06}Z" for n in range(1, 40)]
    async with serving("mintaka", {ONE: {"v": [reading(0, n, observedAt=t) for n, t in enumerate(times)]}}) as tools:
        (series,) = await tools.data("get_history", id=[ONE], start=times[2], end=times[-3])
    assert [value for _, value in series["points"]] == list(range(2, 36))


@pytest.mark.parametrize("limit", [{"max_scan": 20}, {"scan_timeout": 1e-9}])
async def test_a_limit_marks_the_series_and_the_result_as_incomplete(limit):
    async with serving("antares", RAMP, **limit) as tools:
        result = await tools.call("get_history", id=[ONE])
    (series,) = result["data"]
    assert (series["complete"], series["summary"]["last"]) == (False, 59)
    assert (result["coverage"]["complete"], result["pagination"]["total"]) == (False, None)
    assert hint(result, "history_incomplete")


@pytest.mark.parametrize("ignored", ["lastN", "timeAt"])
async def test_a_server_that_cuts_and_ignores_a_parameter_is_not_believed(ignored):
    server = TemporalServer(RAMP, limit=10)

    def handler(request):
        url = request.url.copy_remove_param(ignored)
        return server(httpx.Request("GET", url if ignored == "lastN" else url.copy_set_param("timeAt", at(999))))

    async with hand_built(handler) as tools:
        result = await tools.call("get_history", id=[ONE])
    assert result["error"]["kind"] == "invalid_response"


async def test_history_goes_to_its_own_address_and_entities_to_the_broker():
    async with serving("mintaka", RAMP) as tools:
        await tools.data("get_history", id=[ONE])
        hosts = {("/temporal/" in request.url.path, request.url.host) for request in tools.sent}
    assert hosts == {(True, "mintaka.test"), (False, "localhost")}


@pytest.mark.parametrize(("root", "first"), [("", 2), ("/ngsi-ld/v1", 1)])
async def test_mintaka_is_found_with_or_without_a_base_path_and_then_remembered(root, first):
    async with hand_built(TemporalServer(RAMP, root=root), **SERVERS["mintaka"][0]) as tools:
        for requests in (first, 1):
            (series,) = await tools.data("get_history", id=[ONE], attrs=["level"], last_n=1)
            assert series["points"] == [[at(59), 59]]
            assert sum(request.url.host == "mintaka.test" for request in tools.sent) == requests


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"type": "https://uri.etsi.org/ngsi-ld/errors/NonexistentTenant "}, "unknown_tenant"),
        ({"message": "Page Not Found"}, "unsupported"),
    ],
)
async def test_mintakas_unknown_tenant_is_told_from_a_wrong_address(body, cause):
    def handler(request):
        if request.url.host != "mintaka.test":
            return TemporalServer(RAMP)(request)
        return httpx.Response(404, json=body if request.url.path.startswith("/temporal") else {})

    async with hand_built(handler, **SERVERS["mintaka"][0]) as tools:
        assert (await tools.call("get_history", id=[ONE]))["error"]["cause"] == cause


async def test_readings_that_orion_ld_gives_without_their_time_are_not_called_absent():
    history = {ONE: {"level": [reading(0, 1, modifiedAt=at(0))], "mode": [prop("eco", modifiedAt=at(5))]}}
    async with serving("orion-ld", history) as tools:
        result = await tools.call("get_history", id=[ONE], attrs=["level", "mode"])
        observed = await tools.call("get_history", id=[ONE], attrs=["level"])
    assert [series["attribute"] for series in result["data"]] == ["level"]
    assert ([each["kind"] for each in result["hints"]], result["coverage"]["complete"]) == (["untimed_readings"], False)
    assert ("hints" not in observed, observed["coverage"]["complete"]) == (True, True)


async def test_a_first_value_that_stellio_keeps_by_its_creation_is_a_reading():
    history = {ONE: {"mode": [prop("eco", createdAt=at(1)), prop("off", modifiedAt=at(5))]}}
    async with serving("stellio", history) as tools:
        (series,) = await tools.data("get_history", id=[ONE])
        (last,) = await tools.data("get_history", id=[ONE], last_n=1)
    assert (series["points"], last["points"]) == ([[at(1), "eco"], [at(5), "off"]], [[at(5), "off"]])


@pytest.mark.parametrize(
    ("status", "body", "supported"),
    [
        (501, {"title": "Not Implemented"}, False),
        (422, {"type": "https://uri.etsi.org/ngsi-ld/errors/OperationNotSupported"}, False),
        (404, "Not Found", False),
        (404, {**NOT_FOUND, "title": "Service Not Found"}, False),
        (404, NOT_FOUND, True),
    ],
)
async def test_no_history_api_is_told_from_no_readings(status, body, supported):
    def handler(request):
        return httpx.Response(status, json=body) if "/temporal/" in request.url.path else TemporalServer(RAMP)(request)

    async with hand_built(handler) as tools:
        result = await tools.call("get_history", id=[ONE])
    if supported:
        assert (result["ok"], result["data"]) == (True, [])
        assert "at any other time" in hint(result, "no_readings")["message"]
    else:
        assert result["error"]["cause"] == "unsupported"
        assert "NGSI_LD_TEMPORAL_URL" in result["error"]["message"]


async def test_a_failure_for_one_entity_fails_the_call():
    server = TemporalServer({**RAMP, "urn:ngsi-ld:Sensor:2": RAMP[ONE]})

    def handler(request):
        return httpx.Response(503) if request.url.path.endswith("Sensor:2") else server(request)

    async with hand_built(handler) as tools:
        assert (await tools.call("get_history", type="Sensor"))["error"]["cause"] == "unavailable"
