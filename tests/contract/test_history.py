"""History: every reading, with the same bounds and figures on each broker that keeps any."""

import pytest

from tests.contract.recorded_history import await_history, seed_history
from tests.support import hint, prop

A, B, GONE = (f"urn:ngsi-ld:Station:{name}" for name in ("a", "b", "gone"))


def at(minutes):
    return f"2026-06-14T{minutes // 60:02}:{minutes % 60:02}:00Z"


def readings(values, step=10, **members):
    return [prop(value, observedAt=at(n * step), **members) for n, value in enumerate(values)]


# More than Scorpio's 50 and Antares' 9, and with a maximum that is not the greatest as text.
NO2 = [(n * 37) % 110 for n in range(56)]
HISTORY = [
    {"id": A, "type": "Station", "no2": readings(NO2, unitCode="GQ")},
    {"id": B, "type": "Station", "no2": readings([9, 120, 30], unitCode="GQ")},
    {
        "id": GONE,
        "type": "Station",
        "burst": readings(range(12), step=0),
        "heat": [*readings([20, 21], unitCode="CEL"), prop(71.5, observedAt=at(20), unitCode="FAH")],
        "state": readings(["on", "off"]),
        "wind": [*readings(range(6)), *readings(range(10, 16), datasetId="urn:ngsi-ld:Dataset:mast")],
    },
]
CURRENT = [
    {"id": A, "type": "Station", "district": prop("north")},
    {"id": B, "type": "Station", "district": prop("south")},
]


@pytest.fixture(scope="module", autouse=True)
def history(module_store):
    seed_history(module_store, HISTORY)
    module_store.own(GONE)  # Stellio creates an entity with its history, and keeps the history when that is deleted.
    module_store.seed(CURRENT)
    await_history(module_store, B, "district", 1)
    # Scorpio records a deletion too, so the history goes after its entity.
    module_store.owned.reverse()


