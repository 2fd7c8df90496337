"""Files that are easily misread, through the tools. Each retry that a refusal offers has to lead to the right data."""

from contextlib import asynccontextmanager

import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.attributes import attributes, content
from fiware_mcp.ngsi.names import core_context
from fiware_mcp.server import create_server
from tests.support import Tools, hint
from tests.toolsets.importing.support import CASES, read_file, saved
from tests.toolsets.models.support import MODELS

ONE = {"type": "T", "entity_id": "m"}


@asynccontextmanager
async def serve(folder=CASES, **settings):
    writes = {"enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://"}
    store = DemoStore()
    server = create_server(
        Settings(dialect="standard", workdir=folder, **writes | settings), transport=transport(store)
    )
    async with Client(server) as client:
        yield Tools(client), store


async def endings(tool, arguments, folder=CASES):
    """The store after each chain of retries that ends well."""
    async with serve(folder) as (tools, store):
        result = await tools.call(tool, **arguments)
    offered = [each["retry"]["arguments"] for each in result.get("hints", ()) if each.get("retry")]
    return [store] if result["ok"] else [end for each in offered for end in await endings(tool, each, folder)]


def values(store):
    return {
        key.removeprefix("urn:ngsi-ld:"): {name: content(each) for name, each in attributes(entity)}
        for key, entity in store.entities.items()
    }


def readings(store):
    return {
        name: sorted(
            (each["observedAt"][5:16], each["value"], *filter(None, [each.get("unitCode")])) for each in series
        )
        for name, series in attributes(store.history["urn:ngsi-ld:T:m"])
    }


def at(*position):
    return {"type": "Point", "coordinates": list(position)}


