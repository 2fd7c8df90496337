"""The core does without the toolsets, and a folder is all that it takes to add one."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fiware_mcp
from tests.support import environment

CALL = """
import json, sys, anyio, httpx
from mcp import Client
from fiware_mcp import create_server

def broker(request):
    if not request.url.path.endswith("/entities"):
        return httpx.Response(404)
    room = {"id": "urn:room:1", "type": "Room", "floor": {"type": "Property", "value": 2}}
    return httpx.Response(200, json=[room], headers={"NGSILD-Results-Count": "1"})

async def main():
    async with Client(create_server(transport=httpx.MockTransport(broker))) as client:
        result = await client.call_tool(sys.argv[1], json.loads(sys.argv[2]))
    print(json.dumps([result.structured_content["data"], list(sys.modules)]))

anyio.run(main)
"""
GREETING = """
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Result

@tool(Effect.READ)
async def greet(call: Call, name: str) -> Result:
    "Say hello."
    return Result(f"Hello, {name}")
"""


def call_in_new_process(tool, arguments, folder=None, **settings):
    """Return the call's data, and the modules that were loaded. A package in `folder` comes before the real one."""
    command = [sys.executable, "-c", CALL, tool, json.dumps(arguments)]
    return json.loads(subprocess.check_output(command, env=environment(**settings), cwd=folder))


@pytest.mark.parametrize("filters", [{}, {"q": "floor>1"}])
def test_a_query_loads_no_toolset_and_nothing_that_only_other_calls_need(filters):
    data, modules = call_in_new_process("query_entities", {"type": "Room", **filters}, toolsets="core")
    assert [entity["id"] for entity in data] == ["urn:room:1"]
    unneeded = ("toolsets", "core.diagnosis", "core.ranking", "core.profile", "registry.abridging")
    assert [name for name in modules if name.startswith(tuple(f"fiware_mcp.{each}" for each in unneeded))] == []


@pytest.mark.parametrize("settings", [{}, {"toolsets": "greeting"}])
def test_a_new_folder_with_tools_is_a_toolset(tmp_path, settings):
    package = shutil.copytree(Path(fiware_mcp.__file__).parent, tmp_path / "fiware_mcp")
    (package / "toolsets/greeting").mkdir()
    (package / "toolsets/greeting/tools.py").write_text(GREETING, encoding="utf-8")
    assert call_in_new_process("greet", {"name": "Ada"}, tmp_path, **settings)[0] == "Hello, Ada"
