"""Commands through a live broker and FIWARE's iotagent-node-lib, to a simulated device. All are on loopback."""

import json
import shutil
import subprocess
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.server import create_server
from tests.contract.store import Store
from tests.contract.targets import BROKER, LIVE, serve_contexts
from tests.support import Tools, free_port, hint, needs, prop

pytestmark = pytest.mark.skipif(not LIVE, reason="needs FIWARE_INTEGRATION=1 and a broker on this machine")

AGENT = Path(__file__).parent / "agent"
TANK = "urn:ngsi-ld:Tank:1"
# What the device answers to each value. With 202 it says nothing.
REPLIES = {"jam": (500, b"jammed"), "sleep": (202, b"")}


class Quiet(BaseHTTPRequestHandler):
    def body(self):
        return json.loads(self.rfile.read(int(self.headers["content-length"])))

    def answer(self, status, content=b""):
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def device():
    """(URL, the values that the device has received)."""
    received = []

    class Device(Quiet):
        def do_POST(self):
            received.append(self.body())
            self.answer(*REPLIES.get(str(received[-1]), (200, b"done")))

    with serving(Device) as url:
        yield url, received


@pytest.fixture
def provisioned(device):
    """(the store, the context's URL, the entity's id) of a room whose agent has registered its blind."""
    node = shutil.which("node")
    needs(node and (AGENT / "node_modules").is_dir(), "Node.js and `npm install --prefix tests/live/agent`")
    # Each run has a room of its own, so that no registration of a run that was cut short applies to it.
    store, port, room = Store(BROKER, "live_commands"), free_port(), f"urn:ngsi-ld:Room:{uuid.uuid4().hex[:8]}"
    with serve_contexts() as base:
        context = f"{base}/campus.jsonld"
        options = {"port": port, "broker": BROKER.url, "tenant": store.tenant, "context": context, "device": device[0]}
        command = [node, "--no-deprecation", AGENT / "agent.js", json.dumps(options)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as agent:
            try:
                assert "ready\n" in agent.stdout
                store.seed([{"@context": context, "id": room, "type": "Room", "name": prop("Lab")}])
                blind = {"device_id": "blind", "entity_name": room, "entity_type": "Room"}
                # One command only: Scorpio finds the agent no more once a tenant has had a registration with two.
                body = {"devices": [blind | {"commands": [{"name": "move", "type": "command"}]}]}
                headers = {"fiware-service": store.tenant, "fiware-servicepath": "/"}
                with httpx.Client(base_url=f"http://127.0.0.1:{port}/iot", headers=headers, trust_env=False) as api:
                    api.post("/devices", json=body, timeout=60).raise_for_status()
                    yield store, context, room
            finally:
                agent.kill()
                listing = store.http.get("/csourceRegistrations", params={"id": room})
                for each in listing.json() if listing.is_success else ():
                    store.own(each["id"], under="csourceRegistrations")
                store.clear()


@pytest.fixture
async def tools(provisioned):
    store, context, _ = provisioned
    settings = {"broker_url": BROKER.url, "tenant": store.tenant, "context_url": context, "timeout": 60}
    settings |= {"dialect": BROKER.dialect or "auto", "headers": BROKER.headers}
    allowed = {"enable_commands": True, "enable_writes": True, "confirm_with": "any"}
    async with Client(create_server(Settings(**settings, **allowed))) as client:
        yield Tools(client)


@pytest.fixture
def source():
    """(URL, the attributes that it holds) of a context source that takes updates and serves them back."""
    held = {}

    class Source(Quiet):
        def do_PATCH(self):
            held["level"] = next(member for name, member in self.body().items() if name.endswith("level"))
            self.answer(204)

        def do_POST(self):
            self.do_PATCH()

        def do_GET(self):
            entity = {"id": TANK, "type": "Tank", **held}
            self.answer(200, json.dumps(entity if "/entities/urn" in self.path else [entity]).encode())

    with serving(Source) as url:
        yield url, held


@pytest.mark.parametrize("earlier", [{}, {"level": prop(3)}], ids=["added", "replaced"])
async def test_a_forwarded_write_is_a_success_exactly_if_the_source_has_it(source, earlier):
    (url, held), store = source, Store(BROKER, "live_commands")
    held |= earlier
    registration = {"id": "urn:ngsi-ld:ContextSourceRegistration:tank", "type": "ContextSourceRegistration"}
    registration |= {"information": [{"entities": [{"id": TANK, "type": "Tank"}], "propertyNames": ["level"]}]}
    registration |= {"mode": "exclusive", "operations": ["redirectionOps"], "endpoint": url}
    settings = {"broker_url": BROKER.url, "tenant": store.tenant, "dialect": BROKER.dialect or "auto", "timeout": 60}
    try:
        store.seed([{"id": TANK, "type": "Tank", "name": prop("North")}])
        store.seed([registration], under="csourceRegistrations")
        server = create_server(Settings(**settings, headers=BROKER.headers, enable_writes=True, confirm_writes="none"))
        async with Client(server) as client:
            result = await Tools(client).call("update_entities", id=[TANK], attributes={"level": 7})
        hint(result, "forwarded")
        arrived = held.get("level", {}).get("value") == 7
        assert (result["error"] or {}).get("kind") == (None if arrived else "unconfirmed"), result
    finally:
        store.clear(keep=1)  # The registration goes first, or the deletion of the entity would be forwarded.
        store.clear()


async def test_a_device_succeeds_fails_and_stays_silent_in_turn(tools, provisioned, device):
    room, (_, received) = provisioned[2], device

    async def move(value, wait=30):
        asked = await tools.call("send_command", id=[room], command="move", value=value, wait=wait)
        assert asked["error"]["kind"] == "confirmation_required", asked
        result = await tools.retry(hint(asked, "confirm"))
        (row,) = result["data"]
        return result["ok"], row["status"], row["info"]

    assert (await tools.data("get_attributes", entity_type="Room"))["commands"] == ["move"]
    assert "Room" in [each["typeName"] for each in await tools.data("get_types")]
    for refused in (
        await tools.call("update_entity", entity_id=room, attributes={"move": "up"}),
        await tools.call("upsert_entities", entities=[{"id": room, "type": "Room", "move": "up"}]),
    ):
        assert refused["error"]["cause"] == "command_attribute", refused
    assert received == []

    if (await tools.data("get_broker_info"))["broker"]["name"] == "stellio":  # It forwards no update.
        assert ((await move("up"))[:2], received) == ((False, "not_sent"), [])
        return
    assert await move("up") == (True, "ok", "done")
    assert await move("up") == (True, "ok", "done")
    assert await move("jam") == (False, "error", "jammed")
    assert await move(None) == (True, "ok", "done")
    assert await move({"percent": 40}) == (True, "ok", "done")
    assert await move("sleep", wait=2) == (False, "pending", None)
    # This OK could as well be the late answer to the command before.
    assert (await move("down"))[:2] == (False, "unknown")
    assert await move("down") == (True, "ok", "done")
    assert received == ["up", "up", "jam", "", {"percent": 40}, "sleep", "down", "down"]
