"""An import takes the write path: previewed, confirmed for the file as it was, and whole or not at all."""

from contextlib import asynccontextmanager

import pytest
from mcp import Client

from fiware_mcp import access
from fiware_mcp.access import Caller
from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.server import create_server
from tests.support import Tools, hint, prop, rel

ROOMS = "id,type,area\n1,Room,20\n2,Room,30\n"


@pytest.fixture
def store():
    return DemoStore()


@pytest.fixture
def serve(tmp_path, store):
    @asynccontextmanager
    async def serve(text=ROOMS, **settings):
        (tmp_path / "a.csv").write_text(text)
        defaults = {"dialect": "standard", "workdir": tmp_path, "enable_writes": True, "state_url": "sqlite://"}
        async with Client(create_server(Settings(**defaults | settings), transport=transport(store))) as client:
            yield Tools(client)

    return serve


async def test_an_import_is_previewed_confirmed_and_can_be_undone(serve, store):
    async with serve(confirm_with="any") as tools:
        assert (await tools.data("import_entities", path="a.csv", dry_run=True))["counts"]["create"] == 2
        asked = await tools.call("import_entities", path="a.csv")
        assert (asked["error"]["kind"], store.entities) == ("confirmation_required", {})
        done = await tools.retry(hint(asked, "confirm"))
        assert (done["data"]["created"], store.entities["urn:ngsi-ld:Room:2"]["area"]["value"]) == (2, 30)
        await tools.retry(hint(await tools.call("undo_change", change_id=done["change_id"]), "confirm"))
    assert store.entities == {}


@pytest.mark.parametrize(
    "changed", [ROOMS.replace("30", "31"), ROOMS + "3,Room,40\n", ROOMS.removesuffix("2,Room,30\n")]
)
async def test_a_confirmation_does_not_hold_for_a_changed_file(serve, store, tmp_path, changed):
    async with serve() as tools:
        asked = await tools.call("import_entities", path="a.csv")
        (tmp_path / "a.csv").write_text(changed)
        result = await tools.retry(hint(asked, "confirm"))
    assert (result["error"]["cause"], store.entities) == ("changed_meanwhile", {})


@pytest.mark.parametrize(
    ("text", "settings", "kind"),
    [
        (ROOMS + ",Room,40\n", {}, "validation"),
        (ROOMS, {"enable_writes": False}, "read_only"),
        (ROOMS + "3,Valve,1\n", {"writable_types": ["Room"]}, "forbidden"),
    ],
)
async def test_a_refused_import_writes_nothing(serve, store, text, settings, kind):
    async with serve(text, confirm_writes="none", **settings) as tools:
        result = await tools.call("import_entities", path="a.csv")
    assert (result["error"]["kind"], store.entities) == (kind, {})


async def test_an_import_reports_progress(serve):
    seen = []

    async def note(done, total, message):
        seen.append((done, total))

    async with serve(confirm_writes="none") as tools:
        await tools.client.call_tool("import_entities", {"path": "a.csv"}, progress_callback=note)
    assert seen[-1][0] == seen[-1][1]


async def test_columns_in_another_case_or_kind_than_stored_are_pointed_out(serve, store):
    store.create({"id": "urn:ngsi-ld:Room:1", "type": "Room", "area": prop(1), "inBuilding": rel("urn:a:1")})
    async with serve("ID,Type,AREA,inBuilding\n1,Room,20,urn:a:2\n", confirm_writes="none") as tools:
        refused = await tools.call("import_entities", path="a.csv")
        assert "AREA as area, inBuilding as inBuilding.object" in refused["error"]["message"]
        assert (await tools.retry(hint(refused, "rename_columns")))["data"]["updated"] == 1
        room = await tools.data("get_entity", entity_id="urn:ngsi-ld:Room:1")
    assert (room["area"], room["inBuilding"], "AREA" in room) == (prop(20), rel("urn:a:2"), False)


async def test_a_signed_in_caller_imports_only_their_own_files(serve, monkeypatch):
    monkeypatch.setattr(access, "current_caller", lambda: Caller("key:ann", frozenset(access.SCOPES)))
    async with serve() as tools:
        result = await tools.call("import_entities", path="a.csv")
    assert result["error"]["cause"] == "not_found"


async def test_a_missing_file_is_answered_with_those_that_exist(serve):
    async with serve() as tools:
        assert "Its folder has: a.csv." in (await tools.call("import_entities", path="b.csv"))["error"]["message"]


async def test_a_preview_shows_how_each_column_was_understood(serve):
    text = "id;Built;Power;Breitengrad;Längengrad;Note\n1;15.03.2024;1,5;50,9;6,9;x\n"
    async with serve(text) as tools:
        arguments = {"path": "a.csv", "type": "T", "columns": {"Power": "power (kW)", "Note": ""}}
        previews = [await tools.call("import_entities", **arguments, dry_run=dry) for dry in (True, False)]
    assert [each["data"]["columns"] for each in previews] == 2 * [
        {
            "id": "id: text",
            "Built": "Built: date, day first",
            "Power": "power (KWT): number, decimal comma",
            "Breitengrad": "latitude: coordinate",
            "Längengrad": "longitude: coordinate",
            "Note": "left out",
        }
    ]
