"""Handing a file to a shared server, and fetching what its tools write."""

import base64
import json

import httpx
import pytest

from fiware_mcp import Caller
from fiware_mcp.demo import api
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.toolsets.workdir.folder import Folder
from tests.serving.support import api_keys, connect, key_of, serving

pytestmark = pytest.mark.anyio

ROOMS = b"id,floor\n1,2\n"
KEYS = api_keys(ann="ngsi:read ngsi:write", bob="ngsi:read ngsi:write", eve="ngsi:read:farm")
ANN = Caller("key:ann", frozenset())


@pytest.fixture
def workdir(tmp_path):
    (tmp_path / "work").mkdir()
    return tmp_path / "work"


@pytest.fixture
async def shared(workdir, two_brokers, tmp_path):
    """As (URL of /mcp, `await ask(caller, method, route)`)."""
    settings = {"config": two_brokers, "api_keys": KEYS, "workdir": workdir, "max_upload_bytes": 100_000}
    async with (
        serving(api.transport(DemoStore()).handler, audit_log=str(tmp_path / "audit"), **settings) as (url, _),
        httpx.AsyncClient(base_url=url.removesuffix("mcp"), trust_env=False) as http,
    ):

        async def ask(name, method, route, content=None, **headers):
            headers |= {"authorization": f"Bearer {key_of(name)}"} if name else {}
            return await http.request(method, route, content=content, headers=headers)

        yield url, ask


def kept(workdir):
    return sorted(path.name for path in workdir.rglob("*") if path.is_file())


async def test_an_upload_serves_on_each_of_its_callers_connections_and_no_one_elses(shared, tmp_path):
    url, ask = shared
    reply = await ask("ann", "PUT", "uploads/in/räume 1.csv", ROOMS)
    assert (reply.status_code, reply.json()["data"]) == (201, {"path": "in/räume 1.csv", "bytes": len(ROOMS)})
    for name, connection, ok in (("ann", "city", True), ("ann", "farm", True), ("bob", "city", False)):
        async with connect(url, key_of(name)) as tools:
            given = {"path": "in/räume 1.csv", "type": "Room", "dry_run": True, "connection": connection}
            assert (await tools.call("import_entities", **given))["ok"] is ok
    line = json.loads((tmp_path / "audit").read_text().splitlines()[0])
    assert (line["caller"], line["method"], line["outcome"]) == ("key:ann", "files/upload", "ok")


async def test_an_upload_is_replaced_or_deleted_only_when_asked(shared, workdir):
    _, ask = shared
    steps = [("PUT", ""), ("PUT", ""), ("PUT", "?overwrite=true"), ("DELETE", ""), ("DELETE", "")]
    statuses = [(await ask("ann", method, f"uploads/a.csv{query}", ROOMS)).status_code for method, query in steps]
    assert (statuses, kept(workdir)) == ([201, 409, 201, 200, 404], [])


async def test_a_refused_upload_leaves_nothing(shared, workdir):
    async def endless():
        for _ in range(20):
            yield b"x" * 10_000

    _, ask = shared
    assert (await ask("ann", "PUT", "uploads/first.csv", b"x" * 60_000)).status_code == 201
    for status, name, path, content, headers in [
        (401, None, "a.csv", ROOMS, {}),
        (403, "eve", "a.csv", ROOMS, {}),
        (421, "ann", "a.csv", ROOMS, {"host": "other.test"}),
        (400, "ann", "%2E%2E/city/a.csv", ROOMS, {}),
        (400, "ann", "a.sh", ROOMS, {}),
        (413, "ann", "a.csv", b"x" * 60_000, {}),
        (413, "bob", "a.csv", endless(), {}),
    ]:
        assert (await ask(name, "PUT", f"uploads/{path}", content, **headers)).status_code == status, (name, path)
    assert kept(workdir) == ["first.csv"]


async def test_a_file_in_a_connections_folder_still_counts_and_the_later_one_wins(shared, workdir):
    _, ask = shared
    with Folder.of(workdir, ANN, "city").create("a.csv", overwrite=False) as file:
        file.write("older")
    assert (await ask("ann", "GET", "files/city/a.csv")).text == "older"
    await ask("ann", "PUT", "uploads/a.csv", ROOMS)
    assert (await ask("ann", "GET", "files/city/a.csv")).content == ROOMS


async def test_a_binary_file_is_fetched_by_its_owner_alone(shared, workdir, monkeypatch):
    url, ask = shared
    with Folder.of(workdir, ANN, "city").create_binary("a.xlsx", overwrite=False) as file:
        file.write(content := bytes(range(256)))
    reply = await ask("ann", "GET", "files/city/a.xlsx")
    assert (reply.content, reply.headers["content-security-policy"]) == (content, "sandbox")
    assert [(await ask(name, "GET", "files/city/a.xlsx")).status_code for name in (None, "bob", "eve")] == [
        401,
        404,
        400,
    ]
    monkeypatch.setattr("fiware_mcp.toolsets.workdir.links.PART_BYTES", 200)
    async with connect(url, key_of("ann")) as tools:
        parts = [await tools.client.read_resource(f"ngsi-ld://files/city/a.xlsx?part={n}") for n in (1, 2)]
    assert b"".join(base64.b64decode(part.contents[0].blob) for part in parts) == content


async def test_a_server_without_writes_takes_no_upload(workdir):
    async with serving(workdir=workdir) as (url, _), httpx.AsyncClient(trust_env=False) as http:
        reply = await http.put(url.replace("mcp", "uploads/a.csv"), content=ROOMS)
    assert (reply.status_code, reply.json()["error"]["kind"]) == (403, "read_only")
