"""What one caller may take of the server, and how a server ends when its client does."""

import json
import subprocess

import httpx
import pytest
from mcp import MCPError

from tests.serving.support import HELLO, MODES, PING, api_keys, connect, key_of, send, serving
from tests.support import SERVER, environment

pytestmark = pytest.mark.anyio


async def test_a_caller_who_opens_too_many_sessions_loses_only_their_own_idlest():
    async def opened(name):
        return (await send(url, key_of(name))).headers["mcp-session-id"]

    async def alive(name, session):
        return (await send(url, key_of(name), body=PING, mcp_session_id=session)).status_code != 404

    async with serving(api_keys=api_keys(ann="ngsi:read", bob="ngsi:read"), max_sessions=2) as (url, _):
        bobs, first, second = await opened("bob"), await opened("ann"), await opened("ann")
        assert await alive("ann", first)
        third = await opened("ann")
        assert [await alive("ann", each) for each in (first, second, third)] == [True, False, True]
        await send(url, key_of("ann"), method="DELETE", mcp_session_id=third)
        await opened("ann")
        assert await alive("ann", first)
        assert await alive("bob", bobs)


def rooms(megabytes):
    return [{"id": f"urn:room:{n}", "type": "Room", "plan": "x" * 999_000} for n in range(megabytes)]


@pytest.mark.parametrize("mode", MODES)
async def test_a_tools_stated_size_holds_over_http_and_more_is_explained(mode):
    async with (
        serving(lambda _: httpx.Response(200, json=[]), enable_writes=True) as (url, _),
        connect(url, mode=mode) as tools,
    ):
        assert (await tools.data("upsert_entities", entities=rooms(20), dry_run=True))["counts"]["create"] == 20
        assert "20,000,000" in (await tools.call("upsert_entities", entities=rooms(21)))["error"]["message"]
        with pytest.raises(MCPError, match="upload a file"):
            await tools.call("upsert_entities", entities=rooms(41))


def test_a_stdio_server_ends_quietly_when_its_client_dies():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SERVER, "--demo"], env=environment(), **pipes) as process:
        process.stdout.close()
        process.stdin.write(json.dumps(HELLO).encode() + b"\n")
        process.stdin.close()
        assert (process.stderr.read().decode(), process.wait()) == ("", 0)
