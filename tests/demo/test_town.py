from datetime import UTC, datetime, timedelta

import httpx
import pytest
from mcp import Client
from shapely.geometry import shape

from fiware_mcp.demo import URL, demo_settings, demo_transport
from fiware_mcp.demo.town import Town
from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.server import create_server
from tests.support import Tools

NOW = datetime(2026, 3, 2, 9, 41, tzinfo=UTC)


@pytest.fixture
async def tools():
    async with Client(create_server(demo_settings(), transport=demo_transport())) as client:
        yield Tools(client)


def test_every_entity_is_valid_and_has_an_id_of_its_own():
    entities = Town(NOW).entities
    assert [normalize_entity(entity) for entity in entities] == entities
    assert len({entity["id"] for entity in entities}) == len(entities) == 168


def test_only_times_change_with_the_clock():
    first, later = Town(NOW), Town(NOW + timedelta(days=40, hours=7))
    assert (first.entities, first.history) == (Town(NOW).entities, Town(NOW + timedelta(minutes=5)).history)
    assert list(map(key_values, first.entities[1:])) == list(map(key_values, later.entities[1:]))


def test_what_is_in_a_district_lies_inside_it():
    entities = {entity["id"]: key_values(entity) for entity in Town(NOW).entities}
    placed = [entity for entity in entities.values() if "inDistrict" in entity]
    outside = [
        each["id"]
        for each in placed
        if not shape(each["location"]).within(shape(entities[each["inDistrict"]]["location"]))
    ]
    assert (len(placed), outside) == (62, [])


@pytest.mark.parametrize("hour", range(0, 24, 3))
def test_the_events_of_the_week_stand_out_at_any_hour(hour):
    history = Town(NOW.replace(hour=hour)).history

    def highest(name):
        in_celsius = (each for each in history if name in each and each[name][0]["unitCode"] != "FAH")
        return max(in_celsius, key=lambda each: max(reading["value"] for reading in each[name]))["id"][-2:]

    assert (highest("pm25"), highest("no2"), highest("temperature")) == ("07", "02", "21")


async def test_a_week_of_hourly_readings_ends_with_the_current_one(tools):
    sensor = {"id": ["urn:ngsi-ld:AirQualitySensor:08"], "attrs": ["no2"]}
    [series] = await tools.data("get_history", **sensor, start="-8d")
    assert (series["summary"]["count"], series["points"][-1][1], series["unit"]) == (168, 73, "GQ")


async def test_check_data_finds_every_planted_flaw(tools):
    found = {finding["kind"]: finding["count"] for finding in await tools.data("check_data", stale_after="24h")}
    assert found.pop("unobserved") == sum("'observedAt'" not in repr(entity) for entity in Town(NOW).entities)
    assert (found.pop("silent"), found.pop("out_of_range")) == (1, 2)
    assert found == {"missing_target": 3, "mixed_units": 2, "mixed_types": 1, "ambiguous_name": 2, "stale": 3}


async def test_the_demo_says_what_it_is(tools):
    assert (await tools.data("get_broker_info"))["broker"]["name"] == "demo"


async def test_a_write_lasts_as_long_as_the_server(monkeypatch):
    monkeypatch.setenv("NGSI_LD_ENABLE_WRITES", "true")
    seen = []
    for _ in range(2):
        async with Client(create_server(demo_settings(), transport=demo_transport())) as client:
            tools, room = Tools(client), {"entity_id": "urn:ngsi-ld:Room:clinic-2"}
            seen.append((await tools.data("get_entity", **room))["capacity"]["value"])
            await tools.data("update_entity", **room, attributes={"capacity": 6})
            seen.append((await tools.data("get_entity", **room))["capacity"]["value"])
    assert seen == [5, 6, 5, 6]


def test_no_setting_leads_the_demo_to_a_real_broker_or_journal(monkeypatch):
    real = {"BROKER_URL": "https://city.example", "TEMPORAL_URL": "https://city.example", "TENANT": "city"}
    real |= {"HEADERS": '{"Authorization": "x"}', "OAUTH_TOKEN_URL": "https://city.example/token", "CONFIG": "no.toml"}
    for name, value in real.items():
        monkeypatch.setenv(f"NGSI_LD_{name}", value)
    settings = demo_settings()
    assert "city" not in settings.model_dump_json()
    assert (settings.headers, settings.state_url, settings.enable_writes) == ({}, "sqlite://", False)


@pytest.mark.parametrize("path", ["jsonldContexts", "entities?type=Room&orderBy=name", "entities?options=keyValues"])
def test_what_the_demo_does_not_serve_is_refused_not_ignored(path):
    with httpx.Client(transport=demo_transport()) as http:
        assert http.get(f"{URL}/ngsi-ld/v1/{path}").status_code == 501
