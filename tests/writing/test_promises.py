"""A clean preview is a promise: what it shows is written, whatever one entity or one read does."""

import json
import shutil
from copy import deepcopy

import httpx
import pytest

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.support import ROOT, hint, prop
from tests.writing.support import Town, kinds, room, undo

CASES = ROOT / "tests/toolsets/importing/cases"
SDM = "https://smartdatamodels.org/"


@pytest.fixture
def files(tmp_path):
    return {"workdir": shutil.copytree(CASES, tmp_path / "files")}


async def test_a_line_of_no_length_is_refused_by_the_preview_and_the_retry_imports_the_rest(files):
    town = Town()
    async with town.tools(dialect="orion-ld", **files) as tools:
        refused = await tools.call("import_entities", path="zero-length-line.geojson", type="Path")
        (failure,) = refused["data"]["failures"]
        assert (failure["label"], "no length" in failure["message"], town.entities) == ("feature 2", True, [])
        assert (await tools.retry(hint(refused, "skip_rows")))["data"]["created"] == 2


@pytest.mark.parametrize("dialect", ["scorpio", "orion-ld"])
async def test_an_iot_agents_placeholder_is_no_value_and_replaces_none(files, dialect):
    town = Town({"id": "urn:ngsi-ld:Probe:c", "type": "Probe", "moisture": prop(12)})
    async with town.tools(dialect=dialect, **files) as tools:
        result = await tools.call("import_entities", path="placeholder-null.json")
    assert (result["ok"], "placeholder_skipped" in kinds(result)) == (True, True)
    assert [each.get("moisture", {}).get("value") for each in town.entities] == [31, None, 12]


@pytest.mark.parametrize(("status", "keeps_first"), [(500, True), (400, False)])
async def test_an_entity_that_fails_its_batch_takes_no_others_with_it(status, keeps_first):
    def fussy(request, answer):
        if b"Room:2" not in request.content:
            return answer(request)
        if keeps_first and "entityOperations" in request.url.path:
            town.store.create(room(1))
        return httpx.Response(status, json={"title": "Database Error"})

    town = Town()
    town.on_write = fussy
    async with town.tools() as tools:
        result = await tools.call("upsert_entities", entities=list(map(room, range(1, 5))))
        assert [each["id"] for each in result["data"]["failures"]] == [room(2)["id"]]
        assert (town.entities, "applied_despite_error" in kinds(result)) == ([room(1), room(3), room(4)], False)
        town.on_write = None
        assert ((await undo(tools, result))["ok"], town.entities) == (True, [])


@pytest.mark.parametrize("fault", ["503", "cut", "lag"])
async def test_one_bad_read_back_gets_another_read_and_the_change_goes_on(fault):
    def bad_read(request):
        town.answer = usual
        if fault == "cut":
            raise httpx.ReadError("cut")
        return httpx.Response(503) if fault == "503" else transport(DemoStore(replica)).handler(request)

    def write(request, answer):
        replica[:], town.answer = deepcopy(town.entities), bad_read
        return usual(request)

    town, replica = Town(), []
    usual, town.on_write = town.answer, write
    async with town.tools() as tools:
        result = await tools.call("upsert_entities", entities=list(map(room, range(210))))
    assert (result["ok"], result["data"]["created"], len(town.writes)) == (True, 210, 2)


@pytest.mark.parametrize(
    ("value", "is_kept"),
    [
        ({"rows": [[1, 2], [3]]}, False),
        ({"a": {"b": None}}, False),
        ({"@type": "Intangible", "@value": None}, False),
        ({"a": [{"type": 5}]}, False),
        ({"@value": 1, "b": 2}, False),
        ({"createdAt": "yesterday"}, False),
        ({"area": {"type": "LineString", "coordinates": [[1, 2], [3, 4]]}}, True),
        ({"since": {"@type": "DateTime", "@value": "2026-01-01T00:00:00Z"}, "id": "a7", "none": []}, True),
    ],
    ids=str,
)
async def test_what_json_ld_would_mangle_is_refused_unless_it_is_a_json_property(value, is_kept):
    async with Town().tools(dialect="scorpio") as tools:
        given = [room(1, a=prop(1, below=prop(value))), room(2, a={"type": "JsonProperty", "json": value})]
        counts = (await tools.data("upsert_entities", entities=given, dry_run=True))["counts"]
    assert (counts["create"], counts["failed"]) == (1 + is_kept, not is_kept)


async def test_a_preview_says_that_a_list_of_one_will_lose_its_brackets():
    async with Town().tools(dialect="scorpio") as tools:
        assert kinds(await tools.call("create_entity", entity=room(1, tags=["a"]), dry_run=True)) == ["value_reshaped"]


async def test_members_that_were_exported_as_iris_get_short_names_where_the_broker_would_keep_those(files):
    context, exported = "https://example.org/context.jsonld", {SDM + "addressLocality": "Bonn", "zip": "1"}
    source, target = Town(room(1, **{SDM + "address": prop(exported)})), Town()
    target.answer = transport(target.store, {context: {"@context": {"address": SDM + "address"}}}).handler
    async with source.tools(context_urls=[context], **files) as tools:
        result = await tools.call("export_entities", type="Room", path="a.json")
        assert hint(result, "member_iris")["retry"]["arguments"]["context_url"] == context
    assert json.loads((files["workdir"] / "a.json").read_text())[0][SDM + "address"]["value"] == exported
    async with target.tools(dialect="antares", context_url=context, **files) as tools:
        hint(await tools.call("import_entities", path="a.json"), "member_iris")
    assert target.entities[0][SDM + "address"]["value"] == {"addressLocality": "Bonn", "zip": "1"}
