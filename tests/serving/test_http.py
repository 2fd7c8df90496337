import signal
import subprocess
import threading

import anyio
import httpx
import pytest

from fiware_mcp import Settings, SettingsError, create_app, load_settings
from fiware_mcp.serving import health
from tests.serving.support import (
    MODES,
    ROOM,
    api_keys,
    connect,
    key_of,
    on_socket,
    one_room,
    send,
    serving,
    status,
)
from tests.support import SERVER, environment, free_port, http_server


@pytest.mark.parametrize("bound", ["127.0.0.1", "::1", "0.0.0.0", "::", "192.0.2.7", None])
async def test_host_and_origin_are_checked_on_every_bind_address(bound):
    async with serving(host=bound) as (url, _):
        for version in ("2025-11-25", "2026-07-28"):
            for host in ("evil.test", "localhost.evil.test", "127.0.0.1:80@evil.test"):
                assert await status(url, host=host, mcp_protocol_version=version) == 421
            for origin in ("https://evil.test", "null", "http://localhost:1.evil.test"):
                assert await status(url, origin=origin, mcp_protocol_version=version) == 403
        assert await status(url, host="localhost:5001", origin="http://localhost:6274") == 200
        assert await status(url, host="192.0.2.7:5001") == (200 if bound == "192.0.2.7" else 421)


async def test_the_allowed_lists_extend_the_checks_and_let_a_page_call():
    lists = {"allowed_hosts": "mcp.test", "allowed_origins": "https://chat.test/", "api_keys": api_keys(a="ngsi:read")}
    async with serving(host="0.0.0.0", **lists) as (url, _):
        for host in ("mcp.test", "MCP.test:8443", "localhost"):
            reply = await send(url, key_of("a"), host=host, origin="https://chat.test")
            assert (reply.status_code, reply.headers["access-control-allow-origin"]) == (200, "https://chat.test")
        preflight = {"method": "OPTIONS", "access_control_request_method": "POST"}
        assert await status(url, origin="https://chat.test", **preflight) == 200
        assert await status(url, origin="http://chat.test", **preflight) == 403
        assert await status(url, host="other.test") == 421


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("allowed_hosts", "*"),
        ("allowed_hosts", "https://a.test"),
        ("allowed_origins", "a.test"),
        ("allowed_origins", "https://*"),
    ],
)
def test_an_entry_that_could_never_match_stops_the_start(name, value):
    with pytest.raises(SettingsError, match=f"NGSI_LD_{name.upper()}: must list"):
        load_settings(**{name: value})


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.0.2.7", "mcp.test", "", None])
def test_beyond_loopback_anonymous_writes_need_a_switch(host, caplog):
    with pytest.raises(SettingsError, match="NGSI_LD_ALLOW_ANONYMOUS_WRITES=true"):
        create_app(Settings(enable_writes=True, allow_anonymous_writes="false"), host=host)
    create_app(Settings(enable_writes=True, api_keys=api_keys(a="ngsi:write")), host=host)
    assert not caplog.text
    create_app(Settings(enable_writes=True, allow_anonymous_writes="true"), host=host)
    assert "can read and change" in caplog.text
    create_app(Settings(), host=host)
    assert "can read the" in caplog.text


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "localhost", "::1"])
def test_on_loopback_writes_need_no_sign_in(host, caplog):
    create_app(Settings(enable_writes=True), host=host)
    assert not caplog.text


def test_the_command_refuses_anonymous_writes_of_a_named_connection_in_one_line(two_brokers):
    command = [*SERVER, "--http", "--host", "0.0.0.0", "--port", str(free_port())]
    ended = subprocess.run(command, env=environment(config=two_brokers), capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert ended.stderr.count("\n") == 1
    assert "NGSI_LD_ALLOW_ANONYMOUS_WRITES" in ended.stderr


async def test_readiness_follows_the_brokers_and_the_issuer_and_names_none(two_brokers, issuer, clock):
    down = set()

    def broker(request):
        if request.url.host in down:
            raise httpx.ConnectError("refused")
        return httpx.Response(404)

    async def ready(*hosts):
        down.clear()
        down.update(hosts)
        clock.now += health.CACHE_SECONDS + 1
        reply = await send(url.replace("/mcp", "/readyz"), method="GET", host="10.0.0.9")
        return reply.status_code, reply.json()

    async with serving(broker, config=two_brokers, **issuer.settings) as (url, sent):
        issuer.down = True
        assert await ready() == (503, {"ok": False, "brokers": "up", "issuer": "down"})
        issuer.down = False
        assert await ready("farm.test") == (200, {"ok": True, "brokers": "degraded", "issuer": "up"})
        assert await ready("farm.test", "city.test") == (503, {"ok": False, "brokers": "down", "issuer": "up"})
        sent.clear()
        assert await status(url.replace("/mcp", "/readyz"), method="GET") == 503
        assert await status(url.replace("/mcp", "/healthz"), method="GET") == 200
        assert not sent
        assert (await ready())[0] == 200


@pytest.mark.parametrize("mode", MODES)
async def test_sigterm_lets_a_running_call_finish_and_ends_idle_streams(mode):
    arrived, release = threading.Event(), threading.Event()

    def slow(request):
        arrived.set()
        release.wait(30)
        return one_room(request)

    async def stop(url, process):
        await anyio.to_thread.run_sync(arrived.wait, 30)
        process.send_signal(signal.SIGTERM)
        await anyio.sleep(1.5)  # Longer than the SSE library takes to cut a response.
        assert process.poll() is None
        release.set()

    with on_socket(slow) as broker, http_server(broker_url=broker, dialect="standard", timeout=30) as (url, process):
        session = {"mcp-session-id": (await send(url)).headers["mcp-session-id"], "accept": "text/event-stream"}
        async with (
            httpx.AsyncClient(trust_env=False, timeout=30) as http,
            http.stream("GET", url, headers=session) as idle,
            connect(url, mode=mode) as tools,
            anyio.create_task_group() as group,
        ):
            assert idle.status_code == 200
            await tools.client.list_tools()
            group.start_soon(stop, url, process)
            assert await tools.data("get_entity", entity_id=ROOM["id"]) == ROOM
            await idle.aread()
            await anyio.to_thread.run_sync(process.wait, 20)


async def test_sigterm_does_not_wait_for_a_listening_client():
    with http_server() as (url, process):
        async with connect(url) as tools, tools.client.listen(tools_list_changed=True):
            process.send_signal(signal.SIGTERM)
            assert await anyio.to_thread.run_sync(process.wait, 20) == -signal.SIGTERM


async def test_spans_go_to_the_standard_endpoint_even_on_sigterm(monkeypatch):
    exported = []
    with (
        on_socket(lambda request: exported.append(request) or httpx.Response(200)) as collector,
        on_socket(one_room) as broker,
    ):
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector)
        monkeypatch.setenv("OTEL_SERVICE_NAME", "town-mcp")
        with http_server(broker_url=broker, dialect="standard") as (url, process):
            async with connect(url) as tools:
                await tools.data("get_entity", entity_id=ROOM["id"])
            process.send_signal(signal.SIGTERM)
            process.wait(30)
    assert {request.url.path for request in exported} == {"/v1/traces"}
    spans = b"".join(request.content for request in exported)
    assert b"tools/call get_entity" in spans
    assert b"town-mcp" in spans
    assert ROOM["id"].encode() not in spans
