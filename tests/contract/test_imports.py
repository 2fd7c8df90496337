"""Files as people have them, and past readings, on every broker."""

import json
import shutil

import pytest

from tests.support import hint, point, prop, rel
from tests.toolsets.importing.support import CASES, skip_where_iris_are_refused

SETTINGS = {"enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://"}
CORE_1_8 = "https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"
W1, W2 = "urn:ngsi-ld:Well:w1", "urn:ngsi-ld:Well:w2"
READINGS = {"path": "readings.csv", "type": "Well", "time_column": "taken", "timezone": "Europe/Madrid"}


@pytest.fixture
async def tools(connect, tmp_path):
    shutil.copytree(CASES, tmp_path, dirs_exist_ok=True)
    return await connect(workdir=tmp_path)


async def imported(tools, **arguments):
    """The result once the retries of its refusals have been followed."""
    result = await tools.call("import_entities", **arguments)
    if result["error"] and result["error"]["kind"] == "validation":
        result = await tools.retry(result["hints"][0])
    assert result["ok"], result
    return result


@pytest.mark.parametrize(
    ("name", "key", "members"),
    [
        ("big-integer.csv", "7", {"iccid": prop("89340711002769804831")}),
        ("dates.csv", "p1", {"installed": prop("2024-03-01")}),
        ("latin1.csv", "1", {"nombre": prop("España")}),
        ("no-id.csv", "1", {"Betreiber": prop("Stadtwerk"), "location": point(6.97, 50.93)}),
        ("wkt.csv", "1", {"location": point(16.37, 48.21)}),
    ],
    ids=["digits", "dates", "encoding", "no_id", "wkt"],
)
async def test_a_table_is_stored_as_it_was_meant(tools, store, stored, name, key, members):
    store.own(*(f"urn:ngsi-ld:Case:{each}" for each in ("1", "7", "8", "p1", "p2")))
    await imported(tools, path=name, type="Case", **{"encoding": "cp1252"} if name == "latin1.csv" else {})
    assert await stored(f"urn:ngsi-ld:Case:{key}") == {"id": f"urn:ngsi-ld:Case:{key}", "type": "Case", **members}


async def test_imported_dates_compare_as_dates(tools, store):
    store.own("urn:ngsi-ld:Case:p1", "urn:ngsi-ld:Case:p2")
    await imported(tools, path="dates.csv", type="Case")
    assert [each["id"] for each in await tools.data("query_entities", type="Case", q="installed>2024-01-01")] == [
        "urn:ngsi-ld:Case:p1"
    ]


async def test_a_name_that_the_broker_refuses_is_refused_by_the_preview_and_renamed(tools, store, stored):
    store.own("urn:ngsi-ld:Case:1")
    preview = await tools.call("import_entities", path="hyphen.csv", type="Case", dry_run=True)
    columns = {} if preview["ok"] else hint(preview, "rename_columns")["retry"]["arguments"]["columns"]
    assert (await tools.data("import_entities", path="hyphen.csv", type="Case", columns=columns))["created"] == 1
    assert (await stored("urn:ngsi-ld:Case:1"))["immer-offen" if preview["ok"] else "immer_offen"] == prop(1)


async def test_ngsi_v2_and_an_empty_array_are_imported(tools, store, stored):
    store.own("urn:ngsi-ld:Shop:1", "urn:ngsi-ld:Lot:1")
    await imported(tools, path="v2-envelope.json")
    await imported(tools, path="keyvalues-empty-array.json")
    assert (await stored("urn:ngsi-ld:Shop:1"))["name"] == prop("Corner")
    assert (await stored("urn:ngsi-ld:Lot:1"))["requiredPermit"] == prop([])


async def test_more_precision_than_a_broker_keeps_is_applied(tools, store, stored):
    store.own("urn:ngsi-ld:Tag:1", "urn:ngsi-ld:Case:2", "urn:ngsi-ld:Case:3")
    await imported(tools, path="microseconds.json")
    await imported(tools, path="eight-decimals.csv", type="Case")
    assert (await stored("urn:ngsi-ld:Tag:1"))["rssi"]["observedAt"].startswith("2026-03-01T08:15:00.123")
    position = (await stored("urn:ngsi-ld:Case:2"))["location"]["value"]["coordinates"]
    assert position == pytest.approx([4.12345678, 51.87654321], abs=1e-6)


async def test_an_export_that_names_another_core_context_is_imported(tools, store, stored, tmp_path):
    store.own("urn:ngsi-ld:Case:1")
    entity = {"id": "urn:ngsi-ld:Case:1", "type": "Case", "height": prop(1)}
    (tmp_path / "a.json").write_text(json.dumps([entity | {"@context": CORE_1_8}]))
    await imported(tools, path="a.json")
    assert await stored(entity["id"]) == entity


