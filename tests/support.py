"""Driving the server as a client does."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import httpx
import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.server import create_server

ROOT = Path(__file__).parent.parent
SERVER = [sys.executable, "-m", "fiware_mcp"]


class Tools:
    """An MCP client's view of the tools. `sent` holds the broker requests of the last call, when in process."""

    def __init__(self, client, sent=None):
        self.client, self.sent = client, sent

    async def call(self, tool, /, **arguments):
        """The result object, whether `ok` or not."""
        if self.sent is not None:
            self.sent.clear()
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    async def data(self, tool, /, **arguments):
        result = await self.call(tool, **arguments)
        assert result["ok"], result
        return result["data"]

    async def retry(self, hint):
        return await self.call(hint["retry"]["tool"], **hint["retry"]["arguments"])


def hint(result, kind):
    """The result's one hint of that kind."""
    found = [hint for hint in result.get("hints", []) if hint["kind"] == kind]
    assert len(found) == 1, result.get("hints")
    return found[0]


def ids(result):
    assert result["ok"], result
    return [entity["id"] for entity in result["data"]]


def prop(value, **members):
    return {"type": "Property", "value": value, **members}


def rel(target, **members):
    return {"type": "Relationship", "object": target, **members}


def point(longitude, latitude):
    return {"type": "GeoProperty", "value": {"type": "Point", "coordinates": [longitude, latitude]}}


class Watched(httpx.AsyncBaseTransport):
    """Notes each request, and each exception, even one that the server goes on to swallow."""

    def __init__(self, inner):
        self.inner, self.sent, self.raised = inner, [], []

    async def handle_async_request(self, request):
        self.sent.append(request)
        try:
            return await self.inner.handle_async_request(request)
        except Exception as error:
            self.raised.append(error)
            raise

    async def aclose(self):
        await self.inner.aclose()


@asynccontextmanager
async def hand_built(handler, *, client=None, **settings):
    """The tools on a broker whose replies `handler(request)` builds by hand. It is not probed for its dialect."""
    transport = Watched(httpx.MockTransport(handler))
    server = create_server(Settings(**{"dialect": "standard", **settings}), transport=transport)
    async with Client(server, **(client or {})) as connected:
        yield Tools(connected, transport.sent)


def environment(**settings):
    """The environment of a server process with these settings."""
    named = {
        f"NGSI_LD_{name.upper()}": str(value) if isinstance(value, str | Path) else json.dumps(value)
        for name, value in settings.items()
        if value is not None
    }
    return {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "generated")]), **named}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def http_server(*flags, command=SERVER, stderr=None, **settings):
    """A server process on a loopback port, as (URL of /mcp, process)."""
    port = free_port()
    process = subprocess.Popen(
        [*command, "--http", "--port", str(port), *flags], env=environment(**settings), stderr=stderr
    )
    try:
        for _ in range(600):
            assert process.poll() is None, "the server stopped while starting"
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}/mcp", process
    finally:
        process.kill()
        process.wait()


def needs(found, what):
    """Skip without a program that only some tests need. CI installs them all, so there it fails."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")
    return found
