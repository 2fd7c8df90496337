"""What gateways in front of a broker do: quote our credentials, ask us to wait, and refuse in their own words."""

import base64
import html
import json
import time
from email.utils import formatdate
from urllib.parse import quote

import anyio
import httpx
import pytest

from fiware_mcp.broker.http.transport import Transport
from fiware_mcp.config import API_ROOT, Settings
from fiware_mcp.results import Failure
from tests.support import hand_built, prop

pytestmark = pytest.mark.anyio

ROOM = {"id": "urn:ngsi-ld:Room:1", "type": "Room", "name": prop("Hall")}
SECRET = "Zm9v/c2VjcmV0+dG9rZW4=="
SENT = {
    "bearer": {"Authorization": f"Bearer {SECRET}"},
    "cookie": {"Cookie": f"lang=en; session={SECRET}; theme=dark"},
    "basic": {"Authorization": "Basic " + base64.b64encode(f"mcp:{SECRET}".encode()).decode()},
}
SAID = json.dumps({"title": f"Bad token {SECRET}"})
QUOTES = {
    "plain": (401, {}, SAID),
    "slashes": (401, {}, SAID.replace("/", "\\/")),
    "unicode": (403, {}, SAID.replace("=", "\\u003d").replace("c", "\\u0063")),
    "nested": (502, {}, json.dumps({"detail": SAID.replace("/", "\\/")})),
    "location": (302, {"location": f"/login?token={quote(quote(SECRET, safe=''))}"}, ""),
    "html": (200, {}, f"<p>{html.escape(SECRET).replace('/', '&#x2F;').replace('+', '&plus;')}</p>"),
    "json": (200, {}, json.dumps({"id": "7", "type": "error", "token": SECRET.rstrip("=")})),
    "cut": (500, {}, "x" * 185 + SECRET),
}


async def read(tools):
    return await tools.call("get_entity", entity_id=ROOM["id"])


@pytest.mark.parametrize("sent", SENT)
async def test_a_quoted_credential_is_hidden_however_it_is_spelt(sent):
    async with hand_built(lambda _: httpx.Response(status, headers=headers, text=body), headers=SENT[sent]) as tools:
        for form, quoted in QUOTES.items():
            status, headers, body = quoted
            text = json.dumps(await read(tools))
            assert "[hidden]" in text, (form, text)
            assert "Zm9v" not in text, (form, text)


async def test_stored_data_is_never_rewritten():
    stored = ROOM | {"name": prop(SECRET)}
    async with hand_built(lambda _: httpx.Response(200, json=stored), headers=SENT["bearer"]) as tools:
        assert (await read(tools))["data"] == stored


def limited(retry_after, times=1):
    refusals = iter(range(times))

    def answer(_):
        if next(refusals, None) is None:
            return httpx.Response(200, json=ROOM)
        return httpx.Response(429, headers={"retry-after": retry_after} if retry_after else {})

    return answer


@pytest.mark.parametrize(("retry_after", "least"), [("1", 1), (formatdate(0, usegmt=True), 0.25)])
async def test_a_read_waits_out_a_429(retry_after, least):
    async with hand_built(limited(retry_after)) as tools:
        started = time.monotonic()
        assert ((await read(tools))["data"], len(tools.sent)) == (ROOM, 2)
        assert time.monotonic() - started >= least


@pytest.mark.parametrize(("retry_after", "most"), [("60", 1), (None, 1), ("soon", 1), ("9" * 400, 1), ("0", 3)])
async def test_a_wait_beyond_the_deadline_is_the_callers_to_decide(retry_after, most):
    async with hand_built(limited(retry_after, times=99), timeout=0.6) as tools:
        assert (await read(tools))["error"]["cause"] == "rate_limited"
        assert len(tools.sent) <= most


async def test_a_write_is_not_repeated_after_a_429():
    def answer(request):
        return httpx.Response(404) if request.method == "GET" else httpx.Response(429, headers={"retry-after": "0"})

    async with hand_built(answer, enable_writes=True) as tools:
        assert (await tools.call("create_entity", entity=ROOM))["error"]["cause"] == "rate_limited"
        assert [request.method for request in tools.sent].count("POST") == 1


@pytest.mark.parametrize(
    ("method", "path", "is_read"),
    [
        ("POST", "/entityOperations/query", True),
        ("POST", "/temporal/entityOperations/query", True),
        ("POST", "/entityOperations/upsert", False),
        ("DELETE", "/entities/urn:a%2FentityOperations%2Fquery", False),
    ],
)
async def test_a_query_by_post_is_a_read(method, path, is_read):
    """It is sent again after a 429, and its timeout does not speak of a write."""
    bodies, settings = [], Settings()

    def answer(request):
        bodies.append(request.content)
        if len(bodies) == 2:
            return httpx.Response(429, headers={"retry-after": "0"})
        raise httpx.ReadTimeout("slow")

    async with Transport(settings, httpx.MockTransport(answer)) as http:
        url = settings.broker_url + API_ROOT + path
        with pytest.raises(Failure) as timeout:
            await http.exchange(method, url, {"limit": 1}, json={"type": "Query"})
        with pytest.raises(Failure):
            await http.exchange(method, url, {"limit": 1}, json={"type": "Query"})
    assert ("may have been applied" in timeout.value.message) != is_read
    assert bodies == [b'{"type":"Query"}'] * (3 if is_read else 2)


@pytest.mark.parametrize(("scan_timeout", "kinds"), [(50, {None}), (0.1, {None, "limit"})])
async def test_time_in_our_own_queue_is_no_timeout_of_the_broker(scan_timeout, kinds):
    async def slow(_):
        await anyio.sleep(0.15)
        return httpx.Response(200, json=ROOM)

    async def one():
        found.add(((await read(tools))["error"] or {}).get("kind"))

    found = set()
    async with (
        hand_built(slow, timeout=0.9, scan_timeout=scan_timeout, max_concurrent_requests=1) as tools,
        anyio.create_task_group() as group,
    ):
        for _ in range(10):
            group.start_soon(one)
    assert found == kinds


async def test_mintakas_unknown_tenant_is_understood():
    problem = {"type": "https://uri.etsi.org/ngsi-ld/errors/NonexistentTenant ", "title": "Tenant does not exist."}
    async with hand_built(lambda _: httpx.Response(404, json=problem), tenant="north") as tools:
        assert (await read(tools))["error"]["cause"] == "unknown_tenant"


async def test_the_link_header_names_its_type_as_stellio_demands():
    async with hand_built(lambda _: httpx.Response(200, json=ROOM), context_url="http://c.test/c") as tools:
        await read(tools)
    link = '<http://c.test/c>; rel="http://www.w3.org/ns/json-ld#context"; type="application/ld+json"'
    assert tools.sent[0].headers["link"] == link
