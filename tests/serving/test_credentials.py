import base64
import json
import ssl
import threading

import anyio
import httpx
import pytest
import trustme
from mcp import Client

from tests.serving.support import ROOM, build, on_socket, one_room
from tests.support import Tools, hand_built

SECRET = "hunter2-hunter2"


class Endpoint:
    def __init__(self):
        self.requests, self.reply = [], None

    def __call__(self, request):
        self.requests.append(request)
        token = {"access_token": f"broker-token-{len(self.requests)}", "token_type": "Bearer", "expires_in": 300}
        return self.reply(request) if self.reply else httpx.Response(200, json=token)


@pytest.fixture
def endpoint():
    made = Endpoint()
    with on_socket(made) as base:
        made.url = f"{base}/token"
        yield made


def signed_in(url, handler=one_room, **settings):
    return hand_built(handler, oauth_token_url=url, oauth_client_id="mcp", oauth_client_secret=SECRET, **settings)


async def read(tools):
    return await tools.call("get_entity", entity_id=ROOM["id"])


async def token_used(tools):
    assert (await read(tools))["ok"]
    return tools.sent[-1].headers["authorization"]


async def test_concurrent_calls_share_a_token_that_is_renewed_before_it_expires(endpoint, clock):
    async with signed_in(endpoint.url, oauth_scope="broker") as tools:
        async with anyio.create_task_group() as group:
            for _ in range(10):
                group.start_soon(read, tools)
        clock.now += 230
        assert await token_used(tools) == "Bearer broker-token-1"
        clock.now += 20
        assert await token_used(tools) == "Bearer broker-token-2"
    request = endpoint.requests[0]
    assert request.content == b"grant_type=client_credentials&scope=broker"
    assert request.headers["authorization"] == "Basic " + base64.b64encode(f"mcp:{SECRET}".encode()).decode()


async def test_a_token_outlasts_an_endpoint_that_is_down_and_the_server_recovers(endpoint, clock):
    async with signed_in(endpoint.url) as tools:
        await read(tools)
        endpoint.reply = lambda _: httpx.Response(503)
        clock.now += 299
        assert await token_used(tools) == "Bearer broker-token-1"
        clock.now += 1.5
        assert (await read(tools))["error"]["cause"] == "unavailable"
        assert (tools.sent, len(endpoint.requests)) == ([], 2)
        endpoint.reply = None
        clock.now += 3
        assert await token_used(tools) == "Bearer broker-token-3"


async def test_a_refused_token_is_hidden_and_replaced_but_no_request_is_repeated(endpoint, clock):
    def broker(request):
        header = request.headers["authorization"]
        return httpx.Response(401, json={"detail": header}) if header.endswith("-1") else one_room(request)

    async with signed_in(endpoint.url, broker) as tools:
        refusal = await read(tools)
        assert (refusal["error"]["cause"], len(tools.sent)) == ("unauthorized", 1)
        assert "broker-token" not in json.dumps(refusal)
        clock.now += 3
        assert await token_used(tools) == "Bearer broker-token-2"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (httpx.Response(401, json={"error": "invalid_client", "error_description": SECRET}), "unauthorized"),
        (httpx.Response(400, json={"error": SECRET}), "unauthorized"),
        (httpx.Response(200, text=f"<html>{SECRET}"), "unavailable"),
        (httpx.Response(200, json=[]), "unavailable"),
        (httpx.Response(200, json={}), "unavailable"),
        (httpx.Response(200, json={"access_token": "two\nlines"}), "unavailable"),
        (httpx.Response(307, headers={"location": "/elsewhere"}), "unavailable"),
    ],
)
async def test_without_a_token_nothing_is_sent_and_no_secret_shown(endpoint, clock, reply, cause):
    endpoint.reply = lambda _: reply
    async with signed_in(endpoint.url) as tools:
        results = [await read(tools) for _ in range(3)]
        assert (results[0]["error"]["cause"], tools.sent, len(endpoint.requests)) == (cause, [], 1)
        assert SECRET not in json.dumps(results)


async def test_the_token_request_has_the_deadline(endpoint):
    release = threading.Event()
    endpoint.reply = lambda _: release.wait(30) and httpx.Response(204)
    async with signed_in(endpoint.url, timeout=0.2) as tools:
        message = (await read(tools))["error"]["message"]
    release.set()
    assert "did not answer within 0.2 s. Nothing was sent." in message


async def test_the_token_endpoint_is_verified_with_the_private_ca(tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with on_socket(Endpoint(), tls) as base:
        async with signed_in(base) as tools:
            assert "certificate" in (await read(tools))["error"]["message"]
        async with signed_in(base, ca_file=tmp_path / "ca.pem") as tools:
            assert (await read(tools))["ok"]


async def test_tokens_never_cross_connections(endpoint, config, monkeypatch):
    monkeypatch.setenv("BROKER_SECRET", SECRET)
    shared = f"""
        broker_url = "http://one.test"
        dialect = "standard"
        oauth_token_url = "{endpoint.url}"
        oauth_client_id = "mcp"
        oauth_client_secret_env = "BROKER_SECRET"
    """
    server, sent = build(config=config(f"[connections.a]{shared}[connections.b]{shared}"))
    async with Client(server) as client:
        for name in "aba":
            await Tools(client).data("get_entity", entity_id=ROOM["id"], connection=name)
    assert [request.headers["authorization"][-1] for request in sent] == ["1", "2", "1"]


async def test_a_write_whose_token_is_refused_is_sent_once(endpoint):
    def broker(request):
        return httpx.Response(404 if request.method == "GET" else 401)

    async with signed_in(endpoint.url, broker, enable_writes=True) as tools:
        assert (await tools.call("create_entity", entity=ROOM))["error"]["cause"] == "unauthorized"
        assert [request.method for request in tools.sent if request.method != "GET"] == ["POST"]


async def test_wilmas_refusal_of_a_good_token_is_a_missing_permission(endpoint, clock):
    denial = {"type": "urn:dx:as:InvalidRole", "title": "Unauthorized", "detail": "User access-token not authorized"}
    async with signed_in(endpoint.url, lambda _: httpx.Response(401, json=denial)) as tools:
        assert "do not permit this request" in (await read(tools))["error"]["message"]
        clock.now += 10
        await read(tools)
    assert len(endpoint.requests) == 1
