"""The list of tools: its size, its shape, and what starting to serve it costs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.results import compact
from fiware_mcp.server import TOOLSETS, create_server
from tests.support import environment

SNAPSHOT = Path(__file__).with_name("default_tools.json")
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


async def test_every_schema_is_flat(tmp_path):
    for name, tool in (await listed(toolsets=list(TOOLSETS), workdir=tmp_path)).items():
        assert re.fullmatch(r"[a-z_]{1,24}", name)
        assert not re.search(r'"(\$ref|\$defs|anyOf|oneOf|allOf)"', json.dumps(tool.input_schema)), name
        for argument in tool.input_schema["properties"].values():
            assert isinstance(argument["type"], str)
            assert argument["type"] != "array" or "items" in argument


async def test_annotations_say_which_tools_write_and_which_destroy(tmp_path):
    tools = await listed(toolsets=list(TOOLSETS), workdir=tmp_path)
    writing = {name for name in tools if re.match("create|update|upsert|delete|undo|import|export|copy|send", name)}
    assert {name for name, tool in tools.items() if not tool.annotations.read_only_hint} == writing
    assert {name for name in writing if not tools[name].annotations.destructive_hint} == {
        "create_entity",
        "create_subscription",
        "create_watch",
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


def test_starting_imports_nothing_that_only_calls_need():
    code = "import sys, fiware_mcp.cli, fiware_mcp.server; fiware_mcp.server.create_server(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(enable_writes=True), text=True)
    heavy = {"httpx", "ngsi_ld_client", "lark", "re2", "numpy", "shapely", "pyproj", "rapidfuzz", "sqlalchemy"}
    assert not (heavy | {"typer", "vl_convert", "authlib", "limits"}) & set(loaded.split())
