"""Agent libraries and hosts that we did not write, each between the demo and a scripted stand-in for the model.

Those in USUAL always run. With FIWARE_ALL_CLIENTS=1 so do the others. install.sh installs them.
"""

import json
import os
import shlex
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.interop.model import Model, result_in, text_size
from tests.interop.test_clients import node
from tests.serving.support import api_keys, key_of
from tests.support import ROOT, SERVER, environment, free_port, http_server, needs

AGENTS = Path(__file__).parent / "agents"
INSTALLED = Path(os.environ.get("FIWARE_CLIENTS", ROOT / ".venv-clients"))
USUAL = ["typescript", "openai-agents", "pydantic-ai", "mcpo"]
OTHERS = ["langchain", "google-adk", "gemini-cli", "opencode"]
# The hosts that `fiware-mcp config` knows, by its name for them. They are also run against a shared server.
CONFIGURED = {"mcpo": "open-webui", "gemini-cli": "gemini-cli", "opencode": "opencode"}
CLIENTS = USUAL + OTHERS * bool(os.environ.get("FIWARE_ALL_CLIENTS"))
WRITING = {"enable_writes": True, "enable_deletes": True}
BIN = "urn:ngsi-ld:WasteContainer:02"
KEY = key_of("ada")


def script(has_form, sizes):
    """What the model does, and what it must be told. Where the host has no form, the person runs `approve`."""

    def call(tool, **arguments):
        told = yield tool, arguments
        sizes[tool] = max(sizes.get(tool, 0), text_size(told))
        result = result_in(told)
        assert result, str(told)[:2000]
        return result

    page = yield from call("query_entities", type="Streetlight,Vehicle,WasteContainer,Building", limit=100)
    assert len(page["data"]) == page["pagination"]["next_offset"] < 100
    where = {"georel": "near;maxDistance==50000", "geometry": "Point"}
    centre = json.dumps((yield from call("get_entity", entity_id=BIN))["data"]["location"]["value"]["coordinates"])
    assert (yield from call("aggregate_entities", type="Vehicle", **where, coordinates=centre))["data"][0][
        "count"
    ] == 24
    assert (yield from call("query_sql", sql="SELECT count(*) FROM Vehicle"))["data"]["rows"] == [[24]]
    assert (yield from call("show_map", type="WasteContainer", color_by="fillLevel"))["ok"]
    assert (yield from call("create_entity", entity={"id": "urn:ngsi-ld:Bench:1", "type": "Bench", "seats": 3}))["ok"]

    deleted = yield from call("delete_entities", id=[BIN])
    if not has_form:
        again = {"id": [BIN], "confirm": deleted["data"]["confirm"]}
        assert (yield from call("delete_entities", **again))["error"]["kind"] == "confirmation_required"
        words = shlex.split(deleted["data"]["approve"])
        words[:1] = SERVER if "--url" in words else words[:1]
        subprocess.run([*words, "--yes"], env=environment() | {"FIWARE_MCP_TOKEN": KEY}, check=True)
        deleted = yield from call("delete_entities", **again)
    assert deleted["data"]["deleted"] == 1
    assert (yield from call("get_entity", entity_id=BIN))["error"]["cause"] == "not_found"
    return True


def installed(client, program):
    needs((path := INSTALLED / client / program).exists(), f"`tests/interop/install.sh {client}`")
    return path


def printed_settings(client, url):
    """What `fiware-mcp config` prints for the host. A local server also needs the way to this checkout."""
    env = environment(**WRITING)
    words = [*SERVER, "config", CONFIGURED.get(client, "cursor"), *(["--url", url] if url else ["--demo"])]
    printed = json.loads(subprocess.check_output(words, env=env, text=True).replace("YOUR_KEY", KEY))
    (server,) = next(iter(printed.values())).values()
    way = f"PYTHONPATH={env['PYTHONPATH']}"  # gemini-cli would drop it from the variables.
    if not url and client == "opencode":
        server["command"][:0] = ["env", way]
    elif not url:
        server |= {"command": "env", "args": [way, server["command"], *server["args"]]}
    return printed, server


def start(client, model, home, url):
    """The command that runs the client once, and its variables. Nothing of it may call home."""
    printed, server = printed_settings(client, url)
    if client == "typescript":
        return node(AGENTS / "with_typescript.mjs", model, json.dumps(server)), {}
    if client == "mcpo":
        (home / "mcpo.json").write_text(json.dumps(printed))
        return [installed(client, "bin/python"), AGENTS / "with_mcpo.py", model, str(free_port())], {}
    if client == "gemini-cli":
        quiet = {
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
            "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
            "tools": {"useRipgrep": False},
        }
        (home / ".gemini").mkdir()
        (home / ".gemini/settings.json").write_text(json.dumps(printed | quiet))
        command = [installed(client, "node_modules/.bin/gemini"), "--yolo", "-m", "gemini-2.5-flash", "-p", "Go."]
        return command, {"GOOGLE_GEMINI_BASE_URL": model, "GEMINI_API_KEY": "none"}
    if client == "opencode":
        sees = {"attachment": True, "modalities": {"input": ["text", "image"], "output": ["text"]}}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": model}, "models": {"model": sees}}
        own = {"provider": {"stand-in": provider}, "model": "stand-in/model", "share": "disabled"}
        (home / "opencode.json").write_text(json.dumps(printed | own))
        off = ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")
        variables = {f"OPENCODE_DISABLE_{each}": "true" for each in off} | {"npm_config_offline": "true"}
        return [installed(client, "node_modules/.bin/opencode"), "run", "Go."], variables
    agent = AGENTS / f"with_{client.replace('-', '_')}.py"
    return [installed(client, "bin/python"), agent, model, json.dumps(server)], {"FASTMCP_CHECK_FOR_UPDATES": "off"}


@pytest.mark.parametrize(
    ("client", "shared"), [(each, shared) for each in CLIENTS for shared in (False, True)[: 1 + (each in CONFIGURED)]]
)
def test_a_model_gets_whole_answers_and_deletes_only_with_a_person(client, shared, tmp_path):
    sizes, has_form = {}, client == "typescript"
    with ExitStack() as stack:
        keys = api_keys(ada="ngsi:read ngsi:write ngsi:delete")
        url = shared and stack.enter_context(http_server("--demo", api_keys=keys, **WRITING))[0]
        model = stack.enter_context(Model(script(has_form, sizes)).listening())
        command, variables = start(client, model.url, tmp_path, url)
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TMPDIR": str(tmp_path), "DO_NOT_TRACK": "1"}
        env |= variables | {"FIWARE_MCP_TOKEN": KEY}
        done = subprocess.run(command, cwd=tmp_path, env=env, input="", capture_output=True, text=True, timeout=240)
    if model.failure:
        raise model.failure
    assert (done.returncode, model.finished) == (0, True), done.stdout[-2000:] + done.stderr[-2000:]
    assert (f"- Delete {BIN}" in done.stdout) == has_form
    print(f"characters told to the model: {sizes}")
    assert sizes["show_map"] < 40_000

    declared = {name.removeprefix("mcp_").removeprefix("fiware_"): tool for name, tool in model.tools.items()}
    schemas = {name: tool[key] for name, tool in declared.items() for key in tool if key.startswith("parameters")}
    assert schemas["create_entity"]["properties"]["entity"].get("additionalProperties") is not False
    assert "array" not in json.dumps(schemas["query_entities"]["properties"]["coordinates"])
    assert bool(declared["query_entities"].get("strict")) == (client == "openai-agents")
