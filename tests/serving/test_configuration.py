import json
import re
import subprocess
import sys

import pytest
from mcp import Client
from mcp.server import MCPServer

import fiware_mcp
from fiware_mcp import SettingsError, load_settings
from tests.serving.support import ROOM, api_keys, build
from tests.support import Tools, environment

SECRET = "hunter2-hunter2-hunter2"
CITY = '[connections.city]\nbroker_url = "http://city.test"\n'


def refusal(**settings):
    with pytest.raises(SettingsError) as raised:
        load_settings(**settings)
    assert "\n" not in str(raised.value)
    assert "hunter2" not in str(raised.value)
    return str(raised.value)


def entry(key=SECRET, scopes=("ngsi:read",)):
    return {"key": key, "scopes": scopes}


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"API_KEYS": SECRET}, "API_KEYS"),
        ({"API_KEYS": "{}"}, "API_KEYS"),
        ({"API_KEYS": json.dumps([SECRET])}, "API_KEYS"),
        ({"API_KEYS": json.dumps({SECRET: "app"})}, "API_KEYS"),
        ({"API_KEYS": json.dumps({"app": {"key": SECRET}})}, "API_KEYS"),
        ({"API_KEYS": json.dumps({"app": entry("hunter2")})}, "API_KEYS"),
        ({"API_KEYS": json.dumps({"app": entry(), "twin": entry()})}, "API_KEYS"),
        ({"API_KEYS": json.dumps({"app": entry(scopes=["ngsi:raed"])})}, "API_KEYS"),
        ({"API_KEYS": json.dumps({"app": entry(scopes=["ngsi:read:absent"])})}, "API_KEYS"),
        ({"OIDC_ISSUER": "https://login.test"}, "OIDC_AUDIENCE"),
        ({"OIDC_AUDIENCE": "mcp"}, "OIDC_ISSUER"),
        ({"OIDC_ISSUER": f"https://a:{SECRET}@login.test", "OIDC_AUDIENCE": "mcp"}, "OIDC_ISSUER"),
        ({"OIDC_SCOPES": 'a"b'}, "OIDC_SCOPES"),
        ({"OAUTH_CLIENT_SECRET": SECRET}, "OAUTH_TOKEN_URL"),
        ({"OAUTH_TOKEN_URL": "https://login.test", "OAUTH_CLIENT_ID": "a"}, "OAUTH_CLIENT_SECRET"),
        ({"RATE_LIMIT": "fast"}, "RATE_LIMIT"),
        ({"RATE_LIMIT": "0/minute"}, "RATE_LIMIT"),
        ({"PUBLIC_URL": "mcp.test"}, "PUBLIC_URL"),
        ({"SHUTDOWN_TIMEOUT": "0"}, "SHUTDOWN_TIMEOUT"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_secret(variables, named, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(f"NGSI_LD_{name}", value)
    assert refusal().startswith(f"NGSI_LD_{named}: ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[connections.city", "line 1|end of document"),
        (CITY + CITY, "twice"),
        ("[connection.city]", "'connection' is not known"),
        ('[connections]\nbroker_url = "http://city.test"', "a table of its own"),
        ('[connections."a:b"]', "not a usable name"),
        ("[connections.city]", "connections.city.broker_url: is required"),
        (CITY + "enable_write = true", "connections.city.enable_write: is not a known key"),
        (CITY + "timeout = -1", "connections.city.timeout"),
        (CITY + f'oauth_client_secret = "{SECRET}"', "oauth_client_secret_env"),
        (CITY + f'oauth_client_secret_env = "{SECRET}"', "variable that is set"),
        (CITY + f'headers = {{Authorization = "{SECRET}"}}', "headers_env"),
        (CITY + 'headers_env = "NOT_JSON"', "not valid JSON"),
        (CITY + 'oauth_client_id = "a"', "connections.city: oauth_token_url: is required"),
    ],
)
def test_a_bad_file_is_refused_with_the_place(text, said, config, monkeypatch):
    monkeypatch.setenv("NOT_JSON", SECRET)
    message = refusal(config=(path := config(text)))
    assert re.match(rf"{re.escape(str(path))}(, line [1-3]: |: .*\(at )", message)
    assert any(part in message for part in said.split("|")), message


def test_a_file_as_windows_saves_it_is_read_or_its_encoding_named(tmp_path):
    path = tmp_path / "server.toml"
    assert "cannot be read" in refusal(config=path)
    path.write_text(CITY, encoding="utf-8-sig", newline="\r\n")
    assert list(load_settings(config=path).connections) == ["city"]
    path.write_text(CITY, encoding="utf-16")
    assert "UTF-8" in refusal(config=path)