@pytest.mark.parametrize(
    ("path", "arguments", "right"),
    [
        (
            "trailing-semicolon-list.csv",
            {"type": "T"},
            {
                "T:1": {"name": "North", "flow": 1.5},
                "T:2": {"name": "South", "flow": 2.25},
                "T:3": {"name": "West", "flow": 0.75},
            },
        ),
        ("ids-with-point.csv", {"type": "Oak"}, {"Oak:1": {"height": 7.5}, "Oak:2": {"height": 12.5}}),
        (
            "excel-text-formula.csv",
            {"type": "T"},
            {
                "T:m1": {"meterCode": "000123456789012345", "postcode": "01067"},
                "T:m2": {"meterCode": "000123456789012346", "postcode": "04109"},
            },
        ),
        (
            "flattened-point.csv",
            {"type": "Barn", "id_column": "id_"},
            {
                "Barn:1": {
                    "type_": "Barn",
                    "name_": "East barn",
                    "location__type_": "Point",
                    "location": at(9.11, 48.71),
                }
            },
        ),
        (
            "placemarks.kml",
            {"type": "T"},
            {"T:1": {"name": "North well", "postcode": "01067", "location": at(13.73, 51.05)}},
        ),
        (
            "placeholder-null.json",
            {},
            {"Probe:a": {"moisture": 31, "location": at(9.11, 48.71)}, "Probe:b": {}, "Probe:c": {}},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_every_retry_ends_with_the_right_entities(path, arguments, right):
    assert [values(store) for store in await endings("import_entities", {"path": path, **arguments})] == [right]


@pytest.mark.parametrize(
    ("path", "right"),
    [
        ("trailing-semicolon.csv", {"Output": [("06-14T10:00", 0.4), ("06-14T10:15", 0.6), ("06-14T10:30", 0.7)]}),
        (
            "trailing-semicolon-quoted.csv",
            {
                "morning": [("06-14T00:00", 0.5), ("06-15T00:00", 0.4)],
                "evening": [("06-14T00:00", 1.5), ("06-15T00:00", 1.6)],
            },
        ),
        (
            "wide-title-row.csv",
            {
                name: [("06-01T00:00", first, "KWH"), ("06-02T00:00", second, "KWH")]
                for name, first, second in [("yield", 31.5, 28), ("sold", 20.1, 17.3), ("bought", 2.5, 3)]
            },
        ),
        ("title-with-date.csv", {"Reading": [("06-14T08:00", 120.5), ("06-15T08:00", 124.2)]}),
        ("hhmm-utc.csv", {"rain": [("06-14T00:00", 0), ("06-14T01:00", 0.4), ("06-14T13:00", 1.2)]}),
        (
            "unit-column.csv",
            {
                "VolumeKWH": [("06-14T10:00", 5.5, "KWH"), ("06-14T11:00", 11, "KWH")],
                "VolumeMTQ": [("06-14T10:00", 0.5, "MTQ"), ("06-14T11:00", 1, "MTQ")],
            },
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_every_retry_ends_with_the_right_readings(path, right):
    assert [readings(store) for store in await endings("import_history", {"path": path, **ONE})] == [right]


async def test_headings_that_are_times_need_the_name_of_what_they_hold():
    arguments = {"path": "day-by-slot.csv", **ONE}
    async with serve() as (tools, _):
        refusal = await tools.call("import_history", **arguments)
    assert ("the argument attribute" in refusal["error"]["message"], "hints" in refusal) == (True, False)
    times = [f"06-{day}T{hour:02}:00" for day in (14, 15) for hour in (0, 6, 12, 18)]
    right = [(time, value, "KWH") for time, value in zip(times, [0.5, 1.5, 2.5, 1, 0.4, 1.6, 2.1, 1.2], strict=True)]
    for named in ({}, {"time_column": "Day"}):
        (store,) = await endings("import_history", arguments | named | {"attribute": "energy (kWh)"})
        assert readings(store) == {"energy": right}


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("id,2025-06-14,2025-06-15,total\nm,1,2,3\n", {"attribute": "use (kWh)"}),
        ("id,day,use,Einheit\nm,2025-06-14,1,kWh\nm,2025-06-15,2,KWH\n", {}),
        ("No,meter id,day,use (kWh)\n1,m,2025-06-14,1\n2,m,2025-06-15,2\n", {"columns": {"No": ""}}),
        ('#,"Time, GMT-07:00","Use, kWh (S/N: 1)"\n1,2025-06-13 17:00,1\n2,2025-06-14 17:00,2\n', ONE),
    ],
    ids=["a column for each day", "a column of units", "a column that counts the rows", "a logger"],
)
async def test_other_tables_of_readings(tmp_path, text, arguments):
    saved(tmp_path, text, "a.csv")
    (store,) = await endings("import_history", {"path": "a.csv", "type": "T", **arguments}, tmp_path)
    assert readings(store) == {"use": [("06-14T00:00", 1, "KWH"), ("06-15T00:00", 2, "KWH")]}


async def test_a_readings_own_unit_comes_before_the_one_in_columns(tmp_path):
    rows = "".join(f"2025-06-1{n},use,{n},{unit}\n" for n, unit in enumerate(["Wh", "kilowatt hours", ""]))
    saved(tmp_path, f"day,attribute,value,unit\n{rows}", "a.csv")
    (store,) = await endings("import_history", {"path": "a.csv", "columns": {"use": "use (kWh)"}, **ONE}, tmp_path)
    assert [unit for *_, unit in readings(store)["use"]] == ["WHR", "KWH", "KWH"]


async def test_readings_that_clash_are_not_offered_to_be_dropped(tmp_path):
    saved(tmp_path, "day,hour,rain\n2025-06-14,1,0\n2025-06-14,2,4\n", "a.csv")
    assert await endings("import_history", {"path": "a.csv", **ONE}, tmp_path) == []
    joined = {"path": "a.csv", "time_column": "day+hour", "date_format": "YYYY-MM-DD HH", **ONE}
    (store,) = await endings("import_history", joined, tmp_path)
    assert readings(store) == {"rain": [("06-14T01:00", 0), ("06-14T02:00", 4)]}


def test_placeholders_are_counted_in_every_form(read):
    nothing = {"@type": "Intangible", "@value": None}
    speeds = [{"type": "Property", "value": nothing}, {"type": "Property", "value": 1, "datasetId": "urn:a:gps"}]
    found = read({"id": 1, "a": nothing, "b": {"object": nothing}, "c": speeds}, "a.json", type="T")
    assert found.entities == [{"id": "urn:ngsi-ld:T:1", "type": "T", "c": speeds[1:]}]
    assert read_file(CASES / "placeholder-null.json").hints[0].message.startswith("4 attributes")
    assert "location" in read({"id": 1, "location": at(0, 0)}, "a.json", type="T").values[0]


def test_a_line_of_no_length_reaches_the_write_path_under_its_own_number():
    lines = [row["location"]["coordinates"] for row in read_file(CASES / "zero-length-line.geojson", type="T").values]
    assert [start == end for start, end in lines] == [False, True, False]


GARDEN, OTHER = "https://models.example/dataModel.Garden/context.jsonld", "https://a.example/own.jsonld"


@pytest.fixture
def pond(tmp_path):
    saved(tmp_path, "id,name,depthMax\n1,Mill,2\n", "a.csv")
    return {"path": "a.csv", "model": "Pond", "dry_run": True}


async def test_a_model_is_not_imported_past_its_allowed_context(tmp_path, pond):
    async with serve(tmp_path, models=MODELS, context_urls=[OTHER, GARDEN]) as (tools, _):
        refusal = await tools.call("import_entities", **pond)
        assert (refusal["ok"], hint(refusal, "model_context")["retry"]["arguments"]["context_url"]) == (False, GARDEN)
        chosen = await tools.call("import_entities", **pond, context_url=core_context())
    assert (chosen["ok"], GARDEN in hint(chosen, "model_context")["message"]) == (True, True)


async def test_without_the_context_of_a_model_the_preview_says_where_its_names_go(tmp_path, pond):
    async with serve(tmp_path, models=MODELS) as (tools, _):
        message = hint(await tools.call("import_entities", **pond), "model_context")["message"]
    assert ("default vocabulary" in message, "dataModel.Garden/master/context.jsonld" in message) == (True, True)
