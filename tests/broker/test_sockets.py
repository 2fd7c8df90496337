"""The transport against real loopback sockets that misbehave."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress

import pytest
import trustme
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.server import create_server
from tests.support import Tools, free_port

BODY = b'{"id":"urn:room:1","type":"Room"}'
HEAD = b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n"


@asynccontextmanager
async def tools_on(url, **settings):
    async with Client(create_server(Settings(broker_url=url, dialect="standard", **settings))) as client:
        yield Tools(client)


@asynccontextmanager
async def listening(answer, tls=None):
    """`answer(reader, writer)` runs for each connection, once the head of its first request has come."""

    async def connected(reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await reader.readuntil(b"\r\n\r\n")
            await answer(reader, writer)
        writer.close()

    server = await asyncio.start_server(connected, "127.0.0.1", 0, ssl=tls)
    try:
        yield f"{'https' if tls else 'http'}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()


async def whole(_, writer):
    writer.write(HEAD % len(BODY) + BODY)


async def read(url, **settings):
    async with tools_on(url, **settings) as tools:
        return await tools.call("get_entity", entity_id="urn:room:1")


async def test_a_dead_broker_is_a_connection_error():
    result = await read(f"http://127.0.0.1:{free_port()}")
    assert (result["status"], result["error"]["kind"], result["error"]["cause"]) == (None, "connection", "unavailable")


async def test_the_deadline_covers_a_dripping_reply():
    async def drip(_, writer):
        writer.write(HEAD % 100_000)
        while True:
            writer.write(b" ")
            await writer.drain()
            await asyncio.sleep(0.02)

    async with listening(drip) as url:
        assert (await read(url, timeout=0.3))["error"]["kind"] == "timeout"


async def test_a_reply_cut_short_is_a_connection_error():
    async def cut(_, writer):
        writer.write(HEAD % 500 + BODY)

    async with listening(cut) as url:
        assert "lost before its reply was complete" in (await read(url))["error"]["message"]


async def test_a_cancelled_call_closes_its_request():
    asked, closed = asyncio.Event(), asyncio.Event()

    async def never(reader, _):
        asked.set()
        await reader.read()
        closed.set()

    async with listening(never) as url, tools_on(url, timeout=600) as tools:
        call = asyncio.create_task(tools.call("get_entity", entity_id="urn:room:1"))
        await asked.wait()
        call.cancel()
        await asyncio.wait_for(closed.wait(), 30)
        assert closed.is_set()


async def test_calls_share_one_connection():
    connections = []

    async def kept_alive(reader, writer):
        connections.append(writer)
        while True:
            await whole(reader, writer)
            await reader.readuntil(b"\r\n\r\n")

    async with listening(kept_alive) as url, tools_on(url) as tools:
        for _ in range(3):
            await tools.data("get_entity", entity_id="urn:room:1")
    assert len(connections) == 1


async def test_a_proxy_in_the_environment_is_not_used(monkeypatch):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.delenv("no_proxy", raising=False)
    async with listening(whole) as url:
        assert (await read(url))["ok"]


@pytest.mark.parametrize("trusted", [False, True])
async def test_tls_is_verified_and_a_private_ca_can_be_added(tmp_path, trusted):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    async with listening(whole, tls) as url:
        result = await read(url, ca_file=tmp_path / "ca.pem" if trusted else None)
    assert result["ok"] is trusted
    assert trusted or "NGSI_LD_CA_FILE" in result["error"]["message"]
