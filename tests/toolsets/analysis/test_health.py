"""Sensor health: on a generated fleet, on the demo's planted faults, and from current values alone."""

import io
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from mcp import Client

from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server
from tests.broker.history.conftest import history_server, new_site, site  # noqa: F401
from tests.broker.history.sites import iri
from tests.support import Tools, hint, prop
from tests.toolsets.analysis.fleet import HABITS, HOUR, WEEK, fleet
from tests.toolsets.sql.conftest import shared_workers  # noqa: F401

NOW = datetime(2026, 6, 15, tzinfo=UTC)
MONDAY = NOW - timedelta(seconds=WEEK)
PROBE = "urn:ngsi-ld:SoilProbe:"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(times, "now", lambda: NOW)


def when(seconds):
    return times.format_time(MONDAY + timedelta(seconds=seconds))


def store_fleet(place, sensors):
    """The last reading of each sensor is written through the broker, and the others straight into Orion-LD's table."""
    rows = io.StringIO()
    for entity_id, habit, readings, _ in sensors:
        name, unit = HABITS[habit][:2]
        *past, (last, value) = readings
        place.write(
            entity_id, "Sensor", **{name: prop(value, observedAt=when(last)) | ({"unitCode": unit} if unit else {})}
        )
        head = f"{iri(name)},Replace,{entity_id},{unit or ''},None"
        rows.writelines(f"{head},{number},{(moment := when(at))},{moment}\n" for at, number in past)
    columns = "id, opmode, entityid, unitcode, datasetid, number, observedat, ts"
    with place.writer.database.cursor().copy(f"COPY attributes ({columns}) FROM STDIN (FORMAT csv)") as copy:
        copy.write(rows.getvalue())


@pytest.mark.usefixtures("shared_workers")
async def test_a_fleet_has_nearly_all_its_faults_found_and_nearly_no_healthy_sensor_accused(new_site):  # noqa: F811
    place, sensors = new_site("troe"), list(fleet(1_000, seed=1))
    store_fleet(place, sensors)
    async with place.tools() as tools:
        sql = "SELECT id, kind, epoch(since) FROM Sensor_findings"
        result = await tools.call("query_sql", sql=sql, start="-7d", limit=10_000)
    assert result["coverage"]["complete"]
    found = {(entity_id, kind): since - MONDAY.timestamp() for entity_id, kind, since in result["data"]["rows"]}
    faults = [(entity_id, habit, *fault) for entity_id, habit, _, fault in sensors if fault]
    missed = [each for each in faults if abs(found.get((each[0], each[2]), -WEEK) - each[3]) > 6 * HOUR]
    healthy = {entity_id: habit for entity_id, habit, _, fault in sensors if not fault}
    accused = [(*key, healthy[key[0]]) for key in found if key[0] in healthy]
    print(f"\nmissed {len(missed)} of {len(faults)}: {missed}\naccused {len(accused)} of {len(healthy)}: {accused}")
    assert len(faults) > 250
    assert len(missed) <= 0.05 * len(faults), missed
    assert len(accused) <= 0.01 * len(healthy), accused


async def test_every_store_finds_a_channel_that_died_before_the_range_and_spares_a_weekly_sensor(site):  # noqa: F811
    for hours in range(12):
        site.write("urn:ngsi-ld:Meter:dead", level=prop(hours % 5 + 0.5, observedAt=when(hours * HOUR - 3 * WEEK)))
        site.write("urn:ngsi-ld:Meter:weekly", level=prop(hours + 0.5, observedAt=when((hours - 11) * WEEK - HOUR)))
        site.write(
            "urn:ngsi-ld:Meter:odd",
            level=prop(-9999.0 if hours == 7 else hours % 4 + 0.5, observedAt=when(WEEK - (12 - hours) * HOUR)),
        )
    async with site.tools() as tools:
        found = await tools.data("check_data", type="Meter", start="-1d")
    assert {each["kind"]: [(case["id"][18:], case["since"]) for case in each["examples"]] for each in found} == {
        "silent": [("dead", when(11 * HOUR - 3 * WEEK))],
        "out_of_range": [("odd", when(WEEK - 5 * HOUR))],
    }


@pytest.fixture
async def town():
    async with Client(create_server(demo_settings(), transport=demo_transport())) as client:
        yield Tools(client)


def cases(findings):
    return {(each["kind"], case["id"], case["attribute"]): case for each in findings for case in each["examples"]}


async def test_each_planted_fault_is_found_with_its_time_and_what_the_probes_share(town):
    findings = await town.data("check_data", type="SoilProbe", start="-24h", group_by=["refGateway{name}"])
    expected = {
        ("silent", "2", "moisture"): 40,
        ("out_of_range", "3", "soilTemperature"): 5,
        ("stuck", "4", "soilTemperature"): 30,
        ("spike", "5", "soilTemperature"): 13,
        ("out_of_range", "6", "moisture"): 2,
        **{("gap", number, name): 17 for number in "78" for name in ("moisture", "soilTemperature")},
    }
    assert {key: case["since"] for key, case in cases(findings).items()} == {
        (kind, PROBE + number, name): when(WEEK - hours * HOUR) for (kind, number, name), hours in expected.items()
    }
    (gaps,) = (each for each in findings if each["kind"] == "gap")
    assert gaps["groups"] == [{"group": {"refGateway{name}": "River Mast"}, "faulty": 2, "of": 2}]
    assert await town.data("check_data", **gaps["retry"]["arguments"]) == gaps["examples"]
    later = await town.data("check_data", type="SoilProbe", start="-6h")
    assert {each["kind"] for each in later} == {"silent", "stuck", "out_of_range"}


async def test_meters_with_a_reset_and_pumps_that_report_on_change_are_healthy(town):
    assert await town.data("check_data", type="EnergyMeter,WaterPump,CarPark", start="-7d") == []


@pytest.mark.parametrize("start", [None, "-7d"])
async def test_without_history_current_values_show_a_dead_channel_and_impossible_values(start):
    demo = demo_transport()
    way = httpx.MockTransport(lambda sent: httpx.Response(501) if "/temporal/" in sent.url.path else demo.handler(sent))
    async with Client(create_server(demo_settings(), transport=way)) as client:
        result = await Tools(client).call("check_data", type="SoilProbe", start=start)
    assert set(cases(result["data"])) == {
        ("silent", PROBE + "2", "moisture"),
        ("out_of_range", PROBE + "3", "soilTemperature"),
        ("out_of_range", PROBE + "6", "moisture"),
    }
    assert result["coverage"]["complete"] is (start is None)
    assert start is None or "Only current values" in hint(result, "no_history")["message"]


async def test_a_kind_that_needs_readings_says_so(town):
    result = await town.call("check_data", type="SoilProbe", kind="stuck")
    assert [each["id"] for each in (await town.retry(hint(result, "missing_start")))["data"]] == [PROBE + "4"]
