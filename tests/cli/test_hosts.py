import shlex
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from tests.support import Tools, environment


def entry(run, host):
    """The command and variables that a host would read."""
    if host == "claude-code":
        words = shlex.split(run.out)
        options, command = words[4 : words.index("--")], words[words.index("--") + 1 :]
        return command, dict(option.split("=", 1) for option in options[1::2])
    if host == "opencode":
        return run.json["mcp"]["fiware"]["command"], run.json["mcp"]["fiware"]["environment"]
    server = run.json["servers" if host == "vscode" else "mcpServers"]["fiware"]
    return [server["command"], *server["args"]], server.get("env", {})


@pytest.mark.parametrize("host", ["claude-desktop", "claude-code", "vscode", "cursor", "gemini-cli", "opencode"])
def test_the_current_settings_are_printed_without_secrets(cli, host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = cli(
        "config",
        host,
        broker_url="https://city.example",
        headers={"Authorization": "Bearer hunter2", "NGSILD-Tenant": "old town"},
        state_url="postgresql://me:hunter2@db.example/journal",
        tile_url="https://tiles.example/{z}/{x}/{y}.png?key=hunter2",
        api_keys={"me": {"key": "hunter2-0123456789", "scopes": []}},
        workdir=".",
    )
    command, variables = entry(run, host)
    assert Path(command[0]).is_absolute()
    assert variables == {
        "NGSI_LD_BROKER_URL": "https://city.example",
        "NGSI_LD_TENANT": "old town",
        "NGSI_LD_WORKDIR": str(tmp_path),
    }
    assert "hunter2" not in run.out + run.err
    assert all(f"NGSI_LD_{name}" in run.err for name in ("HEADERS", "STATE_URL", "TILE_URL", "API_KEYS"))


def test_open_webuis_bridge_gets_no_pictures_unless_they_are_asked_for(cli):
    found = [entry(cli("config", "open-webui", **given), "open-webui")[1] for given in ({}, {"pictures": "true"})]
    assert found == [{"NGSI_LD_PICTURES": "false"}, {"NGSI_LD_PICTURES": "true"}]


def test_the_printed_settings_start_a_server(cli, tmp_path):
    command, variables = entry(cli("config", "cursor", "--demo", tenant="real", enable_writes="true"), "cursor")
    assert variables == {"NGSI_LD_ENABLE_WRITES": "true"}
    variables["PYTHONPATH"] = environment()["PYTHONPATH"]

    async def info():
        async with Client(
            StdioServerParameters(command=command[0], args=command[1:], env=variables, cwd=tmp_path)
        ) as client:
            return await Tools(client).data("get_broker_info")

    assert anyio.run(info)["writes_enabled"] is True


@pytest.mark.parametrize(
    ("shell", "tenant", "end"),
    [
        ("posix", """'NGSI_LD_TENANT=it'"'"'s 5% & $up'""", " -- "),
        ("powershell", "'NGSI_LD_TENANT=it''s 5% & $up'", " '--' "),
        ("cmd", '^"NGSI_LD_TENANT=it\'s 5^% ^& $up^"', " -- "),
    ],
)
def test_a_command_is_quoted_for_its_shell(cli, shell, tenant, end):
    line = cli("config", "claude-code", "--shell", shell, tenant="it's 5% & $up", writable_types=["A", "B"]).out
    assert tenant in line
    assert end in line
    assert "NGSI_LD_WRITABLE_TYPES=A,B" in line


@pytest.mark.parametrize(
    ("host", "key"),
    [
        ("claude-code", '--header "Authorization: Bearer $FIWARE_MCP_TOKEN"'),
        ("claude-desktop", "Bearer YOUR_KEY"),
        ("vscode", "Bearer ${input:fiware-key}"),
        ("cursor", "Bearer ${env:FIWARE_MCP_TOKEN}"),
        ("gemini-cli", "Bearer ${FIWARE_MCP_TOKEN}"),
        ("opencode", "Bearer {env:FIWARE_MCP_TOKEN}"),
        ("open-webui", "Bearer YOUR_KEY"),
    ],
)
def test_a_shared_server_is_named_by_its_address_and_the_key_is_not_printed(cli, monkeypatch, host, key):
    monkeypatch.setenv("FIWARE_MCP_TOKEN", "hunter2")
    words = ["config", host, "--url", "https://mcp.example/mcp", "--shell", "posix"]
    run = cli(*words, tenant="north")
    assert "https://mcp.example/mcp" in run.out
    assert key in run.out
    assert "hunter2" not in run.out + run.err
    assert "north" not in run.out
    assert "Authorization" not in cli(*words, "--no-key").out