@pytest.fixture
async def recording(tools):
    """The tools, on a broker that has a history API. The others must say that they have none."""
    if (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld":
        error = (await tools.call("get_history", id=[A]))["error"]
        assert (error["cause"], "NGSI_LD_HISTORY_URL" in error["message"]) == ("unsupported", True)
        pytest.skip("Orion-LD has no history API")
    return tools


async def test_a_broker_gives_its_history_or_says_that_it_has_no_api(tools):
    result = await tools.call("get_history", id=[B], attrs=["no2"], last_n=2)
    if (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld":
        assert (result["ok"], result["error"]["cause"]) == (False, "unsupported")
    else:
        assert result["data"][0]["points"] == [[at(10), 120], [at(20), 30]]


async def test_every_reading_is_read_past_the_brokers_limit(recording):
    (series,) = await recording.data("get_history", id=[A], attrs=["no2"])
    assert series["points"] == [[at(n * 10), value] for n, value in enumerate(NO2)]
    assert (series["unit"], series["summary"]["max"], series["summary"]["avg"]) == ("GQ", max(NO2), sum(NO2) / 56)


async def test_the_start_is_in_and_the_end_is_out(recording):
    (series,) = await recording.data("get_history", id=[A], attrs=["no2"], start=at(20), end=at(50))
    assert series["points"] == [[at(n * 10), NO2[n]] for n in (2, 3, 4)]
    (series,) = await recording.data("get_history", id=[A], attrs=["no2"], start=at(20), end=at(50), last_n=2)
    assert series["points"] == [[at(n * 10), NO2[n]] for n in (3, 4)]


async def test_hourly_maxima_compare_numbers(recording):
    (series,) = await recording.data("get_history", id=[A], attrs=["no2"], end=at(120), aggregate="max", period="1h")
    assert series["points"] == [[at(0), max(NO2[:6])], [at(60), max(NO2[6:12])]]


async def test_a_selection_is_chosen_by_its_current_state_and_ranked(recording):
    asked = {"type": "Station", "attrs": ["no2"], "end": at(60), "summary_only": True, "order_by": "-max"}
    result = await recording.call("get_history", **asked)
    assert [(each["id"], each["summary"]["max"]) for each in result["data"]] == [(B, 120), (A, max(NO2[:6]))]
    assert result["coverage"] == {"scanned": 2, "total": 2, "complete": True}
    assert [each["id"] for each in await recording.data("get_history", q='district=="north"', **asked)] == [A]


async def test_an_id_without_an_entity_has_a_series_for_each_dataset(recording):
    one_for_each_time = (await recording.data("get_broker_info"))["broker"]["name"] == "stellio"
    result = await recording.call("get_history", id=[GONE])
    assert [(s["attribute"], s["datasetId"], s["unit"], [v for _, v in s["points"]]) for s in result["data"]] == [
        ("burst", None, None, [11] if one_for_each_time else list(range(12))),
        ("heat", None, "CEL", [20, 21, 21.9444444444]),
        ("state", None, None, ["on", "off"]),
        ("wind", None, None, list(range(6))),
        ("wind", "urn:ngsi-ld:Dataset:mast", None, list(range(10, 16))),
    ]
    assert result["coverage"]["complete"]
    assert hint(result, "converted_units")


async def test_a_total_has_the_readings_of_a_deleted_entity_or_says_that_it_lacks_them(recording, store):
    kept, deleted = (f"urn:ngsi-ld:Counter:{name}" for name in ("kept", "deleted"))
    store.own(kept, deleted, under="temporal/entities")
    used = {kept: 1_000, deleted: 19_000}
    store.seed([{"id": each, "type": "Counter", "energy": prop(n, observedAt=at(0))} for each, n in used.items()])
    await_history(store, deleted, "energy", 1)
    if store.active:
        store.http.delete(f"/entities/{deleted}").raise_for_status()
    result = await recording.call("query_sql", sql="SELECT sum(sum) FROM Counter_summary", end=at(10))
    is_erased = (await recording.data("get_broker_info"))["broker"]["name"] == "antares"
    assert result["data"]["rows"] == [[1_000 if is_erased else 20_000]]
    assert ("are missing" in hint(result, "deleted_entities")["message"]) is is_erased


async def test_a_counter_is_closed_by_its_neighbours_and_an_entity_is_shown_as_it_was(recording, store):
    meters = [f"urn:ngsi-ld:Meter:{number}" for number in (1, 2)]
    store.own(*meters, under="temporal/entities")
    *past, now = readings([100, 160, 0, 60, 120], step=60, unitCode="KWH")
    store.seed([{"id": each, "type": "Meter", "energy": now} for each in meters])
    await_history(store, meters[1], "energy", 1)
    for each in meters if store.active else ():
        temporal = {"id": each, "type": "Meter", "energy": past}
        store.http.post("/temporal/entities", json=temporal).raise_for_status()
    await_history(store, meters[1], "energy", 5)
    asked = {"type": "Meter", "start": at(30), "end": at(210), "aggregate": "increase", "period": "1h"}
    for series in (found := await recording.data("get_history", **asked)):
        assert ([value for _, value in series["points"]], series["summary"]["resets"]) == ([30, 0, 60, 30], 1)
    then = await recording.data("query_entities", type="Meter", q="energy>150", at=at(90), representation="keyValues")
    assert [each["id"] for each in then] == [each["id"] for each in found] == meters


async def test_an_empty_period_names_the_last_reading(recording):
    result = await recording.call("get_history", id=[B], attrs=["no2"], start="-1h")
    assert (result["ok"], result["data"]) == (True, [])
    assert at(20) in hint(result, "no_readings")["message"]
    assert (await recording.retry(hint(result, "no_readings")))["data"][0]["summary"]["count"] == 3


async def test_an_empty_selection_is_not_an_empty_period(recording):
    result = await recording.call("get_history", type="Staton", attrs=["no2"])
    assert (result["ok"], result["data"]) == (True, [])
    assert hint(result, "no_entities")
    assert [each["retry"]["arguments"]["type"] for each in result["hints"] if "retry" in each] == ["Station"]


async def test_an_attribute_without_observed_at_goes_by_when_it_was_stored(recording):
    result = await recording.call("get_history", id=[B], attrs=["district"])
    (series,) = result["data"]
    assert (series["time_property"], series["summary"]["last"]) == ("modifiedAt", "south")
    assert [each["kind"] for each in result["hints"]] == ["modified_time"]


async def test_a_period_that_last_n_cuts_is_marked(recording):
    result = await recording.call(
        "get_history", id=[A], attrs=["no2"], end=at(120), last_n=2, aggregate="sum", period="1h"
    )
    (series,) = result["data"]
    assert (series["points"], series["partial_period"]) == ([[at(60), sum(NO2[10:12])]], at(60))
    (whole,) = (await recording.retry(hint(result, "partial_period")))["data"]
    assert whole["points"] == [[at(0), sum(NO2[:6])], [at(60), sum(NO2[6:12])]]
    assert result["unit_symbols"] == {"GQ": "µg/m³"}
