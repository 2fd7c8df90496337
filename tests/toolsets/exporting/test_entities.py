"""An export appears whole or not at all, inside the caller's folder, and its link reads."""

import json

import anyio
import httpx
import pytest
from mcp import Client
from mcp.shared.exceptions import MCPError

from fiware_mcp import access
from fiware_mcp.access import Caller
from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.results import Failure
from fiware_mcp.server import create_server
from fiware_mcp.toolsets.workdir import links
from fiware_mcp.toolsets.workdir.folder import Folder
from tests.support import Tools, hand_built, hint, prop, rel

ROOMS = [{"id": f"urn:a:{n}", "type": "Room", "name": prop("€ü" * 20)} for n in range(3)]


def rooms(request):
    found = ROOMS[int(request.url.params.get("offset", 0)) :]
    return httpx.Response(200, json=found, headers={"NGSILD-Results-Count": "3"})


def everything(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


async def text_of(tools, uri):
    return (await tools.client.read_resource(uri)).contents[0].text


@pytest.mark.parametrize("path", ["a.csv", "out/my rooms #1 50%.geojson", "./ü.json", "a.b.ndjson"])
async def test_the_link_reads_the_file(tmp_path, path):
    async with hand_built(rooms, workdir=tmp_path) as tools:
        result = await tools.client.call_tool("export_entities", {"type": "Room", "path": path})
        link = result.content[1]
        (content,) = (await tools.client.read_resource(link.uri)).contents
    assert content.text.encode() == (tmp_path / path).read_bytes()
    assert (content.mime_type, link.size) == (link.mime_type, len(content.text.encode()))
    assert result.structured_content["data"]["count"] == 3


async def test_a_large_file_is_read_in_parts_that_join(tmp_path, monkeypatch):
    monkeypatch.setattr(links, "PART_BYTES", 100)
    async with hand_built(rooms, workdir=tmp_path) as tools:
        result = await tools.call("export_entities", type="Room", path="a.json")
        whole, count = result["data"]["uri"].removesuffix("?part=1"), links.parts(result["data"]["bytes"])
        assert f"?part={count}" in hint(result, "file_in_parts")["message"]
        assert json.loads("".join([await text_of(tools, f"{whole}?part={n + 1}") for n in range(count)])) == ROOMS
        for uri in (whole, f"{whole}?part=0", f"{whole}?part={count + 1}"):
            with pytest.raises(MCPError, match="part"):
                await text_of(tools, uri)


async def test_a_file_is_replaced_only_when_asked(tmp_path):
    (tmp_path / "a.json").write_text("mine")
    async with hand_built(rooms, workdir=tmp_path) as tools:
        result = await tools.call("export_entities", type="Room", path="a.json")
        assert (result["error"]["cause"], (tmp_path / "a.json").read_text()) == ("already_exists", "mine")
        assert (await tools.retry(hint(result, "file_exists")))["ok"]
    assert json.loads((tmp_path / "a.json").read_text()) == ROOMS


def test_a_file_that_appears_meanwhile_is_kept(tmp_path):
    with pytest.raises(Failure, match="exists already"), Folder(tmp_path).create("a.json", overwrite=False):
        (tmp_path / "a.json").write_text("theirs")
    assert (everything(tmp_path), (tmp_path / "a.json").read_text()) == (["a.json"], "theirs")


@pytest.mark.parametrize(
    "path",
    ["../a.csv", "x/../../a.csv", "{outside}/a.csv", "C:a.csv", "x\\a.csv", "out/a.csv", "l.csv", ".a.csv", "a\0.csv"],
)
async def test_a_path_cannot_leave_the_work_directory(tmp_path, path):
    (work := tmp_path / "work").mkdir()
    (work / "out").symlink_to(tmp_path)
    (work / "l.csv").symlink_to(tmp_path / "a.csv")
    (tmp_path / "a.csv").write_text("private")
    async with hand_built(rooms, workdir=work) as tools:
        result = await tools.call("export_entities", type="Room", path=path.format(outside=tmp_path), overwrite=True)
        assert (result["error"]["kind"], tools.sent) == ("validation", [])
        for name in ("out/a.csv", "l.csv", "%2E%2E/a.csv"):
            with pytest.raises(MCPError):
                await text_of(tools, f"ngsi-ld://files/default/{name}")
    assert (tmp_path / "a.csv").read_text() == "private"


async def test_a_broker_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a.csv").write_text("old")
    async with hand_built(lambda request: httpx.Response(400), workdir=tmp_path) as tools:
        for path in ("a.csv", "new/b.csv"):
            assert not (await tools.call("export_entities", type="Room", path=path, overwrite=True))["ok"]
    assert (everything(tmp_path), (tmp_path / "a.csv").read_text()) == (["a.csv"], "old")


async def test_an_incomplete_scan_writes_no_file(tmp_path):
    async with hand_built(rooms, workdir=tmp_path, max_scan=2) as tools:
        result = await tools.call("export_entities", type="Room", path="a.csv")
    assert (result["error"]["kind"], result["coverage"]["complete"], everything(tmp_path)) == ("limit", False, [])


async def test_a_cancelled_export_leaves_nothing(tmp_path):
    async def cancelling(request):
        assert everything(tmp_path)
        scope.cancel()
        await anyio.sleep_forever()

    async with hand_built(cancelling, workdir=tmp_path) as tools:
        with anyio.CancelScope() as scope:
            await tools.call("export_entities", type="Room", path="out/a.csv")
    assert scope.cancelled_caught
    assert everything(tmp_path) == []


async def test_a_signed_in_caller_has_files_of_their_own_on_every_replica(tmp_path, monkeypatch):
    def sign_in(name):
        monkeypatch.setattr(access, "current_caller", lambda: Caller(name, frozenset({access.READ})))

    (tmp_path / "a.json").write_text("the operator's")
    async with hand_built(rooms, workdir=tmp_path) as one, hand_built(rooms, workdir=tmp_path) as two:
        sign_in("oidc:../ann")
        uri = (await one.data("export_entities", type="Room", path="a.json"))["uri"]
        sign_in("key:bob")
        with pytest.raises(MCPError, match="is empty"):
            await text_of(two, uri)
        await two.data("export_entities", type="Room", attrs=["id"], path="a.json", overwrite=True)
        sign_in("oidc:../ann")
        assert json.loads(await text_of(two, uri)) == ROOMS
    assert (tmp_path / "a.json").read_text() == "the operator's"


def test_a_signed_in_caller_has_a_folder_for_each_connection(tmp_path):
    ann = Caller("key:ann", frozenset({access.READ}))
    with Folder.of(tmp_path, ann, "city").create("a.json", overwrite=False):
        pass
    assert Folder.of(tmp_path, ann, "city").existing("a.json")
    with pytest.raises(Failure, match="no file"):
        Folder.of(tmp_path, ann, "farm").existing("a.json")


async def test_an_attribute_named_by_its_iri_is_exported_under_the_name_that_the_context_gives_it(tmp_path):
    def broker(request):
        found = [{"id": "urn:a:1", "type": "Room", "warmth": prop(21)}]
        return httpx.Response(200, json=found, headers={"NGSILD-Results-Count": "1"})

    async with hand_built(broker, workdir=tmp_path, context_url="https://a.example/c.jsonld") as tools:
        await tools.data("export_entities", type="Room", attrs=["https://a.example/ns#temperature"], path="a.csv")
    assert (tmp_path / "a.csv").read_text("utf-8-sig").split() == ["id,type,warmth", "urn:a:1,Room,21"]


async def test_a_name_in_attrs_that_gave_no_column_is_pointed_out(tmp_path):
    light = {"id": "urn:a:1", "type": "Light", "power": prop(1), "lamp": prop("led"), "fedBy": rel("urn:a:2")}
    server = create_server(Settings(dialect="standard", workdir=tmp_path), transport=transport(DemoStore([light])))
    async with Client(server) as client:
        tools, attrs = Tools(client), ["power", "lmap", "fedBy{contractor}", "colour"]
        result = await tools.call("export_entities", type="Light", attrs=attrs, path="a.csv")
        misspelt, linked, absent = (each for each in result["hints"] if each["kind"] == "no_column")
        assert ('"lamp"' in misspelt["message"], "export_table" in linked["message"]) == (True, True)
        assert "colour" in absent["message"]
        await tools.retry(misspelt)
    assert (tmp_path / "a.csv").read_text("utf-8-sig").split()[0] == "id,type,fedBy.object,lamp,power"
