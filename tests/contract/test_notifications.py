"""Real notifications, received on loopback. A cassette cannot hold them, so these run only on a live broker."""

import json
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anyio
import pytest

from tests.support import hint, point, prop, rel

SETTINGS = {"toolsets": ["core", "subscriptions"], "enable_writes": True, "confirm_writes": "none"}
STATES = {
    "a": {"t": prop(35), "name": prop("Blue room"), "on": prop(True), "in": rel("urn:x:1"), "location": point(7, 50)},
    "b": {"t": prop(30.0), "name": prop("a+b 5%"), "on": prop(False), "in": rel("urn:x:2"), "location": point(8, 51)},
    "c": {"t": prop(9.5), "name": prop("Köln"), "address": prop({"city": "Bonn"})},
    "d": {"other": prop(1)},
}
BOX = [[[6, 49], [7.5, 49], [7.5, 50.5], [6, 50.5], [6, 49]]]
# Every broker must take these.
EVERYWHERE = {
    "t>30": "a",
    "t==30": "b",
    "t!=30": "ac",
    "t==9.5,35": "ac",
    "t!=9.5,35": "b",
    "t==9..30": "bc",
    "t==9.75..35": "ab",
    "t!=10..31": "ac",
    "t": "abc",
    "on!=true": "b",
    'name=="a+b 5%"': "b",
    'name!="Köln"': "ab",
    "in==urn:x:1": "a",
    'in!="urn:x:1"': "b",
    'address[city]=="Bonn"': "c",
    't>31;on==true|name=="Köln"': "ac",
}
# A broker gets these right, or they are refused.
SOMEWHERE = [
    ({"q": "!t"}, "d"),
    ({"q": 'name~="^Blue"'}, "a"),
    ({"georel": "within", "geometry": "Polygon", "coordinates": BOX}, "a"),
    ({"georel": "near;maxDistance==500", "geometry": "Point", "coordinates": [7, 50]}, "a"),
]


@pytest.fixture
def receiver(target):
    """(URL, the names of the entities received by path). It answers 500 on /broken."""
    if target.mode != "live":
        pytest.skip("needs a live broker that can reach this machine's loopback")
    received = defaultdict(set)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body, path = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.path.partition("?")[0]
            received[path].update(entity["id"].rpartition(":")[2] for entity in body["data"])
            self.send_response(500 if path == "/broken" else 204)
            self.end_headers()

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", received
        server.shutdown()


async def subscribe(tools, store, url, path, **wish):
    name = f"urn:ngsi-ld:Subscription:{path}"
    store.own(name, under="subscriptions")
    return await tools.call("create_subscription", type="Probe", endpoint=f"{url}/{path}", subscription_id=name, **wish)


def probes(names):
    return [{"id": f"urn:ngsi-ld:Probe:{name}", "type": "Probe", **STATES[name]} for name in names]


async def test_each_accepted_filter_notifies_of_exactly_its_matches(receiver, subscribing, connect, store):
    url, received = receiver
    tools, expected = await connect(notify_urls=[url]), {}
    cases = [({"q": q}, names) for q, names in EVERYWHERE.items()]
    cases += [({"id": ["urn:ngsi-ld:Probe:a", "urn:ngsi-ld:Probe:d"]}, "ad"), ({"watch": ["on"]}, "ab")]
    for number, (wish, names) in enumerate(cases + SOMEWHERE):
        result = await subscribe(tools, store, url, number, **wish)
        if result["ok"]:
            expected[f"/{number}"] = set(names)
        else:
            assert (number >= len(cases), result["error"]["cause"]) == (True, "unsupported"), (wish, result)
    store.seed(probes(STATES))
    for _ in range(100):
        if received == expected:
            break
        await anyio.sleep(0.1)
    await anyio.sleep(1)  # For a notification that should not come.
    assert received == expected


async def test_the_listing_tells_a_delivery_from_a_failure(receiver, subscribing, connect, store):
    url, _ = receiver
    tools = await connect(notify_urls=[url])
    for path in ("broken", "working"):
        assert (await subscribe(tools, store, url, path))["ok"]
    store.seed(probes("a"))
    for _ in range(100):
        listing = await tools.call("list_subscriptions")
        found = {each["id"].rpartition(":")[2]: each for each in listing["data"]}
        if (statuses := {path: each["delivery"]["status"] for path, each in found.items()}) == {
            "broken": "failed",
            "working": "ok",
        }:
            break
        await anyio.sleep(0.1)
    assert statuses == {"broken": "failed", "working": "ok"}
    assert (found["broken"]["status"], bool(found["broken"]["delivery"]["last_failure"])) == ("active", True)
    assert "broken" in hint(listing, "delivery_failing")["message"]