async def test_a_file_with_two_remote_contexts_can_be_imported_again(connect, store, stored, tmp_path):
    contexts, room = [store.context("campus"), store.context("depot")], "urn:ngsi-ld:Room:two"
    store.own(room)
    tools = await connect(workdir=tmp_path, context_urls=contexts)

    async def imports(**members):
        entity = {"id": room, "type": "Room", "@context": contexts, "inBuilding": rel("urn:a:1"), **members}
        (tmp_path / "a.json").write_text(json.dumps(entity))
        return await tools.call("import_entities", path="a.json")

    assert (await imports(floor=1, kg=2))["data"]["created"] == 1
    assert (await imports(floor=1, kg=2))["data"]["unchanged"] == 1
    assert (await imports(floor=1, kg=3))["data"]["updated"] == 1
    skip_where_iris_are_refused(both := await imports(floor=3, kg=4, name="Lab"))
    assert both["data"]["updated"] == 1
    found = await stored(room)
    assert {name: member["value"] for name, member in found.items() if "value" in member} == {
        "https://campus.example/ns#floor": 3,
        "https://campus.example/ns#name": "Lab",
        "https://depot.example/ns#mass": 4,
    }


@pytest.fixture
async def history(tools, store, stored):
    """`await history(id)` has the stored levels. A broker without history has to say so, and write nothing."""
    store.own(W1, W2)
    store.own(W1, W2, under="temporal/entities")
    preview = await tools.call("import_history", **READINGS, dry_run=True)
    if not preview["ok"]:
        assert (await tools.call("import_history", **READINGS))["error"]["cause"] == "unsupported"
        assert await stored(W1) is None
        pytest.skip("this broker has no history API")
    assert (preview["data"]["counts"], preview["data"]["can_undo"]) == ({"add": 3, "skip": 0, "entities": 2}, True)

    async def history(entity_id):
        found = await tools.call("get_history", id=[entity_id], attrs=["level"], start="2026-01-01", end="2026-03-01")
        return [tuple(each) for series in found["data"] or () for each in series["points"]]

    return history


async def test_readings_are_added_once_and_can_be_undone(tools, history, stored):
    done = await tools.call("import_history", **READINGS)
    assert done["data"] == {"added": 3, "skipped": 0}, done
    assert await history(W1) == [("2026-02-01T07:00:00Z", 1.5), ("2026-02-13T07:00:00Z", 1.75)]
    assert (await stored(W1))["level"]["value"] == 1.75
    assert await tools.data("import_history", **READINGS) == {"added": 0, "skipped": 3}
    await tools.data("undo_change", change_id=done["change_id"])
    assert (await history(W1), await stored(W1)) == ([], None)


async def test_a_current_value_stays(tools, store, history, stored):
    level = prop(9, observedAt="2026-06-01T00:00:00Z")
    store.seed([{"id": each, "type": "Well", "level": level} for each in (W1, W2)])
    assert await tools.data("import_history", **READINGS) == {"added": 3, "skipped": 0}
    assert ((await stored(W2))["level"]["value"], await history(W2)) == (9, [("2026-02-13T07:00:00Z", 3)])


async def test_a_polygon_that_the_broker_cannot_store_is_refused_by_the_preview_and_repaired(
    tools, store, stored, tmp_path
):
    store.own("urn:ngsi-ld:Case:1", "urn:ngsi-ld:Case:2")
    (tmp_path / "a.csv").write_text(
        "id;wkt\n1;POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))\n2;POINT (-92.32936645432785 38.80009360912341)\n"
    )
    preview = await tools.call("import_entities", path="a.csv", type="Case", dry_run=True)
    assert (await imported(tools, path="a.csv", type="Case"))["data"]["created"] == 2
    assert (await stored("urn:ngsi-ld:Case:1"))["location"]["value"]["type"] == (
        "Polygon" if preview["ok"] else "MultiPolygon"
    )
    assert preview["ok"] or hint(preview, "skip_rows")["retry"]["arguments"]["skip_rows"] == [2]


async def test_a_large_integer_is_stored_exactly_or_its_rounding_is_said(tools, store, stored):
    store.own("urn:ngsi-ld:Sim:2")
    result = await tools.call("import_entities", path="big-integer.json")
    kept = await stored("urn:ngsi-ld:Sim:2")
    assert (kept and kept["iccid"] == prop(8934071100276980483)) or "8934071100276980483" in json.dumps(result)
