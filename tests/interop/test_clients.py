"""Clients and checkers that we did not write, on the demo. .ci/run shows how to install them."""

import json
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from fiware_mcp import __version__
from tests.support import ROOT, SERVER, environment, http_server, needs

HERE = Path(__file__).parent
BENCH = {"id": "urn:ngsi-ld:Bench:1", "type": "Bench", "seats": 3}
CALLS = [
    ["aggregate_entities", {"type": "Vehicle"}],
    ["query_entities", {"type": "Vehicle", "limit": 0}],
    ["upsert_entities", {"entities": [BENCH]}],
    ["get_entity", {"entity_id": BENCH["id"], "representation": "keyValues"}],
]
# The other scenarios call tools, prompts and resources that only the suite's own sample server has.
SCENARIOS = [
    "server-initialize",
    "ping",
    "completion-complete",
    "tools-list",
    "resources-list",
    "prompts-list",
    "server-sse-multiple-streams",
    "dns-rebinding-protection",
]


def node(*command, at_least=20):
    found = shutil.which("node")
    version = found and subprocess.check_output([found, "--version"], text=True)
    ready = found and int(version[1:].partition(".")[0]) >= at_least and (HERE / "node_modules").is_dir()
    needs(ready, f"Node.js {at_least} and `npm install --prefix tests/interop`")
    return [found, *command]


def python_sdk_1():
    python = ROOT / ".venv-mcp1/bin/python"
    needs(python.exists(), "mcp 1.24 in .venv-mcp1")
    return [python, HERE / "python_client.py"]


CLIENTS = {
    "typescript-1": lambda: node(HERE / "typescript_client.mjs", "1"),
    "typescript-2": lambda: node(HERE / "typescript_client.mjs", "2"),
    "python-1.24": python_sdk_1,
}


@pytest.mark.parametrize("transport", ["stdio", "http"])
@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_reads_confirms_and_writes(client, transport):
    command, server = CLIENTS[client](), [*SERVER, "--demo"]
    with ExitStack() as stack:
        if transport == "http":
            server = [stack.enter_context(http_server("--demo", enable_writes=True))[0]]
        env = {**environment(enable_writes=True), "CALLS": json.dumps(CALLS)}
        seen = json.loads(subprocess.check_output([*command, *server], env=env, timeout=120))
    counted, refused, written, read = seen["results"]
    assert {"get_types", "upsert_entities"} <= set(seen["tools"])
    assert counted["data"][0]["count"] == 24
    assert refused["error"]["kind"] == "validation"
    assert (written["ok"], seen["asked"], read["data"]["seats"]) == (True, 1, 3)


@pytest.fixture(scope="module")
def demo_url():
    with http_server("--demo") as (url, _):
        yield url


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_generic_conformance_scenario_passes(request, scenario, tmp_path):
    command = node(HERE / "node_modules/.bin/conformance", "server", "--scenario", scenario, at_least=22)
    url = request.getfixturevalue("demo_url")
    done = subprocess.run([*command, "--url", url], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout
    assert ", 0 failed" in done.stdout
    assert "Passed: 0/" not in done.stdout


def test_the_bundle_manifest_is_valid():
    done = subprocess.run(node(HERE / "node_modules/.bin/mcpb", "validate", ROOT / "manifest.json"), timeout=120)
    assert done.returncode == 0


def test_the_manifests_name_this_version():
    bundle, entry = (json.loads((ROOT / name).read_text(encoding="utf-8")) for name in ("manifest.json", "server.json"))
    assert {bundle["version"], entry["version"], entry["packages"][0]["version"]} == {__version__}
