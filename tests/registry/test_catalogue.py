"""The list of tools: its size, its shape, and what starting to serve it costs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.registry.listing import RULES, TOOL_NAME
from fiware_mcp.results import compact
from fiware_mcp.server import create_server, toolset_names
from tests.support import environment

SNAPSHOT = Path(__file__).with_name("default_tools.json")
CONTEXT = "https://example.org/context.jsonld"
DEFAULT = ["core", "analysis", "history"]


async def listed(**settings):
    async with Client(create_server(Settings(**settings))) as client:
        return {tool.name: tool for tool in (await client.list_tools()).tools}


async def test_the_default_tools_match_their_snapshot_and_fit_16000_bytes():
    """Run with UPDATE_SNAPSHOT=1 to accept a change."""
    tools = [
        {"name": tool.name, "description": tool.description, "inputSchema": tool.input_schema}
        for tool in (await listed(toolsets=DEFAULT)).values()
    ]
    if os.environ.get("UPDATE_SNAPSHOT"):
        SNAPSHOT.write_text(json.dumps(tools, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    assert tools == json.loads(SNAPSHOT.read_text(encoding="utf-8"))
    assert len(compact(tools).encode()) <= 16_000


def nodes(schema):
    yield schema
    for inner in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from nodes(inner)


async def test_every_schema_keeps_to_what_all_providers_and_bridges_take(tmp_path):
    keywords = {"type", "description", "default", "enum", "properties", "required", "additionalProperties", "items"}
    keywords |= {"minimum", "maximum", "minItems", "maxItems", "maxLength", "pattern"}
    for name, tool in (await listed(toolsets=toolset_names(), workdir=tmp_path, context_url=CONTEXT)).items():
        assert re.fullmatch(r"[a-z_]{1,24}", name)
        assert len(tool.description) <= 1_024, name
        assert "properties" not in tool.output_schema
        for node in nodes(tool.input_schema):
            assert node.keys() <= keywords, (name, node)
            assert node["type"] in ("string", "integer", "number", "boolean", "array", "object"), (name, node)
            assert ("items" in node) == (node["type"] == "array"), (name, node)
            assert all(isinstance(each, str) for each in node.get("enum", ())), (name, node)
            assert set(node.get("required", ())) <= node.get("properties", {}).keys(), (name, node)
            is_open = node["type"] == "object" and "properties" not in node
            assert bool(node.get("additionalProperties")) == is_open, (name, node)


def named_in(tools):
    return set(TOOL_NAME.findall(json.dumps([[tool.description, tool.input_schema] for tool in tools.values()])))


async def test_no_description_names_a_tool_that_is_not_listed(tmp_path):
    every = await listed(toolsets=toolset_names(), workdir=tmp_path)
    assert all(map(TOOL_NAME.fullmatch, every))
    for name in toolset_names():
        tools = await listed(toolsets=[name], workdir=tmp_path, context_url=CONTEXT)
        assert named_in(tools) <= tools.keys()
    assert "upsert_entities" in named_in(every)
    assert (await listed())["create_entity"].description.endswith("Never overwrites. Needs writes enabled.")


async def test_the_instructions_name_only_listed_tools_and_their_rules_stand_in_a_description():
    for toolsets in (["core"], ["history"]):
        async with Client(create_server(Settings(toolsets=toolsets))) as client:
            tools = (await client.list_tools()).tools
            assert set(TOOL_NAME.findall(client.instructions)) <= {tool.name for tool in tools}
            assert RULES in client.instructions
            assert sum(RULES in tool.description for tool in tools) == 1


@pytest.mark.parametrize("names", [["city"], ["city", "farm", "port"]])
async def test_a_connections_description_is_listed_once(tmp_path, names):
    table = '[connections.{0}]\nbroker_url = "http://{0}.example"\ndescription = "All about the {0}"\n'
    (config := tmp_path / "server.toml").write_text("".join(map(table.format, names)))
    whole = json.dumps([tool.model_dump() for tool in (await listed(config=config)).values()])
    assert [whole.count(f"All about the {name}") for name in names] == [1] * len(names)


async def test_models_and_their_faults_are_listed_where_there_are_models(tmp_path):
    for settings, expected in (({}, False), ({"models": tmp_path}, True)):
        arguments = (await listed(**settings))["check_data"].input_schema["properties"]
        assert ("model" in arguments, "not_in_enum" in arguments["kind"]["enum"]) == (expected, expected)


async def test_context_url_is_listed_where_there_is_a_context():
    for settings, expected in (({}, False), ({"context_url": CONTEXT}, True), ({"context_urls": [CONTEXT]}, True)):
        assert ("context_url" in (await listed(**settings))["get_types"].input_schema["properties"]) is expected


async def test_annotations_say_which_tools_write_and_which_destroy(tmp_path):
    tools = await listed(toolsets=toolset_names(), workdir=tmp_path)
    writing = {
        name
        for name in tools
        if re.match("create|update|upsert|delete|undo|import|export|copy|send|mute|schedule|rename", name)
    }
    assert {name for name, tool in tools.items() if not tool.annotations.read_only_hint} == writing
    assert {name for name in writing if not tools[name].annotations.destructive_hint} == {
        "create_entity",
        "create_subscription",
        "create_watch",
        "mute_watch",
        "schedule_report",
    }


@pytest.mark.parametrize(
    ("settings", "present", "absent"),
    [
        ({}, "get_history", "upsert_entities"),
        ({}, "create_entity", "export_entities"),
        ({"enable_writes": True}, "undo_change", "list_subscriptions"),
        ({"workdir": Path()}, "export_entities", "undo_change"),
        ({"toolsets": ["subscriptions"]}, "list_subscriptions", "get_entity"),
        ({"disabled_tools": ["get_entity"]}, "query_entities", "get_entity"),
    ],
)
async def test_settings_choose_the_tools(settings, present, absent):
    assert (await listed(**settings)).keys() & {present, absent} == {present}


def test_an_unknown_toolset_is_refused_with_the_names_that_exist():
    with pytest.raises(SettingsError, match=r"NGSI_LD_TOOLSETS: must list some of core, analysis, .*files"):
        create_server(Settings(toolsets=["everything"]))


def test_starting_imports_nothing_that_only_calls_need():
    code = "import sys, fiware_mcp.cli, fiware_mcp.server; fiware_mcp.server.create_server(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(enable_writes=True), text=True)
    heavy = {"httpx", "ngsi_ld_client", "lark", "re2", "numpy", "shapely", "pyproj", "rapidfuzz", "sqlalchemy"}
    assert not (heavy | {"typer", "vl_convert", "authlib", "limits"}) & set(loaded.split())
