import json
from contextlib import asynccontextmanager

import anyio
import pytest
from mcp import Client
from mcp.shared.exceptions import MCPError
from mcp.types import ToolAnnotations

from fiware_mcp import SettingsError, create_app, create_server, load_settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.serving.support import (
    MODES,
    ROOM,
    api_keys,
    build,
    connect,
    key_of,
    listening,
    one_room,
    serving,
    status,
    tool_names,
)

KEYS = api_keys(
    reader="ngsi:read", farmer="ngsi:read:farm", editor="ngsi:read ngsi:write:farm", writer="ngsi:write", nobody=""
)


@asynccontextmanager
async def town(two_brokers, **settings):
    """With three tools and a resource that a program added."""
    server, sent = build(config=two_brokers, api_keys=KEYS, **settings)
    server.add_tool(lambda: "seen", "look", annotations=ToolAnnotations(read_only_hint=True))
    server.add_tool(lambda: sent.append("opened"), "open_gate")
    server.add_tool(lambda: "gone", "purge", meta={"fiware-mcp/scope": "ngsi:delete"})
    server.resource("town://notice", name="notice")(lambda: "text")
    async with listening(create_app(server)) as base:
        yield f"{base}/mcp", sent


@pytest.mark.parametrize("mode", MODES)
async def test_a_caller_sees_and_runs_only_the_tools_of_their_scopes(two_brokers, mode):
    async with town(two_brokers) as (url, sent):
        for name, expected in {
            "reader": {"get_entity", "look"},
            "farmer": {"get_entity"},
            "writer": {"open_gate"},
        }.items():
            async with connect(url, key_of(name), mode=mode) as tools:
                assert await tool_names(tools) & {"get_entity", "look", "open_gate", "purge"} == expected
        async with connect(url, key_of("editor"), mode=mode) as tools:
            refusal = await tools.client.call_tool("open_gate")
            assert refusal.is_error
            assert refusal.structured_content["error"]["kind"] == "forbidden"
        async with connect(url, key_of("writer"), mode=mode) as tools:
            assert "ngsi:read" in (await tools.call("get_entity", entity_id=ROOM["id"]))["error"]["message"]
            assert sent == []
            await tools.client.call_tool("open_gate")
            assert sent == ["opened"]


async def test_a_connection_without_a_scope_does_not_exist_for_the_caller(two_brokers):
    async with town(two_brokers) as (url, sent):
        async with connect(url, key_of("reader")) as tools:
            listed = {tool.name: tool.input_schema for tool in (await tools.client.list_tools()).tools}
            assert listed["get_entity"]["properties"]["connection"] == {
                "type": "string",
                "enum": ["city", "farm"],
                "description": "Which broker (default city)",
            }
        async with connect(url, key_of("farmer")) as tools:
            listing = await tools.client.list_tools()
            assert listing.cache_scope == "private"
            assert '"city"' not in listing.model_dump_json()
            assert "furniture" not in listing.model_dump_json()
            hidden, absent = [await tools.call("get_entity", entity_id=ROOM["id"], connection=n) for n in ("city", "x")]
            assert hidden == absent
            assert hidden["error"]["message"].endswith("There are: farm.")
            await tools.data("get_entity", entity_id=ROOM["id"])
            for resource in (await tools.client.list_resources()).resources:
                assert "city" not in str(resource.uri)
            assert {request.url.host for request in sent} == {"farm.test"}


@pytest.mark.parametrize("mode", MODES)
async def test_resources_prompts_and_completions_need_the_read_scope(two_brokers, mode):
    async with town(two_brokers) as (url, sent):
        async with connect(url, key_of("reader"), mode=mode) as tools:
            assert (await tools.client.read_resource("town://notice")).contents[0].text == "text"
            prompt = (await tools.client.list_prompts()).prompts[0]
        async with connect(url, key_of("writer"), mode=mode) as tools:
            client = tools.client
            assert (await client.list_resources()).resources == []
            assert (await client.list_resource_templates()).resource_templates == []
            assert (await client.list_prompts()).prompts == []
            reference = {"type": "ref/prompt", "name": prompt.name}
            for request in (
                client.read_resource("town://notice"),
                client.get_prompt(prompt.name),
                client.complete(reference, {"name": "type", "value": ""}),
            ):
                with pytest.raises(MCPError, match="ngsi:read"):
                    await request
        assert not sent


@pytest.mark.parametrize("mode", MODES)
async def test_each_caller_has_a_rate_and_is_told_when_to_retry(two_brokers, mode):
    async with town(two_brokers, rate_limit="2/hour") as (url, sent):
        async with connect(url, key_of("reader"), mode=mode) as tools:
            await tools.data("get_entity", entity_id=ROOM["id"])
            await tools.client.call_tool("look")
            sent.clear()
            refusal = await tools.call("get_entity", entity_id=ROOM["id"])
            wait = int(refusal["headers"]["retry-after"])
            assert (refusal["error"]["kind"], refusal["error"]["cause"], sent) == ("limit", "rate_limited", [])
            assert 3000 < wait <= 3600
            assert f"Retry in {wait} s" in refusal["error"]["message"]
            assert (await tools.client.call_tool("look")).is_error
            with pytest.raises(MCPError, match="Retry in"):
                await tools.client.read_resource("town://notice")
        async with connect(url, key_of("farmer"), mode=mode) as tools:
            assert await tools.data("get_entity", entity_id=ROOM["id"]) == ROOM


