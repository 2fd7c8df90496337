"""Exporting from a broker and importing into it."""

import json

import pytest

from tests.support import hint, point, prop, rel
from tests.toolsets.importing.support import skip_where_iris_are_refused

CONTEXT = "campus"
SETTINGS = {"enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://"}
ENTITIES = [
    {
        "id": f"urn:ngsi-ld:Room:{number}",
        "type": "Room",
        "name": prop(name),
        "temperature": prop(18.5 + number, unitCode="CEL", observedAt="2026-06-15T11:00:00.000Z"),
        "inBuilding": rel("urn:ngsi-ld:Building:hall"),
        "location": point(7.125, 50.5 + number),
    }
    for number, name in enumerate(["007", "=Küche, east"])
]
COPIES = [entity["id"].replace("Room:", "Room:copy") for entity in ENTITIES]


def renamed(path):
    path.write_bytes(path.read_bytes().replace(b"urn:ngsi-ld:Room:", b"urn:ngsi-ld:Room:copy"))


@pytest.mark.parametrize("extension", ["csv", "geojson", "json", "ndjson"])
async def test_an_export_imports_back_as_it_was(connect, store, stored, tmp_path, extension):
    store.own(*COPIES)
    tools, path = await connect(workdir=tmp_path), f"rooms.{extension}"
    assert (await tools.data("export_entities", type="Room", path=path))["count"] == 2
    assert (await tools.data("import_entities", path=path))["unchanged"] == 2
    renamed(tmp_path / path)
    assert (await tools.data("import_entities", path=path))["created"] == 2
    # Read without a context, so that the names are compared as IRIs.
    assert await stored(COPIES[1]) == await stored(ENTITIES[1]["id"]) | {"id": COPIES[1]}
    assert (await stored(COPIES[0], CONTEXT))["name"] == prop("007")


@pytest.mark.parametrize("exported_with", ["context", "none"])
async def test_a_json_export_keeps_its_meaning_under_another_default_context(
    connect, store, stored, tmp_path, exported_with
):
    store.own(*COPIES)
    named = await connect(workdir=tmp_path)
    bare = await connect(workdir=tmp_path, context_url=None, context_urls=[store.context(CONTEXT)])
    source, target = (named, bare) if exported_with == "context" else (bare, named)
    await source.data("export_entities", id=[ENTITIES[0]["id"]], path="a.json")
    assert "@context" in json.loads((tmp_path / "a.json").read_bytes())[0]
    renamed(tmp_path / "a.json")
    skip_where_iris_are_refused(imported := await target.call("import_entities", path="a.json"))
    assert imported["data"]["created"] == 1
    assert await stored(COPIES[0]) == await stored(ENTITIES[0]["id"]) | {"id": COPIES[0]}


async def test_an_export_has_only_the_selected_entities_and_attributes(connect, tmp_path):
    tools = await connect(workdir=tmp_path)
    data = await tools.data("export_entities", type="Room", q="temperature>19", attrs=["name"], path="a.csv")
    text = (await tools.client.read_resource(data["uri"])).contents[0].text
    assert text == '\ufeffid,type,name\r\nurn:ngsi-ld:Room:1,Room,"\'=Küche, east"\r\n'


async def test_a_spreadsheets_file_is_imported(connect, store, stored, tmp_path):
    store.own("urn:ngsi-ld:Room:042")
    (tmp_path / "a.csv").write_bytes("\ufeffRooms\r\n\r\nNo;Temperature;Lat;Lon\r\n042;20,5;50,5;7,25\r\n".encode())
    tools = await connect(workdir=tmp_path)
    refused = await tools.call("import_entities", path="a.csv", type="Room", id_column="No")
    assert (await tools.retry(hint(refused, "rename_columns")))["data"]["created"] == 1
    room = await stored("urn:ngsi-ld:Room:042", CONTEXT)
    assert (room["temperature"], room["location"]) == (prop(20.5), point(7.25, 50.5))
