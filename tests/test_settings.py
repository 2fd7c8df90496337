"""Settings, as the environment gives them."""

import subprocess

import pytest

from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.server import create_server
from tests.support import SERVER, environment


def load(monkeypatch, name, value):
    monkeypatch.setenv(f"NGSI_LD_{name}", value)
    return load_settings()


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("BROKER_URL", "https://city.example/gate/ngsi-ld/v1/", "https://city.example/gate"),
        ("BROKER_URL", "", "http://localhost:1026"),
        ("ENABLE_WRITES", "TRUE", True),
        ("PICTURES", "False", False),
        ("TIMEOUT", "0.5", 0.5),
        ("HEADERS", '{"X-Key": "a b"}', {"x-key": "a b"}),
        ("CONTEXT_URLS", '["http://a.example/c"]', ["http://a.example/c"]),
        ("TOOLSETS", "core, history", ["core", "history"]),
    ],
)
def test_a_setting_is_read(monkeypatch, name, value, expected):
    assert getattr(load(monkeypatch, name, value), name.lower()) == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BROKER_URL", "ftp://s3cret"),
        ("BROKER_URL", "http://user:s3cret@broker"),
        ("BROKER_URL", "http://broker?key=s3cret"),
        ("BROKER_URL", "http://broker#s3cret"),
        ("BROKER_URL", "http://broker:s3cret"),
        ("TIMEOUT", "0"),
        ("TIMEOUT", "nan"),
        ("HEADERS", '{"Authorization": "s3cret"'),
        ("HEADERS", '["s3cret"]'),
        ("HEADERS", '{"Authorization": "s3cret\\nX: 1"}'),
        ("HEADERS", '{"Bearer s3cret": "1"}'),
        *[("HEADERS", f'{{"{name}": "s3cret"}}') for name in ("Host", "accept", "LINK", "Content-Length")],
        ("TENANT", "a\nb"),
        ("CONTEXT_URL", "http://a.example/>; rel=x"),
        ("CONTEXT_URLS", "[1]"),
        ("MAX_RESPONSE_BYTES", "0"),
        ("CA_FILE", __file__),
        ("CLIENT_CERT", __file__),
        ("PROXY_URL", "socks5://user:s3cret@proxy"),
        ("PROXY_URL", "http://proxy/s3cret"),
        ("NO_PROXY", "10.0.0.0/8"),
        ("NO_PROXY", "broker:1026"),
        *[("ENABLE_WRITES", value) for value in ("1", "yes", "on", "true ")],
        ("RUN_WATCHES", "0"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(monkeypatch, name, value):
    with pytest.raises(SettingsError, match=f"^NGSI_LD_{name}: [^\n]+$") as raised:
        load(monkeypatch, name, value)
    assert "s3cret" not in str(raised.value)


def test_two_different_tenants_are_refused(monkeypatch):
    monkeypatch.setenv("NGSI_LD_TENANT", "north")
    with pytest.raises(SettingsError, match="different tenants"):
        load(monkeypatch, "HEADERS", '{"NGSILD-Tenant": "south"}')


def test_a_dotenv_file_is_not_loaded(monkeypatch, tmp_path):
    (tmp_path / ".env").write_text("NGSI_LD_ENABLE_WRITES=true\n")
    monkeypatch.chdir(tmp_path)
    assert load_settings().enable_writes is False


@pytest.mark.parametrize(("name", "value"), [("timeout", "soon"), ("disabled_tools", "get_entiti")])
def test_a_bad_setting_stops_the_start_with_one_line(name, value):
    done = subprocess.run(SERVER, env=environment(**{name: value}), input="", capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert f"NGSI_LD_{name.upper()}" in line


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("HIDDEN_ATTRIBUTE", "HIDDEN_ATTRIBUTES"),
        ("READABLE_ROW", "READABLE_ROWS"),
        ("WRITEABLE_TYPES", "WRITABLE_TYPES"),
    ],
)
def test_a_misspelt_guard_stops_the_start_and_the_operators_own_variable_does_not(monkeypatch, name, meant):
    create_server(load(monkeypatch, "CITY_HEADERS", "{}"))
    with pytest.raises(SettingsError, match=f"^NGSI_LD_{name}: is not a setting. Did you mean NGSI_LD_{meant}"):
        create_server(load(monkeypatch, name, "salary"))