async def test_calls_wait_for_one_of_the_bounded_broker_requests():
    running, most = set(), []

    async def broker(request):
        running.add(request)
        most.append(len(running))
        await anyio.sleep(0.05)
        running.remove(request)
        return one_room(request)

    async with Client(build(broker, max_concurrent_requests=3)[0]) as client, anyio.create_task_group() as group:
        for _ in range(12):
            group.start_soon(client.call_tool, "get_entity", {"entity_id": ROOM["id"]})
    assert (len(most), max(most)) == (12, 3)


async def test_the_audit_has_a_line_for_every_call_and_no_secret_or_value(two_brokers, tmp_path):
    path = tmp_path / "audit.jsonl"
    async with town(two_brokers, audit_log=str(path), rate_limit="8/hour") as (url, _):
        assert [await status(url, token) for token in ("wrong-secret", key_of("nobody"))] == [401, 403]
        async with connect(url, key_of("reader")) as tools:
            call = tools.client.call_tool
            await call("get_entity", {"entity_id": ROOM["id"], "connection": "farm"})
            await call("get_entity", {"entity_id": ROOM["id"], "connection": "typed-secret"})
            await call("get_entity", {})
            await call("look")
            await call("open_gate")
            await call("typed-secret")
            await tools.client.read_resource("town://notice")
            await call("look")
            await call("get_types")
    text = path.read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    assert [(line["caller"], line["tool"], line["connection"], line["outcome"]) for line in lines] == [
        (None, None, None, "unauthenticated"),
        ("key:nobody", None, None, "forbidden"),
        ("key:reader", "get_entity", "farm", "ok"),
        ("key:reader", "get_entity", None, "validation"),
        ("key:reader", "get_entity", "city", "error"),
        ("key:reader", "look", None, "ok"),
        ("key:reader", "open_gate", None, "forbidden"),
        ("key:reader", None, None, "error"),
        ("key:reader", None, None, "ok"),
        ("key:reader", "look", None, "ok"),
        ("key:reader", "get_types", "city", "limit"),
    ]
    assert all(line["duration_ms"] >= 0 for line in lines[2:])
    assert not any(secret in text for secret in ("secret", key_of("reader"), "stored value", ROOM["id"]))
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({}, 0),
        ({"audit_log": "stderr"}, 1),
        ({"api_keys": api_keys(a="")}, 1),
        ({"api_keys": api_keys(a=""), "audit_log": "off"}, 0),
    ],
)
async def test_the_audit_is_on_with_sign_in_unless_chosen_otherwise(settings, count, capsys):
    async with Client(build(**settings)[0]) as client:
        await client.call_tool("get_entity", {"entity_id": ROOM["id"]})
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count('"tool":"get_entity"')) == ("", count)


async def test_a_cancelled_call_is_audited(capsys):
    async def broker(_):
        scope.cancel()
        await anyio.sleep_forever()

    async with Client(build(broker, audit_log="stderr")[0]) as client:
        with anyio.CancelScope() as scope:
            await client.call_tool("get_entity", {"entity_id": ROOM["id"]})
    assert json.loads(capsys.readouterr().err)["outcome"] == "cancelled"


@pytest.mark.parametrize("destination", ["stdout", "true", "{folder}/absent/audit.jsonl"])
def test_an_audit_that_cannot_be_kept_stops_the_start(destination, tmp_path):
    with pytest.raises(SettingsError, match="NGSI_LD_AUDIT_LOG"):
        create_server(load_settings(audit_log=destination.format(folder=tmp_path)))


async def test_writing_needs_its_scope_on_that_connection_and_changes_stay_there(two_brokers):
    stores = {"city.test": DemoStore([], {}), "farm.test": DemoStore([], {})}
    brokers = {host: transport(store).handler for host, store in stores.items()}
    async with serving(lambda request: brokers[request.url.host](request), config=two_brokers, api_keys=KEYS) as (
        url,
        _,
    ):
        async with connect(url, key_of("reader")) as tools:
            assert not await tool_names(tools) & {"create_entity", "upsert_entities", "delete_entities"}
        async with connect(url, key_of("editor")) as tools:
            assert "delete_entities" not in await tool_names(tools)
            refusal = await tools.call("create_entity", entity=ROOM)
            assert "ngsi:write on city; you have it on farm" in refusal["error"]["message"]
            change_id = (await tools.call("create_entity", entity=ROOM, connection="farm"))["change_id"]
            assert change_id in json.dumps(await tools.data("list_changes", connection="farm"))
            assert change_id not in json.dumps(await tools.data("list_changes", connection="city"))
    assert [list(store.entities) for store in stores.values()] == [[], [ROOM["id"]]]