def test_a_connection_inherits_limits_and_guards_but_no_credential_or_permission(config, caplog):
    guards = {"timeout": 3, "confirm_with": "user", "writable_types": ["Room"]}
    kept = {
        "tenant": "t",
        "headers": {"authorization": SECRET},
        "enable_writes": True,
        "enable_deletes": True,
        "confirm_writes": "none",
        "notify_urls": ["http://hook.test"],
        "context_url": "http://context.test",
    }
    city = load_settings(config=config(CITY + "max_scan = 5"), max_scan=9, **guards, **kept).connections["city"]
    assert city.model_dump(exclude_defaults=True) == {"broker_url": "http://city.test", "max_scan": 5, **guards}
    assert all(f"NGSI_LD_{name.upper()}" in caplog.text for name in kept)
    assert SECRET not in caplog.text


async def test_each_connection_sends_its_own_tenant_and_credentials(config, monkeypatch):
    monkeypatch.setenv("CITY_HEADERS", json.dumps({"X-Auth-Token": SECRET}))
    text = CITY + 'tenant = "a"\nheaders_env = "CITY_HEADERS"\n[connections.farm]\nbroker_url = "http://city.test"'
    server, sent = build(config=config(text))
    assert SECRET not in repr(server.runtime.settings.connections)
    async with Client(server) as client:
        for connection, expected in ((None, ("a", SECRET)), ("farm", (None, None)), ("city", ("a", SECRET))):
            await Tools(client, sent).data("get_entity", entity_id=ROOM["id"], connection=connection)
            assert {(each.headers.get("ngsild-tenant"), each.headers.get("x-auth-token")) for each in sent} == {
                expected
            }


async def test_one_connection_adds_no_argument(config):
    async with Client(build(config=config(CITY))[0]) as client:
        assert not any("connection" in tool.input_schema["properties"] for tool in (await client.list_tools()).tools)


def test_the_public_names_are_these():
    names = ["Caller", "Settings", "SettingsError", "create_app", "create_server", "current_caller", "load_settings"]
    assert fiware_mcp.__all__ == names
    assert [getattr(fiware_mcp, name).__name__ for name in names] == names
    assert not hasattr(fiware_mcp, "create_serve")
    assert isinstance(fiware_mcp.create_server(), MCPServer)


def test_a_plain_start_loads_nothing_that_only_a_deployment_needs():
    program = "import sys, fiware_mcp; assert 'mcp' not in sys.modules; fiware_mcp.create_server(); print(*sys.modules)"
    env = {name: value for name, value in environment().items() if not name.startswith("OTEL_")}
    loaded = set(subprocess.check_output([sys.executable, "-c", program], env=env, text=True).split())
    assert not loaded & {"jwt", "authlib", "limits", "psycopg", "opentelemetry.sdk", "fiware_mcp.config.file"}
    ours = {name.rpartition(".")[2] for name in loaded if name.startswith("fiware_mcp.serving.")}
    assert ours == {"guarded", "permissions"}


def test_serving_the_core_over_http_loads_no_toolset_even_with_a_work_directory(tmp_path):
    program = "import sys, fiware_mcp; fiware_mcp.create_app(host='127.0.0.1'); print(*sys.modules)"
    env = environment(toolsets="core", workdir=tmp_path, api_keys=api_keys(a="ngsi:read"), rate_limit="9/second")
    loaded = subprocess.check_output([sys.executable, "-c", program], env=env, text=True).split()
    assert "fiware_mcp.serving.http" in loaded
    assert [name for name in loaded if name.startswith("fiware_mcp.toolsets")] == []


async def test_a_plus_adds_a_toolset_to_the_default_ones(monkeypatch):
    async def listed(toolsets):
        monkeypatch.setenv("NGSI_LD_TOOLSETS", toolsets)
        return {tool.name for tool in await build()[0].list_tools()}

    usual, alone = await listed(""), await listed("subscriptions")
    assert ("list_subscriptions" in alone, usual & alone) == (True, set())
    assert await listed("+subscriptions") == usual | alone
    with pytest.raises(ValueError, match="must list some of"):
        await listed("+subscription")


async def test_advice_names_the_key_that_a_named_connection_reads(config):
    file = config('[connections.city]\nbroker_url = "http://city.test"\ndialect = "standard"')
    for settings, advice in (({}, "NGSI_LD_ENABLE_WRITES=true"), ({"config": file}, "true under [connections.city]")):
        async with Client(build(**settings)[0]) as client:
            refused = await Tools(client).call("create_entity", entity=ROOM)
            assert refused["error"]["message"].endswith(f"{advice}.")
